//! What painting promises.

use bevy::math::{IVec2, Rect, Vec2};
use image::{GenericImageView, Rgba, RgbaImage};

use super::*;
use crate::{dice::Generator, map::*};

const ALL: Layers = Layers { doors: true, terrain: true, lit: true, grid: true, marks: true };

fn at(x: f32, y: f32) -> Vec2 {
    Vec2::new(x, y)
}

fn room(left: f32, top: f32, right: f32, bottom: f32) -> Shape {
    Shape::of_rect(Rect::new(left, top, right, bottom))
}

/// Some of everything that the players see.
pub(super) fn crypt(style: Style) -> Map {
    let tunnel = [at(6.0, 12.5), at(4.0, 14.5), at(8.0, 15.5)];
    let door = |kind, from: Vec2, by: Vec2| Portal::new(kind, Segment(from, from + by));
    let feature = |shape, terrain| Feature { shape, terrain };
    let plain = Terrain::default();
    Map {
        name: "The crypt".into(),
        size: at(26.0, 18.0),
        style,
        floors: vec![
            room(1.0, 2.0, 6.0, 7.0),
            room(6.0, 4.0, 9.0, 5.0),
            room(9.0, 1.0, 18.0, 9.0),
            room(18.0, 4.0, 20.0, 5.0),
            Shape::Oval { centre: at(22.5, 4.5), radii: Vec2::splat(2.8) },
            room(13.0, 9.0, 14.0, 11.0),
            room(12.0, 11.0, 22.0, 16.0),
            Shape::corridor(&[at(3.5, 7.5), at(3.5, 9.5), at(6.5, 12.5), at(11.5, 12.5)], 1.0),
            Shape::cave(&tunnel, 1.5, &mut Generator::seeded(1)),
        ],
        water: vec![Shape::Oval { centre: at(17.0, 8.5), radii: at(3.0, 2.0) }],
        pillars: [11.0, 16.0]
            .map(|x| Shape::Oval { centre: at(x, 3.0), radii: Vec2::splat(0.4) })
            .into(),
        walls: vec![Segment(at(17.0, 11.0), at(17.0, 16.0))],
        portals: vec![
            door(PortalKind::Door, at(6.0, 4.0), Vec2::Y),
            door(PortalKind::Portcullis, at(19.0, 4.0), Vec2::Y),
            door(PortalKind::Door, at(13.0, 9.0), Vec2::X),
            door(PortalKind::Window, at(17.0, 12.0), Vec2::Y),
        ],
        features: vec![
            feature(room(12.0, 1.0, 15.0, 3.0), Terrain { height: 1, ..plain }),
            feature(room(9.0, 7.0, 12.0, 9.0), Terrain { rough: true, ..plain }),
            feature(room(12.0, 15.0, 14.0, 16.0), Terrain { cover: Cover::Half, ..plain }),
            feature(room(3.0, 14.0, 5.0, 16.0), Terrain { haze: Haze::Thick, ..plain }),
        ],
        props: vec![
            Prop::of(Furniture::Altar, at(13.0, 1.7)),
            Prop::of(Furniture::Brazier, at(13.5, 5.5)),
            Prop::of(Furniture::MagicCircle, at(22.5, 4.5)),
            Prop::of(Furniture::Sarcophagus, at(20.5, 13.0)),
            Prop { degrees: 30.0, ..Prop::of(Furniture::Table, at(4.0, 5.5)) },
            Prop::of(Furniture::Mushrooms, at(7.5, 15.5)),
        ],
        stairs: vec![
            Stairs::with(at(1.5, 2.5), Flight::Up),
            Stairs::with(at(15.5, 11.5), Flight::Down),
        ],
        labels: vec![Label::with(at(14.5, 13.7), "Склеп".into(), 0.7)],
        lights: vec![Light { at: at(13.5, 5.5), range: 8.0, bright: None, color: (255, 200, 130) }],
        ambient: Some((20, 20, 30)),
        ..Map::default()
    }
}

/// The crypt with every kind of secret.
pub(super) fn stocked(style: Style) -> Map {
    let mut map = crypt(style);
    let note = |at, title: &str| Note {
        at,
        title: title.into(),
        text: "A key lies under the third flagstone.".into(),
        read_aloud: "Cold air smells of wet stone.".into(),
    };
    map.notes = vec![
        note(at(5.2, 2.8), "Porch"),
        note(at(17.2, 1.8), "Nave"),
        note(at(12.8, 11.8), "Vault"),
    ];
    let foes = ["bone-warden", "rat", "rat"].map(String::from).into();
    map.ambushes = vec![Ambush::with(at(9.5, 2.5), foes)];
    map.traps = vec![Trap::with(room(7.0, 4.0, 8.0, 5.0), "Darts".into())];
    map.treasures = vec![Treasure::with(at(15.5, 15.0), "Silver bell".into())];
    map.dangers = vec![Danger::with("The water rises".into(), 6)];
    map.portals[0].locked = true;
    map.portals.push(Portal::new(PortalKind::SecretDoor, Segment(at(17.0, 14.0), at(17.0, 15.0))));
    map
}

fn painted(map: &Map, cells: Rect, pixels_per_cell: f32, layers: Layers) -> RgbaImage {
    Easel::default().paint(map, Frame { cells, pixels_per_cell }, layers).unwrap()
}

fn picture(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Picture {
    let mut file = std::io::Cursor::new(Vec::new());
    let pixels = RgbaImage::from_fn(width, height, |x, y| Rgba(pixel(x, y)));
    pixels.write_to(&mut file, image::ImageFormat::Png).unwrap();
    Picture::new(file.into_inner()).unwrap()
}

/// The share of pixels that differ by more than smoothing an edge differently could explain.
fn difference(a: &RgbaImage, b: &RgbaImage) -> f32 {
    assert_eq!(a.dimensions(), b.dimensions());
    let apart = |(a, b): &(&Rgba<u8>, &Rgba<u8>)| (0..3).any(|it| a[it].abs_diff(b[it]) > 12);
    a.pixels().zip(b.pixels()).filter(apart).count() as f32 / a.pixels().len() as f32
}

#[test]
fn a_secret_door_is_exactly_a_wall_whether_in_one_in_a_gap_or_alone() {
    let wall = |top: f32, bottom: f32| Segment(at(3.0, top), at(3.0, bottom));
    let layers = Layers { marks: false, ..ALL };
    for (style, scale) in Style::ALL.into_iter().flat_map(|it| [(it, 6.0), (it, 37.0)]) {
        let floors = vec![room(1.0, 1.0, 5.0, 5.0)];
        let open = Map { size: Vec2::splat(6.0), style, floors, ..Map::default() };
        let paint = |walls: &[Segment], door: Option<Segment>, layers| {
            let secret =
                |span| Portal { locked: true, ..Portal::new(PortalKind::SecretDoor, span) };
            let portals = door.map(secret).into_iter().collect();
            painted(
                &Map { walls: walls.into(), portals, ..open.clone() },
                open.bounds(),
                scale,
                layers,
            )
        };
        let (whole, door) = (wall(1.0, 5.0), Some(wall(3.0, 2.0)));
        let walled = paint(&[whole], None, layers);
        assert!(walled != paint(&[], None, layers) && walled != paint(&[whole], door, ALL));
        assert!(walled == paint(&[whole], door, layers), "{style} {scale}");
        assert!(
            walled == paint(&[wall(1.0, 2.0), wall(3.0, 5.0)], door, layers),
            "{style} {scale}"
        );
        assert!(walled == paint(&[], Some(whole), layers), "{style} {scale}");
        let in_the_edge = Segment(at(1.0, 2.0), at(1.0, 3.0));
        assert!(walled == paint(&[whole], Some(in_the_edge), layers), "{style} {scale}");
    }
}

#[test]
fn a_window_is_the_same_as_that_part_of_the_whole() {
    for map in Style::ALL.map(stocked) {
        let whole = painted(&map, map.bounds(), 24.0, ALL);
        let window = painted(&map, Rect::new(10.25, 4.5, 19.0, 14.0), 24.0, ALL);
        let part = whole.view(246, 108, window.width(), window.height()).to_image();
        assert!(difference(&window, &part) < 0.004, "{} {}", map.style, difference(&window, &part));
        assert!(whole.pixels().all(|pixel| pixel[3] == 255));
    }
}

#[test]
fn a_room_keeps_its_look_when_the_map_grows_past_its_top_left() {
    for style in Style::ALL {
        let look = |origin: IVec2, moved: Vec2| {
            let place = Rect::from_corners(moved + 1.0, moved + 4.0);
            let floors = vec![Shape::of_rect(place)];
            let map = Map { size: Vec2::splat(20.0), origin, style, floors, ..Map::default() };
            painted(&map, place.inflate(1.0), 32.0, Layers::default())
        };
        let (before, moved) = (look(IVec2::ZERO, Vec2::ZERO), at(7.0, 3.0));
        assert!(difference(&before, &look(IVec2::new(-7, -3), moved)) < 0.002, "{style}");
        assert!(difference(&before, &look(IVec2::ZERO, moved)) > 0.05, "{style}");
    }
}

#[test]
fn an_easel_shows_a_change_to_the_map_that_it_painted_before() {
    let (mut easel, mut map) = (Easel::default(), crypt(Style::Stone));
    let frame = Frame { cells: map.bounds(), pixels_per_cell: 5.0 };
    let before = easel.paint(&map, frame, ALL).unwrap();
    map.floors.remove(0);
    let after = easel.paint(&map, frame, ALL).unwrap();
    assert!(after != before && after == painted(&map, frame.cells, 5.0, ALL));
}

#[test]
fn lamplight_stops_at_a_shut_door_and_passes_a_portcullis() {
    let mut map = crypt(Style::Stone);
    map.lights =
        vec![Light { at: at(18.5, 4.5), range: 8.0, bright: None, color: (255, 255, 255) }];
    let beyond = |map: &Map| painted(map, Rect::new(20.0, 4.2, 20.5, 4.8), 10.0, ALL)[(2, 2)][0];
    let through_bars = beyond(&map);
    map.portals[1].kind = PortalKind::Door;
    assert!(
        through_bars > 145 && (70..120).contains(&beyond(&map)),
        "{through_bars} {}",
        beyond(&map)
    );
}

#[test]
fn a_picture_lies_where_it_is_placed_with_props_over_it_and_no_floor() {
    let [red, blue, green] = [[200, 0, 0, 255], [0, 0, 200, 255], [0, 200, 0, 255]];
    let own = picture(4, 4, |_, _| green);
    let prop = |name: &str, x| Prop::with(Art::Own(name.into()), at(x, 2.5), Vec2::ONE);
    let map = Map {
        size: at(8.0, 4.0),
        picture: Some(picture(400, 200, |x, _| if x < 200 { red } else { blue })),
        picture_at: Some(Rect::new(-1.0, 1.0, 5.0, 4.0)),
        floors: vec![room(0.0, 0.0, 8.0, 4.0)],
        props: vec![prop(own.file_name(), 3.5), prop("lost.png", 6.5)],
        prop_pictures: [(own.file_name().into(), own.clone())].into(),
        ..Map::default()
    };
    let whole = painted(&map, map.bounds(), 10.0, Layers::default());
    let void = [0x0b, 0x0c, 0x10, 255];
    let row = [(18, 10), (21, 10), (49, 10), (50, 10), (21, 9), (35, 25)].map(|it| whole[it].0);
    assert_eq!(row, [red, blue, blue, void, void, green]);
    assert!(whole[(62, 24)][0] > 90, "a missing picture leaves a placeholder");

    let (count, tiles) = backdrop(&map).unwrap();
    let tiles: Vec<Tile> = tiles.map(Result::unwrap).collect();
    let [under, over] = &tiles[..] else { panic!("{count} tiles") };
    let texel = |tile: &Tile, spot: Vec2| {
        let share = (spot - tile.cells.min) / tile.cells.size();
        let dot = ((tile.inner.min + share * tile.inner.size()) * tile.size.as_vec2()).as_uvec2();
        tile.bytes.as_chunks::<4>().0[(dot.y * tile.size.x + dot.x) as usize]
    };
    assert_eq!((count, under.cells), (2, Rect::new(0.0, 1.0, 5.0, 4.0)));
    assert_eq!([1.98, 2.02].map(|x| texel(under, at(x, 2.0))), [red, blue]);
    assert_eq!([3.98, 4.02].map(|x| texel(over, at(x, 2.5))), [green, [0; 4]]);
    assert!(over.is_overlay && !under.is_overlay);
}

#[test]
fn every_piece_of_furniture_has_its_own_look_in_every_style() {
    let mut seen = std::collections::BTreeSet::new();
    let all = Furniture::ALL.into_iter().flat_map(|it| Style::ALL.map(|style| (it, style)));
    // A track is a stain with no outline for a style to change, and in ink it is only its ruts.
    for (kind, style) in all.filter(|it| it.0 != Furniture::Track || it.1 == Style::Stone) {
        let art = furniture(kind, style, 48);
        let size = (kind.size() * 48.0 / kind.size().max_element()).as_uvec2();
        let covered = art.pixels().filter(|pixel| pixel[3] > 60).count();
        assert!(art.dimensions() == size.into() && covered * 12 > art.pixels().len(), "{kind}");
        assert!(seen.insert(art.into_raw()), "{kind} in {style}");
    }
}

#[test]
fn the_players_png_is_that_of_the_map_with_no_secrets() {
    let small = |map: Map| Map { picture: Some(picture(26, 18, |_, _| [90; 4])), ..map };
    let [plain, secret] = [crypt(Style::Stone), stocked(Style::Stone)].map(small);
    let players = png(&secret, Audience::Players).unwrap();
    assert!(players == png(&plain, Audience::Players).unwrap());
    assert!(players != png(&secret, Audience::Gm).unwrap());
    let [plain, secret] = [crypt, stocked].map(|map| thumbnail(&map(Style::Cave)).unwrap());
    assert!(plain == secret && plain.width() <= 320 && plain.height() == 200);
}

#[test]
fn a_frame_that_is_empty_or_vast_is_refused_and_odd_things_are_survived() {
    let mut map = stocked(Style::Stone);
    let paint = |map: &Map, cells, pixels_per_cell| {
        Easel::default().paint(map, Frame { cells, pixels_per_cell }, ALL)
    };
    assert!(paint(&map, map.bounds(), 1e4).unwrap_err().contains("too many"));
    assert!([0.0, -1.0, f32::NAN].iter().all(|scale| paint(&map, map.bounds(), *scale).is_err()));
    assert!(paint(&map, Rect::default(), 10.0).is_err());

    let point = Segment(at(13.0, 5.0), at(13.0, 5.0));
    map.origin = IVec2::MAX;
    map.walls.extend([point, Segment(at(-9e3, -9e3), at(9e3, 9e3))]);
    map.portals.extend(PortalKind::ALL.map(|kind| Portal::new(kind, point)));
    for size in [0.0, -2.0, 9e3] {
        map.props.push(Prop { size: Vec2::splat(size), ..Prop::of(Furniture::Bed, point.0) });
        map.labels.push(Label::with(point.0, "a\n\u{0}字".into(), size));
    }
    assert_eq!(map.fault(), None);
    for (side, scale) in [(9e3, 0.004), (4.0, 25.0), (0.02, 3000.0)] {
        assert!(paint(&map, Rect::from_center_size(point.0, Vec2::splat(side)), scale).is_ok());
    }
}
