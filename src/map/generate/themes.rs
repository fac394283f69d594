//! What a room is for, as `assets/dungeons/themes.ron` has it.

use super::Layout;
use crate::{
    content::record,
    map::{Furniture, Rgb},
};

record! {
    Theme {
        layout: Layout,
        titles: Vec<String>,
        /// The first is what the room is known by. A count above one is for a middling room.
        pieces: Vec<(Furniture, Spot, u8)>,
    }
    optional {
        role: Role,
        ground: Vec<Ground>,
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub(super) enum Role {
    Entrance,
    #[default]
    Ordinary,
    /// The farthest room of any size.
    Heart,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(super) enum Spot {
    Middle,
    /// With its back to a wall.
    Wall,
    /// The same, as far from the ways in as it can be.
    Head,
    Corner,
    /// Next to the room's first piece, and facing it.
    Beside,
    Anywhere,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(super) enum Ground {
    Pool,
    /// Rough ground, with this lying on it.
    Scree(Furniture),
    LowWall,
    /// Raised ground round the room's first piece.
    Dais,
    /// Raised ground along a wall.
    Ledge,
}

/// The range and the colour of the light that a piece gives.
pub(super) fn glow(piece: Furniture) -> Option<(f32, Rgb)> {
    match piece {
        Furniture::Brazier => Some((7.0, (255, 190, 120))),
        Furniture::Campfire => Some((8.0, (255, 170, 100))),
        Furniture::Candles => Some((5.0, (255, 214, 150))),
        Furniture::MagicCircle => Some((5.0, (176, 140, 255))),
        Furniture::Crystals => Some((6.0, (130, 190, 255))),
        Furniture::Mushrooms => Some((4.5, (130, 225, 170))),
        _ => None,
    }
}
