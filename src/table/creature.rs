//! What every creature has, whatever the game.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use super::{Roster, SceneId, Scenes};
use crate::{map::Light, named::named_enum};

#[derive(
    Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct CreatureId(pub(super) u32);

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Name(pub String);

/// The GM's own notes, never shown to the players.
#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Notes(pub String);

named_enum! {
    #[derive(Component)]
    Side { Party = "Heroes", Foes = "Foes" }
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Party => Self::Foes,
            Self::Foes => Self::Party,
        }
    }
}

/// A creature without a token has been withdrawn from every scene.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Token {
    pub scene: SceneId,
    pub pos_in_cells: Vec2,
}

/// The way that a token last walked, for the windows to slide it along.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Trail(pub(super) Vec<Vec2>);

/// How a creature stands on a map, sees, and is seen.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Body {
    /// Cells across.
    pub size: u8,
    /// Cells above the floor.
    pub elevation: i16,
    /// What it carries; the position is its own.
    pub light: Option<Light>,
    /// Cells that it sees without light.
    pub darkvision: u8,
    /// A real miniature stands on the TV, so its token is left undrawn there.
    pub miniature: bool,
    /// It does not march with the party.
    pub apart: bool,
    /// What the players call it, if not its name.
    pub public_name: Option<String>,
    /// An attached picture.
    pub picture: Option<String>,
}

impl Default for Body {
    fn default() -> Self {
        Self {
            size: 1,
            elevation: 0,
            light: None,
            darkvision: 0,
            miniature: false,
            apart: false,
            public_name: None,
            picture: None,
        }
    }
}

/// Unknown to the players, and out of any conflict until revealed.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hidden;

/// This creature's rolls are made with real dice and typed in.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnDice;

/// How many ids have been given out. An id is never used twice.
#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct IdsIssued(u32);

impl IdsIssued {
    pub(super) fn issue(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(1);
        self.0
    }
}

/// The creatures, for a game's systems.
#[derive(SystemParam)]
pub struct Cast<'w, 's> {
    pub roster: Res<'w, Roster>,
    names: Query<'w, 's, &'static Name>,
    tokens: Query<'w, 's, (&'static Side, &'static Token), Without<Hidden>>,
    sides: Query<'w, 's, &'static Side>,
    scenes: Res<'w, Scenes>,
}

impl Cast<'_, '_> {
    pub fn name(&self, id: CreatureId) -> &str {
        let name = self.roster.entity(id).and_then(|entity| self.names.get(entity).ok());
        name.map_or("Someone", |name| &name.0)
    }

    /// The side of a creature that is on the live scene and not hidden.
    pub fn side(&self, id: CreatureId) -> Option<Side> {
        let (side, token) = self.tokens.get(self.roster.entity(id)?).ok()?;
        (token.scene == self.scenes.live).then_some(*side)
    }

    pub fn is_live(&self, token: &Token) -> bool {
        token.scene == self.scenes.live
    }

    /// The side of a creature, wherever it is.
    pub fn allegiance(&self, id: CreatureId) -> Option<Side> {
        self.sides.get(self.roster.entity(id)?).ok().copied()
    }

    pub fn everyone(&self) -> impl Iterator<Item = CreatureId> {
        self.roster.iter().map(|(id, _)| id)
    }
}
