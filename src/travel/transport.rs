//! Ways to travel, with their pace, their limits and their prices.

use super::Biome;
use crate::named::named_enum;

named_enum! {
    Medium { Land = "Land", Water = "Water", Underwater = "Under water", Air = "Air" }
}

named_enum! {
    #[derive(Default)]
    Transport {
        #[default]
        Foot = "On foot",
        LandMount = "Land mounts",
        LandVehicle = "Wagon",
        LandPassage = "Passage by land",
        WaterMount = "Swimming mount",
        Ship = "Ship",
        WaterPassage = "Passage by water",
        DivingMount = "Diving mount",
        Submarine = "Submarine",
        FlyingMount = "Flying mount",
        Airship = "Airship",
        AirPassage = "Passage by air",
    }
}

/// In coins, which each game turns into its own money.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    Free,
    /// For one, which the party then keeps.
    Purchase {
        coins: u32,
        seats: u32,
    },
    /// For one person and one day.
    Fare(u32),
}

impl Transport {
    pub fn medium(self) -> Medium {
        match self {
            Self::Foot | Self::LandMount | Self::LandVehicle | Self::LandPassage => Medium::Land,
            Self::WaterMount | Self::Ship | Self::WaterPassage => Medium::Water,
            Self::DivingMount | Self::Submarine => Medium::Underwater,
            Self::FlyingMount | Self::Airship | Self::AirPassage => Medium::Air,
        }
    }

    /// There is no diving in a river.
    pub fn medium_in(self, biome: Biome) -> Medium {
        match self.medium() {
            Medium::Underwater if !biome.is_water() => Medium::Water,
            medium => medium,
        }
    }

    /// How many times as far as feet it goes in a day.
    pub fn pace(self) -> u8 {
        match (self, self.medium()) {
            (Self::Foot, _) => 1,
            (_, Medium::Air) => 3,
            _ => 2,
        }
    }

    pub fn price(self) -> Price {
        let purchase = |coins, seats| Price::Purchase { coins, seats };
        match self {
            Self::Foot => Price::Free,
            Self::LandMount => purchase(200, 2),
            Self::WaterMount => purchase(500, 6),
            Self::DivingMount => purchase(1000, 6),
            Self::FlyingMount => purchase(2000, 6),
            Self::LandVehicle => purchase(600, 6),
            Self::Ship => purchase(2000, 10),
            Self::Submarine => purchase(4000, 10),
            Self::Airship => purchase(8000, 20),
            Self::LandPassage => Price::Fare(10),
            Self::WaterPassage => Price::Fare(20),
            Self::AirPassage => Price::Fare(40),
        }
    }
}

impl Medium {
    pub(super) fn crosses(self, biome: Biome, has_river: bool) -> bool {
        match self {
            Self::Land => !biome.is_water(),
            Self::Water | Self::Underwater => biome.is_water() || has_river,
            Self::Air => true,
        }
    }
}
