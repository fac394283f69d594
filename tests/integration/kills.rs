//! The real program, killed or panicking while it saves.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::{json, lanthorn};

fn soak(folder: &Path, orders: u64, seed: u64) -> Command {
    let mut command = lanthorn();
    command.arg("soak").arg(folder).env("LANTHORN_HOME", folder.with_file_name("home"));
    command.args(["--orders", &orders.to_string(), "--seed", &seed.to_string()]);
    command
}

fn start(folder: &Path, game: &str) {
    json(&["new", folder.to_str().unwrap(), "--rules", game, "--demo", "--seed", "1"]);
    let file = folder.join("campaign.ron");
    let text = std::fs::read_to_string(&file).unwrap().replacen("name: \"", "name: \"soak ", 1);
    std::fs::write(file, text).unwrap();
}

/// The state that it opens in, which it must do with nothing to mend.
fn opened(folder: &Path) -> String {
    let output = soak(folder, 0, 0).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(said.starts_with("state ") && said.lines().count() == 1, "{said}");
    said.trim().into()
}

/// `LANTHORN_KILLS=500` kills it that often.
#[test]
fn after_any_kill_the_campaign_opens_in_a_state_that_it_had_and_no_older_than_its_last_save() {
    let kills: u64 = std::env::var("LANTHORN_KILLS").map_or(12, |count| count.parse().unwrap());
    let (root, mut random) = (tempfile::tempdir().unwrap(), StdRng::seed_from_u64(1));
    let (mut moved_on, mut half_written) = (0, 0);
    for kill in 0..kills {
        let game = ["fabula", "fogent", "femto"][kill as usize % 3];
        let folder = root.path().join(game);
        if kill < 3 {
            start(&folder, game);
        }
        let mut program = soak(&folder, u64::MAX, kill).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(program.stdout.take().unwrap()).lines().map(Result::unwrap);
        let first = lines.next().unwrap();
        let listener =
            std::thread::spawn(move || [first].into_iter().chain(lines).collect::<Vec<_>>());
        if kill == 0 {
            let second = soak(&folder, 0, 0).output().unwrap();
            assert!(String::from_utf8_lossy(&second.stderr).contains("open in another Lanthorn"));
        }
        std::thread::sleep(Duration::from_micros(random.random_range(0..300_000)));
        assert!(program.try_wait().unwrap().is_none(), "it ended by itself with seed {kill}");
        program.kill().unwrap();
        program.wait().unwrap();

        let lines = listener.join().unwrap();
        let had: Vec<&String> = lines.iter().filter(|line| line.starts_with("state ")).collect();
        let written = lines.iter().filter_map(|it| it.strip_prefix("written ")?.parse().ok()).max();
        let files = [folder.clone(), folder.join("backups")]
            .into_iter()
            .flat_map(|it| it.read_dir().unwrap());
        let names = files.map(|it| it.unwrap().file_name().into_string().unwrap());
        half_written += u64::from(names.into_iter().any(|it| it.contains(".ron.")));
        let state = opened(&folder);
        assert!(had[written.unwrap_or(0)..].contains(&&state), "kill {kill}: {state} in {lines:?}");
        moved_on += u64::from(state != *had[0]);
    }
    println!("{kills} kills: {moved_on} after a save, {half_written} with a manifest half written");
    assert!(moved_on > 0);
}

#[test]
fn a_panic_keeps_the_last_change_and_leaves_a_report() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("saga");
    start(&folder, "fabula");
    let output = soak(&folder, 30, 1).arg("--panic").output().unwrap();
    let (said, complaint) =
        (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
    assert_eq!(said.lines().rfind(|line| line.starts_with("state ")).unwrap(), opened(&folder));
    let report = std::fs::read_to_string(complaint.trim().rsplit_once("See ").unwrap().1).unwrap();
    assert!(!output.status.success() && report.contains("a panic was asked for"), "{report}");
}

#[test]
fn a_campaign_is_exported_and_imported() {
    let root = tempfile::tempdir().unwrap();
    let [from, zip, to] = ["from", "saga.zip", "to"].map(|name| root.path().join(name));
    start(&from, "femto");
    json(&["export", from.to_str().unwrap(), zip.to_str().unwrap()]);
    assert_eq!(json(&["import", zip.to_str().unwrap(), to.to_str().unwrap()])["rules"], "femto");
    assert_eq!(opened(&to), opened(&from));
}
