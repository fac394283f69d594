//! `lanthorn map info` and `lanthorn map sight`

use std::{num::NonZero, path::PathBuf};

use bevy::math::Vec2;
use serde_json::{Value, json};

use crate::{
    cli::{
        Failure, Outcome,
        output::{Output, warn},
    },
    formats,
    map::{Look, Map, PortalKind, Sight, area},
};

#[derive(clap::Args)]
pub struct Level {
    file: PathBuf,
    /// Of a dungeon that has several, from the top
    #[arg(long, value_name = "N", default_value = "1")]
    level: NonZero<usize>,
}

#[derive(clap::Args)]
pub struct Viewpoints {
    #[command(flatten)]
    level: Level,
    /// A viewpoint, in cells from the top-left corner; may be repeated
    #[arg(long, value_name = "X,Y", required = true, num_args = 1.., value_parser = point)]
    from: Vec<Vec2>,
}

impl Level {
    /// The map, and how many levels its dungeon has.
    fn read(&self) -> Result<(Map, usize), Failure> {
        let import = formats::read_map(&self.file)?;
        warn(&import.warnings);
        let (Self { file, level }, levels) = (self, import.dungeon.levels.len());
        let map = import.dungeon.levels.into_iter().nth(level.get() - 1).ok_or_else(|| {
            Failure::Usage(format!("{} has no level {level}; its last is {levels}", file.display()))
        })?;
        Ok((map, levels))
    }
}

fn point(text: &str) -> Result<Vec2, String> {
    let number = |text: &str| text.trim().parse().ok().filter(|number: &f32| number.is_finite());
    let both = text.split_once(',').and_then(|(x, y)| Some(Vec2::new(number(x)?, number(y)?)));
    both.ok_or_else(|| "write a viewpoint as two numbers, such as 12.5,4".into())
}

pub fn sight(Viewpoints { level, from: viewpoints }: &Viewpoints, out: Output) -> Outcome {
    let (map, _) = level.read()?;
    if let Some(Vec2 { x, y }) = viewpoints.iter().find(|from| !map.bounds().contains(**from)) {
        let Vec2 { x: width, y: height } = map.size;
        return Err(Failure::Usage(format!(
            "{x},{y} is off the map, which is {width} by {height} cells"
        )));
    }
    let sight = Sight::of(&map);
    let clear: Vec<bool> = map.portals.iter().map(|portal| portal.kind.is_clear()).collect();
    let (mut values, mut rows) = (Vec::new(), Vec::new());
    for &from in viewpoints {
        let polygon =
            sight.polygon(Look { from, clear: &clear, range: f32::INFINITY, into_objects: false });
        let points: Vec<[f64; 2]> =
            polygon.iter().map(|point| point.to_array().map(rounded)).collect();
        values.push(json!({ "area": rounded(area(&polygon)), "polygon": points }));
        rows.push([
            format!("from {},{}", from.x, from.y),
            format!("{:.2} cells", area(&polygon)),
            format!("{} corners", points.len()),
        ]);
    }
    out.print(&Value::from(values), &rows)
}

pub fn info(level: &Level, out: Output) -> Outcome {
    let (map, levels) = level.read()?;
    let portals = |kind| map.portals.iter().filter(|portal| portal.kind == kind).count();
    let cells =
        |side: f32| if side.fract() == 0.0 { json!(side as u32) } else { Value::from(side) };
    out.print_object(&json!({
        "width": cells(map.size.x),
        "height": cells(map.size.y),
        "walls": map.all_walls().len(),
        "doors": portals(PortalKind::Door) + portals(PortalKind::Portcullis),
        "secret_doors": portals(PortalKind::SecretDoor),
        "windows": portals(PortalKind::Window),
        "lights": map.lights.iter().filter(|light| map.bounds().contains(light.at)).count(),
        "notes": map.notes.iter().filter(|note| map.bounds().contains(note.at)).count(),
        "picture": map.picture.as_ref().map(|picture| picture.size_in_pixels()),
        "picture_at": map.picture_at.map(|at| [at.min.x, at.min.y, at.width(), at.height()].map(rounded)),
        "stairs": map.stairs.len(),
        "traps": map.traps.len(),
        "encounters": map.ambushes.len(),
        "treasures": map.treasures.len(),
        "levels": levels,
    }))
}

fn rounded(number: f32) -> f64 {
    (f64::from(number) * 1e5).round() / 1e5
}
