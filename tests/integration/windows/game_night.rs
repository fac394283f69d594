//! A game night on the TV from end to end, and what a newcomer meets first.

use super::{ADD_FIRST, BEGIN_THE_NIGHT, DEMO, END_THE_NIGHT, REAL_DICE, REAL_DIE};
use crate::screen::{GM, Screen, TV, wait_for};

const ONE_INCH: (u32, u32) = (905, 293);
const THREE_DAYS_AWAY: (u32, u32) = (696, 494);
const SKIP_IT: (u32, u32) = (612, 732);
const SHOW_THIS_SCENE: (u32, u32) = (330, 679);
const EAST_DOOR: (u32, u32) = (853, 240);
const FIRST_TARGET: (u32, u32) = (310, 681);
const REST: (u32, u32) = (279, 281);

const DISMISS_THE_TIP: (u32, u32) = (1333, 627);
const SIZE_115: (u32, u32) = (148, 150);

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_party_travels_fights_through_an_undo_and_a_kill_and_rests_and_advances() {
    let mut screen = Screen::without_motion();
    screen.start(&DEMO);
    screen.search("samurai");
    screen.click(ADD_FIRST);
    screen.wait_until_saved("Samurai");
    screen.search("game night");
    screen.click(BEGIN_THE_NIGHT);
    screen.wait_until_saved("under_way:true");

    screen.search("world map");
    screen.settled(GM);
    screen.click(THREE_DAYS_AWAY);
    screen.settled(GM);
    screen.keys("Return");
    screen.wait_until_saved("days:3");
    for (day, roll) in (1..).zip(["3", "8", "3"]) {
        screen.settled(GM);
        screen.click(REAL_DIE);
        screen.type_line(roll);
        screen.wait_until_saved(&format!("Day(number:{day}"));
        if screen.saved().contains("phase:Secret") {
            screen.settled(GM);
            screen.click(SKIP_IT);
        }
    }
    screen.wait_until_saved("Arrived(");
    assert_eq!(screen.saved().matches("Road(Drawn(").count(), 1);

    screen.search("the drowned crypt");
    screen.click(SHOW_THIS_SCENE);
    screen.wait_until_saved("on_tv:false");
    let shut = screen.settled(TV);
    screen.click(EAST_DOOR);
    wait_for("the room behind the door", || (screen.settled(TV) != shut).then_some(()));
    screen.search("calibrate");
    screen.settled(GM);
    screen.click(ONE_INCH);
    screen.wait_until_set("true_inch: true");
    screen.keys("Escape");
    screen.settled(GM);

    screen.search("ilse");
    screen.click(REAL_DICE);
    screen.wait_until_saved("OwnDice(true)");
    // The heroes go first.
    screen.keys("Return 6");
    screen.wait_until_saved("RoundBegan(1)");
    screen.search("attack");
    screen.settled(GM);
    screen.click(FIRST_TARGET);
    screen.wait_until_saved("Attack(\"Bronze Sword\")");
    screen.type_line("2 3");
    screen.wait_until_saved("faces:((d8,2),(d10,3))");
    screen.keys("ctrl+z");
    wait_for("the undo", || (!screen.saved().contains("(d10,3))")).then_some(()));

    let folder = screen.campaign();
    screen.start(&[folder.to_str().unwrap()]);
    screen.type_line("6 9");
    screen.wait_until_saved("faces:((d8,6),(d10,9))");
    screen.search("end the conflict");
    screen.search("hand the foes plain");
    screen.wait_until_saved("Ai(Some(Plain))");
    screen.search("rest");
    screen.click(REST);
    screen.wait_until_saved("Rested(");
    screen.search("game night");
    screen.click(END_THE_NIGHT);
    screen.wait_until_saved("experience:5");
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn tips_go_when_followed_or_dismissed_and_the_keys_are_listed_and_the_size_is_obeyed() {
    let mut screen = Screen::without_motion();
    screen.start(&DEMO);
    screen.keys("Return");
    screen.wait_until_set("Start");
    screen.settled(GM);
    assert!(!screen.settings().contains("Act"));
    screen.click(DISMISS_THE_TIP);
    screen.wait_until_set("Act");

    // The list covers the map.
    let at_floor = |screen: &Screen| screen.picture(GM).get_pixel(690, 390).0[0] > 90;
    assert!(at_floor(&screen));
    screen.keys("F1");
    wait_for("the keys", || (!at_floor(&screen)).then_some(()));
    screen.keys("Escape");
    wait_for("the map", || at_floor(&screen).then_some(()));

    screen.search("interface size");
    screen.settled(GM);
    screen.click(SIZE_115);
    screen.wait_until_set("size_percent: 115");
    screen.keys("Escape");
    // The left panel is 228 points wide.
    let is_panel = |x| screen.picture(GM).get_pixel(x, 700).0 == [0x1b, 0x1e, 0x27];
    wait_for("the larger panels", || (is_panel(258) && !is_panel(266)).then_some(()));
}
