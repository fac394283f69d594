//! What dangers and discoveries do.

use super::*;
use crate::{
    content::same_key,
    skirmish::{dungeon_for, practice::copies, wayside_foes},
    table::{Conflict, EntryKind, Pace, Side},
    travel::{Does, Lot, Topic},
};

impl Party {
    fn sizes_foes(&mut self) -> Vec<String> {
        let (event, rules) = (self.event(), &self.0.rules);
        let foes = wayside_foes(rules, &copies(&self.view(), rules), &event).unwrap();
        self.give(TravelOrder::Foes(event.seed, foes.clone()));
        foes
    }

    fn meets(&mut self, roll: u8) -> &mut Self {
        self.sets_out().rolls(roll).give(TravelOrder::Reveal)
    }

    fn attempts(&mut self, tactic: Tactic) -> Phase {
        self.give(TravelOrder::Attempt(tactic, None)).plays_on().event().phase
    }

    /// Copies of it, each with its own dice.
    fn trials(&self) -> impl Iterator<Item = Self> {
        let Campaign { name, game, rules, table, .. } = &self.0;
        (0..60).map(move |seed| {
            let table = table.fork(Generator::seeded(seed), Pace::Brisk);
            Self(Campaign { name: name.clone(), game, rules: rules.clone(), table, practice: None })
        })
    }

    /// The party's health, and how many marks it bears.
    fn condition(&self) -> (i32, usize) {
        let heroes = self.view().creatures.into_iter().filter(|it| it.side == Side::Party);
        heroes.fold((0, 0), |(health, marks), it| {
            (health + it.card.gauges[0].now, marks + it.card.marks.len())
        })
    }
}

#[test]
fn the_party_meets_a_danger_fights_returns_and_arrives_across_a_save_and_load() {
    in_each_game(&always("Foes(challenge: Easy)"), |party| {
        let (before, game) = (party.view(), party.0.game.name);
        party.sets_out().rolls(3).rolls(6).refuses(TravelOrder::Fight, "nobody to fight");
        for foe in party.reopens().sizes_foes() {
            let (entry, _) = party.0.rules.entry(&foe).unwrap();
            assert!(entry.tags.iter().any(|tag| same_key(tag, "forest")), "{game}: {foe}");
        }
        let field = party.give(TravelOrder::Reveal).give(TravelOrder::Fight).reopens().view();
        assert!(field.conflict.round().is_some() && field.for_players().world.is_none(), "{game}");
        assert!(
            field.live.place.id != before.live.place.id && field.live.place.map().props.len() > 5
        );
        party.refuses(TravelOrder::CarryOn, "End the conflict").plays_on();
        assert!(
            matches!(party.view().conflict, Conflict::Over { winner: Some(Side::Party), .. }),
            "{game}"
        );

        let after = party.reopens().give(TravelOrder::CarryOn).view();
        let places =
            |view: &View| view.creatures.iter().map(|it| (it.id, it.token)).collect::<Vec<_>>();
        assert_eq!((&after.scenes, places(&after)), (&before.scenes, places(&before)), "{game}");
        assert_eq!(after.for_players().world.unwrap().heading, "To The Keep: 1 day");
        assert_eq!(party.reopens().rolls(4).trek().party, KEEP);
        let topics: Vec<Topic> =
            party.trek().journal.pages().iter().map(|page| page.topic).collect();
        assert!(
            topics.contains(&Topic::Danger) && topics.contains(&Topic::Fight),
            "{}",
            party.journal()
        );
    });
}

#[test]
fn every_terrain_has_natives_in_every_bestiary() {
    for (game, rules) in GAMES.iter().map(|game| (game.name, game.rules(&[]).unwrap())) {
        let tables = rules.tables().all().flat_map(|(table, _)| &table.entries);
        let named = tables.filter_map(|lot| match &lot.does {
            Does::Foes { habitats, .. } if !habitats.is_empty() => {
                Some(habitats.iter().map(String::as_str).collect())
            }
            _ => None,
        });
        for words in named.chain(Biome::ALL.map(|it| it.habitats().to_vec())) {
            let entries = rules
                .entries()
                .into_iter()
                .filter(|it| it.kind == EntryKind::Creature && !it.is_unique);
            let mut tags = entries.flat_map(|entry| &entry.tags);
            assert!(
                tags.any(|tag| words.iter().any(|word| same_key(word, tag))),
                "{game}: {words:?}"
            );
        }
    }
}

#[test]
fn the_gm_rerolls_picks_or_skips_only_before_the_players_see_it() {
    let mut party = Party::new(&GAMES[0], "", 1);
    let first = party.sets_out().rolls(6).event();
    assert_ne!(party.give(TravelOrder::Reroll).event().lot, first.lot);
    party.give(TravelOrder::Foes(first.seed, vec!["Lantern Eel".into()]));
    assert!(party.event().foes.is_empty());
    party
        .refuses(TravelOrder::Day { roll: None, threat: None }, "Settle")
        .give(TravelOrder::CarryOn);
    assert!(!party.journal().contains(&first.lot.name) && party.trek().party.distance(TOWN) == 3);
    let lot = Lot::with("A hermit".into(), Does::Nothing);
    party
        .rolls(1)
        .give(TravelOrder::Pick(lot.into()))
        .give(TravelOrder::Reveal)
        .refuses(TravelOrder::Reroll, "seen it");
    assert!(party.journal().ends_with("A hermit\n"));
}

#[test]
fn sneaking_parley_and_flight_each_end_well_or_in_a_fight() {
    for game in &GAMES {
        let mut party = Party::new(game, &always("Foes(challenge: Hard)"), 1);
        party.meets(6);
        for tactic in [Tactic::Sneak, Tactic::Parley, Tactic::Flee] {
            let mut endings = [false; 2];
            for mut trial in party.trials() {
                let phase = trial.attempts(tactic);
                endings[usize::from(phase == Phase::Cornered)] = true;
                trial
                    .refuses(TravelOrder::Attempt(tactic, None), "no longer open")
                    .give(TravelOrder::CarryOn);
                assert_eq!(
                    phase == Phase::Fled,
                    tactic == Tactic::Flee && phase != Phase::Cornered
                );
                assert_eq!(
                    trial.trek().party.distance(TOWN),
                    if phase == Phase::Fled { 0 } else { 3 }
                );
            }
            assert_eq!(endings, [true; 2], "{}: {tactic}", game.name);
        }
    }
}

#[test]
fn a_failed_hazard_brings_damage_a_status_and_a_loss_and_a_passed_one_none() {
    let hazard = always(
        "Hazard(aptitude: Agility, challenge: Hard, harm: Minor, ailment: Dazed, loss: Time)",
    );
    in_each_game(&hazard, |party| {
        let (mut endings, (health, marks)) = ([false; 2], party.meets(6).condition());
        for mut trial in party.trials() {
            let failed =
                trial.attempts(Tactic::Brave) == Phase::Settled("The party pays for it".into());
            let (now, marked) = trial.condition();
            assert_eq!(
                [now < health, marked > marks, trial.trek().day == 1],
                [failed; 3],
                "{}",
                party.0.game.name
            );
            endings[usize::from(failed)] = true;
        }
        assert_eq!(endings, [true; 2], "{}", party.0.game.name);
    });
}

#[test]
fn a_hazards_clock_takes_checks_until_it_is_full_and_then_goes() {
    in_each_game(
        &always("Hazard(aptitude: Agility, challenge: Easy, harm: None, clock: 6)"),
        |party| {
            let clocks = party.view().clocks.len();
            party.meets(6);
            let checks = (1..10).find(|_| party.attempts(Tactic::Brave) != Phase::Facing).unwrap();
            assert!(
                (3..=6).contains(&checks) && party.view().clocks.last().unwrap().1.is_full(),
                "{checks}"
            );
            assert_eq!(party.give(TravelOrder::CarryOn).view().clocks.len(), clocks);
        },
    );
}

#[test]
fn a_discovery_pins_a_place_brings_a_merchant_shows_the_land_or_opens_a_dungeon() {
    let found = |does: &str| {
        let mut party = Party::new(&GAMES[1], &always(does), 1);
        party.meets(1);
        party
    };
    let village = found("Place(kind: Village, services: [Inn])");
    assert!(village.trek().bill(Lodging::Inn, &village.view().travel.company).is_ok());
    assert!(found("Merchant").trek().has_shop() && !village.trek().has_shop());
    assert!(
        found("Vista(hexes: 9)").trek().explored.contains(KEEP)
            && !village.trek().explored.contains(KEEP)
    );
    assert!(found("Treasure(worth: Rich)").coins() > village.coins());

    let mut party = found("Dungeon(layout: Caves)");
    let (place, rules) = (party.trek().here().unwrap().clone(), party.0.rules.clone());
    let dungeon = dungeon_for(&place, &rules, &copies(&party.view(), &rules), 1).unwrap().into();
    party.refuses(TravelOrder::Enter(place.at), "no battle map");
    party
        .give(TravelOrder::Link { place: place.at, dungeon, source: None })
        .give(TravelOrder::Enter(place.at));
    let view = party.reopens().view();
    assert!(
        view.live.place.scene.setup.name.contains("Omen")
            && !view.live.place.map().ambushes.is_empty()
    );
    assert_eq!(view.live.marchers.len(), view.travel.company.heroes.len());
    assert_eq!(party.give(TravelOrder::CarryOn).rolls(2).rolls(2).trek().party, KEEP);
}

#[test]
fn a_discovery_adds_no_place_to_a_world_that_could_then_not_be_loaded() {
    let mut party = Party::new(&GAMES[0], &always("Place(kind: Camp)"), 1);
    let mut land = Land::blank([80, 80], Biome::Forest).unwrap();
    let ruin = |(hex, _)| Landmark::with("Ruin".into(), LandmarkKind::Ruin, hex);
    land.places = land.ground.hexes().take(5000).map(ruin).collect();
    let (stops, transport) = (vec![Hex::new(14, 70)], Transport::Foot);
    party
        .give(TravelOrder::Create(land.into()))
        .give(TravelOrder::Put(Hex::new(5, 70)))
        .give(TravelOrder::SetOut { stops, transport, aim: Aim::Fastest, is_free: false })
        .rolls(1)
        .give(TravelOrder::Reveal);
    assert_eq!((party.event().pinned, party.trek().land.as_ref().unwrap().fault()), (None, None));
}

#[test]
fn linking_a_map_leaves_the_party_and_the_tv_on_the_bare_stage() {
    let (game, map) = (&GAMES[0], crate::formats::furnished());
    let mut party = Party(Campaign::new(game, game.rules(&[]).unwrap(), &Start::Empty, 1).unwrap());
    let mut land = Land::blank([16, 5], Biome::Forest).unwrap();
    land.places.push(Landmark::usual("Ashby".into(), LandmarkKind::Town, TOWN));
    let (entry, spot) = ("ilse".into(), crate::table::Spot::Near(None));
    party.order(Order::Add { entry, side: None, spot, hidden: false });
    party.give(TravelOrder::Create(land.into()));
    party.give(TravelOrder::Link { place: TOWN, dungeon: map.into(), source: None });
    let has_a_map = |party: &Party| {
        let live = party.view().live;
        assert_eq!(live.marchers.len(), 1);
        live.place.scene.map.is_some()
    };
    assert!(!has_a_map(&party));
    assert!(has_a_map(party.give(TravelOrder::Enter(TOWN))));
}
