//! The real windows. Positions are pixels of the GM's window at its first size.

mod campaign;
mod femto;
mod fogent;
mod game_night;
mod prep;
mod recovery;
mod secrets;
mod skirmish;
mod tv;
mod world;

use image::RgbImage;

use crate::screen::{GM, Screen, TV, count, wait_for};

const DEMO: [&str; 3] = ["--demo", "--seed", "1"];
const ATTACK: (u32, u32) = (316, 720);
const ILSE_ROW: (u32, u32) = (120, 100);
const WEAVER_ROW: (u32, u32) = (120, 308);
const REAL_DICE: (u32, u32) = (1280, 318);
const ADD_FIRST: (u32, u32) = (198, 165);
const BEGIN_THE_NIGHT: (u32, u32) = (318, 177);
const END_THE_NIGHT: (u32, u32) = (310, 497);
const REAL_DIE: (u32, u32) = (652, 700);
const FILL_CLOCK: (u32, u32) = (208, 630);

/// Pixels in the deep blue of a hero's dice.
fn dice_in(picture: &RgbImage) -> usize {
    count(picture, |[r, g, b]| (30..60).contains(&r) && (90..120).contains(&g) && b > 160)
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn an_attack_shows_in_both_windows_and_survives_a_kill() {
    let mut screen = Screen::new();
    screen.start(&DEMO);
    // Start a conflict, and rule that the heroes go first.
    screen.keys("Return 5");
    screen.wait_until_saved("RoundBegan(1)");
    let before = [GM, TV].map(|window| screen.settled(window));

    screen.click(ATTACK);
    screen.click(WEAVER_ROW);
    screen.wait_until_saved("act:Attack(\"Bronze Sword\"),targets:[5]");
    for (window, before) in [GM, TV].into_iter().zip(before) {
        let after = screen.settled(window);
        assert!(dice_in(&after) > dice_in(&before) + 600, "no dice in {window}");
    }

    // The hit is still open to a reroll, so it counts once play has moved on.
    screen.keys("0");
    screen.wait_until_saved("Damaged(who:5");
    let saved = screen.saved();
    let folder = screen.campaign();
    screen.start(&[folder.to_str().unwrap()]);
    assert_eq!(screen.saved(), saved);
    screen.keys("0");
    screen.wait_until_saved("Acted(who:2,act:Other");
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn real_dice_are_typed_without_the_mouse_and_checked() {
    let mut screen = Screen::new();
    screen.start(&DEMO);
    screen.click(ILSE_ROW);
    screen.click(REAL_DICE);
    screen.wait_until_saved("OwnDice(true)");
    screen.keys("Return 5 1");
    screen.click(WEAVER_ROW);
    screen.wait_until_saved("Attack(\"Bronze Sword\")");
    // Ilse rolls a d8 and then a d10, so the first try is refused.
    screen.keys("9 space 6 Return 6 space 9 Return");
    screen.wait_until_saved("faces:((d8,6),(d10,9))");
    assert_eq!(screen.saved().matches("Rolled(").count(), 1);
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn no_quick_click_or_key_is_lost_and_the_tv_closes_and_reopens() {
    let mut screen = Screen::new();
    screen.start(&DEMO);
    for _ in 0..5 {
        screen.click(FILL_CLOCK);
    }
    screen.wait_until_saved("filled:6");
    screen.keys("ctrl+z ctrl+z ctrl+z ctrl+y t");
    wait_for("the TV to close", || screen.find_window(TV).is_none().then_some(()));
    screen.wait_until_saved("filled:4,secret:false)}");
    screen.keys("t");
    screen.settled(TV);
}
