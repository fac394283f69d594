//! What a creature can do, and why it cannot do it now.

use std::sync::Arc;

use super::{
    arena::{Arena, Method},
    compendium::Compendium,
    creature::{Action, Lasting, Nature, Stats},
    skill::{Boon, Feat, Limit, Need, Outcome, Scope, Skill, Source, State, Tag},
};
use crate::{named::counted, table::CreatureId};

/// So that actions which cost nothing cannot go on for ever.
const FREE_ACTIONS: u8 = 4;
const MOST_BOTTLES: u8 = 3;
pub(super) const BOTTLE: &str = "Potion of ";

#[derive(Clone, Copy)]
pub struct Known<'a> {
    pub skill: &'a Arc<Skill>,
    /// The effect that lends it, if it is not the creature's own.
    pub lent: Option<&'a Lasting>,
}

/// Which of a turn's actions something takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Normal,
    Instant,
    /// A normal action that an effect has made instant.
    Quickened,
    Free,
}

impl Compendium {
    /// Normal attacks first, then its skills, what it has been lent, and what anybody can do.
    pub fn known<'a>(&'a self, stats: Stats<'a>) -> Vec<Known<'a>> {
        let own = |skill| Known { skill, lent: None };
        let basics = |attacks: bool| {
            self.basics.iter().filter(move |skill| skill.is_hostile() == attacks).map(own)
        };
        let lent = stats.sourced().filter_map(|(boon, _, lent)| match boon {
            Boon::Grants(name) => Some(Known { skill: self.skills.get(name)?, lent }),
            _ => None,
        });
        let mut all: Vec<Known> = Vec::with_capacity(self.basics.len() + stats.skills.0.len());
        for known in basics(true)
            .chain(stats.own_skills().map(|learned| own(&learned.skill)))
            .chain(lent)
            .chain(basics(false))
        {
            if !known.skill.is_passive()
                && all.iter().all(|other| other.skill.name != known.skill.name)
            {
                all.push(known);
            }
        }
        all
    }

    /// The labels of a skill's options.
    pub fn options(&self, stats: Stats, skill: &Skill) -> Vec<String> {
        let is_bottled = |it: &&Arc<Skill>| {
            it.cost == 1
                && it.is(Tag::Spell)
                && it.is_usable()
                && it.within.is_none()
                && stats.learned(&it.name).is_none()
        };
        match skill.options_of {
            None => skill.options.iter().map(|(label, _)| label.clone()).collect(),
            Some(Source::Races) => self.races.values().map(|race| race.name.clone()).collect(),
            Some(Source::Spells) => {
                self.skills.values().filter(is_bottled).map(|it| it.name.clone()).collect()
            }
            Some(Source::Weapons) => {
                stats.kit.weapons.iter().skip(1).map(|weapon| weapon.name.clone()).collect()
            }
        }
    }
}

impl Skill {
    pub(super) fn has_feat(&self, feat: Feat) -> bool {
        self.does.iter().any(|outcome| match outcome {
            Outcome::On(_, then) => then.contains(&Outcome::Feat(feat)),
            other => *other == Outcome::Feat(feat),
        })
    }
}

impl<'a> Stats<'a> {
    /// The effect that would make this action instant. Without a target, any will do.
    pub fn quickener(self, skill: &Skill, target: Option<CreatureId>) -> Option<&'a Lasting> {
        self.lastings().find(|lasting| {
            lasting.boons.iter().any(|boon| {
                matches!(boon, Boon::Quick(scope) if self.covers(scope, skill, false)
                    && (*scope != Scope::SameFoe || target.is_none() || target == lasting.other))
            })
        })
    }
}

impl Arena<'_, '_> {
    pub fn known(&self, who: CreatureId) -> Vec<Known<'_>> {
        self.stats(who).map_or_else(Vec::new, |stats| self.compendium.known(stats))
    }

    pub fn find(&self, who: CreatureId, test: impl Fn(&Skill) -> bool) -> Option<Known<'_>> {
        self.known(who).into_iter().find(|known| test(known.skill))
    }

    /// What it lacks for a skill's `needs`.
    pub fn lacks(&self, who: CreatureId, skill: &Skill) -> Option<String> {
        let (need, stats) = (skill.needs.as_ref()?, self.stats(who)?);
        let (has, what) = match need {
            Need::Weapon(kind) => {
                return (!stats.wields(*kind)).then(|| format!("It needs a {kind} weapon."));
            }
            Need::SpareWeapon => (stats.kit.weapons.len() > 1, "It has no other weapon."),
            Need::Helpless => (stats.is_helpless(), "It is not helpless."),
            Need::Attackers => (
                self.in_conflict() && self.ledger.method != Method::Counterattacks,
                "No enemy is attacking.",
            ),
            Need::Corpse => (self.corpse().is_some(), "There is no corpse."),
            Need::Minion => (self.minions_of(who).next().is_some(), "It has no minion."),
            Need::Potion => (self.potion(who).is_some(), "It has no potion."),
        };
        (!has).then(|| what.into())
    }

    /// Why it cannot use a skill, whatever actions it has left.
    pub fn unable(&self, who: CreatureId, known: Known) -> Option<String> {
        let leader = || self.cannot_lead(who, known.skill).map(Into::into);
        self.stats(who)?.unable(known).or_else(|| self.lacks(who, known.skill)).or_else(leader)
    }

    /// The action that it would take, or why there is none for it.
    pub fn slot(
        &self,
        who: CreatureId,
        skill: &Skill,
        target: Option<CreatureId>,
    ) -> Result<Slot, &'static str> {
        let stats = self.stats(who).filter(|_| self.in_conflict());
        let Some(stats) = stats else { return Ok(Slot::Free) };
        let turn = stats.turn;
        let is_once =
            skill.recharge > 0 || skill.limit.is_some() || !skill.is(Tag::Basic) && skill.cost == 0;
        match () {
            () if is_once && turn.actions.iter().any(|action| action.skill.name == skill.name) => {
                Err("It is already declared.")
            }
            () if skill.is(Tag::Free) => (turn.free < FREE_ACTIONS)
                .then_some(Slot::Free)
                .ok_or("That is enough for one turn."),
            () if skill.is(Tag::Instant) => {
                (turn.instants == 0).then_some(Slot::Instant).ok_or("Its instant action is taken.")
            }
            () if turn.instants == 0 && stats.quickener(skill, target).is_some() => {
                Ok(Slot::Quickened)
            }
            () if turn.normals <= u8::from(stats.is(State::Hasted)) => Ok(Slot::Normal),
            () => Err("Its normal action is taken."),
        }
    }

    /// Why it cannot use a skill in just this way.
    pub fn hinders(&self, who: CreatureId, action: &Action) -> Option<&'static str> {
        let hits = self.stats(who)?.hits.0;
        let costs = |it: &Outcome| matches!(it, Outcome::Spend(spent) if i32::from(*spent) >= hits);
        if action.skill.options.get(action.option).is_some_and(|(_, all)| all.iter().any(costs)) {
            return Some("It has not the hits to spare.");
        }
        self.slot(who, &action.skill, action.targets.first().copied()).err()
    }

    /// Why it cannot declare a skill now.
    pub fn barred(&self, who: CreatureId, known: Known) -> Option<String> {
        self.useless(who, known).or_else(|| self.slot(who, known.skill, None).err().map(Into::into))
    }

    /// Why it could not, even with an action to spend.
    pub fn useless(&self, who: CreatureId, known: Known) -> Option<String> {
        let aimless = || {
            let fewest = known.skill.aim.picks().map_or(1, |(fewest, _)| fewest);
            let first = self.candidates(who, known.skill, &[]);
            let is_aimless = first.is_empty()
                || (fewest > 1 && self.candidates(who, known.skill, &first[..1]).is_empty());
            is_aimless.then(|| "It has no target.".into())
        };
        self.unable(who, known).or_else(aimless)
    }

    /// A reaction that is ready, with the instant action that it takes.
    pub fn reaction(&self, who: CreatureId, feat: Feat) -> Option<Arc<Skill>> {
        let known = self.find(who, |skill| skill.is(Tag::Reaction) && skill.has_feat(feat))?;
        (self.unable(who, known).is_none() && self.slot(who, known.skill, None).is_ok())
            .then(|| known.skill.clone())
    }
}

impl Stats<'_> {
    /// Why it cannot use a skill, as far as its own sheet tells.
    pub fn unable(self, known: Known) -> Option<String> {
        let (stats, skill) = (self, &**known.skill);
        let is_spell = stats.tagged(skill, Tag::Spell);
        let used = stats.tally.used.get(&skill.name).copied().unwrap_or(0);
        let bottles =
            stats.lastings().filter(|l| l.name.starts_with(BOTTLE)).filter_map(|l| l.uses);
        let reason = match () {
            () if !stats.is_in() => "It is out of the fight.",
            () if stats.is_helpless() && !skill.is(Tag::Desperate) => "It is helpless.",
            () if skill.needs == Some(Need::Helpless)
                && let Some(reason) = stats.held_down() =>
            {
                reason
            }
            () if stats.recharges.0.get(&skill.name).is_some_and(|it| it.waits) => {
                "It recharges once its effect has ended."
            }
            () if stats.recharge(skill) > 0 && !skill.is(Tag::Early) => {
                return Some(format!(
                    "It recharges in {}.",
                    counted(stats.recharge(skill), "turn")
                ));
            }
            () if matches!(skill.limit, Some(Limit::Combat(most)) if used >= most) => {
                "It is used up for this combat."
            }
            () if matches!(skill.limit, Some(Limit::Day(most)) if used >= most) => {
                "It is used up for today."
            }
            () if is_spell && stats.is(State::Silenced) => "It is silenced.",
            () if is_spell
                && !stats.can_cast()
                && stats.learned(&skill.name).is_none_or(|learned| !learned.bound)
                && known.lent.is_none_or(|lent| lent.uses.is_none()) =>
            {
                "A spell needs a catalyst."
            }
            () if stats.tagged(skill, Tag::Weapon)
                && stats.profile.nature == Nature::Hero
                && !stats.is_armed() =>
            {
                "It needs a weapon."
            }
            () if skill.has_feat(Feat::Bottle) && bottles.sum::<u8>() >= MOST_BOTTLES => {
                "It holds three such potions already."
            }
            () => return None,
        };
        Some(reason.into())
    }
}
