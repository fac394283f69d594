//! Opportunities, from critical successes and fumbles.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    check::Roll,
    creature::Bond,
    effect::Effect,
    event::Event,
    knack::Knack,
    landing::Deliver,
    lore::Learn,
    passive::Span,
    terms::{Affinity, Emotion, Status},
};
use crate::{
    named::{capitalised, listed, named_enum},
    table::{Choice, ClockId, CreatureId, Decision, Flow, Role, Side},
};

named_enum! {
    /// The opportunities that only the people at the table can judge.
    Twist {
        FauxPas = "Faux Pas",
        Favor = "Favor",
        Information = "Information",
        LostItem = "Lost Item",
        Plot = "Plot Twist",
        Unmask = "Unmask",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opportunity {
    side: Side,
    /// Who rolled the critical success. A fumble's opportunity belongs to the other side at large.
    who: Option<CreatureId>,
    /// The spell's own opportunity, if it has one.
    pub own: Option<Deliver>,
    page: Page,
}

/// How far the choice has got.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Page {
    List,
    Affliction(Status),
    Bonding(Emotion),
    Progress,
    Scan(Option<CreatureId>),
    Story,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Spend {
    /// With what the log calls them.
    Effects(String, Deliver),
    Advantage(Side),
    Bonding {
        who: CreatureId,
        towards: CreatureId,
        emotion: Emotion,
    },
    Progress(ClockId, i8),
    Scan(Learn),
    Story(Twist),
}

impl Opportunity {
    pub fn from_roll(arena: &Arena, who: CreatureId, roll: Roll) -> Option<Self> {
        let side = arena.cast.side(who)?;
        let (side, who) = match (roll.is_critical(), roll.is_fumble()) {
            (true, _) => (side, Some(who)),
            (_, true) => (side.other(), None),
            _ => return None,
        };
        Some(Self { side, who, own: None, page: Page::List })
    }

    fn turn_to(&self, page: Page, role: Role, label: impl Into<String>) -> Choice<Step> {
        Choice::new(role, label, Self { page, ..self.clone() }).on(page == self.page)
    }

    pub fn affliction(&self, on: CreatureId, status: Status) -> Spend {
        let deliver = Deliver::new(self.who, "Opportunity", &[on], &[Effect::Inflict(status)]);
        Spend::Effects("an affliction".into(), deliver)
    }

    pub fn list(&self, arena: &Arena) -> Vec<Choice<Step>> {
        let page = |page, label, hint| self.turn_to(page, Role::Answer, label).hint(hint);
        let own = self.own.as_ref().and_then(|deliver| {
            let (_, effects) = deliver.hits.first().filter(|(_, effects)| !effects.is_empty())?;
            let effects = capitalised(listed(effects.iter().map(|effect| effect.describe(false))));
            Some(Choice::new(
                Role::Answer,
                format!("{effects} on each target"),
                Spend::Effects("the spell's own".into(), deliver.clone()),
            ))
        });
        let advantage = Choice::new(Role::Answer, "Advantage", Spend::Advantage(self.side));
        let hero = self.who.and_then(|who| arena.stats(who)).is_some_and(|stats| stats.is_hero());
        let has_clock = arena.clocks.iter().next().is_some();
        let choices = [
            own,
            Some(advantage.hint("+4 on this side's next check")),
            Some(page(
                Page::Affliction(Status::Dazed),
                "Affliction",
                "One basic status on a creature",
            )),
            hero.then(|| {
                page(Page::Bonding(Emotion::Admiration), "Bonding", "A new Bond or emotion")
            }),
            has_clock.then(|| page(Page::Progress, "Progress", "Move a clock up to two sections")),
            Some(page(Page::Scan(None), "Scan", "Learn a Vulnerability or a Trait")),
            Some(page(Page::Story, "Story", "A twist for the table to narrate")),
            Some(Choice::empty(Role::Decline, "Let it pass")),
        ];
        let flyers = arena
            .standing(self.side.other())
            .filter(|id| arena.stats(*id).is_some_and(|s| s.is_airborne()));
        let groundings = flyers.map(|id| {
            let grounded = Effect::knack(Knack::Grounded, 1, Span::Round);
            let deliver = Deliver::new(None, "Opportunity", &[id], &[grounded]);
            let spend = Spend::Effects("a flyer is brought down".into(), deliver);
            Choice::new(Role::Answer, format!("Ground {}", arena.cast.name(id)), spend)
                .private(true)
        });
        groundings.chain(choices.into_iter().flatten()).collect()
    }

    fn details(&self, arena: &Arena) -> (&'static str, Vec<Choice<Step>>) {
        let at = |id, spend: Spend| Choice::new(Role::Target(id), arena.cast.name(id), spend);
        let others = || arena.fighting().filter(|id| Some(*id) != self.who);
        match self.page {
            Page::List => ("spend it", self.list(arena)),
            Page::Affliction(status) => {
                let statuses = Status::BASIC.map(|status| {
                    self.turn_to(
                        Page::Affliction(status),
                        Role::Setting("Status"),
                        capitalised(status),
                    )
                });
                let inflict = |id| self.affliction(id, status);
                (
                    "who is afflicted?",
                    statuses.into_iter().chain(others().map(|id| at(id, inflict(id)))).collect(),
                )
            }
            Page::Bonding(emotion) => {
                let emotions = Emotion::ALL.map(|emotion| {
                    self.turn_to(
                        Page::Bonding(emotion),
                        Role::Setting("Emotion"),
                        capitalised(emotion),
                    )
                });
                let towards = others().filter_map(|towards| {
                    let (who, name) = (self.who?, arena.cast.name(towards));
                    let stats = arena.stats(who)?;
                    let full =
                        stats.bonds.0.len() >= Bond::MOST && stats.bond_towards(name).is_none();
                    let choice = at(towards, Spend::Bonding { who, towards, emotion });
                    Some(
                        choice.barred(full.then_some("Six Bonds already; erase one on the sheet.")),
                    )
                });
                ("a Bond towards whom?", emotions.into_iter().chain(towards).collect())
            }
            Page::Progress => {
                let moves = arena.clocks.iter().flat_map(|(id, clock)| {
                    [2, 1, -1, -2].map(|by| {
                        Choice::new(
                            Role::Answer,
                            format!("{} {by:+}", clock.name),
                            Spend::Progress(id, by),
                        )
                        .private(clock.secret)
                    })
                });
                ("move a clock", moves.collect())
            }
            Page::Scan(None) => {
                let scan =
                    |id| self.turn_to(Page::Scan(Some(id)), Role::Target(id), arena.cast.name(id));
                ("scan whom?", others().map(scan).collect())
            }
            Page::Scan(Some(id)) => {
                let facts = arena.stats(id).into_iter().flat_map(|stats| {
                    let weak = stats
                        .affinities
                        .0
                        .iter()
                        .filter(|(_, affinity)| **affinity == Affinity::Vulnerable);
                    weak.map(|(kind, _)| format!("{kind}: vulnerable"))
                        .chain(stats.profile.traits.clone())
                });
                let learn = |fact: String| {
                    Choice::new(
                        Role::Answer,
                        capitalised(&fact),
                        Spend::Scan(Learn { side: self.side, about: id, fact }),
                    )
                    .private(true)
                };
                ("what do they learn?", facts.map(learn).collect())
            }
            Page::Story => {
                let twists = Twist::ALL
                    .map(|twist| Choice::new(Role::Answer, twist.name(), Spend::Story(twist)));
                ("what happens?", twists.into())
            }
        }
    }
}

pub fn offer(In(opportunity): In<Opportunity>, arena: Arena) -> Next {
    let Opportunity { side, who, page, .. } = opportunity;
    let (question, mut choices) = opportunity.details(&arena);
    if page != Page::List {
        choices.push(opportunity.turn_to(Page::List, Role::Back, "Back"));
    }
    let holder = who.map_or(side.name(), |who| arena.cast.name(who));
    let prompt = format!("Opportunity for {holder}: {question}");
    Some(Flow::Ask(Decision { who, side, prompt, choices }))
}

pub fn spend(In(spend): In<Spend>, mut arena: Arena) -> Next {
    let mut tell = |what: &str| arena.log.tell(Event::Opportunity(what.to_owned()));
    match spend {
        Spend::Effects(words, effects) => {
            tell(&words);
            return Some(Flow::to(effects));
        }
        Spend::Advantage(side) => {
            tell("+4 on that side's next check");
            arena.turns.advantage.insert(side);
        }
        Spend::Bonding { who, towards, emotion } => {
            let name = arena.cast.name(towards).to_owned();
            arena.edit(who)?.bonds.feel(&name, emotion);
            arena.log.tell(Event::Bonded { who, towards, emotion });
        }
        Spend::Progress(clock, sections) => {
            tell("Progress");
            let event = arena.clocks.advance(clock, sections)?;
            arena.log.tell_table(event);
        }
        Spend::Scan(learn) => {
            tell("Scan");
            return Some(Flow::to(learn));
        }
        Spend::Story(twist) => tell(twist.name()),
    }
    None
}
