//! Bytes that are in memory, or in a file that is read when they are first wanted.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use super::read_file;

#[derive(Clone, Debug, Default)]
pub struct Blob {
    file: Option<Arc<Path>>,
    bytes: Arc<OnceLock<Arc<[u8]>>>,
}

impl Blob {
    pub fn filed(path: PathBuf) -> Self {
        Self { file: Some(path.into()), ..Self::default() }
    }

    /// `None` while its file cannot be read.
    pub fn get(&self) -> Option<Arc<[u8]>> {
        self.bytes.get().cloned().or_else(|| {
            let bytes = read_file(self.file.as_ref()?).ok()?;
            Some(self.bytes.get_or_init(|| bytes.into()).clone())
        })
    }
}

impl<B: Into<Arc<[u8]>>> From<B> for Blob {
    fn from(bytes: B) -> Self {
        Self { file: None, bytes: Arc::new(bytes.into().into()) }
    }
}
