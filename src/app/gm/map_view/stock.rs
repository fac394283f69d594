//! The markers of what a level is stocked with. A click on one opens its card.

use bevy::math::Vec2;
use bevy_egui::egui::{self, CursorIcon, Rect, Sense, Ui};

use super::ground;
use crate::{
    app::{
        board::{Viewpoint, markers, tokens},
        gm::{Desk, stock_cards as cards},
        input::Tool,
        theme::widgets,
    },
    table::TrapState,
};

const CARD_WIDTH: f32 = 300.0;

pub(super) fn ui(ui: &Ui, desk: &mut Desk, viewpoint: Viewpoint) {
    let (view, painter) = (desk.view, ui.painter());
    let (map, progress) = (view.scene.place.map(), &view.scene.place.scene.progress);
    // A marker steps out from under a token, to the corner where that has no badge.
    let clear = |at: Vec2| {
        let here = view.creatures.iter().filter_map(|it| Some((view.position(it)?, it.body.size)));
        let mut over = here.filter(|(own, size)| own.distance(at) < f32::from(*size) * 0.5 + 0.1);
        let aside = over.next().map_or(egui::Vec2::ZERO, |(own, size)| {
            let away = (tokens::radius(viewpoint, size) + markers::radius(viewpoint)) * 0.8;
            viewpoint.screen_from_map(own) - viewpoint.screen_from_map(at) - egui::Vec2::splat(away)
        });
        Viewpoint { origin: viewpoint.origin + aside, ..viewpoint }
    };
    let is_free = desk.panels.map.tool == Tool::Select && ground::field(desk).is_none();
    let mut handle = |salt: (&str, usize), centre, tip: &str, card: &dyn Fn(&mut Ui, &mut Desk)| {
        let area =
            Rect::from_center_size(centre, egui::Vec2::splat(2.0 * markers::radius(viewpoint)));
        if is_free && ui.clip_rect().intersects(area) {
            let marker = ui.interact(area, ui.id().with((view.scene.place.id, salt)), Sense::CLICK);
            let marker = marker.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(tip);
            widgets::popup(&marker, CARD_WIDTH, |ui| card(ui, desk));
        }
    };
    for (index, trap) in map.traps.iter().enumerate() {
        let mark = map.mark_of(trap);
        let is_spent = progress.traps.get(&index) == Some(&TrapState::Spent);
        markers::trap(painter, viewpoint, trap, mark, is_spent);
        let centre = viewpoint.screen_from_map(mark);
        handle(("trap", index), centre, &trap.name, &|ui, desk| {
            cards::trap_ui(ui, desk, index, trap)
        });
    }
    for (index, note) in map.notes.iter().enumerate() {
        let (moved, title) = (clear(note.at), cards::room_title(index, note));
        markers::note(painter, moved, note.at, index + 1);
        handle(("room", index), moved.screen_from_map(note.at), &title, &|ui, desk| {
            cards::room_ui(ui, desk, index, note)
        });
    }
    for (index, stairs) in map.stairs.iter().enumerate() {
        let Some((scene, _)) = view.levels.as_ref().and_then(|it| it.beyond(stairs)) else {
            continue;
        };
        let moved = clear(stairs.at);
        markers::stairs(painter, moved, stairs);
        handle(("stairs", index), moved.screen_from_map(stairs.at), "Stairs", &|ui, desk| {
            cards::stairs_ui(ui, desk, index, scene)
        });
    }
    for (index, treasure) in map.treasures.iter().enumerate() {
        let moved = clear(treasure.at);
        markers::treasure(painter, moved, treasure, progress.taken.contains(&index));
        handle(
            ("treasure", index),
            moved.screen_from_map(treasure.at),
            &treasure.name,
            &|ui, desk| cards::treasure_ui(ui, desk, index, treasure),
        );
    }
    for (index, ambush) in map.ambushes.iter().enumerate() {
        let (moved, title) = (clear(ambush.at), cards::ambush_title(ambush));
        markers::ambush(painter, moved, ambush, progress.ambushes.contains_key(&index));
        handle(("ambush", index), moved.screen_from_map(ambush.at), title, &|ui, desk| {
            cards::ambush_ui(ui, desk, index, ambush)
        });
    }
}
