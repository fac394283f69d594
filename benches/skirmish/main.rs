//! The AI's strength and speed with each demo's four heroes, against its foes and against themselves.
//! `docs/performance.md` says how to run it and what it found.

mod floor;

use std::{error::Error, hint::black_box, num::NonZero, path::Path, time::Instant};

use lanthorn::internals::*;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// For each pairing, half in each seat.
const FIGHTS: u64 = 2000;
const TIMED_FIGHTS: u64 = 100;
const FLOOR_FIGHTS: u64 = 20_000;

fn main() -> Outcome {
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if !arguments.iter().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let started = Instant::now();
    black_box((0..FLOOR_FIGHTS).map(floor::fight).sum::<usize>());
    let floor = FLOOR_FIGHTS as f64 / started.elapsed().as_secs_f64();
    println!("a bare world: {floor:.0} fights a second");
    let is_named = |game: &str| arguments.iter().any(|argument| argument == game);
    for game in GAMES.iter().filter(|game| is_named(game.id) || arguments.len() == 1) {
        let mut fight = Encounter::demo(game.rules(&[]).map_err(|it| it.to_string())?, 0)?;
        fight.party.truncate(4);
        fight.foes.truncate(4);
        let dungeon = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/arenas/dungeon.ron");
        fight.move_to(read_map(&dungeon)?.first_level().into());
        println!("{}, against {}", game.name, fight.foes.join(", "));
        plain_speed(&*fight.table()?, floor)?;
        fight.foes = fight.party.clone();
        println!("{}, in a mirror match", game.name);
        let mirror = fight.table()?;
        strength(&*mirror)?;
        plain_speed(&*mirror, floor)?;
        cunning_speed(&*mirror)?;
    }
    Ok(())
}

/// The forecast, and the fights played in a second.
fn play(
    table: &dyn AnyTable,
    ais: [Ai; 2],
    fights: u64,
    threads: usize,
) -> Outcome<(Forecast, f64)> {
    let (batch, threads) = (Batch::new(table, ais, 0), NonZero::try_from(threads)?);
    let started = Instant::now();
    let forecast = batch.play_many(fights, threads, &Progress::default())?;
    Ok((forecast, fights as f64 / started.elapsed().as_secs_f64()))
}

fn strength(table: &dyn AnyTable) -> Outcome {
    for [better, worse] in [[Ai::Plain, Ai::Random], [Ai::Cunning, Ai::Plain]] {
        let (first, _) = play(table, [better, worse], FIGHTS / 2, 2)?;
        let (second, _) = play(table, [worse, better], FIGHTS / 2, 2)?;
        let share = |count: u64| 100.0 * count as f64 / FIGHTS as f64;
        let (wins, draws) = (share(first.wins + second.losses), share(first.draws + second.draws));
        println!("  {better} beats {worse} in {wins:.1}%, with {draws:.1}% drawn");
    }
    Ok(())
}

fn plain_speed(table: &dyn AnyTable, floor: f64) -> Outcome {
    let (forecast, alone) = play(table, [Ai::Plain; 2], FIGHTS, 1)?;
    let (_, together) = play(table, [Ai::Plain; 2], FIGHTS, 2)?;
    println!(
        "  Plain against Plain: {alone:.0} fights a second of {:.1} rounds, 1/{:.0} of the floor; {:.2} times on two threads",
        forecast.mean_rounds(),
        floor / alone,
        together / alone
    );
    Ok(())
}

fn cunning_speed(table: &dyn AnyTable) -> Outcome {
    let (batch, mut seconds) = (Batch::new(table, [Ai::Cunning, Ai::Plain], 0), Vec::new());
    let (mut table, started) = (batch.table(Pace::Batch), Instant::now());
    for fight in 0..TIMED_FIGHTS {
        let timed = |ai, table: &mut dyn AnyTable, generator: &mut Generator| {
            let asked = Instant::now();
            let order = answer(ai, table, generator);
            seconds.extend((ai == Ai::Cunning).then(|| asked.elapsed().as_secs_f64()));
            order
        };
        batch.play_with(&mut *table, fight, timed, drop)?;
    }
    let speed = TIMED_FIGHTS as f64 / started.elapsed().as_secs_f64();
    seconds.sort_by(f64::total_cmp);
    let slow = 1000.0 * seconds[seconds.len() * 99 / 100];
    println!(
        "  Cunning against Plain: {speed:.0} fights a second; 99% of its answers within {slow:.2} ms"
    );
    Ok(())
}
