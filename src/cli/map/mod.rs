//! `lanthorn map`

mod look;
mod make;

use super::{Outcome, output::Output};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a map's size and count what lies inside it
    Info(look::Level),
    /// Print what walls and shut doors leave in line of sight, ignoring light
    Sight(look::Viewpoints),
    /// Write a map in another format
    Convert(make::Convert),
    /// Write a new dungeon
    Generate(make::Generate),
}

pub fn run(command: &Command, out: Output) -> Outcome {
    match command {
        Command::Info(level) => look::info(level, out),
        Command::Sight(args) => look::sight(args, out),
        Command::Convert(args) => make::convert(args, out),
        Command::Generate(args) => make::generate(args, out),
    }
}
