//! The map does the measuring: distance, range, cover, light and room to swing.

use std::borrow::Cow;

use bevy::math::Vec2;

use super::{
    arena::Arena,
    arms::{Arm, Readiness},
    creature::Stats,
    measures::{Range, Scope},
    plan::{Deed, Plan, Tactic},
    pool::Edge,
    terms::{Condition, FEET_TO_A_CELL},
    weapon::{CLOSE_MELEE, MEDIUM_MELEE},
};
use crate::{
    map::{Cover, Footing, Grid, Haze, Lighting, Segment, Stand},
    table::CreatureId,
};

/// A creature with a plan, standing somewhere: where it is, or where it would be.
#[derive(Clone)]
pub struct Combatant<'a> {
    pub id: CreatureId,
    pub stats: Stats<'a>,
    pub plan: Cow<'a, Plan>,
    pub stand: Stand,
}

/// How a target lies.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub feet: f32,
    /// `None` is out of range.
    pub band: Option<Edge>,
    pub cover: Cover,
    pub behind: &'static str,
}

impl Line {
    pub fn is_open(self) -> bool {
        self.band.is_some() && self.cover != Cover::Full
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    Clearly,
    Dimly,
    Not,
}

/// Blades count squares, so that one across a corner is next to one. Missiles are measured.
pub fn feet_between(footing: &Footing, range: Range, from: Stand, to: Stand) -> f32 {
    let (flat, rise) = from.offset(to);
    let cells = if range.is_ranged() {
        footing.total(footing.length(Segment(Vec2::ZERO, flat))).hypot(rise)
    } else {
        let across = if footing.grid == Grid::Hex { flat.length() } else { flat.max_element() };
        (across.max(rise) - 0.01).round().max(0.0)
    };
    cells * FEET_TO_A_CELL
}

impl Arm<'_> {
    /// It can be used against any grappler.
    pub fn is_handy(self) -> bool {
        let is_own = self.stack.is_none() && !self.is_magic();
        !self.is_ranged() && (is_own || self.roll.skill.name() == CLOSE_MELEE)
    }
}

impl<'a> Combatant<'a> {
    /// What it has in hand and ready. A blade that is lost leaves it its fists.
    pub fn arm(&self) -> Option<Arm<'a>> {
        (self.plan.deed.fights() && !self.stats.is_incapacitated()).then_some(())?;
        let declared =
            self.plan.arm.as_ref().and_then(|name| self.stats.arm(name, Some(self.stand.at)));
        // Until the round starts, it has yet to take the weapon in hand.
        let is_ready =
            |arm: &Arm| arm.readiness() < Readiness::Switch || self.stats.effort.pools.is_empty();
        match declared.filter(is_ready) {
            Some(arm) if arm.unloaded() > 0 => None,
            Some(arm) if !self.plan.tries(Tactic::Disarm) => Some(arm),
            _ => Some(self.stats.fists()),
        }
    }

    /// In a grapple, most weapons are of no more use than bare hands.
    pub fn arm_against(&self, foe: &Combatant) -> Option<Arm<'a>> {
        let arm = self.arm()?;
        let is_handy = || {
            let outreached = || foe.arm().is_some_and(|arm| arm.range() == Range::Reach);
            arm.is_handy()
                || (!arm.is_ranged() && arm.roll.skill.name() == MEDIUM_MELEE && outreached())
        };
        let is_held = self.stats.is_by(Condition::Grappled, foe.id);
        Some(if is_held && !is_handy() { self.stats.fists() } else { arm })
    }

    pub fn uses_left(&self, arm: Arm) -> usize {
        let uses = if self.plan.tries(Tactic::Focused) && arm.is_ranged() { 1 } else { arm.uses() };
        usize::from(uses).saturating_sub(self.stats.effort.struck.len())
    }

    pub fn at(&self, stand: Stand) -> Self {
        Self { stand, ..self.clone() }
    }
}

impl Arena<'_, '_> {
    /// A rider takes up its mount's space.
    pub fn carrier(&self, who: CreatureId) -> CreatureId {
        let mount = self.stats(who).and_then(|stats| stats.posture.mount);
        mount.filter(|mount| self.stage.position(*mount).is_some()).unwrap_or(who)
    }

    pub fn stand(&self, who: CreatureId) -> Option<Stand> {
        self.stand_at(who, self.stage.position(who)?)
    }

    pub fn stand_at(&self, who: CreatureId, at: Vec2) -> Option<Stand> {
        let body = self.stage.body(self.carrier(who))?;
        let ground = self.stage.ground().painted_at(at).height;
        Some(Stand { at, size: body.size, height: body.elevation.saturating_add(ground.into()) })
    }

    /// One that has yet to declare is expected to fight with what it has.
    pub fn combatant(&self, id: CreatureId) -> Option<Combatant<'_>> {
        let (stats, stand) = (self.stats(id)?, self.stand(id)?);
        let plan = stats.intent.plan.as_ref().map_or_else(
            || {
                let arm = stats.best_arm(None, |arm| arm.readiness() == Readiness::Ready);
                let deed = if self.is_declaring(id) { Deed::Attack } else { Deed::Other };
                Cow::Owned(Plan { deed, arm: arm.map(Arm::name), ..Plan::default() })
            },
            Cow::Borrowed,
        );
        Some(Combatant { id, stats, plan, stand })
    }

    pub fn following<'a>(&'a self, id: CreatureId, plan: &'a Plan) -> Option<Combatant<'a>> {
        Some(Combatant {
            id,
            stats: self.stats(id)?,
            plan: Cow::Borrowed(plan),
            stand: self.stand(id)?,
        })
    }

    pub fn feet(&self, range: Range, from: Stand, to: Stand) -> f32 {
        feet_between(&self.stage.ground(), range, from, to)
    }

    pub fn are_adjacent(&self, one: CreatureId, other: CreatureId) -> bool {
        let stands = self.stand(one).zip(self.stand(other));
        stands.is_some_and(|(a, b)| self.feet(Range::Melee, a, b) <= FEET_TO_A_CELL)
    }

    /// The most protective of whatever is in the way. `apart` are not in their own way.
    pub fn cover(
        &self,
        from: Stand,
        target: Stand,
        apart: [CreatureId; 2],
    ) -> (Cover, &'static str) {
        let place = self.stage.place();
        let exposure = place.footing().exposure(&place.clear(), from, target);
        let line = Segment(from.at, target.at);
        let is_in_the_way = |id: CreatureId| {
            let is_near = |at: &Vec2| line.distance_to(*at) < 2.0;
            self.stage.position(id).filter(is_near).and_then(|_| self.stand(id)).is_some_and(
                |other| {
                    line.distance_to(other.at) < 0.4 * f32::from(other.size)
                        && !other.overlaps(from)
                        && !other.overlaps(target)
                        && other.offset(from).1.max(other.offset(target).1) < 2.0
                },
            )
        };
        let mut others = self.cast.everyone().filter(|id| !apart.contains(id));
        let counts = |id| self.fighting_for(id).is_some() && !self.is_unknown(id);
        if exposure.cover == Cover::None && others.any(|id| is_in_the_way(id) && counts(id)) {
            (Cover::Half, "a creature")
        } else {
            (exposure.cover, exposure.behind)
        }
    }

    pub fn line(&self, me: &Combatant, scope: Scope, target: CreatureId) -> Option<Line> {
        Some(self.line_to(me, scope, target, self.stand(target)?))
    }

    /// To a target as it would lie if it stood here.
    pub fn line_to(&self, me: &Combatant, scope: Scope, target: CreatureId, stand: Stand) -> Line {
        let overrules = &me.plan.overrules;
        let spreads = scope.has_area() && (scope.is_cone() || scope.range == Range::Own);
        let feet = self.feet(if spreads { Range::Near } else { scope.range }, me.stand, stand);
        let band = match scope {
            _ if spreads => (feet <= scope.comfortable()).then_some(Edge::Normal),
            Scope { range, dice, .. } => range.band(dice, feet),
        };
        let (cover, behind) = match overrules.cover {
            Some(cover) => (cover, "the GM says so"),
            None if band.or(overrules.band).is_none() => (Cover::None, ""),
            None => self.cover(me.stand, stand, [me.id, target]),
        };
        Line { feet, band: overrules.band.or(band), cover, behind }
    }

    pub fn can_hit(&self, me: &Combatant, arm: Arm, foe: &Combatant) -> bool {
        self.line_to(me, arm.scope(), foe.id, foe.stand).is_open()
    }

    /// By light and by its senses; walls are a matter of cover.
    pub fn sees(&self, viewer: &Combatant, target: &Combatant) -> Seen {
        let [dark, blind, _] = viewer.stats.senses().map(f32::from);
        let own =
            self.stage.body(viewer.id).map_or(0.0, |b| f32::from(b.darkvision) * FEET_TO_A_CELL);
        let (place, feet) =
            (self.stage.place(), self.feet(Range::Near, viewer.stand, target.stand));
        if blind > 0.0 && feet <= blind {
            return Seen::Clearly;
        }
        if viewer.stats.is(Condition::Blinded) || target.stats.is(Condition::Invisible) {
            return Seen::Not;
        }
        let haze = place.footing().haze(Segment(viewer.stand.at, target.stand.at));
        let light = place.lighting(target.stand.at, self.stage.carried_lights());
        // The token's darkvision also stands for blindsight, so only what goes beyond that counts.
        let pierces = (dark > 0.0 && feet <= dark) || (own > blind && feet <= own);
        match (haze, light, pierces) {
            (Haze::Thick, ..) | (_, Lighting::Dark, false) => Seen::Not,
            (Haze::Thin, ..) | (_, Lighting::Dark, true) | (_, Lighting::Dim, false) => Seen::Dimly,
            _ => Seen::Clearly,
        }
    }

    /// With a wall close by on two opposite sides.
    pub fn is_confined(&self, stand: Stand) -> bool {
        let place = self.stage.place();
        let is_walled = |way: Vec2| {
            place.site.blocks(
                Segment(stand.at, stand.at + way * (stand.girth() + 1.0)),
                place.footing().open,
            )
        };
        [Vec2::X, Vec2::Y].into_iter().any(|way| is_walled(way) && is_walled(-way))
    }

    /// Of those that it can target, one with no wall between before any other.
    pub fn nearest_foe(&self, who: CreatureId) -> Option<CreatureId> {
        let (place, from) = (self.stage.place(), self.stage.position(who)?);
        let away = |foe: &CreatureId| {
            let at = self.stage.position(*foe).unwrap_or(from);
            (
                place.site.blocks(Segment(from, at), place.footing().open),
                (from.distance(at) * 100.0) as u32,
            )
        };
        self.foes_of(who).filter(|foe| self.can_target(who, *foe)).min_by_key(away)
    }
}
