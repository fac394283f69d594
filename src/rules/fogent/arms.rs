//! The ways in which a creature can fight with what it has.

use std::sync::LazyLock;

use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::{
    creature::Stats,
    effect::Effect,
    gear::{Ammunition, Gear, Item, Stack, Stowed},
    measures::{Range, Rate, Scope},
    pool::{Edge, Pool},
    scores::Term,
    terms::{Attribute, DamageType},
    weapon::{CombatRoll, Grip, Handling},
};
use crate::named::listed;

static FISTS: LazyLock<CombatRoll> = LazyLock::new(CombatRoll::unarmed);
/// Something on the ground can be snatched up from this many cells away.
const SNATCH: f32 = 1.5;

/// Names an [`Arm`], so that it can be found again when stacks have moved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ArmName {
    pub item: Option<String>,
    pub roll: String,
    pub grip: Grip,
    pub ammunition: Option<String>,
}

/// One Combat Roll, in one grip, with one kind of ammunition.
#[derive(Clone, Copy)]
pub struct Arm<'a> {
    pub owner: Stats<'a>,
    /// `None` for claws, fists and magic.
    pub stack: Option<&'a Stack>,
    pub roll: &'a CombatRoll,
    pub handling: &'a Handling,
    pub ammunition: Option<&'a Item>,
}

/// What it takes to fight with an arm, from the least trouble to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Readiness {
    Ready,
    /// It is taken into a free hand.
    Draw,
    /// Something must be put away or picked up, which takes a Dexterity check.
    Switch,
}

impl<'a> Stats<'a> {
    pub fn fists(self) -> Arm<'a> {
        Arm { owner: self, stack: None, roll: &FISTS, handling: &FISTS.grips[0], ammunition: None }
    }

    /// With whatever it has dropped within reach of `at`. Its fists come last.
    pub fn arms(self, at: Option<Vec2>) -> Vec<Arm<'a>> {
        let mut arms = Vec::with_capacity(8);
        self.each_arm(at, |_| true, |arm| arms.extend(arm.is_usable().then_some(arm)));
        arms.push(self.fists());
        arms
    }

    /// Usable or not, of the Combat Rolls that are `wanted`.
    fn each_arm(
        self,
        at: Option<Vec2>,
        wanted: impl Fn(&CombatRoll) -> bool,
        mut visit: impl FnMut(Arm<'a>),
    ) {
        let mut of_roll = |stack, roll: &'a CombatRoll| {
            for handling in &roll.grips {
                let arm = Arm { owner: self, stack, roll, handling, ammunition: None };
                let Some(kind) = &roll.ammunition else {
                    visit(arm);
                    continue;
                };
                let at_hand = self.gear.stacks.iter().filter(|stack| stack.is_at_hand());
                let fits = |item: &&Item| item.ammunition.as_ref().is_some_and(|a| a.kind == *kind);
                let loads = at_hand.map(|stack| &stack.item).filter(fits);
                loads.for_each(|load| visit(Arm { ammunition: Some(load), ..arm }));
            }
        };
        let is_near = |stack: &&Stack| match stack.stowed {
            Stowed::Dropped(lies) => at.is_some_and(|at| at.distance(lies) <= SNATCH),
            _ => stack.is_at_hand(),
        };
        let near = self.gear.stacks.iter().filter(is_near);
        let mut stacks: Vec<&Stack> = near.filter(|it| it.item.rolls().any(&wanted)).collect();
        stacks.sort_by_key(|stack| (!stack.is_in_use(), !stack.is_at_hand()));
        for (index, &stack) in stacks.iter().enumerate() {
            if stacks[..index].iter().all(|earlier| earlier.item.name != stack.item.name) {
                let rolls = stack.item.rolls().filter(|roll| wanted(roll));
                rolls.for_each(|roll| of_roll(Some(stack), roll));
            }
        }
        let own = (self.traits.0.iter().map(|t| &t.effects))
            .chain(self.training.learned.iter().map(|learned| &learned.grants))
            .chain(self.conditions.0.iter().map(|lasting| &lasting.effects));
        own.flatten().for_each(|effect| match effect {
            Effect::Roll(roll) if wanted(roll) => of_roll(None, roll),
            _ => {}
        });
    }

    pub fn arm(self, name: &ArmName, at: Option<Vec2>) -> Option<Arm<'a>> {
        let mut found = None;
        let keep = |arm: Arm<'a>| {
            if found.is_none() && arm.is_named(name) && arm.is_usable() {
                found = Some(arm);
            }
        };
        self.each_arm(at, |roll| roll.name == name.roll, keep);
        found.or(Some(self.fists()).filter(|fists| fists.is_named(name)))
    }

    /// What it would pick up to fight with: what is loaded, then what is in hand, then the best.
    pub fn best_arm(self, at: Option<Vec2>, suits: impl Fn(Arm) -> bool) -> Option<Arm<'a>> {
        let merit = |arm: &Arm| {
            let is_last_resort = arm.is_fists() || arm.roll.thrown;
            let worth = arm.pool().mean(Edge::Normal) + f64::from(arm.penetration()) / 4.0;
            (
                arm.unloaded() == 0,
                !is_last_resort,
                arm.readiness() < Readiness::Switch,
                (worth * 100.0) as i32,
            )
        };
        self.arms(at).into_iter().rev().filter(|arm| suits(*arm)).max_by_key(merit)
    }
}

impl<'a> Arm<'a> {
    fn item(self) -> Option<&'a Item> {
        self.stack.map(|stack| &stack.item)
    }

    fn load(self) -> Option<&'a Ammunition> {
        self.ammunition?.ammunition.as_ref()
    }

    pub fn name(self) -> ArmName {
        ArmName {
            item: self.item().map(|item| item.name.clone()),
            roll: self.roll.name.clone(),
            grip: self.handling.grip,
            ammunition: self.ammunition.map(|item| item.name.clone()),
        }
    }

    pub fn is_named(self, name: &ArmName) -> bool {
        (&self.roll.name, self.handling.grip) == (&name.roll, name.grip)
            && self.item().map(|item| &item.name) == name.item.as_ref()
            && self.ammunition.map(|item| &item.name) == name.ammunition.as_ref()
    }

    /// The item, or the Combat Roll if there is none.
    pub fn weapon(self) -> &'a str {
        self.item().map_or(&self.roll.name, |item| &item.name)
    }

    /// "Dagger, slash" or "Dagger, thrown", if the item has more than one Combat Roll.
    pub fn label(self) -> String {
        let rolls = self.item().map_or(1, |item| item.rolls().count());
        match self.roll.damage.first() {
            Some(_) if rolls > 1 && self.roll.thrown => format!("{}, thrown", self.weapon()),
            Some(kind) if rolls > 1 => format!("{}, {kind}", self.weapon()),
            _ => self.weapon().to_owned(),
        }
    }

    pub fn is_fists(self) -> bool {
        std::ptr::eq(self.roll, &*FISTS)
    }

    pub fn is_magic(self) -> bool {
        self.owner.learned(self.roll.skill.name()).is_some_and(|learned| learned.magic.is_some())
    }

    pub fn range(self) -> Range {
        self.handling.range.unwrap_or(self.roll.range)
    }

    /// An area is never met blade to blade.
    pub fn is_ranged(self) -> bool {
        self.range().is_ranged() || !self.roll.areas.is_empty()
    }

    fn skill_dice(self) -> u8 {
        self.owner.pool(&self.roll.skill).size()
    }

    pub fn scope(self) -> Scope<'a> {
        // Nothing about a blade's reach grows with its pool.
        let dice = if self.is_ranged() { self.skill_dice() } else { 0 };
        Scope { range: self.range(), areas: &self.roll.areas, area: None, dice }
    }

    fn terms(self) -> [(&'a str, Term); 4] {
        let tiers = |tiers: Option<i8>| Term::Tiers(tiers.unwrap_or(0).into());
        [
            (self.weapon(), tiers(Some(self.roll.tier))),
            ("quality", tiers(self.item().map(|item| item.quality))),
            ("ammunition", tiers(self.load().map(|load| load.tier))),
            (self.weapon(), Term::Dice(self.handling.dice.into())),
        ]
    }

    pub fn pool(self) -> Pool {
        self.terms().into_iter().fold(self.owner.pool(&self.roll.skill), |pool, (_, term)| {
            match term {
                Term::Dice(dice) => pool.with_dice(dice),
                Term::Tiers(tiers) => pool.with_tiers(tiers),
            }
        })
    }

    pub fn working(self) -> Vec<(String, Term)> {
        let own =
            self.terms().into_iter().filter(|(_, t)| !matches!(t, Term::Dice(0) | Term::Tiers(0)));
        let mut terms = self.owner.working(&self.roll.skill);
        terms.extend(own.map(|(why, term)| (why.to_owned(), term)));
        terms
    }

    pub fn penetration(self) -> u8 {
        let own = self.handling.penetration.unwrap_or(self.roll.penetration);
        own.saturating_add_signed(self.load().map_or(0, |load| load.penetration))
    }

    pub fn damage(self) -> Vec<DamageType> {
        let on_owner = self.owner.conditions.0.iter().flat_map(|lasting| &lasting.effects);
        let on_item = self.item().into_iter().flat_map(|item| &item.effects);
        let infusions = on_item.chain(on_owner.filter(|_| self.stack.is_some()));
        let infused =
            infusions.filter_map(|e| if let Effect::Infused(kind) = e { Some(kind) } else { None });
        let mut kinds = self.roll.damage.clone();
        for kind in self.load().into_iter().flat_map(|load| &load.damage).chain(infused) {
            kinds.extend((!kinds.contains(kind)).then_some(*kind));
        }
        // A burning edge sears the wound shut.
        let sears = self
            .item()
            .is_some_and(|item| item.effects.contains(&Effect::Infused(DamageType::Fire)));
        kinds.retain(|kind| !sears || *kind != DamageType::Bleed);
        kinds
    }

    fn rate(self) -> Rate {
        self.handling.rate.unwrap_or(self.roll.rate)
    }

    pub fn uses(self) -> u8 {
        self.rate().uses(self.skill_dice())
    }

    /// The rounds that it takes to prepare after a use. Only what is loaded is ever too slow.
    pub fn reload(self) -> u8 {
        let is_loaded = self.roll.ammunition.is_some() || self.rate() > Rate::OneUse;
        if is_loaded { self.rate().reload(self.skill_dice()) } else { 0 }
    }

    pub fn unloaded(self) -> u8 {
        self.owner.posture.unloaded.get(self.weapon()).copied().unwrap_or(0)
    }

    pub fn shots(self) -> u16 {
        self.handling.shots.unwrap_or(1).into()
    }

    fn hands(self) -> u16 {
        if self.handling.grip == Grip::OneHanded { 1 } else { 2 }
    }

    /// A second weapon for the off hand: another of its own kind, or one that is held already.
    fn has_partner(self, item: &Item) -> bool {
        let pairs = |other: &Stack| {
            let mut grips = other.item.rolls().flat_map(|roll| &roll.grips);
            other.item.name != item.name && grips.any(|handling| handling.grip == Grip::DualWielded)
        };
        self.owner.gear.at_hand(&item.name) > 1 || self.owner.gear.held().any(pairs)
    }

    fn is_usable(self) -> bool {
        let Self { owner, roll, handling, .. } = self;
        let can_hold = |item: &Item| {
            (item.grips.is_empty() || item.grips.contains(&handling.grip))
                && self.hands() <= owner.hands()
                && (handling.grip != Grip::DualWielded || self.has_partner(item))
                && (!roll.thrown || owner.gear.at_hand(&item.name) >= self.shots())
        };
        self.item().is_none_or(can_hold)
            && self.ammunition.is_none_or(|item| owner.gear.at_hand(&item.name) >= self.shots())
            && roll.strength.is_none_or(|least| owner.attribute(Attribute::Str) >= least.into())
            && roll.cost.as_ref().is_none_or(|(resource, cost)| owner.reserve(resource) >= *cost)
    }

    pub fn readiness(self) -> Readiness {
        let Some(stack) = self.stack else { return Readiness::Ready };
        let (gear, is_held) = (self.owner.gear, stack.stowed == Stowed::Held);
        let own = if is_held { stack.count } else { 0 };
        let free = self.owner.hands().saturating_sub(gear.hands_in_use());
        let off_hand =
            gear.held().any(|other| other.item.name != stack.item.name && !other.item.handheld);
        let (ready, drawable) = match self.handling.grip {
            _ if !stack.is_at_hand() => (false, false),
            Grip::OneHanded => (is_held, free > 0),
            Grip::TwoHanded => (is_held && free > 0, free > 1),
            Grip::DualWielded => (
                own > 1 || (is_held && off_hand),
                own + free > 1 && gear.at_hand(&stack.item.name) > 1,
            ),
        };
        match (ready, drawable) {
            (true, _) => Readiness::Ready,
            (_, true) => Readiness::Draw,
            _ => Readiness::Switch,
        }
    }

    /// "1d8 + 6d6, slash, penetration 1, 5 ft, 3 uses".
    pub fn describe(self) -> String {
        let kinds: Vec<&str> = self.damage().into_iter().map(DamageType::name).collect();
        let parts = [
            Some(self.pool().to_string()),
            Some(kinds.join(" or ")),
            (self.penetration() > 0).then(|| format!("penetration {}", self.penetration())),
            Some(self.scope().to_string()),
            Some(match (self.reload(), self.uses()) {
                (0, 1) => "1 use".into(),
                (0, uses) => format!("{uses} uses"),
                (1, _) => "a round to reload".into(),
                (rounds, _) => format!("{rounds} rounds to reload"),
            }),
            self.roll.cost.as_ref().map(|(resource, cost)| format!("{cost} {resource}")),
            (!self.roll.inflicts.is_empty())
                .then(|| format!("leaves {}", listed(&self.roll.inflicts))),
        ];
        listed(parts.into_iter().flatten())
    }
}

impl Gear {
    /// Takes an item in hand in this grip, and puts away whatever is in the way: weapons first.
    pub fn wield(&mut self, item: &str, grip: Grip, hands: u16) -> Option<()> {
        let spare = u16::from(grip == Grip::TwoHanded);
        let pair = grip == Grip::DualWielded && self.at_hand(item) > 1;
        let wanted = 1 + u16::from(pair);
        let own =
            |gear: &Self| gear.held().filter(|s| s.item.name == item).map(|s| s.count).sum::<u16>();
        while self.hands_in_use() + wanted.saturating_sub(own(self)) + spare > hands {
            let held = self.stacks.iter().enumerate().filter(|(_, s)| s.stowed == Stowed::Held);
            let in_the_way = held.filter(|(_, s)| s.item.name != item || own(self) > wanted);
            let (index, _) = in_the_way.min_by_key(|(_, stack)| stack.item.handheld)?;
            self.stow(index, 1, Stowed::Carried);
        }
        while own(self) < wanted {
            let is_loose = |s: &Stack| matches!(s.stowed, Stowed::Carried | Stowed::Dropped(_));
            let loose =
                self.stacks.iter().enumerate().filter(|(_, s)| s.item.name == item && is_loose(s));
            let (index, _) = loose.min_by_key(|(_, stack)| !stack.is_at_hand())?;
            self.stow(index, 1, Stowed::Held);
        }
        Some(())
    }
}
