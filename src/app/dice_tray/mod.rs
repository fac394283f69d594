//! Dice in 3D. Each tray is drawn once into a picture, and the windows show that picture.

mod display;
mod skin;
mod solid;
#[cfg(test)]
mod tests;
mod tumble;

use std::collections::BTreeMap;

use bevy::{
    camera::{RenderTarget, ScalingMode, visibility::RenderLayers},
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    light::cluster::ClusterConfig,
    prelude::*,
    render::render_resource::TextureFormat,
};
use bevy_egui::{EguiTextureHandle, EguiUserTextures, egui};
pub use display::{height, paint};
pub use tumble::Tumble;
use tumble::{ASPECT, solid};

use super::{
    AppSystems, DICE_CAMERA_ORDER, OPEN_DICE_LAYER, SECRET_DICE_LAYER,
    board::texture,
    playback::{Playback, Tray},
};
use crate::{
    dice::{DieSize, Face},
    paint::with_mipmaps,
    table::Side,
};

const PICTURE_HEIGHT: u32 = 640;
/// How far the camera leans back from straight above, in radians.
const TILT: f32 = 0.26;
/// A tray is drawn for this many frames after it changes, while new meshes reach the GPU.
const FRAMES_TO_DRAW: u8 = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Kit>()
        .add_systems(Startup, set_up)
        .add_systems(Update, show.in_set(AppSystems::Show));
}

/// Each tray's picture.
#[derive(Resource)]
pub struct TrayPictures {
    pub open: egui::TextureId,
    pub secret: egui::TextureId,
}

#[derive(Component, Default)]
struct TrayCamera {
    /// The throw that is laid out, and how far it had gone.
    drawn: Option<(u64, f32)>,
    dice: Vec<Entity>,
    frames_left: u8,
}

/// Meshes and materials, made when first needed.
#[derive(Resource, Default)]
struct Kit {
    meshes: BTreeMap<(DieSize, i32), Handle<Mesh>>,
    skins: BTreeMap<DieSize, Option<Handle<Image>>>,
    materials: BTreeMap<(DieSize, Option<Side>), Handle<StandardMaterial>>,
}

#[derive(bevy::ecs::system::SystemParam)]
struct Workshop<'w> {
    kit: ResMut<'w, Kit>,
    meshes: ResMut<'w, Assets<Mesh>>,
    images: ResMut<'w, Assets<Image>>,
    materials: ResMut<'w, Assets<StandardMaterial>>,
}

impl Workshop<'_> {
    fn die(&mut self, face: Face, side: Option<Side>) -> impl Bundle + use<> {
        let (size, value) = (face.size(), face.value());
        let Kit { meshes, skins, materials } = &mut *self.kit;
        let mesh =
            meshes.entry((size, value)).or_insert_with(|| self.meshes.add(solid(size).mesh(value)));
        let skin = skins.entry(size).or_insert_with(|| {
            let picture = skin::paint(solid(size))?;
            let size = picture.dimensions().into();
            let (bytes, levels) = with_mipmaps(picture);
            Some(self.images.add(texture(size, bytes, levels)))
        });
        let material = materials.entry((size, side)).or_insert_with(|| {
            self.materials.add(StandardMaterial {
                base_color: match side {
                    Some(Side::Party) => Color::srgb_u8(0x23, 0x6c, 0xb4),
                    Some(Side::Foes) => Color::srgb_u8(0xb4, 0x32, 0x2e),
                    None => Color::srgb_u8(0x5b, 0x49, 0xb8),
                },
                // The numbers glow, so one white skin serves every colour.
                emissive: LinearRgba::WHITE,
                emissive_texture: skin.clone(),
                perceptual_roughness: 0.55,
                reflectance: 0.25,
                ..default()
            })
        });
        (Mesh3d(mesh.clone()), MeshMaterial3d(material.clone()))
    }
}

fn set_up(mut commands: Commands, mut workshop: Workshop, mut textures: ResMut<EguiUserTextures>) {
    let light = DirectionalLight { illuminance: 3000.0, ..default() };
    let from = Transform::from_xyz(-0.55, 0.35, 1.0).looking_at(Vec3::ZERO, Vec3::Y);
    commands.spawn((light, from, OPEN_DICE_LAYER.union(&SECRET_DICE_LAYER)));
    let [open, secret] =
        [(Tray::Open, OPEN_DICE_LAYER), (Tray::Secret, SECRET_DICE_LAYER)].map(|(tray, layer)| {
            let width = (PICTURE_HEIGHT as f32 * ASPECT) as u32;
            let picture = Image::new_target_texture(
                width,
                PICTURE_HEIGHT,
                TextureFormat::Rgba8UnormSrgb,
                None,
            );
            let picture = workshop.images.add(picture);
            // Drawing one die now, unseen, spares the first roll the wait for shaders.
            let rehearsal = DieSize::D8
                .faces()
                .take(1)
                .map(|face| commands.spawn((workshop.die(face, None), layer.clone())).id())
                .collect();
            commands.spawn((
                (
                    tray,
                    layer,
                    TrayCamera { drawn: None, dice: rehearsal, frames_left: FRAMES_TO_DRAW },
                ),
                Camera3d::default(),
                Camera { order: DICE_CAMERA_ORDER, clear_color: Color::NONE.into(), ..default() },
                RenderTarget::Image(picture.clone().into()),
                frame(Tumble::new(&[]).floor),
                AmbientLight { brightness: 160.0, ..default() },
                (Tonemapping::None, DebandDither::Disabled, ClusterConfig::Single, Msaa::Off),
            ));
            textures.add_image(EguiTextureHandle::Strong(picture))
        });
    commands.insert_resource(TrayPictures { open, secret });
}

/// A camera that has this much floor in view.
fn frame(floor: Rect) -> (Transform, Projection) {
    let lean = Quat::from_rotation_x(TILT);
    let scaling_mode = ScalingMode::Fixed { width: floor.width(), height: floor.height() };
    (
        Transform::from_translation(lean * floor.center().extend(30.0)).with_rotation(lean),
        OrthographicProjection { scaling_mode, ..OrthographicProjection::default_3d() }.into(),
    )
}

/// A tray's camera runs only while its dice move; its picture then stays as it is.
fn show(
    playback: Option<Res<Playback>>,
    trays: Query<(Entity, &Tray, &RenderLayers, &mut TrayCamera, &mut Camera)>,
    mut workshop: Workshop,
    mut commands: Commands,
) {
    for (entity, tray, layer, mut state, mut camera) in trays {
        let showing = playback.as_ref().and_then(|playback| playback.on(*tray));
        let now = showing.map(|showing| (showing.serial, showing.progress));
        let before = std::mem::replace(&mut state.drawn, now);
        if let Some(showing) = showing.filter(|_| now != before) {
            if before.is_none_or(|(serial, _)| serial != showing.serial) {
                state.dice.drain(..).for_each(|die| commands.entity(die).despawn());
                for die in &showing.tumble.dice {
                    let look = workshop.die(die.face, showing.by);
                    state.dice.push(commands.spawn((look, layer.clone())).id());
                }
                commands.entity(entity).insert(frame(showing.tumble.floor));
            }
            for (entity, die) in state.dice.iter().zip(&showing.tumble.dice) {
                commands.entity(*entity).insert(die.pose(showing.progress));
            }
            state.frames_left = FRAMES_TO_DRAW;
        }
        camera
            .reborrow()
            .map_unchanged(|camera| &mut camera.is_active)
            .set_if_neq(state.frames_left > 0);
        state.frames_left = state.frames_left.saturating_sub(1);
    }
}
