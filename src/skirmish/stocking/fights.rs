//! Two or three encounters, the last in the heart of the dungeon.

use bevy::math::Vec2;

use super::{
    lore::Concept,
    rooms::{Room, Survey},
    trials::Field,
};
use crate::{
    dice::Generator,
    map::{Ambush, Dungeon},
    table::Refusal,
};

/// With this many rooms there are three encounters, and with fewer two.
const ROOMS_FOR_THREE: usize = 7;

/// Adds what the dungeon lacks. Returns the rooms that it put them in, the focal one last.
pub(super) fn place<'a>(
    dungeon: &mut Dungeon,
    survey: &'a Survey,
    heart: &'a Room,
    concept: &Concept,
    draw: impl FnOnce(&[Field]) -> Result<Vec<Vec<String>>, Refusal>,
    generator: &mut Generator,
) -> Result<Vec<&'a Room>, Refusal> {
    let levels = dungeon.levels.iter().enumerate();
    let own: Vec<_> =
        levels.flat_map(|(level, map)| map.ambushes.iter().map(move |it| (level, it))).collect();
    let own_focal = own.iter().find(|(_, it)| it.focal);
    let focal =
        own_focal.map_or(heart, |(level, it)| survey.room_at(*level, it.at).unwrap_or(heart));
    // A fight is best not seen from the entrance, or from another.
    let mut taken: Vec<(usize, Vec2)> = own.iter().map(|(level, it)| (*level, it.at)).collect();
    taken.extend([(0, dungeon.levels[0].entrance()), (focal.level, focal.at)]);
    let total: usize = if survey.rooms.len() >= ROOMS_FOR_THREE { 3 } else { 2 };
    let lesser = (total - 1).saturating_sub(own.iter().filter(|(_, it)| !it.focal).count());
    let (mut rooms, needs_focal) = (Vec::new(), own_focal.is_none());
    for step in 1..=lesser {
        let share = step as f32 / (lesser + 1) as f32 + generator.between(0.0, 0.15);
        let misfit = |room: &Room| {
            let others = || taken.iter().filter(|it| it.0 == room.level).map(|(_, at)| *at);
            let is_seen = others().any(|at| survey.is_in_sight(room, at));
            let depth = room.depth? / focal.depth.unwrap_or(0.0).max(1.0);
            let misfit = (depth - share).abs() + 0.5 * (1.0 - room.roominess());
            others().all(|at| !room.holds(at)).then_some(misfit + 2.0 * f32::from(is_seen))
        };
        let fitting = survey.rooms.iter().skip(1).filter_map(|room| Some((misfit(room)?, room)));
        if let Some((_, room)) = fitting.min_by(|a, b| a.0.total_cmp(&b.0)) {
            taken.push((room.level, room.at));
            rooms.push(room);
        }
    }
    rooms.push(focal);
    let wanted = rooms.len() - usize::from(!needs_focal);
    let fields: Vec<_> =
        rooms.iter().map(|room| Field::of(&dungeon.levels[room.level], room)).collect();
    let lineups = if wanted > 0 { draw(&fields)? } else { Vec::new() };
    for (index, foes) in lineups.into_iter().enumerate().take(wanted) {
        let (at, focal) = (fields[index].starts[1], index + 1 == rooms.len());
        let name = if focal { &concept.keepers } else { &concept.sentries[index % 2] }.to_string();
        dungeon.levels[rooms[index].level].ambushes.push(Ambush { at, foes, name, focal });
    }
    Ok(rooms)
}
