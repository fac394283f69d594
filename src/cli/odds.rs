//! `lanthorn odds`

use serde_json::{Value, json};

use super::{Failure, Outcome, output::Output};
use crate::{dice::Expression, games::GameInfo, table::Measure};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = super::game)]
    rules: &'static GameInfo,
    /// The dice, such as d8+d10+1, or d10+1 for femto
    roll: Expression,
    /// The number to reach
    #[arg(long, allow_negative_numbers = true)]
    vs: i32,
    /// For fogent: advantage, disadvantage, super-advantage or super-disadvantage
    #[arg(long)]
    edge: Option<String>,
}

pub fn run(args: &Args, out: Output) -> Outcome {
    let odds = args.rules.rules(&[])?.odds(&args.roll, args.vs, args.edge.as_deref());
    let figure = |(key, measure): (&'static str, Measure)| match measure {
        Measure::Chance(p) => ((key, json!(p)), [key.to_owned(), format!("{:.2}%", p * 100.0)]),
        Measure::Mean(mean) => ((key, json!(mean)), [key.replace('_', " "), format!("{mean:.2}")]),
    };
    let (values, rows): (Vec<_>, Vec<_>) =
        odds.map_err(Failure::Usage)?.into_iter().map(figure).unzip();
    out.print(&Value::from_iter(values), &rows)
}
