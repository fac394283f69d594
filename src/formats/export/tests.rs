//! Dungeons written out and read again.

use std::fs;

use bevy::math::{Rect, Vec2, vec2};

use super::*;
use crate::{
    formats::{furnished, read_map_fully, tests::seen_from},
    map::{Picture, Portal, PortalKind, Segment, Shape},
};

/// What each file holds, and the warnings.
fn written(
    dungeon: &Dungeon,
    name: &str,
    audience: Audience,
) -> (Vec<(Vec<u8>, Dungeon)>, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let Exported { files, warnings } =
        export(dungeon, &folder.path().join(name), audience, Paper::A4).unwrap();
    let read = |file: &PathBuf| (fs::read(file).unwrap(), read_map_fully(file).unwrap().dungeon);
    (files.iter().map(read).collect(), warnings)
}

fn reopened(map: &Map, name: &str, audience: Audience) -> Map {
    written(&map.clone().into(), name, audience).0.remove(0).1.levels.remove(0)
}

#[test]
fn universal_vtt_opens_again_with_the_same_walls_doors_and_lights_and_tells_what_it_lacks() {
    let (files, warnings) = written(&furnished(), "keep.UVTT", Audience::Gm);
    let (before, after) = (&furnished().levels[0], &files[0].1.levels[0]);
    assert_eq!((files.len(), after.name.as_str()), (2, "keep 1"));
    let near =
        |(a, b): (&Segment, &Segment)| a.0.abs_diff_eq(b.0, 1e-4) && a.1.abs_diff_eq(b.1, 1e-4);
    assert_eq!(after.walls.len(), before.all_walls().len());
    assert!(after.walls.iter().zip(&before.all_walls()).all(near));
    assert!(after.portals.iter().map(|it| it.span).eq(before.portals.iter().map(|it| it.span)));
    use PortalKind::{Door, Window};
    assert!(after.portals.iter().map(|it| it.kind).eq([Door, Door, Window]));
    assert_eq!(
        (&after.lights, after.ambient, after.size),
        (&before.lights, before.ambient, before.size)
    );
    assert!(warnings[0].contains("1 secret door and 1 locked door"), "{warnings:?}");
    assert!(warnings[1].contains("1 note, 1 encounter, 1 trap"), "{warnings:?}");
}

#[test]
fn a_picture_is_kept_as_it_came_unless_it_must_be_laid_on_whole_cells() {
    let art = image::GrayImage::from_fn(80, 40, |x, _| [if x < 30 { 255 } else { 90 }].into());
    let mut bytes = std::io::Cursor::new(Vec::new());
    art.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    let picture = Some(Picture::new(bytes.into_inner()).unwrap());
    let objects = vec![Segment(Vec2::ONE, Vec2::splat(2.0))];
    let whole = Map { size: vec2(4.0, 2.0), picture, objects, ..Map::default() };
    let again = reopened(&whole, "a.dd2vtt", Audience::Gm);
    assert_eq!((&again.picture, again.walls.len(), again.objects.len()), (&whole.picture, 0, 1));

    let shifted =
        Map { size: vec2(5.0, 2.0), picture_at: Some(Rect::new(0.5, 0.0, 4.5, 2.0)), ..whole };
    let laid = reopened(&shifted, "a.df2vtt", Audience::Gm)
        .picture
        .unwrap()
        .decode()
        .unwrap()
        .into_luma8();
    assert_eq!((laid.dimensions(), laid[(38, 20)][0], laid[(41, 20)][0]), ((100, 40), 255, 90));
}

#[test]
fn the_players_get_the_very_file_that_a_dungeon_without_secrets_would_give() {
    let mut plain = furnished();
    plain.concept.clear();
    let map = &mut plain.levels[0];
    (map.notes, map.ambushes, map.traps, map.treasures, map.dangers) = Default::default();
    map.portals.remove(0);
    map.portals[0].locked = false;
    map.walls = vec![map.walls[1], Segment(vec2(4.0, 4.0), vec2(4.0, 1.0))];
    for name in ["a.ron", "a.uvtt", "a.png", "a.pdf"] {
        let [secretive, open] = [&furnished(), &plain].map(|dungeon| {
            let folder = tempfile::tempdir().unwrap();
            let done = export(dungeon, &folder.path().join(name), Audience::Players, Paper::A4);
            fs::read(&done.unwrap().files[0]).unwrap()
        });
        assert!(secretive == open, "{name}");
        assert!(!String::from_utf8_lossy(&open).contains("hush "), "{name}");
    }
}

#[test]
fn a_secret_door_in_a_rooms_side_becomes_part_of_that_side_and_the_room_beyond_remains() {
    let floors = [Rect::new(1.0, 1.0, 3.0, 4.0), Rect::new(3.0, 2.0, 5.0, 3.0)].map(Shape::of_rect);
    let door = Portal::new(PortalKind::SecretDoor, Segment(vec2(3.0, 2.0), vec2(3.0, 3.0)));
    let map =
        Map { size: vec2(6.0, 5.0), floors: floors.into(), portals: vec![door], ..Map::default() };
    for name in ["a.ron", "a.uvtt"] {
        let shown = reopened(&map, name, Audience::Players);
        let on_its_line = shown.walls.iter().filter(|wall| wall.0.x == 3.0 && wall.1.x == 3.0);
        assert!(on_its_line.eq([&Segment(vec2(3.0, 1.0), vec2(3.0, 4.0))]), "{name}");
        assert_eq!([2.0, 4.0].map(|x| seen_from(&shown, vec2(x, 2.5))), [6.0, 2.0]);
    }
}

#[test]
fn a_slanted_wall_is_joined_across_a_secret_door_and_not_across_a_plain_one() {
    let at = |step: f32| vec2(0.7, 0.3) * step;
    let pieces =
        [(0.0, 2.0), (3.0, 5.0), (6.0, 7.0), (3.0, 2.0)].map(|(a, b)| Segment(at(a), at(b)));
    let joined = players::merged(&pieces, &[], Rect::new(0.0, 0.0, 5.0, 5.0));
    assert_eq!(joined, [Segment(at(0.0), at(5.0)), Segment(at(6.0), at(7.0))]);
}

#[test]
fn nothing_is_written_under_an_unknown_extension_or_from_a_faulty_dungeon() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |dungeon: &Dungeon, name: &str| {
        export(dungeon, &folder.path().join(name), Audience::Gm, Paper::A4).unwrap_err().message
    };
    assert!(refusal(&furnished(), "a.gif").starts_with("must end in .ron"));
    assert!(refusal(&Dungeon::default(), "a.ron").contains("0 levels"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
