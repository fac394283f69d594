//! Items, and where a creature has them.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    effect::Effect,
    money::{Money, Purse},
    spell::Spell,
    terms::DamageType,
    weapon::{CombatRoll, Grip},
};
use crate::{content::record, named::named_enum};

const LAYERS: usize = 2;

record! {
    Item { name: String, weight: f32, value: Money, }
    optional {
        text: String,
        /// They count while it is held or worn.
        effects: Vec<Effect>,
        /// The grips that it allows, if not all of its Combat Rolls'.
        grips: Vec<Grip>,
        /// Tiers added to its Combat Rolls.
        quality: i8,
        /// It is armor for these parts.
        covers: Vec<Part>,
        /// It is a shield, a lantern or the like: of use only in the hand.
        handheld: bool,
        ammunition: Option<Ammunition>,
        /// What using one up does.
        consumed: Option<Box<Spell>>,
        /// How many are bought at a time, if not 1.
        bundle: u16,
    }
}

named_enum! { Part { Head = "head", Body = "body", Arms = "arms", Legs = "legs" } }

record! {
    /// What it changes in the Combat Roll that shoots it.
    Ammunition { kind: String, }
    optional { tier: i8, penetration: i8, damage: Vec<DamageType>, }
}

named_enum! {
    Category {
        Weapon = "Weapons",
        Ammunition = "Ammunition",
        Armor = "Armor and shields",
        Remedy = "Remedies",
        Container = "Containers",
        Other = "Other",
    }
}

impl Item {
    /// Everything sells for half of its price.
    pub fn resale(&self, count: u16) -> Money {
        Money(self.value.times(count).0 / 2)
    }

    pub fn rolls(&self) -> impl Iterator<Item = &CombatRoll> {
        self.effects
            .iter()
            .filter_map(|e| if let Effect::Roll(roll) = e { Some(&**roll) } else { None })
    }

    /// In pounds.
    pub fn capacity(&self) -> Option<f32> {
        self.effects
            .iter()
            .find_map(|e| if let Effect::Container(holds) = e { Some(*holds) } else { None })
    }

    pub fn needs_a_hand(&self) -> bool {
        self.handheld || self.rolls().next().is_some()
    }

    pub fn category(&self) -> Category {
        match self {
            _ if self.rolls().next().is_some() => Category::Weapon,
            _ if self.ammunition.is_some() => Category::Ammunition,
            _ if self.effects.iter().any(|e| matches!(e, Effect::Defense(..))) => Category::Armor,
            _ if self.consumed.is_some() => Category::Remedy,
            _ if self.capacity().is_some() => Category::Container,
            _ => Category::Other,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stack {
    pub item: Item,
    pub count: u16,
    pub stowed: Stowed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stowed {
    /// One to a hand.
    Held,
    Worn,
    /// On a belt or in a quiver, where it can be reached in a fight.
    Carried,
    /// In the container of this name.
    Packed(String),
    /// On the ground here, until it is picked up or the fight ends.
    Dropped(Vec2),
}

impl Stack {
    pub fn is_in_use(&self) -> bool {
        matches!(self.stowed, Stowed::Held | Stowed::Worn)
    }

    pub fn is_at_hand(&self) -> bool {
        self.is_in_use() || self.stowed == Stowed::Carried
    }

    pub fn weight(&self) -> f32 {
        self.item.weight * f32::from(self.count)
    }

    /// "Dagger ×2".
    pub fn title(&self) -> String {
        let Self { item, count, .. } = self;
        if *count == 1 { item.name.clone() } else { format!("{} ×{count}", item.name) }
    }
}

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Gear {
    pub stacks: Vec<Stack>,
    pub purse: Purse,
}

impl Gear {
    pub fn held(&self) -> impl Iterator<Item = &Stack> {
        self.stacks.iter().filter(|stack| stack.stowed == Stowed::Held)
    }

    pub fn hands_in_use(&self) -> u16 {
        self.held().fold(0, |hands, stack| hands.saturating_add(stack.count))
    }

    /// How many of an item can be reached in a fight.
    pub fn at_hand(&self, name: &str) -> u16 {
        let stacks = self.stacks.iter().filter(|s| s.item.name == name && s.is_at_hand());
        stacks.fold(0, |count, stack| count.saturating_add(stack.count))
    }

    pub fn is_armored(&self) -> bool {
        self.stacks.iter().any(|s| s.stowed == Stowed::Worn && !s.item.covers.is_empty())
    }

    /// Pounds. What is in a dropped container lies with it.
    pub fn weight(&self) -> f32 {
        let is_there =
            |name: &String| self.stacks.iter().any(|s| s.is_at_hand() && s.item.name == *name);
        let is_borne = |stack: &&Stack| match &stack.stowed {
            Stowed::Dropped(_) => false,
            Stowed::Packed(container) => is_there(container),
            _ => true,
        };
        self.stacks.iter().filter(is_borne).map(Stack::weight).sum::<f32>() + self.purse.weight()
    }

    /// The pounds in the containers of this name, and the pounds that they hold.
    pub fn fill(&self, container: &str) -> (f32, f32) {
        let is_in = |s: &&Stack| matches!(&s.stowed, Stowed::Packed(name) if name == container);
        let named = self.stacks.iter().filter(|stack| stack.item.name == container);
        let room = named.map(|s| s.item.capacity().unwrap_or(0.0) * f32::from(s.count)).sum();
        (self.stacks.iter().filter(is_in).map(Stack::weight).sum(), room)
    }

    /// The largest container that is worn or carried.
    pub fn pack(&self) -> Option<&Item> {
        let at_hand = self.stacks.iter().filter(|stack| stack.is_at_hand());
        let containers = at_hand.filter_map(|stack| Some((stack.item.capacity()?, &stack.item)));
        containers.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
    }

    pub fn add(&mut self, item: Item, count: u16, stowed: Stowed) {
        match self.stacks.iter_mut().find(|s| s.stowed == stowed && s.item == item) {
            Some(stack) => stack.count = stack.count.saturating_add(count),
            None => self.stacks.extend((count > 0).then_some(Stack { item, count, stowed })),
        }
    }

    /// Takes up to `count` off a stack.
    pub fn take(&mut self, index: usize, count: u16) -> Option<Stack> {
        let stack = self.stacks.get_mut(index)?;
        let taken = Stack { count: count.min(stack.count), ..stack.clone() };
        stack.count -= taken.count;
        self.stacks.retain(|stack| stack.count > 0);
        Some(taken)
    }

    pub fn stow(&mut self, index: usize, count: u16, stowed: Stowed) -> Option<()> {
        let taken = self.take(index, count)?;
        self.add(taken.item, taken.count, stowed);
        Some(())
    }

    /// Takes one that is at hand, and one that is not in use if it can.
    pub fn take_one(&mut self, name: &str) -> Option<Item> {
        let at_hand =
            self.stacks.iter().enumerate().filter(|(_, s)| s.item.name == name && s.is_at_hand());
        let (index, _) = at_hand.min_by_key(|(_, stack)| stack.is_in_use())?;
        Some(self.take(index, 1)?.item)
    }

    /// Lets go of one thing, a weapon before a shield, and gives its name.
    pub fn let_go(&mut self, at: Vec2) -> Option<String> {
        let held = self.stacks.iter().enumerate().filter(|(_, s)| s.stowed == Stowed::Held);
        let (index, stack) = held.min_by_key(|(_, stack)| stack.item.handheld)?;
        let name = stack.item.name.clone();
        self.stow(index, 1, Stowed::Dropped(at)).map(|()| name)
    }

    /// Picks up whatever was dropped or thrown, and takes a weapon in hand if none is.
    pub fn gather(&mut self, hands: u16) {
        while let Some(index) =
            self.stacks.iter().position(|s| matches!(s.stowed, Stowed::Dropped(_)))
        {
            let item = &self.stacks[index].item;
            let is_wanted = item.needs_a_hand()
                && self.hands_in_use() < hands
                && self.held().all(|held| held.item.handheld != item.handheld);
            match (is_wanted, item.capacity()) {
                (true, _) => self.stow(index, 1, Stowed::Held),
                (_, Some(_)) => self.stow(index, u16::MAX, Stowed::Worn),
                _ => self.stow(index, u16::MAX, Stowed::Carried),
            };
        }
    }

    /// Why things cannot be where they are, if they cannot.
    pub fn fault(&self, hands: u16) -> Option<String> {
        let worn = || self.stacks.iter().filter(|stack| stack.stowed == Stowed::Worn);
        let layers = |part: &Part| {
            worn()
                .filter(|s| s.item.covers.contains(part))
                .map(|s| usize::from(s.count))
                .sum::<usize>()
        };
        let overfull = self.stacks.iter().find_map(|stack| {
            let Stowed::Packed(container) = &stack.stowed else { return None };
            let (inside, room) = self.fill(container);
            let nested = stack.item.name == *container;
            (nested || inside > room + 0.001).then(|| {
                format!("the {container} holds {room} lb, and {inside} lb is packed in it")
            })
        });
        if self.hands_in_use() > hands {
            Some(format!("it has {hands} hands, and holds {} things", self.hands_in_use()))
        } else if let Some(stack) = worn().find(|stack| stack.item.needs_a_hand()) {
            Some(format!("the {} is held, not worn", stack.item.name))
        } else if let Some(part) = Part::ALL.iter().find(|part| layers(part) > LAYERS) {
            Some(format!("at most {LAYERS} layers of armor go on the {part}"))
        } else {
            overfull
        }
    }
}
