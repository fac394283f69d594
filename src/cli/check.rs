//! `lanthorn check`

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::{
    Outcome,
    output::{Output, warn},
};
use crate::{
    campaign::{Campaign, folder_of},
    content::{Problems, Source, read_folder},
    formats,
    games::{GAMES, GameInfo},
 named::listed,
 table::Coverage,
};

#[derive(clap::Args)]
pub struct Args {
    /// Campaign folders, maps and content files; with none, the built-in content
    paths: Vec<PathBuf>,
    /// The game that content files are for [default: whichever can read them]
    #[arg(long, value_parser = super::game)]
    rules: Option<&'static GameInfo>,
}

/// What there is to say of something that is in order.
struct Finding {
    summary: String,
    notes: Vec<String>,
    coverage: Option<Coverage>,
}

impl From<String> for Finding {
    fn from(summary: String) -> Self {
        Self { summary, notes: Vec::new(), coverage: None }
    }
}

pub fn run(args: &Args, out: Output) -> Outcome {
    let games = args.rules.map_or(&GAMES[..], std::slice::from_ref);
    let mut results: Vec<(String, &str, Result<Finding, Problems>)> = Vec::new();
    let mut content = Vec::new();
    for path in &args.paths {
        let name = path.display().to_string();
        match (folder_of(path), Source::read(path)) {
            (Some(folder), _) => results.push((name, "campaign", campaign(&folder).map(Finding::from))),
            (None, Ok(source)) if is_content(path, &source) => content.push(source),
            (None, _) => results.push((name, "map", map(path).map(Finding::from))),
        }
    }
    if args.paths.is_empty() {
        results.extend(
            games.iter().map(|game| (game.id.to_owned(), "content", entries(game, &[], None))),
        );
    }
    for source in &content {
        // Read together, since one file may name what another defines.
        let mut tries: Vec<_> =
            games.iter().map(|game| entries(game, &content, Some(source))).collect();
        let best = tries.iter().position(Result::is_ok).unwrap_or(0);
        results.push((source.path.clone(), "content", tries.swap_remove(best)));
    }

    let (mut values, mut rows, mut problems) = (Vec::new(), Vec::new(), Problems::default());
    for (path, kind, result) in results {
        let found = result.as_ref().err().map_or(&[][..], |found| &found.0);
        let messages: Vec<String> = found.iter().map(ToString::to_string).collect();
        let mut value = json!({ "path": path, "kind": kind, "ok": result.is_ok(), "problems": messages });
 if let Ok(Finding { coverage: Some(coverage), .. }) = &result {
 (value["automated"], value["narrative"]) = (json!(coverage.automated), json!(coverage.narrative));
 }
 values.push(value);
        let fresh: Vec<_> =
            found.iter().filter(|problem| !problems.0.contains(problem)).cloned().collect();
        problems.0.extend(fresh);
        for Finding { summary, notes, .. } in result.into_iter() {
 rows.push(["ok".into(), path.clone(), kind.into(), summary]);
 rows.extend(notes.into_iter().map(|note| [String::new(), String::new(), String::new(), note]));
 }
    }
    out.print(&Value::from(values), &rows)?;
    Ok(problems.or(())?)
}

fn is_content(path: &Path, source: &Source) -> bool {
    let named_so = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"));
    let starts_so = source.body().starts_with(|c: char| c == '[' || c.is_ascii_uppercase());
    !formats::is_map(source) && (named_so || starts_so)
}

fn campaign(folder: &Path) -> Result<String, Problems> {
    let campaign = {
 let own = read_folder(&folder.join("content")).into_iter().collect::<Result<Vec<_>, _>>()?;
 Campaign::read(folder, |game| game.rules(&own))?
 };
    let creatures = campaign.table.view().creatures.len();
    Ok(format!("{}, {}, {creatures} creatures", campaign.name, campaign.game.name))
}

fn map(path: &Path) -> Result<String, Problems> {
    let import = formats::read_map_fully(path)?;
    warn(&import.warnings);
    Ok(format!("{} x {} cells", import.map.size.x, import.map.size.y))
}

fn entries(game: &GameInfo, extra: &[Source], only: Option<&Source>) -> Result<Finding, Problems> {
    let rules = game.rules(extra)?;
    let mut own = rules.entries();
    own.retain(|entry| only.is_none_or(|source| source.path == entry.file));
    let coverage = only.is_none().then(|| rules.coverage());
    let counts = coverage.iter().flat_map(|Coverage { automated, narrative }| {
        [format!("automated skills, spells and the like: {automated}"), format!("narrative: {}", listed(narrative))]
    });
    let by_hand = own.iter().filter(|_| only.is_some()).flat_map(|entry| {
        entry.unautomated.iter().map(|note| format!("{}, not automated: {note}", entry.name))
    });
    let summary = format!("{}, heroes and creatures: {}", game.name, own.len());
    Ok(Finding { summary, notes: counts.chain(by_hand).collect(), coverage })
}
