//! Spells, whose cost, targets and damage are all free text.

use super::{attacks::damage_type, fields::Fields, prose};
use crate::{
    content::json::Node,
    rules::fabula::{
        ability::{Ability, Contest, Cost, Targets},
        effect::Effect,
        passive::{Dealt, Passive},
        schema::{Npc, Special},
        terms::{DamageType, Rank},
    },
};

/// No spell of the book costs more than this for each target.
const MOST_FOR_EACH: u16 = 10;

pub fn read(node: &Node, npc: &mut Npc) -> Result<(), String> {
    for node in node.list("spells")? {
        let (name, text) = (node.line("name")?, node.line("effect")?);
        if name.is_empty() && text.is_empty() {
            continue;
        }
        let mut spell = Ability::with(if name.is_empty() { "Spell".into() } else { name });
        spell.text = text;
        let doubts = [effect(&node, &mut spell)?, cost_and_targets(&node, &mut spell)?].concat();
        let rest = if spell.effects.iter().any(Effect::is_damage) {
            ", apart from its damage"
        } else {
            ""
        };
        let text = if spell.text.is_empty() { "the file gives no effect." } else { &spell.text };
        let lasting = node.line("duration")?;
        let instant = lasting.is_empty() || lasting.to_lowercase().starts_with("instant");
        let lasting = if instant { String::new() } else { format!(" (Duration: {lasting})") };
        npc.notes.push(format!("{}{rest}: {text}{lasting}", spell.name));
        npc.notes.extend(doubts.iter().map(|doubt| format!("{}: {doubt}", spell.name)));
        if spell.needs_check() {
            set_check(&node, &mut spell, npc)?;
        }
        npc.own_spells.push(spell);
    }
    // Fultimator adds no level bonus to a spell's text, so what is written is what is dealt.
    let bonus = 5 * i16::from(npc.level / 20);
    if bonus > 0 && npc.own_spells.iter().flat_map(Ability::all_effects).any(Effect::is_damage) {
        npc.specials.push(Special {
            text: "Its spells deal what their text says, with no more for its level.".into(),
            grants: vec![Passive::Power(Dealt::Spells, -bonus)],
            ..Special::with("Spells as written".into())
        });
    }
    Ok(())
}

/// Returns what had to be guessed.
fn effect(node: &Node, spell: &mut Ability) -> Result<Vec<String>, String> {
    let flagged = node.line("type")?.eq_ignore_ascii_case("offensive");
    let Some(damage) = prose::damage(&spell.text) else {
        let what = if spell.text.is_empty() { &spell.name } else { &spell.text };
        (spell.offensive, spell.effects) = (flagged, vec![Effect::Narrative(what.clone())]);
        return Ok(Vec::new());
    };
    // `damagetype` is often left at physical, so the text comes first and physical says nothing.
    let chosen = damage_type(node, "damagetype")?.flatten();
    let kind = damage.kind.or(chosen.filter(|kind| *kind != DamageType::Physical));
    spell.effects = vec![Effect::damage(damage.amount, kind.unwrap_or_default())];
    spell.offensive = damage.high_roll;
    if flagged && !damage.high_roll {
        spell.contest = Some(Contest::AgainstMagicDefense(node.formula(["attr1", "attr2"])?));
    }
    let doubt = "its text names no one damage type, so it deals physical.";
    Ok(kind.is_none().then(|| doubt.to_owned()).into_iter().collect())
}

/// Returns what had to be guessed.
fn cost_and_targets(node: &Node, spell: &mut Ability) -> Result<Vec<String>, String> {
    let (cost, target) = (node.line("mp")?, node.line("target")?);
    let most = node.number_in("maxTargets", 0..=u8::MAX)?.filter(|most| *most > 0);
    let (written, mut doubts) = (prose::cost(&cost), Vec::new());
    let targets = prose::targets(&target).or(most.map(prose::up_to));
    let usual = if let Some(Cost::MpEach(_)) = written { Targets::UpTo(3) } else { Targets::One };
    spell.targets = targets.unwrap_or(usual);
    if targets.is_none() {
        doubts.push(format!("its target \"{target}\" is read as {usual}."));
    }
    let several = matches!(spell.targets, Targets::UpTo(_));
    spell.cost = match written {
        // Fultimator's own presets write a bare number for a cost per target.
        Some(Cost::Mp(mp)) if several && mp <= MOST_FOR_EACH => Cost::MpEach(mp),
        other => other.unwrap_or_default(),
    };
    if written.is_none() || (several && matches!(written, Some(Cost::Mp(_)))) {
        doubts.push(format!("its cost \"{cost}\" is read as {}.", spell.cost));
    }
    Ok(doubts)
}

/// A creature has one Magic Check. A spell with another carries its own, bonuses and all.
fn set_check(node: &Node, spell: &mut Ability, npc: &mut Npc) -> Result<(), String> {
    let mut formula = node.formula(["attr1", "attr2"])?;
    formula.sort();
    if spell.contest.is_some() || *npc.magic.get_or_insert(formula) != formula {
        let skill = if let Rank::Companion { skill, .. } = npc.rank { skill } else { 0 };
        let specialized = npc.skills.iter().any(|(name, _)| name == "Specialized in Magic");
        spell.contest = Some(Contest::AgainstMagicDefense(formula));
        spell.bonus = (npc.level / 10 + skill + if specialized { 3 } else { 0 }) as i8;
    }
    Ok(())
}
