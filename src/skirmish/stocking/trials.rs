//! Foes that the party can beat one after another, where it will meet them: coming in by the door,
//! and in that room's light.

use bevy::math::Vec2;

use super::rooms::Room;
use crate::{
    dice::Generator,
    map::{Dungeon, Map},
    skirmish::{Batch, Yard, answer, lineup::line_up_at, practice::Difficulty, rating::rest},
    table::{Ai, AnyTable, Order, Pace, Refusal, SceneId, SceneOrder, Side},
};

const RUNS: u64 = 12;
/// Of those, the plain AI may lose this many.
const MOST_LOST: usize = 3;
const MOST_EASINGS: usize = 12;
const EASINGS_BEFORE_THE_LAST: usize = 2;
/// Lights farther from a fight than this, in cells, are left out of its trials.
const FARTHEST_LIGHT: f32 = 25.0;

/// Where a fight will be.
pub struct Field {
    /// With its doors open and nothing hidden in it.
    map: Map,
    /// The party's and the foes'.
    pub(super) starts: [Vec2; 2],
}

impl Field {
    pub(super) fn of(map: &Map, room: &Room) -> Self {
        // Beside the room's number, on the side away from the entrance.
        let vacant = room.vacant(map).into_iter().rev();
        let lair = vacant.min_by_key(|square| square.distance(room.at) as u32).unwrap_or(room.at);
        let shut = map.portals.iter().zip(map.known_ways()).filter(|(_, is_way)| !is_way);
        let (walls, portals) = (map.free_walls(), shut.map(|(portal, _)| *portal).collect());
        let (picture, props, ambushes, traps, dangers) = Default::default();
        let mut map =
            Map { walls, portals, picture, props, ambushes, traps, dangers, ..map.clone() };
        map.lights.retain(|light| light.at.distance(lair) <= FARTHEST_LIGHT);
        Self { map, starts: [room.approach, lair] }
    }
}

struct Fight {
    scene: SceneId,
    starts: [Vec2; 2],
    rung: usize,
    foes: Vec<String>,
}

/// A fair fight last, and lighter ones before it. They are eased until the party mostly wins them
/// all with only one rest, before the last.
pub(super) fn draw(
    yard: &Yard,
    fields: &[Field],
    generator: &mut Generator,
) -> Result<Vec<Vec<String>>, Refusal> {
    let ladder = yard.ladder();
    let (top, _) = ladder.draw(&*yard.table, Difficulty::Fair, generator)?;
    let mut start = yard.table.fork(Generator::seeded(0), Pace::Batch);
    let levels = fields.iter().map(|field| field.map.clone()).collect();
    let dungeon = Dungeon { levels, ..Dungeon::default() }.into();
    start.order(Order::OpenDungeon { dungeon, source: None })?;
    let scenes = start.view().levels.into_iter().flat_map(|levels| levels.opened.levels);
    let fight = |((scene, field), before_last): ((_, &Field), usize)| {
        let rung = if before_last == 0 { top } else { top * 2 / (before_last + 2) };
        Fight { scene, starts: field.starts, rung, foes: ladder.lineup(rung, generator) }
    };
    let mut fights: Vec<_> = scenes.zip(fields).zip((0..fields.len()).rev()).map(fight).collect();
    for easing in 0..MOST_EASINGS {
        let lost = (0..RUNS).filter_map(|run| first_loss(&*start, &fights, run).transpose());
        let lost = lost.take(MOST_LOST + 1).collect::<Result<Vec<_>, _>>()?;
        if lost.len() <= MOST_LOST {
            break;
        }
        let last = fights.len() - 1;
        // The last fight is fair to a fresh party, so at first its losses are laid to the others.
        let spares_last = easing < EASINGS_BEFORE_THE_LAST && last > 0;
        let is_blamed = |index: usize, at: usize| match spares_last && at == last {
            true => index < last,
            false => index == at,
        };
        for (index, Fight { rung, foes, .. }) in fights.iter_mut().enumerate() {
            if lost.iter().filter(|at| is_blamed(index, **at)).count() > 1 {
                *rung = rung.saturating_sub((*rung / 5).max(1));
                *foes = ladder.lineup(*rung, generator);
            }
        }
    }
    Ok(fights.into_iter().map(|fight| fight.foes).collect())
}

fn first_loss(start: &dyn AnyTable, fights: &[Fight], run: u64) -> Result<Option<usize>, Refusal> {
    let mut table = start.fork(Generator::seeded(run), Pace::Batch);
    for (index, fight) in fights.iter().enumerate() {
        if index + 1 == fights.len() {
            rest(&mut *table)?;
        }
        table.order(Order::Scene(SceneOrder::View(fight.scene)))?;
        line_up_at(&mut *table, &fight.foes, |_| fight.starts)?;
        // With too few left standing, it cannot even begin.
        if table.view().cannot_begin.is_some() {
            return Ok(Some(index));
        }
        let batch = Batch::new(&*table, [Ai::Plain; 2], run);
        table = batch.table(Pace::Batch);
        if batch.play_with(&mut *table, index as u64, answer, drop)?.1 != Some(Side::Party) {
            return Ok(Some(index));
        }
    }
    Ok(None)
}
