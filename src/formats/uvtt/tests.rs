//! One test for each quirk of the exporters.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};

use super::*;
use crate::{content::Source, formats::parse_map};

fn point(x: f32, y: f32) -> Value {
    json!({"x": x, "y": y})
}

/// A 10 by 8 crop whose corner is at (2, 1) of the whole map.
fn import(mut file: Value) -> Result<Import, String> {
    file["resolution"] = json!({"map_origin": point(2.0, 1.0), "map_size": {"x": "10", "y": 8.0}});
    read_text(&file.to_string())
}

fn read_text(text: &str) -> Result<Import, String> {
    parse_map(&Source::decode("a.dd2vtt", text.as_bytes()).unwrap()).map_err(|p| p.message)
}

fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::RgbaImage::new(width, height).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[test]
fn the_origin_is_taken_off_doors_and_lights() {
    let file = json!({
        "portals": [{"bounds": [point(3.0, 2.0), point(4.0, 2.0)], "position": point(9.0, 9.0)}],
        "lights": [{"position": point(5.0, 5.0), "range": 3, "color": "ffFFEBBF"}],
    });
    let map = import(file).unwrap().first_level();
    let span = Segment(Vec2::new(1.0, 1.0), Vec2::new(2.0, 1.0));
    assert_eq!(map.portals, [Portal::new(PortalKind::Door, span)]);
    assert_eq!(
        map.lights,
        [Light { at: Vec2::new(3.0, 4.0), range: 3.0, bright: None, color: (255, 235, 191) }]
    );
}

#[test]
fn a_wall_across_the_whole_crop_is_clipped_and_not_lost() {
    let across = [point(-50.0, 3.0), point(50.0, 3.0)];
    let outside = [point(-50.0, 30.0), point(50.0, 30.0)];
    let walls = import(json!({"line_of_sight": [across, outside]})).unwrap().first_level().walls;
    assert_eq!(walls.len(), 1);
    assert!(walls[0].0.abs_diff_eq(Vec2::new(0.0, 2.0), 0.01), "{walls:?}");
    assert!(walls[0].1.abs_diff_eq(Vec2::new(10.0, 2.0), 0.01), "{walls:?}");
}

#[test]
fn empty_repeated_and_zero_length_walls_are_dropped() {
    let (a, b) = (point(3.0, 3.0), point(7.0, 3.0));
    let file = json!({"line_of_sight": [[], [a], [a, a, b], [point(7.000_001, 3.0), a], null]});
    assert_eq!(import(file).unwrap().first_level().walls.len(), 1);
}

#[test]
fn an_open_portal_is_a_window() {
    let portal = json!({"bounds": [point(3.0, 2.0), point(4.0, 2.0)], "closed": false});
    let map =
        import(json!({"portals": [portal, {"bounds": []}], "lights": null})).unwrap().first_level();
    assert_eq!(map.portals.iter().map(|p| p.kind).collect::<Vec<_>>(), [PortalKind::Window]);
}

#[test]
fn arkenforge_walls_and_traced_doors_are_understood() {
    let corners = [point(3.0, 2.0), point(4.0, 2.0), point(4.0, 2.2), point(3.0, 2.2)];
    let sides: Vec<Value> =
        (0..4).map(|i| json!({"bounds": [corners[i], corners[(i + 1) % 4]]})).collect();
    let wall = [point(4.0, 2.0), point(8.0, 2.0)];
    let map =
        import(json!({"objects_line_of_sight": [wall], "portals": sides})).unwrap().first_level();
    assert_eq!((map.walls.len(), map.objects.len(), map.portals.len()), (1, 0, 1));
    assert_eq!(map.portals[0].span.length(), 1.0);
}

#[test]
fn what_is_left_out_is_told() {
    let portal = |end: Value| json!({"bounds": [point(3.0, 2.0), end]});
    let ends = [json!({}), json!({"x": "", "y": ""}), point(3.0, 2.0), point(3.0, -9.0)];
    let light = json!({"position": point(-2.0, -2.0), "range": 1, "shadows": false});
    let dark = json!({"ambient_light": "ff101010"});
    let file = json!({"portals": ends.map(portal), "lights": [light], "environment": dark});
    let wanted = [
        "Left out: 3 portals without two ends.",
        "Walls will stop 1 light that shone through them.",
        "Left out: 1 portal and 1 light beyond the map's edge.",
        "It is dark and has no lights, so the party will need its own.",
    ];
    assert_eq!(import(file).unwrap().warnings, wanted);
}

#[test]
fn a_bad_colour_falls_back_to_torchlight() {
    let light = json!({"position": point(5.0, 5.0), "range": 3, "color": "ffRGBA(0.750, 0.750)"});
    assert_eq!(
        import(json!({"lights": [light]})).unwrap().first_level().lights[0].color,
        TORCHLIGHT
    );
}

#[test]
fn the_picture_may_be_bare_prefixed_empty_or_elsewhere() {
    let size = |image: String| {
        let import = import(json!({"image": image})).unwrap();
        (
            import.dungeon.levels[0].picture.as_ref().map(Picture::size_in_pixels),
            import.warnings.len(),
        )
    };
    let encoded = BASE64_STANDARD.encode(png(20, 16));
    assert_eq!(size(encoded.clone()), (Some([20, 16]), 0));
    assert_eq!(size(format!("data:image/png;base64,{encoded}")), (Some([20, 16]), 0));
    assert_eq!(size(String::new()), (None, 0));
    assert_eq!(size("C:\\maps\\gone.png".into()), (None, 1));
}

#[test]
fn a_named_picture_is_sought_only_beside_the_map() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("maps")).unwrap();
    std::fs::write(folder.path().join("art.png"), png(2, 2)).unwrap();
    let file = json!({"resolution": {"map_size": point(2.0, 2.0)}, "image": "../art.png"});
    let has_picture = |name: &str| {
        let source = Source::decode(folder.path().join(name), file.to_string().as_bytes()).unwrap();
        parse_map(&source).unwrap().first_level().picture.is_some()
    };
    assert!(has_picture("beside.uvtt"));
    assert!(!has_picture("maps/below.uvtt"));
}

#[test]
fn an_unreadable_file_names_the_cause() {
    let cause = |file| import(file).unwrap_err();
    assert_eq!(
        cause(json!({"line_of_sight": [[point(1.0, 1.0), {"x": "left", "y": 2}]]})),
        "`line_of_sight[0][1].x` should be a number, not \"left\""
    );
    assert_eq!(cause(json!({"image": "AAAA"})), "the picture is not a PNG, JPEG or WebP");
    for (text, wanted) in [
        ("", "is empty"),
        ("{\"resolution\": {\"map_si", "cut off"),
        ("{\"rooms\": []}", "no `resolution`"),
        ("{\"resolution\": {}}", "`resolution.map_size` is missing"),
        ("{\"resolution\": {\"map_size\": {\"x\": 5000, \"y\": 5}}}", "from 1 to 1000"),
        ("<html>", "is not a map that Lanthorn reads"),
    ] {
        let message = read_text(text).unwrap_err();
        assert!(message.contains(wanted), "{message}");
    }
}
