//! Orders at random, sensible or not, for finding out what breaks.

use std::sync::Arc;

use bevy::math::{UVec2, Vec2};

use super::{ai::any_option, answer};
use crate::{
    dice::Generator,
    map::{Form, Layout, Light, Recipe, Template, Terrain, generate},
    table::{
        Ai, AnyTable, Body, Change, Clock, ClockKind, Field, FogArea, Lodging, Order, Prompt,
        Ruleset, SceneOrder, Setup, Side, Spot, StockOrder, Tactic, Tempo, TravelOrder, View,
    },
    travel::{Aim, Hex, Landmark, LandmarkKind, Transport, generate_land},
};

/// Past these it clears the table rather than add to it, which keeps orders quick.
const CROWD: usize = 14;
const MOST_SCENES: usize = 5;
const TEXTS: [&str; 5] = ["", " ", "Ильза 2", "\"]) // inf \\", "a\r\nb\0"];

pub struct Monkey {
    rules: Ruleset,
    generator: Generator,
}

/// What a player might do next; `None` once nothing is asked.
pub(super) fn any_answer(table: &dyn AnyTable, generator: &mut Generator) -> Option<Order> {
    let (prompt, offers) = table.questions();
    let mut answer = |buttons: &[_]| {
        let index = any_option(&buttons.iter().collect::<Vec<_>>(), generator);
        (index, generator.between(0.0, 1.0) < 0.3)
    };
    for (offer, menu) in offers.iter().enumerate() {
        if let (Some(index), true) = answer(&menu.buttons) {
            return Some(Order::TakeOffer(offer, index));
        }
    }
    match prompt {
        Prompt::Nothing => None,
        Prompt::Decide(menu) => {
            let (index, points) = answer(&menu.buttons);
            let field = menu.buttons.iter().find_map(|button| button.field.as_deref());
            let at = field.filter(|_| points).and_then(|field| match field {
                Field::Footholds(all) => generator.pick(all).map(|foothold| foothold.at),
                Field::Aiming(_) => Some([(); 2].map(|()| generator.between(-1.0, 13.0)).into()),
            });
            at.map(Order::Point).or(index.map(Order::Answer))
        }
        Prompt::Count(roll, _) if generator.between(0.0, 1.0) < 0.7 => {
            Some(Order::Count(generator.between(0.0, roll.dice.len() as f32 + 0.9) as u8))
        }
        Prompt::Roll(roll) | Prompt::Count(roll, _) => {
            Some(Order::Dice(Some(roll.dice.iter().map(|d| generator.roll(*d)).collect())))
        }
    }
}

impl Monkey {
    pub fn new(rules: Ruleset, generator: Generator) -> Self {
        Self { rules, generator }
    }

    pub fn order(&mut self, table: &mut dyn AnyTable) -> Order {
        let played = match self.generator.whole(1..=20) {
            1..=7 => any_answer(table, &mut self.generator),
            8..=14 => answer(Ai::Plain, table, &mut self.generator),
            15 => Some(Order::Undo),
            _ => None,
        };
        played.or_else(|| self.meddle(&table.view())).unwrap_or(Order::Redo)
    }

    fn meddle(&mut self, view: &View) -> Option<Order> {
        match self.generator.whole(1..=20) {
            1..=3 => self.on_play(view),
            4..=7 => self.on_a_creature(view),
            8..=9 => self.newcomer(view),
            10..=12 => self.on_the_scene(view).map(Order::Scene),
            13..=14 => self.on_the_dungeon(view),
            #[cfg(test)]
            15..=17 => {
                let who = [self.any(&view.creatures)?.id, self.any(&view.creatures)?.id];
                Some(self.rules.random_order(who, &mut self.generator))
            }
            _ => self.on_the_road(view).map(Order::Travel),
        }
    }

    fn any<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        self.generator.pick(items).cloned()
    }

    /// Some are past the end of their list.
    fn index(&mut self) -> usize {
        self.generator.whole(0..=5) as usize
    }

    /// Some are off the map.
    fn point(&mut self, view: &View) -> Vec2 {
        let size = view.scene.place.map().size;
        size.to_array().map(|side| self.generator.between(-2.0, side + 2.0)).into()
    }

    fn on_play(&mut self, view: &View) -> Option<Order> {
        if view.cannot_begin.is_none() && view.prompt == Prompt::Nothing {
            return Some(Order::BeginConflict);
        }
        let (index, clock) = (self.index(), self.any(&view.clocks).map(|(id, _)| id));
        let [sections, filled] = [(); 2].map(|()| self.generator.whole(0..=30) as u8);
        let name = self.any(&TEXTS)?.into();
        let wound = Clock { name, kind: ClockKind::Threat, sections, filled, secret: index > 3 };
        self.any(&[
            Order::Redo,
            Order::Rewind(index),
            Order::Skip,
            Order::EndConflict,
            Order::Answer(7 * index),
            Order::TakeOffer(0, index),
            Order::Dice(None),
            Order::Dice(Some(Vec::new())),
            Order::Count(filled),
            Order::SetClock(clock.filter(|_| view.clocks.len() > index), wound),
            clock.map_or(Order::Search, Order::RemoveClock),
            Order::FreeRoll { roll: "2d6-d4+1".parse().ok()?, secret: index > 3 },
        ])
    }

    fn newcomer(&mut self, view: &View) -> Option<Order> {
        if view.creatures.len() > CROWD {
            return Some(Order::Remove(vec![self.any(&view.creatures)?.id]));
        }
        let entry = self.generator.pick(&self.rules.entries())?.id.clone();
        let at = self.point(view);
        let spot =
            self.any(&[Spot::Near(None), Spot::Near(None), Spot::At(at), Spot::Beside(at)])?;
        let side = self.any(&[None, None, Some(Side::Party), Some(Side::Foes)])?;
        Some(Order::Add { entry, side, spot, hidden: self.generator.odds(0.1) })
    }

    fn on_a_creature(&mut self, view: &View) -> Option<Order> {
        let (who, at, index) = (self.any(&view.creatures)?, self.point(view), self.index());
        let (size, elevation, darkvision) = (index as u8, index as i16 - 2, 3 * index as u8);
        let changes = [
            Change::Move(at),
            Change::Name(self.any(&TEXTS)?.into()),
            Change::Notes(self.any(&TEXTS)?.into()),
            Change::Side(who.side.other()),
            Change::Hide(!who.hidden),
            Change::OwnDice(!who.own_dice),
            Change::Ai(self.any(&Ai::ALL).filter(|_| who.ai.is_none())),
            Change::Body(Body { size, elevation, darkvision, ..who.body }),
        ];
        let mut orders = changes.map(|change| Order::Change(vec![(who.id, change)])).to_vec();
        let on_many = [Order::Withdraw, Order::Remove, Order::SpendTurn, Order::Rest];
        orders.extend(on_many.map(|order| order(vec![who.id; 1 + index / 5])));
        orders.extend([Order::Duplicate, Order::MarchingOrder].map(|order| order(vec![who.id])));
        orders.extend([Order::March(who.id, at), Order::Return(who.id, Spot::Beside(at))]);
        self.any(&orders)
    }

    fn on_the_scene(&mut self, view: &View) -> Option<SceneOrder> {
        let (from, to, index) = (self.point(view), self.point(view), self.index());
        let (setup, coin) = (view.scene.place.scene.setup.clone(), self.generator.odds(0.5));
        let areas = [FogArea::Room(from), FogArea::Box(from, to), FogArea::Everything];
        let light = Light { at: from, range: index as f32, bright: None, color: (255, 200, 0) };
        let terrain = Terrain { rough: coin, water: index > 3, ..Terrain::default() };
        let orders = [
            SceneOrder::View(self.any(&view.scenes)?.0),
            SceneOrder::View(view.live.place.id),
            SceneOrder::GoLive { bring_party: index > 0 },
            SceneOrder::Swing(index),
            SceneOrder::Reset,
            SceneOrder::Remove,
            SceneOrder::Configure(Setup { fog_by_hand: coin, ..setup.clone() }),
            SceneOrder::Configure(Setup { grid: self.any(&crate::map::Grid::ALL)?, ..setup }),
            SceneOrder::Fog { area: self.any(&areas)?, reveal: coin },
            SceneOrder::Lights(vec![light]),
            SceneOrder::Terrain(vec![from.as_ivec2().into()], Some(terrain)),
            SceneOrder::Templates(vec![Template { form: self.any(&Form::ALL)?, from, to }]),
            SceneOrder::Drawings(vec![vec![from, to], Vec::new()]),
        ];
        self.any(&orders)
    }

    fn on_the_dungeon(&mut self, view: &View) -> Option<Order> {
        if self.generator.odds(0.1) {
            if view.scenes.len() > MOST_SCENES {
                return Some(Order::Scene(SceneOrder::Remove));
            }
            let (layout, seed) = (self.any(&Layout::ALL)?, self.generator.seed());
            let dungeon =
                Arc::new(generate(&Recipe { layout, size: UVec2::new(20, 14), seed }).ok()?);
            let source = self.generator.odds(0.5).then(|| "revised".into());
            return Some(Order::OpenDungeon { dungeon, source });
        }
        let index = self.index() / 2;
        let on_one = [StockOrder::Reveal, StockOrder::Fight, StockOrder::Give, StockOrder::Climb];
        let mut orders = on_one.map(|order| Order::Stock(order(index))).to_vec();
        orders.extend([
            Order::Stock(StockOrder::Check(index, view.live.marchers.clone())),
            Order::Stock(StockOrder::Arm(index, self.generator.odds(0.5))),
            Order::Search,
            Order::RunWithoutGm(self.generator.odds(0.2).then_some(Ai::Plain)),
        ]);
        self.any(&orders)
    }

    fn on_the_road(&mut self, view: &View) -> Option<TravelOrder> {
        let (trek, index, text) = (&view.travel.trek, self.index(), self.any(&TEXTS)?);
        if trek.land.is_none() || self.generator.odds(0.003) {
            return Some(TravelOrder::Create(generate_land([24, 18], index as u64).ok()?.into()));
        }
        let hex = Hex::new(self.generator.whole(0..=26), self.generator.whole(0..=20));
        let who = self.any(&view.creatures).map(|it| it.id);
        let mut orders = vec![TravelOrder::Day { roll: None, threat: None }; 4];
        orders.extend([
            TravelOrder::SetOut {
                stops: vec![hex],
                transport: self.any(&Transport::ALL)?,
                aim: self.any(&Aim::ALL)?,
                is_free: index > 0,
            },
            TravelOrder::Reveal,
            TravelOrder::Attempt(self.any(&Tactic::ALL)?, who),
            TravelOrder::Fight,
            TravelOrder::CarryOn,
            TravelOrder::Reroll,
            TravelOrder::Sleep(self.any(&Lodging::ALL)?),
        ]);
        let foe = self.generator.pick(&self.rules.entries())?.name.clone();
        orders.extend(trek.event.as_ref().map(|it| TravelOrder::Foes(it.seed, vec![foe; index])));
        let place = Landmark::usual(text.into(), LandmarkKind::Town, hex);
        let mut rare = vec![TravelOrder::Halt, TravelOrder::Wait, TravelOrder::Put(hex)];
        rare.extend([
            TravelOrder::Enter(self.any(&trek.land.as_ref()?.places).map_or(hex, |it| it.at)),
            TravelOrder::Show(index > 2),
            TravelOrder::Date(self.generator.seed() as u32),
            TravelOrder::Write(text.into()),
            TravelOrder::Rewrite(index, text.into()),
        ]);
        rare.extend(who.map(|who| TravelOrder::Invent(who, place)));
        let tempo = self.any(&[Tempo::Rest, Tempo::Days(index as u8)]);
        rare.extend(self.any(&view.clocks).map(|(id, _)| TravelOrder::Scheme(id, tempo)));
        self.any(if index == 0 { &rare } else { &orders })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        campaign::{Campaign, Start},
        content::Source,
        games::GAMES,
        table::Pace,
    };

    /// `LANTHORN_SEED` picks other orders.
    fn survives_a_hundred_thousand_orders(game: usize) {
        let first: u64 = std::env::var("LANTHORN_SEED").map_or(0, |seed| seed.parse().unwrap());
        let (game, mut obeyed, mut rounds) = (&GAMES[game], 0, 0);
        let rules = game.rules(&[]).unwrap();
        let heroes = rules.random_heroes(&mut Generator::seeded(first));
        for seed in (0..100).map(|run| 100 * first + run) {
            let mut table = Campaign::new(game, rules.clone(), &Start::Demo, seed).unwrap().table;
            table.order(heroes[seed as usize % heroes.len()].clone()).unwrap();
            let mut monkey = Monkey::new(rules.clone(), Generator::seeded(seed));
            for count in 1..=1000 {
                let (order, round) = (monkey.order(&mut *table), table.conflict().round());
                obeyed += usize::from(table.order(order).is_ok());
                rounds += usize::from(table.conflict().round() > round.max(Some(0)));
                assert_eq!(table.faults(), Vec::<String>::new(), "seed {seed}, order {count}");
                let waiting = table.questions().0 != Prompt::Nothing;
                assert!(waiting || table.conflict().round().is_none(), "{seed} sticks at {count}");
                if count % 250 == 0 {
                    let saved = table.save().unwrap();
                    let text = ron::to_string(&saved.state).unwrap() + &saved.log_rest;
                    Source { path: seed.to_string(), text }.screen_saved().unwrap();
                    let mut again = rules.clone().load_table(&saved, Pace::Brisk).unwrap();
                    assert_eq!(again.view().for_players(), table.view().for_players(), "{seed}");
                    assert!(again.save().unwrap() == saved, "seed {seed}, order {count}");
                }
            }
        }
        assert!(obeyed > 60_000 && rounds > 300, "{obeyed} were obeyed, over {rounds} rounds");
    }

    #[test]
    fn the_first_game_survives() {
        survives_a_hundred_thousand_orders(0);
    }

    #[test]
    fn the_second_game_survives() {
        survives_a_hundred_thousand_orders(1);
    }

    #[test]
    fn the_third_game_survives() {
        assert_eq!(GAMES.len(), 3, "a new game needs a test like this one");
        survives_a_hundred_thousand_orders(2);
    }
}
