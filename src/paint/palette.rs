//! The colours of each style.

use tiny_skia::{Color, Paint};

use crate::map::{Rgb, Style};

pub const BLACK: Rgb = (0, 0, 0);
pub const WHITE: Rgb = (255, 255, 255);
/// The colour around the board.
pub const VOID: Rgb = rgb(0x0b0c10);
/// Of what only the GM knows.
pub const SECRET: Rgb = rgb(0x9b8cf0);

#[derive(Clone, Copy)]
pub struct Palette {
    pub style: Style,
    /// For a printer: no texture, no coloured marks, and nothing too small for its many pixels.
    pub printed: bool,
    /// What lies beyond the floor.
    pub rock: Rgb,
    /// The hatching or the boulders around the floor.
    pub rim: Rgb,
    /// Its darkest and its lightest.
    pub floor: [Rgb; 2],
    pub wall: Rgb,
    pub outline: Rgb,
    /// Shallow and deep.
    pub water: [Rgb; 2],
    pub ripple: Rgb,
}

impl Palette {
    pub const PRINT: Self = Self {
        style: Style::Ink,
        printed: true,
        rock: WHITE,
        rim: rgb(0x303030),
        floor: [WHITE; 2],
        wall: BLACK,
        outline: BLACK,
        water: [rgb(0xe6eef3); 2],
        ripple: rgb(0x51606b),
    };

    pub fn of(style: Style) -> Self {
        let stone = Self {
            style,
            printed: false,
            rock: VOID,
            rim: rgb(0x939cc0),
            floor: [rgb(0xa79d8a), rgb(0xcfc4ab)],
            wall: rgb(0x78819f),
            outline: rgb(0x1c1c24),
            water: [rgb(0x58a0ac), rgb(0x1f5878)],
            ripple: rgb(0xcdeaf0),
        };
        let cave = Self {
            rim: rgb(0x6a625e),
            floor: [rgb(0x8d7555), rgb(0xc2a97f)],
            wall: rgb(0x857b72),
            outline: rgb(0x1f1a17),
            water: [rgb(0x58a398), rgb(0x1a5460)],
            ..stone
        };
        let open = |floor: [u32; 2]| Self { floor: floor.map(rgb), water: stone.water, ..cave };
        match style {
            Style::Stone => stone,
            Style::Cave => cave,
            Style::Grass => open([0x62904a, 0xa8bc6c]),
            Style::Mire => Self { water: cave.water, ..open([0x475c3c, 0x84905a]) },
            Style::Sand => open([0xc8a468, 0xefdaa4]),
            Style::Snow => open([0xb4c6d6, 0xfafcfe]),
            Style::Scree => open([0x625c58, 0xa8a092]),
            Style::Deck => Self { wall: rgb(0x6a4628), ..open([0x96683c, 0xc49a62]) },
            Style::Ink => Self {
                rock: rgb(0xdcc9a0),
                rim: rgb(0x33281f),
                floor: [rgb(0xe9dcbc), rgb(0xf5ecd4)],
                wall: rgb(0x211a15),
                outline: rgb(0x211a15),
                water: [rgb(0xb9cbc6), rgb(0x9db7ba)],
                ripple: rgb(0x3b4f58),
                ..stone
            },
        }
    }

    pub fn is_ink(&self) -> bool {
        self.style == Style::Ink
    }
}

pub const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    (red, green, blue)
}

pub fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    let one = |from: u8, to: u8| {
        (f32::from(from) + (f32::from(to) - f32::from(from)) * share + 0.5) as u8
    };
    (one(from.0, to.0), one(from.1, to.1), one(from.2, to.2))
}

pub fn color((red, green, blue): Rgb, opacity: f32) -> Color {
    Color::from_rgba8(red, green, blue, (opacity * 255.0).round() as u8)
}

pub fn wash(rgb: Rgb, opacity: f32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(color(rgb, opacity));
    paint
}

pub fn solid(rgb: Rgb) -> Paint<'static> {
    wash(rgb, 1.0)
}
