//! Treasure, spread through the dungeon, each find behind an encounter or a trap.

use bevy::math::Vec2;

use super::{
    lore::{Concept, Find, Lore},
    rooms::{Room, Survey},
};
use crate::{
    dice::{Deck, Generator},
    map::{Dungeon, Furniture, Map, Prop, Segment, Shape, Site, Trap, Treasure, Worth},
};

const ROOMS_A_CACHE: usize = 5;
const MOST_CACHES: usize = 12;

/// `fights` are the rooms with encounters, the focal one last.
pub(super) fn place(
    dungeon: &mut Dungeon,
    survey: &Survey,
    fights: &[&Room],
    concept: &Concept,
    lore: &Lore,
    generator: &mut Generator,
) {
    let (mut finds, mut snares) = (Deck::of(&lore.finds), Deck::of(concept.snares.iter().copied()));
    let has_treasure = |dungeon: &Dungeon, room: &Room| {
        dungeon.levels[room.level].treasures.iter().any(|it| room.holds(it.at))
    };
    for (index, room) in fights.iter().enumerate() {
        let (find, worth) = match fights.len() - index {
            1 => (Some(concept.prize), Worth::Rich),
            _ => (finds.deal(generator), Worth::Fair),
        };
        if let Some(find) = find.filter(|_| !has_treasure(dungeon, room)) {
            hide(&mut dungeon.levels[room.level], &survey.sites[room.level], room, find, worth);
        }
    }
    let is_quiet = |dungeon: &Dungeon, room: &Room| {
        !dungeon.levels[room.level].ambushes.iter().any(|it| room.holds(it.at))
    };
    let quiet = survey.rooms.iter().skip(1).filter(|room| is_quiet(dungeon, room));
    let (stocked, mut bare): (Vec<_>, Vec<_>) = quiet.partition(|it| has_treasure(dungeon, it));
    // Rooms behind secret doors first: looking for those should pay.
    bare.sort_by_cached_key(|room| (room.depth.is_some(), generator.whole(0..=1000)));
    let caches = survey.rooms.len().div_ceil(ROOMS_A_CACHE).min(MOST_CACHES);
    for room in bare.into_iter().take(caches.saturating_sub(stocked.len())) {
        let (Some(find), Some(snare)) = (finds.deal(generator), snares.deal(generator)) else {
            return;
        };
        let map = &mut dungeon.levels[room.level];
        let at = hide(map, &survey.sites[room.level], room, find, Worth::Small);
        // No one comes within reach of it without stepping on the trap.
        let round = room.squares.iter().filter(|square| square.distance(at) < 1.5);
        let shape = Shape::of_cells(round.map(|square| square.as_ivec2().to_array()));
        let (text, name) = (snare.text.clone(), snare.name.clone());
        let (aptitude, challenge, harm) = (snare.aptitude, snare.challenge, snare.harm);
        map.traps.push(Trap { shape, name, text, aptitude, challenge, harm });
    }
}

/// Puts it at the back of the room, against a wall and away from the doors. Returns where.
fn hide(map: &mut Map, site: &Site, room: &Room, find: &Find, worth: Worth) -> Vec2 {
    let ways = [(Vec2::NEG_Y, 0.0), (Vec2::X, 90.0), (Vec2::Y, 180.0), (Vec2::NEG_X, 270.0)];
    let walls =
        |at: Vec2| ways.into_iter().filter(move |it| site.blocks(Segment(at, at + it.0), &[]));
    let suits = |at: &Vec2| {
        let near = |reach: f32| room.squares.iter().filter(|it| it.distance(*at) < reach).count();
        let is_off_doors = map.portals.iter().all(|it| it.span.distance_to(*at) > 1.6);
        // Not in a passage, and not where the wall cuts through its square.
        let is_whole = ways.iter().all(|it| !site.blocks(Segment(*at, at + it.0 * 0.4), &[]));
        (is_whole && near(2.9) >= 9, is_off_doors, walls(*at).count() > 0)
    };
    let at = room.vacant(map).into_iter().max_by_key(suits).unwrap_or(room.at);
    map.treasures.push(Treasure { at, name: find.name.clone(), worth, text: find.text.clone() });
    // A picture has its own furniture.
    if map.picture.is_none() {
        let degrees = walls(at).next().map_or(0.0, |(_, degrees)| degrees);
        map.props.push(Prop { degrees, ..Prop::of(Furniture::Chest, at) });
    }
    at
}
