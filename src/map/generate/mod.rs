//! Dungeons from a seed. Nothing here takes a sine, whose last digit differs between machines.

mod caves;
mod corridors;
mod furnishing;
mod halls;
mod plots;
mod room;
#[cfg(test)]
mod tests;
mod themes;

use std::ops::RangeInclusive;

use bevy::math::UVec2;

use super::{Dungeon, Map, Paces, Rgb, Site};
use crate::{dice::Generator, named::named_enum};

/// How long a side can be, in cells.
pub const SIZES: RangeInclusive<u32> = 12..=300;
/// Enough to see by with no torch.
const GLOOM: Rgb = (104, 106, 122);

named_enum! {
    #[derive(Default)]
    Layout {
        #[default]
        Rooms = "Rooms",
        Caves = "Caves",
    }
}

impl Layout {
    /// What a dungeon is called until it is stocked.
    pub fn working_name(self) -> &'static str {
        match self {
            Self::Rooms => "Nameless halls",
            Self::Caves => "Nameless caves",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    pub layout: Layout,
    /// In cells.
    pub size: UVec2,
    pub seed: u64,
}

/// One level, furnished, lit and numbered. Every room can be reached without a secret door.
pub fn generate(&Recipe { layout, size, seed }: &Recipe) -> Result<Dungeon, String> {
    if !size.to_array().iter().all(|side| SIZES.contains(side)) {
        let (UVec2 { x, y }, least, most) = (size, SIZES.start(), SIZES.end());
        return Err(format!(
            "a dungeon of {x} by {y} cells cannot be generated; each side must be from {least} to {most}"
        ));
    }
    let (name, generator) = (layout.working_name().into(), &mut Generator::seeded(seed));
    let mut map = Map { name, size: size.as_vec2(), ambient: Some(GLOOM), ..Map::default() };
    let mut rooms = match layout {
        Layout::Rooms => halls::build(&mut map, generator),
        Layout::Caves => caves::hollow(&mut map, generator),
    };
    let (site, open) = (Site::new(map.clone().into()), map.known_ways());
    let paces = Paces::new(&site, &open, rooms.first().ok_or("no room fits")?.middle());
    rooms.sort_by_cached_key(|room| paces.to(room.middle()).map(|cells| (2.0 * cells) as u32));
    furnishing::furnish(&mut map, &rooms, layout, generator)?;
    Ok(map.into())
}
