//! A dungeon on paper: a page to a level, with the map and, for the GM, its key.

mod key;
mod layout;
mod legend;
#[cfg(test)]
mod tests;

use bevy::math::{Rect, Vec2};

use super::{Audience, Easel, Frame, Layers, export::extent, lettering::typeset, palette::Palette};
use crate::{
    map::{Dungeon, Map},
    named::named_enum,
    print::page::{self, Mark, Page},
};

const PIXELS_PER_POINT: f32 = 300.0 / 72.0;

named_enum! {
    #[derive(Default)]
    Paper {
        #[default]
        A4 = "A4",
        Letter = "Letter",
    }
}

impl Paper {
    /// Upright, in points.
    fn size(self) -> Vec2 {
        match self {
            Self::A4 => Vec2::new(595.28, 841.89),
            Self::Letter => Vec2::new(612.0, 792.0),
        }
    }
}

pub fn pdf(dungeon: &Dungeon, audience: Audience, paper: Paper) -> Result<Vec<u8>, String> {
    let mut pages = Vec::new();
    for (level, map) in dungeon.levels.iter().enumerate() {
        let cells = extent(map, audience);
        let (place, mut more) = lay_out(dungeon, level, cells.size(), audience, paper);
        if let Some(first) = more.first_mut() {
            first.marks.extend(map_marks(map, cells, place, audience)?);
        }
        pages.extend(more);
    }
    if audience == Audience::Gm {
        page::number(&mut pages, &dungeon.name, layout::MARGIN);
    }
    page::document(&dungeon.name, pages)
}

/// Where on the first of them the map goes, and a level's pages without it.
fn lay_out(
    dungeon: &Dungeon,
    level: usize,
    size_in_cells: Vec2,
    audience: Audience,
    paper: Paper,
) -> (Rect, Vec<Page>) {
    let key = if audience == Audience::Gm { key::of(dungeon, level) } else { Vec::new() };
    let name = key::level_name(dungeon, level);
    let heading = [dungeon.name.as_str(), if dungeon.levels.len() > 1 { &name } else { "" }];
    layout::pages(heading, size_in_cells, &key, paper.size())
}

/// A map with its own picture keeps its colours; any other is in ink.
fn palette(map: &Map) -> Palette {
    let print = Palette::PRINT;
    match map.picture {
        Some(_) => Palette { printed: true, rock: print.rock, ..Palette::of(map.style) },
        None => print,
    }
}

fn map_marks(map: &Map, cells: Rect, place: Rect, audience: Audience) -> Result<Vec<Mark>, String> {
    let scale = place.width() / cells.width();
    let frame = Frame { cells, pixels_per_cell: scale * PIXELS_PER_POINT };
    let layers = Layers::exported_for(audience);
    let pixels = Easel::default().paint_in(palette(map), map, frame, layers)?.into();
    let rect = [place.min.x, place.min.y, place.width(), place.height()];
    let mut marks = vec![Mark::Picture { rect, pixels }];
    for label in map.labels.iter().filter(|label| label.height > 0.0 && cells.contains(label.at)) {
        let turn = Vec2::from_angle(label.degrees.to_radians());
        marks.extend(typeset(&label.text).map(|(start, line)| {
            let start = label.at + turn.rotate(start * label.height);
            let at = (place.min + (start - cells.min) * scale).into();
            Mark::Caption {
                at,
                size: label.height * scale,
                degrees: label.degrees,
                text: line.into(),
            }
        }));
    }
    Ok(marks)
}
