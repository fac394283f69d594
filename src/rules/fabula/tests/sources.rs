//! The tests' own text, for the guards that nothing goes without one.

use std::{fs, path::Path};

/// Each test of the modules in this file's folder, as its name and its body.
pub(super) fn tests_beside(file: &str) -> Vec<(String, String)> {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
    let read = |module: &str| {
        let path = file.with_file_name(module).with_extension("rs");
        fs::read_to_string(path).unwrap().replace('\r', "")
    };
    let mut tests = Vec::new();
    for module in read("mod").lines().filter_map(|l| l.strip_prefix("mod ")?.strip_suffix(';')) {
        for test in read(module).split("\n#[test]\nfn ").skip(1) {
            let (name, rest) = test.split_once('(').unwrap();
            tests.push((name.to_owned(), rest.split("\n}\n").next().unwrap().to_owned()));
        }
    }
    tests
}

/// How the name of a test of this subject begins.
pub(super) fn prefix(name: &str) -> String {
    format!("{}_", name.to_lowercase().replace([' ', '-'], "_").replace(['!', '\''], ""))
}
