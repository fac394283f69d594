//! Other programs' JSON, read forgivingly: null means absent, and numbers may be text.

use std::{fmt::Display, ops::RangeInclusive};

use bevy::math::Vec2;
use serde_json::Value;

use super::{Problem, Source};

pub fn parse(source: &Source) -> Result<Value, Problem> {
    source.screen()?;
    serde_json::from_str(&source.text).map_err(|error| {
        let message = if source.text.trim().is_empty() {
            return Problem::new(&source.path, "is empty");
        } else if error.is_eof() {
            "the file ends too early; it may have been cut off, so export it again".to_owned()
        } else {
            format!("is not valid JSON: {error}, at `{}`", text_at(source, &error))
        };
        Problem::new(&source.path, message).at_line(error.line())
    })
}

/// The start of what could not be read.
fn text_at(source: &Source, error: &serde_json::Error) -> String {
    let line = source.text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    let rest = line.char_indices().skip_while(|(at, _)| at + 1 < error.column());
    rest.take(20).map(|(_, letter)| if letter.is_control() { ' ' } else { letter }).collect()
}

/// A value that knows where in the file it is, for messages.
#[derive(Clone)]
pub struct Node<'a> {
    value: &'a Value,
    place: String,
}

impl<'a> Node<'a> {
    pub fn root(value: &'a Value) -> Self {
        Self { value, place: String::new() }
    }

    pub fn get(&self, key: &str) -> Option<Self> {
        let mut fields = self.value.as_object()?.iter();
        let (_, value) = fields.find(|(name, _)| name.trim().eq_ignore_ascii_case(key))?;
        (!value.is_null()).then(|| Self { value, place: self.place_of(key) })
    }

    pub fn need(&self, key: &str) -> Result<Self, String> {
        self.get(key).ok_or_else(|| format!("`{}` is missing", self.place_of(key)))
    }

    /// The object under `key`; one with no keys if it is absent.
    pub fn group(&self, key: &str) -> Result<Self, String> {
        match self.get(key) {
            Some(node) if !node.value.is_object() => Err(node.should_be("an object")),
            node => {
                Ok(node.unwrap_or_else(|| Self { value: &Value::Null, place: self.place_of(key) }))
            }
        }
    }

    /// The items of the list under `key`; none if it is absent.
    pub fn list(&self, key: &str) -> Result<Vec<Self>, String> {
        self.get(key).map_or(Ok(Vec::new()), |list| list.items())
    }

    pub fn items(&self) -> Result<Vec<Self>, String> {
        Ok(self.numbered()?.into_iter().map(|(_, item)| item).collect())
    }

    /// The items of a list, each with its index, which counts the absent ones too.
    pub fn numbered(&self) -> Result<Vec<(usize, Self)>, String> {
        let items = self.value.as_array().ok_or_else(|| self.should_be("a list"))?;
        let present = items.iter().enumerate().filter(|(_, value)| !value.is_null());
        Ok(present
            .map(|(i, value)| (i, Self { value, place: format!("{}[{i}]", self.place) }))
            .collect())
    }

    /// The keys of an object, in lower case, with their values; none for anything else. They are
    /// sorted, since their order in the file means nothing.
    pub fn entries(&self) -> Vec<(String, Self)> {
        let present = self.value.as_object().into_iter().flatten().filter(|it| !it.1.is_null());
        let entry = |(key, value): (&String, &'a Value)| {
            (key.trim().to_lowercase(), Self { value, place: self.place_of(key) })
        };
        let mut entries: Vec<_> = present.map(entry).collect();
        entries.sort_by_cached_key(|(key, _)| (key.parse::<u32>().ok(), key.clone()));
        entries
    }

    /// The text under `key`; empty if it is absent.
    pub fn words(&self, key: &str) -> Result<String, String> {
        self.get(key).map_or(Ok(String::new()), |node| node.spelling())
    }

    pub fn text(&self) -> Option<&'a str> {
        self.value.as_str().map(str::trim)
    }

    fn precise(&self) -> Option<f64> {
        self.value.as_f64().or_else(|| self.text()?.parse().ok())
    }

    pub fn number(&self) -> Result<f32, String> {
        self.precise()
            .map(|n| n as f32)
            .filter(|n| n.is_finite())
            .ok_or_else(|| self.should_be("a number"))
    }

    pub fn whole<T>(&self, range: RangeInclusive<T>) -> Result<T, String>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        let number = self.precise().filter(|number| number.fract() == 0.0);
        let number = number.and_then(|number| T::try_from(number as i64).ok());
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            self.should_be(&format!("a whole number from {} to {}", range.start(), range.end()))
        })
    }

    /// Text, or a number as text.
    pub fn spelling(&self) -> Result<String, String> {
        let number = || self.value.as_f64().map(|number| number.to_string());
        self.text().map(str::to_owned).or_else(number).ok_or_else(|| self.should_be("text"))
    }

    pub fn flag(&self) -> Result<bool, String> {
        let spelt = self.text().map_or_else(|| self.value.to_string(), str::to_lowercase);
        match spelt.as_str() {
            "true" | "1" => Ok(true),
            "false" | "0" => Ok(false),
            _ => Err(self.should_be("true or false")),
        }
    }

    pub fn point(&self) -> Result<Vec2, String> {
        Ok(Vec2::new(self.need("x")?.number()?, self.need("y")?.number()?))
    }

    fn place_of(&self, key: &str) -> String {
        if self.place.is_empty() { key.to_owned() } else { format!("{}.{key}", self.place) }
    }

    pub fn should_be(&self, what: &str) -> String {
        let found: String = self.value.to_string().chars().take(30).collect();
        format!("`{}` should be {what}, not {found}", self.place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_not_json_is_quoted() {
        let source = Source::decode("a.json", "{\n\"é\": None}".as_bytes()).unwrap();
        let problem = parse(&source).unwrap_err().to_string();
        assert!(problem.starts_with("a.json:2: ") && problem.ends_with("at `None}`"), "{problem}");
    }
}
