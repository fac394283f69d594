//! The left panel: the tools, and the settings of the one in hand.

use bevy_egui::egui::{self, ColorImage, Sense, TextureHandle, Ui, vec2};
use icondata_mdi as mdi;

use super::{
    Bench,
    kit::{Ground, Kit, Nib, Pen, Snap},
};
use crate::{
    app::{
        gm::lamp,
        input::Shortcut,
        sheets::form::{chips_ui, note_ui, number_ui},
        theme::{self, fields, pictures, widgets},
        workshop::errands,
    },
    map::{Art, Flight, Furniture, PortalKind, Style},
    paint,
    table::Attachment,
};

const SWATCH: f32 = 48.0;

pub(super) fn ui(ui: &mut Ui, bench: &mut Bench) {
    let level = bench.level();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for pen in Pen::ALL {
            let ((glyph, key), usable) =
                (pen.glyph_and_key(), pen != Pen::Grid || level.picture.is_some());
            let tile = widgets::tile(
                ui,
                vec2(68.0, 48.0),
                glyph,
                pen.name(),
                bench.state.kit.pen == pen,
                usable,
            );
            if !usable {
                tile.on_hover_text("Only for a map that is a picture.");
            } else if bench.desk.triggered(tile, key, pen.name()) {
                bench.state.kit.pen = pen;
                bench.state.sitting.let_go();
            }
        }
    });
    if bench.state.kit.pen == Pen::Grid && level.picture.is_none() {
        bench.state.kit.pen = Pen::Select;
    }
    chips_ui(ui, "Snap", &mut bench.state.kit.snap, Snap::ALL, |it| it.to_string());
    ui.separator();
    egui::ScrollArea::vertical().id_salt(bench.state.kit.pen).show(ui, |ui| {
        settings_ui(ui, bench);
        if bench.state.kit.pen == Pen::Prop {
            props_ui(ui, bench);
        }
    });
}

fn either_ui(ui: &mut Ui, value: &mut bool, no: &str, yes: &str) {
    chips_ui(ui, "", value, [false, true], |it| if it { yes } else { no }.to_owned());
}

fn settings_ui(ui: &mut Ui, bench: &mut Bench) {
    let (kit, turn) = (&mut bench.state.kit, bench.desk.settings.tip(Shortcut::Roll, "Turn it"));
    match kit.pen {
        Pen::Floor => {
            either_ui(ui, &mut kit.carves, "Add", "Carve");
            nib_ui(ui, kit);
            widgets::check(ui, &mut kit.walled, "Keep its own walls")
                .on_hover_text("For rooms that touch. Without this, floors that meet become one.");
        }
        Pen::Terrain => {
            chips_ui(ui, "", &mut kit.ground, Ground::ALL, |it| it.to_string());
            ui.separator();
            either_ui(ui, &mut kit.carves, "Add", "Erase");
            nib_ui(ui, kit);
        }
        Pen::Door => door_ui(ui, &mut kit.door, &mut kit.locked),
        Pen::Pillar => either_ui(ui, &mut kit.round, "Square", "Round"),
        Pen::Stairs | Pen::Prop => {
            if kit.pen == Pen::Stairs {
                chips_ui(ui, "", &mut kit.flight, Flight::ALL, |it| it.to_string());
            }
            if ui.add(widgets::with_icon(ui, mdi::MdiRotateRight, &turn)).clicked() {
                kit.degrees = (kit.degrees + 90.0) % 360.0;
            }
        }
        Pen::Light => lamp::ui(ui, &mut kit.light, bench.desk.view.scale),
        Pen::Grid => {
            ui.horizontal(|ui| {
                for (label, count) in ["Across", "Down"].into_iter().zip(kit.squares.as_mut()) {
                    let mut typed = *count as u16;
                    ui.label(widgets::muted(label));
                    number_ui(ui, label, &mut typed, 1..=200);
                    *count = typed.into();
                }
            });
            note_ui(ui, "The squares that you will drag over. The more, the truer the far side.");
        }
        Pen::Select if bench.state.clipboard.is_some() => {
            note_ui(ui, bench.desk.settings.tip(Shortcut::Paste, "Paste at the pointer"));
        }
        _ => {}
    }
}

pub(super) fn door_ui(ui: &mut Ui, kind: &mut PortalKind, locked: &mut bool) {
    chips_ui(ui, "", kind, PortalKind::ALL, |it| it.to_string());
    widgets::check(ui, locked, "Locked");
}

fn nib_ui(ui: &mut Ui, kit: &mut Kit) {
    chips_ui(ui, "", &mut kit.nib, Nib::ALL, |it| it.to_string());
    if matches!(kit.nib, Nib::Corridor | Nib::Cave) {
        chips_ui(ui, "Width", &mut kit.width, 1..=4, |it| it.to_string());
    }
}

fn props_ui(ui: &mut Ui, bench: &mut Bench) {
    let browse = ui.add(widgets::with_icon(ui, mdi::MdiImage, "A picture of yours…")).clicked();
    let path = fields::path(ui, "prop");
    if browse || path.is_some() {
        bench.desk.workshop.start(errands::read_prop(path));
    }
    let (level, kit) = (bench.level(), &mut bench.state.kit);
    for picture in level.0.levels.iter().flat_map(|map| map.prop_pictures.values()) {
        if !kit.pictures.contains(picture) {
            kit.pictures.push(picture.clone());
        }
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        for picture in &kit.pictures {
            let (name, bytes) = (picture.file_name().to_owned(), picture.bytes().clone().into());
            let texture = pictures::texture(ui.ctx(), &Attachment { name: name.clone(), bytes });
            swatch_ui(ui, &mut kit.art, Art::Own(name), "Your own picture", texture);
        }
        for furniture in Furniture::ALL {
            let texture = sample(ui.ctx(), furniture);
            swatch_ui(ui, &mut kit.art, Art::Drawn(furniture), furniture.name(), Some(texture));
        }
    });
}

fn sample(ctx: &egui::Context, furniture: Furniture) -> TextureHandle {
    let id = egui::Id::new(furniture);
    ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let pixels = paint::furniture(furniture, Style::Stone, 2 * SWATCH as u32);
        let size = [pixels.width(), pixels.height()].map(|side| side as usize);
        let image = ColorImage::from_rgba_unmultiplied(size, &pixels);
        let texture = pictures::load(ctx, furniture.name(), image);
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    })
}

fn swatch_ui(ui: &mut Ui, chosen: &mut Art, art: Art, name: &str, texture: Option<TextureHandle>) {
    let (rect, response) = ui.allocate_exact_size(egui::Vec2::splat(SWATCH), Sense::CLICK);
    let edge = if *chosen == art { theme::ACCENT } else { egui::Color32::TRANSPARENT };
    let fill = if response.hovered() { theme::STONE } else { theme::FAINT };
    ui.painter().rect(rect, theme::ROUNDING, fill, (2.5, edge), egui::StrokeKind::Inside);
    texture.inspect(|texture| pictures::fitted(ui.painter(), rect.shrink(3.0), texture));
    if response.on_hover_text(name).clicked() {
        *chosen = art;
    }
}
