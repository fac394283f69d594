//! Skills as data: their tags, what they are aimed at, and the words for what they do.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::gear::{Element, WeaponType};
use crate::{content::record, named::named_enum};

record! {
    Skill { name: String, }
    optional {
        text: String,
        /// In skill points.
        cost: u8,
        /// The class that teaches it. One with a cost and no class is cross-class.
        class: Option<String>,
        /// The skill that it is a choice of, or a continuation of.
        within: Option<String>,
        tags: BTreeSet<Tag>,
        recharge: u8,
        limit: Option<Limit>,
        needs: Option<Need>,
        aim: Aim,
        /// The kinds of creature that it works on, if not on all.
        only: Vec<String>,
        /// These three are 6, 10 and 1 unless they are given.
        dc: Option<i8>,
        crit: Option<i8>,
        fumble: Option<i8>,
        element: Option<Element>,
        does: Vec<Outcome>,
        /// One is chosen with each use.
        options: Vec<(String, Vec<Outcome>)>,
        /// Or its options are made from the content.
        options_of: Option<Source>,
        /// On any failure, and also on a critical one.
        fails: Vec<Outcome>,
        fumbles: Vec<Outcome>,
        /// Always in effect.
        grants: Vec<Boon>,
        /// Chosen when it is learned.
        picks: Vec<Pick>,
    }
}

named_enum! {
    Tag {
        Automatic = "automatic",
        Instant = "instant",
        Free = "takes no action",
        Spell = "spell",
        Weapon = "weapon",
        Ranged = "ranged",
        AfterEffect = "recharges after the effect ends",
        Narrative = "narrative",
        Autocrit = "autocrits",
        Favored = "autocrits the chosen kind",
        Armorbane = "autocrits the armored",
        Reckless = "every failure is critical",
        Unfailing = "always succeeds",
        TwoDice = "the higher of two dice",
        Twice = "two attacks",
        Volley = "a chosen number of attacks",
        Salvo = "any number at once, each rolled",
        Cleaving = "riskier with each target",
        Sweeping = "a little riskier with each target",
        Doubled = "double damage both ways",
        Early = "usable while recharging",
        Desperate = "usable while helpless",
        Normal = "a normal attack",
        Tricky = "takes Trick Ammo",
        Verbal = "verbal",
        Mind = "works on the mind",
        Sneaky = "safe from stealth",
        Quiet = "keeps stealth",
        Borrowed = "with a minion's bonuses",
        Nurturing = "easier on a minion",
        First = "comes before other actions",
        Ambush = "automatic outside combat",
        Infused = "its element has its side effect",
        Potion = "a potion",
        Reaction = "a reaction",
        Repeatable = "can be taken again",
        /// Everybody can do it.
        Basic = "basic",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Limit {
    Combat(u8),
    Day(u8),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Need {
    Weapon(WeaponType),
    SpareWeapon,
    Helpless,
    /// Enemies take turns of their own.
    Attackers,
    Corpse,
    Minion,
    Potion,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    #[default]
    User,
    Foe,
    /// Up to this many.
    Foes(u8),
    /// All foes, unless the GM names those who are near.
    Nearby,
    AllFoes,
    /// Those that are not the skill's target.
    OtherFoes,
    /// A foe, and then whoever it is turned against.
    FoeAndMark,
    /// A foe under this skill's effect.
    Held,
    /// A friendly minion, and then any other friend.
    MinionAndFriend,
    /// The user too.
    Friend,
    Friends(u8),
    Ally,
    FallenAlly,
    /// Whichever ally is worst off.
    Neediest,
    Allies,
    Party,
    /// The user's mechanical minion, in working order or not.
    Machine,
    Wreck,
    Dead,
    Anyone,
}

named_enum! {
    Source { Races = "a race", Spells = "a one-point spell", Weapons = "a weapon" }
}

named_enum! {
    Pick {
        Element = "an element",
        Kind = "a kind of foe",
        OwnSkill = "one of its skills",
        Tag = "a tag",
        Race = "a race",
        WeaponType = "a weapon type",
        AnySkill = "a skill of any class",
        Turn = "a turn",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    /// By the roll.
    Damage,
    Hits(u8),
    /// Hits that the user gives up, which never take its last.
    Spend(u8),
    Wound,
    Helpless,
    /// Helpless with no wound, if it is not already; it gets up when the time is over.
    Pin(Span),
    Kill,
    Flee,
    Rise,
    Heal,
    HealHits(u8),
    HealWounds(u8),
    Cure(Ailment),
    Lasting(Vec<Boon>, Span),
    /// Ends what this skill of this user has left on anybody.
    Cancel,
    /// Ends the effect that this is a trigger of, on its bearer alone.
    Dispel,
    /// Turns more for whatever ails the target.
    Extend(u8),
    /// Turns off the target's longest recharge: this many, or the roll less 5.
    Refresh(Option<u8>),
    Summon(Minion),
    /// This many uses of another skill.
    Supply(String, u8),
    On(Aim, Vec<Outcome>),
    If(Test, Vec<Outcome>),
    Else(Test, Vec<Outcome>, Vec<Outcome>),
    Feat(Feat),
}

named_enum! { Ailment { Statuses = "status effects", Afflictions = "afflictions", Magic = "magic", Holds = "holds", Stealth = "stealth" } }

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Span {
    /// This turn, and this many more.
    Turns(u8),
    /// This many turns, from the next.
    Next(u8),
    /// As many more turns as the roll is over 5.
    ByRoll,
    /// Until it has been used this many times.
    Uses(u8),
    /// One use, from the next turn on.
    Later,
    Combat,
    Day,
    Forever,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Test {
    Crit,
    /// The die itself was in the critical range.
    NaturalCrit,
    AtLeast(i8),
    Natural(i8),
    Helpless,
    /// It has no hits left.
    Spent,
    /// It was helpless, or down to two wounds.
    Weak,
    /// It can take more than five wounds.
    Strong,
    Kind(Vec<String>),
    Minion,
    Hurt,
    Armed,
    /// The user was hidden.
    Unseen,
    /// The damage was a counterattack.
    Counter,
    InCombat,
    Not(Box<Test>),
}

named_enum! {
    Minion {
        Undead = "Undead",
        Hostile = "Restless dead",
        Bloodborn = "Bloodborn",
        Abomination = "Abomination",
        Animal = "Animal friend",
        Conjured = "Conjured minion",
        Esper = "Esper",
        Steed = "Steed",
        Machine = "Mechanical minion",
    }
}

/// An outcome that belongs to one skill alone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Feat {
    Recover,
    Endure,
    Reroll,
    ActAgain,
    /// Gets up with the hits that it had.
    Wake,
    Give,
    Swarm,
    Hone,
    Bottle,
    Projectiles,
    Chain,
    Orbit,
    /// Deals what its effect has stored.
    Release,
    Share,
    Reverse,
    Drain,
    Tame,
    Explode,
    Resurrect,
    Dance,
    Borrow,
    Peace,
    Repair,
    Boost,
    Swap,
    Avatar,
    Exhaust,
    Streak,
    Rearm,
}

/// Which of a creature's rolls something bears on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Scope {
    All,
    Attacks,
    /// Attacks that are not Ranged.
    Melee,
    /// Attacks on whoever the effect is about.
    SameFoe,
    /// Normal attacks and weapon skills.
    Weapon,
    Spells,
    /// Spells that it has cast in this combat.
    Recast,
    Verbal,
    Unarmed,
    Named(String),
    WhileHelpless,
    /// Attacks, at two wounds or fewer.
    LastStand,
    Outdoors,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Boon {
    Bonus(Scope, i8),
    /// Off the DC.
    Easier(Scope, i8),
    /// More faces are critical.
    Keen(Scope, i8),
    Autocrit(Scope),
    Automatic(Scope),
    /// Such an action is instant.
    Quick(Scope),
    /// It succeeds on this, and cannot crit.
    Steady(i8),
    MaxHits(i8),
    MaxWounds(i8),
    Minions(u8),
    /// Hits off all that it takes, off a counterattack, and off all that it deals.
    Armor(u8),
    Braced(u8),
    Feeble(u8),
    /// These five are for rolls against it. The second is only for whoever gave it.
    Exposed(i8),
    Weakened(i8),
    Brittle,
    CritOn(i8),
    Doomed,
    Immune(Element),
    /// In place of its weapon's types.
    Wields(WeaponType),
    /// For its spells.
    Channels(WeaponType),
    /// It can use this skill.
    Grants(String),
    When(Trigger, Vec<Outcome>),
    Is(State),
}

named_enum! {
    Trigger {
        Crits = "crits",
        Hits = "hits",
        Fails = "fails",
        Hurt = "is hurt",
        Fells = "fells an enemy",
        Falls = "falls",
        Rises = "gets up",
        Recovers = "gets up by its own roll",
        TurnEnd = "ends a turn",
        Ends = "ends",
    }
}

named_enum! {
    /// A state that the rules look for where it applies.
    State {
        Catalyst = "needs no catalyst",
        Stubborn = "immune to mind control",
        Scaled = "free of its element's side effects",
        Distant = "only Ranged attacks reach it",
        Hasted = "a second normal action",
        Heroic = "failures succeed",
        Reckless = "failures are critical",
        Saved = "a saved roll replaces a failure",
        Confused = "attacks its own side",
        Lured = "attacks a chosen target",
        Cowed = "cannot attack",
        Awed = "cannot attack whoever gave it",
        Ruled = "obeys the other side",
        Stalled = "cannot counterattack",
        Slowed = "counterattacks only the worst failure",
        Silenced = "cannot cast",
        Pinned = "cannot get up",
        Stunned = "needs another success to recover",
        Enfeebled = "cannot get up alone",
        Hidden = "hidden",
        Revealed = "cannot hide",
        Dodging = "dodging",
        Invulnerable = "immune to damage",
        Unfalling = "cannot become helpless",
        Unwounded = "takes no wounds",
        Protected = "its protector takes its damage",
        Reflecting = "turns the next action back",
        Swapped = "has changed places",
        Retaliating = "stores the hits that it loses",
        Bleeding = "a hit more from weapons",
        Clinging = "stays at 1 hit",
        Rotting = "half as much physical damage again",
        Venomous = "its attack wounds",
        Trapper = "traps the first attacker",
        Appraised = "appraised",
        Bear = "more hits for its wounds",
        Tiger = "no weapon tags",
        Cross = "no wound for felling itself",
        Fed = "a skill point more",
        TwoTags = "two weapon tags at once",
        CustomJob = "a Ranged weapon that takes Trick Ammo",
        Nerves = "recharges are shorter",
        Energetic = "one recharge is shorter",
        Unorthodox = "one skill has another tag",
        Elemental = "its spells have an element",
        SilenceAmmo = "Silence ammo",
        KnockoutAmmo = "Knockout ammo",
        SplitAmmo = "Split ammo",
        ExtraTag = "another weapon tag",
        WeaponCatalyst = "its weapon is a catalyst",
        WeaponElement = "an elemental weapon",
        FavoredEnemy = "autocrits one kind",
        Cavalier = "has a steed",
        Machinist = "has a mechanical minion",
        Unbreakable = "4 hits for a critical failure",
        Barding = "shares what Protect takes",
        Bred = "another race's skills",
        Tactician = "a bonus on one turn",
    }
}

impl Boon {
    pub fn is(&self, state: State) -> bool {
        matches!(self, Self::Is(own) if *own == state)
    }
}

impl Skill {
    pub fn gives(&self, state: State) -> bool {
        self.grants.iter().any(|boon| boon.is(state))
    }

    pub fn is(&self, tag: Tag) -> bool {
        self.tags.contains(&tag)
    }

    pub fn is_passive(&self) -> bool {
        self.does.is_empty()
            && self.options.is_empty()
            && self.options_of.is_none()
            && !self.is(Tag::Narrative)
    }

    pub fn is_usable(&self) -> bool {
        !self.is_passive() && !self.is(Tag::Reaction)
    }

    pub fn is_hostile(&self) -> bool {
        matches!(
            self.aim,
            Aim::Foe | Aim::Foes(_) | Aim::Nearby | Aim::AllFoes | Aim::FoeAndMark | Aim::Held
        )
    }

    pub fn is_attack(&self) -> bool {
        fn damages(outcome: &Outcome) -> bool {
            match outcome {
                Outcome::If(_, then) => then.iter().any(damages),
                Outcome::Else(_, then, or) => then.iter().chain(or).any(damages),
                other => *other == Outcome::Damage,
            }
        }
        self.does.iter().any(damages)
    }

    /// The same roll and recharge, with the outcome left to the table.
    pub fn narrated(&self) -> Self {
        let tags = self.tags.iter().copied().chain([Tag::Narrative]).collect();
        Self {
            tags,
            aim: Aim::User,
            does: Vec::new(),
            options: Vec::new(),
            fails: Vec::new(),
            fumbles: Vec::new(),
            ..self.clone()
        }
    }

    /// The name that its effects and its recharge go by.
    pub fn family(&self) -> &str {
        self.within.as_deref().filter(|_| self.cost == 0).unwrap_or(&self.name)
    }

    /// "instant, spell, recharge 2".
    pub fn terms(&self) -> String {
        let shown = self
            .tags
            .iter()
            .filter(|tag| **tag <= Tag::Narrative && **tag != Tag::AfterEffect)
            .map(ToString::to_string);
        let after = if self.is(Tag::AfterEffect) { " after the effect ends" } else { "" };
        let recharge = (self.recharge > 0).then(|| format!("recharge {}{after}", self.recharge));
        let often = |times| if times == 1 { "once".into() } else { format!("{times} times") };
        let limit = self.limit.map(|limit| match limit {
            Limit::Combat(times) => format!("{} a combat", often(times)),
            Limit::Day(times) => format!("{} a day", often(times)),
        });
        crate::named::listed(
            self.is_passive()
                .then(|| "passive".into())
                .into_iter()
                .chain(shown)
                .chain(recharge)
                .chain(limit),
        )
    }
}

impl Aim {
    /// The fewest and the most targets that are picked for it; `None` if none are.
    pub fn picks(self) -> Option<(usize, usize)> {
        match self {
            Self::User
            | Self::AllFoes
            | Self::OtherFoes
            | Self::Neediest
            | Self::Allies
            | Self::Party => None,
            Self::Foes(most) | Self::Friends(most) => Some((1, usize::from(most).max(1))),
            Self::Nearby => Some((1, usize::MAX)),
            Self::FoeAndMark | Self::MinionAndFriend => Some((2, 2)),
            _ => Some((1, 1)),
        }
    }
}
