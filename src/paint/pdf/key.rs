//! What the key of a level says.

use bevy::math::Vec2;

use super::legend::{self, badge};
use crate::{
    map::{Ambush, Danger, Dungeon, Harm, Map, Segment, Sight, Trap, Treasure, Worth},
    named::{capitalised, listed},
    paint::marks::Badge,
    print::page::Bitmap,
};

pub enum Entry {
    Section(&'static str),
    Title(String),
    Text(String),
    ReadAloud(String),
    /// Words beside the mark that the map has for them.
    Item(Option<Bitmap>, String),
    /// A box for each section.
    Clock(u8),
    /// A row of the legend.
    Symbols(Vec<(Bitmap, &'static str)>),
}

/// The edges of the room around each note.
struct Rooms<'a>(&'a Map, Vec<Vec<Segment>>);

impl<'a> Rooms<'a> {
    fn of(map: &'a Map) -> Self {
        let sight = (!map.notes.is_empty()).then(|| Sight::of(map));
        Self(
            map,
            sight.iter().flat_map(|it| map.notes.iter().map(|note| it.room(note.at))).collect(),
        )
    }

    /// The nearest note in the same room as a point, or else the nearest of all; and whether it
    /// is in the same room.
    fn holding(&self, at: Vec2) -> Option<(usize, bool)> {
        let is_left = |Segment(a, b): &&Segment| {
            (a.y > at.y) != (b.y > at.y) && a.x + (at.y - a.y) / (b.y - a.y) * (b.x - a.x) < at.x
        };
        let distance = |note: &usize| self.0.notes[*note].at.distance(at);
        let mut notes: Vec<usize> = (0..self.1.len()).collect();
        notes.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        let holds = |note: &&usize| self.1[**note].iter().filter(is_left).count() % 2 == 1;
        let inside = notes.iter().find(holds);
        Some((*inside.or(notes.first())?, inside.is_some()))
    }

    /// Such as " in room 3".
    fn whereabouts(&self, at: Vec2) -> String {
        self.holding(at).map_or_else(String::new, |(note, inside)| {
            format!(" {} room {}", if inside { "in" } else { "near" }, note + 1)
        })
    }
}

pub fn level_name(dungeon: &Dungeon, level: usize) -> String {
    let (name, number) = (dungeon.levels[level].name.trim(), format!("Level {}", level + 1));
    if ["", &dungeon.name, &number, &dungeon.usual_name(level)].contains(&name) {
        number
    } else {
        format!("{number}: {name}")
    }
}

/// The parts that are not empty, each ended with a full stop if it has none. They are the GM's
/// own words, so their case, and any other ending, stay as typed.
fn sentences(parts: &[&str]) -> String {
    let parts = parts.iter().map(|part| part.trim()).filter(|part| !part.is_empty());
    let stop = |part: &str| if part.ends_with(['.', '!', '?', '…']) { "" } else { "." };
    parts.map(|part| format!("{part}{}", stop(part))).collect::<Vec<_>>().join(" ")
}

fn encounter(ambush: &Ambush) -> String {
    let mut counts: Vec<(&str, usize)> = Vec::new();
    for foe in &ambush.foes {
        match counts.iter_mut().find(|(other, _)| other == foe) {
            Some((_, count)) => *count += 1,
            None => counts.push((foe, 1)),
        }
    }
    let foes = listed(counts.into_iter().map(|(foe, count)| {
        let name = capitalised(foe.replace(['-', '_'], " "));
        if count > 1 { format!("{name} ×{count}") } else { name }
    }));
    sentences(&[&ambush.name, &foes])
}

fn trap(trap: &Trap) -> String {
    let mut check = format!("{} check of {}", trap.challenge, trap.aptitude);
    if trap.harm != Harm::None {
        check += &format!(", or {} harm", trap.harm.name().to_lowercase());
    }
    sentences(&[&trap.name, &check, &trap.text])
}

fn treasure(treasure: &Treasure) -> String {
    let sum = format!("A {} sum", treasure.worth.name().to_lowercase());
    sentences(&[
        &treasure.name,
        if treasure.worth == Worth::None { "" } else { &sum },
        &treasure.text,
    ])
}

/// For each note what lies in or near its room, and last what has no room to go under.
fn contents(map: &Map, rooms: &Rooms) -> Vec<Vec<Entry>> {
    let kinds = [
        (Badge::Encounter, "Encounter"),
        (Badge::Focus, "Main encounter"),
        (Badge::Trap, "Trap"),
        (Badge::Treasure, "Treasure"),
    ];
    let [fight, focus, hazard, prize] = &kinds.map(|(mark, kind)| (badge(mark), kind));
    let fights =
        map.ambushes.iter().map(|it| (it.at, if it.focal { focus } else { fight }, encounter(it)));
    let traps = map.traps.iter().map(|it| (it.shape.bounds().center(), hazard, trap(it)));
    let prizes = map.treasures.iter().map(|it| (it.at, prize, treasure(it)));
    let mut lists: Vec<Vec<Entry>> = (0..=map.notes.len()).map(|_| Vec::new()).collect();
    for (at, (icon, kind), words) in fights.chain(traps).chain(prizes) {
        let (note, inside) = rooms.holding(at).unwrap_or((map.notes.len(), true));
        let nearby = if inside { "" } else { " nearby" };
        lists[note].push(Entry::Item(icon.clone(), format!("{kind}{nearby}: {words}")));
    }
    lists
}

fn clock(danger: &Danger) -> [Entry; 3] {
    let Danger { name, sections, text } = danger.clone();
    [Entry::Title(name), Entry::Clock(sections), Entry::Text(text)]
}

fn stairs(dungeon: &Dungeon, level: usize, rooms: &Rooms) -> Vec<Entry> {
    let entry = |stairs| {
        let goal = dungeon.beyond(level, stairs).map(|(other, _)| level_name(dungeon, other));
        let (way, place) = (stairs.flight, rooms.whereabouts(stairs.at));
        let goal = goal.map_or("out of the dungeon".into(), |name| format!("to {name}"));
        let words = format!("{way}{place}, {goal}");
        Entry::Item(legend::stairs(way), sentences(&[&words]))
    };
    dungeon.levels[level].stairs.iter().map(entry).collect()
}

pub fn of(dungeon: &Dungeon, level: usize) -> Vec<Entry> {
    let map = &dungeon.levels[level];
    let rooms = Rooms::of(map);
    let mut contents = contents(map, &rooms);
    let elsewhere = contents.pop().unwrap_or_default();
    let keyed = map.notes.iter().zip(contents).zip(1..).flat_map(|((note, contents), number)| {
        let title = Entry::Title(format!("{number}. {}", note.title));
        [title, Entry::ReadAloud(note.read_aloud.clone()), Entry::Text(note.text.clone())]
            .into_iter()
            .chain(contents)
    });
    let concept = Some(dungeon.concept.trim()).filter(|it| level == 0 && !it.is_empty());
    let sections: [(_, Vec<Entry>); 6] = [
        ("Concept", concept.map(|it| Entry::Text(it.into())).into_iter().collect()),
        ("Rooms", keyed.collect()),
        ("On the map", elsewhere),
        ("Danger clocks", map.dangers.iter().flat_map(clock).collect()),
        ("Stairs", stairs(dungeon, level, &rooms)),
        ("Legend", legend::of(map).chunks(2).map(|row| Entry::Symbols(row.into())).collect()),
    ];
    let sections = sections.into_iter().filter(|(_, entries)| !entries.is_empty());
    sections.flat_map(|(name, entries)| [Entry::Section(name)].into_iter().chain(entries)).collect()
}
