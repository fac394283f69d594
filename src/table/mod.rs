//! The core that every game shares: creatures in an ECS world, the play loop, the log, undo, and
//! what the GM and the players are shown.

mod advising;
mod any_table;
mod atlas;
mod card;
mod casting;
mod clock;
mod components;
mod counsel;
mod creature;
mod delving;
mod demo;
mod directions;
mod dungeon;
mod entry;
mod event;
mod flow;
mod game;
mod history;
mod icon;
mod incident;
mod journey;
mod log;
mod opening;
mod ordeal;
mod order;
mod place;
mod play;
mod players_view;
#[cfg(test)]
mod probing;
mod revising;
mod roaming;
mod roster;
mod ruleset;
mod saved;
mod scene;
mod sketch;
mod solo_view;
mod stage;
mod staging;
mod state;
mod stock;
mod systems;
#[cfg(test)]
mod tests;
mod traps;
mod view;
mod walking;
mod wings;

pub use advising::{Advice, Vitals};
pub use any_table::AnyTable;
pub use atlas::{Attachment, Attachments, MapKey};
pub use card::{Card, Condition, Gauge, GaugeKind, Mark};
pub use clock::{Clock, ClockId, ClockKind, Clocks};
pub(crate) use components::{components, newtypes};
pub use counsel::{Ai, Counsel, Question, Temperament, Unattended, Words};
pub use creature::{Body, Cast, CreatureId, Hidden, IdsIssued, Name, Notes, OwnDice, Side, Token};
pub use delving::Delve;
pub use demo::Demo;
pub use directions::{Direction, Directions};
pub use dungeon::{Levels, Meeting, Opened, Progress, TrapState};
pub use entry::{Coverage, Entry, EntryKind, Gloss, StatBlock, filled};
pub use event::TableEvent;
pub use flow::{Agenda, Button, Chance, Choice, Counted, Decision, Flow, Role, RollRequest};
pub(crate) use game::steps;
pub use game::{Catalogue, Conflict, Content, Explaining, Game, Measure, Odds, Run};
pub use icon::Icon;
pub use incident::Incident;
pub use journey::{
    Customs, DayRoll, Jotting, JottingKind, Journey, Lodging, News, Panorama, Phase, RoadEvent,
    Tactic, Tale, Tempo, TravelOrder, TravelView, Trek, Wayfarer, Wayside,
};
pub use log::{Chronicle, Describe, Line, LogChunk, Namer, Throw, Tone, Weight};
pub use ordeal::{Find, Ordeal, Stake};
pub use order::{Change, Order, Refusal, Spot};
pub use place::Place;
pub use play::{Luck, Pace, Table};
pub use players_view::{Figure, PlayersView, Shroud};
pub use roster::Roster;
pub use ruleset::{Library, Ruleset, load_rules};
pub use saved::{Saved, SavedState, Unwritten};
pub use scene::{Ambient, Handout, PortalState, Scene, SceneId, Scenes, Setup, TvView};
pub use sketch::{Aiming, Bearing, Counts, Field, Foothold, Hand, RestingDie, Scale, Sketch};
pub use stage::Stage;
pub use staging::{FogArea, SceneOrder};
pub use state::{Registry, StateValue};
pub use stock::StockOrder;
pub use systems::run_system;
#[cfg(test)]
pub use tests::cellar::{Cellar, cell};
pub use view::{CreatureView, Menu, Prompt, View};
