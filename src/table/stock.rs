//! Orders about what a level is stocked with: encounters, traps, treasure and stairs.

use bevy::prelude::*;

use super::{
    Conflict, CreatureId, Find, Game, Incident, Meeting, Name, Place, Refusal, Side, Spot, Table,
    TableEvent, TrapState,
};
use crate::{
    map::{Ambush, Map, Shape, Stairs, Treasure, outlines},
    named::listed,
};

/// Each names a thing of the viewed scene by its place in the map's list.
#[derive(Clone, Debug)]
pub enum StockOrder {
    /// Puts an encounter's foes round its spot.
    Reveal(usize),
    /// The same, if that is still to do, and starts the conflict unless one is under way.
    Fight(usize),
    /// These creatures make a trap's check.
    Check(usize, Vec<CreatureId>),
    /// Arms or disarms a trap. To arm one that has just been sprung is to pass over it.
    Arm(usize, bool),
    /// Gives a treasure to the party.
    Give(usize),
    /// Takes the party by these stairs.
    Climb(usize),
}

const GONE: &str = "That is no longer on the map.";

/// The point itself, unless the map has drawn floor and the point is not on it.
fn floor_near(map: &Map, at: Vec2) -> Vec2 {
    let covers = |shapes: &[Shape], point: Vec2| {
        shapes.iter().rfind(|it| it.contains(point)).is_some_and(|it| !it.carves())
    };
    let middle = at.floor() + 0.5;
    if map.picture.is_some() || (covers(&map.floors, middle) && !covers(&map.pillars, middle)) {
        return at;
    }
    let floor = Shape::Polygon(outlines(&map.floors)).squares(map.bounds());
    let clear = floor.into_iter().filter(|square| !covers(&map.pillars, *square));
    clear.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at))).unwrap_or(at)
}

impl Place {
    /// Where an encounter's foes gather.
    pub(super) fn lair(&self, ambush: &Ambush) -> Vec2 {
        self.snap(floor_near(self.map(), ambush.at), 1)
    }

    pub(super) fn stairs_at(&self, at: Vec2) -> Option<&Stairs> {
        self.map().stairs.iter().find(|it| (it.at - at).abs().max_element() <= 0.51)
    }
}

impl<G: Game> Table<G> {
    pub(super) fn handle_stock(&mut self, order: StockOrder) -> Result<(), Refusal> {
        let place = self.viewed();
        match order {
            StockOrder::Reveal(index) => self.spring(&place, index, false)?,
            StockOrder::Fight(index) => self.spring(&place, index, true)?,
            StockOrder::Check(index, mut who) => {
                let name = place.map().traps.get(index).ok_or(GONE)?.name.clone();
                who.retain(|id| self.entity(*id).is_some());
                who.first().ok_or("Select whoever makes the check.")?;
                self.report(Incident::WentOff(name));
                self.call_for_check(&place, index, &who);
            }
            StockOrder::Arm(index, armed) => {
                let name = place.map().traps.get(index).ok_or(GONE)?.name.clone();
                let traps = &mut self.progress(place.id).traps;
                traps.remove(&index);
                traps.extend((!armed).then_some((index, TrapState::Spent)));
                self.report(Incident::Armed(name, armed));
            }
            StockOrder::Give(index) => {
                place.map().treasures.get(index).ok_or(GONE)?;
                if place.scene.progress.taken.contains(&index) {
                    return Err("The party has had that treasure.".into());
                }
                self.foremost(self.live().id).ok_or("No hero is on the TV's scene to take it.")?;
                self.hand_over(&place, index, None);
            }
            StockOrder::Climb(index) => {
                self.climb(&place, place.map().stairs.get(index).ok_or(GONE)?)?
            }
        }
        Ok(())
    }

    /// Why an encounter's foes cannot be put on the table, if they cannot.
    pub(super) fn muster(&self, Ambush { name, foes, .. }: &Ambush) -> Result<(), Refusal> {
        let name = if name.is_empty() { "An encounter" } else { name };
        foes.first().ok_or_else(|| Refusal::Because(format!("{name} has no foes.")))?;
        if let Some(missing) = foes.iter().find(|foe| self.rules.find(foe).is_err()) {
            let cause = format!("{name} has \"{missing}\", which is not in this game's bestiary.");
            return Err(Refusal::Because(cause));
        }
        self.make_room(foes.len())
    }

    pub(super) fn spring(
        &mut self,
        place: &Place,
        index: usize,
        fight: bool,
    ) -> Result<(), Refusal> {
        let ambush = place.map().ambushes.get(index).ok_or(GONE)?;
        let is_live = place.id == self.live().id;
        if fight && !(is_live && self.has_able(Side::Party)) {
            return Err("Bring the party to this scene first.".into());
        }
        let steps_before = self.agenda().len();
        if !place.scene.progress.ambushes.contains_key(&index) {
            self.muster(ambush)?;
            let (spot, mut names) = (Spot::Beside(place.lair(ambush)), Vec::new());
            for foe in &ambush.foes {
                let id =
                    self.on(place.id, |table| table.add(foe, Some(Side::Foes), spot, false))?;
                names.extend(self.entity(id).and_then(|it| Some(it.get::<Name>()?.0.clone())));
                self.progress(place.id).spawned.push(id);
            }
            self.progress(place.id).ambushes.insert(index, Meeting::Met);
            self.report(Incident::Met(listed(names)));
            if is_live && !self.in_conflict() {
                self.world.insert_resource(Conflict::None);
            }
        } else if let Some(reason) = self.cannot_begin().filter(|_| fight) {
            return Err(reason.into());
        } else if !fight {
            return Err("Those foes have been revealed already.".into());
        }
        if fight && !self.in_conflict() {
            self.world.insert_resource(Conflict::Round(0));
            self.show_world(false);
            self.tell(TableEvent::ConflictBegan);
            // Under the steps of their arrival, which would otherwise wait for the fight to end.
            self.agenda().insert(steps_before, G::begin_conflict());
        }
        Ok(())
    }

    /// Whoever comes to the aid of an encounter's foes belongs to it.
    pub(super) fn reinforce(&mut self, id: CreatureId) {
        let live = self.live();
        if live.scene.progress.ambushes.values().any(|it| *it == Meeting::Met) {
            self.progress(live.id).spawned.push(id);
        }
    }

    pub(super) fn hand_over(&mut self, place: &Place, index: usize, finder: Option<CreatureId>) {
        let Treasure { name, worth, text, .. } = place.map().treasures[index].clone();
        self.progress(place.id).taken.insert(index);
        self.report(Incident::Found(name.clone()));
        self.narrate(&text);
        self.agenda().extend(G::treasure(Find { name, text, worth, finder }));
    }

    /// Those who have split off stay behind.
    pub(super) fn climb(&mut self, place: &Place, stairs: &Stairs) -> Result<(), Refusal> {
        let beyond = self.levels(place.id).and_then(|levels| levels.beyond(stairs));
        let (scene, landing) = beyond.ok_or("Those stairs lead to no other level.")?;
        let party = self.marchers(place.id);
        party.first().ok_or("The party is not on this level.")?;
        if self.scenes().live == place.id {
            self.put_on_tv(scene)?;
        }
        self.scenes().viewed = scene;
        self.report(Incident::Climbed(stairs.flight));
        self.bring(party, Some(landing.at));
        Ok(())
    }

    pub(super) fn report(&mut self, incident: Incident) {
        self.tell(TableEvent::Incident(incident));
    }

    pub(super) fn narrate(&mut self, text: &str) {
        if !text.trim().is_empty() {
            self.report(Incident::Told(text.trim().to_owned()));
        }
    }
}
