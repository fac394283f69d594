//! What the terrain tool paints.

use bevy_egui::egui::Ui;

use crate::{
    app::theme::{fields, widgets},
    map::{Cover, Haze, Terrain},
    named::named_enum,
    table::Scale,
};

const HEIGHTS_IN_CELLS: std::ops::RangeInclusive<i32> = -99..=99;

named_enum! {
    Paint {
        Rough = "Rough",
        Water = "Water",
        Low = "Low obstacle",
        High = "High obstacle",
        ThinFog = "Thin fog",
        ThickFog = "Thick fog",
        Height = "Height",
        Erase = "Erase",
    }
}

pub(super) struct Brush {
    paint: Paint,
    height_in_cells: i8,
}

impl Default for Brush {
    fn default() -> Self {
        Self { paint: Paint::Rough, height_in_cells: 1 }
    }
}

impl Brush {
    /// `None` erases.
    pub(super) fn layer(&self) -> Option<Terrain> {
        let plain = Terrain::default();
        Some(match self.paint {
            Paint::Rough => Terrain { rough: true, ..plain },
            Paint::Water => Terrain { water: true, ..plain },
            Paint::Low => Terrain { cover: Cover::Half, ..plain },
            Paint::High => Terrain { cover: Cover::ThreeQuarters, ..plain },
            Paint::ThinFog => Terrain { haze: Haze::Thin, ..plain },
            Paint::ThickFog => Terrain { haze: Haze::Thick, ..plain },
            Paint::Height => Terrain { height: self.height_in_cells, ..plain },
            Paint::Erase => return None,
        })
    }

    /// Returns a hint.
    pub(super) fn ui(&mut self, ui: &mut Ui, scale: Scale) -> &'static str {
        widgets::setting(ui, "", &mut self.paint, Paint::ALL, |paint| paint.to_string());
        match self.paint {
            Paint::Rough => "Costs double.",
            Paint::Water => "Deep enough to swim.",
            Paint::Low => "Half cover.",
            Paint::High => "Three-quarters cover.",
            Paint::ThinFog | Paint::ThickFog | Paint::Erase => "",
            Paint::Height => {
                let height = self.height_in_cells.into();
                let typed = fields::length(ui, "height", height, HEIGHTS_IN_CELLS, scale);
                self.height_in_cells = typed.unwrap_or(height) as i8;
                scale.unit()
            }
        }
    }
}
