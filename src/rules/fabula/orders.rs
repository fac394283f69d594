//! What the GM can do to a creature at any moment.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    ability::Effect,
    arena::Arena,
    creature::{Creature, Fate},
    defeat::{Depart, Reckon},
    effects::Apply,
    event::Event,
    facts,
};
use crate::{
    content::key,
    table::{CreatureId, Flow},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum GmOrder {
    /// Damage, healing or a status, with Affinities and immunities applied.
    Affect(Vec<CreatureId>, Effect),
    /// Replaces a sheet with an edited copy.
    Rewrite(CreatureId, Box<Creature>),
    Rest(Vec<CreatureId>),
    RenameBonds {
        old: String,
        new: String,
    },
}

pub fn obey(In(order): In<GmOrder>, mut arena: Arena) -> Next {
    match order {
        GmOrder::Affect(targets, effect) => {
            arena.log.tell(Event::Ruled);
            let applied = Apply::each(None, &targets, &[effect], 0);
            Some(Flow::Then(applied.into_iter().map(Step::from).collect()))
        }
        GmOrder::Rewrite(who, mut edited) => {
            let before = arena.stats(who)?;
            // Stood up again by hand, a creature needs a Hit Point to stay up.
            if edited.fate == Fate::Standing && !before.is_standing() {
                edited.hit_points.0 = edited.hit_points.0.max(1);
            }
            edited.clamp_points();
            if edited.stats().fault().is_some() || *edited == before.to_creature() {
                return None;
            }
            let changes = facts::changes(before, edited.stats());
            let hurt_or_healed = edited.hit_points != *before.hit_points;
            let reckon = hurt_or_healed.then(|| Reckon(who).into());
            let depart =
                (before.is_standing() && !edited.stats().is_standing()).then(|| Depart(who).into());
            arena.edit(who)?.overwrite(*edited);
            arena.log.tell(Event::Edited { who, changes });
            Some(Flow::Then(reckon.into_iter().chain(depart).collect()))
        }
        GmOrder::RenameBonds { old, new } => {
            arena.edit_all(|mut fighter| {
                let bonds =
                    fighter.bonds.0.iter_mut().filter(|bond| key(&bond.towards) == key(&old));
                bonds.for_each(|bond| bond.towards.clone_from(&new));
            });
            None
        }
        GmOrder::Rest(creatures) => {
            for who in creatures {
                let Some(mut creature) = arena
                    .stats(who)
                    .filter(|stats| *stats.fate != Fate::Sacrificed)
                    .map(|stats| stats.to_creature())
                else {
                    continue;
                };
                creature.rest();
                arena.edit(who)?.overwrite(creature);
                arena.log.tell(Event::Rested(who));
            }
            None
        }
    }
}
