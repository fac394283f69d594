//! Any window onto a map, painted at a cost that depends on what is in the window.

use bevy::math::Rect;
use image::RgbaImage;

use super::{
    canvas::Canvas,
    decor, doors, ground, light, marks, masonry,
    palette::{BLACK, Palette, VOID, color},
    pictures::Pictures,
    plan::Surveyor,
    rock, terrain,
    trace::{corners, placed, rings},
    water,
};
use crate::map::Map;

/// Nothing farther than this from a window, in cells, shows in it.
const REACH: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// It may reach outside the map.
    pub cells: Rect,
    pub pixels_per_cell: f32,
}

/// What is painted besides the ground, props, stairs and labels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layers {
    pub doors: bool,
    pub terrain: bool,
    /// The ambient light and the lamps.
    pub lit: bool,
    /// Over a map's own picture. Drawn floor always shows its squares.
    pub grid: bool,
    /// The GM's secrets.
    pub marks: bool,
}

/// It keeps the outlines and the decoded pictures of the last map that it painted.
#[derive(Default)]
pub struct Easel {
    surveyor: Surveyor,
    pictures: Pictures,
}

impl Easel {
    /// An opaque picture.
    pub fn paint(&mut self, map: &Map, frame: Frame, layers: Layers) -> Result<RgbaImage, String> {
        self.paint_in(Palette::of(map.style), map, frame, layers)
    }

    pub(super) fn paint_in(
        &mut self,
        palette: Palette,
        map: &Map,
        frame: Frame,
        layers: Layers,
    ) -> Result<RgbaImage, String> {
        let mut whole = Canvas::new(frame, map.origin, palette)?;
        let canvas = &mut whole;
        self.pictures.keep_only_those_of(map);
        if let Some(picture) = &map.picture {
            canvas.pixmap.fill(color(if palette.printed { palette.rock } else { VOID }, 1.0));
            let place = map.picture_bounds();
            self.pictures.draw(canvas, picture, placed(place.center(), 0.0, place.size()))?;
            if layers.grid {
                let bounds = rings([corners(map.bounds())]);
                canvas.within(&bounds, |canvas| ground::grid(canvas, BLACK, 0.6));
            }
            if layers.terrain {
                terrain::paint(canvas, map);
            }
            decor::furnishings(canvas, map, &mut self.pictures);
        } else {
            self.build(canvas, map, layers);
        }
        if layers.doors {
            doors::paint(canvas, map);
        }
        if layers.lit {
            light::preview(canvas, map, &mut self.surveyor);
        }
        decor::labels(canvas, map);
        if layers.marks {
            marks::paint(canvas, map);
        }
        Ok(whole.into_opaque())
    }

    /// Props, stairs and labels alone, with straight alpha, to lay over a map's own picture.
    pub(super) fn paint_decor(&mut self, map: &Map, frame: Frame) -> Result<RgbaImage, String> {
        let mut canvas = Canvas::new(frame, map.origin, Palette::of(map.style))?;
        decor::furnishings(&mut canvas, map, &mut self.pictures);
        decor::labels(&mut canvas, map);
        Ok(canvas.into_translucent())
    }

    fn build(&mut self, canvas: &mut Canvas, map: &Map, layers: Layers) {
        let plan = self.surveyor.plan(map, canvas.cells.inflate(REACH));
        let floor = rings(&plan.floor);
        rock::bare(canvas);
        rock::rim(canvas, &plan.edges);
        ground::base(canvas, &floor);
        canvas.within(&floor, |canvas| {
            ground::pattern(canvas, &floor);
            water::paint(canvas, &rings(&plan.water));
            if layers.terrain {
                terrain::paint(canvas, map);
            }
            masonry::shadows(canvas, &plan);
        });
        if map.style.is_wild() {
            masonry::pillars(canvas, &plan);
            decor::furnishings(canvas, map, &mut self.pictures);
        } else {
            decor::furnishings(canvas, map, &mut self.pictures);
            masonry::pillars(canvas, &plan);
        }
        masonry::walls(canvas, &plan);
    }
}
