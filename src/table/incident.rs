//! What happens in a dungeon, and how the log words it.

use serde::{Deserialize, Serialize};

use super::{CreatureId, Describe, Line, Namer, Tone, Weight};
use crate::map::Flight;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Incident {
    /// Words for the players, which follow on from the line before.
    Told(String),
    Entered(String),
    /// With its foes. An encounter's own name may give away more than they do.
    Met(String),
    Sprang(CreatureId, String),
    Armed(String, bool),
    /// The GM has called for its check.
    WentOff(String),
    Found(String),
    Climbed(Flight),
    Opened(CreatureId),
    /// Whether the check was passed.
    Unlocked(bool),
    Searched,
    SecretDoor,
    Disarmed(String),
    NothingFound,
    RunWithoutGm(bool),
}

impl Describe for Incident {
    fn describe(&self, name: Namer) -> Line {
        let good = |text: String| Line::detail(text).tone(Tone::Good);
        match self {
            Self::Told(text) => Line::detail(text),
            Self::Entered(title) => Line::heading(title).tone(Tone::Special),
            Self::Met(foes) => Line::heading(format!("An encounter: {foes}")).tone(Tone::Bad),
            Self::Sprang(who, trap) => {
                let line = Line::heading(format!("{} sets off a trap: {trap}", name(*who)));
                line.tone(Tone::Bad).float(*who, "A trap!")
            }
            Self::Armed(trap, armed) => {
                let state = if *armed { "armed" } else { "disarmed" };
                Line::heading(format!("{trap} is {state}")).secret(true)
            }
            Self::WentOff(trap) => Line::new(Weight::Quiet, format!("{trap} goes off")),
            Self::Found(what) => Line::heading(format!("Treasure: {what}")).tone(Tone::Good),
            Self::Climbed(Flight::Up) => Line::new(Weight::Chapter, "Up the stairs"),
            Self::Climbed(Flight::Down) => Line::new(Weight::Chapter, "Down the stairs"),
            Self::Opened(who) => Line::new(Weight::Quiet, format!("{} opens a door", name(*who))),
            Self::Unlocked(true) => good("The lock turns".into()),
            Self::Unlocked(false) => Line::detail("The lock holds, so the door is broken in"),
            Self::Searched => Line::heading("The party searches"),
            Self::SecretDoor => good("A secret door swings open".into()),
            Self::Disarmed(trap) => good(format!("A trap is found and disarmed: {trap}")),
            Self::NothingFound => Line::detail("Nothing turns up"),
            Self::RunWithoutGm(on) => {
                let text = if *on { "The dungeon runs itself" } else { "The GM runs the dungeon" };
                Line::new(Weight::Quiet, text)
            }
        }
    }
}
