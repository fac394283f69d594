//! `lanthorn sim`

use std::{num::NonZero, path::PathBuf, sync::Arc, time::Instant};

use serde_json::{Value, json};

use super::{
    Failure, Outcome, bestiary,
    output::{Output, remark, say, warn},
};
use crate::{
    formats,
    games::GameInfo,
    named::listed,
    skirmish::{Batch, Encounter, Forecast, Progress},
    table::{Ai, Line, Pace, Ruleset, Weight},
};

const MOST_ON_A_SIDE: usize = 100;
const MOST_THREADS: NonZero<usize> = NonZero::new(256).unwrap();

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_parser = super::game)]
    rules: &'static GameInfo,
    /// Heroes, creatures or content files; ID*3 repeats [default: the demo's]
    #[arg(long, value_name = "ID,...", value_delimiter = ',', value_parser = repeated)]
    party: Vec<(String, usize)>,
    /// As for --party
    #[arg(long, value_name = "ID,...", value_delimiter = ',', value_parser = repeated)]
    foes: Vec<(String, usize)>,
    /// [default: the demo's]
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value = "1000")]
    fights: NonZero<u32>,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The result does not depend on it [default: every core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    #[arg(long, value_name = "AI", default_value = "plain", ignore_case = true)]
    party_ai: Ai,
    #[arg(long, value_name = "AI", default_value = "plain", ignore_case = true)]
    foes_ai: Ai,
    /// Print the fights blow by blow
    #[arg(long)]
    log: bool,
}

pub fn repeated(text: &str) -> Result<(String, usize), String> {
    let (name, count) = text.rsplit_once('*').unwrap_or((text, "1"));
    let count = count.trim().parse().ok().filter(|count| (1..=MOST_ON_A_SIDE).contains(count));
    Ok((
        name.trim().to_owned(),
        count.ok_or(format!("the count after * must be 1 to {MOST_ON_A_SIDE}"))?,
    ))
}

pub fn run(args: &Args, out: Output) -> Outcome {
    let batch = Batch::new(&*encounter(args)?.table()?, [args.party_ai, args.foes_ai], args.seed);
    let (fights, progress) = (u64::from(args.fights.get()), Progress::default());
    let started = Instant::now();
    if args.log {
        for fight in 0..fights {
            let mut text = format!("Fight {}\n", fight + 1);
            let table = &mut *batch.table(Pace::Stepwise);
            batch.play(table, fight, &progress, |line| text += &indented(&line))?;
            if out.json { remark(text) } else { say(text)? }
        }
    } else {
        let cores = std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
        batch.play_many(fights, args.threads.unwrap_or(cores).min(MOST_THREADS), &progress)?;
    }
    report(&progress.so_far(), fights as f64 / started.elapsed().as_secs_f64(), out)
}

fn report(all: &Forecast, speed: f64, out: Output) -> Outcome {
    let ([low, high], percent) =
        (all.win_interval(), |share: f64| format!("{:.1}%", share * 100.0));
    let mut rows = vec![
        ["fights".into(), all.fights().to_string()],
        ["wins".into(), all.wins.to_string()],
        ["losses".into(), all.losses.to_string()],
        ["draws".into(), all.draws.to_string()],
        [
            "win rate".into(),
            format!("{} ({} to {})", percent(all.win_rate()), percent(low), percent(high)),
        ],
        ["mean rounds".into(), format!("{:.2}", all.mean_rounds())],
        ["fights per second".into(), format!("{speed:.0}")],
    ];
    let mut party = Vec::new();
    for toll in &all.party {
        let drop_rate = all.per_fight(toll.drops as f64);
        let spent = toll.spent.iter().map(|&(what, _, spent)| (what, all.per_fight(spent as f64)));
        let words = listed(spent.clone().map(|(what, mean)| format!("{mean:.1} {what}")));
        rows.push([toll.name.clone(), format!("drops in {}; spends {words}", percent(drop_rate))]);
        party.push(
            json!({"name": toll.name, "drop_rate": drop_rate, "spent": Value::from_iter(spent)}),
        );
    }
    let value = json!({
        "fights": all.fights(),
        "wins": all.wins,
        "losses": all.losses,
        "draws": all.draws,
        "win_rate": all.win_rate(),
        "win_interval": [low, high],
        "mean_rounds": all.mean_rounds(),
        "rounds": all.rounds,
        "party": party,
        "fights_per_second": speed,
    });
    out.print(&value, &rows)
}

fn encounter(args: &Args) -> Result<Encounter, Failure> {
    let names = args.party.iter().chain(&args.foes).map(|(name, _)| name.as_str());
    let rules = bestiary::with_files(args.rules, names)?;
    let mut encounter = Encounter::demo(rules.clone(), args.seed)?;
    for (ids, asked) in [(&mut encounter.party, &args.party), (&mut encounter.foes, &args.foes)] {
        if !asked.is_empty() {
            *ids = side(&rules, asked)?;
        }
    }
    if let Some(path) = &args.map {
        let import = formats::read_map(path)?;
        warn(&import.warnings);
        encounter.move_to(Arc::new(import.first_level()));
    }
    Ok(encounter)
}

/// An id for each creature that was asked for.
pub fn side(rules: &Ruleset, asked: &[(String, usize)]) -> Result<Vec<String>, Failure> {
    let mut ids = Vec::new();
    for (name, count) in asked {
        ids.extend(std::iter::repeat_n(bestiary::ids(rules, name)?, *count).flatten());
    }
    if ids.len() > MOST_ON_A_SIDE {
        return Err(Failure::Usage(format!("a side takes at most {MOST_ON_A_SIDE} creatures")));
    }
    Ok(ids)
}

fn indented(line: &Line) -> String {
    match line.weight {
        Weight::Chapter => format!("{}\n", line.text),
        Weight::Heading => format!("  {}\n", line.text),
        Weight::Detail => format!("    {}\n", line.text),
        Weight::Quiet => String::new(),
    }
}
