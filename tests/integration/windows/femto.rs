//! A game in which everybody declares first, and whose heroes take a minute to make.

use crate::screen::{GM, Screen, TV, count, wait_for};

const WOLF_ROW: (u32, u32) = (120, 460);
const PARTY: (u32, u32) = (455, 22);
const NEW_HERO: (u32, u32) = (353, 69);
const GOAT: (u32, u32) = (494, 207);
const KNIGHT: (u32, u32) = (465, 330);
const CAVALIER: (u32, u32) = (340, 616);
const CHARGE: (u32, u32) = (478, 687);
const NAME: (u32, u32) = (850, 179);
const JOIN: (u32, u32) = (807, 290);

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_turn_is_declared_and_rolled_and_a_new_knight_rides_in() {
    let mut screen = Screen::new();
    screen.start(&["--demo", "femto", "--seed", "1"]);
    let on_tv = |screen: &Screen, ink: [u8; 3]| count(&screen.settled(TV), |pixel| pixel == ink);
    let (hits, counters) = ([0x6c, 0xc0, 0x8b], [0x9b, 0x8c, 0xf0]);
    let unhurt = on_tv(&screen, hits);
    assert_eq!(on_tv(&screen, counters), 0);

    // The enemies do as usual. Barley slams the wolf, and protects nobody.
    screen.keys("Return Return 2");
    screen.click(WOLF_ROW);
    screen.keys("Return");
    // Tuppence attacks it and does not vanish, Quillon casts a bolt at it, and Sedge attacks it.
    screen.click(WOLF_ROW);
    screen.keys("Return 3");
    screen.click(WOLF_ROW);
    screen.wait_until_saved("Declared(3,\"Magic Bolt\")");
    assert!(!screen.saved().contains("Rolled("));
    screen.click(WOLF_ROW);
    screen.wait_until_saved("RoundBegan(2)");
    wait_for("the recharges", || (on_tv(&screen, counters) > 30).then_some(()));
    assert!(on_tv(&screen, hits) < unhurt);

    screen.settled(GM);
    [PARTY, NEW_HERO, GOAT, KNIGHT, CAVALIER, CHARGE, NAME]
        .into_iter()
        .for_each(|it| screen.click(it));
    screen.type_line("Nib");
    screen.click(JOIN);
    for text in ["name:\"Nib\"", "name:\"Charge\",picks:[\"Single\"]", "name:\"Steed\""] {
        screen.wait_until_saved(text);
    }
}
