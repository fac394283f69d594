//! Universal VTT (`.dd2vtt`, `.df2vtt`, `.uvtt`), as its exporters really write it.

#[cfg(test)]
mod tests;
mod write;

use std::{collections::BTreeSet, path::Path};

use bevy::math::{Rect, Vec2};
pub use write::{losses, write};

use super::{
    Import, enclosure, name_from,
    summary::{counted, series},
};
use crate::{
    content::json::Node,
    map::{Light, Map, Picture, Portal, PortalKind, Rgb, Segment, is_dark},
};

/// Exporters write `7.000001` for 7. Points this close, in cells, are the same.
const TOLERANCE: f32 = 1e-3;
const SOFTWARE: &str = "Lanthorn";
const TORCHLIGHT: Rgb = (255, 214, 150);

pub fn read(root: &Node, path: &Path) -> Result<Import, String> {
    let resolution = root.need("resolution")?;
    let origin = resolution.get("map_origin").map_or(Ok(Vec2::ZERO), |node| node.point())?;
    let size = resolution.need("map_size")?.point()?;
    // A cropped export keeps the geometry of the whole map, in the whole map's coordinates.
    let crop = Crop { origin, bounds: Rect::from_corners(Vec2::ZERO, size).inflate(TOLERANCE) };

    let wall_lines = root.list("line_of_sight")?;
    let mut walls = crop.segments(&wall_lines)?;
    let mut objects = crop.segments(&root.list("objects_line_of_sight")?)?;
    if wall_lines.is_empty() && root.get("software").and_then(|it| it.text()) != Some(SOFTWARE) {
        // Arkenforge files its walls as objects.
        std::mem::swap(&mut walls, &mut objects);
    }
    let environment = |key| root.get("environment")?.get(key);
    let mut warnings = Vec::new();
    let (mut portals, mut lights) =
        (crop.portals(root, &mut warnings)?, crop.lights(root, &mut warnings)?);
    let held = [portals.len(), lights.len()];
    portals.retain(|portal| crop.bounds.contains(portal.span.middle()));
    // A light outside the map is kept if it shines into it.
    lights.retain(|light| crop.bounds.inflate(light.range).contains(light.at));
    let outside =
        [counted(held[0] - portals.len(), "portal"), counted(held[1] - lights.len(), "light")];
    warnings.extend(series(outside).map(|it| format!("Left out: {it} beyond the map's edge.")));
    let map = Map {
        name: name_from(path),
        size,
        picture: picture(root, path, &mut warnings)?,
        walls,
        objects,
        portals,
        lights,
        ambient: environment("ambient_light").and_then(|node| color(&node)),
        baked_lighting: environment("baked_lighting").map_or(Ok(false), |node| node.flag())?,
        ..Map::default()
    };
    if map.lights.is_empty() && map.ambient.is_some_and(is_dark) {
        warnings.push("It is dark and has no lights, so the party will need its own.".into());
    }
    Ok(Import::new("A Universal VTT map", map.into(), warnings))
}

struct Crop {
    origin: Vec2,
    bounds: Rect,
}

impl Crop {
    fn points(&self, nodes: &[Node]) -> Result<Vec<Vec2>, String> {
        nodes.iter().map(|node| Ok(node.point()? - self.origin)).collect()
    }

    /// Polylines cut to the map, without the zero-length and repeated pieces.
    fn segments(&self, polylines: &[Node]) -> Result<Vec<Segment>, String> {
        let mut seen = BTreeSet::new();
        let mut is_new = |segment: &Segment| {
            let [a, b] = [segment.0, segment.1].map(|end| (end / TOLERANCE).round().as_ivec2());
            seen.insert((a.to_array().min(b.to_array()), a.to_array().max(b.to_array())))
        };
        let mut segments = Vec::new();
        for polyline in polylines {
            let points = self.points(&polyline.items()?)?;
            let inside = points.windows(2).filter_map(|p| Segment(p[0], p[1]).clipped(self.bounds));
            segments.extend(inside.filter(|s| s.length() > 3.0 * TOLERANCE && is_new(s)));
        }
        Ok(segments)
    }

    /// Only `bounds` is read: exporters disagree on `position` and `rotation`.
    fn portals(&self, root: &Node, warnings: &mut Vec<String>) -> Result<Vec<Portal>, String> {
        let (mut portals, mut placeless) = (Vec::new(), 0);
        let given = |end: &Node| ["x", "y"].iter().all(|key| end.words(key) != Ok(String::new()));
        for node in root.list("portals")? {
            let closed = node.get("closed").map_or(Ok(true), |closed| closed.flag())?;
            let kind = if closed { PortalKind::Door } else { PortalKind::Window };
            let ends: Vec<Node> = node.list("bounds")?.into_iter().filter(given).collect();
            match self.points(&ends)?[..] {
                [from, .., to] if from.distance(to) > TOLERANCE => {
                    portals.push(Portal::new(kind, Segment(from, to)));
                }
                _ => placeless += 1,
            }
        }
        warnings.extend(
            counted(placeless, "portal").map(|it| format!("Left out: {it} without two ends.")),
        );
        Ok(merge_traced_doors(&portals))
    }

    /// `intensity` is not read: each exporter has its own scale for it.
    fn lights(&self, root: &Node, warnings: &mut Vec<String>) -> Result<Vec<Light>, String> {
        let (mut lights, mut shadowless) = (Vec::new(), 0);
        for node in root.list("lights")? {
            let at = node.need("position")?.point()? - self.origin;
            let range = node.get("range").map_or(Ok(0.0), |range| range.number())?.max(0.0);
            let color = node.get("color").and_then(|node| color(&node)).unwrap_or(TORCHLIGHT);
            shadowless += usize::from(node.get("shadows").is_some_and(|it| it.flag() == Ok(false)));
            lights.push(Light { at, range, bright: None, color });
        }
        let through = counted(shadowless, "light");
        warnings.extend(through.map(|it| format!("Walls will stop {it} that shone through them.")));
        Ok(lights)
    }
}

/// Arkenforge writes each door as four portals round its outline. The longest stands for it.
fn merge_traced_doors(mut rest: &[Portal]) -> Vec<Portal> {
    let mut merged = Vec::new();
    while let Some(first) = rest.first() {
        let door = rest.first_chunk::<4>().and_then(traced_door);
        merged.push(door.unwrap_or(*first));
        rest = &rest[if door.is_some() { 4 } else { 1 }..];
    }
    merged
}

fn traced_door(sides: &[Portal; 4]) -> Option<Portal> {
    let joined = (0..4).all(|i| sides[i].span.1.distance(sides[(i + 1) % 4].span.0) < TOLERANCE);
    let by_length = |a: &&Portal, b: &&Portal| a.span.length().total_cmp(&b.span.length());
    let (shortest, longest) = (sides.iter().min_by(by_length)?, sides.iter().max_by(by_length)?);
    // Four real doors round a small room are not thin.
    (joined && shortest.span.length() < 0.6 * longest.span.length()).then_some(*longest)
}

/// `AARRGGBB` or `RRGGBB`.
fn color(node: &Node) -> Option<Rgb> {
    let hex = node.text()?.trim_start_matches('#');
    let packed = u32::from_str_radix(hex, 16).ok().filter(|_| matches!(hex.len(), 6 | 8))?;
    let [_alpha, red, green, blue] = packed.to_be_bytes();
    Some((red, green, blue))
}

fn picture(
    root: &Node,
    path: &Path,
    warnings: &mut Vec<String>,
) -> Result<Option<Picture>, String> {
    let Some(text) = root.get("image").and_then(|node| node.text()).filter(|t| !t.is_empty())
    else {
        return Ok(None);
    };
    let data = text.strip_prefix("data:").and_then(|url| url.split_once(',')).map(|(_, data)| data);
    // Base64 has no dots, so this is a file's name.
    if data.is_none() && text.len() < 4096 && text.contains('.') {
        let picture = enclosure::beside(path, text)?;
        let lost = || format!("The picture \"{text}\" is not beside the map; it is left out.");
        warnings.extend(picture.is_none().then(lost));
        return Ok(picture);
    }
    enclosure::embedded(data.unwrap_or(text)).map(Some)
}
