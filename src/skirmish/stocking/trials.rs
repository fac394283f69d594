//! Foes that the party can beat one after another, where it will meet them: coming in by the door,
//! and in that room's light.

use std::{
    num::NonZero,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    thread::available_parallelism,
};

use bevy::math::Vec2;

use super::rooms::Room;
use crate::{
    dice::Generator,
    map::{Dungeon, Map},
    skirmish::{
        Batch, Yard, answer,
        batch::on_threads,
        lineup::line_up_at,
        practice::{Difficulty, Ladder, Trial},
        rating::rest,
    },
    table::{Ai, AnyTable, Order, Pace, Refusal, SceneId, SceneOrder, Side},
};

const RUNS: u64 = 12;
/// Of those, the plain AI may lose this many before the last fight.
const MOST_LOST: usize = 1;
const MOST_EASINGS: usize = 10;
const TRIALS_OF_THE_LAST: u64 = 20;
/// A little over fair, since the party has had to get there.
const LAST_WIN_RATE: f64 = 0.8;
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

type Party = Box<dyn AnyTable>;

/// A field, on the table.
#[derive(Clone, Copy)]
struct Lair {
    scene: SceneId,
    starts: [Vec2; 2],
}

impl Lair {
    /// How many rounds it takes, and the party after it, if it wins.
    fn fight(
        self,
        party: &dyn AnyTable,
        foes: &[String],
        seed: u64,
    ) -> Result<(u32, Option<Party>), Refusal> {
        let mut table = party.fork(Generator::seeded(seed), Pace::Batch);
        table.order(Order::Scene(SceneOrder::View(self.scene)))?;
        line_up_at(&mut *table, foes, |_| self.starts)?;
        // With too few left standing, it cannot even begin.
        if table.view().cannot_begin.is_some() {
            return Ok((0, None));
        }
        let batch = Batch::new(&*table, [Ai::Plain; 2], seed);
        let mut table = batch.table(Pace::Batch);
        let (rounds, winner) = batch.play_with(&mut *table, 0, answer, drop)?;
        Ok((rounds, (winner == Some(Side::Party)).then_some(table)))
    }

    /// As the last fight, for each of these parties in turn.
    fn try_out(self, parties: &[Party], foes: &[String], seed: u64) -> Result<Trial, Refusal> {
        let [begun, won, rounds] = [0; 3].map(AtomicU64::new);
        on_threads(available_parallelism().unwrap_or(NonZero::<usize>::MIN), || {
            while let run @ ..TRIALS_OF_THE_LAST = begun.fetch_add(1, Relaxed) {
                let party = &*parties[run as usize % parties.len()];
                let (length, after) = self.fight(party, foes, seed * TRIALS_OF_THE_LAST + run)?;
                won.fetch_add(after.is_some().into(), Relaxed);
                rounds.fetch_add(length.into(), Relaxed);
            }
            Ok(())
        })?;
        let mean = |total: AtomicU64| total.into_inner() as f64 / TRIALS_OF_THE_LAST as f64;
        Ok(Trial { surplus: mean(won) - LAST_WIN_RATE, mean_rounds: mean(rounds) })
    }
}

struct Fight {
    lair: Lair,
    rung: usize,
    foes: Vec<String>,
}

/// Light fights that the party nearly always wins in a row, and then one that is fair to it as it
/// comes out of those and has rested.
pub(super) fn draw(
    yard: &Yard,
    fields: &[Field],
    generator: &mut Generator,
) -> Result<Vec<Vec<String>>, Refusal> {
    let ladder = yard.ladder();
    let (fair, _) = ladder.draw(&*yard.table, Difficulty::Fair, generator)?;
    let mut start = yard.table.fork(Generator::seeded(0), Pace::Batch);
    let levels = fields.iter().map(|field| field.map.clone()).collect();
    let dungeon = Dungeon { levels, ..Dungeon::default() }.into();
    start.order(Order::OpenDungeon { dungeon, source: None })?;
    let scenes = start.view().levels.into_iter().flat_map(|levels| levels.opened.levels);
    let lairs: Vec<Lair> =
        scenes.zip(fields).map(|(scene, field)| Lair { scene, starts: field.starts }).collect();
    let Some((last, earlier)) = lairs.split_last() else { return Ok(Vec::new()) };

    let fight = |(&lair, before_last): (&Lair, usize)| {
        let rung = fair * 2 / (before_last + 2);
        Fight { lair, rung, foes: ladder.lineup(rung, generator) }
    };
    let mut fights: Vec<_> = earlier.iter().zip((1..=earlier.len()).rev()).map(fight).collect();
    let mut arrivals = ease(&*start, &mut fights, &ladder, generator)?;
    if arrivals.is_empty() {
        arrivals.push(start);
    }
    let (_, guards) = ladder.search(|foes, seed| last.try_out(&arrivals, foes, seed), generator)?;
    Ok(fights.into_iter().map(|fight| fight.foes).chain([guards]).collect())
}

/// Returns the party of each run that won them all, rested.
fn ease(
    start: &dyn AnyTable,
    fights: &mut [Fight],
    ladder: &Ladder,
    generator: &mut Generator,
) -> Result<Vec<Party>, Refusal> {
    let mut arrivals = Vec::new();
    for _ in 0..MOST_EASINGS {
        let mut lost = Vec::new();
        arrivals.clear();
        'runs: for run in 0..RUNS {
            let mut party = start.fork(Generator::seeded(run), Pace::Batch);
            for (index, Fight { lair, foes, .. }) in fights.iter().enumerate() {
                let (_, Some(after)) = lair.fight(&*party, foes, run + RUNS * index as u64)? else {
                    lost.push(index);
                    continue 'runs;
                };
                party = after;
            }
            rest(&mut *party)?;
            arrivals.push(party);
        }
        if lost.len() <= MOST_LOST {
            break;
        }
        for (index, Fight { rung, foes, .. }) in fights.iter_mut().enumerate() {
            if lost.contains(&index) {
                *rung = rung.saturating_sub((*rung / 5).max(1));
                *foes = ladder.lineup(*rung, generator);
            }
        }
    }
    Ok(arrivals)
}
