//! Carrying a scene's play over to a map that has been edited. Things are known by where they are
//! on the sheet, since an edit changes both their order and the map's corner.

use std::collections::BTreeSet;

use bevy::math::{UVec2, Vec2};

use super::{MapKey, PortalState, Progress, Scene, TvView};
use crate::map::{Grid, Light, Map, Raster, Region, Segment, Template, Terrains};

/// Two things this near each other, in cells, are in the same place.
const SAME_PLACE: f32 = 0.3;

pub(super) struct Revision<'a> {
    pub(super) old: &'a Map,
    pub(super) new: &'a Map,
}

/// How much two maps have in the same places.
pub(super) fn likeness(a: &Map, b: &Map) -> usize {
    let landmarks = |map: &Map| -> BTreeSet<[[i32; 2]; 2]> {
        let floors = map.floors.iter().map(|it| it.bounds()).map(|it| Segment(it.min, it.max));
        let all = floors.chain(map.walls.clone()).chain(map.portals.iter().map(|it| it.span));
        let on_sheet = |at: Vec2| ((at + map.origin.as_vec2()) * 8.0).round().as_ivec2().to_array();
        all.map(|Segment(from, to)| [from, to].map(on_sheet)).collect()
    };
    let picture = usize::from(a.picture.is_some() && a.picture == b.picture);
    landmarks(a).intersection(&landmarks(b)).count() + picture
}

impl Revision<'_> {
    pub(super) fn shift(&self) -> Vec2 {
        self.old.origin.as_vec2() - self.new.origin.as_vec2()
    }

    pub(super) fn carry(&self, scene: &Scene, key: MapKey) -> Scene {
        let (shift, mut setup) = (self.shift(), scene.setup.clone());
        if let TvView::Locked { centre, .. } = &mut setup.tv {
            *centre += shift;
        }
        let template = |it: &Template| Template { from: it.from + shift, to: it.to + shift, ..*it };
        let drawing = |stroke: &Vec<Vec2>| stroke.iter().map(|point| *point + shift).collect();
        let portals = scene.portals.iter().filter_map(|(index, state)| self.portal(*index, *state));
        Scene {
            map: Some(key),
            portals: portals.collect(),
            lights: self.lights(&scene.lights),
            terrain: self.terrain(&scene.terrain, setup.grid),
            templates: scene.templates.iter().map(template).collect(),
            drawings: scene.drawings.iter().map(drawing).collect(),
            explored: self.region(&scene.explored),
            revealed: self.region(&scene.revealed),
            progress: self.progress(&scene.progress),
            setup,
        }
    }

    /// The new index of what had this one, if it is still where it was.
    fn follow<T>(&self, index: usize, list: fn(&Map) -> &[T], at: fn(&T) -> Vec2) -> Option<usize> {
        let is_at = |it: &T, place: Vec2| at(it).distance(place) < SAME_PLACE;
        let (old, new) = (list(self.old), list(self.new));
        let was = at(old.get(index)?);
        // Several things in one place keep their order.
        let rank = old[..index].iter().filter(|it| is_at(it, was)).count();
        (0..new.len()).filter(|now| is_at(&new[*now], was + self.shift())).nth(rank)
    }

    fn progress(&self, before: &Progress) -> Progress {
        let room = |index: &usize| self.follow(*index, |map| &map.notes, |it| it.at);
        let ambush = |index| self.follow(index, |map| &map.ambushes, |it| it.at);
        let trap = |index| self.follow(index, |map| &map.traps, |it| it.shape.bounds().center());
        let treasure = |index: &usize| self.follow(*index, |map| &map.treasures, |it| it.at);
        let ambushes = before.ambushes.iter().filter_map(|(at, it)| Some((ambush(*at)?, *it)));
        Progress {
            entered: before.entered.iter().filter_map(room).collect(),
            ambushes: ambushes.collect(),
            spawned: before.spawned.clone(),
            traps: before.traps.iter().filter_map(|(at, it)| Some((trap(*at)?, *it))).collect(),
            taken: before.taken.iter().filter_map(treasure).collect(),
        }
    }

    /// Where the edit has changed its kind or its lock, the edit counts.
    fn portal(&self, index: usize, state: PortalState) -> Option<(usize, PortalState)> {
        let now = self.follow(index, |map| &map.portals, |it| it.span.middle())?;
        let (old, new) = (self.old.portals[index], self.new.portals[now]);
        let kind = if old.kind == new.kind { state.kind } else { new.kind };
        let locked = if old.locked == new.locked { state.locked } else { new.locked };
        Some((now, PortalState { kind, locked, ..state }))
    }

    /// The new map's, less those put out in play and with those lit in play.
    fn lights(&self, lit: &[Light]) -> Vec<Light> {
        let moved = |all: &[Light]| -> Vec<Light> {
            all.iter().map(|it| Light { at: it.at + self.shift(), ..*it }).collect()
        };
        let has = |all: &[Light], light: &Light| {
            let is_near = |it: &&Light| it.at.distance(light.at) < SAME_PLACE;
            all.iter().filter(is_near).any(|it| Light { at: light.at, ..*it } == *light)
        };
        let (old, lit) = (moved(&self.old.lights), moved(lit));
        let drawn = self.new.lights.iter().filter(|it| !has(&old, it) || has(&lit, it));
        drawn.chain(lit.iter().filter(|it| !has(&old, it))).copied().collect()
    }

    /// The new map's, under whatever was painted or rubbed out in play.
    fn terrain(&self, painted: &Terrains, grid: Grid) -> Terrains {
        let (old, mut terrain) = (self.old.terrain(), self.new.terrain());
        for cell in old.keys().chain(painted.keys()).filter(|it| old.get(*it) != painted.get(*it)) {
            let moved = grid.cell(grid.centre(*cell) + self.shift());
            terrain.remove(&moved);
            terrain.extend(painted.get(cell).map(|ground| (moved, *ground)));
        }
        terrain
    }

    fn region(&self, region: &Region) -> Region {
        let (old, new) = (Raster::of(self.old.size), Raster::of(self.new.size));
        let at = |x, y| UVec2::new(x, y).as_vec2() / old.dots_per_cell + self.shift();
        new.within(old.runs(region).flat_map(|(row, columns)| {
            [columns.start, columns.end].map(|x| Segment(at(x, row), at(x, row + 1)))
        }))
    }
}
