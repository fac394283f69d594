//! Making a world, and the settings of the one that there is.

use bevy_egui::egui::{self, Ui};
use icondata_mdi as mdi;

use crate::{
    app::{
        attaching::Purpose,
        gm::Desk,
        sheets::form::{card_ui, chips_ui, labelled_ui, note_ui, seed_ui},
        theme::{fields, widgets},
        workshop::world_errands,
    },
    named::named_enum,
    travel::{Ground, Land},
};

const SIZES: [([i32; 2], &str); 3] =
    [([30, 22], "A province"), ([60, 44], "A kingdom"), ([140, 100], "A continent")];
const MOST_SEEDS: u64 = 100_000;

named_enum! {
    Origin { Generated = "Generate one", Painted = "Paint my own", Picture = "Use my picture" }
}

pub(super) struct State {
    origin: Origin,
    size: [i32; 2],
    seed: u64,
}

impl Default for State {
    fn default() -> Self {
        Self {
            origin: Origin::Generated,
            size: SIZES[1].0,
            seed: rand::random_range(0..MOST_SEEDS),
        }
    }
}

pub(super) fn page_ui(ui: &mut Ui, desk: &mut Desk) {
    ui.set_max_width(460.0);
    card_ui(ui, "This campaign has no world yet", |ui| new_ui(ui, desk));
}

fn new_ui(ui: &mut Ui, desk: &mut Desk) {
    let State { origin, size, seed } = &mut desk.panels.world.founding;
    chips_ui(ui, "", origin, Origin::ALL, |it| it.to_string());
    ui.horizontal(|ui| {
        let own = SIZES.into_iter().find(|(preset, _)| preset == size);
        *size = widgets::pick(ui, own, SIZES, |(_, name)| name.into()).map_or(*size, |it| it.0);
    });
    ui.horizontal(|ui| {
        labelled_ui(ui, "Hexes across", &mut size[0], Ground::SIDES);
        if *origin != Origin::Picture {
            labelled_ui(ui, "Down", &mut size[1], Ground::SIDES);
        }
        if *origin == Origin::Generated {
            seed_ui(ui, seed);
        }
    });
    let (origin, size) = (*origin, *size);
    if origin == Origin::Picture {
        note_ui(
            ui,
            "Hexes are laid over it. They start as plains: paint each one's terrain to set its threat.",
        );
        return desk.attach_ui(
            ui,
            mdi::MdiImage,
            "Choose the picture…",
            Purpose::NewWorld(size[0]),
        );
    }
    if ui.add(widgets::primary("Make the world")).clicked() {
        let seed = (origin == Origin::Generated)
            .then(|| std::mem::replace(seed, rand::random_range(0..MOST_SEEDS)));
        desk.workshop.start(world_errands::found_world(size, seed));
        desk.panels.world.viewpoint = None;
        egui::Popup::close_all(ui.ctx());
    }
}

pub(super) fn settings_ui(ui: &mut Ui, desk: &mut Desk, land: &Land) {
    let [columns, rows] = land.ground.size();
    ui.label(widgets::caption(&format!("This world, {columns} by {rows} hexes")));
    if let Some(name) = fields::line(ui, "world name", &land.name) {
        desk.edit_land(|land| land.name = name);
    }
    let mut hexes = land.hexes_a_day;
    let range = i32::from(*Land::DAY_LENGTHS.start())..=i32::from(*Land::DAY_LENGTHS.end());
    ui.horizontal(|ui| labelled_ui(ui, "Hexes in a day on foot", &mut hexes, range));
    if hexes != land.hexes_a_day {
        desk.edit_land(|land| land.hexes_a_day = hexes);
    }
    if land.picture.is_none() {
        desk.attach_ui(ui, mdi::MdiImage, "Stretch a picture over it…", Purpose::World);
    } else if ui.add(widgets::with_icon(ui, mdi::MdiImageOff, "Remove its picture")).clicked() {
        desk.edit_land(|land| land.picture = None);
    }
    ui.separator();
    ui.label(widgets::caption("Another in its place"));
    note_ui(ui, "The journal and the notebook stay, and Undo brings this one back.");
    new_ui(ui, desk);
}
