//! What the log records, and the lines that it is read as.

use serde::{Deserialize, Serialize};

use super::{
    creature::Fate,
    edges::Edges,
    injury::Injury,
    plan::Slot,
    pool::{Edge, written},
    terms::{Attribute, Skill, Switch, challenge_name, feet},
    trial::Opposition,
};
use crate::{
    dice::{DieSize, Face},
    map::Cover,
    named::{capitalised, counted, listed, named_enum},
    table::{Counted, CreatureId, Describe, Line, Namer, Throw, Tone},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// `more` of its kind declare the same.
    Declared {
        who: CreatureId,
        more: usize,
        words: String,
        on: Vec<CreatureId>,
        secret: bool,
    },
    Uses {
        who: CreatureId,
        what: String,
        on: Vec<CreatureId>,
    },
    /// What it tried, and why nothing came of it.
    Thwarted(CreatureId, String, String),
    /// Those whose attacks found nobody in reach all round.
    FellShort(Vec<CreatureId>),
    Called(Vec<CreatureId>, Skill, Opposition),
    Rolled(Box<Roll>),
    /// With the wins on either side.
    Judged(Verdict, u8, u8),
    Assisted(String, Edge),
    /// The attacker first, and whether the winner can do anything with it.
    Clashed(Box<[Reading; 2]>, bool),
    Destiny {
        who: CreatureId,
        gained: bool,
        left: u8,
    },
    /// In its favour or not.
    Point(CreatureId, Attribute, bool),
    Unharmed(CreatureId, Cover),
    Injured(CreatureId, Injury),
    /// The injury as it was, and whether it is gone.
    Healed(CreatureId, Option<(Injury, bool)>),
    /// Whether it was dead.
    Revived(CreatureId, bool),
    Stabilized(CreatureId),
    /// With the dice that its injuries took, and take.
    Rested {
        who: CreatureId,
        before: i32,
        after: i32,
    },
    Fate(CreatureId, Fate),
    /// Whether it is harmful.
    Gains(CreatureId, String, bool),
    Loses(CreatureId, String),
    Immune(CreatureId, String),
    Dropped(CreatureId, String),
    Ready(CreatureId, String),
    Pushed {
        who: CreatureId,
        dragged: bool,
        feet: f32,
        stopped: bool,
    },
    Fell(CreatureId, f32),
    Mounted(CreatureId, Option<CreatureId>),
    Hid(CreatureId, bool),
    Fated(CreatureId, Face),
    Paid(CreatureId, super::money::Money),
    Ruled(String, Vec<CreatureId>),
    Edited {
        who: CreatureId,
        words: String,
        fault: Option<String>,
    },
    Switched(Switch, bool),
}

named_enum! { Verdict { Success = "Success", Stalemate = "Stalemate", Failure = "Failure" } }

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roll {
    pub who: CreatureId,
    pub what: String,
    pub dice: Vec<DieSize>,
    pub counted: Counted,
    pub edges: Edges,
    pub needed: Option<u8>,
    /// Its dice are thrown on the screens.
    pub thrown: bool,
    pub secret: bool,
}

/// A standing pool as it was read in one clash.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub who: CreatureId,
    pub slot: Slot,
    pub wins: u8,
    pub dice: u8,
    pub edges: Edges,
}

/// "1 win".
pub fn wins(count: u8) -> String {
    counted(count, "win")
}

impl Roll {
    pub fn wins(&self) -> u8 {
        match &self.counted {
            Counted::Faces(faces) => self.edges.net().count(faces),
            Counted::Wins(wins) => *wins,
        }
    }

    fn describe(&self, name: Namer) -> Line {
        let Self { who, what, dice, edges, needed, .. } = self;
        let (count, pool) = (wins(self.wins()), written(dice));
        let against = needed.map(|needed| format!(" of {needed} needed")).unwrap_or_default();
        let line = Line::detail(format!(
            "{} rolls {what}, {pool}{}: {count}{against}",
            name(*who),
            edges.told()
        ));
        let line = match needed {
            Some(needed) => line.tone(if self.wins() >= *needed { Tone::Good } else { Tone::Bad }),
            None => line,
        };
        let working = format!("{pool}, wins from {}", edges.net().wins_from());
        match &self.counted {
            Counted::Faces(faces) if self.thrown => {
                line.throw(Throw { who: Some(*who), faces: faces.clone(), verdict: count, working })
            }
            _ => line,
        }
        .secret(self.secret)
    }
}

fn clashed(sides: &[Reading; 2], counts: bool, name: Namer) -> Line {
    let [first, second] = sides.each_ref().map(|Reading { slot, wins, dice, edges, .. }| {
        format!("{slot} {wins} of {dice}{}", edges.told())
    });
    let (margin, winner) = (
        sides[0].wins.abs_diff(sides[1].wins),
        sides[usize::from(sides[1].wins > sides[0].wins)].who,
    );
    let outcome = match margin {
        0 => "a stalemate".into(),
        _ if !counts => format!("{} holds out", name(winner)),
        _ => format!("{} wins by {margin}", name(winner)),
    };
    let line = Line::detail(format!("{first} against {second}: {outcome}"));
    if margin > 0 && counts {
        line
    } else {
        line.float(sides[1].who, if sides[1].slot == Slot::Evasion { "Evaded" } else { "Parried" })
    }
}

impl Describe for Event {
    fn describe(&self, name: Namer) -> Line {
        let names = |all: &[CreatureId], name: Namer| listed(all.iter().map(|id| name(*id)));
        let on = |all: &[CreatureId], name: Namer| {
            if all.is_empty() { String::new() } else { format!(" on {}", names(all, name)) }
        };
        let of = |who: &CreatureId, text: String, name: Namer| {
            Line::detail(format!("{} {text}", name(*who)))
        };
        match self {
            Self::Declared { who, more, words, on, secret } => {
                let more = if *more > 0 { format!(" and {more} more") } else { String::new() };
                let targets =
                    if on.is_empty() { String::new() } else { format!(" ({})", names(on, name)) };
                Line::detail(format!("{}{more}: {words}{targets}", name(*who))).secret(*secret)
            }
            Self::Uses { who, what, on: targets } => {
                Line::heading(format!("{}: {what}{}", name(*who), on(targets, name)))
            }
            Self::Thwarted(who, what, why) => {
                Line::heading(format!("{} gives up {what}: {why}", name(*who)))
            }
            Self::FellShort(who) => {
                Line::heading(format!("Nobody was in reach of {}", names(who, name)))
            }
            Self::Called(who, skill, against) => {
                let against = match against {
                    Opposition::Level(level) => format!("CL {level} ({})", challenge_name(*level)),
                    Opposition::Rival(rival, skill) => format!("{}'s {skill}", name(*rival)),
                };
                Line::heading(format!("{}: {skill} against {against}", names(who, name)))
            }
            Self::Rolled(roll) => roll.describe(name),
            Self::Judged(verdict, own, other) => {
                let tone = [Tone::Good, Tone::Plain, Tone::Bad][*verdict as usize];
                Line::detail(format!("{verdict}: {} against {other}", wins(*own))).tone(tone)
            }
            Self::Assisted(what, Edge::Normal) => {
                Line::detail(format!("{what} makes no difference"))
            }
            Self::Assisted(what, edge) => Line::detail(format!("{what} gives {edge}")),
            Self::Clashed(sides, counts) => clashed(sides, *counts, name),
            Self::Destiny { who, gained, left } => {
                let verb = if *gained { "gains" } else { "spends" };
                of(who, format!("{verb} Destiny, and has {left}"), name).tone(Tone::Special)
            }
            Self::Point(who, attribute, true) => of(who, format!("uses a {attribute} point"), name),
            Self::Point(who, attribute, false) => {
                of(who, format!("suffers for a point of its low {attribute}"), name)
            }
            Self::Unharmed(who, Cover::None) => {
                of(who, "is unharmed".into(), name).float(*who, "Unharmed")
            }
            Self::Unharmed(who, cover) => {
                of(who, format!("is unharmed behind {}", cover.name().to_lowercase()), name)
                    .float(*who, "Cover")
            }
            Self::Injured(who, injury) => {
                let line = Line::detail(format!("{}: {}", name(*who), injury.describe()));
                Line { blow: true, ..line.tone(Tone::Bad).float(*who, injury.severity.injury()) }
            }
            Self::Healed(who, None) => of(who, "has nothing that this can heal".into(), name),
            Self::Healed(who, Some((injury, gone))) => {
                let verb = if *gone { "is healed of a" } else { "is eased of a" };
                of(who, format!("{verb} {}", injury.describe()), name)
                    .tone(Tone::Good)
                    .float(*who, "Healed")
            }
            Self::Revived(who, true) => of(who, "returns to life".into(), name).tone(Tone::Special),
            Self::Revived(who, false) => of(who, "is made whole".into(), name).tone(Tone::Good),
            Self::Stabilized(who) => of(who, "is stabilized".into(), name).tone(Tone::Good),
            Self::Rested { who, before, after } if before == after => of(who, "rests".into(), name),
            Self::Rested { who, before, after } => {
                of(who, format!("mends from −{before}d to −{after}d"), name).tone(Tone::Good)
            }
            Self::Fate(who, Fate::Standing) => {
                of(who, "can fight again".into(), name).tone(Tone::Good)
            }
            Self::Fate(who, Fate::Collapsed) => {
                of(who, "has no dice left, and collapses".into(), name).tone(Tone::Special)
            }
            Self::Fate(who, fate) => {
                of(who, format!("is {}", fate.name().to_lowercase()), name).tone(Tone::Special)
            }
            Self::Gains(who, what, harmful) => Line::detail(format!("{}: {what}", name(*who)))
                .tone(if *harmful { Tone::Bad } else { Tone::Good })
                .float(*who, what),
            Self::Loses(who, what) => Line::detail(format!("{}: {what} ends", name(*who))),
            Self::Immune(who, what) => {
                Line::detail(format!("{what} has no hold on {}", name(*who))).float(*who, "Immune")
            }
            Self::Dropped(who, item) => of(who, format!("drops the {item}"), name),
            Self::Ready(who, weapon) => of(who, format!("has the {weapon} ready again"), name),
            Self::Pushed { who, dragged, feet: gone, stopped } => {
                let (verb, end) = (
                    if *dragged { "dragged" } else { "shoved" },
                    if *stopped { ", and can go no farther" } else { "" },
                );
                of(who, format!("is {verb} {}{end}", feet(*gone)), name)
            }
            Self::Fell(who, drop) => of(who, format!("falls {}", feet(*drop)), name),
            Self::Mounted(who, Some(mount)) => {
                Line::detail(format!("{} mounts {}", name(*who), name(*mount)))
            }
            Self::Mounted(who, None) => of(who, "is on foot".into(), name),
            Self::Hid(who, hiding) => {
                of(who, if *hiding { "is hidden" } else { "is in the open" }.into(), name)
            }
            Self::Paid(who, money) => Line::detail(format!("{} parts with {money}", name(*who))),
            Self::Fated(who, face) => {
                let (word, tone) = match face.value() {
                    1 => ("a critical failure", Tone::Bad),
                    20 => ("a critical success", Tone::Special),
                    ..=10 => ("against the players", Tone::Plain),
                    _ => ("for the players", Tone::Plain),
                };
                let throw = Throw {
                    who: Some(*who),
                    faces: vec![*face],
                    verdict: face.value().to_string(),
                    working: word.into(),
                };
                Line::heading(format!("Fate roll: {}, {word}", face.value()))
                    .tone(tone)
                    .throw(throw)
            }
            Self::Ruled(what, who) => {
                Line::heading(format!("{}: {}", capitalised(what), names(who, name)))
            }
            Self::Edited { who, words, fault: None } => {
                Line::heading(format!("{} {words}", name(*who))).secret(true)
            }
            Self::Edited { who, fault: Some(fault), .. } => {
                Line::heading(format!("{} is left as it was: {fault}", name(*who)))
                    .tone(Tone::Bad)
                    .secret(true)
            }
            Self::Switched(switch, on) => {
                Line::heading(format!("{switch}: {}", if *on { "on" } else { "off" })).secret(true)
            }
        }
    }
}
