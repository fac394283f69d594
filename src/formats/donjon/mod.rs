//! donjon's JSON: a grid of bit masks, and lists that describe what is in it.

mod key;
#[cfg(test)]
mod tests;
pub mod tsv;

use std::collections::BTreeMap;

use bevy::math::IVec2;

use super::{
    Import,
    plan::{Cells, Plan, WAYS},
    summary::counted,
};
use crate::{
    content::json::Node,
    map::{Dungeon, Flight, PortalKind, Style},
};

/// The file names its own bits; these are the usual ones.
struct Bits {
    floor: u32,
    room_id: u32,
    door: u32,
    locked: u32,
    trapped: u32,
    secret: u32,
    portcullis: u32,
    down: u32,
    up: u32,
}

impl Bits {
    fn read(root: &Node) -> Result<Self, String> {
        let names = root.group("cell_bit")?;
        let bit = |name, usual| names.get(name).map_or(Ok(usual), |node| mask(&node));
        let mut bits = Self {
            floor: bit("room", 2)? | bit("corridor", 4)? | bit("arch", 0x1_0000)?,
            room_id: bit("room_id", 0xFFC0)?,
            door: bit("door", 0x2_0000)?,
            locked: bit("locked", 0x4_0000)?,
            trapped: bit("trapped", 0x8_0000)?,
            secret: bit("secret", 0x10_0000)?,
            portcullis: bit("portcullis", 0x20_0000)?,
            down: bit("stair_down", 0x40_0000)?,
            up: bit("stair_up", 0x80_0000)?,
        };
        bits.door |= bits.locked | bits.trapped | bits.secret | bits.portcullis;
        bits.floor |= bits.door | bits.down | bits.up;
        Ok(bits)
    }
}

/// JavaScript may write the top bit as a sign.
fn mask(node: &Node) -> Result<u32, String> {
    node.whole(i64::from(i32::MIN)..=i64::from(u32::MAX)).map(|mask| mask as u32)
}

pub fn read(root: &Node, file_name: String) -> Result<Import, String> {
    let (bits, settings) = (Bits::read(root)?, root.group("settings")?);
    let mut floor: Vec<(IVec2, u32)> = Vec::new();
    for (y, row) in root.need("cells")?.numbered()? {
        for (x, cell) in row.numbered()? {
            let mask = mask(&cell)?;
            floor
                .extend((mask & bits.floor != 0).then_some((IVec2::new(x as i32, y as i32), mask)));
        }
    }
    let mut plan = Plan::new(floor.iter().map(|(cell, _)| *cell).collect())?;
    let mut rooms: BTreeMap<u32, Vec<IVec2>> = BTreeMap::new();
    for (cell, mask) in floor.iter().filter(|(_, mask)| mask & bits.room_id != 0) {
        let id = (mask & bits.room_id) >> bits.room_id.trailing_zeros();
        rooms.entry(id).or_default().push(*cell);
    }
    let key = key::read(root, &rooms, &mut plan)?;
    for (id, cells) in &rooms {
        plan.add_room(&cells.iter().copied().collect(), key.round_rooms.contains(id));
    }
    for &(cell, mask) in &floor {
        let has = |bit: u32| mask & bit != 0;
        if has(bits.door) {
            let described = key.doors.get(&cell.to_array());
            let kind = match (has(bits.secret), has(bits.portcullis)) {
                (true, _) => PortalKind::SecretDoor,
                (_, true) => PortalKind::Portcullis,
                _ => PortalKind::Door,
            };
            let locked = has(bits.locked) || described.is_some_and(|door| door.locked);
            plan.add_door(cell, way_through(&plan.floor, cell, None), kind, locked);
            let listed = described.and_then(|door| door.trap.as_deref());
            let trap = listed.or(has(bits.trapped).then_some("Trapped door"));
            plan.map.traps.extend(trap.map(|text| key::trap(plan.square(cell), text)));
        }
        if has(bits.up | bits.down) {
            let flight = if has(bits.up) { Flight::Up } else { Flight::Down };
            plan.add_stairs(cell, way_in(&plan.floor, cell), flight);
        }
    }

    let mut map = plan.finish(&Cells::default());
    map.name = Some(settings.words("name")?).filter(|name| !name.is_empty()).unwrap_or(file_name);
    if settings.words("dungeon_layout")?.eq_ignore_ascii_case("cavernous") {
        map.style = Style::Cave;
    }
    let hexes = settings.words("grid")?.to_lowercase().ends_with("hex");
    let warnings = [
        hexes.then(|| "Its hex grid is left out: the rooms are laid out in squares.".to_owned()),
        counted(key.polygons, "many-sided room").map(|it| format!("Drawn square: {it}.")),
        counted(root.list("egress")?.len(), "passage")
            .map(|it| format!("Ended with a wall: {it} leading off the map.")),
        counted(key.inhabited, "room")
            .map(|it| format!("The monsters of {it} are in the notes as text, not as encounters.")),
    ];
    let dungeon = Dungeon { concept: key::concept(root)?, ..map.into() };
    Ok(Import::new("A donjon dungeon", dungeon, warnings.into_iter().flatten().collect()))
}

/// The way through a door's cell, along `axis` if that is known. It starts from the side with more
/// floor along the wall, where a secret door would otherwise show as a niche.
fn way_through(floor: &Cells, cell: IVec2, axis: Option<IVec2>) -> IVec2 {
    let open = |cells: [IVec2; 2]| cells.iter().filter(|step| floor.has(cell + **step)).count();
    let ways = WAYS.into_iter().filter(|way| axis.is_none_or(|axis| way.abs() == axis));
    let fit = |&way: &IVec2| (open([way, -way]), open([way.perp() - way, -way.perp() - way]));
    ways.max_by_key(fit).unwrap_or(IVec2::X)
}

/// The way in which a dead end is walked into.
fn way_in(floor: &Cells, cell: IVec2) -> IVec2 {
    WAYS.into_iter().find(|way| floor.has(cell - *way)).unwrap_or(IVec2::NEG_Y)
}
