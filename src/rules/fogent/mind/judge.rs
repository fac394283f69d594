//! What a plan is worth to the cunning: the harm that it does, less the harm that it is open to.

use std::borrow::Cow;

use super::{
    Idea,
    exchange::{Exchange, exchange},
    outlook::{Figure, Outlook},
    worth::DESTINY,
};
use crate::{
    map::{Cover, Stand},
    rules::fogent::{
        arms::Arm,
        clash::Burst,
        edges::Reason,
        measures::Scope,
        plan::{Course, Deed, Plan, Tactic},
        pool::Edge,
        survey::Combatant,
    },
    table::CreatureId,
};

/// No more foes than this are reckoned with, besides those that have declared against it.
const MOST_RIVALS: usize = 6;
/// How much more a foe is worth for each ally that has declared against it.
const FOCUS: f32 = 0.15;
/// What the next round counts for, against this one.
const LATER: f32 = 0.3;

/// A foe, as far as it is a danger.
pub struct Rival<'a> {
    pub figure: Figure<'a>,
    /// As it has declared, or as it is expected to.
    now: Combatant<'a>,
    /// The same, with its attack on the one that is declaring.
    hostile: Combatant<'a>,
    pub scope: Option<Scope<'a>>,
    pub shoots: bool,
    /// Cells in a round, and whether it flies.
    pace: (f32, bool),
    /// The chance that it attacks the one that is declaring this round.
    odds: f32,
    /// The share that it would take with nothing in its way.
    menace: f32,
}

/// A plan, with where it ends and what it does that is no attack.
#[derive(Clone)]
pub struct Draft {
    pub plan: Plan,
    pub there: Stand,
    pub boon: f32,
    pub worth: f32,
    pub why: &'static str,
}

impl From<Draft> for Idea {
    fn from(Draft { plan, worth, why, .. }: Draft) -> Self {
        Self { plan, worth, why }
    }
}

#[derive(Default)]
struct Tally {
    gain: f32,
    /// As a share of itself.
    loss: f32,
    /// Whom it has struck, with how much of the foe's own attack is still to come.
    struck: Vec<(CreatureId, f32)>,
    why: &'static str,
}

pub struct Judge<'o, 'a, 'w, 's> {
    pub outlook: &'o Outlook<'a, 'w, 's>,
    pub rivals: Vec<Rival<'a>>,
    /// What its own skin counts for. Playing safe only helps while allies do the fighting.
    caution: f32,
    /// The chance that a foe which has yet to choose picks it out of its side.
    share: f32,
}

const POINT_BLANK: Burst = Burst { band: Edge::Normal, part: Edge::Normal, cover: Cover::None };

impl<'o, 'a, 'w, 's> Judge<'o, 'a, 'w, 's> {
    pub fn new(outlook: &'o Outlook<'a, 'w, 's>) -> Self {
        let allies = outlook.allies.iter().filter(|ally| ally.stats.is_standing()).count();
        let impatience = 1.0 + 0.4 * f32::from(outlook.arena.round.bloodless.saturating_sub(1));
        let caution = outlook.me.worth() * if allies == 0 { 0.6 } else { 0.9 } / impatience;
        let mut judge =
            Self { outlook, rivals: Vec::new(), caution, share: 1.0 / (allies + 1) as f32 };
        let matters = |(place, foe): &(usize, &Figure)| {
            *place < MOST_RIVALS || foe.declared().is_some_and(|plan| plan.attacks(outlook.me.id))
        };
        let foes = outlook.foes.iter().enumerate().filter(matters).take(2 * MOST_RIVALS);
        judge.rivals = foes.filter_map(|(_, foe)| judge.rival(*foe)).collect();
        judge
    }

    fn rival(&self, figure: Figure<'a>) -> Option<Rival<'a>> {
        let (arena, me) = (self.outlook.arena, &self.outlook.me);
        let mut now = arena.combatant(figure.id)?;
        if self.outlook.is_stalked {
            // A team's assist would tell of a member that is hiding.
            now.plan.to_mut().tactics.retain(|it| !matches!(it, Tactic::Pack | Tactic::Formation));
        }
        let odds = match figure.declared() {
            Some(plan) => f32::from(plan.attacks(me.id)),
            None if arena.is_declaring(figure.id) => self.share,
            None => 0.0,
        };
        let mut hostile = now.clone();
        if !now.plan.attacks(me.id) {
            let arm = now.arm().or_else(|| figure.stats.best_arm(None, |_| true));
            let course =
                if arm.is_some_and(Arm::is_ranged) { Course::Still } else { Course::Close };
            let (deed, arm, targets) = (Deed::Attack, arm.map(Arm::name), vec![me.id]);
            hostile.plan = Cow::Owned(Plan { deed, arm, targets, course, ..Plan::default() });
        }
        let (arm, paces) = (hostile.arm(), arena.paces(figure.id, false));
        let (scope, shoots) = (arm.map(Arm::scope), arm.is_some_and(Arm::is_ranged));
        let pace = paces.map_or((0.0, false), |paces| (paces.usual(), paces.can_fly()));
        let mut rival = Rival { figure, now, hostile, scope, shoots, pace, odds, menace: 0.0 };
        let mut unhindered = rival.hostile.clone();
        let overrules = &mut unhindered.plan.to_mut().overrules;
        (overrules.cover, overrules.band) = (Some(Cover::None), Some(Edge::Normal));
        if !shoots {
            let beside = self.outlook.approach((figure.stand, 999.0, true), scope?, me.stand);
            unhindered.stand = beside.map_or(figure.stand, |(stand, _)| stand);
        }
        let plan = self.outlook.plan(Deed::Attack, Course::Hold);
        let blow = self.suffer(&rival, &unhindered, &me.acting(&plan, me.stand));
        rival.menace = (blow.dealt - blow.taken).max(0.0);
        Some(rival)
    }

    fn suffer(&self, rival: &Rival, attacker: &Combatant, me: &Combatant) -> Exchange {
        let burst = rival.scope.filter(|scope| scope.has_area()).map(|_| POINT_BLANK);
        let (own, theirs) = (self.outlook.me.vigor, rival.figure.vigor);
        exchange(self.outlook.arena, (attacker, theirs), (me, own), burst).unwrap_or_default()
    }

    /// Where a foe would strike this place from, if it can get at it this round.
    fn reached(&self, rival: &Rival, at: Stand, moves: bool) -> Option<Stand> {
        let (cells, flies) = rival.pace;
        let mover = (rival.figure.stand, if moves { cells } else { 0.0 }, flies);
        Some(self.outlook.approach(mover, rival.scope?, at)?.0)
    }

    pub fn is_threatened(&self) -> bool {
        self.rivals.iter().any(|rival| rival.odds * rival.menace > 0.05)
    }

    /// The share of itself that it can expect to lose in a later round for standing here.
    pub fn exposure(&self, at: Stand) -> f32 {
        let of = |rival: &Rival| {
            let openness = match () {
                () if rival.menace == 0.0 || self.reached(rival, at, true).is_none() => 0.0,
                () if rival.shoots => {
                    [1.0, 0.55, 0.2, 0.3][self.outlook.cover(rival.figure.stand, at) as usize]
                }
                () if at.height > rival.figure.stand.height => 0.7,
                () => 1.0,
            };
            rival.menace * openness
        };
        self.rivals.iter().map(of).sum::<f32>() * self.share
    }

    fn allies_on(&self, foe: CreatureId) -> usize {
        let plans = self.outlook.allies.iter().filter_map(Figure::declared);
        plans.filter(|plan| plan.attacks(foe)).count()
    }

    fn prize(&self, foe: &Figure) -> f32 {
        foe.worth() * (1.0 + FOCUS * self.allies_on(foe.id).min(2) as f32)
    }

    fn blast(&self, me: &Combatant, arm: Arm, at: &Figure, tally: &mut Tally) {
        let (outlook, mut foes) = (self.outlook, 0);
        for (figure, is_foe, burst) in outlook.caught(me, arm.scope(), at.stand.at) {
            let idle = Plan::default();
            let victim = figure.acting(figure.declared().unwrap_or(&idle), figure.stand);
            let sides = ((me, outlook.me.vigor), (&victim, figure.vigor));
            let blow = exchange(outlook.arena, sides.0, sides.1, Some(burst)).unwrap_or_default();
            tally.gain +=
                blow.dealt * if is_foe { self.prize(&figure) } else { -1.5 * figure.worth() };
            foes += usize::from(is_foe);
        }
        tally.why = if foes > 1 { "it catches several at once" } else { "no ally is in the way" };
    }

    /// Returns false if the attack cannot be made this round.
    fn strike(&self, me: &Combatant, arm: Arm, rival: &Rival, tally: &mut Tally) -> bool {
        let (arena, foe) = (self.outlook.arena, &rival.figure);
        let comes = rival.now.plan.attacks(me.id) && !rival.shoots;
        let mut other = Cow::Borrowed(&rival.now);
        if !arena.can_hit(me, arm, &other) {
            let beside = self.reached(rival, me.stand, true).filter(|_| comes);
            match beside.map(|at| rival.now.at(at)).filter(|it| arena.can_hit(me, arm, it)) {
                Some(arrived) => other = Cow::Owned(arrived),
                None => return false,
            }
        }
        let blow = exchange(arena, (me, self.outlook.me.vigor), (&other, foe.vigor), None);
        let Exchange { dealt, taken, met, edge } = blow.unwrap_or_default();
        tally.gain += dealt * self.prize(foe);
        tally.loss += taken;
        // Whoever has declared already acts later, and so may never get to.
        let to_come = if foe.declared().is_some() { 1.0 - dealt } else { 1.0 };
        tally.struck.push((foe.id, if met { 0.0 } else { to_come }));
        tally.why = match () {
            () if tally.struck.len() > 1 => "it has attacks to spare",
            () if foe.stats.is_incapacitated() => "the target is helpless",
            () if edge == Some(Reason::HighGround) => "it has high ground",
            () if foe.is_badly_hurt() => "the target is badly hurt",
            () if comes && !met => "it strikes before the target can close",
            () if rival.now.plan.attacks(me.id) => "it answers the target's attack",
            () if self.allies_on(foe.id) > 0 => "its allies are after the same target",
            () if !met && !arm.is_ranged() => "the target cannot strike back",
            () => "it has the best odds there",
        };
        true
    }

    fn attack(&self, me: &Combatant, tally: &mut Tally) -> Option<()> {
        let (outlook, arm) = (self.outlook, me.arm()?);
        let rival = |id: &CreatureId| self.rivals.iter().find(|rival| rival.figure.id == *id);
        let first = rival(me.plan.targets.first()?)?;
        let start = outlook.me.stand;
        let is_made = if arm.roll.areas.is_empty() {
            let shoots_first = arm.is_ranged() && me.plan.course.leaves();
            self.strike(me, arm, first, tally)
                || (shoots_first && self.strike(&me.at(start), arm, first, tally))
        } else {
            self.blast(me, arm, &first.figure, tally);
            tally.gain != 0.0
        };
        if !is_made && me.plan.course == Course::Close && me.stand != start {
            let promise = outlook.glance(arm, Edge::Normal, &first.figure, first.figure.evasion());
            let way = 1.0 + me.stand.at.distance(first.figure.stand.at) / outlook.pace().max(1.0);
            tally.gain += 0.02 + LATER * promise / way;
            tally.why = "it has to get nearer";
        }
        let runs = !arm.is_ranged() && me.plan.course == Course::Close;
        let left = outlook.pace() - 1.2 * start.at.distance(me.stand.at);
        let mut mover = (me.stand, if runs { left } else { 0.0 }, false);
        for other in me.plan.targets[1..].iter().filter_map(rival).filter(|_| is_made) {
            if let Some((stand, left)) = outlook.approach(mover, arm.scope(), other.figure.stand) {
                mover = (stand, left, false);
            }
            self.strike(&me.at(mover.0), arm, other, tally);
        }
        tally.gain *= if tally.gain > 0.0 { outlook.handiness(arm) } else { 1.0 };
        Some(())
    }

    fn endure(&self, me: &Combatant, rival: &Rival, tally: &mut Tally) {
        let struck = tally.struck.iter().find(|(id, _)| *id == rival.figure.id);
        let odds = rival.odds * struck.map_or(1.0, |(_, to_come)| *to_come);
        let is_declared = rival.figure.declared().is_some();
        let is_swept = || rival.figure.stats.intent.areas.iter().any(|it| it.covers(me.stand.at));
        if rival.odds == 0.0 && is_swept() {
            tally.loss += rival.menace;
        }
        if odds == 0.0 {
            return;
        }
        // One that has yet to declare acts first, and a shot does not wait for its target to move.
        let me =
            if is_declared || !rival.shoots { me.clone() } else { me.at(self.outlook.me.stand) };
        let moves = !is_declared || rival.now.plan.course == Course::Close;
        let Some(from) = self.reached(rival, me.stand, moves) else { return };
        let blow = self.suffer(rival, &rival.hostile.at(from), &me);
        tally.loss += odds * blow.dealt;
        if struck.is_none() {
            tally.gain += odds * blow.taken * rival.figure.worth();
        }
    }

    /// The draft with its worth, and with the reason for it if it is an attack.
    pub fn weigh(&self, mut draft: Draft) -> Draft {
        let me = self.outlook.me.acting(&draft.plan, draft.there);
        let mut tally = Tally { gain: draft.boon, why: draft.why, ..Tally::default() };
        if draft.plan.deed == Deed::Attack {
            self.attack(&me, &mut tally);
        }
        self.rivals.iter().for_each(|rival| self.endure(&me, rival, &mut tally));
        // It can fall only once.
        let risk = tally.loss + LATER * self.exposure(draft.there);
        let risk = risk / (1.0 + 0.3 * risk);
        draft.worth = tally.gain - self.caution * risk - DESTINY * f32::from(draft.plan.destiny);
        draft.why = tally.why;
        draft
    }
}
