//! A spell landing on one creature: resisting it, what it does, and shaking it off.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    check::Check,
    creature::Stats,
    edges::{Edges, Reason},
    effect::{Against, Effect},
    event::Event,
    gear::Stowed,
    lasting::{Escape, Lasting},
    movement::Slip,
    orders::GmOrder,
    spell::{Ending, Outcome, Retry, Spell, Upcast},
    terms::{Condition, Severity},
};
use crate::table::{CreatureId, Flow};

impl Spell {
    /// With no effects yet.
    pub fn lasting(&self, caster: CreatureId) -> Lasting {
        let (source, rounds, ends) = (Some(caster), self.lasts.rounds(), self.ends.clone());
        Lasting {
            source,
            rounds,
            ends,
            concentration: self.concentration,
            ..Lasting::with(self.name.clone())
        }
    }
}

impl Stats<'_> {
    /// The names of the spells that it may try to shake off in this way.
    pub fn escapes(self, when: Retry) -> impl Iterator<Item = String> {
        let holding = self
            .conditions
            .0
            .iter()
            .filter(move |l| l.escape.is_some_and(|escape| escape.when == when));
        holding.map(|lasting| lasting.name.clone())
    }
}

impl Arena<'_, '_> {
    pub fn wariness(&self, spell: &Spell) -> Edges {
        let mut edges = Edges::default();
        edges.helps(Reason::Wary, spell.wary && self.in_conflict());
        edges
    }

    /// The checks that a creature makes as a round ends.
    pub fn recoveries(&self, who: CreatureId) -> Vec<Step> {
        let escapes = self.stats(who).into_iter().flat_map(|stats| stats.escapes(Retry::EachRound));
        let struggles = escapes.map(|name| Struggle { who, name, wins: Vec::new() }.into());
        struggles.chain([Slip { who, wins: Vec::new() }.into()]).collect()
    }

    fn enchant(&mut self, who: CreatureId, effects: &[Effect]) -> Option<()> {
        let stacks = &self.stats(who)?.gear.stacks;
        let Some(index) =
            stacks.iter().position(|s| s.stowed == Stowed::Held && s.item.rolls().next().is_some())
        else {
            self.log.tell(Event::Thwarted(who, "enchanting".into(), "no weapon is in hand".into()));
            return None;
        };
        let name = self.rewrite(who, |creature| {
            let mut item = creature.gear.take(index, 1)?.item;
            let fresh: Vec<Effect> =
                effects.iter().filter(|e| !item.effects.contains(e)).cloned().collect();
            item.name =
                if fresh.is_empty() { item.name } else { format!("Enchanted {}", item.name) };
            item.effects.extend(fresh);
            let name = item.name.clone();
            creature.gear.add(item, 1, Stowed::Held);
            Some(name)
        })??;
        self.log.tell(Event::Gains(who, name, false));
        Some(())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Land {
    pub caster: CreatureId,
    pub target: CreatureId,
    pub spell: Box<Spell>,
    pub extra: u16,
    /// The caster's wins.
    pub strength: u8,
    pub wins: Vec<u8>,
}

pub fn land(In(land): In<Land>, mut arena: Arena) -> Next {
    let Land { caster, target, strength, ref spell, .. } = land;
    let (stats, probes) = (arena.stats(target)?, spell.does.contains(&Outcome::Glimpse));
    let is_proof = !spell.works_on(stats.profile.kin)
        || (probes && stats.is_immune(Condition::Charmed))
        || (spell.ends.contains(&Ending::Armored) && stats.gear.is_armored());
    if is_proof {
        arena.log.tell(Event::Immune(target, spell.name.clone()));
        return None;
    }
    match (spell.resisted_by, land.wins.first()) {
        (Some(skill), None) => {
            let check =
                Check::new(target, skill, format!("resisting {}", spell.name), land.clone());
            return Some(Flow::to(
                check.with(arena.wariness(spell)).against(caster).needing(strength),
            ));
        }
        (Some(_), Some(wins)) if *wins >= strength => return None,
        _ => {}
    }
    let magic = spell
        .skill
        .as_ref()
        .and_then(|skill| arena.stats(caster)?.learned(skill.name())?.magic.clone())
        .unwrap_or_default();
    let bought = |upcast| if spell.upcast == Some(upcast) { land.extra } else { 0 };
    let escape = spell.resisted_by.zip(spell.retry).map(|(skill, when)| Escape {
        skill,
        wins: strength,
        when,
    });
    let mut lasting = Lasting { escape, ..spell.lasting(caster) };
    for outcome in &spell.does {
        match outcome {
            Outcome::Heal(tier) => {
                _ = arena
                    .heal(target, Severity::of(tier.level() + bought(Upcast::Tier).min(4) as u8)?)
            }
            Outcome::Stabilize => _ = arena.stabilize(target),
            Outcome::Grant(effects) => lasting.effects.extend_from_slice(effects),
            Outcome::Slick => arena.afflict(target, Condition::Prone, None),
            Outcome::Infuse => {
                lasting.effects.extend(magic.damage.iter().copied().map(Effect::Infused))
            }
            Outcome::Ward if magic.wards.is_empty() => {
                lasting.effects.extend(
                    magic
                        .damage
                        .iter()
                        .map(|kind| Effect::Resistance(Against::Only(*kind), Severity::Minor)),
                );
            }
            Outcome::Ward => lasting.effects.extend_from_slice(&magic.wards),
            Outcome::Enchant(effects) => _ = arena.enchant(target, effects),
            Outcome::Create(name) => {
                let (item, count) =
                    (arena.compendium.item(name).ok()?, bought(Upcast::Copy).saturating_add(1));
                arena.log.tell(Event::Gains(caster, format!("{} ×{count}", item.name), false));
                arena.rewrite(caster, |creature| creature.gear.add(item, count, Stowed::Carried));
            }
            Outcome::Mire | Outcome::Teleport | Outcome::Glimpse => {}
        }
    }
    // A spell that the GM tells is still marked on its caster for as long as it lasts.
    if !lasting.effects.is_empty()
        || (spell.is_narrative() && lasting.rounds.is_some_and(|rounds| rounds > 1))
    {
        arena.lay(target, lasting);
    }
    probes.then(|| Flow::to(GmOrder::FateRoll(caster)))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Struggle {
    pub who: CreatureId,
    /// Of the spell.
    pub name: String,
    pub wins: Vec<u8>,
}

impl Struggle {
    fn lasting<'a>(&self, stats: Stats<'a>) -> Option<&'a Lasting> {
        stats.conditions.0.iter().find(|l| l.name == self.name && l.escape.is_some())
    }

    pub fn check(&self, stats: Stats) -> Option<Check> {
        let lasting = self.lasting(stats)?;
        let Escape { skill, wins, .. } = lasting.escape?;
        let check = Check::new(self.who, skill, "", self.clone()).needing(wins);
        Some(Check { rival: lasting.source, ..check })
    }
}

pub fn struggle(In(struggle): In<Struggle>, mut arena: Arena) -> Next {
    let (who, stats) = (struggle.who, arena.stats(struggle.who)?);
    let (lasting, check) = (struggle.lasting(stats)?.clone(), struggle.check(stats)?);
    let Some(wins) = struggle.wins.first() else {
        let what = format!("{} against {}", check.skill, struggle.name);
        arena.log.tell(Event::Uses { who, what, on: Vec::new() });
        return Some(Flow::to(check));
    };
    (*wins >= check.aim?).then(|| arena.lift(who, |other| *other == lasting)).and(None)
}
