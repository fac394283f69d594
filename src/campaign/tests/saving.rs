//! The thread that saves, on a disk that fails and recovers.

use super::*;

fn wait(saver: &Saver, is_it: impl Fn(&SaveState) -> bool) -> SaveState {
    let states = (0..60_000).map(|_| saver.state()).inspect(|_| sleep(Duration::from_millis(1)));
    states.into_iter().find(is_it).unwrap()
}

#[test]
fn a_folder_that_cannot_be_written_keeps_its_save_and_catches_up_by_itself() {
    let root = tempfile::tempdir().unwrap();
    let (folder, home) = (root.path().join("saga"), Home::at(root.path().join("home")));
    let mut campaign = demo();
    let mut saver = Saver::new(campaign.create(&folder).unwrap(), Some(home.clone()), || {});
    let before = campaign.table.save().unwrap();
    fs::write(folder.join("log"), "a file where the folder should go").unwrap();
    let named = roll(&mut campaign, 300);
    saver.save(&mut campaign, Some("Midway".into()));
    let latest = roll(&mut campaign, 1);
    saver.save(&mut campaign, None);

    let rescued = || home.listed(&[]).pop().and_then(|it| reopen(&it.0).ok()?.table.save().ok());
    let state = wait(&saver, |_| rescued().as_ref() == Some(&latest));
    let state = wait(&saver, |it| matches!(it, SaveState::Failed(_))).max(state);
    assert!(matches!(&state, SaveState::Failed(it) if it.contains("-rescued")), "{state:?}");
    assert!(state_in(&folder) == before);

    fs::remove_file(folder.join("log")).unwrap();
    wait(&saver, |it| *it == SaveState::Saved);
    assert!(state_in(&folder) == latest && checkpoint(&folder, "Midway") == named);
    assert_eq!(home.listed(&[]), []);
}

#[test]
fn closing_writes_the_last_change_and_backs_it_up() {
    let folder = tempfile::tempdir().unwrap();
    let mut campaign = demo();
    let mut saver = Saver::new(campaign.create(folder.path()).unwrap(), None, || {});
    let latest = roll(&mut campaign, 2);
    saver.save(&mut campaign, None);
    drop(saver);
    let backup = Campaign::read_version(folder.path(), &versions(folder.path())[0].file, RULES);
    assert!(state_in(folder.path()) == latest && backup.unwrap().table.save().unwrap() == latest);
}

#[test]
fn going_back_keeps_what_is_left_behind_and_waits_for_the_lock() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, mut campaign) = (folder.path(), demo());
    let mut store = campaign.create(folder).unwrap();
    let kept = roll_and_write(&mut campaign, &mut store, 300);
    store.keep_checkpoint("Game night 1").unwrap();
    let latest = roll_and_write(&mut campaign, &mut store, 300);
    let file = versions(folder).into_iter().find(|it| it.name.is_some()).unwrap().file;
    assert!(Campaign::restore(folder, &file, RULES).is_err() && state_in(folder) == latest);

    drop(store);
    Campaign::restore(folder, &file, RULES).unwrap();
    assert!(state_in(folder) == kept && checkpoint(folder, BEFORE_GOING_BACK) == latest);
}
