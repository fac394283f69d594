//! `lanthorn export` and `lanthorn import`

use std::path::PathBuf;

use serde_json::json;

use super::{Outcome, output::Output};
use crate::campaign::{Heading, Home, folder_of, pack, unpack};

#[derive(clap::Args)]
pub struct Export {
    /// The campaign's folder
    folder: PathBuf,
    /// The zip file to write
    out: PathBuf,
}

#[derive(clap::Args)]
pub struct Import {
    /// A zip file that holds a campaign
    file: PathBuf,
    /// A new or empty folder [default: a new one among the home screen's campaigns]
    folder: Option<PathBuf>,
}

pub fn export(args: &Export, out: Output) -> Outcome {
    let folder = folder_of(&args.folder).unwrap_or(args.folder.clone());
    pack(&folder, Home::find().ok().as_ref(), &args.out)?;
    out.print_object(&json!({ "file": args.out.to_string_lossy() }))
}

pub fn import(args: &Import, out: Output) -> Outcome {
    let (home, stem) = (Home::find(), args.file.file_stem().unwrap_or_default().to_string_lossy());
    let folder = match &args.folder {
        Some(folder) => folder.clone(),
        None => home.clone()?.fresh_folder(&stem),
    };
    unpack(&args.file, &folder, home.ok().as_ref(), &|game| game.rules(&[]))?;
    let Heading { name, rules, .. } = Heading::read(&folder)?;
    out.print_object(&json!({ "folder": folder.to_string_lossy(), "name": name, "rules": rules }))
}
