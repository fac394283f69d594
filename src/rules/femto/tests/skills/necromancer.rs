//! The Necromancer.

use super::*;

#[test]
fn raise_dead_doubles_hits_halves_wounds_and_clings_on() {
    let mut scene = cast("Raise Dead").foe("", "hits: 3, wounds: 4").fight();
    scene.set("Foe", 0, 0).act("Raise Dead", "6").has("Undead", 6, 2).is("Foe", Destroyed);
    scene
        .set("Undead", 2, 2)
        .turn("Other: Undead", "10")
        .has("Undead", 1, 2)
        .turn("Other: Undead", "6")
        .is("Undead", Helpless);
}

#[test]
fn raise_dead_without_a_corpse_wakes_an_enemy_on_three() {
    assert_eq!(fight("Raise Dead").act("Raise Dead", "4").names().len(), 4);
    assert!(fight("Raise Dead").act("Raise Dead", "3").sheet("Restless dead").stats().is_enemy());
    assert!(fight("Commune").act("Commune", "1").sheet("Restless dead").stats().is_enemy());
}

#[test]
fn lifestream_heals_half_rounded_up_and_kills_on_a_critical() {
    fight("Lifestream").set("Ally", 1, 5).act("Lifestream > Foe", "8").deals(3).has("Ally", 3, 5);
    fight("Lifestream").act("Lifestream > Foe", "10").is("Foe", Dead);
}

#[test]
fn control_takes_over_the_undead_alone() {
    let mut scene = against_kind("Control", "undead");
    assert!(!scene.until("Hero").pick("Control").offers("Other"));
    scene.act("Foe", "6").turn("Foe: Other", "8").lost("Other", 3);
    let mut scene = cast("Control").foe("", r#"wounds: 6, kinds: ["undead"]"#).fight();
    assert_eq!(scene.act("Control > Foe", "6").recharge("Control"), 2);
}

#[test]
fn corpse_explosion_crits_wider_for_a_larger_corpse_and_uses_it_up() {
    assert!(!fight("Corpse Explosion").can("Hero", "Corpse Explosion"));
    for (kind, face, hits) in
        [("rat", 9, 4), ("big", 9, 5), ("big", 8, 3), ("large", 8, 5), ("massive", 7, 5)]
    {
        let mut scene = against_kind("Corpse Explosion", kind);
        scene
            .set("Foe", 0, 0)
            .act("Corpse Explosion > Confirm", &face.to_string())
            .lost("Other", hits)
            .is("Foe", Destroyed);
    }
}

#[test]
fn transfix_holds_on_five_after_the_first_and_rules_on_a_critical() {
    let mut scene = fight("Transfix");
    scene
        .act("Transfix > Foe", "6")
        .act("Transfix > Foe", "5")
        .is("Foe", Helpless)
        .act("Transfix > Foe", "4")
        .is("Foe", Standing);
    assert!(
        fight("Transfix")
            .act("Transfix > Foe", "10")
            .turn("Foe: Other", "8")
            .lost("Other", 3)
            .can("Foe", "Hero")
    );
}

#[test]
fn bloodborn_costs_a_wound_and_is_outside_the_limit() {
    let mut scene = fight("Bloodborn, Raise Dead");
    assert!(
        scene
            .act("Bloodborn", "6")
            .has("Hero", 5, 4)
            .has("Bloodborn", 5, 5)
            .can("Hero", "Raise Dead")
    );
    assert_eq!(scene.order(Order::EndConflict).names().len(), 4);
}

#[test]
fn enfeeble_keeps_a_foe_down_until_it_is_helped() {
    let mut scene = fight("Enfeeble");
    assert!(!scene.act("Enfeeble > Foe", "6").set("Foe", 0, 5).wait(1).is_asked("Foe"));
    scene.turn("Other: Help up > Foe", "6").is("Foe", Standing);
}

#[test]
fn resurrect_brings_a_friend_back_and_fells_both() {
    fight("Resurrect")
        .set("Ally", 0, 0)
        .act("Resurrect > Ally", "6")
        .is("Ally", Helpless)
        .has("Ally", 0, 5)
        .has("Hero", 0, 4);
}

#[test]
fn abomination_grows_as_its_corpses_double_and_comes_back_at_the_last_threshold() {
    let mut scene = cast("Abomination").and_enemy("Third", "").fight();
    assert!(!scene.act("Abomination", "6").has("Abomination", 5, 5).can("Hero", "Abomination"));
    scene.set("Foe", 0, 0).act("Abomination", "6").has("Abomination", 7, 5);
    scene.set("Third", 0, 0).act("Abomination", "6").has("Abomination", 7, 5);
    scene.set("Abomination", 0, 0).act("Abomination", "6");
    let again = scene.names().pop().unwrap();
    assert_eq!(scene.has(&again, 7, 5).sheet("Hero").tally.corpses, 2);
}
