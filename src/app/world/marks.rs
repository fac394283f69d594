//! What is drawn over the painted world, sharp at any zoom: names, routes and the party.

use std::cmp::Reverse;

use bevy::math::Vec2;
use bevy_egui::egui::{self, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, vec2};
use icondata_mdi as mdi;

use crate::{
    app::{
        board::{Viewpoint, tokens},
        theme::{self, icons, shapes},
    },
    paint::threat_color,
    travel::{Hex, Itinerary, Land, Landmark, LandmarkKind, Realm, Threat},
};

/// The party walks this many times as slowly as a token.
const TRUDGE: f32 = 2.0;
/// The radius of the disc where a day ends, by the size of the writing.
const CAMP: f32 = 0.85;
const REGION_INK: Color32 = Color32::from_rgb(0xf2, 0xdc, 0xa8);

pub fn of_threat(threat: Threat) -> Color32 {
    let color = threat_color(threat);
    Color32::from_rgb(color.0, color.1, color.2)
}

#[derive(Clone, Copy)]
pub struct Marks<'a> {
    pub painter: &'a Painter,
    pub viewpoint: Viewpoint,
    /// The size of the smallest writing.
    pub text: f32,
}

/// Its own hex that is nearest to its middle, and roughly how many hexes across it is.
fn heart(region: &Realm) -> Option<(Hex, f32)> {
    let (sum, count) =
        region.hexes.iter().fold((Vec2::ZERO, 0.0), |(sum, n), hex| (sum + hex.centre(), n + 1.0));
    let middle = Hex::at(sum / f32::max(count, 1.0));
    Some((region.hexes.iter().min_by_key(|hex| hex.distance(middle))?, f32::sqrt(count)))
}

impl Marks<'_> {
    pub fn at(self, hex: Hex) -> Pos2 {
        self.viewpoint.screen_from_map(hex.centre())
    }

    pub fn outline(self, hex: Hex, color: Color32) {
        let corners = hex.corners().map(|corner| self.viewpoint.screen_from_map(corner));
        for stroke in [(4.0, theme::VOID), (2.0, color)] {
            self.painter.add(Shape::closed_line(corners.into(), Stroke::from(stroke)));
        }
    }

    /// The larger places first. A name that would lie over another, or over what is `taken`, is
    /// left out.
    pub fn names(self, land: &Land, party: Hex, mut taken: Vec<Rect>) {
        let (hex, window) = (self.viewpoint.cell_in_points, self.painter.clip_rect());
        taken.push(Rect::from_center_size(self.at(party), egui::Vec2::splat(1.6 * self.radius())));
        let edges = land.ground.bounds();
        let edges =
            Rect::from_points(&[edges.min, edges.max].map(|it| self.viewpoint.screen_from_map(it)));
        let write = |taken: &mut Vec<Rect>, at: Pos2, name: &str, font: FontId, ink: Color32| {
            let size = self.painter.layout_no_wrap(name.to_owned(), font.clone(), ink).size();
            let x = at.x.max(edges.left() + size.x / 2.0).min(edges.right() - size.x / 2.0);
            let at = Pos2 { x, ..at };
            let rect = Rect::from_center_size(at, size * vec2(1.0, 0.8));
            let is_free = rect.bottom() <= edges.bottom()
                && !taken.iter().any(|other| other.intersects(rect));
            if is_free {
                taken.push(rect.expand(2.0));
                shapes::outlined_text(self.painter, at, name, font, ink);
            }
            is_free
        };
        let mut places: Vec<_> =
            land.places.iter().filter(|it| window.contains(self.at(it.at))).collect();
        places.sort_by_key(|it| {
            (it.at != party, Reverse(it.kind.is_settlement().then_some(it.kind)))
        });
        for place in &places {
            let (font, least_hex) = match place.kind {
                LandmarkKind::City => (theme::bold(1.15 * self.text), 0.0),
                LandmarkKind::Town => (theme::bold(self.text), 0.6),
                _ => (theme::regular(self.text), 1.1),
            };
            if hex >= least_hex * self.text || place.at == party {
                let clear = if place.at == party { self.radius() } else { 0.42 * hex };
                let name =
                    if place.hidden { format!("({})", place.name) } else { place.name.clone() };
                let ink = if place.hidden { theme::MIST } else { Color32::WHITE };
                let (near, far) =
                    (clear + 0.6 * font.size, clear.max(CAMP * self.text) + 0.6 * font.size);
                let mut tries = [near, far, -far].into_iter().map(|down| vec2(0.0, down));
                tries.any(|off| {
                    write(&mut taken, self.at(place.at) + off, &name, font.clone(), ink)
                });
            }
        }
        let picture = |it: &&Landmark| Rect::from_center_size(self.at(it.at), vec2(hex, hex));
        taken.extend(places.iter().map(picture));
        for (region, (middle, across)) in
            land.regions.iter().filter_map(|it| Some((it, heart(it)?)))
        {
            let (name, font) = (region.name.to_uppercase(), theme::bold(1.1 * self.text));
            if across * hex > 0.5 * font.size * name.chars().count() as f32 {
                let mut tries = [0.0, -2.0, 2.0, -4.0, 4.0]
                    .into_iter()
                    .map(|down| self.at(middle) + vec2(0.0, down * self.text));
                tries.any(|at| write(&mut taken, at, &name, font.clone(), REGION_INK));
            }
        }
    }

    /// A route that is not the chosen one.
    pub fn trace(self, days: &Itinerary) {
        for hex in days.hexes() {
            self.painter.circle(self.at(hex), 0.24 * self.text, theme::TEXT, (1.0, theme::VOID));
        }
    }

    /// Each day's stretch in its own ink, with a few letters where it ends. Returns the room that
    /// the letters take.
    pub fn route(
        self,
        from: Hex,
        days: &Itinerary,
        look: impl Fn(usize, &[Hex]) -> (String, Color32),
    ) -> Vec<Rect> {
        let (width, mut last) = (0.26 * self.text, from);
        let mut camps = Vec::new();
        for (number, day) in days.0.iter().enumerate() {
            let (label, ink) = look(number, day);
            let line: Vec<Pos2> = [last].iter().chain(day).map(|hex| self.at(*hex)).collect();
            self.painter.add(Shape::line(line.clone(), (1.8 * width, theme::VOID)));
            self.painter.add(Shape::line(line, (width, ink)));
            last = day.last().copied().unwrap_or(last);
            camps.push((self.at(last), label, ink));
        }
        let (radius, mut drawn) = (CAMP * self.text, Vec::<Rect>::new());
        for (at, label, ink) in camps.into_iter().rev() {
            if drawn.last().is_none_or(|other| other.center().distance(at) > 2.2 * radius) {
                self.painter.circle(at, radius, ink, (0.12 * self.text, theme::VOID));
                let font = theme::bold(if label.len() > 2 { 0.8 } else { 1.0 } * self.text);
                self.painter.text(at, egui::Align2::CENTER_CENTER, label, font, theme::VOID);
                drawn.push(Rect::from_center_size(at, egui::Vec2::splat(2.0 * radius)));
            }
        }
        drawn
    }

    fn radius(self) -> f32 {
        (0.4 * self.viewpoint.cell_in_points).clamp(0.9 * self.text, 1.6 * self.text)
    }

    /// It walks its trail. `slowness` is 1 at normal speed and 0 for none.
    pub fn party(self, at: Hex, trail: &[Hex], slowness: f32) {
        let trail: Vec<Vec2> = trail.iter().map(|hex| hex.centre()).collect();
        let walked = tokens::walk(
            self.painter.ctx(),
            "party".into(),
            at.centre(),
            &trail,
            TRUDGE * slowness,
        );
        let (centre, radius) = (self.viewpoint.screen_from_map(walked), self.radius());
        self.painter.circle_filled(
            centre + vec2(0.06, 0.14) * radius,
            1.1 * radius,
            Color32::from_black_alpha(150),
        );
        self.painter.circle(centre, 0.92 * radius, theme::PANEL, (0.2 * radius, theme::HERO));
        icons::paint(self.painter, mdi::MdiAccountGroup, centre, 1.25 * radius, theme::TEXT);
    }
}
