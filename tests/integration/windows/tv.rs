//! The TV's size, lock and curtain, and the players' own controls.

use std::fs;

use image::RgbImage;

use super::DEMO;
use crate::screen::{Screen, TV, count, wait_for};

/// Where the walls of the demo's hall cross one row of the picture.
fn walls_in(picture: &RgbImage) -> Vec<u32> {
    let is_wall =
        |x: u32| matches!(picture[(x, 420)].0, [r @ 25..=110, _, b] if b > r + 3 && b < r + 40);
    (1..picture.width()).filter(|x| is_wall(*x) && !is_wall(x - 1)).collect()
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_locked_view_moves_by_whole_true_inches_and_returns_to_the_same_pixel() {
    let mut screen = Screen::new();
    // The virtual screen's diagonal is 3008.3 pixels, so an inch is 60 of them.
    let settings = "(tv_bare: true, calibration: (true_inch: true, diagonal_in_inches: 50.1387, fine_percent: 0))";
    fs::write(screen.home.path().join("settings.ron"), settings).unwrap();
    screen.start(&DEMO);
    screen.settled(TV);
    screen.keys("shift+Right");
    screen.wait_until_saved("Locked");
    let locked = screen.settled(TV);

    screen.keys("shift+Right");
    let nudged =
        wait_for("the nudge", || Some(screen.settled(TV)).filter(|picture| *picture != locked));
    let shifted: Vec<u32> = walls_in(&nudged).iter().map(|x| x + 60).collect();
    assert!(!shifted.is_empty() && shifted == walls_in(&locked), "{shifted:?}");

    screen.keys("shift+Left c");
    wait_for("the curtain", || (count(&screen.picture(TV), |[r, ..]| r > 90) < 5000).then_some(()));
    screen.start(&[screen.campaign().to_str().unwrap()]);
    assert!(screen.settled(TV) == locked);
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn the_players_controls_walk_the_acting_hero_and_make_its_attack() {
    let mut screen = Screen::new();
    screen.start(&DEMO);
    screen.keys("Return 5");
    screen.wait_until_saved("RoundBegan(1)");
    screen.keys("k l n");
    screen.wait_until_saved("Changed(1,Move((12.5,5.5)))");
    // Show the options, pick Attack, move on to the second target, and pick that.
    screen.keys("backslash backslash bracketright backslash");
    screen.wait_until_saved("act:Attack(\"Bronze Sword\"),targets:[6]");
}
