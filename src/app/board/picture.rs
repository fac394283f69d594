//! Maps' pictures, decoded or painted off the main thread and kept as textures while on show.

use std::sync::{Arc, mpsc};

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use crate::{
    app::{
        jobs::{Inbox, Jobs},
        notices::Notices,
        playback::Playback,
        wake::Awake,
    },
    map::Map,
    paint::{self, Tile},
};

/// Tiles that may be on their way to the GPU at once. Each has several copies of 22 MB on the way.
const TILES_IN_FLIGHT: usize = 2;

/// The pictures of the scene that the GM views and of the one on the TV.
#[derive(Resource, Default)]
pub struct Backdrops(Vec<Backdrop>);

pub struct Backdrop {
    map: Arc<Map>,
    pub(super) tiles: Vec<Placed>,
    /// How many tiles there will be, once that is known.
    expected: Option<usize>,
    arriving: Option<(Inbox<Arrival>, mpsc::Sender<()>)>,
}

pub(super) struct Placed {
    pub(super) image: Handle<Image>,
    pub(super) cells: Rect,
    pub(super) inner: Rect,
    pub(super) is_overlay: bool,
}

enum Arrival {
    Decoded { tiles: usize },
    Tile(Tile),
    Failed(String),
}

impl Backdrops {
    pub fn of(&self, map: &Arc<Map>) -> Option<&Backdrop> {
        self.0.iter().find(|backdrop| Arc::ptr_eq(&backdrop.map, map))
    }

    /// From 0 to 1 while the map is loading. Decoding counts as the first half.
    pub fn progress(&self, map: &Arc<Map>) -> Option<f32> {
        let Some(backdrop) = self.of(map) else { return Some(0.0) };
        let share =
            |expected: usize| 0.5 + 0.5 * backdrop.tiles.len() as f32 / expected.max(1) as f32;
        backdrop.arriving.as_ref().map(|_| backdrop.expected.map_or(0.1, share))
    }
}

pub(super) fn follow_scenes(
    playback: Option<Res<Playback>>,
    mut backdrops: ResMut<Backdrops>,
    jobs: Jobs,
) {
    let scenes = playback.iter().flat_map(|playback| [&playback.shown.scene, &playback.shown.live]);
    let wanted: Vec<&Arc<Map>> = scenes.map(|scene| scene.place.map()).collect();
    backdrops.0.retain(|backdrop| wanted.iter().any(|map| Arc::ptr_eq(map, &backdrop.map)));
    for map in wanted {
        if backdrops.of(map).is_some() {
            continue;
        }
        let (taken, may_send) = mpsc::channel();
        (0..TILES_IN_FLIGHT).for_each(|_| _ = taken.send(()));
        let source = map.clone();
        let inbox = jobs.spawn(move |outbox| match paint::backdrop(&source) {
            Err(cause) => _ = outbox.send(Arrival::Failed(cause)),
            Ok((count, tiles)) => {
                outbox.send(Arrival::Decoded { tiles: count });
                _ = tiles
                    .map(|tile| tile.map_or_else(Arrival::Failed, Arrival::Tile))
                    .all(|arrival| may_send.recv().is_ok() && outbox.send(arrival));
            }
        });
        backdrops.0.push(Backdrop {
            map: map.clone(),
            tiles: Vec::new(),
            expected: None,
            arriving: Some((inbox, taken)),
        });
    }
}

pub(super) fn receive_tiles(
    mut backdrops: ResMut<Backdrops>,
    mut images: ResMut<Assets<Image>>,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
) {
    for Backdrop { tiles, expected, arriving, .. } in &mut backdrops.0 {
        let Some((inbox, taken)) = arriving else { continue };
        for arrival in std::iter::from_fn(|| inbox.take()).take(TILES_IN_FLIGHT) {
            awake.stir();
            match arrival {
                Arrival::Decoded { tiles } => *expected = Some(tiles),
                Arrival::Tile(Tile { cells, inner, is_overlay, size, mip_levels, bytes }) => {
                    tiles.push(Placed {
                        image: images.add(texture(size, bytes, mip_levels)),
                        cells,
                        inner,
                        is_overlay,
                    });
                    _ = taken.send(());
                }
                Arrival::Failed(cause) => {
                    notices.warn(format!("The map cannot be shown: {cause}."));
                    *expected = Some(tiles.len());
                }
            }
        }
        arriving.take_if(|_| *expected == Some(tiles.len()));
    }
}

/// A smoothly filtered texture whose bytes leave main memory once the GPU has them.
pub fn texture(size: UVec2, bytes: Vec<u8>, mip_levels: u32) -> Image {
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    let mut image = Image::new_uninit(
        extent,
        TextureDimension::D2,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    image.texture_descriptor.mip_level_count = mip_levels;
    image.sampler = ImageSampler::linear();
    image.data = Some(bytes);
    image
}
