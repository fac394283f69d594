//! The plain AI.

use std::collections::BTreeSet;

use super::*;
use crate::{rules::fabula::compendium::Compendium, table::Ai::Plain};

#[test]
fn a_brute_takes_its_hardest_attack_to_whoever_is_to_hand() {
    let mut scene = Scene::brawl("");
    scene.edit("Foe", |foe| foe.attacks.0[1].damage = 10).tempered("Foe", Temperament::Brute);
    let all: BTreeSet<_> = (0..12).map(|seed| scene.advice(Plain, seed).remove(0).what).collect();
    assert_eq!(Vec::from_iter(all), ["Stone on Friend", "Stone on Hero"]);
}

#[test]
fn a_skirmisher_shoots_the_weakest() {
    Scene::brawl("")
        .give("Friend", "80 HP")
        .tempered("Foe", Temperament::Skirmisher)
        .advises(Plain, "Stone on Friend: Friend is the weakest");
}

#[test]
fn a_caster_casts_while_it_can_pay_where_a_brute_would_strike() {
    let mut scene = Scene::duel("Waraxe, Breath");
    scene.tempered("Hero", Temperament::Brute).advises(Plain, "Waraxe on Foe");
    scene.tempered("Hero", Temperament::Caster).advises(Plain, "Breath on Foe");
    scene.give("Hero", "4 MP, 0 IP").advises(Plain, "Waraxe on Foe");
    scene.give("Hero", "Ignis, 3 IP").advises(Plain, "Elixir: there are more spells to cast");
}

#[test]
fn a_guardian_heals_or_covers_an_ally_in_crisis() {
    let mut scene = Scene::duel("Waraxe, Heal, 0 IP");
    scene.tempered("Hero", Temperament::Guardian).advises(Plain, "Waraxe on Foe");
    scene.give("Friend", "40 HP").advises(Plain, "Heal on Friend: Friend is in Crisis");
    let mut scene = Scene::brawl("");
    scene.give("Hero", "Waraxe").give("Friend", "Waraxe").give("Brute", "10 HP");
    scene.tempered("Foe", Temperament::Guardian);
    scene.advises(Plain, "Guard and cover Brute: Brute is in danger");
}

#[test]
fn a_coward_in_crisis_mends_itself_or_guards_every_other_turn_or_flees() {
    let mut scene = Scene::duel("Waraxe");
    scene.tempered("Hero", Temperament::Coward).advises(Plain, "Waraxe on Foe");
    scene.give("Hero", "40 HP").advises(Plain, "Remedy");
    scene.give("Hero", "0 IP").advises(Plain, "Guard: it is afraid for its life").heed(Plain);
    scene.turn("Hero").advises(Plain, "Waraxe on Foe");
    scene.give("Foe", "villain, 40 HP").tempered("Foe", Temperament::Coward);
    scene.advises(Plain, "Escape: it is afraid for its life");
}

#[test]
fn a_routine_is_followed_in_order() {
    let mut scene = Scene::fight(&["Axe", "Thicket hog"], Side::Foes);
    scene.advises(Plain, "Paw the ground: it is next in the routine").heed(Plain);
    scene.turn("Thicket hog").advises(Plain, "Gore on Axe");
}

#[test]
fn a_written_temperament_is_checked_and_survives_being_written_again() {
    let npc = |temperament: &str| {
        format!(
            r#"[Creature(name: "Ox", icon: Cow, level: 5, species: Beast, temperament: {temperament},
                attributes: (dex: d8, ins: d8, mig: d8, wlp: d8),
                attacks: [(name: "Gore", accuracy: (Dex, Mig), damage: 5)])]"#
        )
    };
    assert!(rules(&npc(r#"Routine(["Gor"])"#)).err().unwrap().contains("Gor"));
    for (written, routine) in [(r#"Routine(["Gore", "Guard"])"#, 2), ("Coward", 0)] {
        let rules = rules(&npc(written)).unwrap();
        let content = rules.content().downcast_ref::<Compendium>().unwrap();
        let design = content.designs.get("Ox").unwrap();
        assert_eq!(*design, ron::from_str(&ron::to_string(design).unwrap()).unwrap());
        let ox = content.npc(design).unwrap();
        assert_eq!(ox.part.routine.len(), routine);
        assert_eq!(ox.stats().temperament() == Temperament::Coward, routine == 0);
    }
}

#[test]
fn without_one_the_sheet_suggests_it() {
    use Temperament::{Brute, Caster, Guardian, Skirmisher};
    for (kit, expected) in
        [("Waraxe", Brute), ("Shortbow", Skirmisher), ("Ignis", Caster), ("Ignis, Heal", Guardian)]
    {
        assert_eq!(Scene::calm(kit).sheet("Hero").stats().temperament(), expected);
    }
}

#[test]
fn whoever_is_in_crisis_acts_first_unless_somebody_else_plays_them() {
    let mut scene = Scene::duel("");
    scene.give("Friend", "30 HP");
    assert_eq!(scene.advice(Plain, 0)[0].who, Some(scene.id("Friend")));
    for ai in [Plain, Ai::Cunning] {
        let hero = scene.id("Hero");
        assert!(scene.alone("Hero").advice(ai, 0).iter().all(|it| it.who == Some(hero)));
    }
}
