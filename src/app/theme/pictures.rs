//! The GM's own pictures, on tokens and in handouts.

use std::f32::consts::TAU;

use bevy_egui::egui::{
    self, Color32, Mesh, Painter, Pos2, TextureHandle, Vec2, epaint::Vertex, pos2,
};

use crate::table::Attachment;

/// A new texture reaches the GPU a frame late, and nothing else may be about to ask for that frame.
pub fn load(ctx: &egui::Context, name: &str, image: egui::ColorImage) -> TextureHandle {
    ctx.request_repaint();
    ctx.load_texture(name, image, egui::TextureOptions::LINEAR)
}

/// Decoded on first use. Pictures are made small when they are attached, so that is quick.
pub fn texture(ctx: &egui::Context, picture: &Attachment) -> Option<TextureHandle> {
    let id = egui::Id::new(&picture.name);
    ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let limit = ctx.input(|input| input.max_texture_side) as u32;
        let decoded = Some(picture.picture().decode_or_placeholder())
            .filter(|pixels| pixels.width().max(pixels.height()) <= limit);
        let texture = decoded.map(|pixels| {
            let size = [pixels.width() as usize, pixels.height() as usize];
            let image = egui::ColorImage::from_rgba_unmultiplied(size, &pixels.into_rgba8());
            load(ctx, &picture.name, image)
        });
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    })
}

/// All of the picture, as large as fits in `frame`.
pub fn fitted(painter: &Painter, frame: egui::Rect, texture: &TextureHandle) {
    let size = texture.size_vec2() * (frame.size() / texture.size_vec2()).min_elem();
    let whole = egui::Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    let place = egui::Rect::from_center_size(frame.center(), size);
    painter.image(texture.id(), place, whole, Color32::WHITE);
}

/// The middle of the picture, as a disc.
pub fn disc(
    painter: &Painter,
    centre: Pos2,
    radius: f32,
    picture: &Attachment,
    tint: Color32,
) -> Option<()> {
    const SIDES: u32 = 40;
    let texture = texture(painter.ctx(), picture)?;
    let crop = Vec2::splat(texture.size_vec2().min_elem() / 2.0) / texture.size_vec2();
    let mut mesh = Mesh::with_texture(texture.id());
    for side in 0..SIDES {
        let out = Vec2::angled(TAU * side as f32 / SIDES as f32);
        mesh.vertices.push(Vertex {
            pos: centre + out * radius,
            uv: pos2(0.5, 0.5) + out * crop,
            color: tint,
        });
    }
    (2..SIDES).for_each(|side| mesh.add_triangle(0, side - 1, side));
    painter.add(mesh);
    Some(())
}
