//! An action being put together.

use serde::{Deserialize, Serialize};

use crate::{
    rules::fabula::{
        ability::Ability,
        arena::Arena,
        creature::Stats,
        gear::{Hands, Weapon},
        outcome::{Goal, Opposition},
        rolling::{Check, Purpose},
        strike::Strike,
        terms::{Formula, Range, Status},
    },
    table::CreatureId,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub(super) actor: CreatureId,
    pub(super) deed: Option<Deed>,
    pub(super) targets: Vec<CreatureId>,
    /// Allies who give up their turn for teamwork.
    pub(super) helpers: Vec<CreatureId>,
    /// The GM's situational modifier.
    pub(super) situation: i8,
    /// Offer targets on both sides, not only the likely one.
    pub(super) anyone: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Deed {
    Attack {
        weapon: usize,
    },
    /// `pick` indexes the ability's `one_of`.
    Use {
        list: List,
        index: usize,
        pick: usize,
    },
    Guard,
    Hinder {
        formula: Formula,
        status: Status,
    },
    Study {
        formula: Formula,
    },
    Objective {
        formula: Formula,
        goal: Goal,
        opposition: Opposition,
    },
    Equipment(Hands),
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum List {
    Spells,
    Items,
}

impl List {
    pub(super) fn of(self, stats: Stats<'_>) -> &[Ability] {
        match self {
            Self::Spells => &stats.spells.known,
            Self::Items => &stats.items.0,
        }
    }
}

impl Deed {
    pub(super) fn weapon(self, stats: Stats<'_>) -> Option<&Weapon> {
        if let Self::Attack { weapon } = self { stats.weapons().nth(weapon) } else { None }
    }

    pub(super) fn ability(self, stats: Stats<'_>) -> Option<&Ability> {
        if let Self::Use { list, index, .. } = self { list.of(stats).get(index) } else { None }
    }

    pub(super) fn formula_mut(&mut self) -> Option<&mut Formula> {
        match self {
            Self::Hinder { formula, .. }
            | Self::Study { formula }
            | Self::Objective { formula, .. } => Some(formula),
            _ => None,
        }
    }

    pub(super) fn needs_check(mut self, stats: Stats) -> bool {
        self.formula_mut().is_some()
            || self.weapon(stats).is_some()
            || self.ability(stats).is_some_and(|ability| ability.offensive)
    }
}

impl Plan {
    pub fn new(actor: CreatureId) -> Self {
        Self {
            actor,
            deed: None,
            targets: Vec::new(),
            helpers: Vec::new(),
            situation: 0,
            anyone: false,
        }
    }

    /// Why `target` cannot be chosen, if it cannot.
    pub(super) fn bars(&self, arena: &Arena, target: CreatureId) -> Option<String> {
        let melee = self.deed?.weapon(arena.stats(self.actor)?)?.range == Range::Melee;
        let guard = arena.coverer(target).filter(|guard| melee && *guard != self.actor)?;
        Some(format!("{} covers them from melee attacks.", arena.cast.name(guard)))
    }

    /// Allies who have not acted this round.
    pub(super) fn possible_helpers(&self, arena: &Arena) -> Vec<CreatureId> {
        let fresh = |id: &CreatureId| {
            *id != self.actor
                && arena.stats(*id).is_some_and(|s| s.turns_left.0 >= s.rank().soldiers())
        };
        arena
            .cast
            .side(self.actor)
            .into_iter()
            .flat_map(|side| arena.ready(side))
            .filter(fresh)
            .collect()
    }

    /// The GM may have changed anything since the plan was begun.
    pub(super) fn drop_what_is_stale(&mut self, arena: &Arena) -> Option<()> {
        let (deed, stats) = (self.deed?, arena.stats(self.actor)?);
        let holds = match deed {
            Deed::Attack { .. } => deed.weapon(stats).is_some(),
            Deed::Use { .. } => deed
                .ability(stats)
                .is_some_and(|a| stats.cannot_pay(a, self.targets.len().max(1)).is_none()),
            Deed::Objective { opposition: Opposition::Rival { who, .. }, .. } => {
                arena.fighting_for(who).is_some()
            }
            _ => true,
        };
        let open =
            |id: &CreatureId| arena.fighting_for(*id).is_some() && self.bars(arena, *id).is_none();
        self.targets = self.targets.iter().copied().filter(open).collect();
        let helpers = self.possible_helpers(arena);
        self.helpers.retain(|id| deed.needs_check(stats) && helpers.contains(id));
        if !holds {
            *self = Self::new(self.actor);
        }
        Some(())
    }

    /// The check that the plan calls for, if it calls for one.
    pub(super) fn check(&self, arena: &Arena) -> Option<Check> {
        let (who, deed, stats) = (self.actor, self.deed?, arena.stats(self.actor)?);
        let plain = |formula, purpose| Check { who, formula, modifier: 0, purpose };
        let (target, targets) = (self.targets.first().copied(), self.targets.clone());
        let mut check = match deed {
            Deed::Attack { .. } => Strike::attack(who, stats, deed.weapon(stats)?, targets),
            Deed::Use { pick, .. } => Strike::spell(
                who,
                stats,
                deed.ability(stats).filter(|a| a.offensive)?,
                pick,
                targets,
            ),
            Deed::Hinder { formula, status } => {
                plain(formula, Purpose::Hinder { target: target?, status })
            }
            Deed::Study { formula } => plain(formula, Purpose::Study { target: target? }),
            Deed::Objective { formula, goal, opposition } => {
                plain(formula, Purpose::Objective { goal, opposition })
            }
            Deed::Guard | Deed::Equipment(_) | Deed::Other => return None,
        };
        check.modifier += arena.support(who, &self.helpers) + i32::from(self.situation);
        Some(check)
    }
}
