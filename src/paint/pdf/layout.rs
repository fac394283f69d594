//! Fits a map and its key to a page: the map at the top left, and the key in columns around it.

use bevy::math::{Rect, Vec2};

use super::key::Entry;
use crate::print::{
    Face,
    page::{BLACK, Bitmap, GOLD, GREY, Ink, Mark, Page},
};

pub const MARGIN: f32 = 32.0;
const GUTTER: f32 = 13.0;
const TITLE_SIZE: f32 = 19.0;
/// The key is set at one of these sizes, and runs on only if even the last does not fit.
const TEXT_SIZES: [f32; 5] = [9.5, 8.5, 8.0, 7.5, 7.0];
/// How far the map gives way to the key, as shares of the largest that it could be.
const MAP_SHARES: [f32; 10] = [1.0, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6, 0.55];
/// A square is never printed larger than an inch.
const LARGEST_CELL: f32 = 72.0;
/// With a whole column beside the map, the key is not chopped into stubs shorter than this.
const SHORTEST_COLUMN: f32 = 130.0;
const LEADING: f32 = 1.27;

/// One line of the key, with its marks placed from its own top left.
struct Line {
    marks: Vec<Mark>,
    /// Left out at the top of a column.
    gap: f32,
    height: f32,
    /// It is never the last in a column.
    leads: bool,
}

fn text(at: (f32, f32), size: f32, face: Face, ink: Ink, text: impl Into<String>) -> Mark {
    Mark::Text { at, size, face, ink, text: text.into() }
}

fn lines(entry: &Entry, size: f32, width: f32) -> Vec<Line> {
    let plain = |marks| Line { marks, gap: 0.0, height: size * LEADING, leads: false };
    let paragraphs = |words: &str, face: Face, indent: f32| -> Vec<Line> {
        let wrapped = words.lines().flat_map(|it| face.wrapped(it, size, width - indent));
        wrapped.map(|it| plain(vec![text((indent, size), size, face, BLACK, it)])).collect()
    };
    let picture = |x: f32, y: f32, side: f32, icon: &Bitmap| Mark::Picture {
        rect: [x, y, side, side],
        pixels: icon.clone(),
    };
    let (mut lines, gap) = match entry {
        Entry::Section(name) => {
            let rule = Mark::Box { rect: [0.0, 1.35 * size, width, 0.6], ink: GOLD };
            let marks = vec![text((0.0, size), size, Face::Bold, GOLD, name.to_uppercase()), rule];
            (vec![Line { height: 1.5 * size, ..plain(marks) }], 1.0)
        }
        Entry::Title(words) => (paragraphs(words, Face::Bold, 0.0), 0.5),
        Entry::Text(words) => (paragraphs(words, Face::Regular, 0.0), 0.12),
        Entry::ReadAloud(words) => {
            let mut lines = paragraphs(words, Face::Italic, 0.7 * size);
            let bar = || Mark::Box { rect: [0.0, 0.0, 1.3, size * LEADING], ink: GOLD };
            lines.iter_mut().for_each(|line| line.marks.push(bar()));
            (lines, 0.12)
        }
        Entry::Item(icon, words) => {
            let mut lines = paragraphs(words, Face::Regular, 1.5 * size);
            for (line, icon) in lines.iter_mut().zip(icon) {
                line.marks.push(picture(0.0, 0.05 * size, 1.2 * size, icon));
            }
            (lines, 0.15)
        }
        Entry::Clock(sections) => {
            let pitch = size * LEADING;
            let lefts: Vec<f32> = (0..*sections).map(|it| f32::from(it) * pitch).collect();
            let square = |x: f32| {
                let (far, thin) = (size - 0.6, 0.6);
                let level = [1.0, 1.0 + far].map(|y| [x, y, size, thin]);
                let upright = [x, x + far].map(|x| [x, 1.0, thin, size]);
                level.into_iter().chain(upright).map(|rect| Mark::Box { rect, ink: GREY })
            };
            let boxes = |row: &[f32]| plain(row.iter().flat_map(|x| square(x - row[0])).collect());
            (lefts.chunks((width / pitch) as usize).map(boxes).collect(), 0.12)
        }
        Entry::Symbols(row) => {
            let small = size.min(8.0);
            let marks = row.iter().zip([0.0, width / 2.0]).flat_map(|((icon, name), x)| {
                let name =
                    text((x + 2.0 * small, 1.15 * small), small, Face::Regular, BLACK, *name);
                [picture(x, 0.0, 1.6 * small, icon), name]
            });
            (vec![Line { height: 1.6 * small, ..plain(marks.collect()) }], 0.3)
        }
    };
    if let Some(first) = lines.first_mut() {
        (first.gap, first.leads) =
            (gap * size, matches!(entry, Entry::Section(_) | Entry::Title(_)));
    }
    lines
}

/// The top left of each of the first lines, for as many as these columns hold.
fn flow(lines: &[Line], columns: &[Rect]) -> Vec<Vec2> {
    let mut places = Vec::new();
    for column in columns {
        let mut y = column.min.y;
        while let Some(line) = lines.get(places.len()) {
            let top = if y > column.min.y { y + line.gap } else { y };
            let led = lines[places.len()..].windows(2).take(2).take_while(|pair| pair[0].leads);
            let led: f32 = led.map(|pair| pair[1].gap + pair[1].height).sum();
            if top + line.height + led > column.max.y {
                break;
            }
            places.push(Vec2::new(column.min.x, top));
            y = top + line.height;
        }
    }
    places
}

/// A page one way up, with its heading.
struct Sheet {
    size: Vec2,
    heading: Vec<Mark>,
    /// Under the heading.
    body: Rect,
}

impl Sheet {
    fn new(size: Vec2, [title, subtitle]: [&str; 2]) -> Self {
        let (mut heading, mut y) = (Vec::new(), MARGIN);
        let rows = [(title, TITLE_SIZE, Face::Bold, BLACK), (subtitle, 11.0, Face::Regular, GREY)];
        for (words, height, face, ink) in rows {
            for line in face.wrapped(words, height, size.x - 2.0 * MARGIN).into_iter().take(3) {
                heading.push(text((MARGIN, y + 0.8 * height), height, face, ink, line));
                y += 1.25 * height;
            }
        }
        Self { size, heading, body: Rect { min: Vec2::new(MARGIN, y + 4.0), max: size - MARGIN } }
    }

    fn columns(&self, top: f32) -> Vec<Rect> {
        let count: u8 = if self.size.x > self.size.y { 4 } else { 3 };
        let pitch = (self.body.width() + GUTTER) / f32::from(count);
        let lefts = (0..count).map(|column| MARGIN + pitch * f32::from(column));
        lefts.map(|left| Rect::new(left, top, left + pitch - GUTTER, self.body.max.y)).collect()
    }

    fn largest_cell(&self, cells: Vec2) -> f32 {
        (self.body.size() / cells).min_element().min(LARGEST_CELL)
    }

    /// Where a map of this size goes, and the columns that it leaves.
    fn around(&self, map: Vec2) -> (Rect, Vec<Rect>) {
        let (corner, mut columns) = (self.body.min, self.columns(self.body.min.y));
        let mut right = corner.x;
        for column in columns.iter_mut().filter(|it| it.min.x < corner.x + map.x) {
            (column.min.y, right) = (corner.y + map.y + GUTTER, column.max.x);
        }
        if columns.iter().any(|it| it.min.y == corner.y) {
            columns.retain(|it| it.height() >= SHORTEST_COLUMN);
        }
        let min = corner.with_x(corner.x + (right - corner.x - map.x).max(0.0) / 2.0);
        (Rect { min, max: min + map }, columns)
    }
}

/// Where on the first page a map of so many `cells` goes, and the pages with all but the map.
pub fn pages(heading: [&str; 2], cells: Vec2, key: &[Entry], paper: Vec2) -> (Rect, Vec<Page>) {
    let sheets = [paper, Vec2::new(paper.y, paper.x)].map(|size| Sheet::new(size, heading));
    let roomier = usize::from(sheets[1].largest_cell(cells) > sheets[0].largest_cell(cells));
    let largest = sheets[roomier].largest_cell(cells);
    let set = |sheet: &Sheet, size: f32| -> Vec<Line> {
        let width = sheet.columns(0.0)[0].width();
        key.iter().flat_map(|entry| lines(entry, size, width)).collect()
    };
    let mut fitting = Vec::new();
    for (way, size) in (0..2).flat_map(|way| TEXT_SIZES.map(|size| (way, size))) {
        let (sheet, lines) = (&sheets[way], set(&sheets[way], size));
        let mut scales = MAP_SHARES.iter().map(|it| (it * largest).min(sheet.largest_cell(cells)));
        let fits = |scale: &f32| flow(&lines, &sheet.around(cells * scale).1).len() == lines.len();
        fitting.extend(scales.find(fits).map(|scale| (way, size, scale)));
    }
    // The earliest of the best, which is upright if that is as good.
    let best = fitting.into_iter().min_by(|a, b| (b.1 * b.2).total_cmp(&(a.1 * a.2)));
    let (way, size, scale) = best.unwrap_or((roomier, TEXT_SIZES[TEXT_SIZES.len() - 1], largest));

    let mut lines = set(&sheets[way], size);
    let [upright, wide] = sheets;
    let mut sheet = if way == 0 { upright } else { wide };
    let (mut place, mut columns) = sheet.around(cells * scale);
    if lines.is_empty() {
        place = Rect::from_center_size(sheet.body.center(), place.size());
    }
    let mut pages = Vec::new();
    while pages.is_empty() || !lines.is_empty() {
        let (places, mut marks) = (flow(&lines, &columns), std::mem::take(&mut sheet.heading));
        for (line, corner) in lines.drain(..places.len()).zip(places) {
            marks.extend(line.marks.into_iter().map(|mark| mark.moved(corner.x, corner.y)));
        }
        pages.push(Page { size: sheet.size.into(), marks });
        columns = sheet.columns(MARGIN);
    }
    (place, pages)
}
