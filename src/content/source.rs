//! A text file in memory, and RON read from it.

use std::{borrow::Cow, fmt, fs::File, io::Read, path::Path};

use ron::{Error, Options, extensions::Extensions};
use serde::de::DeserializeOwned;

use super::{
    Problem,
    mending::{explain, recase},
    read_file,
    screening::{MOST_PIECES, ends_open, screen},
    text::{decode, read_up_to},
};

const LARGEST_CONTENT_IN_MB: u64 = 20;
/// Each word in the wrong letter case means reading the file again, up to this many bytes in all.
const MOST_REREAD: usize = 10_000_000;

const BY_HAND: Extensions = Extensions::IMPLICIT_SOME.union(Extensions::UNWRAP_VARIANT_NEWTYPES);

/// The value as [`Source::parse`] reads it.
pub fn to_ron(value: &impl serde::Serialize) -> Result<String, Error> {
    to_nested_ron(value, 2)
}

/// Whatever lies deeper than `depth` is kept on one line.
pub fn to_nested_ron(value: &impl serde::Serialize, depth: usize) -> Result<String, Error> {
    let style = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(depth);
    Ok(Options::default().with_default_extension(BY_HAND).to_string_pretty(value, style)? + "\n")
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub path: String,
    pub text: String,
}

impl Source {
    pub fn decode(path: impl AsRef<Path>, bytes: impl Into<Vec<u8>>) -> Result<Self, Problem> {
        let path = path.as_ref();
        Ok(Self { path: path.display().to_string(), text: decode(path, bytes.into())? })
    }

    pub fn read(path: &Path) -> Result<Self, Problem> {
        Self::decode(path, read_file(path)?)
    }

    /// Creatures, spells or tables, which unlike a map have no reason to be large.
    pub fn read_content(path: &Path) -> Result<Self, Problem> {
        let source = Self::decode(path, read_up_to(path, LARGEST_CONTENT_IN_MB)?)?;
        source.screen().map(|()| source)
    }

    /// Enough of a file of any length to tell what it holds.
    pub fn read_beginning(path: &Path) -> Option<Self> {
        let mut bytes = Vec::new();
        File::open(path).ok()?.take(1_000_000).read_to_end(&mut bytes).ok()?;
        Self::decode(path, bytes).ok()
    }

    /// Refuses at once what is past the limits of nesting and length.
    pub fn screen(&self) -> Result<(), Problem> {
        screen(self, MOST_PIECES)
    }

    /// RON as it is written by hand: no `Some(...)`, and no doubled brackets.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        self.screen()?;
        self.parse_with(BY_HAND)
    }

    /// RON as the `ron` crate writes it.
    pub fn parse_saved<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        self.screen_saved()?;
        self.parse_with(Extensions::empty())
    }

    /// What Lanthorn saves may be of any length.
    pub fn screen_saved(&self) -> Result<(), Problem> {
        screen(self, usize::MAX)
    }

    /// A file that holds either one `T` or a list of them.
    pub fn parse_list<T: DeserializeOwned>(&self) -> Result<Vec<T>, Problem> {
        if self.body().starts_with('[') { self.parse() } else { self.parse().map(|one| vec![one]) }
    }

    /// By its name, or by starting with an object or a list of them.
    pub fn is_json(&self) -> bool {
        let first = self.body().trim_start_matches(|c: char| c == '[' || c.is_whitespace());
        first.starts_with('{') || self.path.to_lowercase().ends_with(".json")
    }

    /// The text from its first value on, past any opening comments.
    pub fn body(&self) -> &str {
        let mut rest = self.text.trim_start();
        while let Some((_, end)) = [("//", "\n"), ("/*", "*/"), ("#!", "]")]
            .into_iter()
            .find(|(start, _)| rest.starts_with(start))
        {
            rest = rest.split_once(end).map_or("", |(_, after)| after).trim_start();
        }
        rest
    }

    /// A problem placed on the line that quotes `name`, looking from where `owner` is quoted.
    pub fn problem_at(&self, owner: &str, name: &str, message: impl fmt::Display) -> Problem {
        let find = |from: usize, word: &str| {
            self.text[from..].find(&format!("\"{word}\"")).map(|offset| from + offset)
        };
        let start = find(0, owner).unwrap_or(0);
        let at = find(start, name).unwrap_or(start);
        Problem::new(&self.path, message).at_line(self.text[..at].matches('\n').count() + 1)
    }

    fn parse_with<T: DeserializeOwned>(&self, extensions: Extensions) -> Result<T, Problem> {
        if self.body().is_empty() {
            return Err(Problem::new(&self.path, "is empty"));
        }
        let options = Options::default().with_default_extension(extensions);
        let (mut text, mut reread) = (Cow::from(&self.text), 0);
        loop {
            let error = match options.from_str(&text) {
                Ok(value) => return Ok(value),
                Err(error) => error,
            };
            reread += text.len();
            if reread > MOST_REREAD || recase(text.to_mut(), &error).is_none() {
                let at = error.span.end.line;
                let line = text.lines().nth(at.saturating_sub(1)).unwrap_or_default();
                let is_cut_off = text.lines().count() <= at && ends_open(&text);
                let cause = if is_cut_off { &Error::Eof } else { &error.code };
                return Err(Problem::new(&self.path, explain(cause, line)).at_line(at));
            }
        }
    }
}

/// Every file's records, each with its file, for a game whose content is RON alone. One file that
/// does not parse fails them all, since it would make every name in it look like a miss.
pub fn records<T: DeserializeOwned>(
    sources: &[Source],
) -> Result<Vec<(&Source, T)>, super::Problems> {
    let (mut records, mut problems) = (Vec::new(), super::Problems::default());
    for source in sources {
        let read = if source.is_json() {
            Err(Problem::new(&source.path, "is JSON, and this game's content is RON"))
        } else {
            source.parse_list::<T>()
        };
        records.extend(problems.note(read).into_iter().flatten().map(|record| (source, record)));
    }
    problems.or(records)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Beast {
        level: u8,
    }

    fn beasts(text: &str) -> Result<Vec<Beast>, String> {
        let source = Source::decode("a.ron", text.as_bytes()).unwrap();
        source.parse_list().map_err(|problem| problem.to_string())
    }

    #[test]
    fn a_file_holds_one_entry_or_a_list() {
        assert_eq!(beasts("(level: 5)"), Ok(vec![Beast { level: 5 }]));
        assert_eq!(beasts("// two\n/* of */ [(level: 5), (level: 6)]").unwrap().len(), 2);
    }

    #[test]
    fn keys_and_words_are_read_in_any_letter_case_and_texts_keep_theirs() {
        #[derive(Debug, PartialEq, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        enum Line {
            Foe { name: String, die: crate::dice::DieSize },
        }
        let text = "[/* ё */ FOE(Name: \"FOE\", DIE: D8),\nfoe (name : \"Name\", Die : d6)]";
        let read: Vec<Line> = Source::decode("a.ron", text).unwrap().parse().unwrap();
        let foe = |name: &str, die| Line::Foe { name: name.into(), die };
        use crate::dice::DieSize::{D6, D8};
        assert_eq!(read, [foe("FOE", D8), foe("Name", D6)]);
    }

    #[test]
    fn a_file_that_is_cut_off_anywhere_says_so() {
        let whole = "[(level: 5),\n (level: 16)]";
        for length in 1..whole.len() {
            assert!(beasts(&whole[..length]).unwrap_err().contains("cut off"), "{length}");
        }
    }

    #[test]
    fn pasted_spaces_and_quotes_are_named() {
        assert!(beasts("(level:\u{A0}5)").unwrap_err().contains("non-breaking space"));
        assert!(beasts("(level: “5”)").unwrap_err().contains("curly quotes"));
    }

    #[test]
    fn a_misspelt_key_gets_its_line_and_a_suggestion() {
        assert_eq!(
            beasts("(\n  levle: 5,\n)"),
            Err("a.ron:2: unknown key `levle`; did you mean `level`?".into())
        );
    }
}
