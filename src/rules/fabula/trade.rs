//! A hero's money and backpack: shops, services, gifts and what is equipped.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next,
    arena::Arena,
    creature::{Creature, Once},
    event::Event,
    gear::{Keepsake, Place, Slot, Ware},
    knack::Knack,
    quality::Quality,
    terms::{Score, Switch},
};
use crate::table::CreatureId;

pub const IP_PRICE: u32 = 10;
/// The dearest Quality that a smith adds, for twice its price.
pub const DEAREST_IMPROVEMENT: u32 = 1000;

/// Half its price; nobody buys an artifact.
pub fn resale(ware: &Ware) -> Option<u32> {
    (!matches!(ware, Ware::Keepsake(Keepsake { artifact: true, .. }))).then(|| ware.price() / 2)
}

/// Each index is of what the hero carries.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deal {
    Buy(Ware),
    Receive(Ware),
    Sell(usize),
    Drop(usize),
    Equip(Place, Option<usize>),
    Refill(u32),
    Improve(usize, Quality),
}

impl Deal {
    /// Makes the deal and says what was done, or says why it cannot be and leaves a changed copy.
    pub fn make(&self, hero: &mut Creature, switches: &BTreeSet<Switch>) -> Result<String, String> {
        const GONE: &str = "That item is gone.";
        Ok(match self {
            Self::Buy(ware) => {
                resale(ware).ok_or("An artifact has no price.")?;
                hero.spend(ware.price())?;
                hero.take(ware.clone());
                format!("buys {} for {} z", ware.name(), ware.price())
            }
            Self::Receive(ware) => {
                hero.take(ware.clone());
                format!("gets {}", ware.name())
            }
            Self::Sell(index) => {
                let ware = hero.gear.remove(*index).ok_or(GONE)?;
                let paid = resale(&ware).ok_or("An artifact has no price.")?;
                hero.career.zenit = hero.career.zenit.saturating_add(paid);
                format!("sells {} for {paid} z", ware.name())
            }
            Self::Drop(index) => format!("drops {}", hero.gear.remove(*index).ok_or(GONE)?.name()),
            Self::Equip(place, item) => {
                let (stats, outfit) = (hero.stats(), hero.gear.outfit);
                let ware = item
                    .or(outfit.0[*place as usize])
                    .and_then(|at| hero.gear.carried.get(at))
                    .ok_or(GONE)?;
                item.and_then(|_| stats.cannot_equip(ware)).map_or(Ok(()), Err)?;
                let done = format!(
                    "{} {}",
                    if item.is_some() { "equips" } else { "puts away" },
                    ware.name()
                );
                hero.gear.outfit =
                    stats.put(outfit, *place, *item).ok_or("It does not go there.")?;
                done
            }
            Self::Refill(points) => {
                let room = hero.stats().score(Score::MaxIp) - hero.inventory_points.0;
                let points = Some((*points).min(room.max(0) as u32))
                    .filter(|n| *n > 0)
                    .ok_or("The inventory is full.")?;
                hero.spend(points * IP_PRICE)?;
                hero.inventory_points.0 += points as i32;
                format!("buys {points} IP for {} z", points * IP_PRICE)
            }
            Self::Improve(index, quality) => {
                let smith = switches.contains(&Switch::BuyingQualities);
                if !smith && !hero.stats().can_still(Knack::Upgrade, Once::Upgrade) {
                    return Err(
                        "It takes the Buying Qualities rule, or Upgrade once a rest.".into()
                    );
                }
                let ware = hero.gear.carried.get(*index).ok_or(GONE)?;
                if ware.quality() == Some(*quality) {
                    return Err("It has that Quality already.".into());
                }
                let slot = ware.slot();
                if slot >= Slot::Accessory
                    || !quality.fits(slot)
                    || quality.price() > DEAREST_IMPROVEMENT
                {
                    return Err(format!(
                        "A weapon, shield or armor takes one of its own Qualities of up to {DEAREST_IMPROVEMENT} z."
                    ));
                }
                hero.spend(quality.smiths_price())?;
                hero.spent.0.extend((!smith).then_some(Once::Upgrade));
                let (name, _, place) = hero.gear.carried[*index].parts_mut();
                let old = place.and_then(|place| place.replace(*quality));
                if let Some(old) = old {
                    *name = name
                        .replace(&format!("({})", old.name()), &format!("({})", quality.name()));
                }
                format!("pays {} z to give {name} {}", quality.smiths_price(), quality.name())
            }
        })
    }
}

impl Creature {
    pub fn spend(&mut self, zenit: u32) -> Result<(), String> {
        let has = self.career.zenit;
        self.career.zenit =
            has.checked_sub(zenit).ok_or_else(|| format!("Costs {zenit} z; has {has}."))?;
        Ok(())
    }
}

impl Arena<'_, '_> {
    /// Cures what its gear and skills make it immune to. A lasting effect, such as Rampart's, need not cure.
    pub fn shed_statuses(&mut self, who: CreatureId) -> Option<()> {
        let bare = Creature { boons: default(), ..self.stats(who)?.to_creature() };
        self.edit(who)?.statuses.0.retain(|status| !bare.stats().is_immune(*status));
        Some(())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Trade {
    Deal(CreatureId, Deal),
    Hand { from: CreatureId, to: CreatureId, item: usize },
    Lend { from: CreatureId, to: CreatureId, zenit: u32 },
}

pub fn trade(In(trade): In<Trade>, mut arena: Arena) -> Next {
    let (who, what) = match trade {
        Trade::Deal(who, deal) => {
            let mut hero = arena.stats(who)?.to_creature();
            let what = deal.make(&mut hero, &arena.ledger.switches).ok()?;
            arena.rewrite(who, |before| *before = hero);
            arena.shed_statuses(who);
            (who, what)
        }
        Trade::Hand { from, to, item } => {
            arena.stats(to)?;
            let ware = arena.rewrite(from, |giver| giver.gear.remove(item))??;
            let what = format!("gives {} to {}", ware.name(), arena.cast.name(to));
            arena.edit(to)?.gear.carried.push(ware);
            (from, what)
        }
        Trade::Lend { from, to, zenit } => {
            arena.stats(to)?;
            arena.rewrite(from, |giver| giver.spend(zenit))?.ok()?;
            arena
                .rewrite(to, |taker| taker.career.zenit = taker.career.zenit.saturating_add(zenit));
            (from, format!("gives {zenit} z to {}", arena.cast.name(to)))
        }
    };
    arena.log.tell(Event::Traded { who, what });
    None
}
