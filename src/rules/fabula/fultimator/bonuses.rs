//! Armor, shields and extras, so that every score comes out as Fultimator works it out.

use super::fields::Fields;
use crate::{
    content::json::Node,
    rules::fabula::{
        gear::{Protection, Ware},
        passive::{Dealt, Passive},
        schema::{Npc, Special},
        terms::Score,
    },
};

const GROUP_VEHICLE_DAMAGE: i16 = 5;

pub fn read(node: &Node, npc: &mut Npc, is_vehicle: bool) -> Result<(), String> {
    let extra = node.group("extra")?;
    let armor = protection(&node.group("armor")?, "Armor")?;
    // A shield never fixes Defense, and Fultimator ignores its Initiative.
    let shield = protection(&node.group("shield")?, "Shield")?;
    let shield = Protection { martial: false, initiative: 0, ..shield };
    let [dex, ins] = [npc.attributes.dex, npc.attributes.ins].map(|die| i16::from(die.sides()));
    let worn = |of: fn(&Protection) -> i8| i16::from(of(&armor) + of(&shield));

    let mut grants = vec![
        Passive::Add(Score::MaxHp, extra.bonus("hp")?),
        Passive::Add(Score::MaxMp, extra.bonus("mp")?),
    ];
    for (score, key, usual) in [
        (Score::Defense, "def", worn(|item| item.defense) + if armor.martial { 0 } else { dex }),
        (Score::MagicDefense, "mDef", worn(|item| item.magic_defense) + ins),
    ] {
        let amount = extra.bonus(key)?;
        if extra.is_on(&format!("{key}Override"))? {
            // The floor keeps a fixed score from following the dice down.
            grants.extend([Passive::Add(score, amount - usual), Passive::Floor(score, amount)]);
        } else {
            grants.push(Passive::Add(score, amount));
        }
    }
    let mut skills =
        vec![("precision", "Specialized in Accuracy"), ("magic", "Specialized in Magic")];
    if is_vehicle {
        grants.push(Passive::Add(Score::Initiative, -(dex + ins) / 2));
        grants.push(Passive::Power(Dealt::Attacks, GROUP_VEHICLE_DAMAGE));
        npc.notes.push("It is a group vehicle, and fights here as one soldier.".into());
    } else {
        grants.push(Passive::Add(Score::Initiative, extra.bonus("extrainit")?));
        skills.push(("init", "Improved Initiative"));
    }
    for (key, skill) in skills {
        npc.skills.extend(extra.is_on(key)?.then(|| (skill.to_owned(), 1)));
    }
    grants.retain(|passive| !matches!(passive, Passive::Add(_, 0)));
    let special = Special { grants, ..Special::with("Bonuses".into()) };
    npc.specials.extend(Some(special).filter(|special| !special.grants.is_empty()));

    // "No armor" and "no shield" are items of all zeros.
    let counts = |item: &Protection| [item.defense, item.magic_defense, item.initiative] != [0; 3];
    npc.own_equipment.extend(Some(armor).filter(counts).map(Ware::Armor));
    npc.own_equipment.extend(Some(shield).filter(counts).map(Ware::Shield));
    if node.get("skills").is_some() {
        npc.notes.push("Its old `skills` bonuses are left out, as in today's Fultimator.".into());
    }
    Ok(())
}

/// Names are stored translated, so only the numbers say what an item is.
fn protection(node: &Node, unnamed: &str) -> Result<Protection, String> {
    let number = |key| node.number_in(key, -30..=30_i8).map(Option::unwrap_or_default);
    let (name, fixed) = (node.line("name")?, number("def")?.max(0));
    Ok(Protection {
        martial: fixed > 0,
        defense: fixed + number("defbonus")?,
        magic_defense: number("mdefbonus")?,
        initiative: number("init")?,
        price: node.number_in("cost", 0..=1_000_000)?.unwrap_or(0),
        ..Protection::with(if name.is_empty() { unnamed.into() } else { name })
    })
}
