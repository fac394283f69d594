//! Everything that bears on a roll: its DC, its bonus and its critical ranges.

use super::{
    arena::{Arena, Switch},
    creature::{Action, Stats},
    gear::WeaponType,
    roll::{Roll, Terms, USUAL_CRIT, USUAL_DC, USUAL_FUMBLE},
    skill::{Boon, Feat, Minion, Need, Outcome, Skill, State, Tag},
};
use crate::{
    content::{key, same_key},
    table::{Chance, CreatureId},
};

const WIDEST_RECOVERY_FUMBLE: u8 = 4;
const WIDEST_FUMBLE: i32 = 9;

/// The terms of a roll, and what went into them.
#[derive(Default)]
pub struct Reckoning<'a> {
    pub terms: Terms,
    pub automatic: bool,
    /// The skills and effects that count, by name.
    pub sources: Vec<&'a str>,
}

impl<'a> Stats<'a> {
    /// A roll's terms as far as the creature's own sheet decides them.
    pub fn reckon(self, skill: &Skill, outdoors: bool) -> Reckoning<'a> {
        let [dc, crit_from, fumble_to] =
            [(skill.dc, USUAL_DC), (skill.crit, USUAL_CRIT), (skill.fumble, USUAL_FUMBLE)]
                .map(|(own, usual)| i32::from(own.unwrap_or(usual)));
        let (autocrit, reckless) = (skill.is(Tag::Autocrit), skill.is(Tag::Reckless));
        let mut terms = Terms { dc, crit_from, fumble_to, autocrit, reckless, ..Terms::default() };
        let (mut automatic, mut sources, mut steady) = (skill.is(Tag::Automatic), Vec::new(), None);
        let is_plain = skill.is(Tag::Normal) || self.tagged(skill, Tag::Spell);
        terms.dc -= i32::from(is_plain && self.strikes_as(skill, WeaponType::Single));
        if self.strikes_as(skill, WeaponType::Great) {
            (terms.crit_from, terms.fumble_to) = (terms.crit_from.min(9), terms.fumble_to.max(2));
        }
        terms.bonus += self
            .weapon()
            .filter(|_| self.uses_weapon(skill))
            .map_or(0, |weapon| weapon.quality.into());
        if skill.needs == Some(Need::Helpless) {
            terms.fumble_to = self.tally.lain.saturating_add(1).min(WIDEST_RECOVERY_FUMBLE).into();
        }
        // A skill that takes no roll uses nothing up, unless a critical would make a difference to it.
        let is_rolled = !automatic;
        for (boon, name, _) in self.sourced() {
            let covers = |scope| self.covers(scope, skill, outdoors);
            match boon {
                Boon::Autocrit(scope) if covers(scope) && (is_rolled || skill.is_attack()) => {
                    terms.autocrit = true
                }
                _ if !is_rolled => continue,
                Boon::Bonus(scope, more) if covers(scope) => terms.bonus += i32::from(*more),
                Boon::Easier(scope, less) if covers(scope) => terms.dc -= i32::from(*less),
                Boon::Keen(scope, more) if covers(scope) => terms.crit_from -= i32::from(*more),
                Boon::Automatic(scope)
                    if covers(scope) && !skill.is(Tag::Unfailing) && !automatic =>
                {
                    automatic = true
                }
                Boon::Steady(dc) => steady = Some(i32::from(*dc)),
                Boon::Is(State::Reckless) => terms.reckless = true,
                _ => continue,
            }
            sources.push(name);
        }
        (terms.dc, terms.uncritical) =
            (steady.map_or(terms.dc, |dc| dc.min(terms.dc)), steady.is_some());
        sources.dedup();
        Reckoning { terms, automatic, sources }
    }
}

impl Arena<'_, '_> {
    /// An action's terms, before whatever is true of one target alone.
    pub fn reckon(&self, who: CreatureId, action: &Action) -> Option<Reckoning<'_>> {
        let (stats, skill) = (self.stats(who)?, &*action.skill);
        let mut all = stats.reckon(skill, self.uses(Switch::Outdoors));
        let (terms, targets) = (&mut all.terms, action.targets.len() as i32);
        terms.unnatural = self.uses(Switch::UnnaturalCrit);
        let risk = match () {
            () if skill.is(Tag::Volley) => action.count.into(),
            () if skill.is(Tag::Cleaving) => targets,
            () if skill.is(Tag::Sweeping) => {
                targets - 1 - i32::from(stats.wields(WeaponType::Great))
            }
            () if skill.does.contains(&Outcome::Summon(Minion::Undead))
                && self.corpse().is_none() =>
            {
                3
            }
            () => 1,
        };
        terms.fumble_to = terms.fumble_to.max(risk.min(WIDEST_FUMBLE));
        if skill.has_feat(Feat::Explode)
            && let Some(corpse) = self.corpse().and_then(|id| self.stats(id))
        {
            terms.crit_from -= ["big", "large", "massive"]
                .iter()
                .rposition(|size| corpse.is_kind(size))
                .map_or(0, |size| size as i32 + 1);
        }
        if skill.is(Tag::Borrowed) {
            let lent = |minion: Stats| {
                let bonus = minion.sum(|boon| {
                    if let Boon::Bonus(_, more) = boon { Some((*more).into()) } else { None }
                });
                (
                    bonus,
                    minion.sum(|boon| {
                        if let Boon::Easier(_, less) = boon { Some((*less).into()) } else { None }
                    }),
                )
            };
            let best = self
                .minions_of(who)
                .filter_map(|id| self.stats(id))
                .map(lent)
                .max_by_key(|(bonus, less)| bonus + less);
            let (bonus, less) = best.unwrap_or_default();
            (terms.bonus, terms.dc) = (terms.bonus + bonus, terms.dc - less);
        }
        if let Some(turn) = self.conflict.round()
            && stats.is(State::Tactician)
            && stats.has_picked(State::Tactician, &turn.to_string())
        {
            terms.bonus = terms.bonus.max(turn as i32);
        }
        let special = &stats.profile.design.special;
        terms.bonus += i32::from(action.bonus)
            + 2 * i32::from(
                !self.in_conflict() && same_key(special, &skill.name) && !key(special).is_empty(),
            );
        terms.dc += i32::from(action.harder);
        all.automatic |= action.default.is_some() || (skill.is(Tag::Ambush) && !self.in_conflict());
        Some(all)
    }

    /// Those terms against one target.
    pub fn against(
        &self,
        who: CreatureId,
        skill: &Skill,
        mut terms: Terms,
        target: CreatureId,
    ) -> Terms {
        let (Some(me), Some(it)) = (self.stats(who), self.stats(target)) else { return terms };
        terms.dc -= 2 * i32::from(skill.is(Tag::Nurturing) && it.owner().is_some());
        if !self.opposes(who, target) {
            return terms;
        }
        for (boon, _, lasting) in it.sourced() {
            match boon {
                Boon::Exposed(more) => terms.bonus += i32::from(*more),
                Boon::Weakened(more) if lasting.is_some_and(|l| l.source == who) => {
                    terms.bonus += i32::from(*more)
                }
                Boon::Brittle => terms.crit_from -= 1,
                Boon::CritOn(from) if skill.is_attack() => {
                    terms.crit_from = terms.crit_from.min((*from).into())
                }
                Boon::Doomed => terms.autocrit = true,
                _ => {}
            }
        }
        let is_picked = |picks: &[String]| picks.iter().any(|kind| it.is_kind(kind));
        terms.autocrit |= (skill.is(Tag::Favored)
            && me.learned(&skill.name).is_some_and(|learned| is_picked(&learned.picks)))
            || (me.uses_weapon(skill) && me.picked(State::FavoredEnemy).any(is_picked))
            || (skill.is(Tag::Armorbane) && it.is_kind("armored"));
        terms
    }

    /// The exact odds against its latest target, and what went into them.
    pub fn chance(&self, who: CreatureId, action: &Action) -> Option<Chance> {
        let (all, skill) = (self.reckon(who, action)?, &*action.skill);
        let target = action.targets.last().copied();
        let is_opposed = target.is_some_and(|id| self.are_rivals(who, id));
        (!all.automatic && !is_opposed).then_some(())?;
        let terms = target.map_or(all.terms, |id| self.against(who, skill, all.terms, id));
        let of_success = if skill.is(Tag::Unfailing) {
            1.0
        } else {
            let two_dice = skill.is(Tag::TwoDice) || self.holds(who, |it| it.rolls_twice(skill));
            terms.chance(two_dice, Roll::succeeds)
        };
        let sources = if all.sources.is_empty() {
            String::new()
        } else {
            format!(" ({})", all.sources.join(", "))
        };
        Some(Chance {
            of_success,
            of_what: if skill.is_attack() { "to hit" } else { "to succeed" },
            effect: terms.describe() + &sources,
        })
    }
}
