//! The systems' way into the world.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    check::support_bonus,
    conflict::Turns,
    creature::{Bond, Fighter, FighterItem, Stance, Stats},
    event::Event,
};
use crate::table::{Cast, Chronicle, Clocks, Conflict, CreatureId, Explaining, Side};

#[derive(SystemParam)]
pub struct Arena<'w, 's> {
    pub cast: Cast<'w, 's>,
    pub conflict: ResMut<'w, Conflict>,
    pub turns: ResMut<'w, Turns>,
    pub clocks: ResMut<'w, Clocks>,
    pub log: ResMut<'w, Chronicle<Event>>,
    fighters: Query<'w, 's, Fighter>,
    explaining: Res<'w, Explaining>,
}

impl<'s> Arena<'_, 's> {
    pub fn stats(&self, id: CreatureId) -> Option<Stats<'_>> {
        self.fighters.get(self.cast.roster.entity(id)?).ok().map(Stats::from_query)
    }

    pub fn edit(&mut self, id: CreatureId) -> Option<FighterItem<'_, 's>> {
        self.fighters.get_mut(self.cast.roster.entity(id)?).ok()
    }

    pub fn edit_all(&mut self, mut edit: impl FnMut(FighterItem)) {
        self.fighters.iter_mut().for_each(&mut edit);
    }

    /// The side of a creature that can still act and be targeted.
    pub fn fighting_for(&self, id: CreatureId) -> Option<Side> {
        self.cast.side(id).filter(|_| self.stats(id).is_some_and(Stats::is_standing))
    }

    /// Everyone who can still act and be targeted, in id order.
    pub fn fighting(&self) -> impl Iterator<Item = CreatureId> {
        self.cast.everyone().filter(|id| self.fighting_for(*id).is_some())
    }

    pub fn standing(&self, side: Side) -> impl Iterator<Item = CreatureId> {
        self.cast.everyone().filter(move |id| self.fighting_for(*id) == Some(side))
    }

    /// Those on a side with a turn left this round.
    pub fn ready(&self, side: Side) -> impl Iterator<Item = CreatureId> {
        self.standing(side).filter(|id| self.stats(*id).is_some_and(|s| s.turns_left.0 > 0))
    }

    /// Whoever shields this creature from melee attacks.
    pub fn coverer(&self, id: CreatureId) -> Option<CreatureId> {
        let covering = Stance::Guarding { covering: Some(id) };
        self.cast.everyone().find(|guard| self.stats(*guard).is_some_and(|s| *s.stance == covering))
    }

    /// What these supporters add to the leader's check.
    pub fn support(&self, leader: CreatureId, supporters: &[CreatureId]) -> i32 {
        let bond = |id: &CreatureId| self.stats(*id)?.bond_towards(self.cast.name(leader));
        let bonds: Vec<i32> =
            supporters.iter().map(|id| bond(id).map_or(0, Bond::strength)).collect();
        support_bonus(&bonds)
    }

    /// Works out a hint or the odds, unless nobody will read them.
    pub fn explain<T: Default>(&self, explanation: impl FnOnce() -> T) -> T {
        if self.explaining.0 { explanation() } else { T::default() }
    }
}
