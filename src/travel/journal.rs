//! The journal, and its export as Markdown.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Calendar;
use crate::named::named_enum;

named_enum! {
    Topic { Road = "Travel", Danger = "Dangers", Fight = "Fights", Find = "Finds", Own = "Your entries" }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Page {
    pub day: u32,
    pub topic: Topic,
    pub text: String,
}

/// Oldest first. A copy shares its pages.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Journal(Arc<Vec<Arc<Page>>>);

impl Journal {
    pub fn pages(&self) -> &[Arc<Page>] {
        &self.0
    }

    pub fn write(&mut self, page: Page) {
        Arc::make_mut(&mut self.0).push(page.into());
    }

    /// With no text, the page is torn out.
    pub fn rewrite(&mut self, index: usize, text: &str) -> Option<()> {
        let pages = Arc::make_mut(&mut self.0);
        Arc::make_mut(pages.get_mut(index)?).text = text.to_owned();
        pages.retain(|page| !page.text.trim().is_empty());
        Some(())
    }

    pub fn markdown(&self, title: &str, calendar: &Calendar) -> String {
        let one_line = |text: &str| escaped(&text.split_whitespace().collect::<Vec<_>>().join(" "));
        let mut text = format!("# {}\n", one_line(title));
        for day in self.0.chunk_by(|a, b| a.day == b.day) {
            text += &format!("\n## {}\n\n", one_line(&calendar.date(day[0].day)));
            for page in day {
                let lines =
                    page.text.split(['\n', '\r']).map(str::trim).filter(|it| !it.is_empty());
                text += &format!("- {}\n", lines.map(escaped).collect::<Vec<_>>().join("  \n  "));
            }
        }
        text
    }
}

/// One line that CommonMark, and GitHub's kind of it, show as it was typed.
fn escaped(line: &str) -> String {
    let mut text = String::new();
    for (at, letter) in line.char_indices() {
        let (before, after) = (&line[..at], &line[at + letter.len_utf8()..]);
        let is_markup = match letter {
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '#' | '&' | '|' | '~' | '$' | '@' => {
                true
            }
            '-' | '+' | '=' => before.is_empty(),
            // A numbered list, and then a link that makes itself.
            '.' | ')' if before.bytes().all(|it| it.is_ascii_digit()) => true,
            '.' => before
                .as_bytes()
                .last_chunk()
                .is_some_and(|it: &[u8; 3]| it.eq_ignore_ascii_case(b"www")),
            ':' => before.is_empty() || !after.starts_with(' '),
            _ => false,
        };
        text.extend(is_markup.then_some('\\'));
        text.push(letter);
    }
    text
}

#[cfg(test)]
mod tests {
    use pulldown_cmark::{Event, Options, Parser, Tag};

    use super::*;

    #[test]
    fn whatever_is_typed_comes_out_of_a_markdown_reader_as_the_same_text() {
        let typed = [
            "# Not a heading\n===\n- nor a list\n1. nor this\n2) nor this",
            "<script>alert(1)</script> &amp; ![x](y.png) [a]: b <http://c.d>",
            "**bold** _it_ `code` ~~gone~~ $x$ \\ end\\",
            "a | b\n--- | ---\n```\n> quote\n: term\n[ ] task [^1]",
            "Привет, 5 + 3 = 8. Tam: hit!",
        ];
        let mut journal = Journal::default();
        typed
            .iter()
            .for_each(|it| journal.write(Page { day: 0, topic: Topic::Own, text: it.to_string() }));
        let markdown = journal.markdown("*Saga*\n# two", &Calendar::default());
        let mut blocks = Vec::<String>::new();
        for event in Parser::new_ext(&markdown, Options::all() - Options::ENABLE_SMART_PUNCTUATION)
        {
            match event {
                Event::Start(Tag::Heading { .. } | Tag::Item) => blocks.push(String::new()),
                Event::Start(Tag::List(None)) | Event::End(_) => {}
                Event::Text(text) => blocks.last_mut().unwrap().push_str(&text),
                Event::HardBreak => blocks.last_mut().unwrap().push('\n'),
                other => panic!("{other:?} in {markdown}"),
            }
        }
        assert_eq!(blocks, [&["*Saga* # two", "1 Thaw, year 1"][..], &typed].concat());
        assert!(markdown.contains("- Привет, 5 + 3 = 8. Tam: hit!\n"));
    }
}
