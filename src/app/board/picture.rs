//! The map's picture: decoded or painted off the main thread, and shown as a sprite for each tile.

use std::sync::Arc;

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use crate::{
    app::{
        AppSystems, MAP_LAYER,
        jobs::{Inbox, Jobs},
        notices::Notices,
        playback::Playback,
        wake::Awake,
    },
    map::Map,
    paint::{self, Tile},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backdrop>()
        .add_systems(Update, (follow_scene, place_tiles).chain().in_set(AppSystems::Show));
}

#[derive(Resource, Default)]
pub struct Backdrop {
    map: Option<Arc<Map>>,
    arriving: Option<Inbox<Result<Option<Tile>, String>>>,
}

impl Backdrop {
    pub fn is_loading(&self) -> bool {
        self.arriving.is_some()
    }
}

#[derive(Component)]
struct MapTile;

fn follow_scene(
    playback: Option<Res<Playback>>,
    mut backdrop: ResMut<Backdrop>,
    tiles: Query<Entity, With<MapTile>>,
    jobs: Jobs,
    mut commands: Commands,
) {
    let map = playback.as_ref().map(|playback| &playback.shown.scene.map);
    if map.map(Arc::as_ptr) == backdrop.map.as_ref().map(Arc::as_ptr) {
        return;
    }
    tiles.iter().for_each(|tile| commands.entity(tile).despawn());
    backdrop.map = map.cloned();
    backdrop.arriving = map.cloned().map(|map| {
        jobs.spawn(move |outbox| {
            let cut = paint::picture_of(&map).map(|picture| {
                _ = paint::tiles(&picture).all(|tile| outbox.send(Ok(Some(tile))));
            });
            outbox.send(cut.map(|()| None));
        })
    });
}

fn place_tiles(
    mut backdrop: ResMut<Backdrop>,
    mut images: ResMut<Assets<Image>>,
    mut notices: ResMut<Notices>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let map_size = backdrop.map.as_ref().map_or(Vec2::ZERO, |map| map.size);
    while let Some(arrival) = backdrop.arriving.as_ref().and_then(Inbox::take) {
        awake.stir();
        let Ok(Some(tile)) =
            arrival.map_err(|cause| notices.warn(format!("The map cannot be shown: {cause}.")))
        else {
            backdrop.arriving = None;
            return;
        };
        let centre = tile.share.center() * map_size;
        let sprite = Sprite {
            image: images.add(texture(tile.size, tile.bytes, tile.mip_levels)),
            rect: Some(tile.inner),
            custom_size: Some(tile.share.size() * map_size),
            ..default()
        };
        commands.spawn((MapTile, sprite, Transform::from_xyz(centre.x, -centre.y, 0.0), MAP_LAYER));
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
