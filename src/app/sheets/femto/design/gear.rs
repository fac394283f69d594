//! Weapons with their properties, and the catalyst.

use bevy_egui::egui::{ScrollArea, Ui};

use super::{chip_rows_ui, draft::CATALYST};
use crate::{
    app::{sheets::form::*, theme::widgets},
    rules::femto::{
        compendium::Compendium,
        gear::{Element, Weapon, WeaponType},
        schema::Design,
        skill::Tag,
    },
};

const MOST_WEAPONS: usize = 4;

pub(super) fn ui(ui: &mut Ui, compendium: &Compendium, design: &mut Design) {
    weapons_ui(ui, compendium, &mut design.weapons, |ui| {
        let mut casts = design.catalyst.is_some();
        widgets::check(ui, &mut casts, "Catalyst").on_hover_text("A thing to cast spells through");
        design.catalyst = casts.then(|| design.catalyst.take().unwrap_or(CATALYST.into()));
    });
    design.catalyst.iter_mut().for_each(|name| draft_ui(ui, "A wand, a charm, a book", name));
}

/// `beside_ui` shares the row of the button that adds one.
pub fn weapons_ui(
    ui: &mut Ui,
    compendium: &Compendium,
    weapons: &mut Vec<Weapon>,
    beside_ui: impl FnOnce(&mut Ui),
) {
    list_ui(
        ui,
        "weapon",
        weapons,
        |it| &mut it.name,
        |ui, weapon| {
            chip_rows_ui(ui, |ui| kind_ui(ui, weapon));
            ui.horizontal(|ui| {
                let properties = widgets::menu_chip(ui, "Properties");
                widgets::popup(&properties, 330.0, |ui| properties_ui(ui, compendium, weapon));
                let is_plain = *weapon == Weapon::with(weapon.name.clone(), weapon.types.clone());
                note_ui(
                    ui,
                    match weapon.types[..] {
                        [kind] if is_plain => benefit(kind).to_owned(),
                        _ => weapon.describe(),
                    },
                );
            });
        },
    );
    ui.horizontal_wrapped(|ui| {
        let label = if weapons.is_empty() { "Take a weapon" } else { "Add a spare" };
        let full = (weapons.len() >= MOST_WEAPONS).then_some("That is as many as it can carry.");
        if button_ui(ui, widgets::chip(label, false), full) {
            let is_new =
                |kind: &WeaponType| weapons.iter().all(|it| it.types.first() != Some(kind));
            let kind = WeaponType::ALL.into_iter().find(is_new);
            weapons.extend(kind.map(Weapon::plain));
        }
        beside_ui(ui);
    });
}

fn benefit(kind: WeaponType) -> &'static str {
    match kind {
        WeaponType::Single => "A normal attack hits on 5.",
        WeaponType::Dual => "Two attacks in a turn.",
        WeaponType::Great => "Crits on 9, fumbles on 2, and cleaves.",
        WeaponType::Ranged => "Reaches distant and flying foes.",
        WeaponType::Shield => "One more hit.",
        WeaponType::Unarmed => "No weapon skills, and it cannot wound.",
    }
}

/// The type that is active. A weapon with no name of its own is renamed to suit.
fn kind_ui(ui: &mut Ui, weapon: &mut Weapon) {
    let active = weapon.types.first().copied();
    for kind in WeaponType::ALL {
        let chip = ui.add(widgets::chip(kind.name(), active == Some(kind)));
        if !chip.on_hover_text(benefit(kind)).clicked() {
            continue;
        }
        if active.is_some_and(|active| Weapon::plain(active).name == weapon.name) {
            weapon.name = Weapon::plain(kind).name;
        }
        match weapon.types.iter().position(|own| *own == kind) {
            Some(index) => weapon.types.swap(0, index),
            None => _ = weapon.types.splice(..usize::from(active.is_some()), [kind]),
        }
    }
}

fn properties_ui(ui: &mut Ui, compendium: &Compendium, weapon: &mut Weapon) {
    note_ui(ui, "A new hero has these only if the GM says so.");
    let signed = |quality: i8| if quality == 0 { "0".into() } else { format!("{quality:+}") };
    chips_ui(ui, "Quality", &mut weapon.quality, -2..=2, |it| signed(it).replace('-', "−"));
    let elements = [None, Some(Element::Fire), Some(Element::Ice), Some(Element::Lightning)];
    chips_ui(ui, "Element", &mut weapon.element, elements, |it| {
        it.map_or("None", Element::name).into()
    });
    let active = weapon.types.first().copied();
    let others =
        WeaponType::ALL.into_iter().filter(|it| Some(*it) != active && *it != WeaponType::Unarmed);
    toggles_ui(ui, "Also", &mut weapon.types, others.map(|it| (it, it.to_string())));
    ui.horizontal(|ui| {
        widgets::check(ui, &mut weapon.catalyst, "A catalyst")
            .on_hover_text("Spells are cast through it");
        widgets::check(ui, &mut weapon.poisoned, "Poisoned")
            .on_hover_text("A normal attack deals a wound");
    });
    draft_ui(ui, "Unique: what it wants, and what it gives", &mut weapon.unique);
    ui.separator();
    note_ui(ui, "Spellbound: it casts one spell, at twice the recharge.");
    let spells = compendium.skills.values().filter(|it| {
        it.is(Tag::Spell)
            && it.is_usable()
            && it.cost > 0
            && it.within.is_none()
            && it.picks.is_empty()
    });
    let before = weapon.bound.clone();
    let mut bound = before.as_deref();
    ScrollArea::vertical().max_height(116.0).show(ui, |ui| {
        let names = [None].into_iter().chain(spells.map(|spell| Some(spell.name.as_str())));
        chips_ui(ui, "", &mut bound, names, |name| name.unwrap_or("None").to_owned());
    });
    weapon.bound = bound.map(str::to_owned);
}
