//! The Elementalist's skills.

use super::*;

#[test]
fn cataclysm_buys_five_damage_for_ten_mp_once_a_level_with_an_arcane_weapon() {
    let mut scene = Scene::brawl("Cataclysm 2, Staff, Ignis");
    scene.pick("Spell").omits("+15 damage").pick("+10 damage, Foe, Brute").roll("6 4");
    scene.took("Foe", "31 fire").took("Brute", "31 fire").is("Hero", "60 MP");
    Scene::brawl("Cataclysm 2, Ignis").pick("Spell").omits("+5 damage");
}

#[test]
fn elemental_magic_teaches_one_of_its_own_spells_a_level() {
    let mut scene = Scene::brawl("Elemental Magic 2");
    scene.tries_picks("Elemental Magic", "Heal, Flare, Flare, Ignis, Terra");
    scene.knows_spells("Flare, Ignis").pick("Spell, Foe").roll("6 4").took("Foe", "31 fire");
}

#[test]
fn magical_artillery_adds_two_a_level_to_offensive_spells_with_an_arcane_weapon() {
    at_foe("Magical Artillery 3, Flare, Staff", "").added(6);
    at_foe("Magical Artillery 3, Flare", "").added(0);
    let mut scene = Scene::calm("Magical Artillery 3, Ritual Elementalism, Staff");
    scene.begins_ritual(Discipline::Elementalism).roll("4 3").added(0);
}

#[test]
fn ritual_elementalism_rolls_insight_and_willpower() {
    opens_rituals("Ritual Elementalism", Discipline::Elementalism, "INS + WLP");
}

#[test]
fn spellblade_aims_a_spell_of_ten_mp_a_level_at_one_target_with_a_weapons_formula() {
    let mut scene = Scene::brawl("Spellblade, Bronze Sword, Iron Hammer, Ignis, Flare");
    scene.give("Foe", "Bronze Shield").pick("Spell, Flare").omits("Iron Hammer");
    scene.bars("Bronze Sword", "It may cost 10 MP at most.").pick("Ignis, Bronze Sword, Foe");
    scene.roll_on("DEX + MIG", "5 4").added(1).took("Foe", "20 fire");
    Scene::brawl("Spellblade 2, Bronze Sword, Flare").pick("Spell").offers("Bronze Sword");
}
