//! Mounts.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    check::Check,
    event::Event,
    terms::{Condition, CoreSkill, Severity, Skill},
};
use crate::table::{CreatureId, Direction, Flow};

impl Arena<'_, '_> {
    pub fn rider_of(&self, mount: CreatureId) -> Option<CreatureId> {
        self.anybody(|stats| stats.posture.mount == Some(mount)).then_some(())?;
        let rides = |id: &CreatureId| {
            self.stats(*id).is_some_and(|stats| stats.posture.mount == Some(mount))
        };
        self.cast.everyone().filter(rides).find(|id| self.cast.side(*id).is_some())
    }

    /// An ally that is larger, on its own feet and with nobody on it.
    pub fn can_ride(&self, who: CreatureId, mount: CreatureId) -> bool {
        let sheets = self.stats(who).zip(self.stats(mount));
        sheets.is_some_and(|(rider, steed)| {
            steed.profile.size > rider.profile.size
                && rider.posture.mount.or(steed.posture.mount).is_none()
                && !steed.is_incapacitated()
        }) && self.fighting_for(who).is_some_and(|side| self.fighting_for(mount) == Some(side))
            && self.rider_of(mount).or(self.rider_of(who)).is_none()
    }

    pub fn mount(&mut self, who: CreatureId, mount: CreatureId) -> Option<()> {
        if !self.can_ride(who, mount) {
            let why = "a mount is a larger ally with nobody on it".into();
            self.log.tell(Event::Thwarted(who, "mounting".into(), why));
            return None;
        }
        let way = vec![self.stage.position(who)?, self.stage.position(mount)?];
        self.table.give(Direction::Walk(who, way));
        self.log.tell(Event::Mounted(who, Some(mount)));
        let mut rider = self.edit(who)?;
        (rider.posture.mount, rider.effort.moved) = (Some(mount), 1.0);
        // It gives up whatever it meant to do.
        self.edit(mount)?.intent.plan = None;
        Some(())
    }

    pub fn dismount(&mut self, who: CreatureId) -> Option<()> {
        let mount = self.edit(who)?.posture.mount.take()?;
        self.log.tell(Event::Mounted(who, None));
        let (at, steed) = (self.stage.position(who)?, self.stand(mount)?);
        let stands = self.fighting().filter_map(|id| self.stand(id)).chain([steed]);
        let taken: Vec<Vec2> = stands.flat_map(|stand| stand.cells()).collect();
        let beside = self.stage.place().footing().free_cell_near(at, &taken);
        (at == steed.at).then(|| self.table.give(Direction::Walk(who, vec![at, beside])))
    }

    /// The check to stay on, when a rider or a mount is injured.
    pub fn jolt(&self, injured: CreatureId, severity: Severity) -> Option<Step> {
        let who = self.stats(injured)?.posture.mount.map(|_| injured).or(self.rider_of(injured))?;
        Some(KeepSeat { who, needed: severity.level(), wins: Vec::new() }.into())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeepSeat {
    who: CreatureId,
    needed: u8,
    pub wins: Vec<u8>,
}

pub fn keep_seat(In(seat): In<KeepSeat>, mut arena: Arena) -> Next {
    let KeepSeat { who, needed, .. } = seat;
    let stats = arena.stats(who).filter(|stats| stats.posture.mount.is_some())?;
    let Some(wins) = seat.wins.first() else {
        let riding = stats.learned("Riding").map(|_| Skill::from("Riding"));
        let skill = riding
            .filter(|riding| stats.pool(riding).size() > stats.core(CoreSkill::Dexterity).size());
        let check =
            Check::new(who, skill.unwrap_or(CoreSkill::Dexterity.into()), "staying on", seat);
        return Some(Flow::to(check.needing(needed)));
    };
    if *wins < needed {
        arena.dismount(who);
        arena.afflict(who, Condition::Prone, None);
    }
    None
}
