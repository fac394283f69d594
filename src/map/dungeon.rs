//! A dungeon: one map or several, with stairs between them.

use bevy::math::Vec2;

use super::{Flight, Map, Shape, Stairs, outlines};

pub const MOST_LEVELS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dungeon {
    pub name: String,
    /// What it is and why the heroes come, for the GM alone.
    pub concept: String,
    /// From the top down. There is always at least one.
    pub levels: Vec<Map>,
}

impl From<Map> for Dungeon {
    fn from(map: Map) -> Self {
        Self { name: map.name.clone(), concept: String::new(), levels: vec![map] }
    }
}

impl Dungeon {
    /// The level that these stairs of `level` lead to, and the stairs there.
    pub fn beyond(&self, level: usize, stairs: &Stairs) -> Option<(usize, &Stairs)> {
        let others = self.levels.iter().enumerate().filter(|(other, _)| *other != level);
        let mut all = others.flat_map(|(other, map)| map.stairs.iter().map(move |it| (other, it)));
        all.find(|(_, it)| it.link.is_some() && it.link == stairs.link)
    }

    /// Why it cannot be used, if it cannot.
    pub fn fault(&self) -> Option<String> {
        match &self.levels[..] {
            [only] => only.fault(),
            all if all.is_empty() || all.len() > MOST_LEVELS => {
                Some(format!("it has {} levels; it must have from 1 to {MOST_LEVELS}", all.len()))
            }
            all => all
                .iter()
                .zip(1..)
                .find_map(|(map, n)| Some(format!("level {n}: {}", map.fault()?))),
        }
    }
}

impl Map {
    /// Where a party comes in: by stairs up that lead out of the dungeon, or else by any other
    /// stairs up, in the first room of the key, or on the floor nearest the middle.
    pub fn entrance(&self) -> Vec2 {
        let up = self.stairs.iter().filter(|stairs| stairs.flight == Flight::Up);
        let marked = up.min_by_key(|stairs| stairs.link.is_some()).map(|stairs| stairs.at);
        marked.or(self.notes.first().map(|note| note.at)).unwrap_or_else(|| {
            let middle = self.size / 2.0;
            let floor = Shape::Polygon(outlines(&self.floors)).squares(self.bounds());
            let nearer = |a: &Vec2, b: &Vec2| a.distance(middle).total_cmp(&b.distance(middle));
            floor.into_iter().min_by(nearer).unwrap_or(middle)
        })
    }
}
