//! A day's weather. It colours the telling, and changes no roll.

use super::{Biome, Season};
use crate::{dice::Face, named::named_enum};

named_enum! {
    #[derive(Default)]
    Weather {
        Storm = "Storm",
        Rain = "Rain",
        Wind = "Wind",
        Cloud = "Cloud",
        #[default]
        Clear = "Clear",
        Glorious = "Glorious",
    }
}

impl Weather {
    /// From a d20: the higher, the kinder.
    pub fn of(roll: Face) -> Self {
        match roll.value() {
            ..=1 => Self::Storm,
            2..=5 => Self::Rain,
            6..=8 => Self::Wind,
            9..=12 => Self::Cloud,
            13..=19 => Self::Clear,
            _ => Self::Glorious,
        }
    }

    pub fn words(self, biome: Biome, season: Season) -> &'static str {
        let all = match (biome, season) {
            (Biome::Desert | Biome::Volcano, _) => [
                "A dust storm",
                "Fierce heat",
                "A hot wind",
                "Haze",
                "Dry and clear",
                "Cool and still",
            ],
            (Biome::Jungle, _) => [
                "A cloudburst",
                "Warm rain",
                "Close and heavy",
                "Mist",
                "Bright",
                "Fresh and bright",
            ],
            (Biome::Tundra, _) | (_, Season::Winter) => [
                "A blizzard",
                "Snow",
                "A bitter wind",
                "Grey and cold",
                "Frost and sun",
                "Mild and bright",
            ],
            _ => ["A storm", "Rain", "A stiff wind", "Overcast", "Clear skies", "A glorious day"],
        };
        all[self as usize]
    }
}
