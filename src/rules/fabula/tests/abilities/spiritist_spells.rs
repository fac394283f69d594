//! The Spiritist's spells.

use super::*;
use crate::rules::fabula::terms::Status;

#[test]
fn aura_lifts_three_magic_defenses_to_twelve_for_five_mp_each() {
    let mut scene = on_three_allies("Aura, dazed", "Spell");
    scene.is("Hero", "85 MP, 12 Magic Defense, 10 Defense").is("Friend 2", "12 Magic Defense");
    scene.give("Friend", "Sage Robe, Runic Shield").is("Friend", "14 Magic Defense");
}

#[test]
fn awaken_raises_one_die_for_the_scene() {
    for attribute in ["DEX", "INS", "MIG", "WLP"] {
        let mut scene = Scene::brawl("Awaken");
        scene.pick(&format!("Spell, {attribute} one size up, Friend")).is("Hero", "80 MP");
        scene.acts("Hero", "Other").is("Friend", &format!("d12 {attribute}, 100 Max HP"));
    }
}

#[test]
fn barrier_lifts_three_defenses_to_twelve_for_five_mp_each() {
    let mut scene = on_three_allies("Barrier, slow", "Spell");
    scene.is("Hero", "85 MP, 12 Defense, 10 Magic Defense").is("Friend 2", "12 Defense");
    scene.give("Friend", "Bronze Plate, Bronze Shield").is("Friend", "13 Defense");
}

#[test]
fn barrier_is_a_floor_that_vortex_does_not_stand_on() {
    let mut scene = Scene::brawl("Barrier, Vortex, slow");
    scene.pick("Spell, Hero, Go").acts("Hero", "Spell, Vortex, Go");
    scene.acts("Foe", "Attack, Stone, Hero").roll("7 5").logged("7 + 5 = 12 against 12. Hit");
}

#[test]
fn cleanse_cures_three_of_every_status_for_five_mp_each() {
    on_three_allies("Cleanse, dazed, shaken, slow, weak, enraged, poisoned", "Spell")
        .is("Hero", "85 MP, d10 DEX, d10 INS, d10 MIG, d10 WLP");
}

#[test]
fn enrage_enrages_and_bars_guard_and_spell_for_one_turn() {
    let (mut scene, barred) = (at_foe("Enrage", "Shell"), "Cannot do that this turn.");
    scene.is("Foe", "enraged").is("Hero", "90 MP").bars("Guard", barred).bars("Spell", barred);
    scene.hits("Foe", "Hero").turn("Foe").offers("Guard").offers("Spell");
}

#[test]
fn hallucination_dazes_or_shakes_three_for_five_mp_each() {
    for (pick, foe) in [("Spell, Dazed", "dazed, not shaken"), ("Spell, Shaken", "shaken")] {
        at_three_foes("Hallucination", pick).is("Foe", foe).is("Hound", foe).is("Hero", "85 MP");
    }
}

#[test]
fn heal_restores_forty_fifty_or_sixty_to_three_for_ten_mp_each() {
    for (level, friend) in [(19, "50 HP"), (20, "60 HP"), (40, "70 HP")] {
        let mut scene = on_three_allies(&format!("Heal, level {level}"), "Spell");
        scene.is("Friend", friend).is("Hero", "70 MP");
    }
}

#[test]
fn heal_costs_an_undead_foe_half_as_much() {
    let mut scene = Scene::brawl("Heal");
    scene.give("Foe", "undead").pick("Spell, Either side, Foe, Go").is("Foe", "80 HP");
}

#[test]
fn lux_deals_light_and_can_daze() {
    is_a_volley("Lux", Light, "dazed");
}

#[test]
fn mercy_stops_one_fall_at_one_hit_point() {
    let mut scene = Scene::brawl("Mercy");
    scene.give("Friend", "15 HP").pick("Spell, Friend").is("Hero", "80 MP");
    scene.hits("Foe", "Friend").is("Friend", "4 HP").hits("Brute", "Friend").is("Friend", "1 HP");
    scene.hits("Foe", "Friend").is("Friend", "Surrendered");
}

#[test]
fn reinforce_makes_three_immune_to_one_status_for_five_mp_each() {
    for status in Status::ALL {
        let (settings, free) = (format!("Spell, Immune to {status}"), format!("not {status}"));
        let mut scene = on_three_allies(&format!("Reinforce, {status}"), &settings);
        scene.is("Hero", "85 MP").is("Hero", &free);
        scene.affect("Friend", Effect::Inflict(status)).is("Friend", &free);
    }
}

#[test]
fn soul_weapon_gives_a_weapon_light_damage() {
    imbues_a_weapon("Soul Weapon", "Spell", Light);
}

#[test]
fn torpor_slows_or_weakens_three_for_five_mp_each() {
    for (pick, foe) in [("Spell, Slow", "slow, not weak"), ("Spell, Weak", "weak")] {
        at_three_foes("Torpor", pick).is("Foe", foe).is("Hound", foe).is("Hero", "85 MP");
    }
}
