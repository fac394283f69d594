//! The loading screen and the home screen.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass, PrimaryEguiContext,
    egui::{self, Align2, Sense, Ui, vec2},
};
use icondata_mdi as mdi;

use super::{
    Screen,
    input::{Focus, Typing},
    opening::{Errands, NextGame, Request},
    session::Session,
    settings::Preferences,
    theme::{self, fields, icons, shapes, widgets},
    versions,
};
use crate::{
    campaign::{Heading, Start},
    games::{self, GAMES, GameInfo},
};

const COLUMN: f32 = 380.0;
const ABOUT: [&str; 3] = [
    "The creatures, heroes, maps and descriptions that come with Lanthorn are model-written.",
    "Type is Noto Sans, under the SIL Open Font License 1.1. Icons are Material Design Icons by Pictogrammers, under the Apache License 2.0.",
    "Lanthorn's own code is MIT OR Apache-2.0.",
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HomeScreen>()
        .add_systems(OnEnter(Screen::Home), list_campaigns)
        .add_systems(EguiPrimaryContextPass, show.run_if(not(in_state(Screen::Table))));
}

#[derive(Resource, Default)]
struct HomeScreen {
    campaigns: Vec<(PathBuf, Option<Heading>)>,
    name: String,
}

fn list_campaigns(mut home: ResMut<HomeScreen>, preferences: Res<Preferences>) {
    home.campaigns = preferences.home.listed(&preferences.recent);
}

fn show(
    mut context: Single<&mut EguiContext, With<PrimaryEguiContext>>,
    screen: Res<State<Screen>>,
    (errands, session): (Res<Errands>, Option<Res<Session>>),
    (mut home, mut next_game): (ResMut<HomeScreen>, ResMut<NextGame>),
    mut focus: ResMut<Focus>,
    mut requests: MessageWriter<Request>,
) {
    let Some(ctx) = theme::ready(&mut context) else { return };
    let whole = ctx.viewport_rect();
    let page = egui::Rect::from_center_size(whole.center(), vec2(2.0 * COLUMN + 40.0, 580.0));
    let mut ui = theme::window_ui(&ctx).new_child(egui::UiBuilder::new().max_rect(page));
    let painter = ctx.layer_painter(egui::LayerId::background());
    painter.rect_filled(whole, 0, theme::VOID);
    let torch = page.center_top() + vec2(0.0, 34.0);
    let glow = egui::epaint::RectShape::filled(
        egui::Rect::from_center_size(torch, vec2(170.0, 170.0)),
        85,
        theme::ACCENT.gamma_multiply(0.22),
    );
    painter.add(glow.with_blur_width(170.0));
    icons::paint(&painter, mdi::MdiTorch, torch, 64.0, theme::ACCENT);
    ui.add_space(70.0);
    let busy = *screen == Screen::Loading || errands.is_reading() || session.is_some();
    ui.vertical_centered(|ui| {
        ui.label(widgets::strong("Lanthorn", 38.0));
        ui.weak(if busy { "Loading…" } else { "A tabletop for the laptop and the TV" });
    });
    if !busy {
        ui.add_space(22.0);
        ui.spacing_mut().item_spacing.x = 40.0;
        ui.columns(2, |columns| {
            requests.write_batch(begin_ui(&mut columns[0], &mut home, &mut next_game.0));
            requests.write_batch(continue_ui(&mut columns[1], &home));
            requests.write_batch(practise_ui(&mut columns[1], next_game.0));
        });
    }
    *focus = Focus {
        typing: if ctx.text_edit_focused() { Typing::Text } else { Typing::No },
        ..default()
    };
}

fn begin_ui(ui: &mut Ui, home: &mut HomeScreen, game: &mut &'static GameInfo) -> Option<Request> {
    let mut request = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        ui.label(widgets::caption("Begin"));
        for other in &GAMES {
            if ui.add(widgets::chip(other.name, other.id == game.id)).clicked() {
                *game = other;
            }
        }
    });
    let game = *game;
    let demo = format!("Try the {} demo", game.name);
    if entry_ui(ui, mdi::MdiSwordCross, &demo, "A fight, laid out and ready to roll").clicked() {
        request = Some(Request::New { game, start: Start::Demo, name: None, seed: None });
    }
    widgets::popup(
        &entry_ui(ui, mdi::MdiPlus, "New campaign", "An empty stage to fill"),
        COLUMN - 20.0,
        |ui| {
            let field = egui::TextEdit::singleline(&mut home.name)
                .hint_text("Its name")
                .desired_width(f32::INFINITY)
                .margin(6);
            let field = ui.add(field);
            let entered = fields::entered(&field);
            if ui.memory(egui::Memory::focused).is_none() && !entered {
                field.request_focus();
            }
            if ui.add(widgets::primary(&format!("Play {}", game.name))).clicked() || entered {
                let name = Some(std::mem::take(&mut home.name).trim().to_owned())
                    .filter(|name| !name.is_empty());
                request = Some(Request::New { game, start: Start::Empty, name, seed: None });
                ui.close();
            }
        },
    );
    if entry_ui(ui, mdi::MdiMap, "Open a map", "A map file or a picture, in a new campaign")
        .clicked()
    {
        request = Some(Request::BrowseForMap);
    }
    let open =
        entry_ui(ui, mdi::MdiFolderOpen, "Open a campaign", "From any folder, or from a zip");
    widgets::popup(&open, COLUMN - 20.0, |ui| {
        for (glyph, words, browse) in [
            (mdi::MdiFolderOpen, "Choose its folder", Request::BrowseForCampaign),
            (mdi::MdiFolderZip, "Choose a zip file", Request::BrowseForParcel),
        ] {
            if ui.add(widgets::with_icon(ui, glyph, words)).clicked() {
                request = Some(browse);
                ui.close();
            }
        }
    });
    let typed = fields::path(ui, "path").map(Request::Open);
    let about = ui.scope_builder(
        egui::UiBuilder::new().layout(egui::Layout::top_down(egui::Align::Min)),
        |ui| {
            ui.add(
                egui::Button::new(widgets::muted(concat!(
                    "About Lanthorn ",
                    env!("CARGO_PKG_VERSION")
                )))
                .frame_when_inactive(false),
            )
        },
    );
    widgets::popup(&about.inner, 2.0 * COLUMN, |ui| {
        GAMES.iter().map(|game| game.credit).chain(ABOUT).for_each(|text| _ = ui.label(text))
    });
    typed.or(request)
}

fn continue_ui(ui: &mut Ui, home: &HomeScreen) -> Option<Request> {
    ui.horizontal(|ui| ui.label(widgets::caption("Continue")));
    if home.campaigns.is_empty() {
        ui.label(widgets::muted(
            "Campaigns save themselves and will be listed here. The demo is a good place to start.",
        ));
    }
    let mut request = None;
    egui::ScrollArea::vertical().max_height(226.0).show(ui, |ui| {
        for (folder, heading) in &home.campaigns {
            request = campaign_ui(ui, folder, heading.as_ref()).or(request.take());
        }
    });
    request
}

fn campaign_ui(ui: &mut Ui, folder: &Path, heading: Option<&Heading>) -> Option<Request> {
    let place = folder.file_name().unwrap_or_default().to_string_lossy();
    let game = heading.map_or("Damaged", |heading| {
        games::find(&heading.rules).map_or("A game that this Lanthorn lacks", |game| game.name)
    });
    let (name, detail) = (heading.map_or(&*place, |it| &it.name), format!("{game} · {place}"));
    let entry = row_ui(ui, mdi::MdiBookOpenPageVariant, [name, &detail], 72.0);
    let corner = egui::UiBuilder::new().id_salt(folder).max_rect(entry.rect.shrink(12.0));
    let mut tools = ui.new_child(corner.layout(egui::Layout::right_to_left(egui::Align::Center)));
    tools.spacing_mut().item_spacing.x = 2.0;
    let mut tool =
        |glyph, tip| widgets::bare_tool(&mut tools, glyph, 32.0, false).on_hover_text(tip);
    let export = tool(mdi::MdiFolderZip, "Export as a zip").clicked();
    let mut request = export.then(|| Request::Export(folder.into()));
    widgets::popup(&tool(mdi::MdiHistory, "Checkpoints and backups"), COLUMN - 40.0, |ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        ui.label(widgets::caption("Checkpoints and backups"));
        let chosen = versions::ui(ui, folder, 260.0);
        request =
            chosen.map(|file| Request::Restore { folder: folder.into(), file }).or(request.take());
    });
    let is_opened = entry.on_hover_text(folder.display().to_string()).clicked();
    request.or(is_opened.then(|| Request::Open(folder.into())))
}

fn practise_ui(ui: &mut Ui, game: &'static GameInfo) -> Option<Request> {
    ui.horizontal(|ui| ui.label(widgets::caption(&format!("Practise {} alone", game.name))));
    let entries = [
        (mdi::MdiFlash, "Quick fight", "Fair foes on a fresh map, or your unfinished fight", true),
        (mdi::MdiTarget, "Skirmish", "Pick the heroes, the foes, the map and the AI", false),
    ];
    let clicked = entries
        .into_iter()
        .filter(|(glyph, title, detail, _)| entry_ui(ui, glyph, title, detail).clicked());
    clicked.last().map(|(.., quick)| Request::Practice { game, quick })
}

fn entry_ui(ui: &mut Ui, glyph: icons::Glyph, title: &str, detail: &str) -> egui::Response {
    row_ui(ui, glyph, [title, detail], 0.0)
}

/// The words leave `spare` points free on the right.
fn row_ui(
    ui: &mut Ui,
    glyph: icons::Glyph,
    [title, detail]: [&str; 2],
    spare: f32,
) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(vec2(COLUMN, 60.0), Sense::click());
    let painter = ui.painter();
    painter.rect_filled(
        rect,
        10,
        if response.hovered() || response.has_focus() { theme::RAISED } else { theme::PANEL },
    );
    icons::paint(painter, glyph, rect.left_center() + vec2(32.0, 0.0), 26.0, theme::ACCENT);
    for (down, text, font, color) in [
        (10.0, title, theme::bold(15.0), theme::TEXT),
        (31.0, detail, theme::regular(13.0), theme::MUTED),
    ] {
        shapes::clipped_text(
            painter,
            rect.min + vec2(62.0, down),
            Align2::LEFT_TOP,
            text,
            font,
            color,
            COLUMN - 74.0 - spare,
        );
    }
    response
}
