//! Conditions and spells that a creature is under, and how they end.

use super::{
    arena::Arena,
    creature::Stats,
    effect::Effect,
    event::Event,
    pool::Edge,
    spell::{Ending, Retry, Span},
    terms::{Condition, CoreSkill},
};
use crate::{content::record, map::Template, table::CreatureId};

record! {
    Lasting { name: String, }
    optional {
        effects: Vec<Effect>,
        /// The caster, the grappler, or whoever is feared.
        source: Option<CreatureId>,
        /// How many ends of rounds it has to go; without any, it has no end.
        rounds: Option<u32>,
        concentration: bool,
        ends: Vec<Ending>,
        escape: Option<Escape>,
        /// Ground that its bearer's spell has changed.
        zone: Option<Zone>,
    }
}

record! {
    /// A check that ends it.
    #[derive(Copy)]
    Escape { skill: CoreSkill, wins: u8, when: Retry, }
    optional {}
}

record! {
    /// It is difficult terrain.
    #[derive(Copy)]
    Zone { area: Template, }
    optional {
        /// The check that keeps one upright in it.
        slick: Option<(CoreSkill, u8)>,
    }
}

impl Lasting {
    pub fn condition(condition: Condition, source: Option<CreatureId>, span: Span) -> Self {
        let effects = vec![Effect::Condition(condition)];
        Self { effects, source, rounds: span.rounds(), ..Self::with(condition.name().into()) }
    }

    /// For as long as the book gives it.
    pub fn usual(condition: Condition, source: Option<CreatureId>) -> Self {
        let span = if condition.is_brief() { Span::Rounds(1) } else { Span::Indefinite };
        Self::condition(condition, source, span)
    }

    pub fn gives(&self, condition: Condition) -> bool {
        self.effects.contains(&Effect::Condition(condition))
    }

    /// A gift that has a price, such as strength for wits, is not.
    pub fn is_harmful(&self) -> bool {
        let afflicts = |effect: &Effect| match effect {
            Effect::Condition(condition) => *condition != Condition::Invisible,
            Effect::AttributeDice(_, dice) => *dice < 0,
            other => *other == Effect::Bewitched,
        };
        let hampers = |effect: &Effect| match effect {
            Effect::SkillDice(_, by)
            | Effect::AdjustAttribute(_, by)
            | Effect::AdjustSkill(_, by)
            | Effect::AdjustBaseDice(_, by) => *by < 0,
            other => matches!(other, Effect::Edge(_, Edge::Disadvantage) | Effect::Weakness(..)),
        };
        let effects = || self.effects.iter();
        effects().any(afflicts) || (effects().any(hampers) && effects().all(hampers))
    }
}

impl Stats<'_> {
    pub fn is_immune(self, condition: Condition) -> bool {
        self.effects().any(|effect| matches!(effect, Effect::Immune(own) if *own == condition))
    }

    pub fn is(self, condition: Condition) -> bool {
        self.effects().any(|effect| matches!(effect, Effect::Condition(own) if *own == condition))
            && !self.is_immune(condition)
    }

    /// Whoever has given it this condition.
    pub fn sources(self, condition: Condition) -> impl Iterator<Item = CreatureId> {
        let giving = self.conditions.0.iter().filter(move |lasting| lasting.gives(condition));
        giving.filter_map(|lasting| lasting.source)
    }

    pub fn is_by(self, condition: Condition, source: CreatureId) -> bool {
        self.sources(condition).any(|id| id == source)
    }

    /// It fails every STR and RFX roll, and cannot move.
    pub fn is_incapacitated(self) -> bool {
        let disables = |effect: &Effect| matches!(effect, Effect::Condition(c) if c.incapacitates() && !self.is_immune(*c));
        !self.is_standing() || self.effects().any(disables)
    }
}

impl Arena<'_, '_> {
    /// It takes the place of any of the same name from the same source.
    pub fn lay(&mut self, who: CreatureId, mut lasting: Lasting) -> Option<()> {
        let stats = self.stats(who)?;
        let is_barred = |e: &mut Effect| matches!(e, Effect::Condition(c) if stats.is_immune(*c));
        let barred: Vec<Effect> = lasting.effects.extract_if(.., is_barred).collect();
        if !barred.is_empty() && lasting.effects.is_empty() {
            self.log.tell(Event::Immune(who, lasting.name));
            return None;
        }
        if lasting.zone.is_none() {
            self.log.tell(Event::Gains(who, lasting.name.clone(), lasting.is_harmful()));
        }
        self.rewrite(who, |creature| {
            let is_same = |old: &Lasting| {
                (&old.name, old.source, old.zone.is_some())
                    == (&lasting.name, lasting.source, lasting.zone.is_some())
            };
            creature.conditions.0.retain(|old| !is_same(old));
            creature.conditions.0.push(lasting);
        })
    }

    pub fn afflict(&mut self, who: CreatureId, condition: Condition, by: Option<CreatureId>) {
        // Nobody keeps a creature prone, so a second trip adds nothing.
        self.lay(who, Lasting::usual(condition, by.filter(|_| condition != Condition::Prone)));
    }

    pub fn lift(&mut self, who: CreatureId, is_over: impl Fn(&Lasting) -> bool) -> Option<()> {
        self.stats(who)?.conditions.0.iter().find(|lasting| is_over(lasting))?;
        let ended = self.rewrite(who, |creature| {
            creature.conditions.0.extract_if(.., |lasting| is_over(lasting)).collect::<Vec<_>>()
        })?;
        if self.stats(who)?.is_standing() {
            ended.into_iter().for_each(|lasting| self.log.tell(Event::Loses(who, lasting.name)));
        }
        Some(())
    }

    fn lift_from_all(&mut self, is_over: impl Fn(&Lasting) -> bool) {
        self.everyone().into_iter().for_each(|who| _ = self.lift(who, &is_over));
    }

    pub fn break_concentration(&mut self, caster: CreatureId) {
        self.lift_from_all(|lasting| lasting.concentration && lasting.source == Some(caster));
    }

    pub fn pass_rounds(&mut self, who: CreatureId, rounds: u32) -> Option<()> {
        for left in self.edit(who)?.conditions.0.iter_mut().filter_map(|l| l.rounds.as_mut()) {
            *left = left.saturating_sub(rounds);
        }
        self.lift(who, |lasting| lasting.rounds == Some(0))
    }

    /// Ends whatever depends on a creature that can no longer keep it up, or is too far off to.
    pub fn loosen(&mut self) {
        for who in self.everyone() {
            let is_able = |id| {
                self.fighting_for(id).and(self.stats(id)).is_some_and(|s| !s.is_incapacitated())
            };
            let is_slack = |lasting: &&Lasting| {
                let holds = lasting.gives(Condition::Grappled);
                lasting.source.is_some_and(|source| {
                    ((holds || lasting.concentration) && !is_able(source))
                        || (holds && !self.are_adjacent(who, source))
                })
            };
            let Some(stats) = self.stats(who).filter(|_| self.cast.side(who).is_some()) else {
                continue;
            };
            let is_aloft = self.stage.body(who).is_some_and(|body| body.elevation > 0);
            if stats.conditions.0.iter().all(|it| it.source.is_none())
                && stats.posture.mount.is_none()
                && !is_aloft
            {
                continue;
            }
            let slack: Vec<Lasting> = stats.conditions.0.iter().filter(is_slack).cloned().collect();
            let is_unseated = stats.posture.mount.is_some_and(|mount| {
                stats.is_incapacitated() || !is_able(mount) || !self.are_adjacent(who, mount)
            });
            self.lift(who, |lasting| slack.contains(lasting));
            if is_unseated {
                self.dismount(who);
            }
            self.ground_if_falling(who);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::terms::Attribute, *};

    #[test]
    fn a_curse_is_harmful_and_a_gift_with_a_price_is_not() {
        let is_harmful = |effects| Lasting { effects, ..Lasting::with("Hex".into()) }.is_harmful();
        let duller = || Effect::AdjustAttribute(Attribute::Int, -1);
        assert!(is_harmful(vec![duller()]));
        assert!(!is_harmful(vec![Effect::AdjustAttribute(Attribute::Str, 1), duller()]));
        assert!(!is_harmful(Vec::new()));
    }
}
