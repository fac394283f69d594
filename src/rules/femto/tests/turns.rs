//! Declaring and resolving, counterattacks, acting enemies, dodging and recharge.

use super::*;
use crate::table::{AnyTable, Conflict, Order, Side};

#[test]
fn a_counterattack_follows_the_failed_roll() {
    for (face, hits) in [(5, 1), (4, 2), (3, 3), (2, 4)] {
        fight("").act("Foe", &face.to_string()).lost("Hero", hits).deals(0);
    }
    fight("").act("Foe", "1").is("Hero", Helpless).has("Hero", 0, 4);
    fight("").act("DC/Difficult +2 > Foe", "7").lost("Hero", 1);
    fight("").act("DC/Easy −2 > Foe", "3").lost("Hero", 3);
    fight("").act("Bonus/−3 > Foe", "2").lost("Hero", 4);
}

#[test]
fn a_hero_has_one_normal_action_and_one_instant() {
    let mut scene = fight("Slam, Appraise, Fortify");
    scene.until("Hero").pick("Appraise > Foe");
    assert!(scene.offers("Slam") && !scene.offers("Fortify"));
    scene.pick("Slam > Foe").turn("", "6, 7").deals(2);
}

#[test]
fn nothing_is_rolled_until_all_have_declared_and_the_enemies_come_last() {
    let mut scene = cast("").foe("", "").fight();
    scene.until("Foe").pick("Hero").until("Hero").pick("Foe").until("Ally");
    scene.turn("Ally: Other", "10, 7").lost("Other", 2).lost("Hero", 0).is("Foe", Helpless);
    scene.logged("Attack comes to nothing");
}

#[test]
fn a_foe_that_is_felled_still_counterattacks_in_that_turn_but_not_in_the_next() {
    let mut scene = cast("").foe("", "").fight();
    scene.turn("Hero: Foe; Ally: Foe", "10, 4").lost("Ally", 2);
    scene.turn("Ally: Foe", "4").lost("Ally", 0);
}

#[test]
fn enemies_suffer_no_counterattack_but_are_off_balance_after_a_critical_failure() {
    let mut scene = fight("");
    scene.turn("Foe: Hero", "2").deals(0).turn("Foe: Hero", "1").deals(0);
    scene.turn("Foe: Hero", "7").lost("Hero", 1).turn("Foe: Hero", "7").lost("Hero", 2);
}

#[test]
fn a_campaign_can_have_counterattacks_or_acting_enemies_alone() {
    let mut scene = fight("");
    scene.run(GmOrder::Method(Method::Acting));
    scene.turn("Hero: Foe; Foe: Ally", "2, 8").lost("Hero", 0).lost("Ally", 3);
    let mut scene = cast("").gather();
    scene.run(GmOrder::Method(Method::Counterattacks)).order(Order::BeginConflict);
    assert!(!scene.offers("All enemies as usual") && !scene.offers("Dodge"));
    scene
        .act("Foe", "2")
        .lost("Hero", 4)
        .set("Foe", 0, 5)
        .wait(1)
        .turn("", "6")
        .is("Foe", Standing);
}

#[test]
fn one_click_declares_for_all_the_enemies() {
    let mut scene = fight("");
    scene.turn("Foe: All enemies as usual", "7, 7");
    assert_eq!(scene.sheet("Hero").hits.0 + scene.sheet("Ally").hits.0, 10 - 2 * 2);
}

#[test]
fn a_dodge_must_beat_the_attacks_roll() {
    let mut scene = fight("");
    scene.turn("Hero: Dodge; Foe: Hero", "7, 8").lost("Hero", 0);
    scene.turn("Hero: Dodge; Foe: Hero", "7, 7").lost("Hero", 2);
    scene.turn("Foe: Hero", "7").lost("Hero", 2);
}

#[test]
fn an_enemys_dodge_is_ready_before_the_players_attack() {
    fight("").turn("Foe: Dodge; Hero: Foe", "7, 8").lost("Foe", 0);
}

#[test]
fn a_frail_enemy_that_is_left_to_itself_still_strikes() {
    let mut scene = fight("");
    scene.set("Foe", 1, 1).turn("Foe: All enemies as usual", "7, 7");
    assert_eq!(scene.sheet("Hero").hits.0 + scene.sheet("Ally").hits.0, 10 - 2 * 2);
}

#[test]
fn a_success_costs_the_whole_recharge_and_a_failure_one_turn() {
    assert_eq!(
        fight("Leap of Faith").act("Leap of Faith > Foe", "6").turns_until("Leap of Faith"),
        3
    );
    assert_eq!(
        fight("Leap of Faith").act("Leap of Faith > Foe", "2").turns_until("Leap of Faith"),
        1
    );
    assert_eq!(
        fight("Hot Irons").act("Hot Irons > Foe > Confirm", "5").turns_until("Hot Irons"),
        0
    );
}

#[test]
fn a_recharge_after_the_effect_waits_for_its_end() {
    assert_eq!(fight("Haste").act("Haste", "6").turns_until("Haste"), 2 + 4);
    assert_eq!(fight("Haste").act("Haste", "5").turns_until("Haste"), 1);
}

#[test]
fn only_ranged_attacks_reach_the_distant() {
    let mut scene = fight("Magic Bolt");
    scene.run(GmOrder::Distant(vec![scene.id("Foe")], true));
    assert!(!scene.can("Hero", "Foe") && scene.offers("Other"));
    scene.act("Magic Bolt > Foe", "7 7").deals(2);
}

#[test]
fn the_gm_can_name_who_is_nearby() {
    fight("Quake").act("Quake > Other > Confirm", "8").deals(3).lost("Other", 0);
}

#[test]
fn a_narrative_skill_is_rolled_recharged_and_shown() {
    let mut scene = fight("Shapeshifting");
    scene.act("Shapeshifting", "6").logged("Pass for anyone");
    assert_eq!(scene.recharge("Shapeshifting"), 3);
    let counters = scene.seen("Hero").card.marks.into_iter().filter_map(|mark| mark.countdown);
    assert_eq!(counters.collect::<Vec<_>>(), [3]);
}

#[test]
fn a_fight_ends_when_a_side_is_dead_or_is_called_beaten() {
    let won = Some(Side::Party);
    let mut scene = fight("");
    scene.set("Other", 0, 0).set("Foe", 1, 1).act("Foe", "6").is("Foe", Dead);
    assert_eq!(scene.table.conflict(), Conflict::Over { rounds: 1, winner: won });
    let mut scene = fight("");
    scene.set("Other", 0, 0).set("Foe", 0, 5).wait(1).turn("GM: End the fight", "");
    assert_eq!(
        scene.is("Foe", Yielded).table.conflict(),
        Conflict::Over { rounds: 2, winner: won }
    );
}

#[test]
fn rests_give_back_hits_and_then_wounds() {
    let mut scene = cast("Terrify").gather();
    let rest = |scene: &mut Scene, rest| _ = scene.run(GmOrder::Rest(vec![scene.id("Hero")], rest));
    scene.uses("Terrify", "On something else", "6").set("Hero", 1, 2);
    assert_eq!(scene.recharge("Terrify"), 2);
    for (kind, wounds) in [(Rest::Short, 2), (Rest::Night, 3), (Rest::Full, 5)] {
        rest(&mut scene, kind);
        assert_eq!(scene.has("Hero", 5, wounds).recharge("Terrify"), 0);
    }
}
