//! A turn of combat: everyone declares, the players' results come first, and then the enemies'.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::{Arena, Method},
    attempt::Begin,
    counter::Counter,
    creature::{Action, Fate, Stats, Tally, Turn},
    declare::Declare,
    harm::Fall,
    outcome::Cause,
    skill::{Limit, State, Tag, Trigger},
};
use crate::table::{
    Choice, Conflict, CreatureId, Decision, Direction, Flow, Role, Side, TableEvent,
};

/// After this many turns in which nobody is wounded, the table is asked whether to go on.
const STALEMATE: u8 = 12;
/// From this many turns on the ground, each one more costs a wound.
const TURNS_TO_BLEED: u8 = 4;

#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub owed: Vec<Counter>,
    /// The declarations are in.
    pub resolving: bool,
    /// The fewest wounds that have been left between them all, and the turns since.
    low: Option<i32>,
    bloodless: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    Begin,
    NewTurn,
    /// The next declaration, action or counterattack.
    Play,
    /// Effects and recharges run down.
    Close,
    /// The price of lying helpless.
    Toll,
    Judge,
    Stalemate,
    End(Option<Side>),
}

pub fn conduct(In(stage): In<Stage>, mut arena: Arena) -> Next {
    let round = arena.conflict.round()?;
    let all = |arena: &Arena| arena.fighting().collect::<Vec<CreatureId>>();
    let holding: Vec<Side> =
        Side::ALL.into_iter().filter(|side| arena.on(Some(*side)).next().is_some()).collect();
    let (mut steps, next): (Vec<Step>, Stage) = match stage {
        Stage::End(winner) => return arena.finish(round, winner).and(None),
        Stage::Begin => {
            *arena.round = Round::default();
            arena.present().collect::<Vec<_>>().into_iter().for_each(|who| _ = arena.muster(who));
            (Vec::new(), Stage::NewTurn)
        }
        _ if holding.len() < 2 => (Vec::new(), Stage::End(holding.first().copied())),
        Stage::NewTurn => {
            *arena.conflict = Conflict::Round(round.saturating_add(1));
            arena.log.tell_table(TableEvent::RoundBegan(round.saturating_add(1)));
            arena.round.resolving = false;
            all(&arena).into_iter().for_each(|who| _ = arena.open_turn(who));
            (Vec::new(), Stage::Play)
        }
        Stage::Play => match arena.next_steps() {
            Some(steps) => (steps, Stage::Play),
            None => {
                let upkeep = |&who: &CreatureId| {
                    arena.triggered(who, Trigger::TurnEnd, &Cause::plain(who, ""), None)
                };
                (all(&arena).iter().flat_map(upkeep).collect(), Stage::Close)
            }
        },
        Stage::Close => {
            let all = all(&arena);
            let ended =
                all.iter().flat_map(|who| arena.age_effects(*who).unwrap_or_default()).collect();
            all.into_iter().for_each(|who| _ = arena.age_recharges(who));
            (ended, Stage::Toll)
        }
        Stage::Toll => {
            let all = all(&arena);
            let mut steps: Vec<Step> = all.iter().filter_map(|who| arena.toll(*who)).collect();
            steps.push(if arena.is_stale() { Stage::Stalemate } else { Stage::Judge }.into());
            (steps, Stage::NewTurn)
        }
        Stage::Stalemate => {
            let choices = vec![
                Choice::empty(Role::Confirm, "Fight on"),
                Choice::new(Role::Answer, "Break off", Stage::End(None)),
            ];
            return Some(ask(format!("Nobody has been worn down for {STALEMATE} turns."), choices));
        }
        Stage::Judge => return arena.judge(),
    };
    steps.push(next.into());
    Some(Flow::Then(steps))
}

fn ask(prompt: String, choices: Vec<Choice<Step>>) -> Flow<Step> {
    Flow::Ask(Decision { who: None, side: Side::Party, prompt, choices })
}

impl Arena<'_, '_> {
    /// Those of the party who lost the last fight are back for this one.
    fn muster(&mut self, who: CreatureId) -> Option<()> {
        if self.is_player(who) && matches!(self.stats(who)?.fate, Fate::Yielded | Fate::Fled) {
            let most = self.stats(who)?.most_hits();
            let mut it = self.edit(who)?;
            (*it.fate, it.hits.0) = (Fate::Standing, most);
        }
        self.edit(who)?.tally.fell = false;
        self.stats(who).filter(|stats| stats.is_in())?;
        self.call_companions(who)
    }

    pub fn open_turn(&mut self, who: CreatureId) -> Option<()> {
        let (stood, declared) = (self.is_standing(who), self.round.resolving);
        *self.edit(who)?.turn = Turn { stood, declared, ..default() };
        Some(())
    }

    pub fn is_declaring(&self, who: CreatureId) -> bool {
        self.in_conflict()
            && self.holds(who, |stats| stats.is_in() && !stats.turn.declared)
            && self.cast.side(who).is_some()
    }

    /// The GM speaks for it, and its results come after the players'.
    pub fn is_gms(&self, who: CreatureId) -> bool {
        !self.is_player(who) && self.serves(who) == Some(Side::Foes)
    }

    fn next_steps(&mut self) -> Option<Vec<Step>> {
        let declaring = self
            .cast
            .everyone()
            .filter(|id| self.is_declaring(*id))
            .min_by_key(|id| !self.is_gms(*id));
        if let Some(who) = declaring {
            let is_passive = self.is_gms(who) && self.ledger.method == Method::Counterattacks;
            return Some(if is_passive || !self.has_more_to_say(who) {
                self.do_the_usual(who)
            } else {
                vec![Declare::new(who).into()]
            });
        }
        self.round.resolving = true;
        let rank = |action: &Action| (!action.instant, !action.skill.is(Tag::First));
        let first = |id| {
            let (at, action) = self
                .stats(id)?
                .turn
                .actions
                .iter()
                .enumerate()
                .min_by_key(|(_, action)| rank(action))?;
            // An enemy's dodge would be of no use after the players' attacks.
            let is_late = self.is_gms(id) && !action.skill.is_dodge();
            Some((is_late, rank(action), id, at))
        };
        let next = self.present().filter_map(first).min();
        if next.is_none_or(|(is_late, ..)| is_late) && !self.round.owed.is_empty() {
            return Some(self.counterattacks());
        }
        let (.., who, at) = next?;
        Some(vec![Begin(who, self.edit(who)?.turn.actions.remove(at)).into()])
    }

    fn age_recharges(&mut self, who: CreatureId) -> Option<()> {
        let mut recharges =
            Some(&self.stats(who)?.recharges.0).filter(|all| !all.is_empty())?.clone();
        for (name, recharge) in &mut recharges {
            recharge.turns =
                recharge.turns.saturating_sub(u8::from(!recharge.fresh && !recharge.waits));
            (recharge.fresh, recharge.waits) = (false, recharge.waits && self.lasts(who, name));
        }
        recharges.retain(|_, recharge| recharge.turns > 0);
        self.edit(who)?.recharges.0 = recharges;
        Some(())
    }

    fn toll(&mut self, who: CreatureId) -> Option<Step> {
        let it = self.stats(who)?;
        if !it.is_helpless() {
            return (it.hits.0 == 0 && !it.is(State::Unfalling))
                .then(|| Fall::new(&Cause::plain(who, ""), who).into());
        }
        let (lain, can_bleed) =
            (it.tally.lain.saturating_add(u8::from(!it.turn.stood)), it.wounds.0 > 1);
        self.edit(who)?.tally.lain = lain;
        if lain >= TURNS_TO_BLEED && can_bleed {
            self.note(who, "has lain helpless too long");
            self.wound(&Cause::plain(who, ""), who, 1);
        }
        None
    }

    fn is_stale(&mut self) -> bool {
        let left = self
            .fighting()
            .filter_map(|id| self.stats(id).filter(|it| it.owner().is_none()))
            .map(|it| it.wounds.0)
            .sum();
        let round = &mut *self.round;
        round.bloodless = if round.low.is_none_or(|low| left < low) {
            0
        } else {
            round.bloodless % STALEMATE + 1
        };
        round.low = Some(round.low.map_or(left, |low| low.min(left)));
        round.bloodless == STALEMATE
    }

    /// A side is beaten when none of it can get up, and may be called beaten when all of it has
    /// lain through a whole turn.
    fn judge(&self) -> Next {
        let all_are = |side: Side, test: fn(Stats) -> bool| {
            self.on(Some(side)).all(|id| self.holds(id, |it| it.is_helpless() && test(it)))
        };
        let is_done = |it: Stats| it.held_down().is_some() && !it.is(State::Pinned);
        let stands = |side: Side| self.on(Some(side)).any(|id| self.is_standing(id));
        let over = |loser: Side| Stage::End(Some(loser.other()).filter(|winner| stands(*winner)));
        let is_lost = |side: &Side| {
            all_are(*side, is_done) && (stands(side.other()) || all_are(side.other(), is_done))
        };
        if let Some(loser) = Side::ALL.into_iter().find(is_lost) {
            return Some(Flow::to(over(loser)));
        }
        let loser = Side::ALL
            .into_iter()
            .find(|side| all_are(*side, |it| it.tally.lain > 0) && stands(side.other()))?;
        let prompt = if loser == Side::Party {
            "The heroes all lie helpless."
        } else {
            "The enemies all lie helpless."
        };
        ask(
            prompt.into(),
            vec![
                Choice::new(Role::Confirm, "End the fight", over(loser)),
                Choice::empty(Role::Answer, "Fight on"),
            ],
        )
        .into()
    }

    fn finish(&mut self, rounds: u32, winner: Option<Side>) -> Option<()> {
        for who in self.present().collect::<Vec<_>>() {
            self.stand_down(who, winner);
        }
        (*self.conflict, *self.round) = (Conflict::Over { rounds, winner }, Round::default());
        self.log.tell_table(TableEvent::ConflictEnded { winner });
        Some(())
    }

    /// The losers' helpless are beaten, and the others' are helped up.
    fn stand_down(&mut self, who: CreatureId, winner: Option<Side>) -> Option<()> {
        self.strip(who, |lasting| lasting.keeps == 0);
        self.recharge_all(who, false);
        let it = self.stats(who)?;
        if it.is_fleeting() {
            self.table.give(Direction::Leave(who));
        } else if it.is_helpless()
            && winner.is_some_and(|winner| self.cast.side(who) != Some(winner))
        {
            self.put_out(who, Fate::Yielded);
        } else if it.is_helpless() {
            self.rise(&Cause::plain(who, ""), who, i32::MAX);
        } else if it.is_in() && it.hits.0 == 0 {
            self.edit(who)?.hits.0 = 1;
        }
        *self.edit(who)?.turn = default();
        Some(())
    }

    /// Every skill is ready again; those that are used once a day, only with a new one.
    pub fn recharge_all(&mut self, who: CreatureId, new_day: bool) -> Option<()> {
        let is_daily = |name: &String| {
            self.find(who, |skill| {
                skill.name == *name && matches!(skill.limit, Some(Limit::Day(_)))
            })
            .is_some()
        };
        let Tally { mut used, corpses, together, fell, .. } = self.stats(who)?.tally.clone();
        used.retain(|name, _| !new_day && is_daily(name));
        let mut it = self.edit(who)?;
        (*it.tally, *it.recharges) =
            (Tally { used, corpses, together, fell, ..default() }, default());
        Some(())
    }
}
