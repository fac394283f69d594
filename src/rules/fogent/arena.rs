//! The systems' way into the world.

use std::collections::BTreeSet;

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{
    compendium::Compendium,
    creature::{Creature, Fate, Fighter, FighterItem, Stats},
    event::Event,
    lasting::Lasting,
    pool::Pool,
    round::Round,
    spell::Ending,
    terms::{Attribute, Condition, FEET_TO_A_CELL, Skill, Switch},
};
use crate::{
    map::Light,
    table::{
        Body, Cast, Change, Chronicle, Conflict, Content, CreatureId, Direction, Directions,
        Explaining, Side, Stage, Unattended,
    },
};

/// The campaign's own state, which belongs to no creature.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    pub switches: BTreeSet<Switch>,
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
    pub compendium: Res<'w, Content<Compendium>>,
    fighters: Query<'w, 's, Fighter>,
    pub explaining: Res<'w, Explaining>,
    unattended: Res<'w, Unattended>,
}

impl<'s> Arena<'_, 's> {
    pub fn stats(&self, id: CreatureId) -> Option<Stats<'_>> {
        self.fighters.get(self.cast.roster.entity(id)?).ok().map(Stats::from_query)
    }

    /// Whether it holds for anybody, on the scene or off it. This is quicker than asking each.
    pub fn anybody(&self, holds: impl Fn(Stats) -> bool) -> bool {
        self.fighters.iter().any(|fighter| holds(Stats::from_query(fighter)))
    }

    /// For the state of the round. Whatever can change a pool goes through `rewrite`.
    pub fn edit(&mut self, id: CreatureId) -> Option<FighterItem<'_, 's>> {
        self.fighters.get_mut(self.cast.roster.entity(id)?).ok()
    }

    /// Changes a sheet, and then whatever follows from it: what it can hold, its fate and its token.
    pub fn rewrite<T>(
        &mut self,
        id: CreatureId,
        change: impl FnOnce(&mut Creature) -> T,
    ) -> Option<T> {
        let before = self.stats(id)?;
        let (fate, body) = (*before.fate, before.body());
        let mut creature = before.to_creature();
        let result = change(&mut creature);
        creature.settle(self.stage.position(id).unwrap_or_default());
        if creature.fate != fate {
            self.log.tell(Event::Fate(id, creature.fate));
        }
        // Whatever the GM has set on the token stays until the sheet's own value changes.
        let after = creature.stats().body();
        if after != body {
            let mut token = self.stage.body(id)?.clone();
            token.size = if after.size == body.size { token.size } else { after.size };
            token.light = if after.light == body.light { token.light } else { after.light };
            if after.darkvision != body.darkvision {
                token.darkvision = after.darkvision;
            }
            self.table.give(Direction::Change(id, Change::Body(token)));
        }
        self.edit(id)?.overwrite(creature);
        Some(result)
    }

    pub fn uses(&self, switch: Switch) -> bool {
        self.ledger.switches.contains(&switch)
    }

    pub fn in_conflict(&self) -> bool {
        self.conflict.round().is_some()
    }

    pub fn everyone(&self) -> Vec<CreatureId> {
        self.cast.everyone().collect()
    }

    /// The side of a creature that is on the scene and still in the fight.
    pub fn fighting_for(&self, id: CreatureId) -> Option<Side> {
        self.cast.side(id).filter(|_| self.stats(id).is_some_and(Stats::is_standing))
    }

    pub fn fighting(&self) -> impl Iterator<Item = CreatureId> {
        self.cast.everyone().filter(|id| self.fighting_for(*id).is_some())
    }

    pub fn fighting_on(&self, side: Option<Side>) -> impl Iterator<Item = CreatureId> {
        let theirs =
            self.cast.everyone().filter(move |id| side.is_some() && self.cast.side(*id) == side);
        theirs.filter(|id| self.stats(*id).is_some_and(Stats::is_standing))
    }

    pub fn foes_of(&self, who: CreatureId) -> impl Iterator<Item = CreatureId> {
        let other = self.cast.side(who).map(Side::other);
        self.fighting_on(other)
    }

    pub fn allies_of(&self, who: CreatureId) -> impl Iterator<Item = CreatureId> {
        self.fighting_on(self.cast.side(who)).filter(move |id| *id != who)
    }

    /// A foe that it knows the whereabouts of, and is free to harm.
    pub fn can_target(&self, who: CreatureId, foe: CreatureId) -> bool {
        self.fighting_for(foe).is_some_and(|side| Some(side) != self.cast.side(who))
            && self.stats(foe).is_some_and(|stats| !stats.posture.hiding)
            && self.stats(who).is_some_and(|stats| !stats.is_by(Condition::Charmed, foe))
    }

    /// Creatures of one kind on one side. Each hero is like nobody else.
    pub fn are_alike(&self, one: CreatureId, other: CreatureId) -> bool {
        let kind = |id| self.stats(id).filter(|s| !s.profile.hero).map(|s| &s.profile.kind);
        one == other
            || (kind(one).is_some()
                && (kind(one), self.cast.side(one)) == (kind(other), self.cast.side(other)))
    }

    pub fn governing<'a>(&'a self, stats: Stats<'a>, skill: &Skill) -> &'a [Attribute] {
        let unlearned = stats.learned(skill.name()).is_none();
        unlearned
            .then(|| self.compendium.governing(skill))
            .flatten()
            .unwrap_or(stats.governing(skill))
    }

    pub fn pool(&self, who: CreatureId, skill: &Skill) -> Option<Pool> {
        self.stats(who).map(|stats| stats.pool_under(skill, self.governing(stats, skill)))
    }

    /// Nobody will read this creature's menus.
    pub fn is_unattended(&self, who: CreatureId) -> bool {
        self.cast.allegiance(who).is_some_and(|side| self.unattended.covers(side))
    }

    /// It is hiding while plans are made, so no odds may depend on where it is or what it does.
    pub fn is_unknown(&self, who: CreatureId) -> bool {
        self.round.declaring && self.stats(who).is_some_and(|stats| stats.posture.hiding)
    }

    /// A side always knows where its own are hiding.
    pub fn is_known_to(&self, side: Option<Side>, who: CreatureId) -> bool {
        !self.is_unknown(who) || self.cast.side(who) == side
    }

    /// Works out a hint or the odds, unless nobody will read them.
    pub fn explain<T: Default>(&self, explanation: impl FnOnce() -> T) -> T {
        if self.explaining.0 { explanation() } else { T::default() }
    }
}

impl Stats<'_> {
    /// Its token as its sheet would have it.
    pub fn body(self) -> Body {
        let [dark, blind, light] = self.senses().map(|feet| f32::from(feet) / FEET_TO_A_CELL);
        let lamp = Light {
            at: Vec2::ZERO,
            range: 2.0 * light,
            bright: Some(light),
            color: (255, 200, 130),
        };
        let (size, darkvision) = (self.profile.size.cells(), dark.max(blind) as u8);
        Body { size, darkvision, light: (light > 0.0).then_some(lamp), ..Body::default() }
    }
}

impl Creature {
    /// Whatever it lets go of falls `at` its feet.
    pub(super) fn settle(&mut self, at: Vec2) {
        if self.gear.is_armored() {
            self.conditions.0.retain(|lasting| !lasting.ends.contains(&Ending::Armored));
        }
        let is_limp = self.stats().is(Condition::Unconscious);
        if is_limp
            && !self.stats().is(Condition::Prone)
            && !self.stats().is_immune(Condition::Prone)
        {
            self.conditions.0.push(Lasting::usual(Condition::Prone, None));
        }
        let hands = if is_limp { 0 } else { self.stats().hands() };
        while self.gear.hands_in_use() > hands && self.gear.let_go(at).is_some() {}
        self.points.destiny = self.points.destiny.min(self.stats().most_destiny());
        self.fate = self.stats().fate_now();
        self.posture.hiding &= self.fate == Fate::Standing;
    }
}
