//! From content files to whole creatures, with every name looked up.

use super::{
    ability::{Ability, Passive},
    creature::*,
    gear::{Gear, Hand, Held, Protection},
    schema::{Class, Hero, Npc, Record, SkillRule, usual_magic},
    terms::Score,
};
use crate::{
    content::{Index, Miss, Problems, Source, key},
    table::{Entry, EntryKind},
};

const STARTING_FABULA_POINTS: i32 = 3;
const UNARMED: &str = "Unarmed Strike";

/// A name in a record, and what is wrong with it.
type Fault = (String, String);

struct Shelf<'a> {
    classes: Index<&'a Class>,
    skills: Index<&'a SkillRule>,
    spells: Index<&'a Ability>,
    items: Index<&'a Ability>,
    held: Index<Held>,
    armor: Index<&'a Protection>,
}

pub fn read(sources: &[Source]) -> Result<Vec<(Entry, Creature)>, Problems> {
    let mut problems = Problems::default();
    let mut records: Vec<(&Source, Record)> = Vec::new();
    for source in sources {
        let parsed = problems.note(source.parse_list()).unwrap_or_default();
        records.extend(parsed.into_iter().map(|record| (source, record)));
    }
    // A file that does not parse would make every name in it look like a miss.
    let mut problems = problems.or(Problems::default())?;
    let shelf = Shelf::of(records.iter().map(|(_, record)| record));
    let mut creatures = Vec::new();
    for (source, record) in &records {
        let (name, text, kind, built) = match record {
            Record::Hero(hero) => (&hero.name, &hero.text, EntryKind::Hero, shelf.hero(hero)),
            Record::Creature(npc) => (&npc.name, &npc.text, EntryKind::Creature, shelf.npc(npc)),
            _ => continue,
        };
        let built = built.and_then(|creature| match creature.stats().fault() {
            Some(fault) => Err((name.clone(), fault)),
            None if key(name).is_empty() => Err((name.clone(), "it needs a name".into())),
            None => Ok(creature),
        });
        let built =
            built.map_err(|(at, fault)| source.problem_at(name, &at, format!("{name}: {fault}")));
        creatures.extend(problems.note(built).map(|creature| {
            let entry = Entry {
                id: key(name),
                name: name.trim().to_owned(),
                level: creature.profile.level,
                kind,
                icon: creature.profile.icon,
                summary: creature.stats().summary(),
                text: text.clone(),
                file: source.path.clone(),
            };
            (entry, creature)
        }));
    }
    problems.or(creatures)
}

fn find<'a, T>(index: &'a Index<T>, name: &str) -> Result<&'a T, Fault> {
    index.find(name).map_err(|miss: Miss| (name.to_owned(), miss.to_string()))
}

impl<'a> Shelf<'a> {
    fn of(records: impl Iterator<Item = &'a Record>) -> Self {
        let mut shelf = Self {
            classes: Index::of("class"),
            skills: Index::of("skill"),
            spells: Index::of("spell"),
            items: Index::of("item"),
            held: Index::of("weapon or shield"),
            armor: Index::of("armor"),
        };
        for record in records {
            match record {
                Record::Class(class) => shelf.classes.insert(&class.name, class),
                Record::Skill(skill) => shelf.skills.insert(&skill.name, skill),
                Record::Spell(spell) => shelf.spells.insert(&spell.name, spell),
                Record::Item(item) => shelf.items.insert(&item.name, item),
                Record::Weapon(weapon) => {
                    shelf.held.insert(&weapon.name, Held::Weapon(weapon.clone()))
                }
                Record::Shield(shield) => {
                    shelf.held.insert(&shield.name, Held::Shield(shield.clone()))
                }
                Record::Armor(armor) => shelf.armor.insert(&armor.name, armor),
                Record::Hero(_) | Record::Creature(_) => {}
            }
        }
        shelf
    }

    /// What heroes and other creatures have in common.
    fn creature(
        &self,
        profile: Profile,
        attributes: Attributes,
        skills: &[(String, u8)],
        spells: &[String],
    ) -> Result<Creature, Fault> {
        let skill = |(name, level): &(String, u8)| {
            let rule = find(&self.skills, name)?;
            if !(1..=rule.max_level).contains(level) {
                return Err((name.clone(), format!("{name} has levels 1 to {}", rule.max_level)));
            }
            let grants = rule.grants.iter().map(|passive| passive.times(*level)).collect();
            Ok(Skill { name: rule.name.clone(), level: *level, grants })
        };
        let spell = |name: &String| Ok((*find(&self.spells, name)?).clone());
        Ok(Creature {
            profile,
            attributes,
            skills: Skills(skills.iter().map(skill).collect::<Result<_, Fault>>()?),
            spells: Spells {
                check: usual_magic(),
                known: spells.iter().map(spell).collect::<Result<_, Fault>>()?,
            },
            hit_points: HitPoints(0),
            mind_points: MindPoints(0),
            inventory_points: InventoryPoints(0),
            fabula_points: FabulaPoints(0),
            affinities: Affinities::default(),
            attacks: Attacks::default(),
            gear: Gear::default(),
            items: Items::default(),
            bonds: Bonds::default(),
            adjustments: Adjustments::default(),
            statuses: Statuses::default(),
            boons: Boons::default(),
            stance: Stance::Open,
            turns_left: TurnsLeft(0),
            fate: Fate::Standing,
            studied: Studied(0),
        })
    }

    fn npc(&self, npc: &Npc) -> Result<Creature, Fault> {
        let nature = Nature::Npc { species: npc.species, rank: npc.rank };
        let profile =
            Profile { level: npc.level, icon: npc.icon, nature, traits: npc.traits.clone() };
        let mut creature = self.creature(profile, npc.attributes, &npc.skills, &npc.spells)?;
        creature.affinities.0.extend(npc.species.affinities().iter().copied());
        for (&kind, &own) in &npc.affinities {
            let inborn = creature.affinities.0.remove(&kind);
            creature.affinities.0.extend(
                inborn.map_or(Some(own), |inborn| inborn.with(own)).map(|both| (kind, both)),
            );
        }
        if !npc.immune_to.is_empty() {
            let grants = npc.immune_to.iter().copied().map(Passive::ImmuneTo).collect();
            creature.skills.0.push(Skill {
                name: "Status Effect Immunity".into(),
                level: 1,
                grants,
            });
        }
        creature.attacks.0.clone_from(&npc.attacks);
        creature.spells.check = npc.magic;
        creature.spells.known.extend(npc.own_spells.iter().cloned());
        creature.rest();
        Ok(creature)
    }

    fn hero(&self, hero: &Hero) -> Result<Creature, Fault> {
        let class = |(name, level): &(String, u8)| {
            let class = find(&self.classes, name)?;
            Ok(Skill { name: class.name.clone(), level: *level, grants: class.grants.clone() })
        };
        let profile = Profile {
            level: hero.classes.iter().fold(0, |sum: u8, (_, level)| sum.saturating_add(*level)),
            icon: hero.icon,
            nature: Nature::Hero {
                classes: hero.classes.iter().map(class).collect::<Result<_, Fault>>()?,
            },
            traits: [&hero.identity, &hero.theme, &hero.origin].map(String::clone).into(),
        };
        let mut creature = self.creature(profile, hero.attributes, &hero.skills, &hero.spells)?;
        self.equip(&mut creature, hero)?;
        creature.bonds.0.clone_from(&hero.bonds);
        creature.items.0 = self.items.values().map(|item| (*item).clone()).collect();
        creature.fabula_points.0 = STARTING_FABULA_POINTS;
        creature.inventory_points.0 = creature.stats().score(Score::MaxIp);
        creature.rest();
        Ok(creature)
    }

    fn equip(&self, creature: &mut Creature, hero: &Hero) -> Result<(), Fault> {
        let untrained =
            |name: &String| (name.clone(), format!("none of its classes can use {name}"));
        for (hand, name) in [(Hand::Main, &hero.main_hand), (Hand::Off, &hero.off_hand)] {
            let Some(name) = name else { continue };
            let item = find(&self.held, name)?;
            if !creature.stats().may_hold(item) {
                return Err(untrained(name));
            }
            let gear = &mut creature.gear;
            gear.carried.push(item.clone());
            let hands = gear.take(gear.hands, hand, Some(gear.carried.len() - 1));
            let hands = hands.filter(|hands| gear.in_hands(*hands).count() == gear.carried.len());
            gear.hands =
                hands.ok_or_else(|| (name.clone(), format!("that hand cannot hold {name}")))?;
        }
        for name in &hero.backpack {
            creature.gear.carried.push(find(&self.held, name)?.clone());
        }
        if let Some(name) = &hero.armor {
            let armor = *find(&self.armor, name)?;
            if armor.martial && !creature.stats().has(Passive::MartialArmor) {
                return Err(untrained(name));
            }
            creature.gear.armor = Some(armor.clone());
        }
        if let Held::Weapon(fist) = find(&self.held, UNARMED)? {
            creature.gear.unarmed = Some(fist.clone());
        }
        Ok(())
    }
}
