//! Between the fights of a gauntlet: what a creature has left, and the rest that it is given.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next,
    arena::Arena,
    creature::{Creature, Fate, Stats},
    event::Event,
    gear::{Category, Item, Stowed},
    injury::Injury,
    terms::Severity,
};
use crate::table::{CreatureId, Vitals};

impl Stats<'_> {
    pub fn vitals(self) -> Vitals {
        let count = |is_one: fn(&Item) -> bool| {
            let stacks = self.gear.stacks.iter().filter(|stack| is_one(&stack.item));
            stacks.map(|stack| i32::from(stack.count)).sum()
        };
        let reserves = vec![
            ("Dice", if self.is_standing() { self.vigor().max(0) } else { 0 }),
            ("Mana", self.resources().iter().map(|(_, left, _)| i32::from(*left)).sum()),
            ("Destiny", self.points.destiny.into()),
            ("Ammunition", count(|item| item.ammunition.is_some())),
            ("Remedies", count(|item| item.consumed.is_some())),
        ];
        Vitals { dropped: !self.is_standing(), reserves }
    }
}

impl Creature {
    /// All is mended, but that a Serious injury or worse leaves a Minor one for the next fight.
    fn recover(&mut self) {
        let worst = self.injuries.0.drain(..).max_by_key(|injury| injury.severity);
        self.conditions.0.retain(|lasting| !lasting.is_harmful() && lasting.rounds.is_none());
        let leaves_a_mark =
            |it: &Injury| it.severity >= Severity::Serious && self.stats().vigor() > 1;
        let scar = worst.filter(leaves_a_mark).map(|it| Injury::with(Severity::Minor, it.kind));
        self.injuries.0.extend(scar);
        (self.points.drawn, self.points.used) = default();
        self.points.destiny = self.points.destiny.max(1);
        self.posture.unloaded.clear();
        self.gear.gather(self.stats().hands());
        // Whoever was knocked out has had its shield put away for it.
        let shield = self.gear.stacks.iter().position(|it| {
            it.stowed == Stowed::Carried
                && it.item.handheld
                && it.item.category() == Category::Armor
        });
        if let Some(index) = shield.filter(|_| self.gear.hands_in_use() == 0) {
            self.gear.stow(index, 1, Stowed::Held);
        }
    }
}

/// It does nothing for the dead.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Respite(pub Vec<CreatureId>);

pub fn recover(In(Respite(all)): In<Respite>, mut arena: Arena) -> Next {
    for who in all {
        let living = arena.stats(who).filter(|stats| *stats.fate != Fate::Dead);
        let Some(before) = living.map(Stats::injury_penalty) else { continue };
        arena.rewrite(who, Creature::recover);
        let after = arena.stats(who)?.injury_penalty();
        arena.log.tell(Event::Rested { who, before, after });
    }
    None
}
