//! What a game tells the AI: the answers that it sees to a decision, and what each is worth.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Chance, Choice, CreatureId, Decision, Role, Side};
use crate::{dice::Generator, named::named_enum};

named_enum! {
    /// On a creature, the AI that plays it.
    #[derive(Component, Default, clap::ValueEnum)]
    Ai {
        /// Any legal option
        Random = "Random",
        /// Each creature by its temperament
        #[default]
        Plain = "Plain",
        /// Every option weighed by its exact odds
        Cunning = "Cunning",
    }
}

impl Ai {
    pub fn about(self) -> &'static str {
        match self {
            Self::Random => "Does anything that is allowed.",
            Self::Plain => "Plays each creature by its temperament.",
            Self::Cunning => "Weighs every option by its exact odds, and works as a team.",
        }
    }
}

/// How the plain AI plays a creature.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Temperament {
    /// Hits as hard as it can, at whoever is to hand.
    Brute,
    /// Picks on the weakest, from a distance if it can.
    Skirmisher,
    /// Spells and special abilities first, while it can pay for them.
    Caster,
    /// Heals and shields its allies first.
    Guardian,
    /// Fights while it is whole, and looks after itself once it is hurt.
    Coward,
    /// These attacks or abilities by name, one to a round and round again.
    Routine(Vec<String>),
}

impl Temperament {
    pub const SIMPLE: [Self; 5] =
        [Self::Brute, Self::Skirmisher, Self::Caster, Self::Guardian, Self::Coward];

    pub fn name(&self) -> &'static str {
        match self {
            Self::Brute => "Brute",
            Self::Skirmisher => "Skirmisher",
            Self::Caster => "Caster",
            Self::Guardian => "Guardian",
            Self::Coward => "Coward",
            Self::Routine(_) => "Routine",
        }
    }

    /// What a routine calls for at its `beat`th action, counted from 0.
    pub fn due(&self, beat: usize) -> Option<&str> {
        let Self::Routine(names) = self else { return None };
        names.get(beat.checked_rem(names.len())?).map(String::as_str)
    }
}

/// The sides whose decisions nobody will read, because the AI answers them in a batch. A step may
/// then leave out its choices, provided that its game's counsel does without them.
#[derive(Resource, Default)]
pub struct Unattended(pub(super) [bool; 2]);

impl Unattended {
    pub fn covers(&self, side: Side) -> bool {
        self.0[side as usize]
    }
}

/// A decision, as it is put to a game's counsel.
pub struct Question<S> {
    /// The step that asks.
    pub asking: S,
    pub decision: Decision<S>,
    /// If not, the counsel is the plain AI's.
    pub cunning: bool,
    /// Somebody else plays others of this side, so the answer is for `decision.who` alone.
    pub alone: bool,
    /// Somebody will read the words. They never change which answer is best.
    pub explained: bool,
    /// For whims and ties. It is not the generator that rolls the dice.
    pub generator: Generator,
}

/// A whole answer: the step in which some path through the decision's menus ends.
pub struct Counsel<S> {
    pub step: Option<S>,
    /// Higher is better; of equals, the first is taken.
    pub worth: f32,
    pub words: Option<Words>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Words {
    /// Whom it is about, if not the one that is asked.
    pub who: Option<CreatureId>,
    /// "Fireball on Wolf".
    pub what: String,
    /// "it is weak to fire, and nearly down". Empty for an answer that is not worth a line.
    pub why: String,
    pub chance: Option<Chance>,
}

impl<S: Clone> Question<S> {
    /// `words` gives what and why, and is called only if somebody will read them.
    pub fn counsel(
        &self,
        step: impl Into<S>,
        worth: f32,
        words: impl FnOnce() -> (String, String, Option<Chance>),
    ) -> Counsel<S> {
        let words = self.explained.then(words);
        let words = words.map(|(what, why, chance)| Words { who: None, what, why, chance });
        Counsel { step: Some(step.into()), worth, words }
    }

    /// One of the decision's own choices.
    pub fn pick(&self, choice: &Choice<S>, worth: f32, why: &str) -> Counsel<S> {
        let words = self.explained.then(|| Words {
            who: None,
            what: choice.button.label.clone(),
            why: why.into(),
            chance: choice.button.chance.clone(),
        });
        Counsel { step: choice.step.clone(), worth, words }
    }

    /// The choices that can be made with a click, by a player.
    pub fn open(&self) -> impl Iterator<Item = &Choice<S>> {
        self.decision.choices.iter().filter(|choice| {
            choice.button.barred.is_none()
                && !matches!(choice.button.role, Role::Ground | Role::Overrule(_) | Role::Ruling)
        })
    }

    /// For a decision on which its game has no opinion: pass, go ahead, or take the first answer.
    pub(super) fn shrug(&self) -> Option<Counsel<S>> {
        let rank = |choice: &&Choice<S>| match choice.button.role {
            Role::Decline => 0,
            Role::Confirm => 1,
            Role::Answer | Role::Target(_) if !choice.button.on => 2,
            Role::Action(_) if !choice.button.on => 3,
            _ => 4,
        };
        self.open().min_by_key(rank).map(|choice| self.pick(choice, 0.0, ""))
    }
}
