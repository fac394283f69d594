//! `lanthorn new`

use std::path::PathBuf;

use serde_json::json;

use super::{Outcome, output::Output};
use crate::{
    campaign::{Campaign, Start},
    games::GameInfo,
};

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the campaign
    folder: PathBuf,
    /// The game to play
    #[arg(long, value_parser = super::game)]
    rules: &'static GameInfo,
    /// Start from a copy of the game's demo
    #[arg(long)]
    demo: bool,
    /// Seed the dice, so that they repeat
    #[arg(long)]
    seed: Option<u64>,
}

pub fn run(args: &Args, out: Output) -> Outcome {
    let start = if args.demo { Start::Demo } else { Start::Empty };
    let seed = args.seed.unwrap_or_else(rand::random);
    let mut campaign = Campaign::new(args.rules, args.rules.rules(&[])?, &start, seed)?;
    if let Some(name) = args.folder.file_name().filter(|_| !args.demo) {
        campaign.name = name.to_string_lossy().into_owned();
    }
    campaign.create(&args.folder)?;
    let folder = args.folder.to_string_lossy();
    out.print_object(&json!({ "folder": folder, "name": campaign.name, "rules": args.rules.id }))
}
