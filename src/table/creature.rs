//! What every creature has, whatever the game.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use crate::named::named_enum;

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

/// A creature without a token has been withdrawn from the scene.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Token {
    pub pos_in_cells: Vec2,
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
pub(super) struct IdsIssued(u32);

impl IdsIssued {
    pub(super) fn issue(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(1);
        self.0
    }
}

/// Each creature's entity, in id order. A cache: state never holds an `Entity`.
#[derive(Resource, Default)]
pub struct Roster(pub(super) BTreeMap<CreatureId, Entity>);

impl Roster {
    pub fn entity(&self, id: CreatureId) -> Option<Entity> {
        self.0.get(&id).copied()
    }

    pub(super) fn of(world: &World) -> impl Iterator<Item = (CreatureId, EntityRef<'_>)> {
        let entities = world.resource::<Self>().0.iter();
        entities.filter_map(|(id, entity)| Some((*id, world.get_entity(*entity).ok()?)))
    }
}

type InPlay = (With<Token>, Without<Hidden>);

/// The creatures, for a game's systems.
#[derive(SystemParam)]
pub struct Cast<'w, 's> {
    pub roster: Res<'w, Roster>,
    names: Query<'w, 's, &'static Name>,
    in_play: Query<'w, 's, &'static Side, InPlay>,
}

impl Cast<'_, '_> {
    pub fn name(&self, id: CreatureId) -> &str {
        let name = self.roster.entity(id).and_then(|entity| self.names.get(entity).ok());
        name.map_or("Someone", |name| &name.0)
    }

    /// The side of a creature that is on the scene and not hidden.
    pub fn side(&self, id: CreatureId) -> Option<Side> {
        self.in_play.get(self.roster.entity(id)?).ok().copied()
    }

    pub fn everyone(&self) -> impl Iterator<Item = CreatureId> {
        self.roster.0.keys().copied()
    }
}
