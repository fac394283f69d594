//! Practising alone, from the home screen to the records.

use std::fs;

use crate::screen::{GM, Screen, wait_for};

const CAMPAIGN_MENU: (u32, u32) = (90, 22);
const HOME: (u32, u32) = (130, 420);
const QUICK_FIGHT: (u32, u32) = (880, 425);
const REMATCH: (u32, u32) = (400, 22);
const LET_THE_AI_FINISH: (u32, u32) = (610, 22);

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_quick_fight_survives_a_restart_and_goes_into_the_records() {
    let mut screen = Screen::new();
    let folder = screen.home.path().join("practice/femto");
    let saved = |text: &str| {
        let read = || fs::read_to_string(folder.join("campaign.ron")).ok();
        wait_for(text, || read().filter(|saved| saved.contains(text)))
    };
    fs::write(screen.home.path().join("settings.ron"), "(motion: Off)").unwrap();
    screen.start(&["--demo", "femto"]);
    let campaign = screen.saved();
    screen.click(CAMPAIGN_MENU);
    screen.settled(GM);
    screen.click(HOME);
    wait_for("the home screen", || screen.find_window("^Lanthorn$"));
    // It offers the game that was just played.
    wait_for("a practice", || {
        screen.click(QUICK_FIGHT);
        std::thread::sleep(std::time::Duration::from_secs(2));
        folder.exists().then_some(())
    });
    // The foes declare by themselves.
    saved("Reasoned");

    screen.start(&[folder.to_str().unwrap()]);
    screen.click(LET_THE_AI_FINISH);
    saved("recorded: true");
    screen.settled(GM);
    screen.click(REMATCH);
    assert!(saved("recorded: false").contains("fewest_rounds"));
    assert_eq!(screen.saved(), campaign);
}
