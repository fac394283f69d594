//! The notebook: people, quests and handouts, each one click from the TV.

use bevy_egui::egui::{self, Sense, Ui};
use icondata_mdi as mdi;

use crate::{
    app::{
        attaching::Purpose,
        gm::{Desk, handouts},
        sheets::form::{draft_ui, note_ui, remembered, section_ui},
        theme::{self, fields, icons, pictures, widgets},
    },
    dice::Generator,
    named::has_words,
    table::{Jotting, JottingKind, TravelOrder},
    travel::Lore,
};

#[derive(Clone, Default)]
struct Search(String);

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk) {
    remembered(ui, |ui, Search(search)| {
        ui.scope(|ui| {
            ui.visuals_mut().extreme_bg_color = theme::PANEL;
            draft_ui(ui, "Search people, quests and handouts", search);
        });
        let mut all = desk.trek().notebook.to_vec();
        ui.columns(3, |columns| {
            for (index, ui) in columns.iter_mut().enumerate() {
                let area = egui::ScrollArea::vertical().id_salt(index).auto_shrink(false);
                area.show(ui, |ui| match JottingKind::ALL.get(index) {
                    Some(kind) => kind_ui(ui, desk, &mut all, *kind, search),
                    None => {
                        _ = widgets::card(theme::PANEL)
                            .show(ui, |ui| handouts::list_ui(ui, desk, search, f32::INFINITY))
                    }
                });
            }
        });
        if all != *desk.trek().notebook {
            desk.travel(TravelOrder::Notebook(all));
        }
    });
}

fn kind_ui(
    ui: &mut Ui,
    desk: &mut Desk,
    all: &mut Vec<Jotting>,
    kind: JottingKind,
    search: &mut String,
) {
    let is_added = section_ui(ui, kind.name(), Some("Add one"));
    let (mut shown, mut removed) = (0, None);
    // The newest first, where the button that adds one is.
    for (index, jotting) in all.iter_mut().enumerate().rev() {
        let Jotting { title, text, notes, .. } = &jotting;
        if jotting.kind == kind && has_words(&format!("{title} {text} {notes}"), search) {
            let card = widgets::card(theme::PANEL)
                .show(ui, |ui| ui.push_id(index, |ui| jotting_ui(ui, desk, index, jotting)));
            (shown, removed) = (shown + 1, removed.or((!card.inner.inner).then_some(index)));
        }
    }
    if shown == 0 {
        note_ui(ui, if search.trim().is_empty() { "Press + to add one." } else { "None matches." });
    }
    removed.map(|index| all.remove(index));
    if is_added {
        let lore = Lore::get().ok().filter(|_| kind == JottingKind::Person);
        let name = lore.map(|lore| lore.person(&mut Generator::seeded(rand::random())));
        all.push(Jotting::with(kind, name.unwrap_or("A new quest".into())));
        search.clear();
    }
}

/// Returns whether to keep it.
fn jotting_ui(ui: &mut Ui, desk: &mut Desk, index: usize, jotting: &mut Jotting) -> bool {
    let mut handout = jotting.handout();
    let row = ui.horizontal_top(|ui| {
        let (rect, face) = ui.allocate_exact_size(egui::Vec2::splat(64.0), Sense::CLICK);
        ui.painter().circle_filled(
            rect.center(),
            32.0,
            if face.hovered() { theme::HOVERED } else { theme::RAISED },
        );
        let picture = desk.view.attachment(jotting.picture.as_ref());
        if picture
            .and_then(|it| {
                pictures::disc(ui.painter(), rect.center(), 32.0, &it, egui::Color32::WHITE)
            })
            .is_none()
        {
            let glyph = if jotting.kind == JottingKind::Person {
                mdi::MdiAccount
            } else {
                mdi::MdiScriptText
            };
            icons::paint(ui.painter(), glyph, rect.center(), 36.0, theme::MUTED);
        }
        widgets::popup(&face.on_hover_text("Its picture"), 280.0, |ui| {
            desk.attach_ui(ui, mdi::MdiImage, "Choose a picture…", Purpose::Portrait(index));
            jotting.picture.take_if(|_| {
                ui.add(widgets::with_icon(ui, mdi::MdiImageOff, "Remove it")).clicked()
            });
        });
        ui.vertical(|ui| handouts::handout_ui(ui, desk, &mut handout)).inner
    });
    (jotting.title, jotting.text) = (handout.title, handout.text);
    jotting.notes =
        fields::prose(ui, "Notes, for you alone", &jotting.notes).unwrap_or(jotting.notes.clone());
    if jotting.kind == JottingKind::Quest {
        widgets::check(ui, &mut jotting.done, "Done");
    }
    row.inner
}
