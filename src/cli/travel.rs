//! `lanthorn travel`

use std::sync::Arc;

use serde_json::{Value, json};

use super::{Failure, Outcome, bestiary::own_content, output::Output};
use crate::{
    content::{Miss, key},
    dice::Generator,
    games::GameInfo,
    named::listed,
    table::{AnyTable, DayRoll, Order, Pace, Refusal, TravelOrder},
    travel::{Aim, Biome, Hex, Land, Lot, Realm, Threat, Transport},
};

#[derive(clap::Args)]
pub struct Args {
    /// minimal, low, medium, high or very-high [default: the terrain's own]
    #[arg(long, value_parser = |name: &str| one_of("threat level", name, &Threat::ALL))]
    #[arg(required_unless_present = "terrain")]
    threat: Option<Threat>,
    /// How many days to travel, up to 200000
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=200_000))]
    days: u32,
    /// The country crossed, such as forest [default: plains]
    #[arg(long, value_parser = |name: &str| one_of("terrain", name, &Biome::ALL))]
    terrain: Option<Biome>,
    /// The game whose content is used
    #[arg(long, value_parser = super::game, default_value = crate::games::GAMES[0].id)]
    rules: &'static GameInfo,
    /// The same seed gives the same days [default: a random one]
    #[arg(long)]
    seed: Option<u64>,
}

fn one_of<T: Copy + ToString>(what: &'static str, name: &str, all: &[T]) -> Result<T, String> {
    let keys: Vec<String> = all.iter().map(|it| key(&it.to_string())).collect();
    keys.iter().position(|it| *it == key(name)).map(|index| all[index]).ok_or_else(|| {
        format!(
            "{} (they are: {})",
            Miss::new(what, name, keys.iter().map(String::as_str)),
            listed(&keys)
        )
    })
}

/// A world of one terrain, crossed to and fro by a party with no skills.
struct Treadmill {
    table: Box<dyn AnyTable>,
    transport: Transport,
}

impl Treadmill {
    fn give(&mut self, order: TravelOrder) -> Result<(), Refusal> {
        self.table.order(Order::Travel(order)).map(drop)
    }

    fn day(&mut self) -> Result<(DayRoll, Option<Lot>), Refusal> {
        let stops = vec![Hex::new(i32::from(self.table.trek().party.column == 0), 0)];
        self.give(TravelOrder::SetOut {
            stops,
            transport: self.transport,
            aim: Aim::Fastest,
            is_free: true,
        })?;
        self.give(TravelOrder::Day { roll: None, threat: None })?;
        let trek = self.table.trek();
        if trek.event.is_some() {
            self.give(TravelOrder::CarryOn)?;
        }
        Ok((
            trek.last_roll.ok_or("No die was rolled.")?,
            trek.event.as_ref().map(|it| it.lot.clone()),
        ))
    }
}

pub fn run(args: &Args, out: Output) -> Outcome {
    let rules = args.rules.rules(&own_content(args.rules).0)?;
    let biome = args.terrain.unwrap_or_default();
    let mut land = Land::blank([4, 4], biome).map_err(Failure::Input)?;
    let hexes = land.ground.hexes().map(|(hex, _)| hex).collect();
    land.regions.push(Realm { name: String::new(), threat: args.threat, hexes });
    let table =
        rules.new_table(Generator::seeded(args.seed.unwrap_or_else(rand::random)), Pace::Batch);
    let transport = if biome.is_water() { Transport::Ship } else { Transport::Foot };
    let mut treadmill = Treadmill { table, transport };
    treadmill.give(TravelOrder::Create(Arc::new(land)))?;
    treadmill.give(TravelOrder::Put(Hex::default()))?;

    let (mut values, mut rows) =
        (Vec::new(), vec![["day", "roll", "outcome", "entry"].map(String::from)]);
    for day in 1..=args.days {
        let (DayRoll { face, omen }, lot) = treadmill.day()?;
        let (roll, entry) = (face.value(), lot.as_ref().map(Lot::id));
        if out.json {
            values
                .push(json!({ "day": day, "roll": roll, "outcome": omen.name(), "entry": entry }));
        } else {
            let name = lot.map(|it| it.name).unwrap_or_default();
            rows.push([
                day.to_string(),
                format!("{roll} on {}", face.size()),
                omen.to_string(),
                name,
            ]);
        }
    }
    out.print(&Value::from(values), &rows)
}
