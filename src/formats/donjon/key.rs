//! What donjon says of its rooms, doors and corridors.

use std::collections::{BTreeMap, BTreeSet};

use bevy::math::{IVec2, Vec2};

use crate::{
    content::json::Node,
    formats::plan::Plan,
    map::{Note, Shape, Trap, Treasure, Worth},
    named::capitalised,
};

const FARTHEST: i32 = 10_000;

#[derive(Default)]
pub struct Key {
    pub doors: BTreeMap<[i32; 2], Door>,
    pub round_rooms: BTreeSet<u32>,
    pub polygons: usize,
    pub inhabited: usize,
}

pub struct Door {
    pub locked: bool,
    pub trap: Option<String>,
}

/// Puts the notes, and the traps and treasure that are not in doors, on the plan.
pub fn read(
    root: &Node,
    cells: &BTreeMap<u32, Vec<IVec2>>,
    plan: &mut Plan,
) -> Result<Key, String> {
    // The grid is padded by this much, and the places of rooms and their doors are not.
    let bleed = root.group("settings")?.get("bleed").map_or(Ok(0), |it| it.whole(0..=FARTHEST))?;
    let mut rooms = BTreeMap::new();
    for (index, room) in root.get("rooms").map_or(Ok(Vec::new()), |rooms| rooms.numbered())? {
        rooms.insert(room.get("id").map_or(Ok(index as u32), |id| id.whole(0..=u32::MAX))?, room);
    }
    let mut key = Key::default();
    for (id, room) in &rooms {
        let spots = match cells.get(id) {
            Some(cells) => from_the_middle(cells.clone()),
            None => vec![place(room)? + bleed],
        };
        let mut note = key.contents(room, &spots, plan)?;
        let lines = [note.text].into_iter().chain(key.doors(room, bleed)?);
        note.text = lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
        plan.map.notes.push(note);
        match room.words("shape")?.to_lowercase().as_str() {
            "circle" => _ = key.round_rooms.insert(*id),
            "polygon" => key.polygons += 1,
            _ => {}
        }
    }
    corridors(root, plan)?;
    Ok(key)
}

impl Key {
    /// donjon does not say where in a room things are, so they take its `spots` in turn.
    fn contents(&mut self, room: &Node, spots: &[IVec2], plan: &mut Plan) -> Result<Note, String> {
        let mut spots = spots.iter().copied().cycle();
        let mut spot = || spots.next().unwrap_or_default();
        let contents = room.group("contents")?;
        let mut note =
            Note { title: contents.words("summary")?, ..Note::with(plan.middle(spot())) };
        let mut lines = Vec::new();
        let mut details = contents.group("detail")?.entries();
        details.sort_by_key(|(name, _)| name == "hidden_treasure");
        for (name, detail) in details {
            let text = paragraphs(&detail).join("\n");
            match name.as_str() {
                _ if text.is_empty() => continue,
                "room_features" => {
                    note.read_aloud = text;
                    continue;
                }
                "monster" => self.inhabited += 1,
                "trap" => plan.map.traps.push(trap(plan.square(spot()), &text)),
                "hidden_treasure" => plan.map.treasures.push(Treasure {
                    worth: Worth::None,
                    text: text.clone(),
                    ..Treasure::with(plan.middle(spot()), "Hidden treasure".into())
                }),
                _ => {}
            }
            lines.push(format!("{}: {text}", heading(&name)));
        }
        Ok(Note { text: lines.join("\n"), ..note })
    }

    /// Remembers the room's doors, and gives a line for each.
    fn doors(&mut self, room: &Node, bleed: i32) -> Result<Vec<String>, String> {
        let mut lines = Vec::new();
        for (side, doors) in room.group("doors")?.entries() {
            for door in doors.items()? {
                let said = |key| door.get(key).map(|node| paragraphs(&node).join(" "));
                let (about, trap) = (said("desc"), said("trap").filter(|it| !it.is_empty()));
                let mut words = about.iter().flat_map(|about| about.split(' '));
                let locked = words.any(|word| word.eq_ignore_ascii_case("locked"));
                let parts: Vec<String> = about.into_iter().chain(said("secret")).collect();
                lines.extend(
                    (!parts.is_empty())
                        .then(|| format!("{}: {}", heading(&side), parts.join(". "))),
                );
                self.doors.insert((place(&door)? + bleed).to_array(), Door { locked, trap });
            }
        }
        Ok(lines)
    }
}

/// Traps go on the map. The rest go in the nearest room's note, so that the key keeps its numbers.
fn corridors(root: &Node, plan: &mut Plan) -> Result<(), String> {
    for (_, feature) in root.group("corridor_features")?.entries() {
        let text = feature.get("detail").or(feature.get("summary"));
        let text = text.map(|text| paragraphs(&text).join(" ")).unwrap_or_default();
        // Unlike a room's doors, these places count the padding already.
        for mark in feature.list("marks")?.iter().filter(|_| !text.is_empty()) {
            let cell = place(mark)?;
            if text.contains(':') && text.contains("DC ") {
                plan.map.traps.push(trap(plan.square(cell), &text));
                continue;
            }
            let at = plan.middle(cell);
            let nearer =
                |a: &&mut Note, b: &&mut Note| a.at.distance(at).total_cmp(&b.at.distance(at));
            match plan.map.notes.iter_mut().min_by(nearer) {
                Some(note) => {
                    let line = format!("Corridor to the {}: {text}", bearing(at - note.at));
                    note.text = format!("{}\n{line}", note.text).trim_start().to_owned();
                }
                None => plan.map.notes.push(Note { text: text.clone(), ..Note::with(at) }),
            }
        }
    }
    Ok(())
}

/// What holds for the whole dungeon, and what wanders it.
pub fn concept(root: &Node) -> Result<String, String> {
    let lines = |key| -> Result<Vec<String>, String> {
        let line = |(name, text): (String, Node)| {
            format!("{}: {}", heading(&name), paragraphs(&text).join(" "))
        };
        Ok(root.group(key)?.entries().into_iter().map(line).collect())
    };
    let (mut all, wandering) = (lines("details")?, lines("wandering_monsters")?);
    all.extend(
        (!wandering.is_empty()).then(|| format!("Wandering monsters (d{}):", wandering.len())),
    );
    Ok([all, wandering].concat().join("\n"))
}

/// `text` starts with the trap's name and a colon.
pub fn trap(shape: Shape, text: &str) -> Trap {
    let (name, rest) = text.split_once(':').unwrap_or((text, ""));
    Trap { text: rest.trim().to_owned(), ..Trap::with(shape, name.to_owned()) }
}

fn place(node: &Node) -> Result<IVec2, String> {
    let part = |key| node.need(key)?.whole(-FARTHEST..=FARTHEST);
    Ok(IVec2::new(part("col")?, part("row")?))
}

fn from_the_middle(mut cells: Vec<IVec2>) -> Vec<IVec2> {
    let middle = cells.iter().sum::<IVec2>() / cells.len().max(1) as i32;
    cells.sort_by_key(|cell| cell.distance_squared(middle));
    cells
}

/// All the text in a value, without donjon's rules and line breaks.
fn paragraphs(node: &Node) -> Vec<String> {
    if let Ok(text) = node.spelling() {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        return Vec::from_iter((!matches!(text.as_str(), "" | "--")).then_some(text));
    }
    let parts =
        node.items().unwrap_or_else(|_| node.entries().into_iter().map(|it| it.1).collect());
    parts.iter().flat_map(paragraphs).collect()
}

fn heading(key: &str) -> String {
    capitalised(key.replace('_', " "))
}

fn bearing(way: Vec2) -> &'static str {
    match (way.x.abs() > way.y.abs(), way.x > 0.0, way.y > 0.0) {
        (true, true, _) => "east",
        (true, false, _) => "west",
        (false, _, true) => "south",
        (false, _, false) => "north",
    }
}
