//! Each expected number is worked out by hand from Fultimator's formulae.

use serde_json::{Value, json};

use super::prose::{self, Damage, Rider};
use crate::{
    content::Source,
    games,
    rules::fabula::{
        ability::{Cost, Targets},
        creature::Creature,
        terms::{DamageType, Score, Status},
    },
    table::Ruleset,
};

/// At level 20 it has 90 HP, 60 MP, Initiative 8, Defense 10 and Magic Defense 6.
fn newt(more: Value) -> Value {
    let mut npc = json!({"name": "Newt", "lvl": 20, "species": "Beast",
        "attributes": {"dexterity": 10, "insight": 6, "might": 10, "will": 8}});
    npc.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    npc
}

fn load(files: &[Value]) -> Result<Ruleset, String> {
    let source = |value: &Value| Source::decode("a.json", value.to_string().as_bytes()).unwrap();
    let sources: Vec<Source> = files.iter().map(source).collect();
    games::find("fabula").unwrap().rules(&sources).map_err(|problems| problems.to_string())
}

fn creature(more: Value) -> Creature {
    let card = load(&[newt(more)]).unwrap().card("Newt").unwrap();
    card.sheet.downcast_ref::<Creature>().unwrap().clone()
}

fn scores(more: Value) -> [i32; 5] {
    use Score::{Defense, Initiative, MagicDefense, MaxHp, MaxMp};
    let creature = creature(more);
    [MaxHp, MaxMp, Initiative, Defense, MagicDefense].map(|score| creature.stats().score(score))
}

fn attack(list: &str, attack: Value) -> String {
    let creature = creature(json!({list: [attack]}));
    creature.stats().describe_weapon(&creature.attacks.0[0])
}

#[test]
fn ranks_and_extras_give_fultimators_scores() {
    assert_eq!(scores(json!({})), [90, 60, 8, 10, 6]);
    let extra =
        json!({"hp": "010", "mp": "-5", "def": 2, "mDef": "", "init": true, "extrainit": "1"});
    assert_eq!(scores(json!({"extra": extra, "rank": "elite"})), [200, 55, 15, 12, 6]);
    assert_eq!(scores(json!({"extra": extra, "rank": "champion1"})), [100, 110, 14, 12, 6]);
    assert_eq!(scores(json!({"rank": "champion6"})), [540, 120, 14, 10, 6]);
    assert_eq!(scores(json!({"rank": "companion"}))[0], 12);
    let pet =
        json!({"rank": "companion", "companionlvl": "3", "companionpclvl": 15, "extra": extra});
    assert_eq!(scores(pet)[0], 47);
    let cart = json!({"rank": "groupvehicle", "armor": {"init": -2}, "extra": extra});
    assert_eq!(scores(cart)[2], -2);
}

#[test]
fn armor_and_shields_count_by_their_numbers() {
    let shield = json!({"def": 1, "defbonus": 2, "mdefbonus": 2, "init": -9});
    let coat = json!({"def": 0, "defbonus": 1, "mdef": 9, "mdefbonus": 1, "martial": true});
    assert_eq!(scores(json!({"armor": coat, "shield": shield}))[2..], [8, 14, 9]);
    let plate = json!({"def": 9, "defbonus": 1, "init": -3});
    assert_eq!(scores(json!({"armor": plate, "shield": shield}))[2..], [5, 13, 8]);
    assert_eq!(creature(json!({"shield": {"name": "None", "def": 0}})).gear.carried, []);
}

#[test]
fn an_override_is_the_final_score_whatever_is_worn_or_suffered() {
    let extra = json!({"def": 7, "defOverride": true, "mDef": 15, "mDefOverride": true});
    let mut newt = creature(json!({"extra": extra, "shield": {"defbonus": 2, "mdefbonus": 2}}));
    for _ in 0..2 {
        assert_eq!([Score::Defense, Score::MagicDefense].map(|s| newt.stats().score(s)), [7, 15]);
        newt.statuses.0.insert(Status::Enraged);
    }
}

#[test]
fn attacks_add_up_their_bonuses() {
    let spit = json!({"attr1": "dexterity", "attr2": "will", "type": "wind", "range": "distance",
        "extraDamage": true, "flatdmg": "04", "flathit": -1});
    assert_eq!(attack("attacks", spit), "DEX + WLP +1: HR + 19 air, ranged");
    let weapon = json!({"att1": "might", "att2": "might", "prec": 1, "damage": 14, "type": "ice"});
    assert_eq!(attack("weaponattacks", json!({"weapon": weapon})), "MIG + MIG +3: HR + 19 ice");
    let lit = json!({"weapon": weapon, "type": "fire", "flathit": "2"});
    assert_eq!(attack("weaponattacks", lit), "MIG + MIG +5: HR + 19 fire");
    let hiss = json!({"type": "nodmg", "special": ["Multi (2). The target suffers **slow**."]});
    assert_eq!(attack("attacks", hiss), "DEX + DEX +2: slow, multi (2)");

    let extra = json!({"precision": true, "magic": true});
    let cart = creature(json!({"rank": "groupvehicle", "extra": extra, "attacks": [{}]}));
    assert_eq!(cart.stats().describe_weapon(&cart.attacks.0[0]), "DEX + DEX +5: HR + 15 physical");
    assert_eq!(cart.stats().magic(), 5);
}

#[test]
fn spells_deal_what_their_text_says_with_their_own_check() {
    let newt = creature(json!({"spells": [
        {"mp": "10 × T", "target": "Up to three creatures", "attr1": "will", "attr2": "insight",
            "effect": "Sleet, for 【HR + 15】 **ice** damage.", "damagetype": "physical"},
        {"mp": 20, "maxTargets": 1, "type": "offensive", "attr1": "might", "attr2": "will",
            "effect": "A flash: [HR+25] damage.", "damagetype": "bolt"},
        {"mp": "30", "target": "Any number", "effect": "All of them take 30 fire damage."},
    ]}));
    let told: Vec<String> =
        newt.spells.known.iter().map(|spell| newt.stats().describe_ability(spell)).collect();
    let expected = [
        "10 MP each, up to 3 targets: HR + 15 ice",
        "20 MP, one target, MIG + WLP against Magic Defense: HR + 25 bolt",
        "30 MP, any number of targets: 30 fire",
    ];
    assert_eq!(told, expected);
    assert_eq!(
        (newt.spells.check.map(|a| a.name()), newt.spells.known[1].bonus),
        (["INS", "WLP"], 2)
    );
}

#[test]
fn damage_is_taken_only_from_plain_text() {
    let fire = Damage { amount: 10, high_roll: true, kind: Some(DamageType::Fire) };
    assert_eq!(prose::damage("Brasas: RA + 10 de dano de fogo. Se errar, nada."), Some(fire));
    assert_eq!(prose::damage("HR + 5 fire or ice damage").unwrap().kind, None);
    for unclear in [
        "It loses HR + 15 Mind Points.",
        "If it is wet, HR + 15 bolt damage.",
        "HR + 10 ice damage. Then HR + 5 fire damage.",
        "HR + 10 + 5 ice damage.",
        "They take 10 poison damage every round.",
        "You take 10 fire damage.",
        "Its bite deals 5 extra damage.",
        "HR + 99999 fire damage",
    ] {
        assert_eq!(prose::damage(unclear), None, "{unclear}");
    }
}

#[test]
fn riders_costs_and_targets_are_taken_only_from_plain_text() {
    assert_eq!(prose::rider("Against Magic Defense."), Some(Rider::AgainstMagicDefense));
    let both = Rider::Inflicts(vec![Status::Weak, Status::Poisoned]);
    assert_eq!(prose::rider("Inflicts weak and poisoned"), Some(both));
    for unclear in ["In Crisis, multi (2).", "Inflicts weak or slow.", "The user suffers weak."] {
        assert_eq!(prose::rider(unclear), None, "{unclear}");
    }
    let costs = ["5xT", "5 * T", "5 MP", "5 or 10", ""].map(prose::cost);
    assert_eq!(
        costs,
        [Some(Cost::MpEach(5)), Some(Cost::MpEach(5)), Some(Cost::Mp(5)), None, None]
    );
    let targets = ["Self", "1-4 foes", "Uma criatura", "Special"].map(prose::targets);
    assert_eq!(targets, [Some(Targets::User), Some(Targets::UpTo(4)), Some(Targets::One), None]);
}

#[test]
fn whatever_is_not_automated_or_was_guessed_is_listed() {
    let rules = load(&[newt(json!({
        "species": "Pianta", "immunities": {"dazed": true, "shaken": false}, "phases": "2",
        "attacks": [{"name": "Nip", "special": ["Multi (2). It **hides**\nafterwards."]}],
        "spells": [{"name": "Fog", "mp": "5", "maxTargets": 3, "duration": "Scene", "effect": "Damp."}],
        "actions": [{"name": "Shed", "effect": "Drops its tail."}, {"name": "", "effect": ""}],
        "special": [{"name": "Flying"}], "raregear": [{"name": "Pearl"}],
    }))])
    .unwrap();
    let expected = [
        "Its species is never shaken, never enraged, which the file leaves out.",
        "Nip: It hides afterwards.",
        "Fog: Damp. (Duration: Scene)",
        "Fog: its cost \"5\" is read as 5 MP each.",
        "Shed: Drops its tail.",
        "Pearl",
        "Phases: 2. The file holds only this one.",
    ];
    assert_eq!(rules.entry("newt").unwrap().0.unautomated, expected);
    let card = rules.card("newt").unwrap();
    let newt = card.sheet.downcast_ref::<Creature>().unwrap();
    assert!(newt.stats().is_airborne() && newt.abilities.0.len() == 1);
    assert_eq!([Status::Dazed, Status::Shaken].map(|s| newt.stats().is_immune(s)), [true, false]);
}

#[test]
fn affinities_are_as_written_whatever_the_species() {
    let affinities = json!({"wind": "vu", "fire": "AB", "ice": "no", "dark": "", "earth": "rs"});
    let rules = load(&[newt(json!({"species": "Undead", "affinities": affinities}))]).unwrap();
    let expected = json!({"air": "vulnerable", "earth": "resistant", "fire": "absorbs"});
    assert_eq!(rules.entry("newt").unwrap().1.json["affinities"], expected);
}

#[test]
fn an_import_never_replaces_another_creature_and_a_second_copy_adds_nothing() {
    let list = json!([newt(json!({"name": " - Newt "})), newt(json!({"lvl": 30}))]);
    let bat = newt(json!({"name": "Belfry bat"}));
    let rules = load(&[list.clone(), bat, list]).unwrap();
    let level = |name| rules.entry(name).ok().map(|(entry, _)| entry.level);
    assert_eq!(["Newt", "Newt (2)", "Newt (3)"].map(level), [Some(20), Some(30), None]);
    assert_eq!(["Belfry bat", "Belfry bat (2)"].map(level), [Some(5), Some(20)]);
}

#[test]
fn a_refusal_names_the_cause() {
    let dice = json!({"dexterity": 7, "insight": 6, "might": 10, "will": 8});
    for (file, cause) in [
        (json!({"rooms": []}), "a.json: this is JSON but not a Fultimator NPC"),
        (json!({"name": "Ann", "classes": []}), "Ann: this is a player character"),
        (json!({"dataType": "weapon"}), "this is a Fultimator weapon"),
        (newt(json!({"name": " - "})), "`name` should be a name, not \" - \""),
        (newt(json!({"lvl": null})), "Newt: `lvl` is missing"),
        (newt(json!({"lvl": 61})), "`lvl` should be a whole number from 1 to 60, not 61"),
        (newt(json!({"species": "Fey"})), "`species` should be one of Beast, Construct,"),
        (newt(json!({"extra": {"hp": "lots"}})), "`extra.hp` should be a whole number"),
        (newt(json!({"extra": {"hp": 2.5}})), "`extra.hp` should be a whole number"),
        (newt(json!({"affinities": "fire"})), "`affinities` should be an object"),
        (newt(json!({"attacks": [{"type": "acid"}]})), "`attacks[0].type` should be one of"),
        (
            json!([newt(json!({})), newt(json!({"attributes": dice}))]),
            "`[1].attributes.dexterity` should be 6, 8, 10 or 12, not 7",
        ),
    ] {
        let refusal = load(&[file]).err().unwrap();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
