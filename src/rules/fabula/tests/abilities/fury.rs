//! The Fury's skills.

use super::*;
use crate::rules::fabula::terms::Status;

const PROVOKED: &str = "Provoked: Hero comes first.";

fn provoked(kit: &str) -> Scene {
    let mut scene = Scene::brawl(kit);
    scene.pick("Skill, Foe").roll_on("MIG + WLP", "6 4").roll_on("MIG + WLP", "5 4");
    scene
}

#[test]
fn adrenaline_adds_two_a_level_to_all_damage_in_crisis() {
    let mut scene = Scene::brawl("Adrenaline 3, Iron Hammer, Flare, 51 HP");
    scene.hits("Hero", "Foe").took("Foe", "12 physical").give("Hero", "50 HP");
    scene.hits("Hero", "Foe").took("Foe", "18 physical");
    scene.acts("Hero", "Spell, Foe").roll("6 4").took("Foe", "37 fire");
    scene.acts("Hero", "Item, Elemental Shard, Foe").took("Foe", "16 air");
}

#[test]
fn frenzy_makes_any_double_but_ones_critical_with_four_kinds_of_weapon() {
    for (weapon, dice, foe) in [
        ("Iron Knuckle", "2 2", "92 HP"),
        ("Steel Dagger", "2 2", "94 HP"),
        ("Chain Whip", "2 2", "90 HP"),
        ("Shuriken", "2 2", "94 HP"),
        ("Shuriken", "1 1", "100 HP"),
        ("Iron Hammer", "2 2", "100 HP"),
    ] {
        Scene::brawl(&format!("Frenzy, {weapon}")).pick("Attack, Foe").roll(dice).is("Foe", foe);
    }
}

#[test]
fn indomitable_spirit_adds_five_hp_or_mp_a_level_or_a_cure_to_a_fabula_point() {
    for (gain, after) in [
        ("+10 HP", "70 HP, 60 MP, dazed"),
        ("+10 MP", "60 HP, 70 MP, dazed"),
        ("Cures dazed", "60 HP, 60 MP, not dazed"),
    ] {
        let mut scene = Scene::brawl("Indomitable Spirit 2, 1 FP, 60 HP, 60 MP, dazed");
        scene.hits("Hero", "Foe").pick("Reroll both").pick(gain).is("Hero", after);
    }
}

#[test]
fn provoke_enrages_at_one_a_level_and_draws_attacks_and_offensive_spells() {
    let mut scene = provoked("Provoke 2");
    scene.added(2).is("Foe", "enraged").is("Hero", "95 MP").give("Foe", "Flare");
    scene.pick("Attack").bars("Friend", PROVOKED).pick("Spell").bars("Friend", PROVOKED);
    scene.pick("Hinder").offers("Friend");
}

#[test]
fn provoke_cannot_be_shaken_off_by_dropping_the_first_target() {
    let mut scene = provoked("Provoke 2");
    scene.add("Friend").give("Foe", "Ignis").pick("Spell, Hero, Friend, Hero");
    scene.bars("Go", PROVOKED);
}

#[test]
fn provoke_ends_with_the_rage_and_yields_to_a_later_taunt() {
    let mut scene = provoked("Provoke 2");
    scene.affect("Foe", Effect::CureAll).affect("Foe", Effect::Inflict(Status::Enraged));
    scene.pick("Attack").offers("Friend");
    let mut scene = provoked("Provoke 2");
    scene.give("Friend", "Provoke").acts("Friend", "Skill, Foe").roll("2 3").roll("6 4");
    scene.acts("Foe", "Attack").bars("Hero", "Provoked: Friend comes first.");
}

#[test]
fn withstand_heals_its_level_times_the_best_bond_and_raises_a_die_through_the_next_turn() {
    for attribute in ["MIG", "WLP"] {
        let mut scene = Scene::brawl("Withstand 4, 60 HP");
        scene.bond("Hero", "Foe", 1).bond("Hero", "Friend", 3).pick("Guard, Guard alone");
        scene.pick(&format!("{attribute} one size up through the user's next turn"));
        scene.acts("Hero", "Attack, Foe").is("Hero", &format!("72 HP, d12 {attribute}"));
        scene.roll("6 4").is("Hero", &format!("d10 {attribute}"));
        scene.acts("Hero", "Guard, Friend").awaits("Foe").is("Hero", "72 HP");
    }
}
