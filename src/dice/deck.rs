//! Drawing from a table without repeats.

use super::Generator;

/// Nothing is dealt twice until everything has been dealt once.
pub struct Deck<T> {
    cards: Vec<T>,
    /// Those at the end of the list.
    dealt: usize,
}

impl<T: Copy> Deck<T> {
    pub fn of(cards: impl IntoIterator<Item = T>) -> Self {
        Self { cards: cards.into_iter().collect(), dealt: 0 }
    }

    pub fn deal(&mut self, generator: &mut Generator) -> Option<T> {
        let last = self.cards.len().checked_sub(self.dealt + 1)?;
        self.cards.swap(generator.whole(0..=last as i32) as usize, last);
        self.dealt = (self.dealt + 1) % self.cards.len();
        Some(self.cards[last])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_card_comes_once_in_each_round() {
        let (mut deck, mut generator) = (Deck::of(0..5), Generator::seeded(3));
        for _ in 0..3 {
            let mut round = [(); 5].map(|()| deck.deal(&mut generator).unwrap());
            round.sort_unstable();
            assert_eq!(round, [0, 1, 2, 3, 4]);
        }
        assert_eq!(Deck::of(0..0).deal(&mut generator), None);
    }
}
