//! Turn order, declarations and the action phase.

use super::*;
use crate::{
    rules::fogent::terms::Switch,
    table::{AnyTable, Conflict, Prompt, Side, Sketch},
};

fn places<const N: usize>(scene: &Scene, names: [&str; N]) -> [Option<u16>; N] {
    names.map(|name| scene.seen(name).card.bearing.place)
}

fn surrounded() -> Scene {
    let ring = ["4 4", "5 4", "6 4", "4 5", "6 5", "4 6", "5 6", "6 6"];
    Scene::of("Fighter 5 5", &ring.map(|cell| format!("Goblin {cell}")).join(", "))
}

/// Plays to the end of the round with no wins for anybody.
fn whiff(scene: &mut Scene) {
    while matches!(scene.prompt(), Prompt::Count(..)) {
        scene.order(Order::Count(0));
    }
}

#[test]
fn turn_order_goes_by_rfx_then_dexterity_dice_then_a_dexterity_roll() {
    let mut scene = Scene::of("Fighter 1 1, Rogue 1 3", "Dummy 9 1, Rival 9 3");
    scene.edit("Rival", |it| it.attributes.rfx = 1).order(Order::BeginConflict);
    scene.wins("Fighter 1, Dummy 2");
    assert_eq!(places(&scene, ["Rival", "Rogue", "Dummy", "Fighter"]), [1, 2, 3, 4].map(Some));
}

#[test]
fn turn_order_lasts_the_whole_fight() {
    let mut scene = Scene::of("Rogue 1 1", "Dummy 9 1");
    scene.train("Dummy", "Dexterity", 2).fight().injure("Rogue", Severity::Medium).declare("");
    assert_eq!((scene.round(), places(&scene, ["Rogue", "Dummy"])), (Some(2), [Some(1), Some(2)]));
}

#[test]
fn the_slowest_declares_first_and_acts_last() {
    let mut scene = Scene::of("Fighter 5 5, Rogue 7 5", "Dummy 6 5");
    scene.fight();
    for (name, picks) in [("Dummy", "Other > Go"), ("Fighter", "Dummy"), ("Rogue", "Dummy")] {
        assert_eq!(scene.question(), format!("{name} declares"));
        scene.pick(picks);
    }
    assert_eq!(scene.wins("Rogue 0, Dummy 0, Fighter 0").round(), Some(2));
}

#[test]
fn a_declaration_is_drawn_for_those_who_declare_later() {
    let mut scene = Scene::of("Fighter 5 5", "Rival 9 5");
    let bearing = scene.fight().pick("Fighter").seen("Rival").card.bearing;
    let path = [9.5, 8.5, 7.5, 6.5].map(|x| Vec2::new(x, 5.5));
    assert_eq!(bearing.intent.as_deref(), Some("Blade attack"));
    let aim = Sketch::Aim { at: scene.id("Fighter"), friendly: false };
    assert_eq!(bearing.sketches, [Sketch::Path(path.into()), aim]);
    assert_eq!(scene.at("Rival"), (9, 5));
}

#[test]
fn a_drawn_way_is_rubbed_out_when_its_target_moves() {
    let mut scene = Scene::of("Fighter 5 5", "Rival 9 5");
    scene.declare("Rival: Fighter; Fighter: Rival").asks("Fighter", "8d6", Normal);
    let aim = Sketch::Aim { at: scene.id("Fighter"), friendly: false };
    assert_eq!(scene.seen("Rival").card.bearing.sketches, [aim]);
}

#[test]
fn two_who_attack_each_other_clash_once_and_either_can_win() {
    for (rolls, question) in [
        ("Fighter 4, Rival 2", "Fighter has 2 victory levels over Rival"),
        ("Fighter 2, Rival 3", "Rival has 1 victory level over Fighter"),
        ("Fighter 2, Rival 2", "Rival declares"),
    ] {
        let mut scene = Scene::of("Fighter 5 5", "Rival 6 5");
        assert_eq!(
            scene.declare("Fighter: Rival; Rival: Fighter").wins(rolls).question(),
            question
        );
        assert_eq!(scene.mentions(" against Combat"), 1);
    }
}

#[test]
fn winning_an_evasion_roll_harms_nobody() {
    let mut scene = Scene::duel();
    scene.declare("Fighter: Dummy").wins("Fighter 0").asks("Dummy", "3d6", Normal).wins("Dummy 3");
    assert_eq!((scene.round(), scene.injuries("Fighter")), (Some(2), vec![]));
}

#[test]
fn eight_goblins_take_one_order_and_one_number_each() {
    let mut scene = surrounded();
    let start = scene.fight().orders;
    assert_eq!(scene.pick("Goblin").question(), "Goblin 8 and 7 more declare");
    whiff(scene.pick("Each at its nearest"));
    // Two declarations, eight Combat Rolls, and the Fighter's Combat and Evasion Rolls.
    assert_eq!((scene.round(), scene.orders - start), (Some(2), 12));

    whiff(scene.pick("Everyone as last round"));
    assert_eq!((scene.round(), scene.orders - start), (Some(3), 12 + 11));
}

#[test]
fn spare_uses_meet_other_attackers_and_then_evasion_does() {
    let mut scene = surrounded();
    whiff(scene.declare("Fighter: Goblin 8; Goblin: Go"));
    assert_eq!([scene.mentions("against Combat"), scene.mentions("against Evasion")], [3, 5]);
}

#[test]
fn same_as_last_round_is_one_key() {
    let mut scene = Scene::of("Archer 1 5", "Dummy 9 5");
    scene.declare("Archer: Stand still > Dummy").edges();
    scene.pick("Same as last round > Same as last round").asks("Archer", "7d6", Advantage);
}

#[test]
fn one_of_a_kind_can_be_given_its_own_order() {
    let mut scene = surrounded();
    scene.fight().pick("Goblin > This one > Defend > Go").logged("Goblin 8: Defend");
    assert_eq!(scene.question(), "Goblin 7 and 6 more declare");
}

#[test]
fn a_side_can_take_the_best_injury_without_being_asked() {
    let mut scene = Scene::of("Fighter 5 5, Rival 7 5", "Dummy 6 5");
    scene.declare("Fighter: Dummy; Rival: Dummy").wins("Fighter 1, Dummy 0");
    assert_eq!(
        scene.pick("Best for the rest of the round").wins("Rival 2").injuries("Dummy"),
        [1, 2]
    );

    let mut scene = Scene::of("Dummy 6 5", "Fighter 5 5");
    assert_eq!(
        scene.run(GmOrder::Switch(Switch::FoesInjure, true)).victory(2).injuries("Dummy"),
        [2]
    );
}

#[test]
fn a_fallen_target_is_replaced_by_the_nearest_foe() {
    let mut scene = Scene::of("Fighter 5 5, Rival 7 5", "Dummy 6 5, Mage 20 5, Slinger 9 5");
    scene
        .declare("Fighter: Stay > Dummy; Rival: Dummy")
        .wins("Fighter 5, Dummy 0")
        .pick("Death blow");
    scene.logged("Rival: Blade on Slinger");
}

#[test]
fn a_creature_with_no_dice_left_collapses_and_the_fight_ends() {
    let mut scene = Scene::duel();
    scene.train("Dummy", "Close Melee", 0).victory(3).pick("Serious injury");
    assert_eq!(scene.sheet("Dummy").fate, Fate::Collapsed);
    assert_eq!(scene.table.conflict(), Conflict::Over { rounds: 1, winner: Some(Side::Party) });
}

#[test]
fn a_fight_in_which_nobody_is_hurt_may_be_broken_off_after_twelve_rounds() {
    let mut scene = Scene::duel();
    while scene.fight().question().contains("declares") && scene.round() < Some(20) {
        scene.pick("Other > Go");
    }
    assert_eq!(scene.question(), "Nobody has been hurt for 12 rounds.");
    assert_eq!(
        scene.pick("Break off").table.conflict(),
        Conflict::Over { rounds: 12, winner: None }
    );
}

#[test]
fn the_round_of_an_injury_is_not_one_of_the_twelve() {
    let mut scene = Scene::duel();
    scene.victory(1).pick("Go");
    for _ in 0..11 {
        scene.declare("");
    }
    assert_eq!(scene.question(), "Dummy declares");
    assert!(scene.declare("").offers("Break off"));
}
