//! A creature's temperament: the one that is written for it, or the one that its sheet suggests.

use crate::{
    content::{Fault, Miss, same_key},
    rules::fogent::{creature::Stats, effect::Effect, spell::Outcome},
    table::Temperament,
};

impl<'a> Stats<'a> {
    /// Between the beats of a routine that cannot be kept, too, it goes by its sheet.
    pub fn temperament(self) -> Temperament {
        match &self.profile.temperament {
            None | Some(Temperament::Routine(_)) => self.bent(),
            Some(written) => written.clone(),
        }
    }

    fn bent(self) -> Temperament {
        let spells = || self.powers().filter(|it| it.item.is_none()).map(|it| it.spell);
        let shoots = |effect: &Effect| matches!(effect, Effect::Roll(roll) if roll.range.is_ranged() && !roll.thrown);
        if spells().any(|spell| spell.is_hostile() && spell.cost > 0) {
            Temperament::Caster
        } else if spells().flat_map(|it| &it.does).any(|it| matches!(it, Outcome::Heal(_))) {
            Temperament::Guardian
        } else if self.effects().any(shoots) {
            Temperament::Skirmisher
        } else {
            Temperament::Brute
        }
    }

    /// Its weapons, Combat Rolls, spells and remedies, whether or not it can use them now.
    fn repertoire(self) -> Vec<&'a str> {
        let items = || self.gear.stacks.iter().map(|stack| &stack.item);
        let rolls = self.effects().chain(items().flat_map(|item| &item.effects));
        let rolls =
            rolls.filter_map(|e| if let Effect::Roll(it) = e { Some(&it.name[..]) } else { None });
        let weapons = items().filter(|item| item.rolls().next().is_some()).map(|it| &it.name[..]);
        rolls.chain(weapons).chain(self.powers().map(|known| known.name())).collect()
    }

    /// Its temperament, with a routine's names spelt as its sheet has them.
    pub fn respelt_temperament(self) -> Result<Option<Temperament>, Fault> {
        let Some(Temperament::Routine(names)) = &self.profile.temperament else {
            return Ok(self.profile.temperament.clone());
        };
        if names.is_empty() {
            return Err(("Routine".into(), "a routine needs at least one attack or spell".into()));
        }
        let known = self.repertoire();
        let spelt = |name: &String| match known.iter().find(|own| same_key(own, name)) {
            Some(own) => Ok((*own).to_owned()),
            None => {
                let miss = Miss::new("attack or spell", name, known.iter().copied());
                Err((name.clone(), format!("in its routine, {miss}")))
            }
        };
        Ok(Some(Temperament::Routine(names.iter().map(spelt).collect::<Result<_, _>>()?)))
    }
}
