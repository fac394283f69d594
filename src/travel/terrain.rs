//! The kinds of country.

use super::Threat;
use crate::named::named_enum;

named_enum! {
    #[derive(Default)]
    Biome {
        #[default]
        Plains = "Plains",
        Forest = "Forest",
        Deepwood = "Deepwood",
        Jungle = "Jungle",
        Hills = "Hills",
        Mountains = "Mountains",
        Volcano = "Volcano",
        Desert = "Desert",
        Swamp = "Swamp",
        Tundra = "Tundra",
        /// Shallow water in sight of land.
        Coast = "Coast",
        Sea = "Sea",
    }
}

impl Biome {
    pub fn threat(self) -> Threat {
        match self {
            Self::Plains => Threat::Low,
            Self::Forest | Self::Hills | Self::Coast => Threat::Medium,
            Self::Deepwood | Self::Mountains | Self::Swamp | Self::Tundra | Self::Sea => {
                Threat::High
            }
            Self::Jungle | Self::Volcano | Self::Desert => Threat::VeryHigh,
        }
    }

    pub fn is_water(self) -> bool {
        self >= Self::Coast
    }

    /// The bestiaries' words for where its creatures live.
    pub fn habitats(self) -> &'static [&'static str] {
        match self {
            Self::Plains => &["plains"],
            Self::Forest | Self::Deepwood | Self::Jungle => &["forest"],
            Self::Hills => &["hills"],
            Self::Mountains | Self::Volcano => &["mountains"],
            Self::Desert => &["desert"],
            Self::Swamp => &["swamp", "marsh"],
            Self::Tundra => &["tundra"],
            Self::Coast => &["coast"],
            Self::Sea => &["sea"],
        }
    }

    /// How it is written in a world's rows.
    pub(super) fn letter(self) -> char {
        b".fFjhMVdst-~"[self as usize].into()
    }
}
