//! Fultimator's values. A key appears only once it is edited, and a blank is as good as none.

use std::{fmt::Display, ops::RangeInclusive};

use crate::{
    content::{json::Node, key},
    named::listed,
    rules::fabula::terms::{Attribute, Formula},
};

const ATTRIBUTES: &[(&str, Attribute)] = &[
    ("dexterity", Attribute::Dex),
    ("insight", Attribute::Ins),
    ("might", Attribute::Mig),
    ("will|willpower", Attribute::Wlp),
];

pub trait Fields {
    /// Text on one line, without its Markdown; empty if there is none.
    fn line(&self, key: &str) -> Result<String, String>;
    /// One text or a list of them, without the blank ones.
    fn texts(&self, key: &str) -> Result<Vec<String>, String>;
    /// The meaning of a word from a fixed list, in which `|` parts one meaning's spellings.
    fn word<T: Copy>(&self, key: &str, known: &[(&str, T)]) -> Result<Option<T>, String>;
    fn number_in<T>(&self, key: &str, range: RangeInclusive<T>) -> Result<Option<T>, String>
    where
        T: TryFrom<i64> + PartialOrd + Display;
    fn is_on(&self, key: &str) -> Result<bool, String>;

    /// A modifier to a score, a check or damage; 0 if there is none.
    fn bonus(&self, key: &str) -> Result<i16, String> {
        Ok(self.number_in(key, -5000..=5000)?.unwrap_or(0))
    }

    fn formula(&self, keys: [&str; 2]) -> Result<Formula, String> {
        let [first, second] = keys.map(|key| self.word(key, ATTRIBUTES));
        Ok([first?, second?].map(|attribute| attribute.unwrap_or(Attribute::Dex)))
    }
}

fn filled<'a>(node: &Node<'a>, key: &str) -> Option<Node<'a>> {
    node.get(key).filter(|value| value.text() != Some(""))
}

fn plain(node: &Node) -> Result<String, String> {
    let text = node.spelling()?.replace("**", "").replace('【', "[").replace('】', "]");
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    Ok(words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
}

impl Fields for Node<'_> {
    fn line(&self, key: &str) -> Result<String, String> {
        self.get(key).map_or(Ok(String::new()), |node| plain(&node))
    }

    fn texts(&self, key: &str) -> Result<Vec<String>, String> {
        let nodes = self.list(key).unwrap_or_else(|_| self.get(key).into_iter().collect());
        let mut texts = nodes.iter().map(plain).collect::<Result<Vec<_>, _>>()?;
        texts.retain(|text| !text.is_empty());
        Ok(texts)
    }

    fn word<T: Copy>(&self, name: &str, known: &[(&str, T)]) -> Result<Option<T>, String> {
        let Some(node) = filled(self, name) else { return Ok(None) };
        let word = key(&node.spelling()?);
        let found = known.iter().find(|(all, _)| all.split('|').any(|one| key(one) == word));
        let usual = || listed(known.iter().filter_map(|(all, _)| all.split('|').next()));
        let (_, meaning) = found.ok_or_else(|| node.should_be(&format!("one of {}", usual())))?;
        Ok(Some(*meaning))
    }

    fn number_in<T>(&self, key: &str, range: RangeInclusive<T>) -> Result<Option<T>, String>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        filled(self, key).map(|node| node.whole(range)).transpose()
    }

    fn is_on(&self, key: &str) -> Result<bool, String> {
        filled(self, key).map_or(Ok(false), |node| node.flag())
    }
}
