//! Being moved against one's will: shoves, drags and falls.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next,
    arena::Arena,
    check::Check,
    effect::Effect,
    event::Event,
    injury::Injury,
    terms::{Condition, CoreSkill, DamageType, FEET_TO_A_CELL, Gait, Severity, Skill, feet},
};
use crate::{
    map::{Form, Segment, Stand},
    table::{Aiming, Choice, CreatureId, Field, Role, Sketch},
};

/// Each full drop of this many cells is a level of injury.
const CELLS_TO_A_LEVEL: i16 = 2;
/// What a leaper can drop unharmed.
const LEAPERS_DROP: i16 = 3;
const FARTHEST_IN_CELLS: f32 = 200.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Push {
    by: CreatureId,
    who: CreatureId,
    dragging: bool,
    /// Lift, or the magic that does it.
    skill: Skill,
    towards: Option<Vec2>,
    /// Without a roll, its mean wins count.
    pub wins: Vec<u8>,
}

impl Push {
    pub fn new(by: CreatureId, who: CreatureId, dragging: bool, magic: Option<Skill>) -> Self {
        Self {
            by,
            who,
            dragging,
            skill: magic.unwrap_or(CoreSkill::Lift.into()),
            towards: None,
            wins: Vec::new(),
        }
    }
}

impl Arena<'_, '_> {
    fn push_cells(&self, push: &Push) -> Option<f32> {
        let (by, who) = (self.stats(push.by)?, self.stats(push.who)?);
        let edge = self.hindrances(push.by, &push.skill, Some(push.who)).net();
        let mean = || (by.pool(&push.skill).spread(edge).mean() + 1e-9) as u8;
        let wins = f32::from(push.wins.first().copied().unwrap_or_else(mean));
        let cells = wins * 2.0_f32.powi(by.profile.size as i32 - who.profile.size as i32);
        let stride =
            by.speed(Gait::Terrestrial, None)?.total / FEET_TO_A_CELL * (1.0 - by.effort.moved);
        let cells = if push.dragging { (2.0 * cells).min(stride) } else { cells };
        Some(cells.clamp(0.0, FARTHEST_IN_CELLS))
    }

    /// The offsets that they are moved through together, from none on, until a wall, a creature or
    /// higher ground stops any of them.
    fn slide(&self, push: &Push, towards: Vec2, cells: f32) -> Option<Vec<Vec2>> {
        let movers = if push.dragging { vec![push.who, push.by] } else { vec![push.who] };
        let stands: Vec<Stand> = movers.iter().map(|id| self.stand(*id)).collect::<Option<_>>()?;
        let (place, crowd, first) = (self.stage.place(), self.crowd(&movers), stands[0]);
        let (footing, way) = (place.footing(), (towards - first.at).try_normalize()?);
        let (mut offsets, mut last) = (vec![Vec2::ZERO], Vec2::ZERO);
        // A step along the longer axis is one whole cell.
        for step in 1..=FARTHEST_IN_CELLS as u16 {
            let ahead = first.at + way / way.abs().max_element() * f32::from(step);
            let next = place.snap(ahead, first.size) - first.at;
            let is_clear = |stand: &Stand| {
                let there = Stand { at: stand.at + next, ..*stand };
                footing.allows(Segment(stand.at + last, there.at))
                    && i16::from(footing.terrain_at(there.at).height) <= stand.height
                    && crowd.iter().all(|(other, _)| !other.overlaps(there))
            };
            let is_within = footing.length(Segment(Vec2::ZERO, next)) <= cells + 0.5 + 1e-3
                && f32::from(step) <= cells + 1e-3;
            if !is_within || !place.map().bounds().contains(ahead) || !stands.iter().all(is_clear) {
                break;
            }
            offsets.push(next);
            last = next;
        }
        Some(offsets)
    }

    fn fall(&mut self, who: CreatureId, cells: i16) -> Option<()> {
        let stats = self.stats(who).filter(|stats| !stats.has_effect(&Effect::SlowFall))?;
        let drop =
            cells.saturating_sub(if stats.has_effect(&Effect::Leaping) { LEAPERS_DROP } else { 0 });
        let severity = Severity::of((drop / CELLS_TO_A_LEVEL).clamp(0, 5) as u8)?;
        self.log.tell(Event::Fell(who, f32::from(cells) * FEET_TO_A_CELL));
        self.afflict(who, Condition::Prone, None);
        self.injure(who, Injury::with(severity, DamageType::Bludgeon))
    }

    /// A flier comes down when it can no longer fly. Whatever else is off the ground, the GM put there.
    pub fn ground_if_falling(&mut self, who: CreatureId) -> Option<()> {
        let (stats, lift) = (self.stats(who)?, self.stage.body(who)?.elevation);
        let has_wings = lift > 0 && stats.speed(Gait::Flight, None).is_some();
        let is_falling = lift > 0
            && (stats.posture.aloft || has_wings)
            && (!has_wings || stats.is_incapacitated() || stats.is(Condition::Prone));
        is_falling.then_some(())?;
        self.edit(who)?.posture.aloft = false;
        self.set_lift(who, 0);
        self.fall(who, lift)
    }
}

pub fn push(In(push): In<Push>, mut arena: Arena) -> Next {
    let (by, who, cells) = (push.by, push.who, arena.push_cells(&push)?);
    let (from, own) = (arena.stand(who)?, arena.stage.position(by)?);
    let Some(towards) = push.towards else {
        let away = (from.at - own).normalize_or(Vec2::X);
        let (verb, usual) =
            if push.dragging { ("drags", "Backwards") } else { ("shoves", "Straight back") };
        let straight = from.at + if push.dragging { -away } else { away };
        let path = arena
            .slide(&push, straight, cells)
            .into_iter()
            .flatten()
            .map(|offset| from.at + offset)
            .collect();
        let going = Push { towards: Some(straight), ..push.clone() };
        let mut choices =
            vec![Choice::new(Role::Confirm, usual, going).sketches(vec![Sketch::Path(path)])];
        if push.wins.is_empty() {
            let check =
                Check::new(by, push.skill.clone(), "the distance", push.clone()).against(who);
            choices.push(Choice::new(
                Role::Answer,
                format!("Roll {} for the distance", push.skill),
                check,
            ));
        }
        let prompt = format!(
            "{} {verb} {} up to {}",
            arena.cast.name(by),
            arena.cast.name(who),
            feet(cells * FEET_TO_A_CELL)
        );
        let line =
            Aiming { form: Form::Line, from: from.at, sizes: vec![cells.max(0.5)], range: 0.0 };
        let pointed = move |at| Push { towards: Some(at), ..push.clone() }.into();
        choices.push(Choice::ground(
            "Or click the map for another direction",
            Field::Aiming(line),
            pointed,
        ));
        return arena.ask(by, prompt, choices);
    };
    let offsets = arena.slide(&push, towards, cells).unwrap_or(vec![Vec2::ZERO]);
    let (place, end) = (arena.stage.place(), *offsets.last()?);
    let gone = place.footing().length(Segment(Vec2::ZERO, end));
    let is_stopped = gone + 1.0 <= cells;
    arena.log.tell(Event::Pushed {
        who,
        dragged: push.dragging,
        feet: place.footing().total(gone) * FEET_TO_A_CELL,
        stopped: is_stopped,
    });
    arena.shift(who, offsets.iter().map(|offset| from.at + *offset).collect());
    arena.forget_path(who, |_| true);
    if push.dragging {
        let stride = arena.stats(by)?.speed(Gait::Terrestrial, None)?.total / FEET_TO_A_CELL;
        arena.edit(by)?.effort.moved += gone / stride.max(1.0);
        arena.shift(by, offsets.iter().map(|offset| own + *offset).collect());
    }
    let [top, bottom] =
        [from.at, from.at + end].map(|at| i16::from(place.footing().terrain_at(at).height));
    arena.stats(who)?.speed(Gait::Flight, None).is_none().then(|| arena.fall(who, top - bottom));
    None
}
