//! Orders about scenes: which is shown, and the doors, lights, fog and markings of one.

use bevy::prelude::*;

use super::{
    Conflict, CreatureId, Game, Place, PortalState, Refusal, Roster, Scene, SceneId, Scenes, Setup,
    Side, Spot, Table, TableEvent, Token, event::SceneChange,
};
use crate::map::{Light, PortalKind, Raster, Region, Segment, Template, Terrain};

/// All but the first are about the scene that the GM is viewing.
#[derive(Clone)]
pub enum SceneOrder {
    View(SceneId),
    /// Puts it on the TV.
    GoLive {
        bring_party: bool,
    },
    /// With the other levels of its dungeon.
    Remove,
    /// Puts its whole dungeon back as it was prepared.
    Reset,
    /// Its dungeon has been filed in the archive under this id.
    Source(String),
    Configure(Setup),
    /// Opens or shuts the portal with this index, unless it is locked.
    Swing(usize),
    Portal(usize, PortalState),
    Lights(Vec<Light>),
    Fog {
        area: FogArea,
        reveal: bool,
    },
    /// Lays terrain over these cells; without any, makes them plain floor again.
    Terrain(Vec<[i32; 2]>, Option<Terrain>),
    Templates(Vec<Template>),
    Drawings(Vec<Vec<Vec2>>),
}

#[derive(Clone, Debug)]
pub enum FogArea {
    Everything,
    /// The room around this point.
    Room(Vec2),
    Box(Vec2, Vec2),
    Brush {
        stroke: Vec<Vec2>,
        radius: f32,
    },
}

impl FogArea {
    fn region(&self, place: &Place, raster: Raster) -> Region {
        match self {
            Self::Everything => raster.all(),
            Self::Room(at) => raster.within(place.site.sight().room(*at)),
            Self::Box(a, b) => {
                raster.within(Segment::around(&[*a, b.with_y(a.y), *b, a.with_y(b.y)]))
            }
            Self::Brush { stroke, radius } => {
                let dabs = stroke.iter().map(|point| raster.disc(*point, *radius));
                let sweeps = stroke.windows(2).map(|pair| {
                    let across = (pair[1] - pair[0]).normalize_or_zero().perp() * *radius;
                    raster.within(Segment::around(&[
                        pair[0] - across,
                        pair[1] - across,
                        pair[1] + across,
                        pair[0] + across,
                    ]))
                });
                dabs.chain(sweeps).fold(Region::default(), |all, part| all.or(&part))
            }
        }
    }
}

const IN_CONFLICT: &str = "End the conflict before the TV leaves its scene.";

impl<G: Game> Table<G> {
    pub(super) fn viewed(&self) -> Place {
        Place::of(&self.world, self.world.resource::<Scenes>().viewed)
    }

    pub(super) fn live(&self) -> Place {
        Place::of(&self.world, self.world.resource::<Scenes>().live)
    }

    pub(super) fn scenes(&mut self) -> &mut Scenes {
        self.world.resource_mut::<Scenes>().into_inner()
    }

    pub(super) fn on_scene(&self, scene: SceneId, side: Option<Side>) -> Vec<CreatureId> {
        let here = Roster::of(&self.world)
            .filter(|(_, e)| e.get::<Token>().is_some_and(|t| t.scene == scene));
        here.filter(|(_, e)| side.is_none() || e.get() == side.as_ref()).map(|(id, _)| id).collect()
    }

    /// Lines creatures up afresh on the viewed scene: round a point, or else beside their allies.
    pub(super) fn bring(&mut self, mut creatures: Vec<CreatureId>, round: Option<Vec2>) {
        self.sort_for_marching(&mut creatures);
        creatures.iter().for_each(|id| _ = self.set::<Token>(*id, None));
        let spot = round.map_or(Spot::Near(None), Spot::Beside);
        creatures.into_iter().for_each(|id| _ = self.put_on(id, spot));
    }

    pub(super) fn in_conflict(&self) -> bool {
        self.world.resource::<Conflict>().round().is_some()
    }

    pub(super) fn stage(&mut self, order: SceneOrder) -> Result<(), Refusal> {
        let place = self.viewed();
        let mut scene = Scene::clone(&place.scene);
        let change = match order {
            SceneOrder::View(id) => {
                self.scenes().all.get(&id).ok_or("That scene is gone.")?;
                self.scenes().viewed = id;
                return Ok(());
            }
            SceneOrder::GoLive { bring_party } => return self.go_live(place.id, bring_party),
            SceneOrder::Remove => return self.remove_scene(place.id),
            SceneOrder::Source(id) => return self.name_source(place.id, id),
            SceneOrder::Reset => return self.reset(place.id),
            SceneOrder::Swing(index) if self.stand_in().is_some() => return self.try_door(index),
            SceneOrder::Configure(setup) => {
                scene.setup = setup;
                SceneChange::Setup
            }
            SceneOrder::Swing(index) => {
                let (_, state) = place.portals().nth(index).ok_or("That is no door.")?;
                if state.locked && !state.open {
                    return Err("That door is locked. Right-click it to unlock it.".into());
                }
                scene.portals.insert(index, PortalState { open: !state.open, ..state });
                SceneChange::Door
            }
            SceneOrder::Portal(index, state) => {
                let drawn = place.map().portals.get(index).ok_or("That is no door.")?;
                // A drawn map's secret door is painted as wall, so it cannot become anything else.
                let kind =
                    if drawn.kind == PortalKind::SecretDoor { drawn.kind } else { state.kind };
                scene.portals.insert(index, PortalState { kind, ..state });
                SceneChange::Door
            }
            SceneOrder::Lights(lights) => {
                scene.lights = lights;
                SceneChange::Lights
            }
            SceneOrder::Fog { area, reveal } => {
                let area = area.region(&place, place.raster());
                let alter = |old: &Region| if reveal { old.or(&area) } else { old.without(&area) };
                (scene.revealed, scene.explored) = (alter(&scene.revealed), alter(&scene.explored));
                SceneChange::Fog
            }
            SceneOrder::Terrain(cells, layer) => {
                for cell in cells {
                    let under = scene.terrain.remove(&cell).unwrap_or_default();
                    scene.terrain.extend(layer.map(|layer| (cell, under.with_layer(layer))));
                }
                SceneChange::Terrain
            }
            SceneOrder::Templates(templates) => {
                scene.templates = templates;
                SceneChange::Markings
            }
            SceneOrder::Drawings(drawings) => {
                scene.drawings = drawings;
                SceneChange::Markings
            }
        };
        if scene != *place.scene {
            *self.scenes().edit(place.id) = scene;
            self.tell(TableEvent::Scene(change));
        }
        Ok(())
    }

    fn go_live(&mut self, id: SceneId, bring_party: bool) -> Result<(), Refusal> {
        let before = self.scenes().live;
        self.put_on_tv(id)?;
        if before != id && bring_party {
            self.bring(self.on_scene(before, Some(Side::Party)), None);
        }
        Ok(())
    }

    pub(super) fn put_on_tv(&mut self, id: SceneId) -> Result<(), Refusal> {
        if self.scenes().live != id {
            if self.in_conflict() {
                return Err(IN_CONFLICT.into());
            }
            self.scenes().live = id;
            self.call_on(id);
            self.world.insert_resource(Conflict::None);
        }
        self.show_world(false);
        self.tell(TableEvent::Scene(SceneChange::Live));
        Ok(())
    }

    /// Adds what the party sees now to what it has explored, and returns the first. By hand,
    /// whatever is revealed is explored at once.
    pub(super) fn explore(&mut self) -> Option<Region> {
        let place = self.live();
        (place.scene.map.is_some() && !place.scene.setup.fog_by_hand).then_some(())?;
        let seen = place.vision(&self.world).seen;
        let explored = place.scene.explored.or(&seen);
        if explored != place.scene.explored {
            self.scenes().edit(place.id).explored = explored;
        }
        Some(seen)
    }
}
