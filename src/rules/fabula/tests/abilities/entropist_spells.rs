//! The Entropist's spells.

use super::*;

#[test]
fn acceleration_gives_one_more_action_in_each_of_two_turns() {
    let mut scene = Scene::brawl("Acceleration");
    scene.pick("Spell, Friend").is("Hero", "80 MP");
    scene.acts("Friend", "Other").awaits("Friend").pick("Other").awaits("Brute");
    scene.acts("Friend", "Other").awaits("Friend").pick("Other").awaits("Foe");
    scene.acts("Friend", "Other").awaits("Foe");
}

#[test]
fn anomaly_turns_the_next_immunity_or_absorption_into_a_vulnerability() {
    for (affinity, after) in [("fire: immune", 0), ("fire: absorbs", -10)] {
        let mut scene = at_foe("Anomaly", &format!("{affinity}, ice: resistant"));
        scene.is("Hero", "80 MP").loses_of_ten("Foe", Ice, 5);
        scene.loses_of_ten("Foe", Fire, 20).loses_of_ten("Foe", Fire, after);
    }
}

#[test]
fn dark_weapon_gives_a_weapon_dark_damage() {
    imbues_a_weapon("Dark Weapon", "Spell", Dark);
}

#[test]
fn dispel_ends_lasting_spells_and_leaves_an_arcanum() {
    let mut scene = Scene::brawl("Dispel");
    scene.give("Foe", "Shell, Gate").acts("Foe", "Spell, Go").acts("Foe", "Skill, Go");
    scene.loses_of_ten("Foe", Physical, 5).acts("Hero", "Spell, Foe").is("Hero", "90 MP");
    scene.loses_of_ten("Foe", Physical, 10).loses_of_ten("Foe", Dark, 5);
}

#[test]
fn divination_forces_two_rerolls_but_not_of_a_critical_or_a_fumble() {
    let mut scene = Scene::brawl("Divination");
    scene.pick("Spell, Go").is("Hero", "90 MP");
    for dice in ["6 6", "1 1"] {
        scene.acts("Foe", "Attack, Friend").roll(dice).omits("Divination: reroll");
    }
    scene.hits("Foe", "Hero").pick("Divination: reroll").roll("7 8").pick("Divination: reroll");
    scene.roll("2 3").omits("Divination: reroll").is("Hero", "100 HP");
}

#[test]
fn drain_spirit_takes_the_high_roll_and_fifteen_mp_and_keeps_half() {
    at_foe("Drain Spirit, 50 MP", "").is("Foe", "100 HP, 79 MP").is("Hero", "55 MP");
}

#[test]
fn drain_vigor_deals_dark_and_heals_half_of_the_loss() {
    at_foe("Drain Vigor, 60 HP", "").took("Foe", "21 dark").is("Hero", "70 HP, 90 MP");
    at_foe("Drain Vigor, 60 HP", "dark: resistant").is("Hero", "65 HP");
    at_foe("Drain Vigor, 60 HP", "dark: absorbs, 10 HP").is("Hero", "60 HP");
}

#[test]
fn gamble_hurts_its_caster_or_everyone_below_a_seven() {
    for (dice, caster, everyone) in [
        (&["1"][..], "50 HP, 45 MP", "not poisoned, not slow"),
        (&["2", "3"], "100 HP, 90 MP", "poisoned, not slow"),
        (&["4", "6"], "100 HP, 90 MP", "not poisoned, slow"),
    ] {
        for die in dice {
            let mut scene = Scene::brawl("Gamble");
            scene.pick("Spell, Go").roll(die).is("Hero", caster);
            scene.is("Hero", everyone).is("Friend", everyone).is("Foe", everyone);
        }
    }
}

#[test]
fn gamble_heals_three_on_a_seven_or_eight() {
    for die in ["7", "8"] {
        let mut scene = Scene::crowd("Gamble");
        scene.give("Friend", "10 HP, dazed, poisoned").pick("Spell, Go").roll(die);
        scene.pick("Hero, Friend, Friend 2").is("Friend", "60 HP, not dazed, not poisoned");
    }
}

#[test]
fn gamble_keeps_one_of_two_dice_for_twenty_mp_and_strikes_any_number_from_nine() {
    for (die, kind) in (1..).zip([Air, Bolt, Dark, Earth, Fire, Poison]) {
        let mut scene = Scene::brawl("Gamble");
        scene.pick("Spell, The pick of 2 WLP dice of chaos, Go").roll("1 9");
        scene.pick("9: 30 damage to any").roll(&die.to_string()).pick("All of them");
        scene.took("Foe", &format!("30 {kind}")).is("Brute", "70 HP").is("Hero", "100 HP, 80 MP");
    }
}

#[test]
fn mirror_turns_one_offensive_spell_back_and_spares_no_other_target() {
    let mut scene = Scene::brawl("Mirror");
    scene.give("Foe", "Ignis").pick("Spell, Hero").acts("Foe", "Spell, Hero, Friend").roll("6 4");
    scene.is("Hero", "100 HP, 90 MP").is("Foe", "79 HP").is("Friend", "79 HP");
    scene.acts("Foe", "Spell, Hero, Go").roll("6 4").is("Hero", "79 HP");
}

#[test]
fn omega_takes_twenty_hit_points_and_half_the_level_past_any_affinity() {
    let mut scene = at_foe("Omega", "level 31, physical: immune, dark: absorbs");
    scene.is("Foe", "65 HP").is("Hero", "80 MP");
}

#[test]
fn stop_costs_the_next_turn_an_action() {
    let mut scene = at_foe("Stop", "");
    scene.is("Hero", "90 MP").awaits("Foe").bars("Attack", LOST_ACTION);
    scene.pick("Other").turn("Foe").offers("Attack");
}

#[test]
fn umbra_deals_dark_and_can_weaken() {
    is_a_volley("Umbra", Dark, "weak");
}
