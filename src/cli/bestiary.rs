//! `lanthorn bestiary`

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::{
    Failure, Outcome,
    output::{Output, warn},
};
use crate::{
    campaign::{Home, Overlay},
    content::{Problem, Problems, Source, write_file},
    games::GameInfo,
    print,
    table::{Entry, Ruleset},
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// List a game's heroes and creatures
    List {
        #[arg(long, value_parser = super::game)]
        rules: &'static GameInfo,
    },
    /// Print a stat block, or each of those in a file
    Show {
        /// An id, a name, or a content file
        #[arg(value_name = "ID|FILE")]
        name: String,
        #[arg(long, value_parser = super::game)]
        rules: &'static GameInfo,
        /// Also write the sheet to this file
        #[arg(long, value_name = "FILE")]
        pdf: Option<PathBuf>,
    },
}

pub fn run(command: &Command, out: Output) -> Outcome {
    match command {
        Command::List { rules } => {
            let rules = with_files(rules, [])?;
            let row =
                |e: &&Entry| [e.id.clone(), e.name.clone(), e.kind.to_string(), e.summary.clone()];
            let entries = rules.entries();
            out.print(
                &entries.iter().map(|e| head(e)).collect(),
                &entries.iter().map(row).collect::<Vec<_>>(),
            )
        }
        Command::Show { name, rules, pdf } => {
            let rules = with_files(rules, [name.as_str()])?;
            let ids = ids(&rules, name)?;
            if pdf.is_some() && ids.len() > 1 {
                let message = format!("{name} holds {} entries, and --pdf prints one", ids.len());
                return Err(Failure::Usage(message));
            }
            let (mut values, mut rows) = (Vec::new(), Vec::new());
            for id in &ids {
                let (entry, block) =
                    rules.entry(id).map_err(|miss| Failure::Input(miss.to_string()))?;
                if let Some((path, card)) = pdf.as_ref().zip(rules.card(id)) {
                    let bytes = print::sheet(&entry.name, &card, &block)
                        .map_err(|cause| Problem::new(path, cause))?;
                    write_file(path, &bytes)?;
                }
                let mut value = head(entry);
                value
                    .as_object_mut()
                    .into_iter()
                    .for_each(|fields| fields.extend(block.json.clone()));
                value["not_automated"] = json!(entry.unautomated);
                values.push(value);
                rows.extend((!rows.is_empty()).then(Default::default));
                rows.push([entry.name.clone(), entry.summary.clone()]);
                let about = entry.text.lines().filter(|line| !line.is_empty());
                rows.extend(about.map(|line| [String::new(), line.to_owned()]));
                rows.extend(
                    block.sections.into_iter().flat_map(|(_, rows)| rows).map(<[String; 2]>::from),
                );
            }
            out.print(&if values.len() == 1 { values.remove(0) } else { values.into() }, &rows)
        }
    }
}

fn head(entry: &Entry) -> Value {
    json!({ "id": entry.id, "name": entry.name, "level": entry.level, "kind": entry.kind.name() })
}

fn is_file(name: &str) -> bool {
    Path::new(name).is_file()
        || name.contains(['/', '\\'])
        || [".ron", ".json"].iter().any(|ending| name.to_lowercase().ends_with(ending))
}

/// The user's own files that are in order, and what is wrong with the rest.
pub fn own_content(game: &GameInfo) -> (Vec<Source>, Problems) {
    let Ok(home) = Home::find() else { return Default::default() };
    let mut overlay = Overlay::new(&home, game, None);
    let (_, problems) = overlay.refresh(|own| game.rules(own));
    (overlay.sources().to_vec(), problems)
}

/// The game's rules with the user's own content, and then the files among `names`, laid over the
/// built-in content.
pub fn with_files<'a>(
    game: &GameInfo,
    names: impl IntoIterator<Item = &'a str>,
) -> Result<Ruleset, Failure> {
    let files = names
        .into_iter()
        .filter(|name| is_file(name))
        .map(|name| Source::read_content(Path::new(name)));
    let (mut sources, problems) = own_content(game);
    warn(&problems.0.iter().map(ToString::to_string).collect::<Vec<_>>());
    sources.extend(files.collect::<Result<Vec<_>, _>>()?);
    Ok(game.rules(&sources)?)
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
