//! Sight beside the npm package visibility-polygon, and the cost of a step or a door.
//! `docs/performance.md` says how to run it and what it found.

mod cave;
mod peer;

use std::{
    error::Error,
    hint::black_box,
    path::Path,
    time::{Duration, Instant},
};

use bevy::math::Vec2;
use lanthorn::internals::*;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const VIEWPOINTS: usize = 1000;
const ROUNDS: usize = 9;

fn main() -> Outcome {
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    match option_env!("LANTHORN_SAMPLES") {
        Some(samples) => {
            let map = read_map(&Path::new(samples).join("maps/tomb.dd2vtt"))?.first_level();
            let mut generator = Generator::seeded(0);
            let mut anywhere = || {
                Vec2::new(generator.between(0.0, map.size.x), generator.between(0.0, map.size.y))
            };
            compare("tomb.dd2vtt", &map, &(0..VIEWPOINTS).map(|_| anywhere()).collect::<Vec<_>>())?;
        }
        None => println!("tomb.dd2vtt: skipped, the sample files are not here"),
    }
    let cave = cave::generate();
    let mut generator = Generator::seeded(0);
    let viewpoints: Vec<Vec2> = (0..VIEWPOINTS).map(|_| cave.anywhere(&mut generator)).collect();
    compare("cave", &cave.map, &viewpoints)?;
    updates(&cave)
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let started = Instant::now();
    (black_box(work()), started.elapsed())
}

fn compare(name: &str, map: &Map, viewpoints: &[Vec2]) -> Outcome {
    let (sight, built) = timed(|| Sight::of(map));
    let look = |from: &Vec2| {
        sight.polygon(Look { from: *from, clear: &[], range: f32::INFINITY, into_objects: false })
    };
    let round = || timed(|| viewpoints.iter().for_each(|from| drop(black_box(look(from))))).1;
    let ours = median((0..ROUNDS).map(|_| round()).collect()).as_secs_f64() * 1e6
        / viewpoints.len() as f64;

    let walls: Vec<Segment> =
        map.all_walls().into_iter().chain(map.portals.iter().map(|p| p.span)).collect();
    let theirs = peer::run(map.size, &walls, viewpoints)?;
    let agree = |(from, theirs): &(&Vec2, &f32)| {
        (area(&look(from)) - **theirs).abs() <= 0.01 * **theirs + 0.01
    };
    let agreeing = viewpoints.iter().zip(&theirs.areas).filter(agree).count();
    println!(
        "{name}, {} segments: {ours:.2} µs a query against {:.0} µs, {:.0} times faster; \
         areas within 1% at {agreeing} of {} viewpoints; prepared in {built:.1?}",
        walls.len(),
        theirs.microseconds,
        theirs.microseconds / ours,
        viewpoints.len(),
    );
    Ok(())
}

/// Whole orders on a real table, with the views and the two veils that follow from them.
fn updates(cave: &cave::Cave) -> Outcome {
    let mut generator = Generator::seeded(1);
    let torch = |at| Light { at, range: 8.0, bright: None, color: (255, 200, 125) };
    let lights = (0..40).map(|_| torch(cave.anywhere(&mut generator))).collect();
    let map = Map { lights, ambient: Some((0, 0, 0)), ..cave.map.clone() };
    // Each viewer stands at a light, so that all have something to see.
    let stations: Vec<Vec2> = map.lights.iter().take(6).map(|light| light.at).collect();
    let rules = GAMES[0].rules(&[])?;
    let hero = rules.entries()[0].id.clone();
    let mut table =
        Campaign::new(&GAMES[0], rules, &Start::Dungeon(std::sync::Arc::new(map.into())), 0)?.table;
    for at in stations {
        table.order(Order::Add {
            entry: hero.clone(),
            side: None,
            spot: Spot::At(at),
            hidden: false,
        })?;
    }

    let (mut steps, mut doors) = (Vec::new(), Vec::new());
    let mut veils =
        [Audience::Gm, Audience::Players].map(|to| Veil::new(&table.view().live.shroud, to));
    for turn in 0..600 {
        let walker = table.view().creatures.swap_remove(turn % 6);
        let from = walker.token.ok_or("a viewer is off the map")?.pos_in_cells;
        let step =
            Order::Change(vec![(walker.id, Change::Move(cave.beside(from, &mut generator)))]);
        let door = Order::Scene(SceneOrder::Swing(turn % cave.map.portals.len()));
        for (order, times) in [(step, &mut steps), (door, &mut doors)] {
            let (shroud, worked_out) =
                timed(|| table.order(order).map(|_| table.view().for_players().ground.shroud));
            let shroud = shroud?;
            let ((), painted) =
                timed(|| veils.iter_mut().for_each(|veil| _ = veil.update(&shroud)));
            times.push([worked_out, worked_out + painted]);
        }
    }
    for (what, times) in [("a step", steps), ("a door", doors)] {
        for (part, how) in ["worked out", "worked out and painted"].into_iter().enumerate() {
            let mut times: Vec<Duration> = times.iter().map(|time| time[part]).collect();
            times.sort();
            let slow = times[times.len() * 99 / 100];
            println!(
                "cave, 40 lights, 6 viewers: {what} is {how} in {:.2?}, and {slow:.2?} at the 99th percentile",
                median(times)
            );
        }
    }
    Ok(())
}
