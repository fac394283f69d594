//! The systems' way into the world.

use std::collections::BTreeSet;

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    compendium::Compendium,
    creature::{Creature, Fate, Fighter, FighterItem, Nature, Stats},
    event::Event,
    skill::State,
    turn::Round,
};
use crate::{
    named::named_enum,
    table::{
        Cast, Chronicle, Conflict, Content, CreatureId, Directions, Explaining, Luck, Side, Stage,
    },
};

named_enum! {
    Switch {
        Default = "Default",
        Supercrit = "Supercrit",
        PartialResult = "Partial Result",
        UnnaturalCrit = "Unnatural Crit",
        NoQuarter = "Players fight to the death",
        Outdoors = "In natural surroundings",
    }
}

named_enum! {
    /// How enemies hurt the heroes.
    #[derive(Default)]
    Method {
        #[default]
        Both = "Counterattacks and acting enemies",
        Counterattacks = "Counterattacks alone",
        Acting = "Acting enemies alone",
    }
}

/// The campaign's own state, which belongs to no creature.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    pub switches: BTreeSet<Switch>,
    pub method: Method,
}

#[derive(SystemParam)]
pub struct Arena<'w, 's> {
    pub cast: Cast<'w, 's>,
    pub stage: Stage<'w, 's>,
    pub conflict: ResMut<'w, Conflict>,
    pub round: ResMut<'w, Round>,
    pub ledger: ResMut<'w, Ledger>,
    pub log: ResMut<'w, Chronicle<Event>>,
    pub table: ResMut<'w, Directions<Creature>>,
    pub luck: ResMut<'w, Luck>,
    pub compendium: Res<'w, Content<Compendium>>,
    pub explaining: Res<'w, Explaining>,
    fighters: Query<'w, 's, Fighter>,
}

impl<'s> Arena<'_, 's> {
    pub fn stats(&self, id: CreatureId) -> Option<Stats<'_>> {
        self.fighters.get(self.cast.roster.entity(id)?).ok().map(Stats::from_query)
    }

    /// After a change that can lower its most hits or wounds, `clamp` must follow.
    pub fn edit(&mut self, id: CreatureId) -> Option<FighterItem<'_, 's>> {
        self.fighters.get_mut(self.cast.roster.entity(id)?).ok()
    }

    pub fn clamp(&mut self, id: CreatureId) -> Option<()> {
        let most = self.stats(id)?.most_wounds();
        let wounds = self.edit(id)?.wounds.into_inner();
        wounds.0 = wounds.0.clamp(0, most);
        let most = self.stats(id)?.most_hits();
        let hits = self.edit(id)?.hits.into_inner();
        hits.0 = hits.0.clamp(0, most);
        Some(())
    }

    pub fn holds(&self, id: CreatureId, test: impl FnOnce(Stats) -> bool) -> bool {
        self.stats(id).is_some_and(test)
    }

    pub fn is(&self, id: CreatureId, state: State) -> bool {
        self.holds(id, |stats| stats.is(state))
    }

    pub fn is_standing(&self, id: CreatureId) -> bool {
        self.holds(id, |stats| *stats.fate == Fate::Standing)
    }

    pub fn uses(&self, switch: Switch) -> bool {
        self.ledger.switches.contains(&switch)
    }

    pub fn in_conflict(&self) -> bool {
        self.conflict.round().is_some()
    }

    /// A hero, or a hero's minion.
    pub fn is_player(&self, id: CreatureId) -> bool {
        let is_hero = |id| self.holds(id, |stats| stats.profile.nature == Nature::Hero);
        is_hero(id) || self.stats(id).and_then(Stats::owner).is_some_and(is_hero)
    }

    /// Everybody on the scene, the dead too.
    pub fn present(&self) -> impl Iterator<Item = CreatureId> {
        self.cast.everyone().filter(|id| self.cast.side(*id).is_some())
    }

    /// Those who are standing or helpless.
    pub fn fighting(&self) -> impl Iterator<Item = CreatureId> {
        self.present().filter(|id| self.holds(*id, |stats| stats.is_in()))
    }

    pub fn on(&self, side: Option<Side>) -> impl Iterator<Item = CreatureId> {
        let is_on = move |id: &CreatureId| side.is_some() && self.cast.side(*id) == side;
        self.cast.everyone().filter(is_on).filter(|id| self.holds(*id, |stats| stats.is_in()))
    }

    /// The side that it acts for, which is not its own while its mind is ruled.
    pub fn serves(&self, who: CreatureId) -> Option<Side> {
        self.cast.side(who).map(|side| if self.is(who, State::Ruled) { side.other() } else { side })
    }

    pub fn foes_of(&self, who: CreatureId) -> impl Iterator<Item = CreatureId> {
        self.on(self.serves(who).map(Side::other)).filter(move |id| *id != who)
    }

    pub fn allies_of(&self, who: CreatureId) -> impl Iterator<Item = CreatureId> {
        self.on(self.serves(who)).filter(move |id| *id != who)
    }

    pub fn opposes(&self, who: CreatureId, other: CreatureId) -> bool {
        who != other && self.serves(who) != self.cast.side(other)
    }

    /// Logs "Name `words`".
    pub fn note(&mut self, who: CreatureId, words: impl Into<String>) {
        self.log.tell(Event::Note(who, words.into()));
    }
}
