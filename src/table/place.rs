//! A scene together with its map, and what can be worked out from the two.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Ambient, Body, Hidden, PortalState, Roster, Scene, SceneId, Scenes, Side, Token, atlas::Atlas,
};
use crate::map::{
    Footing, Light, Lighting, Map, Outline, Raster, Rgb, Segment, Site, Template, Viewer, Vision,
    is_dark,
};

const BRIGHT: Rgb = (255, 255, 255);
const DIM: Rgb = (110, 112, 128);
const DARK: Rgb = (34, 36, 48);

#[derive(Clone)]
pub struct Place {
    pub id: SceneId,
    pub scene: Arc<Scene>,
    pub site: Arc<Site>,
    /// For each portal, whether it can be walked through.
    open: Vec<bool>,
}

impl Place {
    pub(super) fn of(world: &World, id: SceneId) -> Self {
        Self::new(world.resource(), world.resource(), id)
    }

    pub(super) fn new(scenes: &Scenes, atlas: &Atlas, id: SceneId) -> Self {
        let scene = scenes.get(id);
        let mut place = Self { id, site: atlas.site(&scene), scene, open: Vec::new() };
        place.open = place.portals().map(|(_, state)| state.open).collect();
        place
    }

    pub fn map(&self) -> &Arc<Map> {
        &self.site.map
    }

    pub fn portals(&self) -> impl Iterator<Item = (Segment, PortalState)> {
        self.map().portals.iter().enumerate().map(|(index, portal)| {
            let as_drawn = PortalState { kind: portal.kind, open: false, locked: portal.locked };
            (portal.span, self.scene.portals.get(&index).copied().unwrap_or(as_drawn))
        })
    }

    /// For each portal, whether it can be seen through.
    pub fn clear(&self) -> Vec<bool> {
        self.portals().map(|(_, state)| state.open || state.kind.is_clear()).collect()
    }

    pub fn footing(&self) -> Footing<'_> {
        Footing {
            site: &self.site,
            grid: self.scene.setup.grid,
            open: &self.open,
            diagonals: self.scene.setup.diagonals,
            terrain: &self.scene.terrain,
        }
    }

    pub fn snap(&self, pos_in_cells: Vec2, size: u8) -> Vec2 {
        self.scene.setup.grid.snap(pos_in_cells, size, self.map().bounds())
    }

    pub fn reach(&self, template: Template) -> Vec<Outline> {
        template.reach(self.site.sight(), &self.open)
    }

    pub fn raster(&self) -> Raster {
        Raster::of(self.map().size)
    }

    fn ambient(&self) -> Rgb {
        let own = self.map().ambient.unwrap_or(BRIGHT);
        match self.scene.setup.ambient {
            // Nobody means a map with no lights to be black.
            Ambient::AsDrawn if is_dark(own) && self.map().lights.is_empty() => DIM,
            Ambient::AsDrawn => own,
            Ambient::Bright => BRIGHT,
            Ambient::Dim => DIM,
            Ambient::Dark => DARK,
        }
    }

    pub(super) fn is_dark(&self) -> bool {
        is_dark(self.ambient())
    }

    /// How well a point is lit, by the scene's lights and those that are `carried`.
    pub fn lighting(&self, point: Vec2, carried: impl Iterator<Item = Light>) -> Lighting {
        let mut best = Lighting::of(self.ambient());
        for light in self.scene.lights.iter().copied().chain(carried) {
            let away = light.at.distance(point);
            let gives = if away <= light.bright_range() { Lighting::Bright } else { Lighting::Dim };
            let helps = gives > best && away <= light.range;
            if helps && !self.site.blocks(Segment(light.at, point), &self.clear()) {
                best = gives;
            }
        }
        best
    }

    /// What the party sees now, with what the GM has revealed. The hidden neither see nor shine.
    pub(super) fn vision(&self, world: &World) -> Vision {
        let (mut lights, mut viewers) = (self.scene.lights.clone(), Vec::new());
        for (_, entity) in Roster::of(world).filter(|(_, entity)| !entity.contains::<Hidden>()) {
            let token = entity.get::<Token>().filter(|token| token.scene == self.id);
            let Some((&Token { pos_in_cells: at, .. }, body)) = token.zip(entity.get::<Body>())
            else {
                continue;
            };
            lights.extend(body.light.map(|light| Light { at, ..light }));
            // The stage has no fog, so there only darkvision makes a difference.
            let looks = self.scene.map.is_some() || body.darkvision > 0;
            let is_blind = self.scene.setup.fog_by_hand || self.map().is_placeholder;
            if looks && entity.get() == Some(&Side::Party) && !is_blind {
                viewers.push(Viewer { at, darkvision: body.darkvision.into() });
            }
        }
        let mut vision = Vision::new(&self.site, &self.clear(), self.ambient(), &lights, &viewers);
        vision.seen = if self.scene.map.is_some() {
            vision.seen.or(&self.scene.revealed)
        } else {
            vision.raster.all()
        };
        if self.map().baked_lighting && self.scene.setup.ambient == Ambient::AsDrawn {
            // The picture is as dark as it should be already.
            vision.ambient = BRIGHT;
        }
        vision
    }
}
