//! What travel asks of a game, in words that belong to none.

use serde::{Deserialize, Serialize};

use crate::{
    table::CreatureId,
    travel::{Ailment, Hazard},
};

/// A game's words for things on the road.
#[derive(Clone, Copy)]
pub struct Customs {
    /// So many coins in its own money, if it has any.
    pub price: Option<fn(u32) -> String>,
    /// A night in the wild, with whatever that costs.
    pub camp: &'static str,
    /// What a player spends to add a place to the map, if it costs anything.
    pub point: Option<&'static str>,
    /// The d20 for the weather is thrown in the open, if the game has a name for it.
    pub weather_roll: Option<&'static str>,
    /// It matters who leads a group check.
    pub has_leader: bool,
    pub ailment: fn(Ailment) -> String,
    /// What a loss of supplies comes to.
    pub hunger: &'static str,
}

/// What a living hero brings to a journey.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wayfarer {
    pub level: u8,
    pub coins: u32,
    pub points: u8,
    pub can_camp: bool,
    /// It makes the travel die a size smaller.
    pub guides: bool,
    /// How many rolls above 1 it makes into discoveries.
    pub keenness: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wayside {
    Dawn,
    /// These heroes have made a travel roll.
    Forage(Vec<CreatureId>),
    /// A night's rest. Only a camp is still to be paid for.
    Sleep {
        who: Vec<CreatureId>,
        camping: bool,
    },
    Pay {
        who: CreatureId,
        coins: u32,
    },
    SpendPoint(CreatureId),
    /// A hazard's harm and ailment, and its loss if that is of supplies.
    Suffer {
        who: Vec<CreatureId>,
        name: String,
        hazard: Hazard,
    },
}
