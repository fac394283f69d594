//! The World mode: the map and the journey across it, the journal, the notebook and the tables.

mod board;
mod calendar;
mod event;
mod founding;
mod journal;
mod kit;
mod lore;
mod notebook;
mod place;
mod plan;
mod road;
mod tables;

use std::sync::Arc;

use bevy_egui::egui::{self, Align, Layout, Ui};
use icondata_mdi as mdi;
pub(super) use road::{aftermath_ui, away_ui, fighting_ui, marching_ui, ui as road_ui};

use super::{Desk, Scenery, action_bar, log, map_view, page_frame, panel, roster, side_frame};
use crate::{
    app::{
        board::Viewpoint,
        sheets::{Book, form::button_ui},
        theme::widgets,
    },
    named::named_enum,
    table::{Order, Prompt, TravelOrder, Trek},
    travel::{Hex, Land},
};

named_enum! {
    #[derive(Default)]
    Page {
        #[default]
        Map = "Map",
        Journal = "Journal",
        Notebook = "Notebook",
        Tables = "Tables",
        Lore = "Lore",
    }
}

/// What the window remembers between frames. None of it is part of the game.
#[derive(Default)]
pub(super) struct State {
    page: Page,
    /// With the size of the world that it was chosen for. `None` shows the whole of it.
    viewpoint: Option<([i32; 2], Viewpoint)>,
    selected: Option<Hex>,
    kit: kit::Kit,
    plan: plan::Plan,
    road: road::State,
    founding: founding::State,
    tables: tables::State,
}

impl<'a> Desk<'a> {
    pub(super) fn is_in_world(&self) -> bool {
        self.panels.pages.book == Some(Book::World) && self.keeps_world()
    }

    /// A practice and a trial have none.
    pub(super) fn keeps_world(&self) -> bool {
        self.practice().is_none() && !self.session.is_trying()
    }

    fn trek(&self) -> &'a Trek {
        &self.view.travel.trek
    }

    fn travel(&mut self, order: TravelOrder) {
        self.order(Order::Travel(order));
    }

    /// One step to undo, if it changes anything.
    fn edit_land(&mut self, change: impl FnOnce(&mut Land)) {
        let Some(before) = &self.trek().land else { return };
        let mut land = Land::clone(before);
        change(&mut land);
        if land != **before {
            self.travel(TravelOrder::Edit(Arc::new(land)));
        }
    }

    fn turn_to_world(&mut self) {
        self.turn_to_world_page(Page::Map);
    }

    pub(super) fn turn_to_world_page(&mut self, page: Page) {
        self.turn_to(Some(Book::World));
        self.panels.world.page = page;
    }

    pub(super) fn turn_to_hex(&mut self, hex: Hex) {
        self.turn_to_world();
        (self.panels.world.selected, self.panels.world.viewpoint) = (Some(hex), None);
    }
}

/// Fills the window under the top bar. Returns where the map is, if it is showing.
pub(super) fn ui(ui: &mut Ui, desk: &mut Desk, scenery: &Scenery) -> Option<egui::Rect> {
    // The page is turned afterwards, so that a half-typed edit is not lost.
    let page = desk.panels.world.page;
    let header = panel(egui::Panel::top("world header"), 40.0);
    header.frame(side_frame(egui::Margin::symmetric(12, 0))).show(ui, |ui| header_ui(ui, desk));
    let page_ui = match (page, &desk.trek().land) {
        (Page::Map, Some(land)) => return Some(map_ui(ui, desk, land, scenery)),
        (Page::Map | Page::Lore, None) => founding::page_ui,
        (Page::Journal, _) => journal::ui,
        (Page::Notebook, _) => notebook::ui,
        (Page::Tables, _) => tables::ui,
        (Page::Lore, _) => lore::ui,
    };
    let frame = page_frame();
    egui::CentralPanel::default()
        .frame(frame)
        .show(ui, |ui| ui.push_id(page, |ui| page_ui(ui, desk)));
    None
}

fn header_ui(ui: &mut Ui, desk: &mut Desk) {
    let trek = desk.trek();
    ui.horizontal_centered(|ui| {
        widgets::setting(ui, "", &mut desk.panels.world.page, Page::ALL, |page| page.to_string());
        let Some(land) = &trek.land else { return };
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let label =
                if trek.on_tv { "The world is on the TV" } else { "Show the world on the TV" };
            let fighting = desk.view.conflict.round().map(|_| "End the conflict first.");
            if button_ui(ui, widgets::chip(label, trek.on_tv), fighting) {
                desk.travel(TravelOrder::Show(!trek.on_tv));
            }
            let today = format!("{}  ·  {}", trek.date(), trek.weather_words());
            let today = ui.add(widgets::with_icon(ui, mdi::MdiCalendar, &today));
            widgets::popup(
                &today.on_hover_text("The date, the weather and the months"),
                380.0,
                |ui| {
                    calendar::ui(ui, desk, land);
                },
            );
            let name = ui.add(widgets::with_icon(ui, mdi::MdiEarth, &land.name).truncate());
            widgets::popup(
                &name.on_hover_text("Its name, its travel day and its picture"),
                380.0,
                |ui| {
                    founding::settings_ui(ui, desk, land);
                },
            );
        });
    });
}

/// The side of the corner that dice and their caption may cover.
const TRAY: f32 = 280.0;

fn map_ui(ui: &mut Ui, desk: &mut Desk, land: &Arc<Land>, scenery: &Scenery) -> egui::Rect {
    desk.panels.world.selected.take_if(|hex| land.ground.get(*hex).is_none());
    // Before anything that can change the selection, so that a half-typed edit is not lost.
    panel(egui::Panel::right("world right"), 296.0).frame(side_frame(10.into())).show(ui, |ui| {
        let hex = desk.panels.world.selected.unwrap_or(desk.trek().party);
        let area = egui::ScrollArea::vertical().id_salt("hex").auto_shrink([false, true]);
        area.max_height(0.66 * ui.available_height())
            .show(ui, |ui| ui.push_id(hex, |ui| place::ui(ui, desk, land, hex)));
        ui.separator();
        log::ui(ui, &desk.view.log);
    });
    panel(egui::Panel::left("world left"), 228.0)
        .frame(side_frame(8.into()))
        .show(ui, |ui| roster::party_ui(ui, desk));
    let area = ui.available_rect_before_wrap();
    board::ui(ui, desk, land, scenery.time.delta_secs());
    // The dice lie in the top corner that the party is not in.
    let party =
        desk.panels.world.viewpoint.map(|(_, it)| it.screen_from_map(desk.trek().party.centre()));
    let is_right = party.is_some_and(|at| at.x > area.right() - TRAY && at.y < area.top() + TRAY);
    let corner = if is_right { area.with_max_x(area.left() + TRAY) } else { area };
    map_view::dice(ui.painter(), desk, scenery, corner);
    if desk.panels.world.kit.pen == kit::Pen::Travel || desk.view.prompt != Prompt::Nothing {
        action_bar::ui(ui.ctx(), area, desk);
    }
    area
}
