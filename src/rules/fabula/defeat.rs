//! Reaching 0 Hit Points, and leaving the scene.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next,
    arena::Arena,
    creature::{Fate, Stance},
    event::Event,
};
use crate::table::{Choice, CreatureId, Decision, Flow, Role};

/// What a hero gains by surrendering.
const SURRENDER_POINTS: i32 = 2;

/// Brings a creature's fate in line with its Hit Points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reckon(pub CreatureId);

pub fn reckon(In(Reckon(who)): In<Reckon>, mut arena: Arena) -> Next {
    let stats = arena.stats(who)?;
    let fate = match (*stats.fate, stats.hit_points.0) {
        (Fate::Standing, 0) if stats.is_hero() => Fate::Surrendered,
        (Fate::Standing, 0) => Fate::Defeated,
        // Only the GM can heal the fallen. A hero who surrendered sits the scene out even so.
        (Fate::Defeated, 1..) => Fate::Standing,
        (Fate::Surrendered, 1..) if arena.conflict.round().is_none() => Fate::Standing,
        _ => return None,
    };
    *arena.edit(who)?.fate = fate;
    if fate == Fate::Standing {
        arena.log.tell(Event::Recovered(who));
        return None;
    }
    arena.log.tell(Event::Fell { who, fate });
    if fate == Fate::Surrendered {
        arena.gain_fabula_points(who, SURRENDER_POINTS);
    }
    Some(Flow::Then(vec![Depart(who).into(), LastStand(who).into()]))
}

/// A hero who has surrendered may choose sacrifice instead.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LastStand(CreatureId);

pub fn last_stand(In(LastStand(who)): In<LastStand>, arena: Arena) -> Next {
    arena.stats(who).filter(|stats| *stats.fate == Fate::Surrendered)?;
    let terms = "The hero dies doing the impossible. It takes two of: a Villain is here, it helps \
                 a Bond, it makes the world better.";
    Some(Flow::Ask(Decision {
        who: Some(who),
        side: arena.cast.side(who)?,
        prompt: format!("{} is at 0 HP", arena.cast.name(who)),
        choices: vec![
            Choice::new(Role::Answer, "Sacrifice instead", Sacrifice(who)).hint(terms),
            Choice::empty(Role::Decline, "Surrender"),
        ],
    }))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sacrifice(CreatureId);

pub fn sacrifice(In(Sacrifice(who)): In<Sacrifice>, mut arena: Arena) -> Next {
    let mut hero = arena.edit(who)?;
    *hero.fate = Fate::Sacrificed;
    hero.fabula_points.0 = (hero.fabula_points.0 - SURRENDER_POINTS).max(0);
    arena.log.tell(Event::Fell { who, fate: Fate::Sacrificed });
    None
}

/// A creature that falls or leaves stops guarding, and its spells end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Depart(pub CreatureId);

pub fn depart(In(Depart(who)): In<Depart>, mut arena: Arena) -> Next {
    arena.end_boons(|boon| boon.from == Some(who));
    *arena.edit(who)?.stance = Stance::Open;
    None
}
