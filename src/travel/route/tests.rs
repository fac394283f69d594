use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::{
    dice::{DieSize::*, Generator},
    travel::{Biome, Cause, Ground, Land, Landmark, LandmarkKind, Realm, Road, Way},
};

fn land(hexes_a_day: u8, rows: &[&str]) -> Land {
    let rows: Vec<String> = rows.iter().map(|row| row.to_string()).collect();
    Land::with("Test".into(), hexes_a_day, rows.try_into().unwrap())
}

fn by(transport: Transport) -> Outfit {
    Outfit { transport, guided: false }
}

fn hexes(all: &[(i32, i32)]) -> Vec<Hex> {
    all.iter().map(|(column, row)| Hex::new(*column, *row)).collect()
}

fn days(land: &Land, stops: &[(i32, i32)], transport: Transport) -> Result<usize, String> {
    Survey::of(land).route(&hexes(stops), by(transport), Aim::Fastest).map(|it| it.0.len())
}

#[test]
fn prairie_and_hills_in_one_day_are_a_d10_and_days_round_up() {
    let land = land(2, &["~~~~~~", "..hhh.", "~~~~~~", "~~~~~~"]);
    let survey = Survey::of(&land);
    let route = survey.route(&hexes(&[(0, 1), (5, 1)]), Outfit::default(), Aim::Fastest).unwrap();
    let dice: Vec<_> = route.0.iter().map(|day| survey.worst(day).die(false)).collect();
    assert_eq!(dice, [D10, D10, D8]);
    assert!((survey.risk(&route, false) - (1.0 - 0.5 * 0.5 * 0.625)).abs() < 1e-12);
    assert!((survey.risk(&route, true) - (1.0 - 0.625 * 0.625 * 5.0 / 6.0)).abs() < 1e-12);
}

#[test]
fn each_transport_has_its_pace_and_its_limits() {
    use Transport::*;
    let mut land = land(1, &[".......", ".......", "~~~~~~~", "......."]);
    let along = [(0, 1), (6, 1)];
    let paces = [Foot, LandMount, LandPassage, Airship].map(|it| days(&land, &along, it).unwrap());
    assert_eq!(paces, [6, 3, 3, 2]);
    let across = [(0, 1), (0, 3)];
    assert!(days(&land, &across, LandVehicle).unwrap_err().contains("No way over land"));
    assert!(days(&land, &[(0, 1), (0, 2)], Foot).unwrap_err().contains("open water"));
    assert_eq!([Ship, Submarine].map(|it| days(&land, &across, it)), [Ok(1), Ok(1)]);
    let inland = [(0, 2), (4, 0)];
    assert!(days(&land, &inland, Ship).unwrap_err().contains("No sea or river"));
    land.rivers.push(hexes(&[(4, 0), (4, 1), (4, 2)]).into());
    assert_eq!(days(&land, &inland, Ship), Ok(3));
    assert!(days(&land, &[(0, 1), (9, 1)], Airship).unwrap_err().contains("edge"));
}

#[test]
fn a_day_runs_on_through_a_waypoint() {
    let land = land(4, &["......"; 4]);
    assert_eq!(days(&land, &[(0, 0), (2, 0), (0, 0)], Transport::Foot), Ok(1));
    assert_eq!(days(&land, &[(0, 0), (5, 0), (1, 0)], Transport::Foot), Ok(3));
}

#[test]
fn a_hex_overrides_a_settlement_which_overrides_the_higher_of_road_and_region() {
    let mut land = land(1, &["MMMMMM", "......", "......", "......"]);
    let way = |stops| Way::from(hexes(stops));
    land.rivers.push(way(&[(0, 0), (0, 1)]));
    land.roads.push(Road::with(way(&[(1, 0), (5, 0)])));
    let hexes = way(&[(3, 0), (5, 0), (5, 1)]).iter().copied().collect();
    land.regions.push(Realm { name: "Held".into(), threat: Some(Threat::VeryHigh), hexes });
    for column in [4, 5] {
        land.places.push(Landmark::with("Town".into(), LandmarkKind::Town, Hex::new(column, 0)));
    }
    land.threats.insert(Hex::new(5, 0), Threat::Medium);
    let survey = Survey::of(&land);
    let asked = [(0, 0), (0, 1), (1, 0), (3, 0), (4, 0), (5, 0)];
    assert_eq!(
        asked.map(|(x, y)| survey.threat(Hex::new(x, y)).unwrap()),
        [
            (Threat::High, Cause::Terrain),
            (Threat::Medium, Cause::River),
            (Threat::Low, Cause::Road),
            (Threat::VeryHigh, Cause::Region),
            (Threat::Minimal, Cause::Settlement),
            (Threat::Medium, Cause::Own),
        ]
    );
}

/// The best chance of no danger after each number of days, by trying every walk of every day.
fn slowly(land: &Land, from: Hex, to: Hex, guided: bool) -> Vec<Option<f64>> {
    let mut camps = BTreeMap::from([(from, 1.0_f64)]);
    let night = |_| {
        let mut next = BTreeMap::new();
        for (camp, safety) in &camps {
            let mut walks = BTreeSet::from([(*camp, Threat::Minimal)]);
            for _ in 0..land.hexes_a_day {
                let steps =
                    walks.iter().flat_map(|(at, worst)| at.neighbours().map(|it| (it, *worst)));
                let dry = |(hex, worst): (Hex, Threat)| {
                    let biome = land.ground.get(hex).filter(|it| !it.is_water())?;
                    Some((hex, worst.max(biome.threat())))
                };
                walks = steps.filter_map(dry).collect();
                for (hex, worst) in &walks {
                    let best = next.entry(*hex).or_insert(0.0_f64);
                    *best = best.max(safety * 5.0 / f64::from(worst.die(guided).sides()));
                }
            }
        }
        camps = next;
        camps.get(&to).copied()
    };
    (0..24).map(night).collect()
}

#[test]
fn no_walk_is_faster_than_the_fastest_or_safer_than_the_safest() {
    let (mut generator, mut differed) = (Generator::seeded(9), 0);
    for round in 0..60 {
        let biomes = [Biome::Plains, Biome::Plains, Biome::Hills, Biome::Swamp, Biome::Desert];
        let mut land = Land::blank([8, 7], Biome::Plains).unwrap();
        let biome =
            |_| if generator.odds(0.15) { Biome::Sea } else { *generator.pick(&biomes).unwrap() };
        (land.ground, land.hexes_a_day) = (Ground::new([8, 7], biome).unwrap(), 1 + round % 3);
        let (from, to, guided) = (Hex::new(0, 0), Hex::new(7, 6), round % 2 == 0);
        let (survey, best) = (Survey::of(&land), slowly(&land, from, to, guided));
        let outfit = Outfit { guided, ..Outfit::default() };
        let routes = Aim::ALL.map(|aim| survey.route(&[from, to], outfit, aim).ok());
        let Some(least_days) = best.iter().position(Option::is_some) else {
            assert_eq!(routes, [None, None]);
            continue;
        };
        let [fastest, safest] = routes.map(Option::unwrap);
        let is = |route, safety: f64| (1.0 - survey.risk(route, guided) - safety).abs() < 1e-9;
        assert_eq!(fastest.0.len(), least_days + 1);
        assert!(is(&fastest, best[least_days].unwrap()), "{round}");
        assert!(is(&safest, best.iter().flatten().copied().fold(0.0, f64::max)), "{round}");
        for route in [&fastest, &safest] {
            let way: Vec<Hex> = [from].into_iter().chain(route.hexes()).collect();
            assert!(way.windows(2).all(|it| it[0].distance(it[1]) == 1) && route.end() == Some(to));
            assert!(route.0.iter().all(|day| day.len() <= land.hexes_a_day.into()));
        }
        differed += usize::from(fastest.0.len() != safest.0.len());
    }
    assert!(differed > 3, "{differed}");
}
