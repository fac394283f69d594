//! The Chimerist's skills.

use super::*;
use crate::rules::fabula::{ability::Ability, terms::Species};

/// Hero has this many mimicked spells already, and sees Foe cast Shell.
fn sees_shell(kit: &str, memorised: usize, species: &str) -> Scene {
    let mut scene = Scene::brawl(kit);
    let old =
        |n| Ability { learned_from: Some(Species::Beast), ..Ability::with(format!("Old {n}")) };
    scene.edit("Hero", |hero| hero.spells.known.extend((0..memorised).map(old)));
    scene.give("Foe", &format!("Shell, {species}")).acts("Foe", "Spell, Go");
    scene
}

fn with_breath(kit: &str) -> Scene {
    let mut scene = Scene::brawl(kit);
    scene.give("Foe", "Breath").acts("Foe", "Spell, Friend").roll("6 4").pick("Learn Breath");
    scene
}

#[test]
fn consume_gives_back_two_mp_a_level_with_an_arcane_dagger_or_flail_weapon() {
    for weapon in ["Staff", "Steel Dagger", "Chain Whip"] {
        at_foe(&format!("Consume 3, Flare, {weapon}"), "").is("Hero", "86 MP");
    }
    at_foe("Consume 3, Flare, Iron Hammer", "").is("Hero", "80 MP");
    at_foe("Consume 3, Stop, Staff", "").is("Hero", "90 MP");
}

#[test]
fn pathogenesis_poisons_only_the_species_that_taught_the_spell() {
    let mut scene = with_breath("Pathogenesis, Spell Mimic, Mimicry by Insight, Flare");
    scene.acts("Hero", "Spell, Flare, Foe").roll("6 4").is("Foe", "not poisoned");
    scene.acts("Hero", "Spell, Breath, Brute").roll("6 4").is("Brute", "84 HP, not poisoned");
    scene.acts("Hero", "Spell, Breath, Foe").roll("6 4").is("Foe", "poisoned");
}

#[test]
fn ritual_chimerism_rolls_the_chosen_attributes() {
    opens_rituals("Ritual Chimerism, Chimerism by Insight", Discipline::Chimerism, "INS + WLP");
    opens_rituals("Ritual Chimerism, Chimerism by Might", Discipline::Chimerism, "MIG + WLP");
}

#[test]
fn spell_mimic_learns_a_spell_on_sight_and_casts_it_with_the_chosen_attributes() {
    for (pick, formula) in [("Mimicry by Insight", "INS + WLP"), ("Mimicry by Might", "MIG + WLP")]
    {
        let mut scene = with_breath(&format!("Spell Mimic, {pick}"));
        scene.acts("Hero", "Spell, Brute").roll_on(formula, "6 4");
        scene.took("Brute", "16 fire").is("Hero", "95 MP");
    }
}

#[test]
fn spell_mimic_keeps_two_more_than_its_level_from_beasts_monsters_and_plants() {
    for species in ["beast", "monster", "plant"] {
        sees_shell("Spell Mimic 2", 3, species).offers("Learn Shell");
    }
    sees_shell("Spell Mimic 2", 0, "humanoid").omits("Learn Shell");
    let mut full = sees_shell("Spell Mimic 2", 4, "beast");
    full.omits("Learn Shell").pick("Forget Old 1").knows_spells("Old 0, Old 2, Old 3, Shell");
}

#[test]
fn spell_mimic_is_offered_a_gamble_once_and_not_its_winnings() {
    let mut scene = Scene::brawl("Spell Mimic");
    scene.give("Foe", "Gamble").acts("Foe", "Spell, Go").roll("7").pick("Foe, Brute");
    scene.pick("Let it pass").awaits("Friend");
}

#[test]
fn chimeric_mastery_adds_two_species_and_two_spells() {
    for (picks, taught, other) in [
        ("Mimic Constructs, Mimic Demons", ["construct", "demon"], "undead"),
        ("Mimic Elementals, Mimic Undead", ["elemental", "undead"], "demon"),
    ] {
        let kit = format!("Spell Mimic, Chimeric Mastery, {picks}");
        sees_shell(&kit, 4, taught[0]).offers("Learn Shell");
        sees_shell(&kit, 5, taught[1]).omits("Learn Shell").offers("Forget Old 0");
        sees_shell(&kit, 0, other).omits("Learn Shell");
    }
}
