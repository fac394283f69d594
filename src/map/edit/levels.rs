//! Adding levels, and leading stairs to them.

use bevy::math::Vec2;

use crate::map::{Dungeon, Flight, Map, Rgb, Shape, Stairs, outlines};

const BLANK_SIZE: Vec2 = Vec2::new(24.0, 17.0);
/// Light enough to see by, and dark enough for a lamp to show.
pub const GLOOM: Rgb = (128, 126, 142);
/// The floor that new stairs are given if they would come out in rock.
const LANDING: f32 = 3.0;

/// Where stairs come out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    Outside,
    At {
        level: usize,
        stairs: usize,
    },
    /// New stairs on this level, straight above or below.
    On(usize),
    NewLevel,
}

impl Dungeon {
    pub fn blank(name: &str) -> Self {
        Map { name: name.into(), size: BLANK_SIZE, ambient: Some(GLOOM), ..Map::default() }.into()
    }

    /// What a level that is added at this index is called until the GM names it.
    pub fn usual_name(&self, level: usize) -> String {
        format!("{}, level {}", self.name, level + 1)
    }

    /// An empty level at the bottom, in the manner of the one above. Returns its index.
    pub fn add_level(&mut self) -> usize {
        let name = self.usual_name(self.levels.len());
        let above = self.levels.last().map(|it| (it.style, it.ambient, it.origin));
        let (style, ambient, origin) = above.unwrap_or_default();
        self.levels.push(Map { name, size: BLANK_SIZE, style, ambient, origin, ..Map::default() });
        self.levels.len() - 1
    }

    /// Levels that are named after the dungeon follow its name.
    pub fn rename(&mut self, name: &str) {
        for level in &mut self.levels {
            if let Some(rest) = level.name.strip_prefix(&self.name)
                && !rest.starts_with(char::is_alphanumeric)
            {
                level.name = format!("{name}{rest}");
            }
        }
        name.clone_into(&mut self.name);
    }

    /// Returns the level that the stairs now lead to.
    pub fn lead(&mut self, level: usize, stairs: usize, landing: Landing) -> Option<usize> {
        let all = self.levels.iter().flat_map(|map| &map.stairs);
        let link = Some(all.filter_map(|it| it.link).max().map_or(1, |last| last.wrapping_add(1)));
        let own = self.levels.get_mut(level)?.stairs.get_mut(stairs)?;
        own.link = link;
        let own = *own;
        let other = match landing {
            Landing::Outside => return None,
            Landing::At { level, stairs } => {
                self.levels.get_mut(level)?.stairs.get_mut(stairs)?.link = link;
                return Some(level);
            }
            Landing::On(other) => other,
            Landing::NewLevel => self.add_level(),
        };
        let map = self.levels.get_mut(other)?;
        let mut at = own.at;
        if map.picture.is_some() || (map.floors.is_empty() && !map.walls.is_empty()) {
            at = at.min(map.size - 0.5).max(Vec2::splat(0.5));
        } else if !Shape::Polygon(outlines(&map.floors)).contains(at) {
            map.floors.push(Shape::Box { corner: at - LANDING / 2.0, size: Vec2::splat(LANDING) });
        }
        let flight = if own.flight == Flight::Up { Flight::Down } else { Flight::Up };
        map.stairs.push(Stairs { at, flight, degrees: (own.degrees + 180.0) % 360.0, link });
        Some(other)
    }

    pub(super) fn drop_dead_links(&mut self) {
        for level in 0..self.levels.len() {
            for index in 0..self.levels[level].stairs.len() {
                if self.beyond(level, &self.levels[level].stairs[index]).is_none() {
                    self.levels[level].stairs[index].link = None;
                }
            }
        }
    }
}
