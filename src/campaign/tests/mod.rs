//! Campaigns going to disk and back.

mod damage;
mod moving;
mod saving;

use std::{
    collections::BTreeMap, fs, io::Cursor, path::PathBuf, sync::LazyLock, thread::sleep,
    time::Duration,
};

use super::{layout::MANIFEST, manifest::FORMAT, *};
use crate::{
    content::Source,
    games::GAMES,
    map::{Map, Picture},
    skirmish::practice::{Means, Move},
    table::{Ai, Attachment, Change, Prompt, Saved, Side, Spot},
};

const RULES: RulesOf = &|game| {
    static ALL: LazyLock<BTreeMap<&str, Ruleset>> =
        LazyLock::new(|| GAMES.iter().map(|it| (it.id, it.rules(&[]).unwrap())).collect());
    Ok(ALL[game.id].clone())
};

fn demo() -> Campaign {
    Campaign::new(&GAMES[0], RULES(&GAMES[0]).unwrap(), &Start::Demo, 7).unwrap()
}

fn reopen(folder: &Path) -> Result<Campaign, String> {
    Campaign::read(folder, RULES).map_err(|problems| problems.to_string())
}

fn open(folder: &Path) -> Result<Open, String> {
    Campaign::open(folder, RULES).map_err(|problems| problems.to_string())
}

#[track_caller]
fn state_in(folder: &Path) -> Saved {
    reopen(folder).unwrap().table.save().unwrap()
}

/// The only one of this name.
#[track_caller]
fn checkpoint(folder: &Path, name: &str) -> Saved {
    let mut all = versions(folder);
    all.retain(|version| version.name.as_deref() == Some(name));
    assert_eq!(all.len(), 1);
    Campaign::read_version(folder, &all[0].file, RULES).unwrap().table.save().unwrap()
}

fn roll(campaign: &mut Campaign, times: usize) -> Saved {
    let roll = Order::FreeRoll { roll: "2d6".parse().unwrap(), secret: false };
    (0..times).for_each(|_| _ = campaign.table.order(roll.clone()).unwrap());
    campaign.table.save().unwrap()
}

fn roll_and_write(campaign: &mut Campaign, store: &mut Store, times: usize) -> Saved {
    let saved = roll(campaign, times);
    store.write(&campaign.heading(), &saved).unwrap();
    saved
}

/// Every file under a folder, by its path there.
fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let of = |path: PathBuf| {
        let name = path.file_name().unwrap().to_str().unwrap().to_owned();
        match fs::read(&path) {
            Ok(bytes) => vec![(name, bytes)],
            Err(_) => {
                contents(&path).into_iter().map(|it| (format!("{name}/{}", it.0), it.1)).collect()
            }
        }
    };
    crate::content::entries_of(folder).flat_map(of).collect()
}

/// In a conflict, with two maps, a picture, a song, a long log and odd names.
fn lived_in() -> (tempfile::TempDir, Saved) {
    let (folder, mut campaign) = (tempfile::tempdir().unwrap(), demo());
    let picture = Some(Picture::new(crate::trials::samples::png(60, 40)).unwrap());
    let map = Map { picture, ..(*campaign.rules.demo().map).clone() };
    let hero = campaign.table.view().creatures[0].id;
    let edits = [Change::Name("Ильза \"Éclair\"".into()), Change::Notes("строка\r\n)]".into())];
    roll(&mut campaign, 600);
    for order in [
        Order::Attach(Attachment { name: "song.audio".into(), bytes: [1, 2, 3].into() }),
        Order::OpenMap(map.into()),
        Order::Change(edits.map(|edit| (hero, edit)).into()),
        Order::BeginConflict,
        Order::Answer(0),
    ] {
        campaign.table.order(order).unwrap();
    }
    campaign.create(folder.path()).unwrap();
    (folder, campaign.table.save().unwrap())
}

#[test]
fn an_unfinished_practice_resumes_with_its_set_up() {
    let folder = tempfile::tempdir().unwrap();
    let (home, game) = (Home::at(folder.path().into()), &GAMES[2]);
    let rules = game.rules(&[]).unwrap();
    let Open { mut campaign, mut store, .. } =
        Campaign::for_practice(&home, game, rules.clone()).unwrap();
    let practice = campaign.practice.as_mut().unwrap();
    practice.plan.ai = Ai::Cunning;
    let means = Means { rules: &rules, seed: 1, read_map: &|_| Err(String::new()) };
    campaign.table = practice.make(Move::Quick, &campaign.table.save().unwrap(), &means).unwrap();
    let saved = campaign.table.save().unwrap();
    store.write(&campaign.heading(), &saved).unwrap();
    drop(store);

    let again = Campaign::for_practice(&home, game, rules.clone()).unwrap().campaign;
    assert_eq!(again.view().prompt, campaign.view().prompt);
    assert!(again.view().controller == Some(Ai::Cunning) && home.listed(&[]).is_empty());
    let mut practice = again.practice.unwrap();
    assert_eq!(practice.make(Move::ToCamp, &saved, &means).unwrap().view().creatures.len(), 4);
}

#[test]
fn a_campaign_reopens_mid_conflict_with_its_picture_long_log_and_cyrillic_names() {
    let (folder, saved) = lived_in();
    let again = state_in(folder.path());
    assert!(again == saved && saved.log_chunks.len() == 2);
    assert_eq!(again.attachments["song.audio"].bytes.get().as_deref(), Some(&[1, 2, 3][..]));
    let view = reopen(folder.path()).unwrap().view();
    assert_eq!(view.scene.place.map().picture.as_ref().unwrap().size_in_pixels(), [60, 40]);
    assert!(view.prompt != Prompt::Nothing && view.creatures[0].name == "Ильза \"Éclair\"");
}

#[test]
fn the_part_of_a_long_log_that_is_not_read_is_still_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut campaign = demo();
    roll(&mut campaign, 2600);
    campaign.create(folder.path()).unwrap();
    let mut again = reopen(folder.path()).unwrap();
    assert!(roll(&mut again, 300) == roll(&mut campaign, 300));
    assert_eq!(again.view().log, campaign.view().log);
}

#[test]
fn a_campaign_is_neither_overwritten_nor_written_twice_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let store = demo().create(folder.path()).unwrap();
    assert!(demo().create(folder.path()).err().unwrap().message.contains("already holds"));
    assert!(open(folder.path()).err().unwrap().contains("another Lanthorn"));
    drop(store);
    assert!(open(folder.path()).is_ok());
}

#[test]
fn a_manifest_that_cannot_be_trusted_is_refused_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    demo().create(folder.path()).unwrap();
    let path = folder.path().join(MANIFEST);
    let good = fs::read_to_string(&path).unwrap();
    for (text, cause) in [
        (good.replacen("pos_in_cells:(", "pos_in_cells:(NaN,", 1), "not a finite number"),
        (good[..good.len() / 2].to_owned(), "campaign.ron:"),
        (good.replacen("\"hit_points\": ", "\"hit_points\": -", 1), "HP is -"),
        (good.replacen("pos_in_cells:(", "pos_in_cells:(-99999999999", 1), "near its map"),
        (good.replacen("\"notes\"", "\"nodes\"", 1), "\"nodes\" is not known"),
        (good.replace("log_chunks: []", "log_chunks: [\"../campaign.ron\"]"), "not a file name"),
    ] {
        fs::write(&path, &text).unwrap();
        let message = reopen(folder.path()).err().unwrap();
        assert!(message.contains(cause), "{message}");
    }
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
