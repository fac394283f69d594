//! `lanthorn odds`

use serde_json::{Value, json};

use super::{Failure, Outcome, output::Output};
use crate::{dice::Expression, games::GameInfo};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = super::game)]
    rules: &'static GameInfo,
    /// The dice, such as d8+d10+1
    roll: Expression,
    /// The number to reach
    #[arg(long, allow_negative_numbers = true)]
    vs: i32,
}

pub fn run(args: &Args, out: Output) -> Outcome {
    let odds = args.rules.rules(&[])?.odds(&args.roll, args.vs).map_err(Failure::Usage)?;
    let rows: Vec<_> =
        odds.iter().map(|(key, p)| [(*key).to_owned(), format!("{:.2}%", p * 100.0)]).collect();
    out.print(&Value::from_iter(odds.into_iter().map(|(key, chance)| (key, json!(chance)))), &rows)
}
