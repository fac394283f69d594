//! Foes on a scene that is neither live nor in view wait outside the world, as they were left, so
//! that play costs the same however many scenes a campaign has.

use std::{
    collections::BTreeMap,
    sync::{Arc, OnceLock},
};

use bevy::prelude::*;

use super::{
    CreatureId, Game, Roster, SceneId, Scenes, Side, Table, Token, saved::SavedCast, state::Row,
};

#[derive(Resource, Clone, Default)]
pub(super) struct Wings(pub(super) Arc<BTreeMap<SceneId, Arc<Troupe>>>);

/// Those of one scene.
#[derive(Default)]
pub(super) struct Troupe {
    pub(super) rows: BTreeMap<CreatureId, Row>,
    /// They never change, so they are written out once.
    pub(super) saved: OnceLock<Arc<SavedCast>>,
}

impl Wings {
    pub(super) fn head_count(&self) -> usize {
        self.0.values().map(|troupe| troupe.rows.len()).sum()
    }
}

impl<G: Game> Table<G> {
    /// Brings a scene's foes into the world.
    pub(super) fn call_on(&mut self, scene: SceneId) {
        let Some(troupe) = self.world.resource::<Wings>().0.get(&scene).cloned() else { return };
        Arc::make_mut(&mut self.world.resource_mut::<Wings>().0).remove(&scene);
        for (id, row) in &troupe.rows {
            self.rules.registry.restore_creature(&mut self.world, *id, None, row);
        }
    }

    pub(super) fn call_on_with(&mut self, id: CreatureId) {
        let mut all = self.world.resource::<Wings>().0.iter();
        let scene = all.find(|(_, troupe)| troupe.rows.contains_key(&id)).map(|(scene, _)| *scene);
        scene.into_iter().for_each(|scene| self.call_on(scene));
    }

    pub(super) fn call_on_shown(&mut self) {
        let Scenes { live, viewed, .. } = *self.world.resource();
        [live, viewed].into_iter().for_each(|scene| self.call_on(scene));
    }

    /// Not while there are steps to run, since one may name them.
    pub(super) fn send_off_unshown(&mut self) {
        if !self.agenda().is_empty() {
            return;
        }
        let Scenes { live, viewed, .. } = *self.world.resource();
        let mut leaving = BTreeMap::<SceneId, Vec<(CreatureId, Entity)>>::new();
        for (id, entity) in Roster::of(&self.world).filter(|it| it.1.get() == Some(&Side::Foes)) {
            if let Some(token) =
                entity.get::<Token>().filter(|it| ![live, viewed].contains(&it.scene))
            {
                leaving.entry(token.scene).or_default().push((id, entity.id()));
            }
        }
        for (scene, members) in leaving {
            let waiting = self.world.resource::<Wings>().0.get(&scene);
            let mut rows = waiting.map(|troupe| troupe.rows.clone()).unwrap_or_default();
            for (id, entity) in members {
                let before = Some(&self.history.present.state);
                rows.insert(
                    id,
                    self.rules.registry.capture_creature(&self.world, id, entity, before),
                );
                self.world.resource_mut::<Roster>().remove(id);
                self.world.despawn(entity);
            }
            let troupe = Arc::new(Troupe { rows, ..default() });
            Arc::make_mut(&mut self.world.resource_mut::<Wings>().0).insert(scene, troupe);
        }
    }

    /// What is out of range in those who wait.
    pub(super) fn faults_in_the_wings(&self) -> Vec<String> {
        let mut world = World::new();
        world.init_resource::<Roster>();
        let mut faults = Vec::new();
        for (id, row) in self.world.resource::<Wings>().0.values().flat_map(|troupe| &troupe.rows) {
            if self.entity(*id).is_some() || world.resource::<Roster>().entity(*id).is_some() {
                faults.push(format!("creature {} is in two places", id.0));
            }
            self.rules.registry.restore_creature(&mut world, *id, None, row);
        }
        faults.extend(Self::faults_of_creatures(&world));
        faults
    }
}
