//! What a creature may equip, and what it can strike with.

use super::{
    creature::{Creature, Stats},
    gear::{Category, Outfit, Place, Ware, Weapon},
    knack::Knack,
    passive::Passive,
};

impl<'a> Stats<'a> {
    /// Why none of its classes lets it equip this, if none does.
    pub fn cannot_equip(self, ware: &Ware) -> Option<String> {
        let training = match ware {
            Ware::Weapon(weapon) => weapon.martial.then_some(Passive::MartialWeapons(weapon.range)),
            Ware::Shield(shield) => shield.martial.then_some(Passive::MartialShields),
            Ware::Armor(armor) => armor.martial.then_some(Passive::MartialArmor),
            Ware::Accessory(_) | Ware::Keepsake(_) => None,
        };
        let lacking = training.filter(|training| self.is_hero() && !self.has(*training))?;
        Some(format!("{} needs a class that grants {lacking}.", ware.name()))
    }

    fn takes_both_hands(self, ware: Option<&Ware>) -> bool {
        use Category::{Flail, Heavy, Spear, Sword};
        let Some(Ware::Weapon(weapon)) = ware else { return false };
        weapon.two_handed
            && !(weapon.is_of(&[Flail, Heavy, Spear, Sword]) && self.can(Knack::MonkeyGrip))
    }

    /// `outfit` with `item` in `place`, and whatever was in the way put away; `None` if it does
    /// not go there.
    pub fn put(self, mut outfit: Outfit, place: Place, item: Option<usize>) -> Option<Outfit> {
        let get = |index: Option<usize>| self.gear.carried.get(index?);
        let fits = match (place, get(item)) {
            (_, None) | (Place::Main, Some(Ware::Weapon(_))) => true,
            (Place::Main, Some(Ware::Shield(_))) => self.can(Knack::DualShields),
            (Place::Off, ware @ Some(Ware::Weapon(_) | Ware::Shield(_))) => {
                !self.takes_both_hands(ware)
            }
            (Place::Armor, Some(Ware::Armor(_))) | (Place::Accessory, Some(Ware::Accessory(_))) => {
                true
            }
            _ => false,
        };
        if place <= Place::Off && item.is_some() {
            let other = &mut outfit.0[1 - place as usize];
            if *other == item || [item, *other].iter().any(|at| self.takes_both_hands(get(*at))) {
                *other = None;
            }
        }
        outfit.0[place as usize] = item;
        fits.then_some(outfit)
    }

    fn empty_hands(self) -> usize {
        let [main, off] = [Place::Main, Place::Off].map(|place| self.gear.at(place));
        if self.takes_both_hands(main) {
            return 0;
        }
        usize::from(main.is_none()) + usize::from(off.is_none())
    }

    /// Its own attacks, the weapons that it holds, and then its fists or its shields.
    pub fn weapons(self) -> impl Iterator<Item = &'a Weapon> {
        let held = self.gear.equipped().filter_map(|ware| match ware {
            Ware::Weapon(weapon) => Some(weapon),
            _ => None,
        });
        let fist = self.gear.unarmed.iter().filter(move |_| self.empty_hands() > 0);
        let shields = self.gear.twin_shields.iter().filter(move |_| self.gear.shields() > 1);
        self.attacks.0.iter().chain(held).chain(fist).chain(shields)
    }

    pub fn holds(self, categories: &[Category]) -> bool {
        self.weapons().any(|weapon| weapon.is_of(categories))
    }

    /// The weapon that can follow this one in two-weapon fighting; both are indices of `weapons`.
    pub fn partner(self, first: usize) -> Option<usize> {
        let category = self.weapons().nth(first)?.category?;
        let pairs = |(index, other): &(usize, &Weapon)| {
            let alike =
                other.category.is_some_and(|c| c == category || self.can(Knack::Ambidextrous));
            // Two empty hands are listed as one.
            alike && (*index != first || self.empty_hands() == 2)
        };
        self.weapons().enumerate().find(pairs).map(|(index, _)| index)
    }
}

impl Creature {
    /// Puts it in the backpack, and from there in an empty place that it may go in. Returns
    /// whether it was equipped.
    pub fn take(&mut self, ware: Ware) -> bool {
        let usable = self.stats().cannot_equip(&ware).is_none();
        let places = match ware {
            Ware::Shield(_) => [Place::Off, Place::Main],
            Ware::Weapon(_) => [Place::Main, Place::Off],
            _ => [Place::Armor, Place::Accessory],
        };
        self.gear.carried.push(ware);
        let (stats, gear) = (self.stats(), &self.gear);
        let outfits =
            places.map(|place| stats.put(gear.outfit, place, Some(gear.carried.len() - 1)));
        let adds = |outfit: &Outfit| gear.in_outfit(*outfit).count() > gear.equipped().count();
        let outfit = outfits.into_iter().flatten().find(adds).filter(|_| usable);
        self.gear.outfit = outfit.unwrap_or(self.gear.outfit);
        outfit.is_some()
    }
}
