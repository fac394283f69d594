//! Macros with which a game declares its creatures' components.

/// From one list of components: the bundle, the query, a borrowed view, and their registration.
macro_rules! components {
    ($($field:ident: $component:ty),+ $(,)?) => {
        #[derive(bevy::prelude::Bundle, Clone, Debug, PartialEq)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub struct Creature { $(pub $field: $component),+ }

        #[derive(bevy::ecs::query::QueryData)]
        #[query_data(mutable)]
        pub struct Fighter { $(pub $field: &'static mut $component),+ }

        /// A creature to read. Everything that is worked out from a sheet is a method of this.
        #[derive(Clone, Copy)]
        pub struct Stats<'a> { $(pub $field: &'a $component),+ }

        impl Creature {
            pub fn stats(&self) -> Stats<'_> {
                Stats { $($field: &self.$field),+ }
            }
        }

        impl FighterItem<'_, '_> {
            pub(super) fn overwrite(&mut self, creature: Creature) {
                $(*self.$field = creature.$field;)+
            }
        }

        impl<'a> Stats<'a> {
            pub(super) fn of(entity: bevy::prelude::EntityRef<'a>) -> Option<Self> {
                Some(Self { $($field: entity.get()?),+ })
            }

            pub(super) fn from_query(item: FighterReadOnlyItem<'a, '_>) -> Self {
                Self { $($field: item.$field),+ }
            }

            pub(super) fn to_creature(self) -> Creature {
                Creature { $($field: self.$field.clone()),+ }
            }
        }

        pub(super) fn register(registry: &mut $crate::table::Registry) {
            $(registry.component::<$component>(stringify!($field));)+
        }
    };
}

/// Components that each wrap one value.
macro_rules! newtypes {
    ($($(#[$meta:meta])* $name:ident($inner:ty);)+) => {$(
        $(#[$meta])*
        #[derive(bevy::prelude::Component, Clone, Debug, Default, PartialEq)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub $inner);
    )+};
}

pub(crate) use {components, newtypes};
