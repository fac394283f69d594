//! The one box that finds any command, creature, spell or map.

mod commands;
mod things;

use bevy_egui::egui::{self, Align2, Key, Modifiers, Sense, TextEdit, Ui, vec2};

use super::Desk;
use crate::{
    app::theme::{self, icons, shapes, widgets},
    named::has_words,
    table::Gloss,
};

const WIDTH: f32 = 560.0;
const ROW_HEIGHT: f32 = 32.0;
const ROWS_IN_VIEW: f32 = 9.0;
const ABOUT_HEIGHT: f32 = 96.0;

/// It exists while the box is open.
pub(super) struct State {
    text: String,
    chosen: usize,
    glossary: Vec<Gloss>,
}

impl State {
    pub(super) fn new(desk: &Desk) -> Self {
        Self { text: String::new(), chosen: 0, glossary: desk.session.campaign.rules.glossary() }
    }
}

type Deed = Box<dyn FnOnce(&mut Desk, &egui::Context)>;

struct Find {
    glyph: icons::Glyph,
    name: String,
    /// What sort of thing it is, or its key.
    kind: String,
    about: String,
    /// Words that find it, and are not shown.
    tags: String,
    /// Something that is only there to be read has none.
    deed: Option<Deed>,
}

impl Find {
    fn new(glyph: icons::Glyph, name: impl Into<String>, kind: impl Into<String>) -> Self {
        let (about, tags) = Default::default();
        Self { glyph, name: name.into(), kind: kind.into(), about, tags, deed: None }
    }

    fn about(self, about: impl Into<String>) -> Self {
        Self { about: about.into(), ..self }
    }

    fn does(self, deed: impl FnOnce(&mut Desk) + 'static) -> Self {
        Self { deed: Some(Box::new(|desk, _| deed(desk))), ..self }
    }

    /// The lower, the better it matches. `search` is in lower case.
    fn rank(&self, search: &str) -> Option<u8> {
        let Self { kind, about, tags, .. } = self;
        let name = self.name.to_lowercase();
        let begins = |sought: &str| name.split_whitespace().any(|word| word.starts_with(sought));
        match () {
            _ if name == search => Some(0),
            _ if name.starts_with(search) => Some(1),
            _ if search.split_whitespace().all(begins) => Some(2),
            _ if has_words(&name, search) => Some(3),
            _ => has_words(&format!("{name} {kind} {about} {tags}"), search).then_some(4),
        }
    }
}

fn best_first(all: Vec<Find>, search: &str) -> Vec<Find> {
    let search = search.trim().to_lowercase();
    let mut found: Vec<_> =
        all.into_iter().filter_map(|it| Some((it.rank(&search)?, it))).collect();
    found.sort_by_key(|(rank, _)| *rank);
    found.into_iter().map(|(_, find)| find).collect()
}

pub(super) fn ui(ctx: &egui::Context, desk: &mut Desk) {
    let Some(mut state) = desk.panels.search.take() else { return };
    desk.workshop.clerk.watch(ctx.cumulative_frame_nr());
    let id = egui::Id::new("search");
    let area = egui::Modal::default_area(id).anchor(Align2::CENTER_TOP, [0.0, 70.0]);
    let modal = egui::Modal::new(id).area(area).show(ctx, |ui| {
        ui.set_width(WIDTH);
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let [up, down, entered] = [Key::ArrowUp, Key::ArrowDown, Key::Enter].map(pressed);
        let field = TextEdit::singleline(&mut state.text)
            .hint_text("A command, a creature, a spell or a map")
            .font(theme::regular(17.0))
            .desired_width(f32::INFINITY);
        let field = ui.add(field.margin(9));
        field.request_focus();
        let mut all = commands::all(desk);
        all.extend(things::all(desk, &state.glossary));
        let mut found = best_first(all, &state.text);
        let step = isize::from(down) - isize::from(up);
        let chosen = if field.changed() { 0 } else { state.chosen.saturating_add_signed(step) };
        state.chosen = chosen.min(found.len().saturating_sub(1));
        let clicked = list_ui(ui, &found, &mut state.chosen, step != 0 || field.changed());
        about_ui(ui, found.get(state.chosen));
        found.get_mut(state.chosen).filter(|_| entered || clicked)?.deed.take()
    });
    let stays = !modal.should_close();
    match modal.inner {
        Some(deed) => deed(desk, ctx),
        None => desk.panels.search = stays.then_some(state),
    }
}

/// Returns whether the chosen one was clicked.
fn list_ui(ui: &mut Ui, found: &[Find], chosen: &mut usize, follows: bool) -> bool {
    let (height, mut clicked) = (ROWS_IN_VIEW * ROW_HEIGHT, false);
    let list = egui::ScrollArea::vertical().min_scrolled_height(height).max_height(height);
    list.auto_shrink(false).animated(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let is_moving = ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO);
        for (index, find) in found.iter().enumerate() {
            let (rect, row) = ui.allocate_exact_size(vec2(WIDTH, ROW_HEIGHT), Sense::CLICK);
            if row.clicked() || (row.hovered() && is_moving) {
                (*chosen, clicked) = (index, row.clicked());
            }
            if index == *chosen && follows {
                row.scroll_to_me(None);
            }
            if ui.is_rect_visible(rect) {
                paint_row(ui.painter(), rect, find, index == *chosen);
            }
        }
    });
    clicked
}

fn paint_row(painter: &egui::Painter, rect: egui::Rect, find: &Find, is_chosen: bool) {
    if is_chosen {
        painter.rect_filled(rect, theme::ROUNDING, theme::RAISED);
    }
    let ink = if is_chosen { theme::ACCENT } else { theme::MUTED };
    icons::paint(painter, find.glyph, rect.left_center() + vec2(18.0, 0.0), 18.0, ink);
    let [name, kind] =
        [rect.left_center() + vec2(38.0, 0.0), rect.right_center() - vec2(14.0, 0.0)];
    for (at, corner, text, size, ink, width) in [
        (name, Align2::LEFT_CENTER, &find.name, theme::BODY, theme::TEXT, 310.0),
        (kind, Align2::RIGHT_CENTER, &find.kind, theme::SMALL, theme::MUTED, 190.0),
    ] {
        shapes::clipped_text(painter, at, corner, text, theme::regular(size), ink, width);
    }
}

fn about_ui(ui: &mut Ui, find: Option<&Find>) {
    ui.separator();
    let area = egui::ScrollArea::vertical().id_salt(find.map(|find| &find.name)).auto_shrink(false);
    area.min_scrolled_height(ABOUT_HEIGHT).max_height(ABOUT_HEIGHT).show(ui, |ui| match find {
        None => ui.label(widgets::muted("Nothing matches. Try fewer letters.")),
        Some(find) if find.about.is_empty() => {
            ui.label(widgets::muted("Up and Down to choose, Enter to go there, Esc to close."))
        }
        Some(find) => ui.label(&find.about),
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_outranks_a_description_and_its_beginning_outranks_its_middle() {
        let all = [
            ("Gale", "A burst of fire"),
            ("Bonfire", ""),
            ("Wall of fire", ""),
            ("Frost", "Cold"),
            ("Firefly", ""),
            ("Fire", ""),
        ];
        let names = |search| {
            let all =
                all.map(|(name, about)| Find::new(icondata_mdi::MdiMap, name, "").about(about));
            best_first(all.into(), search).into_iter().map(|it| it.name).collect::<Vec<_>>()
        };
        assert_eq!(names(" FIRE"), ["Fire", "Firefly", "Wall of fire", "Bonfire", "Gale"]);
        assert_eq!(names("fi wa"), ["Wall of fire"]);
        assert_eq!(names(""), all.map(|(name, _)| name));
    }
}
