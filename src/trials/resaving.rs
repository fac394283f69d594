//! The same file, saved in other ways, reads the same; a misspelt one does not read at all.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{mangling::pieces, samples};
use crate::{
    content::Source,
    dice::Generator,
    formats::read_map,
    games::GAMES,
    table::{Order, Pace, Ruleset, Spot},
};

pub fn encodings(text: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let wide = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect();
    let old_mac = text.replace('\n', "\r").into();
    vec![wide(u16::to_le_bytes), wide(u16::to_be_bytes), old_mac, windows.clone().into()]
}

/// With its keys shuffled and in any case, numbers as text, nulls and keys that mean nothing.
fn loosened(value: &Value, generator: &mut Generator) -> Value {
    match value {
        Value::Number(number) if generator.odds(0.5) => format!(" {number} ").into(),
        Value::Array(items) => items.iter().map(|item| loosened(item, generator)).collect(),
        Value::Object(fields) => {
            let is_a_list = fields.keys().all(|key| key.len() == 1 && !"xywh".contains(key));
            let mut all: Vec<_> =
                fields.iter().map(|(k, v)| (k.clone(), loosened(v, generator))).collect();
            if !is_a_list {
                all.iter_mut().for_each(|it| {
                    it.0 = if generator.odds(0.3) { it.0.to_uppercase() } else { it.0.clone() }
                });
                all.push(("unheardOf".into(), Value::Null));
                all.extend(fields.contains_key("name").then(|| ("uid".into(), 7.into())));
                all.sort_by_cached_key(|_| generator.seed());
            }
            all.into_iter().collect()
        }
        other => other.clone(),
    }
}

/// With stray spaces, and its keys and some of its words in another case.
fn retyped(text: &str, generator: &mut Generator) -> String {
    let piece = |piece: &str| match piece {
        "(" | "," | ":" if generator.odds(0.1) => format!(" {piece}\t "),
        "true" | "false" | "None" | "Some" => piece.into(),
        _ if piece.starts_with(char::is_alphabetic) && generator.odds(0.01) => piece.to_uppercase(),
        _ => piece.into(),
    };
    pieces(text).into_iter().map(piece).collect()
}

fn ways(text: &str) -> Vec<Vec<u8>> {
    let otherwise = |seed| match serde_json::from_str(text) {
        Ok(value) => format!("\n {}\n\n", loosened(&value, &mut Generator::seeded(seed))),
        Err(_) if text.contains('(') => retyped(text, &mut Generator::seeded(seed)),
        Err(_) => text.to_lowercase().replace('\t', " \t"),
    };
    encodings(text).into_iter().chain((0..20).map(|seed| otherwise(seed).into())).collect()
}

#[test]
fn a_map_is_the_same_however_it_was_saved() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("Мои карты");
    std::fs::create_dir(&folder).unwrap();
    for (ending, text) in [
        ("dd2vtt", samples::universal_vtt()),
        ("json", samples::watabou()),
        ("json", samples::donjon()),
        ("tsv", samples::donjon_tsv()),
        ("ron", samples::dungeon()),
    ] {
        let read = |ending: &str, bytes: &[u8]| {
            let file = folder.join(format!("склеп 1.{ending}"));
            std::fs::write(&file, bytes).unwrap();
            read_map(&file).map(|import| (import.dungeon, import.warnings))
        };
        let clean = read(ending, text.as_bytes()).unwrap();
        assert!(!clean.0.levels[0].portals.is_empty(), "{text}");
        for bytes in ways(&text) {
            let again = read(&ending.to_uppercase(), &bytes).unwrap();
            assert!(again == clean, "{}", String::from_utf8_lossy(&bytes));
        }
    }
}

/// Every one of these entries as it would be saved on a table.
fn sheets(rules: &Ruleset, file: &str) -> String {
    let mut table = rules.clone().new_table(Generator::seeded(0), Pace::Stepwise);
    for entry in rules.entries().iter().filter(|entry| entry.file.eq_ignore_ascii_case(file)) {
        let entry = entry.name.to_uppercase();
        table
            .order(Order::Add { entry, side: None, spot: Spot::Near(None), hidden: true })
            .unwrap();
    }
    let state = table.save().unwrap().state;
    assert!(state.head_count() > 0);
    ron::to_string(&state).unwrap()
}

#[test]
fn a_creature_is_the_same_however_it_was_saved() {
    let heroes = GAMES.iter().map(|game| {
        let file = samples::content(game.id).into_iter().find(|it| it.path.ends_with("heroes.ron"));
        (game, "own.ron", file.unwrap().text)
    });
    for (game, name, text) in heroes.chain([(&GAMES[0], "own.json", samples::fultimator())]) {
        let read = |name: &str, bytes: &[u8]| {
            sheets(&game.rules(&[Source::decode(name, bytes).unwrap()]).unwrap(), name)
        };
        let clean = read(name, text.as_bytes());
        for bytes in ways(&text).into_iter().take(10) {
            assert!(
                read(&name.to_uppercase(), &bytes) == clean,
                "{}",
                String::from_utf8_lossy(&bytes)
            );
        }
    }
}

/// Each text with one key misspelt, once for each key under each other key.
fn misspelt<'a>(
    text: &'a str,
    tried: &'a mut BTreeSet<[String; 2]>,
) -> impl Iterator<Item = (String, String)> + 'a {
    let (all, mut owners, mut word) = (pieces(text), vec![""], "");
    let mut found = Vec::new();
    for (at, piece) in all.iter().enumerate() {
        match *piece {
            "(" | "[" | "{" => owners.push(word),
            ")" | "]" | "}" => word = owners.pop().unwrap(),
            _ if piece.starts_with(char::is_alphabetic) => word = piece,
            _ => {}
        }
        let is_key = piece.starts_with(char::is_lowercase) && all.get(at + 1) == Some(&":");
        if is_key && tried.insert([owners[owners.len() - 1].into(), piece.to_string()]) {
            found.push(at);
        }
    }
    found
        .into_iter()
        .map(move |at| (all[at].into(), all[..=at].concat() + "x" + &all[at + 1..].concat()))
}

#[test]
fn a_misspelt_key_is_always_an_error_with_a_suggestion() {
    let mut silent = Vec::new();
    let mut judge = |path: &str, key: &str, error: Option<String>| {
        if !error.as_ref().is_some_and(|it| it.contains(&format!("`{key}x`; "))) {
            silent.push(format!("{path}: {key}: {error:?}"));
        }
    };
    let mut count = 0;
    for (game, folder) in GAMES.iter().map(|game| (game, game.id)).chain([(&GAMES[2], "travel")]) {
        let (files, mut tried) = (samples::content(folder), BTreeSet::new());
        // A game's file that does not parse is reported before any name in it is looked for.
        let mut assets = samples::content(game.id);
        assets.retain(|it| folder == "travel" || it.path.ends_with("demo.ron"));
        for Source { path, text } in files.iter().filter(|it| !it.path.ends_with("demo.ron")) {
            for (key, text) in misspelt(text, &mut tried) {
                let read = game.rules_from(&assets, &[Source { path: path.clone(), text }]);
                judge(path, &key, read.err().map(|it| it.to_string()));
                count += 1;
            }
        }
    }
    for (key, text) in misspelt(&samples::dungeon(), &mut BTreeSet::new()) {
        let read = crate::formats::parse_map(&Source { path: "a.ron".into(), text });
        judge("a dungeon", &key, read.err().map(|it| it.to_string()));
    }
    assert!(silent.is_empty() && count > 300, "of {count}: {silent:#?}");
}
