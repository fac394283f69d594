//! The plain AI's declarations: a target by its temperament, and the means at a glance.

use super::{
    Idea,
    outlook::{Figure, Outlook},
    powers::Purpose,
};
use crate::{
    rules::fogent::{
        arms::Arm,
        effect::Destiny,
        measures::Range,
        plan::{Course, Deed, Plan, Tactic},
        pool::Edge,
        terms::{Condition, CoreSkill, FEET_TO_A_CELL},
    },
    table::Temperament,
};

/// An attack that promises less than this sends it on to its next choice of target.
const FUTILE: f32 = 0.02;
/// What a routine calls for comes before anything else that is of use.
const DUE: f32 = 30.0;
/// From this many dice up, an assist helps more often than it hinders.
const SURE_ASSIST: u8 = 7;
/// The dice that a coward can lose before it loses heart.
const NERVE: i32 = 2;

struct Player<'o, 'a, 'w, 's> {
    outlook: &'o Outlook<'a, 'w, 's>,
    temperament: Temperament,
    due: Option<&'a str>,
    is_crowded: bool,
    /// A coward that is hurt, with somebody left to fight for it.
    is_shaken: bool,
}

pub fn ideas(outlook: &Outlook) -> Vec<Idea> {
    let (stats, round) = (outlook.me.stats, outlook.arena.conflict.round().unwrap_or(1));
    let (temperament, written) = (stats.temperament(), stats.profile.temperament.as_ref());
    let player = Player {
        outlook,
        due: written.and_then(|it| it.due(round.saturating_sub(1) as usize)),
        is_crowded: outlook.is_crowded(),
        is_shaken: temperament == Temperament::Coward
            && stats.injury_penalty() >= NERVE
            && !outlook.is_alone(),
        temperament,
    };
    let (mut ideas, targets) = (outlook.chores(), player.targets());
    let mut attacks = targets.iter().filter_map(|(foe, why)| player.attack(foe, why));
    for attack in attacks.by_ref().take(4) {
        let will_do = attack.worth >= FUTILE;
        ideas.push(attack);
        if will_do {
            break;
        }
    }
    let foes: Vec<Figure> = targets.iter().take(2).map(|(foe, _)| *foe).collect();
    ideas.extend(player.cast(&foes));
    ideas.push(if player.is_shaken {
        outlook.defending(Course::Away, 0.1, "it is hurt, and has lost heart")
    } else {
        outlook.defending(Course::Hold, 0.0, "")
    });
    ideas
}

impl<'a> Player<'_, 'a, '_, '_> {
    /// In the order in which it would have them, each with the reason.
    fn targets(&self) -> Vec<(Figure<'a>, &'static str)> {
        let outlook = self.outlook;
        let mut all: Vec<_> = outlook.targets().map(|foe| (*foe, "it is the nearest")).collect();
        let favourite = match self.temperament {
            Temperament::Skirmisher => {
                let reaches = outlook.arms.iter().filter(|arm| !arm.roll.thrown);
                let reach = reaches.map(|arm| arm.scope().comfortable()).fold(0.0, f32::max)
                    + outlook.pace() * FEET_TO_A_CELL;
                let is_near = |foe: &Figure| {
                    !foe.walled && outlook.feet(Range::Near, outlook.me.stand, foe.stand) <= reach
                };
                let strength =
                    |foe: &Figure| (2.0 * foe.evasion()) as i32 - 2 * foe.stats.injury_penalty();
                let near = all.iter().enumerate().filter(|(_, (foe, _))| is_near(foe));
                let weakest = near.min_by_key(|(_, (foe, _))| strength(foe));
                weakest.map(|(place, _)| (place, "it looks the weakest"))
            }
            Temperament::Guardian => {
                let need = |foe: &Figure| {
                    let plan = foe.declared().filter(|_| !foe.walled)?;
                    let wards = outlook.allies.iter().filter(|ally| plan.attacks(ally.id));
                    wards.map(|ally| ally.stats.injury_penalty()).max()
                };
                let threats = all.iter().enumerate().rev();
                let threats = threats.filter_map(|(place, (foe, _))| Some((place, need(foe)?)));
                let worst = threats.max_by_key(|(_, need)| *need);
                worst.map(|(place, _)| (place, "it threatens an ally"))
            }
            _ => None,
        };
        if let Some((place, why)) = favourite {
            all[..=place].rotate_right(1);
            all[0].1 = why;
        }
        all
    }

    fn is_due(&self, arm: Arm) -> bool {
        self.due.is_some_and(|due| due == arm.weapon() || due == arm.roll.name)
    }

    fn appeal(&self, arm: Arm, foe: &Figure, evasion: f32) -> f32 {
        let (outlook, me, scope) = (self.outlook, &self.outlook.me, arm.scope());
        let (from, shoots) = (outlook.within(scope, foe.stand), arm.is_ranged());
        let edge = match () {
            () if !shoots || scope.is_cone() => Edge::Normal,
            () if self.is_crowded => Edge::Disadvantage,
            () if from == Some(me.stand) => Edge::Advantage,
            () => Edge::Normal,
        };
        let mut used = arm;
        if me.stats.is_by(Condition::Grappled, foe.id) {
            let (plan, other) = (outlook.attack(arm, foe.id, Course::Hold), Plan::default());
            let other = foe.acting(foe.declared().unwrap_or(&other), foe.stand);
            let held = me.acting(&plan, me.stand).arm_against(&other);
            used = if held.is_none_or(Arm::is_fists) { me.stats.fists() } else { arm };
        }
        let feet = || outlook.feet(scope.range, me.stand, foe.stand);
        let caught = match from {
            Some(from) if scope.has_area() => {
                let plan = Plan::default();
                let all = outlook.caught(&me.acting(&plan, from), scope, foe.stand.at);
                all.iter().map(|(_, is_foe, _)| if *is_foe { 1.1 } else { -2.0 }).sum()
            }
            Some(_) => 1.0,
            None if scope.has_area() => 0.05 * f32::from(outlook.pace() > 0.0),
            None if !foe.walled && scope.range.band(scope.dice, feet()).is_some() => 0.5,
            None => 0.25 * f32::from(outlook.pace() > 0.0),
        };
        let liking = match self.temperament {
            _ if self.is_due(arm) => DUE,
            _ if self.is_shaken => f32::from(shoots && !arm.roll.thrown && !self.is_crowded),
            Temperament::Brute if shoots && !scope.has_area() => 0.7,
            Temperament::Brute => 1.0,
            _ if shoots && !arm.roll.thrown => 1.3,
            _ => 1.0,
        };
        outlook.glance(used, edge, foe, evasion) * caught * liking * outlook.handiness(arm)
    }

    fn attack(&self, foe: &Figure, why: &'static str) -> Option<Idea> {
        let (outlook, me, evasion) = (self.outlook, &self.outlook.me, foe.evasion());
        let ready = outlook.arms.iter().rev().filter(|arm| arm.unloaded() == 0);
        let appeals = ready.map(|arm| (*arm, self.appeal(*arm, foe, evasion)));
        let (arm, worth) = appeals.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|it| it.1 > 0.0)?;
        let (mut plan, scope) = (outlook.attack(arm, foe.id, Course::Close), arm.scope());
        let is_clear = |plan: &Plan, foe: &Figure| {
            let line = outlook.arena.line_to(&me.acting(plan, me.stand), scope, foe.id, foe.stand);
            line.is_open() && line.band == Some(Edge::Normal)
        };
        let spreads = arm.is_ranged() || self.temperament == Temperament::Brute;
        if spreads && !scope.has_area() && is_clear(&plan, foe) {
            let is_shy = self.is_shaken || self.temperament == Temperament::Skirmisher;
            let course = match () {
                () if !arm.is_ranged() => Course::Close,
                () if self.is_shaken || (is_shy && self.is_crowded) => Course::Away,
                () if self.is_crowded => Course::Hold,
                () => Course::Still,
            };
            plan.course = outlook.plan(Deed::Attack, course).course;
            let spare = if arm.roll.thrown { 0 } else { usize::from(arm.uses()) - 1 };
            let others = outlook.targets().filter(|it| it.id != foe.id && is_clear(&plan, it));
            let others: Vec<_> = others.take(spare).map(|it| it.id).collect();
            plan.targets.extend(others);
        }
        if plan.course != Course::Still {
            // A point is kept for after the roll, unless it could not be spent then.
            plan.destiny = me.stats.points.destiny > 0
                && foe.stats.has_destiny(Destiny::Resistance)
                && !foe.stats.has_destiny(Destiny::Immunity)
                && outlook.within(scope, foe.stand).is_some();
            let is_nimble = me.stats.core(CoreSkill::Dexterity).size() >= SURE_ASSIST;
            plan.tactics.extend((is_nimble && !plan.destiny).then_some(Tactic::Footwork));
        }
        let why = match () {
            () if self.is_due(arm) => "it is next in its routine",
            () if self.is_shaken => "it is hurt, and keeps its distance",
            () => why,
        };
        Some(Idea { plan, worth, why })
    }

    fn cast(&self, foes: &[Figure<'a>]) -> Option<Idea> {
        let mut all = self.outlook.castings(foes);
        for casting in &mut all {
            let is_own = casting.target.id == self.outlook.me.id;
            casting.worth *= match (&self.temperament, casting.purpose) {
                _ if self.due == Some(casting.known.name()) => DUE,
                (_, Purpose::Heal | Purpose::Shield) if self.is_shaken && is_own => 4.0,
                _ if self.is_shaken && casting.from != self.outlook.me.stand => 0.0,
                (Temperament::Guardian, Purpose::Heal | Purpose::Shield) => 8.0,
                (Temperament::Caster, Purpose::Hex) => 4.0,
                (Temperament::Caster, _) if casting.known.item.is_none() => 2.0,
                (Temperament::Brute, _) => 0.6,
                _ => 1.0,
            };
        }
        let best = all.iter().rev().max_by(|a, b| a.worth.total_cmp(&b.worth))?;
        let idea = self.outlook.casting(best);
        let is_due = self.due == Some(best.known.name());
        Some(Idea { why: if is_due { "it is next in its routine" } else { idea.why }, ..idea })
    }
}
