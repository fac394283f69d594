//! The one place where files become bytes and bytes become text.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;

use super::Problem;

const LARGEST_FILE_IN_MB: u64 = 400;

pub fn read_file(path: &Path) -> Result<Vec<u8>, Problem> {
    let failed = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => Problem::new(path, "there is no such file"),
        _ => Problem::new(path, format!("cannot be read: {error}")),
    };
    let too_large = || Problem::new(path, format!("is over the limit of {LARGEST_FILE_IN_MB} MB"));
    let limit = LARGEST_FILE_IN_MB * 1_000_000;
    let file = File::open(path).map_err(failed)?;
    if file.metadata().map_err(failed)?.len() > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    // A pipe or a device has no length to check beforehand.
    let read = file.take(limit + 1).read_to_end(&mut bytes).map_err(failed)?;
    if read as u64 > limit { Err(too_large()) } else { Ok(bytes) }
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
pub(super) fn decode(file: &Path, bytes: &[u8]) -> Result<String, Problem> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, rest) = bytes.as_chunks();
        let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
        String::from_utf16(&units)
            .ok()
            .filter(|_| rest.is_empty())
            .ok_or_else(|| Problem::new(file, "is damaged UTF-16 text; save it as UTF-8"))
    };
    let text = match bytes {
        [b'P', b'K', 3, 4, ..] => {
            return Err(Problem::new(file, "is a zip archive; unpack it and use what is inside"));
        }
        [0xFF, 0xFE, ..] | [1..=255, 0, 1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, 1..=255, 0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes.to_vec()).map_err(|error| {
            let before = &bytes[..error.utf8_error().valid_up_to()];
            Problem::new(file, "is not UTF-8 or UTF-16 text; save it as UTF-8")
                .at_line(before.split(|byte| *byte == b'\n').count())
        })?,
    };
    // Old editors end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches(['\u{1A}', '\0']);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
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
            assert_eq!(decode(Path::new("a.ron"), &bytes).as_deref(), Ok(clean));
        }
    }

    #[test]
    fn a_legacy_code_page_is_refused_with_its_line() {
        let problem = decode(Path::new("a.ron"), b"(\nname: \"\xC8\xEB\")").unwrap_err();
        assert_eq!(problem.to_string(), "a.ron:2: is not UTF-8 or UTF-16 text; save it as UTF-8");
    }
}
