//! A journey, by the GM's clicks.

use super::{DEMO, REAL_DIE};
use crate::screen::{GM, Screen, TV, count, wait_for};

const WORLD: (u32, u32) = (615, 22);
const CANDLEWICK: (u32, u32) = (436, 345);
/// Whichever is first on the card under the map.
const FIRST_BUTTON: (u32, u32) = (290, 730);

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn the_party_sets_out_and_a_danger_reaches_the_tv_only_when_it_is_shown() {
    let mut screen = Screen::new();
    screen.start(&DEMO);
    let click = |at| {
        screen.click(at);
        screen.settled(GM);
    };
    [WORLD, CANDLEWICK, FIRST_BUTTON].into_iter().for_each(click);
    screen.wait_until_saved("days_gone:0");
    click(REAL_DIE);
    screen.type_line("3");
    screen.wait_until_saved("days_gone:1");
    screen.settled(GM);
    click(REAL_DIE);
    screen.type_line("9");
    screen.wait_until_saved("phase:Secret");

    // The event's card has a red edge, and lies in the left third.
    let edge = || {
        let tv = screen.picture(TV);
        let left = image::imageops::crop_imm(&tv, 0, 0, tv.width() / 3, tv.height()).to_image();
        count(&left, |[r, g, b]| r > 200 && g < 110 && b < 110)
    };
    screen.settled(TV);
    let before = edge();
    wait_for("the event to be shown", || {
        screen.saved().contains("phase:Secret").then(|| click(FIRST_BUTTON));
        (edge() > before + 500).then_some(())
    });
    assert!(!screen.saved().contains("phase:Secret"));
}
