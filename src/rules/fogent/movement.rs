//! Getting about: the way that a course takes, and following it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    check::Check,
    lasting::Zone,
    measures::{Range, Scope},
    paces::Paces,
    plan::{Course, Deed, Plan, Tactic},
    pool::Edge,
    survey::{Combatant, feet_between},
    terms::{Condition, CoreSkill, FEET_TO_A_CELL},
};
use crate::{
    map::{Cover, Segment, Stand, Stride, Way},
    table::{Body, Change, CreatureId, Direction, Flow, Side},
};

/// The toll, in rounds, for going through a foe: a way round is taken if there is any.
const BLOCKED: f32 = 4.0;
/// Rounding must not cost the last step.
const HAIR: f32 = 1e-3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Limit {
    None,
    /// It goes this many feet at most.
    HeadStart(f32),
    /// It stops as soon as it is this many feet from its target.
    Within(f32),
}

/// Follows a creature's declared course, with whatever movement it has left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub who: CreatureId,
    pub towards: Option<CreatureId>,
    pub limit: Limit,
}

impl Move {
    pub fn new(who: CreatureId, towards: Option<CreatureId>) -> Self {
        Self { who, towards, limit: Limit::None }
    }
}

impl Arena<'_, '_> {
    fn zones(&self) -> Vec<Zone> {
        if !self.anybody(|stats| stats.conditions.0.iter().any(|it| it.zone.is_some())) {
            return Vec::new();
        }
        let present = self.cast.everyone().filter(|id| self.cast.side(*id).is_some());
        present
            .filter_map(|id| self.stats(id))
            .flat_map(|s| &s.conditions.0)
            .filter_map(|l| l.zone)
            .collect()
    }

    /// The check that slick ground asks of a creature standing here.
    pub fn slick(&self, who: CreatureId, at: Vec2) -> Option<(CoreSkill, u8)> {
        let is_afoot = self.stage.body(who)?.elevation <= 0
            && self.carrier(who) == who
            && !self.stats(who)?.is(Condition::Prone);
        self.zones()
            .iter()
            .filter(|zone| is_afoot && zone.area.covers(at))
            .find_map(|zone| zone.slick)
    }

    /// Where everybody else stands, and whether each is a foe. Plans are made without the foes that
    /// are hiding, since a gap in the reachable ground would give one away.
    pub fn crowd(&self, apart: &[CreatureId]) -> Vec<(Stand, bool)> {
        let side = apart.first().and_then(|id| self.cast.side(*id));
        let carriers: Vec<CreatureId> = apart.iter().map(|id| self.carrier(*id)).collect();
        let is_apart = |id: &CreatureId| carriers.contains(&self.carrier(*id));
        let others = self.fighting().filter(|id| !is_apart(id) && self.is_known_to(side, *id));
        others.filter_map(|id| Some((self.stand(id)?, self.cast.side(id) != side))).collect()
    }

    /// What each stride costs a creature that is `lift` cells off the ground.
    fn tolls(
        &self,
        me: &Combatant,
        paces: Paces,
        lift: i16,
        crowd: &[(Stand, bool)],
    ) -> impl Fn(Stride) -> Option<f32> + use<> {
        let (zones, size) = (self.zones(), me.stand.size);
        let foes: Vec<Stand> =
            crowd.iter().filter_map(|(stand, is_foe)| is_foe.then_some(*stand)).collect();
        let feared =
            me.stats.sources(Condition::Frightened).filter(|id| self.fighting_for(*id).is_some());
        let feared: Vec<Vec2> = feared.filter_map(|id| self.stage.position(id)).collect();
        move |stride| {
            let (from, at) = (stride.step.0, stride.step.1);
            feared.iter().all(|dread| dread.distance(at) >= dread.distance(from)).then_some(())?;
            let there = Stand { at, size, height: lift.saturating_add(stride.to.height.into()) };
            let toll = paces.toll(stride, zones.iter().any(|zone| zone.area.covers(at)))?;
            Some(if foes.iter().any(|foe| foe.overlaps(there)) { BLOCKED } else { toll })
        }
    }

    /// Every free place that a creature can reach, with the share of its movement that it takes.
    pub fn reachable(&self, me: &Combatant, paces: Paces, share: f32) -> Way {
        let (place, crowd) = (self.stage.place(), self.crowd(&[me.id]));
        let (footing, lift) = (place.footing(), self.lift_of(me.id));
        let most = share + footing.slack() / paces.usual() + HAIR;
        let mut places = footing.spread(me.stand.at, most, self.tolls(me, paces, lift, &crowd));
        places.retain(|(at, _)| {
            let there = Stand {
                at: *at,
                height: lift.saturating_add(footing.terrain_at(*at).height.into()),
                ..me.stand
            };
            *at == me.stand.at || crowd.iter().all(|(other, _)| !other.overlaps(there))
        });
        places
    }

    pub fn lift_of(&self, who: CreatureId) -> i16 {
        self.stage.body(self.carrier(who)).map_or(0, |body| body.elevation)
    }

    fn scope_of<'a>(&self, me: &Combatant<'a>) -> Scope<'a> {
        let spell = me.stats.planned_power(&me.plan);
        let scope = spell.map(|known| known.scope()).or(me.arm().map(|arm| arm.scope()));
        scope.unwrap_or(Scope { range: Range::Melee, areas: &[], area: None, dice: 0 })
    }

    /// The height that a flier makes for: the one it declared, or one from which it can strike.
    fn wanted_lift(
        &self,
        me: &Combatant,
        towards: Option<CreatureId>,
        paces: Paces,
        share: f32,
    ) -> i16 {
        let now = self.lift_of(me.id);
        let mut wanted = me.plan.height.unwrap_or(now);
        if let Some(target) = towards
            .filter(|_| me.plan.course == Course::Close && !self.scope_of(me).range.is_ranged())
        {
            let theirs = self.lift_of(target);
            wanted = wanted.clamp(theirs.saturating_sub(1), theirs.saturating_add(1)).max(0);
        }
        let most = (paces.fly * share + HAIR).max(0.0) as i16;
        wanted.clamp(now.saturating_sub(most), now.saturating_add(most))
    }

    /// The places that a move goes through, its start included, each with the share used by then.
    pub fn way(
        &self,
        me: &Combatant,
        Move { towards, limit, .. }: &Move,
    ) -> Option<Vec<(Stand, f32)>> {
        let paces = self
            .paces(me.id, me.plan.deed == Deed::Dash)
            .filter(|paces| paces.best() > 0.0 && !me.plan.tries(Tactic::Brace))?;
        let (place, crowd) = (self.stage.place(), self.crowd(&[me.id]));
        let (footing, start) = (place.footing(), me.stand.at);
        let mut share = 1.0 - me.stats.effort.moved;
        if let Limit::HeadStart(feet) = limit {
            share = share.min(feet / FEET_TO_A_CELL / paces.usual());
        }
        let lift = self.wanted_lift(me, *towards, paces, share);
        let rising = if paces.can_fly() {
            f32::from(lift.abs_diff(self.lift_of(me.id))) / paces.fly
        } else {
            0.0
        };
        let stand = |at| Stand {
            at,
            height: lift.saturating_add(footing.terrain_at(at).height.into()),
            ..me.stand
        };
        let is_free = |at| at == start || crowd.iter().all(|(other, _)| !other.overlaps(stand(at)));
        let toll = self.tolls(me, paces, lift, &crowd);
        let seek = |goal: Stand, short: f32, is_goal: &dyn Fn(Vec2) -> bool| {
            let least =
                |at| (stand(at).offset(goal).0.max_element() - short).max(0.0) / paces.best();
            footing.seek(start, &toll, least, is_goal)
        };
        let go_to =
            |to: Vec2| seek(Stand::point(to, 0), 1.0, &|at| (at - to).abs().max_element() <= 0.51);
        let mut way = match me.plan.course {
            Course::To(to) => go_to(to),
            Course::Away => {
                let foes: Vec<Vec2> =
                    crowd.iter().filter(|(_, is_foe)| *is_foe).map(|(foe, _)| foe.at).collect();
                let safety =
                    |at: &Vec2| foes.iter().map(|foe| (foe.distance(*at) * 10.0) as u32).min();
                let places = self.reachable(me, paces, share - rising).into_iter().rev();
                go_to(places.map(|(at, _)| at).max_by_key(safety)?)
            }
            Course::Close => {
                let is_hunting = !me.plan.deed.casts() && me.plan.point.is_none();
                let target = towards.or_else(|| self.nearest_foe(me.id).filter(|_| is_hunting))?;
                let (goal, scope, clear) = (
                    self.stand(target).filter(|_| target != me.id)?,
                    self.scope_of(me),
                    place.clear(),
                );
                let wanted = if let Limit::Within(feet) = limit {
                    *feet
                } else {
                    scope.comfortable().max(FEET_TO_A_CELL)
                };
                let measure = if scope.has_area() { Range::Near } else { scope.range };
                let feet = |at| feet_between(&footing, measure, stand(at), goal);
                let is_in_range = |at| {
                    feet(at) <= wanted
                        && footing.exposure(&clear, stand(at), goal).cover != Cover::Full
                };
                let short = wanted / FEET_TO_A_CELL + 0.5;
                me.plan.overrules.band.is_none_or(|band| band < Edge::Normal).then_some(())?;
                seek(goal, short, &|at| is_free(at) && is_in_range(at))
                    .or_else(|| seek(goal, 1.5, &|at| stand(at).offset(goal).0.max_element() < 1.5))
            }
            Course::Hold | Course::Still | Course::Rise | Course::Mount(_) | Course::Dismount => {
                None
            }
        }
        .unwrap_or(vec![(start, 0.0)]);
        let most = share - rising + footing.slack() / paces.usual() + HAIR;
        way.truncate(way.partition_point(|(_, paid)| *paid <= most).max(1));
        way.truncate(way.iter().rposition(|(at, _)| is_free(*at))? + 1);
        Some(way.into_iter().map(|(at, paid)| (stand(at), paid + rising)).collect())
    }

    /// Moves a token, with its mount or its rider. The ways that were drawn towards it are rubbed out.
    pub fn shift(&mut self, who: CreatureId, way: Vec<Vec2>) {
        let carrier = self.carrier(who);
        for id in [carrier].into_iter().chain(self.rider_of(carrier)).collect::<Vec<_>>() {
            self.table.give(Direction::Walk(id, way.clone()));
            for other in self.everyone() {
                self.forget_path(other, |plan| {
                    plan.course == Course::Close && plan.targets.first() == Some(&id)
                });
            }
        }
    }

    pub fn forget_path(&mut self, who: CreatureId, is_stale: impl Fn(&Plan) -> bool) -> Option<()> {
        let intent = Some(self.stats(who)?.intent).filter(|intent| !intent.path.is_empty())?;
        intent.plan.as_ref().filter(|plan| is_stale(plan))?;
        self.edit(who)?.intent.path.clear();
        Some(())
    }

    pub fn set_lift(&mut self, who: CreatureId, elevation: i16) -> Option<()> {
        let body = Body { elevation, ..self.stage.body(who)?.clone() };
        self.table.give(Direction::Change(who, Change::Body(body)));
        Some(())
    }
}

pub fn advance(In(step): In<Move>, mut arena: Arena) -> Next {
    let who = step.who;
    let me = arena
        .fighting_for(who)
        .and(arena.combatant(who))
        .filter(|me| !me.stats.is_incapacitated())?;
    match me.plan.course {
        Course::Mount(mount) => return arena.mount(who, mount).and(None),
        Course::Dismount => return arena.dismount(who).and(None),
        Course::Hold | Course::Still if me.plan.height.is_none() => return None,
        _ => {}
    }
    let mut way = arena.way(&me, &step)?;
    // It stops on coming onto slick ground, to see whether it keeps its feet.
    let is_slick = |stand: &Stand| arena.slick(who, stand.at).is_some();
    let entry = way.windows(2).position(|pair| !is_slick(&pair[0].0) && is_slick(&pair[1].0));
    way.truncate(entry.map_or(way.len(), |entry| entry + 2));
    let trap = way.windows(2).position(|pair| {
        arena.cast.side(who) == Some(Side::Party)
            && arena.stage.is_trapped(arena.carrier(who), Segment(pair[0].0.at, pair[1].0.at))
    });
    way.truncate(trap.map_or(way.len(), |trap| trap + 2));
    let (rise, &(_, paid)) = (way[0].0.height.saturating_sub(me.stand.height), way.last()?);
    let (carrier, lift) = (arena.carrier(who), arena.lift_of(who).saturating_add(rise));
    let mut fighter = arena.edit(who)?;
    // A trap costs the rest of the round's movement.
    fighter.effort.moved = if trap.is_some() { 1.0 } else { fighter.effort.moved + paid };
    if step.limit == Limit::None {
        fighter.intent.path.clear();
    }
    if rise != 0 {
        arena.edit(carrier)?.posture.aloft = lift > 0;
        arena.set_lift(carrier, lift);
    }
    if way.len() > 1 {
        arena.shift(who, way.iter().map(|(stand, _)| stand.at).collect());
    }
    let onward = (!matches!(step.limit, Limit::HeadStart(_))).then(|| Step::from(step));
    entry.map(|_| {
        Flow::Then([Slip { who, wins: Vec::new() }.into()].into_iter().chain(onward).collect())
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    pub who: CreatureId,
    pub wins: Vec<u8>,
}

pub fn slip(In(slip): In<Slip>, mut arena: Arena) -> Next {
    let who = slip.who;
    let (skill, needed) = arena.slick(who, arena.stage.position(who)?)?;
    match slip.wins.first() {
        None => {
            return Some(Flow::to(Check::new(who, skill, "slick ground", slip).needing(needed)));
        }
        Some(wins) if *wins < needed => arena.afflict(who, Condition::Prone, None),
        Some(_) => {}
    }
    None
}
