//! What a dungeon or a journey asks of a game, in words that belong to none.

use serde::{Deserialize, Serialize};

use super::CreatureId;
use crate::map::{Aptitude, Challenge, Harm, Worth};

/// A check that harms whoever fails it. Once the harm is done, the game tells the table how it
/// went with `Direction::Judged`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ordeal {
    pub who: CreatureId,
    /// What it is made against, as the players may hear it.
    pub name: String,
    pub aptitude: Aptitude,
    pub challenge: Challenge,
    pub harm: Harm,
    pub stake: Stake,
}

/// What hangs on a check besides the harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stake {
    Nothing,
    Trap,
    /// Of the live scene's portal with this index.
    Lock(usize),
    Search,
    /// One of a group's checks on a journey.
    Road,
}

/// Treasure that the party has found. The table has logged its name and its text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Find {
    pub name: String,
    /// Whatever is there besides money.
    pub text: String,
    pub worth: Worth,
    /// With no GM to share it out, whoever carries what cannot be divided.
    pub finder: Option<CreatureId>,
}
