//! A dungeon that is being drawn, with an undo of its own.
//!
//! Its levels lie on a sheet with no edge, so drawing up or to the left moves nothing. They are cut
//! out of the sheet when they leave the draft.

use std::{collections::VecDeque, sync::Arc};

use bevy::math::Rect;

use crate::map::{Dungeon, Map};

const MOST_UNDOS: usize = 200;
/// The rock that is kept round the floor, in cells.
const MARGIN: f32 = 1.0;

#[derive(Clone)]
struct Version {
    sheet: Arc<Dungeon>,
    finished: Arc<Dungeon>,
}

pub struct Draft {
    now: Version,
    level: usize,
    /// Each with the level that was changed, so that undo shows what it takes back.
    past: VecDeque<(Version, usize)>,
    future: Vec<(Version, usize)>,
}

impl Map {
    /// The part of the sheet that it came from, with all that has been drawn since.
    fn frame(&self) -> Rect {
        let corner = self.origin.as_vec2();
        let was = Rect::from_corners(corner, corner + self.size);
        let Some(all) = self.bounds_of(self.parts()).filter(|_| self.picture.is_none()) else {
            return was;
        };
        // Rounding must not turn a wall on the very edge into another row of cells.
        let all = Rect { min: (all.min + 0.01).floor(), max: (all.max - 0.01).ceil() };
        if self.floors.is_empty() { was.union(all) } else { all.inflate(MARGIN) }
    }

    /// A level of a draft as a map of its own, with its corner at zero.
    pub fn cut_out(mut self) -> Self {
        let frame = self.frame();
        self.shift(-frame.min);
        Self { origin: frame.min.as_ivec2(), size: frame.size(), ..self }
    }

    fn laid_on_sheet(mut self) -> Self {
        self.shift(self.origin.as_vec2());
        self
    }
}

impl Dungeon {
    fn with_levels(&self, each: fn(Map) -> Map) -> Self {
        let mut dungeon = self.clone();
        dungeon.levels = dungeon.levels.into_iter().map(each).collect();
        dungeon
    }
}

impl Draft {
    pub fn new(dungeon: Dungeon) -> Self {
        let sheet = Arc::new(dungeon.with_levels(Map::laid_on_sheet));
        let now = Version { sheet, finished: Arc::new(dungeon) };
        Self { now, level: 0, past: VecDeque::new(), future: Vec::new() }
    }

    pub fn sheet(&self) -> &Arc<Dungeon> {
        &self.now.sheet
    }

    /// As it is saved, exported and played.
    pub fn finished(&self) -> &Arc<Dungeon> {
        &self.now.finished
    }

    pub fn level(&self) -> usize {
        self.level.min(self.now.sheet.levels.len().saturating_sub(1))
    }

    pub fn turn_to(&mut self, level: usize) {
        self.level = level;
    }

    /// One step to undo, if it changes anything. A change that would spoil the dungeon is refused.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Dungeon) -> T) -> Result<T, String> {
        let mut sheet = Dungeon::clone(&self.now.sheet);
        let made = change(&mut sheet);
        if sheet == *self.now.sheet {
            return Ok(made);
        }
        sheet.drop_dead_links();
        sheet.levels.iter_mut().for_each(Map::drop_unused_pictures);
        let finished = sheet.with_levels(Map::cut_out);
        finished.fault().map_or(Ok(()), |fault| Err(format!("That cannot be done: {fault}.")))?;
        let (level, now) =
            (self.level(), Version { sheet: sheet.into(), finished: finished.into() });
        self.past.push_back((std::mem::replace(&mut self.now, now), level));
        self.past.drain(..self.past.len().saturating_sub(MOST_UNDOS));
        self.future.clear();
        Ok(made)
    }

    /// Takes on changes that were made to a copy of the finished dungeon.
    pub fn revise(&mut self, finished: &Dungeon) -> Result<(), String> {
        self.edit(|sheet| *sheet = finished.with_levels(Map::laid_on_sheet))
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some((version, level)) = self.past.pop_back() {
            self.future.push((std::mem::replace(&mut self.now, version), level));
            self.level = level;
        }
    }

    pub fn redo(&mut self) {
        if let Some((version, level)) = self.future.pop() {
            self.past.push_back((std::mem::replace(&mut self.now, version), level));
            self.level = level;
        }
    }
}
