//! Attacks and offensive spells: one check compared with each target's defense.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    ability::{Ability, Effect, Passive},
    arena::Arena,
    check::{Roll, chance},
    creature::Stats,
    effects::Apply,
    event::{Act, Event},
    gear::Weapon,
    rolling::{Check, Purpose},
    terms::{Range, Score},
};
use crate::{
    named::listed,
    table::{Chance, Choice, CreatureId, Decision, Flow, Role},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strike {
    pub targets: Vec<CreatureId>,
    pub versus: Score,
    pub effects: Vec<Effect>,
    pub opportunity: Vec<Effect>,
    melee: bool,
    /// A Counterattack's High Roll counts as 0.
    no_high_roll: bool,
}

impl Strike {
    pub fn attack(
        who: CreatureId,
        stats: Stats,
        weapon: &Weapon,
        targets: Vec<CreatureId>,
    ) -> Check {
        let strike = Self {
            targets,
            versus: if weapon.magical { Score::MagicDefense } else { Score::Defense },
            effects: stats.empower(weapon.effects()),
            opportunity: Vec::new(),
            melee: weapon.range == Range::Melee,
            no_high_roll: false,
        };
        let (formula, modifier) = (weapon.accuracy, stats.accuracy(weapon));
        Check { who, formula, modifier, purpose: Purpose::Strike(strike) }
    }

    pub fn spell(
        who: CreatureId,
        stats: Stats,
        spell: &Ability,
        pick: usize,
        targets: Vec<CreatureId>,
    ) -> Check {
        let strike = Self {
            targets,
            versus: Score::MagicDefense,
            effects: stats.empower(spell.effects_with(pick)),
            opportunity: spell.opportunity.clone(),
            melee: false,
            no_high_roll: false,
        };
        let (formula, modifier) = (stats.spells.check, stats.magic());
        Check { who, formula, modifier, purpose: Purpose::Strike(strike) }
    }

    fn high_roll(&self, roll: Roll) -> i32 {
        if self.no_high_roll { 0 } else { roll.high_roll() }
    }

    /// The effects on each target that the roll hits.
    pub fn land(&self, arena: &mut Arena, who: CreatureId, roll: Roll) -> Vec<Step> {
        let is_hit =
            |id: &CreatureId| arena.stats(*id).is_some_and(|s| roll.beats(s.score(self.versus)));
        let (hit, missed): (Vec<CreatureId>, Vec<_>) =
            self.targets.iter().copied().partition(is_hit);
        for target in missed {
            arena.log.tell(Event::Missed { target, alone: self.targets.len() == 1 });
        }
        let applied = Apply::each(Some(who), &hit, &self.effects, self.high_roll(roll));
        applied.into_iter().map(Step::from).collect()
    }

    pub fn reactions(&self, attacker: CreatureId, roll: Roll) -> Vec<Step> {
        let provoked = self.targets.iter().filter(|_| self.melee && roll.result() % 2 == 0);
        provoked.map(|&who| React { who, attacker }.into()).collect()
    }

    /// The chance to hit one target, and what a hit would do to it.
    pub fn forecast(&self, rolls: impl Iterator<Item = Roll> + Clone, target: Stats) -> Chance {
        let hits = |roll: Roll| roll.beats(target.score(self.versus));
        let high_rolls =
            || rolls.clone().filter(|roll| hits(*roll)).map(|roll| self.high_roll(roll));
        let span = [high_rolls().min(), high_rolls().max()].map(Option::unwrap_or_default);
        let effect = listed(self.effects.iter().map(|effect| effect.forecast(target, span)));
        Chance { of_success: chance(rolls.clone(), hits), of_what: "to hit", effect }
    }
}

/// Offers a Counterattack to the target of a melee attack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct React {
    who: CreatureId,
    attacker: CreatureId,
}

pub fn react(In(React { who, attacker }): In<React>, arena: Arena) -> Next {
    let stats = arena.stats(who).filter(|stats| stats.has(Passive::Counterattack))?;
    let side = arena.fighting_for(who)?;
    if arena.fighting_for(attacker)? == side || arena.coverer(attacker).is_some() {
        return None;
    }
    let strike_back = |weapon: &Weapon| {
        let mut check = Strike::attack(who, stats, weapon, vec![attacker]);
        if let Purpose::Strike(strike) = &mut check.purpose {
            strike.no_high_roll = true;
        }
        let odds = arena.explain(|| check.forecast(&arena));
        let step = Counterattack { weapon: weapon.name.clone(), attacker, check };
        Choice::new(Role::Answer, format!("Counterattack: {}", weapon.name), step).chance(odds)
    };
    let melee = stats.weapons().filter(|weapon| weapon.range == Range::Melee);
    let mut choices: Vec<Choice<Step>> = melee.map(strike_back).collect();
    choices.first()?;
    choices.push(Choice::empty(Role::Decline, "Let it pass"));
    let prompt = format!("{} may strike back", arena.cast.name(who));
    Some(Flow::Ask(Decision { who: Some(who), side, prompt, choices }))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Counterattack {
    weapon: String,
    attacker: CreatureId,
    check: Check,
}

pub fn counterattack(In(counter): In<Counterattack>, mut arena: Arena) -> Next {
    let (who, targets) = (counter.check.who, vec![counter.attacker]);
    arena.log.tell(Event::Acted { who, act: Act::Counterattack(counter.weapon), targets });
    Some(Flow::to(counter.check))
}
