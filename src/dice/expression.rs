//! Written rolls: dice and numbers joined by plus and minus.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{DieSize, Face};

const MOST_DICE: usize = 100;
const LARGEST_MODIFIER: i32 = 9999;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Expression {
    pub added: Vec<DieSize>,
    pub subtracted: Vec<DieSize>,
    pub modifier: i32,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExpressionError {
    #[error("A roll needs at least one die, as in 2d6+1.")]
    NoDice,
    #[error("\"{0}\" is neither dice nor a number. Write a roll like 2d6+1.")]
    Term(String),
    #[error("A number or dice must follow each + and -, as in 2d6+1.")]
    Dangling,
    #[error("There is no d{0}. The dice are d4, d6, d8, d10, d12 and d20.")]
    Size(u32),
    #[error("One roll takes at most {MOST_DICE} dice.")]
    TooManyDice,
    #[error("A modifier can be at most {LARGEST_MODIFIER} either way.")]
    Modifier,
}

impl Expression {
    pub fn dice(&self) -> impl Iterator<Item = DieSize> {
        self.added.iter().chain(&self.subtracted).copied()
    }

    /// What each face, in the order of [`Self::dice`], adds to the total.
    pub fn terms(&self, faces: &[Face]) -> Vec<i32> {
        let sign = |index| if index < self.added.len() { 1 } else { -1 };
        let dice = faces.iter().enumerate().map(|(index, face)| sign(index) * face.value());
        dice.chain([self.modifier]).collect()
    }

    fn add_term(&mut self, term: &str, negative: bool) -> Result<(), ExpressionError> {
        let number =
            |text: &str| text.trim().parse::<u32>().map_err(|_| ExpressionError::Term(term.into()));
        // "к" and "д" are how dice are written in Russian.
        let Some((count, sides)) = term.split_once(['d', 'к', 'д']) else {
            let value = i64::from(number(term)?);
            let sum = i64::from(self.modifier) + if negative { -value } else { value };
            self.modifier = i32::try_from(sum)
                .ok()
                .filter(|sum| (-LARGEST_MODIFIER..=LARGEST_MODIFIER).contains(sum))
                .ok_or(ExpressionError::Modifier)?;
            return Ok(());
        };
        let count = if count.is_empty() { 1 } else { number(count)? as usize };
        let sides = number(sides)?;
        let size = DieSize::with_sides(sides).ok_or(ExpressionError::Size(sides))?;
        if count > MOST_DICE - self.dice().count() {
            return Err(ExpressionError::TooManyDice);
        }
        let dice = if negative { &mut self.subtracted } else { &mut self.added };
        dice.extend(std::iter::repeat_n(size, count));
        Ok(())
    }
}

impl FromStr for Expression {
    type Err = ExpressionError;

    fn from_str(text: &str) -> Result<Self, ExpressionError> {
        let text = text.trim().to_lowercase().replace(['−', '–'], "-");
        let mut expression = Self { added: Vec::new(), subtracted: Vec::new(), modifier: 0 };
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(&text);
        let mut negative = text.starts_with('-');
        for piece in unsigned.split_inclusive(['+', '-']) {
            let term = piece.trim_end_matches(['+', '-']).trim();
            if term.is_empty() || unsigned.ends_with(['+', '-']) {
                return Err(ExpressionError::Dangling);
            }
            expression.add_term(term, negative)?;
            negative = piece.ends_with('-');
        }
        if expression.dice().next().is_none() {
            return Err(ExpressionError::NoDice);
        }
        Ok(expression)
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for (sign, dice) in [('+', &self.added), ('-', &self.subtracted)] {
            for run in dice.chunk_by(PartialEq::eq) {
                let count = if run.len() > 1 { run.len().to_string() } else { String::new() };
                text += &format!("{sign}{count}{}", run[0]);
            }
        }
        if self.modifier != 0 {
            text += &format!("{:+}", self.modifier);
        }
        f.write_str(text.trim_start_matches('+'))
    }
}

/// A sum as people write it: `6 + 9 − 1`. Zeroes are left out.
pub fn working(terms: &[i32]) -> String {
    let mut text = String::new();
    for term in terms.iter().filter(|term| **term != 0) {
        text += match (text.is_empty(), *term < 0) {
            (true, false) => "",
            (true, true) => "−",
            (false, false) => " + ",
            (false, true) => " − ",
        };
        text += &term.unsigned_abs().to_string();
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tidy(text: &str) -> Result<String, ExpressionError> {
        text.parse::<Expression>().map(|expression| expression.to_string())
    }

    #[test]
    fn rolls_are_read_as_people_type_them() {
        for (typed, meant) in [
            ("2d6+1", "2d6+1"),
            (" 2D6 + 1 ", "2d6+1"),
            ("1d20", "d20"),
            ("2к6", "2d6"),
            ("3 + d8 − d4 - 1", "d8-d4+2"),
            ("-2+d8+d8", "2d8-2"),
        ] {
            assert_eq!(tidy(typed).as_deref(), Ok(meant));
        }
    }

    #[test]
    fn a_bad_roll_names_its_fault() {
        assert_eq!(tidy(""), Err(ExpressionError::NoDice));
        assert_eq!(tidy("0d6+4"), Err(ExpressionError::NoDice));
        assert_eq!(tidy("2d7"), Err(ExpressionError::Size(7)));
        assert_eq!(tidy("2d6+"), Err(ExpressionError::Dangling));
        assert_eq!(tidy("2d6 3"), Err(ExpressionError::Term("2d6 3".into())));
        assert_eq!(tidy("60d6+41d4"), Err(ExpressionError::TooManyDice));
        assert_eq!(tidy("d6+4000000000"), Err(ExpressionError::Modifier));
    }

    #[test]
    fn subtracted_dice_count_against_the_total() {
        let expression: Expression = "d8-d4+2".parse().unwrap();
        let faces = [DieSize::D8.face(7).unwrap(), DieSize::D4.face(3).unwrap()];
        assert_eq!(working(&expression.terms(&faces)), "7 − 3 + 2");
    }
}
