//! The live scene's own audio file, looped.

use std::{io::Cursor, sync::Arc};

use bevy::{
    audio::{AddAudioSource, Source},
    prelude::*,
};

use super::volume;
use crate::app::{AppSystems, playback::Playback, settings::Preferences};

pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<Music>().add_systems(Update, follow_scene.in_set(AppSystems::Show));
}

pub fn can_play(bytes: &[u8]) -> bool {
    rodio::Decoder::new(Cursor::new(bytes.to_vec())).is_ok_and(|mut sound| sound.next().is_some())
}

#[derive(Asset, TypePath)]
struct Music(Arc<[u8]>);

impl Decodable for Music {
    type Decoder = Box<dyn Source + Send>;

    fn decoder(&self) -> Self::Decoder {
        match rodio::Decoder::new_looped(Cursor::new(self.0.clone())) {
            Ok(sound) => Box::new(sound),
            Err(_) => Box::new(rodio::source::Empty::new()),
        }
    }
}

/// The attachment's name.
#[derive(Component)]
struct Playing(String);

fn follow_scene(
    playback: Option<Res<Playback>>,
    playing: Option<Single<(Entity, &Playing, Option<&mut AudioSink>)>>,
    preferences: Res<Preferences>,
    mut library: ResMut<Assets<Music>>,
    mut commands: Commands,
) {
    let wanted = playback.as_ref().and_then(|playback| playback.players.ground.music.as_ref());
    let volume = volume(&preferences);
    match (playing.map(Single::into_inner), wanted) {
        (Some((_, Playing(name), sink)), Some(file)) if *name == file.name => {
            sink.into_iter().for_each(|mut sink| sink.set_volume(volume));
        }
        (Some((player, ..)), _) => commands.entity(player).despawn(),
        (None, Some(file)) => {
            let player = AudioPlayer(library.add(Music(file.bytes.get().unwrap_or_default())));
            commands.spawn((
                Playing(file.name.clone()),
                player,
                PlaybackSettings::ONCE.with_volume(volume),
            ));
        }
        (None, None) => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_wav_loops_and_a_damaged_file_is_refused_and_silent() {
        let header = b"RIFF\x2c\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0data\x08\0\0\0";
        let wav = [&header[..], &[0, 0x40, 0, 0xC0, 0, 0x40, 0, 0xC0]].concat();
        assert!(can_play(&wav) && !can_play(b"not a sound"));
        assert_eq!(
            Music(wav.into()).decoder().take(50).filter(|sample| sample.abs() > 0.4).count(),
            50
        );
        assert_eq!(Music(b"not a sound"[..].into()).decoder().count(), 0);
    }
}
