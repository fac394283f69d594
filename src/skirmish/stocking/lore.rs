//! The tables under `assets/dungeons`, and the words that are rolled from them.

use serde::Deserialize;

use super::rooms::{Room, Survey};
use crate::{
    content::{read_built_in, record},
    dice::{Deck, Generator},
    map::{Aptitude, Art, Challenge, Danger, Dungeon, Furniture, Harm, Layout, Style},
};

/// What the editor calls a dungeon until somebody names it.
const UNNAMED: &str = "New dungeon";
/// Sentences about furniture, in what is read aloud of one room.
const MOST_SIGHTS: usize = 3;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lore {
    places: Vec<Place>,
    epithets: Vec<String>,
    falls: Vec<String>,
    prizes: Vec<Find>,
    twists: Vec<String>,
    sentries: Vec<String>,
    dangers: Vec<Danger>,
    snares: Vec<Snare>,
    pub finds: Vec<Find>,
    /// What is heard, smelt or felt.
    moods: Vec<(Layout, String)>,
    bare_titles: Vec<(Layout, String)>,
    water: Vec<String>,
    /// The most telling first.
    sights: Vec<Sight>,
}

record! {
    Place {
        layout: Layout,
        noun: String,
        was: String,
    }
    optional {}
}

record! {
    Find {
        name: String,
        text: String,
    }
    optional {}
}

record! {
    Snare {
        name: String,
        text: String,
    }
    optional {
        /// It is found in either, if this is left out.
        only: Option<Layout>,
        aptitude: Aptitude,
        challenge: Challenge,
        harm: Harm,
    }
}

record! {
    Sight {
        of: Furniture,
        /// What is said of one, and of several.
        says: (String, String),
    }
    optional {
        /// For a room that has nothing more telling.
        title: String,
    }
}

/// What one dungeon is about.
pub(super) struct Concept<'a> {
    name: String,
    past: String,
    twist: &'a str,
    danger: &'a Danger,
    pub prize: &'a Find,
    /// The names of the focal encounter, and of the others.
    pub keepers: String,
    pub sentries: [String; 2],
    pub snares: Vec<&'a Snare>,
}

fn layout_of(style: Style) -> Layout {
    if style == Style::Cave { Layout::Caves } else { Layout::Rooms }
}

impl Lore {
    pub fn read() -> Result<Self, String> {
        read_built_in("dungeons/lore.ron")
    }

    pub fn roll(&self, style: Style, generator: &mut Generator) -> Option<Concept<'_>> {
        let layout = layout_of(style);
        let place =
            Deck::of(self.places.iter().filter(|it| it.layout == layout)).deal(generator)?;
        let (prize, mut sentries) = (generator.pick(&self.prizes)?, Deck::of(&self.sentries));
        Some(Concept {
            name: format!("The {} {}", generator.pick(&self.epithets)?, place.noun),
            past: format!("{} {}", place.was, generator.pick(&self.falls)?),
            twist: generator.pick(&self.twists)?,
            danger: generator.pick(&self.dangers)?,
            prize,
            keepers: "The last guard".into(),
            sentries: [sentries.deal(generator)?.clone(), sentries.deal(generator)?.clone()],
            snares: self
                .snares
                .iter()
                .filter(|it| it.only.is_none_or(|own| own == layout))
                .collect(),
        })
    }

    /// Gives each room a title and something to read aloud, unless it has them.
    pub fn describe(&self, dungeon: &mut Dungeon, survey: &Survey, generator: &mut Generator) {
        let decks = |all: &'_ [(Layout, String)]| {
            Layout::ALL.map(|layout| Deck::of((0..all.len()).filter(|it| all[*it].0 == layout)))
        };
        let (mut moods, mut titles) = (decks(&self.moods), decks(&self.bare_titles));
        let mut water = Deck::of(&self.water);
        for room in &survey.rooms {
            let map = &mut dungeon.levels[room.level];
            let near: Vec<_> = map.props.iter().filter(|prop| room.holds(prop.at)).collect();
            let seen = self.sights.iter().filter_map(|sight| {
                match near.iter().filter(|prop| prop.art == Art::Drawn(sight.of)).count() {
                    0 => None,
                    1 => Some((sight, &sight.says.0)),
                    _ => Some((sight, &sight.says.1)),
                }
            });
            let (sights, mut sentences): (Vec<_>, Vec<_>) = seen.take(MOST_SIGHTS).unzip();
            if room.squares.iter().any(|square| survey.sites[room.level].is_flooded(*square)) {
                sentences.extend(water.deal(generator));
            }
            let (layout, note) = (layout_of(map.style) as usize, &mut map.notes[room.index]);
            // The GM's own notes may say anything, which a rolled title could contradict.
            if note.title.trim().is_empty() && note.text.trim().is_empty() {
                let telling = sights.iter().map(|it| &it.title).find(|title| !title.is_empty());
                let plain = || titles[layout].deal(generator).map(|it| &self.bare_titles[it].1);
                note.title = telling.or_else(plain).cloned().unwrap_or_default();
            }
            if note.read_aloud.trim().is_empty() {
                sentences.extend(moods[layout].deal(generator).map(|it| &self.moods[it].1));
                note.read_aloud = sentences.into_iter().cloned().collect::<Vec<_>>().join(" ");
            }
        }
    }
}

impl Concept<'_> {
    /// Fills in whichever of a name, a concept and a danger clock the dungeon lacks.
    pub fn write(&self, dungeon: &mut Dungeon, heart: &Room) {
        let mut working_names =
            Layout::ALL.map(Layout::working_name).into_iter().chain(["", UNNAMED]);
        if working_names.any(|name| name == dungeon.name) {
            dungeon.rename(&self.name);
        }
        if dungeon.concept.trim().is_empty() {
            let level = match dungeon.levels.len() {
                1 => String::new(),
                _ => format!(" of level {}", heart.level + 1),
            };
            let mut treasures = dungeon.levels[heart.level].treasures.iter();
            let prize =
                treasures.find(|it| heart.holds(it.at)).map_or(&self.prize.name, |it| &it.name);
            let (Self { past, twist, .. }, room) = (self, heart.index + 1);
            dungeon.concept =
                format!("{past} {prize} lies in room {room}{level}, and is well guarded. {twist}");
        }
        if dungeon.levels.iter().all(|map| map.dangers.is_empty()) {
            dungeon.levels[0].dangers.push(self.danger.clone());
        }
    }
}
