//! The cards of a dungeon in play: a room, an encounter, a trap, a treasure and stairs.

use bevy_egui::egui::{self, Button, RichText, Ui};
use icondata_mdi as mdi;

use super::Desk;
use crate::{
    app::{
        sheets::form::button_ui,
        theme::{self, widgets},
        tv::Spotlight,
    },
    map::{Ambush, Note, Trap, Treasure, Worth},
    named::listed,
    table::{
        CreatureId, Handout, Meeting, Order, SceneId, SceneOrder, Side, StockOrder, TrapState,
    },
};

const TALLEST_TEXT: f32 = 170.0;

pub(super) fn room_title(index: usize, note: &Note) -> String {
    match (index + 1, &note.title) {
        (number, title) if title.is_empty() => format!("Room {number}"),
        (number, title) => format!("{number}. {title}"),
    }
}

pub(super) fn ambush_title(ambush: &Ambush) -> &str {
    if ambush.name.is_empty() { "An encounter" } else { &ambush.name }
}

fn heading_ui(ui: &mut Ui, title: &str, state: &str) {
    ui.label(widgets::strong(title, 15.0));
    if !state.is_empty() {
        ui.label(widgets::muted(state));
    }
}

/// Nothing if it is empty, and scrolling if it is long.
pub(super) fn prose_ui(ui: &mut Ui, salt: &str, text: &str, tallest: f32) {
    if !text.trim().is_empty() {
        let area = egui::ScrollArea::vertical().id_salt(salt).auto_shrink([false, true]);
        let area = area.max_height(tallest).min_scrolled_height(tallest);
        area.show(ui, |ui| ui.label(RichText::new(text.trim()).size(13.0)));
    }
}

/// A button that gives an order and shuts the card, unless there is an `obstacle`.
fn order_ui(
    ui: &mut Ui,
    desk: &mut Desk,
    button: Button,
    obstacle: Option<&str>,
    order: StockOrder,
) {
    if button_ui(ui, button, obstacle) {
        desk.order(Order::Stock(order));
        egui::Popup::close_all(ui.ctx());
    }
}

fn main_ui(ui: &mut Ui, desk: &mut Desk, label: &str, obstacle: Option<&str>, order: StockOrder) {
    order_ui(ui, desk, widgets::primary_if(obstacle.is_none(), label), obstacle, order);
}

fn plain(label: &str) -> Button<'static> {
    Button::new(label.to_owned()).min_size(egui::vec2(0.0, 30.0))
}

pub(super) fn room_ui(ui: &mut Ui, desk: &mut Desk, index: usize, note: &Note) {
    let is_blank = note.text.trim().is_empty() && note.read_aloud.trim().is_empty();
    heading_ui(
        ui,
        &room_title(index, note),
        if is_blank { "Write its notes in Prep." } else { "" },
    );
    prose_ui(ui, "notes", &note.text, TALLEST_TEXT);
    if note.read_aloud.trim().is_empty() {
        return;
    }
    ui.label(widgets::caption("Read aloud"));
    widgets::card(theme::WELL).show(ui, |ui| prose_ui(ui, "aloud", &note.read_aloud, TALLEST_TEXT));
    // Its title is the GM's, and may give the room away.
    let text = Spotlight::Handout(Handout { text: note.read_aloud.clone(), ..Handout::default() });
    let is_shown = desk.stagehand.spotlight.as_ref() == Some(&text);
    if ui
        .add(widgets::primary(if is_shown { "Take it off the TV" } else { "Show on the TV" }))
        .clicked()
    {
        desk.stagehand.toggle(text);
    }
}

pub(super) fn ambush_ui(ui: &mut Ui, desk: &mut Desk, index: usize, ambush: &Ambush) {
    let (view, rules) = (desk.view, &desk.session.campaign.rules);
    let meeting = view.scene.place.scene.progress.ambushes.get(&index);
    let state = match meeting {
        None if ambush.focal => "Hidden. It is what the dungeon is about.",
        None => "Hidden",
        Some(Meeting::Met) => "Revealed",
        Some(Meeting::Won) => "Won",
    };
    heading_ui(ui, ambush_title(ambush), state);
    let name = |foe: &String| rules.entry(foe).map_or(foe, |(entry, _)| &entry.name).clone();
    let mut names: Vec<String> = ambush.foes.iter().map(name).collect();
    names.sort();
    let bands = names.chunk_by(PartialEq::eq).map(|band| match band.len() {
        1 => band[0].clone(),
        count => format!("{count} × {}", band[0]),
    });
    prose_ui(ui, "foes", &listed(bands), TALLEST_TEXT);
    let fighting = view.conflict.round().is_some();
    if meeting.is_some_and(|it| *it == Meeting::Won || fighting) {
        return;
    }
    desk.difficulty_ui(ui, &ambush.foes);
    let empty = ambush.foes.is_empty().then_some("Give it foes in Prep.");
    let elsewhere = (!view.is_viewing_live()).then_some("Bring the party here first.");
    ui.horizontal(|ui| {
        let label = if fighting { "Join the fight" } else { "Start the fight" };
        main_ui(ui, desk, label, empty.or(elsewhere), StockOrder::Fight(index));
        if meeting.is_none() && !fighting {
            order_ui(ui, desk, plain("Only reveal them"), empty, StockOrder::Reveal(index));
        }
    });
}

pub(super) fn trap_ui(ui: &mut Ui, desk: &mut Desk, index: usize, trap: &Trap) {
    let view = desk.view;
    let state = view.scene.place.scene.progress.traps.get(&index);
    let caught = if let Some(TrapState::Sprung(who)) = state { view.creature(*who) } else { None };
    match caught {
        Some(it) => heading_ui(ui, &format!("{} sets off a trap: {}", it.name, trap.name), ""),
        None => heading_ui(ui, &trap.name, if state.is_none() { "Armed" } else { "Spent" }),
    }
    prose_ui(ui, "trap", &trap.text, if caught.is_some() { 54.0 } else { TALLEST_TEXT });
    let terms = desk.session.campaign.rules.trap_terms(trap);
    ui.label(RichText::new(terms).size(13.0).color(theme::ACCENT));
    let is_hero = |id: &CreatureId| view.creature(*id).is_some_and(|it| it.side == Side::Party);
    let mut who: Vec<CreatureId> = desk.panels.selected.iter().copied().filter(is_hero).collect();
    who.retain(|id| caught.is_none_or(|it| it.id != *id));
    who.splice(..0, caught.map(|it| it.id));
    ui.horizontal(|ui| {
        let nobody = who.is_empty().then_some("Select whoever makes it.");
        let label = match who.len() {
            ..2 => "Roll the check".to_owned(),
            count => format!("Roll it for {count} heroes"),
        };
        main_ui(ui, desk, &label, nobody, StockOrder::Check(index, who));
        if state.is_some() {
            let label = if caught.is_some() { "Pass over it" } else { "Arm it again" };
            order_ui(ui, desk, plain(label), None, StockOrder::Arm(index, true));
        }
        if state != Some(&TrapState::Spent) {
            order_ui(ui, desk, plain("Disarm it"), None, StockOrder::Arm(index, false));
        }
    });
}

pub(super) fn treasure_ui(ui: &mut Ui, desk: &mut Desk, index: usize, treasure: &Treasure) {
    let is_taken = desk.view.scene.place.scene.progress.taken.contains(&index);
    let state = match treasure.worth {
        _ if is_taken => "Taken".to_owned(),
        Worth::None => Worth::None.to_string(),
        worth => format!("A {} sum", worth.name().to_lowercase()),
    };
    heading_ui(ui, &treasure.name, &state);
    prose_ui(ui, "treasure", &treasure.text, TALLEST_TEXT);
    if !is_taken {
        main_ui(ui, desk, "Give to the party", None, StockOrder::Give(index));
    }
}

pub(super) fn stairs_ui(ui: &mut Ui, desk: &mut Desk, index: usize, beyond: SceneId) {
    let view = desk.view;
    let name = view.scenes.iter().find(|(id, _)| *id == beyond).map_or("", |(_, name)| name);
    heading_ui(ui, "Stairs", &format!("To {name}"));
    let away = view.scene.marchers.is_empty().then_some("The party is not on this level.");
    let fighting = view.conflict.round().map(|_| "End the conflict first.");
    ui.horizontal(|ui| {
        main_ui(ui, desk, "Take the party", away.or(fighting), StockOrder::Climb(index));
        if ui.add(plain("Look there")).on_hover_text("The TV stays where it is.").clicked() {
            desk.stage(SceneOrder::View(beyond));
        }
    });
}

/// Whether the TV shows a text that is not in the list of handouts, and so cannot be hidden there.
pub(super) fn is_reading_aloud(desk: &Desk) -> bool {
    matches!(&desk.stagehand.spotlight, Some(Spotlight::Handout(it)) if !desk.view.handouts.contains(it))
}

pub(super) fn reading_ui(ui: &mut Ui, desk: &mut Desk) {
    ui.horizontal(|ui| {
        if ui.add(widgets::with_icon(ui, mdi::MdiTelevision, "Back to the map")).clicked() {
            desk.stagehand.spotlight = None;
        }
        ui.label(widgets::muted("The TV is showing a text in its place."));
    });
}
