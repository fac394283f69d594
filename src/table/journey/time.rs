//! The passing of days and nights, and the clocks that it fills.

use super::{News, Tempo, Wayside};
use crate::{
    dice::DieSize,
    table::{Clocks, CreatureId, Game, Table},
    travel::Weather,
};

impl<G: Game> Table<G> {
    /// The next morning, with its weather.
    pub(super) fn dawn(&mut self) {
        self.turn_calendar();
        let face = self.luck().roll(DieSize::D20);
        let trek = self.trek_mut();
        (trek.weather, trek.is_evening) = (Weather::of(face), false);
        let (words, roll) = (trek.weather_words().into(), G::CUSTOMS.weather_roll);
        self.announce(News::Weather { words, roll: roll.map(|name| (name.into(), face)) });
    }

    /// It rolls nothing, so it may follow a check that can still be rerolled.
    pub(super) fn turn_calendar(&mut self) {
        let trek = self.trek_mut();
        trek.day = trek.day.saturating_add(1);
        let date = trek.date();
        self.announce(News::Dawn(date));
        self.advance_schemes(false);
        self.ask_of_game([Wayside::Dawn]);
    }

    /// A game says that these have had a night's rest. It counts if they are most of the party.
    pub(in crate::table) fn note_rest(&mut self, who: &[CreatureId]) {
        if !self.trek().schemes.is_empty() {
            let heroes = self.company().ids();
            if 2 * heroes.iter().filter(|id| who.contains(id)).count() > heroes.len() {
                self.advance_schemes(true);
            }
        }
    }

    fn advance_schemes(&mut self, is_rest: bool) {
        for (id, mut scheme) in self.trek().schemes.clone() {
            let Some(clock) = self.world.resource::<Clocks>().get(id) else {
                self.trek_mut().schemes.remove(&id);
                continue;
            };
            let is_due = match scheme.tempo {
                _ if clock.is_full() => false,
                Tempo::Rest => is_rest,
                Tempo::Days(_) if is_rest => false,
                Tempo::Days(days) => {
                    scheme.waited = scheme.waited.saturating_add(1) % days.max(1);
                    scheme.waited == 0
                }
            };
            self.trek_mut().schemes.insert(id, scheme);
            if let Some(event) = is_due.then(|| self.clocks().advance(id, 1)).flatten() {
                self.tell(event);
            }
        }
    }
}
