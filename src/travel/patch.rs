//! A set of hexes, small enough to copy for every step of undo.

use serde::{Deserialize, Serialize};

use super::Hex;

const WORDS: usize = (Hex::MOST_ACROSS as usize).div_ceil(64);

/// It is written as runs: a first hex, and how many there are from it along its row.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<(Hex, u16)>", into = "Vec<(Hex, u16)>")]
pub struct Patch(Vec<[u64; WORDS]>);

/// The row, the word in it and the bit in that.
fn address(Hex { column, row }: Hex) -> Option<(usize, usize, u64)> {
    let Hex { column, row } = Hex::try_from((column, row)).ok()?;
    Some((row as usize, column as usize / 64, 1 << (column % 64)))
}

impl Patch {
    pub fn contains(&self, Hex { column, row }: Hex) -> bool {
        let word = self.0.get(row as usize).and_then(|row| row.get(column as usize / 64));
        word.is_some_and(|word| word >> (column & 63) & 1 == 1)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn set(&mut self, hex: Hex, present: bool) {
        let Some((row, word, bit)) = address(hex) else { return };
        self.0.resize(self.0.len().max(row + 1), [0; WORDS]);
        let word = &mut self.0[row][word];
        *word = if present { *word | bit } else { *word & !bit };
        while self.0.pop_if(|row| *row == [0; WORDS]).is_some() {}
    }

    /// Row by row.
    pub fn iter(&self) -> impl Iterator<Item = Hex> {
        let words = self.0.iter().zip(0..).flat_map(|(words, row)| {
            words.iter().zip(0..).map(move |(word, index)| (*word, Hex::new(64 * index, row)))
        });
        words.flat_map(|(word, first)| {
            let rest = std::iter::successors(Some(word), |it| Some(it & it.wrapping_sub(1)));
            let bits = rest.take_while(|it| *it != 0).map(|it| it.trailing_zeros().cast_signed());
            bits.map(move |bit| Hex { column: first.column + bit, ..first })
        })
    }
}

impl Extend<Hex> for Patch {
    fn extend<T: IntoIterator<Item = Hex>>(&mut self, hexes: T) {
        hexes.into_iter().for_each(|hex| self.set(hex, true));
    }
}

impl FromIterator<Hex> for Patch {
    fn from_iter<T: IntoIterator<Item = Hex>>(hexes: T) -> Self {
        let mut patch = Self::default();
        patch.extend(hexes);
        patch
    }
}

impl From<Vec<(Hex, u16)>> for Patch {
    fn from(runs: Vec<(Hex, u16)>) -> Self {
        let run = |(first, length): (Hex, u16)| {
            let end = (first.column + i32::from(length)).min(Hex::MOST_ACROSS);
            (first.column..end).map(move |column| Hex { column, ..first })
        };
        runs.into_iter().flat_map(run).collect()
    }
}

impl From<Patch> for Vec<(Hex, u16)> {
    fn from(patch: Patch) -> Self {
        let mut runs = Self::new();
        for hex in patch.iter() {
            match runs.last_mut() {
                Some((first, length))
                    if Hex::new(first.column + i32::from(*length), first.row) == hex =>
                {
                    *length += 1;
                }
                _ => runs.push((hex, 1)),
            }
        }
        runs
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_written_as_runs_and_holds_nothing_outside_a_world() {
        let hexes = [(62, 1), (63, 1), (64, 1), (399, 2), (-1, 0), (3, -1), (400, 2)];
        let mut patch: Patch = hexes.map(|(x, y)| Hex::new(x, y)).into_iter().collect();
        let text = ron::to_string(&patch).unwrap();
        assert_eq!(text, "[((62,1),3),((399,2),1)]");
        assert_eq!(ron::from_str::<Patch>(&text).unwrap(), patch);
        assert!(patch.contains(Hex::new(64, 1)) && !patch.contains(Hex::new(-1, 0)));
        patch.clone().iter().for_each(|hex| patch.set(hex, false));
        assert_eq!(patch, Patch::default());
    }
}
