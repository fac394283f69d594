//! The Entropist's skills.

use super::*;

#[test]
fn absorb_mp_restores_two_a_level_on_taking_damage() {
    Scene::brawl("Absorb MP 4, 10 MP").hits("Foe", "Hero").is("Hero", "89 HP, 18 MP");
}

#[test]
fn entropic_magic_teaches_one_of_its_own_spells_a_level() {
    let mut scene = Scene::brawl("Entropic Magic 2");
    scene.tries_picks("Entropic Magic", "Flare, Omega, Stop, Umbra").knows_spells("Omega, Stop");
    scene.pick("Spell, Foe").roll("6 4").is("Foe", "78 HP");
}

#[test]
fn lucky_seven_swaps_a_die_once_a_scene_and_keeps_the_old_number() {
    let mut scene = Scene::brawl("Lucky Seven, Iron Hammer");
    scene.pick("Attack, Foe").roll("2 3").pick("Lucky 7 for the 2").took("Foe", "13 physical");
    scene.hits("Hero", "Foe").awaits("Foe").order(Order::EndConflict).order(Order::BeginConflict);
    scene.pick("Heroes go first").hits("Hero", "Foe").offers("Lucky 2 for the 6");
}

#[test]
fn lucky_seven_mends_a_fumble_which_then_earns_no_fabula_point() {
    for (answer, points) in [("Lucky 7 for the 1", "0 FP"), ("Keep the roll", "1 FP")] {
        let mut scene = Scene::brawl("Lucky Seven");
        scene.pick("Attack, Foe").roll("1 1").pick(answer).is("Hero", points);
    }
    Scene::brawl("Lucky Seven, 1 FP").pick("Attack, Foe").roll("1 1").omits("Reroll both");
}

#[test]
fn ritual_entropism_rolls_insight_and_willpower() {
    opens_rituals("Ritual Entropism", Discipline::Entropism, "INS + WLP");
}

#[test]
fn stolen_time_buys_one_different_trick_a_level_for_five_mp_each() {
    let mut scene = Scene::brawl("Stolen Time 4");
    scene.give("Friend", "slow, Bronze Shield").pick("Skill, Slow, Foe, Pick another");
    scene.bars("Slow", "That has been picked already.").offers("Stolen Time");
    scene.pick("Cures slow, Friend, Pick another, A free Equipment action, Friend, Empty, Go");
    scene.pick("Pick another, Acts next").bars("Hero", "They must be yet to act.").pick("Friend");
    scene.awaits("Friend").is("Friend", "not slow").holds("Friend", &[]);
    scene.is("Foe", "slow").is("Hero", "80 MP");
    Scene::brawl("Stolen Time 2").pick("Skill, Foe, Pick another, Friend").awaits("Foe");
}
