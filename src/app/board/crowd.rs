//! Many tokens at once. Each is a few plain quads, and all that share a texture are one mesh, where
//! a token by itself is some 25 shapes.

use std::collections::BTreeMap;

use bevy_egui::egui::{self, Color32, Mesh, Painter, Rect, vec2};

use super::tokens::{self, Placed};
use crate::{
    app::theme::{self, icons, shapes},
    table::{Scale, Side},
};

/// More tokens than this are a crowd.
pub const FEW: usize = 60;
/// The share of its square that the outline of a disc fills.
const DISC: f32 = 20.0 / 24.0;
/// A smaller token would be hidden by its number.
const SMALLEST_NUMBERED: f32 = 14.0;

/// By the order in which they are painted, and then by glyph and size.
#[derive(Default)]
struct Sprites(BTreeMap<(u8, usize, u32), Mesh>);

impl Sprites {
    fn add(
        &mut self,
        painter: &Painter,
        (layer, glyph): (u8, icons::Glyph),
        rect: Rect,
        color: Color32,
    ) {
        let key = (layer, std::ptr::from_ref(glyph).addr(), rect.width().round() as u32);
        let fresh = || Mesh {
            texture_id: icons::texture(painter.ctx(), glyph, rect.width()).id(),
            ..room_for(FEW)
        };
        let whole = Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(1.0, 1.0));
        self.0.entry(key).or_insert_with(fresh).add_rect_with_uv(rect, whole, color);
    }
}

fn room_for(quads: usize) -> Mesh {
    let mut mesh = Mesh::default();
    mesh.reserve_vertices(4 * quads);
    mesh.reserve_triangles(2 * quads);
    mesh
}

pub(super) fn paint(painter: &Painter, all: &[Placed], scale: Scale) {
    let shown =
        || all.iter().filter(|it| painter.clip_rect().expand(2.0 * it.radius).contains(it.centre));
    let (mut under, mut sprites, mut bars) =
        (room_for(all.len()), Sprites::default(), room_for(3 * all.len()));
    let mut numbers = Vec::new();
    for &Placed { figure, centre, radius, opacity } in shown() {
        let square = |half: f32| Rect::from_center_size(centre, egui::Vec2::splat(2.0 * half));
        let faded =
            |color: Color32| if opacity < 1.0 { color.gamma_multiply(opacity) } else { color };
        let standing = figure.condition.is_standing();
        let (ring, ink) = if standing {
            (theme::of_side(figure.side), theme::TEXT)
        } else {
            (theme::FAINT, theme::FAINT)
        };
        if figure.acting {
            painter.circle_filled(centre, radius * 1.24, theme::ACCENT);
        }
        if figure.side == Side::Foes {
            // Its corners are the spikes.
            under.add_colored_rect(square(0.8 * radius), faded(ring));
        }
        let inner = radius - (radius * 0.13).max(1.5);
        for (layer, half, color) in [
            ((0, icondata_mdi::MdiCircle), radius / DISC, ring),
            ((1, icondata_mdi::MdiCircle), inner / DISC, theme::PANEL),
            ((2, icons::of(figure.icon)), radius * 0.575, ink),
        ] {
            sprites.add(painter, layer, square(half), faded(color));
        }
        if let Some(gauge) = figure.gauges.first().filter(|_| standing) {
            let strip = tokens::strip(centre, radius);
            let share = (gauge.now as f32 / gauge.most.unwrap_or(1).max(1) as f32).clamp(0.0, 1.0);
            let filled = strip.with_max_x(strip.left() + share * strip.width());
            bars.add_colored_rect(strip.expand(1.0), theme::VOID);
            bars.add_colored_rect(filled, theme::of_gauge(gauge.kind, figure.condition));
        }
        if standing
            && radius >= SMALLEST_NUMBERED
            && let Some(number) = tokens::number(figure)
        {
            let galley = painter.layout_no_wrap(number.into(), tokens::font(radius), theme::TEXT);
            let plate = Rect::from_center_size(centre + vec2(-0.6, 0.5) * radius, galley.size());
            bars.add_colored_rect(plate.shrink2(vec2(-1.0, 1.0)), theme::VOID);
            numbers.push(egui::Shape::galley(plate.min, galley, theme::TEXT));
        }
    }
    painter.extend([under].into_iter().chain(sprites.0.into_values()).map(egui::Shape::mesh));
    for Placed { figure, centre, radius, .. } in shown() {
        let standing = figure.condition.is_standing();
        shapes::own_picture(painter, *centre, *radius, figure.picture.as_ref(), standing);
    }
    painter.extend([egui::Shape::mesh(bars)].into_iter().chain(numbers));
    shown().for_each(|it| tokens::badges(painter, it.centre, it.radius, it.figure, scale));
    // So many places in the turn order would bury the tokens. The lists have them all.
    let is_long = all.iter().filter(|it| it.figure.bearing.place.is_some()).count() > FEW;
    for it in shown().filter(|it| !is_long || it.figure.acting) {
        tokens::place(painter, it.centre, it.radius, it.figure);
    }
}
