//! A world's months, and the date that a count of days comes to.

use serde::{Deserialize, Serialize};

use crate::{content::record, named::named_enum};

const MONTHS: [&str; 12] = [
    "Thaw",
    "Seedtime",
    "Blossom",
    "Longlight",
    "Highsun",
    "Haymoon",
    "Reaping",
    "Leaffall",
    "Mistmoon",
    "Frost",
    "Longnight",
    "Lean",
];

named_enum! { Season { Spring = "spring", Summer = "summer", Autumn = "autumn", Winter = "winter" } }

record! {
    #[derive(Eq)]
    Month { name: String, days: u16, }
    optional {}
}

/// Day 0 is the first of `first_year`. A year starts with spring.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Calendar {
    pub months: Vec<Month>,
    pub first_year: i32,
}

impl Default for Calendar {
    fn default() -> Self {
        Self { months: MONTHS.map(|name| Month::with(name.into(), 30)).into(), first_year: 1 }
    }
}

impl Calendar {
    pub const MOST_MONTHS: usize = 60;

    fn year_length(&self) -> u32 {
        self.months.iter().map(|month| u32::from(month.days)).sum::<u32>().max(1)
    }

    /// The years gone by, the month's index, and the day of the month from 1.
    pub fn split(&self, day: u32) -> (u32, usize, u32) {
        let (mut left, mut month) = (day % self.year_length(), 0);
        while let Some(rest) =
            self.months.get(month).and_then(|it| left.checked_sub(it.days.into()))
        {
            (left, month) = (rest, month + 1);
        }
        (day / self.year_length(), month, left + 1)
    }

    /// The reverse of `split`. A day past the month's end is its last.
    pub fn join(&self, (years, month, day): (u32, usize, u32)) -> u32 {
        let lengths = || self.months.iter().map(|it| u32::from(it.days));
        let day = day.min(lengths().nth(month).unwrap_or(1)).saturating_sub(1);
        years
            .saturating_mul(self.year_length())
            .saturating_add(lengths().take(month).sum::<u32>() + day)
    }

    /// "3 Thaw, year 412".
    pub fn date(&self, day: u32) -> String {
        let (years, month, day) = self.split(day);
        let month = self.months.get(month).map_or("", |it| &it.name);
        format!("{day} {month}, year {}", i64::from(self.first_year) + i64::from(years))
    }

    pub fn season(&self, day: u32) -> Season {
        Season::ALL[(day % self.year_length() * 4 / self.year_length()) as usize]
    }

    pub(super) fn fault(&self) -> Option<String> {
        let is_sound = (1..=Self::MOST_MONTHS).contains(&self.months.len())
            && self.months.iter().all(|month| month.days > 0);
        (!is_sound)
            .then(|| format!("a year is 1 to {} months, none of them empty", Self::MOST_MONTHS))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_run_through_months_of_any_length_into_the_next_year() {
        let months = vec![Month::with("Sun".into(), 3), Month::with("Moon".into(), 1)];
        let calendar = Calendar { months, first_year: 412 };
        let dates = [0, 2, 3, 4].map(|day| calendar.date(day));
        assert_eq!(
            dates,
            ["1 Sun, year 412", "3 Sun, year 412", "1 Moon, year 412", "1 Sun, year 413"]
        );
        assert_eq!([0, 1, 2, 3].map(|day| calendar.season(day)), Season::ALL);
        assert!((0..20).all(|day| calendar.join(calendar.split(day)) == day));
    }
}
