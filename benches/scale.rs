//! A year's campaign beside the demo, and each kind of input at ten times its size.
//! `docs/performance.md` says how to run it and what it found.

use std::{error::Error, hint::black_box, path::Path, sync::Arc, time::Instant};

use bevy::math::{UVec2, Vec2};
use lanthorn::internals::*;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// A file with so many of something.
type Text<'a> = &'a dyn Fn(usize) -> String;

const ORDERS: usize = 1500;
const KINDS: [&str; 3] = ["an answer in a fight", "a move", "an undo"];

fn main() -> Outcome {
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let scratch = tempfile::tempdir()?;
    for (index, game) in GAMES.iter().enumerate() {
        println!("{}", game.name);
        let folders =
            [0, 10, 100].map(|maps| (maps, scratch.path().join(format!("{index}-{maps}"))));
        for (maps, folder) in &folders {
            grown(index, *maps)?.create(folder)?;
            let opening = median(5, || Ok(open(folder)?.campaign.view().for_players()))?;
            let packing = median(1, || Ok(pack(folder, None, &folder.with_extension("zip"))?))?;
            println!(
                "  {maps} more maps: opens in {opening:.0} ms (target 1000), packs in {packing:.0} ms"
            );
        }
        let mut players = [Player::new(&folders[0].1)?, Player::new(&folders[2].1)?];
        // By turns, so that the machine's moods fall on both.
        for number in 0..ORDERS {
            players.iter_mut().try_for_each(|player| player.give(number))?;
        }
        for (kind, name) in KINDS.iter().enumerate() {
            let [small, large] = players.each_mut().map(|player| middle(&mut player.times[kind]));
            println!(
                "  {name}: {small:.3} ms in the demo, {large:.3} ms: {:.2} times (target 2)",
                large / small
            );
        }
        let waits = &mut players[1].waits;
        println!(
            "  on disk after {:.0} ms, at worst {:.0} ms (target 2000)",
            middle(waits),
            waits[waits.len() - 1]
        );
    }
    readers(&scratch.path().join("map"))
}

/// The demo, with this many more maps, each with 10 creatures and 1,000 entries in the log.
fn grown(game: usize, maps: u64) -> Outcome<Campaign> {
    let mut campaign = Campaign::new(&GAMES[game], GAMES[game].rules(&[])?, &Start::Demo, 0)?;
    let (rules, table) = (campaign.rules.clone(), &mut campaign.table);
    let mut foes = rules.entries().into_iter().filter(|it| it.kind == EntryKind::Creature).cycle();
    let (demo, roll) = (table.view().live.place.id, "2d6+1".parse()?);
    let roll = Order::FreeRoll { roll, secret: false };
    for seed in 0..maps {
        let layout = Layout::ALL[seed as usize % Layout::ALL.len()];
        let dungeon = Arc::new(generate(&Recipe { layout, size: UVec2::new(48, 36), seed })?);
        table.order(Order::OpenDungeon { dungeon, source: None })?;
        for foe in foes.by_ref().take(10) {
            let (entry, spot) = (foe.id.clone(), Spot::Near(None));
            table.order(Order::Add { entry, side: Some(Side::Foes), spot, hidden: false })?;
        }
        table.order(Order::Scene(SceneOrder::GoLive { bring_party: false }))?;
        (0..1000).try_for_each(|_| table.order(roll.clone()).map(drop))?;
    }
    table.order(Order::Scene(SceneOrder::View(demo)))?;
    table.order(Order::Scene(SceneOrder::GoLive { bring_party: false }))?;
    Ok(campaign)
}

fn open(folder: &Path) -> Outcome<Open> {
    Ok(Campaign::open(folder, &|game| game.rules(&[]))?)
}

struct Player {
    campaign: Campaign,
    saver: Saver,
    generator: Generator,
    /// Of each kind of order, and then until it was on disk.
    times: [Vec<f64>; 3],
    waits: Vec<f64>,
}

impl Player {
    fn new(folder: &Path) -> Outcome<Self> {
        let Open { campaign, store, .. } = open(folder)?;
        let (saver, generator) = (Saver::new(store, None, || {}), Generator::seeded(0));
        Ok(Self { campaign, saver, generator, times: Default::default(), waits: Vec::new() })
    }

    /// Times all that the main thread does for an order: obeying it, both views, and handing over the save.
    fn give(&mut self, number: usize) -> Outcome {
        let Self { campaign, saver, generator, times, waits } = self;
        let hero = campaign.view().creatures.remove(0);
        let step = Vec2::X * if number.is_multiple_of(20) { 1.0 } else { -1.0 };
        let there = hero.token.map_or(Vec2::ONE, |token| token.pos_in_cells + step);
        let (kind, order) = match (number % 10, answer(Ai::Plain, &mut *campaign.table, generator))
        {
            (0, _) => (1, Order::Change(vec![(hero.id, Change::Move(there))])),
            (1, _) => (2, Order::Undo),
            (_, Some(order)) => (0, order),
            _ if campaign.view().cannot_begin.is_none() => (0, Order::BeginConflict),
            _ => (2, Order::Rewind(usize::MAX)),
        };
        let start = Instant::now();
        if campaign.table.order(order).is_ok() {
            black_box(campaign.view().for_players());
            saver.save(campaign, None);
            times[kind].push(since(start));
        }
        if number.is_multiple_of(50) {
            while saver.state() == SaveState::Saving {
                std::thread::sleep(std::time::Duration::from_millis(1));
            }
            waits.push(since(start));
        }
        if let SaveState::Failed(cause) = saver.state() { Err(cause.into()) } else { Ok(()) }
    }
}

fn readers(file: &Path) -> Outcome {
    let point = |x: usize, y: usize| format!(r#"{{"x":{x},"y":{y}}}"#);
    let list = |count: usize, item: &dyn Fn(usize, usize) -> String| {
        (0..count).map(|n| item(3 * (n % 150), 3 * (n / 150))).collect::<Vec<_>>().join(",")
    };
    let uvtt = |walls| {
        let walls = list(walls, &|x, y| format!("[{},{}]", point(x, y), point(x + 2, y + 1)));
        format!(r#"{{"resolution":{{"map_size":{}}},"line_of_sight":[{walls}]}}"#, point(460, 460))
    };
    let watabou = |rooms| {
        let rects = list(rooms, &|x, y| format!(r#"{{"x":{x},"y":{y},"w":2,"h":2}}"#));
        format!(r#"{{"rects":[{rects}]}}"#)
    };
    let donjon = |rows| format!("{}\n", "F\tF\tDL\tF\t\t".repeat(20)).repeat(rows);
    let own = |walls| {
        let walls = list(walls, &|x, y| format!("(({x},{y}),({},{y}))", x + 2));
        format!("Map(name: \"a\", size: (460, 460), walls: [{walls}])")
    };
    let kinds: [(&str, usize, Text); 4] = [
        ("Universal VTT walls", 2000, &uvtt),
        ("Watabou rooms", 150, &watabou),
        ("donjon rows", 50, &donjon),
        ("walls in Lanthorn's own", 2000, &own),
    ];
    for (name, usual, text) in kinds {
        growth(name, usual, |count| {
            std::fs::write(file, text(count))?;
            median(5, || Ok(Sight::of(&read_map(file)?.first_level())))
        })?;
    }
    growth("Fultimator files", 100, |count| {
        let file = |n| {
            let dice = r#"{"dexterity":8,"insight":8,"might":8,"will":8}"#;
            let text =
                format!(r#"{{"name":"Toad {n}","lvl":5,"species":"Beast","attributes":{dice}}}"#);
            Source { path: format!("{n}.json"), text }
        };
        let files: Vec<Source> = (0..count).map(file).collect();
        median(5, || Ok(GAMES[0].rules(&files)?))
    })
}

fn growth(name: &str, usual: usize, time: impl Fn(usize) -> Outcome<f64>) -> Outcome {
    let (small, large) = (time(usual)?, time(10 * usual)?);
    println!(
        "{usual} {name}: {small:.1} ms; ten times as many take {:.1} times as long",
        large / small
    );
    Ok(())
}

fn since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1e3
}

fn middle(times: &mut [f64]) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn median<T>(runs: usize, work: impl Fn() -> Outcome<T>) -> Outcome<f64> {
    let time = |_| {
        let start = Instant::now();
        work().map(black_box).map(|_result| since(start))
    };
    Ok(middle(&mut (0..runs).map(time).collect::<Outcome<Vec<_>>>()?))
}
