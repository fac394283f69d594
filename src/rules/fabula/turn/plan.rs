//! An action being put together.

use serde::{Deserialize, Serialize};

use super::{Grant, Planner};
use crate::{
    content::key,
    dice::DieSize,
    rules::fabula::{
        ability::{Ability, Form},
        arena::Arena,
        gear::{Outfit, Weapon},
        outcome::{Goal, Opposition},
        terms::{Action, Attribute, Formula, Status},
    },
    table::CreatureId,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub actor: CreatureId,
    /// With one, it costs no action and needs no turn.
    pub grant: Option<Box<Grant>>,
    pub deed: Option<Deed>,
    pub by_routine: bool,
    pub targets: Vec<CreatureId>,
    pub flourish: Flourish,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deed {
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
    Equipment(Outfit),
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum List {
    Spells,
    Items,
    Skills,
    /// The grant's own.
    Granted,
}

/// What skills, allies and the GM add to an action.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Flourish {
    /// Allies who give up their turn for teamwork.
    pub helpers: Vec<CreatureId>,
    /// The GM's situational modifier.
    pub situation: i8,
    /// Offer targets on both sides, not only the likely one.
    pub anyone: bool,
    pub fail: bool,
    pub two_weapons: bool,
    /// Bladestorm or Barrage.
    pub storm: bool,
    pub sweep: bool,
    pub cataclysm: i32,
    /// The weapon that a spell is cast through.
    pub blade: Option<usize>,
    pub mathemagic: Option<(Attribute, DieSize)>,
    pub revelation: bool,
}

impl Deed {
    /// The ability that a grant carries.
    pub const GRANTED: Self = Self::Use { list: List::Granted, index: 0, pick: 0 };

    pub(super) fn action(self) -> Action {
        match self {
            Self::Attack { .. } => Action::Attack,
            Self::Use { list: List::Spells, .. } => Action::Spell,
            Self::Use { list: List::Items, .. } => Action::Item,
            Self::Use { list: List::Skills, .. } => Action::Skill,
            Self::Guard => Action::Guard,
            Self::Hinder { .. } => Action::Hinder,
            Self::Study { .. } => Action::Study,
            Self::Objective { .. } => Action::Objective,
            Self::Equipment(_) => Action::Equip,
            Self::Use { list: List::Granted, .. } | Self::Other => Action::Other,
        }
    }

    pub(super) fn formula_mut(&mut self) -> Option<&mut Formula> {
        match self {
            Self::Hinder { formula, .. }
            | Self::Study { formula }
            | Self::Objective { formula, .. } => Some(formula),
            _ => None,
        }
    }
}

impl Plan {
    pub fn new(actor: CreatureId) -> Self {
        let (targets, flourish) = (Vec::new(), Flourish::default());
        Self { actor, grant: None, deed: None, by_routine: false, targets, flourish }
    }

    pub fn granted(actor: CreatureId, grant: Grant) -> Self {
        Self { grant: Some(Box::new(grant)), ..Self::new(actor) }
    }

    /// A turn's first plan: the next thing in the creature's routine, if it has one and can.
    pub fn opening(arena: &Arena, actor: CreatureId) -> Self {
        let blank = Self::new(actor);
        let by_routine = || {
            let planner = Planner::new(arena, &blank).filter(|_| arena.turn_of(actor).is_none())?;
            let next = key(planner.stats.part.routine.first()?);
            let deeds = Action::ALL.into_iter().flat_map(|action| planner.deeds(action));
            let mut plans = deeds.map(|deed| Self { by_routine: true, ..blank.doing(deed) });
            plans.find(|plan| {
                key(planner.with(plan).name()) == next && planner.with(plan).obstacle().is_none()
            })
        };
        by_routine().unwrap_or(blank)
    }

    /// The same grant, for another deed.
    pub fn doing(&self, deed: Deed) -> Self {
        Self { grant: self.grant.clone(), deed: Some(deed), ..Self::new(self.actor) }
    }
}

impl<'a> Planner<'a, '_, '_> {
    pub(super) fn grant(&self) -> Option<&'a Grant> {
        self.plan.grant.as_deref()
    }

    pub fn weapon(&self) -> Option<&'a Weapon> {
        let Deed::Attack { weapon } = self.plan.deed? else { return None };
        self.stats.weapons().nth(weapon)
    }

    pub fn ability(&self) -> Option<&'a Ability> {
        let Deed::Use { list, index, .. } = self.plan.deed? else { return None };
        self.listed(list).get(index).filter(|ability| self.shows(list, ability))
    }

    pub fn pick(&self) -> usize {
        if let Some(Deed::Use { pick, .. }) = self.plan.deed { pick } else { 0 }
    }

    /// The weapon's name, the ability's, or else the action's.
    pub fn name(&self) -> &'a str {
        let own = self.weapon().map(|weapon| &weapon.name).or(self.ability().map(|a| &a.name));
        own.map_or(self.plan.deed.map_or("", |deed| deed.action().name()), String::as_str)
    }

    fn listed(&self, list: List) -> &'a [Ability] {
        match list {
            List::Spells => &self.stats.spells.known,
            List::Items | List::Skills => &self.stats.abilities.0,
            List::Granted => {
                self.grant().and_then(|g| g.ability.as_deref()).map_or(&[], std::slice::from_ref)
            }
        }
    }

    fn shows(&self, list: List, ability: &Ability) -> bool {
        let (merged, grant) = (self.stats.part.merged.as_ref(), self.grant());
        let belongs = match &ability.form {
            _ if matches!(list, List::Spells | List::Granted) => true,
            Form::Item | Form::Potion | Form::Sphere => list == List::Items,
            Form::Dismiss(name) => list == List::Skills && merged == Some(name),
            _ if grant.is_some_and(|grant| grant.dismissal) => false,
            Form::Summon(_) => list == List::Skills && merged.is_none(),
            Form::Skill | Form::Spell => list == List::Skills,
        };
        belongs
            && grant.and_then(|g| g.again.as_ref()).is_none_or(|(name, _)| *name == ability.name)
    }

    /// Those of a list that are worth showing, each with its index.
    pub(super) fn abilities(&self, list: List) -> impl Iterator<Item = (usize, &'a Ability)> {
        self.listed(list).iter().enumerate().filter(move |(_, ability)| self.shows(list, ability))
    }

    pub fn needs_check(&self) -> bool {
        self.plan.deed.is_some_and(|mut deed| deed.formula_mut().is_some())
            || self.weapon().is_some()
            || self.ability().is_some_and(Ability::needs_check)
    }

    /// Allies who have not acted this round, and have an action to give.
    pub(super) fn possible_helpers(&self) -> Vec<CreatureId> {
        let fresh = |id: &CreatureId| {
            let whole =
                self.arena.stats(*id).is_some_and(|s| s.turns_left.0 >= s.rank().soldiers());
            *id != self.plan.actor && whole && self.arena.actions_of(*id) > 0
        };
        let own_check = self.grant().is_none() && self.needs_check();
        self.arena.ready(self.side).filter(|id| own_check && fresh(id)).collect()
    }

    /// The plan as it still stands, since the GM may have changed anything after it was begun. A
    /// grant of one action starts with that action chosen.
    pub(super) fn freshened(&self) -> Plan {
        let mut plan = self.plan.clone();
        if plan.deed.is_some() && self.obstacle().is_none() {
            let (offered, helpers) = (self.candidates(), self.possible_helpers());
            plan.targets.retain(|id| offered.contains(id) && self.bars(*id).is_none());
            plan.flourish.helpers.retain(|id| helpers.contains(id));
            return plan;
        }
        let deed = self.grant().and_then(|grant| match grant.allows[..] {
            [] => Some(Deed::GRANTED),
            [only] => self.first(only).ok(),
            _ => None,
        });
        Plan { grant: plan.grant, deed, ..Plan::new(plan.actor) }
    }
}
