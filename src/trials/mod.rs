//! Every reader, tried on files as people really save them and on files that are mangled at random.

mod fuzzing;
mod layers;
mod mangling;
pub mod resaving;
pub mod samples;
