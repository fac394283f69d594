//! Every source of advantage and disadvantage on a roll.

use super::{
    arena::Arena,
    arms::Arm,
    assist::ASSIST_LEVEL,
    creature::Stats,
    effect::Destiny,
    measures::Range,
    plan::{Course, Deed, Tactic},
    pool::{Edge, Pool, Spread},
    scores::is_physical,
    survey::{Combatant, Seen},
    terms::{Attribute, Condition, CoreSkill, Skill},
};
use crate::{
    map::Cover,
    named::{listed, named_enum},
    table::CreatureId,
};

/// Lying flat is no help against a shot from this near, in feet.
const POINT_BLANK: f32 = 10.0;

named_enum! {
    Reason {
        Staggered = "staggered",
        Blinded = "blinded",
        Deafened = "deafened",
        Charmed = "charmed",
        Frightened = "frightened",
        Grappled = "grappled",
        Prone = "prone",
        Restrained = "restrained",
        Unseen = "unseen foe",
        Dim = "poor light",
        Keen = "keen sense",
        Range = "range",
        Area = "part of the area",
        ProneTarget = "prone target",
        HighGround = "high ground",
        InMelee = "ranged against melee",
        Stationary = "stationary",
        Defensive = "defensive",
        GrappleDisarm = "Grapple Disarm",
        OffGuard = "off guard",
        SneakAttack = "sneak attack",
        Confined = "confined space",
        Charging = "charging",
        Assist = "assist",
        Wary = "on its guard",
        Effect = "a spell or a trait",
        Destiny = "Destiny Point",
        Charisma = "CHA point",
        Ruling = "the GM",
    }
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub struct Edges(pub Vec<(Reason, Edge)>);

impl Edges {
    pub fn add(&mut self, reason: Reason, edge: Edge) {
        self.0.extend((edge != Edge::Normal).then_some((reason, edge)));
    }

    pub fn helps(&mut self, reason: Reason, holds: bool) {
        self.0.extend(holds.then_some((reason, Edge::Advantage)));
    }

    pub fn hinders(&mut self, reason: Reason, holds: bool) {
        self.0.extend(holds.then_some((reason, Edge::Disadvantage)));
    }

    pub fn net(&self) -> Edge {
        Edge::net(self.0.iter().map(|(_, edge)| *edge))
    }

    /// The wins of a pool with these edges, and with assists that have yet to be rolled.
    pub fn spread(&self, pool: Pool, assists: &[(Spread, u8)]) -> Spread {
        let Some(((assist, level), rest)) = assists.split_first() else {
            return pool.spread(self.net());
        };
        let outcomes = [Edge::Disadvantage, Edge::Normal, Edge::Advantage];
        let mut mixed = vec![0.0; usize::from(pool.size()) + 1];
        for (edge, chance) in outcomes.into_iter().zip(assist.assisting(*level)) {
            let mut edges = self.clone();
            edges.add(Reason::Assist, edge);
            mixed
                .iter_mut()
                .zip(edges.spread(pool, rest).0)
                .for_each(|(sum, p)| *sum += chance * p);
        }
        Spread(mixed)
    }

    /// " with advantage (high ground; against it: range)", or nothing.
    pub fn told(&self) -> String {
        let those = |helps: bool| {
            listed(self.0.iter().filter(|(_, e)| (*e > Edge::Normal) == helps).map(|(why, _)| why))
        };
        let net = self.net();
        let [leading, opposed] = [net >= Edge::Normal, net < Edge::Normal].map(those);
        match net {
            _ if self.0.is_empty() => String::new(),
            Edge::Normal => format!(" ({leading} cancels {opposed})"),
            _ if opposed.is_empty() => format!(" with {net} ({leading})"),
            _ => format!(" with {net} ({leading}; despite {opposed})"),
        }
    }
}

impl Stats<'_> {
    /// What its conditions and effects do to a skill, wherever it is. `grappler` is left out.
    pub fn hindrances(
        self,
        skill: &Skill,
        governing: &[Attribute],
        grappler: Option<CreatureId>,
    ) -> Edges {
        let mut edges = Edges::default();
        let is_footwork = matches!(skill, Skill::Core(CoreSkill::Athletics | CoreSkill::Dexterity));
        if is_physical(governing) {
            let is_held = self.is(Condition::Grappled)
                && (grappler.is_none()
                    || self.sources(Condition::Grappled).any(|id| Some(id) != grappler));
            edges.hinders(Reason::Staggered, self.is(Condition::Staggered));
            edges.hinders(Reason::Restrained, self.is(Condition::Restrained));
            edges.hinders(Reason::Grappled, is_held);
        }
        if is_footwork {
            edges.hinders(Reason::Prone, self.is(Condition::Prone));
            edges.hinders(Reason::Blinded, self.is(Condition::Blinded) && self.senses()[1] == 0);
        }
        self.edges_on(skill).for_each(|edge| edges.add(Reason::Effect, edge));
        edges
    }
}

impl Arena<'_, '_> {
    /// Whatever it fears is in its line of sight. A fear of nobody in particular always is.
    fn is_afraid(&self, who: CreatureId, stats: Stats) -> bool {
        let is_in_sight = |source: CreatureId| {
            let stands = self.stand(who).zip(self.fighting_for(source).and(self.stand(source)));
            stands.is_some_and(|(from, to)| self.cover(from, to, [who, source]).0 != Cover::Full)
        };
        let mut sources = stats.sources(Condition::Frightened).peekable();
        stats.is(Condition::Frightened) && (sources.peek().is_none() || sources.any(is_in_sight))
    }

    /// The edges on any check, made against a `rival` or not.
    pub fn hindrances(&self, who: CreatureId, skill: &Skill, rival: Option<CreatureId>) -> Edges {
        let Some(stats) = self.stats(who) else { return Edges::default() };
        let is_mutual = |id: &CreatureId| {
            stats.is_by(Condition::Grappled, *id)
                && self.stats(*id).is_some_and(|rival| rival.is_by(Condition::Grappled, who))
        };
        let mut edges =
            stats.hindrances(skill, self.governing(stats, skill), rival.filter(is_mutual));
        edges.hinders(Reason::Frightened, self.is_afraid(who, stats));
        edges.hinders(Reason::Charmed, rival.is_some_and(|id| stats.is_by(Condition::Charmed, id)));
        edges
    }

    /// Whether a foe that has declared a melee attack on it has it in reach.
    fn is_pressed(&self, me: &Combatant, foe: &Combatant) -> bool {
        foe.plan.attacks(me.id)
            && foe.arm().filter(|arm| !arm.is_ranged()).is_some_and(|arm| {
                arm.range().band(1, self.feet(Range::Melee, foe.stand, me.stand)).is_some()
            })
    }

    fn attack_edges(&self, edges: &mut Edges, me: &Combatant, foe: &Combatant, arm: Arm) {
        let is_prone = |one: &Combatant| one.stats.is(Condition::Prone);
        let rise = i32::from(me.stand.height) - i32::from(foe.stand.height);
        edges.hinders(Reason::Prone, is_prone(me));
        edges.hinders(Reason::Confined, arm.roll.unwieldy && self.is_confined(me.stand));
        edges.helps(Reason::SneakAttack, me.stats.posture.hiding);
        edges
            .helps(Reason::GrappleDisarm, me.plan.tries(Tactic::Disarm) && me.plan.attacks(foe.id));
        edges.hinders(
            Reason::GrappleDisarm,
            foe.plan.tries(Tactic::Disarm) && foe.plan.attacks(me.id),
        );
        if arm.is_ranged() {
            let is_aimed = arm.roll.areas.is_empty();
            let is_far = self.feet(arm.range(), me.stand, foe.stand) > POINT_BLANK;
            let mut foes = self.foes_of(me.id).filter(|id| !self.is_unknown(*id)).filter(|id| {
                self.stats(*id)
                    .is_some_and(|s| s.intent.plan.as_ref().is_some_and(|p| p.attacks(me.id)))
            });
            let is_engaged = self.is_pressed(me, foe);
            let is_crowded = is_engaged
                || foes.any(|id| self.combatant(id).is_some_and(|it| self.is_pressed(me, &it)));
            edges.helps(Reason::HighGround, rise >= 2);
            edges.helps(Reason::Stationary, me.plan.course == Course::Still && !is_engaged);
            edges.hinders(Reason::InMelee, is_crowded && !arm.scope().is_cone());
            edges.hinders(Reason::ProneTarget, is_aimed && is_far && is_prone(foe));
        } else {
            let is_mounted = |one: &Combatant| one.stats.posture.mount.is_some();
            let is_over = (is_mounted(me) && !is_mounted(foe)) || (is_prone(foe) && !is_prone(me));
            edges.helps(Reason::HighGround, rise >= 1 || (rise == 0 && is_over));
        }
    }

    /// The edges on a Combat Roll with `arm`, or without one on an Evasion Roll, and the assists
    /// on it that have yet to be rolled.
    pub fn edges(
        &self,
        me: &Combatant,
        foe: &Combatant,
        arm: Option<Arm>,
        given: Edges,
    ) -> (Edges, Vec<(Spread, u8)>) {
        let (plan, dodge) = (&me.plan, CoreSkill::Dexterity.into());
        let mut edges =
            self.hindrances(me.id, arm.map_or(&dodge, |arm| &arm.roll.skill), Some(foe.id));
        edges.0.retain(|(reason, _)| ![Reason::Blinded, Reason::Charmed].contains(reason));
        edges.0.extend(given.0);
        let is_unaware = foe.stats.posture.hiding;
        let is_busy = plan.deed == Deed::Reload || plan.distracted || me.stats.effort.fumbling;
        let is_aimed = arm.is_none_or(|arm| arm.roll.areas.is_empty());
        let blind = if me.stats.is(Condition::Blinded) { Reason::Blinded } else { Reason::Unseen };
        edges.hinders(Reason::OffGuard, is_unaware || is_busy);
        edges.hinders(blind, !is_unaware && is_aimed && self.sees(me, foe) == Seen::Not);
        match arm {
            Some(arm) => self.attack_edges(&mut edges, me, foe, arm),
            None => {
                edges.hinders(Reason::Stationary, plan.course == Course::Still);
                edges.hinders(Reason::Charging, plan.tries(Tactic::Charge));
            }
        }
        // The point goes on the roll that the creature declared.
        let is_declared = match plan.deed {
            Deed::Cast | Deed::Use | Deed::Hide => false,
            deed => arm.is_some() || !deed.fights(),
        };
        let is_fated = plan.destiny && is_declared && !foe.stats.has_destiny(Destiny::Immunity);
        edges.helps(Reason::Destiny, is_fated);
        let mut unrolled = Vec::new();
        for &tactic in plan.tactics.iter().filter(|tactic| self.assists(me, foe, arm, **tactic)) {
            let is_braced = foe.stats.effort.assists.get(&Tactic::Brace) == Some(&Edge::Advantage);
            match me.stats.effort.assists.get(&tactic) {
                Some(Edge::Advantage) if tactic == Tactic::Charge && is_braced => {}
                Some(edge) => edges.add(Reason::Assist, *edge),
                None => unrolled
                    .extend(self.assist_spread(me, tactic).map(|spread| (spread, ASSIST_LEVEL))),
            }
        }
        edges.add(Reason::Ruling, plan.overrules.edge);
        edges.0.retain(|(reason, _)| !plan.overrules.ignored.contains(reason));
        let is_untroubled = edges.0.iter().all(|(_, edge)| *edge > Edge::Normal);
        edges.helps(Reason::Defensive, plan.deed == Deed::Defend && is_untroubled);
        (edges, unrolled)
    }
}
