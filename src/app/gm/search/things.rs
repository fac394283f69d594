//! What the search box can find: creatures, maps, places, notes and rules.

use icondata_mdi as mdi;

use super::Find;
use crate::{
    app::{
        gm::{Desk, world},
        theme::icons,
        workshop::errands,
    },
    named::capitalised,
    table::{Gloss, SceneOrder},
};

pub(super) fn all(desk: &Desk, glossary: &[Gloss]) -> Vec<Find> {
    let mut all: Vec<Find> = Vec::new();
    all.extend(desk.view.creatures.iter().map(|creature| {
        let id = creature.id;
        Find::new(icons::of(creature.card.icon), &creature.name, "On the table").does(move |desk| {
            desk.turn_to_play();
            desk.panels.selected = vec![id];
        })
    }));
    // A practice would give away the sheets of foes that have not been beaten.
    if desk.practice().is_none() {
        all.extend(bestiary(desk));
    }
    if desk.keeps_world() {
        all.extend(maps(desk).into_iter().chain(places(desk)));
    }
    let rule = |it: &Gloss| Find::new(mdi::MdiAutoFix, &it.name, capitalised(&it.kind));
    all.extend(glossary.iter().map(|gloss| rule(gloss).about(&gloss.text)));
    all
}

fn bestiary(desk: &Desk) -> Vec<Find> {
    let entries = desk.session.campaign.rules.entries().into_iter().map(|entry| {
        let (id, name) = (entry.id.clone(), entry.name.clone());
        let find = Find {
            tags: entry.tags.join(" "),
            ..Find::new(icons::of(entry.icon), &name, "Bestiary")
        };
        find.about(format!("{}. {}", entry.summary, entry.text)).does(|desk| {
            desk.turn_to_play();
            desk.panels.bestiary.open_at(id, name);
        })
    });
    entries.collect()
}

fn maps(desk: &Desk) -> Vec<Find> {
    let scenes = desk.view.scenes.iter().map(|&(id, ref name)| {
        Find::new(mdi::MdiMap, name, "Scene").does(move |desk| {
            desk.turn_to_play();
            desk.stage(SceneOrder::View(id));
        })
    });
    let open = desk.workshop.open.as_ref().map(|open| &open.id);
    let listings = desk.workshop.clerk.listings.iter().flat_map(|all| all.iter());
    let prepared = listings.filter(|_| !desk.workshop.is_unsaved()).map(|listing| {
        let (id, is_open) = (listing.id.clone(), open == Some(&listing.id));
        Find::new(mdi::MdiPencilRuler, &listing.name, "Prepared map").does(
            move |desk| match is_open {
                true => desk.turn_to_maps(),
                false => desk.open_on_the_board(errands::open(desk.workshop.archive.clone(), id)),
            },
        )
    });
    scenes.chain(prepared).collect()
}

fn places(desk: &Desk) -> Vec<Find> {
    let trek = &desk.view.travel.trek;
    let places = trek.land.iter().flat_map(|land| &land.places).map(|place| {
        let hex = place.at;
        let find = Find::new(mdi::MdiMapMarker, &place.name, capitalised(place.kind));
        find.about(&place.notes).does(move |desk| desk.turn_to_hex(hex))
    });
    let notes = trek.notebook.iter().map(|note| {
        let find = Find::new(mdi::MdiNotebook, &note.title, "Notebook").about(&note.text);
        find.does(|desk| desk.turn_to_world_page(world::Page::Notebook))
    });
    places.chain(notes).collect()
}
