//! NPCs exported from Fultimator. Its numbers carry over exactly; its prose becomes notes.

mod attacks;
mod bonuses;
mod fields;
mod prose;
mod spells;
#[cfg(test)]
mod tests;

use super::{
    ability::{Ability, Form, Targets},
    creature::Attributes,
    effect::Effect,
    schema::Npc,
    terms::{Affinity, DamageType, Rank, Species, Status, Villainy},
};
use crate::{
    content::{
        Problem, Problems, Source,
        json::{self, Node},
        key,
    },
    named::listed,
    table::Icon,
};
use fields::Fields;

/// A file holds one NPC, or a list of them.
pub fn read(source: &Source) -> Result<Vec<Npc>, Problems> {
    let value = json::parse(source)?;
    let root = Node::root(&value);
    let mut problems = Problems::default();
    let nodes = root.items().unwrap_or_else(|_| vec![root]);
    let npcs = nodes.iter().filter_map(|node| {
        let name = name_of(node).map(|name| format!("{name}: ")).unwrap_or_default();
        problems.note(npc(node).map_err(|cause| Problem::new(&source.path, name + &cause)))
    });
    let npcs = npcs.collect();
    problems.or(npcs)
}

/// Authors put a dash in front of a name to sort it first.
fn name_of(node: &Node) -> Result<String, String> {
    let (written, name) = (node.need("name")?, node.line("name")?);
    let name = name.trim_start_matches(['-', '–', '—', ' ']);
    if key(name).is_empty() { Err(written.should_be("a name")) } else { Ok(name.to_owned()) }
}

fn check_kind(node: &Node) -> Result<(), String> {
    match node.line("dataType")?.to_lowercase().as_str() {
        "npc" => Ok(()),
        "" if node.get("species").is_some() => Ok(()),
        "" if node.get("classes").is_none() => {
            Err("this is JSON but not a Fultimator NPC: it has no `species`".into())
        }
        "" | "pc" => Err("this is a player character; only Fultimator's NPCs are read".into()),
        other => Err(format!("this is a Fultimator {other}; only its NPCs are read")),
    }
}

fn npc(node: &Node) -> Result<Npc, String> {
    check_kind(node)?;
    let (species, icon) = node.word("species", SPECIES)?.ok_or("it has no `species`")?;
    let level = node.need("lvl")?.whole(1..=60)?;
    let mut npc = Npc::with(name_of(node)?, icon, level, species, attributes(node)?);
    npc.text = node.line("description")?;
    let traits = node.texts("traits")?.join(",");
    npc.traits = traits.split([',', ';']).map(|word| word.trim().to_owned()).collect();
    npc.traits.retain(|word| !word.is_empty());
    npc.villain = node.word("villain", &Villainy::ALL.map(|villain| (villain.name(), villain)))?;
    let rank = node.word("rank", RANKS)?.unwrap_or(Some(Rank::Soldier));
    npc.rank = match rank {
        Some(Rank::Companion { skill, owner }) => Rank::Companion {
            skill: node.number_in("companionlvl", 0..=10)?.filter(|n| *n > 0).unwrap_or(skill),
            owner: node.number_in("companionpclvl", 0..=60)?.filter(|n| *n > 0).unwrap_or(owner),
        },
        other => other.unwrap_or_default(),
    };
    affinities(node, &mut npc)?;
    bonuses::read(node, &mut npc, rank.is_none())?;
    attacks::read(node, &mut npc)?;
    spells::read(node, &mut npc)?;
    other_rules(node, &mut npc)?;
    Ok(npc)
}

/// Records from before November 2022 have the Italian names.
const SPECIES: &[(&str, (Species, Icon))] = &[
    ("Beast|Bestia", (Species::Beast, Icon::Paw)),
    ("Construct|Costrutto", (Species::Construct, Icon::Robot)),
    ("Demon|Demone", (Species::Demon, Icon::Devil)),
    ("Elemental|Elementale", (Species::Elemental, Icon::Sparkles)),
    ("Humanoid|Variant Humanoid|Umanoide", (Species::Humanoid, Icon::Bandit)),
    ("Monster|Mostro", (Species::Monster, Icon::Eye)),
    ("Plant|Pianta", (Species::Plant, Icon::Sprout)),
    ("Undead|Non Morto", (Species::Undead, Icon::Skull)),
];

/// A group vehicle has no rank.
const RANKS: &[(&str, Option<Rank>)] = &[
    ("soldier", Some(Rank::Soldier)),
    ("elite", Some(Rank::Elite)),
    ("champion1", Some(Rank::Champion(1))),
    ("champion2", Some(Rank::Champion(2))),
    ("champion3", Some(Rank::Champion(3))),
    ("champion4", Some(Rank::Champion(4))),
    ("champion5", Some(Rank::Champion(5))),
    ("champion6", Some(Rank::Champion(6))),
    ("companion", Some(Rank::Companion { skill: 1, owner: 5 })),
    ("groupvehicle", None),
];

fn attributes(node: &Node) -> Result<Attributes, String> {
    let all = node.need("attributes")?;
    let die = |name| {
        let node = all.need(name)?;
        let sides = node.number()?;
        let size = Attributes::SIZES.into_iter().find(|size| f32::from(size.sides()) == sides);
        size.ok_or_else(|| node.should_be("6, 8, 10 or 12"))
    };
    let (dex, ins, mig, wlp) = (die("dexterity")?, die("insight")?, die("might")?, die("will")?);
    Ok(Attributes { dex, ins, mig, wlp })
}

/// Fultimator adds nothing for a species, so what the file leaves out is reported and not added.
fn affinities(node: &Node, npc: &mut Npc) -> Result<(), String> {
    use Affinity::{Absorbs, Immune, Resistant, Vulnerable};
    let words = [("vu", Vulnerable), ("rs", Resistant), ("im", Immune), ("ab", Absorbs)];
    let words = [&words.map(|(word, sort)| (word, Some(sort)))[..], &[("no", None)]].concat();
    let (affinities, immunities) = (node.group("affinities")?, node.group("immunities")?);
    for kind in DamageType::TYPED {
        let name = if kind == DamageType::Air { "wind" } else { kind.name() };
        npc.affinities.extend(affinities.word(name, &words)?.flatten().map(|sort| (kind, sort)));
    }
    for status in Status::ALL {
        npc.immune_to.extend(immunities.is_on(status.name())?.then_some(status));
    }
    npc.as_written = true;
    let affinities = npc.species.affinities().iter();
    let affinities = affinities.filter(|(kind, _)| !npc.affinities.contains_key(kind));
    let statuses = npc.species.immunities().iter().filter(|s| !npc.immune_to.contains(s));
    let lacking = listed(
        (affinities.map(|(kind, sort)| format!("{sort} to {kind}")))
            .chain(statuses.map(|status| format!("never {status}"))),
    );
    if !lacking.is_empty() {
        npc.notes.push(format!("Its species is {lacking}, which the file leaves out."));
    }
    Ok(())
}

/// Actions, special rules, rare gear and notes are a name and free text.
fn other_rules(node: &Node, npc: &mut Npc) -> Result<(), String> {
    for list in ["actions", "special", "raregear", "notes"] {
        for rule in node.list(list)? {
            let (name, text) = (rule.line("name")?, rule.line("effect")?);
            let parts: Vec<&str> = [&*name, &*text].into_iter().filter(|p| !p.is_empty()).collect();
            if parts.is_empty() {
                continue;
            }
            if list == "actions" {
                let name = if name.is_empty() { "Action" } else { &name };
                let effects = vec![Effect::Narrative(parts[parts.len() - 1].to_owned())];
                npc.actions.push(Ability::simple(name, Form::Skill, Targets::User, effects));
            }
            if list == "special" && key(&name) == "flying" {
                npc.skills.push(("Flying".into(), 1));
                let note = format!("Flying, apart from the usual rule: {text}");
                npc.notes.extend((!text.is_empty()).then_some(note));
            } else {
                npc.notes.push(parts.join(": "));
            }
        }
    }
    let phases = node.line("phases")?;
    if !["", "0", "1"].contains(&phases.as_str()) {
        npc.notes.push(format!("Phases: {phases}. The file holds only this one."));
    }
    let parts = node.line("multipart")?;
    npc.notes.extend((!parts.is_empty()).then(|| format!("Linked parts: {parts}")));
    Ok(())
}
