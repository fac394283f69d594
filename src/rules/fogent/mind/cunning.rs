//! The cunning AI's declarations: every kind of deed is weighed, and the best few are improved.

use super::{
    Idea,
    judge::{Draft, Judge},
    outlook::{Figure, Outlook},
    spots::{Spot, Spots},
};
use crate::{
    map::Stand,
    rules::fogent::{
        arms::Arm,
        movement::Move,
        plan::{Course, Deed, Plan, Tactic},
        pool::Edge,
    },
};

/// How many of the best drafts are improved.
const IMPROVED: usize = 3;
/// A change must gain this much to be worth the bother.
const BOTHER: f32 = 0.004;
/// Cells up, from where a shot has high ground and most blades do not reach.
const HOVERING: i16 = 2;

struct Planner<'j, 'o, 'a, 'w, 's> {
    outlook: &'o Outlook<'a, 'w, 's>,
    judge: &'j Judge<'o, 'a, 'w, 's>,
    spots: Spots<'j, 'o, 'a, 'w, 's>,
}

pub fn ideas(outlook: &Outlook) -> Vec<Idea> {
    let judge = Judge::new(outlook);
    let planner = Planner { outlook, judge: &judge, spots: Spots::new(&judge) };
    let is_open = |foe: &Figure| outlook.arena.can_target(outlook.me.id, foe.id);
    let foes: Vec<Figure> = judge.rivals.iter().map(|it| it.figure).filter(is_open).collect();
    let mut drafts: Vec<Draft> = foes.iter().flat_map(|foe| planner.attacks(foe)).collect();
    drafts.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    drafts.truncate(IMPROVED);
    drafts.iter_mut().for_each(|draft| planner.improve_attack(draft, &foes));
    drafts.extend(planner.others(&foes));
    drafts.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    drafts.iter_mut().take(2).for_each(|draft| planner.assist(draft));
    // The same targets in another order make no other option.
    let mut ideas: Vec<Idea> = Vec::new();
    for draft in drafts {
        let (plan, all) = (&draft.plan, &draft.plan.targets);
        let is_same = |Idea { plan: other, .. }: &Idea| {
            (plan.deed, &plan.arm, &plan.power) == (other.deed, &other.arm, &other.power)
                && all.len() == other.targets.len()
                && all.iter().all(|id| other.targets.contains(id))
        };
        if !ideas.iter().any(is_same) {
            ideas.push(draft.into());
        }
    }
    ideas
}

impl<'a> Planner<'_, '_, 'a, '_, '_> {
    /// Where a plan's course really ends, round walls and over rough ground.
    fn arrival(&self, plan: &Plan) -> Stand {
        let me = &self.outlook.me;
        let step = Move::new(me.id, plan.targets.first().copied());
        let goes = matches!(plan.course, Course::Close | Course::Away) || plan.height.is_some();
        let way = goes.then(|| self.outlook.arena.way(&me.acting(plan, me.stand), &step));
        way.flatten().and_then(|way| Some(way.last()?.0)).unwrap_or(me.stand)
    }

    fn draft(&self, Idea { plan, worth, why }: Idea) -> Draft {
        self.judge.weigh(Draft { there: self.arrival(&plan), plan, boon: worth, worth, why })
    }

    /// Keeps a change that makes the draft better.
    fn try_out(&self, draft: &mut Draft, change: impl FnOnce(&mut Draft)) -> bool {
        let mut changed = draft.clone();
        change(&mut changed);
        let changed = self.judge.weigh(changed);
        let is_better = changed.worth > draft.worth + BOTHER;
        if is_better {
            *draft = changed;
        }
        is_better
    }

    fn try_spots(&self, draft: &mut Draft, spots: impl IntoIterator<Item = Spot>) -> &'static str {
        let mut reason = "";
        for (spot, why) in spots {
            let go = |it: &mut Draft| (it.plan.course, it.there) = (Course::To(spot.at), spot);
            reason = if self.try_out(draft, go) { why } else { reason };
        }
        reason
    }

    /// With its best blade, its best shot and its best area.
    fn attacks(&self, foe: &Figure) -> Vec<Draft> {
        let (outlook, evasion) = (self.outlook, foe.evasion());
        let mut best: [Option<(Arm, f32)>; 3] = [None; 3];
        for &arm in outlook.arms.iter().filter(|arm| arm.unloaded() == 0) {
            let appeal = outlook.glance(arm, Edge::Normal, foe, evasion) * outlook.handiness(arm);
            let kind =
                &mut best[usize::from(arm.is_ranged()) + usize::from(arm.scope().has_area())];
            if kind.is_none_or(|(_, most)| appeal > most) {
                *kind = Some((arm, appeal));
            }
        }
        let draft = |(arm, _): (Arm, f32)| {
            let plan = outlook.attack(arm, foe.id, Course::Close);
            let mut draft = self.draft(Idea { plan, worth: 0.0, why: "" });
            if arm.is_ranged() && draft.plan.course != Course::Rise {
                self.try_out(&mut draft, |it| {
                    (it.plan.course, it.there) = (Course::Still, outlook.me.stand)
                });
            }
            draft
        };
        best.into_iter().flatten().map(draft).collect()
    }

    fn improve_attack(&self, draft: &mut Draft, foes: &[Figure]) {
        let (outlook, me, plan) = (self.outlook, &self.outlook.me, draft.plan.clone());
        let arm = me.acting(&plan, me.stand).arm();
        let Some((arm, foe)) = arm.zip(foes.iter().find(|foe| plan.attacks(foe.id))) else {
            return;
        };
        let mut why = "";
        if outlook.paces.is_some() {
            // A foe that has yet to declare acts first, and will not be where a blade is going.
            if arm.is_ranged() || foe.declared().is_some() {
                why = self.try_spots(draft, self.spots.against(arm, foe));
            }
            if !arm.is_ranged() && foe.declared().is_some_and(|it| it.attacks(me.id)) {
                self.try_out(draft, |it| (it.plan.course, it.there) = (Course::Hold, me.stand));
            }
            let can_fly = outlook.paces.is_some_and(|paces| paces.can_fly());
            if can_fly && arm.is_ranged() && outlook.arena.lift_of(me.id) < HOVERING {
                let rises = self.try_out(draft, |it| {
                    (it.plan.height, it.plan.course) = (Some(HOVERING), plan.course);
                    it.there = self.arrival(&it.plan);
                });
                why = if rises { "it flies out of reach" } else { why };
            }
        }
        let uses = if arm.scope().has_area() || arm.roll.thrown { 1 } else { arm.uses().into() };
        while draft.plan.targets.len() < uses {
            let (before, mut best) = (draft.clone(), draft.clone());
            for other in foes.iter().filter(|it| !before.plan.attacks(it.id)) {
                self.try_out(&mut best, |it| {
                    it.plan.targets = [&before.plan.targets[..], &[other.id]].concat()
                });
            }
            *draft = best;
            if draft.plan.targets.len() == before.plan.targets.len() {
                break;
            }
        }
        draft.why = if why.is_empty() { draft.why } else { why };
    }

    /// Spells, chores, and looking after itself.
    fn others(&self, foes: &[Figure<'a>]) -> Vec<Draft> {
        let (outlook, is_threatened) = (self.outlook, self.judge.is_threatened());
        let mut castings = outlook.castings(foes);
        castings.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        let castings = castings.iter().take(IMPROVED).map(|casting| outlook.casting(casting));
        let why = if is_threatened { "an attack is coming that it cannot match" } else { "" };
        let defending = outlook.defending(Course::Hold, -BOTHER, why);
        let ideas = castings.chain(outlook.chores()).chain([defending]);
        let mut drafts: Vec<Draft> = ideas.map(|idea| self.draft(idea)).collect();
        if is_threatened && outlook.paces.is_some() {
            let refuge = self.spots.refuge();
            let is_free = |it: &&mut Draft| matches!(it.plan.deed, Deed::Defend | Deed::Reload);
            for draft in drafts.iter_mut().filter(is_free) {
                let why = self.try_spots(draft, refuge);
                draft.why = if why.is_empty() { draft.why } else { why };
            }
            if outlook.me.is_badly_hurt() {
                let plan = outlook.plan(Deed::Dash, Course::Away);
                let why = "it is badly hurt, and runs";
                drafts.push(self.draft(Idea { plan, worth: -2.0 * BOTHER, why }));
            }
        }
        drafts
    }

    /// Assists, and a Destiny Point before the roll.
    fn assist(&self, draft: &mut Draft) {
        let (outlook, me, why) = (self.outlook, &self.outlook.me, draft.why);
        let shoots = me.acting(&draft.plan, me.stand).arm().is_some_and(Arm::is_ranged);
        for tactic in Tactic::ALL {
            let plan = &draft.plan;
            let is_worth_a_try = match tactic {
                Tactic::Focused => plan.targets.len() == 1,
                Tactic::Charge => {
                    plan.targets.len() == 1 && outlook.arena.can_charge(me.id, plan.targets[0])
                }
                Tactic::Brace => plan.course == Course::Hold && !shoots,
                Tactic::Pack | Tactic::Formation => {
                    outlook.allies.iter().filter_map(Figure::declared).any(|it| it.tries(tactic))
                }
                Tactic::Footwork => true,
                Tactic::Sprint => self.judge.is_threatened(),
                Tactic::Disarm => false,
            };
            if is_worth_a_try && outlook.arena.may_try(me.id, plan, tactic) {
                self.try_out(draft, |it| _ = it.plan.tactics.insert(tactic));
            }
        }
        if me.stats.points.destiny > 0 {
            self.try_out(draft, |it| it.plan.destiny = true);
        }
        draft.why = why;
    }
}
