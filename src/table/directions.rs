//! What a game's steps can ask of the table itself.

use bevy::prelude::*;

use super::{Change, CreatureId, Game, SceneId, Side, Spot, Stake, Table};

pub enum Direction<C> {
    /// Puts a creature on the live scene, beside its allies.
    Arrive {
        name: String,
        creature: C,
        side: Side,
    },
    Change(CreatureId, Change),
    /// Moves a token through exactly these places, of which the first is where it stands.
    Walk(CreatureId, Vec<Vec2>),
    /// Removes a creature for good.
    Leave(CreatureId),
    /// Whether the check of an `Ordeal` was passed.
    Judged(Stake, bool),
    /// These have had a night's rest.
    Rested(Vec<CreatureId>),
}

/// Carried out as soon as the step that gave them has run.
#[derive(Resource)]
pub struct Directions<C: Send + Sync + 'static>(pub(super) Vec<Direction<C>>);

impl<C: Send + Sync> Directions<C> {
    pub fn give(&mut self, direction: Direction<C>) {
        self.0.push(direction);
    }
}

impl<G: Game> Table<G> {
    pub(super) fn follow_directions(&mut self) {
        for direction in std::mem::take(&mut self.world.resource_mut::<Directions<_>>().0) {
            match direction {
                Direction::Arrive { name, creature, side } => {
                    let live = self.scenes().live;
                    let arrival = self.on(live, |table| {
                        table.create(&name, creature, side, Spot::Near(None), false)
                    });
                    // A full campaign simply gets no reinforcements.
                    if let (Ok(id), Side::Foes) = (arrival, side) {
                        self.reinforce(id);
                    }
                }
                Direction::Change(id, change) => _ = self.change(id, change),
                Direction::Walk(id, way) => _ = self.follow(id, way),
                Direction::Leave(id) => _ = self.take_off(id, true),
                Direction::Judged(stake, passed) => self.judge(stake, passed),
                Direction::Rested(who) => self.note_rest(&who),
            }
        }
    }

    /// Acts as if the GM were viewing this scene.
    pub(super) fn on<T>(&mut self, scene: SceneId, act: impl FnOnce(&mut Self) -> T) -> T {
        let viewed = std::mem::replace(&mut self.scenes().viewed, scene);
        let result = act(self);
        self.scenes().viewed = viewed;
        result
    }
}
