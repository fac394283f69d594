//! Any window onto a world map.

mod fog;
mod outline;
mod overlay;
mod scenery;
mod shores;
#[cfg(test)]
mod tests;
mod ways;

use std::sync::Arc;

use bevy::math::Rect;
use image::RgbaImage;
pub use overlay::{Tint, threat_color};

use super::{
    Frame,
    canvas::Canvas,
    palette::{Palette, VOID, color},
    pictures::Pictures,
    trace::placed,
};
use crate::{
    map::{Picture, Style},
    travel::{Hex, Land, Patch, Survey},
};

/// Nothing farther than this from a window, in hexes, shows in it.
const REACH: f32 = 3.0;

#[derive(Clone, PartialEq)]
pub struct Chart {
    pub land: Arc<Land>,
    /// It is stretched over the world, in place of the ground, rivers and roads.
    pub picture: Option<Picture>,
    pub fog: Fog,
    pub tint: Tint,
}

/// Each with what is explored.
#[derive(Clone, PartialEq)]
pub enum Fog {
    None,
    /// For the GM, who sees through it.
    Thin(Arc<Patch>),
    Thick(Arc<Patch>),
}

impl Chart {
    pub fn plain(land: Arc<Land>) -> Self {
        Self { land, picture: None, fog: Fog::None, tint: Tint::None }
    }
}

/// It keeps the last picture decoded.
#[derive(Default)]
pub struct Cartographer {
    pictures: (Option<Picture>, Pictures),
}

/// Those that can show in this window, row by row, whether or not they are in the world.
fn hexes_in(window: Rect, land: &Land) -> impl Iterator<Item = Hex> + Clone + use<> {
    let near = window.intersect(land.ground.bounds()).inflate(REACH);
    let (first, last) = (Hex::at(near.min), Hex::at(near.max));
    (first.row..=last.row)
        .flat_map(move |row| (first.column..=last.column).map(move |it| Hex::new(it, row)))
}

impl Cartographer {
    /// An opaque picture.
    pub fn paint(&mut self, chart: &Chart, frame: Frame) -> Result<RgbaImage, String> {
        let (land, bounds) = (&*chart.land, chart.land.ground.bounds());
        let mut whole = Canvas::new(frame, Default::default(), Palette::of(Style::Stone))?;
        let (canvas, survey) = (&mut whole, Survey::of(land));
        canvas.pixmap.fill(color(VOID, 1.0));
        if self.pictures.0 != chart.picture {
            self.pictures = (chart.picture.clone(), Pictures::default());
        }
        match &chart.picture {
            Some(picture) => self.pictures.1.draw(
                canvas,
                picture,
                placed(bounds.center(), 0.0, bounds.size()),
            )?,
            None => {
                let shore = shores::paint(canvas, land);
                canvas.within(&shore, |canvas| ways::rivers(canvas, land));
                scenery::country(canvas, land, &survey);
            }
        }
        overlay::tint(canvas, chart, &survey);
        if chart.picture.is_none() || chart.tint != Tint::None {
            if chart.picture.is_some() {
                ways::rivers(canvas, land);
            }
            ways::roads(canvas, land);
        }
        overlay::lines(canvas, chart);
        scenery::places(canvas, land);
        overlay::frame(canvas, bounds);
        fog::paint(canvas, chart);
        Ok(whole.into_opaque())
    }
}
