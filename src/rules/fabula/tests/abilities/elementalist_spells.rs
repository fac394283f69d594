//! The Elementalist's spells.

use super::*;

/// HR + 25 to one for 20 MP, past Resistance and no further.
#[track_caller]
fn pierces(spell: &str, kind: DamageType) {
    let mut scene = at_foe(spell, &format!("{kind}: resistant"));
    scene.took("Foe", &format!("31 {kind}")).is("Hero", "80 MP");
    at_foe(spell, &format!("{kind}: immune")).is("Foe", "100 HP");
}

#[test]
fn elemental_shroud_gives_three_one_resistance_for_five_mp_each() {
    for kind in [Air, Bolt, Earth, Fire, Ice] {
        let mut scene = on_three_allies("Elemental Shroud", &format!("Spell, Resists {kind}"));
        scene.is("Hero", "85 MP").loses_of_ten("Hero", kind, 5).loses_of_ten("Hero", Dark, 10);
        scene.loses_of_ten("Friend 2", kind, 5).loses_of_ten("Friend 3", kind, 10);
    }
}

#[test]
fn elemental_weapon_gives_a_weapon_one_of_five_types() {
    for kind in [Air, Bolt, Earth, Fire, Ice] {
        imbues_a_weapon("Elemental Weapon", &format!("Spell, Attacks deal {kind} damage"), kind);
    }
}

#[test]
fn flare_pierces_with_fire() {
    pierces("Flare", Fire);
}

#[test]
fn fulgur_deals_bolt_and_can_daze() {
    is_a_volley("Fulgur", Bolt, "dazed");
}

#[test]
fn glacies_deals_ice_and_can_slow() {
    is_a_volley("Glacies", Ice, "slow");
}

#[test]
fn iceberg_pierces_with_ice() {
    pierces("Iceberg", Ice);
}

#[test]
fn ignis_deals_fire_and_can_shake() {
    is_a_volley("Ignis", Fire, "shaken");
}

#[test]
fn soaring_strike_reaches_and_grounds_a_flyer_with_five_more_from_fists_and_spears() {
    for (weapon, damage) in [("Iron Hammer", 12), ("Iron Knuckle", 17), ("Light Spear", 19)] {
        let mut scene = Scene::brawl(&format!("Soaring Strike, {weapon}"));
        scene.give("Foe", "Flying").pick("Attack").bars("Foe", FLYING);
        scene.pick("Spell, Go, Foe").roll("6 4").took("Foe", &format!("{damage} physical"));
        scene.is("Hero", "90 MP").acts("Friend", "Attack").offers("Foe");
    }
}

#[test]
fn soaring_strike_passes_cover_as_a_ranged_attack_does() {
    let mut scene = Scene::brawl("Soaring Strike");
    scene.acts("Foe", "Guard, Brute").acts("Hero", "Spell, Go, Brute").roll("6 4");
    scene.took("Brute", "11 physical");
}

#[test]
fn terra_deals_earth_to_those_on_the_ground_and_can_cost_them_an_action() {
    let mut scene = at_three_foes("Terra", "Spell");
    scene.took("Foe", "21 earth").is("Hero", "70 MP");
    scene.pick("One action fewer next turn on each target").bars("Attack", LOST_ACTION);
    scene.give("Foe", "Flying").acts("Hero", "Spell").bars("Foe", "They must not be in the air.");
}

#[test]
fn thunderbolt_pierces_with_bolt() {
    pierces("Thunderbolt", Bolt);
}

#[test]
fn ventus_deals_air_and_can_ground_flyers_for_the_round() {
    let mut scene = at_three_foes("Ventus", "Spell");
    scene.took("Foe", "21 air").is("Hero", "70 MP").give("Foe", "Flying");
    scene.pick("If in the air: grounded this round on each target");
    scene.acts("Friend", "Attack").offers("Foe").acts("Hero", "Attack").bars("Foe", FLYING);
}

#[test]
fn vortex_adds_two_to_defense_against_ranged_attacks() {
    let mut scene = Scene::brawl("Vortex");
    scene.pick("Spell, Go, Attack, Stone, Hero").roll("6 5").logged("6 + 5 = 11 against 12. Miss");
    scene.hits("Brute", "Hero").is("Hero", "89 HP, 90 MP");
}
