//! The built-in creatures as a whole.

use std::collections::BTreeSet;

use super::*;
use crate::{
    dice::DieSize,
    rules::fabula::{
        compendium::Compendium,
        creature::Nature,
        schema::Npc,
        terms::{Habitat, Rank, Species},
    },
    skirmish::{Batch, Encounter, ROUND_LIMIT, answer},
    table::Ai,
};

fn built_in() -> Ruleset {
    games::find("fabula").unwrap().rules(&[]).unwrap()
}

fn designs() -> Vec<Npc> {
    built_in().content().downcast_ref::<Compendium>().unwrap().designs.values().cloned().collect()
}

fn forms() -> Vec<Npc> {
    designs().into_iter().flat_map(|npc| [vec![npc.clone()], npc.phases].concat()).collect()
}

fn sheet(name: &str) -> Creature {
    built_in().card(name).unwrap().sheet.downcast_ref::<Creature>().unwrap().clone()
}

#[test]
fn sixty_creatures_cover_every_species_level_and_habitat() {
    let all = designs();
    assert!(all.len() >= 60, "{}", all.len());
    for species in Species::ALL {
        assert!(all.iter().filter(|npc| npc.species == species).count() >= 7, "{species}");
    }
    let levels: BTreeSet<u8> = all.iter().map(|npc| npc.level).collect();
    assert_eq!(levels, (5..=60).step_by(5).collect());
    let habitats: BTreeSet<Habitat> = all.iter().flat_map(|npc| npc.habitat.clone()).collect();
    assert_eq!(habitats, Habitat::ALL.into());
    assert!(all.iter().all(|npc| !npc.habitat.is_empty()));
}

#[test]
fn six_are_villains_with_phases_or_a_routine() {
    let villains: Vec<Npc> = designs().into_iter().filter(|npc| npc.villain.is_some()).collect();
    assert!(villains.len() >= 6);
    assert!(villains.iter().all(|npc| npc.phases.len() + npc.routine.len() > 0));
}

#[test]
fn each_has_four_traits_and_a_trick_of_its_own_that_needs_no_ruling() {
    let mut tricks = BTreeSet::new();
    for npc in forms() {
        assert!(npc.traits.len() == 4 && !npc.text.is_empty(), "{}", npc.name);
        assert!(!npc.trick.is_empty() && tricks.insert(npc.trick.clone()), "{}", npc.name);
        assert!(npc.notes.is_empty() && !format!("{npc:?}").contains("Narrative"), "{}", npc.name);
    }
}

#[test]
fn each_keeps_to_the_books_budget() {
    for npc in forms() {
        assert_eq!(npc.departures(), Vec::<String>::new(), "{}", npc.name);
    }
}

#[test]
fn each_fights_the_demo_party_to_an_end() {
    let mut encounter = Encounter::demo(built_in(), 0).unwrap();
    for npc in designs() {
        encounter.foes = vec![npc.name.clone()];
        let batch = Batch::new(&*encounter.table().unwrap(), [Ai::Random; 2], 0);
        let (rounds, _) = batch.play_with(&mut *batch.table(Pace::Batch), 0, answer, drop).unwrap();
        // A Final Act can leave nobody standing, so a draw is an end if it comes before the limit.
        assert!((1..ROUND_LIMIT).contains(&rounds), "{}", npc.name);
    }
}

#[test]
fn a_new_level_changes_the_scores_a_die_and_the_bonuses() {
    let mut weaver = sheet("Crypt weaver");
    weaver.hit_points.0 = 30;
    weaver.relevel(40);
    // Its d10 and then a d8 have grown, and it is still half hurt.
    assert_eq!((weaver.attributes.steps(), weaver.attributes.dex), (6, DieSize::D12));
    let most = 80 + 5 * i32::from(weaver.attributes.mig.sides());
    assert_eq!((weaver.stats().score(Score::MaxHp), weaver.hit_points.0), (most, most / 2));
    let fangs = weaver.stats().describe_weapon(&weaver.attacks.0[0]);
    assert_eq!(fangs, "DEX + MIG +4: HR + 20 poison, weak");
}

#[test]
fn each_is_sound_at_any_level_and_rank() {
    let rules = built_in();
    let content = rules.content().downcast_ref::<Compendium>().unwrap();
    for npc in content.designs.values() {
        for level in [5, 25, 60] {
            let mut creature = content.npc(&Npc { rank: Rank::Soldier, ..npc.clone() }).unwrap();
            creature.relevel(level);
            assert_eq!(creature.attributes.steps(), 4 + usize::from(level / 20), "{}", npc.name);
            assert!(creature.part.phases.iter().all(|phase| phase.profile.level == level));
            let points = |creature: &Creature| [creature.hit_points.0, creature.mind_points.0];
            let ([hp, mp], initiative) = (points(&creature), creature.stats().initiative().1);
            for (rank, times, mind) in [(Rank::Elite, 2, 1), (Rank::Champion(5), 5, 2)] {
                let mut ranked = creature.clone();
                ranked.rescale(|c| c.profile.nature = Nature::Npc { species: npc.species, rank });
                let stats = ranked.stats();
                assert_eq!((points(&ranked), stats.fault()), ([hp * times, mp * mind], None));
                assert_eq!(stats.initiative().1, initiative + times);
                assert_eq!(i32::from(stats.turns_each_round()), times);
            }
        }
    }
}
