//! The Spiritist's skills.

use super::*;

#[test]
fn healing_power_heals_allies_its_level_times_its_bonds_with_an_arcane_weapon() {
    for (weapon, friend) in [("Staff", "16 HP"), ("Iron Hammer", "10 HP")] {
        let mut scene = Scene::brawl(&format!("Healing Power 2, Barrier, {weapon}, 10 HP"));
        scene.bond("Hero", "Home", 1).bond("Hero", "Foe", 2).bond("Hero", "Brute", 1);
        scene.give("Friend", "10 HP").pick("Spell, Hero, Friend");
        scene.is("Friend", friend).is("Hero", "10 HP");
    }
}

#[test]
fn ritual_spiritism_rolls_insight_and_willpower() {
    opens_rituals("Ritual Spiritism", Discipline::Spiritism, "INS + WLP");
}

#[test]
fn spiritual_magic_teaches_one_of_its_own_spells_a_level() {
    let mut scene = Scene::brawl("Spiritual Magic 2, 10 HP");
    scene.tries_picks("Spiritual Magic", "Stop, Heal, Lux, Aura").knows_spells("Heal, Lux");
    scene.pick("Spell, Hero, Go").is("Hero", "50 HP");
}

#[test]
fn support_magic_adds_a_bond_to_an_allys_next_check_with_an_arcane_weapon() {
    for (weapon, bonus) in [("Staff", 2), ("Iron Hammer", 0)] {
        let mut scene = Scene::brawl(&format!("Support Magic, Barrier, {weapon}"));
        scene.bond("Hero", "Friend", 2).pick("Spell, Friend, Go");
        scene.hits("Friend", "Foe").added(bonus).hits("Friend", "Foe").added(0);
    }
}

#[test]
fn vismagus_pays_twice_in_hit_points_but_never_the_last() {
    at_foe("Vismagus, Flare, 19 MP", "").took("Foe", "31 fire").is("Hero", "60 HP, 19 MP");
    at_foe("Vismagus, Flare, 20 MP", "").is("Hero", "100 HP, 0 MP");
    let mut scene = Scene::brawl("Vismagus, Flare, 0 MP, 40 HP");
    scene.bars("Spell", "Needs more than 40 HP; has 40.").give("Hero", "41 HP").offers("Spell");
}

#[test]
fn vismagus_heals_others_and_not_its_caster() {
    let mut scene = Scene::brawl("Vismagus, Heal, 0 MP, 60 HP");
    scene.give("Friend", "50 HP").pick("Spell, Hero, Friend");
    scene.is("Hero", "20 HP").is("Friend", "90 HP");
}
