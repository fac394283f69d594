//! A game night's start and end: Fabula Points, experience, levels and the recap.

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next,
    arena::Arena,
    chronicle::Entry,
    creature::{Career, Stats},
    event::Event,
    terms::Switch,
};
use crate::{
    named::named_enum,
    table::{CreatureId, Side},
};

pub const FOR_COMING: u16 = 5;
const FOR_A_VOTE: u16 = 2;
pub const FOR_A_LEVEL: u16 = 10;
pub const HIGHEST_LEVEL: u8 = 50;
/// The most lines that a recap keeps.
const MOST_DEEDS: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Night {
    /// Of the one under way, or else of the last.
    pub number: u32,
    pub under_way: bool,
    pub present: Vec<CreatureId>,
    /// Their players are away: they share the experience, and neither gain nor spend Fabula Points.
    pub absent: Vec<CreatureId>,
    pub fabula_spent: i32,
    pub ultima_spent: i32,
    /// What has happened tonight, and what happened last time.
    pub deeds: Vec<String>,
    pub recap: Vec<String>,
    /// Who won each vote last time.
    pub honoured: Vec<(Vote, CreatureId)>,
}

named_enum! { Vote { Embodiment = "Embodiment", Mvp = "MVP" } }

impl Vote {
    pub fn switch(self) -> Switch {
        if self == Self::Mvp { Switch::Mvp } else { Switch::Embodiment }
    }
}

/// What the end of a night brings one hero.
pub struct Advancement {
    gained: u16,
    /// Its Experience Points before a level takes its share, and after.
    pub total: u16,
    kept: u16,
    pub level: u8,
}

impl Night {
    /// What every hero would gain if it ended now.
    pub fn experience(&self) -> u16 {
        let spent = self.ultima_spent + self.fabula_spent / self.present.len().max(1) as i32;
        FOR_COMING.saturating_add(spent.clamp(0, 999) as u16)
    }

    /// Experience buys one level a night at most, and Booster gives one more.
    pub fn advancement(
        &self,
        (who, hero): (CreatureId, Stats),
        winners: &[(Vote, CreatureId)],
        switches: &BTreeSet<Switch>,
    ) -> Advancement {
        let is_winner = winners.iter().any(|(_, winner)| *winner == who);
        let gained = self.experience() + if is_winner { FOR_A_VOTE } else { 0 };
        let total = hero.career.experience.saturating_add(gained);
        let (mut level, mut kept) = (hero.profile.level, total);
        if total >= FOR_A_LEVEL && level < HIGHEST_LEVEL {
            (level, kept) = (level + 1, total - FOR_A_LEVEL);
        }
        level += u8::from(switches.contains(&Switch::Booster) && level < HIGHEST_LEVEL);
        Advancement { gained, total, kept, level }
    }

    /// Why the hero cannot win this vote, given the winners so far.
    pub fn cannot_win(
        &self,
        vote: Vote,
        who: CreatureId,
        winners: &[(Vote, CreatureId)],
    ) -> Option<&'static str> {
        if self.honoured.contains(&(vote, who)) {
            return Some("They won it last time.");
        }
        let doubled = winners.iter().any(|(other, winner)| *other != vote && *winner == who);
        doubled.then_some("The two votes go to different players.")
    }

    pub fn note(&mut self, deed: String) {
        self.deeds.push(deed);
        self.deeds.drain(..self.deeds.len().saturating_sub(MOST_DEEDS));
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Session {
    Begin(Vec<CreatureId>),
    End {
        winners: Vec<(Vote, CreatureId)>,
        /// The GM's own words for next time's recap.
        summary: String,
    },
}

pub fn session(In(session): In<Session>, mut arena: Arena) -> Next {
    match session {
        Session::Begin(present) if !arena.ledger.night.under_way => {
            let (present, absent) =
                arena.company().into_iter().partition(|id| present.contains(id));
            let night = &mut arena.ledger.night;
            (night.number, night.under_way) = (night.number + 1, true);
            (night.present, night.absent) = (present, absent);
            (night.fabula_spent, night.ultima_spent) = (0, 0);
            let number = night.number;
            arena.log.tell(Event::Campaign(Entry::NightBegan(number)));
            for hero in arena.party() {
                arena.edit(hero)?.career.lucky_number = Career::default().lucky_number;
                if arena.stats(hero)?.fabula_points.0 == 0 {
                    arena.gain_fabula_points(hero, 1);
                }
            }
        }
        Session::End { winners: mut voted, summary } if arena.ledger.night.under_way => {
            let night = arena.ledger.night.clone();
            arena.log.tell(Event::Campaign(Entry::NightEnded(night.number)));
            let mut winners = Vec::new();
            // Embodiment is voted on first.
            voted.sort();
            for (vote, who) in voted {
                let fair = arena.uses(vote.switch())
                    && night.present.contains(&who)
                    && night.cannot_win(vote, who, &winners).is_none();
                winners.extend(fair.then_some((vote, who)));
            }
            for hero in arena.company() {
                let stats = arena.stats(hero)?;
                let Advancement { gained, kept, level, .. } =
                    night.advancement((hero, stats), &winners, &arena.ledger.switches);
                let before = stats.profile.level;
                arena.gain_experience(hero, gained);
                arena.edit(hero)?.career.experience = kept;
                for reached in (before..level).map(|from| from + 1) {
                    arena.reach_level(hero, reached);
                }
            }
            let night = &mut arena.ledger.night;
            let own = Some(summary.trim().to_owned()).filter(|words| !words.is_empty());
            night.recap = own.into_iter().chain(night.deeds.drain(..)).collect();
            (night.under_way, night.honoured) = (false, winners);
            night.absent.clear();
        }
        _ => {}
    }
    None
}

impl Arena<'_, '_> {
    /// The players' heroes, here tonight or not.
    fn company(&self) -> Vec<CreatureId> {
        self.heroes()
            .into_iter()
            .filter(|id| self.cast.allegiance(*id) == Some(Side::Party))
            .collect()
    }

    /// The heroes who are here tonight; between game nights, all of them.
    pub fn party(&self) -> Vec<CreatureId> {
        self.company().into_iter().filter(|id| !self.is_absent(*id)).collect()
    }

    pub fn is_absent(&self, who: CreatureId) -> bool {
        self.ledger.night.absent.contains(&who)
    }

    /// A hero who is new to the party takes part in the night under way, and may be owed a Bond.
    pub fn welcome(&mut self, who: CreatureId) -> Option<()> {
        self.party().contains(&who).then_some(())?;
        let night = &mut self.ledger.night;
        if night.under_way && !night.present.contains(&who) {
            night.present.push(who);
        }
        if self.uses(Switch::StartingBonds) && self.stats(who)?.bonds.0.is_empty() {
            self.edit(who)?.career.reflecting = true;
        }
        Some(())
    }

    pub fn gain_experience(&mut self, who: CreatureId, gained: u16) -> Option<()> {
        let career = self.edit(who)?.career.into_inner();
        career.experience = career.experience.saturating_add(gained);
        self.log.tell(Event::Campaign(Entry::Experience { who, gained }));
        Some(())
    }

    /// What the level brings is chosen afterwards, on the hero's sheet.
    fn reach_level(&mut self, who: CreatureId, level: u8) -> Option<()> {
        self.edit(who)?.profile.level = level;
        self.log.tell(Event::Campaign(Entry::Level { who, level }));
        let deed = format!("{} reached level {level}.", self.cast.name(who));
        self.ledger.night.note(deed);
        self.train_companion(who);
        Some(())
    }
}
