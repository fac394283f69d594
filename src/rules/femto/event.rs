//! What happens in this game, and how the log words it.

use serde::{Deserialize, Serialize};

use super::{
    creature::Fate,
    orders::DISTANT,
    roll::{Grade, Roll, Terms},
};
use crate::{
    dice::{Face, working},
    named::{counted, listed},
    table::{CreatureId, Describe, Line, Namer, Throw, Tone, Weight},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Declared(CreatureId, String),
    /// No faces means that it took no roll.
    Rolled {
        who: CreatureId,
        what: String,
        on: Vec<CreatureId>,
        faces: Vec<Face>,
        terms: Terms,
        roll: Roll,
    },
    /// A roll that has no DC.
    Thrown {
        who: CreatureId,
        what: String,
        face: Face,
        bonus: i32,
    },
    Counterattack(CreatureId, CreatureId),
    /// Below 0 for a loss, as with `Wounds`.
    Hits(CreatureId, i32),
    Wounds(CreatureId, i32),
    Fate(CreatureId, Fate),
    /// Whether it is harmful.
    Gains(CreatureId, String, bool),
    Loses(CreatureId, String),
    Note(CreatureId, String),
    /// What a narrative skill does, for the table to play out.
    Narrated(String),
    Ruled(String, Vec<CreatureId>),
    /// Why a declared action is not rolled.
    Foiled(CreatureId, String),
    Edited(CreatureId),
    Refused(CreatureId, String),
}

fn pips(name: String, who: CreatureId, change: i32, noun: &str) -> Line {
    let amount = counted(change.unsigned_abs(), noun);
    if change < 0 {
        let line = Line::detail(format!("{name} takes {amount}"))
            .tone(Tone::Bad)
            .float(who, format!("−{amount}"));
        Line { blow: true, ..line }
    } else {
        Line::detail(format!("{name} regains {amount}"))
            .tone(Tone::Good)
            .float(who, format!("+{amount}"))
    }
}

impl Describe for Event {
    fn describe(&self, name: Namer) -> Line {
        match self {
            Self::Declared(who, what) => {
                Line::new(Weight::Quiet, format!("{} declares {what}", name(*who)))
            }
            Self::Rolled { who, what, on, faces, terms, roll } => {
                let others = listed(on.iter().filter(|id| *id != who).map(|id| name(*id)));
                let deed = format!(
                    "{}: {what}{}{others}",
                    name(*who),
                    if others.is_empty() { "" } else { " on " }
                );
                if faces.is_empty() {
                    return Line::heading(if roll.grade == Grade::Crit {
                        format!("{deed}, a critical success")
                    } else {
                        deed
                    });
                }
                let working = working(
                    &[roll.natural, roll.total - roll.natural]
                        [..1 + usize::from(roll.total != roll.natural)],
                );
                let tone = [Tone::Bad, Tone::Plain, Tone::Good, Tone::Special][roll.grade as usize];
                Line::heading(format!(
                    "{deed} · {working} against {}+: {}",
                    terms.dc,
                    roll.grade.name().to_lowercase()
                ))
                .tone(tone)
                .throw(Throw {
                    who: Some(*who),
                    faces: faces.clone(),
                    verdict: format!("{} · {}", roll.total, roll.grade),
                    working,
                })
            }
            Self::Thrown { who, what, face, bonus } => {
                let (total, working) = (
                    face.value() + bonus,
                    working(&[face.value(), *bonus][..1 + usize::from(*bonus != 0)]),
                );
                Line::heading(format!("{}: {what}. {working}", name(*who))).throw(Throw {
                    who: Some(*who),
                    faces: vec![*face],
                    verdict: total.to_string(),
                    working,
                })
            }
            Self::Counterattack(foe, on) => {
                Line::heading(format!("{} counterattacks {}", name(*foe), name(*on)))
            }
            Self::Hits(who, change) => pips(name(*who), *who, *change, "hit"),
            Self::Wounds(who, change) => pips(name(*who), *who, *change, "wound"),
            Self::Fate(who, fate) => {
                let (words, tone) = match fate {
                    Fate::Standing => ("gets up", Tone::Good),
                    Fate::Helpless => ("is helpless", Tone::Special),
                    Fate::Yielded => ("is beaten", Tone::Special),
                    Fate::Fled => ("leaves the fight", Tone::Special),
                    Fate::Dead => ("is dead", Tone::Special),
                    Fate::Destroyed => ("is gone for good", Tone::Plain),
                };
                Line::detail(format!("{} {words}", name(*who))).tone(tone).float(*who, fate.name())
            }
            Self::Gains(who, what, harmful) => {
                let state =
                    if what == DISTANT { "distant".into() } else { format!("under {what}") };
                Line::detail(format!("{} is {state}", name(*who)))
                    .tone(if *harmful { Tone::Bad } else { Tone::Good })
                    .float(*who, what)
            }
            Self::Loses(who, what) => Line::detail(format!("{what} ends for {}", name(*who))),
            Self::Note(who, words) => Line::detail(format!("{} {words}", name(*who))),
            Self::Narrated(text) => Line::detail(text),
            Self::Ruled(what, on) if on.is_empty() => Line::heading(what),
            Self::Ruled(what, on) => {
                Line::heading(format!("{what}: {}", listed(on.iter().map(|id| name(*id)))))
            }
            Self::Foiled(who, how) => Line::heading(format!("{}: {how}", name(*who))),
            Self::Edited(who) => {
                Line::new(Weight::Quiet, format!("{} is edited", name(*who))).secret(true)
            }
            Self::Refused(who, why) => Line::heading(format!("{} is unchanged: {why}", name(*who)))
                .tone(Tone::Bad)
                .secret(true),
        }
    }
}
