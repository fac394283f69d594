//! Practising alone, from the home screen to the records.

use std::fs;

use crate::screen::{Screen, wait_for};

const GM: &str = "^Lanthorn( - .*)?$";
const FEMTO: (u32, u32) = (607, 282);
const QUICK_FIGHT: (u32, u32) = (880, 405);
const REMATCH: (u32, u32) = (400, 22);
const LET_THE_AI_FINISH: (u32, u32) = (610, 22);

#[test]
#[ignore = "needs a virtual display; scripts/test runs it"]
fn a_quick_fight_survives_a_restart_and_goes_into_the_records() {
    let mut screen = Screen::new();
    let file = screen.home().join("practice/femto/campaign.ron");
    fs::write(screen.home().join("settings.ron"), "(motion: Off)").unwrap();
    let saved = |text: &str| {
        wait_for(text, || fs::read_to_string(&file).ok().filter(|saved| saved.contains(text)))
    };
    let quick_fight = |screen: &mut Screen| {
        screen.start(&[]);
        screen.settled(GM);
        screen.click(FEMTO);
        screen.click(QUICK_FIGHT);
    };
    quick_fight(&mut screen);
    let foes = |saved: String| {
        saved.lines().skip_while(|it| !it.contains("foes: [\"")).take(1).collect::<String>()
    };
    let drawn = foes(saved("Reasoned"));
    screen.kill();

    quick_fight(&mut screen);
    screen.find_window("Skirmish");
    screen.settled(GM);
    screen.click(LET_THE_AI_FINISH);
    assert_eq!(foes(saved("recorded: true")), drawn);
    screen.settled(GM);
    screen.click(REMATCH);
    assert!(saved("recorded: false").contains("fewest_rounds"));
}
