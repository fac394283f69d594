//! The archive of maps, and the three ways to begin another.

use bevy::math::UVec2;
use bevy_egui::egui::{self, Align2, Rect, Sense, Ui, vec2};
use icondata_mdi as mdi;

use crate::{
    app::{
        gm::Desk,
        sheets::form::{chip_ui, chips_ui, draft_ui, labelled_ui, note_ui, seed_ui},
        theme::{self, fields, icons, pictures, shapes, widgets},
        workshop::errands::{self, Party},
    },
    campaign::Listing,
    map::{Layout, Recipe, SIZES},
    named::counted,
};

const CARD: egui::Vec2 = vec2(194.0, 170.0);
const PRESETS: [([u16; 2], &str); 3] =
    [([28, 22], "Small"), ([42, 32], "Medium"), ([64, 48], "Large")];
const MOST_SEEDS: u64 = 100_000;

pub struct State {
    search: String,
    layout: Layout,
    size: [u16; 2],
    seed: u64,
    stocked: bool,
    /// The last that was removed, which can be put back.
    removed: Option<Listing>,
}

impl Default for State {
    fn default() -> Self {
        Self {
            search: String::new(),
            layout: Layout::Rooms,
            size: PRESETS[1].0,
            seed: rand::random_range(0..MOST_SEEDS),
            stocked: true,
            removed: None,
        }
    }
}

pub fn ui(ui: &mut Ui, desk: &mut Desk) {
    desk.workshop.clerk.watch(ui.ctx().cumulative_frame_nr());
    ui.horizontal(|ui| begin_ui(ui, desk));
    let (state, clerk) = (&mut desk.panels.prep.gallery, &mut desk.workshop.clerk);
    state.removed.take_if(|removed| {
        let row = ui.horizontal(|ui| {
            ui.label(widgets::muted(format!("{} was removed.", removed.name)));
            chip_ui(ui, "Put it back").then(|| clerk.restore(removed.id.clone())).is_some()
        });
        row.inner
    });
    let Some(listings) = clerk.listings.clone() else { return };
    let found: Vec<&Listing> = listings.iter().filter(|it| it.matches(&state.search)).collect();
    if listings.is_empty() {
        note_ui(
            ui,
            "Draw a dungeon, generate one, or drop a map or a picture here. They save themselves, and every campaign can use them.",
        );
    } else if found.is_empty() {
        note_ui(ui, "No map matches.");
    }
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(10.0, 10.0);
            found.into_iter().for_each(|listing| card_ui(ui, desk, listing));
        });
    });
}

fn begin_ui(ui: &mut Ui, desk: &mut Desk) {
    let archive = desk.workshop.archive.clone();
    if ui.add(widgets::primary("Draw a dungeon")).clicked() {
        desk.workshop.start(errands::begin(archive.clone()));
    }
    let generate = ui.add(widgets::with_icon(ui, mdi::MdiDiceMultiple, "Generate"));
    widgets::popup(&generate, 320.0, |ui| generate_ui(ui, desk));
    let import = ui.add(widgets::with_icon(ui, mdi::MdiImport, "Import"));
    widgets::popup(&import, 320.0, |ui| {
        note_ui(
            ui,
            "Universal VTT, Watabou, donjon, Lanthorn's own, or a plain picture. You can also drop the file on the window.",
        );
        let browse = ui.add(widgets::with_icon(ui, mdi::MdiFolderOpen, "Choose a file…")).clicked();
        let path = fields::path(ui, "import");
        if browse || path.is_some() {
            desk.workshop.start(errands::import(archive, path));
            ui.close();
        }
    });
    ui.add_space(12.0);
    ui.visuals_mut().extreme_bg_color = theme::PANEL;
    draft_ui(ui, "Search: a name, a note or a creature", &mut desk.panels.prep.gallery.search);
}

fn generate_ui(ui: &mut Ui, desk: &mut Desk) {
    let State { layout, size, seed, stocked, .. } = &mut desk.panels.prep.gallery;
    chips_ui(ui, "", layout, Layout::ALL, |it| it.to_string());
    ui.horizontal(|ui| {
        let own = PRESETS.into_iter().find(|(preset, _)| preset == size);
        *size = widgets::pick(ui, own, PRESETS, |(_, name)| name.into()).map_or(*size, |it| it.0);
    });
    ui.horizontal(|ui| {
        for (label, side) in ["Width", "Height"].into_iter().zip(size.iter_mut()) {
            labelled_ui(ui, label, side, *SIZES.start() as i32..=*SIZES.end() as i32);
        }
        seed_ui(ui, seed);
    });
    widgets::check(ui, stocked, "Stock it for the party");
    if ui.add(widgets::primary("Generate")).clicked() {
        let next = rand::random_range(0..MOST_SEEDS);
        let (size, seed) = (UVec2::from(size.map(u32::from)), std::mem::replace(seed, next));
        let (recipe, party) = (
            Recipe { layout: *layout, size, seed },
            stocked.then(|| Party::of(&desk.session.campaign)),
        );
        desk.workshop.start(errands::conjure(desk.workshop.archive.clone(), recipe, party));
        ui.close();
    }
}

fn card_ui(ui: &mut Ui, desk: &mut Desk, listing: &Listing) {
    let (rect, card) = ui.allocate_exact_size(CARD, Sense::CLICK);
    if !ui.is_rect_visible(rect) {
        return;
    }
    let (painter, archive) = (ui.painter(), desk.workshop.archive.clone());
    let window = rect.shrink(5.0).with_max_y(rect.bottom() - 48.0);
    painter.rect_filled(rect, 10, if card.hovered() { theme::RAISED } else { theme::PANEL });
    painter.rect_filled(window, 6, theme::VOID);
    match listing.thumbnail.as_ref().and_then(|it| pictures::texture(ui.ctx(), it)) {
        Some(texture) => pictures::fitted(painter, window, &texture),
        None => icons::paint(painter, mdi::MdiMap, window.center(), 40.0, theme::FAINT),
    }
    let (about, ink) = match listing.fault {
        Some(_) => ("Cannot be opened".into(), theme::FOE),
        None => (
            format!("{}, {}", counted(listing.levels, "level"), counted(listing.rooms, "room")),
            theme::MUTED,
        ),
    };
    for (down, text, font, ink, width) in [
        (4.0, &listing.name, theme::bold(14.0), theme::TEXT, CARD.x - 20.0),
        (24.0, &about, theme::regular(theme::SMALL), ink, CARD.x - 66.0),
    ] {
        let at = window.left_bottom() + vec2(5.0, down);
        shapes::clipped_text(painter, at, Align2::LEFT_TOP, text, font, ink, width);
    }
    let mut button = |from_right: f32, glyph, tip| {
        let place = Rect::from_min_size(rect.max - vec2(from_right, 28.0), egui::Vec2::splat(24.0));
        let builder = egui::UiBuilder::new().id_salt((&listing.id, tip)).max_rect(place);
        widgets::icon_button(&mut ui.new_child(builder), glyph, tip).clicked()
    };
    let (copies, removes) = (
        button(54.0, mdi::MdiContentDuplicate, "Make a copy"),
        button(28.0, mdi::MdiDelete, "Remove"),
    );
    if copies {
        desk.workshop.start(errands::duplicate(archive, listing.id.clone()));
    } else if removes {
        desk.workshop.clerk.remove(listing.id.clone());
        desk.panels.prep.gallery.removed = Some(listing.clone());
    } else if card.on_hover_text(listing.fault.as_ref().unwrap_or(&listing.name)).clicked() {
        desk.workshop.start(errands::open(archive, listing.id.clone()));
    }
}
