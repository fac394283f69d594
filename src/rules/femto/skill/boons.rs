//! The words for what holds for as long as a skill is known or an effect lasts.

use serde::{Deserialize, Serialize};

use super::Outcome;
use crate::{
    named::named_enum,
    rules::femto::gear::{Element, WeaponType},
};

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
    /// In place of its weapon's first type.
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
