//! Pages of marks, and the PDF that they make. Lengths are in points from a page's top left.

use image::RgbaImage;
use krilla::{
    Document,
    color::rgb,
    geom::{PathBuilder, Point, Rect, Size, Transform},
    image::Image,
    metadata::Metadata,
    num::NormalizedF32,
    page::PageSettings,
    paint::Fill,
    surface::Surface,
    text::{Font, TextDirection},
};

use super::Face;

pub type Ink = (u8, u8, u8);
pub const BLACK: Ink = (24, 24, 28);
pub const GREY: Ink = (96, 100, 110);
pub const GOLD: Ink = (160, 112, 24);
const FOOT_SIZE: f32 = 8.0;

/// A picture, compressed at once so that many pages of them take little memory.
#[derive(Clone)]
pub struct Bitmap(Image);

impl From<RgbaImage> for Bitmap {
    fn from(pixels: RgbaImage) -> Self {
        let (width, height) = pixels.dimensions();
        Self(Image::from_rgba8(pixels.into_raw(), width, height))
    }
}

pub enum Mark {
    /// `at` is where its baseline starts.
    Text {
        at: (f32, f32),
        size: f32,
        face: Face,
        ink: Ink,
        text: String,
    },
    /// Words that a picture shows already, unseen, so that they can be selected and found.
    Caption {
        at: (f32, f32),
        size: f32,
        degrees: f32,
        text: String,
    },
    Box {
        rect: [f32; 4],
        ink: Ink,
    },
    Picture {
        rect: [f32; 4],
        pixels: Bitmap,
    },
}

impl Mark {
    pub fn moved(mut self, right: f32, down: f32) -> Self {
        let (Self::Text { at: (x, y), .. }
        | Self::Caption { at: (x, y), .. }
        | Self::Box { rect: [x, y, ..], .. }
        | Self::Picture { rect: [x, y, ..], .. }) = &mut self;
        (*x, *y) = (*x + right, *y + down);
        self
    }
}

pub struct Page {
    pub size: (f32, f32),
    pub marks: Vec<Mark>,
}

/// Loose pages get mixed up, so each of several says whose it is, in the middle of its margin.
pub fn number(pages: &mut [Page], owner: &str, margin: f32) {
    let count = pages.len();
    for (page, number) in pages.iter_mut().zip(1..).filter(|_| count > 1) {
        let lines = Face::Regular.wrapped(owner, FOOT_SIZE, page.size.0 / 2.0);
        let text = format!("{} · {number} of {count}", lines.first().map_or("", String::as_str));
        let at = (margin, page.size.1 - margin / 2.0);
        page.marks.push(Mark::Text { at, size: FOOT_SIZE, face: Face::Regular, ink: GREY, text });
    }
}

pub fn document(title: &str, pages: Vec<Page>) -> Result<Vec<u8>, String> {
    let fonts: Option<Vec<Font>> =
        Face::ALL.iter().map(|it| Font::new(it.file().into(), 0)).collect();
    let fonts = fonts.ok_or("the font cannot be read")?;
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.to_owned()).creator("Lanthorn".into()));
    for Page { size: (width, height), marks } in pages {
        let mut page =
            document.start_page_with(PageSettings::from_wh(width, height).unwrap_or_default());
        let mut surface = page.surface();
        marks.into_iter().for_each(|mark| _ = draw(&mut surface, &fonts, mark));
    }
    document.finish().map_err(|error| format!("the PDF cannot be made: {error:?}"))
}

fn draw(surface: &mut Surface, fonts: &[Font], mark: Mark) -> Option<()> {
    let fill = |(r, g, b): Ink| Fill { paint: rgb::Color::new(r, g, b).into(), ..Fill::default() };
    let write = |surface: &mut Surface, (x, y), face: Face, size, text: &str| {
        let font = fonts[face as usize].clone();
        surface.draw_text(Point::from_xy(x, y), font, size, text, false, TextDirection::Auto);
    };
    match mark {
        Mark::Text { at, size, face, ink, text } => {
            surface.set_fill(Some(fill(ink)));
            write(surface, at, face, size, &text);
        }
        Mark::Caption { at, size, degrees, text } => {
            surface.set_fill(Some(Fill { opacity: NormalizedF32::ZERO, ..fill(BLACK) }));
            surface.push_transform(&Transform::from_rotate_at(degrees, at.0, at.1));
            write(surface, at, Face::Bold, size, &text);
            surface.pop();
        }
        Mark::Box { rect: [x, y, width, height], ink } => {
            let mut path = PathBuilder::new();
            path.push_rect(Rect::from_xywh(x, y, width, height)?);
            surface.set_fill(Some(fill(ink)));
            surface.draw_path(&path.finish()?);
        }
        Mark::Picture { rect: [x, y, width, height], pixels } => {
            let size = Size::from_wh(width, height)?;
            surface.push_transform(&Transform::from_translate(x, y));
            surface.draw_image(pixels.0, size);
            surface.pop();
        }
    }
    Some(())
}
