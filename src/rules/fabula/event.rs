//! What can happen in this game, and how the log tells it.

use serde::{Deserialize, Serialize};

use super::{
    check::{DIFFICULTIES, Roll},
    chronicle::Entry,
    creature::Fate,
    passive::Passive,
    terms::{Affinity, DamageType, Emotion, Formula, Pool, Status, Villainy},
};
use crate::{
    dice::{Face, working},
    named::{capitalised, listed, named_enum},
    table::{CreatureId, Describe, Line, Namer, Side, Throw, Tone, Weight},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Acted {
        who: CreatureId,
        act: Act,
        targets: Vec<CreatureId>,
    },
    Helped {
        helpers: Vec<CreatureId>,
        bonus: i32,
    },
    Rolled {
        who: CreatureId,
        roll: Roll,
        /// The dice that were just thrown: one after a partial reroll, none after a Bond.
        thrown: Vec<Face>,
        against: Vec<(Option<CreatureId>, i32)>,
        verdict: Verdict,
    },
    /// A Trait, unless a Bond is named.
    Invoked {
        who: CreatureId,
        bond: Option<String>,
    },
    Initiative(Side),
    Missed {
        target: CreatureId,
        alone: bool,
    },
    /// `loss` is `damage` after Affinities; it is negative when absorbed.
    Damaged {
        who: CreatureId,
        damage: i32,
        kind: DamageType,
        affinity: Option<Affinity>,
        loss: i32,
    },
    Lost {
        who: CreatureId,
        pool: Pool,
        lost: i32,
    },
    Restored {
        who: CreatureId,
        pool: Pool,
        gained: i32,
    },
    Afflicted {
        who: CreatureId,
        status: Status,
    },
    Unaffected {
        who: CreatureId,
        status: Status,
    },
    Cured {
        who: CreatureId,
        status: Status,
    },
    Gained {
        who: CreatureId,
        passive: Passive,
    },
    Crisis(CreatureId),
    Fell {
        who: CreatureId,
        fate: Fate,
    },
    Recovered(CreatureId),
    FabulaPoints {
        who: CreatureId,
        gained: i32,
    },
    Learned {
        about: CreatureId,
        facts: String,
    },
    Opportunity(String),
    Bonded {
        who: CreatureId,
        towards: CreatureId,
        emotion: Emotion,
    },
    Ruled,
    Edited {
        who: CreatureId,
        changes: Vec<String>,
    },
    /// Dice that are not a check.
    Threw {
        who: CreatureId,
        why: String,
        faces: Vec<Face>,
    },
    /// A skill that takes no action.
    Used {
        who: CreatureId,
        what: String,
    },
    Narrated(String),
    Dispelled(CreatureId),
    Broke {
        who: CreatureId,
        item: String,
    },
    Forfeited(CreatureId),
    Superiority(Side, u8),
    Entrance(CreatureId),
    Escalated {
        who: CreatureId,
        to: Villainy,
    },
    Transformed {
        who: CreatureId,
        into: String,
    },
    Trained {
        who: CreatureId,
        what: String,
    },
    /// `what` follows the name.
    Traded {
        who: CreatureId,
        what: String,
    },
    Campaign(Entry),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Act {
    Support,
    Lead,
    Initiative,
    Check(String, Formula),
    Skill(String),
    Ritual(String),
    Attack(String),
    Counterattack(String),
    Spell(String),
    Item(String),
    Guard,
    Hinder,
    Study,
    Objective,
    Equipment(String),
    Other,
}

named_enum! {
    Verdict {
        Hit = "Hit",
        SomeHit = "Some hit",
        Miss = "Miss",
        Success = "Success",
        Failure = "Failure",
        Draw = "Draw",
        ToBeat = "To beat",
 Clueless = "Clueless",
 Novice = "Novice",
 Competent = "Competent",
 Expert = "Expert",
 Masterly = "Masterly",
    }
}

impl Verdict {
    /// How well an Open Check went.
    pub fn of_open(roll: Roll) -> Self {
        let standards =
            [Self::Clueless, Self::Novice, Self::Competent, Self::Expert, Self::Masterly];
        standards[DIFFICULTIES.iter().filter(|(level, _)| roll.beats(*level)).count()]
    }

    pub fn is_success(self) -> bool {
        matches!(self, Self::Hit | Self::SomeHit | Self::Success)
    }
}

impl Describe for Event {
    fn describe(&self, name: Namer) -> Line {
        // A line about one creature, and the word that rises from its token.
        let mut about = |who: CreatureId, text: String, float: String| {
            Line::detail(format!("{} {text}", name(who))).float(who, float)
        };
        match *self {
            Self::Missed { target, alone } => {
                let line = about(target, "is missed".into(), "Miss".into());
                Line { weight: if alone { Weight::Quiet } else { Weight::Detail }, ..line }
            }
            Self::Damaged { who, kind, loss: loss @ ..0, .. } => {
                about(who, format!("absorbs {} {kind}", -loss), format!("+{}", -loss))
                    .tone(Tone::Good)
            }
            Self::Damaged { who, damage, kind, affinity, loss } => {
                let why = affinity.map(|affinity| format!(", {affinity}")).unwrap_or_default();
                let dealt =
                    if loss == damage { String::new() } else { format!(" ({damage} dealt{why})") };
                let float = if loss == 0 { "No harm".into() } else { format!("−{loss}") };
                Line { blow: true, ..about(who, format!("takes {loss} {kind}{dealt}"), float) }
            }
            Self::Lost { who, pool, lost } => {
                about(who, format!("loses {lost} {pool}"), format!("−{lost} {pool}"))
            }
            Self::Broke { who, ref item } => about(who, format!("loses {item}"), "Broken".into()),
            Self::Dispelled(who) => {
                about(who, "is rid of lasting spells".into(), "Dispelled".into())
            }
            Self::Used { who, ref what } => {
                about(who, format!("uses {what}"), what.clone()).tone(Tone::Special)
            }
            Self::Restored { who, pool, gained } => {
                about(who, format!("regains {gained} {pool}"), format!("+{gained} {pool}"))
                    .tone(Tone::Good)
            }
            Self::Afflicted { who, status } => {
                about(who, format!("is {status}"), capitalised(status))
            }
            Self::Unaffected { who, status } => {
                about(who, format!("cannot be {status}"), "Immune".into())
            }
            Self::Cured { who, status } => {
                about(who, format!("is no longer {status}"), "Cured".into()).tone(Tone::Good)
            }
            Self::Crisis(who) => {
                about(who, "is in Crisis".into(), "Crisis".into()).tone(Tone::Special)
            }
            Self::Fell { who, fate } => {
                let text = match fate {
                    Fate::Surrendered => "surrenders",
                    Fate::Sacrificed => "chooses sacrifice",
                    Fate::Gone => "leaves the scene",
                    Fate::Standing | Fate::Defeated => "is defeated",
                };
                about(who, text.into(), fate.to_string()).tone(Tone::Bad)
            }
            Self::Acted { who, ref act, ref targets } => {
                let who = name(who);
                Line::heading(act.sentence(&who, &listed(targets.iter().map(|id| name(*id)))))
            }
            Self::Helped { ref helpers, bonus } => Line::detail(format!(
                "With help from {}: +{bonus}",
                listed(helpers.iter().map(|id| name(*id)))
            )),
            Self::Rolled { who, roll, ref thrown, ref against, verdict } => {
                // Named so that a hidden creature's roll stays secret.
                let roller = name(who);
                let by = if verdict == Verdict::ToBeat {
                    format!("{roller} opposes: ")
                } else {
                    String::new()
                };
                describe_roll(who, &by, roll, thrown, against, verdict)
            }
            Self::Invoked { who, ref bond } => Line::detail(match bond {
                Some(towards) => format!("{} invokes the Bond with {towards}", name(who)),
                None => format!("{} invokes a Trait", name(who)),
            }),
            Self::Initiative(side) => Line::detail(format!("{side} go first")).tone(Tone::Special),
            Self::Gained { who, passive } => Line::detail(format!("{}: {passive}", name(who))),
            Self::Recovered(who) => {
                Line::detail(format!("{} is back up", name(who))).tone(Tone::Good)
            }
            Self::FabulaPoints { who, gained } => {
                let points = if gained == 1 {
                    "a Fabula Point".into()
                } else {
                    format!("{gained} Fabula Points")
                };
                Line::detail(format!("{} gains {points}", name(who)))
            }
            Self::Learned { about, ref facts } => {
                Line { reveals: Some(about), ..Line::detail(format!("{}: {facts}", name(about))) }
            }
            Self::Opportunity(ref what) => {
                Line::detail(format!("Opportunity: {what}")).tone(Tone::Special)
            }
            Self::Bonded { who, towards, emotion } => {
                let text = format!("{} feels {emotion} towards {}", name(who), name(towards));
                Line::detail(text).tone(Tone::Special)
            }
            Self::Ruled => Line::heading("The GM steps in"),
            Self::Edited { who, ref changes } => {
                let changes = if changes.is_empty() { "edited".into() } else { changes.join("; ") };
                Line::heading(format!("{}: {changes}", name(who))).secret(true)
            }
            Self::Threw { who, ref why, ref faces } => {
                let verdict = listed(faces.iter().map(|face| face.value()));
                let line = Line::detail(format!("{} rolls {verdict} for {why}", name(who)));
                line.throw(Throw {
                    who: Some(who),
                    faces: faces.clone(),
                    verdict,
                    working: why.clone(),
                })
            }
            Self::Narrated(ref what) => Line::detail(capitalised(what)).tone(Tone::Special),
            Self::Forfeited(who) => {
                Line::detail(format!("{} fails on purpose", name(who))).tone(Tone::Bad)
            }
            Self::Superiority(side, points) => {
                Line::detail(format!("{side} have {points} Superiority"))
            }
            Self::Entrance(who) => {
                Line::heading(format!("{} makes an entrance", name(who))).tone(Tone::Bad)
            }
            Self::Escalated { who, to } => {
                Line::heading(format!("{} escalates to a {to} Villain", name(who))).tone(Tone::Bad)
            }
            Self::Transformed { who, ref into } => {
                Line::heading(format!("{} becomes {into}", name(who)))
                    .float(who, into)
                    .tone(Tone::Bad)
            }
            Self::Trained { who, ref what } => {
                Line::heading(format!("{} learns {what}", name(who))).tone(Tone::Good)
            }
            Self::Traded { who, ref what } => Line::heading(format!("{} {what}", name(who))),
            Self::Campaign(ref entry) => entry.describe(name),
        }
    }
}

impl Act {
    fn sentence(&self, who: &str, targets: &str) -> String {
        let on = if targets == who || targets.is_empty() {
            String::new()
        } else {
            format!(" on {targets}")
        };
        match self {
            Self::Support => format!("{who} supports"),
            Self::Lead => format!("{who} leads"),
            Self::Initiative => format!("{who} leads the initiative check"),
            Self::Check(name, [first, second]) => format!("{who}: {name}, {first} + {second}"),
            Self::Ritual(name) => format!("{who} performs a Ritual: {name}"),
            Self::Attack(weapon) => format!("{who} attacks {targets}: {weapon}"),
            Self::Counterattack(weapon) => format!("{who} strikes back at {targets}: {weapon}"),
            Self::Spell(spell) => format!("{who} casts {spell}{on}"),
            Self::Item(name) | Self::Skill(name) => format!("{who} uses {name}{on}"),
            Self::Guard if targets.is_empty() => format!("{who} guards"),
            Self::Guard => format!("{who} guards and covers {targets}"),
            Self::Hinder => format!("{who} hinders {targets}"),
            Self::Study => format!("{who} studies {targets}"),
            Self::Objective => format!("{who} pursues an objective"),
            Self::Equipment(held) => format!("{who} is now equipped with {held}"),
            Self::Other => format!("{who} spends a turn"),
        }
    }
}

fn describe_roll(
    who: CreatureId,
    prefix: &str,
    roll: Roll,
    thrown: &[Face],
    against: &[(Option<CreatureId>, i32)],
    verdict: Verdict,
) -> Line {
    let (word, tone) = match (roll.is_critical(), roll.is_fumble()) {
        (true, _) if verdict != Verdict::Draw => ("Critical", Tone::Special),
        (_, true) if verdict != Verdict::Draw => ("Fumble", Tone::Bad),
        _ if roll.twists.bought => ("Success at a cost", Tone::Special),
        _ => (verdict.name(), Tone::Plain),
    };
    let (working, result) = (working(&roll.terms()), roll.result());
    let numbers = listed(against.iter().map(|(_, difficulty)| difficulty));
    let against = if against.is_empty() { String::new() } else { format!(" against {numbers}") };
    let text = format!("{prefix}{working} = {result}{against}. {word}");
    let verdict = format!("{result} · {word}");
    Line::detail(text).tone(tone).throw(Throw {
        who: Some(who),
        faces: thrown.to_vec(),
        verdict,
        working,
    })
}
