//! The words for what using a skill does.

use serde::{Deserialize, Serialize};

use super::{Aim, Boon};
use crate::named::named_enum;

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
