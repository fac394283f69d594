//! Buying, selling and finding things.

use bevy_egui::egui::Ui;

use super::Scribe;
use crate::{
    app::{
        sheets::{
            fogent::{Member, gear, sentence},
            form::*,
            party::hero_ui,
        },
        theme::widgets,
    },
    named::has_words,
    rules::fogent::{
        compendium::Compendium,
        creature::Creature,
        gear::{Category, Item, Stack, Stowed},
        money::Money,
    },
    table::{Order, Side},
};

pub(super) fn ui(ui: &mut Ui, scribe: &mut Scribe) {
    let selected = &scribe.folio.selected;
    let customers = scribe
        .folio
        .members(|view, _: &Creature| view.side == Side::Party || selected.contains(&view.id));
    let Some(who) = hero_ui(ui, customers, scribe.folio) else { return };
    let (compendium, orders) = (scribe.compendium, &mut scribe.folio.orders);
    columns_ui(ui, 0.58, |ui, left| {
        if !left {
            let title = format!("{} has {}", who.name, who.sheet.gear.purse);
            return card_ui(ui, &title, |ui| sell_ui(ui, who, orders));
        }
        card_ui(ui, "For sale", |ui| {
            wares_ui(ui, compendium, |ui, ware| {
                let (title, price) = (ware.title(), price(ware));
                if let Some(after) = buy_ui(ui, compendium, who.sheet, ware) {
                    orders.push(who.rewrite(after, format!("buys {title} for {price}")));
                }
                if ui.add(widgets::chip("Free", false)).on_hover_text("Found, or given").clicked() {
                    who.edit(orders, &format!("gains {title}"), |after| {
                        after.gear.add(ware.item.clone(), ware.count, Stowed::Carried)
                    });
                }
            });
        });
    });
}

pub(super) fn price(stack: &Stack) -> Money {
    stack.item.value.times(stack.count)
}

/// A chip with the price. Returns the buyer with the ware, if it was clicked.
pub(super) fn buy_ui(
    ui: &mut Ui,
    compendium: &Compendium,
    buyer: &Creature,
    ware: &Stack,
) -> Option<Creature> {
    let after = compendium.bought(buyer, &ware.item.name).map_err(sentence);
    let clicked =
        button_ui(ui, widgets::chip(price(ware).to_string(), false), after.as_ref().err());
    after.ok().filter(|_| clicked)
}

#[derive(Clone, Default)]
struct Shelf {
    category: Option<Category>,
    search: String,
}

/// A bundle of each item on one shelf, or of each that a search finds on any, cheapest first.
pub(super) fn wares_ui(
    ui: &mut Ui,
    compendium: &Compendium,
    mut buttons: impl FnMut(&mut Ui, &Stack),
) {
    remembered(ui, |ui, Shelf { category, search }: &mut Shelf| {
        let shelf = *category.get_or_insert(Category::Weapon);
        let open = search.is_empty().then_some(shelf);
        let label = |category: Category| category.to_string();
        let picked =
            ui.horizontal_wrapped(|ui| widgets::pick(ui, open, Category::ALL, label)).inner;
        if picked.is_some() {
            (*category, *search) = (picked, String::new());
        }
        draft_ui(ui, "Search every shelf: sword, pierce, light bow…", search);
        let search = search.to_lowercase();
        let is_wanted = |item: &Item| {
            if search.is_empty() {
                return item.category() == shelf;
            }
            has_words(&format!("{} {}", item.name, gear::describe(item)), &search)
        };
        let all = compendium.items.values().filter_map(|item| compendium.item(&item.name).ok());
        let mut wares: Vec<Item> = all.filter(is_wanted).collect();
        wares.sort_by_key(|item| item.value.times(item.bundle.max(1)));
        if wares.is_empty() {
            note_ui(ui, "Nothing matches. Try a name, a skill or a damage type.");
        }
        for item in wares {
            let ware = Stack { count: item.bundle.max(1), item, stowed: Stowed::Carried };
            row_ui(ui, &ware.title(), &gear::describe(&ware.item), |ui| buttons(ui, &ware));
        }
    });
}

fn sell_ui(ui: &mut Ui, who: Member, orders: &mut Vec<Order>) {
    gear::load_ui(ui, who.sheet);
    if who.sheet.gear.stacks.is_empty() {
        note_ui(ui, "Nothing to sell. What is bought is carried until it is held, worn or packed.");
    }
    for (index, stack) in gear::in_order(who.sheet) {
        let worth = |count| stack.item.resale(count);
        let about = format!("{}, sells for {}", gear::place(&stack.stowed), worth(stack.count));
        row_ui(ui, &stack.title(), &about, |ui| {
            let offers = [("Sell", stack.count), ("One", 1)];
            for (label, count) in offers.into_iter().take(stack.count.into()) {
                let worth = worth(count);
                let after = gear::without(who.sheet, index, count);
                let clicked = button_ui(ui, widgets::chip(label, false), after.as_ref().err());
                if let Some(mut after) = after.ok().filter(|_| clicked) {
                    after.gear.purse = after.gear.purse.plus(worth);
                    let words = format!("sells {} for {worth}", gear::some_of(stack, count));
                    orders.push(who.rewrite(after, words));
                }
            }
        });
    }
}
