//! A creature's sheet as a PDF, in any game.

use super::{
    Face,
    page::{self, BLACK, GOLD, GREY, Ink, Mark, Page},
};
use crate::table::{Card, Gauge, StatBlock};

/// As wide as A4 and as tall as US Letter, so that it fits both. All lengths are in points.
const PAGE: (f32, f32) = (595.0, 792.0);
const MARGIN: f32 = 42.0;
const LABEL_WIDTH: f32 = 118.0;
const TEXT_SIZE: f32 = 9.5;
const LINE: f32 = 13.0;
const PIP_PITCH: f32 = 17.0;

const WHITE: Ink = (255, 255, 255);
const WASH: Ink = (238, 234, 224);

/// Marks that flow down the pages.
struct Layout {
    pages: Vec<Vec<Mark>>,
    y: f32,
}

impl Layout {
    fn make_room(&mut self, height: f32) {
        if self.y + height > PAGE.1 - MARGIN {
            self.pages.push(Vec::new());
            self.y = MARGIN;
        }
    }

    fn put(&mut self, mark: Mark) {
        if let Some(page) = self.pages.last_mut() {
            page.push(mark);
        }
    }

    /// With its baseline this far below the current line.
    fn text(&mut self, (x, down): (f32, f32), size: f32, face: Face, ink: Ink, text: &str) {
        self.put(Mark::Text { at: (x, self.y + down), size, face, ink, text: text.to_owned() });
    }

    fn heading(&mut self, name: &str, card: &Card) {
        for line in Face::Bold.wrapped(name, 24.0, PAGE.0 - 2.0 * MARGIN) {
            self.make_room(30.0);
            self.text((MARGIN, 22.0), 24.0, Face::Bold, BLACK, &line);
            self.y += 30.0;
        }
        for line in Face::Regular.wrapped(&card.summary, 11.0, PAGE.0 - 2.0 * MARGIN) {
            self.text((MARGIN, 12.0), 11.0, Face::Regular, GREY, &line);
            self.y += 16.0;
        }
        self.y += 8.0;
        let fewest = if card.gauges.iter().all(|gauge| gauge.kind.has_pips()) { 2 } else { 4 };
        let width = (PAGE.0 - 2.0 * MARGIN + 8.0) / card.gauges.len().max(fewest) as f32;
        for (gauge, place) in card.gauges.iter().zip(0_u8..) {
            let x = MARGIN + width * f32::from(place);
            self.put(Mark::Box { rect: [x, self.y, width - 8.0, 48.0], ink: WASH });
            self.text((x + 8.0, 15.0), 9.0, Face::Bold, GREY, gauge.label);
            let value =
                gauge.most.map_or(gauge.now.to_string(), |most| format!("{} / {most}", gauge.now));
            self.text((x + 8.0, 37.0), 15.0, Face::Bold, BLACK, &value);
            if gauge.kind.has_pips() {
                self.pips(gauge, x + 68.0, width - 80.0);
            }
        }
        self.y += 56.0;
    }

    /// Boxes to cross off with a pencil, unless two rows would not hold them. Lost ones are dark.
    fn pips(&mut self, gauge: &Gauge, left: f32, width: f32) {
        let (most, across) = (gauge.most.unwrap_or(gauge.now), (width / PIP_PITCH) as i32);
        let top = self.y + if most > across { 8.0 } else { 16.0 };
        for index in (0..most).filter(|_| most <= 2 * across) {
            let x = left + PIP_PITCH * (index % across) as f32;
            let y = top + PIP_PITCH * (index / across) as f32;
            self.put(Mark::Box { rect: [x, y, 14.0, 14.0], ink: GREY });
            if index < gauge.now {
                self.put(Mark::Box { rect: [x + 0.8, y + 0.8, 12.4, 12.4], ink: WHITE });
            }
        }
    }

    fn section(&mut self, title: &str, rows: &[(String, String)]) {
        self.make_room(30.0 + 2.0 * LINE);
        self.text((MARGIN, 18.0), 10.0, Face::Bold, GOLD, &title.to_uppercase());
        self.put(Mark::Box {
            rect: [MARGIN, self.y + 22.0, PAGE.0 - 2.0 * MARGIN, 0.7],
            ink: GOLD,
        });
        self.y += 27.0;
        for (label, value) in rows {
            let labels = Face::Bold.wrapped(label, TEXT_SIZE, LABEL_WIDTH - 8.0);
            let values =
                Face::Regular.wrapped(value, TEXT_SIZE, PAGE.0 - 2.0 * MARGIN - LABEL_WIDTH);
            for line in 0..labels.len().max(values.len()) {
                self.make_room(LINE);
                for (lines, x, face) in
                    [(&labels, MARGIN, Face::Bold), (&values, MARGIN + LABEL_WIDTH, Face::Regular)]
                {
                    lines
                        .get(line)
                        .into_iter()
                        .for_each(|text| self.text((x, 10.0), TEXT_SIZE, face, BLACK, text));
                }
                self.y += LINE;
            }
            self.y += 2.0;
        }
    }
}

fn lay_out(name: &str, card: &Card, block: &StatBlock) -> Vec<Page> {
    let mut layout = Layout { pages: vec![Vec::new()], y: MARGIN };
    layout.heading(name, card);
    let is_drawn =
        |label: &str| card.gauges.iter().any(|it| it.kind.has_pips() && it.label == label);
    for (title, rows) in &block.sections {
        let rows: Vec<_> = rows.iter().filter(|(label, _)| !is_drawn(label)).cloned().collect();
        if !rows.is_empty() {
            layout.section(title, &rows);
        }
    }
    let pages = layout.pages.into_iter().map(|marks| Page { size: PAGE, marks });
    let mut pages: Vec<Page> = pages.collect();
    page::number(&mut pages, name, MARGIN);
    pages
}

pub fn sheet(name: &str, card: &Card, block: &StatBlock) -> Result<Vec<u8>, String> {
    page::document(name, lay_out(name, card, block))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GAMES;

    const NAME: &str = "Ильза Щедрая";

    /// A card, and 30 rows of 60 numbered Cyrillic words.
    fn long_sheet() -> (Card, StatBlock) {
        let rules = GAMES[0].rules(&[]).unwrap();
        let card = rules.card(&rules.entries()[0].id).unwrap();
        let words = |row: usize| (0..60).map(|word| format!("слово{} ", 60 * row + word)).collect();
        let rows = (0..30).map(|row| (format!("Навык {row}"), words(row))).collect();
        (
            card,
            StatBlock {
                sections: vec![("Skills", rows), ("Unused", Vec::new())],
                json: Default::default(),
            },
        )
    }

    fn texts(page: &Page) -> impl Iterator<Item = ((f32, f32), &str)> {
        page.marks.iter().filter_map(|mark| match mark {
            Mark::Text { at, text, .. } => Some((*at, text.as_str())),
            _ => None,
        })
    }

    #[test]
    fn long_text_flows_over_numbered_pages_in_order_and_above_the_margin() {
        let (card, block) = long_sheet();
        let pages = lay_out(NAME, &card, &block);
        assert!(pages.len() >= 3);
        let mut words = Vec::new();
        for (page, number) in pages.iter().zip(1..) {
            let mut lines: Vec<_> = texts(page).collect();
            assert_eq!(lines.pop().unwrap().1, format!("{NAME} · {number} of {}", pages.len()));
            assert!(
                lines
                    .iter()
                    .all(|((_, y), text)| (MARGIN..=PAGE.1 - MARGIN).contains(y)
                        && *text != "UNUSED")
            );
            words.extend(
                lines
                    .iter()
                    .flat_map(|(_, text)| text.split(' '))
                    .filter_map(|word| word.strip_prefix("слово")),
            );
        }
        assert!(words.iter().map(|number| number.parse::<usize>().unwrap()).eq(0..1800));
    }

    #[test]
    fn the_pdf_has_every_page_and_both_fonts() {
        let (card, block) = long_sheet();
        let bytes = sheet(NAME, &card, &block).unwrap();
        let text: String = String::from_utf8_lossy(&bytes).split_whitespace().collect();
        assert!(text.starts_with("%PDF-") && text.ends_with("%%EOF"));
        assert_eq!(text.matches("/Type/Page/").count(), lay_out(NAME, &card, &block).len());
        assert_eq!(text.matches("/FontFile2").count(), 2);
    }

    #[test]
    fn a_gauge_of_pips_has_an_empty_box_for_each_that_is_left() {
        let (mut card, block) = long_sheet();
        let kind = crate::table::GaugeKind::Pips;
        card.gauges = vec![Gauge { label: "Luck", kind, now: 9, most: Some(13), public: true }];
        let pages = lay_out(NAME, &card, &block);
        let boxes = |wanted: Ink| {
            pages[0]
                .marks
                .iter()
                .filter(|mark| matches!(mark, Mark::Box { ink, .. } if *ink == wanted))
                .count()
        };
        assert_eq!((boxes(GREY), boxes(WHITE)), (13, 9));
    }
}
