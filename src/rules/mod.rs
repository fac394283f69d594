//! The games. Each is one folder, and knows nothing of the others.

pub mod fabula;
pub mod femto;
pub mod fogent;
