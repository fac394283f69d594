//! The one place where files become bytes and bytes become text.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;

use super::{Problem, Source};

const LARGEST_FILE_IN_MB: u64 = 300;
/// It is many times slower to read than UTF-8.
const LARGEST_UTF_16_IN_MB: u64 = 80;
/// As much of a file as is looked at before the rest is read.
const HEAD_IN_BYTES: u64 = 16_000_000;

type Unit = fn([u8; 2]) -> u16;

pub fn read_file(path: &Path) -> Result<Vec<u8>, Problem> {
    read_up_to(path, LARGEST_FILE_IN_MB)
}

pub enum Beginning<'a> {
    Text(&'a Source),
    /// It is not UTF-8.
    Bytes(&'a [u8]),
}

/// Of a long file, `vet` is shown the beginning, and may refuse it. Only to read hundreds of
/// megabytes can take a second.
pub fn read_vetted(
    path: &Path,
    vet: impl FnOnce(Beginning) -> Result<(), Problem>,
) -> Result<Vec<u8>, Problem> {
    read_in_two(path, LARGEST_FILE_IN_MB, |head, length| {
        if unit_of(head).is_some() {
            return refuse_wide(path, length);
        }
        // Its last letter may be cut in two, and its last word must not pass for a shorter one.
        let whole = head.utf8_chunks().next().map(|chunk| chunk.valid());
        let text = whole.filter(|text| head.len() - text.len() < size_of::<char>());
        let source = text.and_then(|text| Source::decode(path, [text, "x"].concat()).ok());
        vet(source.as_ref().map_or(Beginning::Bytes(head), Beginning::Text))
    })
}

pub(super) fn read_up_to(path: &Path, megabytes: u64) -> Result<Vec<u8>, Problem> {
    read_in_two(path, megabytes, |_, _| Ok(()))
}

fn read_in_two(
    path: &Path,
    megabytes: u64,
    vet: impl FnOnce(&[u8], u64) -> Result<(), Problem>,
) -> Result<Vec<u8>, Problem> {
    let failed = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => Problem::new(path, "there is no such file"),
        _ => Problem::new(path, format!("cannot be read: {error}")),
    };
    let too_large = || Problem::new(path, format!("is over the limit of {megabytes} MB"));
    let limit = megabytes * 1_000_000;
    let file = File::open(path).map_err(failed)?;
    let length = file.metadata().map_err(failed)?.len();
    if length > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(length as usize + 1);
    // A pipe or a device has no length to check beforehand.
    let mut file = file.take(limit + 1);
    if length > HEAD_IN_BYTES {
        file.by_ref().take(HEAD_IN_BYTES).read_to_end(&mut bytes).map_err(failed)?;
        vet(&bytes, length)?;
    }
    file.read_to_end(&mut bytes).map_err(failed)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// After a crash or a power cut the file is the old one or the new one, never a mix.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    write_atomically(path, bytes)
        .map_err(|error| Problem::new(path, format!("cannot be written: {error}")))
}

/// Accepts UTF-8 and UTF-16, with or without a byte-order mark, and any line ending.
/// A map can be hundreds of megabytes, so no needless copy is made.
pub(super) fn decode(file: &Path, bytes: Vec<u8>) -> Result<String, Problem> {
    let refuse = |message| Problem::new(file, message);
    if bytes.starts_with(b"PK\x03\x04") {
        return Err(refuse("is a zip archive; unpack it and use what is inside"));
    }
    let mut bytes = match unit_of(&bytes) {
        Some(unit) => {
            refuse_wide(file, bytes.len() as u64)?;
            narrowed(bytes, unit)
                .ok_or_else(|| refuse("is damaged UTF-16 text; save it as UTF-8"))?
        }
        None => bytes,
    };
    if bytes.contains(&b'\r') {
        let mut last = 0;
        bytes.retain_mut(|byte| {
            let is_second_half = (std::mem::replace(&mut last, *byte), *byte) == (b'\r', b'\n');
            *byte = if *byte == b'\r' { b'\n' } else { *byte };
            !is_second_half
        });
    }
    let mut text = String::from_utf8(bytes).map_err(|error| {
        let before = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        refuse("is not UTF-8 or UTF-16 text; save it as UTF-8")
            .at_line(before.split(|byte| *byte == b'\n').count())
    })?;
    // Old editors end a file with Ctrl-Z.
    text.truncate(text.trim_end_matches(['\u{1A}', '\0']).len());
    text.drain(..text.len() - text.trim_start_matches('\u{FEFF}').len());
    if text.trim_start().starts_with("```") {
        return Err(refuse("is wrapped in a Markdown code fence; delete its first and last lines"));
    }
    Ok(text)
}

/// How its pairs of bytes are read, if it is UTF-16.
fn unit_of(bytes: &[u8]) -> Option<Unit> {
    match bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, 1..=255, 0, ..] => Some(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=255, 0, 1..=255, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

fn refuse_wide(file: &Path, length: u64) -> Result<(), Problem> {
    if length <= LARGEST_UTF_16_IN_MB * 1_000_000 {
        return Ok(());
    }
    let limit = format!("is UTF-16 text over the limit of {LARGEST_UTF_16_IN_MB} MB");
    Err(Problem::new(file, limit + "; save it as UTF-8"))
}

/// UTF-16 as UTF-8.
fn narrowed(bytes: Vec<u8>, unit: Unit) -> Option<Vec<u8>> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    let letters = char::decode_utf16(pairs.iter().copied().map(unit));
    letters.collect::<Result<String, _>>().ok().map(String::into_bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let clean = "(name: \"Ильза\")\n// é\n";
        let windows = format!("\u{FEFF}{}", clean.replace('\n', "\r\n"));
        let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(bytes).collect()
        };
        for bytes in [
            windows.clone().into_bytes(),
            wide(&windows, u16::to_le_bytes),
            wide(&windows, u16::to_be_bytes),
            wide(clean, u16::to_le_bytes),
            wide(clean, u16::to_be_bytes),
        ] {
            assert_eq!(decode(Path::new("a.ron"), bytes).as_deref(), Ok(clean));
        }
    }

    #[test]
    fn a_long_text_is_vetted_by_its_beginning_wherever_that_ends() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let read = |start: &str, cut: &str, rest: &str| {
            let gap = " ".repeat(HEAD_IN_BYTES as usize - start.len() - cut.len());
            let text = [start, &gap, cut, rest].concat();
            std::fs::write(file.path(), &text).unwrap();
            let vet =
                |it: Beginning| if let Beginning::Text(text) = it { text.screen() } else { Ok(()) };
            read_vetted(file.path(), vet).map(|bytes| bytes == text.as_bytes())
        };
        assert_eq!(read("(", "inf", "ormation: 1)"), Ok(true));
        let refusal = read("(a: inf,", "b", ": 1)").unwrap_err();
        assert!(refusal.to_string().ends_with("is not a finite number"));
    }

    #[test]
    fn a_legacy_code_page_is_refused_with_its_line() {
        let problem = decode(Path::new("a.ron"), b"(\nname: \"\xC8\xEB\")".into()).unwrap_err();
        assert_eq!(problem.to_string(), "a.ron:2: is not UTF-8 or UTF-16 text; save it as UTF-8");
    }
}
