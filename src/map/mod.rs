//! A battle map as plain geometry. Positions are in cells from the top-left corner, y down.

mod brushes;
mod buckets;
mod decor;
mod doorways;
mod dungeon;
pub mod edit;
mod exposure;
mod floor;
mod footing;
mod generate;
mod grid;
mod limits;
mod paces;
mod picture;
mod portal;
mod ranging;
mod region;
mod route;
mod segment;
mod shape;
mod sight;
mod site;
mod stock;
mod template;
mod terrain;
mod vision;

use std::collections::BTreeMap;

use bevy::math::{IVec2, Rect, Vec2};
use serde::{Deserialize, Serialize};

use crate::content::is_default;

pub use buckets::Buckets;
pub use decor::{Art, Flight, Furniture, Label, Prop, Stairs, Style};
pub use dungeon::{Dungeon, MOST_LEVELS};
pub use exposure::Stand;
pub use floor::{Outline, area, bounds_of, encloses, outlines};
pub use footing::Footing;
pub use generate::{Layout, Recipe, SIZES, generate};
pub use grid::{Diagonals, Grid};
pub use limits::LONGEST_SIDE_IN_CELLS;
pub use paces::Paces;
pub use picture::{Picture, PictureError};
pub use portal::{Portal, PortalKind};
pub use ranging::{Stride, Way};
pub use region::{Raster, Region};
pub use route::Route;
pub use segment::Segment;
pub use shape::Shape;
pub use sight::{Look, Sight};
pub use site::Site;
pub use stock::{Ambush, Aptitude, Challenge, Danger, Harm, Note, Trap, Treasure, Worth};
pub use template::{Form, Template};
pub use terrain::{Cover, Feature, Haze, Terrain, Terrains};
pub use vision::{Lighting, Viewer, Vision, is_dark};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Map {
    pub name: String,
    pub size: Vec2,
    /// Where its top-left corner lies on the sheet that it is drawn on. Drawing past the top or the
    /// left moves everything else, and this says by how much.
    #[serde(default, skip_serializing_if = "is_default")]
    pub origin: IVec2,
    #[serde(default, skip_serializing_if = "is_default")]
    pub style: Style,
    /// With one, floors, walls, water and pillars are there but not painted.
    #[serde(skip)]
    pub picture: Option<Picture>,
    /// Where the picture lies, if it does not just cover the map.
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "strict_rect")]
    pub picture_at: Option<Rect>,
    /// The GM's own pictures that props show, by their file names.
    #[serde(skip)]
    pub prop_pictures: BTreeMap<String, Picture>,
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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub props: Vec<Prop>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stairs: Vec<Stairs>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub labels: Vec<Label>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ambushes: Vec<Ambush>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub traps: Vec<Trap>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub treasures: Vec<Treasure>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dangers: Vec<Danger>,
    /// The light where no lamp reaches; full daylight if absent.
    #[serde(default)]
    pub ambient: Option<Rgb>,
    /// The picture already shows the lights.
    #[serde(default)]
    pub baked_lighting: bool,
    /// It only holds the place of a map whose file is lost. It is never saved, and nobody sees on it.
    #[serde(skip)]
    pub is_placeholder: bool,
}

/// Bevy's own passes over a key that it does not know.
fn strict_rect<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Option<Rect>, D::Error> {
    #[derive(Deserialize)]
    #[serde(rename = "Rect", deny_unknown_fields)]
    struct Corners {
        min: Vec2,
        max: Vec2,
    }
    Ok(Option::deserialize(from)?.map(|Corners { min, max }| Rect { min, max }))
}

pub type Rgb = (u8, u8, u8);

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

impl Light {
    pub fn bright_range(&self) -> f32 {
        self.bright.unwrap_or(self.range / 2.0).min(self.range)
    }
}

impl Map {
    pub fn bounds(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.size)
    }

    pub fn picture_bounds(&self) -> Rect {
        self.picture_at.unwrap_or(self.bounds())
    }

    /// Free walls, and the edges of the floor and of pillars.
    pub fn all_walls(&self) -> Vec<Segment> {
        let drawn = outlines(&self.floors).into_iter().chain(outlines(&self.pillars));
        drawn.flat_map(|outline| Segment::around(&outline)).chain(self.free_walls()).collect()
    }
}
