//! What a map looks like: its style, furniture, stairs and lettering.

use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use crate::{content::record, named::named_enum};

named_enum! {
    #[derive(Default)]
    Style {
        #[default]
        Stone = "Stone",
        Cave = "Cave",
        Ink = "Ink on paper",
        Grass = "Grass",
        Mire = "Mire",
        Sand = "Sand",
        Snow = "Snow",
        Scree = "Scree",
        Deck = "Deck",
    }
}

impl Style {
    /// Natural ground under the sky, where a pillar is a trunk or a rock, and a prop covers it.
    pub fn is_wild(self) -> bool {
        (Self::Grass..=Self::Scree).contains(&self)
    }
}

named_enum! {
    Furniture {
        Table = "Table",
        RoundTable = "Round table",
        Chair = "Chair",
        Bench = "Bench",
        Bed = "Bed",
        Bedroll = "Bedroll",
        Bookshelf = "Bookshelf",
        Desk = "Desk",
        Rug = "Rug",
        Throne = "Throne",
        Chest = "Chest",
        Crate = "Crate",
        Barrel = "Barrel",
        Sacks = "Sacks",
        Urn = "Urn",
        Coins = "Coins",
        WeaponRack = "Weapon rack",
        Anvil = "Anvil",
        Cauldron = "Cauldron",
        Cage = "Cage",
        Altar = "Altar",
        Statue = "Statue",
        Sarcophagus = "Sarcophagus",
        Fountain = "Fountain",
        Well = "Well",
        MagicCircle = "Magic circle",
        Brazier = "Brazier",
        Campfire = "Campfire",
        Candles = "Candles",
        Grate = "Grate",
        Trapdoor = "Trapdoor",
        Bones = "Bones",
        Rubble = "Rubble",
        Boulder = "Boulder",
        Stalagmites = "Stalagmites",
        Crystals = "Crystals",
        Mushrooms = "Mushrooms",
        Web = "Web",
        Tree = "Tree",
        Pine = "Pine",
        Palm = "Palm",
        Bush = "Bush",
        Reeds = "Reeds",
        Log = "Log",
        Track = "Track",
    }
}

impl Furniture {
    /// The size that it is drawn for, in cells, before it is turned.
    pub fn size(self) -> Vec2 {
        use Furniture::*;
        Vec2::from(match self {
            Table | Bench | Bookshelf | Desk | WeaponRack | Altar | Log => (2.0, 1.0),
            Bed | Bedroll | Sarcophagus => (1.0, 2.0),
            RoundTable | Fountain | Web | Tree | Pine | Palm => (2.0, 2.0),
            Track => (4.0, 2.0),
            Rug => (3.0, 2.0),
            MagicCircle => (3.0, 3.0),
            _ => (1.0, 1.0),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Art {
    Drawn(Furniture),
    /// One of the map's `prop_pictures`.
    Own(String),
}

record! {
    /// It is only there to be looked at, and stops neither feet nor eyes.
    Prop {
        art: Art,
        /// Its middle.
        at: Vec2,
        size: Vec2,
    }
    optional {
        /// Clockwise.
        degrees: f32,
    }
}

impl Prop {
    pub fn of(furniture: Furniture, at: Vec2) -> Self {
        Self::with(Art::Drawn(furniture), at, furniture.size())
    }
}

named_enum! { Flight { Up = "Up", Down = "Down" } }

record! {
    /// One cell of steps.
    #[derive(Copy)]
    Stairs {
        /// Its middle.
        at: Vec2,
        flight: Flight,
    }
    optional {
        /// Clockwise. At 0, whoever takes them walks towards the top of the map.
        degrees: f32,
        /// They lead to the other stairs of the dungeon that have this number.
        link: Option<u32>,
    }
}

record! {
    /// Lettering that the players see too.
    Label {
        /// Its middle.
        at: Vec2,
        text: String,
        /// Of its letters, in cells.
        height: f32,
    }
    optional {
        /// Clockwise.
        degrees: f32,
    }
}
