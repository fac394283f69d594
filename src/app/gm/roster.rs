//! The left panel in play: whose turn it is, everyone's health, and the clocks.

use bevy_egui::egui::{self, Align, Align2, Layout, Rect, Response, Sense, StrokeKind, Ui, vec2};

use super::{Desk, clocks, explanation};
use crate::{
    app::{
        input::Shortcut,
        theme::{self, pips, shapes, widgets},
    },
    named::unnumbered,
    table::{CreatureView, Order, Side},
};

const ROW_HEIGHT: f32 = 48.0;
/// Rows are lower in a list longer than this.
const FEW_ROWS: usize = 11;
const LOW_ROW_HEIGHT: f32 = 42.0;

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk) {
    let view = desk.view;
    ui.horizontal(|ui| {
        ui.add_space(4.0);
        let turn = view
            .menu()
            .filter(|_| view.conflict.round() > Some(0))
            .map(|menu| format!(" · {}' turn", menu.side));
        let stage = view.stage().unwrap_or("On the scene".into());
        ui.label(widgets::caption(&(stage + &turn.unwrap_or_default())));
    });
    ui.with_layout(Layout::bottom_up(Align::Min), |ui| {
        ui.horizontal(|ui| {
            if desk.practice().is_some() {
                return;
            }
            let add = ui.add(widgets::with_icon(ui, icondata_mdi::MdiPlus, "Add"));
            desk.panels.bestiary.open |=
                desk.tipped(add, Shortcut::Bestiary, "Add heroes and creatures").clicked();
            if view.conflict.round().is_some()
                && ui
                    .add(widgets::with_icon(ui, icondata_mdi::MdiFlagCheckered, "End conflict"))
                    .clicked()
            {
                desk.order(Order::EndConflict);
            }
        });
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| lists_ui(ui, desk));
        });
    });
}

/// Beside the world map.
pub(super) fn party_ui(ui: &mut Ui, desk: &mut Desk) {
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.label(widgets::caption("The party"));
        let company = &desk.view.travel.company;
        let purse = company.price(company.coins()).map(|coins| format!("{coins} between them"));
        let words = company.heroes.is_empty().then(|| "Add heroes from the bestiary.".to_owned());
        words.or(purse).map(|words| ui.label(widgets::muted(words)));
        for creature in
            desk.view.creatures.iter().filter(|it| it.side == Side::Party && it.token.is_some())
        {
            let row = row_ui(ui, desk, creature, LOW_ROW_HEIGHT);
            desk.click(creature.id, &row);
        }
        clocks::ui(ui, desk);
    });
}

fn lists_ui(ui: &mut Ui, desk: &mut Desk) {
    let creatures = &desk.view.creatures;
    if creatures.is_empty() {
        ui.label(widgets::muted(match desk.practice() {
            None => "Nobody is here yet. Press Add to bring in heroes and creatures.",
            Some(_) => "The heroes that you pick will be listed here.",
        }));
    }
    let group = |belongs: &dyn Fn(&CreatureView) -> bool| {
        creatures.iter().filter(|c| belongs(c)).collect::<Vec<_>>()
    };
    let view = desk.view;
    let is_here = |creature: &CreatureView| view.position(creature).is_some();
    if !creatures.is_empty() && !creatures.iter().any(|it| is_here(it) && !it.hidden) {
        ui.label(widgets::muted("Nobody is in sight here."));
    }
    let place = |creature: &CreatureView| creature.card.bearing.place;
    let mut in_order = group(&|c| is_here(c) && !c.hidden && place(c).is_some());
    in_order.sort_by_key(|creature| place(creature));
    let waits = |c: &CreatureView| is_here(c) && !c.hidden && place(c).is_none();
    let groups = [
        (None, in_order),
        (None, group(&|c| waits(c) && c.side == Side::Party)),
        (None, group(&|c| waits(c) && c.side == Side::Foes)),
        (Some("Hidden"), group(&|c| is_here(c) && c.hidden)),
        (
            Some("On another scene"),
            group(&|c| c.token.is_some() && !is_here(c) && c.side == Side::Party),
        ),
        (Some("Withdrawn"), group(&|c| c.token.is_none())),
    ];
    let rows: usize = groups.iter().map(|(_, members)| members.len()).sum();
    let height = if rows > FEW_ROWS { LOW_ROW_HEIGHT } else { ROW_HEIGHT };
    let acting = view.acting().map(|acting| acting.id);
    let newly_acting = acting.filter(|_| desk.panels.followed != acting);
    desk.panels.followed = acting;
    for (title, members) in groups.into_iter().filter(|(_, members)| !members.is_empty()) {
        title.map(|title| ui.label(widgets::caption(title)));
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let (pitch, in_view) = (height + 2.0, ui.clip_rect().y_range().expand(height + 2.0));
            for creature in members {
                if !in_view.contains(ui.cursor().top()) && newly_acting != Some(creature.id) {
                    ui.add_space(pitch);
                    ui.skip_ahead_auto_ids(1);
                    continue;
                }
                let response = row_ui(ui, desk, creature, height);
                if newly_acting == Some(creature.id) {
                    response.scroll_to_me(None);
                }
                desk.click(creature.id, &response);
            }
        });
        ui.add_space(4.0);
    }
    if desk.practice().is_none() {
        clocks::ui(ui, desk);
    }
}

/// A row's frame and portrait. Returns the space that is left for words.
pub(super) fn row_frame(ui: &Ui, response: &Response, selected: bool) -> Rect {
    if selected || response.hovered() {
        ui.painter().rect_filled(response.rect, theme::ROUNDING, theme::RAISED);
    }
    Rect::from_min_max(response.rect.min + vec2(50.0, 6.0), response.rect.max - vec2(8.0, 6.0))
}

pub(super) fn portrait_centre(response: &Response) -> egui::Pos2 {
    response.rect.left_center() + vec2(25.0, 0.0)
}

fn row_ui(ui: &mut Ui, desk: &Desk, creature: &CreatureView, height: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
    let (card, painter) = (&creature.card, ui.painter());
    let acting = desk.view.acting().is_some_and(|acting| acting.id == creature.id);
    let words = row_frame(ui, &response, acting || desk.panels.selected.contains(&creature.id));
    let intent = card.bearing.intent.as_ref().filter(|_| card.condition.is_standing());
    let words = if intent.is_some() { words.translate(vec2(0.0, -3.0)) } else { words };
    if acting {
        painter.rect_stroke(rect, theme::ROUNDING, (1.2, theme::ACCENT), StrokeKind::Inside);
    }
    let standing = card.condition.is_standing();
    shapes::portrait(painter, portrait_centre(&response), 17.0, card.icon, creature.side, standing);
    let picture = desk.view.attachment(creature.body.picture.as_ref());
    shapes::own_picture(painter, portrait_centre(&response), 17.0, picture.as_ref(), standing);
    if let Some(place) = card.bearing.place {
        shapes::place(painter, portrait_centre(&response) - vec2(14.0, 11.0), 8.0, place);
    }

    if creature.ai.is_some() && (creature.side == Side::Party || !desk.is_solo()) {
        let corner = portrait_centre(&response) + vec2(14.0, 12.0);
        painter.circle_filled(corner, 8.0, theme::PANEL);
        theme::icons::paint(painter, icondata_mdi::MdiRobot, corner, 12.0, theme::TEXT);
    }

    let turns = desk.view.turns_left(creature).filter(|_| standing);
    let mut right = words.right();
    if let Some(gauge) = card.gauges.first() {
        let numbers = format!("{}/{}", gauge.now, gauge.most.unwrap_or(gauge.now));
        let color =
            if card.condition.word().is_some() && standing { theme::ACCENT } else { theme::MUTED };
        right = painter
            .text(
                words.right_top() + vec2(0.0, 2.0),
                Align2::RIGHT_TOP,
                numbers,
                theme::regular(theme::SMALL),
                color,
            )
            .left();
    }
    let ink = if standing && turns != Some(0) { theme::TEXT } else { theme::MUTED };
    paint_name(painter, words.with_max_x(right - 4.0), &creature.name, ink);

    // From the right: a diamond for each turn left, then the marks, then the bar in what remains.
    let mut at = words.right_bottom() - vec2(0.0, 8.0);
    for _ in 0..turns.unwrap_or(0).min(5) {
        theme::icons::paint(
            painter,
            icondata_mdi::MdiRhombus,
            at - vec2(5.0, 0.0),
            10.0,
            theme::ACCENT,
        );
        at.x -= 11.0;
    }
    for mark in card.marks.iter().take(4).filter(|_| standing) {
        shapes::mark(painter, at - vec2(8.0, 0.0), 7.5, mark);
        at.x -= 16.0;
    }
    if let Some(intent) = intent {
        let (from, font) = (egui::pos2(words.left(), at.y + 1.0), theme::regular(theme::SMALL));
        let width = at.x - 3.0 - words.left();
        shapes::clipped_text(painter, from, Align2::LEFT_CENTER, intent, font, theme::MUTED, width);
    }
    match (card.gauges.first(), card.condition.word().filter(|_| !standing)) {
        (_, Some(word)) => {
            _ = painter.text(
                egui::pos2(words.left(), at.y),
                Align2::LEFT_CENTER,
                word,
                theme::regular(theme::SMALL),
                theme::MUTED,
            )
        }
        (Some(gauge), _) if gauge.kind.has_pips() => {
            let strip = match intent {
                Some(_) => Rect::from_x_y_ranges(words.x_range(), at.y + 9.5..=at.y + 15.0),
                None => Rect::from_x_y_ranges(words.left()..=at.x - 3.0, at.y - 4.5..=at.y + 4.5),
            };
            pips::line(painter, strip, &pips::of(&card.gauges), card.condition);
        }
        (Some(gauge), _) => {
            let strip = match intent {
                Some(_) => Rect::from_x_y_ranges(words.x_range(), at.y + 10.0..=at.y + 13.0),
                None => Rect::from_x_y_ranges(words.left()..=at.x - 3.0, at.y - 3.0..=at.y + 3.0),
            };
            shapes::bar(painter, strip, gauge, theme::of_gauge(gauge.kind, card.condition));
        }
        _ => {}
    }
    response.on_hover_ui(|ui| explanation::creature_ui(ui, desk, creature))
}

/// If it is too long, it keeps the number that tells it from its copies.
fn paint_name(painter: &egui::Painter, room: egui::Rect, name: &str, ink: egui::Color32) {
    let (font, (stem, number)) = (theme::bold(13.5), unnumbered(name));
    let number = number.map(|it| painter.layout_no_wrap(format!(" {it}"), font.clone(), ink));
    let width = room.width() - number.as_ref().map_or(0.0, |it| it.size().x);
    let written = shapes::clipped_text(painter, room.min, Align2::LEFT_TOP, stem, font, ink, width);
    number.into_iter().for_each(|number| painter.galley(written.right_top(), number, ink));
}
