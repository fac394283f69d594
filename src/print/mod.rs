//! Type and pages, for anything that is printed.

mod face;
pub mod page;
mod sheet;

pub use face::Face;
pub use sheet::sheet;
