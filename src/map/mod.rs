//! A battle map as plain geometry. Positions are in cells from the top-left corner, y down.

mod buckets;
mod exposure;
mod floor;
mod grid;
mod picture;
mod ranging;
mod region;
mod route;
mod segment;
mod sight;
mod site;
mod template;
mod terrain;
mod vision;

use bevy::math::{Rect, Vec2};
use serde::{Deserialize, Serialize};

pub use exposure::Stand;
pub use floor::{Outline, Shape, area, bounds_of, encloses, outlines};
pub use grid::{Diagonals, Grid};
pub use picture::Picture;
pub use ranging::{Stride, Way};
pub use region::{Raster, Region};
pub use route::{Footing, Route};
pub use segment::Segment;
pub use sight::{Look, Sight};
pub use site::Site;
pub use template::{Form, Template};
pub use terrain::{Cover, Feature, Haze, Terrain, Terrains};
pub use vision::{Lighting, Viewer, Vision, is_dark};

pub const LONGEST_SIDE_IN_CELLS: f32 = 1000.0;
const MOST_PARTS: usize = 200_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Map {
    pub name: String,
    pub size: Vec2,
    #[serde(skip)]
    pub picture: Option<Picture>,
    /// Drawn floor. Walls follow its edge.
    #[serde(default)]
    pub floors: Vec<Shape>,
    #[serde(default)]
    pub water: Vec<Shape>,
    #[serde(default)]
    pub pillars: Vec<Shape>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub features: Vec<Feature>,
    #[serde(default)]
    pub walls: Vec<Segment>,
    /// Outlines of furniture, which hides what is behind it.
    #[serde(default)]
    pub objects: Vec<Segment>,
    #[serde(default)]
    pub portals: Vec<Portal>,
    #[serde(default)]
    pub lights: Vec<Light>,
    /// For the GM alone.
    #[serde(default)]
    pub notes: Vec<Note>,
    /// The light where no lamp reaches; full daylight if absent.
    #[serde(default)]
    pub ambient: Option<Rgb>,
    /// The picture already shows the lights.
    #[serde(default)]
    pub baked_lighting: bool,
}

pub type Rgb = (u8, u8, u8);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Portal {
    pub kind: PortalKind,
    pub span: Segment,
}

crate::named::named_enum! {
    PortalKind {
        Door = "Door",
        /// Looks like wall to the players until it is opened.
        SecretDoor = "Secret door",
        /// Stops feet but not eyes.
        Window = "Window",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Light {
    pub at: Vec2,
    /// How far its dim light reaches.
    pub range: f32,
    /// How far its bright light reaches; half the range if absent.
    #[serde(default)]
    pub bright: Option<f32>,
    pub color: Rgb,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Note {
    pub at: Vec2,
    pub text: String,
}

impl Light {
    pub fn bright_range(&self) -> f32 {
        self.bright.unwrap_or(self.range / 2.0).min(self.range)
    }
}

impl Map {
    pub fn bounds(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.size)
    }

    /// Free walls, and the edges of the floor and of pillars.
    pub fn all_walls(&self) -> Vec<Segment> {
        let drawn = outlines(&self.floors).into_iter().chain(outlines(&self.pillars));
        drawn.flat_map(|outline| Segment::around(&outline)).chain(self.walls.clone()).collect()
    }

    /// Why the map cannot be used, if it cannot.
    pub fn fault(&self) -> Option<String> {
        if !self.size.to_array().iter().all(|side| (1.0..=LONGEST_SIDE_IN_CELLS).contains(side)) {
            let Vec2 { x, y } = self.size;
            return Some(format!(
                "the map is {x} by {y} cells; each side must be from 1 to {LONGEST_SIDE_IN_CELLS}"
            ));
        }
        let shapes = self.floors.iter().chain(&self.water).chain(&self.pillars);
        let shapes = shapes.chain(self.features.iter().map(|feature| &feature.shape));
        let spans = self.portals.iter().map(|portal| &portal.span);
        let segments = self.walls.iter().chain(&self.objects).chain(spans);
        let lights = self.lights.iter().map(|light| [light.at, Vec2::splat(light.range)]);
        let points = lights.chain(self.notes.iter().map(|note| [note.at; 2]));
        let parts = shapes.map(Shape::corners).chain(segments.map(|s| [s.0, s.1])).chain(points);
        let mut count = 0;
        for part in parts {
            count += 1;
            let near = |point: &Vec2| point.abs().cmple(Vec2::splat(10.0 * LONGEST_SIDE_IN_CELLS));
            if !part.iter().all(|point| near(point).all()) {
                return Some(format!("a position near {} is not within reach of the map", part[0]));
            }
        }
        (count > MOST_PARTS)
            .then(|| format!("it has {count} walls, doors and lights; the limit is {MOST_PARTS}"))
    }
}
