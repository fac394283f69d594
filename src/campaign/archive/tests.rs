//! Dungeons going into the archive and out again.

use super::*;
use crate::formats::furnished;

fn archive() -> (tempfile::TempDir, Archive) {
    let home = tempfile::tempdir().unwrap();
    let archive = Archive(home.path().join("archive"));
    (home, archive)
}

fn add(archive: &Archive, dungeon: &Dungeon) -> String {
    let id = Archive::fresh_id(&dungeon.name);
    archive.write(&id, dungeon).unwrap();
    id
}

#[test]
fn a_dungeon_comes_back_whole_with_its_pictures_kept_out_of_its_text() {
    let (_home, archive) = archive();
    let id = add(&archive, &furnished());
    assert_eq!(archive.read(&id).unwrap(), furnished());
    assert!(!fs::read_to_string(archive.0.join(&id).join(FILE)).unwrap().contains("embedded"));
    archive.write_thumbnail(&id, &furnished()).unwrap();
    let listing = archive.list().remove(0);
    assert_eq!((listing.name.as_str(), listing.levels, listing.rooms), ("Old Keep", 2, 1));
    let thumbnail =
        image::load_from_memory(&listing.thumbnail.unwrap().bytes.get().unwrap()).unwrap();
    assert!(thumbnail.width() <= 320 && thumbnail.height() <= 200);
}

#[test]
fn the_newest_is_first_and_a_search_reads_names_concept_notes_and_foes() {
    let (_home, archive) = archive();
    assert_eq!(archive.list(), []);
    let ids = [(); 3].map(|()| add(&archive, &furnished()));
    for (id, day) in ids.iter().zip([2, 3, 1]) {
        let file = fs::File::options().write(true).open(archive.0.join(id).join(FILE)).unwrap();
        file.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(day)).unwrap();
    }
    let list = archive.list();
    assert!(list.iter().map(|it| &it.id).eq([&ids[1], &ids[0], &ids[2]]));
    for search in ["", " KEEP old", "cellar", "cult", "flagstone", "Hush Weaver", "врата"] {
        assert!(list[0].matches(search), "{search}");
    }
    assert!(!list[0].matches("keep dragon"));
}

#[test]
fn removing_is_undone_by_restoring_and_frees_no_id() {
    let (_home, archive) = archive();
    let id = add(&archive, &furnished());
    archive.remove(&id).unwrap();
    assert!(archive.list().is_empty() && archive.remove(&id).is_err());
    assert_ne!(Archive::fresh_id("Old Keep"), id);
    assert_ne!(Archive::fresh_id("New"), Archive::fresh_id("New"));
    archive.restore(&id).unwrap();
    assert_eq!(archive.read(&id).unwrap(), furnished());
    assert!(archive.restore(&id).is_err() && archive.read(&id).is_ok());
}

#[test]
fn a_lost_picture_keeps_its_place_and_a_damaged_dungeon_is_never_overwritten() {
    let (_home, archive) = archive();
    let id = add(&archive, &furnished());
    let folder = archive.0.join(&id);
    let picture = furnished().levels.remove(1).picture.unwrap();
    fs::remove_file(folder.join(picture.file_name())).unwrap();
    let dungeon = archive.read(&id).unwrap();
    assert!(dungeon.levels[1].picture.as_ref().unwrap().is_lost());
    archive.write(&id, &dungeon).unwrap();
    fs::write(folder.join(picture.file_name()), picture.bytes()).unwrap();
    assert_eq!(archive.read(&id).unwrap(), furnished());

    fs::write(folder.join(FILE), "Dungeon(format: 7)").unwrap();
    assert!(archive.list()[0].fault.as_ref().unwrap().contains("is in format 7"));
    assert!(archive.write(&id, &furnished()).unwrap_err().message.contains("is kept"));
    assert_eq!(fs::read_to_string(folder.join(FILE)).unwrap(), "Dungeon(format: 7)");
}

#[test]
fn neither_a_faulty_dungeon_nor_an_id_that_leaves_the_archive_is_written() {
    let (_home, archive) = archive();
    assert!(archive.write("empty", &Dungeon::default()).unwrap_err().message.contains("0 levels"));
    for id in ["../out", "..", "", ".removed", "a/b"] {
        assert!(archive.write(id, &furnished()).is_err(), "{id}");
    }
}
