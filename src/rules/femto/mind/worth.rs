//! What a roll's outcomes are worth to whoever rolls, counted in hits.

use crate::{
    rules::femto::{
        arena::Arena,
        creature::{Action, Stats},
        feat::MOST_PROJECTILES,
        harm::WOUNDS_TO_YIELD,
        outcome::Cause,
        roll::{Grade, Roll, Terms},
        skill::{Ailment, Feat, Minion, Outcome, State, Tag, Test},
    },
    table::CreatureId,
};

/// The turns that a creature loses by falling, and by leaving the fight.
const FALL: f32 = 5.0;
const OUT: f32 = 11.0;
/// Hits that do not fell are worth this share of the fall that they lead to.
const ON_THE_WAY: f32 = 0.7;
const MINION: f32 = 5.0;

/// A creature's hits and wounds, as they would be. With no hits it is helpless.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pips {
    pub hits: i32,
    pub wounds: i32,
    /// It is out of the fight at this many wounds.
    pub floor: i32,
}

impl Pips {
    /// Each of these changes the pips, and returns how much worse off that leaves the creature.
    pub fn wound(&mut self, wounds: i32) -> f32 {
        // At its last wound it cannot get up, which is nearly as good as out.
        let spare = self.wounds - self.floor.max(1);
        let before = self.wounds;
        self.wounds = (self.wounds - wounds).max(self.floor.min(before));
        match () {
            () if before == self.wounds => 0.0,
            () if spare <= 0 => {
                if self.hits > 0 {
                    OUT
                } else {
                    1.5
                }
            }
            () if wounds >= spare => OUT * if self.hits > 0 { 0.6 } else { 1.0 },
            () => OUT * ON_THE_WAY * wounds as f32 / spare as f32,
        }
    }

    pub fn fall(&mut self) -> f32 {
        if std::mem::take(&mut self.hits) == 0 {
            return 0.0;
        }
        FALL + if self.wounds <= 1 { OUT } else { 0.0 } + self.wound(1)
    }

    pub fn hurt(&mut self, hits: i32, is_crit: bool) -> f32 {
        if self.hits == 0 {
            return self.wound(1 + i32::from(is_crit));
        } else if hits >= self.hits {
            return self.fall();
        }
        let share = hits.max(0) as f32 / self.hits as f32;
        let whole = { *self }.fall();
        self.hits -= hits.max(0);
        whole * ON_THE_WAY * share
    }
}

/// One creature's view of the fight.
pub(super) struct Scales<'a, 'w, 's> {
    pub arena: &'a Arena<'w, 's>,
    pub who: CreatureId,
    pub me: Stats<'a>,
    /// Players are fighting each other, and stop short of killing.
    is_feud: bool,
}

impl<'a, 'w, 's> Scales<'a, 'w, 's> {
    pub fn of(arena: &'a Arena<'w, 's>, who: CreatureId) -> Option<Self> {
        let is_feud = arena.is_player(who) && arena.foes_of(who).any(|foe| arena.spares(who, foe));
        Some(Self { arena, who, me: arena.stats(who)?, is_feud })
    }

    pub fn pips(&self, id: CreatureId) -> Pips {
        let (hits, wounds) = self.arena.stats(id).map_or((0, 0), |it| (it.hits.0, it.wounds.0));
        let is_feud = self.is_feud && self.arena.is_player(id);
        Pips { hits, wounds, floor: if is_feud { WOUNDS_TO_YIELD } else { 0 } }
    }

    /// Those whom an action will reach.
    pub fn reached(&self, action: &Action) -> Vec<CreatureId> {
        match action.skill.aim.picks() {
            None => self.arena.candidates(self.who, &action.skill, &[]),
            Some((2, _)) => action.targets.iter().copied().take(1).collect(),
            Some(_) => action.targets.clone(),
        }
    }

    pub fn cause(&self, action: &Action, terms: Terms, roll: Roll) -> Cause {
        let skill = &action.skill;
        let less = if skill.is(Tag::Early) { self.me.recharge(skill) } else { 0 };
        let unseen = self.me.is(State::Hidden);
        Cause { terms, less, unseen, ..Cause::new(self.who, skill.clone(), roll) }
    }

    /// What a success does to one target, and with `once` all else that it does.
    pub fn success(
        &self,
        action: &Action,
        cause: &Cause,
        on: CreatureId,
        pips: &mut Pips,
        once: bool,
    ) -> f32 {
        let skill = &*action.skill;
        if self.arena.is_unmoved(self.who, skill, on) {
            return 0.0;
        }
        let option = skill.options.get(action.option).map_or(&[][..], |(_, outcomes)| outcomes);
        let all =
            skill.does.iter().chain(option).filter(|it| once || !matches!(it, Outcome::On(..)));
        let times = if skill.is(Tag::Volley) { action.count } else { 1 };
        (0..times)
            .flat_map(|_| all.clone())
            .map(|it| self.outcome(it, action, cause, on, pips))
            .sum()
    }

    pub fn outcome(
        &self,
        outcome: &Outcome,
        action: &Action,
        cause: &Cause,
        on: CreatureId,
        pips: &mut Pips,
    ) -> f32 {
        let (arena, who) = (self.arena, self.who);
        let Some(it) = arena.stats(on) else { return 0.0 };
        let passes = |test: &Test, pips: &Pips| match test {
            Test::Helpless => pips.hits == 0,
            _ => arena.passes(cause, on, test) == Some(true),
        };
        let all = |outcomes: &[Outcome], on, pips: &mut Pips| -> f32 {
            outcomes.iter().map(|it| self.outcome(it, action, cause, on, pips)).sum()
        };
        let is_safe = || it.is(State::Invulnerable);
        let is_foe = arena.opposes(who, on);
        let for_it = match outcome {
            Outcome::On(aim, then) => {
                let mut reached = arena.group(who, &cause.skill, *aim, &action.targets);
                reached.truncate(aim.picks().map_or(usize::MAX, |(_, most)| most));
                return reached.into_iter().map(|id| all(then, id, &mut self.pips(id))).sum();
            }
            Outcome::If(test, then) => {
                return all(if passes(test, pips) { then } else { &[] }, on, pips);
            }
            Outcome::Else(test, then, or) => {
                return all(if passes(test, pips) { then } else { or }, on, pips);
            }
            Outcome::Feat(feat) => return self.feat(*feat, action, cause, on, pips),
            Outcome::Summon(Minion::Hostile) => return -MINION,
            Outcome::Summon(_) => return MINION,
            Outcome::Damage | Outcome::Hits(_) | Outcome::Kill if is_safe() => 0.0,
            Outcome::Kill if !arena.spares(who, on) => -pips.fall() - pips.wound(i32::MAX),
            Outcome::Flee => -pips.fall() - pips.wound(i32::MAX),
            Outcome::Damage | Outcome::Kill => {
                if cause.skill.element.is_some_and(|element| it.is_immune(element)) {
                    return 0.0;
                }
                -pips.hurt(arena.hits_dealt(cause, self.me, it) - it.armor(), cause.is_crit())
            }
            Outcome::Hits(hits) => -pips.hurt(i32::from(*hits) - it.armor(), false),
            Outcome::Spend(hits) => -pips.hurt(i32::from(*hits).min(pips.hits - 1), false),
            Outcome::Wound => -pips.wound(1),
            Outcome::Helpless => -pips.fall(),
            Outcome::Pin(_) => {
                if pips.hits > 0 {
                    -FALL
                } else {
                    -1.5
                }
            }
            Outcome::Rise if pips.hits > 0 => 0.0,
            Outcome::Heal | Outcome::HealHits(_) if it.is_minion(Minion::Machine) => 0.0,
            Outcome::Heal | Outcome::Rise => mend(it, pips, i32::MAX),
            Outcome::HealHits(hits) => mend(it, pips, (*hits).into()),
            Outcome::HealWounds(wounds) => {
                let gain = i32::from(*wounds).min(it.most_wounds() - pips.wounds);
                pips.wounds += gain;
                0.5 * { Pips { hits: 0, ..*pips } }.wound(gain)
            }
            Outcome::Cure(Ailment::Holds) => 0.0,
            Outcome::Cure(ailment) => {
                let ended = it.lastings().filter(|it| ailment.covers(it, is_foe));
                return 1.5 * ended.count() as f32;
            }
            Outcome::Lasting(..)
                if it.effects.0.iter().any(|it| it.name == cause.skill.family()) =>
            {
                0.0
            }
            Outcome::Lasting(boons, span) => self.lasting(boons, *span, on, *pips),
            Outcome::Extend(turns) => {
                let ills = it.lastings().filter(|it| it.hostile && it.turns.is_some());
                -f32::from(*turns) * ills.count() as f32
            }
            Outcome::Refresh(_) => 0.5 * f32::from(it.recharges.0.values().any(|it| it.turns > 1)),
            Outcome::Supply(..) => 2.0 * f32::from(arena.potion(on).is_none()),
            Outcome::Cancel | Outcome::Dispel => 0.0,
        };
        if is_foe { -for_it } else { for_it }
    }

    fn feat(
        &self,
        feat: Feat,
        action: &Action,
        cause: &Cause,
        on: CreatureId,
        pips: &mut Pips,
    ) -> f32 {
        let (arena, who) = (self.arena, self.who);
        let Some(it) = arena.stats(on) else { return 0.0 };
        let needs = |id| arena.stats(id).map_or(0.0, |it| mend(it, &mut self.pips(id), 3));
        match feat {
            Feat::Recover | Feat::Repair => mend(it, pips, i32::MAX),
            Feat::Chain => arena.foes_of(who).skip(1).take(2).count() as f32,
            Feat::Dance => {
                let more =
                    self.outcome(&Outcome::Hits(self.me.hits.0 as u8), action, cause, on, pips);
                more - self.pips(who).fall()
            }
            Feat::Orbit if on == who => -2.0,
            Feat::Orbit => 0.6 * pips.hurt(3 * cause.roll.total, false),
            Feat::Projectiles => {
                1.5 * (1 + cause.roll.total - cause.terms.dc).clamp(1, MOST_PROJECTILES) as f32
            }
            Feat::Share => arena.allies_of(who).map(needs).sum(),
            Feat::Drain => 0.5 * arena.neediest(who).map_or(0.0, needs),
            Feat::Reverse => {
                let turned = |id| match (self.pips(id).hits, arena.opposes(who, id)) {
                    (0, is_foe) => {
                        if is_foe {
                            -FALL
                        } else {
                            FALL
                        }
                    }
                    (_, true) => self.pips(id).fall(),
                    (_, false) => -FALL,
                };
                arena.fighting().map(turned).sum()
            }
            Feat::Tame => 2.0 * OUT,
            Feat::Resurrect => OUT + FALL,
            Feat::Avatar | Feat::Boost | Feat::Streak | Feat::Swarm => 1.5,
            Feat::Hone => 2.0 * f32::from(it.weapon().is_some_and(|weapon| weapon.quality < 0)),
            Feat::Give => f32::from(arena.potion(on).is_none()) * 0.3,
            // These take a judgement of the story, or do nothing by being declared.
            Feat::Peace
            | Feat::Bottle
            | Feat::Borrow
            | Feat::Swap
            | Feat::Rearm
            | Feat::Explode
            | Feat::Endure
            | Feat::Reroll
            | Feat::ActAgain
            | Feat::Wake
            | Feat::Release
            | Feat::Exhaust => 0.0,
        }
    }

    /// What a failure does, a counterattack included.
    pub fn failure(&self, action: &Action, cause: &Cause, on: CreatureId) -> f32 {
        let (skill, roll) = (&*action.skill, cause.roll);
        let fumbles = if roll.grade == Grade::Fumble { &skill.fumbles[..] } else { &[] };
        let own = skill.fails.iter().chain(fumbles);
        let own: f32 = own.map(|it| self.outcome(it, action, cause, on, &mut self.pips(on))).sum();
        if !self.arena.opposes(self.who, on) || !self.arena.can_counter(on, self.who) {
            return own;
        }
        let mut mine = self.pips(self.who);
        own - match roll.counterattack() {
            None if mine.hits > 0 => mine.fall(),
            _ if skill.is(Tag::Sneaky) && cause.unseen => 0.0,
            hits => mine.hurt(hits.unwrap_or(1) << u8::from(skill.is(Tag::Doubled)), false),
        }
    }
}

/// How much better off healing leaves it.
fn mend(it: Stats, pips: &mut Pips, hits: i32) -> f32 {
    let gain = hits.min(it.most_hits() - pips.hits).max(0);
    let stuck = if pips.wounds <= 1 { 0.5 * OUT } else { 0.0 };
    let rises = if pips.hits == 0 && gain > 0 { FALL + stuck } else { 0.0 };
    pips.hits += gain;
    rises + 0.8 * gain as f32
}
