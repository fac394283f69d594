//! What the map works out.

mod areas;
mod chances;
mod cover;
mod hiding;
mod overruling;
mod range;

use super::*;
use crate::{
    map::Haze,
    rules::fogent::measures::{Area, Range},
    table::{AnyTable, FogArea, Prompt, Role, SceneOrder, Sketch},
};

fn archery() -> Scene {
    Scene::of("Archer 1 5", "Dummy 9 5")
}

/// The injury that a shot leaves when it wins by four.
fn shot(scene: &mut Scene, picks: &str) -> Vec<u8> {
    scene
        .declare(&format!("Archer: {picks}"))
        .wins("Archer 4, Dummy 0")
        .pick("Go")
        .injuries("Dummy")
}

fn obstacle(cover: Cover) -> Terrain {
    Terrain { cover, ..default() }
}

fn odds(scene: &mut Scene, target: &str) -> f64 {
    scene.button(target).chance.unwrap().of_success
}
