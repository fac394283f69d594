//! Traps: who steps on one, and the check that it calls for.

use bevy::prelude::*;

use super::{
    Body, CreatureId, Game, Hidden, Incident, Ordeal, Place, Scene, Side, Stake, Table, TrapState,
    View,
};
use crate::map::{Map, Segment, Stand, Trap};

/// The armed trap that a step of the party's would set off, by its index.
pub(super) fn trap_entered(scene: &Scene, map: &Map, body: &Body, step: Segment) -> Option<usize> {
    let is_under = |trap: &Trap, at: Vec2| {
        let bounds = trap.shape.bounds();
        Stand { at, size: body.size, height: 0 }.cells().any(|part| {
            let middle = scene.setup.grid.snap(part, 1, map.bounds());
            // A tripwire need not cover the middle of any cell.
            trap.shape.contains(middle)
                || (bounds.size().min_element() < 1.0 && bounds.inflate(0.5).contains(middle))
        })
    };
    map.traps.iter().enumerate().position(|(index, trap)| {
        body.elevation <= 0
            && !scene.progress.traps.contains_key(&index)
            && is_under(trap, step.1)
            && !is_under(trap, step.0)
    })
}

impl View {
    /// The live scene's traps that wait for the GM's word, each with its index and whom it caught.
    pub fn sprung_traps(&self) -> impl Iterator<Item = (usize, &Trap, CreatureId)> {
        let place = &self.live.place;
        place.scene.progress.traps.iter().filter_map(|(index, state)| match state {
            TrapState::Sprung(who) => Some((*index, place.map().traps.get(*index)?, *who)),
            TrapState::Spent => None,
        })
    }
}

impl<G: Game> Table<G> {
    /// Sets off any trap that a creature has just stepped onto, and says whether there was one.
    pub(super) fn trip(&mut self, who: CreatureId, place: &Place, step: Segment) -> bool {
        let is_prey = |it: &EntityRef| it.get() == Some(&Side::Party) && !it.contains::<Hidden>();
        let body = self.entity(who).filter(is_prey).and_then(|it| it.get::<Body>());
        let Some(index) = body.and_then(|it| trap_entered(&place.scene, place.map(), it, step))
        else {
            return false;
        };
        // The fallen are carried.
        let who = if self.is_standing(who) { who } else { self.foremost(place.id).unwrap_or(who) };
        let trap = &place.map().traps[index];
        self.progress(place.id).traps.insert(index, TrapState::Sprung(who));
        self.report(Incident::Sprang(who, trap.name.clone()));
        if self.stand_in().is_some() {
            self.narrate(&trap.text);
            self.call_for_check(place, index, &[who]);
        }
        true
    }

    /// The trap is then spent.
    pub(super) fn call_for_check(&mut self, place: &Place, index: usize, who: &[CreatureId]) {
        let Trap { ref name, aptitude, challenge, harm, .. } = place.map().traps[index];
        self.progress(place.id).traps.insert(index, TrapState::Spent);
        let ordeal = |&who: &CreatureId| {
            G::check(Ordeal {
                who,
                name: name.clone(),
                aptitude,
                challenge,
                harm,
                stake: Stake::Trap,
            })
        };
        self.agenda().extend(who.iter().rev().map(ordeal));
    }
}
