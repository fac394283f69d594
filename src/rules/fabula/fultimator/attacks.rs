//! Basic attacks and weapon attacks. Both become the creature's own, since a build need not be one
//! that two hands could hold.

use super::{
    fields::Fields,
    prose::{self, Rider},
};
use crate::{
    content::json::Node,
    rules::fabula::{
        effect::Effect,
        gear::Weapon,
        schema::Npc,
        terms::{DamageType, Range},
    },
};

/// What a basic attack adds to the High Roll, and what `extraDamage` adds to any attack.
const BASIC_DAMAGE: i16 = 5;
const RANGES: &[(&str, Range)] = &[("melee", Range::Melee), ("distance|ranged", Range::Ranged)];

pub fn read(node: &Node, npc: &mut Npc) -> Result<(), String> {
    for attack in node.list("attacks")? {
        let mut base = Weapon::basic("Attack");
        base.accuracy = attack.formula(["attr1", "attr2"])?;
        base.range = attack.word("range", RANGES)?.unwrap_or_default();
        add(&attack, base, npc)?;
    }
    for attack in node.list("weaponattacks")? {
        let weapon = attack.group("weapon")?;
        let mut base = Weapon::basic("Weapon");
        base.accuracy = weapon.formula(["att1", "att2"])?;
        base.range = weapon.word("range", RANGES)?.unwrap_or_default();
        base.damage = weapon.number_in("damage", 0..=5000)?.unwrap_or(base.damage);
        base.bonus = weapon.number_in("prec", -60..=60)?.unwrap_or(0);
        name_and_type(&weapon, &mut base)?;
        add(&attack, base, npc)?;
    }
    Ok(())
}

/// The type under `key`, and `Some(None)` for no damage at all.
pub fn damage_type(node: &Node, key: &str) -> Result<Option<Option<DamageType>>, String> {
    let name = |kind: DamageType| if kind == DamageType::Air { "wind|air" } else { kind.name() };
    let kinds = DamageType::ALL.map(|kind| (name(kind), Some(kind)));
    node.word(key, &[&kinds[..], &[("nodmg", None)]].concat())
}

/// An attack's own name and type, where it has them, take the place of its weapon's.
fn name_and_type(node: &Node, weapon: &mut Weapon) -> Result<(), String> {
    let name = node.line("name")?;
    if !name.is_empty() {
        weapon.name = name;
    }
    if let Some(kind) = damage_type(node, "type")? {
        (weapon.kind, weapon.harmless) = (kind.unwrap_or_default(), kind.is_none());
    }
    Ok(())
}

fn add(node: &Node, mut attack: Weapon, npc: &mut Npc) -> Result<(), String> {
    name_and_type(node, &mut attack)?;
    attack.bonus += node.number_in("flathit", -60..=60_i8)?.unwrap_or(0);
    let extra = node.bonus("flatdmg")? + if node.is_on("extraDamage")? { BASIC_DAMAGE } else { 0 };
    let damage = attack.damage.checked_add_signed(extra);
    if damage.is_none() {
        npc.notes.push(format!("{}: its damage bonus is below 0, and counts as 0.", attack.name));
    }
    attack.damage = damage.unwrap_or(0);
    for text in node.texts("special")? {
        let mut left = Vec::new();
        for sentence in text.split_inclusive(". ") {
            match prose::rider(sentence) {
                Some(Rider::Multi(most)) => attack.multi = Some(most),
                Some(Rider::AgainstMagicDefense) => attack.magical = true,
                Some(Rider::Inflicts(all)) => {
                    attack.on_hit.extend(all.into_iter().map(Effect::Inflict));
                }
                None => left.push(sentence.trim()),
            }
        }
        npc.notes
            .extend((!left.is_empty()).then(|| format!("{}: {}", attack.name, left.join(" "))));
    }
    npc.attacks.push(attack);
    Ok(())
}
