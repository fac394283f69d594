//! The systems' way into the world.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    check::support_bonus,
    compendium::Compendium,
    conflict::Turns,
    creature::{Bond, Creature, Fate, Fighter, FighterItem, Once, Stance, Stats},
    effect::{Aim, Test},
    event::Event,
    ledger::Ledger,
    terms::{Rank, Switch},
};
use crate::table::{
    Cast, Chronicle, Clocks, Conflict, Content, CreatureId, Directions, Explaining, Hidden, Side,
    Token,
};

type Whereabouts = (&'static CreatureId, &'static Side, Option<&'static Token>, Has<Hidden>);

#[derive(SystemParam)]
pub struct Arena<'w, 's> {
    pub cast: Cast<'w, 's>,
    pub conflict: ResMut<'w, Conflict>,
    pub turns: ResMut<'w, Turns>,
    pub ledger: ResMut<'w, Ledger>,
    pub clocks: ResMut<'w, Clocks>,
    pub log: ResMut<'w, Chronicle<Event>>,
    pub table: ResMut<'w, Directions<Creature>>,
    pub compendium: Res<'w, Content<Compendium>>,
    fighters: Query<'w, 's, (Fighter, Whereabouts)>,
    explaining: Res<'w, Explaining>,
}

impl<'s> Arena<'_, 's> {
    pub fn stats(&self, id: CreatureId) -> Option<Stats<'_>> {
        self.fighters.get(self.cast.roster.entity(id)?).ok().map(|(it, _)| Stats::from_query(it))
    }

    pub fn edit(&mut self, id: CreatureId) -> Option<FighterItem<'_, 's>> {
        self.fighters.get_mut(self.cast.roster.entity(id)?).ok().map(|(it, _)| it)
    }

    pub fn edit_all(&mut self, mut edit: impl FnMut(FighterItem)) {
        self.fighters.iter_mut().for_each(|(it, _)| edit(it));
    }

    /// Every creature of the campaign, in no order, with its side if it is in play. One pass costs
    /// little more than looking one creature up.
    pub fn census(&self) -> impl Iterator<Item = (CreatureId, Option<Side>, Stats<'_>)> {
        self.fighters.iter().map(|(sheet, (id, side, token, hidden))| {
            let plays = !hidden && token.is_some_and(|token| self.cast.is_live(token));
            (*id, plays.then_some(*side), Stats::from_query(sheet))
        })
    }

    /// Those who pass the test, in id order.
    pub fn those(&self, test: impl Fn(Option<Side>, Stats) -> bool) -> Vec<CreatureId> {
        let mut ids = Vec::new();
        self.census().for_each(|(id, side, stats)| ids.extend(test(side, stats).then_some(id)));
        ids.sort_unstable();
        ids
    }

    /// Changes a whole sheet, and then keeps its points within their limits.
    pub fn rewrite<T>(
        &mut self,
        id: CreatureId,
        change: impl FnOnce(&mut Creature) -> T,
    ) -> Option<T> {
        let mut creature = self.stats(id)?.to_creature();
        let result = change(&mut creature);
        creature.clamp_points();
        self.edit(id)?.overwrite(creature);
        Some(result)
    }

    pub fn uses(&self, switch: Switch) -> bool {
        self.ledger.switches.contains(&switch)
    }

    pub fn in_conflict(&self) -> bool {
        self.conflict.round().is_some()
    }

    /// The side of a creature that can still act and be targeted.
    pub fn fighting_for(&self, id: CreatureId) -> Option<Side> {
        self.cast.side(id).filter(|_| self.stats(id).is_some_and(Stats::is_standing))
    }

    /// Everyone who can still act and be targeted, in id order.
    pub fn fighting(&self) -> impl Iterator<Item = CreatureId> {
        self.those(|side, stats| side.is_some() && stats.is_standing()).into_iter()
    }

    pub fn standing(&self, side: Side) -> impl Iterator<Item = CreatureId> {
        self.those(|own, stats| own == Some(side) && stats.is_standing()).into_iter()
    }

    /// Those still fighting, each with its sheet.
    pub fn fighters(&self) -> impl Iterator<Item = (CreatureId, Stats<'_>)> {
        self.fighters_with(|_| true)
    }

    /// Those still fighting whose sheet passes the test.
    pub fn fighters_with(
        &self,
        test: impl Fn(Stats) -> bool,
    ) -> impl Iterator<Item = (CreatureId, Stats<'_>)> {
        let ids = self.those(|side, stats| side.is_some() && stats.is_standing() && test(stats));
        ids.into_iter().filter_map(|id| Some((id, self.stats(id)?)))
    }

    /// Every living hero of the campaign, on the scene or not.
    pub fn heroes(&self) -> Vec<CreatureId> {
        let lives = |stats: Stats| stats.is_hero() && *stats.fate != Fate::Sacrificed;
        self.cast.everyone().filter(|id| self.stats(*id).is_some_and(lives)).collect()
    }

    pub fn are_allies(&self, one: CreatureId, other: CreatureId) -> bool {
        self.cast.side(one) == self.cast.side(other)
    }

    pub fn companion_of(&self, hero: CreatureId) -> Option<CreatureId> {
        self.those(|_, stats| stats.part.owner == Some(hero)).first().copied()
    }

    /// Whoever shields this creature from melee attacks.
    pub fn coverer(&self, id: CreatureId) -> Option<CreatureId> {
        let covering = Stance::Guarding { covering: Some(id) };
        self.those(|_, stats| *stats.stance == covering).first().copied()
    }

    /// What these supporters add to the leader's check.
    pub fn support(&self, leader: CreatureId, supporters: &[CreatureId]) -> i32 {
        let bond = |id: &CreatureId| self.stats(*id)?.bond_towards(self.cast.name(leader));
        let bonds: Vec<i32> =
            supporters.iter().map(|id| bond(id).map_or(0, Bond::strength)).collect();
        support_bonus(&bonds)
    }

    /// The strength of one creature's Bond towards another; 0 without one.
    pub fn bond(&self, from: CreatureId, towards: CreatureId) -> i32 {
        let bond = self.stats(from).and_then(|stats| stats.bond_towards(self.cast.name(towards)));
        bond.map_or(0, Bond::strength)
    }

    pub fn aimed(&self, aim: Aim, user: CreatureId) -> Vec<CreatureId> {
        let meant = |id: &CreatureId| match aim {
            Aim::User => *id == user,
            Aim::Allies => *id != user && self.are_allies(*id, user),
            Aim::Enemies => !self.are_allies(*id, user),
            Aim::Everyone => true,
        };
        self.fighting().filter(meant).collect()
    }

    pub fn passes(&self, test: &Test, user: Option<CreatureId>, who: CreatureId) -> bool {
        let Some(stats) = self.stats(who) else { return false };
        match test {
            Test::User => user == Some(who),
            Test::Ally => user.is_some_and(|user| self.are_allies(user, who)),
            Test::Afflicted(status) => stats.statuses.0.contains(status),
            Test::InCrisis => stats.in_crisis(),
            Test::Airborne => stats.is_airborne(),
            Test::Soldier => !stats.is_hero() && stats.rank() == Rank::Soldier,
            Test::Species(species) => stats.species() == Some(*species),
            Test::Level(level) => stats.profile.level >= *level,
            Test::Fallen => {
                *stats.fate == Fate::Surrendered && !stats.spent.0.contains(&Once::Revived)
            }
            Test::Known => {
                let told = stats.profile.traits.iter().filter(|t| stats.studied.facts.contains(*t));
                stats.is_hero() || stats.studied.tier >= 2 || told.count() >= 2
            }
            Test::Waiting => stats.turns_left.0 > 0 && user != Some(who),
            Test::LastTurn => stats.turns_left.0 <= u8::from(self.turn_of(who).is_none()),
            Test::Attended => {
                let here = self.companion_of(who).and_then(|id| self.fighting_for(id)).is_some();
                here && !self.turn_of(who).is_some_and(|turn| turn.commanded)
            }
            Test::InConflict => self.in_conflict(),
            Test::Own(test) => user.is_some_and(|id| self.passes(test, user, id)),
            Test::Not(test) => !self.passes(test, user, who),
            Test::All(tests) => tests.iter().all(|test| self.passes(test, user, who)),
            Test::Any(tests) => tests.iter().any(|test| self.passes(test, user, who)),
        }
    }

    /// Works out a hint or the odds, unless nobody will read them.
    pub fn explain<T: Default>(&self, explanation: impl FnOnce() -> T) -> T {
        if self.explaining.0 { explanation() } else { T::default() }
    }
}
