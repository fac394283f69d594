//! What happens on the road, how the log words it, and what goes into the journal.

use serde::{Deserialize, Serialize};

use super::DayRoll;
use crate::{
    dice::Face,
    named::{capitalised, counted, listed},
    table::{
        Conflict, Game, Incident, Line, Name, Side, Table, TableEvent, Throw, Tone, Weight,
        event::ending, view::is_in_play,
    },
    travel::{Omen, Page, Threat, Topic, Transport},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum News {
    /// The world, the journal or the notebook is changed.
    Edited,
    SetOut {
        to: String,
        by: Transport,
        days: u32,
        price: Option<String>,
    },
    Halted(String),
    Arrived(String),
    /// With its date.
    Dawn(String),
    /// With the game's name for the roll, if it is thrown in the open.
    Weather {
        words: String,
        roll: Option<(String, Face)>,
    },
    Day {
        number: u32,
        through: String,
        threat: Threat,
        roll: DayRoll,
    },
    Drawn(String),
    Skipped,
    Revealed {
        omen: Omen,
        name: String,
        text: String,
    },
    /// How it goes, and whether that is well.
    Outcome(String, bool),
    Found(String),
    Invented {
        by: String,
        place: String,
    },
    Slept {
        place: String,
        price: Option<String>,
    },
    Entered(String),
}

fn tone(omen: Omen) -> Tone {
    match omen {
        Omen::Quiet => Tone::Plain,
        Omen::Danger => Tone::Bad,
        Omen::Discovery => Tone::Good,
    }
}

impl News {
    pub(in crate::table) fn line(&self) -> Line {
        let paying = |price: &Option<String>| {
            price.iter().map(|it| format!(", for {it}")).collect::<String>()
        };
        let throw = |face: Face, verdict: &str, working: String| Throw {
            who: None,
            faces: vec![face],
            verdict: format!("{} · {verdict}", face.value()),
            working,
        };
        match self {
            Self::Edited => Line::new(Weight::Quiet, "The world is changed").secret(true),
            Self::SetOut { to, by, days, price } => {
                let (by, days) = (by.name().to_lowercase(), counted(days, "day"));
                Line::heading(format!("The party sets out for {to}: {days}, {by}{}", paying(price)))
            }
            Self::Halted(place) => Line::heading(format!("The journey ends early, in {place}")),
            Self::Arrived(place) => {
                Line::heading(format!("The party reaches {place}")).tone(Tone::Special)
            }
            Self::Dawn(date) => Line::new(Weight::Chapter, date),
            Self::Weather { words, roll: None } => Line::heading(words),
            Self::Weather { words, roll: Some((name, face)) } => Line::heading(format!(
                "{words}: {name} {}",
                face.value()
            ))
            .throw(throw(*face, words, name.clone())),
            Self::Day { number, through, threat, roll: DayRoll { face, omen } } => {
                let (threat, die) = (threat.name().to_lowercase(), face.size());
                let news =
                    if *omen == Omen::Quiet { "a quiet day".into() } else { format!("a {omen}") };
                let text = format!(
                    "Day {number}, through {through}, {threat} threat: {} on the {die}, {news}",
                    face.value()
                );
                let throw = throw(*face, &capitalised(omen), format!("Day {number}, {die}"));
                Line::heading(text).tone(tone(*omen)).throw(throw)
            }
            Self::Drawn(name) => Line::new(Weight::Quiet, format!("Drawn: {name}")).secret(true),
            Self::Skipped => Line::heading("Nothing comes of it"),
            Self::Revealed { omen, name, text } if text.is_empty() => {
                Line::heading(name).tone(tone(*omen))
            }
            Self::Revealed { omen, name, text } => {
                Line::heading(format!("{name}. {text}")).tone(tone(*omen))
            }
            Self::Outcome(text, well) => {
                Line::heading(text).tone(if *well { Tone::Good } else { Tone::Bad })
            }
            Self::Found(place) => Line::heading(format!("Found: {place}")).tone(Tone::Good),
            Self::Invented { by, place } => Line::heading(format!("{by} puts {place} on the map")),
            Self::Slept { place, price } => {
                Line::heading(format!("A night {place}{}", paying(price)))
            }
            Self::Entered(place) => Line::heading(format!("The party enters {place}")),
        }
    }

    fn topic(&self) -> Option<Topic> {
        match self {
            Self::Edited | Self::Dawn(_) | Self::Drawn(_) => None,
            Self::Revealed { omen: Omen::Danger, .. } | Self::Outcome(..) => Some(Topic::Danger),
            Self::Revealed { .. } | Self::Found(_) | Self::Invented { .. } => Some(Topic::Find),
            _ => Some(Topic::Road),
        }
    }
}

impl<G: Game> Table<G> {
    pub(super) fn announce(&mut self, news: News) {
        self.tell(TableEvent::Road(news));
    }

    pub(super) fn jot(&mut self, topic: Topic, text: String) {
        let trek = self.trek_mut();
        trek.journal.write(Page { day: trek.day, topic, text });
    }

    /// Writes an event in the journal, if it belongs there.
    pub(in crate::table) fn minute(&mut self, event: &TableEvent) -> Option<()> {
        let (topic, text) = match event {
            TableEvent::Road(news) => (news.topic()?, news.line().text),
            TableEvent::Incident(Incident::Found(what)) => {
                (Topic::Find, format!("Treasure: {what}"))
            }
            TableEvent::ClockSet(clock)
                if clock.is_full() && !clock.secret && self.trek().event.is_none() =>
            {
                (Topic::Danger, format!("{}: the clock is full", clock.name))
            }
            TableEvent::ConflictEnded { winner } => (Topic::Fight, self.tale_of_fight(*winner)),
            _ => return None,
        };
        self.jot(topic, text);
        Some(())
    }

    fn tale_of_fight(&self, winner: Option<Side>) -> String {
        let live = self.live();
        let foes =
            self.on_scene(live.id, Some(Side::Foes)).into_iter().filter_map(|id| self.entity(id));
        let names = foes.filter(|it| is_in_play(*it, live.id)).filter_map(|it| {
            let public = it.get::<crate::table::Body>()?.public_name.as_ref();
            public.or(it.get::<Name>().map(|name| &name.0))
        });
        let against =
            Some(listed(names)).filter(|it| !it.is_empty()).map(|it| format!(" with {it}"));
        let round = match self.world.resource::<Conflict>() {
            Conflict::Over { rounds, .. } | Conflict::Round(rounds) if *rounds > 0 => {
                format!(" in round {rounds}")
            }
            _ => String::new(),
        };
        format!(
            "{}: a fight{}. {}{round}",
            live.scene.setup.name,
            against.unwrap_or_default(),
            ending(winner)
        )
    }
}
