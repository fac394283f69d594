//! Stocking a dungeon for a party: a concept, a few encounters, guarded rewards, a danger clock,
//! and a focal point far from the entrance. What the GM has written is kept.

mod fights;
mod lore;
mod numbering;
mod rewards;
mod rooms;
#[cfg(test)]
mod tests;
mod trials;

use self::{lore::Lore, rooms::Survey, trials::Field};
use super::Yard;
use crate::{
    dice::Generator,
    map::Dungeon,
    table::{Order, Refusal, Ruleset},
};

/// With no heroes, it is stocked for the demo's. It can take seconds. A refusal changes nothing.
pub fn stock(
    dungeon: &mut Dungeon,
    rules: &Ruleset,
    heroes: &[Order],
    seed: u64,
) -> Result<(), Refusal> {
    let yard = Yard::new(rules, heroes)?;
    let draw = |fields: &[Field]| trials::draw(&yard, fields, &mut Generator::stream(seed, 1));
    *dungeon = stocked(dungeon.clone(), draw, &mut Generator::stream(seed, 0))?;
    Ok(())
}

/// `draw` gives a line-up for each field, the hardest last.
pub(super) fn stocked(
    mut dungeon: Dungeon,
    draw: impl FnOnce(&[Field]) -> Result<Vec<Vec<String>>, Refusal>,
    generator: &mut Generator,
) -> Result<Dungeon, Refusal> {
    dungeon.fault().map_or(Ok(()), |fault| Err(Refusal::Because(fault)))?;
    let lore = Lore::read().map_err(Refusal::Because)?;
    dungeon.levels.iter_mut().for_each(numbering::number);
    let survey = Survey::of(&dungeon);
    let heart = survey.heart().ok_or("There is too little floor to stock; draw a room or two.")?;
    let concept = lore.roll(dungeon.levels[0].style, generator).ok_or("A table is empty.")?;
    let fights = fights::place(&mut dungeon, &survey, heart, &concept, draw, generator)?;
    rewards::place(&mut dungeon, &survey, &fights, &concept, &lore, generator);
    lore.describe(&mut dungeon, &survey, generator);
    concept.write(&mut dungeon, fights.last().copied().unwrap_or(heart));
    Ok(dungeon)
}
