//! The AI by example: set a scene, and read what it advises.

mod cunning;
mod legality;
mod replies;
mod temperaments;

use super::*;
use crate::table::{Ai, Temperament, Words};

impl Scene {
    fn advice(&mut self, ai: Ai, seed: u64) -> Vec<Words> {
        let advice = self.table.advise(ai, 3, &mut Generator::seeded(seed));
        advice.into_iter().map(|it| it.words.unwrap()).collect()
    }

    /// Checks the best answer, written as "what" or as "what: why", whatever the AI's whim.
    #[track_caller]
    fn advises(&mut self, ai: Ai, expected: &str) -> &mut Self {
        for seed in 0..6 {
            let Words { what, why, .. } = self.advice(ai, seed).remove(0);
            let told = format!("{what}: {why}");
            assert!(what == expected || told == expected, "\"{told}\" is not \"{expected}\"");
        }
        self
    }

    fn heed(&mut self, ai: Ai) -> &mut Self {
        let advice = self.table.advise(ai, 1, &mut Generator::seeded(0)).remove(0);
        self.order(Order::Heed(advice))
    }

    /// Waits for its turn, with nobody else of its side played by the same hand.
    fn alone(&mut self, name: &str) -> &mut Self {
        self.turn(name).change(name, Change::Ai(Some(Ai::Plain)))
    }

    fn tempered(&mut self, name: &str, temperament: Temperament) -> &mut Self {
        self.edit(name, |it| it.part.temperament = Some(temperament)).alone(name)
    }

    /// Hero and Friend against Foe alone.
    fn duel(kit: &str) -> Self {
        let mut scene = Self::brawl(kit);
        scene.knock_out("Brute");
        scene
    }
}
