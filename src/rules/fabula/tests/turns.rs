//! Who acts when.

use super::*;
use crate::{rules::fabula::terms::DamageType, table::Conflict};

/// Who is up for each turn left in this round, if everybody just spends theirs.
fn round(scene: &mut Scene) -> Vec<String> {
    let (this, mut names) = (scene.table.conflict(), Vec::new());
    while scene.table.conflict() == this {
        names.push(scene.acting());
        scene.pick("Other");
    }
    names
}

#[test]
fn sides_alternate_and_the_larger_takes_the_last_turns() {
    let mut scene = Scene::fight(&["Axe", "Mage", "Tam", "Dummy"], Side::Party);
    assert_eq!(round(&mut scene), ["Axe", "Dummy", "Mage", "Tam"]);
    assert_eq!(round(scene.pick("Tam")), ["Tam", "Dummy", "Axe", "Mage"]);
}

#[test]
fn a_failed_initiative_check_gives_the_foes_the_first_turn_of_every_round() {
    let mut scene = Scene::with(&["Axe", "Dummy", "Tallow rat"], Pace::Stepwise);
    scene
        .order(Order::BeginConflict)
        .pick("Axe")
        .roll("4 5")
        .logged("4 + 5 = 9 against 10. Failure");
    for _ in 0..2 {
        assert_eq!(round(&mut scene), ["Dummy", "Axe", "Tallow rat"]);
    }
}

#[test]
fn elites_and_champions_take_several_turns_but_still_alternate() {
    let (elite, champion) = ("Sluice automaton", "The Tide Abbot");
    assert_eq!(
        round(&mut Scene::fight(&["Axe", "Mage", elite], Side::Foes)),
        [elite, "Axe", elite, "Mage"]
    );
    assert_eq!(
        round(&mut Scene::fight(&["Axe", champion], Side::Foes)),
        [champion, "Axe", champion, champion]
    );
}

#[test]
fn a_newcomer_acts_from_the_next_round_and_the_withdrawn_and_hidden_are_passed_over() {
    let mut scene = Scene::fight(&["Axe", "Mage", "Dummy", "Tallow rat"], Side::Party);
    scene.pick("Attack").add("Belfry bat").change("Tallow rat", Change::Hide(true));
    assert!(scene.find("Belfry bat").is_some() && scene.find("Tallow rat").is_none());
    scene.order(Order::Withdraw(vec![scene.id("Axe")]));
    assert_eq!(round(&mut scene), ["Mage", "Dummy"]);
    assert_eq!(round(&mut scene), ["Mage", "Dummy", "Belfry bat"]);
}

#[test]
fn the_gm_can_spend_anyones_turn() {
    let mut scene = Scene::fight(&["Axe", "Mage", "Dummy"], Side::Party);
    assert_eq!(round(scene.order(Order::SpendTurn(vec![scene.id("Mage")]))), ["Dummy", "Axe"]);
}

#[test]
fn the_conflict_ends_when_a_side_has_fallen() {
    let mut scene = Scene::fight(&["Axe", "Dummy"], Side::Party);
    scene
        .pick("Attack")
        .affect("Dummy", Effect::damage(65, DamageType::Air))
        .logged("Dummy is defeated");
    assert_eq!(scene.table.conflict(), Conflict::Over { rounds: 1, winner: Some(Side::Party) });
    assert_eq!(scene.table.view().prompt, Prompt::Nothing);
}

#[test]
fn a_round_of_four_a_side_takes_under_thirty_inputs_even_choosing_who_acts() {
    let rules = rules("[]").unwrap();
    for seed in 0..20 {
        let table: Box<dyn Any> = rules.clone().new_table(Generator::seeded(seed), Pace::Brisk);
        let mut scene = Scene { table: table.downcast().unwrap() };
        rules.demo().orders().for_each(|order| _ = scene.order(order));
        scene.order(Order::BeginConflict).pick("Heroes go first");
        let mut inputs = 0;
        let mut press = |scene: &mut Scene, wanted: fn(Role) -> bool| {
            let index = scene.buttons().iter().rposition(|button| wanted(button.role));
            inputs += usize::from(index.is_some());
            index.map(|index| _ = scene.order(Order::Answer(index)))
        };
        while scene.table.conflict() == Conflict::Round(1) {
            press(&mut scene, |role| matches!(role, Role::Switch(_)));
            press(&mut scene, |role| role == Role::Action(crate::table::Icon::Sword)).unwrap();
            press(&mut scene, |role| matches!(role, Role::Target(_))).unwrap();
            while press(&mut scene, |role| role == Role::Decline).is_some() {}
        }
        assert!((16..30).contains(&inputs), "seed {seed} took {inputs}");
    }
}
