//! Worlds from a seed. Nothing here takes a sine, whose last digit differs between machines.

mod peopling;
mod relief;
mod rivers;
#[cfg(test)]
mod tests;

use super::{Ground, Land, Lore};
use crate::dice::Generator;

pub fn generate_land(size: [i32; 2], seed: u64) -> Result<Land, String> {
    let (lore, generator) = (Lore::get()?, &mut Generator::seeded(seed));
    let (ground, heights) = relief::raise(Ground::check_size(size)?, generator)?;
    let mut land = Land::with(lore.region(generator), Land::USUAL_DAY, ground);
    land.rivers = rivers::run(&land.ground, &heights, generator);
    peopling::settle(&mut land, lore, generator);
    Ok(land)
}
