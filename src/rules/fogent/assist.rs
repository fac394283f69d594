//! Getting ready for the round: weapons in hand, and the combat assists.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    arms::{Arm, Readiness},
    check::Check,
    event::Event,
    gear::Stowed,
    measures::Range,
    plan::Tactic,
    pool::{Edge, Spread},
    survey::Combatant,
    terms::{CoreSkill, FEET_TO_A_CELL},
};
use crate::table::{CreatureId, Flow};

pub const ASSIST_LEVEL: u8 = 3;
const SWITCH_LEVEL: u8 = 2;

impl Arena<'_, '_> {
    /// Those who roll an assist together, itself first. A team's needs at least two.
    fn team(&self, me: &Combatant, tactic: Tactic) -> Vec<CreatureId> {
        let shares = |ally: &CreatureId| {
            self.stats(*ally).and_then(|stats| stats.intent.plan.as_ref()).is_some_and(|plan| {
                plan.tries(tactic)
                    && (tactic == Tactic::Formation
                        || plan.targets.first() == me.plan.targets.first())
            })
        };
        if !matches!(tactic, Tactic::Pack | Tactic::Formation) {
            return vec![me.id];
        }
        let team: Vec<CreatureId> =
            [me.id].into_iter().chain(self.allies_of(me.id).filter(shares)).collect();
        if team.len() > 1 { team } else { Vec::new() }
    }

    /// Whether a tactic bears on this roll: the Combat Roll with `arm`, or else the Evasion Roll.
    pub fn assists(
        &self,
        me: &Combatant,
        foe: &Combatant,
        arm: Option<Arm>,
        tactic: Tactic,
    ) -> bool {
        let Some(arm) = arm else { return tactic == Tactic::Sprint };
        let is_first = me.plan.targets.first() == Some(&foe.id);
        let is_beside = |id: &CreatureId, other: &Combatant| {
            let stand = if *id == me.id { Some(me.stand) } else { self.stand(*id) };
            stand.is_some_and(|stand| self.feet(Range::Melee, stand, other.stand) <= FEET_TO_A_CELL)
        };
        match tactic {
            Tactic::Focused => arm.is_ranged() && is_first,
            Tactic::Charge => !arm.is_ranged() && is_first,
            Tactic::Brace => {
                !arm.is_ranged() && foe.plan.tries(Tactic::Charge) && foe.plan.attacks(me.id)
            }
            Tactic::Pack => is_first && self.team(me, tactic).iter().any(|id| is_beside(id, foe)),
            Tactic::Formation => {
                !arm.is_ranged() && self.team(me, tactic).iter().skip(1).any(|id| is_beside(id, me))
            }
            Tactic::Footwork => true,
            Tactic::Sprint | Tactic::Disarm => false,
        }
    }

    pub fn assist_spread(&self, me: &Combatant, tactic: Tactic) -> Option<Spread> {
        let skill = tactic.skill()?;
        let of = |id: &CreatureId| {
            Some(self.pool(*id, &skill)?.spread(self.hindrances(*id, &skill, None).net()))
        };
        let all: Vec<Spread> = self.team(me, tactic).iter().filter_map(of).collect();
        (!all.is_empty()).then(|| Spread::averaged(&all))
    }
}

/// What a creature does as the action phase opens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prepare(pub CreatureId);

pub fn prepare(In(Prepare(who)): In<Prepare>, mut arena: Arena) -> Next {
    let me = arena.combatant(who)?;
    let (plan, at, hands) = (me.stats.intent.plan.clone()?, me.stand.at, me.stats.hands());
    let arm = plan
        .arm
        .as_ref()
        .filter(|_| plan.deed.fights())
        .and_then(|name| me.stats.arm(name, Some(at)));
    let readiness = arm.map_or(Readiness::Ready, Arm::readiness);
    let pack = me.stats.gear.pack().filter(|_| plan.sheds).map(|pack| pack.name.clone());
    let mut steps: Vec<Step> = Vec::new();
    if let Some(pack) = pack {
        arena.log.tell(Event::Dropped(who, pack.clone()));
        arena.rewrite(who, |creature| {
            let index =
                creature.gear.stacks.iter().position(|s| s.item.name == pack && s.is_at_hand())?;
            creature.gear.stow(index, u16::MAX, Stowed::Dropped(at))
        });
    }
    if plan.destiny && arena.spend_destiny(who).is_none() {
        arena.edit(who)?.intent.plan.as_mut()?.destiny = false;
    }
    if let Some((item, grip)) = plan.arm.and_then(|arm| Some((arm.item?, arm.grip)))
        && readiness > Readiness::Ready
    {
        arena.rewrite(who, |creature| creature.gear.wield(&item, grip, hands));
        if readiness == Readiness::Switch {
            let check = Check::new(
                who,
                CoreSkill::Dexterity,
                format!("changing to the {item}"),
                Changeover { who, wins: Vec::new() },
            );
            steps.push(check.needing(SWITCH_LEVEL).into());
        }
    }
    steps.extend(
        plan.tactics.into_iter().map(|tactic| Assist { who, tactic, wins: Vec::new() }.into()),
    );
    Some(Flow::Then(steps))
}

/// A weapon is changed either way, but a slow hand is caught off guard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Changeover {
    pub who: CreatureId,
    pub wins: Vec<u8>,
}

pub fn change_over(In(Changeover { who, wins }): In<Changeover>, mut arena: Arena) -> Next {
    if *wins.first()? < SWITCH_LEVEL {
        arena.edit(who)?.effort.fumbling = true;
        arena.log.tell(Event::Gains(who, "Off Guard".into(), true));
    }
    None
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assist {
    pub who: CreatureId,
    pub tactic: Tactic,
    pub wins: Vec<u8>,
}

pub fn assist(In(assist): In<Assist>, mut arena: Arena) -> Next {
    let (me, tactic) = (arena.combatant(assist.who)?, assist.tactic);
    let skill = tactic.skill().filter(|_| !me.stats.effort.assists.contains_key(&tactic))?;
    let team = arena.team(&me, tactic);
    if let Some(&next) = team.get(assist.wins.len()) {
        let check = Check::new(next, skill, tactic.name(), assist);
        return Some(Flow::to(if team.len() == 1 {
            check.hoping(ASSIST_LEVEL + 1)
        } else {
            check
        }));
    }
    let edge = Edge::of_assist(average(&assist.wins)?, ASSIST_LEVEL);
    arena.log.tell(Event::Assisted(tactic.name().into(), edge));
    for member in team {
        arena.edit(member)?.effort.assists.insert(tactic, edge);
    }
    None
}

/// Of a collaboration: the mean, rounded down.
pub fn average(wins: &[u8]) -> Option<u8> {
    let sum: usize = wins.iter().map(|wins| usize::from(*wins)).sum();
    sum.checked_div(wins.len()).map(|mean| mean as u8)
}
