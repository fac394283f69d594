//! The slow work on a world: making one, and giving its places their dungeons.

use super::{
    Done, Errand,
    errands::{Party, errand, told},
};
use crate::{
    app::session::Give,
    campaign::Archive,
    skirmish,
    table::{Order, TravelOrder},
    travel::{Biome, Hex, Land, Landmark, generate_land},
};

fn travelling(orders: impl IntoIterator<Item = TravelOrder>) -> Done {
    let given = orders.into_iter().map(|order| Give::Order(Order::Travel(order)));
    Done { given: given.collect(), ..Done::default() }
}

/// With no seed, it is all plains.
pub fn found_world(size: [i32; 2], seed: Option<u64>) -> Errand {
    errand("Raising the land…", move || {
        let land = seed
            .map_or_else(|| Land::blank(size, Biome::Plains), |seed| generate_land(size, seed))?;
        Ok(travelling([TravelOrder::Create(land.into())]))
    })
}

/// Makes a map of the archive the battle map of the place in this hex.
pub fn link(archive: Archive, id: String, place: Hex) -> Errand {
    errand("Opening the map…", move || {
        let dungeon = archive.read(&id).map_err(told)?.into();
        Ok(travelling([TravelOrder::Link { place, dungeon, source: Some(id) }]))
    })
}

/// Generates a place's dungeon, and may take the party into it.
pub fn dig(place: Landmark, Party { rules, heroes }: Party, enters: bool) -> Errand {
    errand("Digging the dungeon…", move || {
        let dungeon =
            skirmish::dungeon_for(&place, &rules, &heroes, rand::random()).map_err(told)?;
        let link = TravelOrder::Link { place: place.at, dungeon: dungeon.into(), source: None };
        Ok(travelling([link].into_iter().chain(enters.then_some(TravelOrder::Enter(place.at)))))
    })
}
