//! The TV's buttons in the top bar, and its settings.

use bevy::math::Vec2;
use bevy_egui::egui::{self, Button, DragValue, Ui};
use icondata_mdi as mdi;

use super::{Desk, top_bar::Drawer};
use crate::{
    app::{
        input::{Direction, Shortcut},
        settings::Facing,
        theme::{self, icons, widgets},
        tv::TvControls,
    },
    table::{SceneOrder, Setup, TvView},
};

/// From right to left.
pub(super) fn ui(ui: &mut Ui, desk: &mut Desk, tv: &mut TvControls) {
    let curtain = ui.add(
        widgets::chip("Curtain", desk.stagehand.curtain)
            .corner_radius(theme::ROUNDING)
            .min_size(egui::vec2(0.0, 30.0)),
    );
    desk.stagehand.curtain ^=
        desk.tipped(curtain, Shortcut::Curtain, "Hide everything from the players").clicked();
    let preview = widgets::bare_tool(ui, mdi::MdiEyeOutline, 30.0, false);
    desk.stagehand.mirror |=
        desk.tipped(preview, Shortcut::PlayersView, "See what the players see").clicked();
    widgets::known_popup(
        Drawer::Tv.id(),
        &widgets::tool(ui, mdi::MdiCog, "The TV's screen, view and size", 30.0, false),
        340.0,
        |ui| {
            screen_ui(ui, desk, tv);
            view_ui(ui, desk);
            size_ui(ui, desk, tv);
        },
    );
    let (label, what, color) = if tv.open.0 {
        ("TV is live", "Close the TV", theme::HEALTH)
    } else {
        ("Open the TV", "Open the players' window", theme::MUTED)
    };
    let button = Button::new((icons::image(ui.ctx(), mdi::MdiTelevision, 18.0).tint(color), label));
    tv.open.0 ^=
        desk.triggered(ui.add(button.min_size(egui::vec2(124.0, 30.0))), Shortcut::Tv, what);
    if desk.pressed(Shortcut::TvFullscreen) {
        desk.settings.tv_monitor = if tv.open.0 && desk.settings.tv_monitor.is_some() {
            None
        } else {
            tv.likely_monitor()
        };
        tv.open.0 = true;
    }
    if desk.stagehand.spotlight.is_some()
        && widgets::tool(
            ui,
            mdi::MdiCloseBox,
            "Take it off the TV, and go back to the map",
            30.0,
            true,
        )
        .clicked()
    {
        desk.stagehand.spotlight = None;
    }
}

fn screen_ui(ui: &mut Ui, desk: &mut Desk, tv: &mut TvControls) {
    ui.label(widgets::caption(&desk.settings.tip(Shortcut::TvFullscreen, "Screen")));
    let monitors =
        tv.monitors().into_iter().map(|(name, size)| (format!("Fill {name} ({size})"), Some(name)));
    ui.horizontal_wrapped(|ui| {
        for (label, monitor) in [("In a window".to_owned(), None)].into_iter().chain(monitors) {
            if ui
                .add(widgets::chip(label, tv.open.0 && desk.settings.tv_monitor == monitor))
                .clicked()
            {
                (tv.open.0, desk.settings.tv_monitor) = (true, monitor);
            }
        }
    });
    let settings = &mut *desk.settings;
    widgets::setting(ui, "Map", &mut settings.tv_turns, 0..4, |turns| {
        format!("{}°", u32::from(turns) * 90)
    });
    widgets::setting(ui, "Faces", &mut settings.tv_facing, Facing::ALL, |facing| {
        facing.to_string()
    });
    widgets::setting(ui, "Panels", &mut settings.tv_bare, [false, true], |bare| {
        if bare { "Hidden" } else { "Shown" }.into()
    });
}

fn view_ui(ui: &mut Ui, desk: &mut Desk) {
    ui.separator();
    ui.label(widgets::caption("View of this scene"));
    let now = desk.view.scene.place.scene.setup.tv;
    let locked = matches!(now, TvView::Locked { .. });
    ui.horizontal(|ui| {
        for (label, setting) in
            [("Follows the party", TvView::FollowParty), ("Follows me", TvView::FollowGm)]
        {
            if ui.add(widgets::chip(label, now == setting)).clicked() {
                set_view(desk, setting);
            }
        }
        let lock = ui.add_enabled(locked || frame(desk).is_some(), widgets::chip("Locked", locked));
        if lock.on_disabled_hover_text("Put this scene on the TV first.").clicked() {
            shift(desk, Vec2::ZERO);
        }
    });
    if locked {
        ui.horizontal(|ui| {
            ui.label(widgets::muted("Nudge"));
            for (way, glyph) in Direction::ALL.into_iter().zip([
                mdi::MdiArrowLeft,
                mdi::MdiArrowUp,
                mdi::MdiArrowDown,
                mdi::MdiArrowRight,
            ]) {
                if widgets::icon_button(
                    ui,
                    glyph,
                    &desk.settings.tip(Shortcut::Pan(way), "One square, also with Shift"),
                )
                .clicked()
                {
                    shift(desk, way.offset());
                }
            }
        });
    }
}

/// What the TV shows, if that is the scene in view.
pub(super) fn frame(desk: &Desk) -> Option<crate::app::tv::Frame> {
    desk.stagehand.frame.filter(|_| desk.view.is_viewing_live())
}

/// Moves the TV's view, and leaves it locked there.
pub(super) fn shift(desk: &mut Desk, by_cells: Vec2) {
    if let Some(frame) = frame(desk) {
        set_view(desk, frame.locked(desk.view.scene.place.scene.setup.tv, by_cells));
    }
}

fn set_view(desk: &mut Desk, tv: TvView) {
    desk.stage(SceneOrder::Configure(Setup { tv, ..desk.view.scene.place.scene.setup.clone() }));
}

fn size_ui(ui: &mut Ui, desk: &mut Desk, tv: &TvControls) {
    ui.separator();
    let resolution = tv.resolution(desk.settings.tv_monitor.as_ref());
    let calibration = &mut desk.settings.calibration;
    widgets::check(ui, &mut calibration.true_inch, "Squares are one inch, for miniatures");
    if calibration.true_inch {
        ui.horizontal(|ui| {
            ui.label(widgets::muted("Diagonal"));
            ui.add(
                DragValue::new(&mut calibration.diagonal_in_inches)
                    .range(10.0..=200.0)
                    .speed(0.1)
                    .max_decimals(1)
                    .suffix(" in")
                    .update_while_editing(false),
            );
            ui.label(widgets::muted("Fine"));
            ui.add(
                DragValue::new(&mut calibration.fine_percent)
                    .range(-10.0..=10.0)
                    .speed(0.02)
                    .fixed_decimals(1)
                    .suffix(" %")
                    .update_while_editing(false),
            );
        });
        let inch = resolution.and_then(|resolution| calibration.inch_in_pixels(resolution));
        inch.map(|inch| ui.label(widgets::muted(format!("{inch:.1} pixels to a square. Lay a ruler on the TV and drag Fine until they agree."))));
    }
}
