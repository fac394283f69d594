//! A dungeon that runs itself: what the party comes upon, and the danger that grows meanwhile.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Ai, Body, Clock, ClockId, Clocks, Conflict, CreatureId, Game, Incident, Meeting, Ordeal, Pace,
    Place, Refusal, Scenes, Side, Stake, Table, dungeon::Dungeons,
};
use crate::map::{Aptitude, Challenge, Danger, Harm, Light, Map, Note, Region, Segment};

/// In cells: as far as a diagonal step.
pub(super) const BESIDE: f32 = 1.5;
/// A room with no floor of its own reaches this many cells from its number.
const ROOM_RADIUS: f32 = 4.0;
/// The sections of danger that a rest fills.
const REST: i8 = 2;
const TORCH: Light = Light { at: Vec2::ZERO, range: 6.0, bright: None, color: (255, 205, 130) };

/// The AI that plays the foes while there is no GM.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct StandIn(Option<Ai>);

/// How a dungeon that runs itself is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Delve {
    /// Its focal encounters are won; or all of them, if none is focal.
    pub won: bool,
    pub lost: bool,
    /// How many have been won, found or entered, and how many there are.
    pub fights: [usize; 2],
    pub treasures: [usize; 2],
    pub rooms: [usize; 2],
    /// Why the party cannot walk, try a door or search now, if it cannot.
    pub cannot_act: Option<&'static str>,
    pub cannot_rest: Option<&'static str>,
}

/// On a piece of floor that has no other number, or else near the number with no wall between.
fn is_in_room(place: &Place, note: &Note, at: Vec2) -> bool {
    let Map { floors, notes, .. } = &**place.map();
    let mut shared = floors.iter().filter(|it| it.contains(at) && it.contains(note.at));
    shared.any(|it| !it.carves() && notes.iter().filter(|note| it.contains(note.at)).count() == 1)
        || (at.distance(note.at) <= ROOM_RADIUS && !place.site.blocks(Segment(at, note.at), &[]))
}

impl<G: Game> Table<G> {
    pub(super) fn stand_in(&self) -> Option<Ai> {
        self.world.resource::<StandIn>().0
    }

    pub(super) fn run_without_gm(&mut self, ai: Option<Ai>) -> Result<(), Refusal> {
        if ai.is_some() {
            let maps = self.levels(self.viewed().id).into_iter().flat_map(|levels| levels.maps);
            for map in maps {
                let mut manned = map.ambushes.iter().filter(|it| !it.foes.is_empty());
                manned.try_for_each(|ambush| self.muster(ambush))?;
            }
            let all = self.world.resource::<Dungeons>().0.clone();
            for (id, _) in all.iter().flat_map(|it| &it.dangers) {
                self.clocks().0.entry(*id).and_modify(|clock| clock.secret = false);
            }
        }
        self.world.insert_resource(StandIn(ai));
        self.report(Incident::RunWithoutGm(ai.is_some()));
        Ok(())
    }

    pub(super) fn delve(&self) -> Option<Delve> {
        self.stand_in()?;
        let scenes = self.levels(self.live().id).into_iter().flat_map(|it| it.opened.levels);
        let (mut encounters, mut treasures, mut rooms) = (Vec::new(), [0; 2], [0; 2]);
        for place in scenes.map(|id| Place::of(&self.world, id)) {
            let is_won = |index| place.scene.progress.ambushes.get(&index) == Some(&Meeting::Won);
            let manned = place.map().ambushes.iter().enumerate();
            let manned = manned.filter(|(_, it)| !it.foes.is_empty());
            encounters.extend(manned.map(|(index, it)| (it.focal, is_won(index))));
            let (map, done) = (place.map(), &place.scene.progress);
            treasures = [treasures[0] + done.taken.len(), treasures[1] + map.treasures.len()];
            rooms = [rooms[0] + done.entered.len(), rooms[1] + map.notes.len()];
        }
        let fights = [encounters.iter().filter(|(_, won)| *won).count(), encounters.len()];
        let has_focus = encounters.iter().any(|(focal, _)| *focal);
        encounters.retain(|(focal, _)| *focal == has_focus);
        Some(Delve {
            won: !encounters.is_empty() && encounters.iter().all(|(_, won)| *won),
            lost: self.is_lost(),
            fights,
            treasures,
            rooms,
            cannot_act: self.cannot_act(),
            cannot_rest: self.cannot_rest(),
        })
    }

    fn is_lost(&self) -> bool {
        let conflict = self.world.resource::<Conflict>();
        matches!(conflict, Conflict::Over { winner: Some(Side::Foes), .. })
            || !(self.in_conflict() || self.has_able(Side::Party))
    }

    pub(super) fn cannot_act(&self) -> Option<&'static str> {
        match () {
            () if self.in_conflict() => Some("Finish the fight first."),
            () if self.pending.is_some() => Some("Answer what is being asked first."),
            () if self.is_lost() => Some("The heroes are defeated."),
            () => None,
        }
    }

    fn cannot_rest(&self) -> Option<&'static str> {
        let dangers = self.dangers();
        let is_overrun = !dangers.is_empty() && dangers.iter().all(|(_, clock, _)| clock.is_full());
        self.cannot_act().or(is_overrun.then_some("The danger clock is full: it is not safe."))
    }

    /// Runs whenever nothing else is left to do, and says whether it has given the agenda more.
    pub(super) fn keep_watch(&mut self) -> bool {
        self.conclude_attempt();
        match *self.world.resource::<Conflict>() {
            Conflict::Over { winner: Some(Side::Party), .. } => {
                let scenes = self.world.resource::<Scenes>();
                let live = scenes.live;
                if scenes.get(live).progress.ambushes.values().any(|it| *it == Meeting::Met) {
                    self.progress(live).ambushes.values_mut().for_each(|it| *it = Meeting::Won);
                }
            }
            Conflict::None if self.stand_in().is_some() && self.pace != Pace::Batch => {
                self.light_a_torch();
                let seen = self.explore().unwrap_or_default();
                if let Some(index) = self.look_about(&seen) {
                    // One that cannot be fought is left for a GM.
                    _ = self.spring(&self.live(), index, true);
                }
            }
            _ => {}
        }
        !self.agenda().is_empty()
    }

    /// In the dark, nothing beyond the party's feet would ever be explored.
    fn light_a_torch(&mut self) -> Option<()> {
        let place = Some(self.live()).filter(Place::is_dark)?;
        let leader = *self.marchers(place.id).first()?;
        let body = self.entity(leader)?.get::<Body>().filter(|it| it.light.is_none())?.clone();
        self.set(leader, Some(Body { light: Some(TORCH), ..body }));
        Some(())
    }

    /// Reads out the rooms that the party has entered. Returns an encounter that it can see and
    /// get to; with none, it picks up the treasure beside it.
    pub(super) fn look_about(&mut self, seen: &Region) -> Option<usize> {
        let place = self.live();
        let (map, progress, footing) = (place.map(), &place.scene.progress, place.footing());
        let party: Vec<(CreatureId, Vec2)> = self.positions(&self.marchers(place.id));
        let (_, lead) = *party.first()?;
        for (index, note) in map.notes.iter().enumerate() {
            if !progress.entered.contains(&index) && is_in_room(&place, note, lead) {
                self.progress(place.id).entered.insert(index);
                if !note.read_aloud.trim().is_empty() {
                    let title = Some(note.title.clone()).filter(|title| !title.is_empty());
                    self.report(Incident::Entered(title.unwrap_or("A room".into())));
                    self.narrate(&note.read_aloud);
                }
            }
        }
        let ambush = map.ambushes.iter().enumerate().position(|(index, it)| {
            !progress.ambushes.contains_key(&index)
                && place.raster().contains(seen, place.lair(it))
                && self.muster(it).is_ok()
                && footing.route(lead, place.lair(it)).is_some()
        });
        for (index, it) in map.treasures.iter().enumerate() {
            let is_beside = |(_, at): &&(CreatureId, Vec2)| {
                at.distance(it.at) <= BESIDE && footing.allows(Segment(*at, it.at))
            };
            let is_free = ambush.is_none() && !progress.taken.contains(&index);
            if let Some((finder, _)) = party.iter().filter(|_| is_free).find(is_beside) {
                self.hand_over(&place, index, Some(*finder));
            }
        }
        ambush
    }

    /// Leaves the last fight behind. Foes that broke it off give way, unless they are the focal ones.
    pub(super) fn move_on(&mut self) {
        if self.stand_in().is_none() || *self.world.resource::<Conflict>() == Conflict::None {
            return;
        }
        self.world.insert_resource(Conflict::None);
        let place = self.live();
        self.dismiss_spawned(place.id);
        self.progress(place.id).ambushes.retain(|index, meeting| {
            let was = std::mem::replace(meeting, Meeting::Won);
            was == Meeting::Won || place.map().ambushes.get(*index).is_some_and(|it| !it.focal)
        });
    }

    pub(super) fn rest(&mut self, who: Vec<CreatureId>) -> Result<(), Refusal> {
        if self.stand_in().is_some() {
            self.cannot_rest().map_or(Ok(()), Err)?;
            self.move_on();
            self.fill_danger(REST);
        }
        self.agenda().extend(G::rest(who));
        Ok(())
    }

    /// The live dungeon's dangers whose clocks are on the table.
    fn dangers(&self) -> Vec<(ClockId, Clock, Danger)> {
        let all = self.levels(self.live().id).into_iter().flat_map(|it| it.opened.dangers);
        let clocks = self.world.resource::<Clocks>();
        all.filter_map(|(id, danger)| Some((id, clocks.get(id)?.clone(), danger))).collect()
    }

    /// With no GM, fills the first clock that has room. Once full, it strikes at every hero.
    pub(super) fn fill_danger(&mut self, sections: i8) -> Option<()> {
        self.stand_in()?;
        let (id, _, danger) = self.dangers().into_iter().find(|(_, clock, _)| !clock.is_full())?;
        let event = self.clocks().advance(id, sections)?;
        self.tell(event);
        self.clocks().get(id).filter(|clock| clock.is_full())?;
        self.narrate(&danger.text);
        let mut party = self.marchers(self.live().id);
        party.retain(|who| self.is_standing(*who));
        self.agenda().extend(party.into_iter().rev().map(|who| {
            G::check(Ordeal {
                who,
                name: danger.name.clone(),
                aptitude: Aptitude::Will,
                challenge: Challenge::Hard,
                harm: Harm::Minor,
                stake: Stake::Nothing,
            })
        }));
        Some(())
    }
}
