//! The campaign's menu, the modes, undo, the state of the save, and the TV.

use bevy_egui::egui::{self, Align, Button, Layout, RichText, Ui};
use icondata_mdi as mdi;

use super::{Desk, campaign_menu, handouts, practice, prep, scenes, search, tv_menu};
use crate::{
    app::{
        input::Shortcut,
        session::Give,
        sheets::Book,
        theme::{self, icons, widgets},
        tv::TvControls,
    },
    campaign::SaveState,
    named::named_enum,
    table::Order,
};

/// The width that the rest of the bar needs, with the modes set close.
const BESIDES_THE_NAME: f32 = 1020.0;
/// In a bar this wide, the modes are all of one width.
const ROOMY: f32 = 1340.0;

named_enum! {
    /// The bar's menus.
    Drawer { Campaign = "Settings", Scenes = "Scenes", Handouts = "Handouts", Rewind = "Rewind", Tv = "TV settings" }
}

impl Drawer {
    pub(super) fn id(self) -> egui::Id {
        egui::Id::new(self)
    }

    pub(super) fn is_on(self, desk: &Desk) -> bool {
        match self {
            Self::Campaign | Self::Tv => true,
            Self::Scenes | Self::Handouts => desk.practice().is_none(),
            Self::Rewind => desk.is_solo() && desk.view.can_undo,
        }
    }

    pub(super) fn holds(self) -> &'static str {
        match self {
            Self::Campaign => {
                "The campaign's name, checkpoints and backups; the interface's size or scale, \
                motion and volume."
            }
            Self::Scenes => "Every scene, and this one's grid, light, fog, music and reset.",
            Self::Handouts => "Pictures, notes and sheets to show on the TV.",
            Self::Rewind => "Go back to any turn.",
            Self::Tv => "Its monitor and its view. Calibrate it to one-inch squares.",
        }
    }
}

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk, tv: &mut TvControls) {
    ui.painter().hline(
        ui.max_rect().expand(12.0).x_range(),
        ui.max_rect().bottom() - 0.5,
        (1.0, theme::VOID),
    );
    ui.horizontal_centered(|ui| {
        let is_roomy = ui.available_width() >= ROOMY;
        let width = (ui.available_width() - BESIDES_THE_NAME).clamp(80.0, 240.0);
        ui.allocate_ui_with_layout(
            egui::vec2(width, 30.0),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.set_width(width);
                let torch = icons::image(ui.ctx(), mdi::MdiTorch, 20.0).tint(theme::ACCENT);
                let more = icons::image(ui.ctx(), mdi::MdiChevronDown, 16.0).tint(theme::MUTED);
                let title =
                    Button::new((torch, widgets::strong(&desk.session.campaign.name, 15.0), more));
                let title = ui
                    .add(title.frame_when_inactive(false).truncate())
                    .on_hover_text("Settings, keys and the home screen");
                widgets::known_popup(Drawer::Campaign.id(), &title, 290.0, |ui| {
                    campaign_menu::ui(ui, desk)
                });
            },
        );
        let back = widgets::primary("Back to editing");
        if desk.session.is_trying() && ui.add_enabled(!desk.steward.is_busy(), back).clicked() {
            desk.given.push(Give::EndTrial);
        }
        if desk.is_solo() {
            practice::tools_ui(ui, desk)
        } else {
            modes_ui(ui, desk, if is_roomy { 74.0 } else { 0.0 })
        }
        let menus = [
            (Drawer::Scenes, scenes::ui as fn(&mut Ui, &mut Desk)),
            (Drawer::Handouts, handouts::ui),
        ];
        for (drawer, menu_ui) in menus {
            if !drawer.is_on(desk) {
                continue;
            }
            let more = icons::image(ui.ctx(), mdi::MdiChevronDown, 16.0).tint(theme::MUTED);
            let button = Button::new((RichText::new(drawer.name()).color(theme::MUTED), more))
                .frame_when_inactive(false);
            widgets::known_popup(
                drawer.id(),
                &ui.add(button.min_size(egui::vec2(0.0, 30.0))),
                350.0,
                |ui| menu_ui(ui, desk),
            );
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            tv_menu::ui(ui, desk, tv);
            ui.add_space(8.0);
            let draft =
                desk.workshop.open.as_ref().filter(|_| desk.is_drawing()).map(|it| &it.draft);
            let (is_drawing, can_undo, can_redo) = match draft {
                Some(draft) => (true, draft.can_undo(), draft.can_redo()),
                None => (false, desk.view.can_undo, desk.view.can_redo),
            };
            match save_state(desk) {
                SaveState::Saved if desk.session.is_trying() => ui
                    .add_sized([56.0, 20.0], egui::Label::new(widgets::muted("A trial")))
                    .on_hover_text("Nothing that happens here is kept."),
                SaveState::Saved => {
                    ui.add_sized([56.0, 20.0], egui::Label::new(widgets::muted("Saved")))
                }
                SaveState::Saving => {
                    ui.add_sized([56.0, 20.0], egui::Label::new(widgets::muted("Saving")))
                }
                SaveState::Failed(_) => {
                    ui.label(widgets::strong("Not saved", theme::BODY).color(theme::FOE))
                }
            };
            for (glyph, shortcut, what, can, order) in [
                (mdi::MdiRedo, Shortcut::Redo, "Redo", can_redo, Order::Redo),
                (mdi::MdiUndo, Shortcut::Undo, "Undo", can_undo, Order::Undo),
            ] {
                let button =
                    ui.add_enabled_ui(can, |ui| widgets::bare_tool(ui, glyph, 30.0, false)).inner;
                if desk.triggered(
                    button.on_disabled_hover_text(format!("Nothing to {}", what.to_lowercase())),
                    shortcut,
                    what,
                ) {
                    if is_drawing {
                        prep::travel(desk, shortcut == Shortcut::Undo);
                    } else {
                        desk.order(order);
                    }
                }
            }
            let what = "Find a command, a creature, a spell or a map";
            if desk.tool(ui, mdi::MdiMagnify, Shortcut::Search, what, 30.0, false) {
                desk.panels.search = Some(search::State::new(desk));
            }
        });
    });
}

fn save_state(desk: &Desk) -> SaveState {
    desk.session.saver.state().max(desk.workshop.clerk.state.clone())
}

/// Under the bar, for as long as saving fails.
pub(super) fn warning_ui(ui: &mut Ui, desk: &Desk) {
    let SaveState::Failed(cause) = save_state(desk) else { return };
    let fill = theme::PANEL.lerp_to_gamma(theme::FOE, 0.35);
    let frame = egui::Frame::new().fill(fill).inner_margin(egui::Margin::symmetric(12, 6));
    egui::Panel::top("not saved").resizable(false).show_separator_line(false).frame(frame).show(
        ui,
        |ui| {
            ui.horizontal_top(|ui| {
                ui.add(icons::image(ui.ctx(), mdi::MdiContentSaveAlert, 20.0).tint(theme::TEXT));
                ui.add(egui::Label::new(cause).wrap());
            });
        },
    );
}

fn modes_ui(ui: &mut Ui, desk: &mut Desk, width: f32) {
    let (open, book) = (desk.panels.bestiary.open, desk.panels.pages.book);
    let mut mode = |name: &str, on: bool| {
        let text = if on {
            widgets::strong(name, theme::BODY).color(theme::ACCENT)
        } else {
            RichText::new(name).color(theme::MUTED)
        };
        ui.add(Button::new(text).frame_when_inactive(on).min_size(egui::vec2(width, 30.0)))
    };
    let is_campaign = desk.practice().is_none();
    let play = mode(if is_campaign { "Play" } else { "Set-up" }, !open && book.is_none());
    let bestiary = is_campaign.then(|| mode("Bestiary", open));
    let toggled = desk.pressed(Shortcut::Bestiary);
    if play.clicked() {
        desk.turn_to_play();
    } else if toggled && open {
        desk.panels.bestiary.close();
    } else if bestiary
        .is_some_and(|it| desk.triggered(it, Shortcut::Bestiary, "Add heroes and creatures"))
    {
        (desk.panels.bestiary.open, desk.panels.pages.book) = (true, None);
    }
    let (is_trying, keeps_world) = (desk.session.is_trying(), desk.keeps_world());
    for other in
        Book::ALL.into_iter().filter(|it| !is_trying && (keeps_world || *it != Book::World))
    {
        if mode(other.name(), book == Some(other)).clicked() {
            desk.turn_to(Some(other));
        }
    }
}
