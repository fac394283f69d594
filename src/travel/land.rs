//! A world as the GM has made it.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
    sync::Arc,
};

use bevy::math::{Rect, Vec2};
use serde::{Deserialize, Serialize};

use super::{Biome, Calendar, Hex, Landmark, Patch, Threat, Way};
use crate::content::record;

const MOST_LANDMARKS: usize = 5000;
const MOST_REALMS: usize = 200;

record! {
    #[derive(Eq)]
    Land {
        name: String,
        /// The length of a travel day on foot.
        hexes_a_day: u8,
        ground: Ground,
    }
    optional {
        /// Each from its spring down.
        rivers: Vec<Way>,
        roads: Vec<Road>,
        regions: Vec<Realm>,
        /// Single hexes' own.
        threats: BTreeMap<Hex, Threat>,
        /// No more than one to a hex.
        places: Vec<Landmark>,
        /// An attached picture that is shown in place of the ground.
        picture: Option<String>,
        calendar: Calendar,
        /// What the table has answered, by each prompt's topic.
        lore: BTreeMap<String, String>,
    }
}

record! {
    #[derive(Eq)]
    Road { way: Way, }
    optional { threat: Threat, }
}

record! {
    /// A named region. No hex is in two.
    #[derive(Eq)]
    Realm { name: String, }
    optional { threat: Option<Threat>, hexes: Patch, }
}

/// The terrain of every hex. It is written as rows of letters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Ground {
    columns: i32,
    biomes: Arc<Vec<Biome>>,
}

impl Ground {
    pub const SIDES: RangeInclusive<i32> = 4..=Hex::MOST_ACROSS;

    pub fn new(size: [i32; 2], mut biome: impl FnMut(Hex) -> Biome) -> Result<Self, String> {
        let [columns, rows] = Self::check_size(size)?;
        let all =
            (0..columns * rows).map(|index| biome(Hex::new(index % columns, index / columns)));
        Ok(Self { columns, biomes: Arc::new(all.collect()) })
    }

    pub(super) fn check_size(size @ [columns, rows]: [i32; 2]) -> Result<[i32; 2], String> {
        let (least, most) = (Self::SIDES.start(), Self::SIDES.end());
        size.iter().all(|side| Self::SIDES.contains(side)).then_some(size).ok_or_else(|| {
            format!(
                "the world is {columns} by {rows} hexes; each side must be from {least} to {most}"
            )
        })
    }

    pub fn size(&self) -> [i32; 2] {
        [self.columns, self.biomes.len() as i32 / self.columns]
    }

    pub(super) fn index(&self, Hex { column, row }: Hex) -> Option<usize> {
        let is_inside = (0..self.columns).contains(&column) && (0..Hex::MOST_ACROSS).contains(&row);
        let index = is_inside.then(|| (row * self.columns + column) as usize)?;
        (index < self.biomes.len()).then_some(index)
    }

    pub fn get(&self, hex: Hex) -> Option<Biome> {
        self.index(hex).map(|index| self.biomes[index])
    }

    /// Beyond the edge, nothing is.
    pub fn is_dry(&self, hex: Hex) -> bool {
        self.get(hex).is_some_and(|biome| !biome.is_water())
    }

    pub fn set(&mut self, hex: Hex, biome: Biome) {
        if let Some(index) = self.index(hex).filter(|index| self.biomes[*index] != biome) {
            Arc::make_mut(&mut self.biomes)[index] = biome;
        }
    }

    /// Row by row.
    pub fn hexes(&self) -> impl Iterator<Item = (Hex, Biome)> {
        let hex = |index: i32| Hex::new(index % self.columns, index / self.columns);
        (0..).map(hex).zip(self.biomes.iter().copied())
    }

    /// The hex that is inside and nearest to this one.
    pub fn clamp(&self, Hex { column, row }: Hex) -> Hex {
        let [columns, rows] = self.size();
        Hex::new(column.clamp(0, columns - 1), row.clamp(0, rows - 1))
    }

    pub fn bounds(&self) -> Rect {
        let [columns, rows] = self.size().map(|side| side as f32);
        Rect {
            min: Vec2::splat(-0.5),
            max: Vec2::new(columns, (rows - 1.0) * Hex::ROW_HEIGHT + 0.5),
        }
    }
}

impl TryFrom<Vec<String>> for Ground {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Self, String> {
        let columns = rows.first().map_or(0, |row| row.chars().count());
        let size = [columns, rows.len()].map(|side| i32::try_from(side).unwrap_or(i32::MAX));
        Self::check_size(size)?;
        let mut biomes = Vec::new();
        for (row, number) in rows.iter().zip(1..) {
            if row.chars().count() != columns {
                return Err(format!("row {number} of the world is not as long as the first"));
            }
            for letter in row.chars() {
                let biome = Biome::ALL.into_iter().find(|it| it.letter() == letter);
                biomes.push(biome.ok_or_else(|| format!("`{letter}` stands for no terrain"))?);
            }
        }
        Ok(Self { columns: size[0], biomes: biomes.into() })
    }
}

impl From<Ground> for Vec<String> {
    fn from(ground: Ground) -> Self {
        let rows = ground.biomes.chunks(ground.columns as usize);
        rows.map(|row| row.iter().map(|biome| biome.letter()).collect()).collect()
    }
}

impl Land {
    pub const DAY_LENGTHS: RangeInclusive<u8> = 1..=12;
    pub const USUAL_DAY: u8 = 3;

    /// All of one terrain.
    pub fn blank(size: [i32; 2], biome: Biome) -> Result<Self, String> {
        Ok(Self::with("The world".into(), Self::USUAL_DAY, Ground::new(size, |_| biome)?))
    }

    pub fn place_at(&self, hex: Hex) -> Option<&Landmark> {
        self.places.iter().find(|place| place.at == hex)
    }

    pub fn place_mut(&mut self, hex: Hex) -> Option<&mut Landmark> {
        self.places.iter_mut().find(|place| place.at == hex)
    }

    /// One more place would be a fault.
    pub fn is_full(&self) -> bool {
        self.places.len() >= MOST_LANDMARKS
    }

    pub fn region_at(&self, hex: Hex) -> Option<&Realm> {
        self.regions.iter().find(|region| region.hexes.contains(hex))
    }

    /// As the players would say it: "Brackwick", or "the forest".
    pub fn name_of(&self, hex: Hex) -> String {
        match self.place_at(hex).filter(|place| !place.hidden) {
            Some(place) => place.name.clone(),
            None => format!("the {}", self.ground.get(hex).unwrap_or_default()).to_lowercase(),
        }
    }

    /// Where a party starts: the largest settlement, or else the dry land nearest the middle.
    pub fn start(&self) -> Hex {
        let middle = Hex::at(self.ground.bounds().center());
        let towns = self.places.iter().filter(|it| it.kind.is_settlement() && !it.hidden);
        let town = towns.min_by_key(|it| (std::cmp::Reverse(it.kind), it.at.distance(middle)));
        let dry = self.ground.hexes().filter(|(_, biome)| !biome.is_water()).map(|(hex, _)| hex);
        let dry = || dry.min_by_key(|hex| hex.distance(middle));
        town.map(|it| it.at).or_else(dry).unwrap_or(middle)
    }

    /// Gives these hexes to the region with this index, or to none.
    pub fn annex(&mut self, hexes: &Patch, region: Option<usize>) {
        for (index, realm) in self.regions.iter_mut().enumerate() {
            hexes.iter().for_each(|hex| realm.hexes.set(hex, region == Some(index)));
        }
    }

    pub fn erase_roads(&mut self, hexes: &Patch) {
        let cut = |road: &Road| {
            let (threat, left) = (road.threat, road.way.without(|hex| hexes.contains(hex)));
            left.into_iter().map(move |way| Road { way, threat })
        };
        self.roads = self.roads.iter().flat_map(cut).collect();
    }

    pub fn erase_rivers(&mut self, hexes: &Patch) {
        let cut = |river: &Way| river.without(|hex| hexes.contains(hex));
        self.rivers = self.rivers.iter().flat_map(cut).collect();
    }

    /// Why it cannot be used, if it cannot.
    pub fn fault(&self) -> Option<String> {
        let mut taken = BTreeSet::new();
        if !Self::DAY_LENGTHS.contains(&self.hexes_a_day) {
            Some(format!("a travel day is from 1 to {} hexes", Self::DAY_LENGTHS.end()))
        } else if self.places.len() > MOST_LANDMARKS || self.regions.len() > MOST_REALMS {
            Some(format!("a world holds {MOST_LANDMARKS} places and {MOST_REALMS} regions"))
        } else if let Some(place) = self.places.iter().find(|it| self.ground.get(it.at).is_none()) {
            Some(format!("{} is outside the world", place.name))
        } else if let Some(place) = self.places.iter().find(|it| !taken.insert(it.at)) {
            Some(format!("{} shares its hex with another place", place.name))
        } else {
            self.calendar.fault()
        }
    }
}
