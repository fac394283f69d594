//! A hero's whole sheet: levels to spend, what it carries, its Bonds, Arcana and companion.

use bevy_egui::egui::Ui;

use super::{Member, Scribe, hero_ui, lessons, workbench};
use crate::{
    app::{
        library::Chore,
        sheets::{fabula::details::bonds_ui, form::*},
        theme::{self, widgets},
    },
    rules::fabula::{
        gear::{Place, Ware},
        knack::Knack,
        night::FOR_A_LEVEL,
        orders::GmOrder,
        trade::{Deal, Trade},
        training::Lesson,
    },
};

pub(super) fn ui(ui: &mut Ui, scribe: &mut Scribe) {
    let Some(hero) = hero_ui(ui, scribe) else { return };
    let mut edited = hero.sheet.clone();
    ui.push_id(hero.id, |ui| {
        columns_ui(ui, 0.5, |ui, left| {
            if !left {
                card_ui(ui, "Equipment and backpack", |ui| gear_ui(ui, scribe, hero));
                card_ui(ui, "Traits", |ui| {
                    edited
                        .profile
                        .traits
                        .iter_mut()
                        .enumerate()
                        .for_each(|(index, text)| _ = ui.push_id(index, |ui| text_ui(ui, text)));
                    bonds_ui(ui, &mut edited.bonds.0);
                });
                return;
            }
            if let Some(question) = scribe.compendium.question(hero.sheet.stats()) {
                card_ui(ui, "A new level", |ui| {
                    let lesson = lessons::ui(ui, scribe, hero.sheet.stats(), &question);
                    lesson
                        .into_iter()
                        .for_each(|lesson| scribe.give(GmOrder::Teach(hero.id, lesson)));
                });
            }
            card_ui(ui, &hero.sheet.stats().summary(), |ui| {
                ui.horizontal_wrapped(|ui| {
                    labelled_ui(ui, "XP", &mut edited.career.experience, 0..=999);
                    ui.label(widgets::muted(format!("of {FOR_A_LEVEL}")));
                    let mut zenit = edited.career.zenit.min(999_999) as i32;
                    labelled_ui(ui, "Zenit", &mut zenit, 0..=999_999);
                    edited.career.zenit = if zenit == 999_999 {
                        edited.career.zenit.max(999_999)
                    } else {
                        zenit as u32
                    };
                    if ui.add(widgets::with_icon(ui, icondata_mdi::MdiPrinter, "PDF")).clicked() {
                        scribe.folio.chores.push(Chore::Print(hero.id));
                    }
                });
                gifts_ui(ui, scribe, hero);
                let stats = hero.sheet.stats();
                stats
                    .skills
                    .0
                    .iter()
                    .for_each(|skill| row_ui(ui, &skill.title(), &skill.text, |_| ()));
                if !stats.spells.known.is_empty() {
                    section_ui(ui, "Spells", None);
                }
                stats.spells.known.iter().for_each(|spell| {
                    row_ui(ui, &spell.name, &stats.describe_ability(spell), |_| ())
                });
            });
        });
    });
    if edited != *hero.sheet {
        scribe.give(GmOrder::Rewrite(hero.id, Box::new(edited)));
    }
}

/// What comes from play and not from levels.
fn gifts_ui(ui: &mut Ui, scribe: &mut Scribe, hero: Member) {
    let (stats, compendium) = (hero.sheet.stats(), scribe.compendium);
    let (bound, free): (Vec<_>, Vec<_>) =
        compendium.arcana.values().partition(|arcanum| stats.is_bound_to(&arcanum.name));
    for arcanum in &bound {
        row_ui(
            ui,
            &format!("The {}", arcanum.name),
            &compendium.describe_arcanum(&arcanum.name).unwrap_or_default(),
            |_| (),
        );
    }
    if !bound.is_empty() && !free.is_empty() {
        let picked = picker_ui(
            ui,
            "Bind another Arcanum",
            free.iter().map(|a| (a.name.clone(), a.name.clone())),
        );
        picked
            .into_iter()
            .for_each(|name| scribe.give(GmOrder::Teach(hero.id, Lesson::Bind(name))));
    }
    for companion in scribe
        .members(|_, sheet| sheet.part.owner == Some(hero.id) && sheet.stats().is_owed_a_skill())
    {
        let named = compendium
            .tricks(companion.sheet.stats())
            .map(|rule| (Some(rule.name.clone()), rule.name.clone()));
        let options = named.chain([(None, "Another, written on its Full sheet".into())]);
        let picked = picker_ui(ui, &format!("A new skill for {}", companion.name), options);
        picked.into_iter().for_each(|skill| scribe.give(GmOrder::Drill(companion.id, skill)));
    }
    if stats.can(Knack::Companion)
        && scribe.members(|_, sheet| sheet.part.owner == Some(hero.id)).is_empty()
    {
        let fit = compendium
            .creatures
            .values()
            .filter(|creature| creature.stats().could_be_a_companion());
        let picked = picker_ui(
            ui,
            "Choose a companion",
            fit.map(|c| (c.profile.kind.clone(), c.profile.kind.clone())),
        );
        picked.into_iter().for_each(|entry| scribe.give(GmOrder::Adopt(hero.id, entry)));
    }
}

fn gear_ui(ui: &mut Ui, scribe: &mut Scribe, hero: Member) {
    let (gear, stats) = (&hero.sheet.gear, hero.sheet.stats());
    let others: Vec<Member> =
        scribe.heroes().into_iter().filter(|other| other.id != hero.id).collect();
    for place in Place::ALL {
        let held = gear.at(place);
        let about =
            held.map_or("Empty".into(), |ware| format!("{}: {}", ware.name(), ware.describe()));
        row_ui(ui, place.name(), &about, |ui| {
            if held.is_some() && chip_ui(ui, "Put away") {
                scribe.give(Trade::Deal(hero.id, Deal::Equip(place, None)));
            }
        });
    }
    ui.separator();
    for (item, ware) in
        gear.carried.iter().enumerate().filter(|(index, _)| gear.place_of(*index).is_none())
    {
        ui.push_id(item, |ui| {
            row_ui(ui, ware.name(), &ware.describe(), |ui| {
                if widgets::icon_button(ui, icondata_mdi::MdiClose, "Drop it").clicked() {
                    scribe.give(Trade::Deal(hero.id, Deal::Drop(item)));
                }
                if let Some(to) = (!others.is_empty())
                    .then(|| picker_ui(ui, "Give", others.iter().map(Member::option)))
                    .flatten()
                {
                    scribe.give(Trade::Hand { from: hero.id, to, item });
                }
                for place in Place::ALL
                    .into_iter()
                    .rev()
                    .filter(|place| stats.put(gear.outfit, *place, Some(item)).is_some())
                {
                    let label = if place <= Place::Off {
                        place.name().trim_end_matches(" hand")
                    } else {
                        "Wear"
                    };
                    if button_ui(ui, widgets::chip(label, false), stats.cannot_equip(ware)) {
                        scribe.give(Trade::Deal(hero.id, Deal::Equip(place, Some(item))));
                    }
                }
            });
        });
    }
    ui.horizontal_wrapped(|ui| {
        popup_ui(ui, "Add an item", 380.0, |ui| {
            let made = workbench::ui(ui, scribe.compendium, |ui, _: &Ware| {
                ui.add(widgets::primary("Add it")).clicked()
            });
            made.inspect(|_| ui.close())
                .into_iter()
                .for_each(|ware| scribe.give(Trade::Deal(hero.id, Deal::Receive(ware))));
        });
        if !others.is_empty() {
            popup_ui(ui, "Give zenit", 280.0, |ui| lend_ui(ui, scribe, hero, &others));
        }
        ui.label(
            widgets::strong(format!("{} z", hero.sheet.career.zenit), theme::BODY)
                .color(theme::ACCENT),
        );
    });
}

#[derive(Clone, Default)]
struct Loan(u16);

fn lend_ui(ui: &mut Ui, scribe: &mut Scribe, hero: Member, others: &[Member]) {
    remembered(ui, |ui, Loan(zenit): &mut Loan| {
        ui.horizontal_wrapped(|ui| {
            number_ui(ui, "zenit", zenit, 0..=hero.sheet.career.zenit.min(u16::MAX.into()) as i32);
            for other in others.iter().filter(|other| chip_ui(ui, format!("To {}", other.name))) {
                scribe.give(Trade::Lend { from: hero.id, to: other.id, zenit: (*zenit).into() });
            }
        });
    });
}
