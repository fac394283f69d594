//! The right panel: the selected creatures, what the GM can do to them, and the log.

use bevy_egui::egui::{self, Sense, TextEdit, Ui, vec2};
use icondata_mdi as mdi;

use super::{Desk, bestiary, log, pilot_bar, token};
use crate::{
    app::{
        input::Shortcut,
        sheets::{self, Sheet},
        theme::{self, fields, shapes, widgets},
    },
    named::{listed, named_enum},
    table::{Change, CreatureId, CreatureView, Order, Side, Spot},
};

named_enum! {
    #[derive(Default)]
    Tab {
        #[default]
        Log = "Log",
        Sheet = "Full sheet",
        Token = "Token",
    }
}

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk) {
    if bestiary::preview_ui(ui, desk).is_some() {
        return;
    }
    let subjects = desk.subjects();
    let sheet = sheets::of(desk.session.campaign.game);
    let mut orders = Vec::new();
    match subjects[..] {
        [] => {
            _ = ui.label(widgets::muted(
                "Click a creature to see its sheet. Shift-click or Shift-drag to select several.",
            ))
        }
        [creature] => {
            ui.push_id(creature.id, |ui| {
                header_ui(ui, desk, creature, &mut orders);
                (sheet.summary_ui)(ui, creature, &mut orders);
            });
        }
        _ => {
            ui.label(widgets::strong(format!("{} creatures", subjects.len()), 17.0));
            ui.label(widgets::muted(listed(subjects.iter().map(|creature| &creature.name))));
        }
    }
    if !subjects.is_empty() {
        desk.lend(|folio| (sheet.rulings_ui)(ui, &subjects, folio));
        ui.horizontal(|ui| presence_ui(ui, desk, &subjects, &mut orders));
    }
    ui.separator();
    let tabs = match subjects.len() {
        0 => &[Tab::Log][..],
        1 => &Tab::ALL,
        _ => &[Tab::Log, Tab::Token],
    };
    let mut tab = if tabs.contains(&desk.panels.tab) { desk.panels.tab } else { Tab::Log };
    let row = ui.horizontal(|ui| {
        let picked = widgets::pick(ui, Some(tab), tabs.iter().copied(), |tab| tab.to_string());
        if !subjects.is_empty() {
            let right = egui::Layout::right_to_left(egui::Align::Center);
            ui.with_layout(right, |ui| pilot_bar::handover_ui(ui, desk, &subjects));
        }
        picked
    });
    if let Some(picked) = row.inner {
        (tab, desk.panels.tab) = (picked, picked);
    }
    match subjects.first().filter(|_| tab != Tab::Log) {
        None => log::ui(ui, &desk.view.log),
        Some(first) => {
            // In a child of its own, so that a row too wide for the panel cannot move it.
            let mut body =
                ui.new_child(egui::UiBuilder::new().max_rect(ui.available_rect_before_wrap()));
            egui::ScrollArea::vertical().id_salt(tab).auto_shrink(false).show(&mut body, |ui| {
                ui.push_id(first.id, |ui| {
                    if tab == Tab::Token {
                        token::ui(ui, desk, &subjects)
                    } else {
                        details_ui(ui, sheet, first, &mut orders)
                    }
                });
            });
        }
    }
    orders.into_iter().for_each(|order| desk.order(order));
}

fn header_ui(ui: &mut Ui, desk: &Desk, creature: &CreatureView, orders: &mut Vec<Order>) {
    let card = &creature.card;
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(52.0, 48.0), Sense::hover());
        shapes::portrait(
            ui.painter(),
            rect.center(),
            22.0,
            card.icon,
            creature.side,
            card.condition.is_standing(),
        );
        let picture = desk.view.attachment(creature.body.picture.as_ref());
        shapes::own_picture(
            ui.painter(),
            rect.center(),
            22.0,
            picture.as_ref(),
            card.condition.is_standing(),
        );

        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let renamed = fields::text(ui, "name", &creature.name, |draft| {
                TextEdit::singleline(draft)
                    .font(theme::bold(17.0))
                    .frame(egui::Frame::NONE)
                    .desired_width(f32::INFINITY)
            });
            orders
                .extend(renamed.map(|name| Order::Change(vec![(creature.id, Change::Name(name))])));
            ui.add(egui::Label::new(widgets::muted(&card.summary)).truncate());
        });
    });
}

/// Turns, dice, hiding and leaving: the same in every game.
fn presence_ui(ui: &mut Ui, desk: &Desk, subjects: &[&CreatureView], orders: &mut Vec<Order>) {
    let ids = || subjects.iter().map(|creature| creature.id).collect::<Vec<CreatureId>>();
    let change =
        |change: Change| Order::Change(ids().into_iter().map(|id| (id, change.clone())).collect());
    let all = |is: fn(&CreatureView) -> bool| subjects.iter().all(|creature| is(creature));
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.spacing_mut().button_padding.x = 7.0;

    let mut standing = subjects.iter().filter(|creature| creature.card.condition.is_standing());
    let can_act = standing.any(|creature| desk.view.turns_left(creature) > Some(0));
    let spend = ui
        .add_enabled(can_act, widgets::chip("Spend turn", false))
        .on_hover_text("On something the rules do not cover");
    if spend.on_disabled_hover_text("No turn is left to spend this round.").clicked() {
        orders.push(Order::SpendTurn(ids()));
    }
    if subjects.iter().all(|creature| desk.view.position(creature).is_none()) {
        if ui.add(widgets::chip("Bring here", false)).on_hover_text("Onto this scene").clicked() {
            orders.extend(
                ids()
                    .into_iter()
                    .map(|id| Order::Return(id, Spot::Near(Some(desk.panels.map.centre)))),
            );
        }
    } else if ui
        .add(widgets::chip("Withdraw", false))
        .on_hover_text("Leaves the scene and keeps its sheet")
        .clicked()
    {
        orders.push(Order::Withdraw(ids()));
    }
    let (hidden, own_dice) = (all(|creature| creature.hidden), all(|creature| creature.own_dice));
    let (glyph, what) = if hidden {
        (mdi::MdiEyeOff, "Reveal to the players")
    } else {
        (mdi::MdiEye, "Hide from the players")
    };
    if desk.tool(ui, glyph, Shortcut::Hide, what, 26.0, hidden) {
        orders.push(change(Change::Hide(!hidden)));
    }
    let dice = if own_dice {
        "Rolls real dice. Click to let Lanthorn roll."
    } else {
        "Roll real dice and type them in"
    };
    if widgets::tool(ui, mdi::MdiDiceMultiple, dice, 26.0, own_dice).clicked() {
        orders.push(change(Change::OwnDice(!own_dice)));
    }
    if desk.tool(ui, mdi::MdiContentCopy, Shortcut::Duplicate, "Duplicate", 26.0, false) {
        orders.push(Order::Duplicate(ids()));
    }
    // The key acts only on a selection, never on whoever happens to be acting.
    let deleted = desk.pressed(Shortcut::Remove) && !desk.panels.selected.is_empty();
    let remove = widgets::bare_tool(ui, mdi::MdiDelete, 26.0, false);
    if desk.tipped(remove, Shortcut::Remove, "Remove from the campaign").clicked() || deleted {
        orders.push(Order::Remove(ids()));
    }
}

fn details_ui(ui: &mut Ui, sheet: &Sheet, creature: &CreatureView, orders: &mut Vec<Order>) {
    let mut change = |change: Option<Change>| {
        orders.extend(change.map(|change| Order::Change(vec![(creature.id, change)])))
    };
    let notes = fields::text(ui, "notes", &creature.notes, |draft| {
        TextEdit::multiline(draft)
            .hint_text("Notes, for your eyes only")
            .desired_rows(2)
            .desired_width(f32::INFINITY)
    });
    change(notes.map(Change::Notes));
    ui.horizontal(|ui| {
        ui.label(widgets::muted("Fights for"));
        change(
            widgets::pick(ui, Some(creature.side), Side::ALL, |side| side.to_string())
                .map(Change::Side),
        );
    });
    (sheet.details_ui)(ui, creature, orders);
}
