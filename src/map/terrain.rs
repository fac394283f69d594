//! What the ground of a cell is like.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Grid, Shape};
use crate::{content::record, named::named_enum};

named_enum! {
    #[derive(Default)]
    Cover {
        #[default]
        None = "No cover",
        Half = "Half cover",
        ThreeQuarters = "Three-quarters cover",
        Full = "Full cover",
    }
}

named_enum! {
    /// Fog, smoke or foliage.
    #[derive(Default)]
    Haze {
        #[default]
        None = "Clear",
        Thin = "Thin fog",
        Thick = "Thick fog",
    }
}

record! {
    #[derive(Copy, Default, Eq)]
    Terrain {}
    optional {
        rough: bool,
        /// Deep enough to swim in.
        water: bool,
        /// What an obstacle here gives to whoever is behind it.
        cover: Cover,
        haze: Haze,
        /// Cells above the floor.
        height: i8,
    }
}

impl Terrain {
    /// Whether crossing it costs double. An obstacle is clambered over.
    pub fn is_difficult(self) -> bool {
        self.rough || self.cover != Cover::None
    }

    /// This ground, with whatever `other` has laid over it.
    pub fn with_layer(self, other: Self) -> Self {
        Self {
            rough: self.rough || other.rough,
            water: self.water || other.water,
            cover: if other.cover == Cover::None { self.cover } else { other.cover },
            haze: if other.haze == Haze::None { self.haze } else { other.haze },
            height: if other.height == 0 { self.height } else { other.height },
        }
    }
}

/// The cells that are not plain floor.
pub type Terrains = BTreeMap<[i32; 2], Terrain>;

/// Terrain that comes with a map. A shape that carves makes its ground plain again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Feature {
    pub shape: Shape,
    pub terrain: Terrain,
}

impl super::Map {
    /// Its features, square by square.
    pub fn terrain(&self) -> Terrains {
        let mut cells = Terrains::new();
        for Feature { shape, terrain } in &self.features {
            for cell in shape.squares(self.bounds()) {
                let cell = Grid::Square.cell(cell);
                let under = cells.remove(&cell).unwrap_or_default();
                cells.extend((!shape.carves()).then(|| (cell, under.with_layer(*terrain))));
            }
        }
        cells
    }
}
