//! The dungeon file, and a dungeon with one of everything for other tests.

use bevy::math::{IVec2, Rect, Vec2, vec2};

use super::*;
use crate::{
    formats::{parse_map, tests::read_text},
    map::*,
};

pub fn picture(width: u32, height: u32) -> Picture {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::RgbaImage::new(width, height).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    Picture::new(bytes.into_inner()).unwrap()
}

/// Every word that only the GM may read has `hush` in it.
pub fn furnished() -> Dungeon {
    let room = |x, width| Shape::Box { corner: vec2(x, 1.0), size: vec2(width, 3.0) };
    let across = |x, from, to| Segment(vec2(x, from), vec2(x, to));
    let (at, idol) = (vec2(2.5, 2.5), picture(2, 3));
    let upper = Map {
        name: "Gatehouse".into(),
        size: vec2(9.0, 5.0),
        origin: IVec2::new(-2, 0),
        style: Style::Ink,
        floors: vec![
            room(1.0, 7.0),
            Shape::polygon(&[vec2(1.0, 1.0), vec2(2.0, 1.0), vec2(1.0, 2.0)]).carved(),
            Shape::of_rect(Rect::new(7.0, 3.0, 8.0, 4.0)).carved(),
        ],
        pillars: vec![Shape::Oval { centre: vec2(5.0, 2.0), radii: Vec2::splat(0.2) }],
        features: vec![Feature {
            shape: room(3.0, 1.0),
            terrain: Terrain { rough: true, ..Terrain::default() },
        }],
        walls: vec![across(4.0, 1.0, 2.0), across(6.0, 1.0, 4.0), across(4.0, 3.0, 4.0)],
        portals: vec![
            Portal::new(PortalKind::SecretDoor, across(4.0, 3.0, 2.0)),
            Portal { locked: true, ..Portal::new(PortalKind::Door, across(6.0, 1.0, 2.0)) },
            Portal::new(PortalKind::Window, across(6.0, 3.0, 4.0)),
        ],
        lights: vec![Light { at, range: 4.5, bright: None, color: (250, 200, 3) }],
        props: vec![
            Prop::of(Furniture::Urn, at),
            Prop::with(Art::Own(idol.file_name().into()), at, Vec2::ONE),
        ],
        prop_pictures: [(idol.file_name().into(), idol)].into(),
        stairs: vec![Stairs { link: Some(1), ..Stairs::with(at, Flight::Down) }],
        labels: vec![Label::with(at, "Врата \"1\"".into(), 0.5)],
        notes: vec![Note { text: "hush, a loose\r\nflagstone".into(), ..Note::with(at) }],
        ambushes: vec![Ambush::with(at, vec!["hush-weaver".into()])],
        traps: vec![Trap::with(room(5.0, 1.0), "hush pit".into())],
        treasures: vec![Treasure::with(at, "hush money".into())],
        dangers: vec![Danger::with("hush flood".into(), 6)],
        ambient: Some((10, 20, 30)),
        ..Map::default()
    };
    let lower = Map {
        name: "Cellar".into(),
        size: vec2(4.0, 3.0),
        picture: Some(picture(30, 20)),
        picture_at: Some(Rect::new(0.25, 0.6, 3.25, 2.6)),
        ..Map::default()
    };
    Dungeon { name: "Old Keep".into(), concept: "hush, a cult".into(), levels: vec![upper, lower] }
}

#[test]
fn a_dungeon_comes_back_whole_from_one_file() {
    let import = read_text(&DungeonFile::embedding(&furnished()).text().unwrap()).unwrap();
    assert_eq!((import.dungeon, import.warnings), (furnished(), Vec::new()));
    assert!(import.found.starts_with("A Lanthorn dungeon: 2 levels with 1 picture, 1 door, 1 s"));
}

#[test]
fn a_bare_map_is_a_dungeon_of_one_level() {
    let dungeon = read_text("// Mine.\nMap\n(name: \"Cell\", size: (2, 3))").unwrap().dungeon;
    assert_eq!((dungeon.name.as_str(), dungeon.levels[0].size), ("Cell", vec2(2.0, 3.0)));
}

#[test]
fn a_file_that_cannot_be_used_names_the_cause() {
    let good = DungeonFile::embedding(&furnished()).text().unwrap();
    for (text, cause) in [
        (good.replace("format: 1,", "format: 2, wings: [Left(3)],"), "is in format 2"),
        (good.replace("concept", "consept"), "a.txt:4: unknown key `consept`; did you mean"),
        (good.replace("traps", "trap"), "did you mean `traps`?"),
        (good.replace("2: \"", "3: \""), "a picture for no level: 3"),
        (DungeonFile::naming(&furnished()).text().unwrap(), ".png\" is not beside it"),
        ("Dungeon(format: 1, name: \"\", levels: [])".into(), "it has 0 levels"),
    ] {
        let message = read_text(&text).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_prop_may_name_a_picture_beside_the_file() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("idol.png"), picture(2, 3).bytes()).unwrap();
    let text = "Map(name: \"\", size: (2, 2), props: [
        (art: Own(\"idol.png\"), at: (1, 1), size: (1, 1)),
        (art: Own(\"gone.png\"), at: (1, 1), size: (1, 1))])";
    let source = Source::decode(folder.path().join("a.ron"), text.as_bytes()).unwrap();
    let Import { dungeon, warnings, .. } = parse_map(&source).unwrap();
    assert!(pictures_of(&dungeon.levels[0]).eq([&picture(2, 3)]));
    assert_eq!(warnings, ["The picture \"gone.png\" of a prop is not beside the map."]);
}
