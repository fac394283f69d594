//! How the selected creatures stand on the map: size, light, sight and looks.

use bevy::math::Vec2;
use bevy_egui::egui::{TextEdit, Ui};
use icondata_mdi as mdi;

use super::{Desk, lamp};
use crate::{
    app::{
        attaching::Purpose,
        theme::{fields, widgets},
    },
    table::{Body, Change, CreatureView, Order, Side},
};

/// Shows the first creature's values. A change is made to all of them.
pub(super) fn ui(ui: &mut Ui, desk: &mut Desk, subjects: &[&CreatureView]) {
    let Some(first) = subjects.first() else { return };
    let (before, mut after) = (&first.body, first.body.clone());
    let scale = desk.view.scale;
    widgets::setting(ui, "Size", &mut after.size, 1..=4, |cells| format!("{cells}×{cells}"));
    ui.horizontal(|ui| {
        ui.label(widgets::muted("Elevation"));
        after.elevation =
            fields::length(ui, "elevation", after.elevation.into(), -999..=999, scale)
                .map_or(after.elevation, |cells| cells as i16);
        ui.label(widgets::muted("Darkvision"));
        after.darkvision = fields::length(ui, "darkvision", after.darkvision.into(), 0..=99, scale)
            .map_or(after.darkvision, |cells| cells as u8);
        ui.label(widgets::muted(scale.unit()));
    });
    let mut lit = after.light.is_some();
    widgets::check(ui, &mut lit, "Carries a light");
    after.light = lit.then(|| after.light.unwrap_or(lamp::torch(Vec2::ZERO)));
    after.light.iter_mut().for_each(|light| lamp::ui(ui, light, scale));
    widgets::check(ui, &mut after.miniature, "A real miniature stands on the TV")
        .on_hover_text("Its token is not drawn there, and it still sees");
    let public = fields::text(
        ui,
        "public name",
        after.public_name.as_deref().unwrap_or_default(),
        |draft| {
            TextEdit::singleline(draft)
                .hint_text("Name on the TV, if different")
                .desired_width(f32::INFINITY)
        },
    );
    after.public_name = public.map_or(after.public_name, |name| {
        Some(name.trim().to_owned()).filter(|name| !name.is_empty())
    });
    if first.side == Side::Party {
        widgets::check(ui, &mut after.apart, "Split off from the party");
        marching_ui(ui, desk, first);
    }
    if after.picture.is_none() {
        desk.attach_ui(
            ui,
            mdi::MdiImage,
            "Use a picture…",
            Purpose::Token(subjects.iter().map(|subject| subject.id).collect()),
        );
    } else if ui.add(widgets::with_icon(ui, mdi::MdiImageOff, "Remove its picture")).clicked() {
        after.picture = None;
    }
    if after != *before {
        desk.order(Order::Change(
            subjects
                .iter()
                .map(|s| (s.id, Change::Body(with_changes(&s.body, before, &after))))
                .collect(),
        ));
    }
}

/// `body` with whatever differs between `before` and `after`.
fn with_changes(body: &Body, before: &Body, after: &Body) -> Body {
    macro_rules! merge {
        ($($field:ident),+) => {
            Body { $($field: if before.$field == after.$field { &body.$field } else { &after.$field }.clone()),+ }
        };
    }
    merge!(size, elevation, light, darkvision, miniature, apart, public_name, picture)
}

fn marching_ui(ui: &mut Ui, desk: &mut Desk, creature: &CreatureView) {
    let mut order = desk.view.scene.marchers.clone();
    let Some(place) = order.iter().position(|id| *id == creature.id) else { return };
    ui.horizontal(|ui| {
        ui.label(widgets::muted(format!("Marches {} of {}", place + 1, order.len())));
        for (label, to) in [
            ("Forward", place.checked_sub(1)),
            ("Back", Some(place + 1).filter(|to| *to < order.len())),
        ] {
            if ui.add_enabled(to.is_some(), widgets::chip(label, false)).clicked() {
                order.swap(place, to.unwrap_or(place));
                desk.order(Order::MarchingOrder(order.clone()));
            }
        }
    });
}
