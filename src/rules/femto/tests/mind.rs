//! The AI's habits.

use super::*;
use crate::{
    dice::Generator,
    rules::femto::{Step, declare::Commit},
    table::{Ai, AnyTable, Order, Pace, Temperament},
};

fn advised(scene: &mut Scene, name: &str, ai: Ai) -> String {
    let advice = scene.until(name).table.advise(ai, 1, &mut Generator::seeded(0));
    advice[0].words.clone().unwrap().what
}

fn tempered(skills: &str, temperament: Temperament) -> Scene {
    cast(skills).hero(|it| it.temperament = Some(temperament)).weapon("[Single]").fight()
}

#[test]
fn each_temperament_has_its_own_answer() {
    let answer = |temperament: Temperament| {
        let mut scene = tempered("Natural Remedy, Spring Brew", temperament.clone());
        scene.set("Hero", if temperament == Temperament::Skirmisher { 5 } else { 2 }, 5);
        scene.set("Foe", 9, 5).set("Other", 8, 5);
        advised(&mut scene, "Hero", Ai::Plain)
    };
    assert!(answer(Temperament::Caster).starts_with("Spring Brew"));
    assert_eq!(answer(Temperament::Guardian), "Natural Remedy (Heal)");
    assert!(answer(Temperament::Brute).starts_with("Attack on"));
    assert!(answer(Temperament::Skirmisher).ends_with("on Other"));
    assert_eq!(answer(Temperament::Coward), "Dodge");
}

#[test]
fn a_routine_goes_round() {
    let mut scene =
        tempered("Slam, Quake", Temperament::Routine(vec!["Quake".into(), "slam".into()]));
    for skill in ["Quake", "Slam", "Quake"] {
        assert!(advised(&mut scene, "Hero", Ai::Plain).starts_with(skill));
        scene.wait(1);
    }
    let fault = rules(r#"Enemy(name: "Ox", icon: Cow, temperament: Routine(["Atack"]))"#);
    assert!(fault.err().unwrap().contains("did you mean \"Attack\""));
}

#[test]
fn cunning_joins_an_allys_attack_unless_that_is_sure_to_be_enough() {
    let mut scene = cast("").foe("", "hits: 6").and_enemy("Third", "hits: 6").fight();
    scene.until("Hero").pick("Third");
    assert!(advised(&mut scene, "Ally", Ai::Cunning).ends_with("on Third"));
    let mut scene =
        cast("Sentry").foe("", "hits: 1, wounds: 1").and_enemy("Third", "hits: 2").fight();
    scene.until("Hero").pick("Sentry > Foe");
    assert!(advised(&mut scene, "Ally", Ai::Cunning).ends_with("on Third"));
}

#[test]
fn cunning_gets_a_friend_up_and_shuns_what_cannot_work() {
    let mut scene = fight("Heal");
    assert_eq!(advised(scene.set("Ally", 0, 1), "Hero", Ai::Cunning), "Heal on Ally");
    let mut scene = cast("Terrify").foe("Unbreakable Will", "hits: 40").fight();
    assert_eq!(advised(&mut scene, "Hero", Ai::Cunning), "Terrify on Other");
}

#[test]
fn whatever_is_advised_can_be_picked_from_the_menus() {
    let mut generator = Generator::seeded(3);
    for ai in [Ai::Plain, Ai::Cunning].repeat(6) {
        let hero = compendium().random_hero(&mut generator).unwrap();
        let hero = Design { name: "Hero".into(), ..hero };
        let mut scene = cast("").hero(|it| *it = hero).foe("Magic Bolt, Heal", "").fight();
        for _ in 0..30 {
            let Some(advice) = scene.table.advise(ai, 1, &mut generator).pop() else { break };
            let fork = || scene.table.fork(Generator::seeded(0), Pace::Stepwise);
            let (mut heeding, picking) = (fork(), fork());
            if let Some(Step::Commit(Commit::Draft(draft))) = advice.step() {
                let mut by_hand = Scene::at(picking);
                by_hand.declare(draft.action().unwrap());
                heeding.order(advice.clone().unexplained()).unwrap();
                assert!(heeding.save() == by_hand.table.save(), "{:?}", advice.words);
            }
            scene.order(Order::Heed(advice));
        }
    }
}
