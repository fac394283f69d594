//! The tools that paint the world, and what a stroke of each makes of it.

use bevy_egui::egui::{self, Rect, Ui, vec2};
use icondata_mdi as mdi;

use crate::{
    app::{
        gm::{Desk, map_view::navigation},
        input::Shortcut,
        sheets::form::{chip_ui, chips_ui, maybe_ui, menu_ui, note_ui},
        theme::{self, fields, icons::Glyph, widgets},
    },
    dice::Generator,
    named::named_enum,
    paint::Tint,
    table::{Prompt, TravelOrder},
    travel::{Biome, Hex, Land, Landmark, LandmarkKind, Lore, Patch, Realm, Road, Threat, Way},
};

named_enum! {
    #[derive(Default)]
    Pen {
        #[default]
        Travel = "Select and travel",
        Terrain = "Terrain",
        Road = "Roads",
        River = "Rivers",
        Region = "Regions",
        Threat = "Threat of single hexes",
        Place = "Places",
        Fog = "Reveal and hide",
        Party = "Put the party somewhere",
    }
}

impl Pen {
    fn glyph(self) -> Glyph {
        match self {
            Self::Travel => mdi::MdiMapMarkerPath,
            Self::Terrain => mdi::MdiTerrain,
            Self::Road => mdi::MdiRoadVariant,
            Self::River => mdi::MdiWaves,
            Self::Region => mdi::MdiFlag,
            Self::Threat => mdi::MdiSkull,
            Self::Place => mdi::MdiCastle,
            Self::Fog => mdi::MdiWeatherFog,
            Self::Party => mdi::MdiAccountGroup,
        }
    }

    /// It is used by dragging, so the left button does not pan.
    pub(super) fn draws(self) -> bool {
        !matches!(self, Self::Travel | Self::Place | Self::Party)
    }

    pub(super) fn tint(self) -> Tint {
        match self {
            Self::Terrain | Self::Road | Self::River => Tint::Terrain,
            Self::Region => Tint::Regions,
            Self::Threat => Tint::Threat,
            _ => Tint::None,
        }
    }
}

#[derive(Default)]
pub(super) struct Kit {
    pub(super) pen: Pen,
    /// The hexes that the pointer has been dragged through.
    pub(super) stroke: Vec<Hex>,
    /// It takes away what it would otherwise lay down.
    pub(super) erases: bool,
    /// How many hexes it reaches beyond the pointer's.
    reach: u8,
    biome: Biome,
    threat: Threat,
    region: usize,
    kind: LandmarkKind,
}

pub(super) fn fresh_name(kind: LandmarkKind) -> String {
    Lore::get()
        .map_or(kind.to_string(), |lore| lore.place(kind, &mut Generator::seeded(rand::random())))
}

impl Kit {
    pub(super) fn reach(&self) -> u32 {
        let is_line = matches!(self.pen, Pen::Road | Pen::River);
        if is_line || !self.pen.draws() { 0 } else { self.reach.into() }
    }

    /// All that the stroke has covered.
    pub(super) fn swath(&self, land: &Land) -> Patch {
        let way = Way::from(self.stroke.clone());
        let hexes = way.iter().flat_map(|hex| hex.around(self.reach()));
        hexes.filter(|hex| land.ground.get(*hex).is_some()).collect()
    }

    pub(super) fn apply(&self, land: &mut Land) {
        let (way, swath) = (Way::from(self.stroke.clone()), self.swath(land));
        match (self.pen, self.erases) {
            (Pen::Terrain, _) => swath.iter().for_each(|hex| land.ground.set(hex, self.biome)),
            (Pen::Road, false) if way.len() > 1 => {
                land.roads.push(Road { way, threat: self.threat })
            }
            (Pen::Road, true) => land.erase_roads(&swath),
            (Pen::River, false) if way.len() > 1 => land.rivers.push(way),
            (Pen::River, true) => land.erase_rivers(&swath),
            (Pen::Region, erases) => land.annex(&swath, (!erases).then_some(self.region)),
            (Pen::Threat, false) => land.threats.extend(swath.iter().map(|hex| (hex, self.threat))),
            (Pen::Threat, true) => land.threats.retain(|hex, _| !swath.contains(*hex)),
            _ => {}
        }
    }

    pub(super) fn place(&self, at: Hex) -> Landmark {
        Landmark::usual(fresh_name(self.kind), self.kind, at)
    }
}

/// Returns whether to show the whole world, and how many steps to zoom in.
pub(super) fn ui(ui: &Ui, desk: &mut Desk, land: &Land, board: Rect) -> (bool, i32) {
    let area = |name: &str, offset| {
        egui::Area::new(egui::Id::new(name)).fixed_pos(board.min + offset).fade_in(false)
    };
    if desk.panels.world.kit.pen != Pen::Travel {
        area("world options", vec2(54.0, 8.0)).show(ui.ctx(), |ui| {
            widgets::card(theme::PANEL).show(ui, |ui| {
                ui.set_width((board.width() - 84.0).min(560.0));
                options_ui(ui, desk, land);
            });
        });
    }
    let strip = area("world tools", vec2(8.0, 8.0)).show(ui.ctx(), |ui| {
        widgets::card(theme::PANEL).inner_margin(3).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for (pen, key) in Pen::ALL.into_iter().zip(1..) {
                let button =
                    widgets::bare_tool(ui, pen.glyph(), 30.0, desk.panels.world.kit.pen == pen);
                // While something is being asked, the numbers answer it.
                let is_meant = button.clicked() || desk.view.prompt == Prompt::Nothing;
                if desk.triggered(button, Shortcut::Choose(key), pen.name()) && is_meant {
                    let kit = &mut desk.panels.world.kit;
                    (kit.pen, kit.erases, kit.stroke) = (pen, false, Vec::new());
                }
            }
            ui.add_space(6.0);
            navigation::zoom_ui(ui, desk, 30.0)
        })
    });
    strip.inner.inner
}

fn options_ui(ui: &mut Ui, desk: &mut Desk, land: &Land) {
    let kit = &mut desk.panels.world.kit;
    let pen = kit.pen;
    match pen {
        Pen::Terrain => chips_ui(ui, "", &mut kit.biome, Biome::ALL, |it| it.to_string()),
        Pen::Road | Pen::Threat => chips_ui(ui, "Threat", &mut kit.threat, Threat::ALL, |it| {
            format!("{it}, {}", it.die(false))
        }),
        Pen::Place => chips_ui(ui, "", &mut kit.kind, LandmarkKind::ALL, |it| it.to_string()),
        Pen::Region => regions_ui(ui, desk, land),
        _ => {}
    }
    ui.horizontal_wrapped(|ui| {
        let kit = &mut desk.panels.world.kit;
        if pen.draws() && pen != Pen::Terrain {
            let words = if pen == Pen::Fog { ["Reveal", "Hide"] } else { ["Draw", "Erase"] };
            widgets::setting(ui, "", &mut kit.erases, [false, true], |it| {
                words[usize::from(it)].into()
            });
        }
        if matches!(pen, Pen::Terrain | Pen::Region | Pen::Threat | Pen::Fog) {
            menu_ui(ui, &mut kit.reach, [0, 1, 2, 4], |reach| format!("{} wide", 2 * reach + 1));
        }
        for (label, reveal) in [("Reveal all", true), ("Hide all", false)] {
            if pen == Pen::Fog && chip_ui(ui, label) {
                desk.travel(TravelOrder::Fog {
                    hexes: land.ground.hexes().map(|(hex, _)| hex).collect(),
                    reveal,
                });
            }
        }
        note_ui(
            ui,
            match pen {
                Pen::Terrain => {
                    format!("Drag to paint. {} threat.", desk.panels.world.kit.biome.threat())
                }
                Pen::River => "Drag from its spring to its mouth.".into(),
                Pen::Threat => "It overrides terrain, roads and regions.".into(),
                Pen::Place => "Click an empty hex to add a place, or a place to change it.".into(),
                Pen::Party => "Click a hex. No time passes, and any journey ends.".into(),
                _ => "Drag. The right button pans.".into(),
            },
        );
    });
}

fn regions_ui(ui: &mut Ui, desk: &mut Desk, land: &Land) {
    let mut regions = land.regions.clone();
    let chosen = &mut desk.panels.world.kit.region;
    *chosen = (*chosen).min(regions.len().saturating_sub(1));
    let index = *chosen;
    ui.horizontal(|ui| {
        if let Some(region) = regions.get_mut(index) {
            let list = widgets::menu_chip(ui, "Region");
            widgets::popup(&list, 330.0, |ui| {
                egui::ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
                    chips_ui(ui, "", chosen, 0..land.regions.len(), |it| {
                        land.regions[it].name.clone()
                    });
                });
            });
            let name = fields::text(ui, index, &region.name, |it| {
                egui::TextEdit::singleline(it).desired_width(170.0)
            });
            region.name = name.unwrap_or(region.name.clone());
            maybe_ui(ui, &mut region.threat, "The terrain's threat", Threat::ALL, |it| {
                format!("{it} threat")
            });
            if widgets::icon_button(ui, mdi::MdiDelete, "Remove this region").clicked() {
                regions.remove(index);
            }
        }
        if chip_ui(ui, "New region") {
            let name = Lore::get().map(|lore| lore.region(&mut Generator::seeded(rand::random())));
            *chosen = regions.len();
            regions.push(Realm::with(name.unwrap_or_default()));
        }
    });
    if regions != land.regions {
        desk.edit_land(|land| land.regions = regions);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::travel::{Cause, Survey};

    #[test]
    fn a_quick_stroke_leaves_no_gaps_and_each_tool_erases_what_it_drew() {
        let mut blank = Land::blank([10, 6], Biome::Forest).unwrap();
        blank.regions.push(Realm { threat: Some(Threat::High), ..Realm::with("March".into()) });
        let causes = [
            (Pen::Road, Cause::Road),
            (Pen::River, Cause::River),
            (Pen::Region, Cause::Region),
            (Pen::Threat, Cause::Own),
        ];
        for (pen, cause) in causes {
            let mut land = blank.clone();
            land.ground.set(Hex::new(4, 2), Biome::Plains);
            let before = land.clone();
            let mut kit =
                Kit { pen, stroke: vec![Hex::new(1, 2), Hex::new(8, 2)], ..Kit::default() };
            kit.apply(&mut land);
            assert_eq!(Survey::of(&land).threat(Hex::new(4, 2)).unwrap().1, cause);
            assert_eq!(Survey::of(&land).threat(Hex::new(4, 3)).unwrap().1, Cause::Terrain);
            kit.erases = true;
            kit.apply(&mut land);
            assert_eq!(land, before, "{pen}");
        }
    }
}
