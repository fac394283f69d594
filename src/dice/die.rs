//! The six dice and their faces.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DieSize {
    #[serde(alias = "D4")]
    D4 = 4,
    #[serde(alias = "D6")]
    D6 = 6,
    #[serde(alias = "D8")]
    D8 = 8,
    #[serde(alias = "D10")]
    D10 = 10,
    #[serde(alias = "D12")]
    D12 = 12,
    #[serde(alias = "D20")]
    D20 = 20,
}

impl DieSize {
    pub const ALL: [Self; 6] = [Self::D4, Self::D6, Self::D8, Self::D10, Self::D12, Self::D20];

    pub const fn sides(self) -> u8 {
        self as u8
    }

    pub fn with_sides(sides: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|size| u32::from(size.sides()) == sides)
    }

    pub fn face(self, value: u8) -> Option<Face> {
        (1..=self.sides()).contains(&value).then_some(Face { size: self, value })
    }

    pub fn faces(self) -> impl Iterator<Item = Face> + Clone {
        (1..=self.sides()).map(move |value| Face { size: self, value })
    }

    /// The face nearest to `value`.
    pub(super) fn clamped(self, value: u8) -> Face {
        Face { size: self, value: value.clamp(1, self.sides()) }
    }
}

impl fmt::Display for DieSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "d{}", self.sides())
    }
}

/// A die at rest. Its value is always one that the die has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(DieSize, u8)", into = "(DieSize, u8)")]
pub struct Face {
    size: DieSize,
    value: u8,
}

impl Face {
    pub const fn size(self) -> DieSize {
        self.size
    }

    pub fn value(self) -> i32 {
        i32::from(self.value)
    }
}

impl TryFrom<(DieSize, u8)> for Face {
    type Error = FacesError;

    fn try_from((size, value): (DieSize, u8)) -> Result<Self, FacesError> {
        size.face(value).ok_or_else(|| FacesError::NoSuchFace { size, typed: value.to_string() })
    }
}

impl From<Face> for (DieSize, u8) {
    fn from(face: Face) -> Self {
        (face.size, face.value)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FacesError {
    #[error("Type one number for each die: {wanted} wanted, {typed} typed.")]
    Count { wanted: usize, typed: usize },
    #[error("A {size} shows 1 to {}, not {typed}.", size.sides())]
    NoSuchFace { size: DieSize, typed: String },
}

/// Reads real dice typed as `6 9`, in the order of `sizes`.
pub fn read_faces(text: &str, sizes: &[DieSize]) -> Result<Vec<Face>, FacesError> {
    let words: Vec<&str> = text
        .split(|c: char| c.is_whitespace() || matches!(c, ',' | '+' | ';'))
        .filter(|word| !word.is_empty())
        .collect();
    if words.len() != sizes.len() {
        return Err(FacesError::Count { wanted: sizes.len(), typed: words.len() });
    }
    let read = |(word, &size): (&str, &DieSize)| {
        // Most d10s print their ten as a zero.
        let word = if size == DieSize::D10 && word == "0" { "10" } else { word };
        word.parse()
            .ok()
            .and_then(|value| size.face(value))
            .ok_or_else(|| FacesError::NoSuchFace { size, typed: word.to_owned() })
    };
    words.into_iter().zip(sizes).map(read).collect()
}

#[cfg(test)]
mod tests {
    use super::{DieSize::*, *};

    fn read(text: &str) -> Result<Vec<i32>, String> {
        let faces = read_faces(text, &[D8, D10]).map_err(|error| error.to_string())?;
        Ok(faces.into_iter().map(Face::value).collect())
    }

    #[test]
    fn typed_dice_are_read_in_order() {
        assert_eq!(read("6 9"), Ok(vec![6, 9]));
        assert_eq!(read("  6, 9 "), Ok(vec![6, 9]));
        assert_eq!(read("6+0"), Ok(vec![6, 10]));
    }

    #[test]
    fn typed_dice_are_checked_against_their_sizes() {
        assert_eq!(read("9 6"), Err("A d8 shows 1 to 8, not 9.".into()));
        assert_eq!(read("0 6"), Err("A d8 shows 1 to 8, not 0.".into()));
        assert_eq!(read("6 x"), Err("A d10 shows 1 to 10, not x.".into()));
        assert_eq!(read("69"), Err("Type one number for each die: 2 wanted, 1 typed.".into()));
    }
}
