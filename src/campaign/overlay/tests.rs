//! The GM's files changing while a campaign is open.

use std::fs;

use tempfile::TempDir;

use super::*;
use crate::{
    content::write_atomically,
    dice::Generator,
    games::GAMES,
    table::{EntryKind, Order, Pace, Spot},
};

const USER: &str = "home/content/fabula";
const CAMPAIGN: &str = "saga/content";

struct Folders {
    root: TempDir,
    overlay: Overlay,
}

impl Folders {
    fn new() -> Self {
        let root = tempfile::tempdir().unwrap();
        let (home, campaign) = (Home::at(root.path().join("home")), root.path().join("saga"));
        Self { overlay: Overlay::new(&home, &GAMES[0], Some(&campaign)), root }
    }

    fn path(&self, folder: &str, name: &str) -> PathBuf {
        self.root.path().join(folder).join(format!("{name}.ron"))
    }

    fn write(&mut self, folder: &str, name: &str, text: impl AsRef<[u8]>) -> &mut Self {
        write_atomically(&self.path(folder, name), text.as_ref()).unwrap();
        self
    }

    /// A beast in a file of its own name, with `rest` on the second line.
    fn beast(&mut self, folder: &str, name: &str, rest: &str) -> &mut Self {
        let dice = "attributes: (dex: d8, ins: d8, mig: d8, wlp: d8)";
        let text =
            format!("Creature(name: \"{name}\", icon: Paw, species: Beast, {dice},\n{rest})");
        self.write(folder, name, text)
    }

    /// The new rules, if there are any, and the problems without their folders.
    fn refresh(&mut self) -> (Option<Ruleset>, Vec<String>) {
        let (rules, problems) = self.overlay.refresh(|extra| GAMES[0].rules(extra));
        let told = problems.0.into_iter().map(|mut problem| {
            problem.file = Path::new(&problem.file).file_name().unwrap().display().to_string();
            problem.to_string()
        });
        (rules, told.collect())
    }

    #[track_caller]
    fn level(&mut self, name: &str) -> u8 {
        self.refresh().0.unwrap().entry(name).unwrap().0.level
    }
}

#[test]
fn the_campaigns_entry_lies_over_the_users_and_that_over_the_built_in() {
    let built_in = GAMES[0].rules(&[]).unwrap();
    let entries = built_in.entries();
    let entry = entries.iter().find(|entry| entry.kind == EntryKind::Creature).unwrap();
    let (mut folders, name) = (Folders::new(), entry.name.as_str());
    assert!(matches!(folders.refresh(), (None, problems) if problems.is_empty()));
    assert_eq!(folders.beast(CAMPAIGN, name, "level: 31").level(name), 31);
    assert_eq!(folders.beast(USER, name, "level: 22").level(name), 31);
    assert!(folders.refresh().0.is_none());
    for (folder, left) in [(CAMPAIGN, 22), (USER, entry.level)] {
        fs::remove_file(folders.path(folder, name)).unwrap();
        assert_eq!(folders.level(name), left);
    }
}

#[test]
fn a_file_with_a_mistake_keeps_its_last_good_version_and_the_others_move_on() {
    let mut folders = Folders::new();
    assert_eq!(folders.beast(USER, "Elk", "level: 10").level("Elk"), 10);
    folders.beast(USER, "Elk", "levle: 15").beast(USER, "Hare", "level: 20");
    let (rules, problems) = folders.refresh();
    let rules = rules.unwrap();
    assert_eq!(["Elk", "Hare"].map(|name| rules.entry(name).unwrap().0.level), [10, 20]);
    assert_eq!(problems, ["Elk.ron:2: unknown key `levle`; did you mean `level`?"]);
    assert!(matches!(folders.refresh(), (None, again) if again == problems));
    assert_eq!(folders.beast(USER, "Elk", "level: 15").level("Elk"), 15);
}

#[test]
fn a_file_that_was_never_good_is_left_out_and_one_that_is_not_text_keeps_its_last() {
    let mut folders = Folders::new();
    folders.beast(USER, "Elk", "level: 10").refresh();
    folders.write(USER, "Elk", b"(\n\xC8\xEB)").beast(USER, "Hare", "level: 20");
    let (rules, problems) =
        folders.beast(CAMPAIGN, "Imp", "level: 5, spells: [\"Ignus\"]").refresh();
    let rules = rules.unwrap();
    assert!(
        rules.entry("Elk").is_ok() && rules.entry("Hare").is_ok() && rules.entry("Imp").is_err()
    );
    assert_eq!(
        problems,
        [
            "Elk.ron:2: is not UTF-8 or UTF-16 text; save it as UTF-8",
            "Imp.ron:2: Imp: there is no spell \"Ignus\"; did you mean \"ignis\"?",
        ]
    );
}

#[test]
fn a_change_that_breaks_another_file_is_reported_there_and_not_used() {
    let mut folders = Folders::new();
    folders.write(USER, "spells", "Spell(name: \"Bugle\")");
    assert_eq!(folders.beast(CAMPAIGN, "Elk", "level: 10, spells: [\"Bugle\"]").level("Elk"), 10);
    let (rules, problems) = folders.write(USER, "spells", "Spell(name: \"Bugler\")").refresh();
    assert_eq!(problems, ["Elk.ron:2: Elk: there is no spell \"Bugle\"; did you mean \"bugler\"?"]);
    assert!(rules.is_none() && folders.overlay.sources()[0].text.contains("\"Bugle\""));
}

#[test]
fn new_rules_reach_an_open_table_and_whoever_is_on_it_keeps_their_sheet() {
    let mut folders = Folders::new();
    let mut rules = |level| folders.beast(USER, "Elk", level).refresh().0.unwrap();
    let mut table = rules("level: 10").new_table(Generator::seeded(0), Pace::Brisk);
    let add = Order::Add { entry: "Elk".into(), side: None, spot: Spot::Near(None), hidden: false };
    for order in [add.clone(), Order::UseRules(rules("level: 15")), add] {
        table.order(order).unwrap();
    }
    let summaries = table.view().creatures.into_iter().map(|creature| creature.card.summary);
    assert_eq!(summaries.collect::<Vec<_>>(), ["Level 10 beast", "Level 15 beast"]);
}
