//! What each side brings to a clash: its roll, its edges, and the blow that it could deal.

use super::{
    arena::Arena,
    arms::Arm,
    blow::{Blow, Harm, Manner},
    clash::Burst,
    edges::{Edges, Reason},
    plan::{Deed, Slot, Tactic},
    pool::{Edge, Pool, Spread},
    survey::Combatant,
    terms::{Condition, CoreSkill, Skill},
    weapon::CLOSE_MELEE,
};
use crate::table::CreatureId;

/// One side of a clash.
pub struct Contender<'a> {
    pub who: CreatureId,
    /// `None` is an Evasion Roll.
    pub arm: Option<Arm<'a>>,
    pub slot: Slot,
    pub skill: Skill,
    pub pool: Pool,
    pub edges: Edges,
    /// Assists that have yet to be rolled.
    pub unrolled: Vec<(Spread, u8)>,
    /// What it can do with a victory, with no levels yet; `None` if it can only hold its own.
    pub blow: Option<Blow>,
}

impl Arena<'_, '_> {
    /// The Combat Roll that a defender can meet an attack with; without one it evades.
    fn guard<'a>(&self, me: &Combatant<'a>, foe: &Combatant) -> Option<Arm<'a>> {
        let arm = me
            .arm_against(foe)
            .filter(|arm| arm.roll.areas.is_empty() && self.can_hit(me, *arm, foe))?;
        let struck = &me.stats.effort.struck;
        if struck.contains(&foe.id) {
            return Some(arm).filter(|arm| !arm.is_ranged());
        }
        if me.plan.attacks(foe.id) {
            return Some(arm).filter(|arm| me.uses_left(*arm) > 0);
        }
        let is_due = |id: &&CreatureId| !struck.contains(id) && self.can_target(me.id, **id);
        let mean = |pool: Pool| pool.mean(Edge::Normal);
        let is_worth_it =
            !arm.is_ranged() && mean(arm.pool()) >= mean(me.stats.core(CoreSkill::Dexterity));
        Some(arm).filter(|arm| {
            is_worth_it && me.uses_left(*arm) > me.plan.targets.iter().filter(is_due).count()
        })
    }

    fn contender<'a>(
        &self,
        me: &Combatant<'a>,
        foe: &Combatant,
        arm: Option<Arm<'a>>,
        burst: Option<Burst>,
    ) -> Contender<'a> {
        let mut given = Edges::default();
        let line = arm
            .filter(|_| burst.is_none())
            .map(|arm| self.line_to(me, arm.scope(), foe.id, foe.stand));
        given.add(
            Reason::Range,
            burst.map(|b| b.band).or(line.and_then(|line| line.band)).unwrap_or_default(),
        );
        given.add(Reason::Area, burst.map(|burst| burst.part).unwrap_or_default());
        let (edges, unrolled) = self.edges(me, foe, arm, given);
        let is_declared = |arm: Arm| me.plan.arm.as_ref().is_some_and(|name| arm.is_named(name));
        let slot =
            arm.map_or(
                Slot::Evasion,
                |arm| if is_declared(arm) { Slot::Combat } else { Slot::Unarmed },
            );
        let may_harm = me.plan.deed != Deed::Defend
            && !me.stats.is_by(Condition::Charmed, foe.id)
            && !me.stats.effort.struck.contains(&foe.id);
        let blow = match arm {
            Some(arm) if may_harm => {
                let manner = match arm {
                    _ if me.plan.tries(Tactic::Disarm) => Manner::Disarming,
                    _ if arm.is_magic() => Manner::Magic(arm.roll.skill.clone()),
                    _ if burst.is_some() => Manner::Blast,
                    _ if arm.is_ranged() => Manner::Missile,
                    _ => Manner::Melee,
                };
                // A knife finds the gaps in the armor of one who is held.
                let finds_gaps = foe.stats.is_by(Condition::Grappled, me.id)
                    && manner == Manner::Melee
                    && arm.roll.skill.name() == CLOSE_MELEE
                    && !arm.is_fists();
                let (kinds, penetration, inflicts) =
                    (arm.damage(), arm.penetration(), arm.roll.inflicts.clone());
                let cover = me
                    .plan
                    .overrules
                    .cover
                    .or(burst.map(|b| b.cover))
                    .or(line.map(|line| line.cover));
                let blow = Blow::ruled(
                    foe.id,
                    0,
                    Harm { kinds, penetration, armor: !finds_gaps, inflicts },
                );
                Some(Blow { by: Some(me.id), manner, cover: cover.unwrap_or_default(), ..blow })
            }
            None if me.stats.is_by(Condition::Grappled, foe.id) => Some(Blow {
                by: Some(me.id),
                manner: Manner::Evasion,
                ..Blow::ruled(foe.id, 0, Harm::default())
            }),
            _ => None,
        };
        let skill = arm.map_or(CoreSkill::Dexterity.into(), |arm| arm.roll.skill.clone());
        let pool = match arm {
            _ if me.stats.is_incapacitated() => Pool::default().with_dice(-3),
            Some(arm) => arm.pool(),
            None => me.stats.core(CoreSkill::Dexterity),
        };
        Contender { who: me.id, arm, slot, skill, pool, edges, unrolled, blow }
    }

    /// The attacker's side, and then the defender's.
    pub fn contenders<'a>(
        &self,
        me: &Combatant<'a>,
        foe: &Combatant<'a>,
        burst: Option<Burst>,
    ) -> Option<[Contender<'a>; 2]> {
        let arm = if burst.is_some() { me.arm() } else { me.arm_against(foe) }?;
        let guard = self.guard(foe, me).filter(|_| burst.is_none());
        Some([self.contender(me, foe, Some(arm), burst), self.contender(foe, me, guard, None)])
    }
}
