//! Generating a large world, finding routes across it, and painting it.
//! `docs/performance.md` says how to run it and what it found.

use std::{error::Error, hint::black_box, time::Instant};

use lanthorn::internals::*;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const SIZE: [i32; 2] = [200, 200];
const SEEDS: u64 = 20;
/// The map's part of the GM's window, in pixels.
const WINDOW: [f32; 2] = [840.0, 680.0];

fn main() -> Outcome {
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let seeds: Vec<u64> = (0..SEEDS).collect();
    time("generating 200 by 200 (target 1000 ms)", &seeds, |seed| Ok(generate_land(SIZE, *seed)?))?;
    let lands =
        seeds.iter().map(|seed| generate_land(SIZE, *seed)).collect::<Result<Vec<_>, _>>()?;

    println!("a route across it, with its survey of threats (target 20 ms)");
    for transport in [Transport::Foot, Transport::LandMount, Transport::Ship, Transport::Airship] {
        let outfit = Outfit { transport, guided: false };
        let trips: Vec<_> =
            lands.iter().filter_map(|it| Some((it, farthest(it, outfit)?))).collect();
        let apart = trips.iter().map(|(_, [from, to])| from.distance(*to) as usize).sum::<usize>();
        for aim in Aim::ALL {
            let name = format!("  {transport}, {aim}, ends {} hexes apart", apart / trips.len());
            time(&name, &trips, |(land, ends)| Ok(Survey::of(land).route(ends, outfit, aim)?))?;
        }
    }
    for (name, hexes) in [("painting all of it", 200.0), ("painting 24 hexes across", 24.0)] {
        time(name, &lands, |land| {
            let (middle, pixels_per_cell) = (land.ground.bounds().center(), WINDOW[0] / hexes);
            let size = bevy::math::Vec2::from(WINDOW) / pixels_per_cell;
            let frame =
                Frame { cells: bevy::math::Rect::from_center_size(middle, size), pixels_per_cell };
            Ok(Cartographer::default().paint(&Chart::plain(land.clone().into()), frame)?)
        })?;
    }
    Ok(())
}

/// Of hexes spread over the world, the two farthest apart that have a way between them.
fn farthest(land: &Land, outfit: Outfit) -> Option<[Hex; 2]> {
    let on_foot = matches!(outfit.transport, Transport::Foot | Transport::LandMount);
    let spread = land.ground.hexes().filter(|(hex, _)| hex.column % 22 == 1 && hex.row % 22 == 1);
    let hexes: Vec<Hex> = spread.filter(|it| it.1.is_water() != on_foot).map(|it| it.0).collect();
    let mut pairs: Vec<_> = hexes.iter().flat_map(|a| hexes.iter().map(|b| [*a, *b])).collect();
    pairs.sort_by_key(|[from, to]| std::cmp::Reverse(from.distance(*to)));
    let survey = Survey::of(land);
    pairs.into_iter().find(|ends| survey.route(ends, outfit, Aim::Fastest).is_ok())
}

fn time<I, T>(name: &str, inputs: &[I], work: impl Fn(&I) -> Outcome<T>) -> Outcome {
    let mut times = Vec::new();
    for input in inputs {
        let start = Instant::now();
        black_box(work(input)?);
        times.push(start.elapsed().as_secs_f64() * 1e3);
    }
    times.sort_by(f64::total_cmp);
    println!(
        "{name}: median {:.1} ms, worst {:.1} ms",
        times[times.len() / 2],
        times[times.len() - 1]
    );
    Ok(())
}
