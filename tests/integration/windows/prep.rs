//! Drawing a dungeon, trying it and putting it on the table; and a whole evening of prep.

use std::{fs, path::Path};

use crate::screen::{GM, Screen, count, wait_for};

const PLAY: (u32, u32) = (294, 22);
const PREP: (u32, u32) = (535, 22);
const DRAW: (u32, u32) = (310, 115);
const TRY_IT: (u32, u32) = (770, 64);
const PUT_IT_ON_THE_TABLE: (u32, u32) = (988, 64);
const BACK_TO_EDITING: (u32, u32) = (320, 22);
const A_NEW_LEVEL: (u32, u32) = (1124, 173);
const STOCK_IT: (u32, u32) = (1170, 465);
const EXPORT: [(u32, u32); 2] = [(686, 64), (686, 227)];
const IMPORT: [(u32, u32); 2] = [(535, 115), (640, 232)];
const CREATURES_NAME: (u32, u32) = (450, 176);
const ADD_TO_THE_BESTIARY: (u32, u32) = (810, 233);
const FIRST_MAP_FROM_PREP: [(u32, u32); 2] = [(1160, 250), (1090, 292)];

/// Waits for a dungeon in the archive whose text is so.
fn filed_in(archive: &Path, what: &str, is_so: &dyn Fn(&str) -> bool) {
    wait_for(what, || {
        let folders = fs::read_dir(archive).ok()?.flatten();
        let mut texts = folders.flat_map(|it| fs::read_to_string(it.path().join("dungeon.ron")));
        texts.any(|text| is_so(&text)).then_some(())
    })
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn an_evening_draws_stocks_prints_imports_designs_forecasts_and_links() {
    let mut screen = Screen::without_motion();
    let home = screen.home.path().to_owned();
    let filed = |what: &str| filed_in(&home.join("archive"), what, &|text| text.contains(what));
    screen.start(&super::DEMO);
    let click_all = |places: [(u32, u32); 2]| places.into_iter().for_each(|at| screen.click(at));

    screen.search("draw a dungeon");
    filed("New dungeon");
    screen.drag((400, 200), (950, 450));
    filed("Box(");
    screen.keys("6");
    screen.click((850, 380));
    filed("stairs");
    screen.click(A_NEW_LEVEL);
    filed("level 2");
    screen.keys("1");
    screen.drag((450, 250), (950, 600));
    screen.settled(GM);
    screen.click(STOCK_IT);
    filed("ambushes");
    screen.settled(GM);
    click_all(EXPORT);
    let exports = screen.campaign().join("exports");
    wait_for("the key", || {
        let mut files = fs::read_dir(&exports).ok()?.flatten().flat_map(|it| fs::read(it.path()));
        files.any(|bytes| bytes.starts_with(b"%PDF")).then_some(())
    });
    screen.settled(GM);

    let file = home.join("cellar.json");
    fs::write(&file, r#"{"title": "Owl Cellar", "rects": [{"x": 0, "y": 0, "w": 9, "h": 7}]}"#)
        .unwrap();
    screen.search("maps");
    click_all(IMPORT);
    screen.type_line(file.to_str().unwrap());
    filed("Owl Cellar");
    screen.settled(GM);

    screen.search("creature designer");
    screen.click(CREATURES_NAME);
    screen.type_line("Mirewalker");
    screen.click(ADD_TO_THE_BESTIARY);
    wait_for("the creature", || home.join("content/fabula/mirewalker.ron").exists().then_some(()));
    screen.search("encounter");
    let is_a_bar = |pixel| pixel == [0x9b, 0x8c, 0xf0];
    wait_for("the forecast", || (count(&screen.picture(GM), is_a_bar) > 1000).then_some(()));

    screen.search("candlewick");
    screen.settled(GM);
    click_all(FIRST_MAP_FROM_PREP);
    screen.wait_until_saved("Owl Cellar");
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_drawn_dungeon_is_tried_then_played_and_its_undo_rewinds_no_play() {
    let mut screen = Screen::new();
    let archive = screen.home.path().join("archive");
    let filed = |what: &str, is_so: &dyn Fn(&str) -> bool| filed_in(&archive, what, is_so);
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
