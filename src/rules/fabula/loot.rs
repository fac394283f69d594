//! Rewards: what a fight or a chest holds, and sharing it out.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next,
    arena::Arena,
    chronicle::Entry,
    compendium::Compendium,
    creature::{Fate, Once, Stats},
    event::Event,
    gear::{Keepsake, Protection, Slot, Ware},
    quality::{Design, Quality},
    trade::resale,
};
use crate::{
    dice::Generator,
    named::listed,
    table::{CreatureId, Luck, Side},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Loot {
    /// What the reward table allows for it.
    pub budget: u32,
    pub zenit: u32,
    pub wares: Vec<Ware>,
}

/// So many percent, in whole tens of zenit.
pub fn portion(whole: u32, share: u32) -> u32 {
    whole.saturating_mul(share) / 1000 * 10
}

/// A game night's average reward, and the most that one item should cost, both in zenit.
pub fn reward(highest_level: u8, heroes: usize) -> (u32, u32) {
    let (for_two, cap) = match highest_level {
        ..10 => (500, 500),
        10..20 => (800, 1000),
        20..30 => (1000, 1500),
        30..40 => (1600, 2000),
        40.. => (2000, u32::MAX),
    };
    (for_two / 2 * heroes.clamp(2, 4) as u32, cap)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Spoils {
    /// A normal battle is worth half a night's reward, and others in proportion up to a whole one.
    Victory,
    /// This many hundredths of a night's reward.
    Chest(u32),
}

pub fn spoils(In(spoils): In<Spoils>, mut arena: Arena, mut luck: ResMut<Luck>) -> Next {
    let party = arena.party();
    let level = party.iter().filter_map(|id| Some(arena.stats(*id)?.profile.level)).max()?;
    let share = match spoils {
        Spoils::Chest(share) => share,
        Spoils::Victory => {
            let is_beaten =
                |s: Stats| *s.fate != Fate::Standing && !s.spent.0.contains(&Once::Looted);
            let foes = arena.cast.everyone().filter(|id| arena.cast.side(*id) == Some(Side::Foes));
            let beaten: Vec<CreatureId> =
                foes.filter(|id| arena.stats(*id).is_some_and(is_beaten)).collect();
            let mut kinds: Vec<String> = Vec::new();
            let mut soldiers = 0;
            for id in beaten {
                soldiers += u32::from(arena.stats(id)?.rank().soldiers());
                let mut foe = arena.edit(id)?;
                foe.spent.0.insert(Once::Looted);
                kinds.extend(Some(foe.profile.kind.clone()).filter(|kind| !kinds.contains(kind)));
            }
            kinds.first()?;
            arena.ledger.night.note(format!("The heroes beat: {}.", listed(kinds)));
            (50 * soldiers / party.len() as u32).min(100)
        }
    };
    let (whole, cap) = reward(level, party.len());
    let found = arena.compendium.treasure(portion(whole, share), cap, &mut luck.0);
    let what =
        found.wares.iter().map(|ware| ware.name().to_owned()).chain([format!("{} z", found.zenit)]);
    arena.log.tell(Event::Campaign(Entry::Found(listed(what))));
    let loot = arena.ledger.loot.get_or_insert_default();
    (loot.budget, loot.zenit) =
        (loot.budget.saturating_add(found.budget), loot.zenit.saturating_add(found.zenit));
    loot.wares.extend(found.wares);
    None
}

impl Compendium {
    /// Up to two items and the rest in coin, worth exactly `budget`.
    fn treasure(&self, budget: u32, cap: u32, generator: &mut Generator) -> Loot {
        let mut loot = Loot { budget, zenit: budget, wares: Vec::new() };
        let charm = Ware::Accessory(Protection::with("Charm".into()));
        let bases: Vec<&Ware> =
            self.wares.values().filter(|ware| ware.is_basic()).chain([&charm; 6]).collect();
        let mut draw = |most: u32| {
            let base = *generator.pick(&bases)?;
            let fits = |quality: &Quality| {
                quality.fits(base.slot()) && base.price() + quality.price() <= most
            };
            let qualities: Vec<Quality> = Quality::ALL.into_iter().filter(fits).collect();
            let quality =
                generator.pick(&qualities).and_then(|q| generator.pick(&q.variants()).copied());
            let ware = Design { quality, ..default() }.make(base).ok()?;
            let valuable = generator.pick(&self.prompts.valuables).map(|name| {
                Ware::Keepsake(Keepsake { price: most / 100 * 50, ..Keepsake::with(name.clone()) })
            });
            let plain_charm = ware.slot() == Slot::Accessory && quality.is_none();
            if plain_charm || ware.price() > most { valuable } else { Some(ware) }
        };
        for _ in 0..2 {
            let ware = draw((loot.zenit / 5 * 4).min(cap)).filter(|ware| ware.price() > 0);
            loot.zenit -= ware.as_ref().map_or(0, Ware::price);
            loot.wares.extend(ware);
        }
        loot
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Claim {
    Give(usize, CreatureId),
    Sell(usize),
    Drop(usize),
    Add(Ware),
    SetZenit(u32),
    /// The coin goes evenly to these, and the odd zenit to the first of them.
    Split(Vec<CreatureId>),
    Leave,
}

pub fn claim(In(claim): In<Claim>, mut arena: Arena) -> Next {
    let mut loot = arena.ledger.loot.clone().unwrap_or_default();
    let take =
        |loot: &mut Loot, index| (index < loot.wares.len()).then(|| loot.wares.remove(index));
    match claim {
        Claim::Give(index, who) => {
            let ware = take(&mut loot, index)?;
            let (name, hero) = (ware.name().to_owned(), arena.cast.name(who).to_owned());
            arena.edit(who)?.gear.carried.push(ware);
            arena.ledger.night.note(format!("{hero} took {name}."));
            arena.log.tell(Event::Traded { who, what: format!("takes {name}") });
        }
        Claim::Sell(index) => {
            loot.zenit = loot.zenit.saturating_add(resale(&take(&mut loot, index)?)?)
        }
        Claim::Drop(index) => _ = take(&mut loot, index)?,
        Claim::Add(ware) => loot.wares.push(ware),
        Claim::SetZenit(zenit) => loot.zenit = zenit,
        Claim::Split(mut heroes) => {
            heroes.retain(|id| arena.stats(*id).is_some());
            let count = Some(heroes.len() as u32).filter(|count| *count > 0)?;
            for (who, place) in heroes.into_iter().zip(0..) {
                let share = loot.zenit / count + u32::from(place < loot.zenit % count);
                let career = arena.edit(who)?.career.into_inner();
                career.zenit = career.zenit.saturating_add(share);
                arena.log.tell(Event::Traded { who, what: format!("takes {share} z") });
            }
            loot.zenit = 0;
        }
        Claim::Leave => loot = Loot::default(),
    }
    arena.ledger.loot = Some(loot).filter(|loot| loot.zenit > 0 || !loot.wares.is_empty());
    arena.log.tell(Event::Campaign(Entry::Sorted));
    None
}
