//! What a game gives the table.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Body, Card, Counsel, Coverage, CreatureId, Customs, Describe, Entry, Find, Flow, Gloss, Ordeal,
    Question, Registry, Scale, Side, StatBlock, StateValue, Vitals, Wayfarer, Wayside,
};
use crate::{
    content::{Problems, Source},
    dice::Expression,
    map::{Aptitude, Challenge, Harm},
};

pub trait Game: Send + Sync + Sized + 'static {
    type Step: StateValue + Run;
    type Event: StateValue + Describe;

    /// A stat block with everything that it names looked up.
    type Creature: Bundle + Clone;
    /// The rest of its content, for steps and sheets to look things up in.
    type Content: Send + Sync + 'static;
    /// Its own state that belongs to no creature, for its panels.
    type Ledger: Resource + Clone;

    const SCALE: Scale = Scale::Cells;
    const CUSTOMS: Customs;

    /// Lists the components and resources that are saved and undone.
    fn register(registry: &mut Registry);

    /// Reads content files. A later file's entries replace an earlier one's.
    fn catalogue(sources: &[Source]) -> Result<Catalogue<Self>, Problems>;

    fn coverage(content: &Self::Content) -> Coverage;

    fn glossary(content: &Self::Content) -> Vec<Gloss>;

    fn stat_block(creature: &Self::Creature) -> StatBlock;

    /// How a new creature stands on the map.
    fn body(_: &Self::Creature) -> Body {
        Body::default()
    }

    /// `None` if the entity lacks one of this game's components.
    fn card(creature: EntityRef) -> Option<Card>;

    /// What is out of range on this creature, if anything is.
    fn fault(creature: EntityRef) -> Option<String>;

    /// One legal hero of each level, with its name, for the random-play suite.
    #[cfg(test)]
    fn random_heroes(
        content: &Self::Content,
        generator: &mut crate::dice::Generator,
    ) -> Vec<(String, Self::Creature)>;

    /// Something that the GM could order for these two, for the monkey.
    #[cfg(test)]
    fn random_order(who: [CreatureId; 2], generator: &mut crate::dice::Generator) -> Self::Step;

    /// `edge` is the game's word for an advantage or a disadvantage.
    fn odds(roll: &Expression, target: i32, edge: Option<&str>) -> Result<Odds, String>;

    /// The answers worth weighing, as far as the deciding side can know. It changes nothing, and
    /// never reads the generator of the dice. With none, the AI passes or takes the first answer.
    fn counsel(world: &mut World, question: &mut Question<Self::Step>) -> Vec<Counsel<Self::Step>>;

    fn vitals(creature: EntityRef) -> Option<Vitals>;

    /// The rest between two fights of a gauntlet. It costs nothing, and asks nothing.
    fn rest(who: Vec<CreatureId>) -> Option<Self::Step>;

    /// A check by the game's own rules, which must end in `Direction::Judged`.
    fn check(ordeal: Ordeal) -> Self::Step;

    /// The party passes if half of these checks do. A game with no rule of its own has each hero
    /// make one.
    fn group_check(lead: Ordeal, helpers: Vec<CreatureId>) -> Vec<Self::Step> {
        let all = [lead.who].into_iter().chain(helpers);
        all.map(|who| Self::check(Ordeal { who, ..lead.clone() })).collect()
    }

    /// `None` for anyone but a living hero.
    fn wayfarer(creature: EntityRef) -> Option<Wayfarer>;

    fn wayside(deed: Wayside) -> Self::Step;

    /// A check in the game's words: "DEX + INS against 10, or minor damage".
    fn check_terms(aptitude: Aptitude, challenge: Challenge, harm: Harm) -> String;

    /// Pays out a treasure, if the game has anything to pay it in.
    fn treasure(find: Find) -> Option<Self::Step>;

    /// It belongs to another creature, and so cannot be copied to another table.
    fn follows(_: &Self::Creature) -> bool {
        false
    }

    fn begin_conflict() -> Self::Step;

    fn end_conflict() -> Self::Step;

    /// The creature uses a turn on something that the rules do not cover.
    fn spend_turn(who: CreatureId) -> Self::Step;

    /// Runs when a creature has a new name, for whatever refers to it by the old.
    fn renamed(_old: String, _new: String) -> Option<Self::Step> {
        None
    }

    /// Runs when a creature is added, or is revealed.
    fn arrived(who: CreatureId) -> Self::Step;

    /// Runs when a creature has left the scene.
    fn departed(_who: CreatureId) -> Option<Self::Step> {
        None
    }
}

pub struct Catalogue<G: Game> {
    pub creatures: Vec<(Entry, G::Creature)>,
    pub content: G::Content,
}

/// Not state: it is replaced whenever the content files change.
#[derive(Resource, Deref)]
pub struct Content<T: Send + Sync + 'static>(pub(super) Arc<T>);

pub trait Run: Sized {
    /// `None` means that nothing follows: the step is done, or its creature has gone.
    fn run(self, world: &mut World) -> Option<Flow<Self>>;
}

/// Declares a game's `Step` enum from a list of `Data => system`. Each system takes its data as
/// `In<Data>` and runs only for that step.
macro_rules! steps {
    ($($module:ident :: $data:ident => $system:ident),+ $(,)?) => {
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        pub enum Step { $($data($module::$data)),+ }

        $(impl From<$module::$data> for Step {
            fn from(data: $module::$data) -> Self {
                Self::$data(data)
            }
        })+

        impl $crate::table::Run for Step {
            fn run(self, world: &mut bevy::prelude::World) -> Option<$crate::table::Flow<Self>> {
                match self {
                    $(Self::$data(data) => $crate::table::run_system(world, $module::$system, data),)+
                }
            }
        }
    };
}

pub(crate) use steps;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Conflict {
    #[default]
    None,
    /// Round 0 is whatever comes before the first, such as initiative.
    Round(u32),
    Over {
        rounds: u32,
        winner: Option<Side>,
    },
}

impl Conflict {
    pub fn round(self) -> Option<u32> {
        if let Self::Round(round) = self { Some(round) } else { None }
    }
}

/// Whether anybody reads hints and odds. A batch of fights skips working them out.
#[derive(Resource)]
pub struct Explaining(pub bool);

/// Exact figures, each under its JSON key.
pub type Odds = Vec<(&'static str, Measure)>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Chance(f64),
    Mean(f64),
}
