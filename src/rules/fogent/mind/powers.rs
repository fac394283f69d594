//! What a spell or a remedy is worth, from its outcomes alone.

use super::{
    Idea,
    outlook::{Figure, Outlook},
    worth::{both, of_condition},
};
use crate::{
    map::Stand,
    rules::fogent::{
        casting::Known,
        creature::{Fate, Stats},
        effect::{Against, Effect},
        plan::{Course, Deed, Plan, Power},
        pool::{Edge, Spread},
        spell::{Ending, Outcome, Spell, Upcast},
        terms::{Attribute, Condition, CoreSkill, Severity},
    },
};

/// What a point of a Resource Pool is worth when it is kept, and an item.
const MANA: f32 = 0.01;
const ITEM: f32 = 0.03;
/// A die that is given back, and a creature that is put back on its feet.
const DIE: f32 = 0.13;
const RAISED: f32 = 0.3;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Hex,
    Heal,
    Shield,
}

pub struct Casting<'a> {
    pub known: Known<'a>,
    pub purpose: Purpose,
    pub target: Figure<'a>,
    /// About where it is cast from.
    pub from: Stand,
    pub worth: f32,
    option: usize,
    extra: u16,
}

/// The share of a foe that an outcome takes.
fn bane(spell: &Spell, outcome: &Outcome, stats: Stats) -> f32 {
    let is_final = spell.retry.is_none() && spell.lasts.rounds().is_none_or(|rounds| rounds > 2);
    let of = |effect: &Effect| match effect {
        Effect::Condition(it) if it.incapacitates() && is_final && !stats.is_immune(*it) => 1.0,
        Effect::Condition(condition) => of_condition(stats, *condition),
        Effect::Edge(skill, edge) if *edge < Edge::Normal => {
            if *skill == CoreSkill::Dexterity.into() { 0.15 } else { 0.01 }
        }
        Effect::Bewitched | Effect::Weakness(..) => 0.1,
        Effect::AdjustAttribute(_, by)
        | Effect::AttributeDice(_, by)
        | Effect::SkillDice(_, by) => (-0.08 * f32::from(*by)).clamp(0.0, 0.5),
        _ => 0.0,
    };
    match outcome {
        Outcome::Grant(effects) => effects.iter().map(of).fold(0.0, both),
        Outcome::Slick => of_condition(stats, Condition::Prone),
        _ => 0.0,
    }
}

/// The share that an outcome adds to a friend, healing aside.
fn boon(outcome: &Outcome) -> f32 {
    let of = |effect: &Effect| match effect {
        Effect::Defense(Against::Only(_), amount) => 0.02 * amount,
        Effect::Defense(_, amount) => 0.1 * amount,
        Effect::Resistance(Against::Only(_), _) => 0.02,
        Effect::Resistance(_, degree) => 0.1 * f32::from(degree.level()),
        Effect::Condition(Condition::Invisible) => 0.08,
        Effect::Edge(_, edge) if *edge > Edge::Normal => 0.05,
        Effect::AdjustAttribute(Attribute::Cha, _) => 0.0,
        Effect::AdjustAttribute(_, by)
        | Effect::AttributeDice(_, by)
        | Effect::SkillDice(_, by) => 0.08 * f32::from(*by),
        _ => 0.0,
    };
    if let Outcome::Grant(effects) = outcome { effects.iter().map(of).sum() } else { 0.0 }
}

fn mending(stats: Stats, tier: Severity) -> f32 {
    if stats.injuries.0.is_empty() || (*stats.fate == Fate::Dead && tier < Severity::Complete) {
        return 0.0;
    }
    if tier == Severity::Complete {
        return if stats.is_standing() { 0.0 } else { 2.0 * RAISED };
    }
    let mut injuries = stats.injuries.clone();
    injuries.heal(tier);
    let after = Stats { injuries: &injuries, ..stats };
    let dice = DIE * (stats.injury_penalty() - after.injury_penalty()) as f32;
    match () {
        () if stats.is_standing() => dice,
        () if after.fate_now() == Fate::Standing => dice + RAISED,
        () => 0.0,
    }
}

fn takes_to(spell: &Spell, stats: Stats) -> bool {
    spell.works_on(stats.profile.kin)
        && !(spell.ends.contains(&Ending::Armored) && stats.gear.is_armored())
        && stats.conditions.0.iter().all(|it| it.name != spell.name || it.zone.is_some())
}

/// The option that does most, and what the spell then comes to.
fn best_option(spell: &Spell, of: impl Fn(&Outcome) -> f32) -> (usize, f32) {
    let options = spell.one_of.iter().map(|(_, outcome)| of(outcome)).enumerate().rev();
    let (option, more) = options.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
    (option, spell.does.iter().map(of).fold(more, both))
}

impl<'a> Outlook<'a, '_, '_> {
    fn wins(&self, known: Known) -> Spread {
        let rolled = known.spell.skill.as_ref().and_then(|skill| {
            let edge = self.arena.hindrances(self.me.id, skill, None).net();
            Some(self.arena.pool(self.me.id, skill)?.spread(edge))
        });
        rolled.unwrap_or_else(|| Spread::sure(known.spell.level))
    }

    /// What a hostile spell takes from one creature, by the chance that it is not resisted.
    fn hexed(&self, spell: &Spell, wins: &Spread, on: &Figure) -> Option<(usize, f32)> {
        let skill = spell.resisted_by.filter(|_| takes_to(spell, on.stats))?;
        let (option, share) = best_option(spell, |outcome| bane(spell, outcome, on.stats));
        let resisting = on.stats.core(skill).spread(self.arena.wariness(spell).net());
        let casts = wins.0.iter().zip(0..).skip(spell.level.into());
        let chance: f64 = casts.map(|(it, wins)| it * (1.0 - resisting.at_least(wins))).sum();
        Some((option, share * chance as f32 * on.worth()))
    }

    fn hex(&self, known: Known<'a>, foe: &Figure<'a>) -> Option<Casting<'a>> {
        let spell = known.spell;
        (best_option(spell, |outcome| bane(spell, outcome, foe.stats)).1 > 0.0).then_some(())?;
        let (scope, wins) = (known.scope(), self.wins(known));
        let (option, mut worth) = self.hexed(spell, &wins, foe)?;
        let from = self.within(scope, foe.stand)?;
        if scope.has_area() {
            let plan = Plan::default();
            let caught = self.caught(&self.me.acting(&plan, from), scope, foe.stand.at);
            let of = |(it, is_foe, _): &(Figure, bool, _)| {
                Some(self.hexed(spell, &wins, it)?.1 * if *is_foe { 1.0 } else { -1.5 })
            };
            worth = caught.iter().filter_map(of).sum();
        } else if known.is_untargeted() {
            return None;
        }
        Some(Casting { known, purpose: Purpose::Hex, target: *foe, from, worth, option, extra: 0 })
    }

    fn help(&self, known: Known<'a>, friend: &Figure<'a>) -> Option<Casting<'a>> {
        let (spell, is_self) = (known.spell, friend.id == self.me.id);
        let heals = |it: &Outcome| if let Outcome::Heal(tier) = it { Some(*tier) } else { None };
        let (purpose, option, extra, share) = match spell.does.iter().find_map(heals) {
            Some(_) if friend.stats.injuries.0.is_empty() => return None,
            Some(tier) => {
                let most = if spell.upcast == Some(Upcast::Tier) { known.most_extra() } else { 0 };
                let bought = (0..=most).filter_map(|extra| {
                    let mended = mending(friend.stats, Severity::of(tier.level() + extra as u8)?);
                    Some((extra, mended - MANA * f32::from(extra)))
                });
                let (extra, share) = bought.max_by(|a, b| a.1.total_cmp(&b.1))?;
                (Purpose::Heal, 0, extra, share)
            }
            None => {
                let (option, share) = best_option(spell, boon);
                (Purpose::Shield, option, 0, share * f32::from(friend.stats.is_standing()))
            }
        };
        let may = is_self || !known.is_untargeted();
        (may && share > 0.0 && takes_to(spell, friend.stats)).then_some(())?;
        let from = if is_self { self.me.stand } else { self.within(known.scope(), friend.stand)? };
        let worth = share * self.wins(known).at_least(spell.level.into()) as f32;
        Some(Casting { known, purpose, target: *friend, from, worth, option, extra })
    }

    /// All that it can cast or use to some purpose, with hostile spells aimed at these foes.
    pub fn castings(&self, foes: &[Figure<'a>]) -> Vec<Casting<'a>> {
        let everybody = || self.foes.iter().chain(&self.allies).chain([&self.me]);
        let is_concentrating = || {
            let standing = everybody().filter(|it| it.stats.is_standing());
            let mut lasting = standing.flat_map(|it| &it.stats.conditions.0);
            lasting.any(|it| it.concentration && it.source == Some(self.me.id) && it.zone.is_none())
        };
        let mut all = Vec::new();
        for known in self.me.stats.powers() {
            let (spell, earlier) = (known.spell, all.len());
            let is_of_use = |outcome: &Outcome| {
                spell.is_hostile() || matches!(outcome, Outcome::Heal(_)) || boon(outcome) > 0.0
            };
            if spell.ritual
                || !spell.outcomes().any(is_of_use)
                || (spell.concentration && is_concentrating())
                || known.barred().is_some()
            {
                continue;
            }
            if spell.is_hostile() {
                all.extend(foes.iter().filter_map(|foe| self.hex(known, foe)));
            } else {
                let friends = [&self.me].into_iter().chain(&self.allies);
                all.extend(friends.filter_map(|friend| self.help(known, friend)));
            }
            let price = MANA * f32::from(spell.cost) + ITEM * f32::from(known.item.is_some());
            all[earlier..].iter_mut().for_each(|casting| casting.worth -= price);
        }
        all.retain(|casting| casting.worth > 0.0);
        all
    }

    pub fn casting(&self, casting: &Casting) -> Idea {
        let Casting { known, purpose, target, from, worth, option, extra } = *casting;
        let deed = if known.item.is_some() { Deed::Use } else { Deed::Cast };
        let is_own = target.id == self.me.id;
        let mut plan = self.plan(deed, if is_own { Course::Hold } else { Course::Close });
        plan.power = Some(Power { option, extra, ..known.power() });
        if !known.is_untargeted() {
            plan.targets.push(target.id);
        } else if purpose == Purpose::Hex {
            plan.point = Some((target.stand.at * 2.0).round() / 2.0);
        }
        // A spell with no target leads its caster nowhere.
        let is_in_vain = plan.targets.is_empty() && from != self.me.stand;
        let why = match purpose {
            Purpose::Hex if known.spell.area.is_some() => "the enemy is caught in it",
            Purpose::Hex => "a hampered foe is easier to beat",
            Purpose::Heal if is_own => "it is hurt",
            Purpose::Heal if target.stats.is_standing() => "an ally is hurt",
            Purpose::Heal => "an ally is down",
            Purpose::Shield => "it will help in the fight to come",
        };
        Idea { plan, worth: if is_in_vain { 0.0 } else { worth }, why }
    }
}
