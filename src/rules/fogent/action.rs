//! The action phase: who closes first, and each creature carrying out what it declared.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    casting::Invoke,
    clash::{Burst, Clash, Engage, Expend},
    event::Event,
    hiding::{Hide, Search},
    landing::Struggle,
    measures::{Range, Scope},
    movement::{Limit, Move},
    plan::{Course, Deed},
    pool::Edge,
    spell::Retry,
    survey::Combatant,
    terms::FEET_TO_A_CELL,
};
use crate::{
    map::{Cover, Stand, Template},
    table::{CreatureId, Flow},
};

/// The areas of an attack or a spell as they lie on the map.
pub struct Footprint {
    pub areas: Vec<(Template, Edge)>,
    pub origin: Stand,
    /// What the range to its origin gives.
    pub band: Edge,
}

impl Arena<'_, '_> {
    /// How far ahead of a target its Dexterity lets it start, in feet.
    pub fn lead(&self, who: CreatureId, over: CreatureId) -> f32 {
        self.dexterity_speed(who) - self.dexterity_speed(over)
    }

    /// One who closes on a slower foe, or gets away from slower threats, moves the difference first.
    pub fn head_start(&self, who: CreatureId) -> Option<Step> {
        let me = self.stats(who)?.intent.plan.as_ref().and(self.combatant(who))?;
        let target = me.plan.targets.first().copied();
        let threatens = |foe: &CreatureId| {
            self.combatant(*foe).is_some_and(|foe| {
                let areas = foe.stats.intent.areas.iter();
                areas.into_iter().any(|area| area.covers(me.stand.at))
                    || (foe.plan.attacks(who) && foe.arm().is_some_and(|arm| !arm.is_ranged()))
            })
        };
        let feet = match me.plan.course {
            _ if me.plan.overrules.first => f32::MAX,
            Course::Close if me.arm().is_some_and(|arm| !arm.is_ranged()) => {
                self.lead(who, target?)
            }
            course if course.leaves() => self
                .foes_of(who)
                .filter(threatens)
                .map(|foe| self.lead(who, foe))
                .reduce(f32::min)?,
            _ => return None,
        };
        (feet > 0.0).then(|| Move { who, towards: target, limit: Limit::HeadStart(feet) }.into())
    }

    pub fn follow_up(&self, who: CreatureId) -> Vec<Step> {
        let plan = self.stats(who).and_then(|stats| stats.intent.plan.as_ref());
        let Some(plan) = plan.filter(|plan| plan.deed == Deed::Attack) else { return Vec::new() };
        let mut targets =
            plan.targets.iter().copied().filter(|id| self.can_target(who, *id)).peekable();
        let chase = targets
            .peek()
            .filter(|_| plan.course == Course::Close)
            .map(|id| Move::new(who, Some(*id)).into());
        chase
            .into_iter()
            .chain(targets.map(|defender| Engage { attacker: who, defender }.into()))
            .collect()
    }

    /// It was able and meant to attack somebody, and has struck at nobody.
    pub fn fell_short(&self, who: CreatureId) -> bool {
        self.combatant(who).is_some_and(|me| {
            me.plan.deed == Deed::Attack
                && me.arm().is_some_and(|arm| arm.roll.areas.is_empty())
                && me.stats.effort.struck.is_empty()
                && !self.is_lurking(who)
        })
    }

    /// Where an area falls when it is aimed `at` a place; `None` if a wall is in the way.
    pub fn footprint(&self, me: &Combatant, scope: Scope, at: Vec2) -> Option<Footprint> {
        let aiming = scope.aiming(me.stand.at, me.stand.girth())?;
        let edges = scope.all_areas().map(|(_, edge)| edge);
        let areas: Vec<(Template, Edge)> = aiming.templates(at).zip(edges).collect();
        if aiming.range == 0.0 {
            return Some(Footprint { areas, origin: me.stand, band: Edge::Normal });
        }
        let (place, middle) = (self.stage.place(), areas.first()?.0.origin());
        let origin = Stand::point(middle, place.footing().terrain_at(middle).height.into());
        let band = scope.range.band(scope.dice, self.feet(scope.range, me.stand, origin));
        let band = me.plan.overrules.band.or(band).unwrap_or(Edge::SuperDisadvantage);
        let cover = me
            .plan
            .overrules
            .cover
            .unwrap_or(place.footing().exposure(&place.clear(), me.stand, origin).cover);
        (cover != Cover::Full).then_some(Footprint { areas, origin, band })
    }

    /// Whoever is in it, friend or foe, each with the best part of it that they are in.
    /// One whom only the GM's word puts there is in its weakest part.
    pub fn caught(&self, me: &Combatant, footprint: &Footprint) -> Vec<(CreatureId, Burst)> {
        let (user, Footprint { areas, origin, band }) = (me.id, footprint);
        let burst = |id: CreatureId| {
            let stand = self.stand(id)?;
            let holds = |area: &Template| {
                let points = [stand.at, stand.nearest(origin.at), stand.nearest(area.to)];
                points.into_iter().any(|point| area.covers(point))
                    && origin.offset(stand).1 <= area.from.distance(area.to)
            };
            let part = areas.iter().filter(|(area, _)| holds(area)).map(|(_, edge)| *edge).max()?;
            let (cover, _) = self.cover(*origin, stand, [user, id]);
            (cover != Cover::Full).then_some((id, Burst { band: *band, part, cover }))
        };
        let spreads_from_it = self.stage.position(user) == Some(origin.at);
        let fringe = |id| {
            let part = areas.iter().map(|(_, edge)| *edge).min()?;
            Some((id, Burst { band: *band, part, cover: Cover::None }))
        };
        self.fighting()
            .filter_map(|id| match me.plan.overrules.caught.get(&id) {
                Some(true) => burst(id).or_else(|| fringe(id)),
                Some(false) => None,
                None if spreads_from_it && [user, self.carrier(user)].contains(&id) => None,
                None => burst(id),
            })
            .collect()
    }

    /// The place that a plan is aimed at: the one that was pointed to, or where its target is now.
    pub fn mark(&self, me: &Combatant) -> Option<Vec2> {
        me.plan.point.or_else(|| self.stage.position(*me.plan.targets.first()?))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Act(pub CreatureId);

pub fn act(In(Act(who)): In<Act>, arena: Arena) -> Next {
    let me = arena.stats(who)?.intent.plan.as_ref().and(arena.combatant(who))?;
    let (plan, wins) = (&me.plan, Vec::new());
    let moving = || Step::from(Move::new(who, plan.targets.first().copied()));
    let deed: Option<Step> = match plan.deed {
        Deed::Attack if me.arm().is_some_and(|arm| !arm.roll.areas.is_empty()) => {
            Some(Blast(who).into())
        }
        Deed::Attack => {
            let pursuits = plan.targets.iter().map(|target| Pursue { who, target: *target }.into());
            return Some(Flow::Then(
                pursuits.chain((plan.course != Course::Close).then(moving)).collect(),
            ));
        }
        Deed::Cast | Deed::Use => Some(Invoke(who, Box::new(plan.as_ref().clone())).into()),
        Deed::Hide => Some(Hide { who, watcher: None, wins }.into()),
        Deed::Search => Some(Search { who, sought: None, wins }.into()),
        Deed::Struggle => {
            me.stats.escapes(Retry::ByAction).next().map(|name| Struggle { who, name, wins }.into())
        }
        Deed::Defend | Deed::Dash | Deed::Reload | Deed::Other => None,
    };
    let is_parting =
        plan.deed == Deed::Struggle || (plan.course == Course::Away && plan.deed != Deed::Hide);
    let steps = if is_parting { [deed, Some(moving())] } else { [Some(moving()), deed] };
    Some(Flow::Then(steps.into_iter().flatten().collect()))
}

/// Gets within reach of one target, and attacks it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pursue {
    pub who: CreatureId,
    pub target: CreatureId,
}

pub fn pursue(In(Pursue { who, target }): In<Pursue>, mut arena: Arena) -> Next {
    let me = arena.fighting_for(who).and(arena.combatant(who))?;
    if me.plan.targets.iter().all(|id| !arena.can_target(who, *id))
        && me.stats.effort.struck.is_empty()
    {
        // All that it meant to attack have fallen or vanished, so it turns to the nearest.
        let target = arena.nearest_foe(who)?;
        arena.edit(who)?.intent.plan.as_mut()?.targets = vec![target];
        return Some(Flow::to(Pursue { who, target }));
    }
    let foe = arena.combatant(target).filter(|_| arena.can_target(who, target))?;
    let arm = me.arm_against(&foe).filter(|_| !me.stats.effort.struck.contains(&target))?;
    let (engage, moving) =
        (Step::from(Engage { attacker: who, defender: target }), Move::new(who, Some(target)));
    let line = arena.line(&me, arm.scope(), target)?;
    let is_better_later = match me.plan.course {
        Course::To(at) => {
            arena.stand_at(who, at).is_some_and(|there| arena.can_hit(&me.at(there), arm, &foe))
        }
        course => course == Course::Close && line.band < Some(Edge::Normal),
    };
    if line.is_open() && !is_better_later {
        return Some(Flow::to(engage));
    }
    let mut steps = Vec::new();
    if !arm.is_ranged() && me.plan.course != Course::Hold {
        // The arrow flies, or the longer weapon falls, before the gap is closed.
        if let Some(theirs) =
            foe.arm().filter(|theirs| foe.plan.attacks(who) && theirs.range() > arm.range())
        {
            let to_its_reach =
                Move { limit: Limit::Within(2.0 * FEET_TO_A_CELL), ..moving.clone() };
            steps.extend((theirs.range() == Range::Reach).then(|| to_its_reach.into()));
            steps.push(Engage { attacker: target, defender: who }.into());
        }
        // At top speed both move at once.
        steps.extend(foe.plan.course.leaves().then(|| Move::new(target, None).into()));
    }
    steps.extend([moving.into(), engage]);
    Some(Flow::Then(steps))
}

/// One Combat Roll against the Evasion of everybody in an area.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blast(pub CreatureId);

pub fn blast(In(Blast(who)): In<Blast>, mut arena: Arena) -> Next {
    let me = arena.fighting_for(who).and(arena.combatant(who))?;
    let arm = me.arm()?;
    let footprint = arena.footprint(&me, arm.scope(), arena.mark(&me)?);
    let caught = footprint.map(|footprint| arena.caught(&me, &footprint)).unwrap_or_default();
    let (weapon, is_aimed) = (arm.label(), me.plan.point.is_some());
    if caught.is_empty() && !is_aimed {
        arena.log.tell(Event::Thwarted(who, weapon, "nobody is within reach".into()));
        return None;
    }
    arena.log.tell(Event::Uses {
        who,
        what: weapon,
        on: caught.iter().map(|(id, _)| *id).collect(),
    });
    let clash = |(defender, burst)| Step::from(Clash::new(who, defender, Some(burst)));
    Some(Flow::Then(caught.into_iter().map(clash).chain([Expend(who).into()]).collect()))
}
