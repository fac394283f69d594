//! Writing Universal VTT.

use std::io::Cursor;

use base64::{Engine, prelude::BASE64_STANDARD};
use bevy::math::{UVec2, Vec2};
use image::{DynamicImage, ImageFormat};
use serde_json::{Value, json};

use super::SOFTWARE;
use crate::{
    formats::summary::{portals, series, stock, total},
    map::{Dungeon, Map, PortalKind, Rgb, Segment},
    paint::{Easel, Frame, Layers},
};

const DRAWN_PIXELS_PER_CELL: f32 = 100.0;
/// Other programs put the picture in one texture.
const LONGEST_SIDE_IN_PIXELS: f32 = 8192.0;
const MOST_PIXELS: f32 = 32e6;

/// What the format has no way to say.
pub fn losses(dungeon: &Dungeon) -> Vec<String> {
    let locked =
        total(dungeon, "locked door", |map| map.portals.iter().filter(|it| it.locked).count());
    let doors = [
        portals(dungeon, PortalKind::SecretDoor),
        locked,
        portals(dungeon, PortalKind::Portcullis),
    ];
    let concept = (!dungeon.concept.is_empty()).then(|| "the concept".to_owned());
    let painted = [
        total(dungeon, "staircase", |map| map.stairs.len()),
        total(dungeon, "terrain feature", |map| map.features.len()),
    ];
    let bright =
        total(dungeon, "light", |map| map.lights.iter().filter(|it| it.bright.is_some()).count());
    let all = [
        series(doors)
            .map(|it| format!("Universal VTT has only plain doors, and these became such: {it}.")),
        series(stock(dungeon).into_iter().chain([concept]))
            .map(|it| format!("Universal VTT has no place for {it}.")),
        series(painted).map(|it| format!("Only the picture shows {it}.")),
        bright.map(|it| format!("Left out: how far the bright part of {it} reaches.")),
    ];
    all.into_iter().flatten().collect()
}

pub fn write(map: &Map, walls: &[Segment]) -> Result<Vec<u8>, String> {
    let (pixels_per_cell, image) = picture(map)?;
    let portals = map.portals.iter().map(|portal| {
        let Segment(from, to) = portal.span;
        json!({
            "position": point(portal.span.middle()),
            "bounds": [point(from), point(to)],
            "rotation": number((to - from).to_angle()),
            "closed": portal.kind != PortalKind::Window,
            "freestanding": false,
        })
    });
    let lights = map.lights.iter().map(|light| {
        json!({
            "position": point(light.at),
            "range": number(light.range),
            "intensity": 1,
            "color": color(light.color),
            "shadows": true,
        })
    });
    let file = json!({
        "format": 0.3,
        "software": SOFTWARE,
        "resolution": {
            "map_origin": point(Vec2::ZERO),
            "map_size": point(map.size),
            "pixels_per_grid": number(pixels_per_cell),
        },
        "line_of_sight": polylines(walls),
        "objects_line_of_sight": polylines(&map.objects),
        "portals": Value::from_iter(portals),
        "environment": {
            "baked_lighting": map.baked_lighting,
            "ambient_light": color(map.ambient.unwrap_or((255, 255, 255))),
        },
        "lights": Value::from_iter(lights),
        "image": image,
    });
    serde_json::to_vec(&file).map_err(|error| error.to_string())
}

/// Its pixels to a cell, and its base64. The format can neither shift a picture nor lay things on it.
fn picture(map: &Map) -> Result<(f32, String), String> {
    let mut wanted = DRAWN_PIXELS_PER_CELL;
    if let Some(picture) = &map.picture {
        let pixels = UVec2::from(picture.size_in_pixels()).as_vec2();
        wanted = (pixels / map.picture_bounds().size()).max_element().round().max(1.0);
        let bare = map.props.is_empty()
            && map.stairs.is_empty()
            && map.labels.is_empty()
            && map.features.is_empty();
        if bare && map.picture_at.is_none() && (map.size * wanted).abs_diff_eq(pixels, 0.5) {
            return Ok((wanted, BASE64_STANDARD.encode(picture.bytes())));
        }
    }
    let most = (LONGEST_SIDE_IN_PIXELS / map.size.max_element())
        .min((MOST_PIXELS / map.size.element_product()).sqrt());
    let frame = Frame { cells: map.bounds(), pixels_per_cell: wanted.min(most.floor()) };
    let painted =
        Easel::default().paint(map, frame, Layers { terrain: true, ..Layers::default() })?;
    let mut png = Cursor::new(Vec::new());
    let opaque = DynamicImage::from(painted).into_rgb8();
    opaque.write_to(&mut png, ImageFormat::Png).map_err(|error| error.to_string())?;
    Ok((frame.pixels_per_cell, BASE64_STANDARD.encode(png.get_ref())))
}

fn polylines(segments: &[Segment]) -> Value {
    let lines = segments.chunk_by(|before, after| before.1 == after.0);
    let corners = |line: &[Segment]| {
        line.iter().map(|it| it.0).chain(line.last().map(|it| it.1)).map(point).collect::<Value>()
    };
    lines.map(corners).collect()
}

/// With the fewest digits that give the same number back, and no fraction if it is whole.
fn number(number: f32) -> Value {
    (number + 0.0).to_string().parse().unwrap_or_default()
}

fn point(point: Vec2) -> Value {
    json!({"x": number(point.x), "y": number(point.y)})
}

fn color((red, green, blue): Rgb) -> String {
    format!("ff{red:02x}{green:02x}{blue:02x}")
}
