//! The grid that map makers put in a file's name: `Inn [22x17]`, `crypt_70ppi`.

use std::ops::RangeInclusive;

use bevy::math::Vec2;

const CELL_IN_PIXELS: RangeInclusive<f32> = 8.0..=1200.0;
const UNITS: [&str; 8] = ["ppi", "dpi", "px", "ppg", "pps", "ppc", "pixel", "pixels"];
const TIMES: [&str; 3] = ["x", "×", "by"];

/// The size of a cell in pixels, if the name gives one that suits a picture of this size.
pub fn cell_in(name: &str, pixels: Vec2) -> Option<Vec2> {
    let letters: Vec<char> = name.to_lowercase().chars().collect();
    let kind = |letter: &char| {
        (letter.is_ascii_digit() || *letter == '.', letter.is_alphabetic(), *letter == '×')
    };
    let runs = letters.chunk_by(|a, b| kind(a) == kind(b)).map(String::from_iter);
    let words: Vec<String> = runs
        .map(|run| run.trim_matches('.').to_owned())
        .filter(|run| run.contains(|letter: char| letter.is_alphanumeric() || letter == '×'))
        .collect();
    let number = |at: usize| words.get(at)?.parse::<f32>().ok().filter(|it| it.is_finite());
    let is =
        |at: usize, known: &[&str]| words.get(at).is_some_and(|it| known.contains(&it.as_str()));
    let suits = |cell: &Vec2| {
        CELL_IN_PIXELS.contains(&cell.x)
            && (cell.x / cell.y - 1.0).abs() < 0.01
            && (pixels / *cell).min_element() >= 2.0
    };
    let counts = (0..words.len()).filter(|at| is(at + 1, &TIMES) && !is(at + 3, &["px"]));
    let counts = counts.filter_map(|at| Some(Vec2::new(number(at)?, number(at + 2)?)));
    // Some makers put the height first.
    let by_count =
        counts.flat_map(|count| [count, Vec2::new(count.y, count.x)]).map(|count| pixels / count);
    // `70x70px` is a cell, and `1400x700px` is not.
    let paired = |at: usize| at >= 2 && is(at - 1, &TIMES) && number(at - 2) != number(at);
    let sizes = (0..words.len()).filter(|at| is(at + 1, &UNITS) && !paired(*at));
    by_count.chain(sizes.filter_map(number).map(Vec2::splat)).find(suits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_believed_only_where_it_suits_the_picture() {
        for (name, cell) in [
            ("Crypt 40x30", Some(70.0)),
            ("Inn [20 X 15] v1.2", Some(140.0)),
            ("tall_30×40", Some(70.0)),
            ("2800x2100 cave (28by21)", Some(100.0)),
            ("crypt_70ppi", Some(70.0)),
            ("Map2-140 px.night", Some(140.0)),
            ("scan 70.4DPI", Some(70.4)),
            ("70x70px", Some(70.0)),
            ("40x40 50px", Some(50.0)),
            ("40x31", None),
            ("2800x2100", None),
            ("800x600px", None),
            ("2800px", None),
            ("0x0 infx1 box 3", None),
        ] {
            assert_eq!(cell_in(name, Vec2::new(2800.0, 2100.0)), cell.map(Vec2::splat), "{name}");
        }
    }
}
