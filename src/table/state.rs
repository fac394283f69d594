//! The one list of state, which drives saving and undo.

use std::{any::Any, collections::BTreeMap, sync::Arc};

use bevy::{ecs::component::Mutable, prelude::*};
use ron::value::RawValue;
use serde::{Serialize, de::DeserializeOwned};

use super::{
    CreatureId, Roster, SavedState,
    saved::{SavedCast, SavedRow},
    wings::{Troupe, Wings},
};

pub trait StateValue:
    Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
}

impl<T: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> StateValue for T {}

type Value = Arc<dyn Any + Send + Sync>;
/// One value, or none, for each kind in a list.
pub(super) type Row = Arc<[Option<Value>]>;

/// One type of state, with its type erased. A resource ignores the entity.
struct Kind {
    name: &'static str,
    capture: fn(&World, Entity, Option<&Value>) -> Option<Value>,
    restore: fn(&mut World, Entity, Option<&Value>),
    save: fn(&Value) -> ron::Result<Box<RawValue>>,
    load: fn(&RawValue) -> ron::error::SpannedResult<Value>,
}

/// All the state at one moment. It shares whatever has not changed with the snapshot before it.
#[derive(Clone)]
pub(super) struct Snapshot {
    shared: Row,
    creatures: BTreeMap<CreatureId, Row>,
    wings: Wings,
}

impl Snapshot {
    pub(super) fn resource<T: Resource>(&self) -> Option<&T> {
        self.shared.iter().flatten().find_map(|value| value.downcast_ref())
    }
}

#[derive(Default)]
pub struct Registry {
    resources: Vec<Kind>,
    components: Vec<Kind>,
    defaults: Vec<fn(&mut World)>,
    #[cfg(test)]
    pub(super) types: Vec<std::any::TypeId>,
}

impl Registry {
    /// `name` is its key in saved campaigns.
    pub fn component<T>(&mut self, name: &'static str) -> &mut Self
    where
        T: StateValue + Component<Mutability = Mutable>,
    {
        let kind = self.kind::<T>(
            name,
            |world, entity, before| share(world.get::<T>(entity), before),
            |world, entity, value| match value.and_then(|value| value.downcast_ref::<T>()) {
                Some(value) => _ = world.entity_mut(entity).insert(value.clone()),
                None => _ = world.entity_mut(entity).remove::<T>(),
            },
        );
        self.components.push(kind);
        self
    }

    /// A save that lacks it gets the default.
    pub fn resource<T: StateValue + Resource + Default>(
        &mut self,
        name: &'static str,
    ) -> &mut Self {
        let kind = self.kind::<T>(
            name,
            |world, _, before| share(world.get_resource::<T>(), before),
            |world, _, value| {
                let value = value.and_then(|value| value.downcast_ref::<T>());
                world.insert_resource(value.cloned().unwrap_or_default());
            },
        );
        self.resources.push(kind);
        self.defaults.push(|world| world.insert_resource(T::default()));
        self
    }

    fn kind<T: StateValue>(
        &mut self,
        name: &'static str,
        capture: fn(&World, Entity, Option<&Value>) -> Option<Value>,
        restore: fn(&mut World, Entity, Option<&Value>),
    ) -> Kind {
        #[cfg(test)]
        self.types.push(std::any::TypeId::of::<T>());
        Kind {
            name,
            capture,
            restore,
            save: |value| match value.downcast_ref::<T>() {
                Some(value) => RawValue::from_rust(value),
                None => Err(ron::Error::Message("state is filed under the wrong kind".into())),
            },
            load: |raw| Ok(Arc::new(raw.into_rust::<T>()?)),
        }
    }

    pub(super) fn insert_defaults(&self, world: &mut World) {
        self.defaults.iter().for_each(|insert| insert(world));
    }

    pub(super) fn capture(&self, world: &World, before: Option<&Snapshot>) -> Snapshot {
        let creature = |(id, entity)| (id, self.capture_creature(world, id, entity, before));
        let shared_before = before.map(|before| &before.shared);
        Snapshot {
            shared: capture_row(&self.resources, world, Entity::PLACEHOLDER, shared_before),
            creatures: world.resource::<Roster>().iter().map(creature).collect(),
            wings: world.resource::<Wings>().clone(),
        }
    }

    pub(super) fn capture_creature(
        &self,
        world: &World,
        id: CreatureId,
        entity: Entity,
        before: Option<&Snapshot>,
    ) -> Row {
        capture_row(&self.components, world, entity, before.and_then(|it| it.creatures.get(&id)))
    }

    pub(super) fn restore(&self, world: &mut World, snapshot: &Snapshot) {
        restore_row(&self.resources, world, Entity::PLACEHOLDER, &snapshot.shared);
        world.insert_resource(snapshot.wings.clone());
        let mut old = std::mem::take(&mut *world.resource_mut::<Roster>());
        for (id, row) in &snapshot.creatures {
            self.restore_creature(world, *id, old.remove(*id), row);
        }
        for (_, entity) in old.iter() {
            world.despawn(entity);
        }
    }

    /// Without an entity, it gets a new one.
    pub(super) fn restore_creature(
        &self,
        world: &mut World,
        id: CreatureId,
        entity: Option<Entity>,
        row: &Row,
    ) {
        let entity = entity.unwrap_or_else(|| world.spawn(id).id());
        restore_row(&self.components, world, entity, row);
        world.resource_mut::<Roster>().insert(id, entity);
    }

    pub(super) fn save(&self, snapshot: &Snapshot) -> ron::Result<SavedState> {
        let cast = |rows: &BTreeMap<CreatureId, Row>| -> ron::Result<SavedCast> {
            rows.iter().map(|(id, row)| Ok((*id, save_row(&self.components, row)?))).collect()
        };
        let wings = snapshot.wings.0.iter().map(|(scene, troupe)| {
            let saved = match troupe.saved.get() {
                Some(saved) => saved.clone(),
                None => cast(&troupe.rows)?.into(),
            };
            Ok((*scene, troupe.saved.get_or_init(|| saved).clone()))
        });
        Ok(SavedState {
            table: save_row(&self.resources, &snapshot.shared)?,
            creatures: cast(&snapshot.creatures)?,
            wings: wings.collect::<ron::Result<_>>()?,
        })
    }

    pub(super) fn load(&self, saved: &SavedState) -> Result<Snapshot, String> {
        let rows = |cast: &SavedCast| -> Result<BTreeMap<CreatureId, Row>, String> {
            let rows = cast.iter().map(|(id, row)| {
                let row = load_row(&self.components, row);
                Ok((*id, row.map_err(|cause| format!("creature {}: {cause}", id.0))?))
            });
            rows.collect()
        };
        let wings = saved
            .wings
            .iter()
            .map(|(scene, cast)| Ok((*scene, Arc::new(Troupe { rows: rows(cast)?, ..default() }))));
        Ok(Snapshot {
            shared: load_row(&self.resources, &saved.table)?,
            creatures: rows(&saved.creatures)?,
            wings: Wings(Arc::new(wings.collect::<Result<_, String>>()?)),
        })
    }
}

fn restore_row(kinds: &[Kind], world: &mut World, entity: Entity, row: &Row) {
    for (kind, value) in kinds.iter().zip(row.iter()) {
        (kind.restore)(world, entity, value.as_ref());
    }
}

fn share<T: StateValue>(now: Option<&T>, before: Option<&Value>) -> Option<Value> {
    let now = now?;
    let unchanged = before.filter(|before| before.downcast_ref() == Some(now));
    Some(unchanged.cloned().unwrap_or_else(|| Arc::new(now.clone())))
}

fn capture_row(kinds: &[Kind], world: &World, entity: Entity, before: Option<&Row>) -> Row {
    let earlier = |index: usize| before.and_then(|row| row[index].as_ref());
    let values =
        kinds.iter().enumerate().map(|(i, kind)| (kind.capture)(world, entity, earlier(i)));
    let row: Row = values.collect();
    let address = |value: &Option<Value>| value.as_ref().map(|value| Arc::as_ptr(value).addr());
    let unchanged = before.filter(|before| before.iter().map(address).eq(row.iter().map(address)));
    unchanged.cloned().unwrap_or(row)
}

fn save_row(kinds: &[Kind], row: &Row) -> ron::Result<SavedRow> {
    let present = kinds.iter().zip(row.iter()).filter_map(|(kind, v)| Some((kind, v.as_ref()?)));
    present.map(|(kind, value)| Ok((kind.name.to_owned(), (kind.save)(value)?))).collect()
}

fn load_row(kinds: &[Kind], saved: &SavedRow) -> Result<Row, String> {
    if let Some(name) = saved.keys().find(|name| kinds.iter().all(|kind| kind.name != *name)) {
        return Err(format!("\"{name}\" is not known to this version of Lanthorn"));
    }
    let load = |kind: &Kind| {
        let value = saved.get(kind.name).map(|raw| (kind.load)(raw)).transpose();
        value.map_err(|error| format!("\"{}\" is damaged: {}", kind.name, error.code))
    };
    kinds.iter().map(load).collect()
}
