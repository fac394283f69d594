//! Practising alone, from the home screen to the records.

use std::fs;

use crate::screen::{GM, Screen, count, wait_for};

const SKIRMISH: (u32, u32) = (880, 490);
const CUNNING: (u32, u32) = (850, 283);
const A_DUNGEON: (u32, u32) = (712, 179);
const GO_IN: (u32, u32) = (492, 71);
const LATEST_TURN: (u32, u32) = (340, 88);

/// Whether a card with a blue edge is over the action bar.
fn shows_hints(screen: &Screen) -> bool {
    let edge = image::imageops::crop_imm(&screen.picture(GM), 244, 440, 10, 160).to_image();
    count(&edge, |[r, _, b]| b > 150 && r < 110) > 20
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_quick_fight_has_a_hint_a_rewind_a_restart_a_record_a_rematch_and_then_a_dungeon() {
    let mut screen = Screen::without_motion();
    let folder = screen.home.path().join("practice/femto");
    let read = || fs::read_to_string(folder.join("campaign.ron")).ok();
    let saved = |text: &str| wait_for(text, || read().filter(|saved| saved.contains(text)));
    screen.start(&["--demo", "femto"]);
    let campaign = screen.saved();
    screen.search("home screen");
    // It offers the game that was just played, once it has been laid out.
    wait_for("a practice", || {
        screen.click(SKIRMISH);
        read()
    });
    wait_for("the set-up", || {
        screen.click(CUNNING);
        read().filter(|saved| saved.contains("ai: Cunning"))
    });
    screen.search("quick fight");
    // The foes declare by themselves, and then there is a hint to be had.
    saved("Reasoned");
    wait_for("a hint", || {
        screen.keys("F4");
        shows_hints(&screen).then_some(())
    });
    screen.search("dodge");
    saved("Declared(1,");
    screen.search("rewind");
    screen.settled(GM);
    screen.click(LATEST_TURN);
    wait_for("the rewind", || read().filter(|saved| !saved.contains("Declared(1,")));

    screen.start(&[folder.to_str().unwrap()]);
    screen.search("let the AI finish");
    saved("recorded: true");
    screen.settled(GM);
    screen.search("rematch");
    assert!(saved("recorded: false").contains("fewest_rounds"));

    screen.search("set-up");
    wait_for("a dungeon in the plan", || {
        screen.click(A_DUNGEON);
        read().filter(|saved| saved.contains("opposition: Dungeon"))
    });
    screen.settled(GM);
    screen.click(GO_IN);
    let told = |saved: &str| saved.matches("Incident(Told(").count();
    let at_first = told(&saved("entered:["));
    wait_for("another room, or its foes", || {
        screen.keys("Return");
        read().filter(|saved| told(saved) > at_first || saved.contains("Reasoned"))
    });
    assert_eq!(screen.saved(), campaign);
}
