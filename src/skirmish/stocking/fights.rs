//! Two or three encounters, the last in the heart of the dungeon, that can be won in a row.

use bevy::math::Vec2;

use super::{
    lore::Concept,
    rooms::{Room, Survey},
};
use crate::{
    dice::Generator,
    map::{Ambush, Dungeon},
    skirmish::{Batch, Yard, answer, line_up, practice::Difficulty, rating::rest},
    table::{Ai, Order, Pace, Refusal, Side},
};

/// With this many rooms there are three encounters, and with fewer two.
const ROOMS_FOR_THREE: usize = 7;
const TRIAL_RUNS: u64 = 12;
/// Of those, the plain AI must win all the fights of this many.
const RUNS_TO_WIN: usize = 8;
const MOST_EASINGS: usize = 6;

/// Adds what the dungeon lacks. Returns the rooms that it put them in, the focal one last.
pub(super) fn place<'a>(
    dungeon: &mut Dungeon,
    survey: &'a Survey,
    heart: &'a Room,
    concept: &Concept,
    draw: impl FnOnce(usize) -> Result<Vec<Vec<String>>, Refusal>,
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
    let lineups = if wanted > 0 { draw(rooms.len())? } else { Vec::new() };
    for (index, (room, foes)) in rooms.iter().zip(lineups).take(wanted).enumerate() {
        let (map, focal) = (&mut dungeon.levels[room.level], index + 1 == rooms.len());
        // Beside the room's number, on the side away from the entrance.
        let vacant = room.vacant(map).into_iter().rev();
        let at = vacant.min_by_key(|square| square.distance(room.at) as u32).unwrap_or(room.at);
        let name = if focal { &concept.keepers } else { &concept.sentries[index % 2] }.to_string();
        map.ambushes.push(Ambush { at, foes, name, focal });
    }
    Ok(rooms)
}

/// A fair fight last, and lighter ones before it. They are eased until the party mostly wins them
/// all with only one rest, before the last.
pub(super) fn draw(
    yard: &Yard,
    count: usize,
    generator: &mut Generator,
) -> Result<Vec<Vec<String>>, Refusal> {
    let ladder = yard.ladder();
    let (top, last) = ladder.draw(&*yard.table, Difficulty::Fair, generator)?;
    let rungs = (1..count).map(|step| top * (step + 2) / (count + 3));
    let mut fights: Vec<_> = rungs.map(|rung| (rung, ladder.lineup(rung, generator))).collect();
    fights.push((top, last));
    for _ in 0..MOST_EASINGS {
        let mut losses = vec![0; fights.len()];
        for run in 0..TRIAL_RUNS {
            first_loss(yard, &fights, run)?.into_iter().for_each(|fight| losses[fight] += 1);
        }
        if TRIAL_RUNS as usize - losses.iter().sum::<usize>() >= RUNS_TO_WIN {
            break;
        }
        let worst = losses.iter().max().copied();
        for ((rung, foes), _) in fights.iter_mut().zip(losses).filter(|it| Some(it.1) == worst) {
            *rung -= (*rung / 6).max(1).min(*rung);
            *foes = ladder.lineup(*rung, generator);
        }
    }
    Ok(fights.into_iter().map(|(_, foes)| foes).collect())
}

fn first_loss(
    yard: &Yard,
    fights: &[(usize, Vec<String>)],
    run: u64,
) -> Result<Option<usize>, Refusal> {
    let mut table = yard.table.fork(Generator::seeded(run), Pace::Batch);
    for (index, (_, foes)) in fights.iter().enumerate() {
        if index + 1 == fights.len() {
            rest(&mut *table)?;
        }
        line_up(&mut *table, foes)?;
        // With too few left standing, it cannot even begin.
        if table.view().cannot_begin.is_some() {
            return Ok(Some(index));
        }
        let batch = Batch::new(&*table, [Ai::Plain; 2], run);
        table = batch.table(Pace::Batch);
        if batch.play_with(&mut *table, index as u64, answer, drop)?.1 != Some(Side::Party) {
            return Ok(Some(index));
        }
        let fallen = table.view().creatures.into_iter().filter(|it| it.side == Side::Foes);
        table.order(Order::Remove(fallen.map(|it| it.id).collect()))?;
    }
    Ok(None)
}
