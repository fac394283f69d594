//! Scores worked out from a sheet.

use super::*;
use crate::{
    dice::DieSize,
    rules::fabula::terms::{Attribute, Status},
};

fn scores(entry: &str) -> Vec<i64> {
    let (_, block) = rules(entry).unwrap().entry("Example").unwrap();
    let keys = ["max_hp", "max_mp", "defense", "magic_defense", "initiative"];
    keys.map(|key| block.json[key].as_i64().unwrap()).into()
}

fn hero(rest: &str) -> String {
    format!(
        r#"Hero(name: "Example", icon: Axe, identity: "", theme: "", origin: "",
            attributes: (dex: d8, ins: d10, mig: d6, wlp: d8), {rest})"#
    )
}

#[test]
fn a_level_five_orator_and_weaponmaster() {
    let gear = r#"main_hand: "rapier", off_hand: "runic shield", armor: "travel garb""#;
    let camilla = hero(&format!(r#"classes: [("Orator", 2), ("Weaponmaster", 3)], {gear}"#));
    assert_eq!(scores(&camilla), [40, 50, 11, 13, -1]);
    assert_eq!(Scene::with(&["Axe"], Pace::Stepwise).score("Axe", Score::MaxIp), 6);
}

#[test]
fn light_armor_adds_to_the_die_and_martial_armor_replaces_it() {
    assert_eq!(scores(&hero(r#"classes: [("Orator", 5)], armor: "sage robe""#))[2..4], [9, 12]);
    let guardian =
        hero(r#"classes: [("Guardian", 5)], armor: "brigandine", off_hand: "bronze shield""#);
    assert_eq!(scores(&guardian)[2], 12);
}

#[test]
fn ranks_multiply_hit_points_and_add_initiative() {
    let ranked = |rank: &str| {
        scores(&format!(
            r#"Creature(name: "Example", icon: Axe, level: 10, species: Beast, rank: {rank},
                attributes: (dex: d10, ins: d8, mig: d8, wlp: d6))"#
        ))
    };
    assert_eq!(ranked("Soldier"), [60, 40, 10, 8, 9]);
    assert_eq!(ranked("Elite"), [120, 40, 10, 8, 11]);
    assert_eq!(ranked("Champion(4)"), [240, 80, 10, 8, 13]);
}

#[test]
fn dazed_and_enraged_turn_a_d10_into_a_d6_and_nothing_goes_lower() {
    let mut scene = Scene::with(&["Mage"], Pace::Stepwise);
    for status in [Status::Dazed, Status::Enraged, Status::Slow] {
        scene.affect("Mage", Effect::Inflict(status));
    }
    let dice = Attribute::ALL.map(|attribute| scene.sheet("Mage").stats().die(attribute));
    assert_eq!(dice, [DieSize::D6, DieSize::D6, DieSize::D6, DieSize::D10]);
}

#[test]
fn defenses_follow_the_current_dice_and_martial_armor_fixes_defense_alone() {
    let mut scene = Scene::with(&["Mage", "Maren"], Pace::Stepwise);
    scene.edit("Maren", |maren| maren.attributes.dex = DieSize::D10);
    for (name, before, after) in [("Mage", [9, 12], [7, 10]), ("Maren", [12, 10], [12, 8])] {
        let defenses =
            |scene: &Scene| [Score::Defense, Score::MagicDefense].map(|s| scene.score(name, s));
        assert_eq!(defenses(&scene), before);
        assert_eq!(defenses(scene.affect(name, Effect::Inflict(Status::Enraged))), after);
    }
}

#[test]
fn weak_and_shaken_leave_the_maximums_alone() {
    let mut scene = Scene::with(&["Axe"], Pace::Stepwise);
    scene.affect("Axe", Effect::Inflict(Status::Poisoned));
    assert_eq!([Score::MaxHp, Score::MaxMp].map(|score| scene.score("Axe", score)), [60, 35]);
}

#[test]
fn crisis_at_65_hit_points_begins_at_32() {
    let mut scene = Scene::with(&["Dummy"], Pace::Stepwise);
    assert!(!scene.edit("Dummy", |d| d.hit_points.0 = 33).sheet("Dummy").stats().in_crisis());
    scene.affect("Dummy", Effect::damage(1, Default::default())).logged("Dummy is in Crisis");
}

#[test]
fn creatures_gain_accuracy_every_ten_levels_and_damage_every_twenty() {
    let mut scene = Scene::fight(&["Axe", "Dummy"], Side::Foes);
    scene.edit("Dummy", |dummy| dummy.profile.level = 39).pick("Attack, Axe").roll("2 3");
    scene.logged("2 + 3 + 3 = 8 against 8. Hit").logged("Axe takes 13 physical");
}

#[test]
fn the_ready_made_heroes_skills_change_their_numbers() {
    let mut scene = Scene::fight(&["Tam", "Oriel", "Ilse", "Maren", "Dummy"], Side::Party);
    // Dodge 2 and Fortress 2; then Ranged Mastery 3, Defensive Mastery 1 and Magical Artillery 1.
    assert_eq!((scene.score("Tam", Score::Defense), scene.hp("Ilse")), (13, 71));
    scene.pick("Attack, Dummy").roll("1 2").logged("1 + 2 + 3 = 6 against 11. Miss");
    scene.pick("Attack, Maren").roll("9 4").logged("Maren takes 13 physical (14 dealt)");
    scene.pick("Spell, Dummy").roll("1 2").logged("1 + 2 + 2 = 5 against 9. Miss");
}

#[test]
fn a_bond_follows_a_change_of_name() {
    let mut scene = Scene::with(&["Axe", "Mage"], Pace::Stepwise);
    assert_eq!(
        scene.change("Mage", Change::Name("Маг".into())).sheet("Axe").bonds.0[0].towards,
        "Маг"
    );
}

#[test]
fn a_listed_affinity_combines_with_the_species_own() {
    let ghoul = r#"Creature(name: "Ghoul", icon: Skull, level: 5, species: Undead,
        attributes: (dex: d8, ins: d8, mig: d8, wlp: d8), affinities: {Light: Resistant, Poison: Resistant, Dark: Absorbs})"#;
    let (_, block) = rules(ghoul).unwrap().entry("ghoul").unwrap();
    assert_eq!(
        block.json["affinities"],
        serde_json::json!({"dark": "absorbs", "poison": "immune"})
    );
}

#[test]
fn a_new_level_is_logged_without_all_that_follows_from_it() {
    let mut scene = Scene::with(&["Axe", "Crypt weaver"], Pace::Stepwise);
    scene.edit("Crypt weaver", |weaver| weaver.relevel(40)).logged("Crypt weaver: Level 10 to 40");
    scene.edit("Axe", |axe| (axe.profile.level, axe.fabula_points.0) = (6, 2));
    scene.logged("Axe: Level 5 to 6; Fabula Points 0 to 2");
}
