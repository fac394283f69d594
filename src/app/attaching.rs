//! Taking the GM's pictures and music into the campaign.

use std::{io::Cursor, path::Path};

use image::imageops::FilterType;

use crate::{
    content::{Problem, fingerprint, read_file},
    map::Picture,
    table::{Attachment, Body, Change, CreatureId, Handout, Order, SceneOrder, Setup, View},
};

const TOKEN_SIDE: u32 = 256;
const HANDOUT_SIDE: u32 = 2048;

#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Token(Vec<CreatureId>),
    Handout,
    Music,
}

impl Purpose {
    pub fn extensions(&self) -> &'static [&'static str] {
        if *self == Self::Music {
            &["ogg", "mp3", "flac", "wav"]
        } else {
            &["png", "jpg", "jpeg", "webp"]
        }
    }

    /// Reads and checks the file. A picture is kept at the largest size it will be shown at.
    pub fn read(&self, path: &Path) -> Result<Attachment, Problem> {
        let bytes = read_file(path)?;
        let (bytes, extension) = match self {
            Self::Token(_) => (shrunk(bytes, TOKEN_SIDE), "png"),
            Self::Handout => (shrunk(bytes, HANDOUT_SIDE), "png"),
            Self::Music => (playable(bytes), "audio"),
        };
        let bytes = bytes.map_err(|cause| Problem::new(path, cause))?;
        Ok(Attachment { name: format!("{}.{extension}", fingerprint(&bytes)), bytes: bytes.into() })
    }

    pub fn orders(self, file: Attachment, path: &Path, view: &View) -> [Order; 2] {
        let name = Some(file.name.clone());
        let order = match self {
            Self::Token(creatures) => {
                let pictured = |id| {
                    Some((
                        id,
                        Change::Body(Body {
                            picture: name.clone(),
                            ..view.creature(id)?.body.clone()
                        }),
                    ))
                };
                Order::Change(creatures.into_iter().filter_map(pictured).collect())
            }
            Self::Handout => {
                let title = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                Order::Handouts(
                    [&view.handouts[..], &[Handout { title, text: String::new(), picture: name }]]
                        .concat(),
                )
            }
            Self::Music => Order::Scene(SceneOrder::Configure(Setup {
                music: name,
                ..view.scene.place.scene.setup.clone()
            })),
        };
        [Order::Attach(file), order]
    }
}

fn shrunk(bytes: Vec<u8>, longest_side: u32) -> Result<Vec<u8>, String> {
    let mut picture = Picture::new(bytes)
        .and_then(|picture| picture.decode())
        .map_err(|error| error.to_string())?;
    if picture.width().max(picture.height()) > longest_side {
        picture = picture.resize(longest_side, longest_side, FilterType::Triangle);
    }
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, image::ImageFormat::Png).map_err(|error| error.to_string())?;
    Ok(png.into_inner())
}

fn playable(bytes: Vec<u8>) -> Result<Vec<u8>, String> {
    #[cfg(feature = "sound")]
    if super::sound::can_play(&bytes) {
        return Ok(bytes);
    }
    Err(if bytes.is_empty() {
        "is empty"
    } else {
        "is not Ogg Vorbis, MP3, FLAC or WAV that can be played"
    }
    .into())
}
