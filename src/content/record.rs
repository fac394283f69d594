//! Structs that people write by hand.

/// Declares a struct whose `optional` keys may be left out, and are left out when it is written.
/// `with` makes one from the required keys alone.
macro_rules! record {
    (
        $(#[$meta:meta])*
        $name:ident { $($(#[$each:meta])* $required:ident: $type:ty,)* }
        optional { $($(#[$other:meta])* $optional:ident: $usual:ty,)* }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($(#[$each])* pub $required: $type,)*
            $(
                $(#[$other])*
                #[serde(default, skip_serializing_if = "crate::content::is_default")]
                pub $optional: $usual,
            )*
        }

        impl $name {
            #[allow(dead_code, reason = "some records are only ever read from files")]
            pub fn with($($required: $type),*) -> Self {
                Self { $($required,)* $($optional: Default::default(),)* }
            }
        }
    };
}

pub(crate) use record;

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
