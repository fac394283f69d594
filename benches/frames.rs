//! The program's own work in a frame, with both windows open and many tokens on the map. It needs a
//! display. `docs/performance.md` says how to run it and what it found.

use std::{
    error::Error,
    time::{Duration, Instant},
};

use bevy::{
    app::MainScheduleOrder,
    ecs::schedule::ScheduleLabel,
    prelude::*,
    render::{render_resource::PollType, renderer::RenderDevice},
    window::RequestRedraw,
};
use lanthorn::internals::*;

const WARM_UP: usize = 40;
const FRAMES: usize = 60;

/// Before all of a frame's other schedules, and after them. Rendering follows.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum Edge {
    Start,
    End,
}

#[derive(Resource)]
struct Stopwatch(Instant, Vec<f64>);

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    if !words.iter().any(|word| word == "--bench") {
        return Ok(());
    }
    let tokens = words.iter().find_map(|word| word.parse().ok()).unwrap_or(500_u16);
    let game = GAMES.iter().find(|game| words.iter().any(|it| it == game.id)).unwrap_or(&GAMES[0]);
    // Open ground, so that the players see every token too.
    let map = Map { name: "Field".into(), size: Vec2::new(30.0, 20.0), ..default() };
    let start = Start::Dungeon(Dungeon::from(map).into());
    let mut campaign = Campaign::new(game, game.rules(&[])?, &start, 0)?;
    let (rules, scratch) = (campaign.rules.clone(), tempfile::tempdir()?);
    let (heroes, foes): (Vec<_>, Vec<_>) =
        rules.entries().into_iter().partition(|entry| entry.kind == EntryKind::Hero);
    for (entry, number) in heroes.iter().take(4).chain(foes.iter().cycle()).zip(0..tokens) {
        let spot = Spot::At(Vec2::new(f32::from(number % 30), f32::from(number / 30)) + 0.5);
        campaign.table.order(Order::Add {
            entry: entry.id.clone(),
            side: None,
            spot,
            hidden: false,
        })?;
    }
    if words.iter().any(|word| word == "fight") {
        campaign.table.order(Order::BeginConflict)?;
        // Past initiative, to the choice of an action or a target.
        let (mut generator, table) = (Generator::seeded(0), &mut *campaign.table);
        while table.conflict().round() == Some(0)
            && let Some(order) = answer(Ai::Plain, table, &mut generator)
        {
            table.order(order)?;
        }
    }
    let folder = scratch.path().join("crowd");
    campaign.create(&folder)?;

    let (home, request) = (Home::at(scratch.path().into()), Some(Request::Open(folder)));
    let mut app = build(Launch { home, request, tv: true })?;
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_before(First, Edge::Start);
    order.labels.push(Edge::End.intern());
    print!("{}, {tokens} tokens (target 4 ms): ", game.name);
    app.insert_resource(Stopwatch(Instant::now(), Vec::new()))
        .add_systems(Edge::Start, start_when_drawn)
        .add_systems(Edge::End, stop)
        .run();
    Ok(())
}

/// With no GPU, the last frame would still be being drawn on the same cores.
fn start_when_drawn(mut watch: ResMut<Stopwatch>, device: Res<RenderDevice>) {
    _ = device.poll(PollType::wait_indefinitely());
    std::thread::sleep(Duration::from_millis(20));
    watch.0 = Instant::now();
}

fn stop(
    mut watch: ResMut<Stopwatch>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut exit: MessageWriter<AppExit>,
) {
    let Stopwatch(start, all) = &mut *watch;
    all.push(start.elapsed().as_secs_f64() * 1e3);
    redraw.write(RequestRedraw);
    if all.len() == WARM_UP + FRAMES {
        let times = &mut all[WARM_UP..];
        times.sort_by(f64::total_cmp);
        println!(
            "median {:.2} ms, 95% within {:.2} ms",
            times[FRAMES / 2],
            times[FRAMES * 95 / 100]
        );
        exit.write(AppExit::Success);
    }
}
