//! A game's own pages, which take the place of the map.

use bevy_egui::egui::{self, Ui};

use super::Desk;
use crate::app::{
    input::Shortcut,
    sheets::{self, Book, Destination, Folio, Page},
    theme::{self, widgets},
};

#[derive(Default)]
pub(super) struct State {
    pub(super) book: Option<Book>,
    /// The page that each book is open at.
    open_at: [Option<&'static str>; Book::ALL.len()],
}

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk, book: Book) {
    let pages = sheets::of(desk.session.campaign.game).pages;
    let pages: Vec<&Page> = pages.iter().filter(|page| page.book == book).collect();
    let frame = egui::Frame::new().fill(theme::WELL).inner_margin(egui::Margin::symmetric(16, 12));
    egui::CentralPanel::default().frame(frame).show(ui, |ui| {
        let open_at = &mut desk.panels.pages.open_at[book as usize];
        let chosen = open_at.or(pages.first().map(|page| page.name));
        let tabs = ui.horizontal(|ui| {
            widgets::pick(ui, chosen, pages.iter().map(|page| page.name), str::to_owned)
        });
        *open_at = tabs.inner.or(chosen);
        ui.separator();
        if let Some(page) = pages.iter().find(|page| Some(page.name) == chosen) {
            ui.push_id(page.name, |ui| desk.lend(|folio| (page.ui)(ui, folio)));
        }
    });
    if desk.pressed(Shortcut::Back) {
        desk.panels.pages.book = None;
    }
}

impl Desk<'_> {
    /// Runs one of the game's own panels, and does what it asks.
    pub(super) fn lend(&mut self, panel: impl FnOnce(&mut Folio)) {
        let mut folio = Folio {
            view: self.view,
            rules: &self.session.campaign.rules,
            forecaster: self.forecaster,
            selected: self.panels.selected.clone(),
            orders: Vec::new(),
            chores: Vec::new(),
            turn_to: None,
            show: None,
        };
        panel(&mut folio);
        let Folio { selected, orders, chores, turn_to, show, .. } = folio;
        self.panels.selected = selected;
        orders.into_iter().for_each(|order| self.order(order));
        self.chores.extend(chores);
        show.into_iter().for_each(|spotlight| self.stagehand.toggle(spotlight));
        let state = &mut self.panels.pages;
        match turn_to {
            Some(Destination::Map) => state.book = None,
            Some(Destination::Page(name)) => {
                let pages = sheets::of(self.session.campaign.game).pages;
                state.book = pages.iter().find(|page| page.name == name).map(|page| page.book);
                state.book.into_iter().for_each(|book| state.open_at[book as usize] = Some(name));
            }
            None => {}
        }
    }
}
