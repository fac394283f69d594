//! The Fogent Roleplay sheet and pages.

mod details;
mod gear;
mod pages;
mod quick_check;
mod rulings;
mod summary;

use bevy_egui::egui::{Align, Label, Layout, Response, RichText, Sense, Ui, vec2};

use super::{Sheet, party, scribe};
use crate::{
    app::theme::{self, widgets},
    named::sentence,
    rules::fogent::{
        Fogent,
        creature::{Creature, Stats},
        order,
        orders::GmOrder,
        pool::Pool,
        terms::{CoreSkill, Skill},
        trial::Trial,
    },
    table::{CreatureId, Order, Side},
};

pub(super) const SHEET: Sheet = Sheet {
    game: "fogent",
    summary_ui: |ui, view, orders| _ = Member::of(view).map(|who| summary::ui(ui, who, orders)),
    rulings_ui: |ui, subjects, folio| {
        let subjects: Vec<Member> = subjects.iter().filter_map(|view| Member::of(view)).collect();
        Scribe::run(folio, |scribe| rulings::ui(ui, &subjects, scribe))
    },
    details_ui: |ui, view, orders| _ = Member::of(view).map(|who| details::ui(ui, who, orders)),
    cards_ui: |_, _| (),
    pages: pages::PAGES,
};

type Scribe<'a, 'f> = scribe::Scribe<'a, 'f, Fogent>;
type Member<'a> = party::Member<'a, Creature>;

impl<'a> Scribe<'a, '_> {
    fn heroes(&self) -> Vec<Member<'a>> {
        self.folio.members(|view, sheet: &Creature| view.side == Side::Party && sheet.profile.hero)
    }

    /// The party, wherever it is, and then whoever else is on the scene.
    fn present(&self) -> Vec<Member<'a>> {
        let all = self.folio.view;
        let mut present: Vec<Member> =
            self.folio.members(|view, _| view.side == Side::Party || all.position(view).is_some());
        present.sort_by_key(|member| member.view.side != Side::Party);
        present
    }

    fn stats(&self, id: CreatureId) -> Option<Stats<'a>> {
        Some(Member::of(self.folio.view.creature(id)?)?.sheet.stats())
    }

    fn chance(&self, trial: &Trial) -> Option<f64> {
        trial.chance(self.compendium, |id| self.stats(id))
    }
}

impl Member<'_> {
    /// `words` follow its name in the log.
    fn rewrite(self, after: Creature, words: impl Into<String>) -> Order {
        order(GmOrder::Rewrite(self.id, Box::new(after), words.into()))
    }

    /// Lets `panel` change a copy of the sheet, and orders the change if it made one.
    fn edit(self, orders: &mut Vec<Order>, words: &str, panel: impl FnOnce(&mut Creature)) {
        let mut after = self.sheet.clone();
        panel(&mut after);
        if after != *self.sheet {
            orders.push(self.rewrite(after, words));
        }
    }
}

/// The core skills, then its vocations and vocational skills.
fn skills_of(stats: Stats) -> Vec<Skill> {
    let learned = stats.vocations().chain(stats.vocational_skills());
    let learned = learned.map(|learned| Skill::Learned(learned.name.clone()));
    CoreSkill::ALL.into_iter().map(Skill::Core).chain(learned).collect()
}

fn dice(pool: Pool) -> RichText {
    widgets::strong(pool.to_string(), 13.0).color(theme::ACCENT)
}

/// One line, with the name at the left and the pool at the right.
fn pool_ui(ui: &mut Ui, name: &str, pool: Pool) -> Response {
    let size = vec2(ui.available_width(), 18.0);
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        ui.label(dice(pool));
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let name = Label::new(RichText::new(name).size(13.0));
            ui.add(name.truncate().show_tooltip_when_elided(false));
        });
    });
    ui.interact(row.response.rect, row.response.id.with("pool"), Sense::hover())
}
