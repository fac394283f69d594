use std::collections::BTreeSet;

use super::*;
use crate::travel::{Biome, Hex, Survey};

#[test]
fn a_seed_gives_one_world_which_is_saved_whole() {
    let land = generate_land([60, 44], 7).unwrap();
    assert_eq!(land, generate_land([60, 44], 7).unwrap());
    assert_ne!(land.ground, generate_land([60, 44], 8).unwrap().ground);
    assert_eq!(ron::from_str::<Land>(&ron::to_string(&land).unwrap()).unwrap(), land);
}

#[test]
fn worlds_have_every_terrain_rivers_that_reach_water_and_named_towns_on_dry_roads() {
    let mut biomes = BTreeSet::new();
    for seed in 0..8 {
        let land = generate_land([60, 44], seed).unwrap();
        let (survey, is_wet) =
            (Survey::of(&land), |hex: &Hex| land.ground.get(*hex).unwrap().is_water());
        biomes.extend(land.ground.hexes().map(|(_, biome)| biome));
        assert!(land.fault().is_none() && land.rivers.len() > 2 && land.regions.len() > 1);
        for (index, river) in land.rivers.iter().enumerate() {
            let mouth = river.last().unwrap();
            assert!(is_wet(mouth) || land.rivers[..index].iter().any(|it| it.contains(mouth)));
        }
        assert!(
            !survey.roads.iter().chain(land.places.iter().map(|it| it.at)).any(|it| is_wet(&it))
        );
        let towns: Vec<_> = land.places.iter().filter(|it| it.kind.is_settlement()).collect();
        let served = towns.iter().filter(|it| survey.roads.contains(it.at)).count();
        assert!(towns.len() > 10 && served * 4 >= towns.len() * 3, "{served} of {}", towns.len());
        let names: BTreeSet<_> = land.places.iter().map(|it| &it.name).collect();
        assert!(names.len() == land.places.len() && names.len() > towns.len());
    }
    assert_eq!(biomes, Biome::ALL.into());
}

#[test]
fn any_size_within_the_limits_is_made_and_any_other_refused() {
    for size in [[4, 4], [4, 90], [90, 4], [9, 7]] {
        assert!((0..10).all(|seed| generate_land(size, seed).unwrap().fault().is_none()));
    }
    assert!(generate_land([401, 9], 0).unwrap_err().contains("from 4 to 400"));
    assert!(generate_land([i32::MAX, -1], 0).is_err());
}
