//! The guided builder for a new hero.

use std::sync::Arc;

use bevy_egui::egui::Ui;

use super::{Scribe, shop, training::Trainer};
use crate::{
    app::{
        sheets::{
            Destination,
            fogent::{gear, sentence},
            form::*,
        },
        theme::{self, widgets},
    },
    dice::Generator,
    named::named_enum,
    rules::fogent::{
        Fogent,
        advancement::{LEVELS, Tier},
        compendium::Compendium,
        creature::Creature,
        gear::{Stack, Stowed},
        money::{Money, Purse},
        terms::Size,
    },
    table::{Game, Order},
};

const UNNAMED: &str = "A new hero";

named_enum! {
    #[derive(Default)]
    Stage {
        #[default]
        Who = "1 Who",
        Attributes = "2 Attributes",
        Skills = "3 Skills",
        Equipment = "4 Equipment",
    }
}

#[derive(Clone, Default)]
struct State {
    stage: Stage,
    name: String,
    hero: Option<Creature>,
}

pub(super) fn ui(ui: &mut Ui, scribe: &mut Scribe) {
    let compendium = scribe.compendium;
    remembered(ui, |ui, state: &mut State| {
        ui.horizontal(|ui| starts_ui(ui, compendium, state));
        let blank = || compendium.novice(UNNAMED, *LEVELS.start());
        let Some(mut hero) = state.hero.take().or_else(blank) else { return };
        let State { stage, name, .. } = state;
        let mut joined = false;
        columns_ui(ui, 0.58, |ui, left| {
            if left {
                return stage_ui(ui, compendium, stage, name, &mut hero);
            }
            // Until it joins, its purse is whatever its equipment leaves of its funds.
            let change = hero.stats().tier().funds().0.saturating_sub(outlay(&hero).0);
            hero.gear.purse = Purse::of(Money(change));
            card_ui(ui, "So far", |ui| joined = finish_ui(ui, compendium, name.trim(), &mut hero));
        });
        if joined {
            hero.profile.kind = std::mem::take(state).name.trim().to_owned();
            scribe.folio.orders.push(Order::Enlist(hero.profile.kind.clone(), Arc::new(hero)));
            scribe.folio.turn_to = Some(Destination::Map);
        } else {
            state.hero = Some(hero);
        }
    });
}

fn outlay(hero: &Creature) -> Money {
    Money(hero.gear.stacks.iter().fold(0, |sum, stack| sum.saturating_add(shop::price(stack).0)))
}

fn starts_ui(ui: &mut Ui, compendium: &Compendium, state: &mut State) {
    let picked = widgets::pick(ui, Some(state.stage), Stage::ALL, |stage| stage.to_string());
    state.stage = picked.unwrap_or(state.stage);
    ui.add_space(20.0);
    let level = state.hero.as_ref().map_or(*LEVELS.start(), |hero| hero.profile.level);
    let random = ui.add(widgets::with_icon(ui, icondata_mdi::MdiDiceMultiple, "Random hero"));
    let random = (random.clicked())
        .then(|| compendium.random_hero(level, &mut Generator::seeded(rand::random())));
    let ready = compendium.designs.values().filter(|(_, is_hero)| *is_hero);
    let ready = picker_ui(ui, "Start from a hero", ready.map(|(it, _)| (it, it.name.clone())));
    if let Some(hero) = random.flatten().or_else(|| compendium.build(ready?, true).ok()) {
        (state.name, state.hero) = (hero.profile.kind.clone(), Some(hero));
    }
    if chip_ui(ui, "Start afresh") {
        *state = State::default();
    }
}

fn stage_ui(
    ui: &mut Ui,
    compendium: &Compendium,
    stage: &mut Stage,
    name: &mut String,
    hero: &mut Creature,
) {
    let before = hero.clone();
    let mut trainer = Trainer::new(compendium, &before);
    match stage {
        Stage::Who => {
            card_ui(ui, "Who", |ui| who_ui(ui, name, hero));
            card_ui(ui, "Disabling characteristics", |ui| {
                note_ui(
                    ui,
                    "The first gives 1 skill point if it lowers a skill, and 2 if an attribute.",
                );
                trainer.flaws_ui(ui);
            });
        }
        Stage::Attributes => card_ui(ui, "Attributes", |ui| trainer.attributes_ui(ui)),
        Stage::Skills => {
            card_ui(ui, "Vocations and their skills", |ui| trainer.vocations_ui(ui));
            card_ui(ui, "Core skills", |ui| trainer.core_ui(ui));
        }
        Stage::Equipment => card_ui(ui, "For sale", |ui| {
            shop::wares_ui(ui, compendium, |ui, ware| {
                if let Some(after) = shop::buy_ui(ui, compendium, &before, ware) {
                    *hero = equipped(after, ware);
                }
            });
        }),
    }
    if let Some((after, _)) = trainer.change {
        *hero = after;
    }
    let next = Stage::ALL.get(*stage as usize + 1);
    if let Some(next) = next.filter(|next| chip_ui(ui, format!("On to {}", &next.name()[2..]))) {
        *stage = *next;
    }
}

/// Takes a first weapon or shield in hand, and puts on armor and containers, where that is allowed.
fn equipped(hero: Creature, ware: &Stack) -> Creature {
    let item = &ware.item;
    let stowed =
        if item.needs_a_hand() && hero.gear.held().all(|it| it.item.handheld != item.handheld) {
            Stowed::Held
        } else if !item.covers.is_empty() || item.capacity().is_some() {
            Stowed::Worn
        } else {
            return hero;
        };
    let mut after = hero.clone();
    let bought =
        hero.gear.stacks.iter().position(|it| it.item == *item && it.stowed == Stowed::Carried);
    bought.and_then(|index| after.gear.stow(index, 1, stowed));
    if after.stats().fault().is_none() { after } else { hero }
}

fn who_ui(ui: &mut Ui, name: &mut String, hero: &mut Creature) {
    let profile = &mut hero.profile;
    draft_ui(ui, "Name", name);
    let before = Tier::of(profile.level);
    let mut tier = before;
    chips_ui(ui, "Tier", &mut tier, Tier::ALL, |tier| tier.to_string());
    if tier != before {
        profile.level = tier.first_level();
    }
    ui.horizontal(|ui| {
        labelled_ui(
            ui,
            "Level",
            &mut profile.level,
            (*LEVELS.start()).into()..=(*LEVELS.end()).into(),
        );
        menu_ui(ui, &mut profile.size, Size::ALL, |size| size.to_string());
        profile.icon = icon_ui(ui, Some(profile.icon)).unwrap_or(profile.icon);
    });
    note_ui(
        ui,
        format!(
            "Skills and vocations go up to {}, and there is {} to spend.",
            tier.cap(),
            tier.funds()
        ),
    );
}

/// Returns whether it is to join the party.
fn finish_ui(ui: &mut Ui, compendium: &Compendium, name: &str, hero: &mut Creature) -> bool {
    let stats = hero.stats();
    ui.label(widgets::strong(if name.is_empty() { UNNAMED } else { name }, 17.0));
    note_ui(ui, stats.summary());
    Trainer::new(compendium, hero).budget_ui(ui);
    let (funds, outlay) = (stats.tier().funds(), outlay(hero));
    let obstacle = (stats.fault().or_else(|| stats.unlawful()))
        .or_else(|| {
            (outlay > funds).then(|| format!("the equipment costs {outlay}, and there is {funds}"))
        })
        .or_else(|| name.is_empty().then(|| "give the hero a name".into()));
    let joined = submit_ui(ui, "Join the party", obstacle.map(sentence));
    ui.separator();
    ui.label(
        widgets::strong(format!("{} of {funds} left", hero.gear.purse.worth()), 13.0)
            .color(theme::ACCENT),
    );
    basket_ui(ui, hero);
    ui.separator();
    preview_ui(ui, &Fogent::stat_block(hero));
    joined
}

fn basket_ui(ui: &mut Ui, hero: &mut Creature) {
    let before = hero.clone();
    gear::load_ui(ui, &before);
    for (index, stack) in gear::in_order(&before) {
        gear::stack_ui(ui, &before, index, stack, |ui, count| {
            let moved = gear::places_ui(ui, &before, index, count, None).map(|(after, _)| after);
            let left = gear::without(&before, index, count);
            let returned = gear::action_ui(ui, "Return it", &left);
            if let Some(after) = moved.or(left.ok().filter(|_| returned)) {
                *hero = after;
            }
        });
    }
}
