//! What lies where in a campaign's folder. Names are found in any letter case, since some disks and
//! archivers change it.

use std::path::{Path, PathBuf};

use crate::content::{Problem, child};

pub const MANIFEST: &str = "campaign.ron";
pub(super) const BACKUPS: &str = "backups";
pub(super) const CHECKPOINTS: &str = "checkpoints";
pub(super) const DAMAGED: &str = "damaged";
pub(super) const CONTENT: &str = "content";

/// A folder of files that are named by their contents and written once.
#[derive(Clone, Copy)]
pub(super) enum Shelf {
    Maps,
    Pictures,
    Attachments,
    Log,
}

impl Shelf {
    pub(super) const ALL: [Self; 4] = [Self::Maps, Self::Pictures, Self::Attachments, Self::Log];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Maps => "maps",
            Self::Pictures => "pictures",
            Self::Attachments => "attachments",
            Self::Log => "log",
        }
    }

    /// A campaign may come from anyone, so its names must not lead out of its folder.
    pub(super) fn file(self, folder: &Path, name: &str) -> Result<PathBuf, Problem> {
        let refusal = || Problem::new(manifest(folder), format!("\"{name}\" is not a file name"));
        is_plain(name).then(|| child(&child(folder, self.name()), name)).ok_or_else(refusal)
    }
}

/// Whether it is one step of a path, on any system.
pub(super) fn is_plain(name: &str) -> bool {
    !name.trim_end_matches(['.', ' ']).is_empty() && !name.contains(['/', '\\', ':', '\0'])
}

pub(super) fn manifest(folder: &Path) -> PathBuf {
    child(folder, MANIFEST)
}

/// Laid out as the campaign is, it has a second copy of each of its text files.
pub(super) fn spares(folder: &Path) -> PathBuf {
    child(folder, BACKUPS)
}

/// The last save's second copy.
pub(super) fn latest(folder: &Path) -> PathBuf {
    child(&spares(folder), "latest.ron")
}

pub fn is_campaign(folder: &Path) -> bool {
    manifest(folder).exists() || latest(folder).exists()
}

/// The campaign folder that `path` means, if it is a folder or a campaign's manifest.
pub fn folder_of(path: &Path) -> Option<PathBuf> {
    let is_manifest = path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST));
    let folder = if is_manifest {
        std::path::absolute(path).ok()?.parent()?.to_owned()
    } else {
        path.to_owned()
    };
    folder.is_dir().then_some(folder)
}
