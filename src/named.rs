//! Small enums whose variants have a name that people read.

/// Declares an enum with `ALL`, `name` and `Display`, ordered as written.
macro_rules! named_enum {
    ($(#[$meta:meta])* $enum:ident { $($(#[$each:meta])* $variant:ident = $name:literal),+ $(,)? }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        $(#[$meta])*
        pub enum $enum { $($(#[$each])* $variant),+ }

        impl $enum {
            #[allow(dead_code, reason = "not every enum is listed somewhere")]
            pub const ALL: [Self; [$($name),+].len()] = [$(Self::$variant),+];

            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }
        }

        impl std::fmt::Display for $enum {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }
    };
}

pub(crate) use named_enum;

/// A name without the number that tells its copies apart, and that number.
pub fn unnumbered(name: &str) -> (&str, Option<&str>) {
    let numbered = name.rsplit_once(' ').filter(|(_, last)| last.parse::<u16>().is_ok());
    numbered.map_or((name, None), |(stem, number)| (stem, Some(number)))
}

/// The text with its first letter in upper case.
pub fn capitalised(text: impl std::fmt::Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The items with commas between them.
pub fn listed(items: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// Whether each word of `search` is somewhere in the text, in either case.
pub fn has_words(text: &str, search: &str) -> bool {
    let text = text.to_lowercase();
    search.to_lowercase().split_whitespace().all(|word| text.contains(word))
}

/// "1 day", "3 days".
pub fn counted(count: impl std::fmt::Display, noun: &str) -> String {
    match count.to_string() {
        one if one == "1" => format!("1 {noun}"),
        count => format!("{count} {noun}{}", if noun.ends_with('s') { "es" } else { "s" }),
    }
}

/// The rules' reason for a refusal, to stand by itself.
pub fn sentence(reason: impl std::fmt::Display) -> String {
    format!("{}.", capitalised(reason).trim_end_matches('.'))
}
