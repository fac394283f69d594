//! Where a sheet goes from the windows: to the bestiary, the TV or the printer.

use bevy_egui::egui::Ui;
use icondata_mdi as mdi;

use super::{Destination, Folio, form::button_ui};
use crate::{
    app::{library::Chore, theme::widgets, tv::Spotlight},
    content::{key, to_ron},
    table::{CreatureId, Order, Spot},
};

/// What the bestiary has under a draft's name.
#[derive(Clone, Copy, PartialEq)]
pub enum Shelved {
    Nothing,
    Another,
    Same,
}

impl Shelved {
    pub fn of<T: PartialEq>(saved: Option<&T>, draft: &T) -> Self {
        saved.map_or(Self::Nothing, |saved| if saved == draft { Self::Same } else { Self::Another })
    }
}

/// An editor's buttons, to save `record` and then to put it on the map.
pub fn keep_ui(
    ui: &mut Ui,
    folio: &mut Folio,
    name: &str,
    shelved: Shelved,
    fault: Option<&str>,
    record: &impl serde::Serialize,
) {
    let is_saved = shelved == Shelved::Same;
    let obstacle = fault
        .or(name.is_empty().then_some("Give it a name."))
        .or(is_saved.then_some("The bestiary has it just like this."));
    ui.horizontal_wrapped(|ui| {
        let label =
            if shelved == Shelved::Nothing { "Add to the bestiary" } else { "Save over it" };
        if button_ui(ui, widgets::primary_if(obstacle.is_none(), label), obstacle) {
            let keep = |text| Chore::Keep { name: name.to_owned(), text };
            folio.chores.extend(to_ron(record).map(keep));
        }
        let unsaved = (!is_saved).then_some("Save it first.");
        if button_ui(ui, widgets::primary_if(is_saved, "Put on the map"), unsaved) {
            let (entry, spot) = (key(name), Spot::Near(None));
            folio.orders.push(Order::Add { entry, side: None, spot, hidden: false });
            folio.turn_to = Some(Destination::Map);
        }
    });
}

/// Two tools, to show a creature's sheet on the TV and to print it.
pub fn show_ui(ui: &mut Ui, folio: &mut Folio, id: CreatureId) {
    let tip = "Show the TV what the players know of this sheet";
    if widgets::tool(ui, mdi::MdiTelevision, tip, 25.0, false).clicked() {
        folio.show = Some(Spotlight::Sheet(id));
    }
    if widgets::tool(ui, mdi::MdiPrinter, "Print the sheet to a PDF", 25.0, false).clicked() {
        folio.chores.push(Chore::Print(id));
    }
}
