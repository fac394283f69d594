//! What an event on the road needs made for it: foes that fit the party, and a dungeon.

use bevy::math::UVec2;

use super::{
    Forecast, Yard,
    practice::{Ladder, band, heroes, try_out},
    stock,
};
use crate::{
    content::same_key,
    dice::Generator,
    map::{Dungeon, Layout, Recipe, generate},
    table::{Entry, EntryKind, Order, Refusal, RoadEvent, Ruleset},
    travel::{Does, Landmark, LandmarkKind},
};

/// How often the party should win in good time, for each challenge. It meets many such fights, with
/// no rest between, so they are lighter than a skirmish's.
const WIN_RATES: [f64; 4] = [0.99, 0.9, 0.75, 0.5];
/// A fight on the road that goes on for more rounds than this takes over the evening.
const GOOD_TIME: usize = 8;
/// If a habitat's best line-up wins this much more often than it should, none of it will do.
const TOO_STRONG: f64 = 0.3;
const DUNGEON_SIZE: UVec2 = UVec2::new(34, 26);

/// Sized by trial fights, which can take a second or two. Foes that the entry names are always
/// those; a habitat whose every creature outmatches the party gives way to the whole bestiary.
pub fn wayside_foes(
    rules: &Ruleset,
    party: &[Order],
    event: &RoadEvent,
) -> Result<Vec<String>, Refusal> {
    let Does::Foes { challenge, habitats, creatures } = &event.lot.does else {
        return Ok(Vec::new());
    };
    let yard = Yard::new(rules, party)?;
    let surplus = |forecast: &Forecast| {
        let brisk: u64 = forecast.rounds.iter().take(GOOD_TIME + 1).sum();
        let share = brisk as f64 / forecast.fights() as f64;
        forecast.win_rate().min(share) - WIN_RATES[*challenge as usize]
    };
    let band = band(heroes(&yard.table.view()), rules);
    let draw = |pool: Vec<&Entry>| {
        let ladder = Ladder::among(pool, band);
        ladder.draw_for(&*yard.table, surplus, &mut Generator::seeded(event.seed)).map(|it| it.1)
    };
    if !creatures.is_empty() {
        let named = creatures.iter().map(|name| rules.entry(name).map(|(entry, _)| entry));
        return draw(named.collect::<Result<_, _>>()?);
    }
    let own = event.situation.biome.habitats();
    let words: Vec<&str> = if habitats.is_empty() {
        own.to_vec()
    } else {
        habitats.iter().map(String::as_str).collect()
    };
    let mut all = rules.entries();
    all.retain(|entry| entry.kind == EntryKind::Creature && !entry.is_unique);
    let is_native =
        |entry: &&Entry| entry.tags.iter().any(|tag| words.iter().any(|it| same_key(it, tag)));
    let natives: Vec<&Entry> = all.iter().copied().filter(is_native).collect();
    if !natives.is_empty() {
        let foes = draw(natives)?;
        if surplus(&try_out(&*yard.table, &foes, event.seed)?) > -TOO_STRONG {
            return Ok(foes);
        }
    }
    draw(all)
}

/// Generated, stocked for the party, and named after the place.
pub fn dungeon_for(
    place: &Landmark,
    rules: &Ruleset,
    party: &[Order],
    seed: u64,
) -> Result<Dungeon, Refusal> {
    let layout = if place.kind == LandmarkKind::Cave { Layout::Caves } else { Layout::Rooms };
    let mut dungeon =
        generate(&Recipe { layout, size: DUNGEON_SIZE, seed }).map_err(Refusal::Because)?;
    stock(&mut dungeon, rules, party, seed)?;
    dungeon.rename(&place.name);
    Ok(dungeon)
}
