//! The source keeps to the layers of `docs/architecture.md`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::content::entries_of;

/// The first step of each path that follows `root` in the text, with groups in braces opened.
fn paths_from<'a>(root: &str, text: &'a str) -> Vec<&'a str> {
    let word = |text: &'a str| text.trim_start().split(|it: char| !it.is_alphanumeric()).next();
    let mut found = Vec::new();
    for rest in text.split(root).skip(1) {
        found.extend(word(rest));
        let mut depth = 0;
        for (at, letter) in rest.char_indices() {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            match (depth, letter) {
                (0, _) => break,
                (1, '{' | ',') => found.extend(word(&rest[at + 1..])),
                _ => {}
            }
        }
    }
    found.retain(|word| !word.is_empty());
    found
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    match path.is_dir() {
        true => entries_of(path).flat_map(|inner| files_under(&inner)).collect(),
        false => vec![path.into()],
    }
}

/// Each file's module path and its text, less the tests, which may use any layer.
fn modules() -> Vec<(Vec<String>, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let modules = files_under(&root).into_iter().map(|file| {
        let stem = file.strip_prefix(&root).unwrap().with_extension("");
        let steps = stem.iter().map(|step| step.to_string_lossy().into_owned());
        let text = fs::read_to_string(file).unwrap();
        let text = text.split("mod tests {").next().unwrap().to_owned();
        (steps.filter(|step| step != "mod").collect::<Vec<_>>(), text)
    });
    let is_test = |path: &[String], text: &str| {
        text.contains("#[test]") || path.iter().any(|step| step.ends_with("tests"))
    };
    let is_root = |path: &[String]| ["lib", "main"].contains(&&*path[0]);
    modules.filter(|(path, text)| !is_root(path) && !is_test(path, text)).collect()
}

#[test]
fn paths_are_found_inside_and_outside_braces() {
    let text = "use crate::{\n map::{Grid, Map},\n dice,\n};\nfn f() { crate::table::go(a, b) }";
    assert_eq!(paths_from("crate::", text), ["map", "dice", "table"]);
}

#[test]
fn each_layer_uses_only_those_before_it() {
    let declared = include_str!("../lib.rs").lines().filter_map(|line| line.strip_prefix("mod "));
    let layers: Vec<&str> = declared.map(|name| name.trim_end_matches(';')).collect();
    let level = |name: &str| layers.iter().position(|layer| *layer == name).unwrap();
    let modules = modules();
    assert!(layers.iter().all(|layer| modules.iter().any(|(path, _)| path[0] == *layer)));
    for (path, text) in modules {
        for used in paths_from("crate::", &text) {
            assert!(level(used) <= level(&path[0]), "{path:?} uses {used}");
        }
        assert!(!text.contains(&"super::".repeat(path.len())), "{path:?} leaves by `super`");
    }
}

#[test]
fn a_game_is_named_only_by_itself_its_sheets_and_the_list_of_games() {
    let games = crate::games::GAMES.each_ref().map(|game| game.id);
    for (path, text) in modules().into_iter().filter(|(path, _)| path[0] != "games") {
        for game in paths_from("rules::", &text).into_iter().filter(|it| games.contains(it)) {
            let homes = [vec!["rules", game], vec!["app", "sheets", game]];
            let is_home = |home: &Vec<&str>| path.iter().take(home.len()).eq(home);
            assert!(homes.iter().any(is_home), "{path:?} names {game}");
        }
    }
}

#[test]
fn only_the_search_for_a_display_knows_which_system_it_is_on() {
    let signs = ["std::os::", "target_os", "cfg(unix", "cfg(windows", "Command::new"];
    let knows = |text: &str| signs.iter().any(|sign| text.contains(sign));
    let knowing = modules().into_iter().filter(|(_, text)| knows(text));
    assert_eq!(knowing.map(|(path, _)| path.join("/")).collect::<Vec<_>>(), ["app/startup"]);
}
