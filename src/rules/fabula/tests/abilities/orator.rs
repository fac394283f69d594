//! The Orator's skills.

use super::*;
use crate::rules::fabula::{
    outcome::{Goal, Opposition},
    terms::Attribute,
    trial::Trial,
};

#[test]
fn condemn_at_one_a_level_costs_ten_mp_a_level_and_dazes_or_shakes() {
    for (status, dice, foe) in [
        ("Dazed", "5 3", "70 MP, dazed, not shaken"),
        ("Shaken", "5 3", "70 MP, not dazed, shaken"),
        ("Dazed", "4 2", "100 MP, not dazed"),
    ] {
        let mut scene = Scene::brawl("Condemn 3");
        scene.pick("Skill").pick(status).pick("Foe").roll("6 4").roll_on("INS + WLP", dice);
        scene.added(3).is("Foe", foe).is("Hero", "95 MP");
    }
}

#[test]
fn encourage_heals_another_five_hp_a_level_and_raises_a_die_until_its_next_turn() {
    for attribute in ["DEX", "INS", "MIG", "WLP"] {
        let mut scene = Scene::brawl("Encourage 4");
        scene.give("Friend", "50 HP").pick("Skill").bars("Hero", "They must not be the user.");
        scene.pick(&format!("{attribute} one size up until the user's turn, Friend"));
        scene.is("Hero", "95 MP").turn("Hero").is("Friend", &format!("70 HP, d12 {attribute}"));
        scene.pick("Attack, Foe").is("Friend", &format!("d10 {attribute}"));
    }
}

#[test]
fn my_trust_in_you_pays_for_anothers_trait_or_bond_and_gives_a_bond_ten_mp_a_level() {
    let mut scene = Scene::brawl("My Trust in You 2, 2 FP");
    scene
        .give("Friend", "10 MP")
        .bond("Friend", "Foe", 2)
        .acts("Friend", "Attack, Foe")
        .roll("2 3");
    scene.awaits("Hero").pick("Reroll both").roll("5 3").is("Friend", "10 MP");
    scene.bond("Hero", "Friend", 1).pick("Foe +2").took("Foe", "5 physical");
    scene.is("Friend", "30 MP").is("Hero", "0 FP");
}

#[test]
fn persuasive_moves_a_clock_one_more_section_a_level_for_twenty_mp_each() {
    let mut scene = Scene::brawl("Persuasive 2");
    scene.furthers_a_goal().omits("3 more").pick("2 more").goal_is_at(3).is("Hero", "60 MP");
    scene.acts("Hero", "Objective, Roll").roll("2 3").omits("1 more");
}

#[test]
fn persuasive_adds_nothing_to_a_threat_that_was_only_held_off() {
    let (mut scene, kind) = (Scene::calm("Persuasive"), ClockKind::Threat);
    let clock = Clock { name: "Alarm".into(), kind, sections: 4, filled: 0, secret: false };
    let clock = Some(scene.order(Order::SetClock(None, clock)).table.view().clocks[0].0);
    scene.run(Trial {
        name: "Bluff".into(),
        who: scene.id("Hero"),
        supporters: Vec::new(),
        formula: [Attribute::Ins, Attribute::Wlp],
        modifier: 0,
        opposition: Opposition::Difficulty(10),
        goal: Goal { clock, erase: false },
    });
    scene.roll("6 4").omits("1 more").goal_is_at(0);
}

#[test]
fn unexpected_ally_costs_an_action_and_a_fabula_point() {
    Scene::brawl("Unexpected Ally, 1 FP").pick("Skill, Go").is("Hero", "0 FP").awaits("Foe");
}
