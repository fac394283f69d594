//! The form for a hidden encounter: its foes, and how hard they will be.

use bevy_egui::egui::{self, Ui};
use icondata_mdi as mdi;

use super::Bench;
use crate::{
    app::{
        sheets::{
            encounter::{creatures_ui, lineup_ui},
            form::{chip_ui, draft_ui, note_ui, remembered},
        },
        theme::widgets,
        workshop::errands,
    },
    map::Map,
    skirmish::practice::Difficulty,
};

pub(super) fn ui(ui: &mut Ui, bench: &mut Bench, map: &mut Map, index: usize) {
    let Some(ambush) = map.ambushes.get_mut(index) else { return };
    let rules = &bench.desk.session.campaign.rules;
    ui.label(widgets::caption("Draw foes for the party"));
    ui.horizontal(|ui| {
        for difficulty in Difficulty::ALL.into_iter().filter(|it| chip_ui(ui, it.name())) {
            let (dungeon, level) = (bench.draft.finished().clone(), bench.draft.level());
            let errand = errands::draw_foes(dungeon, (level, index), difficulty, bench.party());
            bench.desk.workshop.start(errand);
        }
    });
    let add = ui.add(widgets::with_icon(ui, mdi::MdiPlus, "Add from the bestiary"));
    widgets::popup(&add, 340.0, |ui| {
        remembered(ui, |ui, Search(search): &mut Search| {
            draft_ui(ui, "Search: a name, a kind or a level", search);
            let list = egui::ScrollArea::vertical().min_scrolled_height(360.0).max_height(360.0);
            list.show(ui, |ui| creatures_ui(ui, rules, |it| it.matches(search), &mut ambush.foes));
        });
    });
    lineup_ui(ui, &mut ambush.foes, |name| {
        rules.entry(name).map_or("Not in this game's bestiary".into(), |it| it.0.summary.clone())
    });
    if ambush.foes.is_empty() {
        note_ui(ui, "Nobody is here yet.");
    } else {
        bench.desk.difficulty_ui(ui, &ambush.foes);
    }
    widgets::check(ui, &mut ambush.focal, "The dungeon's focal point")
        .on_hover_text("Winning it ends a solo game.");
}

#[derive(Clone, Default)]
struct Search(String);
