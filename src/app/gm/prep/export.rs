//! Choosing what to export a dungeon as, and for whom.

use bevy_egui::egui::Ui;

use super::Bench;
use crate::{
    app::{
        sheets::form::{chips_ui, note_ui},
        theme::widgets,
        workshop::errands,
    },
    campaign::unused_path,
    named::named_enum,
    paint::{Audience, Paper},
};

named_enum! {
    Format { Pdf = "PDF", Png = "PNG", Uvtt = "Universal VTT", Own = "Lanthorn" }
}

pub struct Choice {
    format: Format,
    audience: Audience,
    paper: Paper,
}

impl Default for Choice {
    fn default() -> Self {
        Self { format: Format::Pdf, audience: Audience::Gm, paper: Paper::A4 }
    }
}

pub(super) fn ui(ui: &mut Ui, bench: &mut Bench) {
    let Choice { format, audience, paper } = &mut bench.state.export;
    chips_ui(ui, "", format, Format::ALL, |it| it.to_string());
    chips_ui(ui, "For", audience, [Audience::Gm, Audience::Players], |it| {
        if it == Audience::Gm { "The GM" } else { "The players" }.into()
    });
    let (ending, about) = match format {
        Format::Pdf => (".pdf", "A page to a level: the map with its key."),
        Format::Png => (".png", "A picture of each level."),
        Format::Uvtt => (".uvtt", "Picture, walls, doors and lights, for other tabletops."),
        Format::Own => (".ron", "The whole dungeon, for another Lanthorn."),
    };
    if *format == Format::Pdf {
        chips_ui(ui, "Paper", paper, Paper::ALL, |it| it.to_string());
    }
    let is_open = *audience == Audience::Players;
    note_ui(
        ui,
        if is_open { "It holds no note, trap, foe, treasure or secret door." } else { about },
    );
    let (here, elsewhere) = ui
        .horizontal(|ui| {
            let here =
                ui.add(widgets::primary("Export")).on_hover_text("Into the campaign's folder");
            (here.clicked(), ui.button("Save as…").clicked())
        })
        .inner;
    if here || elsewhere {
        let dungeon = bench.draft.finished().clone();
        let name = format!("{}{}", dungeon.name, if is_open { " players" } else { "" });
        let path = unused_path(&bench.desk.session.folder.join("exports"), &name, ending);
        bench.desk.workshop.start(errands::export(dungeon, path, elsewhere, (*audience, *paper)));
        ui.close();
    }
}
