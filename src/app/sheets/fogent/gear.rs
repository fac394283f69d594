//! Where a creature has its things, and its coins.

use bevy::math::Vec2;
use bevy_egui::egui::Ui;

use super::{Member, sentence};
use crate::{
    app::{
        sheets::form::*,
        theme::{self, widgets},
    },
    named::listed,
    rules::fogent::{
        creature::Creature,
        effect::Effect,
        gear::{Item, Stack, Stowed},
        money::Coin,
        order,
        orders::GmOrder,
        terms::WeightClass,
    },
    table::Order,
};

/// `others` are those to whom it can give something.
pub(super) fn ui(ui: &mut Ui, who: Member, others: &[Member], orders: &mut Vec<Order>) {
    load_ui(ui, who.sheet);
    for (index, stack) in in_order(who.sheet) {
        stack_ui(ui, who.sheet, index, stack, |ui, count| {
            let moved = places_ui(
                ui,
                who.sheet,
                index,
                count,
                who.view.token.map(|token| token.pos_in_cells),
            );
            orders.extend(moved.map(|(after, words)| who.rewrite(after, words)));
            let left = without(who.sheet, index, count);
            for other in others {
                if action_ui(ui, format!("Give to {}", other.name), &left) {
                    let (from, to) = (who.id, other.id);
                    orders.push(order(GmOrder::Give { from, stack: index, count, to }));
                }
            }
            if action_ui(ui, "Discard", &left) {
                let words = format!("discards {}", some_of(stack, count));
                orders.extend(left.map(|after| who.rewrite(after, words)));
            }
        });
    }
    who.edit(orders, "has its coins counted", |creature| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for coin in Coin::ALL.into_iter().rev() {
                let count = &mut creature.gear.purse.0[coin as usize];
                let before = i32::try_from(*count).unwrap_or(i32::MAX);
                let mut typed = before;
                labelled_ui(ui, coin.name(), &mut typed, 0..=999_999);
                *count = if typed == before { *count } else { typed.unsigned_abs() };
            }
        });
    });
}

pub(super) fn load_ui(ui: &mut Ui, creature: &Creature) {
    match creature.stats().weight_class() {
        WeightClass::Light => note_ui(ui, creature.stats().load_text()),
        class => {
            let load = creature.stats().load_text();
            let text = format!("{load}: -{}d to STR and RFX pools", class as u8);
            ui.label(widgets::muted(text).color(theme::FOE));
        }
    }
}

/// Each stack with its index: what is held first, and what is dropped last.
pub(super) fn in_order(creature: &Creature) -> Vec<(usize, &Stack)> {
    let mut stacks: Vec<_> = creature.gear.stacks.iter().enumerate().collect();
    stacks.sort_by_key(|(_, stack)| match stack.stowed {
        Stowed::Held => 0,
        Stowed::Worn => 1,
        Stowed::Carried => 2,
        Stowed::Packed(_) => 3,
        Stowed::Dropped(_) => 4,
    });
    stacks
}

pub(super) fn place(stowed: &Stowed) -> &'static str {
    match stowed {
        Stowed::Held => "In hand",
        Stowed::Worn => "Worn",
        Stowed::Carried => "Carried",
        Stowed::Packed(_) => "Packed",
        Stowed::Dropped(_) => "Dropped",
    }
}

/// A row whose button opens `actions`, which are told how many of the stack they are for.
pub(super) fn stack_ui(
    ui: &mut Ui,
    owner: &Creature,
    index: usize,
    stack: &Stack,
    actions: impl FnOnce(&mut Ui, u16),
) {
    let within = match &stack.stowed {
        Stowed::Packed(container) => Some(format!("in the {container}")),
        _ => None,
    };
    let fill = stack.item.capacity().map(|_| {
        let (inside, room) = owner.gear.fill(&stack.item.name);
        format!("holding {inside:.1} of {room} lb")
    });
    let about = listed([format!("{:.1} lb", stack.weight())].into_iter().chain(within).chain(fill));
    ui.push_id((index, &stack.item.name), |ui| {
        let id = ui.id().with(stack.count);
        row_ui(ui, &stack.title(), &about, |ui| {
            widgets::popup(&widgets::menu_chip(ui, place(&stack.stowed)), 270.0, |ui| {
                note_ui(ui, describe(&stack.item));
                let mut count = ui.data(|data| data.get_temp(id)).unwrap_or(stack.count);
                if stack.count > 1 {
                    let range = 1..=stack.count.into();
                    ui.horizontal(|ui| labelled_ui(ui, "How many", &mut count, range));
                    ui.data_mut(|data| data.insert_temp(id, count));
                }
                ui.horizontal_wrapped(|ui| actions(ui, count));
            });
        });
    });
}

/// A chip in a popup, which says why if the change cannot be made.
pub(super) fn action_ui(
    ui: &mut Ui,
    label: impl Into<String>,
    after: &Result<Creature, String>,
) -> bool {
    let clicked = button_ui(ui, widgets::chip(label, false), after.as_ref().err());
    if clicked {
        ui.close();
    }
    clicked
}

/// Chips for each other place. It can be dropped only if its owner stands somewhere.
pub(super) fn places_ui(
    ui: &mut Ui,
    owner: &Creature,
    index: usize,
    count: u16,
    standing_at: Option<Vec2>,
) -> Option<(Creature, String)> {
    let stack = owner.gear.stacks.get(index)?;
    let containers = owner.gear.stacks.iter().filter(|other| {
        other.item.capacity().is_some() && other.is_at_hand() && other.item.name != stack.item.name
    });
    let packs = containers.map(|container| {
        let name = &container.item.name;
        (format!("Pack in the {name}"), "packs", Stowed::Packed(name.clone()), count)
    });
    let places = [
        ("Hold".to_owned(), "takes up", Stowed::Held, 1),
        ("Wear".to_owned(), "puts on", Stowed::Worn, 1),
        ("Carry".to_owned(), "keeps at hand", Stowed::Carried, count),
    ];
    let ground = standing_at.map(|at| ("Drop".to_owned(), "drops", Stowed::Dropped(at), count));
    let mut moved = None;
    for (label, verb, stowed, count) in places.into_iter().chain(packs).chain(ground) {
        if stowed == stack.stowed {
            continue;
        }
        let after = changed(owner, |after| _ = after.gear.stow(index, count, stowed));
        if action_ui(ui, label, &after) {
            moved = after.ok().map(|after| (after, format!("{verb} {}", some_of(stack, count))));
        }
    }
    moved
}

fn changed(owner: &Creature, change: impl FnOnce(&mut Creature)) -> Result<Creature, String> {
    let mut after = owner.clone();
    change(&mut after);
    after.stats().fault().map(sentence).map_or(Ok(after), Err)
}

pub(super) fn without(owner: &Creature, index: usize, count: u16) -> Result<Creature, String> {
    changed(owner, |after| _ = after.gear.take(index, count))
}

pub(super) fn some_of(stack: &Stack, count: u16) -> String {
    Stack { count, ..stack.clone() }.title()
}

/// All that it does, whoever has it.
pub(super) fn describe(item: &Item) -> String {
    let rolls = item.rolls().map(|roll| {
        let grips =
            roll.grips.iter().filter(|it| item.grips.is_empty() || item.grips.contains(&it.grip));
        let grips = grips.map(|it| format!("{} {:+}d", it.grip.name().to_lowercase(), it.dice));
        let tier = i32::from(roll.tier) + i32::from(item.quality);
        let more = [
            (tier != 0).then(|| format!("tier {tier:+}")),
            (roll.penetration > 0).then(|| format!("penetration {}", roll.penetration)),
            Some(format!("{} range", roll.range)),
            roll.thrown.then(|| "thrown".into()),
            roll.ammunition.as_ref().map(|kind| format!("shoots {kind}")),
        ];
        let facts = listed(grips.chain(more.into_iter().flatten()));
        format!("{}: {}, {facts}.\n", roll.skill, listed(&roll.damage))
    });
    let effects = item.effects.iter().filter(|effect| !matches!(effect, Effect::Roll(_)));
    let load = item.ammunition.as_ref().map(|load| {
        let changes = [("tier", load.tier), ("penetration", load.penetration)];
        let changes = changes.into_iter().filter(|(_, by)| *by != 0);
        let changes = changes.map(|(what, by)| format!("{what} {by:+}"));
        let damage = load.damage.iter().map(ToString::to_string);
        listed([load.kind.clone()].into_iter().chain(changes).chain(damage))
    });
    let covers = (!item.covers.is_empty()).then(|| format!("covers {}", listed(&item.covers)));
    let consumed = item.consumed.as_ref().map(|spell| spell.summary());
    let parts =
        [Some(listed(effects)), load, covers, consumed, Some(format!("{} lb", item.weight))];
    let parts = parts.into_iter().flatten().filter(|part| !part.is_empty());
    let text: String = rolls.chain(parts.map(|part| sentence(part) + " ")).collect();
    (text + &item.text).trim().to_owned()
}
