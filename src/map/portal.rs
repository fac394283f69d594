//! Doors, windows and portcullises.

use serde::{Deserialize, Serialize};

use super::Segment;
use crate::{content::is_default, named::named_enum};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Portal {
    pub kind: PortalKind,
    pub span: Segment,
    #[serde(default, skip_serializing_if = "is_default")]
    pub locked: bool,
}

impl Portal {
    pub fn new(kind: PortalKind, span: Segment) -> Self {
        Self { kind, span, locked: false }
    }
}

named_enum! {
    PortalKind {
        Door = "Door",
        /// Looks like wall to the players until it is opened.
        SecretDoor = "Secret door",
        /// Stops feet but not eyes.
        Window = "Window",
        /// A door that can be seen through.
        Portcullis = "Portcullis",
    }
}

impl PortalKind {
    /// Whether it can be seen through while it is shut.
    pub fn is_clear(self) -> bool {
        matches!(self, Self::Window | Self::Portcullis)
    }
}
