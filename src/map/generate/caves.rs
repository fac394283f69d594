//! Caverns, and the tunnels that wind between them.

use bevy::math::{IRect, Rect, Vec2};

use super::{
    plots::{self, Link, Round},
    room::Room,
};
use crate::{
    dice::Generator,
    map::{Map, Shape, Style},
};

const ROUNDS: [Round; 3] = [(9..=13, 160), (6..=9, 12), (4..=6, 25)];
const CORNERS: usize = 40;
/// A fortieth of a turn, as its cosine and sine.
const TURN: Vec2 = Vec2::new(0.987_688_3, 0.156_434_46);
/// Cells between the corners of a tunnel's wall, and between its bends.
const STEP: f32 = 0.7;
const BEND: f32 = 4.5;
/// Rock is left this thick round the map, in cells.
const RIM: f32 = 0.5;

pub(super) fn hollow(map: &mut Map, generator: &mut Generator) -> Vec<Room> {
    map.style = Style::Cave;
    let within = map.bounds().inflate(-RIM);
    let plots = plots::scatter(map.size.as_ivec2(), &ROUNDS, generator);
    let cavern = |plot: &IRect| {
        let room = plot.as_rect().inflate(1.5).intersect(within);
        Room::new(*plot, blob(room, generator))
    };
    let mut rooms: Vec<Room> = plots.iter().map(cavern).collect();
    map.floors.extend(rooms.iter().map(|room| room.shape.clone()));
    for Link { ends, .. } in plots::link(&plots, generator) {
        let tunnel = tunnel(ends.map(|end| rooms[end].middle()), within, generator);
        let squares = tunnel.squares(within);
        // It may break into others on its way.
        let is_near = |room: &&mut Room| !room.shape.bounds().intersect(tunnel.bounds()).is_empty();
        for room in rooms.iter_mut().filter(is_near) {
            let is_on_rim = |square: &&Vec2| {
                let beyond = square.move_towards(room.middle(), -1.25);
                room.shape.contains(**square) && !room.shape.contains(beyond)
            };
            let mouths: Vec<_> = squares.iter().filter(is_on_rim).map(|it| it.as_ivec2()).collect();
            room.mouths.extend(mouths);
        }
        map.floors.push(tunnel);
    }
    rooms
}

/// A lumpy oval that keeps within `bounds`. All of its edge can be seen from its middle.
pub(super) fn blob(bounds: Rect, generator: &mut Generator) -> Shape {
    let [lobes, lumps] = [6, 14].map(|count| Swell::new(count, generator));
    let ways = std::iter::successors(Some(Vec2::X), |way| Some(TURN.rotate(*way)));
    let ring = ways.skip(generator.whole(0..=12) as usize).take(CORNERS).enumerate().map(
        |(corner, way)| {
            let share = corner as f32 / CORNERS as f32;
            let reach = 0.5 + 0.27 * lobes.at(share) + 0.17 * lumps.at(share);
            tidy(
                bounds.center() + way * bounds.half_size() * (reach + generator.between(0.0, 0.06)),
            )
        },
    );
    Shape::Polygon(vec![ring.collect()])
}

/// Each wall runs one way along the line between the ends, so the two never cross.
fn tunnel([from, to]: [Vec2; 2], within: Rect, generator: &mut Generator) -> Shape {
    let (length, across) = (from.distance(to), (to - from).normalize_or_zero().perp());
    let (steps, bends) = ((length / STEP).ceil(), (length / BEND).ceil() as usize + 1);
    let course = Swell::new(bends, generator);
    let widths = [(); 2].map(|()| Swell::new(2 * bends, generator));
    let (mut left, mut right) = (Vec::new(), Vec::new());
    for share in (0..=steps as u16).map(|step| f32::from(step) / steps) {
        let stray = (course.at(share) - 0.5) * (length * share.min(1.0 - share)).min(3.0);
        let line =
            (from + (to - from) * share + across * stray).clamp(within.min + 1.5, within.max - 1.5);
        for (wall, width, side) in [(&mut left, &widths[0], -1.0), (&mut right, &widths[1], 1.0)] {
            let half = 0.65 + 0.55 * width.at(share) + generator.between(0.0, 0.3);
            wall.push(tidy(line + across * side * half));
        }
    }
    Shape::Polygon(vec![left.into_iter().chain(right.into_iter().rev()).collect()])
}

/// Few enough digits for a person to read in a file.
fn tidy(point: Vec2) -> Vec2 {
    (point * 32.0).round() / 32.0
}

/// Values from 0 to 1 that rise and fall by turns, smoothly, and end as they begin.
struct Swell(Vec<f32>);

impl Swell {
    fn new(count: usize, generator: &mut Generator) -> Self {
        let first = generator.whole(0..=1) as usize;
        let lows = [0.0, 0.55].into_iter().cycle().skip(first).take(count);
        Self(lows.map(|low| generator.between(low, low + 0.45)).collect())
    }

    fn at(&self, share: f32) -> f32 {
        let place = share * self.0.len() as f32;
        let [before, after] = [0, 1].map(|next| self.0[(place as usize + next) % self.0.len()]);
        let past = place.fract();
        before + (after - before) * past * past * (3.0 - 2.0 * past)
    }
}
