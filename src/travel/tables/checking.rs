//! What can be wrong with a set of tables.

use std::collections::BTreeMap;

use super::{Does, Lot, Tables, TravelTable};
use crate::content::{Miss, key, same_key};

const DEEPEST: usize = 16;

pub(super) struct Fault<'a> {
    pub(super) file: &'a str,
    pub(super) table: &'a str,
    /// Something quoted on the line that is at fault.
    pub(super) word: &'a str,
    pub(super) message: String,
}

fn nested(table: &TravelTable) -> impl Iterator<Item = &str> {
    table.entries.iter().filter_map(|entry| match &entry.does {
        Does::Table(name) => Some(name.as_str()),
        _ => None,
    })
}

impl Tables {
    /// What would be wrong if this table were added, or took the place of its namesake.
    pub fn faults_with(
        &self,
        table: &TravelTable,
        find_creature: impl Fn(&str) -> Result<(), Miss>,
    ) -> Vec<String> {
        let mut trial = self.clone();
        trial.0.insert(&table.name, (table.clone(), String::new()));
        let mut faults = trial.faults(&find_creature);
        if faults.iter().any(|fault| fault.table == table.name) {
            faults.retain(|fault| fault.table == table.name);
        }
        faults.into_iter().map(|fault| fault.message).collect()
    }

    pub(super) fn faults(
        &self,
        find_creature: &dyn Fn(&str) -> Result<(), Miss>,
    ) -> Vec<Fault<'_>> {
        let (mut faults, mut depths) = (Vec::new(), BTreeMap::new());
        for (table, file) in self.all() {
            let mut note = |word, what: String| {
                let message = format!("the table \"{}\" {what}", table.name);
                faults.push(Fault { file, table: &table.name, word, message });
            };
            if table.entries.iter().all(|entry| entry.weight() == 0) {
                note(&table.name, "is empty; give it an entry with a weight above 0".into());
            }
            for entry in &table.entries {
                for (word, what) in self.entry_faults(entry, find_creature) {
                    note(word, format!("has a mistake in \"{}\": {what}", entry.name));
                }
            }
            match self.depth(table, &mut Vec::new(), &mut depths) {
                Ok(depth) if depth <= DEEPEST => {}
                Err(Some(path)) if path.last().is_some_and(|it| same_key(it, &table.name)) => {
                    note(
                        path.get(1).unwrap_or(&path[0]),
                        format!("loops: {}", path.join(", then ")),
                    );
                }
                // The loop is further in, and is reported there.
                Err(Some(_)) => {}
                _ => note(&table.name, format!("nests more than {DEEPEST} tables deep")),
            }
        }
        faults
    }

    fn entry_faults<'a>(
        &self,
        entry: &'a Lot,
        find_creature: &dyn Fn(&str) -> Result<(), Miss>,
    ) -> Vec<(&'a str, String)> {
        let missing =
            |name: &'a String, miss: Option<Miss>| Some((name.as_str(), miss?.to_string()));
        let own = |what: &str| (entry.name.as_str(), what.to_owned());
        let mut faults: Vec<_> = match &entry.does {
            Does::Table(name) => missing(name, self.0.find(name).err()).into_iter().collect(),
            Does::Foes { creatures, .. } => {
                creatures.iter().filter_map(|it| missing(it, find_creature(it).err())).collect()
            }
            Does::Hazard(hazard) if hazard.clock.is_some_and(|it| !(2..=20).contains(&it)) => {
                vec![own("a clock has from 2 to 20 sections")]
            }
            _ => Vec::new(),
        };
        let is_backwards = entry.levels.is_some_and(|(low, high)| low > high);
        faults.extend(is_backwards.then(|| own("its lowest level is above its highest")));
        faults.extend(entry.name.trim().is_empty().then(|| own("it has no name")));
        faults
    }

    /// How many tables deep it goes. An error is a way that loops, or `None` for one too long.
    fn depth<'a>(
        &'a self,
        table: &'a TravelTable,
        above: &mut Vec<&'a str>,
        known: &mut BTreeMap<String, usize>,
    ) -> Result<usize, Option<Vec<&'a str>>> {
        if let Some(depth) = known.get(&key(&table.name)) {
            return Ok(*depth);
        }
        let loops = above.contains(&table.name.as_str());
        above.push(&table.name);
        if loops || above.len() > DEEPEST {
            return Err(loops.then(|| above.clone()));
        }
        let mut deepest = 0;
        for inner in nested(table).filter_map(|name| self.get(name)) {
            deepest = deepest.max(self.depth(inner, above, known)?);
        }
        above.pop();
        known.insert(key(&table.name), deepest + 1);
        Ok(deepest + 1)
    }
}
