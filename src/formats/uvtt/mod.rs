//! Universal VTT (`.dd2vtt`, `.df2vtt`, `.uvtt`), as its exporters really write it.

#[cfg(test)]
mod tests;

use std::{collections::BTreeSet, path::Path};

use bevy::math::{Rect, Vec2};

use super::{Import, enclosure};
use crate::{
    content::{
        Problem, Source,
        json::{self, Node},
    },
    map::{Light, Map, Picture, Portal, PortalKind, Rgb, Segment},
};

/// Exporters write `7.000001` for 7. Points this close, in cells, are the same.
const TOLERANCE: f32 = 1e-3;
const TORCHLIGHT: Rgb = (255, 214, 150);

pub fn read(source: &Source) -> Result<Import, Problem> {
    let value = json::parse(source)?;
    convert(&Node::root(&value), Path::new(&source.path))
        .map_err(|message| Problem::new(&source.path, message))
}

fn convert(root: &Node, path: &Path) -> Result<Import, String> {
    let resolution =
        root.get("resolution").ok_or("is JSON but not Universal VTT: it has no `resolution`")?;
    let origin = resolution.get("map_origin").map_or(Ok(Vec2::ZERO), |node| node.point())?;
    let size = resolution.need("map_size")?.point()?;
    // A cropped export keeps the geometry of the whole map, in the whole map's coordinates.
    let crop = Crop { origin, bounds: Rect::from_corners(Vec2::ZERO, size).inflate(TOLERANCE) };

    let wall_lines = root.list("line_of_sight")?;
    let mut walls = crop.segments(&wall_lines)?;
    let mut objects = crop.segments(&root.list("objects_line_of_sight")?)?;
    if wall_lines.is_empty() {
        // Arkenforge files its walls as objects.
        std::mem::swap(&mut walls, &mut objects);
    }
    let environment = |key| root.get("environment")?.get(key);
    let mut warnings = Vec::new();
    let map = Map {
        name: path.file_stem().unwrap_or_default().to_string_lossy().replace(['_', '-'], " "),
        size,
        picture: picture(root, path, &mut warnings)?,
        walls,
        objects,
        portals: crop.portals(&root.list("portals")?)?,
        lights: crop.lights(&root.list("lights")?)?,
        ambient: environment("ambient_light").and_then(|node| color(&node)),
        baked_lighting: environment("baked_lighting").map_or(Ok(false), |node| node.flag())?,
        ..Map::default()
    };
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
    fn portals(&self, nodes: &[Node]) -> Result<Vec<Portal>, String> {
        let mut portals = Vec::new();
        for node in nodes {
            let closed = node.get("closed").map_or(Ok(true), |closed| closed.flag())?;
            let kind = if closed { PortalKind::Door } else { PortalKind::Window };
            if let [from, .., to] = self.points(&node.list("bounds")?)?[..] {
                portals.push(Portal::new(kind, Segment(from, to)));
            }
        }
        let mut portals = merge_traced_doors(&portals);
        portals.retain(|p| p.span.length() > TOLERANCE && self.bounds.contains(p.span.middle()));
        Ok(portals)
    }

    /// A light outside the map is kept if it shines into it.
    fn lights(&self, nodes: &[Node]) -> Result<Vec<Light>, String> {
        let mut lights = Vec::new();
        for node in nodes {
            let at = node.need("position")?.point()? - self.origin;
            let range = node.get("range").map_or(Ok(0.0), |range| range.number())?.max(0.0);
            let color = node.get("color").and_then(|node| color(&node)).unwrap_or(TORCHLIGHT);
            if self.bounds.inflate(range).contains(at) {
                lights.push(Light { at, range, bright: None, color });
            }
        }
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
