//! From content files to whole creatures, with every name looked up.

use std::collections::BTreeMap;

use super::{
    Fabula,
    compendium::Compendium,
    creature::Creature,
    fultimator,
    schema::{Npc, Record},
};
use crate::{
    content::{Problems, Source, find, key},
    table::{Catalogue, Entry, EntryKind},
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
