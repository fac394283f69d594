//! Harm, healing, checks, skills outside a fight and rests, in a few clicks.

use bevy_egui::egui::{ScrollArea, TextEdit, Ui};
use icondata_mdi as mdi;

use super::{Member, Scribe, details, ids, pages};
use crate::{
    app::{
        sheets::{form::*, shelf::show_ui},
        theme::{fields, widgets},
    },
    content::same_key,
    named::capitalised,
    rules::femto::ordeal::CHECKS,
    rules::femto::{
        declare::Declare,
        orders::{GmOrder, Rest},
        skill::{Need, Skill, State, Tag},
    },
    table::CreatureId,
};

const MOST_HITS: u8 = 9;

pub(super) fn ui(ui: &mut Ui, subjects: &[Member], scribe: &mut Scribe) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        popup_ui(ui, "Harm", 300.0, |ui| {
            let about = "Hits of damage. Armor counts, and the helpless take a wound instead.";
            hits_ui(ui, about, |hits| scribe.give(GmOrder::Harm(ids(subjects), hits)));
        });
        popup_ui(ui, "Heal", 300.0, |ui| {
            let about = "Hits to give back. For a wound, click its heart on the sheet.";
            hits_ui(ui, about, |hits| scribe.give(GmOrder::Heal(ids(subjects), hits)));
        });
        popup_ui(ui, "Rest", 300.0, |ui| {
            if rests_ui(ui, scribe, &ids(subjects)) {
                ui.close();
            }
        });
        popup_ui(ui, "Check", 330.0, |ui| checks_ui(ui, scribe, subjects));
        if let [only] = subjects {
            popup_ui(ui, "Skill", 330.0, |ui| {
                ScrollArea::vertical()
                    .max_height(380.0)
                    .show(ui, |ui| skills_ui(ui, scribe, *only));
            });
        }
    });
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        distance_ui(ui, scribe, subjects);
        if let [only] = subjects {
            if widgets::tool(ui, mdi::MdiPencil, "Edit the sheet", 25.0, false).clicked() {
                pages::edit(ui, scribe, *only);
            }
            show_ui(ui, scribe.folio, only.id);
        }
    });
}

fn hits_ui(ui: &mut Ui, about: &str, give: impl FnOnce(u8)) {
    note_ui(ui, about);
    let row = |ui: &mut Ui| widgets::pick(ui, None, 1..=MOST_HITS, |hits| hits.to_string());
    if let Some(hits) = ui.horizontal_wrapped(row).inner {
        give(hits);
        ui.close();
    }
}

fn distance_ui(ui: &mut Ui, scribe: &mut Scribe, subjects: &[Member]) {
    let all = |test: fn(&Member) -> bool| subjects.iter().all(test);
    let is_distant = all(|it| it.sheet.stats().is(State::Distant));
    let is_marked = all(|it| it.sheet.stats().under(State::Distant).is_some());
    let tip = match (is_distant, is_marked) {
        (true, false) => "It keeps out of reach by a skill of its own",
        (true, true) => "Only Ranged attacks reach it. Click to bring it near.",
        (false, _) => "Out of reach of all but Ranged attacks",
    };
    let chip = ui.add_enabled(is_marked || !is_distant, widgets::chip("Distant", is_distant));
    if chip.on_hover_text(tip).on_disabled_hover_text(tip).clicked() {
        scribe.give(GmOrder::Distant(ids(subjects), !is_distant));
    }
}

/// Returns whether one was taken.
pub(super) fn rests_ui(ui: &mut Ui, scribe: &mut Scribe, who: &[CreatureId]) -> bool {
    let mut rested = false;
    let obstacle = scribe.in_conflict().then_some("End the fight first.");
    for rest in Rest::ALL {
        let about = match rest {
            Rest::Short => "All hits come back, and skills recharge.",
            Rest::Night => "The same, with one wound and the once-a-day skills.",
            Rest::Full => "Every wound heals, and every ailment ends.",
        };
        row_ui(ui, rest.name(), about, |ui| {
            if button_ui(ui, widgets::chip("Rest", false), obstacle) {
                scribe.give(GmOrder::Rest(who.to_vec(), rest));
                rested = true;
            }
        });
    }
    rested
}

/// The name of a check that is being typed.
#[derive(Clone, Default)]
struct Typed(String);

fn checks_ui(ui: &mut Ui, scribe: &mut Scribe, subjects: &[Member]) {
    let mut names: Vec<String> = CHECKS.map(String::from).into();
    for subject in subjects {
        let design = &subject.sheet.profile.design;
        let trained = design.trained.iter().map(|talent| &talent.on);
        let trained = trained.filter(|on| scribe.compendium.skills.get(on).is_none());
        for talent in trained.chain([&design.special]).map(|name| capitalised(name.trim())) {
            names.retain(|name| !same_key(name, &talent));
            names.splice(..0, (!talent.is_empty()).then_some(talent));
        }
    }
    let row = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        widgets::pick(ui, None, &names, Clone::clone).cloned()
    };
    let mut called = ui.horizontal_wrapped(row).inner;
    remembered(ui, |ui, Typed(name): &mut Typed| {
        let field = TextEdit::singleline(name).hint_text("Or type any other, and press Enter");
        let field = ui.add(field.desired_width(f32::INFINITY).margin(5).char_limit(40));
        if fields::entered(&field) && !name.trim().is_empty() {
            called = Some(capitalised(std::mem::take(name).trim()));
        }
    });
    if let Some(name) = called {
        // The latest order is asked about first.
        subjects.iter().rev().for_each(|who| scribe.play(Declare::check(who.id, &name)));
        ui.close();
    }
}

/// Whatever it can use outside a fight, its own or lent to it.
fn skills_ui(ui: &mut Ui, scribe: &mut Scribe, who: Member) {
    let stats = who.sheet.stats();
    let has_use = |skill: &Skill| match skill.needs {
        _ if !skill.is(Tag::Basic) => true,
        Some(Need::Helpless) => stats.is_helpless(),
        Some(Need::SpareWeapon) => stats.kit.weapons.len() > 1,
        Some(Need::Weapon(kind)) => stats.wields(kind),
        Some(Need::Potion) => scribe.compendium.potion(stats).is_some(),
        Some(Need::Attackers) => false,
        _ => !skill.is(Tag::Narrative),
    };
    let mut all = scribe.compendium.known(stats);
    all.retain(|known| known.skill.is_usable() && has_use(known.skill));
    all.sort_by_key(|known| (known.skill.is(Tag::Basic), !known.skill.is(Tag::Narrative)));
    for known in all {
        let skill = known.skill;
        let obstacle = match () {
            () if scribe.in_conflict() => Some("In a fight, declare it in the action bar."),
            () if !who.view.in_play => Some("It is hidden, or not on the live scene."),
            () if stats.recharge(skill) > 0 && !skill.is(Tag::Early) => Some(
                "It is recharging. A short rest readies it, and so does a click on its counter.",
            ),
            () => None,
        };
        let obstacle = obstacle.map(String::from).or_else(|| stats.unable(known));
        details::skill_ui(ui, stats, &skill.name, skill, |ui| {
            if button_ui(ui, widgets::chip("Use", false), obstacle) {
                scribe.play(Declare::casual(who.id, skill.clone()));
                ui.close();
            }
        });
    }
}
