//! Settlements, the roads between them, the regions round the cities, and hidden sites.

use std::collections::BTreeSet;

use pathfinding::prelude::{astar, bfs_reach};

use super::relief::Noise;
use crate::{
    dice::Generator,
    travel::{Biome, Hex, Land, Landmark, LandmarkKind, Lore, Patch, Realm, Road},
};

/// Hexes of dry land to each settlement, and to each site. Large worlds are sparser.
const ROOM: [usize; 2] = [70, 130];
const MOST: [usize; 2] = [160, 90];
const MOST_REALMS: usize = 14;

pub(super) fn settle(land: &mut Land, lore: &Lore, generator: &mut Generator) {
    let dry: Vec<(Hex, Biome)> = land.ground.hexes().filter(|it| !it.1.is_water()).collect();
    let rivers: Patch = land.rivers.iter().flat_map(|way| way.iter().copied()).collect();
    let [towns, sites] = [0, 1].map(|it| (2 + dry.len() / ROOM[it]).min(MOST[it]));
    let spacing = (dry.len() / towns * 2 / 5).isqrt() as u32;
    let mut appeal = |(hex, biome): &(Hex, Biome)| {
        let has_water =
            rivers.contains(*hex) || hex.neighbours().iter().any(|it| !land.ground.is_dry(*it));
        let ease = 4 - biome.threat() as i32 + i32::from(has_water);
        (-generator.whole(0..=250) - 100 * ease, *hex)
    };
    let mut plots: Vec<(i32, Hex)> = dry.iter().map(&mut appeal).collect();
    plots.sort_unstable();
    let (mut names, mut crowded) = (BTreeSet::new(), Patch::default());
    let mut found = |land: &mut Land, kind: LandmarkKind, at: Hex, generator: &mut Generator| {
        let fresh =
            (0..20).map(|_| lore.place(kind, generator)).find(|it| names.insert(it.clone()));
        let place = fresh.map(|name| Landmark::usual(name, kind, at));
        land.places.extend(place.map(|place| Landmark { hidden: !kind.is_settlement(), ..place }));
    };
    for (_, hex) in plots {
        if land.places.len() < towns && !crowded.contains(hex) {
            let kind = match land.places.len() * 12 / towns {
                0 => LandmarkKind::City,
                1..=4 => LandmarkKind::Town,
                _ => LandmarkKind::Village,
            };
            crowded.extend(hex.around(spacing));
            found(land, kind, hex, generator);
        }
    }
    pave(land);
    divide(land, &dry, lore, generator);
    let wanted = land.places.len() + sites;
    for _ in 0..sites * 10 {
        let Some(&(hex, biome)) = generator.pick(&dry).filter(|_| land.places.len() < wanted)
        else {
            break;
        };
        let kinds = match biome {
            Biome::Hills | Biome::Mountains | Biome::Volcano => {
                [LandmarkKind::Cave, LandmarkKind::Tower]
            }
            _ => [LandmarkKind::Ruin, LandmarkKind::Shrine],
        };
        if land.places.iter().all(|place| place.at.distance(hex) > 3) {
            found(land, kinds[usize::from(generator.odds(0.35))], hex, generator);
        }
    }
}

/// Joins each settlement to the nearest larger one on its island. Roads run together where they can.
fn pave(land: &mut Land) {
    let (ground, mut islands, mut paved) = (&land.ground, Vec::<Patch>::new(), Patch::default());
    let onward = |hex: &Hex| hex.neighbours().into_iter().filter(|it| ground.is_dry(*it));
    for (index, town) in land.places.iter().enumerate() {
        let Some(island) = islands.iter().find(|island| island.contains(town.at)) else {
            islands.push(bfs_reach(town.at, onward).collect());
            continue;
        };
        let others = land.places[..index].iter().map(|it| it.at).filter(|it| island.contains(*it));
        let Some(goal) = others.min_by_key(|it| it.distance(town.at)) else { continue };
        let toil = |hex: Hex| match ground.get(hex) {
            _ if paved.contains(hex) => 2,
            Some(Biome::Mountains | Biome::Volcano | Biome::Swamp) => 14,
            biome => 3 + biome.map_or(0, |it| it.threat() as u32),
        };
        let steps = |hex: &Hex| onward(hex).map(|it| (it, toil(it))).collect::<Vec<_>>();
        let way = astar(&town.at, steps, |hex| 3 * hex.distance(goal), |hex| *hex == goal);
        let way = way.map(|(way, _)| way).unwrap_or_default();
        let is_new = |step: &[Hex]| !step.iter().all(|hex| paved.contains(*hex));
        let steps: Vec<&[Hex]> = way.windows(2).collect();
        let fresh = steps.split(|step| !is_new(step)).filter(|stretch| !stretch.is_empty());
        land.roads.extend(fresh.map(|stretch| Road::with(stretch.concat().into())));
        paved.extend(way);
    }
}

/// The land goes to the nearest of the largest settlements, with wandering borders.
fn divide(land: &mut Land, dry: &[(Hex, Biome)], lore: &Lore, generator: &mut Generator) {
    let mut seats: Vec<Hex> = Vec::new();
    let count = (2 + land.places.len() / 8).min(MOST_REALMS).min(land.places.len());
    while seats.len() < count {
        let remoteness = |at: &Hex| seats.iter().map(|seat| seat.distance(*at)).min();
        seats.extend(land.places.iter().map(|it| it.at).max_by_key(remoteness));
    }
    let drift = [(); 2].map(|()| Noise::new(9.0, generator));
    let mut names = BTreeSet::from([land.name.clone()]);
    for _ in &seats {
        let fresh = (0..20).map(|_| lore.region(generator)).find(|it| names.insert(it.clone()));
        land.regions.push(Realm::with(fresh.unwrap_or_default()));
    }
    for &(hex, _) in dry {
        let point =
            hex.centre() + 12.0 * (bevy::math::Vec2::new(drift[0].at(hex), drift[1].at(hex)) - 0.5);
        let nearest =
            (0..count).min_by_key(|it| seats[*it].centre().distance_squared(point) as u32);
        nearest.into_iter().for_each(|it| land.regions[it].hexes.set(hex, true));
    }
    land.regions.retain(|region| !region.hexes.is_empty());
}
