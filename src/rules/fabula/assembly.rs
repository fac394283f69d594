//! Heroes and creatures, put together from their records.

use super::{
    ability::{Ability, Form},
    compendium::Compendium,
    creature::{Creature, Nature, Profile, Skill, Spells},
    effect::Effect,
    gear::Ware,
    passive::Passive,
    schema::{Hero, Npc},
    training::Lesson,
};
use crate::{
    content::{Fault, Index, find, key, same_key},
    table::Temperament,
};

fn checked(mut creature: Creature) -> Result<Creature, Fault> {
    creature.rest();
    let name = creature.profile.kind.clone();
    match creature.stats().fault() {
        Some(fault) => Err((name, fault)),
        None if key(&name).is_empty() => Err((name, "it needs a name".into())),
        None => Ok(creature),
    }
}

/// Gives it its temperament, and checks its routine. A `Routine` stands in for a missing routine.
fn temper(creature: &mut Creature, temperament: Option<&Temperament>) -> Result<(), Fault> {
    match temperament {
        Some(Temperament::Routine(_)) if !creature.part.routine.is_empty() => {}
        Some(Temperament::Routine(names)) => creature.part.routine.clone_from(names),
        simple => creature.part.temperament = simple.cloned(),
    }
    let mut moves = Index::of("attack, spell or action");
    let abilities = creature
        .spells
        .known
        .iter()
        .chain(&creature.abilities.0)
        .map(|ability| ability.name.as_str());
    let weapons = creature.stats().weapons().map(|weapon| weapon.name.as_str());
    weapons.chain(abilities).chain(["Guard", "Hinder"]).for_each(|name| moves.insert(name, ()));
    creature.part.routine.iter().try_for_each(|name| find(&moves, name).copied())
}

impl Compendium {
    /// Whatever these call or craft must exist.
    pub(super) fn check_names<'a>(
        &self,
        abilities: impl IntoIterator<Item = &'a Ability>,
    ) -> Result<(), Fault> {
        abilities
            .into_iter()
            .flat_map(Ability::all_effects)
            .try_for_each(|effect| self.check_name(effect))
    }

    fn check_name(&self, effect: &Effect) -> Result<(), Fault> {
        match effect.core() {
            Effect::Call(name, _) => find(&self.designs, name).map(drop),
            Effect::Craft(name, _) => find(&self.wares, name).map(drop),
            _ => Ok(()),
        }
    }

    fn add_skills(&self, creature: &mut Creature, skills: &[(String, u8)]) -> Result<(), Fault> {
        for (name, level) in skills {
            let rule = find(&self.skills, name)?;
            if !(1..=rule.most_levels()).contains(level) {
                return Err((
                    name.clone(),
                    format!("{name} has levels 1 to {}", rule.most_levels()),
                ));
            }
            creature.set_skill(rule, *level);
        }
        Ok(())
    }

    /// A creature as it is designed, ready to fight.
    pub fn npc(&self, npc: &Npc) -> Result<Creature, Fault> {
        let nature = Nature::Npc { species: npc.species, rank: npc.rank };
        let (kind, traits) = (npc.name.trim().to_owned(), npc.traits.clone());
        let mut creature = Creature::plain(
            Profile { kind, level: npc.level, icon: npc.icon, nature, traits },
            npc.attributes,
        );
        self.add_skills(&mut creature, &npc.skills)?;
        let (affinities, immunities) = if npc.as_written {
            Default::default()
        } else {
            (npc.species.affinities(), npc.species.immunities())
        };
        creature.affinities.0.extend(affinities.iter().copied());
        for (&kind, &own) in &npc.affinities {
            let inborn = creature.affinities.0.remove(&kind);
            let both = inborn.map_or(Some(own), |inborn| inborn.with(own));
            creature.affinities.0.extend(both.map(|both| (kind, both)));
        }
        let grants: Vec<Passive> =
            immunities.iter().chain(&npc.immune_to).copied().map(Passive::ImmuneTo).collect();
        let immunity = Skill { grants, ..Skill::with("Status Effect Immunity".into(), 1) };
        creature.skills.0.extend(Some(immunity).filter(|skill| !skill.grants.is_empty()));
        creature.skills.0.extend(npc.specials.iter().cloned().map(|special| Skill {
            text: special.text,
            grants: special.grants,
            in_crisis: special.in_crisis,
            reactions: special.reactions,
            ..Skill::with(special.name, 1)
        }));
        creature.attacks.0.clone_from(&npc.attacks);
        creature.spells.check = npc.magic.unwrap_or(Spells::USUAL);
        for name in &npc.spells {
            creature.spells.known.push(find(&self.spells, name)?.clone());
        }
        creature.spells.known.extend(
            npc.own_spells.iter().map(|spell| Ability { form: Form::Spell, ..spell.clone() }),
        );
        creature.abilities.0.extend(npc.actions.iter().cloned());
        for name in &npc.equipment {
            creature.take(find(&self.wares, name)?.clone());
        }
        npc.own_equipment.iter().for_each(|ware| _ = creature.take(ware.clone()));
        creature.set_villain(npc.villain);
        creature.part.phases =
            npc.phases.iter().map(|phase| self.npc(phase)).collect::<Result<_, _>>()?;
        (creature.part.routine, creature.part.notes) = (npc.routine.clone(), npc.notes.clone());

        self.check_names(npc.own_spells.iter().chain(&npc.actions))?;
        let reactions =
            npc.specials.iter().flat_map(|special| &special.reactions).flat_map(|r| &r.effects);
        reactions
            .chain(npc.attacks.iter().flat_map(|a| &a.on_hit))
            .try_for_each(|effect| self.check_name(effect))?;
        temper(&mut creature, npc.temperament.as_ref())?;
        checked(creature)
    }

    /// A written hero need not be a legal one, but everything that it names must exist.
    pub(super) fn hero(&self, hero: &Hero) -> Result<Creature, Fault> {
        let level = hero.classes.iter().fold(0, |sum: u8, (_, level)| sum.saturating_add(*level));
        let traits = [&hero.identity, &hero.theme, &hero.origin].map(String::clone);
        let mut creature = self.novice(&hero.name, hero.icon, level, traits, hero.attributes);
        for (name, level) in &hero.classes {
            creature.set_class(find(&self.classes, name)?, *level);
        }
        self.add_skills(&mut creature, &hero.skills)?;
        creature.career.steps = (level / 20).min(2);
        for name in hero.picks.iter().chain(&hero.spells) {
            let offers =
                self.open_picks(creature.stats()).into_iter().flat_map(|question| question.offers);
            let lesson = offers
                .filter(|offer| offer.barred.is_none())
                .find(|offer| same_key(&offer.label, name));
            match lesson
                .map(|offer| offer.lesson)
                .or_else(|| self.arcana.get(name).map(|a| Lesson::Bind(a.name.clone())))
            {
                Some(lesson) => _ = self.teach(&mut creature, &lesson),
                None if hero.spells.contains(name) => {
                    creature.spells.known.push(find(&self.spells, name)?.clone())
                }
                None => {
                    return Err((name.clone(), format!("none of its skills offers \"{name}\"")));
                }
            }
        }
        for name in
            [&hero.main_hand, &hero.off_hand, &hero.armor, &hero.accessory].into_iter().flatten()
        {
            let ware: &Ware = find(&self.wares, name)?;
            if !creature.take(ware.clone()) {
                let reason = creature.stats().cannot_equip(ware);
                return Err((
                    name.clone(),
                    reason.unwrap_or_else(|| format!("it has no free place for {name}")),
                ));
            }
        }
        for name in &hero.backpack {
            creature.gear.carried.push(find(&self.wares, name)?.clone());
        }
        (creature.bonds.0, creature.career.zenit) = (hero.bonds.clone(), hero.zenit);
        creature.restock();
        temper(&mut creature, hero.temperament.as_ref())?;
        checked(creature)
    }
}
