//! Putting a dungeon on the table, bringing it up to date, resetting it and taking it away.

use std::{cmp::Reverse, sync::Arc};

use bevy::prelude::*;

use super::{
    Clock, ClockId, ClockKind, Clocks, Conflict, CreatureId, Game, IdsIssued, Levels, MapKey,
    Opened, Place, Refusal, Scene, SceneId, Setup, Side, Table, TableEvent, Token,
    creature::Trail,
    dungeon::Dungeons,
    event::SceneChange,
    revising::{Revision, likeness},
};
use crate::map::{Danger, Dungeon, Map};

impl Scene {
    pub(super) fn as_prepared(key: MapKey, map: &Map, setup: Setup) -> Self {
        let (lights, terrain) = (map.lights.clone(), map.terrain());
        Self { map: Some(key), setup, lights, terrain, ..default() }
    }
}

/// For each new map, the old level that it is a revision of.
fn lineage(old: &[Arc<Map>], new: &[Arc<Map>]) -> Vec<Option<usize>> {
    let pairs = (0..new.len()).flat_map(|now| (0..old.len()).map(move |was| (now, was)));
    let kinship = |(now, was): (usize, usize)| {
        let (shared, namesake) = (likeness(&old[was], &new[now]), old[was].name == new[now].name);
        let is_kin = shared > 0 || namesake || old.len() == new.len();
        is_kin.then_some((Reverse((shared, namesake)), now.abs_diff(was), now, was))
    };
    let mut pairs: Vec<_> = pairs.filter_map(kinship).collect();
    pairs.sort_unstable();
    let mut parents = vec![None; new.len()];
    for (.., now, was) in pairs {
        if parents[now].is_none() && !parents.contains(&Some(was)) {
            parents[now] = Some(was);
        }
    }
    parents
}

impl<G: Game> Table<G> {
    pub(super) fn open_dungeon(
        &mut self,
        dungeon: Arc<Dungeon>,
        source: Option<String>,
        stage: Option<SceneId>,
    ) -> Result<(), Refusal> {
        if let Some(fault) = dungeon.fault() {
            return Err(Refusal::Because(format!("{} cannot be opened: {fault}.", dungeon.name)));
        }
        let Dungeon { name, concept, levels } = Arc::unwrap_or_clone(dungeon);
        let opened = Opened { name, concept, source, ..default() };
        self.open(opened, levels.into_iter().map(Arc::new).collect(), stage)
    }

    /// The viewed scene, if it has no map.
    pub(super) fn bare_stage(&self) -> Option<SceneId> {
        Some(self.viewed()).filter(|it| it.scene.map.is_none()).map(|it| it.id)
    }

    /// The GM then views it. If it is new to the table, its first map takes the place of `stage`,
    /// and whoever is there.
    pub(super) fn open(
        &mut self,
        mut opened: Opened,
        maps: Vec<Arc<Map>>,
        stage: Option<SceneId>,
    ) -> Result<(), Refusal> {
        let mut all = self.world.resource::<Dungeons>().0.iter();
        let same = all.find(|it| it.source.is_some() && it.source == opened.source);
        let before = same.and_then(|it| self.levels(*it.levels.first()?));
        let (earlier, old_maps) = before.map_or_else(default, |it| (it.opened, it.maps));
        let parents = lineage(&old_maps, &maps);
        let dropped = earlier.levels.iter().enumerate();
        let dropped = dropped.filter(|(was, _)| !parents.contains(&Some(*was))).map(|(_, id)| *id);
        let dropped: Vec<SceneId> = dropped.collect();
        if self.is_fought_over(&dropped) {
            return Err("End the conflict before removing the level that it is on.".into());
        }
        let stage = stage.filter(|_| earlier.levels.is_empty());
        for (level, parent) in parents.iter().enumerate() {
            let kept = parent.map(|was| earlier.levels[was]).or(stage.filter(|_| level == 0));
            opened.levels.push(kept.unwrap_or_else(|| SceneId(self.issue_id())));
        }
        let first = *opened.levels.first().ok_or("That dungeon has no levels.")?;
        for (level, (map, &id)) in maps.iter().zip(&opened.levels).enumerate() {
            let (key, name) = (self.add_map(map.clone()), opened.scene_name(level, map));
            match parents[level] {
                Some(was) => {
                    self.revise(id, key, map, [earlier.scene_name(was, &old_maps[was]), name]);
                }
                None => {
                    let setup = Setup { name, ..default() };
                    *self.scenes().edit(id) = Scene::as_prepared(key, map, setup);
                }
            }
        }
        let dangers: Vec<&Danger> = maps.iter().flat_map(|map| &map.dangers).collect();
        opened.dangers = self.wind_clocks(&earlier.dangers, &dangers);

        if earlier.levels.is_empty() {
            self.tell(TableEvent::MapOpened(opened.name.clone()));
        } else if earlier != opened || old_maps != maps {
            self.tell(TableEvent::Scene(SceneChange::Revised));
        }
        let scenes = self.scenes();
        scenes.live = if dropped.contains(&scenes.live) { first } else { scenes.live };
        let in_view =
            [scenes.viewed, scenes.live].into_iter().find(|id| opened.levels.contains(id));
        scenes.viewed = in_view.unwrap_or(first);
        let mut stranded = self.party_in(&dropped);
        stranded.extend(stage.into_iter().flat_map(|id| self.on_scene(id, None)));
        self.on(first, |table| table.bring(stranded, None));
        for id in dropped {
            self.dismiss_spawned(id);
            self.drop_scene(id);
        }
        let all = &mut self.world.resource_mut::<Dungeons>().into_inner().0;
        match all.iter_mut().find(|it| **it == earlier) {
            Some(entry) => *entry = opened,
            None => all.push(opened),
        }
        Ok(())
    }

    /// A scene that the GM has named keeps that name.
    fn revise(&mut self, id: SceneId, key: MapKey, map: &Map, [old_name, name]: [String; 2]) {
        let place = Place::of(&self.world, id);
        if place.scene.map.as_ref() != Some(&key) {
            let revision = Revision { old: place.map(), new: map };
            *self.scenes().edit(id) = revision.carry(&place.scene, key);
            self.call_on(id);
            for who in self.on_scene(id, None) {
                let moved = self.token(who).map(|token| {
                    let at = token.pos_in_cells + revision.shift();
                    Token { pos_in_cells: at.min(map.size - 0.5).max(Vec2::splat(0.5)), ..token }
                });
                self.set(who, moved);
                self.set::<Trail>(who, None);
            }
        }
        if place.scene.setup.name == old_name && old_name != name {
            self.scenes().edit(id).setup.name = name;
        }
    }

    /// Clocks for these dangers. Those that were on the table stay as full as they were.
    fn wind_clocks(
        &mut self,
        old: &[(ClockId, Danger)],
        new: &[&Danger],
    ) -> Vec<(ClockId, Danger)> {
        let (mut left, mut wound) = (old.to_vec(), Vec::new());
        for (index, &danger) in new.iter().enumerate() {
            let is_renamed = |was: &(ClockId, Danger)| {
                old.len() == new.len()
                    && old[index] == *was
                    && new.iter().all(|it| it.name != was.1.name)
            };
            let kept = left.iter().position(|was| was.1.name == danger.name || is_renamed(was));
            let id = match kept.map(|at| left.remove(at)) {
                Some((id, was)) => {
                    if let Some(clock) = self.clocks().0.get_mut(&id).filter(|_| was != *danger) {
                        let (name, sections) = (danger.name.clone(), danger.sections);
                        *clock = Clock { name, sections, ..clock.clone() }.in_range();
                    }
                    id
                }
                None => {
                    let id = ClockId(self.issue_id());
                    self.start_clock(id, danger);
                    id
                }
            };
            wound.push((id, danger.clone()));
        }
        left.into_iter().for_each(|(id, _)| self.clocks().close(id));
        wound
    }

    fn start_clock(&mut self, id: ClockId, danger: &Danger) {
        let (name, sections, secret) =
            (danger.name.clone(), danger.sections, self.stand_in().is_none());
        let clock = Clock { name, kind: ClockKind::Threat, sections, filled: 0, secret };
        self.clocks().0.insert(id, clock.in_range());
    }

    /// Whoever of the party is in it goes back to the entrance.
    pub(super) fn reset(&mut self, scene: SceneId) -> Result<(), Refusal> {
        let Levels { opened, maps, .. } =
            self.levels(scene).ok_or("The bare stage has nothing to reset.")?;
        if self.is_fought_over(&opened.levels) {
            return Err("End the conflict first.".into());
        }
        for (&id, map) in opened.levels.iter().zip(&maps) {
            self.dismiss_spawned(id);
            let scene = self.scenes().edit(id);
            if let Some(key) = scene.map.clone() {
                *scene = Scene::as_prepared(key, map, scene.setup.clone());
            }
        }
        opened.dangers.iter().for_each(|(id, danger)| self.start_clock(*id, danger));
        let first = opened.levels[0];
        self.scenes().viewed = first;
        if opened.levels.contains(&self.scenes().live) {
            self.scenes().live = first;
            self.world.insert_resource(Conflict::None);
        }
        self.bring(self.party_in(&opened.levels), None);
        self.tell(TableEvent::Scene(SceneChange::Reset));
        Ok(())
    }

    /// With the other levels of its dungeon, and their clocks.
    pub(super) fn remove_scene(&mut self, scene: SceneId) -> Result<(), Refusal> {
        let alone = || Opened { levels: vec![scene], ..default() };
        let opened = self.levels(scene).map_or_else(alone, |levels| levels.opened);
        let scenes = self.scenes();
        if opened.levels.contains(&scenes.live) {
            return Err("Put another scene on the TV before removing this one.".into());
        }
        scenes.viewed = scenes.live;
        opened.levels.iter().for_each(|id| self.drop_scene(*id));
        opened.dangers.iter().for_each(|(id, _)| self.clocks().close(*id));
        self.world.resource_mut::<Dungeons>().0.retain(|it| *it != opened);
        self.tell(TableEvent::Scene(SceneChange::Removed));
        Ok(())
    }

    /// Whoever stood on it is withdrawn, not lost.
    fn drop_scene(&mut self, id: SceneId) {
        self.scenes().all.remove(&id);
        self.call_on(id);
        self.on_scene(id, None).into_iter().for_each(|who| _ = self.set::<Token>(who, None));
    }

    /// One that has gone over to the party stays.
    pub(super) fn dismiss_spawned(&mut self, scene: SceneId) {
        for who in std::mem::take(&mut self.progress(scene).spawned) {
            self.call_on_with(who);
            if self.entity(who).is_some_and(|it| it.get() == Some(&Side::Foes)) {
                self.take_off(who, true);
            }
        }
    }

    fn is_fought_over(&self, scenes: &[SceneId]) -> bool {
        self.in_conflict() && scenes.contains(&self.live().id)
    }

    fn party_in(&self, scenes: &[SceneId]) -> Vec<CreatureId> {
        scenes.iter().flat_map(|id| self.on_scene(*id, Some(Side::Party))).collect()
    }

    pub(super) fn issue_id(&mut self) -> u32 {
        self.world.resource_mut::<IdsIssued>().issue()
    }

    pub(super) fn clocks(&mut self) -> &mut Clocks {
        self.world.resource_mut::<Clocks>().into_inner()
    }
}
