//! Creatures coming, going and being changed by the GM.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{
    Body, Change, CreatureId, EntryKind, Game, Hidden, Name, Notes, OwnDice, Refusal, Roster, Side,
    Spot, Table, TableEvent, Token, wings::Wings,
};
use crate::named::unnumbered;

const MOST_CREATURES: usize = 2000;

impl<G: Game> Table<G> {
    pub(super) fn add(
        &mut self,
        entry: &str,
        side: Option<Side>,
        spot: Spot,
        hidden: bool,
    ) -> Result<CreatureId, Refusal> {
        let rules = self.rules.clone();
        let (entry, creature) = rules.find(entry)?;
        let usual = if entry.kind == EntryKind::Hero { Side::Party } else { Side::Foes };
        self.create(&entry.name, creature.clone(), side.unwrap_or(usual), spot, hidden)
    }

    /// One that joins a side which is all the AI's is the AI's too.
    pub(super) fn create(
        &mut self,
        name: &str,
        creature: G::Creature,
        side: Side,
        spot: Spot,
        hidden: bool,
    ) -> Result<CreatureId, Refusal> {
        self.make_room(1)?;
        let entity = self.world.spawn((side, Notes::default(), G::body(&creature), creature)).id();
        if let Some(ai) = self.ai_of(side) {
            self.world.entity_mut(entity).insert(ai);
        }
        Ok(self.enrol(entity, name, hidden, spot))
    }

    pub(super) fn duplicate(&mut self, originals: &[CreatureId]) -> Result<(), Refusal> {
        self.make_room(originals.len())?;
        for original in originals {
            let Some(entity) = self.entity(*original) else { continue };
            let spot = entity
                .get::<Token>()
                .map_or(Spot::Near(None), |token| Spot::Beside(token.pos_in_cells));
            let (name, hidden) = (entity.get::<Name>().cloned(), entity.contains::<Hidden>());
            let copy = self.world.entity_mut(entity.id()).clone_and_spawn();
            self.enrol(copy, &name.map(|name| name.0).unwrap_or_default(), hidden, spot);
        }
        Ok(())
    }

    pub(super) fn make_room(&self, newcomers: usize) -> Result<(), Refusal> {
        let waiting = self.world.resource::<Wings>().head_count();
        if self.world.resource::<Roster>().iter().len() + waiting + newcomers > MOST_CREATURES {
            return Err(Refusal::Because(format!("A campaign holds {MOST_CREATURES} creatures.")));
        }
        Ok(())
    }

    fn enrol(&mut self, entity: Entity, name: &str, hidden: bool, spot: Spot) -> CreatureId {
        let id = CreatureId(self.issue_id());
        let name = self.unused_name(name, hidden);
        self.world.entity_mut(entity).insert((id, name));
        self.world.resource_mut::<Roster>().insert(id, entity);
        self.set(id, hidden.then_some(Hidden));
        self.put_on(id, spot);
        self.agenda().push(G::arrived(id));
        id
    }

    /// The name, numbered if it is taken. A creature in the open does not count the hidden, since
    /// "Bat 2" would tell of a first.
    fn unused_name(&self, name: &str, hidden: bool) -> Name {
        let rivals =
            Roster::of(&self.world).filter(|(_, entity)| hidden || !entity.contains::<Hidden>());
        let taken: BTreeSet<&String> =
            rivals.filter_map(|(_, entity)| Some(&entity.get::<Name>()?.0)).collect();
        let (stem, _) = unnumbered(name);
        let numbered = (2..).map(|number| Name(format!("{stem} {number}")));
        let mut names = std::iter::once(Name(name.to_owned())).chain(numbered);
        names.find(|name| !taken.contains(&name.0)).unwrap_or_else(|| Name(name.to_owned()))
    }

    fn entity_mut(&mut self, id: CreatureId) -> Option<EntityWorldMut<'_>> {
        self.world.get_entity_mut(self.world.resource::<Roster>().entity(id)?).ok()
    }

    pub(super) fn take_off(&mut self, id: CreatureId, for_good: bool) -> Option<()> {
        let was_on = self.entity_mut(id)?.take::<Token>().is_some();
        if for_good {
            self.tell(TableEvent::Removed(id));
            self.entity_mut(id)?.despawn();
            self.world.resource_mut::<Roster>().remove(id);
        } else if was_on {
            self.tell(TableEvent::Withdrew(id));
        }
        self.agenda().extend(G::departed(id));
        Some(())
    }

    pub(super) fn change(&mut self, id: CreatureId, change: Change) -> Option<()> {
        let changed = match &change {
            Change::Move(to) => self.walk(id, *to, true).is_some(),
            Change::Name(name) => {
                let (old, new) =
                    (self.entity(id)?.get::<Name>()?.0.clone(), name.trim().to_owned());
                let changed = !new.is_empty() && self.set(id, Some(Name(new.clone())));
                self.agenda().extend(changed.then(|| G::renamed(old, new)).flatten());
                changed
            }
            Change::Body(body) => {
                let resized = self.entity(id)?.get::<Body>()?.size != body.size;
                let changed = self.set(id, Some(Body { size: body.size.max(1), ..body.clone() }));
                if let Some(token) = self.entity(id)?.get::<Token>().filter(|_| resized) {
                    self.walk(id, token.pos_in_cells - 0.1, false);
                }
                changed
            }
            Change::Hide(false) if self.entity(id)?.contains::<Hidden>() => {
                let name = self.unused_name(&self.entity(id)?.get::<Name>()?.0, false);
                self.set(id, Some(name));
                self.agenda().push(G::arrived(id));
                self.set::<Hidden>(id, None)
            }
            Change::Notes(notes) => self.set(id, Some(Notes(notes.clone()))),
            Change::Side(side) => self.set(id, Some(*side)),
            Change::Hide(hidden) => self.set(id, hidden.then_some(Hidden)),
            Change::Ai(ai) => self.set(id, *ai),
            Change::OwnDice(own) => self.set(id, own.then_some(OwnDice)),
        };
        changed.then_some(())?;
        if change == Change::Hide(true) {
            self.agenda().extend(G::departed(id));
        }
        self.tell(TableEvent::Changed(id, change));
        Some(())
    }

    /// Inserts or removes a component, and says whether that made a difference.
    pub(super) fn set<C: Component + PartialEq>(
        &mut self,
        id: CreatureId,
        value: Option<C>,
    ) -> bool {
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
