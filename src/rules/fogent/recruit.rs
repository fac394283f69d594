//! Random heroes, within the points and the funds of their level.

use super::{
    advancement::{ATTRIBUTES, Tier},
    compendium::Compendium,
    creature::Creature,
    gear::{Category, Item, Stowed},
    schema::Design,
    terms::{Attribute, CoreSkill, Skill, WeightClass},
};
use crate::{dice::Generator, table::Icon};

const ICONS: [Icon; 6] =
    [Icon::Sword, Icon::Shield, Icon::Bow, Icon::Axe, Icon::Knife, Icon::WizardHat];
/// Tries at spending one point; most of those that fail have met a cap.
const TRIES: usize = 400;

impl Compendium {
    /// With nothing spent and nothing bought.
    pub fn novice(&self, name: &str, level: u8) -> Option<Creature> {
        let design = Design {
            money: Tier::of(level).funds(),
            ..Design::with(name.into(), Icon::Sword, level)
        };
        self.build(&design, true).ok()
    }

    /// The hero with one more level in a skill, or with a magic skill unlocked; or why it may not.
    pub fn raised(&self, hero: &Creature, skill: &Skill) -> Result<Creature, String> {
        let is_magic = self.rule(skill.name()).is_ok_and(|rule| rule.magic.is_some());
        let level = hero.stats().trained(skill).map_or(i8::from(!is_magic), |level| level + 1);
        let mut raised = hero.clone();
        self.train(&mut raised.training, skill, Some(level)).map_err(|(_, fault)| fault)?;
        let stats = raised.stats();
        stats.fault().or_else(|| stats.unlawful()).map_or(Ok(raised), Err)
    }

    /// A bundle of an item, paid for and carried; or why not.
    pub fn bought(&self, buyer: &Creature, name: &str) -> Result<Creature, String> {
        let item = self.item(name).map_err(|(_, fault)| fault)?;
        let (count, mut buyer) = (item.bundle.max(1), buyer.clone());
        let price = item.value.times(count);
        let purse = buyer.gear.purse;
        buyer.gear.purse =
            purse.less(price).ok_or(format!("it costs {price}, and there is {}", purse.worth()))?;
        buyer.gear.add(item, count, Stowed::Carried);
        Ok(buyer)
    }

    pub fn random_hero(&self, level: u8, generator: &mut Generator) -> Option<Creature> {
        let name = generator.pick(&self.names).map_or("Wanderer", String::as_str);
        let mut hero = self.novice(name, level)?;
        hero.profile.icon = *generator.pick(&ICONS)?;
        for _ in 0..hero.stats().budget().attributes.given {
            let own = hero.attributes;
            let low: Vec<_> =
                Attribute::ALL[..3].iter().filter(|a| own.get(**a) < *ATTRIBUTES.end()).collect();
            *hero.attributes.get_mut(**generator.pick(&low)?) += 1;
        }
        // Adventurers first: a vocation is drawn as often as it has skills.
        let vocations: Vec<_> =
            self.vocations.values().flat_map(|v| v.skills.iter().map(move |_| v)).collect();
        let vocation = generator.pick(&vocations)?;
        self.train(&mut hero.training, &vocation.name.as_str().into(), Some(Tier::of(level).cap()))
            .ok()?;
        let mut wanted: Vec<Skill> = CoreSkill::ALL.map(Skill::from).into();
        for _ in 0..3 {
            let skill = Skill::from(generator.pick(&vocation.skills)?.as_str());
            hero = self.raised(&hero, &skill).unwrap_or(hero);
            wanted.extend(std::iter::repeat_n(skill, 4));
        }
        for _ in 0..TRIES {
            if hero.stats().budget().skills.left() < 1 {
                break;
            }
            hero = self.raised(&hero, generator.pick(&wanted)?).unwrap_or(hero);
        }
        self.outfit(&mut hero, generator);
        Some(hero)
    }

    /// A weapon for its best skill with something to shoot, then armor that leaves it nimble.
    fn outfit(&self, hero: &mut Creature, generator: &mut Generator) -> Option<()> {
        let half = hero.gear.purse.worth().0 / 2;
        let affordable = self.items.values().filter(|item| item.value.0 <= half);
        let wares: Vec<Item> = affordable.filter_map(|item| self.item(&item.name).ok()).collect();
        let armed = |weapon: &Item| {
            let roll = weapon.rolls().next()?;
            let mut armed = self.equipped(hero, weapon, Stowed::Held)?;
            if let Some(kind) = &roll.ammunition {
                let fits = |item: &&Item| item.ammunition.as_ref().is_some_and(|a| a.kind == *kind);
                armed = self.equipped(&armed, wares.iter().find(fits)?, Stowed::Carried)?;
            }
            let can_use = armed.stats().arms(None).iter().any(|arm| arm.stack.is_some());
            can_use.then(|| (hero.stats().level(&roll.skill), armed))
        };
        let mut kits: Vec<(i32, Creature)> = wares.iter().filter_map(armed).collect();
        let best = kits.iter().map(|(level, _)| *level).max()?;
        kits.retain(|(level, _)| *level == best);
        hero.clone_from(&generator.pick(&kits)?.1);
        let suits: Vec<&Item> = wares.iter().filter(|item| item.covers.len() > 1).collect();
        let remedies: Vec<&Item> =
            wares.iter().filter(|item| item.category() == Category::Remedy).collect();
        for (all, stowed) in [(suits, Stowed::Worn), (remedies, Stowed::Carried)] {
            let item = generator.pick(&all);
            if let Some(buyer) = item.and_then(|item| self.equipped(hero, item, stowed)) {
                *hero = buyer;
            }
        }
        Some(())
    }

    /// The hero with an item bought and stowed, if it can pay for it and stay lightly laden.
    fn equipped(&self, hero: &Creature, item: &Item, stowed: Stowed) -> Option<Creature> {
        let mut buyer = self.bought(hero, &item.name).ok()?;
        buyer.gear.stow(buyer.gear.stacks.len() - 1, 1, stowed);
        let stats = buyer.stats();
        (stats.weight_class() == WeightClass::Light && stats.fault().is_none()).then_some(buyer)
    }
}
