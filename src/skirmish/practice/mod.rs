//! Solo practice. Between fights its table is a camp that holds the heroes; each fight is staged on
//! a copy of that, so none leaves a mark on them.

mod arenas;
#[cfg(test)]
mod delve_tests;
mod delving;
mod guide;
mod ladder;
mod plan;
#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, path::Path, sync::Arc};

pub use arenas::arenas;
pub use delving::rehearsal;
pub use guide::{Lead, next_lead};
pub use plan::{Difficulty, Extent, Ground, Opposition, Plan};
use serde::{Deserialize, Serialize};

use self::delving::Expedition;
pub(super) use self::ladder::{Ladder, Trial, try_out};
use super::{line_up, rating::enlist_demo_party};
use crate::{
    dice::Generator,
    map::{Dungeon, Map},
    table::{
        AnyTable, Change, Conflict, CreatureView, FogArea, Order, Pace, Refusal, Ruleset, Saved,
        SavedState, SceneOrder, Setup, Side, View,
    },
};

/// Rungs of the ladder from one fight of a gauntlet to the next.
const CLIMB: usize = 3;
const NO_BOUT: &str = "There is no fight to go on from.";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Practice {
    pub plan: Plan,
    /// The fight or the dungeon under way or just over; `None` in camp.
    pub bout: Option<Bout>,
    /// By the name of the bestiary's entry.
    pub records: BTreeMap<String, Record>,
    /// The most fights won in one gauntlet.
    pub longest_gauntlet: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bout {
    camp: SavedState,
    /// The table just before the conflict, its generator included.
    start: SavedState,
    pub foes: Vec<String>,
    pub gauntlet: Option<Gauntlet>,
    /// Its first ending is in the records, and rewinding does not take that back.
    recorded: bool,
    /// The bout is a whole dungeon, whose fights are recorded one by one.
    #[serde(default)]
    pub expedition: Option<Expedition>,
}

impl Bout {
    fn new(
        camp: &mut dyn AnyTable,
        start: &mut dyn AnyTable,
        foes: Vec<String>,
    ) -> Result<Self, Refusal> {
        let state =
            |table: &mut dyn AnyTable| table.save().map(|it| it.state).map_err(Refusal::Because);
        let (camp, start) = (state(camp)?, state(start)?);
        Ok(Self { camp, start, foes, gauntlet: None, recorded: false, expedition: None })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gauntlet {
    /// From 1.
    pub fight: u32,
    rung: usize,
}

/// The fights that a kind of creature was in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
    pub fewest_rounds: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// As the plan has it.
    Fight,
    /// Fair foes on a fresh map, with the demo's heroes if there are no others.
    Quick,
    /// The same fight, with the same dice.
    Rematch,
    /// A rest, and the gauntlet's next fight.
    Onward,
    ToCamp,
}

/// What a move needs besides the table.
pub struct Means<'a> {
    pub rules: &'a Ruleset,
    pub seed: u64,
    pub read_map: &'a dyn Fn(&Path) -> Result<Dungeon, String>,
}

impl Practice {
    /// Returns the table that takes the place of `now`. Drawing foes can take seconds.
    pub fn make(
        &mut self,
        wanted: Move,
        now: &Saved,
        means: &Means,
    ) -> Result<Box<dyn AnyTable>, Refusal> {
        let load = |state: &SavedState| {
            let saved = Saved {
                state: state.clone(),
                log_chunks: Vec::new(),
                log_rest: "[]".into(),
                ..now.clone()
            };
            means.rules.clone().load_table(&saved, Pace::Brisk).map_err(Refusal::Because)
        };
        let camp = self.bout.as_ref().map_or(&now.state, |bout| &bout.camp);
        let (bout, table) = match wanted {
            Move::ToCamp => {
                let table = load(camp)?;
                self.bout = None;
                return Ok(table);
            }
            Move::Rematch => {
                let bout = self.bout.clone().ok_or(NO_BOUT)?;
                let expedition = bout.expedition.as_ref().map(|_| Expedition::default());
                (Bout { recorded: false, expedition, ..bout.clone() }, load(&bout.start)?)
            }
            Move::Onward => self.onward(&*load(&now.state)?, means)?,
            Move::Fight => stage(&self.plan, load(camp)?, means)?,
            Move::Quick => {
                let mut camp = load(camp)?;
                if heroes(&camp.view()).next().is_none() {
                    enlist_demo_party(&mut *camp, means.rules)?;
                }
                stage(
                    &Plan { ai: self.plan.ai, lead: self.plan.lead, ..Plan::default() },
                    camp,
                    means,
                )?
            }
        };
        self.begin(bout, table)
    }

    fn begin(
        &mut self,
        bout: Bout,
        mut table: Box<dyn AnyTable>,
    ) -> Result<Box<dyn AnyTable>, Refusal> {
        table.order(match bout.expedition {
            Some(_) => Order::RunWithoutGm(Some(self.plan.ai)),
            None => Order::BeginConflict,
        })?;
        table.forget_history();
        self.bout = Some(bout);
        Ok(table)
    }

    fn onward(
        &self,
        table: &dyn AnyTable,
        means: &Means,
    ) -> Result<(Bout, Box<dyn AnyTable>), Refusal> {
        let last = self.bout.as_ref().ok_or(NO_BOUT)?;
        let is_won = matches!(table.conflict(), Conflict::Over { winner: Some(Side::Party), .. });
        let Gauntlet { fight, rung } =
            last.gauntlet.filter(|_| is_won).ok_or("A gauntlet goes on only after a win.")?;
        let (mut table, mut generator) =
            (table.fork(Generator::seeded(0), Pace::Batch), Generator::stream(means.seed, 0));
        let (party, fallen): (Vec<_>, Vec<_>) =
            table.view().creatures.into_iter().partition(|it| it.side == Side::Party);
        table.order(Order::Remove(fallen.iter().map(|it| it.id).collect()))?;
        table.order(Order::Rest(party.iter().map(|it| it.id).collect()))?;
        let gauntlet = Gauntlet { fight: fight + 1, rung: rung + CLIMB };
        let ladder = Ladder::new(means.rules, band(&party, means.rules));
        let foes = ladder.lineup(gauntlet.rung, &mut generator);
        let mut table = face(table, &foes, &self.plan, means.seed)?;
        let start = table.save().map_err(Refusal::Because)?.state;
        Ok((Bout { start, foes, gauntlet: Some(gauntlet), recorded: false, ..last.clone() }, table))
    }

    /// Enters a fight in the records, if it has just ended.
    pub fn observe(&mut self, table: &dyn AnyTable) {
        let (Some(bout @ Bout { recorded: false, .. }), Conflict::Over { rounds, winner }) =
            (&mut self.bout, table.conflict())
        else {
            return;
        };
        match &mut bout.expedition {
            Some(expedition) => bout.foes = expedition.newly_met(&table.view()),
            None => bout.recorded = true,
        }
        for name in bout.foes.iter().collect::<std::collections::BTreeSet<_>>() {
            let record = self.records.entry(name.clone()).or_default();
            match winner {
                Some(Side::Party) => {
                    record.won += 1;
                    record.fewest_rounds =
                        Some(record.fewest_rounds.map_or(rounds, |best| best.min(rounds)));
                }
                Some(Side::Foes) => record.lost += 1,
                None => record.drawn += 1,
            }
        }
        if let Some(gauntlet) = bout.gauntlet.filter(|_| winner == Some(Side::Party)) {
            self.longest_gauntlet = self.longest_gauntlet.max(gauntlet.fight);
        }
    }

    /// Whether the player has beaten this foe's kind, and so knows its whole sheet.
    pub fn knows(&self, foe: &CreatureView) -> bool {
        [kind_of(foe), &foe.name]
            .iter()
            .any(|name| self.records.get(*name).is_some_and(|it| it.won > 0))
    }
}

/// Its name without its number.
fn kind_of(foe: &CreatureView) -> &str {
    foe.name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end()
}

/// Foes that were put in the camp from the encounter builder or an editor. They join any fight.
pub fn guests(view: &View) -> impl Iterator<Item = &CreatureView> {
    view.creatures.iter().filter(|it| it.side == Side::Foes && it.in_play)
}

pub fn heroes(view: &View) -> impl Iterator<Item = &CreatureView> {
    view.creatures.iter().filter(|it| it.side == Side::Party && it.in_play)
}

/// How many foes make an even fight: one for each of the party, but none for a follower.
pub(super) fn band<'a>(
    party: impl IntoIterator<Item = &'a CreatureView>,
    rules: &Ruleset,
) -> usize {
    party.into_iter().filter(|it| !rules.follows(&it.card)).count()
}

/// The orders that copy a campaign's heroes onto another table, each with its name.
pub fn copies(view: &View, rules: &Ruleset) -> Vec<Order> {
    let party =
        view.creatures.iter().filter(|it| it.side == Side::Party && !rules.follows(&it.card));
    party.map(|it| Order::Enlist(it.name.clone(), it.card.sheet.clone())).collect()
}

fn stage(
    plan: &Plan,
    mut camp: Box<dyn AnyTable>,
    means: &Means,
) -> Result<(Bout, Box<dyn AnyTable>), Refusal> {
    let (rules, mut generator) = (means.rules, Generator::stream(means.seed, 0));
    let view = camp.view();
    let party: Vec<_> = heroes(&view).map(|it| it.id).collect();
    let guests: Vec<String> = guests(&view).map(|it| kind_of(it).to_owned()).collect();
    party.first().ok_or("Add at least one hero.")?;
    if plan.opposition == Opposition::Dungeon {
        return delving::stage(plan, camp, means);
    }
    let mut table = camp.fork(Generator::seeded(0), Pace::Batch);
    table.order(Order::Rest(party))?;
    let map = match &plan.ground {
        Ground::Stage => None,
        Ground::Generated => Some(arenas::generate(&mut generator)),
        Ground::Arena(name) => Some(
            arenas(rules).into_iter().find(|map| map.name == *name).ok_or("That arena is gone.")?,
        ),
        Ground::Own(path) => {
            (means.read_map)(path).map_err(Refusal::Because)?.levels.into_iter().next()
        }
    };
    if let Some(map) = map {
        let setup = Setup { name: map.name.clone(), fog_by_hand: true, ..Setup::default() };
        let (notes, ambushes, traps, treasures, dangers) = Default::default();
        let bare = Map { notes, ambushes, traps, treasures, dangers, ..map };
        table.order(Order::OpenMap(Arc::new(bare)))?;
        table.order(Order::Scene(SceneOrder::Configure(setup)))?;
        table.order(Order::Scene(SceneOrder::Fog { area: FogArea::Everything, reveal: true }))?;
    }
    let ladder = Ladder::new(rules, band(heroes(&view), rules));
    let mut draw = |difficulty| ladder.draw(&*table, difficulty, &mut generator);
    let (foes, gauntlet) = match plan.opposition {
        Opposition::Chosen if plan.foes.is_empty() && guests.is_empty() => {
            return Err("Pick at least one foe.".into());
        }
        Opposition::Chosen => (plan.foes.clone(), None),
        Opposition::Drawn | Opposition::Dungeon => (draw(plan.difficulty)?.1, None),
        Opposition::Gauntlet => {
            draw(Difficulty::Easy).map(|(rung, foes)| (foes, Some(Gauntlet { fight: 1, rung })))?
        }
    };
    let mut table = face(table, &foes, plan, means.seed)?;
    let bout = Bout::new(&mut *camp, &mut *table, [foes, guests].concat())?;
    Ok((Bout { gauntlet, ..bout }, table))
}

/// Lines the sides up, and says who plays whom.
fn face(
    mut table: Box<dyn AnyTable>,
    foes: &[String],
    plan: &Plan,
    seed: u64,
) -> Result<Box<dyn AnyTable>, Refusal> {
    line_up(&mut *table, foes)?;
    assign_players(table, plan, seed)
}

/// Returns the table to play on.
fn assign_players(
    mut table: Box<dyn AnyTable>,
    plan: &Plan,
    seed: u64,
) -> Result<Box<dyn AnyTable>, Refusal> {
    let view = table.view();
    let lead = plan.lead.filter(|lead| heroes(&view).any(|it| it.id == *lead));
    let player = |it: &CreatureView| {
        let is_players = it.side == Side::Party && lead.is_none_or(|lead| lead == it.id);
        (it.id, Change::Ai((!is_players).then_some(plan.ai)))
    };
    table.order(Order::Change(view.creatures.iter().map(player).collect()))?;
    Ok(table.fork(Generator::stream(seed, 1), Pace::Brisk))
}
