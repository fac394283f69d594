//! The exact odds of a check, shown before it is made.

use super::{
    arena::Arena,
    check::{NORMAL, Roll, STUDY_TIERS, chance, chance_against},
    creature::Stats,
    effect::Effect,
    outcome::Opposition,
    rolling::{Check, Purpose},
};
use crate::table::{Chance, CreatureId};

impl Check {
    fn rolls(&self, arena: &Arena) -> Option<impl Iterator<Item = Roll> + Clone + use<>> {
        let dice = arena.stats(self.who)?.dice(self.formula);
        let twists = self.purpose.twists();
        Some(
            Roll::all(dice, self.modifier + self.edge(arena))
                .map(move |roll| Roll { twists, ..roll }),
        )
    }

    /// The chance of winning an Opposed Check against this rival.
    pub fn chance_against(&self, arena: &Arena, rival: CreatureId) -> Option<f64> {
        let theirs = Self { who: rival, ..self.clone().or_rivals() };
        Some(chance_against(self.rolls(arena)?, theirs.rolls(arena)?))
    }

    /// For a strike, the odds against its first target.
    pub fn forecast(&self, arena: &Arena) -> Option<Chance> {
        let rolls = self.rolls(arena)?;
        let reaches = |difficulty| chance(rolls.clone(), |roll| roll.beats(difficulty));
        let (of_success, of_what, effect) = match &self.purpose {
            Purpose::Strike(strike) => {
                return Some(strike.forecast(
                    rolls,
                    arena.stats(self.who)?,
                    arena.stats(*strike.targets.first()?)?,
                ));
            }
            Purpose::Hinder { target, status } => {
                let effect = Effect::Inflict(*status);
                let effect = effect.forecast(&effect, arena.stats(*target)?);
                (reaches(NORMAL), "to succeed", effect)
            }
            Purpose::Study { .. } => {
                let [some, more, all] = STUDY_TIERS.map(reaches);
                let effect = format!("{:.0}% for more, {:.0}% for all", more * 100.0, all * 100.0);
                (some, "to learn something", effect)
            }
            _ if let Some(Opposition::Difficulty(difficulty)) = self.purpose.opposition() => {
                (reaches(difficulty), "to succeed", String::new())
            }
            _ if let Some(Opposition::Rival { who, .. }) = self.purpose.opposition() => {
                (self.chance_against(arena, who)?, "to win", String::new())
            }
            _ => return None,
        };
        Some(Chance { of_success, of_what, effect })
    }
}

impl Effect {
    /// What it would do to `target`, from this much up to `most`.
    pub fn forecast(&self, most: &Self, target: Stats) -> String {
        let span = |[low, high]: [i32; 2]| {
            if low == high { low.to_string() } else { format!("{low} to {high}") }
        };
        let amounts = [self, most].map(|effect| match effect {
            Self::Damage { amount, .. } | Self::LoseMp { amount, .. } => i32::from(*amount),
            _ => 0,
        });
        match *self {
            Self::Damage { kind, pierce, .. } => {
                let losses = amounts.map(|amount| target.loss_from(amount, kind, pierce).abs());
                let affinity =
                    target.affinity(kind, pierce).map(|affinity| format!(" ({affinity})"));
                format!("{} {kind} damage{}", span(losses), affinity.unwrap_or_default())
            }
            Self::LoseMp { .. } => {
                format!("{} MP lost", span(amounts.map(|amount| amount.min(target.mind_points.0))))
            }
            Self::Inflict(status) if target.is_immune(status) => format!("immune to {status}"),
            Self::Inflict(status) if target.statuses.0.contains(&status) => {
                format!("already {status}")
            }
            _ => self.describe(false),
        }
    }
}
