//! Tokens being put down and moved, alone or as a party.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Body, Change, CreatureId, Game, Hidden, Pace, Place, Roster, SceneId, Side, Spot, Table,
    TableEvent, Token, creature::Trail,
};
use crate::map::{Segment, Stand};

const LONGEST_TRAIL: usize = 48;

/// Party members in the order they walk in. Any not listed follow.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct MarchingOrder(pub(super) Vec<CreatureId>);

/// The places after the first, with long stretches cut up so that nothing is stepped over.
fn strides(way: &[Vec2]) -> Vec<Vec2> {
    let cut = |pair: &[Vec2]| {
        let (from, to) = (pair[0], pair[1]);
        let pieces = if from.distance(to) > 1.5 { from.distance(to).ceil() as u16 } else { 1 };
        (1..pieces).map(move |n| from.lerp(to, f32::from(n) / f32::from(pieces))).chain([to])
    };
    way.windows(2).flat_map(cut).collect()
}

impl<G: Game> Table<G> {
    fn tokens_on(&self, scene: SceneId) -> impl Iterator<Item = (CreatureId, EntityRef<'_>, Vec2)> {
        Roster::of(&self.world).filter_map(move |(id, entity)| {
            Some((
                id,
                entity,
                entity.get::<Token>().filter(|token| token.scene == scene)?.pos_in_cells,
            ))
        })
    }

    /// Those on a scene who move as one, leader first.
    pub(super) fn marchers(&self, scene: SceneId) -> Vec<CreatureId> {
        let marches = |e: &EntityRef| {
            e.get() == Some(&Side::Party)
                && !e.contains::<Hidden>()
                && e.get::<Body>().is_some_and(|b| !b.apart)
        };
        let mut marchers: Vec<_> =
            self.tokens_on(scene).filter(|(_, e, _)| marches(e)).map(|(id, ..)| id).collect();
        self.sort_for_marching(&mut marchers);
        marchers
    }

    pub(super) fn sort_for_marching(&self, creatures: &mut [CreatureId]) {
        let order = &self.world.resource::<MarchingOrder>().0;
        creatures.sort_by_key(|id| order.iter().position(|it| it == id).unwrap_or(usize::MAX));
    }

    pub(super) fn token(&self, id: CreatureId) -> Option<Token> {
        self.entity(id)?.get().copied()
    }

    pub(super) fn size_of(&self, id: CreatureId) -> u8 {
        self.entity(id).and_then(|it| it.get::<Body>()).map_or(1, |body| body.size)
    }

    pub(super) fn positions(&self, creatures: &[CreatureId]) -> Vec<(CreatureId, Vec2)> {
        creatures.iter().filter_map(|id| Some((*id, self.token(*id)?.pos_in_cells))).collect()
    }

    /// Puts a creature on the viewed scene.
    pub(super) fn put_on(&mut self, id: CreatureId, spot: Spot) -> Option<()> {
        self.call_on_shown();
        let (place, entity) = (self.viewed(), self.entity(id)?);
        let size = entity.get::<Body>()?.size;
        let wanted = match spot {
            Spot::At(pos_in_cells) => pos_in_cells,
            Spot::Beside(wanted) => self.room(&place, wanted, size),
            Spot::Near(_) if place.scene.map.is_none() => {
                self.place_in_line(&place, entity.get() == Some(&Side::Party))
            }
            Spot::Near(centre) => {
                let side = entity.get::<Side>();
                let ally = self
                    .tokens_on(place.id)
                    .find(|(_, other, _)| other.get() == side && !other.contains::<Hidden>());
                let offset = Vec2::X * if side == Some(&Side::Party) { -2.0 } else { 2.0 };
                let first = || match centre {
                    None if side == Some(&Side::Party) => place.map().entrance(),
                    _ => centre.unwrap_or(place.map().size / 2.0) + offset,
                };
                self.room(&place, ally.map_or_else(first, |(.., pos_in_cells)| pos_in_cells), size)
            }
        };
        // A large token stands on a corner of its cell, and not on one that is part of a wall.
        let corners = [(0.0, 0.0), (-0.4, -0.4), (0.4, -0.4), (-0.4, 0.4)];
        let pos_in_cells = corners
            .into_iter()
            .map(|nudge| place.snap(wanted + Vec2::from(nudge), size))
            .find(|at| size == 1 || place.footing().allows(Segment(wanted, *at)))
            .unwrap_or(place.snap(wanted, size));
        self.set(id, Some(Token { scene: place.id, pos_in_cells }));
        self.set::<Trail>(id, None);
        self.tell(TableEvent::Joined(id));
        Some(())
    }

    /// On the bare stage the sides face each other in ranks, filled from the middle.
    fn place_in_line(&self, place: &Place, party: bool) -> Vec2 {
        let (middle, outward) = (place.map().size / 2.0, if party { -1.0 } else { 1.0 });
        let ranks = [3.0, 5.0, 7.0].into_iter().flat_map(|back| {
            [0.0, -2.0, 2.0, -4.0, 4.0].map(|along| middle + Vec2::new(back * outward, along))
        });
        let is_free =
            |spot: &Vec2| self.tokens_on(place.id).all(|(.., at)| at.distance(*spot) > 0.5);
        let free = ranks.map(|spot| place.snap(spot, 1)).find(is_free);
        free.unwrap_or_else(|| self.room(place, middle + Vec2::X * 4.0 * outward, 1))
    }

    /// Where a token of this size fits, or else any free cell.
    fn room(&self, place: &Place, wanted: Vec2, size: u8) -> Vec2 {
        let under = |(_, entity, at): (_, EntityRef, _)| {
            Stand { at, size: entity.get::<Body>().map_or(1, |body| body.size), height: 0 }.cells()
        };
        let taken: Vec<Vec2> = self.tokens_on(place.id).flat_map(under).collect();
        let footing = place.footing();
        let room = footing.room_near(wanted, size, &taken);
        room.unwrap_or_else(|| footing.free_cell_near(wanted, &taken))
    }

    /// The way round walls and `true` if there is one, and the straight line if not. `None` if the
    /// creature is there already.
    fn way_for(&self, id: CreatureId, to: Vec2) -> Option<(Vec<Vec2>, bool)> {
        let Token { scene, pos_in_cells: from } = self.token(id)?;
        let place = Place::of(&self.world, scene);
        let to = Some(place.snap(to, self.size_of(id))).filter(|to| *to != from)?;
        let route = place.footing().route(from, to);
        Some(route.map_or((vec![from, to], false), |route| (route.points, true)))
    }

    /// With `looks_around`, a party member explores as it goes, and can be stopped. `None` if it
    /// stays put.
    pub(super) fn walk(&mut self, id: CreatureId, to: Vec2, looks_around: bool) -> Option<()> {
        let looks_around = looks_around && self.entity(id)?.get() == Some(&Side::Party);
        let (mut way, mut on_foot) = self.way_for(id, to)?;
        if looks_around && self.stand_in().is_some() {
            let place = Place::of(&self.world, self.token(id)?.scene);
            (way, on_foot) = (place.known_way(place.footing(), way[0], *way.last()?)?, true);
        }
        self.tread(id, way, on_foot, looks_around).map(drop)
    }

    /// Says whether the creature got to the end with nothing to stop it.
    fn tread(
        &mut self,
        id: CreatureId,
        way: Vec<Vec2>,
        on_foot: bool,
        looks_around: bool,
    ) -> Option<bool> {
        let (token, size) = (self.token(id)?, self.size_of(id));
        let place = Place::of(&self.world, token.scene);
        let (mut trail, mut stopped) = (vec![token.pos_in_cells], false);
        for next in if on_foot { strides(&way) } else { vec![*way.last()?] } {
            let step = Segment(*trail.last()?, next);
            self.set(id, Some(Token { pos_in_cells: next, ..token }));
            stopped = looks_around && self.is_stopped(id, &place, step);
            trail.push(if stopped { place.snap(next, size) } else { next });
            if stopped {
                break;
            }
        }
        self.set(id, Some(Token { pos_in_cells: *trail.last()?, ..token }));
        self.set(id, on_foot.then_some(Trail(trail)));
        Some(!stopped)
    }

    /// By a trap, or with no GM by the sight of an encounter.
    fn is_stopped(&mut self, id: CreatureId, place: &Place, step: Segment) -> bool {
        let seen = self.explore().filter(|_| self.stand_in().is_some() && !self.in_conflict());
        let has_met = seen.is_some_and(|seen| self.look_about(&seen).is_some());
        self.trip(id, place, step) || has_met
    }

    /// Moves a token along a way that a game has chosen. A move that is made in several parts
    /// leaves one trail.
    pub(super) fn follow(&mut self, id: CreatureId, way: Vec<Vec2>) -> Option<()> {
        let entity = self.entity(id)?;
        let token = *entity.get::<Token>()?;
        let explores = self.pace != Pace::Batch && entity.get() == Some(&Side::Party);
        let earlier = entity.get::<Trail>().filter(|trail| trail.0.last() == way.first());
        let mut trail = earlier.map_or(way.get(..1)?.to_vec(), |trail| trail.0.clone());
        for &pos_in_cells in &way[1..] {
            self.set(id, Some(Token { pos_in_cells, ..token }));
            trail.push(pos_in_cells);
            explores.then(|| self.explore());
        }
        trail.drain(..trail.len().saturating_sub(LONGEST_TRAIL));
        self.set(id, Some(Trail(trail)));
        if let [.., from, to] = way[..] {
            self.trip(id, &Place::of(&self.world, token.scene), Segment(from, to));
        }
        Some(())
    }

    /// The leader goes to `to` with the rest behind, and on by any stairs that are there.
    pub(super) fn march(&mut self, leader: CreatureId, to: Vec2) -> Option<()> {
        let place = Place::of(&self.world, self.token(leader)?.scene);
        self.marchers(place.id).first().filter(|first| **first == leader)?;
        let (way, on_foot) = self.way_for(leader, to)?;
        self.lead(leader, way, on_foot)?.then_some(())?;
        self.climb(&place, place.stairs_at(self.token(leader)?.pos_in_cells)?).ok()
    }

    /// The rest line up behind the leader along its way. Says whether nothing stopped it.
    pub(super) fn lead(
        &mut self,
        leader: CreatureId,
        way: Vec<Vec2>,
        on_foot: bool,
    ) -> Option<bool> {
        let place = Place::of(&self.world, self.token(leader)?.scene);
        let (marchers, before): (Vec<_>, Vec<_>) =
            self.positions(&self.marchers(place.id)).into_iter().unzip();
        let arrived = self.tread(leader, way, on_foot, true)?;
        let mut last = self.token(leader)?.pos_in_cells;
        self.tell(TableEvent::Changed(leader, Change::Move(last)));

        let trail = self.entity(leader)?.get::<Trail>().cloned();
        let line = trail.iter().flat_map(|trail| trail.0.iter().rev().chain(&before));
        let mut line = line.map(|point| place.snap(*point, 1)).collect::<Vec<_>>().into_iter();
        let others = self
            .tokens_on(place.id)
            .filter(|(id, e, _)| !marchers[1..].contains(id) && !e.contains::<Hidden>());
        let mut taken: Vec<Vec2> = others.map(|(.., pos_in_cells)| pos_in_cells).collect();
        for (&follower, &from) in marchers.iter().zip(&before).skip(1) {
            // The party is lifted together, but nobody is dragged through a wall on foot.
            if trail.is_some() && place.footing().route(from, before[0]).is_none() {
                continue;
            }
            let is_next = |spot: &Vec2| {
                taken.iter().all(|other| other.distance(*spot) > 0.75)
                    && place.footing().route(last, *spot).is_some()
            };
            last =
                line.find(is_next).unwrap_or_else(|| place.footing().free_cell_near(last, &taken));
            taken.push(last);
            self.walk(follower, last, false);
        }
        Some(arrived)
    }
}
