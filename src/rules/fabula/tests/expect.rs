//! Assertions that chain, so that a test reads in the order of play.

use super::*;
use crate::rules::fabula::{
    event::Event,
    terms::{Attribute, DamageType, Pool, Status},
};

impl Scene {
    /// Each fact is like `30 HP`, `2 FP`, `12 Magic Defense`, `d12 MIG`, `dazed`, `not slow` or
    /// `Surrendered`.
    #[track_caller]
    pub(super) fn is(&mut self, name: &str, facts: &str) -> &mut Self {
        let sheet = self.sheet(name);
        let stats = sheet.stats();
        let status = |status: Status| match sheet.statuses.0.contains(&status) {
            true => status.to_string(),
            false => format!("not {status}"),
        };
        let mut truths = vec![format!("{} FP", sheet.fabula_points.0), sheet.fate.to_string()];
        truths.extend(Pool::ALL.map(|pool| format!("{} {pool}", stats.points(pool))));
        truths.extend(Score::ALL.map(|score| format!("{} {score}", stats.score(score))));
        truths.extend(Attribute::ALL.map(|a| format!("{} {a}", stats.die(a))));
        truths.extend(Status::ALL.map(status));
        for fact in facts.split(", ") {
            assert!(truths.iter().any(|truth| truth == fact), "{name} is not {fact}: {truths:?}");
        }
        self
    }

    /// The latest damage to it, after Affinities, as in `21 fire`.
    #[track_caller]
    pub(super) fn took(&mut self, name: &str, damage: &str) -> &mut Self {
        let id = self.id(name);
        let wounds = self.table.events().filter_map(|event| match event {
            Event::Damaged { who, kind, loss, .. } if *who == id => Some(format!("{loss} {kind}")),
            _ => None,
        });
        assert_eq!(wounds.last().as_deref(), Some(damage), "the latest damage to {name}");
        self
    }

    /// Deals it 10 damage of a type, of which it must lose this much.
    #[track_caller]
    pub(super) fn loses_of_ten(&mut self, name: &str, kind: DamageType, loss: i32) -> &mut Self {
        let before = self.hp(name);
        assert_eq!(before - self.affect(name, Effect::damage(10, kind)).hp(name), loss, "{kind}");
        self
    }

    /// The latest check's modifier.
    #[track_caller]
    pub(super) fn added(&mut self, modifier: i32) -> &mut Self {
        let modifiers = self.table.events().filter_map(|event| match event {
            Event::Rolled { roll, .. } => Some(roll.modifier),
            _ => None,
        });
        assert_eq!(modifiers.last(), Some(modifier), "the latest check's modifier");
        self
    }

    /// Rolls for a check that must be of these Attributes, as in `INS + WLP`.
    #[track_caller]
    pub(super) fn roll_on(&mut self, formula: &str, typed: &str) -> &mut Self {
        let prompt = self.table.view().prompt;
        assert!(matches!(&prompt, Prompt::Roll(roll) if roll.why == formula), "{prompt:?}");
        self.roll(typed)
    }

    #[track_caller]
    pub(super) fn offers(&mut self, label: &str) -> &mut Self {
        assert!(self.find(label).is_some(), "no {label} in {}", self.asked());
        assert_eq!(self.button(label).barred, None);
        self
    }

    #[track_caller]
    pub(super) fn omits(&mut self, label: &str) -> &mut Self {
        assert!(self.find(label).is_none(), "{label} is in {}", self.asked());
        self
    }

    #[track_caller]
    pub(super) fn bars(&mut self, label: &str, reason: &str) -> &mut Self {
        assert!(self.find(label).is_some(), "no {label} in {}", self.asked());
        assert_eq!(self.button(label).barred.as_deref(), Some(reason));
        self
    }

    #[track_caller]
    pub(super) fn awaits(&mut self, name: &str) -> &mut Self {
        assert_eq!(self.acting(), name, "{}", self.asked());
        self
    }
}
