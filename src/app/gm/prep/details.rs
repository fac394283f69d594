//! The right panel: a form for whatever is selected.

use bevy_egui::egui::{TextEdit, Ui};

use super::{Bench, encounter, overview, palette};
use crate::{
    app::{
        gm::lamp,
        sheets::form::{chip_ui, chips_ui, decimal_ui, note_ui},
        theme::{fields, widgets},
    },
    map::{
        Aptitude, Art, Challenge, Cover, Dungeon, Flight, Harm, Haze, MOST_LEVELS, Map, Terrain,
        Worth,
        edit::{Landing, Part, PartKind},
    },
    table::Scale,
};

pub(super) fn ui(ui: &mut Ui, bench: &mut Bench) {
    let (level, selection) = (bench.level(), bench.state.sitting.selection.clone());
    let Some(&part) = selection.first() else { return overview::ui(ui, bench) };
    let title = match (selection.len(), part.kind) {
        (1, PartKind::Note) => format!("Room {}", part.index + 1),
        (1, PartKind::Prop)
            if let Some(Art::Drawn(it)) = level.props.get(part.index).map(|it| &it.art) =>
        {
            it.to_string()
        }
        (1, kind) => kind.to_string(),
        (count, _) => format!("{count} things"),
    };
    ui.label(widgets::strong(title, 17.0));
    let mut dungeon = Dungeon::clone(&level.0);
    let mut onward = None;
    if selection.len() == 1 {
        ui.push_id((level.1, part), |ui| {
            let map = &mut dungeon.levels[level.1];
            if let Some((name, hint)) = name_of(map, part) {
                words_ui(ui, "", hint, 1, name);
                std::mem::take(&mut bench.state.sitting.is_naming)
                    .then(|| fields::focus(ui, ("", hint), name));
            }
            form_ui(ui, map, part, bench.desk.view.scale);
            match part.kind {
                PartKind::Ambush => {
                    encounter::ui(ui, bench, &mut dungeon.levels[level.1], part.index)
                }
                PartKind::Stairs => onward = landing_ui(ui, &mut dungeon, level.1, part.index),
                PartKind::Note => renumber_ui(ui, bench, &mut dungeon.levels[level.1], part.index),
                _ => {}
            }
        });
    }
    if dungeon != *level.0 {
        bench.edit_dungeon(|sheet| *sheet = dungeon);
    }
    ui.separator();
    ui.horizontal(|ui| bench.selection_ui(ui));
    onward.into_iter().for_each(|level| bench.turn_to(level));
}

/// A caption over a field of `rows` lines.
pub(super) fn words_ui(ui: &mut Ui, caption: &str, hint: &str, rows: usize, value: &mut String) {
    if !caption.is_empty() {
        ui.label(widgets::caption(caption));
    }
    let typed = fields::text(ui, (caption, hint), value, |draft| {
        let field = if rows > 1 { TextEdit::multiline(draft) } else { TextEdit::singleline(draft) };
        field.hint_text(hint).desired_rows(rows).desired_width(f32::INFINITY).margin(5)
    });
    typed.into_iter().for_each(|typed| *value = typed);
}

/// With the hint for its field.
fn name_of(map: &mut Map, Part { kind, index }: Part) -> Option<(&mut String, &'static str)> {
    let name = match kind {
        PartKind::Note => &mut map.notes.get_mut(index)?.title,
        PartKind::Ambush => &mut map.ambushes.get_mut(index)?.name,
        PartKind::Trap => &mut map.traps.get_mut(index)?.name,
        PartKind::Treasure => &mut map.treasures.get_mut(index)?.name,
        PartKind::Label => {
            return Some((&mut map.labels.get_mut(index)?.text, "The players see this"));
        }
        _ => return None,
    };
    Some((name, "What it is called"))
}

fn form_ui(ui: &mut Ui, map: &mut Map, Part { kind, index }: Part, scale: Scale) -> Option<()> {
    match kind {
        PartKind::Note => {
            let note = map.notes.get_mut(index)?;
            words_ui(
                ui,
                "Read aloud",
                "For the players, when you show it",
                4,
                &mut note.read_aloud,
            );
            words_ui(ui, "Notes", "For you alone", 5, &mut note.text);
        }
        PartKind::Treasure => {
            let treasure = map.treasures.get_mut(index)?;
            ui.label(widgets::caption("Money, by the party's level"));
            chips_ui(ui, "", &mut treasure.worth, Worth::ALL, |it| it.to_string());
            words_ui(ui, "Besides money", "An item, a key or a clue", 3, &mut treasure.text);
        }
        PartKind::Trap => {
            let trap = map.traps.get_mut(index)?;
            words_ui(ui, "", "What it does", 3, &mut trap.text);
            ui.label(widgets::caption("The check"));
            chips_ui(ui, "", &mut trap.aptitude, Aptitude::ALL, |it| it.to_string());
            chips_ui(ui, "", &mut trap.challenge, Challenge::ALL, |it| it.to_string());
            ui.label(widgets::caption("Harm on a failure"));
            chips_ui(ui, "", &mut trap.harm, Harm::ALL, |it| it.to_string());
        }
        PartKind::Light => lamp::ui(ui, map.lights.get_mut(index)?, scale),
        PartKind::Portal => {
            let portal = map.portals.get_mut(index)?;
            palette::door_ui(ui, &mut portal.kind, &mut portal.locked);
        }
        PartKind::Stairs => {
            chips_ui(ui, "", &mut map.stairs.get_mut(index)?.flight, Flight::ALL, |it| {
                it.to_string()
            });
        }
        PartKind::Label => {
            let label = map.labels.get_mut(index)?;
            ui.horizontal(|ui| cells_ui(ui, "Height, in cells", &mut label.height));
        }
        PartKind::Prop => {
            let prop = map.props.get_mut(index)?;
            let was = prop.size;
            ui.horizontal(|ui| {
                cells_ui(ui, "Width", &mut prop.size.x);
                // A new width keeps its shape, and a new depth does not.
                prop.size.y *= if was.x > 0.0 { prop.size.x / was.x } else { 1.0 };
                cells_ui(ui, "Depth", &mut prop.size.y);
                ui.label(widgets::muted("cells"));
            });
        }
        PartKind::Feature => terrain_ui(ui, &mut map.features.get_mut(index)?.terrain, scale),
        PartKind::Floor if map.floors.get(index)?.carves() => {
            note_ui(ui, "This carves rock into the floor that was drawn before it.");
        }
        PartKind::Ambush => {}
        _ => note_ui(ui, "Drag it to move it."),
    }
    Some(())
}

fn cells_ui(ui: &mut Ui, label: &str, cells: &mut f32) {
    let shown = (*cells * 100.0).round() / 100.0;
    let mut typed = shown;
    decimal_ui(ui, label, &mut typed, 100.0);
    if typed != shown {
        *cells = typed.max(0.1);
    }
}

fn terrain_ui(ui: &mut Ui, terrain: &mut Terrain, scale: Scale) {
    widgets::check(ui, &mut terrain.rough, "Difficult");
    chips_ui(ui, "", &mut terrain.cover, Cover::ALL, |it| it.to_string());
    chips_ui(ui, "", &mut terrain.haze, Haze::ALL, |it| it.to_string());
    ui.horizontal(|ui| {
        ui.label(widgets::muted("Height"));
        let typed = fields::length(ui, "height", terrain.height.into(), -99..=99, scale);
        terrain.height = typed.map_or(terrain.height, |cells| cells as i8);
        ui.label(widgets::muted(scale.unit()));
    });
}

fn renumber_ui(ui: &mut Ui, bench: &mut Bench, map: &mut Map, index: usize) {
    ui.horizontal(|ui| {
        ui.label(widgets::muted("Its number"));
        let typed =
            fields::number(ui, "number", index as i32 + 1, 1..=map.notes.len().max(1) as i32);
        if let Some(to) =
            typed.map(|number| number as usize - 1).filter(|_| index < map.notes.len())
        {
            let note = map.notes.remove(index);
            map.notes.insert(to, note);
            bench.state.sitting.selection = [Part { kind: PartKind::Note, index: to }].into();
        }
    });
}

/// Returns a level to turn to.
fn landing_ui(ui: &mut Ui, dungeon: &mut Dungeon, level: usize, index: usize) -> Option<usize> {
    let own = *dungeon.levels[level].stairs.get(index)?;
    ui.label(widgets::caption("They lead"));
    if let Some((beyond, _)) = dungeon.beyond(level, &own) {
        ui.label(format!("To level {}", beyond + 1));
        let (follows, parts) =
            ui.horizontal(|ui| (chip_ui(ui, "Go there"), chip_ui(ui, "Unlink"))).inner;
        parts.then(|| dungeon.lead(level, index, Landing::Outside));
        return follows.then_some(beyond);
    }
    let is_entrance = own.flight == Flight::Up;
    note_ui(ui, if is_entrance { "Outside: the party comes in here. Or:" } else { "Nowhere yet:" });
    let mut landings = Vec::new();
    for (other, map) in dungeon.levels.iter().enumerate().filter(|(other, _)| *other != level) {
        let free = map
            .stairs
            .iter()
            .enumerate()
            .filter(|(_, it)| it.link.is_none() && it.flight != own.flight);
        landings.extend(free.map(|(stairs, it)| {
            let at = (it.at - map.origin.as_vec2()).floor();
            let words = format!("The stairs at {}, {} on level {}", at.x, at.y, other + 1);
            (Landing::At { level: other, stairs }, words)
        }));
        landings.push((Landing::On(other), format!("New stairs on level {}", other + 1)));
    }
    landings.extend(
        (dungeon.levels.len() < MOST_LEVELS).then(|| (Landing::NewLevel, "A new level".into())),
    );
    let (landing, _) = landings.into_iter().filter(|(_, words)| chip_ui(ui, words)).last()?;
    dungeon.lead(level, index, landing)
}
