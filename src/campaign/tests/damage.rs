//! Files that are cut off, missing, or written by somebody else.

use super::*;
use crate::{
    content::entries_of,
    map::{Art, Prop},
};

fn cut_off(file: &Path) -> Vec<u8> {
    let mut bytes = fs::read(file).unwrap();
    bytes.truncate(bytes.len() / 2);
    fs::write(file, &bytes).unwrap();
    bytes
}

fn first_in(folder: &Path, shelf: &str) -> PathBuf {
    entries_of(&folder.join(shelf)).min().unwrap()
}

#[test]
fn any_text_file_that_is_cut_off_or_missing_costs_nothing_and_is_kept() {
    for (shelf, is_missing) in
        ["", "maps", "log"].into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        let (folder, saved) = lived_in();
        let folder = folder.path();
        let file = if shelf.is_empty() { folder.join(MANIFEST) } else { first_in(folder, shelf) };
        let left = cut_off(&file);
        if is_missing {
            fs::remove_file(&file).unwrap();
        }
        let name = file.file_name().unwrap().to_str().unwrap();
        assert!(reopen(folder).err().unwrap().contains(name));

        let Open { mut campaign, news, .. } = open(folder).unwrap();
        assert!(campaign.table.save().unwrap() == saved, "{name}");
        assert!(matches!(&news[..], [only] if only.contains(name)), "{news:?}");
        let kept: Vec<_> = entries_of(&folder.join("damaged")).flat_map(fs::read).collect();
        assert_eq!(kept, if is_missing { vec![] } else { vec![left] });
        assert!(state_in(folder) == saved);
    }
}

#[test]
fn with_both_copies_of_the_manifest_damaged_the_newest_good_backup_opens() {
    let folder = tempfile::tempdir().unwrap();
    let mut campaign = demo();
    let mut store = campaign.create(folder.path()).unwrap();
    let earlier = roll_and_write(&mut campaign, &mut store, 3);
    store.back_up().unwrap();
    roll_and_write(&mut campaign, &mut store, 3);
    store.back_up().unwrap();
    drop(store);
    let newest = versions(folder.path()).remove(0).file;
    for file in [folder.path().join(MANIFEST), layout::latest(folder.path()), newest] {
        fs::write(file, [0; 4096]).unwrap();
    }
    let Open { mut campaign, news, .. } = open(folder.path()).unwrap();
    assert!(campaign.table.save().unwrap() == earlier);
    assert!(news[1].contains("Play is back at") && news[1].contains("damaged"), "{news:?}");
    assert_eq!(entries_of(&folder.path().join("damaged")).count(), 2);
}

#[test]
fn a_campaign_with_no_good_version_or_from_a_newer_lanthorn_is_refused_untouched() {
    let (folder, _) = lived_in();
    let (folder, file) = (folder.path(), folder.path().join(MANIFEST));
    let good = fs::read_to_string(&file).unwrap();
    let refused = |cause: &str| {
        let before = contents(folder);
        let message = open(folder).err().unwrap();
        assert!(message.contains(cause) && contents(folder) == before, "{message}");
    };
    let newer = good.replace(&format!("format: {FORMAT},"), "format: 99,");
    for (text, cause) in [
        (newer[..900].to_owned(), "is in format 99"),
        (newer.replace("name:", "later: (1),\nname:"), "is in format 99"),
        (good.replace("rules: \"fabula\"", "rules: \"chess\""), "no game \"chess\""),
    ] {
        fs::write(&file, text).unwrap();
        refused(cause);
    }
    fs::remove_dir_all(folder.join("backups")).unwrap();
    fs::write(&file, &good[..good.len() / 2]).unwrap();
    refused("no backup of it can be opened either");
}

#[test]
fn what_is_lost_for_now_leaves_a_placeholder_and_comes_back_whole() {
    let (folder, saved) = lived_in();
    let (folder, away) = (folder.path(), tempfile::tempdir().unwrap());
    let shelves = ["maps", "pictures", "attachments", "log"];
    fs::remove_dir_all(folder.join("backups")).unwrap();
    shelves.iter().for_each(|it| fs::rename(folder.join(it), away.path().join(it)).unwrap());

    let Open { mut campaign, mut store, news } = open(folder).unwrap();
    assert_eq!(news.len(), 6, "{news:?}");
    let view = campaign.view();
    let picture = view.scene.place.map().picture.clone().unwrap();
    assert!(picture.is_lost() && picture.decode().is_ok());
    assert!(view.for_players().figures.iter().all(|it| it.side == Side::Party));
    store.write(&campaign.heading(), &campaign.table.save().unwrap()).unwrap();

    shelves.iter().for_each(|it| fs::rename(away.path().join(it), folder.join(it)).unwrap());
    assert!(state_in(folder) == saved);
}

#[test]
fn a_cut_off_picture_is_put_aside() {
    let (folder, _) = lived_in();
    let left = cut_off(&first_in(folder.path(), "pictures"));
    let Open { campaign, news, .. } = open(folder.path()).unwrap();
    assert!(news[0].contains("is damaged") && news[0].contains("placeholder"), "{news:?}");
    assert!(campaign.view().scene.place.map().picture.as_ref().unwrap().is_lost());
    assert_eq!(fs::read(first_in(folder.path(), "damaged")).unwrap(), left);
}

#[test]
fn a_props_lost_picture_is_told_of_and_one_that_it_never_had_is_not() {
    let (folder, mut campaign) = (tempfile::tempdir().unwrap(), demo());
    let idol = Picture::new(crate::trials::samples::png(8, 8)).unwrap();
    let (name, one) = (idol.file_name().to_owned(), bevy::math::Vec2::ONE);
    let props = [&name, "never had.png"].map(|it| Prop::with(Art::Own(it.into()), one, one)).into();
    let prop_pictures = [(name.clone(), idol)].into();
    let map = Map { props, prop_pictures, ..(*campaign.rules.demo().map).clone() };
    campaign.table.order(Order::OpenMap(map.into())).unwrap();
    campaign.create(folder.path()).unwrap();
    fs::remove_file(first_in(folder.path(), "pictures")).unwrap();
    let Open { campaign, news, .. } = open(folder.path()).unwrap();
    assert!(
        matches!(&news[..], [only] if only.contains(&format!("{name} is missing"))),
        "{news:?}"
    );
    assert!(campaign.view().scene.place.map().prop_pictures[&name].is_lost());
}

#[test]
fn a_creature_outlives_its_content_file() {
    let (folder, game) = (tempfile::tempdir().unwrap(), &GAMES[0]);
    let own = Source { path: "own.json".into(), text: crate::trials::samples::fultimator() };
    let mut campaign = Campaign::new(game, game.rules(&[own]).unwrap(), &Start::Empty, 0).unwrap();
    let add =
        Order::Add { entry: "Mire Toad".into(), side: None, spot: Spot::Near(None), hidden: false };
    campaign.table.order(add.clone()).unwrap();
    campaign.create(folder.path()).unwrap();
    let mut bare = reopen(folder.path()).unwrap().table;
    assert!(bare.order(add).is_err() && bare.save() == campaign.table.save());
}

#[test]
fn a_save_from_another_machine_is_kept_before_it_is_written_over() {
    let (here, there) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (mut ours, mut theirs) = (demo(), demo());
    let mut store = ours.create(here.path()).unwrap();
    let mut other = theirs.create(there.path()).unwrap();
    let synced = roll_and_write(&mut theirs, &mut other, 5);
    fs::copy(there.path().join(MANIFEST), here.path().join(MANIFEST)).unwrap();
    roll_and_write(&mut ours, &mut store, 1);
    roll_and_write(&mut ours, &mut store, 1);
    assert!(checkpoint(here.path(), "Changed elsewhere") == synced);
}

#[test]
fn only_half_written_files_are_swept_away() {
    let (folder, _) = lived_in();
    let gone = [".campaign.ron.a1B2c3", "backups/maps/.abc.ron.XyZ123"];
    let kept = [".gitignore", ".campaign.ron.swp", "maps/.abc.ron.icloud"];
    gone.iter().chain(&kept).for_each(|name| fs::write(folder.path().join(name), "x").unwrap());
    open(folder.path()).unwrap();
    let exists = |name: &str| folder.path().join(name).exists();
    assert_eq!((gone.map(exists), kept.map(exists)), ([false; 2], [true; 3]));
}
