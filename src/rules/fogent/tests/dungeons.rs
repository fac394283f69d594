//! A dungeon's traps and treasure.

use super::*;
use crate::{
    map::{Challenge, Harm, Map, Shape, Trap},
    rules::fogent::money::Money,
    table::{AnyTable, Cellar, Change, Prompt, SceneOrder, Spot, StockOrder},
};

/// The Fighter is a hero with this many Destiny Points, and the trap covers a column of the map.
fn trapped(destiny: u8, challenge: Challenge, harm: Harm) -> Scene {
    let mut scene = Scene::of("Fighter 2 5", "Dummy 20 5");
    let shape = Shape::Box { corner: Vec2::new(5.0, 0.0), size: Vec2::new(2.0, 12.0) };
    let traps = vec![Trap { challenge, harm, ..Trap::with(shape, "Pit".into()) }];
    let map = Map { traps, ..Map::clone(scene.table.view().live.place.map()) };
    scene.order(Order::OpenMap(map.into())).configure(default());
    for (name, x) in [("Fighter", 2.5), ("Dummy", 20.5)] {
        scene.order(Order::Return(scene.id(name), Spot::At(Vec2::new(x, 5.5))));
    }
    scene.order(Order::Scene(SceneOrder::GoLive { bring_party: false })).hero("Fighter", destiny);
    scene
}

fn step_on_it(scene: &mut Scene) -> &mut Scene {
    let who = scene.id("Fighter");
    scene.order(Order::Change(vec![(who, Change::Move(Vec2::new(9.5, 5.5)))]));
    scene.order(Order::Stock(StockOrder::Check(0, vec![who])))
}

#[test]
fn a_trap_is_a_check_against_its_challenge_level_and_injures() {
    for (challenge, harm, wins, injuries) in [
        (Challenge::Easy, Harm::Minor, 1, vec![]),
        (Challenge::Easy, Harm::Minor, 0, vec![1]),
        (Challenge::Normal, Harm::Heavy, 1, vec![2]),
        (Challenge::Hard, Harm::Massive, 3, vec![]),
        (Challenge::VeryHard, Harm::Massive, 3, vec![3]),
        (Challenge::VeryHard, Harm::None, 0, vec![]),
    ] {
        let mut scene = trapped(0, challenge, harm);
        assert_eq!(step_on_it(&mut scene).asked().1, "3d6");
        assert_eq!(scene.wins(&format!("Fighter {wins}")).injuries("Fighter"), injuries);
    }
}

#[test]
fn a_destiny_point_can_save_a_hero_from_a_trap() {
    let mut scene = trapped(1, Challenge::Normal, Harm::Heavy);
    step_on_it(&mut scene).wins("Fighter 1").pick("Spend 1 Destiny for 2 wins");
    assert_eq!((scene.injuries("Fighter"), scene.prompt()), (vec![], Prompt::Nothing));
}

#[test]
fn a_trap_ends_a_declared_move_on_its_first_cell() {
    let mut scene = trapped(0, Challenge::Normal, Harm::Minor);
    scene.until("Fighter").pick("@14 5 > Go").logged("Fighter sets off a trap: Pit");
    assert_eq!(scene.at("Fighter"), (5, 5));
    assert_eq!(scene.until("Fighter").pick("@9 5 > Go").at("Fighter"), (9, 5));
}

#[test]
fn a_fair_treasure_gives_each_adept_forty_eight_silver_coins() {
    let mut cellar = Cellar::of("fogent");
    let purses = |it: &Cellar| [0, 1, 2].map(|hero| it.sheet::<Creature>(hero).gear.purse.worth());
    let (before, share) = (purses(&cellar), "48 sc".parse::<Money>().unwrap());
    cellar.stock(StockOrder::Give(0)).stock(StockOrder::Give(1));
    assert_eq!(purses(&cellar), before.map(|own| Money(own.0 + share.0)));
}
