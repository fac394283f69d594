//! What a creature that is about to declare knows of the field. A hiding foe is not in it.

use std::borrow::Cow;

use bevy::math::Vec2;

use super::worth::might;
use crate::{
    map::{Cover, Segment, Stand},
    rules::fogent::{
        arena::Arena,
        arms::{Arm, ArmName, Readiness},
        blow::{Blow, Harm},
        clash::Burst,
        creature::Stats,
        measures::{Range, Scope},
        paces::Paces,
        plan::{Course, Deed, Plan},
        pool::Edge,
        survey::{Combatant, feet_between},
        terms::{Condition, CoreSkill, FEET_TO_A_CELL},
    },
    table::{CreatureId, Place},
};

/// What the plain AI takes everybody's best pool for, rather than count it.
const USUAL_DICE: i32 = 9;

#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub id: CreatureId,
    pub stats: Stats<'a>,
    pub stand: Stand,
    pub vigor: i32,
    /// A wall stands between it and the one that is declaring.
    pub walled: bool,
}

impl<'a> Figure<'a> {
    pub fn worth(&self) -> f32 {
        might(self.vigor)
    }

    pub fn acting<'p>(&self, plan: &'p Plan, stand: Stand) -> Combatant<'p>
    where
        'a: 'p,
    {
        Combatant { id: self.id, stats: self.stats, plan: Cow::Borrowed(plan), stand }
    }

    pub fn declared(&self) -> Option<&'a Plan> {
        self.stats.intent.plan.as_ref()
    }

    /// As anybody can see.
    pub fn is_badly_hurt(&self) -> bool {
        self.stats.injury_penalty() >= 3
    }

    pub fn evasion(&self) -> f32 {
        let pool = self.stats.core(CoreSkill::Dexterity);
        if self.stats.is_incapacitated() { 0.0 } else { pool.mean(Edge::Normal) as f32 }
    }
}

pub struct Outlook<'a, 'w, 's> {
    pub arena: &'a Arena<'w, 's>,
    pub place: Place,
    pub me: Figure<'a>,
    /// Those in sight before the others, and then the nearest first.
    pub foes: Vec<Figure<'a>>,
    /// With the fallen.
    pub allies: Vec<Figure<'a>>,
    pub is_stalked: bool,
    pub arms: Vec<Arm<'a>>,
    /// `None` if it stays where it is this round: it is held, or has to get up.
    pub paces: Option<Paces>,
    rises: bool,
    usual: Option<&'a ArmName>,
    cunning: bool,
}

impl<'a, 'w, 's> Outlook<'a, 'w, 's> {
    /// `usual` is the weapon that its menu opens with.
    pub fn of(
        arena: &'a Arena<'w, 's>,
        who: CreatureId,
        usual: Option<&'a ArmName>,
        cunning: bool,
    ) -> Option<Self> {
        let (place, from, side) =
            (arena.stage.place(), arena.stage.position(who)?, arena.cast.side(who)?);
        let figure = |id, stats: Stats<'a>| {
            let stand = arena.stand(id)?;
            let walled = place.site.blocks(Segment(from, stand.at), place.footing().open);
            let vigor = if cunning { stats.vigor() } else { USUAL_DICE };
            Some(Figure { id, stats, stand, vigor, walled })
        };
        let (mut foes, mut allies, mut is_stalked) = (Vec::new(), Vec::new(), false);
        for id in arena.cast.everyone().filter(|id| *id != who) {
            let Some((theirs, stats)) = arena.cast.side(id).zip(arena.stats(id)) else { continue };
            match () {
                () if theirs == side => allies.extend(figure(id, stats)),
                () if !stats.is_standing() => {}
                () if stats.posture.hiding => is_stalked = true,
                () => foes.extend(figure(id, stats)),
            }
        }
        foes.sort_by_key(|foe| (foe.walled, (from.distance(foe.stand.at) * 100.0) as u32));
        let (me, paces) = (figure(who, arena.stats(who)?)?, arena.paces(who, false));
        let rises = paces.is_some() && me.stats.is(Condition::Prone);
        let (arms, paces) = (me.stats.arms(Some(from)), paces.filter(|_| !rises));
        Some(Self {
            arena,
            place,
            me,
            foes,
            allies,
            is_stalked,
            arms,
            paces,
            rises,
            usual,
            cunning,
        })
    }

    pub fn targets(&self) -> impl Iterator<Item = &Figure<'a>> {
        self.foes.iter().filter(|foe| self.arena.can_target(self.me.id, foe.id))
    }

    pub fn is_alone(&self) -> bool {
        self.allies.iter().all(|ally| !ally.stats.is_standing())
    }

    /// Cells that it can go this round.
    pub fn pace(&self) -> f32 {
        self.paces.map_or(0.0, Paces::usual)
    }

    /// A deed on the course that is wanted, or on the only one that is open to it.
    pub fn plan(&self, deed: Deed, course: Course) -> Plan {
        let course = match course {
            _ if self.rises => Course::Rise,
            Course::Close | Course::Away if self.paces.is_none() => Course::Hold,
            course => course,
        };
        Plan { deed, course, arm: self.usual.cloned(), ..Plan::default() }
    }

    pub fn attack(&self, arm: Arm, target: CreatureId, course: Course) -> Plan {
        Plan { arm: Some(arm.name()), targets: vec![target], ..self.plan(Deed::Attack, course) }
    }

    pub fn feet(&self, range: Range, from: Stand, to: Stand) -> f32 {
        feet_between(&self.place.footing(), range, from, to)
    }

    pub fn is_walled(&self, from: Stand, to: Stand) -> bool {
        self.place.site.blocks(Segment(from.at, to.at), self.place.footing().open)
    }

    pub fn cover(&self, from: Stand, target: Stand) -> Cover {
        self.place.footing().exposure(&self.place.clear(), from, target).cover
    }

    /// About where a creature would strike from, and the cells that it would have left, if it can
    /// get within `scope` of a target. It searches for no way, and takes a wall for a short detour.
    pub fn approach(
        &self,
        (from, cells, flies): (Stand, f32, bool),
        scope: Scope,
        target: Stand,
    ) -> Option<(Stand, f32)> {
        let (reach, walled) =
            (scope.comfortable().max(FEET_TO_A_CELL), self.is_walled(from, target));
        let measure = if scope.has_area() { Range::Near } else { scope.range };
        if !walled && self.feet(measure, from, target) <= reach {
            return Some((from, cells));
        }
        let (away, girths) = (from.at - target.at, from.girth() + target.girth());
        let apart = (reach / FEET_TO_A_CELL + girths).floor().min(away.length());
        let left = cells - (away.length() - apart) - if walled { 3.0 } else { -0.4 };
        let at = self.place.snap(target.at + away.normalize_or(Vec2::X) * apart, from.size);
        let ground = self.place.footing().terrain_at(at).height.into();
        let there = Stand { at, height: if flies { target.height } else { ground }, ..from };
        let is_below = there.offset(target).1 * FEET_TO_A_CELL > reach;
        (cells > 0.0 && left >= 0.0 && !is_below).then_some((there, left))
    }

    /// About where it would itself strike a target from.
    pub fn within(&self, scope: Scope, target: Stand) -> Option<Stand> {
        let flies = self.paces.is_some_and(Paces::can_fly);
        Some(self.approach((self.me.stand, self.pace(), flies), scope, target)?.0)
    }

    /// A foe stands next to it.
    pub fn is_crowded(&self) -> bool {
        self.foes.iter().any(|foe| {
            !foe.walled && self.feet(Range::Melee, foe.stand, self.me.stand) <= FEET_TO_A_CELL
        })
    }

    /// Those that it knows of in an area aimed `at` a place, each with whether it is a foe.
    pub fn caught(&self, me: &Combatant, scope: Scope, at: Vec2) -> Vec<(Figure<'a>, bool, Burst)> {
        let Some(footprint) = self.arena.footprint(me, scope, at) else { return Vec::new() };
        let known = |(id, burst)| {
            let find = |all: &[Figure<'a>]| all.iter().find(|it| it.id == id).copied();
            let foe = find(&self.foes).map(|foe| (foe, true, burst));
            foe.or(find(&self.allies).map(|ally| (ally, false, burst)))
        };
        let mut all: Vec<_> =
            self.arena.caught(me, &footprint).into_iter().filter_map(known).collect();
        let own = footprint.areas.iter().filter(|(area, _)| area.covers(me.stand.at));
        let part = own.map(|(_, edge)| *edge).max().filter(|_| footprint.origin != me.stand);
        let burst = part.map(|part| Burst { band: footprint.band, part, cover: Cover::None });
        all.extend(burst.map(|burst| (self.me, false, burst)));
        all
    }

    /// At a glance, the share of a foe that an attack takes, if the foe's roll has this mean.
    /// Anybody can tell what will not get through, but only the cunning look for a weakness.
    pub fn glance(&self, arm: Arm, edge: Edge, foe: &Figure, against: f32) -> f32 {
        let harm = Harm { penetration: arm.penetration(), armor: true, ..Harm::default() };
        let blow = Blow::ruled(foe.id, 0, Harm { kinds: arm.damage(), ..harm });
        let lead = arm.pool().mean(edge) as f32 - against;
        let share = |kind: &_| {
            let toll = self.arena.toll_of(&blow, *kind).filter(|toll| toll.resisted < u8::MAX)?;
            let margin = lead - f32::from(toll.resisted) - f32::from(toll.defense);
            // The mean of what is left above nothing, for a margin that strays by about two wins.
            let levels = (margin + (margin * margin + 2.6).sqrt()) / 2.0;
            let weakness = if self.cunning { f32::from(toll.weakness) } else { 0.0 };
            let levels = levels + weakness * (levels / 1.5).min(1.0);
            Some(levels / (levels + 4.0))
        };
        blow.harm.kinds.iter().filter_map(share).fold(0.0, f32::max)
    }

    /// How much of an attack's worth is left after the trouble of using this arm.
    pub fn handiness(&self, arm: Arm) -> f32 {
        let is_last = arm.roll.thrown && arm.roll.areas.is_empty() && {
            self.me.stats.gear.at_hand(arm.weapon()) <= arm.shots()
        };
        let changing = if arm.readiness() == Readiness::Switch { 0.8 } else { 1.0 };
        changing
            * if is_last {
                0.3
            } else if arm.roll.thrown {
                0.7
            } else {
                1.0
            }
    }
}
