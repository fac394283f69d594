//! What a printed dungeon says, and where.

use super::{layout::*, *};
use crate::{
    map::{Note, Style},
    paint::tests::{crypt, stocked},
};

fn pages(dungeon: &Dungeon, paper: Paper) -> (Rect, Vec<Page>) {
    lay_out(dungeon, 0, dungeon.levels[0].size, Audience::Gm, paper)
}

/// Each line with where it starts and its size.
fn lines(page: &Page) -> impl Iterator<Item = (Vec2, f32, &str)> {
    page.marks.iter().filter_map(|mark| match mark {
        Mark::Text { at, size, text, .. } => Some((Vec2::from(*at), *size, text.as_str())),
        _ => None,
    })
}

#[test]
fn the_key_lists_each_thing_under_the_room_that_holds_it_and_says_where_stairs_lead() {
    let (mut upper, mut lower) = (stocked(Style::Stone), crypt(Style::Cave));
    (upper.stairs[1].link, lower.stairs[0].link) = (Some(4), Some(4));
    let dungeon = Dungeon {
        name: "Saltmere".into(),
        concept: "Утонувший храм.".into(),
        levels: vec![upper, lower],
    };
    let (_, pages) = pages(&dungeon, Paper::A4);
    let text = lines(&pages[0]).map(|(.., text)| text).collect::<Vec<_>>().join(" ");
    let mut rest = text.as_str();
    // The encounter is nearer to the porch's number, but a door lies between them.
    for expected in [
        "Saltmere Level 1: The crypt",
        "Утонувший храм.",
        "1. Porch Cold air smells of wet stone. A key lies under the third flagstone. 2. Nave",
        "Encounter: Bone warden, Rat ×2. Trap: Darts. Normal check of Agility, or minor harm.",
        "3. Vault",
        "Treasure: Silver bell. A small sum.",
        "The water rises",
        "Up in room 1, out of the dungeon. Down in room 3, to Level 2: The crypt.",
        "LEGEND Door Secret door",
    ] {
        rest = rest.split_once(expected).unwrap_or_else(|| panic!("{expected} in {text}")).1;
    }
    assert_eq!(pages.len(), 1);
}

#[test]
fn a_longer_key_shrinks_to_a_floor_and_then_runs_on_with_nothing_lost_or_covered() {
    let mut sizes = Vec::new();
    for (count, paper) in [(40, Paper::A4), (800, Paper::A4), (3000, Paper::Letter)] {
        let text = (0..count).map(|word| format!("ж{word} ")).collect();
        let notes = vec![Note { text, ..Note::with(Vec2::ONE) }];
        let dungeon = Map { size: Vec2::new(30.0, 20.0), notes, ..Map::default() }.into();
        let (map, pages) = pages(&dungeon, paper);
        let words = pages.iter().flat_map(lines).flat_map(|(.., text)| text.split(' '));
        assert!(words.filter_map(|it| it.strip_prefix('ж')?.parse::<u32>().ok()).eq(0..count));
        for page in &pages {
            let body = Rect::from_corners(Vec2::splat(MARGIN), Vec2::from(page.size) - MARGIN);
            assert!(lines(page).all(|(at, ..)| body.contains(at)));
            assert_eq!(body.size().min_element(), paper.size().x - 2.0 * MARGIN);
        }
        assert!(lines(&pages[0]).all(|(at, ..)| !map.contains(at)));
        sizes.push((lines(&pages[pages.len() - 1]).last().unwrap().1, pages.len()));
    }
    assert!(sizes[1].0 < sizes[0].0 && sizes[..2].iter().all(|it| it.1 == 1), "{sizes:?}");
    assert!(sizes[2].0 == 7.0 && sizes[2].1 > 1, "{sizes:?}");
}

#[test]
fn the_players_pdf_is_that_of_the_dungeon_with_no_secrets() {
    // A strip of map, which is quick to paint.
    let strip = |map: Map| Map { size: Vec2::new(26.0, 1.0), ..map };
    let plain = Dungeon::from(strip(crypt(Style::Stone)));
    let secret = Dungeon { concept: "A lich".into(), ..strip(stocked(Style::Stone)).into() };
    let players = pdf(&secret, Audience::Players, Paper::A4).unwrap();
    assert!(players.starts_with(b"%PDF-"));
    assert!(players == pdf(&plain, Audience::Players, Paper::A4).unwrap());
    assert!(players != pdf(&secret, Audience::Gm, Paper::A4).unwrap());
}
