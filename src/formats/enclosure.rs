//! The pictures that a map file carries inside it, or names beside it.

use std::{
    borrow::Cow,
    path::{Path, PathBuf},
};

use base64::{
    Engine, alphabet,
    engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig},
    prelude::BASE64_STANDARD,
};

use crate::{
    content::{child, read_file},
    map::{Picture, PictureError},
};

pub fn embedded(base64: &str) -> Result<Picture, String> {
    let lenient =
        GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent);
    let pieces: Vec<&str> = base64.split_ascii_whitespace().collect();
    let compact = if let [whole] = pieces[..] { Cow::from(whole) } else { pieces.concat().into() };
    let bytes = GeneralPurpose::new(&alphabet::STANDARD, lenient)
        .decode(&*compact)
        .map_err(|error| format!("its picture is not valid base64: {error}"))?;
    Picture::new(bytes).map_err(|error| error.to_string())
}

/// Finds a picture that is past the limit from its header, before parsing makes copies of it.
pub fn refuse_huge(text: &str) -> Result<(), PictureError> {
    /// In base64, and enough for a JPEG's thumbnail and profile.
    const HEADER: usize = 400_000;
    let headers = text.split('"').filter_map(|piece| piece.as_bytes().get(..HEADER));
    let mut decoded = headers.filter_map(|header| BASE64_STANDARD.decode(header).ok());
    decoded.try_for_each(|header| Picture::refuse_huge(&header))
}

/// The picture that `map` calls `name`, if there is such a file in the map's own folder.
pub fn beside(map: &Path, name: &str) -> Result<Option<Picture>, String> {
    let Some(path) = find(map, name) else { return Ok(None) };
    let bytes = read_file(&path).map_err(|problem| problem.to_string())?;
    Picture::new(bytes).map(Some).map_err(|error| format!("\"{name}\": {error}"))
}

/// A map may come from anyone, so neither its words nor a link may lead out of its folder. Of a
/// path or an address that would, only the last part is tried.
pub fn find(map: &Path, name: &str) -> Option<PathBuf> {
    let folder = std::path::absolute(map).ok()?.parent()?.canonicalize().ok()?;
    let steps: Vec<&str> = name.split(['/', '\\']).filter(|step| *step != ".").collect();
    let plain = |step: &&str| !matches!(*step, "" | "..") && !step.contains(':');
    let inside = |steps: &[&str]| {
        let steps = steps.iter().all(plain).then_some(steps)?;
        let path = steps.iter().fold(folder.clone(), |path, step| child(&path, step));
        let path = path.canonicalize().ok()?;
        (path.starts_with(&folder) && path.is_file()).then_some(path)
    };
    inside(&steps).or_else(|| inside(&[steps.last()?.rsplit(':').next()?]))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn no_path_address_or_link_leads_out_of_the_folder() {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("maps");
        fs::create_dir_all(folder.join("art")).unwrap();
        for file in ["private.png", "maps/own.png", "maps/art/below.png"] {
            fs::write(root.path().join(file), "").unwrap();
        }
        #[cfg(unix)]
        for (target, link) in [("../private.png", "link.png"), ("..", "up")] {
            std::os::unix::fs::symlink(target, folder.join(link)).unwrap();
        }
        let found = |name: &str| find(&folder.join("a.uvtt"), name).is_some();
        for name in ["own.png", "./art/below.png", "art\\below.png", "C:\\Maps\\own.png"] {
            assert!(found(name), "{name}");
        }
        let whole = root.path().join("private.png").display().to_string();
        let address = format!("file://{whole}");
        for name in ["../private.png", &whole, &address, "link.png", "up/private.png", "art", ""] {
            assert!(!found(name), "{name}");
        }
    }
}
