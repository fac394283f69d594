//! The terrain of a world, hex by hex.

use std::{ops::RangeInclusive, sync::Arc};

use bevy::math::{Rect, Vec2};
use serde::{Deserialize, Serialize};

use super::{Biome, Hex};

/// It is written as rows of letters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Ground {
    columns: i32,
    biomes: Arc<Vec<Biome>>,
}

impl Ground {
    pub const SIDES: RangeInclusive<i32> = 4..=Hex::MOST_ACROSS;

    pub fn new(size: [i32; 2], mut biome: impl FnMut(Hex) -> Biome) -> Result<Self, String> {
        let [columns, rows] = Self::check_size(size)?;
        let all =
            (0..columns * rows).map(|index| biome(Hex::new(index % columns, index / columns)));
        Ok(Self { columns, biomes: Arc::new(all.collect()) })
    }

    pub(super) fn check_size(size @ [columns, rows]: [i32; 2]) -> Result<[i32; 2], String> {
        let (least, most) = (Self::SIDES.start(), Self::SIDES.end());
        size.iter().all(|side| Self::SIDES.contains(side)).then_some(size).ok_or_else(|| {
            format!(
                "the world is {columns} by {rows} hexes; each side must be from {least} to {most}"
            )
        })
    }

    pub fn size(&self) -> [i32; 2] {
        [self.columns, self.biomes.len() as i32 / self.columns]
    }

    pub(super) fn index(&self, Hex { column, row }: Hex) -> Option<usize> {
        let is_inside = (0..self.columns).contains(&column) && (0..Hex::MOST_ACROSS).contains(&row);
        let index = is_inside.then(|| (row * self.columns + column) as usize)?;
        (index < self.biomes.len()).then_some(index)
    }

    pub fn get(&self, hex: Hex) -> Option<Biome> {
        self.index(hex).map(|index| self.biomes[index])
    }

    /// Beyond the edge, nothing is.
    pub fn is_dry(&self, hex: Hex) -> bool {
        self.get(hex).is_some_and(|biome| !biome.is_water())
    }

    pub fn set(&mut self, hex: Hex, biome: Biome) {
        if let Some(index) = self.index(hex).filter(|index| self.biomes[*index] != biome) {
            Arc::make_mut(&mut self.biomes)[index] = biome;
        }
    }

    /// Row by row.
    pub fn hexes(&self) -> impl Iterator<Item = (Hex, Biome)> {
        let hex = |index: i32| Hex::new(index % self.columns, index / self.columns);
        (0..).map(hex).zip(self.biomes.iter().copied())
    }

    /// The hex that is inside and nearest to this one.
    pub fn clamp(&self, Hex { column, row }: Hex) -> Hex {
        let [columns, rows] = self.size();
        Hex::new(column.clamp(0, columns - 1), row.clamp(0, rows - 1))
    }

    pub fn bounds(&self) -> Rect {
        let [columns, rows] = self.size().map(|side| side as f32);
        Rect {
            min: Vec2::splat(-0.5),
            max: Vec2::new(columns, (rows - 1.0) * Hex::ROW_HEIGHT + 0.5),
        }
    }
}

impl TryFrom<Vec<String>> for Ground {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Self, String> {
        let columns = rows.first().map_or(0, |row| row.chars().count());
        let size = [columns, rows.len()].map(|side| i32::try_from(side).unwrap_or(i32::MAX));
        Self::check_size(size)?;
        let mut biomes = Vec::new();
        for (row, number) in rows.iter().zip(1..) {
            if row.chars().count() != columns {
                return Err(format!("row {number} of the world is not as long as the first"));
            }
            for letter in row.chars() {
                let biome = Biome::ALL.into_iter().find(|it| it.letter() == letter);
                biomes.push(biome.ok_or_else(|| format!("`{letter}` stands for no terrain"))?);
            }
        }
        Ok(Self { columns: size[0], biomes: biomes.into() })
    }
}

impl From<Ground> for Vec<String> {
    fn from(ground: Ground) -> Self {
        let rows = ground.biomes.chunks(ground.columns as usize);
        rows.map(|row| row.iter().map(|biome| biome.letter()).collect()).collect()
    }
}
