//! Making an item: a basic one, a rare one designed from it, or anything in words.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        sheets::form::*,
        theme::{self, widgets},
    },
    named::capitalised,
    rules::fabula::{
        compendium::Compendium,
        gear::{Keepsake, Protection, Slot, Ware},
        quality::{Design, Quality},
        terms::{Attribute, DamageType},
    },
};

#[derive(Clone, Default)]
struct Bench {
    slot: Option<Slot>,
    base: usize,
    design: Design,
    text: String,
    price: u16,
    artifact: bool,
}

/// Returns the item once `accept_ui` says so.
pub(super) fn ui(
    ui: &mut Ui,
    compendium: &Compendium,
    accept_ui: impl FnOnce(&mut Ui, &Ware) -> bool,
) -> Option<Ware> {
    let mut accepted = None;
    remembered(ui, |ui, bench: &mut Bench| {
        let mut slot = bench.slot.unwrap_or(Slot::Weapon);
        chips_ui(ui, "", &mut slot, Slot::ALL, |slot| slot.to_string());
        if bench.slot != Some(slot) {
            *bench = Bench { slot: Some(slot), ..Bench::default() };
        }
        let made = if slot == Slot::Keepsake {
            keepsake_ui(ui, bench)
        } else {
            design_ui(ui, compendium, bench, slot)
        };
        ui.separator();
        match made {
            Err(reason) => _ = ui.colored_label(theme::FOE, reason),
            Ok(ware) => {
                row_ui(
                    ui,
                    &format!("{}, {} z", ware.name(), ware.price()),
                    &ware.describe(),
                    |_| (),
                );
                accepted = accept_ui(ui, &ware).then_some(ware);
            }
        }
    });
    accepted
}

fn keepsake_ui(ui: &mut Ui, bench: &mut Bench) -> Result<Ware, String> {
    draft_ui(ui, "Name", &mut bench.design.name);
    draft_ui(ui, "What it is, and what it does", &mut bench.text);
    ui.horizontal(|ui| {
        labelled_ui(ui, "Worth", &mut bench.price, 0..=u16::MAX.into());
        widgets::check(ui, &mut bench.artifact, "An artifact, beyond price");
    });
    let name = Some(bench.design.name.trim().to_owned())
        .filter(|name| !name.is_empty())
        .ok_or("Give it a name.")?;
    let price = if bench.artifact { 0 } else { bench.price.into() };
    Ok(Ware::Keepsake(Keepsake { name, text: bench.text.clone(), price, artifact: bench.artifact }))
}

fn design_ui(
    ui: &mut Ui,
    compendium: &Compendium,
    bench: &mut Bench,
    slot: Slot,
) -> Result<Ware, String> {
    let charm = Ware::Accessory(Protection::with("Charm".into()));
    let is_offered = |ware: &&Ware| {
        ware.slot() == slot
            && (ware.price() > 0
                || matches!(ware, Ware::Weapon(w) if w.breaks)
                || slot == Slot::Accessory)
    };
    let bases: Vec<&Ware> = compendium.wares.values().chain([&charm]).filter(is_offered).collect();
    let base = *bases.get(bench.base).or(bases.first()).ok_or("There is nothing to start from.")?;
    let design = &mut bench.design;
    // Menus would close the panel that this may be in, so everything is in chips.
    stepper_ui(
        ui,
        "From",
        &mut bench.base,
        &bases.iter().map(|ware| ware.name().to_owned()).collect::<Vec<_>>(),
    );
    if let Ware::Weapon(weapon) = base {
        if weapon.breaks {
            return Ok(base.clone());
        }
        chips_ui(ui, "Damage", &mut design.kind, DamageType::TYPED, capitalised);
        ui.horizontal_wrapped(|ui| {
            widgets::check(ui, &mut design.accurate, "Accuracy +1");
            widgets::check(ui, &mut design.heavy, "Damage +4");
            widgets::check(
                ui,
                &mut design.regripped,
                if weapon.two_handed { "One hand" } else { "Two hands" },
            );
        });
        let mut formula = design.accuracy.unwrap_or(weapon.accuracy);
        for (die, name) in ["Rolls", "and"].into_iter().enumerate() {
            chips_ui(ui, name, &mut formula[die], Attribute::ALL, |a| a.to_string());
        }
        design.accuracy = Some(formula).filter(|formula| *formula != weapon.accuracy);
    }
    quality_ui(ui, &mut design.quality, |quality| quality.fits(slot));
    draft_ui(ui, "A name of its own", &mut design.name);
    design.make(base)
}

pub(super) fn quality_ui(
    ui: &mut Ui,
    quality: &mut Option<Quality>,
    allowed: impl Fn(Quality) -> bool,
) {
    let mut name = quality.map(Quality::name);
    let names = Quality::ALL
        .into_iter()
        .filter(|quality| allowed(*quality))
        .map(|quality| Some(quality.name()));
    chips_ui(ui, "Quality", &mut name, [None].into_iter().chain(names), |name| {
        name.unwrap_or("None").to_owned()
    });
    if name != quality.map(Quality::name) {
        *quality = Quality::ALL.into_iter().find(|quality| Some(quality.name()) == name);
    }
    let Some(quality) = quality else { return };
    let variants = quality.variants();
    if variants.len() > 1 {
        let mut index = variants.iter().position(|variant| variant == quality).unwrap_or(0);
        stepper_ui(
            ui,
            "Which",
            &mut index,
            &variants.iter().map(|v| capitalised(v.describe())).collect::<Vec<_>>(),
        );
        *quality = variants[index];
    }
}

/// One of a long list, with arrows to the ones beside it.
fn stepper_ui(ui: &mut Ui, name: &str, index: &mut usize, labels: &[String]) {
    ui.horizontal(|ui| {
        ui.label(widgets::muted(name));
        for (glyph, tip, by) in [
            (icondata_mdi::MdiChevronLeft, "Previous", labels.len() - 1),
            (icondata_mdi::MdiChevronRight, "Next", 1),
        ] {
            if widgets::icon_button(ui, glyph, tip).clicked() {
                *index += by;
            }
        }
        *index %= labels.len();
        ui.label(&labels[*index]);
    });
}
