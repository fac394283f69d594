//! One d10 against a DC, and the hits that it is worth.

use serde::{Deserialize, Serialize};

use crate::named::named_enum;

/// The terms of a roll that nothing changes.
pub const USUAL_DC: i8 = 6;
pub const USUAL_CRIT: i8 = 10;
pub const USUAL_FUMBLE: i8 = 1;

named_enum! { Grade { Fumble = "Critical failure", Failure = "Failure", Success = "Success", Crit = "Critical success" } }

/// The three things that can change a roll are kept apart: its DC, its bonus and its critical ranges.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub dc: i32,
    pub bonus: i32,
    pub crit_from: i32,
    pub fumble_to: i32,
    pub autocrit: bool,
    /// Every failure is critical.
    pub reckless: bool,
    /// Modifiers count towards the critical ranges.
    pub unnatural: bool,
    pub uncritical: bool,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            dc: USUAL_DC.into(),
            bonus: 0,
            crit_from: USUAL_CRIT.into(),
            fumble_to: USUAL_FUMBLE.into(),
            autocrit: false,
            reckless: false,
            unnatural: false,
            uncritical: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roll {
    pub natural: i32,
    pub total: i32,
    pub grade: Grade,
}

impl Terms {
    pub fn judge(self, natural: i32) -> Roll {
        let total = natural + self.bonus;
        let is_crit = natural >= self.crit_from || (self.unnatural && total >= self.crit_from);
        let grade = match () {
            () if natural <= self.fumble_to
                || (self.unnatural && total <= self.fumble_to && !is_crit) =>
            {
                Grade::Fumble
            }
            () if (is_crit || (self.autocrit && total >= self.dc)) && !self.uncritical => {
                Grade::Crit
            }
            () if is_crit || total >= self.dc => Grade::Success,
            () if self.reckless => Grade::Fumble,
            () => Grade::Failure,
        };
        Roll { natural, total: if natural <= self.fumble_to { natural } else { total }, grade }
    }

    /// The higher of the dice, unless either is a critical failure.
    pub fn best(self, naturals: &[i32]) -> Roll {
        let (low, high) =
            naturals.iter().fold((10, 1), |(low, high), die| (low.min(*die), high.max(*die)));
        self.judge(if low <= self.fumble_to { low } else { high })
    }

    /// As though the DC had been rolled exactly.
    pub fn automatic(self) -> Roll {
        Roll {
            natural: self.dc,
            total: self.dc,
            grade: if self.autocrit && !self.uncritical { Grade::Crit } else { Grade::Success },
        }
    }

    /// The share of rolls that pass a test, with one die or the better of two.
    pub fn chance(self, two_dice: bool, test: impl Fn(Roll) -> bool) -> f64 {
        let pairs = (1..=10).flat_map(|a| (1..=10).map(move |b| [a, if two_dice { b } else { a }]));
        pairs.filter(|dice| test(self.best(dice))).count() as f64 / 100.0
    }

    /// "6+, +1, crit 9+, critical failure 2−".
    pub fn describe(self) -> String {
        let parts = [
            Some(format!("{}+", self.dc)),
            (self.bonus != 0).then(|| format!("{:+}", self.bonus)),
            (self.crit_from < USUAL_CRIT.into()).then(|| format!("crit {}+", self.crit_from)),
            (self.fumble_to > USUAL_FUMBLE.into())
                .then(|| format!("critical failure {}−", self.fumble_to)),
            self.autocrit.then(|| "autocrit".into()),
        ];
        crate::named::listed(parts.into_iter().flatten())
    }
}

impl Roll {
    /// Stands for the roll of something that has none.
    pub const PLAIN: Self =
        Self { natural: USUAL_DC as i32, total: USUAL_DC as i32, grade: Grade::Success };

    pub fn succeeds(self) -> bool {
        self.grade >= Grade::Success
    }

    pub fn damage(self) -> i32 {
        let hits =
            if self.total > 10 { 5 + 2 * (self.total - 10) } else { (self.total - 5).max(1) };
        if self.grade == Grade::Crit { hits.max(5) } else { hits }
    }

    /// The hits that a failure costs; `None` is instant helplessness.
    pub fn counterattack(self) -> Option<i32> {
        (self.grade != Grade::Fumble).then(|| (6 - self.total).clamp(1, 4))
    }
}
