//! A check that the GM calls for: alone or together, against a level or a rival, with assists.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next,
    arena::Arena,
    assist::{ASSIST_LEVEL, average},
    check::Check,
    compendium::Compendium,
    creature::Stats,
    edges::{Edges, Reason},
    effect::{Destiny, Effect},
    event::{Event, Verdict},
    pool::{Edge, Spread},
    scores::is_physical,
    terms::{Attribute, Condition, Sense, Skill},
};
use crate::{
    content::record,
    table::{CreatureId, Flow},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Opposition {
    /// A Challenge Level.
    Level(u8),
    Rival(CreatureId, Skill),
}

record! {
    /// With several rollers it is a collaboration.
    Trial { rollers: Vec<CreatureId>, skill: Skill, against: Opposition, }
    optional {
        /// What the circumstances give.
        edge: Edge,
        /// Those who assist with one skill collaborate. None may use the check's own skill.
        assists: Vec<(CreatureId, Skill)>,
        /// How much harder than usual the assists are.
        harder_assists: u8,
        /// Each roller that has one spends a Destiny Point before the roll.
        destiny: bool,
        /// Each uses a CHA point, for better or worse, if CHA governs the skill.
        charisma: bool,
        relies_on: Option<Sense>,
        /// Without that sense the check simply fails.
        requires_it: bool,
        /// So far: of the assists, the rival and the rollers, in that order.
        wins: Vec<u8>,
    }
}

impl Trial {
    fn assist_level(&self) -> u8 {
        ASSIST_LEVEL.saturating_add(self.harder_assists)
    }

    /// The assists that count, by skill.
    fn helpers(&self) -> Vec<&(CreatureId, Skill)> {
        let mut helpers: Vec<_> =
            self.assists.iter().filter(|(_, skill)| *skill != self.skill).collect();
        helpers.sort_by_key(|(_, skill)| skill);
        helpers
    }

    fn is_senseless(&self, stats: Stats) -> Option<Reason> {
        match self.relies_on? {
            Sense::Sight => stats.is(Condition::Blinded).then_some(Reason::Blinded),
            Sense::Hearing => stats.is(Condition::Deafened).then_some(Reason::Deafened),
            Sense::Smell => None,
        }
    }

    /// The edges that the trial itself gives a roller, assists aside.
    fn edges(&self, stats: Stats, governing: &[Attribute], rival: Option<Stats>) -> Edges {
        let mut edges = Edges::default();
        let charm = stats.points_left(Attribute::Cha)
            * i32::from(self.charisma && governing.contains(&Attribute::Cha));
        let is_immune = rival.is_some_and(|rival| rival.has_destiny(Destiny::Immunity));
        let is_keen = self.relies_on.is_some_and(|sense| stats.has_effect(&Effect::Keen(sense)));
        let counted = stats.hindrances(&self.skill, governing, None).0;
        edges.add(Reason::Ruling, self.edge);
        edges.helps(Reason::Destiny, self.destiny && stats.points.destiny > 0 && !is_immune);
        edges.helps(Reason::Charisma, charm > 0);
        edges.hinders(Reason::Charisma, charm < 0);
        edges.helps(
            Reason::Keen,
            is_keen && self.skill == super::terms::CoreSkill::Perception.into(),
        );
        if let Some(reason) = self.is_senseless(stats) {
            edges.hinders(reason, counted.iter().all(|(other, _)| *other != reason));
        }
        edges
    }

    /// The exact chance of success, from the sheets alone: fear and grapples that depend on the
    /// map are not counted.
    pub fn chance<'a>(
        &self,
        content: &Compendium,
        sheet: impl Fn(CreatureId) -> Option<Stats<'a>>,
    ) -> Option<f64> {
        let rival = if let Opposition::Rival(id, _) = self.against { sheet(id) } else { None };
        let spread = |id, skill: &Skill, is_roller: bool, assisted: &[Edge]| {
            let stats = sheet(id)?;
            let governing = content.governing(skill).unwrap_or(stats.governing(skill));
            let mut edges = stats.hindrances(skill, governing, None);
            if is_roller {
                edges.0.extend(self.edges(stats, governing, rival).0);
            }
            assisted.iter().for_each(|edge| edges.add(Reason::Assist, *edge));
            let fails = (stats.is_incapacitated() && is_physical(governing))
                || (is_roller && self.requires_it && self.is_senseless(stats).is_some());
            Some(if fails {
                Spread::sure(0)
            } else {
                stats.pool_under(skill, governing).spread(edges.net())
            })
        };
        // The chance of each balance of assists, from all failed to all succeeded.
        let mut balances = vec![1.0];
        for team in self.helpers().chunk_by(|a, b| a.1 == b.1) {
            let each: Option<Vec<Spread>> =
                team.iter().map(|(id, skill)| spread(*id, skill, false, &[])).collect();
            let team = Spread::averaged(&each?);
            balances = Spread(balances).plus(&Spread(team.assisting(self.assist_level()).into())).0;
        }
        let (other, margin) = match &self.against {
            Opposition::Level(level) => (Spread::sure(*level), 0),
            Opposition::Rival(id, skill) => (spread(*id, skill, false, &[])?, 1),
        };
        let middle = balances.len() / 2;
        let of_balance = |(index, chance): (usize, f64)| {
            let edge = if index > middle { Edge::Advantage } else { Edge::Disadvantage };
            let assisted = vec![edge; index.abs_diff(middle)];
            let each: Option<Vec<Spread>> =
                self.rollers.iter().map(|id| spread(*id, &self.skill, true, &assisted)).collect();
            Some(chance * Spread::averaged(&each?).beats(&other, margin))
        };
        balances.into_iter().enumerate().map(of_balance).sum()
    }
}

pub fn call(In(trial): In<Trial>, mut arena: Arena) -> Next {
    let (helpers, done) = (trial.helpers(), trial.wins.len());
    let first = *trial.rollers.first()?;
    if done == 0 {
        arena.log.tell(Event::Called(
            trial.rollers.clone(),
            trial.skill.clone(),
            trial.against.clone(),
        ));
    }
    if let Some((who, skill)) = helpers.get(done) {
        return Some(Flow::to(Check::new(*who, skill.clone(), "an assist", trial.clone())));
    }
    let (assisting, mut rolled) = trial.wins.split_at(helpers.len());
    let (rival, aim) = match (&trial.against, rolled) {
        (Opposition::Level(level), _) => (None, *level),
        (Opposition::Rival(who, skill), []) => {
            return Some(Flow::to(
                Check::new(*who, skill.clone(), "", trial.clone()).against(first),
            ));
        }
        (Opposition::Rival(who, _), [theirs, rest @ ..]) => {
            rolled = rest;
            (Some(*who), theirs.saturating_add(1))
        }
    };
    let Some(&who) = trial.rollers.get(rolled.len()) else {
        let wins = average(rolled)?;
        let verdict = match wins {
            _ if wins >= aim => Verdict::Success,
            _ if rival.is_some() && wins + 1 == aim => Verdict::Stalemate,
            _ => Verdict::Failure,
        };
        arena.log.tell(Event::Judged(verdict, wins, aim - u8::from(rival.is_some())));
        return None;
    };
    let stats = arena.stats(who)?;
    if trial.requires_it && trial.is_senseless(stats).is_some() {
        return Some(Flow::to(Trial { wins: [&trial.wins[..], &[0]].concat(), ..trial }));
    }
    let mut edges = trial.edges(
        stats,
        arena.governing(stats, &trial.skill),
        rival.and_then(|id| arena.stats(id)),
    );
    for (reason, _) in edges.0.clone() {
        match reason {
            Reason::Destiny => _ = arena.spend_destiny(who),
            Reason::Charisma => _ = arena.use_point(who, Attribute::Cha),
            _ => {}
        }
    }
    let teams: Vec<_> = helpers.iter().zip(assisting).collect();
    for team in teams.chunk_by(|a, b| a.0.1 == b.0.1) {
        let wins: Vec<u8> = team.iter().map(|(_, wins)| **wins).collect();
        let edge = Edge::of_assist(average(&wins)?, trial.assist_level());
        edges.add(Reason::Assist, edge);
        if rolled.is_empty() {
            arena.log.tell(Event::Assisted(team[0].0.1.to_string(), edge));
        }
    }
    let mut check = Check::new(who, trial.skill.clone(), "", trial.clone()).with(edges);
    // In a collaboration, only the last to roll knows what is still needed.
    let so_far: usize = rolled.iter().map(|wins| usize::from(*wins)).sum();
    let needed = (usize::from(aim) * trial.rollers.len()).saturating_sub(so_far);
    (check.aim, check.rival) =
        (u8::try_from(needed).ok().filter(|_| rolled.len() + 1 == trial.rollers.len()), rival);
    Some(Flow::to(check))
}
