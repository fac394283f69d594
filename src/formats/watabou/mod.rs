//! Watabou's One Page Dungeon JSON: rectangles of floor, and doors that are whole cells.

#[cfg(test)]
mod tests;

use bevy::math::{IRect, IVec2, Vec2};

use super::{
    Import,
    plan::{Cells, MOST_CELLS, Plan, WAYS, cells_of},
    summary::counted,
};
use crate::{
    content::json::Node,
    map::{Dungeon, Flight, Note, PortalKind, Shape},
};

const FARTHEST: i32 = 10_000;
const COLUMN_RADIUS: f32 = 0.2;

pub fn read(root: &Node, file_name: String) -> Result<Import, String> {
    let rects = rects(root)?;
    let mut plan = Plan::new(rects.iter().flat_map(|(rect, _)| cells_of(*rect)).collect())?;
    for (rect, round) in rects.iter().filter(|(rect, _)| rect.size().min_element() > 1) {
        plan.add_room(&cells_of(*rect).collect(), *round);
    }
    let warnings = doors(root, &mut plan)?;
    for column in root.list("columns")? {
        let centre = plan.place(column.point()?);
        plan.map.pillars.push(Shape::Oval { centre, radii: Vec2::splat(COLUMN_RADIUS) });
    }
    plan.map.notes = notes(root, &plan)?;
    let water: Cells = root.list("water")?.iter().map(cell).collect::<Result<_, _>>()?;
    let mut map = plan.finish(&water);
    map.name = Some(root.words("title")?).filter(|title| !title.is_empty()).unwrap_or(file_name);
    let dungeon = Dungeon { concept: root.words("story")?, ..map.into() };
    Ok(Import::new("A One Page Dungeon", dungeon, warnings))
}

fn cell(node: &Node) -> Result<IVec2, String> {
    let part = |key| node.need(key)?.whole(-FARTHEST..=FARTHEST);
    Ok(IVec2::new(part("x")?, part("y")?))
}

/// Each with whether it is round.
fn rects(root: &Node) -> Result<Vec<(IRect, bool)>, String> {
    let (mut rects, mut area) = (Vec::new(), 0);
    for node in root.list("rects")? {
        let (corner, side) = (cell(&node)?, |key| node.need(key)?.whole(1..=FARTHEST));
        let size = IVec2::new(side("w")?, side("h")?);
        area += size.element_product() as usize;
        if area > MOST_CELLS {
            return Err(format!("has over {MOST_CELLS} cells of floor, which is the limit"));
        }
        let round = node.get("rotunda").map_or(Ok(false), |round| round.flag())?;
        rects.push((IRect::from_corners(corner, corner + size), round));
    }
    Ok(rects)
}

/// Adds the doors and stairs, and says which were not kept as they were.
fn doors(root: &Node, plan: &mut Plan) -> Result<Vec<String>, String> {
    let (mut steps, mut barred, mut unknown) = (0, 0, 0);
    let mut doors = Vec::new();
    for node in root.list("doors")? {
        let dir = node.need("dir")?;
        let way = Some(cell(&dir)?).filter(|way| WAYS.contains(way));
        let way = way.ok_or_else(|| dir.should_be("one step along x or y"))?;
        doors.push((
            cell(&node)?,
            way,
            node.get("type").map_or(Ok(1), |it| it.whole(0..=u8::MAX))?,
        ));
    }
    // The main entrance is at (0, 0), and a party comes in by the first stairs up.
    doors.sort_by_key(|(cell, ..)| *cell != IVec2::ZERO);
    for (cell, way, kind) in doors {
        match kind {
            0 | 2 => {}
            3 => plan.add_stairs(cell, -way, Flight::Up),
            4 => plan.add_door(cell, way, PortalKind::Portcullis, true),
            5 | 7 => plan.add_door(cell, way, PortalKind::Door, true),
            6 => plan.add_door(cell, way, PortalKind::SecretDoor, false),
            8 => plan.add_stairs(cell, way, Flight::Down),
            9 => steps += 1,
            _ => plan.add_door(cell, way, PortalKind::Door, false),
        }
        barred += usize::from(kind == 7);
        unknown += usize::from(kind > 9);
    }
    let changed = [
        counted(steps, "flight")
            .map(|it| format!("Left as level floor: {it} of steps between rooms.")),
        counted(barred, "barred door").map(|it| format!("Taken as locked: {it}.")),
        counted(unknown, "door").map(|it| format!("Taken as plain: {it} of an unknown type.")),
    ];
    Ok(changed.into_iter().flatten().collect())
}

fn notes(root: &Node, plan: &Plan) -> Result<Vec<Note>, String> {
    let mut notes = Vec::new();
    for node in root.list("notes")? {
        let at = plan.place(node.need("pos")?.point()?);
        notes.push(Note { title: node.words("ref")?, text: node.words("text")?, ..Note::with(at) });
    }
    notes.sort_by_key(|note| (note.title.parse().unwrap_or(usize::MAX), note.title.clone()));
    // A label is kept only where the key's own number differs from it.
    for (note, number) in notes.iter_mut().zip(1..) {
        if note.title.parse() == Ok(number) {
            note.title.clear();
        }
    }
    Ok(notes)
}
