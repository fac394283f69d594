//! What a creature can do this round, to whom, and where.

use std::borrow::Cow;

use bevy::math::Vec2;

use super::{Commit, Declare, Desk};
use crate::{
    map::{Grid, Shape},
    rules::fogent::{
        arms::Arm,
        casting::Known,
        measures::Scope,
        plan::{Course, Deed, Plan, Tactic},
        pool::Edge,
        spell::{Outcome, Retry},
        survey::Combatant,
        terms::{FEET_TO_A_CELL, feet},
    },
    table::{Choice, CreatureId, Field, Foothold, Role, Sketch},
};

impl<'a> Desk<'a, '_, '_> {
    pub(super) fn known(&self) -> Option<Known<'a>> {
        self.me.stats.planned_power(&self.draft.plan)
    }

    pub(super) fn scope(&self) -> Option<Scope<'a>> {
        let arm = self.arm.filter(|_| self.draft.plan.deed == Deed::Attack);
        self.known().map(Known::scope).or(arm.map(Arm::scope))
    }

    fn teleports(&self) -> bool {
        self.known().is_some_and(|known| known.spell.does.contains(&Outcome::Teleport))
    }

    /// The deed can be aimed at the ground.
    pub(super) fn is_placed(&self) -> bool {
        self.teleports() || self.scope().is_some_and(Scope::has_area)
    }

    pub(super) fn most_targets(&self) -> usize {
        match (self.known().zip(self.draft.plan.power.as_ref()), self.arm) {
            _ if self.is_placed() => 1,
            (Some((known, power)), _) => known.most_targets(power),
            (_, Some(arm)) if self.draft.plan.deed == Deed::Attack => self.me.uses_left(arm),
            _ => 1,
        }
    }

    pub(super) fn deeds(&mut self) {
        let (arena, who, stats, plan) = (self.arena, self.me.id, self.me.stats, &self.draft.plan);
        for deed in Deed::ALL {
            let powers = || {
                stats.powers().filter(|known| {
                    known.item.is_some() == (deed == Deed::Use) && !known.spell.ritual
                })
            };
            let is_offered = match deed {
                Deed::Cast | Deed::Use => powers().next().is_some(),
                Deed::Hide => !stats.posture.hiding,
                Deed::Search => {
                    arena.foes_of(who).any(|id| arena.stats(id).is_some_and(|s| s.posture.hiding))
                }
                Deed::Reload => {
                    stats.posture.unloaded.keys().any(|weapon| stats.gear.at_hand(weapon) > 0)
                }
                Deed::Struggle => stats.escapes(Retry::ByAction).next().is_some(),
                Deed::Attack | Deed::Defend | Deed::Dash | Deed::Other => true,
            };
            if !is_offered {
                continue;
            }
            let power = deed
                .casts()
                .then(|| powers().find(|known| arena.cannot_pay(who, *known).is_none()))
                .flatten()
                .map(Known::power);
            let barred = match deed {
                Deed::Attack if !arena.foes_of(who).any(|id| arena.can_target(who, id)) => {
                    Some("There is nobody to attack.")
                }
                Deed::Cast if power.is_none() => Some("No spell can be paid for."),
                _ => None,
            };
            let arm = match deed {
                Deed::Attack if self.arm.is_none_or(|arm| arm.unloaded() > 0) => {
                    stats.best_arm(Some(self.me.stand.at), |_| true)
                }
                _ => None,
            };
            let course = match (plan.course, deed) {
                (
                    Course::Close | Course::Hold | Course::Still,
                    Deed::Attack | Deed::Cast | Deed::Use | Deed::Dash | Deed::Search,
                ) => Course::Close,
                (Course::Close | Course::Still, _) => Course::Hold,
                (course, _) => course,
            };
            let changed = Plan {
                deed,
                power,
                course,
                arm: arm.map(Arm::name).or(plan.arm.clone()),
                targets: Vec::new(),
                tactics: Default::default(),
                ..plan.clone()
            };
            let draft = if deed == plan.deed {
                self.draft.with(|_| {})
            } else {
                Declare { several: false, ..self.draft.with(|plan| *plan = changed) }
            };
            let choice = Choice::new(
                Role::Action(deed.icon()),
                deed.name(),
                Declare { settled: true, ..draft },
            );
            self.choices.push(
                choice
                    .hint(arena.explain(|| deed.hint()))
                    .barred(barred)
                    .on(self.draft.settled && deed == plan.deed),
            );
        }
    }

    pub(super) fn candidates(&self) -> Vec<CreatureId> {
        let (arena, who) = (self.arena, self.me.id);
        match self.known() {
            Some(known) if known.is_untargeted() || self.teleports() => Vec::new(),
            Some(known) if !known.spell.is_hostile() => arena
                .cast
                .everyone()
                .filter(|id| arena.cast.side(*id) == arena.cast.side(who))
                .collect(),
            None if self.draft.plan.deed != Deed::Attack => Vec::new(),
            _ => arena.foes_of(who).filter(|id| arena.can_target(who, *id)).collect(),
        }
    }

    /// Itself, with the draft aimed at one creature.
    pub(super) fn aiming_at(&self, target: CreatureId) -> Combatant<'a> {
        Combatant {
            plan: Cow::Owned(Plan { targets: vec![target], ..self.draft.plan.clone() }),
            ..self.me.clone()
        }
    }

    pub(super) fn targets(&mut self) {
        let (arena, draft, known, most) =
            (self.arena, self.draft, self.known(), self.most_targets());
        for id in self.candidates() {
            let is_on = draft.several && draft.plan.targets.contains(&id);
            let forecast = arena.explain(|| match known {
                Some(known) => arena.spell_forecast(&self.aiming_at(id), known, Some(id)),
                None => arena.forecast(&self.aiming_at(id), id),
            });
            let (forecast, role, name) =
                (forecast.unwrap_or_default(), Role::Target(id), arena.cast.name(id));
            let toggle = |plan: &mut Plan| {
                if is_on {
                    plan.targets.retain(|other| *other != id)
                } else {
                    plan.targets.push(id)
                }
            };
            let choice = if draft.several {
                Choice::new(role, name, draft.with(toggle))
            } else {
                Choice::new(role, name, draft.commit(|plan| plan.targets = vec![id]))
            };
            let barred = match () {
                () if draft.several && !is_on && draft.plan.targets.len() >= most => {
                    Some("That is more targets than it has uses.")
                }
                () if draft.plan.tries(Tactic::Charge)
                    && !draft.several
                    && !arena.can_charge(draft.who, id) =>
                {
                    Some("A charge needs a clear run of 10 ft.")
                }
                () if known
                    .zip(arena.stats(id))
                    .is_some_and(|(known, it)| !known.spell.works_on(it.profile.kin)) =>
                {
                    Some("It does not work on such a creature.")
                }
                () => None,
            };
            self.choices.push(
                choice
                    .on(is_on)
                    .barred(barred)
                    .chance(forecast.chance)
                    .hint(forecast.reasons)
                    .sketches(forecast.sketches),
            );
        }
    }

    /// The way that it would go, and its range bands from where that ends.
    pub(super) fn outlook(&self) -> Vec<Sketch> {
        let is_aimless =
            self.draft.plan.course == Course::Close && self.draft.plan.deed != Deed::Dash;
        let (there, mut sketches) = if is_aimless {
            (self.me.clone(), Vec::new())
        } else {
            self.arena.arrival(&self.me, None)
        };
        let bands = self
            .scope()
            .filter(|scope| scope.range.is_ranged() && !scope.is_cone())
            .into_iter()
            .flat_map(|scope| scope.range.bands(scope.dice));
        sketches.extend(bands.map(|(end, edge)| Sketch::Ring {
            centre: there.stand.at,
            radius: end / FEET_TO_A_CELL + there.stand.girth(),
            label: if edge == Edge::Normal { feet(end) } else { format!("{}: {edge}", feet(end)) },
        }));
        sketches
    }

    pub(super) fn confirmation(&mut self) {
        let (arena, draft, known) = (self.arena, self.draft, self.known());
        let is_many = self.band.len() > 1 && !draft.alone;
        let repeats = !draft.touched && self.me.stats.intent.last.is_some();
        let is_friendly =
            known.is_some_and(|known| !known.is_untargeted() && !known.spell.is_hostile());
        let label = match () {
            () if repeats => "Same as last round",
            () if draft.several && !draft.plan.targets.is_empty() => "Declare",
            () if is_friendly => return,
            () if self.candidates().is_empty() && draft.casual => "Go ahead",
            () if self.candidates().is_empty() => draft.plan.deed.name(),
            () if draft.casual => return,
            () if is_many => "Each at its nearest",
            () => "At the nearest",
        };
        let step = if repeats { Commit::Again(self.band.clone()) } else { draft.commit(|_| {}) };
        let chance = arena.explain(|| match known {
            _ if repeats => None,
            Some(known) if known.is_untargeted() => {
                arena.spell_forecast(&self.me, known, None)?.chance
            }
            _ => arena.check_forecast(&self.me),
        });
        let hint =
            arena.explain(|| Some(arena.repeated_plan(draft.who).filter(|_| repeats)?.words()));
        let choice = Choice::new(Role::Confirm, label, step).chance(chance);
        self.choices
            .push(choice.hint(hint.unwrap_or_default()).sketches(arena.explain(|| self.outlook())));
        let waiting: Vec<CreatureId> = arena
            .turn_order()
            .into_iter()
            .rev()
            .filter(|id| repeats && arena.is_declaring(*id))
            .collect();
        if waiting.len() > self.band.len() {
            self.choices.push(Choice::new(
                Role::Ruling,
                "Everyone as last round",
                Commit::Again(waiting),
            ));
        }
    }

    fn landings(&self, scope: Scope) -> Vec<Foothold> {
        let (place, me) = (self.arena.stage.place(), &self.me);
        let radii =
            Vec2::splat((scope.range.farthest(scope.dice) / FEET_TO_A_CELL).min(30.0) + 1.0);
        let squares = Shape::Oval { centre: me.stand.at, radii }.squares(place.map().bounds());
        let grid = place.scene.setup.grid;
        let spots = squares.into_iter().map(|middle| {
            if grid == Grid::None { middle } else { place.snap(middle, me.stand.size) }
        });
        let landing = |at| {
            let band = self.arena.teleport_band(me, scope, at)?;
            Some(Foothold {
                at,
                far: band < Edge::Normal,
                note: if band < Edge::Normal { band.to_string() } else { String::new() },
            })
        };
        spots.filter_map(landing).collect()
    }

    pub(super) fn ground(&mut self) -> Option<()> {
        let (arena, draft) = (self.arena, self.draft.clone());
        if self.is_placed() && !draft.walking {
            let stand = if draft.plan.course.leaves() {
                arena.arrival(&self.me, None).0.stand
            } else {
                self.me.stand
            };
            let scope = self.scope()?;
            let teleports = self.teleports();
            let field = if teleports {
                Field::Footholds(self.landings(scope))
            } else {
                Field::Aiming(scope.aiming(stand.at, stand.girth())?)
            };
            let aim = move |at| {
                let aim = |plan: &mut Plan| (plan.point, plan.targets) = (Some(at), Vec::new());
                if teleports { draft.commit(aim).into() } else { draft.with(aim).into() }
            };
            self.choices.push(Choice::ground(
                "Click the map to aim, with no closing in",
                field,
                aim,
            ));
            return Some(());
        }
        let paces = arena
            .paces(draft.who, false)
            .filter(|_| !draft.casual && !draft.plan.tries(Tactic::Brace))?;
        let place = arena.stage.place();
        let (is_dashing, slack) =
            (draft.plan.deed == Deed::Dash, place.footing().slack() / paces.usual() + 1e-3);
        let foothold = |(at, share): (Vec2, f32)| {
            let far = share > 1.0 + slack && !is_dashing;
            let whole = paces.usual() * FEET_TO_A_CELL;
            let note = format!(
                "{} of {}",
                feet(place.footing().total(share * paces.usual()) * FEET_TO_A_CELL),
                feet(if far || is_dashing { 2.0 * whole } else { whole })
            );
            Foothold { at, far, note: if far { format!("Dash: {note}") } else { note } }
        };
        let footholds: Vec<Foothold> =
            arena.reachable(&self.me, paces, 2.0).into_iter().map(foothold).collect();
        let far: Vec<Vec2> =
            footholds.iter().filter(|foothold| foothold.far).map(|foothold| foothold.at).collect();
        let go = move |at| {
            let going = draft.with(|plan| {
                plan.course = Course::To(at);
                plan.tactics.remove(&Tactic::Charge);
                if far.contains(&at) {
                    *plan = Plan {
                        deed: Deed::Dash,
                        targets: Vec::new(),
                        tactics: Default::default(),
                        ..plan.clone()
                    };
                }
            });
            Declare { walking: false, settled: going.settled || far.contains(&at), ..going }.into()
        };
        self.choices.push(Choice::ground(
            "Click the map to move there",
            Field::Footholds(footholds),
            go,
        ));
        Some(())
    }
}
