//! The command line. Each subcommand has a file.

mod bestiary;
mod check;
mod map;
mod new;
mod odds;
mod open;
mod output;
mod parcel;
mod sim;
mod soak;
mod travel;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::{
    content::{Problem, Problems},
    games::{self, GameInfo},
    table::Refusal,
};

/// A tabletop for roleplaying games, with a window for the GM and one for the TV.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    open: open::Args,
    /// Print one JSON value instead of a table
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Write an empty campaign, or a copy of the demo
    New(new::Args),
    /// Pack a campaign into one zip file
    Export(parcel::Export),
    /// Unpack a campaign from a zip file
    Import(parcel::Import),
    /// Validate campaigns, maps and content files
    Check(check::Args),
    /// Look into, convert or generate a map
    #[command(subcommand)]
    Map(map::Command),
    /// List heroes and creatures, or show one
    #[command(subcommand)]
    Bestiary(bestiary::Command),
    /// Work out the exact odds of a roll
    Odds(odds::Args),
    /// Play many fights with no window
    Sim(sim::Args),
    /// Roll days of travel, and draw their dangers and discoveries
    Travel(travel::Args),
    #[command(hide = true)]
    Soak(soak::Args),
}

enum Failure {
    /// A bad file or bad content.
    Input(String),
    Usage(String),
}

impl From<Problems> for Failure {
    fn from(problems: Problems) -> Self {
        Self::Input(problems.to_string())
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Input(problem.to_string())
    }
}

type Outcome = Result<(), Failure>;

fn game(name: &str) -> Result<&'static GameInfo, String> {
    let known = || crate::named::listed(games::GAMES.iter().map(|game| game.id));
    games::find(name).map_err(|miss| format!("{miss} (the games are: {})", known()))
}

/// Runs Lanthorn with the process's arguments.
pub fn run() -> ExitCode {
    let Cli { command, open, json } = Cli::parse();
    let out = output::Output { json };
    let outcome = match command {
        None => open::run(open),
        Some(_) if open.is_given() => Err(Failure::Usage("options go after the subcommand".into())),
        Some(Command::New(args)) => new::run(&args, out),
        Some(Command::Export(args)) => parcel::export(&args, out),
        Some(Command::Import(args)) => parcel::import(&args, out),
        Some(Command::Soak(args)) => soak::run(&args),
        Some(Command::Check(args)) => check::run(&args, out),
        Some(Command::Map(command)) => map::run(&command, out),
        Some(Command::Bestiary(command)) => bestiary::run(&command, out),
        Some(Command::Odds(args)) => odds::run(&args, out),
        Some(Command::Sim(args)) => sim::run(&args, out),
        Some(Command::Travel(args)) => travel::run(&args, out),
    };
    let (status, message) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Input(message)) => (1, message),
        Err(Failure::Usage(message)) => (2, message),
    };
    message.lines().for_each(|line| output::remark(format_args!("error: {line}")));
    ExitCode::from(status)
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Input(refusal.to_string())
    }
}
