//! Taking the GM's pictures and music into the campaign.

use std::{io::Cursor, path::Path, sync::Arc};

use image::imageops::FilterType;

use crate::{
    content::{Problem, fingerprint, read_file},
    map::Picture,
    table::{
        Attachment, Body, Change, CreatureId, Handout, Order, SceneOrder, Setup, TravelOrder, View,
    },
    travel::{Biome, Ground, Hex, Land},
};

pub const PICTURES: [&str; 4] = ["png", "jpg", "jpeg", "webp"];
const TOKEN_SIDE: u32 = 256;
const HANDOUT_SIDE: u32 = 2048;
const WORLD_SIDE: u32 = 6144;

#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Token(Vec<CreatureId>),
    Handout,
    Music,
    /// For this page of the notebook.
    Portrait(usize),
    World,
    /// A world of the picture's shape, this many hexes across.
    NewWorld(i32),
}

impl Purpose {
    pub fn extensions(&self) -> &'static [&'static str] {
        if *self == Self::Music { &["ogg", "mp3", "flac", "wav"] } else { &PICTURES }
    }

    /// Reads and checks the file. A picture is kept at the largest size it will be shown at.
    pub fn read(&self, path: &Path) -> Result<Attachment, Problem> {
        let (bytes, extension) = match self {
            Self::Token(_) => (read_picture(path, TOKEN_SIDE)?, "png"),
            Self::Handout | Self::Portrait(_) => (read_picture(path, HANDOUT_SIDE)?, "png"),
            Self::World | Self::NewWorld(_) => (read_picture(path, WORLD_SIDE)?, "png"),
            Self::Music => {
                (playable(read_file(path)?).map_err(|cause| Problem::new(path, cause))?, "audio")
            }
        };
        Ok(Attachment { name: format!("{}.{extension}", fingerprint(&bytes)), bytes: bytes.into() })
    }

    pub fn orders(self, file: Attachment, path: &Path, view: &View) -> Result<[Order; 2], String> {
        let (name, trek) = (Some(file.name.clone()), &view.travel.trek);
        let title = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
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
            Self::Handout => Order::Handouts(
                [&view.handouts[..], &[Handout { title, text: String::new(), picture: name }]]
                    .concat(),
            ),
            Self::Music => Order::Scene(SceneOrder::Configure(Setup {
                music: name,
                ..view.scene.place.scene.setup.clone()
            })),
            Self::Portrait(page) => {
                let mut all = trek.notebook.to_vec();
                all.get_mut(page).ok_or("That page of the notebook is gone.")?.picture = name;
                Order::Travel(TravelOrder::Notebook(all))
            }
            Self::World => {
                let land = Arc::unwrap_or_clone(
                    trek.land.clone().ok_or("This campaign has no world yet.")?,
                );
                Order::Travel(TravelOrder::Edit(Land { picture: name, ..land }.into()))
            }
            Self::NewWorld(columns) => {
                let [width, height] = file.picture().size_in_pixels();
                let rows = (columns as f32 + 0.5) * height as f32 / width as f32 / Hex::ROW_HEIGHT;
                let land = Land::blank(
                    [columns, (rows.round() as i32).max(*Ground::SIDES.start())],
                    Biome::Plains,
                )?;
                Order::Travel(TravelOrder::Create(
                    Land { name: title, picture: name, ..land }.into(),
                ))
            }
        };
        Ok([Order::Attach(file), order])
    }
}

/// As a PNG of no more than this many pixels a side.
pub fn read_picture(path: &Path, longest_side: u32) -> Result<Vec<u8>, Problem> {
    shrunk(read_file(path)?, longest_side).map_err(|cause| Problem::new(path, cause))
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
