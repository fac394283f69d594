//! The book's own words.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{content::same_key, named::named_enum, table::Icon};

pub const FEET_TO_A_CELL: f32 = 5.0;

named_enum! { Attribute { Str = "STR", Rfx = "RFX", Int = "INT", Cha = "CHA" } }

named_enum! {
    CoreSkill {
        Athletics = "Athletics",
        Endurance = "Endurance",
        Lift = "Lift",
        Dexterity = "Dexterity",
        Perception = "Perception",
        Stealth = "Stealth",
        Logic = "Logic",
        Knowledge = "Knowledge",
        Will = "Will",
        Deception = "Deception",
        Intimidation = "Intimidation",
        Persuasion = "Persuasion",
    }
}

impl CoreSkill {
    /// They are listed three to an attribute.
    pub fn attributes(self) -> &'static [Attribute] {
        static ALL: [Attribute; 4] = Attribute::ALL;
        std::slice::from_ref(&ALL[self as usize / 3])
    }
}

/// Anything that has a dice pool. It is written as its name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Skill {
    Core(CoreSkill),
    /// A vocation or a vocational skill.
    Learned(String),
}

impl Skill {
    pub fn name(&self) -> &str {
        match self {
            Self::Core(skill) => skill.name(),
            Self::Learned(name) => name,
        }
    }
}

impl From<CoreSkill> for Skill {
    fn from(skill: CoreSkill) -> Self {
        Self::Core(skill)
    }
}

impl From<String> for Skill {
    fn from(name: String) -> Self {
        let core = CoreSkill::ALL.into_iter().find(|core| same_key(core.name(), &name));
        core.map_or(Self::Learned(name), Self::Core)
    }
}

impl From<&str> for Skill {
    fn from(name: &str) -> Self {
        name.to_owned().into()
    }
}

impl From<Skill> for String {
    fn from(skill: Skill) -> Self {
        skill.name().to_owned()
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

named_enum! {
    DamageType {
        Slash = "slash",
        Pierce = "pierce",
        Bludgeon = "bludgeon",
        Hew = "hew",
        Ballistic = "ballistic",
        Shockwave = "shockwave",
        Fire = "fire",
        Electric = "electric",
        Radiant = "radiant",
        Acid = "acid",
        Cold = "cold",
        Silver = "silver",
        Poison = "poison",
        Necrotic = "necrotic",
        Bleed = "bleed",
        #[serde(alias = "Fatigue")]
        Suffocation = "suffocation",
        Psychic = "psychic",
        Spiritual = "spiritual",
    }
}

impl DamageType {
    pub fn defending_skill(self) -> Option<CoreSkill> {
        match self {
            _ if self < Self::Cold => None,
            Self::Psychic | Self::Spiritual => Some(CoreSkill::Will),
            _ => Some(CoreSkill::Endurance),
        }
    }

    /// The attribute whose points lessen it.
    pub fn borne_by(self) -> Attribute {
        if self < Self::Psychic { Attribute::Str } else { Attribute::Int }
    }
}

named_enum! {
    Condition {
        Staggered = "Staggered",
        Blinded = "Blinded",
        Charmed = "Charmed",
        Deafened = "Deafened",
        Frightened = "Frightened",
        Invisible = "Invisible",
        Grappled = "Grappled",
        Prone = "Prone",
        Restrained = "Restrained",
        Incapacitated = "Incapacitated",
        Stunned = "Stunned",
        Paralyzed = "Paralyzed",
        Unconscious = "Unconscious",
        Petrified = "Petrified",
    }
}

impl Condition {
    pub fn incapacitates(self) -> bool {
        self >= Self::Incapacitated
    }

    /// Those that the book gives one round; the rest last until they are ended.
    pub fn is_brief(self) -> bool {
        self <= Self::Invisible || self == Self::Stunned
    }

    pub fn icon(self) -> Icon {
        match self {
            Self::Staggered | Self::Stunned => Icon::Dizzy,
            Self::Blinded => Icon::Eye,
            Self::Charmed => Icon::Heart,
            Self::Deafened => Icon::Bell,
            Self::Frightened => Icon::Fright,
            Self::Invisible => Icon::Ghost,
            Self::Grappled => Icon::Hand,
            Self::Prone | Self::Incapacitated => Icon::Weak,
            Self::Restrained => Icon::Anchor,
            Self::Paralyzed => Icon::Bolt,
            Self::Unconscious => Icon::Moon,
            Self::Petrified => Icon::Mountain,
        }
    }
}

named_enum! {
    /// Of an injury, a heal, a resistance or a weakness.
    Severity {
        Minor = "Minor",
        Medium = "Medium",
        Serious = "Serious",
        Fatal = "Fatal",
        /// A Death Blow, a Revival Heal, or Complete Resistance.
        #[serde(alias = "DeathBlow", alias = "Revival")]
        Complete = "Complete",
    }
}

impl Severity {
    pub fn level(self) -> u8 {
        self as u8 + 1
    }

    /// `None` for 0; anything past 5 is 5.
    pub fn of(level: u8) -> Option<Self> {
        Some(Self::ALL[usize::from(level.checked_sub(1)?.min(4))])
    }

    /// "Serious injury".
    pub fn injury(self) -> String {
        if self == Self::Complete { "Death blow".into() } else { format!("{self} injury") }
    }
}

named_enum! {
    #[derive(Default)]
    Size {
        Tiny = "Tiny",
        Small = "Small",
        #[default]
        Medium = "Medium",
        Large = "Large",
        Huge = "Huge",
        Gargantuan = "Gargantuan",
    }
}

impl Size {
    pub fn cells(self) -> u8 {
        (self as u8).saturating_sub(1).max(1)
    }
}

named_enum! {
    #[derive(Default)]
    Kin {
        #[default]
        Humanoid = "humanoid",
        Beast = "beast",
        Monster = "monster",
        Plant = "plant",
        Dragon = "dragon",
        Spirit = "spirit",
        Undead = "undead",
        Construct = "construct",
    }
}

named_enum! {
    /// One of the book's Movement Speeds.
    Gait {
        Terrestrial = "Walk",
        Swim = "Swim",
        Climb = "Climb",
        Flight = "Fly",
        Aquatic = "Aquatic",
    }
}

named_enum! {
    WeightClass {
        Light = "Light",
        Medium = "Medium",
        Heavy = "Heavy",
        VeryHeavy = "Very heavy",
        Overburdened = "Overburdened",
    }
}

named_enum! { Limb { Arm = "arm", Leg = "leg" } }

named_enum! { Sense { Sight = "sight", Hearing = "hearing", Smell = "smell" } }

named_enum! {
    /// A rule that a campaign may turn on.
    Switch {
        AverageDefense = "Average the Defense against several damage types",
        FoesInjure = "Foes take the best injury without asking",
    }
}

/// The book's word for a Challenge Level.
pub fn challenge_name(level: u8) -> &'static str {
    const NAMES: [&str; 10] = [
        "Trivial",
        "Common",
        "Uncommon",
        "Specialized",
        "Difficult",
        "Extremely difficult",
        "Unrealistic",
        "Virtually impossible",
        "Inconceivable",
        "Legendary",
    ];
    NAMES[usize::from(level).min(NAMES.len() - 1)]
}

/// "7.5 ft".
pub fn feet(feet: f32) -> String {
    format!("{} ft", (feet * 10.0).round() / 10.0)
}
