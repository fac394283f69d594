//! The special talent and the trained one.

use bevy_egui::egui::Ui;

use super::{Draft, draft::ATTACK};
use crate::{
    app::{sheets::form::*, theme::widgets},
    rules::femto::ordeal::CHECKS,
    rules::femto::{
        schema::{Talent, TalentKind},
        skill::Tag,
    },
};

pub(super) fn ui(ui: &mut Ui, draft: &mut Draft) {
    let basics = draft.compendium.basics.iter().map(|skill| &**skill);
    let basics = basics.filter(|skill| !skill.is(Tag::Narrative));
    let rolled = draft.skills().chain(basics).filter(|it| it.is_usable() && !it.is(Tag::Automatic));
    let rolled: Vec<&str> = rolled.map(|skill| skill.name.as_str()).chain(CHECKS).collect();
    let design = &mut *draft.design;
    ui.horizontal_wrapped(|ui| {
        ui.label(widgets::muted("Trained"));
        let before = design.trained.as_ref().map(|talent| talent.kind);
        let mut kind = before;
        maybe_ui(ui, &mut kind, "None", TalentKind::ALL, |kind| kind.to_string());
        if kind != before {
            let on = design.trained.take().map(|talent| talent.on).filter(|on| !on.is_empty());
            design.trained = kind.map(|kind| match kind {
                TalentKind::Weapons => Talent::with(kind),
                _ => Talent { kind, on: on.unwrap_or(ATTACK.into()) },
            });
        }
        if let Some(talent) = design.trained.as_mut().filter(|it| it.kind != TalentKind::Weapons)
            && let Some(on) =
                picker_ui(ui, &talent.on, rolled.iter().map(|&it| (it, it.to_owned())))
        {
            talent.on = on.into();
        }
    });
    ui.horizontal(|ui| {
        ui.label(widgets::muted("Special"));
        draft_ui(ui, "+2 outside a fight: Baking, Sailing…", &mut design.special);
    });
}
