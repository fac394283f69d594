//! `lanthorn check`

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};

use super::{
    Outcome,
    bestiary::own_content,
    output::{Output, warn},
};
use crate::{
    campaign::{Campaign, folder_of, is_campaign},
    content::{self, Problem, Problems, Source, child, files_in, read_folder},
    formats,
    games::{GAMES, GameInfo},
    named::listed,
    table::{Coverage, Ruleset},
    travel::Tables,
};

#[derive(clap::Args)]
pub struct Args {
    /// Campaigns, maps, and content files or folders of them; with none, the built-in content
    paths: Vec<PathBuf>,
    /// The game that content files are for [default: whichever can read them]
    #[arg(long, value_parser = super::game)]
    rules: Option<&'static GameInfo>,
}

/// What there is to say of something that is in order.
struct Finding {
    summary: String,
    notes: Vec<String>,
    /// The same as `notes`, for programs.
    keys: Vec<(&'static str, Value)>,
}

impl From<String> for Finding {
    fn from(summary: String) -> Self {
        Self { summary, notes: Vec::new(), keys: Vec::new() }
    }
}

pub fn run(args: &Args, out: Output) -> Outcome {
    let games = args.rules.map_or(&GAMES[..], std::slice::from_ref);
    let mut results: Vec<(String, &str, Result<Finding, Problems>)> = Vec::new();
    let mut content = Vec::new();
    for path in args.paths.iter().flat_map(|path| loose_files(path).unwrap_or(vec![path.clone()])) {
        let name = path.display().to_string();
        match (folder_of(&path), Source::read_content(&path)) {
            (Some(folder), _) => {
                results.push((name, "campaign", campaign(&folder).map(Finding::from)))
            }
            (None, Ok(source)) if is_content(&source) => content.push(source),
            (None, Err(problem))
                if Source::read_beginning(&path).is_some_and(|it| is_content(&it)) =>
            {
                results.push((name, "content", Err(problem.into())))
            }
            (None, _) => results.push((name, "map", map(&path).map(Finding::from))),
        }
    }
    if args.paths.is_empty() {
        for game in games {
            let finding = game.rules(&[]).map(|rules| built_in(game, &rules));
            results.push((game.id.to_owned(), "content", finding));
        }
    } else if !content.is_empty() {
        // Read together, since one file may name what another defines.
        let mut tries: Vec<_> = games.iter().map(|game| rules_with(game, &content)).collect();
        let best =
            tries.iter().position(Result::is_ok).unwrap_or_else(|| likeliest(games, &content));
        let rules = tries.swap_remove(best);
        for source in &content {
            let finding = rules.clone().map(|rules| file(games[best].name, &rules, source));
            results.push((source.path.clone(), "content", finding));
        }
    }

    let (mut values, mut rows, mut problems) = (Vec::new(), Vec::new(), Problems::default());
    for (path, kind, result) in results {
        let found = result.as_ref().err().map_or(&[][..], |found| &found.0);
        let messages: Vec<String> = found.iter().map(ToString::to_string).collect();
        let mut value =
            json!({ "path": path, "kind": kind, "ok": result.is_ok(), "problems": messages });
        for (key, more) in result.iter().flat_map(|finding| &finding.keys) {
            value[key] = more.clone();
        }
        values.push(value);
        let fresh: Vec<_> =
            found.iter().filter(|problem| !problems.0.contains(problem)).cloned().collect();
        problems.0.extend(fresh);
        for Finding { summary, notes, .. } in result.into_iter() {
            rows.push(["ok".into(), path.clone(), kind.into(), summary]);
            rows.extend(
                notes.into_iter().map(|note| [String::new(), String::new(), String::new(), note]),
            );
        }
    }
    out.print(&Value::from(values), &rows)?;
    Ok(problems.or(())?)
}

/// The game whose built-in content uses most of the words in these files, to report their
/// mistakes in the right terms.
fn likeliest(games: &[GameInfo], files: &[Source]) -> usize {
    let words = |text: &str| -> BTreeSet<String> {
        text.split(|c: char| !c.is_alphabetic() && c != '_').map(str::to_owned).collect()
    };
    let written: BTreeSet<String> = files.iter().flat_map(|file| words(&file.text)).collect();
    let shared = |game: &GameInfo| {
        let own = content::built_in().into_iter().filter(|(path, _)| path.starts_with(game.id));
        let known: BTreeSet<String> =
            own.flat_map(|(_, bytes)| words(&String::from_utf8_lossy(bytes))).collect();
        written.intersection(&known).count()
    };
    let in_ron = files.iter().any(|file| !file.is_json());
    (0..games.len()).rev().filter(|_| in_ron).max_by_key(|game| shared(&games[*game])).unwrap_or(0)
}

fn is_content(source: &Source) -> bool {
    let named_so = source.path.to_lowercase().ends_with(".ron") || source.is_json();
    let starts_so = source.body().starts_with(|c: char| c == '[' || c.is_ascii_uppercase());
    !formats::is_map(source) && (named_so || starts_so)
}

/// The files of a folder that holds content and no campaign.
fn loose_files(folder: &Path) -> Option<Vec<PathBuf>> {
    let files = files_in(folder).ok().filter(|_| !is_campaign(folder))?;
    (!files.is_empty() && files.iter().all(|file| folder_of(file).is_none())).then_some(files)
}

/// The rules as the windows would have them, with these files over the user's own.
fn rules_with(game: &GameInfo, files: &[Source]) -> Result<Ruleset, Problems> {
    game.rules(&[&own_content(game).0, files].concat())
}

fn campaign(folder: &Path) -> Result<String, Problems> {
    let mut campaign = {
        let own =
            read_folder(&child(folder, "content")).into_iter().collect::<Result<Vec<_>, _>>()?;
        Campaign::read(folder, &|game| rules_with(game, &own))?
    };
    let saved = campaign.table.save().map_err(|cause| Problem::new(folder, cause))?;
    let creatures = saved.state.head_count();
    Ok(format!("{}, {}, {creatures} creatures", campaign.name, campaign.game.name))
}

fn map(path: &Path) -> Result<String, Problems> {
    let import = formats::read_map_fully(path)?;
    warn(&import.warnings);
    Ok(import.found)
}

fn built_in(game: &GameInfo, rules: &Ruleset) -> Finding {
    let Coverage { automated, narrative } = rules.coverage();
    Finding {
        summary: format!("{}, heroes and creatures: {}", game.name, rules.entries().len()),
        notes: vec![
            format!("automated abilities: {automated} of {}", automated + narrative.len()),
            format!("narrative: {}", listed(&narrative)),
        ],
        keys: vec![("automated", json!(automated)), ("narrative", json!(narrative))],
    }
}

fn file(game: &str, rules: &Ruleset, source: &Source) -> Finding {
    if Tables::are_in(source) {
        let own = rules.tables().all().filter(|(_, file)| *file == source.path);
        return format!("{game}, travel tables: {}", own.count()).into();
    }
    let mut own = rules.entries();
    own.retain(|entry| entry.file == source.path);
    let by_hand: Vec<String> = own
        .iter()
        .flat_map(|entry| entry.unautomated.iter().map(|note| format!("{}: {note}", entry.name)))
        .collect();
    Finding {
        summary: format!("{game}, heroes and creatures: {}", own.len()),
        notes: by_hand.iter().map(|note| format!("not automated: {note}")).collect(),
        keys: vec![("not_automated", json!(by_hand))],
    }
}
