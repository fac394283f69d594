//! What happens between conflicts, and how the log tells it.

use serde::{Deserialize, Serialize};

use super::terms::Switch;
use crate::{
    named::listed,
    table::{CreatureId, Describe, Line, Namer, Tone, Weight},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Entry {
    NightBegan(u32),
    NightEnded(u32),
    Experience {
        who: CreatureId,
        gained: u16,
    },
    Level {
        who: CreatureId,
        level: u8,
    },
    Switched(Switch, bool),
    Rested(Vec<CreatureId>),
    SceneEnded,
    Found(String),
    /// The loot is changed, in a way that is not worth a line.
    Sorted,
    Project {
        name: String,
        news: String,
    },
    /// Only the GM hears of it until it strikes.
    Prepared(String),
    Hazard(String),
    Paid(CreatureId, u32),
}

impl Describe for Entry {
    fn describe(&self, name: Namer) -> Line {
        match self {
            Self::NightBegan(number) => Line::new(Weight::Chapter, format!("Game night {number}")),
            Self::NightEnded(number) => Line::heading(format!("Game night {number} ends")),
            Self::Experience { who, gained } => {
                Line::detail(format!("{} gains {gained} XP", name(*who)))
            }
            Self::Level { who, level } => {
                let line = Line::detail(format!("{} reaches level {level}", name(*who)));
                line.float(*who, format!("Level {level}")).tone(Tone::Good)
            }
            Self::Switched(switch, on) => {
                Line::heading(format!("{switch}: {}", if *on { "on" } else { "off" }))
            }
            Self::Rested(who) => {
                Line::heading(format!("A rest for {}", listed(who.iter().map(|id| name(*id)))))
            }
            Self::SceneEnded => Line::new(Weight::Chapter, "A new scene"),
            Self::Found(what) => Line::heading(format!("Found: {what}")).tone(Tone::Good),
            Self::Sorted => Line::new(Weight::Quiet, "The loot is changed"),
            Self::Project { name, news } => Line::heading(format!("{name}: {news}")),
            Self::Prepared(what) => Line::heading(what).secret(true),
            Self::Hazard(what) => Line::heading(what).tone(Tone::Bad),
            Self::Paid(who, zenit) => Line::detail(format!("{} parts with {zenit} z", name(*who))),
        }
    }
}
