//! A game that is played on the map.

use crate::screen::{GM, Screen, TV, count, wait_for};

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_round_is_declared_drawn_on_the_tv_and_fought_with_one_key() {
    let mut screen = Screen::new();
    screen.start(&["--demo", "fogent", "--seed", "1"]);
    let red_on_tv =
        |screen: &Screen| count(&screen.settled(TV), |[r, g, b]| r > 190 && g < 120 && b < 120);
    screen.keys("Return");
    screen.wait_until_saved("RoundBegan(1)");
    screen.settled(GM);
    let before = red_on_tv(&screen);

    // The tollmaster, the wizard, the goblins and the archers each go for the nearest enemy.
    screen.keys("Return Return Return Return");
    wait_for("the foes' arrows", || (red_on_tv(&screen) > before + 500).then_some(()));

    wait_for("the second round", || {
        screen.keys("Return");
        screen.saved().contains("RoundBegan(2)").then_some(())
    });
}
