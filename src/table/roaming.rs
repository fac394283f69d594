//! Getting about with no GM: over known ground, through doors, and searching for what is hidden.

use bevy::prelude::*;

use super::{
    CreatureId, Game, Incident, Ordeal, Place, PortalState, Refusal, SceneId, Stake, Table,
    TrapState, delving::BESIDE,
};
use crate::map::{Aptitude, Challenge, Footing, Harm, PortalKind, Segment, Stride};

/// How far a search reaches from each hero, in cells.
const SEARCHED: f32 = 6.0;
const NO_WAY: &str = "There is no known way there on foot.";

/// The places to either side of a door, this many cells from it.
fn doorsteps(span: Segment, away: f32) -> [Vec2; 2] {
    let step = (span.1 - span.0).normalize_or_zero().perp() * away;
    [span.middle() + step, span.middle() - step]
}

/// It is shut, and the players can tell that it opens.
fn can_be_tried(PortalState { kind, open, .. }: PortalState) -> bool {
    !open && matches!(kind, PortalKind::Door | PortalKind::Portcullis)
}

impl Place {
    fn is_explored(&self, point: Vec2) -> bool {
        self.raster().contains(&self.scene.explored, point)
    }

    /// The way over explored ground, with the doors as `footing` has them.
    pub(super) fn known_way(&self, footing: Footing, from: Vec2, to: Vec2) -> Option<Vec<Vec2>> {
        self.is_explored(to).then_some(())?;
        let toll = |stride: Stride| {
            let slowness = if stride.to.is_difficult() { 2.0 } else { 1.0 };
            self.is_explored(stride.step.1).then_some(stride.length_in_cells * slowness)
        };
        let least = |at| footing.length(Segment(at, to));
        let by_cells = footing.seek(from, toll, least, |at| at.distance(to) < 0.01);
        by_cells.map(|way| way.into_iter().map(|(at, _)| at).collect()).or_else(|| {
            let points = footing.route(from, to)?.points;
            points.iter().all(|point| self.is_explored(*point)).then_some(points)
        })
    }

    /// The known way as far as the first shut door, and that door.
    pub fn way_to_a_door(&self, from: Vec2, to: Vec2) -> Option<(Vec<Vec2>, Option<usize>)> {
        if let Some(way) = self.known_way(self.footing(), from, to) {
            return Some((way, None));
        }
        let open: Vec<bool> = self.portals().map(|(_, it)| it.open || can_be_tried(it)).collect();
        let mut way = self.known_way(Footing { open: &open, ..self.footing() }, from, to)?;
        let steps = way.windows(2).map(|pair| Segment(pair[0], pair[1]));
        let (count, step) = steps.enumerate().find(|(_, step)| !self.footing().allows(*step))?;
        way.truncate(count + 1);
        Some((way, self.shut_door_near(step.0.midpoint(step.1))))
    }

    /// The nearest that the party knows of, of those beside this point.
    fn shut_door_near(&self, point: Vec2) -> Option<usize> {
        let is_known = |span| doorsteps(span, 0.15).iter().any(|at| self.is_explored(*at));
        let doors = self.portals().enumerate();
        let doors = doors.filter(|(_, (span, state))| can_be_tried(*state) && is_known(*span));
        let near = doors.map(|(index, (span, _))| (span.distance_to(point), index));
        let nearest = near.filter(|(away, _)| *away <= BESIDE).min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map(|(_, index)| index)
    }
}

impl<G: Game> Table<G> {
    fn leader(&self) -> Result<(CreatureId, Vec2), Refusal> {
        self.cannot_act().map_or(Ok(()), Err)?;
        let party = self.positions(&self.marchers(self.live().id));
        Ok(*party.first().ok_or("There is no party here.")?)
    }

    /// A march into the dark just behind a door is a march to that door.
    pub(super) fn roam(&mut self, to: Vec2) -> Result<(), Refusal> {
        let (place, (leader, from)) = (self.live(), self.leader()?);
        let to = place.snap(to, self.size_of(leader));
        let Some((way, door)) = place.way_to_a_door(from, to) else {
            return self.try_door(place.shut_door_near(to).ok_or(NO_WAY)?);
        };
        if self.set_out(leader, way) {
            match (door, place.stairs_at(to)) {
                (Some(door), _) => _ = self.open_door(door),
                (None, Some(stairs)) => _ = self.climb(&place, stairs),
                (None, None) => {}
            }
        }
        Ok(())
    }

    /// The party goes to the door, unless one of it is beside it already.
    pub(super) fn try_door(&mut self, index: usize) -> Result<(), Refusal> {
        let (place, (leader, from)) = (self.live(), self.leader()?);
        let door = place.portals().nth(index).filter(|(_, state)| can_be_tried(*state));
        let (span, _) = door.ok_or("There is no shut door there.")?;
        let is_beside = |(_, at): &(CreatureId, Vec2)| {
            let is_in_reach = |step: Vec2| place.footing().allows(Segment(*at, step));
            span.distance_to(*at) < 1.0 && doorsteps(span, 0.15).into_iter().any(is_in_reach)
        };
        let (way, first) = if self.positions(&self.marchers(place.id)).iter().any(is_beside) {
            (vec![from], None)
        } else {
            let sides = doorsteps(span, 0.55).map(|at| place.snap(at, self.size_of(leader)));
            let ways = sides.into_iter().filter_map(|side| place.way_to_a_door(from, side));
            ways.min_by_key(|(way, door)| (door.is_some(), way.len())).ok_or(NO_WAY)?
        };
        if self.set_out(leader, way) {
            self.open_door(first.unwrap_or(index));
        }
        Ok(())
    }

    /// Whether the party has got to the end of the way with nothing to stop it.
    fn set_out(&mut self, leader: CreatureId, way: Vec<Vec2>) -> bool {
        self.move_on();
        way.len() < 2 || self.lead(leader, way, true) == Some(true)
    }

    fn open_door(&mut self, index: usize) -> Option<()> {
        let place = self.live();
        let (who, (_, state)) = (self.foremost(place.id)?, place.portals().nth(index)?);
        if state.locked {
            self.attempt(who, "A locked door", Aptitude::Agility, Stake::Lock(index));
        } else {
            self.throw_open(&place, index);
            self.report(Incident::Opened(who));
        }
        Some(())
    }

    fn throw_open(&mut self, place: &Place, index: usize) {
        let opened = |(_, state)| (index, PortalState { open: true, locked: false, ..state });
        self.scenes().edit(place.id).portals.extend(place.portals().nth(index).map(opened));
    }

    pub(super) fn search(&mut self) -> Result<(), Refusal> {
        let (leader, _) = self.leader()?;
        let who = self.foremost(self.live().id).unwrap_or(leader);
        self.move_on();
        self.report(Incident::Searched);
        self.attempt(who, "A search", Aptitude::Wits, Stake::Search);
        Ok(())
    }

    fn attempt(&mut self, who: CreatureId, name: &str, aptitude: Aptitude, stake: Stake) {
        let (name, challenge, harm) = (name.to_owned(), Challenge::Normal, Harm::None);
        self.agenda().push(G::check(Ordeal { who, name, aptitude, challenge, harm, stake }));
    }

    /// A lock gives either way, so that none is a dead end. A search takes time even if it succeeds.
    pub(super) fn judge(&mut self, stake: Stake, passed: bool) {
        let place = self.live();
        match stake {
            Stake::Nothing => return,
            Stake::Road => return self.tally(passed),
            Stake::Trap => {}
            Stake::Lock(index) => {
                self.throw_open(&place, index);
                self.report(Incident::Unlocked(passed));
            }
            Stake::Search => {
                if !(passed && self.uncover(&place)) {
                    self.report(Incident::NothingFound);
                }
            }
        }
        if !passed || stake == Stake::Search {
            self.fill_danger(1);
        }
    }

    /// Opens the secret doors and disarms the traps that are near and in sight. False if none is.
    fn uncover(&mut self, place: &Place) -> bool {
        let (party, seen) =
            (self.positions(&self.marchers(place.id)), place.vision(&self.world).seen);
        let is_searched = |point: Vec2| {
            place.raster().contains(&seen, point)
                && party.iter().any(|(_, at)| at.distance(point) <= SEARCHED)
        };
        let mut found = Vec::new();
        for (index, (span, state)) in place.portals().enumerate() {
            let is_hidden = state.kind == PortalKind::SecretDoor && !state.open;
            if is_hidden && doorsteps(span, 0.15).into_iter().any(is_searched) {
                self.throw_open(place, index);
                found.push(Incident::SecretDoor);
            }
        }
        for (index, trap) in place.map().traps.iter().enumerate() {
            let is_armed = !place.scene.progress.traps.contains_key(&index);
            if is_armed && is_searched(trap.shape.bounds().center()) {
                self.progress(place.id).traps.insert(index, TrapState::Spent);
                found.push(Incident::Disarmed(trap.name.clone()));
            }
        }
        found.iter().for_each(|incident| self.report(incident.clone()));
        !found.is_empty()
    }

    /// The first in the marching order who is on its feet, or else the leader.
    pub(super) fn foremost(&self, scene: SceneId) -> Option<CreatureId> {
        self.marchers(scene).into_iter().min_by_key(|who| !self.is_standing(*who))
    }
}
