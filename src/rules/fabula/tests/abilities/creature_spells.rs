//! The spells of creatures.

use super::*;

/// Foe begins to cast the kit's spell.
fn casting(kit: &str, labels: &str) -> Scene {
    let mut scene = Scene::brawl("");
    scene.give("Foe", kit).acts("Foe", "Spell").pick(labels);
    scene
}

fn on_hero(kit: &str) -> Scene {
    let mut scene = casting(kit, "Hero");
    scene.roll_on("INS + WLP", "6 4");
    scene
}

#[test]
fn area_status_afflicts_any_number_without_a_check() {
    casting("Area Status", "All of them")
        .is("Hero", "slow")
        .is("Friend", "slow")
        .is("Foe", "80 MP");
}

#[test]
fn breath_deals_the_high_roll_and_ten_and_five_more_every_twenty_levels() {
    for (level, damage) in [(19, "16 fire"), (20, "21 fire"), (40, "26 fire"), (60, "31 fire")] {
        on_hero(&format!("Breath, level {level}")).took("Hero", damage).is("Foe", "95 MP");
    }
}

#[test]
fn curse_inflicts_one_status() {
    on_hero("Curse").is("Hero", "100 HP, shaken, not weak").is("Foe", "95 MP");
}

#[test]
fn curse_xl_inflicts_two_statuses() {
    on_hero("Curse XL").is("Hero", "shaken, weak").is("Foe", "90 MP");
}

#[test]
fn cursed_breath_deals_the_high_roll_and_fifteen_and_a_status() {
    on_hero("Cursed Breath").is("Hero", "79 HP, weak").is("Foe", "90 MP");
}

#[test]
fn devastation_deals_thirty_to_any_number_on_the_last_turn_of_an_elite_of_level_thirty() {
    let last_turn = |foe| {
        let mut scene = Scene::calm("");
        scene.give("Foe", foe).order(Order::BeginConflict).pick("Foes go first");
        assert!(scene.button("Spell").barred.is_some());
        scene.pick("Other").turn("Foe");
        scene
    };
    // Its level adds five.
    let mut scene = last_turn("Devastation, elite, level 30");
    scene.pick("Spell, All of them").is("Hero", "65 HP").is("Friend", "65 HP").is("Foe", "70 MP");
    for lesser in ["Devastation, elite, level 29", "Devastation, level 30"] {
        assert!(last_turn(lesser).button("Spell").barred.is_some());
    }
}

#[test]
fn lick_wounds_heals_its_caster_by_level() {
    for (level, healed) in [(19, "30 HP"), (20, "40 HP"), (40, "50 HP"), (60, "60 HP")] {
        let mut scene = casting(&format!("Lick Wounds, 10 HP, level {level}"), "Go");
        scene.is("Foe", healed).is("Foe", "95 MP");
    }
}

#[test]
fn life_theft_heals_half_of_the_hit_points_lost() {
    on_hero("Life Theft, 60 HP").is("Hero", "79 HP").is("Foe", "70 HP, 90 MP");
}

#[test]
fn mind_theft_turns_half_of_the_hit_points_lost_into_mind_points() {
    on_hero("Mind Theft, 60 HP, 50 MP").is("Hero", "79 HP, 100 MP").is("Foe", "60 HP, 50 MP");
}

#[test]
fn poison_poisons_three_for_ten_mp_each() {
    at_three_foes("Poison", "Spell")
        .is("Foe", "poisoned")
        .is("Hound", "poisoned")
        .is("Hero", "70 MP");
}

#[test]
fn quicken_gives_a_free_attack() {
    let mut scene = casting("Quicken", "Brute, Hero");
    scene
        .roll("6 4")
        .is("Hero", "89 HP")
        .is("Foe", "80 MP")
        .acts("Friend", "Other")
        .awaits("Brute");
}

#[test]
fn rage_enrages_three_for_ten_mp_each() {
    at_three_foes("Rage", "Spell").is("Foe", "enraged").is("Hound", "enraged").is("Hero", "70 MP");
}

#[test]
fn shell_resists_physical_damage() {
    casting("Shell", "Go").is("Foe", "90 MP").hits("Friend", "Foe").took("Foe", "3 physical");
}

#[test]
fn war_cry_adds_one_to_the_accuracy_of_three_for_ten_mp_each() {
    on_three_allies("War Cry", "Spell").is("Hero", "70 MP").hits("Friend", "Foe").added(1);
}

#[test]
fn weaken_adds_five_to_one_type_of_damage() {
    let mut scene = on_hero("Weaken");
    scene.is("Foe", "90 MP").loses_of_ten("Hero", Physical, 15).loses_of_ten("Hero", Fire, 10);
}
