//! Small random changes to a file, most of which leave it well formed enough to be read a long way.

use crate::dice::Generator;

const NUMBERS: [&str; 24] = [
    "0",
    "-1",
    "1",
    "2",
    "0.5",
    "-0.0",
    "1e-30",
    "7",
    "99",
    "127",
    "255",
    "256",
    "999",
    "1001",
    "9999",
    "-9999",
    "32767",
    "-32768",
    "65535",
    "2147483647",
    "-2147483648",
    "4294967295",
    "3e38",
    "-1e12",
];
const OTHERS: [&str; 16] = [
    "\"\"",
    "\"я\"",
    "\"1e99\"",
    "\"NaN\"",
    "\"../x\"",
    "\"ßİ€😀ǅ\"",
    "[]",
    "()",
    "{}",
    "null",
    "None",
    "true",
    "\t",
    "\n",
    "-",
    "é",
];

/// Texts, comments, words, numbers and single marks, which together are all of `text`.
pub fn pieces(mut text: &str) -> Vec<&str> {
    let mut all = Vec::new();
    while let Some(first) = text.chars().next() {
        let is_in_word = |it: char| it.is_alphanumeric() || "_.-".contains(it);
        let mut is_escaped = true;
        let ends_text = |it| !std::mem::replace(&mut is_escaped, it == '\\') && it == '"';
        let length = match first {
            '"' => text.find(ends_text).map(|at| at + 1),
            '/' if text.starts_with("//") => text.find('\n'),
            _ if is_in_word(first) => text.find(|it| !is_in_word(it)),
            _ => Some(first.len_utf8()),
        };
        let (piece, rest) = text.split_at(length.unwrap_or(text.len()));
        all.push(piece);
        text = rest;
    }
    all
}

fn below(generator: &mut Generator, count: usize) -> usize {
    (generator.seed() % count.max(1) as u64) as usize
}

/// From `start` to the end of the item of a list or a struct that it is in.
fn item_end(all: &[&str], start: usize) -> usize {
    let mut depth = 0;
    for (at, piece) in all.iter().enumerate().skip(start) {
        match *piece {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" if depth == 0 => return at,
            ")" | "]" | "}" => depth -= 1,
            "," if depth == 0 => return at + 1,
            _ => {}
        }
    }
    all.len()
}

pub fn mangled_text(text: &str, generator: &mut Generator) -> String {
    let mut all = pieces(text);
    let kind = |piece: &str| match piece.chars().next() {
        Some('0'..='9' | '-') => 0,
        Some('"') => 1,
        Some(first) if first.is_uppercase() => 2,
        Some(',' | '(' | '[' | '{') => 3,
        _ => 4,
    };
    let inner;
    let wanted = *generator.pick(&[0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 3, 4]).unwrap();
    let alike: Vec<usize> = (0..all.len()).filter(|at| kind(all[*at]) == wanted).collect();
    let [Some(&at), Some(&other)] = [(); 2].map(|()| generator.pick(&alike)) else {
        return format!("{text}{}", generator.pick(&OTHERS).unwrap());
    };
    match (wanted, generator.whole(0..=9)) {
        (0, 0..=7) => all[at] = generator.pick(&NUMBERS).unwrap(),
        (1, 0..=3) if all[at].len() > 2 && all[at].ends_with('"') => {
            inner = format!(
                "\"{}\"",
                mangled_text(&all[at][1..all[at].len() - 1], generator).replace('"', "")
            );
            all[at] = &inner;
        }
        (3, choice) => {
            let item = at + 1..item_end(&all, at + 1);
            let copy = all[other + 1..item_end(&all, other + 1)].to_vec();
            let times = if choice == 0 && item.len() < 200 { 40 } else { 2 };
            match choice {
                0..=3 => _ = all.splice(item.clone(), all[item].repeat(times)),
                4..=7 => _ = all.drain(item),
                _ => _ = all.splice(item, copy),
            }
        }
        (_, 8) => all[at] = generator.pick(&OTHERS).unwrap(),
        _ => all[at] = all[other],
    }
    all.concat()
}

pub fn mangled(bytes: &[u8], generator: &mut Generator) -> Vec<u8> {
    if let Some(text) = str::from_utf8(bytes).ok().filter(|_| generator.odds(0.93)) {
        return mangled_text(text, generator).into();
    }
    // An archive's index is at its end.
    let from_end = below(generator, bytes.len().min(400) + 1);
    let at =
        if generator.odds(0.3) { bytes.len() - from_end } else { below(generator, bytes.len()) };
    let (mut bytes, byte) = (bytes.to_vec(), generator.seed() as u8);
    match generator.whole(0..=5) {
        0 => bytes.truncate(at),
        1 => bytes.insert(at, byte),
        2 => bytes.iter_mut().skip(at).take(4).for_each(|it| *it = 0xFF),
        _ => bytes.iter_mut().skip(at).take(1).for_each(|it| *it = byte),
    }
    bytes
}
