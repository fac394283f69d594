//! Fogent Roleplay's panels and pages.

use super::Sheet;

pub(super) const SHEET: Sheet = Sheet {
    game: "fogent",
    summary_ui: |ui, creature, _| {
        creature
            .card
            .facts
            .iter()
            .for_each(|(label, text)| _ = ui.label(format!("{label}: {text}")));
    },
    rulings_ui: |_, _, _| {},
    details_ui: |_, _, _| {},
    cards_ui: |_, _| {},
    pages: &[],
};
