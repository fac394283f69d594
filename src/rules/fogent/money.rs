//! Coins and prices.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::named::named_enum;

const POUNDS_TO_A_COIN: f32 = 0.02;
const DEAREST: f64 = 1e15;

named_enum! { Coin { Tin = "tc", Copper = "cc", Silver = "sc", Gold = "gc", Platinum = "pc" } }

impl Coin {
    /// Each is worth a hundred of the one before.
    pub fn worth(self) -> Money {
        Money(100_u64.pow(self as u32))
    }
}

/// In tin coins. It is written as "1.66 sc".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Money(pub u64);

impl Money {
    pub fn times(self, count: u16) -> Self {
        Self(self.0.saturating_mul(count.into()))
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "\"{0}\" is not a price; write a number and a coin (tc, cc, sc, gc or pc), as in \"1.5 sc\""
)]
pub struct NoPrice(String);

impl FromStr for Money {
    type Err = NoPrice;

    fn from_str(text: &str) -> Result<Self, NoPrice> {
        let typed = text.trim().to_lowercase();
        let read = |coin: Coin| {
            let count: f64 = typed.strip_suffix(coin.name())?.trim().parse().ok()?;
            Some(count * coin.worth().0 as f64).filter(|tin| (0.0..=DEAREST).contains(tin))
        };
        let tin = Coin::ALL.into_iter().find_map(read).ok_or_else(|| NoPrice(text.to_owned()))?;
        Ok(Self(tin.round() as u64))
    }
}

impl TryFrom<String> for Money {
    type Error = NoPrice;

    fn try_from(text: String) -> Result<Self, NoPrice> {
        text.parse()
    }
}

impl From<Money> for String {
    fn from(money: Money) -> Self {
        money.to_string()
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let coin = Coin::ALL.into_iter().rfind(|coin| coin.worth() <= *self).unwrap_or(Coin::Tin);
        write!(f, "{} {coin}", self.0 as f64 / coin.worth().0 as f64)
    }
}

/// How many there are of each coin, tin first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Purse(pub [u32; 5]);

impl Purse {
    /// In the fewest coins.
    pub fn of(money: Money) -> Self {
        Self(Coin::ALL.map(|coin| {
            let count = money.0 / coin.worth().0;
            u32::try_from(if coin == Coin::Platinum { count } else { count % 100 })
                .unwrap_or(u32::MAX)
        }))
    }

    pub fn worth(self) -> Money {
        Money(Coin::ALL.iter().zip(self.0).map(|(coin, n)| coin.worth().0 * u64::from(n)).sum())
    }

    pub fn weight(self) -> f32 {
        self.0.iter().map(|count| *count as f32).sum::<f32>() * POUNDS_TO_A_COIN
    }

    /// What is left, with the change in the fewest coins; `None` if it is too little.
    pub fn less(self, price: Money) -> Option<Self> {
        Some(Self::of(Money(self.worth().0.checked_sub(price.0)?)))
    }

    pub fn plus(self, money: Money) -> Self {
        let more = Self::of(money).0;
        Self(std::array::from_fn(|coin| self.0[coin].saturating_add(more[coin])))
    }
}

impl fmt::Display for Purse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let held = Coin::ALL.into_iter().zip(self.0).rev().filter(|(_, count)| *count > 0);
        let coins: Vec<String> = held.map(|(coin, count)| format!("{count} {coin}")).collect();
        f.write_str(&if coins.is_empty() { "no coins".into() } else { coins.join(" ") })
    }
}
