//! Tiers of play, and the points that a hero of each level has to spend.

use super::{
    creature::{Learned, Stats},
    money::{Coin, Money},
    schema::Lowered,
    terms::{Attribute, Skill},
};
use crate::named::named_enum;

pub const LEVELS: std::ops::RangeInclusive<u8> = 1..=55;
pub const ATTRIBUTES: std::ops::RangeInclusive<i8> = -2..=5;
pub const SKILLS: std::ops::RangeInclusive<i8> = -1..=5;
/// Each gives an attribute point in place of a skill point.
const ATTRIBUTE_LEVELS: [u8; 5] = [5, 12, 22, 35, 51];

named_enum! {
    Tier {
        Apprentice = "Apprentice",
        Adept = "Adept",
        Expert = "Expert",
        Master = "Master",
        Legendary = "Legendary",
    }
}

impl Tier {
    pub fn of(level: u8) -> Self {
        Self::ALL.into_iter().rfind(|tier| tier.first_level() <= level).unwrap_or(Self::Apprentice)
    }

    pub fn first_level(self) -> u8 {
        [1, 6, 14, 25, 39][self as usize]
    }

    /// The highest skill, the number of vocation points, and of disabling characteristics.
    pub fn cap(self) -> i8 {
        self as i8 + 1
    }

    /// What a new hero has to buy equipment with.
    pub fn funds(self) -> Money {
        Coin::Silver.worth().times(80 * (self as u16 + 1).pow(2))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub spent: i32,
    pub given: i32,
}

impl Allowance {
    pub fn left(self) -> i32 {
        self.given - self.spent
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub attributes: Allowance,
    pub vocations: Allowance,
    /// Levels of vocations beyond the vocation points are paid from these.
    pub skills: Allowance,
}

impl<'a> Stats<'a> {
    pub fn tier(self) -> Tier {
        Tier::of(self.profile.level)
    }

    pub fn vocations(self) -> impl Iterator<Item = &'a Learned> {
        self.training.learned.iter().filter(|learned| learned.enables.is_some())
    }

    pub fn vocational_skills(self) -> impl Iterator<Item = &'a Learned> {
        self.training.learned.iter().filter(|learned| learned.enables.is_none())
    }

    pub fn budget(self) -> Budget {
        let level = self.profile.level;
        let steps = ATTRIBUTE_LEVELS.iter().filter(|step| **step <= level).count() as i32;
        let intellect = i32::from(self.own_attribute(Attribute::Int));
        let gift = intellect * (intellect.abs() + 1) / 2;
        // Only the one that a hero is made with gives points.
        let flaw = match self.training.flaws.first().and_then(|flaw| flaw.lowers) {
            Some(Lowered::Skill(_)) => 1,
            Some(Lowered::Attribute(_)) => 2,
            None => 0,
        };
        let cost = |l: &Learned| i32::from(l.level.max(0)) + i32::from(l.magic.is_some());
        let (callings, cap) = (self.vocations().map(cost).sum::<i32>(), self.tier().cap().into());
        let core: i32 = self.training.core.values().map(|level| i32::from(*level.max(&0))).sum();
        let raised =
            Attribute::ALL.map(|attribute| i32::from(self.attributes.get(attribute).max(0)));
        Budget {
            attributes: Allowance { spent: raised.iter().sum(), given: 1 + steps },
            vocations: Allowance { spent: callings.min(cap), given: cap },
            skills: Allowance {
                spent: core
                    + self.vocational_skills().map(cost).sum::<i32>()
                    + (callings - cap).max(0),
                given: 3 + i32::from(level) - steps + gift + flaw,
            },
        }
    }

    /// The first rule of building a hero that this one breaks.
    pub fn unlawful(self) -> Option<String> {
        let (tier, budget, training) = (self.tier(), self.budget(), self.training);
        let core = training.core.iter().map(|(skill, level)| (skill.name(), *level));
        let learned = training.learned.iter().map(|learned| (learned.name.as_str(), learned.level));
        let attributes =
            Attribute::ALL.map(|attribute| (attribute.name(), self.attributes.get(attribute)));
        let mut levels = core.chain(learned);
        if let Some((name, _)) = levels.clone().chain(attributes).find(|(_, level)| *level < 0) {
            return Some(format!("only a disabling characteristic takes {name} below 0"));
        }
        if let Some((name, _)) = levels.find(|(_, level)| *level > tier.cap()) {
            return Some(format!("{name} can be level {} at most in the {tier} tier", tier.cap()));
        }
        for skill in self.vocational_skills() {
            let enabling =
                self.vocations().filter(|v| v.enables.iter().flatten().any(|s| *s == skill.name));
            match enabling.max_by_key(|vocation| vocation.level) {
                None => return Some(format!("{} needs a vocation that has it", skill.name)),
                Some(vocation) if vocation.level < skill.level => {
                    return Some(format!(
                        "{} cannot pass the level of {}",
                        skill.name, vocation.name
                    ));
                }
                Some(_) => {}
            }
        }
        for lowered in training.flaws.iter().filter_map(|flaw| flaw.lowers) {
            let (name, level) = match lowered {
                Lowered::Skill(skill) => {
                    (skill.name(), training.core.get(&skill).copied().unwrap_or(0))
                }
                Lowered::Attribute(attribute) => (attribute.name(), self.attributes.get(attribute)),
            };
            if level > 0 {
                return Some(format!("{name} is set to -1 by a disabling characteristic"));
            }
        }
        let over = [(budget.attributes, "attribute"), (budget.skills, "skill")];
        if training.flaws.len() > tier.cap() as usize {
            Some(format!("the {tier} tier allows {} disabling characteristics", tier.cap()))
        } else {
            let (Allowance { spent, given }, kind) =
                over.into_iter().find(|(a, _)| a.left() < 0)?;
            Some(format!(
                "that takes {spent} {kind} points, and level {} has {given}",
                self.profile.level
            ))
        }
    }

    /// The level that has been paid for; `None` for a vocation or skill that has not been taken.
    pub fn trained(self, skill: &Skill) -> Option<i8> {
        match skill {
            Skill::Core(core) => Some(self.training.core.get(core).copied().unwrap_or(0)),
            Skill::Learned(name) => self.learned(name).map(|learned| learned.level),
        }
    }

    /// What is out of range, whether it is a hero or not.
    pub fn fault(self) -> Option<String> {
        let levels =
            self.training.core.values().chain(self.training.learned.iter().map(|l| &l.level));
        if !LEVELS.contains(&self.profile.level) {
            Some(format!("its level must be from {} to {}", LEVELS.start(), LEVELS.end()))
        } else if !Attribute::ALL.iter().all(|a| ATTRIBUTES.contains(&self.attributes.get(*a))) {
            Some(format!(
                "each attribute must be from {} to {}",
                ATTRIBUTES.start(),
                ATTRIBUTES.end()
            ))
        } else if !levels.into_iter().all(|level| SKILLS.contains(level)) {
            Some(format!("each skill must be from {} to {}", SKILLS.start(), SKILLS.end()))
        } else if self.points.destiny > self.most_destiny() {
            Some(format!("it can hold {} Destiny Points", self.most_destiny()))
        } else {
            self.gear.fault(self.hands())
        }
    }
}
