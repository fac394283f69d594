//! The live scene, for the systems of a game in which position matters.

use std::sync::LazyLock;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Body, CreatureId, Hidden, Place, Roster, Scene, Scenes, Token, atlas::Atlas,
    traps::trap_entered,
};
use crate::map::{Footing, Light, Segment};

#[derive(SystemParam)]
pub struct Stage<'w, 's> {
    roster: Res<'w, Roster>,
    scenes: Res<'w, Scenes>,
    atlas: Res<'w, Atlas>,
    tokens: Query<'w, 's, &'static Token, Without<Hidden>>,
    bodies: Query<'w, 's, &'static Body>,
}

impl Stage<'_, '_> {
    pub fn place(&self) -> Place {
        Place::new(&self.scenes, &self.atlas, self.scenes.live)
    }

    /// For heights and lengths, at less cost than a `Place`. Every portal counts as shut.
    pub fn ground(&self) -> Footing<'_> {
        static BARE: LazyLock<Scene> = LazyLock::new(Scene::default);
        let scene: &Scene = self.scenes.all.get(&self.scenes.live).map_or(&*BARE, |it| &**it);
        let (grid, diagonals) = (scene.setup.grid, scene.setup.diagonals);
        Footing {
            site: self.atlas.site_of(scene),
            grid,
            diagonals,
            open: &[],
            terrain: &scene.terrain,
        }
    }

    pub fn body(&self, id: CreatureId) -> Option<&Body> {
        self.bodies.get(self.roster.entity(id)?).ok()
    }

    /// Where a creature is, if it is on the live scene and not hidden.
    pub fn position(&self, id: CreatureId) -> Option<Vec2> {
        let token = self.tokens.get(self.roster.entity(id)?).ok()?;
        (token.scene == self.scenes.live).then_some(token.pos_in_cells)
    }

    /// Whether a creature of the party would set off a trap with this step. A `Direction::Walk`
    /// that ends with it does.
    pub fn is_trapped(&self, id: CreatureId, step: Segment) -> bool {
        self.scenes.all.get(&self.scenes.live).zip(self.body(id)).is_some_and(|(scene, body)| {
            trap_entered(scene, &self.atlas.site_of(scene).map, body, step).is_some()
        })
    }

    /// The lights that creatures carry, each where it is now.
    pub fn carried_lights(&self) -> impl Iterator<Item = Light> {
        let light = |(id, _)| Some(Light { at: self.position(id)?, ..self.body(id)?.light? });
        self.roster.iter().filter_map(light)
    }
}
