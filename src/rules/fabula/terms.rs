//! The game's fixed lists.

use serde::{Deserialize, Serialize};

use crate::{named::named_enum, table::Icon};

named_enum! { Attribute { Dex = "DEX", Ins = "INS", Mig = "MIG", Wlp = "WLP" } }

/// The two Attributes that a check rolls.
pub type Formula = [Attribute; 2];

named_enum! {
    Status {
        Dazed = "dazed",
        Shaken = "shaken",
        Slow = "slow",
        Weak = "weak",
        Enraged = "enraged",
        Poisoned = "poisoned",
    }
}

impl Status {
    /// The four that Hinder and an opportunity can inflict.
    pub const BASIC: [Self; 4] = [Self::Dazed, Self::Shaken, Self::Slow, Self::Weak];

    /// The Attributes that it lowers by one die size.
    pub fn lowers(self) -> &'static [Attribute] {
        use Attribute::{Dex, Ins, Mig, Wlp};
        match self {
            Self::Dazed => &[Ins],
            Self::Shaken => &[Wlp],
            Self::Slow => &[Dex],
            Self::Weak => &[Mig],
            Self::Enraged => &[Dex, Ins],
            Self::Poisoned => &[Mig, Wlp],
        }
    }

    pub fn icon(self) -> Icon {
        match self {
            Self::Dazed => Icon::Dizzy,
            Self::Shaken => Icon::Fright,
            Self::Slow => Icon::Snail,
            Self::Weak => Icon::Weak,
            Self::Enraged => Icon::Rage,
            Self::Poisoned => Icon::Venom,
        }
    }
}

named_enum! {
    #[derive(Default)]
    DamageType {
        #[default]
        Physical = "physical",
        Air = "air",
        Bolt = "bolt",
        Dark = "dark",
        Earth = "earth",
        Fire = "fire",
        Ice = "ice",
        Light = "light",
        Poison = "poison",
        /// No Affinity applies to it.
        Untyped = "untyped",
    }
}

impl DamageType {
    pub const TYPED: [Self; 9] = {
        use DamageType::{Air, Bolt, Dark, Earth, Fire, Ice, Light, Physical, Poison};
        [Physical, Air, Bolt, Dark, Earth, Fire, Ice, Light, Poison]
    };
}

named_enum! {
    /// What damage ignores. Each name follows the damage in a description.
    #[derive(Default)]
    Pierce {
        #[default]
        Nothing = "",
        Resistance = " past Resistance",
        Immunity = " past Resistance and Immunity",
    }
}

named_enum! {
    Affinity {
        Vulnerable = "vulnerable",
        Resistant = "resistant",
        Immune = "immune",
        Absorbs = "absorbs",
    }
}

impl Affinity {
    /// Absorption outranks Immunity, which outranks the rest; Resistance and Vulnerability cancel.
    pub fn with(self, other: Self) -> Option<Self> {
        Some(self.max(other)).filter(|strongest| self == other || *strongest != Self::Resistant)
    }
}

named_enum! {
    Species {
        Beast = "beast",
        Construct = "construct",
        Demon = "demon",
        Elemental = "elemental",
        Humanoid = "humanoid",
        Monster = "monster",
        Plant = "plant",
        Undead = "undead",
    }
}

impl Species {
    pub fn affinities(self) -> &'static [(DamageType, Affinity)] {
        use Affinity::{Immune, Resistant, Vulnerable};
        use DamageType::{Dark, Earth, Light, Poison};
        match self {
            Self::Construct => &[(Poison, Immune), (Earth, Resistant)],
            Self::Elemental => &[(Poison, Immune)],
            Self::Undead => &[(Dark, Immune), (Poison, Immune), (Light, Vulnerable)],
            _ => &[],
        }
    }

    pub fn immunities(self) -> &'static [Status] {
        match self {
            Self::Construct | Self::Elemental | Self::Undead => &[Status::Poisoned],
            Self::Plant => &[Status::Dazed, Status::Shaken, Status::Enraged],
            _ => &[],
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rank {
    #[default]
    Soldier,
    Elite,
    /// Stands for this many soldiers.
    Champion(u8),
    /// A Wayfarer's, with that hero's Skill Level and own level.
    Companion {
        skill: u8,
        owner: u8,
    },
}

impl Rank {
    /// Its turns in a round, and the multiplier of its Hit Points.
    pub fn soldiers(self) -> u8 {
        match self {
            Self::Soldier | Self::Companion { .. } => 1,
            Self::Elite => 2,
            Self::Champion(soldiers) => soldiers,
        }
    }
}

impl std::fmt::Display for Rank {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Soldier => f.write_str("soldier"),
            Self::Elite => f.write_str("elite"),
            Self::Companion { .. } => f.write_str("companion"),
            Self::Champion(soldiers) => write!(f, "champion ({soldiers})"),
        }
    }
}

named_enum! {
    Emotion {
        Admiration = "admiration",
        Inferiority = "inferiority",
        Loyalty = "loyalty",
        Mistrust = "mistrust",
        Affection = "affection",
        Hatred = "hatred",
    }
}

impl Emotion {
    /// A Bond holds only one of each pair.
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }
}

named_enum! {
    /// A number that is worked out from the rest of a sheet.
    Score {
        MaxHp = "Max HP",
        MaxMp = "Max MP",
        MaxIp = "Max IP",
        Defense = "Defense",
        MagicDefense = "Magic Defense",
        Initiative = "Initiative",
    }
}

named_enum! {
    #[derive(Default)]
    Range {
        #[default]
        Melee = "melee",
        Ranged = "ranged",
    }
}

named_enum! { Pool { Hp = "HP", Mp = "MP", Ip = "IP" } }

impl Pool {
    pub fn most(self) -> Score {
        [Score::MaxHp, Score::MaxMp, Score::MaxIp][self as usize]
    }
}

named_enum! {
    Action {
        Attack = "Attack",
        Spell = "Spell",
        Guard = "Guard",
        Item = "Item",
        Skill = "Skill",
        Hinder = "Hinder",
        Study = "Study",
        Objective = "Objective",
        Equip = "Equip",
        Other = "Other",
    }
}

named_enum! {
    Discipline {
        Arcanism = "Arcanism",
        Chimerism = "Chimerism",
        Elementalism = "Elementalism",
        Entropism = "Entropism",
        Ritualism = "Ritualism",
        Spiritism = "Spiritism",
    }
}

named_enum! { Villainy { Minor = "minor", Major = "major", Supreme = "supreme" } }

impl Villainy {
    pub fn ultima_points(self) -> i32 {
        5 * (self as i32 + 1)
    }

    pub fn escalated(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

named_enum! {
    Habitat {
        Plains = "plains",
        Forest = "forest",
        Hills = "hills",
        Mountains = "mountains",
        Desert = "desert",
        Swamp = "swamp",
        Tundra = "tundra",
        Coast = "coast",
        Sea = "sea",
        Town = "town",
        Ruins = "ruins",
        Caves = "caves",
    }
}

named_enum! {
    /// How bad an improvised danger is.
    Severity { Minor = "Minor", Heavy = "Heavy", Massive = "Massive" }
}

impl Severity {
    pub fn damage(self, level: u8) -> u16 {
        [[10, 30, 40], [20, 40, 60], [30, 50, 80]][usize::from(level / 20).min(2)][self as usize]
    }
}

named_enum! {
    /// The optional rules, each a switch of the campaign.
    Switch {
        SuccessAtACost = "Success at a cost",
        InvokingToFail = "Invoking to fail",
        SharedAttributes = "Shared Attribute choice",
        BuyingQualities = "Buying Qualities",
        EnemyInitiative = "Enemy initiative",
        Superiority = "Battle Superiority",
        Blitz = "Blitz",
        Booster = "Booster",
        Embodiment = "Embodiment",
        Mvp = "MVP",
        StartingBonds = "Starting Bonds",
    }
}

impl Switch {
    pub fn describe(self) -> &'static str {
        match self {
            Self::SuccessAtACost => "A hero's failed check can be turned into a costly success.",
            Self::InvokingToFail => "Once a scene, a hero may fail on purpose for a Fabula Point.",
            Self::SharedAttributes => "The player picks one of a check's two Attributes.",
            Self::BuyingQualities => "Shops add a Quality of up to 1000 z, for twice its price.",
            Self::EnemyInitiative => "Foes act from the highest Initiative down.",
            Self::Superiority => "Weak spots and criticals earn a side extra actions.",
            Self::Blitz => "A battle won quickly gives experience.",
            Self::Booster => "Every game night ends with one more level.",
            Self::Embodiment => "The table votes 2 XP to the truest portrayal.",
            Self::Mvp => "The table votes 2 XP to the most valuable player.",
            Self::StartingBonds => "A new hero has one Bond of one emotion.",
        }
    }
}
