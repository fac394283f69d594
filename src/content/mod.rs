//! From bytes to checked data: text decoding, RON errors that point at a line, and names to
//! entries. The schemas belong to the games.

mod blob;
mod built_in;
mod folder;
mod index;
pub mod json;
mod mending;
mod problem;
mod record;
mod screening;
mod source;
mod text;

pub use blob::Blob;
pub use built_in::{built_in, read_built_in};
pub use folder::{child, ends_in_litter, entries_of, files_in, is_litter, read_folder};
pub use index::{Fault, Index, Miss, find, key, same_key};
pub use problem::{Problem, Problems};
pub use record::is_default;
pub(crate) use record::record;
pub use source::{Source, records, to_nested_ron, to_ron};
pub use text::{Beginning, read_file, read_vetted, write_atomically, write_file};

const FINGERPRINT_LENGTH: usize = 20;

/// A short name for these exact bytes, for files that are written once and never changed.
pub fn fingerprint(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_hex()[..FINGERPRINT_LENGTH].to_owned()
}

/// Whether the file is named by its contents' [`fingerprint`].
pub fn is_fingerprinted(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default();
    stem.len() == FINGERPRINT_LENGTH && stem.bytes().all(|byte| byte.is_ascii_hexdigit())
}
