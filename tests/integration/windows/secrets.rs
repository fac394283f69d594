//! The TV gives nothing away.

use std::{
    fs,
    io::Cursor,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use base64::prelude::*;
use image::{Rgb, RgbImage};
use serde_json::json;

use crate::screen::{GM, Screen, TV, count, wait_for};

const ADD_ILSE: (u32, u32) = (198, 165);
const ADD_FOE: (u32, u32) = (198, 601);
const ADD_HIDDEN: (u32, u32) = (110, 103);
const SECRET_ROLLS: (u32, u32) = (1340, 741);
const SCENES: (u32, u32) = (696, 22);
const MAP_PATH: (u32, u32) = (810, 154);
const BRING_THE_PARTY: (u32, u32) = (350, 732);

fn write(screen: &Screen, name: &str, text: &str) -> String {
    let path = screen.home.path().join(name);
    fs::write(&path, text).unwrap();
    path.to_str().unwrap().to_owned()
}

/// Two rooms with a wall between at x = 12. The east one is painted `east`.
fn painted_map(east: [u8; 3]) -> String {
    let art = RgbImage::from_fn(18 * 32, 8 * 32, |x, _| {
        Rgb(if x < 12 * 32 + 8 { [170, 150, 120] } else { east })
    });
    let mut png = Cursor::new(Vec::new());
    art.write_to(&mut png, image::ImageFormat::Png).unwrap();
    let wall = json!([[{"x": 12, "y": 0}, {"x": 12, "y": 8}]]);
    let image = BASE64_STANDARD.encode(png.into_inner());
    json!({"resolution": {"map_size": {"x": 18, "y": 8}}, "line_of_sight": wall, "image": image})
        .to_string()
}

fn is_magenta([r, g, b]: [u8; 3]) -> bool {
    r > 40 && b > 40 && g < r / 4
}

/// The TV in the first round of a fight on this map, after `meddle` has had its way.
fn tv_after(map: &str, meddle: impl FnOnce(&Screen)) -> RgbImage {
    let mut screen = Screen::new();
    screen.start(&[&write(&screen, "rooms", map)]);
    screen.keys("b");
    screen.click(ADD_ILSE);
    screen.click(ADD_FOE);
    meddle(&screen);
    screen.keys("Return 2");
    screen.wait_until_saved("RoundBegan(1)");
    screen.settled(TV)
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn the_tv_is_the_same_to_the_pixel_with_and_without_secrets() {
    let map = |rest: &str| {
        let floors = "[Box(corner: (1, 1), size: (11, 6)), Box(corner: (12, 3), size: (5, 1))]";
        format!("Map(name: \"Rooms\", size: (18, 8), floors: {floors}, {rest})")
    };
    let plain = tv_after(&map("walls: [((12, 3), (12, 4))]"), |_| ());
    let secrets = "portals: [(kind: SecretDoor, span: ((12, 3), (12, 4)))], \
        notes: [(at: (5, 5), text: \"A trap\")], water: [Box(corner: (13, 3), size: (3, 1))]";
    let with_secrets = tv_after(&map(secrets), |screen| {
        screen.click(ADD_HIDDEN);
        screen.click(ADD_FOE);
        screen.click(SECRET_ROLLS);
        screen.keys("r");
        screen.type_line("3d6");
        screen.wait_until_saved("secret:true");
        screen.wait_until_saved("\"hidden\"");
    });
    assert!(plain == with_secrets, "a secret changes the TV's picture");
    let [green, magenta] =
        [[0, 255, 0], [255, 0, 255]].map(|east| tv_after(&painted_map(east), |_| ()));
    assert!(green == magenta, "unexplored art changes the TV's picture");
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn unexplored_ground_never_shows_during_start_a_scene_change_or_a_resize() {
    let mut screen = Screen::new();
    let map = write(&screen, "rooms", &painted_map([255, 0, 255]));
    screen.start(&[&map]);
    screen.keys("b");
    screen.click(ADD_ILSE);
    screen.wait_until_saved("Joined");

    let stop = Arc::new(AtomicBool::new(false));
    screen.kill();
    let watcher = screen.watch_tv(is_magenta, stop.clone());
    screen.start(&[screen.campaign().to_str().unwrap()]);
    screen.settled(TV);
    for (width, height) in [(700, 900), (1380, 500), (1280, 720)] {
        screen.resize(TV, width, height);
        screen.settled(TV);
    }
    screen.click(SCENES);
    screen.settled(GM);
    screen.click(MAP_PATH);
    screen.type_line(&write(&screen, "other rooms", &painted_map([250, 0, 250])));
    screen.wait_until_saved("other rooms");
    screen.settled(GM);
    screen.click(BRING_THE_PARTY);
    screen.wait_until_saved("Scene(Live)");
    screen.settled(TV);
    stop.store(true, Ordering::Relaxed);
    let (looks, worst) = watcher.join().unwrap();
    assert!(looks > 20 && worst == 0, "{worst} pixels showed in {looks} looks");

    // The same test does see the art once the GM reveals it.
    screen.keys("x");
    screen.click((960, 330));
    wait_for("the east room", || (count(&screen.picture(TV), is_magenta) > 1000).then_some(()));
}
