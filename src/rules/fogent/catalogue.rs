//! From content files to the compendium and the bestiary.

use super::{
    Fogent,
    compendium::Compendium,
    creature::Creature,
    schema::{Design, Record},
};
use crate::{
    content::{Index, Problems, Source, key, records},
    table::{Catalogue, Entry, EntryKind},
};

pub fn read(sources: &[Source]) -> Result<Catalogue<Fogent>, Problems> {
    let records = records::<Record>(sources)?;
    let compendium = gather(records.iter().map(|(_, record)| record));
    let (mut creatures, mut faults) = (Vec::new(), Vec::new());
    for (source, record) in &records {
        let (name, checked) = match record {
            Record::Hero(design) | Record::Creature(design) => {
                let built = compendium.build(design, matches!(record, Record::Hero(_)));
                (&design.name, built.map(|it| creatures.push((entry(source, design, &it), it))))
            }
            Record::Vocation(rule) | Record::Skill(rule) => {
                (&rule.name, compendium.learned(&rule.name, 0).map(drop))
            }
            Record::CombatRoll(roll) => (&roll.name, compendium.resolve_roll(&mut roll.clone())),
            Record::Spell(spell) => (&spell.name, compendium.resolve_spell(&mut spell.clone(), 0)),
            Record::Item(item) => (&item.name, compendium.item(&item.name).map(drop)),
            Record::Names(_) => continue,
        };
        faults.extend(checked.err().map(|fault| (layer(record), fault, source, name)));
    }
    // A mistake is told where it is made, and not again for everything that is built on it.
    let firsthand = faults.iter().filter(|(layer, fault, ..)| {
        !faults.iter().any(|(below, other, ..)| below < layer && other == fault)
    });
    let placed = firsthand.map(|(_, (at, fault), source, name)| {
        source.problem_at(name, at, format!("{name}: {fault}"))
    });
    Problems(placed.collect()).or(Catalogue { creatures, content: compendium })
}

/// A record includes copies of those in the layers below its own.
fn layer(record: &Record) -> u8 {
    match record {
        Record::CombatRoll(_) | Record::Names(_) => 0,
        Record::Spell(_) => 1,
        Record::Item(_) | Record::Vocation(_) | Record::Skill(_) => 2,
        Record::Hero(_) | Record::Creature(_) => 3,
    }
}

fn gather<'a>(records: impl Iterator<Item = &'a Record>) -> Compendium {
    let mut all = Compendium {
        vocations: Index::of("vocation"),
        skills: Index::of("skill"),
        rolls: Index::of("Combat Roll"),
        spells: Index::of("spell"),
        items: Index::of("item"),
        designs: Index::of("hero or creature"),
        names: Vec::new(),
    };
    for record in records {
        match record {
            Record::Hero(design) => all.designs.insert(&design.name, (*design.clone(), true)),
            Record::Creature(design) => all.designs.insert(&design.name, (*design.clone(), false)),
            Record::Vocation(rule) => all.vocations.insert(&rule.name, rule.clone()),
            Record::Skill(rule) => all.skills.insert(&rule.name, rule.clone()),
            Record::CombatRoll(roll) => all.rolls.insert(&roll.name, *roll.clone()),
            Record::Spell(spell) => all.spells.insert(&spell.name, *spell.clone()),
            Record::Item(item) => all.items.insert(&item.name, *item.clone()),
            Record::Names(names) => all.names.extend_from_slice(names),
        }
    }
    all
}

fn entry(source: &Source, design: &Design, creature: &Creature) -> Entry {
    Entry {
        id: key(&design.name),
        name: design.name.clone(),
        level: design.level,
        kind: if creature.profile.hero { EntryKind::Hero } else { EntryKind::Creature },
        icon: design.icon,
        summary: creature.stats().summary(),
        text: format!("{}\n\n{}", design.text, design.trick).trim().to_owned(),
        tags: design.tags.clone(),
        is_unique: false,
        unautomated: Vec::new(),
        file: source.path.clone(),
    }
}
