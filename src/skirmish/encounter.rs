//! Two sides from the bestiary, on a map.

use std::sync::Arc;

use bevy::math::Vec2;

use super::starts;
use crate::{
    dice::Generator,
    map::{Map, Site},
    table::{AnyTable, Order, Pace, Refusal, Ruleset, Side, Spot},
};

pub struct Encounter {
    pub rules: Ruleset,
    pub(super) map: Arc<Map>,
    /// Where each side gathers.
    pub(super) starts: [Vec2; 2],
    /// Each side's entries, by id.
    pub party: Vec<String>,
    pub foes: Vec<String>,
    pub seed: u64,
}

impl Encounter {
    /// The demo's own fight, without whatever lies hidden in it.
    pub fn demo(rules: Ruleset, seed: u64) -> Result<Self, Refusal> {
        let mut table = rules.clone().new_table(Generator::seeded(seed), Pace::Batch);
        rules.demo().orders().try_for_each(|order| table.order(order).map(drop))?;
        let creatures = table.view().creatures;
        let placed = |side: Side| {
            let placed = rules.demo().cast.iter().zip(&creatures);
            placed.filter(move |(_, c)| c.side == side && !c.hidden).map(|(placed, _)| placed)
        };
        let [party, foes] = Side::ALL.map(|side| placed(side).map(|p| p.entry.clone()).collect());
        let starts = Side::ALL.map(|side| placed(side).next().map_or(Vec2::ZERO, |p| p.at));
        let map = rules.demo().map.clone();
        Ok(Self { rules, map, starts, party, foes, seed })
    }

    pub fn move_to(&mut self, map: Arc<Map>) {
        self.starts = starts::facing(&Site::new(map.clone()));
        self.map = map;
    }

    /// The orders that open the map and put both sides on it.
    pub(super) fn staging(&self) -> impl Iterator<Item = Order> {
        let sides = Side::ALL.into_iter().zip([&self.party, &self.foes]).zip(self.starts);
        let cast = sides.flat_map(|((side, entries), start)| {
            entries.iter().cloned().map(move |entry| Order::Add {
                entry,
                side: Some(side),
                spot: Spot::Beside(start),
                hidden: false,
            })
        });
        [Order::OpenMap(self.map.clone())].into_iter().chain(cast)
    }

    /// A table with both sides on it, before the conflict begins.
    pub fn table(&self) -> Result<Box<dyn AnyTable>, Refusal> {
        let mut table = self.rules.clone().new_table(Generator::seeded(self.seed), Pace::Batch);
        self.staging().try_for_each(|order| table.order(order).map(drop))?;
        Ok(table)
    }
}
