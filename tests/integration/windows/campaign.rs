//! A game night, and the GM's own content.

use std::fs;

use super::{ADD_FIRST, BEGIN_THE_NIGHT, DEMO, END_THE_NIGHT};
use crate::screen::{GM, Screen, wait_for};

const PARTY: (u32, u32) = (455, 22);
const GAME_NIGHT: (u32, u32) = (290, 68);
const NEW_HERO: (u32, u32) = (450, 68);
const RANDOM_HERO: (u32, u32) = (680, 113);
const JOIN: (u32, u32) = (790, 207);
const CAMPAIGN_MENU: (u32, u32) = (120, 22);
/// The volume has a row above it.
const FIRST_VERSION: (u32, u32) = (268, if cfg!(feature = "sound") { 426 } else { 394 });
const VERSION_HEIGHT: u32 = 44;
const SEARCH: (u32, u32) = (110, 68);

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_random_hero_joins_a_night_whose_checkpoint_can_be_gone_back_to() {
    let mut screen = Screen::new();
    screen.start(&DEMO);
    [PARTY, NEW_HERO, RANDOM_HERO, JOIN].into_iter().for_each(|button| screen.click(button));
    screen.wait_until_saved("Joined(11");
    screen.settled(GM);
    [PARTY, GAME_NIGHT, BEGIN_THE_NIGHT].into_iter().for_each(|button| screen.click(button));
    screen.wait_until_saved("under_way:true");
    screen.settled(GM);
    [PARTY, END_THE_NIGHT].into_iter().for_each(|button| screen.click(button));
    let names = |folder: &str| -> Vec<String> {
        let files = fs::read_dir(screen.campaign().join(folder)).into_iter().flatten();
        files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect()
    };
    // Its file's name, and what follows the line with its own.
    let checkpoint = |ending: &str| {
        let name = names("checkpoints").into_iter().find(|name| name.ends_with(ending))?;
        let text = fs::read_to_string(screen.campaign().join("checkpoints").join(&name)).ok()?;
        Some((name, text.split_once('\n')?.1.to_owned()))
    };
    let (file, kept) = wait_for("the checkpoint", || checkpoint("game-night-1.ron"));
    assert_eq!(kept.matches("experience:5").count(), 5);

    screen.keys("r");
    screen.type_line("7d4");
    wait_for("the roll", || (screen.saved() != kept).then_some(()));
    screen.settled(GM);
    let later = screen.saved();
    screen.click(CAMPAIGN_MENU);
    screen.settled(GM);
    // On a slow machine, a backup may have been made since.
    let is_later = |name: &&String| name.starts_with('2') && name[..17] > file[..17];
    let row = names("backups").iter().filter(is_later).count() as u32;
    screen.click((FIRST_VERSION.0, FIRST_VERSION.1 + row * VERSION_HEIGHT));
    wait_for("the old campaign", || (screen.saved() == kept).then_some(()));
    assert_eq!(checkpoint("before-going-back.ron").unwrap().1, later);
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_creature_written_while_the_program_runs_can_be_added() {
    let mut screen = Screen::new();
    screen.start(&DEMO);
    screen.keys("b");
    screen.click(SEARCH);
    screen.type_line("zorbling");
    let before = screen.settled(GM);
    let text = "Creature(name: \"Zorbling\", icon: Paw, level: 5, species: Beast, \
        attributes: (dex: d8, ins: d8, mig: d8, wlp: d8))";
    fs::write(screen.campaign().join("content/new.ron"), text).unwrap();
    wait_for("the new row", || (screen.settled(GM) != before).then_some(()));
    screen.click(ADD_FIRST);
    screen.wait_until_saved("Zorbling");
}
