//! The fastest and the safest way across a world, cut into travel days.

mod search;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::search::Field;
use super::{Hex, Medium, Survey, Threat, Transport};
use crate::named::named_enum;

named_enum! {
    #[derive(Default)]
    Aim {
        /// The fewest days, and of those the least danger.
        #[default]
        Fastest = "Fastest",
        /// The least chance of any danger, and then the fewest days.
        Safest = "Safest",
    }
}

/// How a party travels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outfit {
    pub transport: Transport,
    /// Its travel die is a size smaller.
    pub guided: bool,
}

/// For each day, the hexes that it enters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Itinerary(pub Vec<Vec<Hex>>);

/// What a day at each threat level costs. Costs add up as chances multiply.
type Tolls = [u64; Threat::ALL.len()];

impl Aim {
    fn tolls(self, guided: bool) -> Tolls {
        let day = if self == Self::Fastest { 1 << 46 } else { 100 };
        Threat::ALL.map(|threat| day + (-threat.safety(guided).ln() * 1e9) as u64)
    }
}

impl Itinerary {
    pub fn hexes(&self) -> impl DoubleEndedIterator<Item = Hex> {
        self.0.iter().flatten().copied()
    }

    pub fn end(&self) -> Option<Hex> {
        self.hexes().next_back()
    }
}

impl Survey<'_> {
    /// From the first stop to the last, by way of the others.
    pub fn route(&self, stops: &[Hex], outfit: Outfit, aim: Aim) -> Result<Itinerary, String> {
        let medium = outfit.transport.medium();
        let reach = self.land.hexes_a_day.max(1).saturating_mul(outfit.transport.pace());
        let (mut field, tolls) = (Field::new(self, medium, reach), aim.tolls(outfit.guided));
        let mut way = Vec::new();
        for pair in stops.windows(2) {
            let biome = self.land.ground.get(pair[0]).and(self.land.ground.get(pair[1]));
            if biome.ok_or("That is beyond the edge of the world.")?.is_water()
                && medium == Medium::Land
            {
                return Err("That is open water. Go by water or by air.".into());
            }
            way.extend(field.cross(pair[0], pair[1], tolls).ok_or(match medium {
                Medium::Land => "No way over land leads there. Go by water or by air.",
                _ => "No sea or river leads there. Both ends must touch the same water.",
            })?);
        }
        way.first().ok_or("The party is there already.")?;
        Ok(self.cut_into_days(&way, reach.into(), tolls))
    }

    /// The cheapest cut. A day stops short only where that is safer.
    fn cut_into_days(&self, way: &[Hex], reach: usize, tolls: Tolls) -> Itinerary {
        let threats: Vec<Threat> = way.iter().map(|hex| self.worst(&[*hex])).collect();
        // From each hex on: the cost, and where its day ends.
        let mut best = vec![(0, way.len()); way.len() + 1];
        for start in (0..way.len()).rev() {
            let mut worst = Threat::Minimal;
            best[start].0 = u64::MAX;
            for end in start + 1..=way.len().min(start + reach) {
                worst = worst.max(threats[end - 1]);
                let cost = tolls[worst as usize].saturating_add(best[end].0);
                if cost <= best[start].0 {
                    best[start] = (cost, end);
                }
            }
        }
        let starts = std::iter::successors(Some(0), |start| Some(best[*start].1));
        let starts = starts.take_while(|start| *start < way.len());
        Itinerary(starts.map(|start| way[start..best[start].1].to_vec()).collect())
    }

    /// The exact chance of at least one danger.
    pub fn risk(&self, itinerary: &Itinerary, guided: bool) -> f64 {
        1.0 - itinerary.0.iter().map(|day| self.worst(day).safety(guided)).product::<f64>()
    }
}
