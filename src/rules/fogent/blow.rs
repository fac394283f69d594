//! From victory levels to an injury: resistance, cover, points, Defense and weakness.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next,
    arena::Arena,
    check::Check,
    event::{self, Event},
    plan::Slot,
    scores::whole_defense,
    terms::{Attribute, Condition, DamageType, Severity, Skill, Switch},
    victory::Victory,
};
use crate::{
    map::Cover,
    table::{Choice, CreatureId, Flow, Role},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Harm {
    pub kinds: Vec<DamageType>,
    pub penetration: u8,
    /// Whether what the target wears counts.
    pub armor: bool,
    pub inflicts: Vec<Condition>,
}

/// It decides what victory levels can be spent on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Manner {
    Melee,
    Missile,
    Blast,
    Magic(Skill),
    /// An Evasion Roll can only break a grapple.
    Evasion,
    Disarming,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blow {
    /// Without anybody, it is simply the best injury.
    pub by: Option<CreatureId>,
    pub to: CreatureId,
    pub levels: u8,
    pub spent: u8,
    pub harm: Harm,
    /// The damage type that the winner has picked; otherwise the one that does most.
    pub kind: Option<DamageType>,
    pub cover: Cover,
    pub manner: Manner,
    /// The winner's pool, and how many of its dice were no wins.
    pub spare: Option<(Slot, u8)>,
}

impl Blow {
    pub fn ruled(to: CreatureId, levels: u8, harm: Harm) -> Self {
        let (cover, manner) = (Cover::None, Manner::Missile);
        Self { by: None, to, levels, spent: 0, harm, kind: None, cover, manner, spare: None }
    }
}

/// What stands between a blow of one damage type and an injury.
#[derive(Clone, Copy, Debug, Default)]
pub struct Toll {
    pub kind: Option<DamageType>,
    /// Levels that resistance and cover take away.
    pub resisted: u8,
    /// With the defending skill, and less the penetration.
    pub defense: u8,
    pub weakness: u8,
}

impl Toll {
    pub fn left(self, blow: &Blow) -> u8 {
        blow.levels.saturating_sub(self.resisted).saturating_sub(blow.spent)
    }

    pub fn injury(self, levels: u8) -> Option<Severity> {
        let level =
            levels.checked_sub(self.defense).filter(|level| *level > 0 && self.kind.is_some())?;
        Severity::of(level.saturating_add(self.weakness))
    }

    pub fn best(self, blow: &Blow) -> Option<Severity> {
        self.injury(self.left(blow))
    }
}

impl Arena<'_, '_> {
    pub fn toll_of(&self, blow: &Blow, kind: DamageType) -> Option<Toll> {
        let stats = self.stats(blow.to)?;
        let defense = |kind: DamageType| {
            let wins = kind.defending_skill().map_or(0, |skill| {
                stats
                    .effort
                    .resisting
                    .get(&skill)
                    .copied()
                    .unwrap_or_else(|| stats.static_wins(skill))
            });
            stats.defense(kind, blow.harm.armor) + f32::from(wins)
        };
        let kinds = if self.uses(Switch::AverageDefense) { &blow.harm.kinds[..] } else { &[kind] };
        let mean = kinds.iter().copied().map(defense).sum::<f32>() / kinds.len() as f32;
        let total = u8::try_from(whole_defense(mean)).unwrap_or(u8::MAX);
        let resisted = match (stats.resistance(kind), blow.cover) {
            (Some(Severity::Complete), _) | (_, Cover::Full) => u8::MAX,
            (own, cover) => own.map_or(0, Severity::level) + [0, 1, 3][cover as usize],
        };
        let weakness = stats.weakness(kind).map_or(0, Severity::level);
        Some(Toll {
            kind: Some(kind),
            resisted,
            defense: total.saturating_sub(blow.harm.penetration),
            weakness,
        })
    }

    pub fn toll(&self, blow: &Blow) -> Toll {
        let kinds = blow
            .harm
            .kinds
            .iter()
            .rev()
            .filter(|kind| blow.kind.is_none_or(|picked| picked == **kind));
        let tolls = kinds.filter_map(|kind| self.toll_of(blow, *kind));
        tolls
            .max_by_key(|toll| (toll.best(blow), toll.left(blow), std::cmp::Reverse(toll.defense)))
            .unwrap_or_default()
    }

    /// Uses a STR, INT or CHA point, good or bad, and gives its sign.
    pub fn use_point(&mut self, who: CreatureId, attribute: Attribute) -> Option<i8> {
        let left = Some(self.stats(who)?.points_left(attribute)).filter(|left| *left != 0)?;
        *self.edit(who)?.points.used.entry(attribute).or_default() += 1;
        self.log.tell(Event::Point(who, attribute, left > 0));
        Some(left.signum() as i8)
    }

    fn bear(&mut self, blow: &mut Blow, attribute: Attribute) -> Option<()> {
        blow.levels = blow.levels.saturating_add_signed(-self.use_point(blow.to, attribute)?);
        Some(())
    }
}

/// What the loser can do about a blow. A hero is asked; any other creature uses its points against
/// whatever would be worse than a Minor injury, and takes the static wins of a defending skill.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Endure {
    pub blow: Blow,
    using_a_point: bool,
    /// Of its defending skill.
    pub wins: Vec<u8>,
}

impl Endure {
    pub fn new(blow: Blow) -> Self {
        Self { blow, using_a_point: false, wins: Vec::new() }
    }
}

pub fn endure(In(Endure { mut blow, using_a_point, wins }): In<Endure>, mut arena: Arena) -> Next {
    let (who, toll) = (blow.to, arena.toll(&blow));
    let Some(kind) = toll.kind.filter(|_| toll.left(&blow) > 0) else {
        return Some(Flow::to(Victory::new(blow)));
    };
    let (attribute, stats) = (kind.borne_by(), arena.stats(who)?);
    let (points, best) = (stats.points_left(attribute), toll.best(&blow));
    let is_worse = toll.injury(toll.left(&blow).saturating_add(1)) > best;
    let is_due = (points > 0 && best > Some(Severity::Minor)) || (points < 0 && is_worse);
    if let Some((skill, wins)) = kind.defending_skill().zip(wins.first()) {
        arena.edit(who)?.effort.resisting.insert(skill, *wins);
        return Some(Flow::to(Endure::new(Blow { kind: Some(kind), ..blow })));
    }
    if using_a_point || (is_due && !stats.profile.hero) {
        arena.bear(&mut blow, attribute);
        return Some(Flow::to(Endure::new(blow)));
    }
    let (mut choices, using) =
        (Vec::new(), Endure { using_a_point: true, ..Endure::new(blow.clone()) });
    if points > 0 && best.is_some() {
        choices.push(Choice::new(
            Role::Answer,
            format!("Use a {attribute} point ({points} left)"),
            using,
        ));
    } else if points < 0 && is_worse {
        choices.push(Choice::new(
            Role::Ruling,
            format!("Add a level for its low {attribute}"),
            using,
        ));
    }
    if let Some(skill) = kind
        .defending_skill()
        .filter(|skill| best.is_some() && !stats.effort.resisting.contains_key(skill))
    {
        let fixed = event::wins(stats.static_wins(skill));
        let label = format!("Roll {skill} in place of its static {fixed}");
        choices.push(Choice::new(
            Role::Answer,
            label,
            Check::new(who, skill, kind.name(), Endure::new(blow.clone())),
        ));
    }
    if choices.is_empty() || !stats.profile.hero {
        return Some(Flow::to(Victory::new(blow)));
    }
    arena.offer(who, choices, Victory::new(blow))
}
