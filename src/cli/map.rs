//! `lanthorn map`

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{
    Outcome,
    output::{Output, warn},
};
use crate::{formats, map::PortalKind};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a map's size and count what lies inside it
    Info { file: PathBuf },
}

pub fn run(Command::Info { file }: &Command, out: Output) -> Outcome {
    let formats::Import { map, warnings } = formats::read_map(file)?;
    warn(&warnings);
    let portals = |kind| map.portals.iter().filter(|portal| portal.kind == kind).count();
    let cells =
        |side: f32| if side.fract() == 0.0 { json!(side as u32) } else { Value::from(side) };
    out.print_object(&json!({
        "width": cells(map.size.x),
        "height": cells(map.size.y),
        "walls": map.all_walls().len(),
        "doors": portals(PortalKind::Door),
        "secret_doors": portals(PortalKind::SecretDoor),
        "windows": portals(PortalKind::Window),
        "lights": map.lights.iter().filter(|light| map.bounds().contains(light.at)).count(),
        "notes": map.notes.iter().filter(|note| map.bounds().contains(note.at)).count(),
        "picture": map.picture.as_ref().map(|picture| picture.size_in_pixels()),
    }))
}
