//! A quick look at RON or JSON before it is parsed, for what would take too long or too much memory
//! to read, and for numbers that are not finite.

use super::{Problem, Source};

pub const DEEPEST: usize = 64;
/// Brackets, commas and texts. Parsed JSON takes up to 200 bytes for each.
pub const MOST_PIECES: usize = 2_000_000;
/// No finite `f32` has more before its point.
const MOST_DIGITS: usize = 39;

pub(super) fn screen(source: &Source, most_pieces: usize) -> Result<(), Problem> {
    fault_in(&source.text, most_pieces, &mut 0).map_or(Ok(()), |(at, message)| {
        let line = source.text.as_bytes()[..at].iter().filter(|byte| **byte == b'\n').count() + 1;
        Err(Problem::new(&source.path, message).at_line(line))
    })
}

/// Whether it ends with a bracket still open.
pub(super) fn ends_open(text: &str) -> bool {
    let mut depth = 0;
    fault_in(text, usize::MAX, &mut depth).is_none() && depth > 0
}

/// With where it starts. Whatever else is wrong is left for the parser to name.
fn fault_in(text: &str, most_pieces: usize, depth: &mut usize) -> Option<(usize, String)> {
    let (bytes, mut at, mut pieces) = (text.as_bytes(), 0, 0);
    while let Some(byte) = bytes.get(at) {
        let mut length = 1;
        match byte {
            b'(' | b'[' | b'{' => (*depth, pieces) = (*depth + 1, pieces + 1),
            b')' | b']' | b'}' => *depth = depth.saturating_sub(1),
            b',' => pieces += 1,
            b'"' => (length, pieces) = (quoted(&text[at..])?, pieces + 1),
            b'/' => length = comment(&text[at..])?,
            b'r' if matches!(bytes.get(at + 1), Some(b'"' | b'#')) => length = raw(&text[at..])?,
            _ if is_in_word(byte) => {
                length = bytes[at..].iter().take_while(|byte| is_in_word(byte)).count();
                let word = &text[at..at + length];
                if is_endless(word) {
                    let word = &word[..length.min(20)];
                    return Some((at, format!("`{word}` is not a finite number")));
                }
            }
            _ => {}
        }
        if *depth > DEEPEST {
            return Some((at, format!("is nested deeper than the limit of {DEEPEST} brackets")));
        } else if pieces > most_pieces {
            let message = format!("is over the limit of {most_pieces} brackets, commas and texts");
            return Some((at, message));
        }
        at += length;
    }
    None
}

fn is_in_word(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'+' | b'-')
}

fn is_endless(word: &str) -> bool {
    let size = word.trim_start_matches(['+', '-']);
    let size = size.strip_suffix("f32").or(size.strip_suffix("f64")).unwrap_or(size);
    match size.bytes().next() {
        Some(b'0'..=b'9' | b'.') => {
            let may_be = size.len() > MOST_DIGITS || size.bytes().any(|it| it | 0x20 == b'e');
            may_be && size.replace('_', "").parse().is_ok_and(f32::is_infinite)
        }
        _ => matches!(size, "inf" | "NaN" | "Infinity"),
    }
}

/// Each of these gives the length of what `text` starts with, or `None` if that never ends.
fn quoted(text: &str) -> Option<usize> {
    let mut end = 0;
    loop {
        end += 1 + text[end + 1..].find('"')?;
        if text[..end].bytes().rev().take_while(|byte| *byte == b'\\').count() % 2 == 0 {
            return Some(end + 1);
        }
    }
}

fn raw(text: &str) -> Option<usize> {
    let body = text[1..].trim_start_matches('#');
    let (hashes, start) = (&text[1..text.len() - body.len()], text.len() - body.len() + 1);
    match body.strip_prefix('"') {
        Some(body) => Some(start + body.find(&format!("\"{hashes}"))? + 1 + hashes.len()),
        None => Some(start - 1),
    }
}

fn comment(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        return text.find('\n');
    }
    let (bytes, mut at, mut depth) = (text.as_bytes(), 0, 0_usize);
    loop {
        match bytes.get(at..at + 2)? {
            b"/*" => (at, depth) = (at + 2, depth + 1),
            b"*/" => (at, depth) = (at + 2, depth - 1),
            _ => at += 1,
        }
        if depth == 0 {
            return Some(at);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault(text: &str) -> Option<String> {
        let source = Source { path: "a".into(), text: text.into() };
        screen(&source, 100).err().map(|problem| problem.to_string())
    }

    #[test]
    fn a_number_that_is_not_finite_is_named_with_its_line() {
        for number in ["inf", "-inf", "NaN", "NaNf32", "1e39", "-2_0.5E+99", &"9".repeat(40)] {
            let fault = fault(&format!("(a: 1,\nb: {number})")).unwrap();
            assert!(
                fault.starts_with("a:2: ") && fault.ends_with("not a finite number"),
                "{fault}"
            );
        }
        assert_eq!(fault(&format!("(3e38, 1e-99, 0xEE99, {}, info)", u128::MAX)), None);
    }

    #[test]
    fn texts_and_comments_are_passed_over_and_what_follows_is_not() {
        let brackets = "[".repeat(200);
        for inert in [
            format!(r#""inf \" {brackets} \\""#),
            format!(r##"r#"inf " {brackets} \"#"##),
            format!("// inf \" {brackets}\n"),
            format!("/* inf /* \" */ {brackets} */"),
            "r#type ё / ".into(),
        ] {
            assert_eq!(fault(&inert), None, "{inert}");
            assert!(fault(&format!("{inert} inf")).is_some(), "{inert}");
        }
    }

    #[test]
    fn depth_and_length_are_refused_just_past_their_limits() {
        assert_eq!((fault(&"[".repeat(DEEPEST)), fault(&"0,".repeat(100))), (None, None));
        assert!(fault(&"[".repeat(DEEPEST + 1)).unwrap().contains("limit of 64 brackets"));
        assert!(fault(&"0,".repeat(101)).unwrap().contains("limit of 100 brackets, commas"));
    }
}
