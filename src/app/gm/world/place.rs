//! The card of one hex: its ground and threat, and the place in it.

use bevy_egui::egui::{RichText, TextEdit, Ui};
use icondata_mdi as mdi;

use super::kit::fresh_name;
use crate::{
    app::{
        gm::Desk,
        sheets::form::{
            button_ui, chip_ui, chips_ui, draft_ui, menu_ui, note_ui, picker_ui, remembered,
            toggles_ui,
        },
        theme::{self, fields, widgets},
        workshop::{errands::Party, world_errands},
        world::marks::of_threat,
    },
    table::{SceneId, TravelOrder},
    travel::{Hex, Land, Landmark, LandmarkKind, Link, Service, Survey, Threat},
};

/// In letters, of a map's name on its button.
const LONGEST_LABEL: usize = 22;

pub(super) fn ui(ui: &mut Ui, desk: &mut Desk, land: &Land, hex: Hex) {
    let Some((threat, cause)) = Survey::of(land).threat(hex) else { return };
    if let Some(place) = land.place_at(hex) {
        place_ui(ui, desk, place);
        ui.separator();
    }
    let region = land.region_at(hex).map(|it| format!(", in {}", it.name)).unwrap_or_default();
    ui.label(widgets::strong(
        format!("{}{region}", land.ground.get(hex).unwrap_or_default()),
        14.0,
    ));
    let words = format!("{threat} threat, {}, from {cause}", threat.die(false));
    ui.label(RichText::new(words).size(13.0).color(of_threat(threat)));
    ui.horizontal_wrapped(|ui| {
        let roads = land.roads.iter().enumerate().filter(|(_, it)| it.way.contains(&hex));
        for (order, (index, road)) in roads.enumerate() {
            let name = if order == 0 { "Road" } else { "Another road" };
            let mut threat = road.threat;
            let label = |it: Threat| format!("{name}: {}", it.name().to_lowercase());
            menu_ui(ui, &mut threat, Threat::ALL, label);
            if threat != road.threat {
                desk.edit_land(|land| land.roads[index].threat = threat);
            }
        }
        if land.place_at(hex).is_some() {
            return;
        }
        if chip_ui(ui, "Add a place") {
            let place = desk.panels.world.kit.place(hex);
            desk.edit_land(|land| land.places.push(place));
        }
        widgets::popup(&widgets::menu_chip(ui, "A player adds one"), 330.0, |ui| {
            invent_ui(ui, desk, hex)
        });
    });
}

fn place_ui(ui: &mut Ui, desk: &mut Desk, before: &Landmark) {
    let mut place = before.clone();
    let mut is_removed = false;
    ui.horizontal(|ui| {
        let name = fields::text(ui, "name", &place.name, |it| {
            TextEdit::singleline(it).font(theme::bold(15.0)).desired_width(206.0)
        });
        place.name = name.filter(|it| !it.trim().is_empty()).unwrap_or(place.name.clone());
        if widgets::icon_button(ui, mdi::MdiDiceMultiple, "Another name").clicked() {
            place.name = fresh_name(place.kind);
        }
        is_removed = widgets::icon_button(ui, mdi::MdiDelete, "Remove this place").clicked();
    });
    ui.horizontal(|ui| {
        menu_ui(ui, &mut place.kind, LandmarkKind::ALL, |it| it.to_string());
        widgets::check(ui, &mut place.hidden, "Hidden until found");
    });
    let mut services: Vec<Service> = place.services.iter().copied().collect();
    toggles_ui(ui, "Services", &mut services, Service::ALL.map(|it| (it, it.to_string())));
    place.services = services.into_iter().collect();
    place.notes = fields::prose(ui, "Notes, for you alone", &place.notes).unwrap_or(place.notes);
    ui.horizontal_wrapped(|ui| {
        enter_ui(ui, desk, before);
        place.map = map_ui(ui, desk, before).unwrap_or(place.map);
    });
    if is_removed || place != *before {
        desk.edit_land(|land| {
            land.place_mut(before.at).into_iter().for_each(|old| *old = place.clone());
            land.places.retain(|it| !is_removed || it.at != before.at);
        });
    }
}

fn scene_name<'a>(desk: &Desk<'a>, place: &Landmark) -> Option<&'a str> {
    let id = SceneId::from(place.map?);
    desk.view.scenes.iter().find(|(own, _)| *own == id).map(|(_, name)| name.as_str())
}

/// A ruin or a cave with no battle map is given a dungeon on the way in.
pub(super) fn enter_ui(ui: &mut Ui, desk: &mut Desk, place: &Landmark) {
    let has_map = scene_name(desk, place).is_some();
    if !has_map && !matches!(place.kind, LandmarkKind::Ruin | LandmarkKind::Cave) {
        return;
    }
    let is_near = place.at.distance(desk.trek().party) <= 2;
    let obstacle = desk.view.travel.distraction.or((!is_near).then_some("The party is not here."));
    if !button_ui(ui, widgets::with_icon(ui, mdi::MdiLocationEnter, "Go in"), obstacle) {
        return;
    }
    if has_map {
        desk.travel(TravelOrder::Enter(place.at));
    } else {
        desk.workshop.start(world_errands::dig(
            place.clone(),
            Party::of(&desk.session.campaign),
            true,
        ));
    }
    desk.turn_to_play();
}

enum Source {
    Scene(Option<Link>),
    Archive(String),
    Generated,
}

/// Returns the scene that was picked as its battle map. Others arrive by an errand.
fn map_ui(ui: &mut Ui, desk: &mut Desk, place: &Landmark) -> Option<Option<Link>> {
    let clerk = &mut desk.workshop.clerk;
    clerk.watch(ui.ctx().cumulative_frame_nr());
    let listings = clerk.listings.clone().unwrap_or_default();
    let scenes =
        desk.view.scenes.iter().map(|(id, name)| (Source::Scene(Some((*id).into())), name.clone()));
    let filed = listings.iter().filter(|it| it.fault.is_none());
    let filed = filed.map(|it| (Source::Archive(it.id.clone()), format!("From Prep: {}", it.name)));
    let others =
        [(Source::Generated, "Generate a dungeon".into()), (Source::Scene(None), "None".into())];
    let label = scene_name(desk, place).map_or("Choose a battle map".into(), |name| {
        match name.char_indices().nth(LONGEST_LABEL) {
            Some((end, _)) => format!("Map: {}…", name[..end].trim_end_matches([' ', ','])),
            None => format!("Map: {name}"),
        }
    });
    let errand = match picker_ui(ui, &label, scenes.chain(filed).chain(others))? {
        Source::Scene(link) => return Some(link),
        Source::Archive(id) => world_errands::link(desk.workshop.archive.clone(), id, place.at),
        Source::Generated => {
            world_errands::dig(place.clone(), Party::of(&desk.session.campaign), false)
        }
    };
    desk.workshop.start(errand);
    None
}

#[derive(Clone, Default)]
struct Invention(String, LandmarkKind);

fn invent_ui(ui: &mut Ui, desk: &mut Desk, hex: Hex) {
    let (view, point) = (desk.view, desk.view.travel.company.customs.point);
    remembered(ui, |ui, Invention(name, kind)| {
        draft_ui(ui, "What it is called", name);
        chips_ui(ui, "", kind, LandmarkKind::ALL, |it| it.to_string());
        note_ui(
            ui,
            point
                .map_or("Whose idea is it?".into(), |point| format!("Who spends a {point} on it?")),
        );
        ui.horizontal_wrapped(|ui| {
            for (id, hero) in &view.travel.company.heroes {
                let Some(creature) = view.creature(*id) else { continue };
                let label = point.map_or(creature.name.clone(), |_| {
                    format!("{}, with {}", creature.name, hero.points)
                });
                let poor = point
                    .filter(|_| hero.points == 0)
                    .map(|point| format!("They have no {point}."));
                let obstacle = poor.or(name.trim().is_empty().then(|| "Name it first.".into()));
                if button_ui(ui, widgets::chip(label, false), obstacle) {
                    let place = Landmark::usual(std::mem::take(name).trim().into(), *kind, hex);
                    desk.travel(TravelOrder::Invent(*id, place));
                    ui.close();
                }
            }
        });
    });
}
