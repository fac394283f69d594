//! What creatures mean to do, drawn as paths, arrows, areas and rings.

use std::f32::consts::TAU;

use bevy::math::{FloatOrd, Vec2};
use bevy_egui::egui::{self, Align2, Color32, Pos2, Rect, Shape, Stroke};

use super::{Canvas, tokens};
use crate::{
    app::theme::{self, shapes},
    map::{Outline, Template},
    table::{CreatureId, Figure, Sketch},
};

const RING_SIDES: u8 = 180;

/// One creature's sketches, or one choice's.
pub struct Plan<'a> {
    sketches: &'a [Sketch],
    /// Where its arrows start, until it has a path.
    from: Option<Vec2>,
    color: Color32,
    /// Its areas are in the veil already.
    veiled: bool,
    /// Where its owner stands, which may be some way along its path.
    standing: Option<Vec2>,
    /// It has nothing to do with what is being settled now.
    faint: bool,
}

fn end_of(sketch: &Sketch) -> Option<Vec2> {
    if let Sketch::Path(way) = sketch { way.last().copied() } else { None }
}

impl<'a> Plan<'a> {
    pub fn declared(figures: &[&'a Figure]) -> Vec<Self> {
        let settling =
            figures.iter().find(|f| f.acting && f.bearing.intent.is_some()).map(|f| f.id);
        figures.iter().map(|figure| Self::of(figure, settling)).collect()
    }

    fn of(figure: &'a Figure, settling: Option<CreatureId>) -> Self {
        let (sketches, color) = (&figure.bearing.sketches, theme::of_side(figure.side));
        let from = sketches.iter().find_map(end_of).or(Some(figure.pos_in_cells));
        let faint = settling.is_some_and(|id| {
            id != figure.id
                && !sketches.iter().any(|s| matches!(s, Sketch::Aim { at, .. } if *at == id))
        });
        let (veiled, standing) = (!figure.bearing.concealed, Some(figure.pos_in_cells));
        Self { sketches, from, color, veiled, standing, faint }
    }

    /// The choices that are being weighed by a creature that stands at `from`.
    pub fn weighed(choices: &[&'a [Sketch]], from: Option<Vec2>) -> Vec<Self> {
        let from = choices.iter().copied().flatten().find_map(end_of).or(from);
        let fresh = choices.iter().enumerate().filter(|(i, own)| !choices[..*i].contains(own));
        fresh
            .map(|(_, sketches)| Self {
                sketches,
                from: sketches.iter().find_map(end_of).or(from),
                color: theme::ACCENT,
                veiled: false,
                standing: None,
                faint: false,
            })
            .collect()
    }

    fn pen(&self, canvas: Canvas) -> Pen {
        let width = (canvas.cell() * 0.07).clamp(2.2, 6.0);
        if self.faint {
            let color = Color32::BLACK.lerp_to_gamma(self.color, 0.8);
            Pen { width: width * 0.55, color, edge: Color32::TRANSPARENT }
        } else {
            Pen { width, color: self.color, edge: Color32::from_black_alpha(225) }
        }
    }

    /// What lies under the tokens. `reach` is an area as the walls leave it.
    pub fn paint_ground(&self, canvas: Canvas, reach: impl Fn(Template) -> Vec<Outline>) {
        for sketch in self.sketches {
            match sketch {
                Sketch::Path(way) => {
                    let walked = way.iter().position(|point| Some(*point) == self.standing);
                    path(canvas, &way[walked.unwrap_or(0)..], self.pen(canvas))
                }
                Sketch::Area(template) if !self.veiled => {
                    area(canvas, template.origin(), &reach(*template))
                }
                Sketch::Ring { centre, radius, .. } => ring(canvas, *centre, *radius),
                Sketch::Area(_) | Sketch::Aim { .. } => {}
            }
        }
    }

    /// Arrows lie over the tokens, since between neighbours there is no room for them, and the
    /// rings' labels over the arrows.
    pub fn paint_arrows(&self, canvas: Canvas, figures: &[&Figure]) {
        let mut from = self.from;
        for sketch in self.sketches {
            from = end_of(sketch).or(from);
            if let Sketch::Aim { at, friendly } = sketch
                && let Some((from, target)) = from.zip(figures.iter().find(|f| f.id == *at))
            {
                arrow(canvas, from, target, self.pen(canvas), *friendly);
            }
            if let Sketch::Ring { centre, radius, label } = sketch {
                ring_label(canvas, &rim(*centre, *radius), label, figures);
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Pen {
    width: f32,
    color: Color32,
    edge: Color32,
}

fn edged(canvas: Canvas, points: &[Pos2], Pen { width, color, edge }: Pen, dashed: bool) {
    canvas.painter.add(Shape::line(points.to_vec(), (width + 1.5, edge)));
    if dashed {
        canvas.painter.extend(Shape::dashed_line(points, (width, color), width * 3.0, width * 2.0));
    } else {
        canvas.painter.add(Shape::line(points.to_vec(), (width, color)));
    }
}

/// A dashed way that ends in a ring where the creature will stand.
fn path(canvas: Canvas, way: &[Vec2], pen: Pen) {
    let mut points: Vec<Pos2> = way.iter().map(|point| canvas.at(*point)).collect();
    points.dedup();
    let [.., before, end] = &mut points[..] else { return };
    let (goal, radius) = (*end, canvas.cell() * 0.24);
    *end -= (goal - *before).normalized() * radius.min(goal.distance(*before) * 0.9);
    edged(canvas, &points, pen, true);
    canvas.painter.circle(goal, radius, pen.edge, (pen.width, pen.color));
}

/// It bows to one side, so that two creatures who aim at each other have an arrow each.
fn arrow(canvas: Canvas, from: Vec2, target: &Figure, pen: Pen, friendly: bool) {
    let (start, end) = (canvas.at(from), canvas.at(target.pos_in_cells));
    if from.distance(target.pos_in_cells) < 0.5 {
        return;
    }
    let (along, width) = ((end - start).normalized(), pen.width);
    let (aside, radius) = (along.rot90(), tokens::radius(canvas.viewpoint, target.size));
    let start = start + (along * 0.24 + aside * 0.1) * canvas.cell();
    let tip = end - along * radius * 0.62 + aside * canvas.cell() * 0.14;
    let bow = start.lerp(tip, 0.5) + aside * (start.distance(tip) * 0.08).min(canvas.cell());
    let heading = (tip - bow).normalized();
    let neck = tip - heading * (width * 4.0).min(start.distance(tip) * 0.8);
    let steps = (0..=16u8).map(|step| f32::from(step) / 16.0);
    let bow = if start.distance(tip) < canvas.cell() { start.lerp(neck, 0.5) } else { bow };
    let curve: Vec<Pos2> = steps.map(|t| start.lerp(bow, t).lerp(bow.lerp(neck, t), t)).collect();
    edged(canvas, &curve, pen, false);
    let barb = heading.rot90() * width * 2.2;
    // Help ends in a green bead, and harm in a point.
    canvas.painter.add(if friendly {
        Shape::Circle(egui::epaint::CircleShape {
            center: neck.lerp(tip, 0.4),
            radius: width * 2.2,
            fill: theme::HEALTH,
            stroke: Stroke::new(1.0, theme::VOID),
        })
    } else {
        Shape::convex_polygon(vec![neck + barb, tip, neck - barb], pen.color, (1.0, theme::VOID))
    });
}

pub fn area(canvas: Canvas, origin: Vec2, reach: &[Outline]) {
    for outline in reach {
        // All of it can be seen from its origin, so a fan of triangles from there fills it.
        let mut fan = egui::Mesh::default();
        for point in [origin].iter().chain(outline).chain(outline.first()) {
            fan.colored_vertex(canvas.at(*point), theme::wash(theme::FOE, 0.4));
        }
        (2..fan.vertices.len() as u32).for_each(|corner| fan.add_triangle(0, corner - 1, corner));
        canvas.painter.add(fan);
    }
    area_rim(canvas, reach);
}

pub fn area_rim(canvas: Canvas, reach: &[Outline]) {
    for outline in reach {
        let rim = outline.iter().map(|point| canvas.at(*point));
        canvas.painter.add(Shape::closed_line(rim.collect(), (1.5, theme::FOE)));
    }
}

fn rim(centre: Vec2, radius: f32) -> Vec<Vec2> {
    let angles = (0..=RING_SIDES).map(|side| TAU * f32::from(side) / f32::from(RING_SIDES));
    angles.map(|angle| centre + Vec2::from_angle(angle) * radius).collect()
}

fn is_on_map(canvas: Canvas, point: Vec2) -> bool {
    point.cmpge(Vec2::ZERO).all() && point.cmple(canvas.size).all()
}

/// Only as much as lies on the map.
fn ring(canvas: Canvas, centre: Vec2, radius: f32) {
    let rim = rim(centre, radius);
    for arc in rim.split(|point| !is_on_map(canvas, *point)).filter(|arc| arc.len() > 1) {
        let points: Vec<Pos2> = arc.iter().map(|point| canvas.at(*point)).collect();
        let edge = Color32::from_black_alpha(170);
        edged(canvas, &points, Pen { width: canvas.text * 0.1, color: theme::TEXT, edge }, false);
    }
}

/// Towards the top middle of the map, and clear of the tokens if it can be.
fn ring_label(canvas: Canvas, rim: &[Vec2], label: &str, figures: &[&Figure]) {
    let font = theme::regular(canvas.text);
    let size = canvas.painter.layout_no_wrap(label.to_owned(), font.clone(), theme::TEXT).size();
    let plate_at = |point: Vec2| Rect::from_center_size(canvas.at(point), size);
    let window = canvas.uncovered.shrink(canvas.text);
    let fault = |point: &&Vec2| {
        let plate = plate_at(**point);
        let hides = |figure: &&Figure| {
            let radius = tokens::radius(canvas.viewpoint, figure.size);
            plate.expand(radius + canvas.text).contains(canvas.at(figure.pos_in_cells))
        };
        let away = point.distance(canvas.size * Vec2::new(0.5, 0.15));
        (figures.iter().any(hides), FloatOrd(away))
    };
    let is_whole =
        |point: &&Vec2| is_on_map(canvas, **point) && window.contains_rect(plate_at(**point));
    let best = rim.iter().filter(is_whole).min_by_key(fault);
    if let Some(at) = best.filter(|_| !label.is_empty()) {
        let at = canvas.at(*at);
        shapes::pill(canvas.painter, at, Align2::CENTER_CENTER, label, font, theme::TEXT);
    }
}
