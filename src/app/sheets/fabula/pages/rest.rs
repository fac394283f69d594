//! Resting, the change of Bond after it, and a new scene.

use bevy_egui::egui::Ui;

use super::{Member, Scribe, any_heroes_ui};
use crate::{
    app::sheets::form::*,
    content::same_key,
    named::{capitalised, listed},
    rules::fabula::{
        camp::{Camp, Lodging, Reflection, TENT_IP},
        terms::Emotion,
    },
    table::CreatureId,
};

pub(super) fn ui(ui: &mut Ui, scribe: &mut Scribe) {
    if any_heroes_ui(ui, scribe).is_none() {
        return;
    }
    let party = scribe.party();
    let busy = scribe.in_conflict().then(|| "End the conflict first.".to_owned());
    columns_ui(ui, 0.5, |ui, left| {
        if !left {
            return card_ui(ui, "Bonds after a rest", |ui| bonds_ui(ui, scribe, &party));
        }
        card_ui(ui, "Rest", |ui| {
            remembered(ui, |ui, lodging: &mut Lodging| {
                chips_ui(ui, "", lodging, Lodging::ALL, |lodging| {
                    match (lodging, lodging.price()) {
                        (Lodging::Tent, _) => format!("{lodging}, {TENT_IP} IP"),
                        (_, 0) => lodging.to_string(),
                        (_, price) => format!("{lodging}, {price} z each"),
                    }
                });
                note_ui(
                    ui,
                    "Everyone regains all Hit Points and Mind Points, and loses every status.",
                );
                let guests: Vec<_> =
                    party.iter().map(|hero| (hero.id, hero.sheet.stats())).collect();
                if submit_ui(ui, "Rest", busy.clone().or(lodging.payers(&guests).err())) {
                    scribe.give(Camp::Rest(party.iter().map(|hero| hero.id).collect(), *lodging));
                }
            });
        });
        card_ui(ui, "A new scene", |ui| {
            note_ui(
                ui,
                "Ends lasting spells, renews what can be used once a scene, and brings round whoever surrendered.",
            );
            if submit_ui(ui, "Begin a new scene", busy.as_ref()) {
                scribe.give(Camp::NewScene);
            }
        });
    });
}

#[derive(Clone, Default)]
struct Change(Option<(CreatureId, Reflection)>);

fn bonds_ui(ui: &mut Ui, scribe: &mut Scribe, party: &[Member]) {
    let heroes: Vec<&Member> = party.iter().filter(|hero| hero.sheet.career.reflecting).collect();
    if heroes.is_empty() {
        return note_ui(
            ui,
            "After a rest, each hero may make a Bond, add an emotion to one, or change an emotion.",
        );
    }
    remembered(ui, |ui, Change(change): &mut Change| {
        let mut index = heroes
            .iter()
            .position(|hero| change.as_ref().is_some_and(|(id, _)| *id == hero.id))
            .unwrap_or(0);
        chips_ui(ui, "", &mut index, 0..heroes.len(), |index| heroes[index].name.to_owned());
        let (hero, bonds) = (heroes[index], &heroes[index].sheet.bonds);
        change.take_if(|(id, _)| *id != hero.id);
        let blank =
            Reflection { towards: String::new(), emotion: Emotion::Loyalty, instead_of: None };
        let (_, reflection) = change.get_or_insert((hero.id, blank));
        note_ui(ui, if bonds.0.is_empty() { "No Bonds yet.".into() } else { listed(&bonds.0) });
        let mut names: Vec<&str> =
            party.iter().filter(|other| other.id != hero.id).map(|other| other.name).collect();
        names.extend(
            bonds
                .0
                .iter()
                .map(|bond| bond.towards.as_str())
                .filter(|name| party.iter().all(|p| p.name != *name)),
        );
        let mut towards = names.iter().copied().find(|name| *name == reflection.towards);
        let before = towards;
        chips_ui(ui, "Towards", &mut towards, names.iter().copied().map(Some), |name| {
            name.unwrap_or("").to_owned()
        });
        if towards != before {
            reflection.towards = towards.unwrap_or("").to_owned();
        }
        draft_ui(ui, "Or anyone else", &mut reflection.towards);
        chips_ui(ui, "Feels", &mut reflection.emotion, Emotion::ALL, capitalised);
        let felt = hero
            .sheet
            .stats()
            .bond_towards(&reflection.towards)
            .map(|bond| bond.emotions.clone())
            .unwrap_or_default();
        reflection.instead_of = reflection.instead_of.filter(|old| felt.contains(old));
        if !felt.is_empty() {
            let options = [None].into_iter().chain(felt.into_iter().map(Some));
            chips_ui(ui, "Instead of", &mut reflection.instead_of, options, |old| {
                old.map_or("Nothing".into(), capitalised)
            });
        }
        let own =
            same_key(hero.name, &reflection.towards).then_some("A Bond is towards someone else.");
        if submit_ui(ui, "Change the Bond", own.or(reflection.apply(&mut bonds.clone()).err())) {
            scribe.give(Camp::Reflect(hero.id, reflection.clone()));
        }
    });
}
