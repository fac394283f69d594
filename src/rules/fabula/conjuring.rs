//! Items and spells that are made, stolen or learned in the middle of play.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    ability::{Ability, Form},
    arena::Arena,
    creature::Once,
    event::Event,
    gear::{Keepsake, Ware},
    knack::Knack,
    offers::Propose,
    passive::Passive,
    terms::{DamageType, Pool, Rank},
};
use crate::table::CreatureId;

/// What the name of a forged item begins with.
const FORGED: &str = "Forged ";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Conjure {
    Forged { who: CreatureId, item: String, kind: DamageType },
    Mimicked { who: CreatureId, spell: Box<Ability>, forgetting: Option<String> },
}

pub fn conjure(In(conjure): In<Conjure>, mut arena: Arena) -> Next {
    match conjure {
        Conjure::Forged { who, item, kind } => arena.craft(who, &item, kind, FORGED)?,
        Conjure::Mimicked { who, spell, forgetting } => {
            arena.log.tell(Event::Trained { who, what: spell.name.clone() });
            let known = &mut arena.edit(who)?.spells.into_inner().known;
            known
                .retain(|old| old.learned_from.is_none() || Some(&old.name) != forgetting.as_ref());
            known.push(*spell);
        }
    }
    None
}

impl Arena<'_, '_> {
    /// Makes an item that is worth nothing. Its name begins with `mark`, and the last such vanishes.
    pub fn craft(
        &mut self,
        who: CreatureId,
        item: &str,
        kind: DamageType,
        mark: &str,
    ) -> Option<()> {
        let mut ware = self.compendium.wares.get(item)?.clone();
        if let Ware::Weapon(weapon) = &mut ware {
            weapon.kind = kind;
        }
        let (name, price, _) = ware.parts_mut();
        if !name.starts_with(mark) {
            name.insert_str(0, mark);
        }
        *price = 0;
        self.log.tell(Event::Traded { who, what: format!("makes {name}") });
        self.rewrite(who, |maker| {
            let old = maker.gear.carried.iter().position(|ware| ware.name().starts_with(mark));
            old.and_then(|index| maker.gear.remove(index));
            maker.take(ware);
        })
    }

    pub fn forge(&self, who: CreatureId, kind: DamageType) -> Step {
        let basics = self.compendium.wares.values().filter(|ware| ware.is_basic());
        let forge = |question: Propose, ware: &Ware| {
            question.option(ware.name(), Conjure::Forged { who, item: ware.name().into(), kind })
        };
        basics.fold(Propose::must(who, "forges an item"), forge).into()
    }

    pub fn steal(&mut self, thief: CreatureId, from: CreatureId, points: u16) -> Option<()> {
        if !self.edit(from)?.spent.0.insert(Once::Robbed) {
            self.log.tell(Event::Narrated("There is nothing left to steal".into()));
            return None;
        }
        let victim = self.stats(from)?;
        if !matches!(victim.rank(), Rank::Elite | Rank::Champion(_)) {
            return self.restore(thief, Pool::Ip, points.into());
        }
        let price =
            u32::from(victim.profile.level) * if victim.part.villain.is_some() { 50 } else { 30 };
        let text = "The GM may trade it for any item of up to its price.".into();
        let treasure = Keepsake { price, text, ..Keepsake::with("Soul treasure".into()) };
        self.log.tell(Event::Traded {
            who: thief,
            what: format!("steals a soul treasure worth {price} z"),
        });
        self.edit(thief)?.gear.carried.push(Ware::Keepsake(treasure));
        Some(())
    }

    /// Offers the spell to each Chimerist who has seen it cast and can learn it.
    pub fn mimicry(&self, caster: CreatureId, spell: &Ability) -> Vec<Step> {
        let Some(species) = self.stats(caster).and_then(|stats| stats.species()) else {
            return Vec::new();
        };
        let mimics =
            self.fighters_with(|it| it.has(Passive::Mimics(species))).filter(|(who, stats)| {
                let is_new = stats.spells.known.iter().all(|known| known.name != spell.name);
                *who != caster && is_new
            });
        let offers = mimics.map(|(who, stats)| {
            let spell = Ability {
                form: Form::Spell,
                learned_from: Some(species),
                when: None,
                ..spell.clone()
            };
            let learn =
                |forgetting| Conjure::Mimicked { who, spell: Box::new(spell.clone()), forgetting };
            let known = || stats.spells.known.iter().filter(|known| known.learned_from.is_some());
            let question = Propose::may(who, format!("may mimic {}", spell.name));
            if (known().count() as i32) < stats.knack(Knack::SpellMimic) + 2 {
                return question.option(format!("Learn {}", spell.name), learn(None)).into();
            }
            let swap = |q: Propose, old: &Ability| {
                q.option(format!("Forget {}", old.name), learn(Some(old.name.clone())))
            };
            known().fold(question, swap).into()
        });
        offers.collect()
    }
}
