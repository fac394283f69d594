//! What the party learns of its foes, and keeps.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    check::{Roll, STUDY_TIERS},
    creature::{Stats, Studied},
    event::Event,
    facts,
    offers::{Bill, Pay, Sequence},
    terms::DamageType,
};
use crate::{
    content::key,
    named::capitalised,
    table::{Choice, CreatureId, Decision, Flow, Role, Side},
};

/// What each fact of a Quick Assessment costs.
const ASSESSMENT_MP: i32 = 5;

impl Arena<'_, '_> {
    pub fn study(&mut self, who: CreatureId, about: CreatureId, roll: Roll) -> Option<()> {
        let reached =
            |tier: &i32| roll.is_critical() || (!roll.is_fumble() && roll.result() >= *tier);
        let tiers =
            STUDY_TIERS.iter().filter(|tier| reached(tier)).count().max(roll.twists.bought.into());
        for facts in facts::by_study_tier(self.stats(about)?).into_iter().take(tiers) {
            self.log.tell(Event::Learned { about, facts });
        }
        (self.cast.side(who)? == Side::Party).then_some(())?;
        self.remember(about, |known| known.tier = known.tier.max(tiers as u8))
    }

    /// A foe with a hidden sheet, of which the party does not know this yet.
    pub fn is_stranger(&self, who: CreatureId, knows: impl Fn(&Studied) -> bool) -> bool {
        self.stats(who).is_some_and(|stats| !stats.is_hero() && !knows(stats.studied))
            && self.cast.side(who) == Some(Side::Foes)
    }

    /// Changes what the party knows of every creature of this one's kind, now and later.
    pub fn remember(&mut self, about: CreatureId, learn: impl FnOnce(&mut Studied)) -> Option<()> {
        let stats = self.stats(about)?;
        let (kind, mut known) = (key(&stats.profile.kind), stats.studied.clone());
        learn(&mut known);
        self.edit_all(|mut other| {
            if key(&other.profile.kind) == kind {
                other.studied.clone_from(&known);
            }
        });
        self.ledger.lore.insert(kind, known);
        Some(())
    }

    pub fn recall(&mut self, who: CreatureId) -> Option<()> {
        let known = self.ledger.lore.get(&key(&self.stats(who)?.profile.kind))?.clone();
        *self.edit(who)?.studied = known;
        Some(())
    }
}

/// One fact, told to a side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Learn {
    pub side: Side,
    pub about: CreatureId,
    pub fact: String,
}

pub fn learn(In(Learn { side, about, fact }): In<Learn>, mut arena: Arena) -> Next {
    arena.log.tell(Event::Learned { about, facts: fact.clone() });
    if side == Side::Party {
        arena.remember(about, |known| _ = known.facts.insert(fact));
    }
    None
}

/// Quick Assessment, a fact at a time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assess {
    who: CreatureId,
    left: i32,
    about: Option<CreatureId>,
}

impl Assess {
    pub fn new(who: CreatureId, left: i32) -> Self {
        Self { who, left, about: None }
    }

    fn ask(self, learn: Learn) -> Sequence {
        let (who, bill) = (self.who, Bill::mp(ASSESSMENT_MP));
        let pay = Pay { who, bill, what: Some("Quick Assessment".into()) };
        Sequence(vec![pay.into(), learn.into(), Self::new(who, self.left - 1).into()])
    }

    pub fn affinity(
        self,
        side: Side,
        about: CreatureId,
        stats: Stats,
        kind: DamageType,
    ) -> Sequence {
        let affinity = stats.affinity(kind, default());
        let fact = format!("{kind}: {}", affinity.map_or("no Affinity", |a| a.name()));
        self.ask(Learn { side, about, fact })
    }
}

pub fn assess(In(assess): In<Assess>, arena: Arena) -> Next {
    let Assess { who, left, about } = assess;
    let (side, bill) = (arena.fighting_for(who)?, Bill::mp(ASSESSMENT_MP));
    arena.stats(who).filter(|stats| left > 0 && bill.lack(*stats).is_none())?;
    let choices: Vec<Choice<Step>> = match about.and_then(|id| Some((id, arena.stats(id)?))) {
        None => {
            let pick = |id| {
                Choice::new(
                    Role::Target(id),
                    arena.cast.name(id),
                    Assess { about: Some(id), ..assess },
                )
            };
            arena
                .standing(side.other())
                .map(pick)
                .chain([Choice::empty(Role::Decline, "Let it pass")])
                .collect()
        }
        Some((about, stats)) => {
            let unknown = stats.profile.traits.iter().find(|t| !stats.studied.facts.contains(*t));
            let a_trait = unknown.map(|fact| {
                let learn = Learn { side, about, fact: fact.clone() };
                Choice::new(Role::Answer, "A Trait", assess.ask(learn))
            });
            let affinities = DamageType::TYPED.map(|kind| {
                Choice::new(
                    Role::Answer,
                    capitalised(kind),
                    assess.affinity(side, about, stats, kind),
                )
            });
            a_trait
                .into_iter()
                .chain(affinities)
                .chain([Choice::new(Role::Back, "Back", Assess::new(who, left))])
                .collect()
        }
    };
    let prompt = format!(
        "{} may assess a foe ({ASSESSMENT_MP} MP a fact, {left} left)",
        arena.cast.name(who)
    );
    Some(Flow::Ask(Decision { who: Some(who), side, prompt, choices }))
}
