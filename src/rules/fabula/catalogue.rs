//! From content files to whole creatures, with every name looked up.

use std::collections::BTreeMap;

use super::{
    Fabula,
    ability::{Ability, Form},
    compendium::Compendium,
    creature::{Creature, Nature, Profile, Skill, Spells},
    effect::Effect,
    fultimator,
    gear::Ware,
    passive::Passive,
    schema::{Hero, Npc, Record},
    training::Lesson,
};
use crate::{
    content::{Fault, Index, Problems, Source, find, key, same_key},
    table::{Catalogue, Entry, EntryKind, Temperament},
};

pub fn read(sources: &[Source]) -> Result<Catalogue<Fabula>, Problems> {
    // A file that does not parse would make every name in it look like a miss.
    let records = parse(sources)?;
    let mut problems = Problems::default();
    let mut compendium = Compendium::of(records.iter().map(|(_, record)| record));
    let mut creatures = Vec::new();
    for (source, record) in &records {
        let (name, built) = match record {
            Record::Hero(hero) => (&hero.name, compendium.hero(hero).map(Some)),
            Record::Creature(npc) => (&npc.name, compendium.npc(npc).map(Some)),
            Record::Skill(skill) => {
                let classes = skill.class.iter().chain(skill.heroic.iter().flatten());
                let known = classes
                    .into_iter()
                    .try_for_each(|class| find(&compendium.classes, class).map(drop));
                (
                    &skill.name,
                    known.and_then(|()| compendium.check_names(&skill.abilities)).map(|()| None),
                )
            }
            Record::Spell(ability) | Record::Item(ability) => {
                (&ability.name, compendium.check_names([&**ability]).map(|()| None))
            }
            _ => continue,
        };
        let built =
            built.map_err(|(at, fault)| source.problem_at(name, &at, format!("{name}: {fault}")));
        creatures.extend(
            problems
                .note(built)
                .flatten()
                .map(|creature| (entry(source, record, &creature), creature)),
        );
    }
    for (entry, creature) in &creatures {
        compendium.creatures.insert(&entry.id, creature.clone());
    }
    problems.or(Catalogue { creatures, content: compendium })
}

fn parse(sources: &[Source]) -> Result<Vec<(&Source, Record)>, Problems> {
    let (mut records, mut problems) = (Vec::new(), Problems::default());
    // Each name that is taken, with the import that has it.
    let mut taken: BTreeMap<String, Option<Npc>> = BTreeMap::new();
    for source in sources {
        if source.is_json() {
            let npcs = fultimator::read(source).map_err(|found| problems.0.extend(found.0));
            for mut npc in npcs.unwrap_or_default() {
                number(&mut npc, &taken);
                taken.insert(key(&npc.name), Some(npc.clone()));
                records.push((source, Record::Creature(Box::new(npc))));
            }
            continue;
        }
        for record in problems.note(source.parse_list()).unwrap_or_default() {
            match &record {
                Record::Hero(hero) => _ = taken.insert(key(&hero.name), None),
                Record::Creature(npc) => _ = taken.insert(key(&npc.name), None),
                _ => {}
            }
            records.push((source, record));
        }
    }
    problems.or(records)
}

/// Fultimator's names need not be unique, so an import replaces nothing but a copy of itself.
fn number(npc: &mut Npc, taken: &BTreeMap<String, Option<Npc>>) {
    let name = npc.name.clone();
    for number in 2.. {
        if taken.get(&key(&npc.name)).is_none_or(|holder| holder.as_ref() == Some(npc)) {
            break;
        }
        npc.name = format!("{name} ({number})");
    }
}

fn entry(source: &Source, record: &Record, creature: &Creature) -> Entry {
    let (kind, text, tags) = match record {
        Record::Creature(npc) => {
            let habitats = npc.habitat.iter().map(ToString::to_string);
            (EntryKind::Creature, format!("{}\n\n{}", npc.text, npc.trick), habitats.collect())
        }
        Record::Hero(hero) => (EntryKind::Hero, hero.text.clone(), Vec::new()),
        _ => (EntryKind::Creature, String::new(), Vec::new()),
    };
    Entry {
        id: key(&creature.profile.kind),
        name: creature.profile.kind.clone(),
        level: creature.profile.level,
        kind,
        icon: creature.profile.icon,
        summary: creature.stats().summary(),
        text: text.trim().to_owned(),
        tags,
        is_unique: creature.part.villain.is_some(),
        unautomated: creature.part.notes.clone(),
        file: source.path.clone(),
    }
}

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
    fn check_names<'a>(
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
    fn hero(&self, hero: &Hero) -> Result<Creature, Fault> {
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
