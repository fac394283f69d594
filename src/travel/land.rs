//! A world as the GM has made it.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use super::{Biome, Calendar, Ground, Hex, Landmark, Patch, Threat, Way};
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
