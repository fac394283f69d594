//! Creatures coming, going and being changed by the GM.

use bevy::prelude::*;

use super::{
    Change, CreatureId, EntryKind, Game, Hidden, Name, Notes, OwnDice, Refusal, Roster, Side, Spot,
    Table, TableEvent, Token, creature::IdsIssued, scene,
};
use crate::map::snap;

const MOST_CREATURES: usize = 2000;

impl<G: Game> Table<G> {
    pub(super) fn add(
        &mut self,
        entry: &str,
        side: Option<Side>,
        spot: Spot,
        hidden: bool,
    ) -> Result<(), Refusal> {
        if self.world.resource::<Roster>().0.len() >= MOST_CREATURES {
            return Err(Refusal::Because(format!("A campaign holds {MOST_CREATURES} creatures.")));
        }
        let rules = self.rules.clone();
        let (entry, creature) = rules.find(entry)?;
        let usual = if entry.kind == EntryKind::Hero { Side::Party } else { Side::Foes };
        let id = CreatureId(self.world.resource_mut::<IdsIssued>().issue());
        let name = self.unused_name(&entry.name);
        let shared = (id, name, side.unwrap_or(usual), Notes::default());
        let entity = self.world.spawn((shared, creature.clone())).id();
        self.world.resource_mut::<Roster>().0.insert(id, entity);
        self.set(id, hidden.then_some(Hidden));
        self.put_on(id, spot);
        Ok(())
    }

    fn unused_name(&self, name: &str) -> Name {
        let taken: Vec<&Name> = Roster::of(&self.world).filter_map(|(_, e)| e.get()).collect();
        let numbered = (2..).map(|number| Name(format!("{name} {number}")));
        let mut names = std::iter::once(Name(name.to_owned())).chain(numbered);
        names.find(|name| !taken.contains(&name)).unwrap_or_else(|| Name(name.to_owned()))
    }

    fn entity_mut(&mut self, id: CreatureId) -> Option<EntityWorldMut<'_>> {
        self.world.get_entity_mut(self.world.resource::<Roster>().entity(id)?).ok()
    }

    fn token_at(&self, pos_in_cells: Vec2) -> Token {
        Token { pos_in_cells: snap(pos_in_cells, scene::view(&self.world).map.bounds()) }
    }

    pub(super) fn put_on(&mut self, id: CreatureId, spot: Spot) -> Option<()> {
        let token = match spot {
            Spot::At(pos_in_cells) => self.token_at(pos_in_cells),
            Spot::Near(centre) => scene::place(&self.world, *self.entity(id)?.get()?, centre),
        };
        self.entity_mut(id)?.insert(token);
        self.tell(TableEvent::Joined(id));
        Some(())
    }

    pub(super) fn take_off(&mut self, id: CreatureId, for_good: bool) -> Option<()> {
        let was_on = self.entity_mut(id)?.take::<Token>().is_some();
        if for_good {
            self.tell(TableEvent::Removed(id));
            self.entity_mut(id)?.despawn();
            self.world.resource_mut::<Roster>().0.remove(&id);
        } else if was_on {
            self.tell(TableEvent::Withdrew(id));
        }
        self.agenda().push(G::departed(id));
        Some(())
    }

    pub(super) fn change(&mut self, id: CreatureId, change: Change) -> Option<()> {
        let changed = match &change {
            Change::Move(to) => {
                self.entity(id)?.get::<Token>()?;
                self.set(id, Some(self.token_at(*to)))
            }
            Change::Name(name) => {
                !name.trim().is_empty() && self.set(id, Some(Name(name.trim().into())))
            }
            Change::Notes(notes) => self.set(id, Some(Notes(notes.clone()))),
            Change::Side(side) => self.set(id, Some(*side)),
            Change::Hide(hidden) => self.set(id, hidden.then_some(Hidden)),
            Change::OwnDice(own) => self.set(id, own.then_some(OwnDice)),
        };
        changed.then_some(())?;
        if change == Change::Hide(true) {
            self.agenda().push(G::departed(id));
        }
        self.tell(TableEvent::Changed(id, change));
        Some(())
    }

    /// Inserts or removes a component, and says whether that made a difference.
    fn set<C: Component + PartialEq>(&mut self, id: CreatureId, value: Option<C>) -> bool {
        let Some(mut entity) = self.entity_mut(id).filter(|e| e.get() != value.as_ref()) else {
            return false;
        };
        match value {
            Some(value) => entity.insert(value),
            None => entity.remove::<C>(),
        };
        true
    }
}
