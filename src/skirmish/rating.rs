//! How hard foes are for a party, by trial fights on level ground.

use std::{num::NonZero, sync::Arc};

use bevy::math::Vec2;

use super::{
    Batch, Progress, line_up,
    practice::{Difficulty, Ladder, band, heroes},
};
use crate::{
    dice::Generator,
    map::{Map, Shape},
    table::{Ai, AnyTable, EntryKind, Order, Pace, Refusal, Ruleset, Spot},
};

const MOST_FOES_RATED: usize = 40;
const HALL: Vec2 = Vec2::new(15.0, 11.0);

/// A table with these heroes on it, rested, or the demo's if there are none.
pub(super) fn muster(rules: &Ruleset, party: &[Order]) -> Result<Box<dyn AnyTable>, Refusal> {
    let mut table = rules.clone().new_table(Generator::seeded(0), Pace::Batch);
    party.iter().try_for_each(|hero| table.order(hero.clone()).map(drop))?;
    if party.is_empty() {
        enlist_demo_party(&mut *table, rules)?;
    }
    rest(&mut *table)?;
    Ok(table)
}

pub(super) fn enlist_demo_party(table: &mut dyn AnyTable, rules: &Ruleset) -> Result<(), Refusal> {
    for entry in rules.demo().cast.iter().map(|placed| placed.entry.clone()) {
        if rules.entry(&entry)?.0.kind == EntryKind::Hero {
            table.order(Order::Add { entry, side: None, spot: Spot::Near(None), hidden: false })?;
        }
    }
    Ok(())
}

pub(super) fn rest(table: &mut dyn AnyTable) -> Result<(), Refusal> {
    let party = heroes(&table.view()).map(|it| it.id).collect();
    table.order(Order::Rest(party)).map(drop)
}

/// A party in a bare, lit hall, ready for trial fights.
pub struct Yard {
    pub(super) table: Box<dyn AnyTable>,
    rules: Ruleset,
}

impl Yard {
    /// With no heroes, the demo's stand in.
    pub fn new(rules: &Ruleset, heroes: &[Order]) -> Result<Self, Refusal> {
        let mut table = muster(rules, heroes)?;
        let floors = vec![Shape::Box { corner: Vec2::ONE, size: HALL }];
        table.order(Order::OpenMap(Arc::new(Map {
            size: HALL + 2.0,
            floors,
            ..Map::default()
        })))?;
        Ok(Self { table, rules: rules.clone() })
    }

    /// The heroes' sheets in words. Harm that a rest mends does not change them.
    pub fn sheets(&self) -> Vec<(String, String)> {
        let view = self.table.view();
        let blocks = heroes(&view).filter_map(|it| self.rules.stat_block(&it.card));
        blocks.flat_map(|block| block.sections).flat_map(|(_, rows)| rows).collect()
    }

    pub(super) fn ladder(&self) -> Ladder {
        let view = self.table.view();
        Ladder::new(&self.rules, band(heroes(&view), &self.rules))
    }

    /// The share of fights that the party wins, when the plain AI plays both sides.
    pub fn rate(&self, foes: &[String], fights: u64, progress: &Progress) -> Result<f64, Refusal> {
        if let Some(lacking) = foes.iter().find(|foe| self.rules.entry(foe).is_err()) {
            return Err(Refusal::Because(format!("This game has no \"{lacking}\".")));
        }
        if foes.len() > MOST_FOES_RATED {
            return Err(Refusal::Because(format!("Only {MOST_FOES_RATED} foes can be rated.")));
        }
        let mut trial = self.table.fork(Generator::seeded(0), Pace::Batch);
        line_up(&mut *trial, foes)?;
        let batch = Batch::new(&*trial, [Ai::Plain; 2], 0);
        Ok(batch.play_many(fights, NonZero::<usize>::MIN, progress)?.win_rate())
    }
}

/// Bestiary entries that these heroes find about this hard. It can take a second or two.
pub fn draw_foes(
    rules: &Ruleset,
    heroes: &[Order],
    difficulty: Difficulty,
    seed: u64,
) -> Result<Vec<String>, Refusal> {
    let yard = Yard::new(rules, heroes)?;
    Ok(yard.ladder().draw(&*yard.table, difficulty, &mut Generator::seeded(seed))?.1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::GAMES,
        skirmish::{Encounter, practice::copies},
    };

    #[test]
    fn foes_drawn_for_a_difficulty_are_rated_near_it() {
        let rules = GAMES[1].rules(&[]).unwrap();
        let foes = draw_foes(&rules, &[], Difficulty::Easy, 1).unwrap();
        let yard = Yard::new(&rules, &[]).unwrap();
        let rate = yard.rate(&foes, 20, &Progress::default()).unwrap();
        assert!(Difficulty::of(rate) <= Difficulty::Fair, "{foes:?} {rate}");
        let lacking = yard.rate(&["Moon calf".into()], 20, &Progress::default());
        assert_eq!(lacking, Err("This game has no \"Moon calf\".".into()));
    }

    #[test]
    fn a_fight_does_not_change_the_sheets_that_a_rating_is_for() {
        let rules = GAMES[0].rules(&[]).unwrap();
        let start = Encounter::demo(rules.clone(), 0).unwrap().table().unwrap();
        let batch = Batch::new(&*start, [Ai::Plain; 2], 0);
        let (mut fought, progress) = (batch.table(Pace::Batch), Progress::default());
        batch.play(&mut *fought, 0, &progress, drop).unwrap();
        assert!(progress.so_far().party.iter().any(|toll| toll.spent[0].2 > 0));
        let sheets = |heroes: &[Order]| Yard::new(&rules, heroes).unwrap().sheets();
        let [before, after] = [start, fought].map(|table| copies(&table.view(), &rules));
        assert_eq!(sheets(&before), sheets(&after));
        assert_ne!(sheets(&before), sheets(&before[1..]));
    }
}
