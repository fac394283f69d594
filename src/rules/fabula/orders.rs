//! What the GM can do to a creature at any moment.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next,
    arena::Arena,
    chronicle::Entry,
    creature::{Boon, Creature, Fate},
    defeat::{Depart, Reckon, Turnabout},
    effect::Effect,
    event::Event,
    facts,
    landing::Deliver,
    terms::{Action, Switch},
    training::Lesson,
    turn::{Grant, Plan},
};
use crate::{
    content::same_key,
    table::{CreatureId, Flow, Side},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum GmOrder {
    /// Damage, healing or a status, with Affinities and immunities applied.
    Affect(Vec<CreatureId>, Effect),
    /// Replaces a sheet with an edited copy.
    Rewrite(CreatureId, Box<Creature>),
    /// One action that needs no turn, as outside a conflict.
    Act(CreatureId),
    Teach(CreatureId, Lesson),
    /// Gives a hero this entry of the bestiary as a companion.
    Adopt(CreatureId, String),
    /// Gives a heroic companion a skill that it is owed.
    Drill(CreatureId, Option<String>),
    Switch(Switch, bool),
    RenameBonds {
        old: String,
        new: String,
    },
    Arrived(CreatureId),
}

pub fn obey(In(order): In<GmOrder>, mut arena: Arena) -> Next {
    match order {
        GmOrder::Affect(targets, effect) => {
            arena.log.tell(Event::Ruled);
            return Some(Flow::to(Deliver::new(None, "The GM", &targets, &[effect])));
        }
        GmOrder::Rewrite(who, edited) => return rewrite(&mut arena, who, *edited),
        GmOrder::Act(who) => {
            let actions =
                [Action::Attack, Action::Spell, Action::Item, Action::Skill, Action::Study];
            return Some(Flow::to(Plan::granted(who, Grant::of("freely", &actions))));
        }
        GmOrder::Teach(who, lesson) => {
            let mut hero = arena.stats(who)?.to_creature();
            let question = arena.compendium.question(hero.stats());
            let offered = question
                .is_some_and(|question| question.open().any(|offer| offer.lesson == lesson));
            (offered || matches!(lesson, Lesson::Bind(_))).then_some(())?;
            arena.compendium.teach(&mut hero, &lesson)?;
            arena.rewrite(who, |before| *before = hero);
            arena.shed_statuses(who);
            arena.train_companion(who);
            arena.log.tell(Event::Trained { who, what: lesson.name().to_owned() });
        }
        GmOrder::Adopt(hero, entry) => arena.adopt(hero, &entry)?,
        GmOrder::Drill(companion, skill) => arena.drill(companion, skill.as_deref())?,
        GmOrder::Switch(switch, on) => {
            let switches = &mut arena.ledger.switches;
            (if on { switches.insert(switch) } else { switches.remove(&switch) }).then_some(())?;
            arena.log.tell(Event::Campaign(Entry::Switched(switch, on)));
        }
        GmOrder::RenameBonds { old, new } => arena.edit_all(|mut fighter| {
            let bonds = fighter.bonds.0.iter_mut().filter(|bond| same_key(&bond.towards, &old));
            bonds.for_each(|bond| bond.towards.clone_from(&new));
        }),
        GmOrder::Arrived(who) => {
            arena.welcome(who);
            arena.recall(who);
            arena.spread_auras();
            let enters = arena.in_conflict() && arena.fighting_for(who) == Some(Side::Foes);
            return enters.then(|| Flow::to(Turnabout::Entrance(who)));
        }
    }
    None
}

fn rewrite(arena: &mut Arena, who: CreatureId, mut edited: Creature) -> Next {
    let before = arena.stats(who)?;
    // Stood up again by hand, a creature needs a Hit Point to stay up.
    if edited.fate == Fate::Standing && !before.is_standing() {
        edited.hit_points.0 = edited.hit_points.0.max(1);
    }
    edited.clamp_points();
    if edited.stats().fault().is_some() || edited == before.to_creature() {
        return None;
    }
    let changes = facts::changes(before, edited.stats());
    let reckon = (edited.hit_points != *before.hit_points).then(|| Reckon(who).into());
    let depart =
        (before.is_standing() && !edited.stats().is_standing()).then(|| Depart(who).into());
    let ended: Vec<Boon> =
        before.boons.0.iter().filter(|boon| !edited.boons.0.contains(boon)).cloned().collect();
    let learned = (edited.studied != *before.studied).then(|| edited.studied.clone());
    arena.edit(who)?.overwrite(edited);
    arena.release(who, &ended);
    arena.train_companion(who);
    learned.and_then(|learned| arena.remember(who, |known| *known = learned));
    arena.log.tell(Event::Edited { who, changes });
    Some(Flow::Then(reckon.into_iter().chain(depart).collect()))
}
