//! The threat of each hex, once everything that can override its terrain has had its say.

use super::{Hex, Land, Patch, Threat};
use crate::named::named_enum;

named_enum! {
    /// What gives a hex its threat.
    Cause {
        Terrain = "the terrain",
        River = "the river",
        Road = "the road",
        Region = "the region",
        Settlement = "the settlement",
        Own = "its own setting",
    }
}

pub struct Survey<'a> {
    pub(super) land: &'a Land,
    threats: Vec<(Threat, Cause)>,
    pub rivers: Patch,
    pub roads: Patch,
}

impl<'a> Survey<'a> {
    /// Each cause overrides those before it, but a river only raises a threat, and of roads and a
    /// region the highest holds.
    pub fn of(land: &'a Land) -> Self {
        let ground = &land.ground;
        let mut threats: Vec<_> =
            ground.hexes().map(|(_, biome)| (biome.threat(), Cause::Terrain)).collect();
        let mut lay = |hex: Hex, threat: Threat, cause: Cause| {
            let Some(old) = ground.index(hex).map(|index| &mut threats[index]) else { return };
            let highest_holds = match cause {
                Cause::River => true,
                Cause::Road | Cause::Region => old.1 >= Cause::Road,
                _ => false,
            };
            if !highest_holds || threat > old.0 {
                *old = (threat, cause);
            }
        };
        let rivers: Patch = land.rivers.iter().flat_map(|way| way.iter().copied()).collect();
        rivers.iter().for_each(|hex| lay(hex, Threat::Medium, Cause::River));
        let mut roads = Patch::default();
        for road in &land.roads {
            roads.extend(road.way.iter().copied());
            road.way.iter().for_each(|hex| lay(*hex, road.threat, Cause::Road));
        }
        for (region, threat) in land.regions.iter().filter_map(|it| Some((it, it.threat?))) {
            region.hexes.iter().for_each(|hex| lay(hex, threat, Cause::Region));
        }
        for place in land.places.iter().filter(|it| it.kind.is_settlement() && !it.hidden) {
            lay(place.at, Threat::Minimal, Cause::Settlement);
        }
        land.threats.iter().for_each(|(hex, threat)| lay(*hex, *threat, Cause::Own));
        Self { land, threats, rivers, roads }
    }

    pub fn threat(&self, hex: Hex) -> Option<(Threat, Cause)> {
        self.land.ground.index(hex).map(|index| self.threats[index])
    }

    /// The highest among these hexes.
    pub fn worst(&self, hexes: &[Hex]) -> Threat {
        let threats = hexes.iter().filter_map(|hex| self.threat(*hex));
        threats.map(|(threat, _)| threat).max().unwrap_or_default()
    }

    /// Where a day's danger or discovery lies: the middle one of the worst hexes on its way.
    pub fn crux(&self, hexes: &[Hex], medium: super::Medium) -> Option<Hex> {
        let is_crossed = |hex: &Hex| {
            let biome = self.land.ground.get(*hex);
            biome.is_some_and(|biome| medium.crosses(biome, self.rivers.contains(*hex)))
        };
        let mut crossed: Vec<Hex> = hexes.iter().copied().filter(is_crossed).collect();
        let worst = self.worst(&crossed);
        crossed.retain(|hex| self.worst(&[*hex]) == worst);
        crossed.get(crossed.len() / 2).or(hexes.last()).copied()
    }
}
