//! What a step can ask for next: more steps, a decision or a roll.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{CreatureId, Field, Icon, Side, Sketch};
use crate::dice::{DieSize, Face};

/// The steps still to run; the last is next. A resolution in progress is only this data.
#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Agenda<S: Send + Sync + 'static>(pub(super) Vec<S>);

/// A step that asks must change nothing. It stays on the agenda and runs again after every order,
/// undo and load, so its question is never stale and never saved.
pub enum Flow<S> {
    /// Run these, first to last, before anything else on the agenda.
    Then(Vec<S>),
    Ask(Decision<S>),
    Roll(RollRequest, AfterRoll<S>),
    /// A roll in which only the dice that show this number or more matter.
    Count(RollRequest, u8, AfterCount<S>),
}

/// With real dice, the wins alone may be typed in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Counted {
    Faces(Vec<Face>),
    Wins(u8),
}

type AfterCount<S> = Box<dyn Fn(Counted) -> S + Send + Sync>;
type AfterPointing<S> = Box<dyn Fn(Vec2) -> S + Send + Sync>;

/// Makes the next step from the faces that came up.
type AfterRoll<S> = Box<dyn Fn(&[Face]) -> Option<S> + Send + Sync>;

impl<S> Flow<S> {
    pub fn to(step: impl Into<S>) -> Self {
        Self::Then(vec![step.into()])
    }

    pub(super) fn request(&self) -> Option<&RollRequest> {
        match self {
            Self::Roll(request, _) | Self::Count(request, ..) => Some(request),
            Self::Then(_) | Self::Ask(_) => None,
        }
    }

    /// The step that follows from these faces.
    pub(super) fn after(&self, faces: Vec<Face>) -> Option<S> {
        match self {
            Self::Roll(_, then) => then(&faces),
            Self::Count(.., then) => Some(then(Counted::Faces(faces))),
            Self::Then(_) | Self::Ask(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct RollRequest {
    pub who: CreatureId,
    pub dice: Vec<DieSize>,
    pub why: String,
}

pub struct Decision<S> {
    /// The creature that it is about, if there is one yet.
    pub who: Option<CreatureId>,
    pub side: Side,
    pub prompt: String,
    pub choices: Vec<Choice<S>>,
}

impl<S> Decision<S> {
    /// The choice that passes up an optional decision.
    pub(super) fn decline(&self) -> Option<usize> {
        self.choices.iter().position(|choice| choice.button.role == Role::Decline)
    }
}

pub struct Choice<S> {
    pub button: Button,
    /// What choosing it runs.
    pub step: Option<S>,
    /// For a choice of the ground, what pointing at a place runs.
    pub(super) pointing: Option<AfterPointing<S>>,
}

/// A choice as people see it.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub role: Role,
    pub label: String,
    pub hint: String,
    pub chance: Option<Chance>,
    /// Why it cannot be chosen now.
    pub barred: Option<String>,
    /// Already picked, in a choice that is made in steps.
    pub on: bool,
    /// Its label may name a secret, so it is never offered on the TV.
    pub private: bool,
    /// Where a choice of the ground can point.
    pub field: Option<Arc<Field>>,
    /// Drawn on the map while it is picked or pointed at.
    pub sketches: Vec<Sketch>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// One of the main things to do, with a number key.
    Action(Icon),
    /// Adjusts the action being prepared; the text names its row.
    Setting(&'static str),
    /// Like `Setting`, but seldom needed and so folded away.
    Fine(&'static str),
    /// Like `Fine`, but the GM's word in place of what the rules have worked out.
    Overrule(&'static str),
    Target(CreatureId),
    /// Answered by pointing at the map.
    Ground,
    /// Lets this creature act instead.
    Switch(CreatureId),
    /// Goes ahead.
    Confirm,
    /// One of several plain answers.
    Answer,
    Back,
    /// Passes. A decision that has one is optional.
    Decline,
    /// The GM settles it without the rules.
    Ruling,
}

impl Role {
    /// Whether a button's sketches are drawn even while nothing points at it.
    pub fn is_sketched(self, on: bool) -> bool {
        on || matches!(self, Self::Ground | Self::Confirm)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chance {
    pub of_success: f64,
    /// Follows the percentage: "to hit".
    pub of_what: &'static str,
    pub effect: String,
}

impl<S> Choice<S> {
    pub fn new(role: Role, label: impl Into<String>, step: impl Into<S>) -> Self {
        Self { step: Some(step.into()), ..Self::empty(role, label) }
    }

    /// A choice after which the agenda simply carries on.
    pub fn empty(role: Role, label: impl Into<String>) -> Self {
        let (label, hint) = (label.into(), String::new());
        Self {
            button: Button {
                role,
                label,
                hint,
                chance: None,
                barred: None,
                on: false,
                private: false,
                field: None,
                sketches: Vec::new(),
            },
            step: None,
            pointing: None,
        }
    }

    /// `label` says what a click on the map does.
    pub fn ground(
        label: impl Into<String>,
        field: Field,
        then: impl Fn(Vec2) -> S + Send + Sync + 'static,
    ) -> Self {
        let mut choice = Self::empty(Role::Ground, label);
        choice.button.field = Some(Arc::new(field));
        choice.pointing = Some(Box::new(then));
        choice
    }

    pub fn sketches(mut self, sketches: Vec<Sketch>) -> Self {
        self.button.sketches = sketches;
        self
    }

    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.button.hint = hint.into();
        self
    }

    pub fn chance(mut self, chance: Option<Chance>) -> Self {
        self.button.chance = chance;
        self
    }

    pub fn barred(mut self, reason: Option<impl Into<String>>) -> Self {
        self.button.barred = reason.map(Into::into);
        self
    }

    pub fn private(mut self, private: bool) -> Self {
        self.button.private = private;
        self
    }

    pub fn on(mut self, on: bool) -> Self {
        self.button.on = on;
        self
    }
}
