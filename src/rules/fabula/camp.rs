//! Resting, and the change of Bond that follows it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next,
    arena::Arena,
    chronicle::Entry,
    creature::{Bond, Bonds, Creature, Fate, Once, Stats},
    event::Event,
    offers::Bill,
    terms::Emotion,
};
use crate::{
    content::same_key,
    named::named_enum,
    table::{CreatureId, Direction, Flow},
};

pub const TENT_IP: i32 = 4;

named_enum! {
    #[derive(Default)]
    Lodging {
        #[default]
        Safe = "Somewhere safe",
        Tent = "Magic Tent",
        Village = "Village inn",
        Town = "Town inn",
        City = "City inn",
    }
}

impl Lodging {
    /// For each guest.
    pub fn price(self) -> u32 {
        [0, 0, 5, 10, 20][self as usize]
    }

    /// Whoever has the most Inventory Points pitches a tent; everyone pays for their own bed.
    pub fn payers<T: Copy>(self, guests: &[(T, Stats)]) -> Result<Vec<(T, Bill)>, String> {
        let heroes = || guests.iter().filter(|(_, stats)| stats.is_hero());
        if heroes().any(|(_, stats)| stats.career.zenit < self.price()) {
            return Err(format!("A bed costs {} z, and not everyone has it.", self.price()));
        }
        let tents = heroes().map(|(who, stats)| (*who, stats, Bill::ip(TENT_IP, *stats)));
        let tents = tents.filter(|(_, stats, bill)| bill.lack(**stats).is_none());
        match tents.max_by_key(|(_, stats, _)| stats.inventory_points.0) {
            _ if self != Self::Tent => Ok(Vec::new()),
            Some((who, _, bill)) => Ok(vec![(who, bill)]),
            None => Err(format!("Nobody has the {TENT_IP} IP for a tent.")),
        }
    }
}

/// The one change that a hero may make to its Bonds after a rest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reflection {
    pub towards: String,
    pub emotion: Emotion,
    pub instead_of: Option<Emotion>,
}

impl Reflection {
    pub fn apply(&self, bonds: &mut Bonds) -> Result<(), &'static str> {
        let room = bonds.0.len() < Bond::MOST;
        match bonds.0.iter_mut().find(|bond| same_key(&bond.towards, &self.towards)) {
            _ if self.towards.trim().is_empty() => return Err("Name whom the Bond is towards."),
            Some(bond) if bond.emotions.contains(&self.emotion) => {
                return Err("The Bond has that emotion.");
            }
            Some(bond) => {
                let opposed = self.emotion.opposite();
                if bond.emotions.contains(&opposed)
                    && self.instead_of.is_some_and(|old| old != opposed)
                {
                    return Err("That would change two emotions.");
                }
                bond.emotions.retain(|old| Some(*old) != self.instead_of);
            }
            None if !room => return Err("Six Bonds already; erase one on the sheet."),
            None => {}
        }
        bonds.feel(self.towards.trim(), self.emotion);
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Camp {
    Rest(Vec<CreatureId>, Lodging),
    /// Between the fights of a gauntlet: a safe rest, with the packs refilled for nothing.
    Respite(Vec<CreatureId>),
    Reflect(CreatureId, Reflection),
    NewScene,
}

pub fn camp(In(camp): In<Camp>, mut arena: Arena) -> Next {
    match camp {
        Camp::Rest(mut guests, lodging) => {
            let companions: Vec<_> =
                guests.iter().filter_map(|id| arena.companion_of(*id)).collect();
            guests.extend(
                companions.into_iter().filter(|id| !guests.contains(id)).collect::<Vec<_>>(),
            );
            guests
                .retain(|id| arena.stats(*id).is_some_and(|stats| *stats.fate != Fate::Sacrificed));
            let sheets: Vec<_> =
                guests.iter().filter_map(|id| Some((*id, arena.stats(*id)?))).collect();
            for (who, bill) in lodging.payers(&sheets).ok()? {
                arena.pay(who, bill);
            }
            arena.end_boons(|bearer, _| guests.contains(&bearer));
            for who in &guests {
                arena.rewind_phases(*who);
                arena.rewrite(*who, |guest| {
                    guest.rest();
                    // A Villain who returns has something to lose again.
                    guest.spent.0.remove(&Once::Looted);
                    guest.career.reflecting = guest.stats().is_hero();
                    guest.career.zenit = guest.career.zenit.saturating_sub(lodging.price());
                });
            }
            arena.log.tell(Event::Campaign(Entry::Rested(guests.clone())));
            arena.table.give(Direction::Rested(guests));
        }
        Camp::Respite(guests) => {
            guests.iter().for_each(|who| _ = arena.rewrite(*who, Creature::restock));
            return Some(Flow::to(Camp::Rest(guests, Lodging::Safe)));
        }
        Camp::Reflect(who, reflection) => {
            // Nobody has a Bond towards themselves.
            (!same_key(arena.cast.name(who), &reflection.towards)).then_some(())?;
            let mut hero = arena.edit(who).filter(|hero| hero.career.reflecting)?;
            reflection.apply(&mut hero.bonds).ok()?;
            hero.career.reflecting = false;
            let what =
                format!("feels {} towards {}", reflection.emotion, reflection.towards.trim());
            arena.log.tell(Event::Traded { who, what });
        }
        Camp::NewScene if arena.in_conflict() => {}
        Camp::NewScene => {
            arena.log.tell(Event::Campaign(Entry::SceneEnded));
            arena.end_scene();
            arena.open_scene();
        }
    }
    None
}
