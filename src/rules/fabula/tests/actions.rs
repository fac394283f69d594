//! The actions, one by one.

use super::*;
use crate::{
    rules::fabula::{
        gear::Ware,
        terms::{DamageType, Status},
    },
    table::{Clock, ClockKind},
};

fn with_clock(kind: ClockKind, filled: u8) -> Scene {
    let mut scene = Scene::fight(&["Axe", "Dummy"], Side::Party);
    scene.order(Order::SetClock(
        None,
        Clock { name: "Tide".into(), kind, sections: 10, filled, secret: false },
    ));
    scene
}

fn filled(scene: &Scene) -> u8 {
    scene.table.view().clocks[0].1.filled
}

#[test]
fn guarding_halves_damage_and_covers_from_melee_until_the_guards_next_turn() {
    let mut scene = Scene::fight(&["Axe", "Mage", "Dummy"], Side::Party);
    scene.pick("Guard, Mage, Attack");
    assert_eq!(scene.button("Mage").barred.unwrap(), "Axe covers them from melee attacks.");
    assert!(scene.table.order(Order::Answer(scene.find("Mage").unwrap())).is_err());
    assert_eq!(scene.pick("Stone").button("Mage").barred, None);
    assert_eq!(scene.pick("Axe").roll("6 4").hp("Axe"), 55);
    assert_eq!(scene.pick("Guard").button("Axe").barred.unwrap(), "They are covering someone.");
    scene.pick("Other, Other, Attack");
    assert_eq!(scene.button("Mage").barred, None);
    assert_eq!(scene.pick("Axe").roll("6 4").hp("Axe"), 44);
}

#[test]
fn hinder_inflicts_the_chosen_status_on_a_ten() {
    for (dice, slowed) in [("5 5", true), ("5 4", false)] {
        let mut scene = Scene::fight(&["Axe", "Dummy"], Side::Party);
        scene.pick("Hinder, Slow, Dummy").roll(dice);
        assert_eq!(scene.sheet("Dummy").statuses.0.contains(&Status::Slow), slowed);
    }
}

#[test]
fn items_cost_inventory_points() {
    let mut scene = Scene::fight(&["Axe", "Dummy"], Side::Party);
    scene.edit("Axe", |axe| axe.hit_points.0 = 4).pick("Item, Remedy, Axe, Other");
    assert_eq!((scene.hp("Axe"), scene.sheet("Axe").inventory_points.0), (54, 3));
    scene.pick("Item, Elemental Shard, 10 ice, Dummy, Other").logged("Dummy takes 10 ice");
    assert_eq!(scene.button("Item").barred.unwrap(), "Needs 3 IP; has 1.");
}

#[test]
fn a_spell_costs_for_each_target_and_stops_at_what_can_be_paid() {
    let mut scene = Scene::fight(&["Mage", "Axe", "Tam", "Dummy"], Side::Party);
    scene.edit("Mage", |mage| (mage.mind_points.0, mage.profile.level) = (29, 20));
    scene.edit("Axe", |axe| axe.hit_points.0 = 1).pick("Spell, Heal, Axe, Tam");
    assert_eq!((scene.hp("Axe"), scene.sheet("Mage").mind_points.0), (51, 9));
    assert_eq!(
        scene.pick("Other, Other, Other, Spell").button("Flare").barred.unwrap(),
        "Needs 20 MP; has 9."
    );
}

#[test]
fn a_success_fills_one_to_three_sections_by_its_margin() {
    for (dice, sections) in [("4 5", 0), ("4 8", 1), ("5 8", 2), ("7 8", 2)] {
        assert_eq!(
            filled(with_clock(ClockKind::Goal, 0).pick("Objective, Roll").roll(dice)),
            sections
        );
    }
    assert_eq!(filled(with_clock(ClockKind::Goal, 0).pick("Objective, 7, Roll").roll("5 8")), 3);
    let mut critical = with_clock(ClockKind::Goal, 0);
    assert_eq!(filled(critical.pick("Objective, Roll").roll("6 6").pick("Progress, Tide +2")), 3);
}

#[test]
fn six_against_ten_fills_two_sections_of_a_threat_and_a_success_erases() {
    assert_eq!(filled(with_clock(ClockKind::Threat, 0).pick("Objective, Roll").roll("2 4")), 2);
    assert_eq!(filled(with_clock(ClockKind::Threat, 5).pick("Objective, Roll").roll("5 8")), 3);
}

#[test]
fn an_opposed_objective_is_rolled_again_on_a_draw_and_a_guard_adds_two() {
    let mut scene = with_clock(ClockKind::Goal, 0);
    scene.pick("Other, Guard, Guard alone, Objective, Dummy, Roll").roll("3 4").roll("4 5");
    scene.logged("Dummy opposes: 3 + 4 + 2 = 9. To beat").logged("4 + 5 = 9 against 9. Draw");
    assert_eq!(filled(scene.roll("1 2").roll("3 5")), 2);
}

#[test]
fn study_reveals_more_at_ten_thirteen_and_sixteen() {
    for (dice, tier) in [("4 5", 0), ("4 6", 1), ("6 7", 2), ("7 9", 3)] {
        let mut scene = Scene::fight(&["Mage", "Dummy"], Side::Party);
        assert_eq!(scene.pick("Study, Dummy").roll(dice).sheet("Dummy").studied.tier, tier);
        let told = scene
            .table
            .view()
            .log
            .iter()
            .rev()
            .take_while(|line| line.text.starts_with("Dummy: "))
            .count();
        assert_eq!(told, usize::from(tier));
    }
}

#[test]
fn equipment_swaps_what_is_held_within_hands_and_training() {
    let mut scene = Scene::fight(&["Axe", "Dummy"], Side::Party);
    assert!(scene.pick("Equip").button("Pistol").barred.is_some());
    let main_hand = scene.pick("Bronze Shield").buttons().iter().position(|b| b.label == "Rapier");
    scene.order(Order::Answer(main_hand.unwrap())).pick("Confirm");
    scene.logged("Axe is now equipped with Rapier, Bronze Shield");
    assert_eq!(scene.score("Axe", Score::Defense), 10);
    scene.pick("Other, Attack, Dummy").roll("5 5").logged("Dummy takes 11 physical");
}

#[test]
fn teamwork_adds_one_and_the_best_bond_and_burns_the_helpers_turns() {
    let mut scene = Scene::fight(&["Mage", "Axe", "Tam", "Dummy"], Side::Party);
    scene.pick("Spell, Axe, Tam, +2, Dummy").roll("1 2").logged("1 + 2 + 6 = 9 against 9. Hit");
    scene.pick("Other").logged("Round 2");
}

#[test]
fn a_counterattack_follows_an_even_melee_result_and_keeps_its_weapons_target_defense() {
    let mut scene = Scene::fight(&["Ilse", "Dummy"], Side::Foes);
    scene.edit("Ilse", |ilse| {
        if let Ware::Weapon(sword) = &mut ilse.gear.carried[0] {
            (sword.magical, sword.kind) = (true, DamageType::Light);
        }
    });
    scene.pick("Attack, Ilse").roll("2 3").pick("Other, Attack, Stone, Ilse").roll("2 4");
    scene.pick("Other, Attack, Ilse").roll("2 4").pick("Counterattack: Bronze Sword").roll("2 4");
    scene.logged("2 + 4 + 3 = 9 against 9. Hit").logged("Dummy takes 6 light");
    assert_eq!(scene.acting(), "Ilse");
}

#[test]
fn a_bond_spent_on_a_drawn_check_is_not_carried_into_the_repeat() {
    let mut scene = with_clock(ClockKind::Goal, 0);
    scene
        .edit("Axe", |axe| axe.fabula_points.0 = 1)
        .pick("Objective, Dummy, Roll")
        .roll("4 5")
        .roll("3 4");
    scene.pick("Mage +2").logged("3 + 4 + 2 = 9 against 9. Draw");
    scene.roll("4 5").roll("3 5").logged("3 + 5 = 8 against 9. Failure");
}
