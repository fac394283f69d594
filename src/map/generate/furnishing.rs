//! Filling each room by its theme, and leaving its ways in clear.

use bevy::math::{IRect, IVec2, Vec2};

use super::{
    Layout, caves,
    room::{Room, WAYS, centre},
    themes::{Ground, Role, Spot, Theme, glow},
};
use crate::{
    content::read_built_in,
    dice::{Deck, Generator},
    map::{Cover, Feature, Flight, Furniture, Light, Map, Note, Prop, Shape, Stairs, Terrain},
};

/// The squares of a middling room.
const MIDDLING: usize = 36;
/// Of a room's squares, this share stays bare.
const BARE: f32 = 0.5;
const MOST_LIGHTS_IN_A_ROOM: usize = 2;

/// `rooms` are in order from the entrance.
pub(super) fn furnish(
    map: &mut Map,
    rooms: &[Room],
    layout: Layout,
    generator: &mut Generator,
) -> Result<(), String> {
    let themes: Vec<Theme> = read_built_in("dungeons/themes.ron")?;
    let mut decks = [Role::Entrance, Role::Ordinary, Role::Heart].map(|role| {
        let fitting = themes.iter().enumerate();
        Deck::of(fitting.filter(|(_, theme)| (theme.layout, theme.role) == (layout, role)))
    });
    let mut titles: Vec<_> = themes.iter().map(|theme| Deck::of(&theme.titles)).collect();
    let size = |index: &usize| rooms[*index].plot.size().element_product().min(MIDDLING as i32);
    let heart = (rooms.len() * 3 / 4..rooms.len()).max_by_key(size);
    for (index, room) in rooms.iter().enumerate() {
        let role = match index {
            0 => Role::Entrance,
            _ if Some(index) == heart => Role::Heart,
            _ => Role::Ordinary,
        };
        let (which, theme) = decks[role as usize].deal(generator).ok_or("no theme fits a room")?;
        let title = titles[which].deal(generator).cloned().unwrap_or_default();
        let (all, lights) = (room.squares(), map.lights.len());
        let is_clear = |it: &IVec2| room.mouths.iter().all(|mouth| mouth.distance_squared(*it) > 1);
        let free = all.iter().copied().filter(is_clear).collect();
        Furnisher { map, generator, room, all, free, first: None, lights }.fill(theme, title);
    }
    Ok(())
}

struct Furnisher<'a> {
    map: &'a mut Map,
    generator: &'a mut Generator,
    room: &'a Room,
    all: Vec<IVec2>,
    free: Vec<IVec2>,
    /// The squares under the room's first piece.
    first: Option<IRect>,
    /// How many the map had before this room.
    lights: usize,
}

impl Furnisher<'_> {
    fn fill(&mut self, theme: &Theme, title: String) {
        if theme.role == Role::Entrance {
            let (at, degrees) = self
                .claim(IVec2::ONE, Spot::Head)
                .map_or((self.room.middle(), 0.0), |(area, turn)| (centre(area.min), turn));
            self.map.stairs.push(Stairs { degrees, ..Stairs::with(at, Flight::Up) });
            self.free.retain(|square| centre(*square).distance(at) > 1.5);
        }
        let (first, rest) = theme.pieces.split_at(theme.pieces.len().min(1));
        first.iter().for_each(|&(piece, spot, count)| self.put_several(piece, spot, count));
        let number = self.claim(IVec2::ONE, Spot::Middle).map(|(area, _)| centre(area.min));
        self.map.notes.push(Note { title, ..Note::with(number.unwrap_or(self.room.middle())) });
        theme.ground.iter().for_each(|ground| _ = self.lay(*ground));
        rest.iter().for_each(|&(piece, spot, count)| self.put_several(piece, spot, count));
    }

    fn put_several(&mut self, piece: Furniture, spot: Spot, count: u8) {
        let scaled = (usize::from(count) * self.all.len()).div_ceil(MIDDLING);
        for _ in 0..if count > 1 { scaled.min(2 * usize::from(count)) } else { 1 } {
            let taken = self.all.len() - self.free.len();
            let is_crowded = taken as f32 > self.all.len() as f32 * (1.0 - BARE);
            let is_first_lamp = glow(piece).is_some() && self.map.lights.len() == self.lights;
            if !is_crowded || self.first.is_none() || is_first_lamp {
                self.put(piece, spot);
            }
        }
    }

    fn put(&mut self, piece: Furniture, spot: Spot) -> Option<()> {
        let (area, degrees) = self.claim(piece.size().as_ivec2(), spot)?;
        let at = area.as_rect().center();
        self.first.get_or_insert(area);
        self.map.props.push(Prop { degrees, ..Prop::of(piece, at) });
        let (range, color) = glow(piece)?;
        let is_dim = self.map.lights.len() < self.lights + MOST_LIGHTS_IN_A_ROOM;
        self.map.lights.extend(is_dim.then_some(Light { at, range, bright: None, color }));
        Some(())
    }

    fn lay(&mut self, ground: Ground) -> Option<()> {
        let plain = Terrain::default();
        let (area, terrain) = match ground {
            Ground::Pool => {
                let widest = (self.room.plot.size() * 2 / 3).min(IVec2::splat(6));
                let mut sizes = (0..4).map(|less| widest - less).filter(|it| it.min_element() > 1);
                let (area, _) = sizes.find_map(|size| self.claim(size, Spot::Anywhere))?;
                self.map.water.push(caves::blob(area.as_rect().inflate(0.4), self.generator));
                return Some(());
            }
            Ground::Scree(piece) => {
                let size = IVec2::new(self.generator.whole(2..=3), 2);
                let (area, degrees) = self.claim(size, Spot::Anywhere)?;
                let prop = Prop::of(piece, area.as_rect().center());
                self.map.props.push(Prop { degrees, size: Vec2::splat(2.0), ..prop });
                (area, Terrain { rough: true, ..plain })
            }
            Ground::LowWall => {
                let (area, _) = self.claim(IVec2::new(2, 1), Spot::Middle)?;
                (area, Terrain { cover: Cover::Half, ..plain })
            }
            Ground::Dais => {
                let under = self.first?.inflate(1).intersect(self.room.plot);
                let is_floor = |area: &IRect| squares(*area).all(|it| self.all.contains(&it));
                let area = Some(under).filter(|it| is_floor(it) && self.all.len() >= MIDDLING);
                (area.or(self.first)?, Terrain { height: 1, ..plain })
            }
            Ground::Ledge => {
                (self.claim(IVec2::new(3, 2), Spot::Wall)?.0, Terrain { height: 1, ..plain })
            }
        };
        self.map.features.push(Feature { shape: Shape::of_rect(area.as_rect()), terrain });
        Some(())
    }

    /// Takes the best free squares for something of this size, and says how it is turned there.
    fn claim(&mut self, size: IVec2, spot: Spot) -> Option<(IRect, f32)> {
        let mut places = Vec::new();
        for (back, degrees) in WAYS.into_iter().zip([0.0, 90.0, 180.0, 270.0]) {
            let size = if back.x == 0 { size } else { IVec2::new(size.y, size.x) };
            for area in self.free.iter().map(|corner| IRect::from_corners(*corner, corner + size)) {
                let fit = self.fit(area, back, spot).filter(|_| self.is_free(area));
                places.extend(fit.map(|fit| (fit, area, degrees)));
            }
        }
        let best = places.iter().map(|(fit, ..)| *fit).max();
        places.retain(|(fit, ..)| Some(*fit) == best);
        let &(_, area, degrees) = self.generator.pick(&places)?;
        self.free.retain(|square| !area.as_rect().contains(centre(*square)));
        Some((area, degrees))
    }

    fn is_free(&self, area: IRect) -> bool {
        // A pillar may stand at its corner, and nowhere else on it.
        let core = area.as_rect().inflate(-0.25);
        let is_off = |pillar: &Vec2| pillar.distance(pillar.clamp(core.min, core.max)) > 0.3;
        squares(area).all(|it| self.free.contains(&it)) && self.room.pillars.iter().all(is_off)
    }

    /// How well a place suits, if it does at all.
    fn fit(&self, area: IRect, back: IVec2, spot: Spot) -> Option<i32> {
        let beyond = |way: IVec2| {
            let next = squares(area).map(move |square| square + way);
            next.filter(move |square| !area.as_rect().contains(centre(*square)))
        };
        let is_walled = |way: IVec2| beyond(way).all(|square| !self.all.contains(&square));
        // In half cells.
        let apart = |other: IRect| (area.min + area.max).distance_squared(other.min + other.max);
        match spot {
            Spot::Anywhere => Some(0),
            Spot::Middle => Some(-apart(self.room.plot)),
            Spot::Wall => is_walled(back).then_some(0),
            Spot::Corner => is_walled(back).then(|| is_walled(back.perp()).into()),
            Spot::Head => is_walled(back).then(|| {
                let mouths = self.room.mouths.iter().map(|it| IRect::from_corners(*it, it + 1));
                mouths.map(apart).min().unwrap_or(0) - 3 * apart(self.room.plot)
            }),
            Spot::Beside => {
                let first = self.first?.as_rect();
                beyond(-back).any(|square| first.contains(centre(square))).then_some(0)
            }
        }
    }
}

fn squares(IRect { min, max }: IRect) -> impl Iterator<Item = IVec2> {
    (min.y..max.y).flat_map(move |y| (min.x..max.x).map(move |x| IVec2::new(x, y)))
}
