//! The sea, the coastline, and the colours of the land.

use bevy::math::Vec2;
use tiny_skia::ColorU8;

use super::{
    hexes_in,
    outline::{rings_round, swell, warped, worn},
};
use crate::{
    map::Rgb,
    paint::{
        canvas::Canvas,
        palette::{BLACK, WHITE, mix, rgb, solid, wash},
        trace::{Trace, rings, shifted},
    },
    travel::{Biome, Hex, Land},
};

const BEACH: Rgb = rgb(0xdccf9c);

pub fn color_of(biome: Biome) -> Rgb {
    rgb(match biome {
        Biome::Plains => 0xadc274,
        Biome::Forest => 0x7fa65c,
        Biome::Deepwood => 0x4e7a4e,
        Biome::Jungle => 0x4c9a62,
        Biome::Hills => 0xb2b070,
        Biome::Mountains => 0x9c9682,
        Biome::Volcano => 0x77655c,
        Biome::Desert => 0xe6c888,
        Biome::Swamp => 0x748a64,
        Biome::Tundra => 0xe2eaec,
        Biome::Coast => 0x4a92ae,
        Biome::Sea => 0x2a5c84,
    })
}

/// Fills `area` with each hex's colour, bled into its neighbours'.
fn stain(canvas: &mut Canvas, area: &Trace, land: &Land, color: fn(Biome) -> Rgb) -> Option<()> {
    let mut dots = canvas.coarse(4.0)?;
    let (corner, scale, width) = (dots.cells.min, dots.scale, dots.pixmap.width() as usize);
    let near = land.ground.bounds().inflate(2.0);
    for (pixel, index) in dots.pixmap.pixels_mut().iter_mut().zip(0..) {
        let at = corner + (Vec2::new((index % width) as f32, (index / width) as f32) + 0.5) / scale;
        if !near.contains(at) {
            continue;
        }
        let spot = warped(at, 0.9, 0.3);
        let sample = |x, y| {
            color(
                land.ground
                    .get(land.ground.clamp(Hex::at(spot + Vec2::new(x, y))))
                    .unwrap_or_default(),
            )
        };
        let blend = mix(mix(sample(-0.2, -0.12), sample(0.2, -0.12), 0.5), sample(0.0, 0.24), 0.33);
        let light = 0.16 * swell(at, 2.3, 1);
        let (red, green, blue) = mix(blend, if light > 0.0 { WHITE } else { BLACK }, light.abs());
        *pixel = ColorU8::from_rgba(red, green, blue, 255).premultiply();
    }
    canvas.fill(area, &dots.stretched());
    Some(())
}

/// Returns the coastline.
pub fn paint(canvas: &mut Canvas, land: &Land) -> Trace {
    // Land that reaches the edge of the world runs on past it.
    let is_dry = |hex| land.ground.is_dry(land.ground.clamp(hex));
    let outlines = rings_round(hexes_in(canvas.cells, land), is_dry);
    let shore = rings(outlines.iter().map(|ring| worn(ring, canvas.is_detailed())));
    let everywhere = canvas.everywhere();
    stain(canvas, &everywhere, land, |it| {
        color_of(if it == Biome::Sea { it } else { Biome::Coast })
    });
    let surf: &[f32] = if canvas.is_detailed() { &[0.95, 0.55, 0.22] } else { &[0.9] };
    surf.iter().for_each(|width| canvas.stroke(&shore, *width, &wash(rgb(0xcdeaf0), 0.17)));
    canvas.fill(&shifted(&shore, Vec2::new(0.03, 0.07)), &wash(rgb(0x16344c), 0.5));
    stain(canvas, &shore, land, |it| if it.is_water() { BEACH } else { color_of(it) });
    canvas.stroke(&shore, canvas.pixels(1.0).max(0.04), &solid(rgb(0x3a3a30)));
    canvas.grain(&everywhere, 0.09);
    shore
}
