//! What a stroke makes with the tool in hand, as a map to be laid over the level.

use bevy::math::{Rect, Vec2};

use super::kit::{Kit, Nib, Pen, Snap};
use crate::{
    dice::Generator,
    map::{
        Ambush, Art, Feature, Label, Light, Map, Note, Portal, Prop, Segment, Shape, Stairs, Trap,
        Treasure, area, edit::Survey,
    },
};

const PILLAR_RADIUS: f32 = 0.35;
const LABEL_HEIGHT: f32 = 0.6;
/// Along its longer side, in cells.
const OWN_PROP: f32 = 2.0;
/// A smaller shape, in square cells, is a slip of the hand.
const LEAST_AREA: f32 = 0.02;

impl Kit {
    /// `stroke` is where the pointer has been: one point for a click. `inverted` swaps adding and
    /// carving.
    pub fn make(&self, stroke: &[Vec2], inverted: bool, survey: &Survey) -> Option<Map> {
        let (&first, &last) = stroke.first().zip(stroke.last())?;
        let (cell, mut made) = (self.snap.middle(last, Vec2::ONE), Map::default());
        let line = Segment(self.snap.corner(first), self.snap.corner(last));
        let line = Some(line).filter(|line| line.length() > 0.1);
        let carves = self.carves != inverted;
        let drawn = || self.shape(stroke).map(|shape| if carves { shape.carved() } else { shape });
        match self.pen {
            Pen::Select | Pen::Grid => return None,
            Pen::Floor => {
                let shape = drawn()?;
                let rings = shape.rings().into_iter().filter(|_| self.walled && !carves);
                made.walls.extend(rings.flat_map(|ring| Segment::around(&ring)));
                made.floors.push(shape);
            }
            Pen::Terrain => match self.ground.layer() {
                Some(terrain) => made.features.push(Feature { shape: drawn()?, terrain }),
                None => made.water.push(drawn()?),
            },
            Pen::Wall => made.walls.push(line?),
            Pen::Door => {
                let span = match line.filter(|_| first.distance(last) > 0.5) {
                    Some(line) => line,
                    None => {
                        let doorway = survey.doorway(last, self.snap != Snap::Off)?;
                        made.floors.extend(doorway.passage);
                        doorway.span
                    }
                };
                made.portals.push(Portal { kind: self.door, span, locked: self.locked });
            }
            Pen::Pillar => {
                let snap = if self.snap == Snap::Off { Snap::Off } else { Snap::Halves };
                let (centre, radii) = (snap.corner(last), Vec2::splat(PILLAR_RADIUS));
                let square = Shape::of_rect(Rect::from_center_half_size(centre, radii));
                made.pillars.push(if self.round { Shape::Oval { centre, radii } } else { square });
            }
            Pen::Prop => {
                let size = self.prop_size(&mut made)?;
                let turned =
                    if self.degrees % 180.0 == 90.0 { Vec2::new(size.y, size.x) } else { size };
                let at = self.snap.middle(last, turned);
                made.props.push(Prop { art: self.art.clone(), at, size, degrees: self.degrees });
            }
            Pen::Stairs => {
                made.stairs
                    .push(Stairs { degrees: self.degrees, ..Stairs::with(cell, self.flight) });
            }
            Pen::Light => made.lights.push(Light { at: cell, ..self.light }),
            Pen::Room => made.notes.push(Note::with(cell)),
            Pen::Encounter => made.ambushes.push(Ambush::with(cell, Vec::new())),
            Pen::Trap => {
                let cells = Rect::from_corners(first.floor(), last.floor());
                let shape = Shape::Box { corner: cells.min, size: cells.size() + 1.0 };
                made.traps.push(Trap::with(shape, "Trap".into()));
            }
            Pen::Treasure => made.treasures.push(Treasure::with(cell, "Treasure".into())),
            Pen::Label => made.labels.push(Label::with(cell, "Label".into(), LABEL_HEIGHT)),
        }
        Some(made)
    }

    /// One of the GM's own pictures is put in with the prop.
    fn prop_size(&self, made: &mut Map) -> Option<Vec2> {
        let name = match &self.art {
            Art::Drawn(furniture) => return Some(furniture.size()),
            Art::Own(name) => name,
        };
        let picture = self.pictures.iter().find(|picture| picture.file_name() == name)?;
        made.prop_pictures.insert(name.clone(), picture.clone());
        let pixels = Vec2::from(picture.size_in_pixels().map(|side| side as f32));
        Some(pixels * OWN_PROP / pixels.max_element())
    }

    fn shape(&self, stroke: &[Vec2]) -> Option<Shape> {
        let (&first, &last) = stroke.first().zip(stroke.last())?;
        let width = f32::from(self.width);
        let shape = match self.nib {
            Nib::Rectangle => Shape::of_rect(self.dragged_box(first, last)),
            Nib::Circle => {
                let bounds = self.dragged_box(first, last);
                Shape::Oval { centre: bounds.center(), radii: bounds.half_size() }
            }
            Nib::Polygon => {
                Shape::polygon(&stroke.iter().map(|it| self.snap.corner(*it)).collect::<Vec<_>>())
            }
            Nib::Corridor => {
                let [from, to] = [first, last].map(|end| self.snap.middle(end, Vec2::splat(width)));
                // It bends once, and sets out the way that the pointer did.
                let start =
                    stroke.iter().find(|it| it.distance(first) > 1.0).unwrap_or(&last) - first;
                let bend = match () {
                    () if self.snap == Snap::Off => from,
                    () if start.x.abs() >= start.y.abs() => from.with_x(to.x),
                    () => from.with_y(to.y),
                };
                Shape::corridor(&[from, bend, to], width)
            }
            Nib::Cave => {
                // Seeded by its start, so that it keeps its shape as it grows.
                let seed = u64::from(first.x.to_bits()) << 32 | u64::from(first.y.to_bits());
                Shape::cave(stroke, 0.5 * width + 0.6, &mut Generator::seeded(seed))
            }
        };
        shape.rings().iter().any(|ring| area(ring) > LEAST_AREA).then_some(shape)
    }

    /// A drag along one row or column still has the width of its cells.
    fn dragged_box(&self, first: Vec2, last: Vec2) -> Rect {
        let mut bounds = Rect::from_corners(self.snap.corner(first), self.snap.corner(last));
        for axis in 0..2 {
            if bounds.size()[axis] == 0.0 {
                bounds.min[axis] = first[axis].floor();
                bounds.max[axis] = bounds.min[axis] + 1.0;
            }
        }
        bounds
    }
}
