//! What each temperament makes of a move, and which one a sheet suggests.

use super::{
    Figure, Mind,
    moves::{Bent, Move},
};
use crate::{
    rules::fabula::{
        ability::Ability,
        creature::Stats,
        effect::Effect,
        knack::Knack,
        terms::{Pool, Range},
        turn::Planner,
    },
    table::{CreatureId, Temperament},
};

/// Puts a move ahead of any that is only worth its Hit Points.
const URGE: f32 = 1000.0;

impl Stats<'_> {
    /// The one that it is written with, or else what its sheet suggests. A routine is kept apart,
    /// and comes first.
    pub fn temperament(self) -> Temperament {
        let heals = |ability: &Ability| {
            let heals = |it: &Effect| matches!(it, Effect::Restore { pool: Pool::Hp, .. });
            ability.targets.most() > 0 && ability.effects.iter().any(heals)
        };
        let (spells, dice) = (&self.spells.known, self.attributes);
        let shoots = || self.weapons().next().is_some_and(|first| first.range == Range::Ranged);
        match &self.part.temperament {
            Some(written) => written.clone(),
            None if spells.iter().any(heals) || self.can(Knack::Protect) => Temperament::Guardian,
            None if spells.iter().any(|spell| spell.is_hostile(0)) => Temperament::Caster,
            None if shoots() || dice.dex > dice.mig => Temperament::Skirmisher,
            None => Temperament::Brute,
        }
    }
}

/// A temperament, in one decision.
pub struct Mood {
    pub temperament: Temperament,
    /// The enemy that it goes for, other things being nearly equal.
    pub quarry: Option<CreatureId>,
    /// A coward in Crisis.
    pub afraid: bool,
}

impl Mood {
    /// Without a `whim`, between 0 and 1, nobody is to hand more than anyone else.
    pub(super) fn of(mind: &Mind, actor: &Figure, whim: Option<f32>) -> Self {
        let temperament = actor.stats.temperament();
        let quarry = match temperament {
            Temperament::Skirmisher => mind.team(false).min_by_key(|foe| foe.hp),
            _ => whim.and_then(|whim| {
                mind.team(false).nth((whim * mind.team(false).count() as f32) as usize)
            }),
        };
        let afraid = temperament == Temperament::Coward && actor.in_crisis();
        Self { temperament, quarry: quarry.map(|foe| foe.id), afraid }
    }

    pub fn liking(&self, target: CreatureId) -> f32 {
        match self.temperament {
            _ if self.quarry.is_none_or(|quarry| quarry == target) => 1.0,
            Temperament::Skirmisher => 0.4,
            _ => 0.7,
        }
    }

    /// Whether it thinks of guarding while it has anything else to do.
    pub(super) fn guards(&self, mind: &Mind, actor: &Figure) -> bool {
        let shields = || !actor.in_crisis() && mind.team(true).any(Figure::in_crisis);
        !actor.stats.is_guarding()
            && (self.afraid || (self.temperament == Temperament::Guardian && shields()))
    }

    /// How much it wants to make the move.
    pub(super) fn appeal(&self, mind: &Mind, planner: &Planner, it: &Move) -> f32 {
        let (actor, targets) = (it.plan.actor, &it.plan.targets);
        let leaves = || planner.ability().is_some_and(|own| own.effects.contains(&Effect::Leave));
        if self.afraid {
            match it.bent {
                Bent::Aid if *targets == [actor] && leaves() => return 3.0 * URGE,
                Bent::Mend if targets.contains(&actor) && it.worth > 0.0 => {
                    return 2.0 * URGE + it.worth;
                }
                Bent::Guard if targets.is_empty() && self.dares_not(mind, actor) => return URGE,
                _ => {}
            }
        }
        let ranged = || planner.weapon().is_some_and(|weapon| weapon.range == Range::Ranged);
        let covers = || {
            let ward = targets.first().and_then(|id| mind.figure(*id));
            ward.is_some_and(|ward| ward.in_crisis() && mind.melee_harm(ward) > 0.0)
        };
        let taste = match (&self.temperament, it.bent) {
            _ if it.worth <= 0.0 => return it.worth,
            (Temperament::Brute, Bent::Attack) => 1.3,
            (Temperament::Brute, Bent::Mend | Bent::Aid) => 0.7,
            (Temperament::Skirmisher, Bent::Attack) if ranged() => 1.3,
            (Temperament::Caster, Bent::Harm | Bent::Aid) => 3.0,
            (Temperament::Guardian, Bent::Mend) => 3.0,
            (Temperament::Guardian, Bent::Aid) => 1.5,
            (Temperament::Guardian, Bent::Guard) if covers() => 2.0,
            (_, Bent::Guard) => 0.1,
            _ => 1.0,
        };
        let foe = targets.first().and_then(|id| mind.figure(*id)).filter(|it| !it.friend);
        it.worth * taste * foe.map_or(1.0, |foe| self.liking(foe.id))
    }

    /// A coward lashes out between one guard and the next.
    fn dares_not(&self, mind: &Mind, actor: CreatureId) -> bool {
        mind.figure(actor).is_some_and(|actor| self.guards(mind, actor))
    }
}
