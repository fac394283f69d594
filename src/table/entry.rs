//! A game's content as people look it up: the bestiary's entries, and the glossary.

use super::Icon;
use crate::named::{named_enum, sentence};

/// One line of the bestiary.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub id: String,
    pub name: String,
    pub level: u8,
    pub kind: EntryKind,
    pub icon: Icon,
    /// "Level 10 beast".
    pub summary: String,
    pub text: String,
    /// Words to search by, besides those above.
    pub tags: Vec<String>,
    /// It is somebody in particular, so a draw of foes never has two.
    pub is_unique: bool,
    /// What of it the GM must apply by hand.
    pub unautomated: Vec<String>,
    /// The content file that it came from.
    pub file: String,
}

impl Entry {
    /// Whether every word of the search is somewhere in it.
    pub fn matches(&self, search: &str) -> bool {
        let Self { name, summary, kind, text, tags, .. } = self;
        crate::named::has_words(
            &format!("{name} {summary} {kind} {text} {}", tags.join(" ")),
            search,
        )
    }
}

named_enum! { EntryKind { Hero = "hero", Creature = "creature" } }

pub struct StatBlock {
    /// For people: titles, each over its labels and their values.
    pub sections: Vec<(&'static str, Vec<(String, String)>)>,
    /// The same for programs.
    pub json: serde_json::Map<String, serde_json::Value>,
}

/// How much of a game's skills and spells the program carries out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Coverage {
    pub automated: usize,
    /// The names of those that take a person's judgement.
    pub narrative: Vec<String>,
}

/// A spell, a skill or a piece of gear, for looking up.
pub struct Gloss {
    pub name: String,
    /// "Elementalist spell".
    pub kind: String,
    pub text: String,
}

impl Gloss {
    /// `owner` is the class or the like that teaches it. Each of `parts` becomes a sentence.
    pub fn new(name: &str, owner: Option<&str>, kind: &str, parts: &[&str]) -> Self {
        let sentences = parts.iter().map(|it| it.trim()).filter(|it| !it.is_empty()).map(sentence);
        let kind = format!("{} {kind}", owner.unwrap_or_default()).trim().into();
        Self { name: name.into(), kind, text: sentences.collect::<Vec<_>>().join(" ") }
    }
}

/// The rows of a stat block that have anything to say.
pub fn filled(
    rows: impl IntoIterator<Item = (impl Into<String>, String)>,
) -> Vec<(String, String)> {
    let filled = rows.into_iter().filter(|(_, text)| !text.is_empty());
    filled.map(|(label, text)| (label.into(), text)).collect()
}
