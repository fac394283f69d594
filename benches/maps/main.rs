//! Drawing on a large map, generating one, and opening a map file.
//! `docs/performance.md` says how to run it and what it found.

use std::{error::Error, hint::black_box, path::Path, time::Instant};

use bevy::math::{Rect, UVec2, Vec2};
use lanthorn::internals::*;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;
type Stroke = fn(Vec2, &mut Generator) -> Shape;

/// Rooms across and down.
const ROOMS: [u8; 2] = [20, 15];
const CARVES: usize = 30;
const STROKES: u64 = 100;
const PAINTINGS: u64 = 20;
const SEEDS: u64 = 40;
const OPENINGS: u64 = 5;
/// The editor's canvas, in pixels.
const WINDOW: Vec2 = Vec2::new(1100.0, 800.0);

fn main() -> Outcome {
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if !arguments.iter().any(|argument| argument == "--bench") {
        return Ok(());
    }
    drawing()?;
    println!("generating 100 by 100 (target 200 ms)");
    for layout in Layout::ALL {
        let recipe = |seed| Recipe { layout, size: UVec2::splat(100), seed };
        time(layout.name(), SEEDS, |seed| Ok(generate(&recipe(seed))?))?;
    }
    for file in arguments.iter().filter(|argument| !argument.starts_with("--")) {
        println!("opening {file}");
        time("read, decoded and cut into tiles", OPENINGS, |_| {
            let map = read_map_fully(Path::new(file))?.first_level();
            let bytes = backdrop(&map)?.1.map(|tile| tile.map(|it| it.bytes.len()));
            Ok(bytes.sum::<Result<usize, _>>()?)
        })?;
        time("read, decoded and painted on the drawing board", OPENINGS, |_| {
            let map = read_map_fully(Path::new(file))?.first_level();
            let pixels_per_cell = (WINDOW / map.size).min_element();
            let frame = Frame { cells: map.bounds(), pixels_per_cell };
            Ok(Easel::default().paint(&map, frame, Layers { lit: true, ..Layers::default() })?)
        })?;
    }
    Ok(())
}

/// Rows of lit rooms, every fifth one round, each with a door and a corridor to the next in its row
/// and to the one below.
fn warren() -> Map {
    let mut map = Map { size: Vec2::splat(200.0), ..Map::default() };
    let (mut generator, pitch) = (Generator::seeded(0), Vec2::new(10.0, 13.0));
    for place in (0..ROOMS[1]).flat_map(|row| (0..ROOMS[0]).map(move |column| [column, row])) {
        let centre = Vec2::from(place.map(f32::from)) * pitch + Vec2::new(4.5, 6.5);
        let radii = Vec2::from([3, 4].map(|most| generator.whole(2..=most) as f32 + 0.5));
        map.floors.push(match map.lights.len() % 5 {
            0 => Shape::Oval { centre, radii },
            _ => Shape::Box { corner: centre - radii, size: 2.0 * radii },
        });
        map.lights.push(Light { at: centre, range: 6.0, bright: None, color: (255, 190, 120) });
        for (axis, way) in Vec2::AXES.into_iter().enumerate() {
            if place[axis] + 1 < ROOMS[axis] {
                let (door, half) = (centre + way * radii, way.perp() / 2.0);
                map.floors.push(Shape::corridor(&[centre, centre + way * pitch], 1.0));
                map.portals.push(Portal::new(PortalKind::Door, Segment(door - half, door + half)));
            }
        }
    }
    map
}

fn drawing() -> Outcome {
    let mut map = warren();
    let strokes: [(&str, Stroke); 3] = [
        ("a box", |at, _| Shape::Box { corner: at.floor(), size: Vec2::new(8.0, 6.0) }),
        ("a cave brush, 20 cells long", |at, generator| {
            Shape::cave(&[at, at + Vec2::new(8.0, 6.0), at + Vec2::new(18.0, 4.0)], 1.5, generator)
        }),
        ("a carve", |centre, _| Shape::Oval { centre, radii: Vec2::new(3.0, 2.0) }.carved()),
    ];
    let mut generator = Generator::seeded(0);
    let mut somewhere = |stroke: Stroke| {
        let at = Vec2::new(generator.between(5.0, 175.0), generator.between(5.0, 185.0));
        stroke(at, &mut generator)
    };
    map.floors.extend((0..CARVES).map(|_| somewhere(strokes[2].1)));
    println!(
        "200 by 200 with {} rooms, {} floor shapes, {} doors and {} walls",
        map.lights.len(),
        map.floors.len(),
        map.portals.len(),
        map.all_walls().len()
    );
    println!("one stroke, and all the walls again (target 16 ms)");
    for (name, stroke) in strokes {
        time(name, STROKES, |_| {
            map.floors.push(somewhere(stroke));
            Ok((map.all_walls(), map.floors.pop()))
        })?;
    }
    println!("one stroke, and a window of {} by {} painted again", WINDOW.x, WINDOW.y);
    let (mut easel, layers) =
        (Easel::default(), Layers { doors: true, terrain: true, ..Layers::default() });
    for pixels_per_cell in [48.0, 16.0, 4.0] {
        time(&format!("{pixels_per_cell} pixels to a cell"), PAINTINGS, |_| {
            map.floors.push(somewhere(strokes[0].1));
            let cells = Rect::from_center_size(map.size / 2.0, WINDOW / pixels_per_cell);
            Ok((easel.paint(&map, Frame { cells, pixels_per_cell }, layers)?, map.floors.pop()))
        })?;
    }
    Ok(())
}

/// Prints the median and the worst of so many runs, each of which is given its number.
fn time<T>(name: &str, runs: u64, mut work: impl FnMut(u64) -> Outcome<T>) -> Outcome {
    let mut times = Vec::new();
    for run in 0..runs {
        let started = Instant::now();
        black_box(work(run)?);
        times.push(1000.0 * started.elapsed().as_secs_f64());
    }
    times.sort_by(f64::total_cmp);
    let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
    println!("  {name}: median {median:.1} ms, worst {worst:.1} ms");
    Ok(())
}
