//! One-shot systems, registered when they are first run.

use std::any::TypeId;

use bevy::{ecs::system::SystemId, prelude::*, utils::TypeIdMap};

/// A cache: the entity of each system, by its function's type.
#[derive(Resource, Default)]
pub(super) struct Registered(TypeIdMap<Entity>);

/// `World::run_system_cached_with` for a function, without taking a resource out of the world and
/// putting it back on every call, which costs more than most steps do.
pub fn run_system<I, O, M, S>(world: &mut World, system: S, input: I::Inner<'_>) -> O
where
    I: SystemInput + 'static,
    O: Default + 'static,
    S: IntoSystem<I, O, M> + 'static,
{
    const { assert!(size_of::<S>() == 0, "a system is known by its type alone") };
    let known = world.resource::<Registered>().0.get(&TypeId::of::<S>()).copied();
    let entity = known.unwrap_or_else(|| {
        let entity = world.register_system(system).entity();
        world.resource_mut::<Registered>().0.insert(TypeId::of::<S>(), entity);
        entity
    });
    let ran = world.run_system_with(SystemId::<I, O>::from_entity(entity), input);
    debug_assert!(ran.is_ok(), "{} could not run", std::any::type_name::<S>());
    ran.unwrap_or_default()
}
