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
        let order = &self.world.resource::<MarchingOrder>().0;
        marchers
            .sort_by_key(|id| order.iter().position(|listed| listed == id).unwrap_or(usize::MAX));
        marchers
    }

    /// Puts a creature on the viewed scene.
    pub(super) fn put_on(&mut self, id: CreatureId, spot: Spot) -> Option<()> {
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
                let facing = centre.unwrap_or(place.map().size / 2.0) + offset;
                self.room(&place, ally.map_or(facing, |(.., pos_in_cells)| pos_in_cells), size)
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

    /// Moves a token by the way round walls if there is one, and straight there if not. With
    /// `looks_around`, a party member explores as it goes. `None` if it stays put.
    pub(super) fn walk(&mut self, id: CreatureId, to: Vec2, looks_around: bool) -> Option<()> {
        let entity = self.entity(id)?;
        let (token, size) = (*entity.get::<Token>()?, entity.get::<Body>()?.size);
        let looks_around = looks_around && entity.get() == Some(&Side::Party);
        let place = Place::of(&self.world, token.scene);
        let to = Some(place.snap(to, size)).filter(|to| *to != token.pos_in_cells)?;
        let trail = place.footing().route(token.pos_in_cells, to).map(|route| route.points);
        let on_the_way = trail
            .iter()
            .flatten()
            .copied()
            .filter(|point| ![token.pos_in_cells, to].contains(point));
        for pos_in_cells in on_the_way.filter(|_| looks_around) {
            self.set(id, Some(Token { pos_in_cells, ..token }));
            self.explore();
        }
        self.set(id, Some(Token { pos_in_cells: to, ..token }));
        self.set(id, trail.map(Trail));
        Some(())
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
        Some(())
    }

    /// The leader goes to `to`, and the rest line up behind along the way.
    pub(super) fn march(&mut self, leader: CreatureId, to: Vec2) -> Option<()> {
        let place = Place::of(&self.world, self.entity(leader)?.get::<Token>()?.scene);
        let marchers = self.marchers(place.id);
        let at = |table: &Self, id| Some(table.entity(id)?.get::<Token>()?.pos_in_cells);
        let before: Vec<Vec2> = marchers.iter().filter_map(|id| at(self, *id)).collect();
        marchers.first().filter(|first| **first == leader)?;
        self.walk(leader, to, true)?;
        self.tell(TableEvent::Changed(leader, Change::Move(to)));

        let trail = self.entity(leader)?.get::<Trail>().cloned();
        let line = trail.iter().flat_map(|trail| trail.0.iter().rev().chain(&before));
        let mut line = line.map(|point| place.snap(*point, 1)).collect::<Vec<_>>().into_iter();
        let others = self
            .tokens_on(place.id)
            .filter(|(id, e, _)| !marchers[1..].contains(id) && !e.contains::<Hidden>());
        let mut taken: Vec<Vec2> = others.map(|(.., pos_in_cells)| pos_in_cells).collect();
        let mut last = at(self, leader)?;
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
        Some(())
    }
}
