//! The map for each audience. Its picture is only ever drawn through that audience's veil, in one
//! material, so a veil that is late or missing shows nothing rather than everything.

use std::sync::Arc;

use bevy::{
    asset::uuid_handle,
    camera::visibility::RenderLayers,
    ecs::system::SystemParam,
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};

use super::{Backdrops, texture};
use crate::{
    app::{GM_LAYER, PLAYERS_LAYER, playback::Playback, settings::Preferences, theme, wake::Awake},
    map::Map,
    paint::{Audience, Veil},
    table::SceneId,
};

const SHADER: Handle<Shader> = uuid_handle!("6f1d3c0a-52b7-4a1e-9d55-0c8e7a4b21f3");
const FADE_SECONDS: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("veiled.wgsl"), "veiled.wgsl");
    _ = app.world_mut().resource_mut::<Assets<Shader>>().insert(&SHADER, shader);
    app.add_plugins(Material2dPlugin::<Veiled>::default());
    for (audience, layer) in [(Audience::Gm, GM_LAYER), (Audience::Players, PLAYERS_LAYER)] {
        app.world_mut().spawn((Sheet { audience, shown: None }, layer));
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
pub(super) struct Veiled {
    #[uniform(0)]
    in_tile: Vec4,
    #[uniform(0)]
    in_veil: Vec4,
    #[uniform(0)]
    darkness: LinearRgba,
    #[uniform(0)]
    fade: f32,
    /// 1 if the tile has darkness behind it, and 0 if it lies over other tiles.
    #[uniform(0)]
    backing: f32,
    #[texture(1)]
    #[sampler(2)]
    tile: Handle<Image>,
    #[texture(3)]
    veil_now: Handle<Image>,
    #[texture(4)]
    veil_before: Handle<Image>,
}

impl Material2d for Veiled {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        if self.backing < 1.0 { AlphaMode2d::Blend } else { AlphaMode2d::Opaque }
    }
}

/// One audience's copy of a scene.
#[derive(Component)]
pub(super) struct Sheet {
    audience: Audience,
    shown: Option<Shown>,
}

struct Shown {
    audience: Audience,
    scene: SceneId,
    map: Arc<Map>,
    veil: Veil,
    /// Its textures before the last change, and now.
    veils: [Handle<Image>; 2],
    fade: f32,
    tiles: Vec<(Entity, Handle<Veiled>)>,
}

#[derive(SystemParam)]
pub(super) struct Stores<'w> {
    images: ResMut<'w, Assets<Image>>,
    materials: ResMut<'w, Assets<Veiled>>,
    meshes: ResMut<'w, Assets<Mesh>>,
}

pub(super) fn show(
    sheets: Query<(&mut Sheet, &RenderLayers)>,
    (playback, backdrops): (Option<Res<Playback>>, Res<Backdrops>),
    (preferences, time): (Res<Preferences>, Res<Time>),
    Stores { mut images, mut materials, mut meshes }: Stores,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    for (sheet, layer) in sheets {
        let Sheet { audience, shown } = sheet.into_inner();
        // With no GM, the main window is a player's too.
        let is_alone = playback.as_ref().is_some_and(|it| it.shown.delve.is_some());
        let audience = if is_alone { &Audience::Players } else { &*audience };
        let wanted = playback.as_ref().map(|playback| match audience {
            Audience::Gm => (&playback.shown.scene.place, &playback.shown.scene.shroud),
            Audience::Players => (&playback.shown.live.place, &playback.players.ground.shroud),
        });
        let is_wanted = |old: &Shown| {
            wanted.is_some_and(|(place, _)| {
                (place.id, *audience) == (old.scene, old.audience)
                    && Arc::ptr_eq(place.map(), &old.map)
            })
        };
        for (tile, _) in shown.take_if(|old| !is_wanted(old)).into_iter().flat_map(|old| old.tiles)
        {
            commands.entity(tile).despawn();
        }
        let Some((place, shroud)) = wanted else { continue };
        let mut upload = |veil: &Veil| images.add(texture(veil.size(), veil.bytes.clone(), 1));
        let shown = shown.get_or_insert_with(|| {
            let (map, veil) = (place.map().clone(), Veil::new(shroud, *audience));
            let first = upload(&veil);
            Shown {
                audience: *audience,
                scene: place.id,
                map,
                veil,
                veils: [first.clone(), first],
                fade: 1.0,
                tiles: Vec::new(),
            }
        });
        if shown.veil.update(shroud) {
            (shown.veils, shown.fade) = ([shown.veils[1].clone(), upload(&shown.veil)], 0.0);
        }
        if shown.fade < 1.0 {
            awake.stir();
            shown.fade =
                (shown.fade + time.delta_secs() / preferences.motion.time(FADE_SECONDS)).min(1.0);
            for (_, handle) in &shown.tiles {
                if let Some(mut material) = materials.get_mut(handle) {
                    [material.veil_before, material.veil_now] = shown.veils.clone();
                    material.fade = shown.fade;
                }
            }
        }

        let raster = shroud.vision.raster;
        let corners = |rect: Rect| Vec4::from((rect.min, rect.max));
        let veil_from_map = raster.dots_per_cell / raster.size.as_vec2();
        let arrived = backdrops.of(&shown.map).into_iter().flat_map(|backdrop| &backdrop.tiles);
        for tile in arrived.skip(shown.tiles.len()) {
            let [veil_before, veil_now] = shown.veils.clone();
            let material = materials.add(Veiled {
                in_tile: corners(tile.inner),
                in_veil: corners(tile.cells) * veil_from_map.xyxy(),
                darkness: theme::to_bevy(theme::VOID).into(),
                fade: shown.fade,
                backing: f32::from(!tile.is_overlay),
                tile: tile.image.clone(),
                veil_now,
                veil_before,
            });
            let (mesh, centre) = (Rectangle::from_size(tile.cells.size()), tile.cells.center());
            let place = Transform::from_xyz(centre.x, -centre.y, f32::from(tile.is_overlay));
            let look = (Mesh2d(meshes.add(mesh)), MeshMaterial2d(material.clone()), layer.clone());
            shown.tiles.push((commands.spawn((look, place)).id(), material));
        }
    }
}
