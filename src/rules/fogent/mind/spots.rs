//! The few places within a round's walk that are worth weighing.

use std::cell::OnceCell;

use bevy::math::Vec2;

use super::{judge::Judge, outlook::Figure};
use crate::{
    map::{Cover, Stand},
    rules::fogent::{arms::Arm, plan::Plan, pool::Edge},
};

/// Of each kind of place, this many are looked at and this many are kept.
const LOOKED_AT: usize = 24;
const KEPT: usize = 2;

/// A place, with what it is good for.
pub type Spot = (Stand, &'static str);

pub struct Spots<'j, 'o, 'a, 'w, 's> {
    judge: &'j Judge<'o, 'a, 'w, 's>,
    /// The nearest first.
    all: OnceCell<Vec<Stand>>,
}

impl<'j, 'o, 'a, 'w, 's> Spots<'j, 'o, 'a, 'w, 's> {
    pub fn new(judge: &'j Judge<'o, 'a, 'w, 's>) -> Self {
        Self { judge, all: OnceCell::new() }
    }

    fn all(&self) -> impl Iterator<Item = Stand> {
        let all = self.all.get_or_init(|| {
            let (outlook, plan) = (self.judge.outlook, Plan::default());
            let (arena, me) = (outlook.arena, outlook.me.acting(&plan, outlook.me.stand));
            let places = outlook.paces.map(|paces| arena.reachable(&me, paces, 1.0));
            let places = places.into_iter().flatten().skip(1).map(|(at, _)| at);
            let firm = places.filter(|at| arena.slick(me.id, *at).is_none());
            firm.filter_map(|at| arena.stand_at(me.id, at)).collect()
        });
        all.iter().copied()
    }

    /// Beside an obstacle that is towards a foe who shoots.
    fn sheltered(&self) -> impl Iterator<Item = Stand> {
        let shooters = || self.judge.rivals.iter().filter(|rival| rival.shoots);
        let footing = self.judge.outlook.place.footing();
        self.all().filter(move |spot| {
            shooters().any(|rival| {
                let towards = (rival.figure.stand.at - spot.at).normalize_or(Vec2::X);
                footing.terrain_at(spot.at + towards * (1.0 + spot.girth())).cover != Cover::None
            })
        })
    }

    /// The farthest first from the foes that must close, if there are any.
    fn remote(&self) -> Vec<Stand> {
        let blades = || self.judge.rivals.iter().filter(|rival| !rival.shoots);
        let room = |spot: Stand| {
            let gaps =
                blades().map(|rival| (rival.figure.stand.at.distance(spot.at) * 10.0) as i32);
            Some((gaps.min()?, spot))
        };
        let mut all: Vec<_> = self.all().filter_map(room).collect();
        all.sort_by_key(|(gap, _)| -gap);
        all.into_iter().map(|(_, spot)| spot).collect()
    }

    /// To attack from.
    pub fn against(&self, arm: Arm, foe: &Figure) -> Vec<Spot> {
        let (outlook, scope) = (self.judge.outlook, arm.scope());
        let is_near = |spot: &Stand| {
            scope.range.band(scope.dice, outlook.feet(scope.range, *spot, foe.stand))
                == Some(Edge::Normal)
                || (scope.is_cone() && spot.at.distance(foe.stand.at) < 2.5 + spot.girth())
        };
        let is_clear = |spot: &Stand| {
            outlook.arena.cover(*spot, foe.stand, [outlook.me.id, foe.id]).0 == Cover::None
        };
        let mut found = Vec::new();
        let mut keep = |all: &mut dyn Iterator<Item = Stand>, most, why| {
            let fit = all.filter(is_near).take(LOOKED_AT).filter(is_clear);
            found.extend(fit.take(most).map(|spot| (spot, why)));
        };
        let rise = if arm.is_ranged() { 2 } else { 1 };
        let mut high =
            self.all().filter(|spot| spot.height >= foe.stand.height.saturating_add(rise));
        keep(&mut high, KEPT, "it takes the high ground");
        if scope.has_area() {
            keep(&mut self.all().step_by(2), 3 * KEPT, "");
        } else if arm.is_ranged() {
            keep(&mut self.sheltered(), KEPT, "it shoots from cover");
            keep(&mut self.remote().into_iter(), 1, "it keeps its distance");
            if !is_clear(&outlook.me.stand) {
                keep(&mut self.all(), 1, "it moves for a clear shot");
            }
        }
        found
    }

    /// To get out of harm's way in.
    pub fn refuge(&self) -> Option<Spot> {
        let (outlook, rivals) = (self.judge.outlook, &self.judge.rivals);
        let is_unseen =
            |spot: &Stand| rivals.iter().all(|rival| outlook.is_walled(rival.figure.stand, *spot));
        let unseen = self.all().filter(is_unseen).take(KEPT).map(|it| (it, "it gets out of sight"));
        let sheltered = self.sheltered().take(2 * KEPT).map(|it| (it, "it takes cover"));
        let remote = self.remote().into_iter().take(1).map(|it| (it, "it keeps its distance"));
        let all = remote.chain(sheltered).chain(unseen).map(|it| (self.judge.exposure(it.0), it));
        all.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, spot)| spot)
    }
}
