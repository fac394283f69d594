//! Journeys in every game, through the orders that the windows give.

mod days;
mod events;

use std::sync::Arc;

use super::*;
use crate::{
    campaign::{Campaign, Start},
    content::Source,
    dice::{DieSize, Generator},
    games::{GAMES, GameInfo},
    skirmish::answer,
    table::{Ai, Order, Prompt, View},
    travel::{Aim, Biome, Hex, Land, Landmark, LandmarkKind, Threat, Transport},
};

const TOWN: Hex = Hex::new(0, 2);
/// Three days from the town on foot.
const KEEP: Hex = Hex::new(9, 2);

/// The demo's heroes, in a town at the edge of a forest.
struct Party(Campaign);

fn in_each_game(tables: &str, test: impl Fn(&mut Party)) {
    GAMES.iter().for_each(|game| test(&mut Party::new(game, tables, 5)));
}

/// Tables of which every danger and every discovery does this.
fn always(does: &str) -> String {
    let table = |name| {
        format!(
            "Table(name: \"{name}\", entries: [(name: \"Omen\", text: \"A sign.\", does: {does})])"
        )
    };
    format!("[{}, {}]", table("Dangers"), table("Discoveries"))
}

impl Party {
    fn new(game: &'static GameInfo, tables: &str, seed: u64) -> Self {
        let own: Vec<_> = (!tables.is_empty())
            .then(|| Source { path: "own.ron".into(), text: tables.into() })
            .into_iter()
            .collect();
        let mut party =
            Self(Campaign::new(game, game.rules(&own).unwrap(), &Start::Demo, seed).unwrap());
        let mut land = Land::blank([16, 5], Biome::Forest).unwrap();
        land.places.push(Landmark::usual("Ashby".into(), LandmarkKind::Town, TOWN));
        land.places.push(Landmark::usual("The Keep".into(), LandmarkKind::Tower, KEEP));
        party.give(TravelOrder::Create(land.into()));
        party
    }

    #[track_caller]
    fn order(&mut self, order: Order) -> &mut Self {
        self.0.table.order(order).unwrap();
        self
    }

    #[track_caller]
    fn give(&mut self, order: TravelOrder) -> &mut Self {
        self.order(Order::Travel(order))
    }

    #[track_caller]
    fn refuses(&mut self, order: TravelOrder, words: &str) -> &mut Self {
        let before = self.0.table.save().unwrap();
        let refusal = self.0.table.order(Order::Travel(order)).unwrap_err().to_string();
        assert!(refusal.contains(words) && self.0.table.save().unwrap() == before, "{refusal}");
        self
    }

    fn trek(&self) -> Arc<Trek> {
        self.0.table.trek()
    }

    fn view(&self) -> View {
        self.0.table.view()
    }

    fn event(&self) -> RoadEvent {
        self.trek().event.clone().unwrap()
    }

    fn coins(&self) -> u32 {
        self.view().travel.company.coins()
    }

    fn edit(&mut self, change: impl FnOnce(&mut Land)) -> &mut Self {
        let mut land = Arc::unwrap_or_clone(self.trek().land.clone().unwrap());
        change(&mut land);
        self.give(TravelOrder::Edit(land.into()))
    }

    fn sets_out(&mut self) -> &mut Self {
        self.give(to_the_keep(Transport::Foot))
    }

    /// A d6, which is a day's die at minimal threat whoever is guiding.
    #[track_caller]
    fn rolls(&mut self, value: u8) -> &mut Self {
        self.give(TravelOrder::Day { roll: DieSize::D6.face(value), threat: Some(Threat::Minimal) })
    }

    /// The AI answers until nothing is asked.
    fn plays_on(&mut self) -> &mut Self {
        let generator = &mut Generator::seeded(1);
        for _ in 0..5000 {
            let order = match self.0.table.questions().0 {
                Prompt::Nothing => return self,
                Prompt::Decide(_) => {
                    answer(Ai::Plain, &mut *self.0.table, generator).unwrap_or(Order::Skip)
                }
                _ => Order::Dice(None),
            };
            self.order(order);
        }
        panic!("{} never stops asking", self.0.game.name)
    }

    /// To disk and back.
    fn reopens(&mut self) -> &mut Self {
        let (folder, rules, before) =
            (tempfile::tempdir().unwrap(), self.0.rules.clone(), self.trek());
        self.0.create(folder.path()).unwrap();
        self.0 = Campaign::read(folder.path(), &|_| Ok(rules.clone())).unwrap();
        assert_eq!(self.trek(), before);
        self
    }

    fn journal(&self) -> String {
        self.trek().journal.pages().iter().map(|page| format!("{}\n", page.text)).collect()
    }
}

fn to_the_keep(transport: Transport) -> TravelOrder {
    TravelOrder::SetOut { stops: vec![KEEP], transport, aim: Aim::Fastest, is_free: false }
}
