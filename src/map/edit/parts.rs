//! Picking, moving, copying and removing the things on a map, whatever they are.

use std::collections::BTreeSet;

use bevy::math::{Rect, Vec2};

use super::{Motion, placed::Placed};
use crate::{
    map::{Art, Map, Outline, bounds_of},
    named::named_enum,
};

/// One thing on a map, by its place in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Part {
    pub kind: PartKind,
    pub index: usize,
}

/// From one list of a map's lists, the first of which lies on top.
macro_rules! kinds {
    ($($kind:ident = $name:literal in $list:ident),+ $(,)?) => {
        named_enum! { PartKind { $($kind = $name),+ } }

        impl Map {
            fn count(&self, kind: PartKind) -> usize {
                match kind { $(PartKind::$kind => self.$list.len()),+ }
            }

            fn placed(&self, Part { kind, index }: Part) -> Option<&dyn Placed> {
                Some(match kind { $(PartKind::$kind => self.$list.get(index)?),+ })
            }

            fn placed_mut(&mut self, Part { kind, index }: Part) -> Option<&mut dyn Placed> {
                Some(match kind { $(PartKind::$kind => self.$list.get_mut(index)?),+ })
            }

            fn copy_to(&self, Part { kind, index }: Part, other: &mut Self) {
                match kind {
                    $(PartKind::$kind => other.$list.extend(self.$list.get(index).cloned())),+
                }
            }

            pub fn remove(&mut self, parts: &BTreeSet<Part>) {
                $(
                    let mut all = (0..).map(|index| Part { kind: PartKind::$kind, index });
                    self.$list.retain(|_| all.next().is_some_and(|part| !parts.contains(&part)));
                )+
            }
        }
    };
}

kinds! {
    Note = "Room" in notes,
    Ambush = "Encounter" in ambushes,
    Treasure = "Treasure" in treasures,
    Light = "Light" in lights,
    Portal = "Door" in portals,
    Stairs = "Stairs" in stairs,
    Label = "Label" in labels,
    Trap = "Trap" in traps,
    Wall = "Wall" in walls,
    Object = "Outline" in objects,
    Pillar = "Pillar" in pillars,
    Prop = "Prop" in props,
    Feature = "Terrain" in features,
    Water = "Water" in water,
    Floor = "Floor" in floors,
}

impl Map {
    /// Everything, the topmost first.
    pub fn parts(&self) -> impl Iterator<Item = Part> {
        PartKind::ALL
            .into_iter()
            .flat_map(|kind| (0..self.count(kind)).rev().map(move |index| Part { kind, index }))
    }

    pub fn rings_of(&self, part: Part) -> Vec<Outline> {
        self.placed(part).map(Placed::rings).unwrap_or_default()
    }

    pub fn bounds_of(&self, parts: impl IntoIterator<Item = Part>) -> Option<Rect> {
        bounds_of(parts.into_iter().flat_map(|part| self.rings_of(part)).flatten())
    }

    /// What lies under a point, the topmost first. A line counts from `slack` away.
    pub fn parts_at(&self, point: Vec2, slack: f32) -> impl Iterator<Item = Part> {
        self.parts().filter(move |it| self.placed(*it).is_some_and(|it| it.is_under(point, slack)))
    }

    pub fn parts_within(&self, area: Rect) -> BTreeSet<Part> {
        let area = area.inflate(0.01);
        let is_in = |part: &Part| self.bounds_of([*part]).is_some_and(|it| area.union(it) == area);
        self.parts().filter(is_in).collect()
    }

    pub fn travel(&mut self, parts: impl IntoIterator<Item = Part>, motion: Motion) {
        for part in parts {
            self.placed_mut(part).into_iter().for_each(|it| it.travel(motion));
        }
    }

    pub fn shift(&mut self, by: Vec2) {
        self.travel(self.parts().collect::<Vec<_>>(), Motion::shift(by));
    }

    /// A map of these parts alone. Its stairs lead nowhere.
    pub fn clipping(&self, parts: &BTreeSet<Part>) -> Self {
        let mut clipping = Self { prop_pictures: self.prop_pictures.clone(), ..Self::default() };
        parts.iter().for_each(|part| self.copy_to(*part, &mut clipping));
        clipping.stairs.iter_mut().for_each(|stairs| stairs.link = None);
        clipping.drop_unused_pictures();
        clipping
    }

    /// Lays another map's parts over this one's, and returns them as they are here.
    pub fn paste(&mut self, clipping: &Self) -> BTreeSet<Part> {
        let parts: BTreeSet<Part> = clipping.parts().collect();
        let here = parts.iter().map(|it| Part { index: it.index + self.count(it.kind), ..*it });
        let here = here.collect();
        parts.into_iter().for_each(|part| clipping.copy_to(part, self));
        self.prop_pictures.extend(clipping.prop_pictures.clone());
        here
    }

    pub(super) fn drop_unused_pictures(&mut self) {
        let Self { prop_pictures, props, .. } = self;
        prop_pictures.retain(|name, _| {
            props.iter().any(|it| matches!(&it.art, Art::Own(own) if own == name))
        });
    }
}
