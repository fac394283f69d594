//! Rituals: cast at once outside a conflict, and by way of a clock in one.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    check::NORMAL,
    creature::Stats,
    effect::Effect,
    event::{Act, Event},
    landing::Deliver,
    offers::Bill,
    outcome::{Goal, Opposition},
    passive::Passive,
    rolling::{Check, Purpose},
    terms::{Discipline, Formula},
    trial::GroupCheck,
};
use crate::{
    named::named_enum,
    table::{Choice, Clock, ClockId, ClockKind, CreatureId, Flow, IdsIssued, Role, TableEvent},
};

named_enum! {
    #[derive(Default)]
    Potency {
        #[default]
        Minor = "Minor",
        Medium = "Medium",
        Major = "Major",
        Extreme = "Extreme",
    }
}

named_enum! {
    #[derive(Default)]
    Area {
        #[default]
        Individual = "Individual",
        Small = "Small",
        Large = "Large",
        Huge = "Huge",
    }
}

impl Area {
    pub fn factor(self) -> u32 {
        self as u32 + 1
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ritual {
    pub name: String,
    pub caster: CreatureId,
    pub supporters: Vec<CreatureId>,
    pub discipline: Discipline,
    pub potency: Potency,
    pub area: Area,
    /// A rare one halves the cost.
    pub ingredient: bool,
}

impl Ritual {
    pub fn cost(&self) -> i32 {
        (20 + 10 * self.potency as i32) * self.area.factor() as i32
            / if self.ingredient { 2 } else { 1 }
    }

    pub fn difficulty(&self) -> i32 {
        7 + 3 * self.potency as i32
    }

    pub fn sections(&self) -> u8 {
        [4, 6, 6, 8][self.potency as usize]
    }

    pub fn formula(&self, caster: Stats) -> Option<Formula> {
        caster.passives().find_map(|passive| match passive {
            Passive::Ritual(known, formula) if known == self.discipline => Some(formula),
            _ => None,
        })
    }

    /// In a conflict, the Mind Points are needed only at the end.
    pub fn obstacle(&self, caster: Stats, pays_now: bool) -> Option<String> {
        let untrained =
            self.formula(caster).is_none().then(|| format!("Does not know {}.", self.discipline));
        untrained.or_else(|| Bill::mp(self.cost()).lack(caster).filter(|_| pays_now))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rite {
    Begin(Ritual),
    /// Casts the Ritual whose clock this is.
    Finish(ClockId),
}

pub fn rite(In(rite): In<Rite>, mut arena: Arena, mut ids: ResMut<IdsIssued>) -> Next {
    let (ritual, gathers) = match &rite {
        Rite::Begin(ritual) => (ritual.clone(), arena.in_conflict()),
        Rite::Finish(clock) => {
            arena.clocks.get(*clock).filter(|clock| clock.is_full())?;
            (arena.ledger.rituals.iter().find(|(id, _)| id == clock)?.1.clone(), false)
        }
    };
    let who = ritual.caster;
    let stats = arena.stats(who).filter(|stats| ritual.obstacle(*stats, !gathers).is_none())?;
    let (formula, magic) = (ritual.formula(stats)?, stats.magic());
    if arena.in_conflict() {
        (arena.due().contains(&who) && arena.actions_of(who) > 0).then_some(())?;
        arena.take_actions(who, 1)?;
    }
    arena.log.tell(Event::Acted {
        who,
        act: Act::Ritual(ritual.name.clone()),
        targets: Vec::new(),
    });
    if gathers {
        let (name, sections) = (ritual.name.clone(), ritual.sections());
        let clock = Clock { name, kind: ClockKind::Goal, sections, filled: 0, secret: false };
        let id = arena.clocks.open(&mut ids, clock.clone());
        arena.log.tell_table(TableEvent::ClockSet(clock));
        arena.ledger.rituals.push((id, Ritual { supporters: Vec::new(), ..ritual }));
        let opposition = Opposition::Difficulty(NORMAL);
        let purpose =
            Purpose::Objective { goal: Goal { clock: Some(id), erase: false }, opposition };
        return Some(Flow::to(Check { who, formula, modifier: 0, purpose }));
    }
    if let Rite::Finish(clock) = rite {
        arena.ledger.rituals.retain(|(id, _)| *id != clock);
        arena.clocks.close(clock);
    }
    arena.pay(who, Bill::mp(ritual.cost()));
    let [won, lost] = ["the Ritual works", "the Ritual twists into a catastrophe"].map(|news| {
        vec![Deliver::own(who, &ritual.name, vec![Effect::Narrative(news.into())]).into()]
    });
    let opposition = Opposition::Difficulty(ritual.difficulty());
    let check = Check {
        who,
        formula,
        modifier: magic,
        purpose: Purpose::Contest { opposition, won, lost },
    };
    Some(Flow::to(GroupCheck::new(check, ritual.supporters)))
}

impl Arena<'_, '_> {
    /// A choice for each of the creature's Rituals whose clock is full.
    pub fn ripe_rituals(&self, who: CreatureId) -> Vec<Choice<Step>> {
        let choices = self.ledger.rituals.iter().filter_map(|(clock, ritual)| {
            self.clocks.get(*clock).filter(|clock| {
                clock.is_full() && ritual.caster == who && self.actions_of(who) > 0
            })?;
            let label = Bill::mp(ritual.cost()).after(&format!("Cast {}", ritual.name));
            Some(
                Choice::new(Role::Answer, label, Rite::Finish(*clock))
                    .barred(ritual.obstacle(self.stats(who)?, true)),
            )
        });
        choices.collect()
    }
}
