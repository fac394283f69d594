//! What follows from a roll: its recharge, its outcomes on each target, and the price of failing.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::{Arena, Switch},
    attempt::Deed,
    contest::Evade,
    counter::Counter,
    event::Event,
    ordeal::Judged,
    outcome::{Apply, Cause},
    roll::{Grade, Roll, Terms},
    skill::{Aim, Boon, Outcome, Scope, Span, State, Tag, Test, Trigger},
};
use crate::table::{CreatureId, Flow};

/// The recharge after a double-edged shot is missed from the ground.
const MISSED_FROM_THE_GROUND: u8 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settle(pub Deed);

pub fn settle(In(Settle(deed)): In<Settle>, mut arena: Arena) -> Next {
    let (who, skill) = (deed.who, deed.action.skill.clone());
    let (terms, rolled) = arena.verdict(&deed)?;
    let (roll, mut steps) = arena.rescue(&deed, terms, rolled)?;
    let is_partial = !roll.succeeds()
        && roll.grade != Grade::Fumble
        && roll.total == terms.dc - 1
        && deed.margin.is_none()
        && arena.uses(Switch::PartialResult);
    let counts = if is_partial { Roll { grade: Grade::Success, ..roll } } else { roll };
    if is_partial {
        arena.note(who, "only just manages it");
    }
    arena.keep_count(&deed, counts);
    let cause = Cause {
        targets: deed.action.targets.clone(),
        option: arena.option(who, &deed.action),
        unseen: deed.unseen,
        amount: deed.margin.map(|margin| margin.min(5)),
        less: deed.early,
        terms,
        ..Cause::new(who, skill.clone(), counts)
    };
    if counts.succeeds() {
        let each = arena
            .rolls(&deed)
            .into_iter()
            .map(|(on, _, own)| (on, if counts == rolled { own } else { counts }));
        let landed: Vec<_> = each
            .filter(|(_, roll)| roll.succeeds())
            .take(if skill.aim.picks() == Some((2, 2)) { 1 } else { usize::MAX })
            .collect();
        steps.extend(succeed(&mut arena, &deed, &cause, landed));
    } else {
        steps.extend(fail(&arena, &deed, &cause));
    }
    if !roll.succeeds()
        && deed.margin.is_none()
        && !(skill.is(Tag::Sneaky) && deed.unseen && roll.grade != Grade::Fumble)
    {
        let foe = deed
            .action
            .targets
            .iter()
            .copied()
            .filter(|id| arena.opposes(who, *id))
            .find(|id| arena.can_counter(*id, who));
        arena.round.owed.extend(foe.map(|foe| Counter {
            foe,
            on: who,
            roll,
            doubled: skill.is(Tag::Doubled),
        }));
    }
    if deed.unseen && skill.is_hostile() && !(skill.is(Tag::Quiet) && counts.succeeds()) {
        steps.extend(arena.end_state(who, State::Hidden));
    }
    steps.extend(deed.action.stake.map(|stake| Judged(stake, counts.succeeds()).into()));
    Some(Flow::Then(steps))
}

impl Arena<'_, '_> {
    /// A failure as effects mend it.
    fn rescue(&mut self, deed: &Deed, terms: Terms, roll: Roll) -> Option<(Roll, Vec<Step>)> {
        let stats = self.stats(deed.who)?;
        if roll.grade != Grade::Failure || deed.margin.is_some() {
            Some((roll, Vec::new()))
        } else if stats.is(State::Heroic) && !deed.action.skill.is(Tag::Basic) {
            self.note(deed.who, "succeeds all the same");
            Some((Roll { grade: Grade::Success, total: terms.dc, ..roll }, Vec::new()))
        } else if let Some(saved) = stats.under(State::Saved) {
            let (name, natural) = (saved.name.clone(), saved.amount);
            self.note(deed.who, format!("takes the {natural} saved by {name}"));
            Some((terms.judge(natural), self.use_up(deed.who, &name)))
        } else {
            Some((roll, Vec::new()))
        }
    }

    /// Starts the recharge, and tallies what later rolls look back on.
    fn keep_count(&mut self, deed: &Deed, roll: Roll) -> Option<()> {
        let (who, skill) = (deed.who, &*deed.action.skill);
        let stats = self.stats(who)?;
        let (full, is_spell) = (stats.full_recharge(skill), stats.tagged(skill, Tag::Spell));
        let turns = match () {
            () if roll.succeeds()
                || skill.is(Tag::Early) && deed.early > 0
                || stats.learned(&skill.name).is_some_and(|l| l.bound) =>
            {
                full
            }
            () if skill.is(Tag::Doubled) && stats.is_helpless() => MISSED_FROM_THE_GROUND,
            () => full.min(1),
        };
        self.start_recharge(who, skill, turns, roll.succeeds() && skill.is(Tag::AfterEffect));
        let tally = self.edit(who)?.tally.into_inner();
        if is_spell && roll.succeeds() {
            tally.cast.insert(skill.name.clone());
        }
        tally.streak = match roll.grade {
            _ if deed.faces.is_empty() => tally.streak,
            Grade::Crit => tally.streak.max(0).saturating_add(1),
            Grade::Fumble => tally.streak.min(0).saturating_sub(1),
            Grade::Failure | Grade::Success => 0,
        };
        Some(())
    }
}

/// Outcomes that name an aim of their own happen once, and the rest to each target.
fn split(outcomes: &[Outcome]) -> (Vec<Outcome>, Vec<Outcome>) {
    outcomes.iter().cloned().partition(|outcome| matches!(outcome, Outcome::On(..)))
}

fn succeed(
    arena: &mut Arena,
    deed: &Deed,
    cause: &Cause,
    landed: Vec<(CreatureId, Roll)>,
) -> Vec<Step> {
    let (who, skill) = (deed.who, &deed.action.skill);
    let option = skill.options.get(deed.action.option).map_or(&[][..], |(_, outcomes)| outcomes);
    let (once, mut each) = split(&[&skill.does, option].concat());
    let attacks = if skill.is(Tag::Volley) { deed.action.count.max(1) } else { 1 };
    each = (0..attacks).flat_map(|_| each.clone()).collect();
    each.extend(match deed.ammo {
        Some(State::SilenceAmmo) => {
            Some(Outcome::Lasting(vec![Boon::Is(State::Silenced)], Span::Turns(2)))
        }
        Some(State::KnockoutAmmo) => {
            Some(Outcome::If(Test::Not(Test::Helpless.into()), vec![Outcome::Pin(Span::Turns(1))]))
        }
        _ => None,
    });
    if skill.is(Tag::Narrative) && !skill.text.is_empty() && !skill.is(Tag::Basic) {
        arena.log.tell(Event::Narrated(skill.text.clone()));
    }
    let land = |(on, roll)| {
        Land { cause: Cause { roll, ..cause.clone() }, on, outcomes: each.clone(), dodged: false }
            .into()
    };
    let mut steps: Vec<Step> = landed.into_iter().map(land).collect();
    steps.extend(Apply::all(cause, who, once));
    let mut triggers = vec![Trigger::Hits; skill.is_attack().into()];
    triggers.extend((cause.roll.grade == Grade::Crit).then_some(Trigger::Crits));
    steps.extend(
        triggers.into_iter().flat_map(|trigger| {
            arena.triggered(who, trigger, cause, cause.targets.first().copied())
        }),
    );
    steps
}

fn fail(arena: &Arena, deed: &Deed, cause: &Cause) -> Vec<Step> {
    let (who, skill, is_fumble) = (deed.who, &deed.action.skill, cause.roll.grade == Grade::Fumble);
    let (mut once, each) =
        split(&[&skill.fails[..], if is_fumble { &skill.fumbles[..] } else { &[] }].concat());
    let is_poisoned = skill.is(Tag::Normal)
        && arena.holds(who, |stats| stats.weapon().is_some_and(|weapon| weapon.poisoned));
    once.extend((is_fumble && is_poisoned).then(|| Outcome::On(Aim::User, vec![Outcome::Wound])));
    let mut steps: Vec<Step> =
        cause.targets.iter().flat_map(|on| Apply::all(cause, *on, each.clone())).collect();
    steps.extend(Apply::all(cause, who, once));
    if is_fumble && !arena.is_player(who) && arena.in_conflict() {
        let shaken = Outcome::Lasting(vec![Boon::Bonus(Scope::All, -1)], Span::Next(1));
        steps.extend(Apply::all(&cause.renamed("Off balance"), who, [shaken]));
    }
    steps.extend(arena.triggered(who, Trigger::Fails, cause, None));
    steps
}

/// A success arriving at one target, which may yet dodge it or turn it back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Land {
    pub cause: Cause,
    pub on: CreatureId,
    pub outcomes: Vec<Outcome>,
    /// It has had its roll to dodge.
    pub dodged: bool,
}

pub fn land(In(land): In<Land>, mut arena: Arena) -> Next {
    let (who, mut on, skill) = (land.cause.who, land.on, land.cause.skill.clone());
    let (it, mut steps) = (arena.stats(on)?, Vec::new());
    if arena.opposes(who, on) {
        if arena.is_unmoved(who, &skill, on) {
            arena.note(on, "is unmoved");
            return None;
        } else if !land.dodged
            && it.is(State::Dodging)
            && arena.is_standing(on)
            && skill.is_attack()
        {
            return Some(Flow::to(Evade(land, None)));
        } else if let Some(name) = it.under(State::Reflecting).map(|lasting| lasting.name.clone()) {
            arena.note(on, format!("turns {} back", skill.name));
            (steps, on) = (arena.use_up(on, &name), who);
        }
    }
    steps.extend(Apply::all(&land.cause, on, land.outcomes));
    Some(Flow::Then(steps))
}
