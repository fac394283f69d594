//! What Inventory Points make.

use super::*;
use crate::rules::fabula::terms::Status;

#[test]
fn remedy_restores_fifty_hit_points_for_three() {
    Scene::brawl("10 HP").pick("Item, Remedy, Hero").is("Hero", "60 HP, 3 IP");
}

#[test]
fn elixir_restores_fifty_mind_points_for_three() {
    Scene::brawl("10 MP").pick("Item, Elixir, Hero").is("Hero", "60 MP, 3 IP");
}

#[test]
fn tonic_cures_one_status_for_two() {
    for status in Status::ALL {
        let mut scene = Scene::brawl("dazed, shaken, slow, weak, enraged, poisoned");
        scene.pick(&format!("Item, Tonic, Cures {status}, Hero"));
        scene.is("Hero", &format!("4 IP, not {status}"));
        assert_eq!(scene.sheet("Hero").statuses.0.len(), 5);
    }
}

#[test]
fn elemental_shard_deals_ten_of_one_of_five_types_for_two() {
    for kind in [Air, Bolt, Earth, Fire, Ice] {
        let mut scene = Scene::brawl("");
        scene.pick(&format!("Item, Elemental Shard, 10 {kind}, Foe"));
        scene.took("Foe", &format!("10 {kind}")).is("Hero", "4 IP");
    }
}
