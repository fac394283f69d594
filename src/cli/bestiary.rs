//! `lanthorn bestiary`

use std::path::Path;

use serde_json::{Value, json};

use super::{Failure, Outcome, output::Output};
use crate::{
    content::{Problem, Source},
    games::GameInfo,
    table::{Entry, Ruleset},
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// List a game's heroes and creatures
    List {
        #[arg(long, value_parser = super::game)]
        rules: &'static GameInfo,
    },
    /// Print one stat block
    Show {
        /// An id, a name, or a content file
        #[arg(value_name = "ID|FILE")]
        name: String,
        #[arg(long, value_parser = super::game)]
        rules: &'static GameInfo,
    },
}

pub fn run(command: &Command, out: Output) -> Outcome {
    match command {
        Command::List { rules } => {
            let rules = rules.rules(&[])?;
            let row =
                |e: &&Entry| [e.id.clone(), e.name.clone(), e.kind.to_string(), e.summary.clone()];
            let entries = rules.entries();
            out.print(
                &entries.iter().map(|e| head(e)).collect(),
                &entries.iter().map(row).collect::<Vec<_>>(),
            )
        }
        Command::Show { name, rules } => {
            let rules = with_files(rules, [name.as_str()])?;
            let [id] = &ids(&rules, name)?[..] else {
                return Err(Problem::new(
                    name,
                    "holds several heroes or creatures; show takes one",
                )
                .into());
            };
            let (entry, block) =
                rules.entry(id).map_err(|miss| Failure::Input(miss.to_string()))?;
            let mut value = head(entry);
            value.as_object_mut().into_iter().for_each(|fields| fields.extend(block.json.clone()));
            let facts = block.facts.into_iter().map(<[String; 2]>::from);
            let rows: Vec<_> =
                [[entry.name.clone(), entry.summary.clone()]].into_iter().chain(facts).collect();
            out.print(&value, &rows)
        }
    }
}

fn head(entry: &Entry) -> Value {
    json!({ "id": entry.id, "name": entry.name, "level": entry.level, "kind": entry.kind.name() })
}

fn is_file(name: &str) -> bool {
    Path::new(name).is_file() || name.contains(['/', '\\']) || name.to_lowercase().ends_with(".ron")
}

/// The game's rules with the content files among `names` laid over the built-in content.
pub fn with_files<'a>(
    game: &GameInfo,
    names: impl IntoIterator<Item = &'a str>,
) -> Result<Ruleset, Failure> {
    let files =
        names.into_iter().filter(|name| is_file(name)).map(|name| Source::read(Path::new(name)));
    Ok(game.rules(&files.collect::<Result<Vec<_>, _>>()?)?)
}

/// The entry with this name, or every entry in this file.
pub fn ids(rules: &Ruleset, name: &str) -> Result<Vec<String>, Failure> {
    if !is_file(name) {
        let (entry, _) = rules.entry(name).map_err(|miss| Failure::Input(miss.to_string()))?;
        return Ok(vec![entry.id.clone()]);
    }
    let own = rules.entries().into_iter().filter(|entry| entry.file == name);
    let ids: Vec<String> = own.map(|entry| entry.id.clone()).collect();
    if ids.is_empty() {
        Err(Problem::new(name, "holds no hero or creature of its own").into())
    } else {
        Ok(ids)
    }
}
