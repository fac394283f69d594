//! The right panel while nothing is selected: the dungeon, the level, its clocks and its key.

use bevy_egui::egui::{self, Ui};
use icondata_mdi as mdi;

use super::{Bench, details::words_ui};
use crate::{
    app::{
        sheets::form::{chips_ui, list_ui, note_ui, section_ui},
        theme::{self, icons, widgets},
        workshop::errands,
    },
    map::{
        Danger, Dungeon, Map, Rgb, Style,
        edit::{GLOOM, Part, PartKind},
    },
    named::listed,
};

const LIGHT: [(Option<Rgb>, &str); 3] =
    [(None, "Bright"), (Some(GLOOM), "Dim"), (Some((34, 36, 48)), "Dark")];

pub(super) fn ui(ui: &mut Ui, bench: &mut Bench) {
    let level = bench.level();
    let mut dungeon = Dungeon::clone(&level.0);
    let mut name = dungeon.name.clone();
    words_ui(ui, "Dungeon", "Its name", 1, &mut name);
    if name != dungeon.name && !name.trim().is_empty() {
        dungeon.rename(name.trim());
    }
    words_ui(ui, "", "What it is, and why the heroes come", 2, &mut dungeon.concept);
    let has_levels = dungeon.levels.len() > 1;
    let removed =
        ui.push_id(level.1, |ui| level_ui(ui, &mut dungeon.levels[level.1], has_levels)).inner;
    removed.then(|| dungeon.levels.remove(level.1));
    if dungeon != *level.0 {
        bench.edit_dungeon(|sheet| *sheet = dungeon);
    }
    section_ui(ui, "Key", None);
    let stock = ui.add(widgets::with_icon(ui, mdi::MdiAutoFix, "Stock it for the party"));
    let tip =
        "Rolls a concept, encounters, traps, treasure and a danger clock. What you wrote is kept.";
    if stock.on_hover_text(tip).clicked() {
        let errand = errands::stock(bench.draft.finished().clone(), bench.party());
        bench.desk.workshop.start(errand);
    }
    key_ui(ui, bench, &level);
}

/// Returns whether to remove the level.
fn level_ui(ui: &mut Ui, map: &mut Map, has_levels: bool) -> bool {
    let mut removed = false;
    if has_levels {
        words_ui(ui, "This level", "Its name", 1, &mut map.name);
        removed = ui.add(widgets::with_icon(ui, mdi::MdiDelete, "Remove this level")).clicked();
    }
    if map.picture.is_none() {
        chips_ui(ui, "Style", &mut map.style, Style::ALL, |it| it.to_string());
    }
    // An imported map's own light counts as whichever of these it is nearest.
    let brightness =
        |it: Option<Rgb>| it.map_or(255, |(red, green, blue)| red.max(green).max(blue));
    let nearest =
        LIGHT.into_iter().min_by_key(|(it, _)| brightness(*it).abs_diff(brightness(map.ambient)));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.label(widgets::muted("Light"));
        if let Some((ambient, _)) = widgets::pick(ui, nearest, LIGHT, |(_, name)| name.into()) {
            (map.ambient, map.baked_lighting) = (ambient, false);
        }
    });
    if section_ui(ui, "Danger clocks", Some("Add a danger clock")) {
        map.dangers.push(Danger::with("Wandering monsters".into(), 6));
    }
    list_ui(
        ui,
        "danger",
        &mut map.dangers,
        |it| &mut it.name,
        |ui, danger| {
            chips_ui(ui, "Sections", &mut danger.sections, [4, 6, 8], |it| it.to_string());
            words_ui(ui, "", "What happens when it is full", 2, &mut danger.text);
        },
    );
    removed
}

fn key_ui(ui: &mut Ui, bench: &mut Bench, map: &Map) {
    let rooms = map.notes.iter().zip(1..).map(|(it, number)| {
        let words = [&it.title, &it.text].into_iter().find(|words| !words.is_empty());
        format!("{number}. {}", words.and_then(|it| it.lines().next()).unwrap_or("Unnamed"))
    });
    let ambushes = map.ambushes.iter().map(|it| match (it.name.is_empty(), it.foes.is_empty()) {
        (true, true) => "An empty encounter".to_owned(),
        (true, false) => listed(&it.foes),
        (false, _) => it.name.clone(),
    });
    let lists: [(_, _, _, Vec<String>); 4] = [
        (PartKind::Note, mdi::MdiCircleMedium, theme::MIND, rooms.collect()),
        (PartKind::Ambush, mdi::MdiSwordCross, theme::FOE, ambushes.collect()),
        (
            PartKind::Trap,
            mdi::MdiAlert,
            theme::FOE,
            map.traps.iter().map(|it| it.name.clone()).collect(),
        ),
        (
            PartKind::Treasure,
            mdi::MdiTreasureChest,
            theme::ACCENT,
            map.treasures.iter().map(|it| it.name.clone()).collect(),
        ),
    ];
    if lists.iter().all(|(.., names)| names.is_empty()) {
        return note_ui(
            ui,
            "Or number rooms and add encounters, traps and treasure with the tools.",
        );
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (kind, glyph, ink, names) in lists {
            for (index, name) in names.into_iter().enumerate() {
                let row = egui::Button::new((icons::image(ui.ctx(), glyph, 16.0).tint(ink), name));
                if ui.add(row.frame_when_inactive(false).truncate()).clicked() {
                    let (part, sitting) = (Part { kind, index }, &mut bench.state.sitting);
                    sitting.selection = [part].into();
                    sitting.sought = map.bounds_of([part]).map(|bounds| bounds.center());
                }
            }
        }
    });
}
