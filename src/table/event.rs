//! Events that happen in every game.

use serde::{Deserialize, Serialize};

use super::{
    Change, Clock, CreatureId, Describe, Incident, Line, Namer, News, Side, Throw, Tone, Weight,
};
use crate::dice::{Expression, Face, working};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TableEvent {
    Joined(CreatureId),
    Changed(CreatureId, Change),
    Withdrew(CreatureId),
    Removed(CreatureId),
    MapOpened(String),
    Scene(SceneChange),
    Incident(Incident),
    Road(News),
    ClockSet(Clock),
    ClockRemoved(Clock),
    FreeRoll {
        roll: Expression,
        faces: Vec<Face>,
        secret: bool,
    },
    Skipped,
    /// What the AI has chosen for a creature, and why.
    Reasoned {
        who: CreatureId,
        what: String,
        why: String,
    },
    ConflictBegan,
    RoundBegan(u32),
    ConflictEnded {
        winner: Option<Side>,
    },
}

crate::named::named_enum! {
    SceneChange {
        Door = "A door is changed",
        Fog = "The fog is changed",
        Handouts = "The handouts are changed",
        Lights = "The lights are changed",
        Live = "A scene goes on the TV",
        MarchingOrder = "The marching order is changed",
        Markings = "The markings are changed",
        Removed = "A scene is removed",
        Reset = "The dungeon is reset",
        Revised = "The dungeon is brought up to date",
        Setup = "The scene is changed",
        Terrain = "The terrain is changed",
    }
}

impl Describe for TableEvent {
    fn describe(&self, name: Namer) -> Line {
        let quiet = |text: String| Line::new(Weight::Quiet, text);
        match self {
            Self::Joined(who) => quiet(format!("{} joins", name(*who))),
            Self::Changed(who, change) => match change {
                Change::Hide(false) => Line::heading(format!("{} appears", name(*who))),
                Change::Side(side) => Line::heading(format!("{} joins the {side}", name(*who))),
                Change::Move(_) => quiet(format!("{} moves", name(*who))),
                _ => quiet(format!("{} is edited", name(*who))).secret(true),
            },
            Self::Withdrew(who) => Line::heading(format!("{} withdraws", name(*who))),
            Self::Removed(who) => quiet(format!("{} is removed", name(*who))),
            Self::MapOpened(map) => Line::new(Weight::Chapter, map).secret(true),
            Self::Scene(change) => quiet(change.to_string()).secret(true),
            Self::Incident(incident) => incident.describe(name),
            Self::Road(news) => news.line(),
            Self::ClockSet(Clock { name, sections, filled, secret, .. }) => {
                let line = if filled == sections {
                    Line::heading(format!("{name}: the clock is full")).tone(Tone::Special)
                } else {
                    Line::heading(format!("{name}: {filled} of {sections}"))
                };
                line.secret(*secret)
            }
            Self::ClockRemoved(clock) => quiet(format!("{} is removed", clock.name)).secret(true),
            Self::FreeRoll { roll, faces, secret } => {
                let terms = roll.terms(faces);
                let (total, working) = (terms.iter().sum::<i32>(), working(&terms));
                let manner = if *secret { "Secret roll" } else { "Roll" };
                Line::heading(format!("{manner} {roll}: {working} = {total}"))
                    .secret(*secret)
                    .throw(Throw {
                        who: None,
                        faces: faces.clone(),
                        verdict: total.to_string(),
                        working,
                    })
            }
            Self::Skipped => Line::detail("Skipped by the GM"),
            // The reason can tell of what the players have yet to learn.
            Self::Reasoned { who, what, why } => {
                let line = Line::heading(format!("{} chooses {what}: {why}", name(*who)));
                Line { reason: true, ..line.secret(true) }
            }
            Self::ConflictBegan => Line::new(Weight::Chapter, "Conflict"),
            Self::RoundBegan(round) => Line::new(Weight::Chapter, format!("Round {round}")),
            Self::ConflictEnded { winner } => Line::new(Weight::Chapter, ending(*winner)),
        }
    }
}

pub(super) fn ending(winner: Option<Side>) -> &'static str {
    match winner {
        Some(Side::Party) => "The heroes win",
        Some(Side::Foes) => "The heroes are defeated",
        None => "The conflict ends",
    }
}
