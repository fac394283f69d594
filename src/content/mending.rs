//! What to do about a RON error: put a word in its right letter case, or else explain.

use ron::{Error, error::SpannedError};

use super::index::nearest;

/// Puts right a key or a word that is wrong only in its letter case.
pub(super) fn recase(text: &mut String, error: &SpannedError) -> Option<()> {
    let (found, known) = match &error.code {
        Error::NoSuchStructField { expected, found, .. }
        | Error::NoSuchEnumVariant { expected, found, .. } => (found, *expected),
        Error::ExpectedDifferentStructName { expected, found } => {
            (found, std::slice::from_ref(expected))
        }
        _ => return None,
    };
    let mut alike = known.iter().filter(|it| it.eq_ignore_ascii_case(found) && *it != found);
    let meant = alike.next().filter(|_| alike.next().is_none())?;
    let end = &error.span.end;
    let line: usize = text.split_inclusive('\n').take(end.line - 1).map(str::len).sum();
    let column: usize = text[line..].chars().take(end.col - 1).map(char::len_utf8).sum();
    let start = text[..line + column].trim_end().strip_suffix(found.as_str())?.len();
    text.replace_range(start..start + found.len(), meant);
    Some(())
}

pub(super) fn explain(error: &Error, line: &str) -> String {
    let (what, found, expected) = match error {
        Error::NoSuchStructField { expected, found, .. } => ("key", found, expected),
        Error::NoSuchEnumVariant { expected, found, .. } => ("word", found, expected),
        Error::MissingStructField { field, .. } => return format!("the key `{field}` is missing"),
        Error::Eof | Error::ExpectedStringEnd => {
            return "the file ends too early; it may have been cut off".into();
        }
        // Text pasted from a web page or a word processor looks right and is not.
        other if line.contains('\u{A0}') => {
            return format!("{other}; the line has a non-breaking space, so retype its spaces");
        }
        other if line.contains(['“', '”']) => {
            return format!("{other}; the line has curly quotes, so retype them as \"");
        }
        other => return other.to_string(),
    };
    match nearest(found, expected.iter().copied()) {
        Some(meant) => format!("unknown {what} `{found}`; did you mean `{meant}`?"),
        None => format!("unknown {what} `{found}`; use one of: {}", expected.join(", ")),
    }
}
