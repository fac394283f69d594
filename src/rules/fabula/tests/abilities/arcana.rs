//! Each Arcanum, merged and dismissed.

use super::*;
use crate::rules::fabula::terms::{Pool, Status};

/// As Hero's next turn comes up.
fn merged(kit: &str) -> Scene {
    let mut scene = Scene::brawl(kit);
    scene.pick("Skill, Go").turn("Hero");
    scene
}

/// 30, 40 or 50 damage by level, to any number and past Resistance, for no action.
#[track_caller]
fn ends_in_a_blast(arcanum: &str, effect: &str, kind: DamageType) {
    for (level, damage) in [(19, 30), (20, 40), (40, 50)] {
        let mut scene = merged(&format!("{arcanum}, level {level}"));
        scene.give("Foe", &format!("{kind}: resistant")).pick("Skill").pick(effect).pick("Go");
        for foe in ["Foe", "Brute"] {
            scene.took(foe, &format!("{damage} {kind}"));
        }
        scene.awaits("Hero").offers("Attack").pick("Skill").omits(effect);
    }
}

#[test]
fn merging_with_the_forge_resists_fire_and_burns_past_resistance() {
    let mut scene = merged("Forge");
    scene.loses_of_ten("Hero", Fire, 5).give("Foe", "fire: resistant");
    scene.pick("Item, Elemental Shard, 10 fire, Foe").took("Foe", "10 fire");
}

#[test]
fn inferno_burns_any_number() {
    ends_in_a_blast("Forge", "Inferno", Fire);
}

#[test]
fn forge_makes_one_basic_item_at_a_time_and_a_weapon_deals_fire() {
    let mut scene = merged("Forge");
    scene.pick("Skill, Forge, Go, Iron Hammer").hits("Hero", "Foe").took("Foe", "12 fire");
    scene.acts("Hero", "Skill, Go, Dismiss the Forge, Forge, Go, Bronze Shield");
    assert_eq!(scene.is("Hero", "12 Defense").sheet("Hero").gear.carried.len(), 1);
}

#[test]
fn merging_with_the_frost_resists_ice_bars_rage_and_freezes_past_resistance() {
    let mut scene = merged("Frost, enraged");
    scene.is("Hero", "not enraged").affect("Hero", Effect::Inflict(Status::Enraged));
    scene.is("Hero", "not enraged").loses_of_ten("Hero", Ice, 5).give("Foe", "ice: resistant");
    scene.pick("Item, Elemental Shard, 10 ice, Foe").took("Foe", "10 ice");
}

#[test]
fn ice_age_freezes_any_number() {
    ends_in_a_blast("Frost", "Ice Age", Ice);
}

#[test]
fn merging_with_the_gate_resists_dark_and_adds_one_to_magic_defense() {
    merged("Gate").loses_of_ten("Hero", Dark, 5).is("Hero", "11 Magic Defense, 10 Defense");
}

#[test]
fn oblivion_darkens_any_number() {
    ends_in_a_blast("Gate", "Oblivion", Dark);
}

#[test]
fn merging_with_the_grimoire_raises_insight_until_its_oracle_is_asked() {
    merged("Grimoire").is("Hero", "d12 INS").pick("Skill, Oracle, Go").is("Hero", "d10 INS");
}

#[test]
fn merging_with_the_oak_resists_earth_and_poison_and_adds_five_to_healing() {
    let mut scene = merged("Oak, poisoned");
    scene.loses_of_ten("Hero", Earth, 5).loses_of_ten("Hero", Poison, 5);
    scene.affect("Hero", Effect::restore(Pool::Hp, 2)).is("Hero", "97 HP, not poisoned");
}

#[test]
fn blossom_cures_poison_and_heals_any_number_by_level() {
    for (level, healed) in [(19, "50 HP"), (20, "60 HP"), (40, "70 HP")] {
        let mut scene = merged(&format!("Oak, level {level}, 10 HP"));
        scene.give("Friend", "10 HP, poisoned, slow").pick("Skill, Blossom, All of them");
        scene.is("Hero", healed).is("Friend", healed).is("Friend", "not poisoned, slow");
    }
}

#[test]
fn merging_with_the_sky_resists_air_and_bolt() {
    merged("Sky").loses_of_ten("Hero", Air, 5).loses_of_ten("Hero", Bolt, 5);
}

#[test]
fn thunderstorm_strikes_any_number() {
    ends_in_a_blast("Sky", "Thunderstorm", Bolt);
}

#[test]
fn merging_with_the_sword_adds_five_to_attacks_that_can_have_no_type() {
    let mut scene = merged("Sword, Iron Hammer, Gadgets, Basic Infusions");
    scene.give("Foe", "physical: immune, fire: absorbs");
    scene.hits("Hero", "Foe").pick("Just hit").took("Foe", "17 untyped");
    scene.hits("Hero", "Foe").pick("Infuse fire").took("Foe", "22 untyped");
}

#[test]
fn merging_with_the_sword_ends_with_an_attack_on_any_number() {
    let mut scene = merged("Sword, Iron Hammer, Arcane Circle");
    scene.add("Hound").add("Hound").pick("Attack, Sweep, All of them").roll("6 4");
    scene.took("Foe", "17 untyped").took("Hound 2", "17 untyped").awaits("Foe");
    scene.hits("Hero", "Foe").took("Foe", "12 physical");
}

#[test]
fn merging_with_the_tower_gives_allies_alone_one_resistance() {
    for kind in [Air, Bolt, Dark, Earth, Fire, Ice] {
        let mut scene = Scene::brawl("Tower");
        scene.pick(&format!("Skill, Each ally: resists {kind}, Go"));
        scene.loses_of_ten("Friend", kind, 5).loses_of_ten("Friend", Light, 10);
        scene.loses_of_ten("Hero", kind, 10).loses_of_ten("Foe", kind, 10);
        scene.pick("Dismiss the Tower, Let the Tower go, Go").loses_of_ten("Friend", kind, 10);
    }
}

#[test]
fn judgment_lights_up_any_number() {
    ends_in_a_blast("Tower", "Judgment", Light);
}

#[test]
fn merging_with_the_wheel_bars_slow_and_adds_one_to_defense() {
    merged("Wheel")
        .affect("Hero", Effect::Inflict(Status::Slow))
        .is("Hero", "not slow, 11 Defense");
}

#[test]
fn time_freeze_slows_any_number_and_costs_the_slow_an_action() {
    let mut scene = merged("Wheel");
    scene.give("Foe", "slow").pick("Skill, Time Freeze, All of them").is("Brute", "slow");
    scene.turn("Foe").bars("Attack", LOST_ACTION).turn("Brute").offers("Attack");
}

#[test]
fn an_arcanum_goes_without_its_effect_when_its_summoner_falls_or_the_scene_ends() {
    let mut scene = Scene::brawl("Tower");
    scene.pick("Skill, Go, End the turn").affect("Hero", Effect::damage(100, Physical));
    scene.loses_of_ten("Friend", Air, 10).is("Foe", "100 HP");
    merged("Gate").order(Order::EndConflict).is("Hero", "10 Magic Defense").is("Foe", "100 HP");
}
