//! Drawing a dungeon, trying it, and putting it on the table.

use std::fs;

use crate::screen::{GM, Screen, wait_for};

const PLAY: (u32, u32) = (294, 22);
const PREP: (u32, u32) = (535, 22);
const DRAW: (u32, u32) = (310, 115);
const TRY_IT: (u32, u32) = (770, 64);
const PUT_IT_ON_THE_TABLE: (u32, u32) = (988, 64);
const BACK_TO_EDITING: (u32, u32) = (320, 22);

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_drawn_dungeon_is_tried_then_played_and_its_undo_rewinds_no_play() {
    let mut screen = Screen::new();
    let archive = screen.home.path().join("archive");
    let filed = |what: &str, is_so: &dyn Fn(&str) -> bool| {
        wait_for(what, || {
            let folder = fs::read_dir(&archive).ok()?.next()?.ok()?.path();
            fs::read_to_string(folder.join("dungeon.ron")).ok().filter(|text| is_so(text))
        })
    };
    screen.start(&super::DEMO);
    let campaign = screen.saved();
    screen.click(PREP);
    wait_for("a new dungeon", || {
        screen.click(DRAW);
        std::thread::sleep(std::time::Duration::from_secs(2));
        archive.exists().then_some(())
    });
    screen.drag((400, 250), (900, 600));
    filed("a floor", &|text| text.contains("Box("));
    screen.keys("7");
    screen.click((650, 400));
    filed("a room", &|text| text.contains("notes"));
    screen.settled(GM);
    screen.type_line("The well room");
    filed("its name", &|text| text.contains("The well room"));
    // What is pasted stays selected, so it is the copy that is deleted.
    screen.keys("ctrl+c ctrl+v");
    filed("a copy", &|text| text.matches("The well room").count() == 2);
    screen.keys("Delete");
    filed("the copy to go", &|text| text.matches("The well room").count() == 1);

    let board = screen.settled(GM);
    screen.click(TRY_IT);
    wait_for("the trial", || {
        (screen.picture(GM).get_pixel(PUT_IT_ON_THE_TABLE.0 + 60, 64)
            != board.get_pixel(PUT_IT_ON_THE_TABLE.0 + 60, 64))
        .then_some(())
    });
    screen.settled(GM);
    screen.click(BACK_TO_EDITING);
    screen.settled(GM);
    assert_eq!(screen.saved(), campaign);

    screen.click(PUT_IT_ON_THE_TABLE);
    screen.wait_until_saved("New dungeon");
    let played = screen.saved();
    screen.click(PREP);
    screen.settled(GM);
    screen.keys("ctrl+z");
    filed("the copy to come back", &|text| text.matches("The well room").count() == 2);
    screen.click(PLAY);
    screen.settled(GM);
    assert_eq!(screen.saved(), played);
}
