//! A whole dungeon as one bout, and a dungeon tried out with a GM.

use std::{collections::BTreeSet, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Bout, Ground, Means, Opposition, Plan, Practice, assign_players, copies, guests};
use crate::{
    dice::Generator,
    map::{Dungeon, Recipe, generate},
    skirmish::{rating::muster, stock},
    table::{AnyTable, Order, Pace, Refusal, Ruleset, View},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Expedition {
    /// The encounters that are in the records, each by its level and its place in that map's list.
    counted: BTreeSet<(usize, usize)>,
}

impl Expedition {
    /// The foes of the encounters that have been met since this was last asked.
    pub(super) fn newly_met(&mut self, view: &View) -> Vec<String> {
        let (place, level) = (&view.live.place, view.levels.as_ref().map_or(0, |it| it.level));
        let met = place.scene.progress.ambushes.keys();
        let fresh = met.filter(|index| self.counted.insert((level, **index)));
        fresh
            .flat_map(|index| place.map().ambushes.get(*index))
            .flat_map(|it| it.foes.clone())
            .collect()
    }
}

/// A table of its own, with a GM, on which copies of these heroes stand at the entrance, rested.
/// With no heroes, the demo's stand in.
pub fn rehearsal(
    rules: &Ruleset,
    heroes: &[Order],
    dungeon: Arc<Dungeon>,
    seed: u64,
) -> Result<Box<dyn AnyTable>, Refusal> {
    let mut table = muster(rules, heroes)?;
    table.order(Order::OpenDungeon { dungeon, source: None })?;
    Ok(table.fork(Generator::seeded(seed), Pace::Brisk))
}

impl Practice {
    /// A dungeon for copies of these heroes, or the demo's, with no GM. One that has no encounter
    /// is stocked first, which can take seconds.
    pub fn delve(
        rules: &Ruleset,
        heroes: &[Order],
        dungeon: Arc<Dungeon>,
        seed: u64,
    ) -> Result<(Self, Box<dyn AnyTable>), Refusal> {
        let mut practice = Self::default();
        let (bout, table) = enter(&practice.plan, muster(rules, heroes)?, dungeon, rules, seed)?;
        let table = practice.begin(bout, table)?;
        Ok((practice, table))
    }

    /// Whether a dungeon came from the set-up, which can then make another.
    pub fn plans_dungeons(&self) -> bool {
        self.plan.opposition == Opposition::Dungeon
    }
}

/// The plan's own map, or else a fresh one.
pub(super) fn stage(
    plan: &Plan,
    camp: Box<dyn AnyTable>,
    means: &Means,
) -> Result<(Bout, Box<dyn AnyTable>), Refusal> {
    let (layout, size, seed) = (plan.layout, plan.extent.size(), means.seed);
    let dungeon = match &plan.ground {
        Ground::Own(path) => (means.read_map)(path),
        _ => generate(&Recipe { layout, size, seed }),
    };
    enter(plan, camp, dungeon.map_err(Refusal::Because)?.into(), means.rules, seed)
}

fn enter(
    plan: &Plan,
    mut camp: Box<dyn AnyTable>,
    mut dungeon: Arc<Dungeon>,
    rules: &Ruleset,
    seed: u64,
) -> Result<(Bout, Box<dyn AnyTable>), Refusal> {
    let (view, mut table) = (camp.view(), camp.fork(Generator::seeded(0), Pace::Batch));
    if dungeon.levels.iter().flat_map(|map| &map.ambushes).all(|it| it.foes.is_empty()) {
        let own = Arc::make_mut(&mut dungeon);
        own.levels.iter_mut().for_each(|map| map.ambushes.clear());
        stock(own, rules, &copies(&view, rules), seed)?;
    }
    table.order(Order::Remove(guests(&view).map(|it| it.id).collect()))?;
    crate::skirmish::rating::rest(&mut *table)?;
    table.order(Order::OpenDungeon { dungeon, source: None })?;
    let mut table = assign_players(table, plan, seed)?;
    let bout = Bout::new(&mut *camp, &mut *table, Vec::new())?;
    Ok((Bout { expedition: Some(Expedition::default()), ..bout }, table))
}
