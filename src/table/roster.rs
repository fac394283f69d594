//! From a creature's id to its entity.

use bevy::prelude::*;

use super::CreatureId;

/// Each creature's entity, in id order. A cache: state never holds an `Entity`.
#[derive(Resource, Default)]
pub struct Roster(Vec<(CreatureId, Entity)>);

impl Roster {
    /// Where the id is, or else where it belongs. Ids mostly run on without a gap, so the place is
    /// guessed before it is searched for.
    fn place(&self, id: CreatureId) -> Result<usize, usize> {
        let guess = self.0.first().map_or(0, |(first, _)| id.0.wrapping_sub(first.0) as usize);
        match self.0.get(guess) {
            Some((own, _)) if *own == id => Ok(guess),
            _ => self.0.binary_search_by_key(&id, |(own, _)| *own),
        }
    }

    pub fn entity(&self, id: CreatureId) -> Option<Entity> {
        Some(self.0[self.place(id).ok()?].1)
    }

    pub(super) fn insert(&mut self, id: CreatureId, entity: Entity) {
        match self.place(id) {
            Ok(place) => self.0[place].1 = entity,
            Err(place) => self.0.insert(place, (id, entity)),
        }
    }

    pub(super) fn remove(&mut self, id: CreatureId) -> Option<Entity> {
        Some(self.0.remove(self.place(id).ok()?).1)
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = (CreatureId, Entity)> {
        self.0.iter().copied()
    }

    pub(super) fn of(world: &World) -> impl Iterator<Item = (CreatureId, EntityRef<'_>)> {
        let entities = world.resource::<Self>().iter();
        entities.filter_map(|(id, entity)| Some((id, world.get_entity(entity).ok()?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_are_found_across_gaps_and_kept_in_order() {
        let (mut world, mut roster) = (World::new(), Roster::default());
        let all = [7, 3, u32::MAX, 4, 5].map(|id| (CreatureId(id), world.spawn_empty().id()));
        all.iter().for_each(|(id, entity)| roster.insert(*id, *entity));
        assert_eq!(roster.remove(CreatureId(4)), Some(all[3].1));
        assert_eq!(roster.iter().collect::<Vec<_>>(), [all[1], all[4], all[0], all[2]]);
        assert!(roster.iter().all(|(id, entity)| roster.entity(id) == Some(entity)));
        assert_eq!([0, 4, 6].map(|id| roster.entity(CreatureId(id))), [None; 3]);
    }
}
