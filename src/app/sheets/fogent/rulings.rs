//! Harm, healing, conditions and the like, in a few clicks.

use bevy_egui::egui::{ScrollArea, Ui};
use icondata_mdi as mdi;

use super::{Member, Scribe, gear, quick_check};
use crate::{
    app::sheets::party::ids,
    app::{
        sheets::{form::*, shelf::show_ui},
        theme::widgets,
    },
    named::capitalised,
    rules::fogent::{
        lasting::Lasting,
        money::Purse,
        orders::GmOrder,
        spell::Span,
        terms::{Condition, DamageType, Severity},
    },
    table::CreatureId,
};

const SPANS: [Span; 5] =
    [Span::Instant, Span::Rounds(1), Span::Minutes(1), Span::Hours(1), Span::Indefinite];

pub(super) fn ui(ui: &mut Ui, subjects: &[Member], scribe: &mut Scribe) {
    let who = || ids(subjects);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 9.0;
        popup_ui(ui, "Harm", 320.0, |ui| harm_ui(ui, who(), scribe));
        popup_ui(ui, "Heal", 256.0, |ui| heal_ui(ui, who(), scribe));
        popup_ui(ui, "Conditions", 350.0, |ui| conditions_ui(ui, subjects, scribe));
        popup_ui(ui, "Check", 400.0, |ui| quick_check::ui(ui, subjects, scribe));
    });
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let hiding = subjects.iter().all(|subject| subject.sheet.posture.hiding);
        let tip = if hiding { "Is found by the other side" } else { "Hides from the other side" };
        if widgets::tool(ui, mdi::MdiIncognito, tip, 25.0, hiding).clicked() {
            scribe.give(GmOrder::Conceal(who(), !hiding));
        }
        let destined = subjects.iter().filter(|subject| subject.sheet.stats().most_destiny() > 0);
        let destined: Vec<CreatureId> = destined.map(|subject| subject.id).collect();
        if !destined.is_empty()
            && widgets::tool(ui, mdi::MdiStarFourPoints, "Award a Destiny Point", 25.0, false)
                .clicked()
        {
            scribe.give(GmOrder::AwardDestiny(destined));
        }
        if let [only] = subjects {
            own_ui(ui, *only, scribe);
        }
    });
}

#[derive(Clone)]
struct Blow {
    kind: DamageType,
    penetration: u8,
}

impl Default for Blow {
    fn default() -> Self {
        Self { kind: DamageType::Bludgeon, penetration: 0 }
    }
}

fn harm_ui(ui: &mut Ui, who: Vec<CreatureId>, scribe: &mut Scribe) {
    remembered(ui, |ui, Blow { kind, penetration }: &mut Blow| {
        chips_ui(ui, "", kind, DamageType::ALL, capitalised);
        ui.horizontal(|ui| labelled_ui(ui, "Penetration", penetration, 0..=99));
        ui.separator();
        note_ui(ui, "Levels of injury, before resistance, points and Defense:");
        let label = |levels: u8| match Severity::of(levels) {
            Some(Severity::Complete) if levels == 5 => "5 Death blow".into(),
            Some(severity) if levels < 5 => format!("{levels} {severity}"),
            _ => levels.to_string(),
        };
        if let Some(levels) =
            ui.horizontal_wrapped(|ui| widgets::pick(ui, None, 1..=10, label)).inner
        {
            scribe.give(GmOrder::Harm { who, levels, kind: *kind, penetration: *penetration });
            ui.close();
        }
    });
}

fn heal_ui(ui: &mut Ui, who: Vec<CreatureId>, scribe: &mut Scribe) {
    note_ui(ui, "A heal removes one injury of its tier or less, or eases a worse one.");
    let label =
        |tier| if tier == Severity::Complete { "Revival".into() } else { format!("{tier}") };
    let tier = ui.horizontal_wrapped(|ui| widgets::pick(ui, None, Severity::ALL, label)).inner;
    ui.separator();
    let stabilize = ui
        .add(widgets::chip("Stabilize", false))
        .on_hover_text("Serious and Fatal injuries stop getting worse");
    let healed = tier.map(|tier| GmOrder::Heal(who.clone(), tier));
    if let Some(order) = healed.or(stabilize.clicked().then_some(GmOrder::Stabilize(who))) {
        scribe.give(order);
        ui.close();
    }
}

#[derive(Clone, Default)]
struct Cause {
    source: Option<CreatureId>,
    /// Without one, as long as the book gives the condition.
    span: Option<Span>,
}

fn conditions_ui(ui: &mut Ui, subjects: &[Member], scribe: &mut Scribe) {
    let who = ids(subjects);
    let others = others(scribe, &who);
    remembered(ui, |ui, Cause { source, span }: &mut Cause| {
        *source = source.filter(|id| others.iter().any(|other| other.id == *id));
        let spans = [None].into_iter().chain(SPANS.map(Some));
        chips_ui(ui, "Lasts", span, spans, |span| match span {
            None => "By the book".into(),
            Some(Span::Instant) => "This round".into(),
            Some(Span::Rounds(_)) => "Through the next".into(),
            Some(span) => capitalised(span),
        });
        ScrollArea::vertical().max_height(104.0).show(ui, |ui| {
            creature_ui(ui, "Caused by", source, Some("Nobody"), &others);
        });
        ui.separator();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for condition in Condition::ALL {
                let on = subjects.iter().all(|subject| subject.sheet.stats().is(condition));
                if ui.add(widgets::chip(condition.name(), on)).clicked() {
                    scribe.give(match *span {
                        _ if on => GmOrder::Relieve(who.clone(), condition),
                        None => GmOrder::Afflict(who.clone(), condition, *source),
                        Some(span) => {
                            let lasting = Lasting::condition(condition, *source, span);
                            GmOrder::Lay(who.clone(), Box::new(lasting))
                        }
                    });
                    ui.close();
                }
            }
        });
    });
    let is_spell = |name: &str| Condition::ALL.iter().all(|condition| condition.name() != name);
    for subject in subjects {
        for spell in subject.sheet.conditions.0.iter().filter(|lasting| is_spell(&lasting.name)) {
            if chip_ui(ui, format!("End {} on {}", spell.name, subject.name)) {
                scribe.give(GmOrder::Lift(subject.id, spell.name.clone()));
                ui.close();
            }
        }
    }
}

fn others<'a>(scribe: &Scribe<'a, '_>, besides: &[CreatureId]) -> Vec<Member<'a>> {
    scribe.present().into_iter().filter(|other| !besides.contains(&other.id)).collect()
}

/// Chips for one of `among`. With a word for `nobody`, that is a choice too.
pub(super) fn creature_ui(
    ui: &mut Ui,
    label: &str,
    chosen: &mut Option<CreatureId>,
    nobody: Option<&str>,
    among: &[Member],
) {
    let options = nobody.map(|_| None).into_iter().chain(among.iter().map(|one| Some(one.id)));
    chips_ui(ui, label, chosen, options, |id| {
        let named = among.iter().find(|one| Some(one.id) == id).map(|one| one.name);
        named.or(nobody).unwrap_or_default().to_owned()
    });
}

/// What is done to one creature at a time.
fn own_ui(ui: &mut Ui, subject: Member, scribe: &mut Scribe) {
    let id = subject.id;
    if subject.sheet.posture.mount.is_some() {
        if widgets::tool(ui, mdi::MdiHorse, "Dismount", 25.0, true).clicked() {
            scribe.give(GmOrder::Mount(id, None));
        }
    } else {
        let button = widgets::tool(ui, mdi::MdiHorse, "Mount", 25.0, false);
        widgets::popup(&button, 256.0, |ui| mount_ui(ui, subject, scribe));
    }
    let button = widgets::tool(ui, mdi::MdiGiftOutline, "Hand over its things", 25.0, false);
    widgets::popup(&button, 320.0, |ui| give_ui(ui, subject, scribe));
    show_ui(ui, scribe.folio, id);
}

fn mount_ui(ui: &mut Ui, rider: Member, scribe: &mut Scribe) {
    let mut mounts = others(scribe, &[rider.id]);
    mounts.retain(|mount| {
        mount.view.side == rider.view.side && mount.sheet.profile.size > rider.sheet.profile.size
    });
    note_ui(ui, "A mount is a larger creature on the same side, with nobody on it.");
    let mut mount = None;
    creature_ui(ui, "", &mut mount, None, &mounts);
    if mount.is_some() {
        scribe.give(GmOrder::Mount(rider.id, mount));
        ui.close();
    }
}

#[derive(Clone, Default)]
struct Receiver(Option<CreatureId>);

fn give_ui(ui: &mut Ui, giver: Member, scribe: &mut Scribe) {
    let (others, purse) = (others(scribe, &[giver.id]), giver.sheet.gear.purse);
    if giver.sheet.gear.stacks.is_empty() && purse == Purse::default() {
        return note_ui(ui, "It has nothing to give. The Shop has things for it.");
    }
    remembered(ui, |ui, Receiver(to): &mut Receiver| {
        let receiver = others.iter().find(|other| Some(other.id) == *to).or(others.first());
        let Some(receiver) = receiver else { return note_ui(ui, "There is nobody else here.") };
        *to = Some(receiver.id);
        ScrollArea::vertical().max_height(340.0).show(ui, |ui| {
            creature_ui(ui, "To", to, None, &others);
            ui.separator();
            for (index, stack) in gear::in_order(giver.sheet) {
                row_ui(ui, &stack.title(), "", |ui| {
                    let counts = [("Give", stack.count), ("One", 1)];
                    for (label, count) in counts.into_iter().take(stack.count.into()) {
                        let obstacle = gear::without(giver.sheet, index, count).err();
                        if button_ui(ui, widgets::chip(label, false), obstacle) {
                            let (from, to) = (giver.id, receiver.id);
                            scribe.give(GmOrder::Give { from, stack: index, count, to });
                        }
                    }
                });
            }
            if purse != Purse::default() {
                row_ui(ui, &purse.to_string(), "", |ui| {
                    if chip_ui(ui, "Give") {
                        scribe.give(GmOrder::Pay { from: giver.id, to: receiver.id });
                    }
                });
            }
        });
    });
}
