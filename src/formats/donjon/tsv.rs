//! donjon's TSV: a code in each cell of floor, and nothing in rock.

use bevy::math::IVec2;

use super::{way_in, way_through};
use crate::{
    formats::{
        Import,
        plan::{Cells, Plan, WAYS},
        summary::counted,
    },
    map::{Flight, PortalKind},
};

/// A spreadsheet may have saved it with either of the last two.
const SEPARATORS: [char; 3] = ['\t', ',', ';'];
/// Enough for the largest map with the most floor, and every cell in quotes.
const LONGEST_IN_MB: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Code {
    Floor,
    /// With the axis that it is walked along.
    Door(PortalKind, IVec2),
    /// Stairs take two cells.
    Stairs {
        flight: Flight,
        far_end: bool,
    },
}

fn code(text: &str) -> Option<Code> {
    let door = |kind, side: u8| match side {
        b'L' | b'R' => Some(Code::Door(kind, IVec2::X)),
        b'T' | b'B' => Some(Code::Door(kind, IVec2::Y)),
        _ => None,
    };
    let stairs = |flight| Some(Code::Stairs { flight, far_end: text.len() == 3 });
    match *text.to_ascii_uppercase().as_bytes() {
        [b'F'] => Some(Code::Floor),
        [b'D', side] => door(PortalKind::Door, side),
        [b'D', b'S', side] => door(PortalKind::SecretDoor, side),
        [b'D', b'P', side] => door(PortalKind::Portcullis, side),
        [b'S', b'U'] | [b'S', b'U', b'U'] => stairs(Flight::Up),
        [b'S', b'D'] | [b'S', b'D', b'D'] => stairs(Flight::Down),
        _ => None,
    }
}

/// Each cell that is not empty.
fn cells(text: &str) -> impl Iterator<Item = (IVec2, &str)> {
    text.lines().zip(0..).flat_map(|(line, y)| {
        let words = line.split(SEPARATORS).map(|it| it.trim().trim_matches('"').trim());
        words
            .zip(0..)
            .filter(|(word, _)| !word.is_empty())
            .map(move |(word, x)| (IVec2::new(x, y), word))
    })
}

/// Whether most of its first cells hold donjon's codes.
pub fn is_one(text: &str) -> bool {
    let text = &text[..text.floor_char_boundary(LONGEST_IN_MB * 1_000_000)];
    let known: Vec<bool> = cells(text).take(200).map(|(_, word)| code(word).is_some()).collect();
    text.contains(SEPARATORS) && 2 * known.iter().filter(|known| **known).count() > known.len()
}

pub fn refuse_long(text: &str) -> Result<(), String> {
    match text.len() > LONGEST_IN_MB * 1_000_000 && is_one(text) {
        true => Err(format!("is a table over the limit of {LONGEST_IN_MB} MB")),
        false => Ok(()),
    }
}

pub fn read(text: &str, name: String) -> Result<Import, String> {
    let known = || cells(text).filter_map(|(cell, word)| Some((cell, code(word)?)));
    let those = |wanted: Code| known().filter(move |it| it.1 == wanted).map(|(cell, _)| cell);
    let mut plan = Plan::new(known().map(|(cell, _)| cell).collect())?;
    // The file does not mark its rooms, so they are the floor that is at least two cells wide.
    let plain: Cells = those(Code::Floor).collect();
    let wide = |cell: &IVec2| {
        WAYS.iter()
            .any(|&way| [way, way.perp(), way + way.perp()].iter().all(|it| plain.has(cell + it)))
    };
    for room in plain.iter().filter(wide).collect::<Cells>().pieces() {
        plan.add_room(&room, false);
    }
    let far_ends: Cells = Flight::ALL
        .into_iter()
        .flat_map(|flight| those(Code::Stairs { flight, far_end: true }))
        .collect();
    for (cell, code) in known() {
        match code {
            Code::Door(kind, axis) => {
                plan.add_door(cell, way_through(&plan.floor, cell, Some(axis)), kind, false);
            }
            Code::Stairs { flight, far_end }
                if far_end || !WAYS.iter().any(|way| far_ends.has(cell + way)) =>
            {
                plan.add_stairs(cell, way_in(&plan.floor, cell), flight);
            }
            _ => {}
        }
    }
    let unknown = || cells(text).filter(|(_, word)| code(word).is_none());
    let warning = counted(unknown().count(), "cell").zip(unknown().next()).map(|(count, (at, word))| {
        let (word, [column, line]) = (word.chars().take(20).collect::<String>(), (at + 1).to_array());
        format!("Left as rock: {count} with an unknown code, such as \"{word}\" on line {line}, column {column}.")
    });
    let mut map = plan.finish(&Cells::default());
    map.name = name;
    Ok(Import::new("A donjon grid", map.into(), warning.into_iter().collect()))
}
