//! The exact odds of a check, shown before it is made.

use super::{
    ability::Effect,
    arena::Arena,
    check::{NORMAL, Roll, STUDY_TIERS, chance, chance_against},
    creature::Stats,
    outcome::Opposition,
    rolling::{Check, Purpose},
};
use crate::table::Chance;

impl Check {
    fn rolls(&self, arena: &Arena) -> Option<impl Iterator<Item = Roll> + Clone + use<>> {
        let dice = arena.stats(self.who)?.dice(self.formula);
        Some(Roll::all(dice, self.modifier + arena.advantage(self.who)))
    }

    /// For a strike, the odds against its first target.
    pub fn forecast(&self, arena: &Arena) -> Option<Chance> {
        let rolls = self.rolls(arena)?;
        let reaches = |difficulty| chance(rolls.clone(), |roll| roll.beats(difficulty));
        let (of_success, of_what, effect) = match &self.purpose {
            Purpose::Strike(strike) => {
                return Some(strike.forecast(rolls, arena.stats(*strike.targets.first()?)?));
            }
            Purpose::Hinder { target, status } => {
                let effect = Effect::Inflict(*status).forecast(arena.stats(*target)?, [0; 2]);
                (reaches(NORMAL), "to succeed", effect)
            }
            Purpose::Study { .. } => {
                let [some, more, all] = STUDY_TIERS.map(reaches);
                let effect = format!("{:.0}% for more, {:.0}% for all", more * 100.0, all * 100.0);
                (some, "to learn something", effect)
            }
            Purpose::Objective { opposition: Opposition::Difficulty(difficulty), .. } => {
                (reaches(*difficulty), "to succeed", String::new())
            }
            Purpose::Objective { .. } => {
                let rivals = self.clone().or_rivals(arena).rolls(arena)?;
                (chance_against(rolls, rivals), "to win", String::new())
            }
            Purpose::Support(_) | Purpose::Initiative { .. } | Purpose::Oppose(_) => return None,
        };
        Some(Chance { of_success, of_what, effect })
    }
}

impl Effect {
    /// What it would do to `target`, with a High Roll anywhere in `high_rolls`.
    pub fn forecast(&self, target: Stats, high_rolls: [i32; 2]) -> String {
        let span = |[low, high]: [i32; 2]| {
            if low == high { low.to_string() } else { format!("{low} to {high}") }
        };
        match *self {
            Self::Damage { amount, kind, pierce, .. } => {
                let losses =
                    high_rolls.map(|hr| target.loss_from(hr + i32::from(amount), kind, pierce));
                let affinity =
                    target.affinity(kind, pierce).map(|affinity| format!(" ({affinity})"));
                format!(
                    "{} {kind} damage{}",
                    span(losses.map(i32::abs)),
                    affinity.unwrap_or_default()
                )
            }
            Self::LoseMp { amount, .. } => {
                let lost = |hr: i32| (hr + i32::from(amount)).min(target.mind_points.0);
                format!("{} MP lost", span(high_rolls.map(lost)))
            }
            Self::Inflict(status) if target.is_immune(status) => format!("immune to {status}"),
            Self::Inflict(status) if target.statuses.0.contains(&status) => {
                format!("already {status}")
            }
            _ => self.describe(false),
        }
    }
}
