//! Editing a Combat Roll, with its grips and areas.

use bevy_egui::egui::Ui;

use super::{some_ui, word_ui};
use crate::{
    app::{
        sheets::{fogent::pages::skill_menu_ui, form::*},
        theme::widgets,
    },
    named::capitalised,
    rules::fogent::{
        advancement::ATTRIBUTES,
        compendium::Compendium,
        measures::{Area, Range, Rate},
        pool::Edge,
        spell::MANA,
        terms::{Condition, DamageType},
        weapon::{CLOSE_MELEE, CombatRoll, Grip, Handling},
    },
};

pub(super) const FIRST_AREA: Area = Area::Cone(15.0, 0.0);

pub(super) fn blank() -> CombatRoll {
    CombatRoll::with(
        "Claws".into(),
        CLOSE_MELEE.into(),
        vec![DamageType::Slash],
        vec![Handling::default()],
    )
}

pub(super) fn range(range: Range) -> String {
    format!("{range} range")
}

pub(super) fn ui(ui: &mut Ui, compendium: &Compendium, roll: &mut CombatRoll) {
    draft_ui(ui, "What it is like", &mut roll.text);
    ui.horizontal_wrapped(|ui| {
        skill_menu_ui(ui, &mut roll.skill, compendium);
        menu_ui(ui, &mut roll.range, Range::ALL, range);
        menu_ui(ui, &mut roll.rate, Rate::ALL, capitalised);
    });
    ui.horizontal(|ui| {
        labelled_ui(ui, "Base Dice tier", &mut roll.tier, -15..=15);
        labelled_ui(ui, "Penetration", &mut roll.penetration, 0..=99);
    });
    ui.horizontal_wrapped(|ui| {
        some_ui(ui, "Damage", &mut roll.damage, DamageType::ALL);
        some_ui(ui, "Leaves", &mut roll.inflicts, Condition::ALL);
    });
    ui.horizontal_wrapped(|ui| needs_ui(ui, compendium, roll));
    rows_ui(ui, "grip", &mut roll.grips, grip_ui);
    rows_ui(ui, "area", &mut roll.areas, |ui, (area, edge)| {
        ui.horizontal_wrapped(|ui| {
            area_ui(ui, area);
            menu_ui(ui, edge, Edge::ALL, capitalised);
        });
    });
    ui.horizontal(|ui| {
        let unused =
            Grip::ALL.into_iter().find(|grip| roll.grips.iter().all(|it| it.grip != *grip));
        if let Some(grip) = unused.filter(|_| chip_ui(ui, "Add a grip")) {
            roll.grips.push(Handling { grip, ..Handling::default() });
        }
        if chip_ui(ui, "Add an area") {
            roll.areas.push(roll.areas.last().copied().unwrap_or((FIRST_AREA, Edge::Normal)));
        }
    });
}

/// What it takes to use it.
fn needs_ui(ui: &mut Ui, compendium: &Compendium, roll: &mut CombatRoll) {
    let loads = compendium.items.values().filter_map(|item| item.ammunition.as_ref());
    let mut kinds: Vec<&str> = loads.map(|load| load.kind.as_str()).collect();
    kinds.sort_unstable();
    kinds.dedup();
    let mut kind = roll.ammunition.as_deref();
    maybe_ui(ui, &mut kind, "No ammunition", kinds, |kind| format!("Shoots {kind}"));
    roll.ammunition = kind.map(str::to_owned);
    maybe_ui(ui, &mut roll.strength, "Any STR", ATTRIBUTES, |least| format!("STR {least} or more"));
    widgets::check(ui, &mut roll.thrown, "Thrown");
    widgets::check(ui, &mut roll.unwieldy, "Unwieldy")
        .on_hover_text("Disadvantage in a confined space");
    let mut costs = roll.cost.is_some();
    if widgets::check(ui, &mut costs, "Costs").clicked() {
        roll.cost = costs.then(|| (MANA.into(), 1));
    }
    if let Some((resource, cost)) = &mut roll.cost {
        number_ui(ui, "cost", cost, 0..=999);
        word_ui(ui, "Resource Pool", resource);
    }
}

fn grip_ui(ui: &mut Ui, handling: &mut Handling) {
    ui.horizontal_wrapped(|ui| {
        menu_ui(ui, &mut handling.grip, Grip::ALL, capitalised);
        labelled_ui(ui, "Dice", &mut handling.dice, -20..=20);
        let penetration = |levels| format!("Penetration {levels}");
        maybe_ui(ui, &mut handling.penetration, "Same penetration", 0..=6, penetration);
        maybe_ui(ui, &mut handling.range, "Same range", Range::ALL, range);
        maybe_ui(ui, &mut handling.rate, "Same rate", Rate::ALL, capitalised);
        maybe_ui(ui, &mut handling.shots, "1 shot", 2..=6, |shots| format!("{shots} shots"));
    });
}

pub(super) fn area_ui(ui: &mut Ui, area: &mut Area) {
    let (Area::Sphere(base, each) | Area::Cone(base, each) | Area::Cube(base, each)) = *area;
    let forms = [Area::Sphere(base, each), Area::Cone(base, each), Area::Cube(base, each)];
    menu_ui(ui, area, forms, |area| match area {
        Area::Sphere(..) => "Sphere".into(),
        Area::Cone(..) => "Cone".into(),
        Area::Cube(..) => "Cube".into(),
    });
    let (Area::Sphere(base, each) | Area::Cone(base, each) | Area::Cube(base, each)) = area;
    decimal_ui(ui, "Feet", base, 1000.0);
    decimal_ui(ui, "per die", each, 100.0);
}
