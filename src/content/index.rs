//! Entries found by name in any letter case, with a suggestion on a miss.

use std::{collections::BTreeMap, fmt};

/// The form in which ids and names are compared: `Crypt Weaver` is `crypt-weaver`.
pub fn key(name: &str) -> String {
    let words = name.split(|c: char| c.is_whitespace() || matches!(c, '-' | '_'));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").to_lowercase()
}

/// Whether two names have the same key. Most differ at their first letter, and need none made.
pub fn same_key(one: &str, other: &str) -> bool {
    let initial = |name: &str| name.bytes().next().filter(u8::is_ascii_alphanumeric);
    match (initial(one), initial(other)) {
        (Some(a), Some(b)) if !a.eq_ignore_ascii_case(&b) => false,
        _ => one == other || key(one) == key(other),
    }
}

pub(super) fn nearest<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let name = key(name);
    known
        .map(|candidate| (strsim::jaro_winkler(&name, &key(candidate)), candidate))
        .filter(|(likeness, _)| *likeness > 0.7)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, candidate)| candidate)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miss {
    what: &'static str,
    name: String,
    nearest: Option<String>,
}

impl Miss {
    pub fn new<'a>(what: &'static str, name: &str, known: impl Iterator<Item = &'a str>) -> Self {
        Self { what, name: name.to_owned(), nearest: nearest(name, known).map(str::to_owned) }
    }
}

impl fmt::Display for Miss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "there is no {} \"{}\"", self.what, self.name)?;
        self.nearest.iter().try_for_each(|meant| write!(f, "; did you mean \"{meant}\"?"))
    }
}

impl std::error::Error for Miss {}

/// A name in a record, and what is wrong with it.
pub type Fault = (String, String);

/// For a name that a record gives, so that the problem can point at it.
pub fn find<'a, T>(index: &'a Index<T>, name: &str) -> Result<&'a T, Fault> {
    index.find(name).map_err(|miss| (name.to_owned(), miss.to_string()))
}

#[derive(Clone, Debug)]
pub struct Index<T> {
    what: &'static str,
    entries: BTreeMap<String, T>,
}

impl<T> Index<T> {
    /// `what` is the word for one entry in messages.
    pub fn of(what: &'static str) -> Self {
        Self { what, entries: BTreeMap::new() }
    }

    /// A later entry takes the place of an earlier one with the same id.
    pub fn insert(&mut self, id: &str, entry: T) {
        self.entries.insert(key(id), entry);
    }

    pub fn find(&self, id: &str) -> Result<&T, Miss> {
        let known = self.entries.keys().map(String::as_str);
        self.entries.get(&key(id)).ok_or_else(|| Miss::new(self.what, id, known))
    }

    pub fn get(&self, id: &str) -> Option<&T> {
        self.entries.get(&key(id))
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.entries.values()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_comparison_agrees_with_the_keys() {
        let names =
            ["", "Ogre", "ogre", " ogre", "-Ogre_", "Orc", "Imp", "Ёж", "ёж", "K", "\u{212a}"];
        for (one, other) in names.iter().flat_map(|one| names.map(|other| (*one, other))) {
            assert_eq!(same_key(one, other), key(one) == key(other), "{one:?} and {other:?}");
        }
    }
}
