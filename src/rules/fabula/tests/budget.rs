//! Designing a creature: the skills that it may take, what each costs, and what each gives.

use super::*;
use crate::rules::fabula::{budget::NpcSkill, compendium::Compendium, schema::Npc};

fn design(species: &str, level: u8, rest: &str) -> Npc {
    let text = format!(
        r#"(name: "Example", icon: Paw, level: {level}, species: {species},
            attributes: (dex: d8, ins: d8, mig: d8, wlp: d8), {rest})"#
    );
    Source::decode("test.ron", text.as_bytes()).unwrap().parse().unwrap()
}

fn taken(species: &str, rest: &str) -> Vec<(NpcSkill, usize)> {
    design(species, 5, rest).skills_taken().into_iter().filter(|(_, times)| *times > 0).collect()
}

#[test]
fn skills_come_from_species_level_rank_and_vulnerabilities() {
    let allowed = |species, level, rest| design(species, level, rest).skills_allowed();
    let all =
        ["Beast", "Construct", "Demon", "Elemental", "Humanoid", "Monster", "Plant", "Undead"];
    assert_eq!(all.map(|species| allowed(species, 9, "")), [4, 2, 3, 2, 3, 4, 3, 2]);
    assert_eq!(allowed("Beast", 30, "rank: Elite"), 4 + 3 + 1);
    assert_eq!(allowed("Beast", 60, "rank: Champion(3)"), 4 + 6 + 3);
    assert_eq!(allowed("Beast", 5, "affinities: {Physical: Vulnerable, Ice: Vulnerable}"), 4 + 3);
    // A species' own Vulnerability buys nothing.
    assert_eq!(allowed("Undead", 5, "affinities: {Light: Vulnerable}"), 2);
    assert_eq!(allowed("Plant", 5, "affinities: {Fire: Vulnerable, Ice: Vulnerable}"), 3 + 1);
    assert_eq!(allowed("Plant", 5, "affinities: {Dark: Vulnerable}"), 3 + 1);
}

#[test]
fn each_of_the_seventeen_skills_is_counted() {
    use NpcSkill::*;
    let reacting = |on| format!(r#"specials: [(name: "A", reactions: [(on: {on}, effects: [])])]"#);
    let (last_words, answer) = (reacting("Fall"), reacting("Missed"));
    let cases = [
        (CrisisEffect, 1, r#"specials: [(name: "A", in_crisis: [Accuracy(2)])]"#),
        (DamageAbsorption, 1, "affinities: {Poison: Absorbs}"),
        (DamageImmunity, 2, "affinities: {Fire: Immune, Ice: Immune}"),
        (DamageResistance, 2, "affinities: {Fire: Resistant, Ice: Resistant, Air: Resistant}"),
        (FinalAct, 1, &last_words),
        (Flying, 1, r#"skills: [("Flying", 1)]"#),
        (ImprovedDamage, 1, r#"attacks: [(name: "A", accuracy: (Mig, Mig), damage: 10)]"#),
        (
            ImprovedDefenses,
            2,
            r#"skills: [("Improved Defense", 1), ("Improved Magic Defense", 1)]"#,
        ),
        (ImprovedHitPoints, 3, r#"skills: [("Improved Hit Points", 3)]"#),
        (ImprovedInitiative, 1, r#"skills: [("Improved Initiative", 1)]"#),
        (Reaction, 1, &answer),
        (
            SpecialAttack,
            4,
            r#"attacks: [(name: "A", accuracy: (Mig, Mig), damage: 5, bonus: 1, multi: 2,
                magical: true, on_hit: [Inflict(Slow)])]"#,
        ),
        (
            Specialized,
            2,
            r#"skills: [("Specialized in Magic", 1), ("Specialized in Accuracy", 1)]"#,
        ),
        (Spellcaster, 2, r#"skills: [("Spellcaster", 1)], spells: ["Lux", "Heal", "Curse"]"#),
        (StatusImmunity, 1, "immune_to: [Slow, Weak, Poisoned]"),
        (UniqueAction, 1, r#"actions: [(name: "A")]"#),
        (UseEquipment, 1, r#"equipment: ["Staff", "Sage Robe"]"#),
    ];
    assert_eq!(cases.map(|(skill, ..)| skill), NpcSkill::ALL[..17]);
    for (skill, times, rest) in cases {
        assert_eq!(taken("Construct", rest), [(skill, times)]);
    }
}

fn own_spell(terms: &str, amount: u16) -> String {
    format!(r#"own_spells: [(name: "Gust", {terms}, effects: [Damage(amount: {amount})])]"#)
}

#[test]
fn a_spell_that_deals_more_than_the_books_at_its_price_takes_improved_damage() {
    use NpcSkill::{ImprovedDamage, Spellcaster};
    // Breath, Cursed Breath, Ignis, Flare and Devastation.
    for (terms, usual, most) in [
        ("cost: Mp(5), offensive: true", 10, "HR + 15"),
        ("cost: Mp(10), offensive: true", 15, "HR + 20"),
        ("cost: MpEach(10), targets: UpTo(3), offensive: true", 15, "HR + 20"),
        ("cost: Mp(20), offensive: true", 25, "HR + 30"),
        ("cost: Mp(30), targets: Any", 30, "35"),
    ] {
        let [plain, once, twice] = [0, 5, 10].map(|more| own_spell(terms, usual + more));
        assert_eq!(taken("Monster", &plain), [(Spellcaster, 1)]);
        assert_eq!(taken("Monster", &once), [(ImprovedDamage, 1), (Spellcaster, 1)]);
        assert_eq!(design("Monster", 5, &once).departures(), [""; 0]);
        let departure = format!("Gust can take Improved Damage once, for {most}.");
        assert_eq!(design("Monster", 5, &twice).departures(), [departure]);
    }
}

#[test]
fn a_level_bonus_that_is_written_into_a_spell_is_not_improved_damage() {
    let spell = own_spell("cost: Mp(10), offensive: true", 20);
    let rest = format!(r#"{spell}, specials: [(name: "A", grants: [Power(Spells, -5)])]"#);
    assert!(design("Monster", 20, &rest).skills_taken().contains(&(NpcSkill::ImprovedDamage, 0)));
}

#[test]
fn what_a_species_brings_is_free_and_what_it_lacks_is_paid_for() {
    use NpcSkill::{DamageAbsorption, DamageImmunity, DamageResistance};
    assert_eq!(taken("Demon", "affinities: {Fire: Resistant, Ice: Resistant}"), []);
    assert_eq!(taken("Elemental", "affinities: {Fire: Immune}"), []);
    assert_eq!(taken("Humanoid", r#"equipment: ["Staff"]"#), []);
    assert_eq!(taken("Elemental", "affinities: {Fire: Absorbs}"), [(DamageAbsorption, 1)]);
    let resisted_first = [(DamageAbsorption, 1), (DamageResistance, 1)];
    assert_eq!(taken("Beast", "affinities: {Fire: Absorbs}"), resisted_first);
    let cancelled_first = [(DamageImmunity, 1), (DamageResistance, 1)];
    assert_eq!(taken("Undead", "affinities: {Light: Immune}"), cancelled_first);
}

#[test]
fn a_departure_from_the_book_is_named() {
    for (species, level, rest, expected) in [
        (
            "Monster",
            5,
            r#"skills: [("Improved Hit Points", 5)]"#,
            "It takes 5 skills, and has room for 4.",
        ),
        ("Monster", 20, "", "Its dice are 4 sizes above four d6; level 20 gives 5."),
        ("Monster", 4, "", "A creature's level is 5 to 60."),
        ("Beast", 5, r#"equipment: ["Staff"]"#, "A beast cannot use equipment."),
        ("Demon", 5, "", "A demon resists two types."),
        (
            "Elemental",
            5,
            "affinities: {Poison: Absorbs}",
            "An elemental is immune to one type besides poison.",
        ),
        ("Plant", 5, "", "A plant is vulnerable to air, bolt, fire or ice."),
        (
            "Monster",
            5,
            r#"skills: [("Improved Defense", 2), ("Improved Magic Defense", 1)]"#,
            "Improved Defenses can be taken twice.",
        ),
        (
            "Monster",
            5,
            r#"attacks: [(name: "Maul", accuracy: (Mig, Mig), damage: 15)]"#,
            "Maul can take Improved Damage once, for HR + 10.",
        ),
    ] {
        assert_eq!(design(species, level, rest).departures(), [expected]);
    }
}

#[test]
fn the_skills_taken_by_name_give_the_books_numbers() {
    use Score::{Defense, Initiative, MagicDefense, MaxHp, MaxMp};
    let rules = rules("[]").unwrap();
    let numbers = |skill: &str| {
        let npc = design("Monster", 10, &format!("rank: Elite, skills: [{skill}]"));
        let creature = rules.content().downcast_ref::<Compendium>().unwrap().npc(&npc).unwrap();
        let stats = creature.stats();
        let scores = [MaxHp, MaxMp, Defense, MagicDefense, Initiative].map(|s| stats.score(s));
        (scores, stats.accuracy(&crate::rules::fabula::gear::Weapon::basic("A")), stats.magic())
    };
    assert_eq!(numbers(""), ([120, 50, 8, 8, 10], 1, 1));
    for (skill, expected) in [
        (r#"("Improved Hit Points", 2)"#, ([160, 50, 8, 8, 10], 1, 1)),
        (r#"("Spellcaster", 1)"#, ([120, 60, 8, 8, 10], 1, 1)),
        (r#"("Improved Defense", 2)"#, ([120, 50, 12, 10, 10], 1, 1)),
        (r#"("Improved Magic Defense", 1)"#, ([120, 50, 9, 10, 10], 1, 1)),
        (r#"("Improved Initiative", 1)"#, ([120, 50, 8, 8, 14], 1, 1)),
        (r#"("Specialized in Accuracy", 1)"#, ([120, 50, 8, 8, 10], 4, 1)),
        (r#"("Specialized in Magic", 1)"#, ([120, 50, 8, 8, 10], 1, 4)),
    ] {
        assert_eq!(numbers(skill), expected, "{skill}");
    }
}
