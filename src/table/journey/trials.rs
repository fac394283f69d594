//! Group checks on the road: against a hazard, and to get round a fight.

use super::{News, Phase, RoadEvent, Tactic, Wayside};
use crate::{
    map::{Aptitude, Challenge, Harm},
    table::{CreatureId, Game, Ordeal, Refusal, Stake, Table},
    travel::{Does, Hazard, Loss},
};

/// A loss of money takes one coin in this many.
const TITHE: u32 = 10;
/// The sections of a hazard's clock that a failed check and a passed one fill.
const HEADWAY: [i8; 2] = [1, 2];

impl RoadEvent {
    /// The check, if this tactic is open.
    pub(super) fn check(&self, tactic: Tactic) -> Option<(Aptitude, Challenge)> {
        let steps = |foes: Challenge| usize::from(foes >= Challenge::Hard);
        match (&self.lot.does, tactic) {
            (Does::Hazard(hazard), Tactic::Brave) => Some((hazard.aptitude, hazard.challenge)),
            (&Does::Foes { challenge, .. }, Tactic::Sneak) => {
                Some((Aptitude::Stealth, Challenge::ALL[1 + steps(challenge)]))
            }
            (&Does::Foes { challenge, .. }, Tactic::Parley) => {
                Some((Aptitude::Charm, Challenge::ALL[1 + steps(challenge)]))
            }
            (&Does::Foes { challenge, .. }, Tactic::Flee) => {
                Some((Aptitude::Strength, Challenge::ALL[steps(challenge)]))
            }
            _ => None,
        }
    }
}

impl<G: Game> Table<G> {
    /// A tactic's check, and what failing it brings, in the game's words.
    pub(super) fn terms(event: &RoadEvent, tactic: Tactic) -> Option<String> {
        let (aptitude, challenge) = event.check(tactic)?;
        let Does::Hazard(Hazard { harm, ailment, loss, .. }) = event.lot.does else {
            return Some(G::check_terms(aptitude, challenge, Harm::None));
        };
        let loss = loss.map(|loss| match loss {
            Loss::Time => "a day lost",
            Loss::Money if G::CUSTOMS.price.is_some() => "a tenth of their money lost",
            Loss::Money | Loss::Supplies => G::CUSTOMS.hunger,
        });
        let more = ailment.map(G::CUSTOMS.ailment).into_iter().chain(loss.map(str::to_owned));
        let joints = [if harm == Harm::None { ", or " } else { " and " }, " and "];
        let more: String =
            joints.iter().zip(more).map(|(joint, it)| format!("{joint}{it}")).collect();
        Some(G::check_terms(aptitude, challenge, harm) + &more)
    }

    /// The heroes who are on their feet on the live scene.
    pub(super) fn able_heroes(&self) -> Vec<CreatureId> {
        let (mut heroes, live) = (self.company().ids(), self.live().id);
        heroes.retain(|id| {
            self.is_standing(*id) && self.token(*id).is_some_and(|it| it.scene == live)
        });
        heroes
    }

    pub(super) fn try_tactic(
        &mut self,
        tactic: Tactic,
        leader: Option<CreatureId>,
    ) -> Result<(), Refusal> {
        self.be_attentive()?;
        let event = self.event()?;
        let check = event.check(tactic).filter(|_| event.phase == Phase::Facing);
        let (aptitude, challenge) = check.ok_or("That is no longer open.")?;
        let mut helpers = self.able_heroes();
        let who = leader.filter(|it| helpers.contains(it)).or(helpers.first().copied());
        let who = who.ok_or("No hero on the TV's scene is standing.")?;
        helpers.retain(|id| *id != who);
        let name = if tactic == Tactic::Brave { event.lot.name } else { tactic.to_string() };
        let lead = Ordeal { who, name, aptitude, challenge, harm: Harm::None, stake: Stake::Road };
        self.edit_event(|event| event.phase = Phase::Trying(tactic, [0; 2]));
        self.announce(News::Edited);
        self.agenda().extend(G::group_check(lead, helpers).into_iter().rev());
        Ok(())
    }

    pub(in crate::table) fn tally(&mut self, passed: bool) {
        self.edit_event(|event| {
            if let Phase::Trying(_, counts) = &mut event.phase {
                counts[usize::from(passed)] = counts[usize::from(passed)].saturating_add(1);
            }
        });
    }

    /// Once every check is made: the group passes if half of them did.
    pub(in crate::table) fn conclude_attempt(&mut self) -> Option<()> {
        let Phase::Trying(tactic, [failed, passed]) = self.trek().event.as_ref()?.phase else {
            return None;
        };
        let (event, well) = (self.event().ok()?, passed >= failed);
        let settled = |words: &'static str| (words, Phase::Settled(words.into()));
        let (words, mut phase) = match (tactic, well) {
            // The GM has skipped every roll.
            _ if [failed, passed] == [0; 2] => ("", Phase::Facing),
            (Tactic::Brave, true) => settled("The party comes through"),
            (Tactic::Brave, false) => settled("The party pays for it"),
            (Tactic::Sneak, true) => settled("The party slips past"),
            (Tactic::Parley, true) => settled("The party is let by"),
            (Tactic::Flee, true) => ("The party gets away, and loses the day", Phase::Fled),
            (Tactic::Sneak, false) => ("The party is noticed", Phase::Cornered),
            (Tactic::Parley, false) => ("They will not be talked round", Phase::Cornered),
            (Tactic::Flee, false) => ("The party is run down", Phase::Cornered),
        };
        if !words.is_empty() {
            let moved =
                event.clock.and_then(|id| self.clocks().advance(id, HEADWAY[usize::from(well)]));
            let goes_on =
                event.clock.and_then(|id| self.clocks().get(id)).is_some_and(|it| !it.is_full());
            self.announce(News::Outcome(
                if goes_on && well { "The party makes headway" } else { words }.into(),
                well,
            ));
            moved.into_iter().for_each(|event| self.tell(event));
            phase = if goes_on { Phase::Facing } else { phase };
            if let (Does::Hazard(hazard), false) = (event.lot.does, well) {
                self.suffer(event.lot.name, hazard);
            }
        }
        self.edit_event(|event| event.phase = phase);
        Some(())
    }

    fn suffer(&mut self, name: String, mut hazard: Hazard) {
        let mut deeds = Vec::new();
        match hazard.loss {
            Some(Loss::Time) => self.turn_calendar(),
            Some(Loss::Money) if G::CUSTOMS.price.is_some() => {
                let purses = self.company().heroes.into_iter().filter(|(_, hero)| hero.coins > 0);
                deeds.extend(
                    purses.map(|(who, it)| Wayside::Pay { who, coins: it.coins.div_ceil(TITHE) }),
                );
            }
            Some(Loss::Money) => hazard.loss = Some(Loss::Supplies),
            Some(Loss::Supplies) | None => {}
        }
        deeds.push(Wayside::Suffer { who: self.able_heroes(), name, hazard });
        self.ask_of_game(deeds);
    }
}
