//! Everything that the GM is shown, as plain data.

use std::{any::Any, sync::Arc};

use bevy::prelude::*;

use super::{
    Button, Clock, ClockId, Clocks, Conflict, CreatureId, Decision, Flow, Game, Hidden, Icon, Line,
    Name, Notes, OwnDice, RollRequest, Roster, SceneView, Side, Table, Token, Weight,
    event::ending, log::LogEntry, scene,
};

const LOG_LINES_SHOWN: usize = 200;

#[derive(Clone)]
pub struct View {
    pub conflict: Conflict,
    pub scene: SceneView,
    pub creatures: Vec<CreatureView>,
    pub clocks: Vec<(ClockId, Clock)>,
    pub prompt: Prompt,
    /// An optional decision that play has run past and that can still be taken up.
    pub offer: Option<Menu>,
    /// The latest lines, oldest first.
    pub log: Vec<Line>,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Prompt {
    Nothing,
    Decide(Menu),
    Roll(RollRequest),
}

/// A decision as people see it. A button's index is its answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub who: Option<CreatureId>,
    pub side: Side,
    pub prompt: String,
    pub buttons: Vec<Button>,
}

#[derive(Clone)]
pub struct CreatureView {
    pub id: CreatureId,
    pub name: String,
    pub notes: String,
    pub side: Side,
    /// `None` once withdrawn.
    pub pos_in_cells: Option<Vec2>,
    pub hidden: bool,
    pub own_dice: bool,
    pub card: Card,
}

/// A game's summary of one creature.
#[derive(Clone)]
pub struct Card {
    pub icon: Icon,
    pub summary: String,
    /// The first is drawn under the token.
    pub gauges: Vec<Gauge>,
    pub marks: Vec<Mark>,
    pub condition: Condition,
    pub turns_left: u8,
    /// The game's own `Creature`, for its sheet.
    pub sheet: Arc<dyn Any + Send + Sync>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Gauge {
    pub label: &'static str,
    pub kind: GaugeKind,
    pub now: i32,
    pub most: Option<i32>,
    /// Whether the players know it.
    pub public: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GaugeKind {
    Health,
    Mind,
    /// Counted rather than drawn as a bar.
    Points,
}

/// A status or an effect, which everyone can see.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub icon: Icon,
    pub label: String,
    pub helpful: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Fine,
    /// In trouble, under the game's word for it.
    Hurt(&'static str),
    /// Out of this conflict, back for the next.
    Down(&'static str),
    Out(&'static str),
}

impl Condition {
    pub fn is_standing(self) -> bool {
        matches!(self, Self::Fine | Self::Hurt(_))
    }

    pub fn word(self) -> Option<&'static str> {
        match self {
            Self::Fine => None,
            Self::Hurt(word) | Self::Down(word) | Self::Out(word) => Some(word),
        }
    }
}

impl CreatureView {
    pub fn is_in_play(&self) -> bool {
        self.pos_in_cells.is_some() && !self.hidden
    }
}

impl View {
    pub fn creature(&self, id: CreatureId) -> Option<&CreatureView> {
        self.creatures.iter().find(|creature| creature.id == id)
    }

    pub fn menu(&self) -> Option<&Menu> {
        if let Prompt::Decide(menu) = &self.prompt { Some(menu) } else { None }
    }

    /// Whoever play is waiting for.
    pub fn acting(&self) -> Option<&CreatureView> {
        match &self.prompt {
            Prompt::Nothing => None,
            Prompt::Decide(menu) => self.creature(menu.who?),
            Prompt::Roll(request) => self.creature(request.who),
        }
    }

    /// "Round 2", or how the last conflict ended.
    pub fn stage(&self) -> Option<String> {
        match self.conflict {
            Conflict::None => None,
            Conflict::Round(0) => Some("Initiative".into()),
            Conflict::Round(round) => Some(format!("Round {round}")),
            Conflict::Over { winner, .. } => Some(ending(winner).into()),
        }
    }

    /// Why a conflict cannot begin now, if it cannot.
    pub fn cannot_begin(&self) -> Option<&'static str> {
        let able = self.creatures.iter().filter(|c| !matches!(c.card.condition, Condition::Out(_)));
        let has = |side| able.clone().any(|c| c.side == side && c.is_in_play());
        if self.conflict.round().is_some() {
            Some("A conflict is already under way.")
        } else if !has(Side::Party) {
            Some("Add at least one hero from the bestiary.")
        } else if !has(Side::Foes) {
            Some("Add a foe from the bestiary, or reveal a hidden one.")
        } else {
            None
        }
    }
}

impl<G: Game> Table<G> {
    pub(super) fn look(&self) -> View {
        let creature = |(id, entity): (CreatureId, EntityRef)| {
            Some(CreatureView {
                id,
                name: entity.get::<Name>()?.0.clone(),
                notes: entity.get::<Notes>().map(|notes| notes.0.clone()).unwrap_or_default(),
                side: *entity.get()?,
                pos_in_cells: entity.get::<Token>().map(|token| token.pos_in_cells),
                hidden: entity.contains::<Hidden>(),
                own_dice: entity.contains::<OwnDice>(),
                card: G::card(entity)?,
            })
        };
        let lines = self.log.entries().iter().rev().map(LogEntry::line);
        let mut log: Vec<Line> =
            lines.filter(|line| line.weight != Weight::Quiet).take(LOG_LINES_SHOWN).collect();
        log.reverse();
        View {
            conflict: *self.world.resource(),
            scene: scene::view(&self.world),
            creatures: Roster::of(&self.world).filter_map(creature).collect(),
            clocks: self.world.resource::<Clocks>().0.clone().into_iter().collect(),
            prompt: match &self.pending {
                Some(Flow::Ask(decision)) => Prompt::Decide(menu(decision)),
                Some(Flow::Roll(request, _)) => Prompt::Roll(request.clone()),
                _ => Prompt::Nothing,
            },
            offer: self.offer.as_ref().map(menu),
            log,
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
        }
    }
}

fn menu<S>(decision: &Decision<S>) -> Menu {
    let buttons = decision.choices.iter().map(|choice| choice.button.clone()).collect();
    Menu { who: decision.who, side: decision.side, prompt: decision.prompt.clone(), buttons }
}
