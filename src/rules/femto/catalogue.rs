//! From content files to the compendium and the bestiary.

use std::sync::Arc;

use super::{
    Femto,
    compendium::Compendium,
    creature::{Creature, Nature},
    schema::{Design, Record},
    skill::Tag,
};
use crate::{
    content::{Fault, Index, Problems, Source, find, key, records, same_key},
    table::{Catalogue, Entry, EntryKind},
};

pub fn read(sources: &[Source]) -> Result<Catalogue<Femto>, Problems> {
    let records = records::<Record>(sources)?;
    let mut all = Compendium {
        races: Index::of("race"),
        classes: Index::of("class"),
        skills: Index::of("skill"),
        basics: Vec::new(),
        designs: Index::of("hero or enemy"),
        names: Vec::new(),
    };
    for (_, record) in &records {
        match record {
            Record::Hero(design) => all.designs.insert(&design.name, (*design.clone(), true)),
            Record::Enemy(design) => all.designs.insert(&design.name, (*design.clone(), false)),
            Record::Race(race) => all.races.insert(&race.name, race.clone()),
            Record::Class(class) => all.classes.insert(&class.name, class.clone()),
            Record::Names(names) => all.names.extend_from_slice(names),
            Record::Skill(skill) => {
                let skill = Arc::new(*skill.clone());
                let place = all.basics.iter().position(|basic| same_key(&basic.name, &skill.name));
                let end = all.basics.len();
                all.basics.splice(
                    place.map_or(end..end, |at| at..at + 1),
                    skill.is(Tag::Basic).then(|| skill.clone()),
                );
                all.skills.insert(&skill.name.clone(), skill);
            }
        }
    }
    let (mut creatures, mut problems) = (Vec::new(), Problems::default());
    for (source, record) in &records {
        let mut enter = |design: &Design, nature| {
            creature(&all, design, nature).map(|it| creatures.push((entry(source, &it), it)))
        };
        let (name, checked) = match record {
            Record::Hero(design) => (&design.name, enter(design, Nature::Hero)),
            Record::Enemy(design) => (&design.name, enter(design, Nature::Enemy)),
            Record::Race(race) => (&race.name, all.racials(&race.name).map(drop)),
            Record::Class(class) => (
                &class.name,
                class.titles.iter().try_for_each(|(with, _)| find(&all.classes, with).map(drop)),
            ),
            Record::Skill(skill) => (&skill.name, all.check(skill)),
            Record::Names(_) => continue,
        };
        problems.note(
            checked.map_err(|(at, fault)| source.problem_at(name, &at, format!("{name}: {fault}"))),
        );
    }
    problems.or(Catalogue { creatures, content: all })
}

fn creature(all: &Compendium, design: &Design, nature: Nature) -> Result<Creature, Fault> {
    let creature = all.build(design, nature)?;
    let broken = all.unlawful(design, 0).filter(|_| nature == Nature::Hero);
    broken.map_or(Ok(creature), |fault| Err((design.name.clone(), fault)))
}

fn entry(source: &Source, creature: &Creature) -> Entry {
    let design = &creature.profile.design;
    Entry {
        id: key(&design.name),
        name: design.name.clone(),
        level: design.level.max(1),
        kind: if creature.stats().is_enemy() { EntryKind::Creature } else { EntryKind::Hero },
        icon: design.icon,
        summary: creature.stats().summary(),
        text: design.text.clone(),
        tags: [&design.kinds[..], &design.habitat].concat(),
        is_unique: false,
        unautomated: Vec::new(),
        file: source.path.clone(),
    }
}
