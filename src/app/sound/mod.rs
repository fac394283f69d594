//! Dice, blows and a scene's music. With no sound device, Bevy simply plays nothing.

mod clips;
mod music;

use bevy::{
    audio::{AddAudioSource, Volume},
    prelude::*,
};
use clips::Clip;
pub use music::can_play;

use super::{
    AppSystems,
    playback::Noise,
    settings::{Preferences, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<Clip>()
        .add_plugins(music::plugin)
        .add_systems(Update, play.in_set(AppSystems::Show));
}

fn volume(settings: &Settings) -> Volume {
    // Squared, since that is nearer to how loudness is heard.
    Volume::Linear(if settings.muted {
        0.0
    } else {
        (f32::from(settings.volume.min(100)) / 100.0).powi(2)
    })
}

fn play(
    mut noises: MessageReader<Noise>,
    earlier: Query<Entity, With<AudioPlayer<Clip>>>,
    preferences: Res<Preferences>,
    mut clips: ResMut<Assets<Clip>>,
    mut commands: Commands,
) {
    let Some(noise) = noises.read().last().filter(|_| !preferences.muted) else { return };
    let clip = match *noise {
        Noise::Dice(count) => Clip::clatter(count, preferences.motion.time(1.0)),
        Noise::Blow => Clip::thud(),
    };
    // With no sound device a player never finishes, so each is cleared by the next.
    earlier.iter().for_each(|player| commands.entity(player).despawn());
    commands.spawn((
        AudioPlayer(clips.add(clip)),
        PlaybackSettings::ONCE.with_volume(volume(&preferences)),
    ));
}
