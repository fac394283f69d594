//! Extra and lost actions, and how long effects last.

use super::*;

#[test]
fn an_extra_action_and_a_lost_one_cancel() {
    let mut scene = Scene::brawl("Acceleration");
    scene.give("Foe", "Stop").pick("Spell, Friend").acts("Foe", "Spell, Friend").roll("6 4");
    scene.hits("Friend", "Foe").awaits("Brute");
    scene.hits("Friend", "Foe").awaits("Friend");
}

#[test]
fn a_lost_action_costs_an_elite_only_its_next_turn() {
    let mut scene = Scene::calm("Stop");
    scene.give("Foe", "elite").order(Order::BeginConflict).pick("Heroes go first, Spell, Foe");
    scene
        .roll("6 4")
        .bars("Attack", LOST_ACTION)
        .pick("Other, Other")
        .awaits("Foe")
        .offers("Attack");
}

#[test]
fn a_creature_that_has_lost_its_action_cannot_give_it_to_teamwork() {
    let mut scene = Scene::brawl("Stop");
    scene.pick("Spell, Brute").roll("6 4").acts("Foe", "Attack").omits("Brute");
    Scene::brawl("").acts("Foe", "Attack").offers("Brute");
}

#[test]
fn a_turn_of_two_actions_has_one_guard() {
    let mut scene = Scene::brawl("Acceleration");
    scene.pick("Spell, Friend").acts("Friend", "Guard, Guard alone");
    scene.bars("Guard", "Has guarded this turn.").pick("Other").loses_of_ten("Friend", Fire, 5);
}

#[test]
fn what_an_instant_spell_leaves_is_not_dispelled_and_outlasts_its_caster() {
    for (spell, action, reason) in
        [("Stop", "Attack", LOST_ACTION), ("Enrage", "Guard", "Cannot do that this turn.")]
    {
        let mut scene = Scene::brawl(spell);
        scene.give("Foe", "Dispel").pick("Spell, Brute").roll("6 4");
        scene.pick("Spell, Either side, Brute").affect("Hero", Effect::damage(100, Physical));
        scene.turn("Brute").bars(action, reason);
    }
}

#[test]
fn a_lasting_spell_ends_when_its_caster_falls_or_the_scene_ends() {
    let awakened = || {
        let mut scene = Scene::brawl("Awaken");
        scene.pick("Spell, Friend").acts("Hero", "Other").is("Friend", "d12 DEX");
        scene
    };
    awakened().affect("Hero", Effect::damage(100, Physical)).is("Friend", "d10 DEX");
    awakened().order(Order::EndConflict).is("Friend", "d10 DEX");
}

#[test]
fn the_same_effect_counts_once_from_one_spell_and_twice_from_two_sources() {
    let mut scene = Scene::brawl("Awaken, Encourage");
    scene.give("Friend", "slow, enraged").pick("Spell, Friend").acts("Hero", "Spell, Friend");
    scene.is("Friend", "d8 DEX").acts("Hero", "Skill, Friend").is("Friend", "d10 DEX");
}

#[test]
fn a_spell_cast_outside_a_conflict_is_paid_for_and_takes_no_turn() {
    let mut scene = Scene::calm("Heal, 10 HP");
    scene.run(GmOrder::Act(scene.id("Hero"))).pick("Spell, Hero, Go").is("Hero", "50 HP, 90 MP");
    assert_eq!(scene.table.view().prompt, Prompt::Nothing);
}

#[test]
fn a_flyer_is_grounded_for_the_round_by_its_vulnerability_and_for_good_by_crisis() {
    let mut scene = Scene::brawl("");
    scene.give("Foe", "Flying, ice: vulnerable").pick("Item, Elemental Shard, 10 ice, Foe");
    scene.acts("Friend", "Attack").offers("Foe").acts("Hero", "Attack").bars("Foe", FLYING);
    scene.give("Foe", "50 HP").offers("Foe");
}
