//! What is worked out from a sheet: attributes, pools with their working, speeds and defenses.

use std::fmt::Display;

use super::{
    creature::{Fate, Learned, Stats},
    effect::{Destiny, Effect, Resource},
    gear::Stack,
    pool::{Edge, Pool},
    schema::Lowered,
    terms::{
        Attribute, Condition, CoreSkill, DamageType, Gait, Limb, Severity, Skill, WeightClass,
    },
};

/// What governs a skill that a creature has not learned: every weapon skill's three.
const OF_WEAPONS: [Attribute; 3] = [Attribute::Str, Attribute::Rfx, Attribute::Int];
const POUNDS_TO_A_DIE: f32 = 50.0;

/// One line of a pool's working.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Dice(i32),
    Tiers(i32),
}

/// An effect that bears on pools, with the name of what gives it.
type Modifier<'a> = (&'a str, &'a Effect);

impl Effect {
    fn is_modifier(&self) -> bool {
        matches!(
            self,
            Self::AttributeDice(..)
                | Self::SkillDice(..)
                | Self::SetAttribute(..)
                | Self::AdjustAttribute(..)
                | Self::SetSkill(..)
                | Self::AdjustSkill(..)
                | Self::SetBaseDice(..)
                | Self::AdjustBaseDice(..)
                | Self::Carry(..)
        )
    }
}

/// Which penalties a pool is worked out with.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Burden {
    None,
    Injuries,
    AndLoad,
}

/// Feet in a round.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Speed {
    /// The first part, which decides who closes first.
    pub dexterity: f32,
    pub total: f32,
}

impl<'a> Stats<'a> {
    /// Every effect that counts now, with the name of what gives it.
    fn sourced_effects(self) -> impl Iterator<Item = (&'a str, &'a Effect)> {
        let traits = self.traits.0.iter().map(|t| (&t.name, &t.effects));
        let learned = self.training.learned.iter().map(|l| (&l.name, &l.grants));
        let in_use = self.gear.stacks.iter().filter(|stack| stack.is_in_use());
        let items = in_use.map(|stack| (&stack.item.name, &stack.item.effects));
        let lasting = self.conditions.0.iter().map(|l| (&l.name, &l.effects));
        let all = traits.chain(learned).chain(items).chain(lasting);
        all.flat_map(|(name, effects)| effects.iter().map(move |effect| (name.as_str(), effect)))
    }

    pub fn effects(self) -> impl Iterator<Item = &'a Effect> {
        self.sourced_effects().map(|(_, effect)| effect)
    }

    pub fn has_effect(self, effect: &Effect) -> bool {
        self.effects().any(|own| own == effect)
    }

    pub fn is_standing(self) -> bool {
        *self.fate == Fate::Standing
    }

    fn is_flawed(self, lowered: Lowered) -> bool {
        self.training.flaws.iter().any(|flaw| flaw.lowers == Some(lowered))
    }

    /// Before any effect.
    pub fn own_attribute(self, attribute: Attribute) -> i8 {
        if self.is_flawed(Lowered::Attribute(attribute)) {
            -1
        } else {
            self.attributes.get(attribute)
        }
    }

    /// The few effects that can change a pool, so that the rest are passed over only once.
    fn modifiers(self) -> Vec<Modifier<'a>> {
        let mut all = Vec::new();
        self.sourced_effects().filter(|(_, it)| it.is_modifier()).for_each(|it| all.push(it));
        all
    }

    pub fn attribute(self, attribute: Attribute) -> i32 {
        self.attribute_with(attribute, &self.modifiers())
    }

    /// A level that is set comes first, and adjustments go on top of it.
    fn attribute_with(self, attribute: Attribute, modifiers: &[Modifier]) -> i32 {
        let (mut level, mut adjusted) = (self.own_attribute(attribute), 0);
        for (_, effect) in modifiers {
            match effect {
                Effect::SetAttribute(which, to) if *which == attribute => level = *to,
                Effect::AdjustAttribute(which, by) if *which == attribute => {
                    adjusted += i32::from(*by)
                }
                _ => {}
            }
        }
        i32::from(level) + adjusted
    }

    pub fn learned(self, name: &str) -> Option<&'a Learned> {
        self.training.learned.iter().find(|learned| learned.name == name)
    }

    pub fn governing(self, skill: &Skill) -> &'a [Attribute] {
        match skill {
            Skill::Core(core) => core.attributes(),
            Skill::Learned(name) => self.learned(name).map_or(&OF_WEAPONS, |l| &l.attributes),
        }
    }

    /// Before any effect. A weapon skill is at least one less than its neighbour on the ladder.
    pub fn own_level(self, skill: &Skill) -> i8 {
        match skill {
            Skill::Core(core) if self.is_flawed(Lowered::Skill(*core)) => -1,
            Skill::Core(core) => self.training.core.get(core).copied().unwrap_or(0),
            Skill::Learned(name) => {
                let carried = self.training.learned.iter().filter_map(|other| {
                    let (_, steps) = other.ladder.iter().find(|(kin, _)| kin == name)?;
                    Some(other.level.saturating_sub(*steps)).filter(|level| *level > 0)
                });
                carried.chain(self.learned(name).map(|own| own.level)).max().unwrap_or(0)
            }
        }
    }

    pub fn level(self, skill: &Skill) -> i32 {
        self.level_with(skill, &self.modifiers())
    }

    fn level_with(self, skill: &Skill, modifiers: &[Modifier]) -> i32 {
        let (mut level, mut adjusted) = (self.own_level(skill), 0);
        for (_, effect) in modifiers {
            match effect {
                Effect::SetSkill(which, to) if which == skill => level = *to,
                Effect::AdjustSkill(which, by) if which == skill => adjusted += i32::from(*by),
                _ => {}
            }
        }
        i32::from(level) + adjusted
    }

    fn reckon(
        self,
        (skill, governing): (&Skill, &[Attribute]),
        (burden, modifiers): (Burden, &[Modifier]),
        mut note: impl FnMut(&dyn Display, Term),
    ) -> Pool {
        let (mut pool, mut set_tier) = (Pool::default(), 0);
        let mut add = |why: &dyn Display, term| {
            pool = match term {
                Term::Dice(0) | Term::Tiers(0) => return,
                Term::Dice(dice) => pool.with_dice(dice),
                Term::Tiers(tiers) => pool.with_tiers(tiers),
            };
            note(why, term);
        };
        add(skill, Term::Dice(self.level_with(skill, modifiers)));
        governing.iter().for_each(|attribute| {
            add(attribute, Term::Dice(self.attribute_with(*attribute, modifiers)))
        });
        for &(source, effect) in modifiers {
            let term = match effect {
                Effect::SetBaseDice(which, tier) if which == skill => {
                    Term::Tiers(i32::from(*tier) - std::mem::replace(&mut set_tier, (*tier).into()))
                }
                Effect::AdjustBaseDice(which, by) if which == skill => Term::Tiers((*by).into()),
                Effect::SkillDice(all, dice) if all.contains(skill) => Term::Dice((*dice).into()),
                Effect::AttributeDice(all, dice) if all.iter().any(|a| governing.contains(a)) => {
                    Term::Dice((*dice).into())
                }
                _ => continue,
            };
            add(&source, term);
        }
        if burden >= Burden::Injuries {
            add(&"injuries", Term::Dice(-self.injury_penalty()));
        }
        if burden == Burden::AndLoad && is_physical(governing) {
            add(&"load", Term::Dice(-(self.weight_class_with(modifiers) as i32)));
        }
        pool
    }

    pub fn pool(self, skill: &Skill) -> Pool {
        self.pool_under(skill, self.governing(skill))
    }

    /// For a skill that it may not have learned, with the attributes that the content gives it.
    pub fn pool_under(self, skill: &Skill, governing: &[Attribute]) -> Pool {
        self.reckon((skill, governing), (Burden::AndLoad, &self.modifiers()), unnoted)
    }

    pub fn core(self, skill: CoreSkill) -> Pool {
        self.pool(&skill.into())
    }

    /// What goes into a pool besides its three Base Dice.
    pub fn working(self, skill: &Skill) -> Vec<(String, Term)> {
        let mut terms = Vec::new();
        let note = |why: &dyn Display, term| terms.push((why.to_string(), term));
        self.reckon((skill, self.governing(skill)), (Burden::AndLoad, &self.modifiers()), note);
        terms
    }

    fn size_with(self, skill: &Skill, burden: Burden, modifiers: &[Modifier]) -> u8 {
        self.reckon((skill, self.governing(skill)), (burden, modifiers), unnoted).size()
    }

    pub fn injury_penalty(self) -> i32 {
        self.injuries.0.iter().map(|injury| i32::from(injury.penalty())).sum()
    }

    /// Pounds. Injuries lower it, but never below one die's worth.
    pub fn carry_limit(self) -> f32 {
        self.carry_limit_with(&self.modifiers())
    }

    fn carry_limit_with(self, modifiers: &[Modifier]) -> f32 {
        let mut own = modifiers
            .iter()
            .filter_map(|(_, e)| if let Effect::Carry(a, b) = e { Some((*a, *b)) } else { None });
        let (base, each) = own.next_back().unwrap_or((0.0, POUNDS_TO_A_DIE));
        base + each
            * f32::from(self.size_with(&CoreSkill::Lift.into(), Burden::Injuries, modifiers).max(1))
    }

    pub fn weight_class(self) -> WeightClass {
        self.weight_class_with(&self.modifiers())
    }

    fn weight_class_with(self, modifiers: &[Modifier]) -> WeightClass {
        let weight = self.gear.weight();
        let quarters =
            if weight > 0.0 { 4.0 * weight / self.carry_limit_with(modifiers) } else { 0.0 };
        WeightClass::ALL[((quarters - 1e-4).ceil() as usize).clamp(1, 5) - 1]
    }

    pub fn hands(self) -> u16 {
        2_u16.saturating_sub(self.lost(Limb::Arm))
    }

    pub fn lost(self, limb: Limb) -> u16 {
        self.injuries.0.iter().filter(|injury| injury.limb == Some(limb)).count() as u16
    }

    /// `None` if it cannot move so. A rider lends its mount its own `dexterity` dice.
    pub fn speed(self, gait: Gait, dexterity: Option<u8>) -> Option<Speed> {
        self.speeds(dexterity)[gait as usize]
    }

    /// By gait.
    pub fn speeds(self, dexterity: Option<u8>) -> [Option<Speed>; 5] {
        let by_the_book = |gait| match gait {
            Gait::Terrestrial | Gait::Aquatic => (0.0, 2.5, 7.5),
            Gait::Swim | Gait::Climb => (0.0, 2.5, 5.0),
            Gait::Flight => (0.0, 5.0, 10.0),
        };
        let mut given = Gait::ALL.map(|gait| (gait < Gait::Flight).then(|| by_the_book(gait)));
        self.effects().for_each(|effect| match effect {
            Effect::Moves(gait) => given[*gait as usize] = Some(by_the_book(*gait)),
            Effect::Speed { gait, base, dexterity, athletics } => {
                given[*gait as usize] = Some((*base, *dexterity, *athletics))
            }
            _ => {}
        });
        let dice = |skill| f32::from(self.core(skill).size());
        let nimble = dexterity.map_or_else(|| dice(CoreSkill::Dexterity), f32::from);
        let (strong, is_staggered) = (dice(CoreSkill::Athletics), self.is(Condition::Staggered));
        Gait::ALL.map(|gait| {
            let (base, quick, fast) = given[gait as usize]?;
            let lame = gait == Gait::Terrestrial && self.lost(Limb::Leg) > 0;
            let slowing = f32::from((1 + u8::from(is_staggered)) * (1 + u8::from(lame)));
            let (dexterity, total) = (quick * nimble, base + quick * nimble + fast * strong);
            Some(Speed { dexterity: dexterity / slowing, total: total / slowing })
        })
    }

    /// Before rounding. Without `armor`, what is worn does not count.
    pub fn defense(self, kind: DamageType, armor: bool) -> f32 {
        let of = |effect: &Effect| match effect {
            Effect::Defense(against, amount) if against.covers(kind) => *amount,
            _ => 0.0,
        };
        let is_armor = |stack: &&Stack| stack.is_in_use() && !stack.item.covers.is_empty();
        let worn = self.gear.stacks.iter().filter(is_armor).flat_map(|stack| &stack.item.effects);
        self.effects().map(of).sum::<f32>() - if armor { 0.0 } else { worn.map(of).sum() }
    }

    /// What a defending skill gives without a roll.
    pub fn static_wins(self, skill: CoreSkill) -> u8 {
        self.core(skill).size() / 2
    }

    /// The strongest counts.
    pub fn resistance(self, kind: DamageType) -> Option<Severity> {
        let stone = self.is(Condition::Petrified).then_some(match kind {
            DamageType::Poison | DamageType::Necrotic => Severity::Complete,
            _ => Severity::Serious,
        });
        let own = self.effects().filter_map(|effect| match effect {
            Effect::Resistance(against, degree) if against.covers(kind) => Some(*degree),
            _ => None,
        });
        own.chain(stone).max()
    }

    pub fn weakness(self, kind: DamageType) -> Option<Severity> {
        let own = self.effects().filter_map(|effect| match effect {
            Effect::Weakness(against, degree) if against.covers(kind) => Some(*degree),
            _ => None,
        });
        own.max()
    }

    /// Each Resource Pool: its name, what is left, and the most that it holds.
    pub fn resources(self) -> Vec<(&'a str, u16, u16)> {
        let mut pools: Vec<(&str, u16, u16)> = Vec::new();
        self.effects().for_each(|effect| {
            let Effect::Resource(Resource { name, base, skill, vocation }) = effect else { return };
            // A wound does not shrink the pool that pays for mending it.
            let of =
                |skill| (self.level(skill), self.size_with(skill, Burden::None, &self.modifiers()));
            let most = resource_most(*base, vocation.as_ref().map(of), skill.as_ref().map(of));
            match pools.iter_mut().find(|(other, ..)| other == name) {
                Some((.., total)) => *total = total.saturating_add(most),
                None => pools.push((name, 0, most)),
            }
        });
        for (name, left, most) in &mut pools {
            *left = most.saturating_sub(self.points.drawn.get(*name).copied().unwrap_or(0));
        }
        pools
    }

    pub fn reserve(self, name: &str) -> u16 {
        self.resources().iter().find(|(own, ..)| *own == name).map_or(0, |(_, left, _)| *left)
    }

    /// Heroes have Destiny Points and Destiny Resistance.
    pub fn has_destiny(self, destiny: Destiny) -> bool {
        (self.profile.hero && destiny <= Destiny::Resistance)
            || self.has_effect(&Effect::Destiny(destiny))
    }

    pub fn most_destiny(self) -> u8 {
        match () {
            () if self.has_destiny(Destiny::Chosen) => 6,
            () if self.has_destiny(Destiny::Points) => 3,
            () => 0,
        }
    }

    /// Its STR, INT or CHA points that are left: below 0 for those that the GM may use against it.
    pub fn points_left(self, attribute: Attribute) -> i32 {
        let (level, used) = (self.attribute(attribute), self.points.used.get(&attribute));
        level.signum() * (level.abs() - used.map_or(0, |used| i32::from(*used))).max(0)
    }

    /// Feet of darkvision, of blindsight and of bright light.
    pub fn senses(self) -> [u16; 3] {
        self.effects().fold([0; 3], |[dark, blind, light], effect| match effect {
            Effect::Darkvision(feet) => [dark.max(*feet), blind, light],
            Effect::Blindsight(feet) => [dark, blind.max(*feet), light],
            Effect::Light(feet) => [dark, blind, light.max(*feet)],
            _ => [dark, blind, light],
        })
    }

    /// The edges that its effects give a skill.
    pub fn edges_on(self, skill: &Skill) -> impl Iterator<Item = Edge> {
        self.effects().filter_map(move |effect| match effect {
            Effect::Edge(which, edge) if which == skill => Some(*edge),
            _ => None,
        })
    }
}

fn unnoted(_: &dyn Display, _: Term) {}

/// Rounds down. Pieces of armor that add up to a whole number must not fall a hair short of it.
pub fn whole_defense(defense: f32) -> u32 {
    (defense + 1e-3) as u32
}

/// Whether STR or RFX is among them.
pub fn is_physical(governing: &[Attribute]) -> bool {
    governing.iter().any(|attribute| *attribute <= Attribute::Rfx)
}

/// The Resource Pool Max Calculation, from the level and the pool size of a vocation and a skill.
pub fn resource_most(base: u16, vocation: Option<(i32, u8)>, skill: Option<(i32, u8)>) -> u16 {
    // A level of 0 or less counts as a half, so these are in halves.
    let halves = |(level, dice): (i32, u8)| (2 * level).max(1) * i32::from(dice);
    let most = i32::from(base) + vocation.map_or(0, halves) / 2 + skill.map_or(0, halves) / 4;
    u16::try_from(most).unwrap_or(u16::MAX)
}
