//! How fast a creature can go now, and what each stride costs of a round's movement.

use super::{
    arena::Arena,
    effect::Effect,
    scores::Speed,
    terms::{Condition, CoreSkill, FEET_TO_A_CELL, Gait},
};
use crate::{map::Stride, table::CreatureId};

/// A leaper takes a ledge of this many cells in its stride.
const LEAP: f32 = 2.0;

/// Cells in a round, in each way that a creature can move now.
#[derive(Clone, Copy)]
pub struct Paces {
    walk: f32,
    swim: f32,
    climb: f32,
    pub fly: f32,
    leaps: bool,
}

impl Paces {
    pub fn best(self) -> f32 {
        self.walk.max(self.swim).max(self.climb).max(self.fly)
    }

    /// The pace of plain ground.
    pub fn usual(self) -> f32 {
        Some(self.walk.max(self.fly)).filter(|pace| *pace > 0.0).unwrap_or(self.best())
    }

    pub fn can_fly(self) -> bool {
        self.fly > 0.0
    }

    /// The share of the round that a stride takes.
    pub fn toll(self, stride: Stride, mired: bool) -> Option<f32> {
        let Stride { length_in_cells, from, to, .. } = stride;
        let rise = (f32::from(to.height) - f32::from(from.height)).abs();
        let pace = if to.water { self.swim } else { self.walk };
        let ahead = length_in_cells * if to.is_difficult() || mired { 2.0 } else { 1.0 } / pace;
        let up = if rise == 0.0 || (self.leaps && rise <= LEAP) { 0.0 } else { rise / self.climb };
        Some((ahead + up).min(length_in_cells.hypot(rise) / self.fly))
            .filter(|toll| toll.is_finite())
    }
}

impl Arena<'_, '_> {
    fn speeds(&self, who: CreatureId) -> Option<[Option<Speed>; 5]> {
        let (carrier, rider) = (self.carrier(who), self.stats(who)?);
        let lent = (carrier != who).then(|| rider.core(CoreSkill::Dexterity).size());
        Some(self.stats(carrier)?.speeds(lent))
    }

    /// `None` if it cannot move at all.
    pub fn paces(&self, who: CreatureId, dashing: bool) -> Option<Paces> {
        let carrier = self.carrier(who);
        let stats = self.stats(carrier)?;
        let is_held = |id| {
            self.stats(id).is_none_or(|s| {
                s.is_incapacitated() || s.is(Condition::Grappled) || s.is(Condition::Restrained)
            })
        };
        (!is_held(who) && (carrier == who || !is_held(carrier))).then_some(())?;
        let [walk, swim, climb, fly, aquatic] = self.speeds(who)?.map(|speed| {
            speed.map_or(0.0, |speed| speed.total) / FEET_TO_A_CELL
                * if dashing { 2.0 } else { 1.0 }
        });
        let (walk, fly) = if stats.is(Condition::Prone) { (climb, 0.0) } else { (walk, fly) };
        Some(Paces {
            walk,
            swim: swim.max(aquatic),
            climb,
            fly,
            leaps: stats.has_effect(&Effect::Leaping),
        })
    }

    /// In feet.
    pub fn dexterity_speed(&self, who: CreatureId) -> f32 {
        let all = self.speeds(who).unwrap_or_default();
        let speeds =
            [Gait::Terrestrial, Gait::Flight].into_iter().filter_map(|gait| all[gait as usize]);
        speeds.map(|speed| speed.dexterity).fold(0.0, f32::max)
    }
}
