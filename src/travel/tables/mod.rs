//! The tables of dangers and discoveries: reading them, and drawing from them.

mod checking;
mod lot;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use lot::{Ailment, Does, Hazard, Loss, Lot, Situation};
use serde::{Deserialize, Serialize};

use super::Omen;
use crate::{
    content::{Index, Miss, Problems, Source, key, record, records, to_nested_ron},
    dice::Generator,
};

record! {
    #[derive(Eq)]
    TravelTable { name: String, entries: Vec<Lot>, }
    optional {}
}

#[derive(Serialize, Deserialize)]
enum Record {
    Table(TravelTable),
}

impl TravelTable {
    /// As a content file.
    pub fn to_ron(&self) -> Result<String, String> {
        to_nested_ron(&Record::Table(self.clone()), 3).map_err(|error| error.to_string())
    }
}

/// Each with the file that it came from. None of them loops or names what is not there.
#[derive(Clone, Debug)]
pub struct Tables(Index<(TravelTable, String)>);

/// Entries with their chances, which add up to 1 unless there are none.
type Chances<'a> = Vec<(&'a Lot, f64)>;

impl Tables {
    pub const ROOTS: [&'static str; 2] = ["Dangers", "Discoveries"];

    /// Whether this content file holds tables, and so nothing else.
    pub fn are_in(source: &Source) -> bool {
        let inner = |text: &str| Source { path: String::new(), text: text.to_owned() };
        let list = source.body().strip_prefix('[').map(inner);
        let first = list.as_ref().unwrap_or(source).body().split_once('(');
        first.is_some_and(|(word, _)| word.trim_end().eq_ignore_ascii_case("Table"))
    }

    /// A later table takes the place of an earlier one of its name.
    pub fn read(
        sources: &[Source],
        find_creature: impl Fn(&str) -> Result<(), Miss>,
    ) -> Result<Self, Problems> {
        let mut tables = Self(Index::of("table"));
        for (source, Record::Table(table)) in records(sources)? {
            tables.0.insert(&table.name.clone(), (table, source.path.clone()));
        }
        let problems = tables.faults(&find_creature).into_iter().filter_map(|fault| {
            let source = sources.iter().rfind(|source| source.path == fault.file)?;
            Some(source.problem_at(fault.table, fault.word, fault.message))
        });
        Problems(problems.collect()).or(()).map(|()| tables)
    }

    pub fn all(&self) -> impl Iterator<Item = (&TravelTable, &str)> {
        self.0.values().map(|(table, file)| (table, file.as_str()))
    }

    pub fn get(&self, name: &str) -> Option<&TravelTable> {
        self.0.get(name).map(|(table, _)| table)
    }

    /// What can come up, and how likely each is. A table in which nothing fits is passed over.
    pub fn chances(&self, omen: Omen, situation: &Situation) -> Chances<'_> {
        let root = match omen {
            Omen::Quiet => return Vec::new(),
            Omen::Danger => Self::ROOTS[0],
            Omen::Discovery => Self::ROOTS[1],
        };
        self.spread(root, situation, &mut BTreeMap::new())
    }

    fn spread<'a>(
        &'a self,
        name: &str,
        situation: &Situation,
        known: &mut BTreeMap<String, Chances<'a>>,
    ) -> Chances<'a> {
        if let Some(chances) = known.get(&key(name)) {
            return chances.clone();
        }
        let (mut chances, mut places, mut total) = (Chances::new(), BTreeMap::new(), 0.0);
        let entries = self.get(name).into_iter().flat_map(|table| &table.entries);
        for entry in entries.filter(|entry| entry.fits(situation)) {
            let inner = match &entry.does {
                Does::Table(name) => self.spread(name, situation, known),
                _ => vec![(entry, 1.0)],
            };
            let weight = if inner.is_empty() { 0.0 } else { f64::from(entry.weight()) };
            total += weight;
            // An entry that is reached in several ways is listed once.
            for (lot, chance) in inner {
                let place = *places.entry(std::ptr::from_ref(lot)).or_insert(chances.len());
                chances.resize(chances.len().max(place + 1), (lot, 0.0));
                chances[place].1 += weight * chance;
            }
        }
        chances.iter_mut().for_each(|(_, chance)| *chance /= total);
        known.insert(key(name), chances.clone());
        chances
    }

    /// It is not `except`, unless nothing else fits.
    pub fn draw(
        &self,
        omen: Omen,
        situation: &Situation,
        except: Option<&Lot>,
        generator: &mut Generator,
    ) -> Option<&Lot> {
        let mut chances = self.chances(omen, situation);
        if chances.iter().any(|(lot, _)| Some(*lot) != except) {
            chances.retain(|(lot, _)| Some(*lot) != except);
        }
        let total: f64 = chances.iter().map(|(_, chance)| chance).sum();
        let mut left = f64::from(generator.between(0.0, 1.0)) * total;
        let drawn = chances.iter().find(|(_, chance)| {
            left -= chance;
            left < 0.0
        });
        drawn.or(chances.last()).map(|(lot, _)| *lot)
    }
}
