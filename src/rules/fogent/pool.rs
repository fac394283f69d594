//! Dice pools: what is in one, how it is read, and its exact odds.

use std::{fmt, iter::repeat_n};

use serde::{Deserialize, Serialize};

use crate::{
    dice::{DieSize, Face},
    named::named_enum,
    table::{Counted, Counts, RestingDie},
};

pub const TIERS: std::ops::RangeInclusive<i32> = -3..=12;
/// No pool is rolled with more dice than this.
const MOST_DICE: i32 = 60;

named_enum! {
    #[derive(Default)]
    Edge {
        SuperDisadvantage = "super disadvantage",
        Disadvantage = "disadvantage",
        #[default]
        Normal = "normal",
        Advantage = "advantage",
        SuperAdvantage = "super advantage",
    }
}

impl Edge {
    /// The lowest face that is a win.
    pub fn wins_from(self) -> u8 {
        6 - self as u8
    }

    /// Each source cancels one of its opposite, and a super source that is left overrides the rest.
    pub fn net(sources: impl IntoIterator<Item = Self>) -> Self {
        let mut counts = [0_i32; 5];
        sources.into_iter().for_each(|source| counts[source as usize] += 1);
        match ((counts[4] - counts[0]).signum(), (counts[3] - counts[1]).signum()) {
            (1, _) => Self::SuperAdvantage,
            (-1, _) => Self::SuperDisadvantage,
            (_, 1) => Self::Advantage,
            (_, -1) => Self::Disadvantage,
            _ => Self::Normal,
        }
    }

    /// What an assist with these wins gives.
    pub fn of_assist(wins: u8, challenge: u8) -> Self {
        match wins.cmp(&challenge) {
            std::cmp::Ordering::Greater => Self::Advantage,
            std::cmp::Ordering::Equal => Self::Normal,
            std::cmp::Ordering::Less => Self::Disadvantage,
        }
    }

    /// That one die is a win.
    fn chance(self, die: DieSize) -> f64 {
        f64::from((die.sides() + 1).saturating_sub(self.wins_from())) / f64::from(die.sides())
    }

    pub fn count(self, faces: &[Face]) -> u8 {
        faces.iter().filter(|face| face.value() >= self.wins_from().into()).count() as u8
    }
}

/// Three Base Dice of a tier, with d6s added and then the smallest dice taken away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pool {
    pub tier: i32,
    pub added: i32,
    pub removed: i32,
}

impl Pool {
    pub fn with_dice(self, dice: i32) -> Self {
        Self { added: self.added + dice.max(0), removed: self.removed - dice.min(0), ..self }
    }

    pub fn with_tiers(self, tiers: i32) -> Self {
        Self { tier: self.tier + tiers, ..self }
    }

    /// Below 0 once penalties have taken more than it had.
    pub fn balance(self) -> i32 {
        3 + self.added - self.removed
    }

    pub fn size(self) -> u8 {
        self.balance().clamp(0, MOST_DICE) as u8
    }

    fn each(self) -> impl Iterator<Item = DieSize> {
        let steps = (self.tier.clamp(*TIERS.start(), *TIERS.end()) + 3) as usize;
        let base = [2, 1, 0].map(|die| DieSize::ALL[(steps + die) / 3]).into_iter();
        let large = base.clone().filter(|die| *die >= DieSize::D6).count();
        let added = repeat_n(DieSize::D6, self.added.min(2 * MOST_DICE) as usize);
        base.clone().take(large).chain(added).chain(base.skip(large)).take(self.size().into())
    }

    /// Largest first.
    pub fn dice(self) -> Vec<DieSize> {
        self.each().collect()
    }

    pub fn mean(self, edge: Edge) -> f64 {
        self.each().map(|die| edge.chance(die)).sum()
    }

    pub fn spread(self, edge: Edge) -> Spread {
        Spread::of(&self.dice(), edge)
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&written(&self.dice()))
    }
}

/// "1d8 + 6d6".
pub fn written(dice: &[DieSize]) -> String {
    let runs: Vec<String> =
        dice.chunk_by(PartialEq::eq).map(|run| format!("{}{}", run.len(), run[0])).collect();
    if runs.is_empty() { "no dice".into() } else { runs.join(" + ") }
}

/// The chance of each number of wins, from none up.
#[derive(Clone, Debug, PartialEq)]
pub struct Spread(pub Vec<f64>);

impl Spread {
    pub fn of(dice: &[DieSize], edge: Edge) -> Self {
        let mut chances = vec![0.0; dice.len() + 1];
        chances[0] = 1.0;
        for (rolled, die) in dice.iter().enumerate() {
            let (win, mut carried) = (edge.chance(*die), 0.0);
            for chance in &mut chances[..rolled + 2] {
                (*chance, carried) = (*chance * (1.0 - win) + carried, *chance * win);
            }
        }
        Self(chances)
    }

    pub fn sure(wins: u8) -> Self {
        Self(repeat_n(0.0, wins.into()).chain([1.0]).collect())
    }

    pub fn plus(&self, other: &Self) -> Self {
        let mut sums = vec![0.0; self.0.len() + other.0.len() - 1];
        for (wins, chance) in self.0.iter().enumerate() {
            sums[wins..].iter_mut().zip(&other.0).for_each(|(sum, more)| *sum += chance * more);
        }
        Self(sums)
    }

    /// Of a collaboration: the mean, rounded down.
    pub fn averaged(all: &[Self]) -> Self {
        let sum = all.iter().fold(Self::sure(0), |sum, one| sum.plus(one));
        Self(sum.0.chunks(all.len().max(1)).map(|same| same.iter().sum()).collect())
    }

    pub fn at_least(&self, wins: i32) -> f64 {
        self.0.iter().skip(wins.max(0) as usize).fold(0.0, |sum, chance| sum + chance).min(1.0)
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().zip(0..).map(|(chance, wins)| chance * f64::from(wins)).sum()
    }

    /// As an assist at this Challenge Level: the chances of disadvantage, of neither and of advantage.
    pub fn assisting(&self, challenge: u8) -> [f64; 3] {
        let [even, over] = [0, 1].map(|more| self.at_least(i32::from(challenge) + more));
        [1.0 - even, even - over, over]
    }

    /// The chance of having at least `margin` more wins than the other.
    pub fn beats(&self, other: &Self, margin: i32) -> f64 {
        other.0.iter().zip(0..).map(|(chance, wins)| chance * self.at_least(wins + margin)).sum()
    }
}

/// A pool that has been rolled, and is read afresh each time that it is used.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// Largest first.
    pub dice: Vec<DieSize>,
    pub counted: Counted,
    /// What it was rolled with.
    pub edge: Edge,
    /// Wins bought with Destiny Points.
    pub destined: u8,
}

impl Standing {
    /// For each die, whether it is still there once the pool is down to `size`. The smallest go
    /// first, and of those the leftmost.
    fn kept(&self, size: u8) -> Vec<bool> {
        let mut by_fate: Vec<usize> = (0..self.dice.len()).collect();
        by_fate.sort_by_key(|die| self.dice[*die]);
        let lost = &by_fate[..self.dice.len().saturating_sub(size.into())];
        (0..self.dice.len()).map(|die| !lost.contains(&die)).collect()
    }

    /// `None` if only the wins were typed in, and they do not settle it.
    pub fn wins(&self, size: u8, edge: Edge) -> Option<u8> {
        let rolled = self.dice.len() as u8;
        match &self.counted {
            Counted::Faces(faces) => {
                let kept = faces.iter().zip(self.kept(size)).filter(|(_, kept)| *kept);
                Some(edge.count(&kept.map(|(face, _)| *face).collect::<Vec<_>>()))
            }
            _ if size == 0 => Some(0),
            Counted::Wins(wins) if edge == self.edge && size >= rolled => Some(*wins),
            Counted::Wins(0) if edge <= self.edge => Some(0),
            Counted::Wins(wins) if *wins == rolled && edge >= self.edge => Some(size.min(rolled)),
            Counted::Wins(_) => None,
        }
    }

    /// The dice as they now lie. Typed wins are shown on the largest dice.
    pub fn shown(&self, size: u8, edge: Edge) -> Vec<RestingDie> {
        let die = |(index, (size, kept)): (usize, (&DieSize, bool))| {
            let (value, wins) = match &self.counted {
                Counted::Faces(faces) => {
                    let face = faces.get(index..=index).unwrap_or_default();
                    (face.first().map(|face| face.value()), edge.count(face) > 0)
                }
                Counted::Wins(wins) => (None, index < usize::from(*wins)),
            };
            let counts = if wins { Counts::Win } else { Counts::Miss };
            RestingDie { size: *size, value, counts: if kept { counts } else { Counts::Lost } }
        };
        self.dice.iter().zip(self.kept(size)).enumerate().map(die).collect()
    }
}
