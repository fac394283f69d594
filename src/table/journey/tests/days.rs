//! Days, fares, nights, clocks, and what the players are shown.

use super::*;
use crate::{
    table::{Clock, ClockKind},
    travel::{Omen, Realm},
};

#[test]
fn quiet_days_walk_the_party_there_lift_the_fog_and_are_undone_one_by_one() {
    in_each_game("", |party| {
        party.sets_out().rolls(2);
        assert_eq!((party.trek().party.distance(TOWN), party.trek().day), (3, 0));
        assert!(
            party.trek().explored.contains(Hex::new(4, 2)) && !party.trek().explored.contains(KEEP)
        );
        let first = party.trek();
        party
            .rolls(5)
            .rolls(3)
            .refuses(TravelOrder::Day { roll: None, threat: None }, "Choose where");
        assert_eq!(
            (party.trek().party, party.trek().day, party.trek().heading().unwrap()),
            (KEEP, 2, "The Keep".into())
        );
        assert!(
            party.journal().contains("5 on the d6, a quiet day")
                && party.journal().ends_with("reaches The Keep\n")
        );
        assert_eq!(party.order(Order::Rewind(2)).trek(), first);
    });
}

#[test]
fn a_typed_roll_must_be_of_the_days_die_and_a_journey_can_turn_back() {
    let mut party = Party::new(&GAMES[2], "", 1);
    party.sets_out().refuses(TravelOrder::Day { roll: DieSize::D8.face(2), threat: None }, "a d10");
    party.give(TravelOrder::Day { roll: DieSize::D10.face(5), threat: None });
    assert_eq!(party.trek().last_roll.unwrap().omen, Omen::Quiet);
    party.give(TravelOrder::SetOut {
        stops: vec![TOWN],
        transport: Transport::Foot,
        aim: Aim::Safest,
        is_free: false,
    });
    assert_eq!(party.rolls(4).trek().party, TOWN);
    assert!(party.journal().contains("Day 2,"));
}

#[test]
fn fares_and_beds_come_out_of_the_purses_in_games_that_have_money() {
    in_each_game("", |party| {
        let (before, company) = (party.coins(), party.view().travel.company);
        let heads = if company.customs.price.is_some() { company.size() } else { 0 };
        party.give(TravelOrder::Sleep(Lodging::Inn));
        assert_eq!(
            (before - party.coins(), party.trek().day),
            (10 * heads, 1),
            "{}",
            party.0.game.name
        );
        party.give(to_the_keep(Transport::LandPassage)).rolls(2);
        assert_eq!(party.trek().party.distance(TOWN), 6);
        assert_eq!(before - party.coins(), 20 * heads);
        party.refuses(TravelOrder::Sleep(Lodging::Inn), "no inn");
        party.refuses(to_the_keep(Transport::AirPassage), "Nobody here");
        party
            .give(TravelOrder::Stable(Transport::Airship, 1))
            .give(to_the_keep(Transport::Airship))
            .rolls(2);
        assert_eq!((party.trek().party, before - party.coins()), (KEEP, 20 * heads));
    });
    Party::new(&GAMES[0], "", 1).refuses(to_the_keep(Transport::Airship), "costs 8000 z");
}

#[test]
fn clocks_move_by_days_or_by_rests_and_not_by_both() {
    in_each_game("", |party| {
        let clock = Clock {
            name: "Plot".into(),
            kind: ClockKind::Threat,
            sections: 8,
            filled: 0,
            secret: true,
        };
        for tempo in [Tempo::Days(2), Tempo::Rest] {
            let (id, _) =
                *party.order(Order::SetClock(None, clock.clone())).view().clocks.last().unwrap();
            party.give(TravelOrder::Scheme(id, Some(tempo)));
        }
        let filled = |party: &Party| {
            let clocks = party.view().clocks.into_iter().filter(|(_, it)| it.name == "Plot");
            clocks.map(|(_, it)| it.filled).collect::<Vec<_>>()
        };
        assert_eq!(filled(party.give(TravelOrder::Wait)), [0, 0]);
        assert_eq!(filled(party.give(TravelOrder::Wait).reopens()), [1, 0]);
        assert_eq!(
            filled(party.give(TravelOrder::Sleep(Lodging::Shelter))),
            [1, 1],
            "{}",
            party.0.game.name
        );
        assert_eq!(filled(party.sets_out().rolls(2).rolls(2)), [2, 1]);
    });
}

#[test]
fn the_weather_is_a_fate_roll_in_the_open_in_fogent_alone() {
    in_each_game("", |party| {
        let lines = party.0.table.order(Order::Travel(TravelOrder::Wait)).unwrap();
        let thrown = lines.iter().filter_map(|line| line.throw.as_ref()).flat_map(|it| &it.faces);
        let weathers: Vec<_> =
            thrown.map(|face| (face.size(), crate::travel::Weather::of(*face))).collect();
        let expected =
            (party.0.game.id == "fogent").then_some((DieSize::D20, party.trek().weather));
        assert_eq!(weathers, expected.as_slice());
    });
}

#[test]
fn a_player_spends_a_fabula_point_to_add_a_place() {
    let mut party = Party::new(&GAMES[0], "", 1);
    let (who, hero) = party.view().travel.company.heroes[0];
    let invent = |column| {
        TravelOrder::Invent(
            who,
            Landmark::usual("Home".into(), LandmarkKind::Village, Hex::new(column, 2)),
        )
    };
    party.refuses(invent(0), "shares its hex");
    assert!(hero.points > 0);
    (0..hero.points).for_each(|spent| _ = party.give(invent(15 - i32::from(spent))));
    party.refuses(invent(5), "no Fabula Point");
    assert!(
        party.trek().explored.contains(Hex::new(15, 2))
            && party.journal().contains("puts Home on the map")
    );
}

#[test]
fn the_players_see_the_same_with_and_without_the_gms_secrets() {
    let seen = |secrets: bool| {
        let mut party =
            Party::new(&GAMES[0], &always(if secrets { "Merchant" } else { "Haven" }), 1);
        party.sets_out().rolls(6);
        if secrets {
            party.edit(|land| {
                land.places[0].notes = "The mayor did it.".into();
                land.places[1].name = "Still under the fog".into();
                land.places.push(Landmark {
                    hidden: true,
                    ..Landmark::with("Lair".into(), LandmarkKind::Cave, Hex::new(1, 1))
                });
                land.regions.push(Realm {
                    hexes: [Hex::new(15, 0)].into_iter().collect(),
                    ..Realm::with("Far".into())
                });
                land.threats.insert(Hex::new(1, 3), Threat::VeryHigh);
                land.lore.insert("Villain".into(), "The mayor".into());
            });
        }
        // They know where they are bound.
        let world =
            Panorama { heading: String::new(), ..party.view().for_players().world.unwrap() };
        (
            world,
            party
                .give(TravelOrder::Reveal)
                .view()
                .for_players()
                .world
                .unwrap()
                .tale
                .unwrap()
                .upshot,
        )
    };
    let [(plain, haven), (secret, merchant)] = [false, true].map(seen);
    assert_eq!(plain, secret);
    assert!(plain.tale.is_none() && plain.land.places.len() == 1 && haven != merchant);
}

#[test]
fn each_demo_has_a_town_a_road_and_its_own_dungeon() {
    for game in &GAMES {
        let mut party =
            Party(Campaign::new(game, game.rules(&[]).unwrap(), &Start::Demo, 1).unwrap());
        let (trek, scene) = (party.trek(), party.view().live.place.id);
        let land = trek.land.as_ref().unwrap();
        let town = land.places.iter().find(|it| it.kind == LandmarkKind::Town).unwrap();
        assert!(
            land.roads[0].way.contains(&town.at) && trek.explored.contains(town.at),
            "{}",
            game.name
        );
        assert!(party.view().for_players().world.is_none() && trek.journal.pages().is_empty());
        party.give(TravelOrder::SetOut {
            stops: vec![town.at],
            transport: Transport::Foot,
            aim: Aim::Safest,
            is_free: false,
        });
        assert!(party.reopens().view().for_players().world.is_some());
        let view = party.give(TravelOrder::Enter(trek.party)).view();
        assert!(view.live.place.id == scene && view.for_players().world.is_none());
    }
}

#[test]
fn a_day_is_split_after_its_stop_even_if_a_save_has_left_it_empty() {
    let day = [TOWN, KEEP];
    assert_eq!(trek::split_day(&day, TOWN), (&day[..1], &day[1..]));
    assert_eq!(trek::split_day(&day[..0], TOWN), (&day[..0], &day[..0]));
}
