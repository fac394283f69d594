//! The drawing board's tools, and how each is set.

use bevy::math::{UVec2, Vec2};
use icondata_mdi as mdi;

use crate::{
    app::{
        gm::lamp,
        input::{Shortcut, Tool},
        theme::icons::Glyph,
    },
    map::{Art, Cover, Flight, Furniture, Haze, Light, Map, Picture, PortalKind, Terrain},
    named::named_enum,
};

named_enum! {
    Pen {
        Select = "Select",
        Floor = "Floor",
        Wall = "Wall",
        Door = "Door",
        Pillar = "Pillar",
        Prop = "Prop",
        Stairs = "Stairs",
        Terrain = "Terrain",
        Light = "Light",
        Room = "Room",
        Encounter = "Encounter",
        Trap = "Trap",
        Treasure = "Treasure",
        Label = "Label",
        Grid = "Fit grid",
    }
}

impl Pen {
    pub fn glyph_and_key(self) -> (Glyph, Shortcut) {
        match self {
            Self::Select => (mdi::MdiCursorDefault, Shortcut::Tool(Tool::Select)),
            Self::Floor => (mdi::MdiFloorPlan, Shortcut::Choose(1)),
            Self::Wall => (mdi::MdiWall, Shortcut::Choose(2)),
            Self::Door => (mdi::MdiDoor, Shortcut::Choose(3)),
            Self::Pillar => (mdi::MdiPillar, Shortcut::Choose(4)),
            Self::Prop => (mdi::MdiTableFurniture, Shortcut::Choose(5)),
            Self::Stairs => (mdi::MdiStairs, Shortcut::Choose(6)),
            Self::Terrain => (mdi::MdiTerrain, Shortcut::Tool(Tool::Terrain)),
            Self::Light => (mdi::MdiLightbulb, Shortcut::Tool(Tool::Light)),
            Self::Room => (mdi::MdiNumeric1Circle, Shortcut::Choose(7)),
            Self::Encounter => (mdi::MdiSwordCross, Shortcut::Choose(8)),
            Self::Trap => (mdi::MdiAlert, Shortcut::Choose(9)),
            Self::Treasure => (mdi::MdiTreasureChest, Shortcut::Choose(10)),
            Self::Label => (mdi::MdiFormatText, Shortcut::Tool(Tool::Draw)),
            Self::Grid => (mdi::MdiGrid, Shortcut::Tool(Tool::Ruler)),
        }
    }
}

named_enum! {
    Nib {
        Rectangle = "Rectangle",
        Circle = "Circle",
        Polygon = "Polygon",
        Corridor = "Corridor",
        Cave = "Cave brush",
    }
}

named_enum! { Snap { Cells = "Cells", Halves = "Halves", Off = "Off" } }

impl Snap {
    /// The nearest corner, or the same for a distance.
    pub fn corner(self, point: Vec2) -> Vec2 {
        match self {
            Self::Cells => point.round(),
            Self::Halves => (point * 2.0).round() / 2.0,
            Self::Off => point,
        }
    }

    /// Where the middle of something this large goes, for its edges to lie on the grid.
    pub fn middle(self, point: Vec2, size: Vec2) -> Vec2 {
        let half = size.ceil().max(Vec2::ONE) / 2.0;
        self.corner(point - half) + half
    }
}

named_enum! {
    Ground {
        Water = "Water",
        Difficult = "Difficult",
        LowCover = "Low cover",
        HighCover = "High cover",
        Raised = "Raised",
        Fog = "Fog",
    }
}

impl Ground {
    /// `None` for water, which is a shape of its own and not a layer of cells.
    pub fn layer(self) -> Option<Terrain> {
        let plain = Terrain::default();
        Some(match self {
            Self::Water => return None,
            Self::Difficult => Terrain { rough: true, ..plain },
            Self::LowCover => Terrain { cover: Cover::Half, ..plain },
            Self::HighCover => Terrain { cover: Cover::ThreeQuarters, ..plain },
            Self::Raised => Terrain { height: 1, ..plain },
            Self::Fog => Terrain { haze: Haze::Thin, ..plain },
        })
    }
}

pub struct Kit {
    pub pen: Pen,
    pub snap: Snap,
    pub nib: Nib,
    pub carves: bool,
    /// A floor shape keeps its walls where it meets other floor.
    pub walled: bool,
    /// Of a corridor or the cave brush, in cells.
    pub width: u8,
    pub ground: Ground,
    pub door: PortalKind,
    pub locked: bool,
    pub round: bool,
    pub art: Art,
    pub pictures: Vec<Picture>,
    pub degrees: f32,
    pub flight: Flight,
    pub light: Light,
    /// How many of a picture's squares a drag will cover.
    pub squares: UVec2,
}

impl Default for Kit {
    fn default() -> Self {
        Self {
            pen: Pen::Select,
            snap: Snap::Cells,
            nib: Nib::Rectangle,
            carves: false,
            walled: false,
            width: 1,
            ground: Ground::Water,
            door: PortalKind::Door,
            locked: false,
            round: true,
            art: Art::Drawn(Furniture::Table),
            pictures: Vec::new(),
            degrees: 0.0,
            flight: Flight::Down,
            light: lamp::torch(Vec2::ZERO),
            squares: UVec2::splat(3),
        }
    }
}

impl Kit {
    /// The tool that this map most likely needs first.
    pub fn take_up_for(&mut self, map: &Map) {
        let is_blank = map.parts().next().is_none();
        self.carves = false;
        self.pen = match map.picture {
            None if is_blank => Pen::Floor,
            Some(_) if is_blank => Pen::Grid,
            _ => Pen::Select,
        };
    }

    pub fn take_up(&mut self, picture: Picture) {
        (self.pen, self.art) = (Pen::Prop, Art::Own(picture.file_name().to_owned()));
        self.pictures.retain(|other| *other != picture);
        self.pictures.push(picture);
    }

    /// Whether the tool in hand draws with the nib.
    pub fn has_nib(&self) -> bool {
        matches!(self.pen, Pen::Floor | Pen::Terrain)
    }

    pub fn hint(&self) -> &'static str {
        match (self.pen, self.nib) {
            (Pen::Select, _) => {
                "Click or drag a box to select. Double-click a floor to take all that is on it."
            }
            (Pen::Floor | Pen::Terrain, Nib::Polygon) => {
                "Click each corner, then the first again. Shift carves."
            }
            (Pen::Floor | Pen::Terrain, Nib::Corridor) => {
                "Drag from one room into another. Shift carves."
            }
            (Pen::Floor | Pen::Terrain, _) => {
                "Drag to draw. Shift carves, and the right button pans."
            }
            (Pen::Wall, _) => {
                "Drag one wall, or click from corner to corner and twice on the last."
            }
            (Pen::Door, _) => {
                "Click a passage, a wall, or the rock between two rooms. Drag for any width."
            }
            (Pen::Pillar, _) => "Click to place a pillar.",
            (Pen::Prop, _) => "Click to place it.",
            (Pen::Stairs, _) => {
                "Click to place them, then say where they lead. The party enters by stairs up."
            }
            (Pen::Light, _) => "Move the light about to see where it falls, and click to leave it.",
            (Pen::Room, _) => "Click a room to number it, and type its name.",
            (Pen::Encounter, _) => "Click where the foes lie in wait.",
            (Pen::Trap, _) => "Click a cell, or drag over the ground that sets it off.",
            (Pen::Treasure, _) => "Click where it lies.",
            (Pen::Label, _) => "Click to write on the map. The players see it too.",
            (Pen::Grid, _) => {
                "If the lines miss the picture's own, drag exactly over a block of its squares."
            }
        }
    }
}
