//! The Loremaster's skills.

use super::*;

#[test]
fn focused_adds_three_mp_a_level_and_its_level_to_open_checks_of_insight_alone() {
    let mut scene = Scene::brawl("Focused 3, Tome");
    scene.is("Hero", "109 Max MP").pick("Study, Foe").roll_on("INS + INS", "6 4").added(3);
    scene.acts("Hero", "Study, WLP, Foe").roll("6 4").added(0);
    scene.acts("Hero", "Attack, Foe").roll_on("INS + INS", "6 4").added(0);
}

#[test]
fn knowledge_is_power_aims_with_insight_in_place_of_a_smaller_die() {
    for (status, formula) in [("weak", "INS + MIG"), ("dazed", "MIG + MIG")] {
        let mut scene = Scene::brawl(&format!("Knowledge is Power, Waraxe, {status}"));
        scene.pick("Attack, Foe").roll_on(formula, "10 2").took("Foe", "24 physical");
    }
}

#[test]
fn quick_assessment_reveals_one_trait_or_affinity_a_level_for_five_mp_each() {
    let mut scene = Scene::brawl("Quick Assessment 2");
    scene.give("Foe", "ice: vulnerable").pick("Foe, Ice, Foe, A Trait");
    scene.logged("Foe: ice: vulnerable").logged("Foe: sly").is("Hero", "90 MP").offers("Attack");
}
