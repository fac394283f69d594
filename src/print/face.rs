//! The typefaces, and how much room words take in them.

use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Regular,
    Bold,
    Italic,
}

impl Face {
    pub(super) const ALL: [Self; 3] = [Self::Regular, Self::Bold, Self::Italic];

    pub(super) fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => notosans::REGULAR_TTF,
            Self::Bold => notosans::BOLD_TTF,
            Self::Italic => notosans::ITALIC_TTF,
        }
    }

    pub fn font(self) -> Option<&'static ttf_parser::Face<'static>> {
        static FONTS: LazyLock<[Option<ttf_parser::Face>; 3]> =
            LazyLock::new(|| Face::ALL.map(|face| ttf_parser::Face::parse(face.file(), 0).ok()));
        FONTS[self as usize].as_ref()
    }

    /// How wide a letter of size 1 is.
    pub fn advance(self, letter: char) -> f32 {
        self.font().map_or(0.0, |font| {
            let units = font.glyph_hor_advance(font.glyph_index(letter).unwrap_or_default());
            f32::from(units.unwrap_or(0)) / f32::from(font.units_per_em())
        })
    }

    /// How wide a line of size 1 is.
    pub fn width(self, line: &str) -> f32 {
        line.chars().map(|letter| self.advance(letter)).sum()
    }

    /// Lines no wider than `width`, broken between words unless one word alone is wider.
    pub fn wrapped(self, text: &str, size: f32, width: f32) -> Vec<String> {
        let (room, space) = (width / size, self.advance(' '));
        let (mut lines, mut line, mut used) = (Vec::new(), String::new(), 0.0);
        let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
        for word in words.filter(|word| !word.is_empty()) {
            let whole = space + self.width(word);
            if !line.is_empty() && used + whole <= room {
                line.extend([" ", word]);
                used += whole;
                continue;
            }
            used = f32::INFINITY;
            for letter in word.chars() {
                used += self.advance(letter);
                if used > room {
                    lines.extend(Some(std::mem::take(&mut line)).filter(|it| !it.is_empty()));
                    used = self.advance(letter);
                }
                line.push(letter);
            }
        }
        lines.extend((!line.is_empty()).then_some(line));
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_every_letter_and_breaks_a_word_only_when_it_must() {
        let text = format!("Ильза (the Bold) \\ of\tSaltmere {}", "w".repeat(60));
        let lines = Face::Regular.wrapped(&text, 10.0, 100.0);
        assert_eq!(lines[..2], ["Ильза (the Bold) \\ of", "Saltmere"]);
        assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\t'], ""));
        assert!(lines[2..].iter().all(|line| line.len() < 14), "{lines:?}");
    }

    #[test]
    fn every_face_has_every_cyrillic_letter() {
        for font in Face::ALL.map(|face| face.font().unwrap()) {
            assert!(
                ('А'..='я').chain("ЁёЇїЄєҐґ·×".chars()).all(|it| font.glyph_index(it).is_some())
            );
        }
    }
}
