//! Campaigns going to disk and back.

use std::fs;

use super::*;
use crate::{
    games::GAMES,
    map::{Map, Picture},
    skirmish::practice::{Means, Move},
    table::{Ai, Attachment, Change, SceneOrder},
};

fn demo() -> Campaign {
    Campaign::new(&GAMES[0], GAMES[0].rules(&[]).unwrap(), &Start::Demo, 7).unwrap()
}

fn reopen(folder: &Path) -> Result<Campaign, String> {
    Campaign::read(folder, |game| game.rules(&[])).map_err(|problems| problems.to_string())
}

#[test]
fn an_unfinished_practice_resumes_with_its_set_up() {
    let folder = tempfile::tempdir().unwrap();
    let (home, game) = (Home(folder.path().into()), &GAMES[2]);
    let rules = game.rules(&[]).unwrap();
    let (mut campaign, store) = Campaign::for_practice(&home, game, rules.clone()).unwrap();
    let practice = campaign.practice.as_mut().unwrap();
    practice.plan.ai = Ai::Cunning;
    let means = Means { rules: &rules, seed: 1, read_map: &|_| Err(String::new()) };
    campaign.table = practice.make(Move::Quick, &campaign.table.save().unwrap(), &means).unwrap();
    let saved = campaign.table.save().unwrap();
    store.write(&campaign.heading(), &saved).unwrap();
    drop(store);

    let (again, _) = Campaign::for_practice(&home, game, rules.clone()).unwrap();
    assert_eq!(again.view().prompt, campaign.view().prompt);
    assert!(again.view().controller == Some(Ai::Cunning) && home.listed(&[]).is_empty());
    let mut practice = again.practice.unwrap();
    assert_eq!(practice.make(Move::ToCamp, &saved, &means).unwrap().view().creatures.len(), 4);
}

#[test]
fn a_campaign_reopens_mid_conflict_with_its_picture_long_log_and_cyrillic_names() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path().join("Моя кампания");
    let mut campaign = demo();
    let store = campaign.create(&folder).unwrap();

    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbaImage::new(3, 2).write_to(&mut png, image::ImageFormat::Png).unwrap();
    let picture = Some(Picture::new(png.into_inner()).unwrap());
    let map = Map { picture, ..(*campaign.rules.demo().map).clone() };
    let hero = campaign.table.view().creatures[0].id;
    let edits = [Change::Name("Ильза \"Éclair\"".into()), Change::Notes("строка\r\n)]".into())];
    let rolls = (0..600).map(|_| Order::FreeRoll { roll: "2d6".parse().unwrap(), secret: false });
    let file = Attachment { name: "song.ogg".into(), bytes: [1, 2, 3].into() };
    let orders = [
        Order::Attach(file),
        Order::OpenMap(map.into()),
        Order::Change(edits.map(|edit| (hero, edit)).into()),
    ];
    for order in orders.into_iter().chain(rolls).chain([Order::BeginConflict, Order::Answer(0)]) {
        campaign.table.order(order).unwrap();
    }
    let saved = campaign.table.save().unwrap();
    store.write(&campaign.heading(), &saved).unwrap();

    let mut reopened = reopen(&folder).unwrap();
    assert_eq!(saved.log_chunks.len(), 2);
    assert!(reopened.table.save().unwrap() == saved);
    assert_eq!(reopened.table.view().prompt, campaign.table.view().prompt);
    assert_eq!(reopened.table.view().creatures[0].name, "Ильза \"Éclair\"");
}

#[test]
fn a_failed_save_leaves_the_last_one_whole() {
    let folder = tempfile::tempdir().unwrap();
    let mut campaign = demo();
    let store = campaign.create(folder.path()).unwrap();
    let before = campaign.table.save().unwrap();
    for _ in 0..300 {
        campaign.table.order(Order::Scene(SceneOrder::Swing(0))).unwrap();
    }
    fs::write(folder.path().join("log"), "a file where the folder should go").unwrap();
    let failure = store.write(&campaign.heading(), &campaign.table.save().unwrap()).unwrap_err();
    assert!(failure.message.starts_with("could not be saved"), "{failure}");
    assert!(reopen(folder.path()).unwrap().table.save().unwrap() == before);
}

#[test]
fn a_campaign_is_neither_overwritten_nor_written_twice_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let store = demo().create(folder.path()).unwrap();
    assert!(demo().create(folder.path()).err().unwrap().message.contains("already holds"));
    assert!(Store::lock(folder.path()).err().unwrap().message.contains("another Lanthorn"));
    drop(store);
    assert!(Store::lock(folder.path()).is_ok());
}

#[test]
fn a_manifest_that_cannot_be_trusted_is_refused_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    demo().create(folder.path()).unwrap();
    let path = folder.path().join(manifest::FILE);
    let good = fs::read_to_string(&path).unwrap();
    for (text, cause) in [
        (good.replace("format: 1,", "format: 2, later: true,"), "is in format 2"),
        (good[..good.len() / 2].to_owned(), "campaign.ron:"),
        (good.replacen("\"hit_points\": ", "\"hit_points\": -", 1), "HP is -"),
        (good.replacen("\"notes\"", "\"nodes\"", 1), "\"nodes\" is not known"),
        (good.replace("log_chunks: []", "log_chunks: [\"../campaign.ron\"]"), "not a file name"),
    ] {
        fs::write(&path, &text).unwrap();
        let message = reopen(folder.path()).err().unwrap();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_checkpoint_reopens_as_it_was_after_any_amount_of_later_play() {
    let folder = tempfile::tempdir().unwrap();
    let mut campaign = demo();
    let store = campaign.create(folder.path()).unwrap();
    let mut play_on = |rolls| {
        for _ in 0..rolls {
            let roll = Order::FreeRoll { roll: "2d6".parse().unwrap(), secret: false };
            campaign.table.order(roll).unwrap();
        }
        let saved = campaign.table.save().unwrap();
        store.write(&campaign.heading(), &saved).unwrap();
        saved
    };
    let kept = play_on(300);
    store.keep_checkpoint("Game night 1").unwrap();
    let latest = play_on(300);

    let file = &checkpoints(folder.path())[0];
    let mut earlier = Campaign::read_from(folder.path(), file, |game| game.rules(&[])).unwrap();
    assert!(earlier.table.save().unwrap() == kept && kept != latest);
    assert!(reopen(folder.path()).unwrap().table.save().unwrap() == latest);
    store.write(&earlier.heading(), &kept).unwrap();
    assert!(reopen(folder.path()).unwrap().table.save().unwrap() == kept);
}

#[test]
fn checkpoints_are_listed_newest_first_and_a_name_neither_overwrites_nor_leaves_the_folder() {
    let folder = tempfile::tempdir().unwrap();
    let store = demo().create(folder.path()).unwrap();
    assert_eq!(checkpoints(folder.path()), Vec::<PathBuf>::new());
    let files = ["ночь-1.ron", "ночь-1-2.ron", "campaign.ron"];
    let files = files.map(|file| folder.path().join("checkpoints").join(file));
    for ((name, file), day) in ["Ночь 1", "Ночь 1", "../campaign"].into_iter().zip(&files).zip(1..)
    {
        store.keep_checkpoint(name).unwrap();
        let time = std::time::UNIX_EPOCH + std::time::Duration::from_secs(86_400 * day);
        fs::File::options().write(true).open(file).unwrap().set_modified(time).unwrap();
    }
    fs::write(folder.path().join("checkpoints/notes.txt"), "not a checkpoint").unwrap();
    assert!(checkpoints(folder.path()).iter().eq(files.iter().rev()));
}

#[test]
fn a_map_reopens_with_the_pictures_of_its_props_and_its_own_where_it_lay() {
    for map in crate::formats::furnished().levels {
        let folder = tempfile::tempdir().unwrap();
        let mut campaign = demo();
        campaign.table.order(Order::OpenMap(map.clone().into())).unwrap();
        campaign.create(folder.path()).unwrap();
        let saved = reopen(folder.path()).unwrap().table.save().unwrap();
        assert!(saved.maps.values().any(|it| **it == map));
    }
}
