//! A game's own pages, which take the place of the map.

use bevy_egui::egui::{self, Ui};

use super::{Desk, page_frame, prep};
use crate::app::{
    input::Shortcut,
    sheets::{self, Book, Destination, Folio, Page},
    theme::widgets,
    workshop::Errand,
};

/// The first page of Prep, in every game.
const MAPS: &str = "Maps";

#[derive(Default)]
pub(super) struct State {
    pub(super) book: Option<Book>,
    /// The page that each book is open at.
    open_at: [Option<&'static str>; Book::ALL.len()],
}

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk, book: Book) {
    let pages = sheets::of(desk.session.campaign.game).pages;
    let pages: Vec<&Page> = pages.iter().filter(|page| page.book == book).collect();
    let frame = page_frame();
    egui::CentralPanel::default().frame(frame).show(ui, |ui| {
        let open_at = &mut desk.panels.pages.open_at[book as usize];
        let maps = (book == Book::Prep).then_some(MAPS).into_iter();
        let names = maps.chain(pages.iter().map(|page| page.name));
        let chosen = open_at.or(names.clone().next());
        let tabs = ui.horizontal(|ui| widgets::pick(ui, chosen, names, str::to_owned));
        *open_at = tabs.inner.or(chosen);
        ui.separator();
        if let Some(page) = pages.iter().find(|page| Some(page.name) == chosen) {
            ui.push_id(page.name, |ui| desk.lend(|folio| (page.ui)(ui, folio)));
        } else {
            prep::gallery_ui(ui, desk);
        }
    });
    if desk.pressed(Shortcut::Back) {
        desk.turn_to_play();
    }
}

impl Desk<'_> {
    /// With no book, to the map.
    pub(super) fn turn_to(&mut self, book: Option<Book>) {
        self.panels.bestiary.close();
        self.panels.pages.book = book;
    }

    pub(super) fn turn_to_page(&mut self, book: Book, page: &'static str) {
        self.turn_to(Some(book));
        self.panels.pages.open_at[book as usize] = Some(page);
    }

    pub(super) fn turn_to_play(&mut self) {
        self.turn_to(None);
    }

    pub(super) fn turn_to_maps(&mut self) {
        self.turn_to_page(Book::Prep, MAPS);
    }

    /// For an errand that ends with a dungeon on the drawing board.
    pub(super) fn open_on_the_board(&mut self, errand: Errand) {
        self.workshop.start(errand);
        self.turn_to_maps();
    }

    pub(super) fn is_at_maps(&self) -> bool {
        let State { book, open_at } = &self.panels.pages;
        let is_open = open_at[Book::Prep as usize].is_none_or(|page| page == MAPS);
        *book == Some(Book::Prep) && is_open && !self.is_solo()
    }

    /// The drawing board has the window.
    pub(super) fn is_drawing(&self) -> bool {
        self.is_at_maps() && self.workshop.open.is_some()
    }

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
        match turn_to {
            Some(Destination::Map) => self.turn_to_play(),
            Some(Destination::Page(name)) => {
                let pages = sheets::of(self.session.campaign.game).pages;
                let page = pages.iter().find(|page| page.name == name);
                page.into_iter().for_each(|page| self.turn_to_page(page.book, name));
            }
            None => {}
        }
    }
}
