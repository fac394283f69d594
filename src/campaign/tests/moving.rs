//! Campaigns going to other folders and machines, and coming from earlier formats.

use std::io::Write;

use zip::{ZipWriter, write::SimpleFileOptions};

use super::*;
use crate::{content::entries_of, skirmish::Monkey, trials::resaving::encodings};

fn zip_of(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> ZipWriter<Cursor<Vec<u8>>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip
}

/// The state that it unpacks to. A refusal leaves nothing behind.
fn unpacked(bytes: &[u8]) -> Result<Saved, String> {
    let root = tempfile::tempdir().unwrap();
    let (parcel, folder) = (root.path().join("a.zip"), root.path().join("in/saga"));
    fs::write(&parcel, bytes).unwrap();
    unpack(&parcel, &folder, None, RULES).map(|()| state_in(&folder)).map_err(|problems| {
        assert!(contents(root.path()).into_keys().eq(["a.zip"]));
        problems.to_string()
    })
}

#[test]
fn a_campaign_goes_out_and_in_with_its_checkpoints_and_the_users_content() {
    let ((folder, saved), root) = (lived_in(), tempfile::tempdir().unwrap());
    open(folder.path()).unwrap().store.keep_checkpoint("Ночь").unwrap();
    let [here, there] = ["here", "there"].map(|name| Home::at(root.path().join(name)));
    crate::content::write_file(&here.content("fabula").join("жаба.ron"), b"[]").unwrap();
    let parcel = root.path().join("Моя сага.ZIP");
    pack(folder.path(), Some(&here), &parcel).unwrap();

    for (home, is_carried) in [(there, true), (here, false)] {
        let arrived = home.fresh_folder("saga");
        unpack(&parcel, &arrived, Some(&home), RULES).unwrap();
        assert!(state_in(&arrived) == saved && checkpoint(&arrived, "Ночь") == saved);
        assert_eq!(arrived.join("content/(carried)/жаба.ron").exists(), is_carried);
        let again = unpack(&parcel, &arrived, None, RULES).unwrap_err().to_string();
        assert!(again.contains("is not empty"), "{again}");
    }
}

#[test]
fn a_folder_zipped_by_hand_on_any_system_comes_in() {
    let (folder, saved) = lived_in();
    let files = contents(folder.path()).into_iter();
    let files = files.map(|(name, bytes)| (format!("My saga/{name}").replace('/', "\\"), bytes));
    let litter = ("__MACOSX/campaign.ron".into(), vec![0, 5, 22]);
    let zip = zip_of(files.chain([litter])).finish().unwrap().into_inner();
    assert!(unpacked(&zip).unwrap() == saved);
    assert!(unpacked(&zip[..zip.len() / 2]).unwrap_err().contains("cut off"));
}

#[test]
fn no_zip_writes_outside_its_folder_or_fills_the_disk() {
    let (folder, _) = lived_in();
    let refused = |zip: ZipWriter<Cursor<Vec<u8>>>, cause: &str| {
        let message = unpacked(zip.finish().unwrap().get_ref()).err().unwrap();
        assert!(message.contains(cause), "{message}");
    };
    let with = |name: &str, bytes| {
        zip_of(contents(folder.path()).into_iter().chain([(name.into(), bytes)]))
    };
    let absolute = folder.path().join("out").display().to_string();
    for name in ["../out", "maps/../../../out", "..\\out", &absolute, "C:out", "maps/.. /out"] {
        refused(with(name, vec![1]), "could lead out of its folder");
    }
    let mut linked = with("link/out", vec![1]);
    linked.add_symlink("link", "..", SimpleFileOptions::default()).unwrap();
    refused(linked, "could lead out of its folder");
    refused(with("pictures/zeros.png", vec![0; 40_000_000]), "200 times its own size");
    refused(zip_of([("notes.txt".into(), vec![1])]), "holds no campaign");
    refused(zip_of([(MANIFEST.into(), b"(format: 1".into())]), "a.zip/campaign.ron");
}

#[test]
fn a_campaign_opens_the_same_however_its_files_have_been_resaved_and_renamed() {
    let (folder, saved) = lived_in();
    for way in 0..encodings("").len() {
        let moved = tempfile::tempdir().unwrap();
        let moved = moved.path().join("Моя сага 2");
        for (name, bytes) in contents(folder.path()) {
            let text = String::from_utf8(bytes.clone()).ok().filter(|_| name.ends_with(".ron"));
            let bytes = text.map_or(bytes, |text| encodings(&text).swap_remove(way));
            crate::content::write_file(&moved.join(name.to_uppercase()), &bytes).unwrap();
        }
        let Open { mut campaign, mut store, news } = open(&moved).unwrap();
        assert!(news.is_empty() && campaign.table.save().unwrap() == saved, "{way}: {news:?}");
        assert!(roll_and_write(&mut campaign, &mut store, 300) == state_in(&moved));
    }
}

/// Each is in the middle of a fight, as that format's Lanthorn saved it: a demo, and from format 2
/// on a new campaign whose party has travelled to a dungeon.
#[test]
fn a_campaign_of_each_game_in_every_format_opens_whole_and_plays_on() {
    let kinds = (1..=FORMAT).map(|it| (it, "")).chain((2..=FORMAT).map(|it| (it, "-played")));
    for ((format, kind), game) in kinds.flat_map(|it| GAMES.iter().map(move |game| (it, game))) {
        let kept = format!("tests/saves/{format}/{}{kind}", game.id);
        let kept = Path::new(env!("CARGO_MANIFEST_DIR")).join(kept);
        let (folder, files) = (tempfile::tempdir().unwrap(), contents(&kept));
        for (name, bytes) in &files {
            crate::content::write_file(&folder.path().join(name), bytes).unwrap();
        }
        let Open { mut campaign, news, .. } = open(folder.path()).unwrap();
        let (view, text) =
            (campaign.view(), String::from_utf8_lossy(&files[MANIFEST]).replace('\r', ""));
        assert!(news.is_empty() && campaign.game.id == game.id, "{news:?}");
        assert_eq!(view.creatures.len(), text.matches("\"side\": ").count());
        assert!(view.conflict.round() > Some(0) && view.prompt != Prompt::Nothing);
        assert!(view.travel.trek.land.is_some() && view.log.len() > 2);
        assert_eq!(Heading::read(folder.path()).unwrap().format, FORMAT);
        assert!(state_in(folder.path()) == campaign.table.save().unwrap());

        let copies = entries_of(&folder.path().join("checkpoints")).flat_map(fs::read_to_string);
        assert_eq!(copies.filter(|it| it.ends_with(&text)).count(), usize::from(format < FORMAT));
        let mut monkey = Monkey::new(campaign.rules.clone(), Generator::seeded(0));
        for _ in 0..50 {
            let order = monkey.order(&mut *campaign.table);
            _ = campaign.table.order(order);
            assert_eq!(campaign.table.faults(), Vec::<String>::new());
        }
    }
}
