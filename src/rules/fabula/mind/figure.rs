//! A creature as the deciding side knows it.

use std::{cell::OnceCell, collections::BTreeMap};

use super::outlook::Offence;
use crate::{
    rules::fabula::{
        ability::Ability,
        creature::{Affinities, Skills, Stats},
        gear::{Gear, Outfit},
        terms::{Affinity, DamageType, Pierce, Score, Status},
    },
    table::{CreatureId, Side},
};

/// With fewer Mind Points than this, a caster has run dry.
const DRY: i32 = 10;

static NO_AFFINITIES: Affinities = Affinities(BTreeMap::new());
static NO_SKILLS: Skills = Skills(Vec::new());
static NO_GEAR: Gear =
    Gear { carried: Vec::new(), outfit: Outfit([None; 4]), unarmed: None, twin_shields: None };

pub struct Figure<'a> {
    pub id: CreatureId,
    pub stats: Stats<'a>,
    pub friend: bool,
    /// The side may read its whole sheet.
    pub open: bool,
    pub hp: i32,
    most_hp: OnceCell<i32>,
    defenses: [OnceCell<i32>; 2],
    pub offence: OnceCell<Offence>,
    pub harm: OnceCell<f32>,
}

impl<'a> Figure<'a> {
    pub fn new(id: CreatureId, side: Option<Side>, stats: Stats<'a>, viewer: Side) -> Option<Self> {
        let side = side.filter(|_| stats.is_standing())?;
        Some(Self {
            id,
            stats,
            friend: side == viewer,
            open: side == viewer || side == Side::Party || stats.is_hero(),
            hp: stats.hit_points.0,
            most_hp: OnceCell::new(),
            defenses: Default::default(),
            offence: OnceCell::new(),
            harm: OnceCell::new(),
        })
    }

    /// Turns what is good for it into what is good for the side.
    pub fn sign(&self) -> f32 {
        if self.friend { 1.0 } else { -1.0 }
    }

    pub fn most_hp(&self) -> i32 {
        *self.most_hp.get_or_init(|| self.stats.score(Score::MaxHp))
    }

    pub fn in_crisis(&self) -> bool {
        self.hp <= self.most_hp() / 2
    }

    /// Its Defense, or its Magic Defense.
    pub fn defense(&self, score: Score) -> i32 {
        *self.defenses[usize::from(score == Score::Defense)].get_or_init(|| self.stats.score(score))
    }

    pub fn turns(&self) -> f32 {
        self.stats.turns_each_round().max(1).into()
    }

    pub fn is_caster(&self) -> bool {
        let needs_mp = |ability: &Ability| ability.cost.mp().is_some();
        self.stats.spells.known.iter().chain(&self.stats.abilities.0).any(needs_mp)
    }

    pub fn is_dry(&self) -> bool {
        self.stats.mind_points.0 < DRY && self.is_caster()
    }

    pub fn knows(&self, kind: DamageType) -> bool {
        self.open || self.stats.studied.reveals(kind)
    }

    /// Its sheet as far as this type of damage goes: if that is unknown, only what shows.
    pub fn facing(&self, kind: DamageType) -> Stats<'a> {
        match self.knows(kind) {
            true => self.stats,
            false => Stats {
                affinities: &NO_AFFINITIES,
                skills: &NO_SKILLS,
                gear: &NO_GEAR,
                ..self.stats
            },
        }
    }

    pub fn affinity(&self, kind: DamageType) -> Option<Affinity> {
        self.facing(kind).affinity(kind, Pierce::Nothing)
    }

    pub fn has(&self, status: Status) -> bool {
        self.stats.statuses.0.contains(&status)
    }

    /// It has the status already, or is known to be immune.
    pub fn shrugs(&self, status: Status) -> bool {
        let known = self.open || self.stats.studied.shrugged.contains(&status);
        self.has(status) || (known && self.stats.is_immune(status))
    }
}
