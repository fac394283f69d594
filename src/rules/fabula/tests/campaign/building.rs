//! New heroes: built by hand, drawn at random, and ready-made.

use super::*;
use crate::{
    dice::DieSize::{D6, D8, D10, D12},
    rules::fabula::{
        builder::Draft,
        creature::Creature,
        gear::{Place, Slot},
        terms::{Emotion, Range},
    },
};

fn skills(names: &[&str]) -> Vec<Lesson> {
    names.iter().map(|name| Lesson::Skill((*name).into())).collect()
}

/// The book's worked example.
fn camilla() -> Draft {
    Draft {
        name: "Camilla".into(),
        traits: ["Runaway princess", "Duty", "Platea"].map(Into::into),
        attributes: [D8, D10, D6, D8].into(),
        lessons: skills(&["Condemn", "Encourage", "Bladestorm", "Counterattack", "Breach"]),
        basket: ["Rapier", "Runic Shield", "Travel Garb"].map(Into::into).into(),
        savings: Some(6),
        ..Draft::default()
    }
}

fn unfinished(draft: &Draft) -> Vec<String> {
    compendium().unfinished(draft, &compendium().drafted(draft))
}

/// Why the draft's next lesson cannot be this one.
#[track_caller]
fn barred(draft: &Draft, label: &str) -> Option<String> {
    let question = compendium().question(compendium().drafted(draft).stats()).unwrap();
    question.offers.into_iter().find(|offer| offer.label == label).unwrap().barred
}

fn scores(hero: &Creature) -> [i32; 6] {
    Score::ALL.map(|score| hero.stats().score(score))
}

#[test]
fn the_worked_example_is_legal_and_has_the_books_numbers() {
    let hero = compendium().drafted(&camilla());
    assert_eq!(unfinished(&camilla()), [""; 0]);
    assert_eq!(scores(&hero), [40, 50, 6, 11, 13, -1]);
    assert_eq!([hero.hit_points.0, hero.mind_points.0, hero.inventory_points.0], [40, 50, 6]);
    assert_eq!((hero.stats().crisis(), hero.career.zenit, hero.fabula_points.0), (20, 110, 3));
    assert_eq!(camilla().profile(), Some("Average"));
}

#[test]
fn a_built_hero_joins_the_party_with_its_bond_and_fights() {
    let draft = Draft { bond: Some((" Axe ".into(), Emotion::Loyalty)), ..camilla() };
    let mut scene = camp(&["Dummy"]);
    scene.order(Order::Enlist(
        draft.name.clone(),
        std::sync::Arc::new(compendium().drafted(&draft)),
    ));
    scene.change("Camilla", crate::table::Change::OwnDice(true));
    scene.begin_battle().pick("Attack, Dummy").roll("3 6").pick("Axe +1, Keep the roll");
    assert_eq!((scene.hp("Dummy"), scene.fabula_of("Camilla")), (65 - 12, 2));
}

#[test]
fn an_unfinished_draft_says_what_it_lacks() {
    assert_eq!(
        unfinished(&Draft::default()),
        [
            "It needs a name.",
            "It needs an Identity, a Theme and an Origin.",
            "Choose the skill for level 1.",
            "Roll its savings.",
        ]
    );
    assert_eq!(
        unfinished(&Draft { attributes: [D12, D8, D6, D6].into(), ..camilla() }),
        ["Its dice must make one of the three profiles."]
    );
    let carrying = |names: &[&str]| {
        unfinished(&Draft {
            basket: names.iter().map(|name| (*name).into()).collect(),
            ..camilla()
        })
    };
    assert_eq!(carrying(&["Waraxe", "Broadaxe"]), [""; 0]);
    assert_eq!(carrying(&["Waraxe", "Rapier", "Staff"]), ["Its equipment costs over 500 z."]);
    assert_eq!(carrying(&["Brigandine"]), ["Brigandine needs a class that grants martial armor."]);
}

#[test]
fn an_attribute_step_that_a_change_of_dice_would_waste_is_refused() {
    let lessons = vec![Lesson::Attribute(Attribute::Ins); 2];
    let wastes = |dice: [_; 4]| {
        let draft =
            Draft { level: 40, lessons: lessons.clone(), attributes: dice.into(), ..camilla() };
        unfinished(&draft).contains(&"It raises a die past d12.".into())
    };
    assert!(wastes([D8, D10, D6, D8]) && !wastes([D10, D8, D6, D8]));
}

#[test]
fn the_shop_refuses_what_is_too_dear_or_needs_training() {
    let draft = Draft { basket: vec!["Katana".into(), "Sage Robe".into()], ..camilla() };
    let hero = compendium().drafted(&draft);
    let refusal = |name| compendium().cannot_buy(&draft, &hero, &ware(name));
    assert_eq!(refusal("Staff"), None);
    assert_eq!(refusal("Crossbow").unwrap(), "Costs 150 z, and 100 are left.");
    assert_eq!(
        refusal("Pistol").unwrap(),
        "Pistol needs a class that grants martial ranged weapons."
    );
}

#[test]
fn five_classes_grant_the_use_of_martial_items() {
    for class in compendium().classes.values() {
        let mut hero = compendium().drafted(&Draft::default());
        hero.set_class(class, 1);
        let allowed = ["Katana", "Pistol", "Steel Plate", "Runic Shield"]
            .map(|name| hero.stats().cannot_equip(&ware(name)).is_none());
        let by_the_book = match class.name.as_str() {
            "Darkblade" | "Fury" => [true, false, true, false],
            "Guardian" => [false, false, true, true],
            "Sharpshooter" => [false, true, false, true],
            "Weaponmaster" => [true, false, false, true],
            _ => [false; 4],
        };
        assert_eq!(allowed, by_the_book, "{}", class.name);
    }
}

#[test]
fn a_new_hero_has_two_or_three_classes_and_no_skill_past_its_limit() {
    let after = |names: &[&str]| Draft { lessons: skills(names), ..camilla() };
    let one_class = after(&["Dodge", "Dodge", "Dodge", "See You Later"]);
    assert_eq!(barred(&one_class, "Cheap Shot").unwrap(), "A new hero has at least two classes.");
    assert_eq!(barred(&one_class, "Fortress"), None);
    assert_eq!(barred(&after(&["Dodge"; 3]), "Dodge").unwrap(), "It stops at level 3.");

    let three = after(&["Dodge", "Protect", "Frenzy"]);
    assert_eq!(
        barred(&three, "Agony").unwrap(),
        "Three classes are open already; master one first."
    );
    assert_eq!(barred(&three, "Protect").unwrap(), "Already taken.");
    assert_eq!(barred(&three, "Fortress"), None);
}

#[test]
fn a_magic_skill_asks_for_a_new_spell_of_its_own_list_and_gadgets_come_in_order() {
    let mut draft = Draft { lessons: skills(&["Elemental Magic"; 2]), ..camilla() };
    draft.lessons.push(Lesson::Pick { skill: "Elemental Magic".into(), pick: "Ignis".into() });
    let question = compendium().question(compendium().drafted(&draft).stats()).unwrap();
    assert_eq!((question.offers.len(), question.open().count()), (12, 11));
    assert_eq!(barred(&draft, "Ignis").unwrap(), "Already known.");

    let tinkerer = Draft { lessons: skills(&["Gadgets"]), ..camilla() };
    assert_eq!(barred(&tinkerer, "Advanced Alchemy").unwrap(), "It needs Basic Alchemy.");
}

#[test]
fn a_random_hero_holds_a_weapon_of_the_range_that_it_has_mastered_best() {
    let mut ranges_seen = Vec::new();
    for seed in 0..40 {
        let hero =
            compendium().drafted(&compendium().random_draft(10, &mut Generator::seeded(seed)));
        let [melee, ranged] = ["Melee Weapon Mastery", "Ranged Weapon Mastery"]
            .map(|name| hero.stats().skill(name).map_or(0, |skill| skill.level));
        if melee != ranged {
            let range = if melee > ranged { Range::Melee } else { Range::Ranged };
            assert_eq!(hero.stats().weapons().next().unwrap().range, range, "seed {seed}");
            ranges_seen.push(range);
        }
    }
    assert!(ranges_seen.contains(&Range::Melee) && ranges_seen.contains(&Range::Ranged));
}

#[test]
fn random_heroes_of_every_level_keep_every_limit() {
    let mut classes_seen = std::collections::BTreeSet::new();
    for level in 5..=50_u8 {
        let draft = compendium().random_draft(level, &mut Generator::seeded(level.into()));
        let hero = compendium().drafted(&draft);
        let (stats, rule) = (hero.stats(), |name| compendium().skills.find(name).unwrap());
        let taken = |wanted: &dyn Fn(&crate::rules::fabula::schema::SkillRule) -> bool| -> u8 {
            hero.skills.0.iter().filter(|s| wanted(rule(&s.name))).map(|skill| skill.level).sum()
        };
        let levels: Vec<u8> = stats.classes().iter().map(|class| class.level).collect();
        let mastered = levels.iter().filter(|level| **level == 10).count();
        assert_eq!(unfinished(&draft), [""; 0], "level {level}");
        assert_eq!(levels.iter().sum::<u8>(), level);
        assert!(
            levels.len() >= 2 && levels.len() - mastered <= 3 && levels.iter().all(|l| *l <= 10)
        );
        assert_eq!(usize::from(taken(&|rule| rule.heroic.is_some())), mastered);
        for class in stats.classes() {
            assert_eq!(taken(&|rule| rule.class.as_ref() == Some(&class.name)), class.level);
            classes_seen.insert(class.name.clone());
        }
        assert!(hero.skills.0.iter().all(|skill| skill.level <= rule(&skill.name).most_levels()));
        let sides: u8 = Attribute::ALL.map(|a| hero.attributes.get(a).sides()).iter().sum();
        assert_eq!(sides, 32 + 2 * (level / 20));
        let worth: u32 = hero.gear.carried.iter().map(Ware::price).sum();
        assert!(worth <= 500 && (520..=620).contains(&(worth + hero.career.zenit)));
        assert_eq!(hero.gear.at(Place::Main).map(Ware::slot), Some(Slot::Weapon));
        assert_eq!(stats.fault(), None);
    }
    assert_eq!(classes_seen.len(), 15);
}

#[test]
fn the_five_classic_builds_are_as_the_book_lists_them() {
    // HP, MP, IP, Defense, Magic Defense and initiative; zenit; skills; spells.
    for (name, by_the_book, zenit, skills, spells) in [
        (
            "Ranger",
            [50, 35, 8, 10, 10, -1],
            120,
            "Ranged Weapon Mastery 1, Warning Shot 2, Resourceful 1, Well-Traveled 1",
            "",
        ),
        (
            "Red Sorcerer",
            [50, 45, 6, 11, 13, 0],
            70,
            "Elemental Magic 1, Spellblade 2, Spiritual Magic 1, Melee Weapon Mastery 1",
            "Iceberg, Heal",
        ),
        (
            "Sage",
            [35, 68, 6, 7, 12, -2],
            270,
            "Elemental Magic 3, Flash of Insight 1, Focused 1",
            "Fulgur, Glacies, Ignis",
        ),
        (
            "Samurai",
            [55, 50, 6, 11, 9, -3],
            70,
            "Defensive Mastery 2, Spiritual Magic 1, Counterattack 1, Melee Weapon Mastery 1",
            "Soul Weapon",
        ),
        (
            "Soldier",
            [65, 45, 6, 12, 8, -2],
            70,
            "Bodyguard 1, Protect 1, Bone Crusher 2, Breach 1",
            "",
        ),
    ] {
        use crate::named::listed;
        let hero = compendium().creatures.find(name).unwrap();
        assert_eq!((scores(hero), hero.career.zenit), (by_the_book, zenit), "{name}");
        assert_eq!(listed(hero.skills.0.iter().map(|s| format!("{} {}", s.name, s.level))), skills);
        assert_eq!(listed(hero.spells.known.iter().map(|spell| &spell.name)), spells);
        assert!(compendium().question(hero.stats()).is_none(), "{name} has a choice left");
    }
}

#[test]
fn basic_equipment_has_the_books_prices_and_numbers() {
    let rows = [
        "Staff, 100: WLP + WLP: HR + 6 physical, arcane, two hands",
        "Tome, 100: INS + INS: HR + 6 physical, arcane, two hands",
        "Crossbow, 150: DEX + INS: HR + 8 physical, ranged, bow, two hands",
        "Shortbow, 200: DEX + DEX: HR + 8 physical, ranged, bow, two hands",
        "Iron Knuckle, 150: DEX + MIG: HR + 6 physical, brawling",
        "Steel Dagger, 150: DEX + INS +1: HR + 4 physical, dagger",
        "Pistol, 250: DEX + INS: HR + 8 physical, ranged, firearm, martial",
        "Chain Whip, 150: DEX + DEX: HR + 8 physical, flail, two hands",
        "Iron Hammer, 200: MIG + MIG: HR + 6 physical, heavy",
        "Broadaxe, 250: MIG + MIG: HR + 10 physical, heavy, martial",
        "Waraxe, 250: MIG + MIG: HR + 14 physical, heavy, two hands, martial",
        "Light Spear, 200: DEX + MIG: HR + 8 physical, spear, martial",
        "Heavy Spear, 200: DEX + MIG: HR + 12 physical, spear, two hands, martial",
        "Bronze Sword, 200: DEX + MIG +1: HR + 6 physical, sword, martial",
        "Greatsword, 200: DEX + MIG +1: HR + 10 physical, sword, two hands, martial",
        "Katana, 200: DEX + INS +1: HR + 10 physical, sword, two hands, martial",
        "Rapier, 200: DEX + INS +1: HR + 6 physical, sword, martial",
        "Shuriken, 150: DEX + INS: HR + 4 physical, ranged, thrown",
        "Silk Shirt, 100: Magic Defense +2, Initiative -1",
        "Travel Garb, 100: Defense +1, Magic Defense +1, Initiative -1",
        "Combat Tunic, 150: Defense +1, Magic Defense +1",
        "Sage Robe, 200: Defense +1, Magic Defense +2, Initiative -2",
        "Brigandine, 150: Defense 10, Initiative -2, martial",
        "Bronze Plate, 200: Defense 11, Initiative -3, martial",
        "Runic Plate, 250: Defense 11, Magic Defense +1, Initiative -3, martial",
        "Steel Plate, 300: Defense 12, Initiative -4, martial",
        "Bronze Shield, 100: Defense +2",
        "Runic Shield, 150: Defense +2, Magic Defense +2, martial",
    ];
    let basics = compendium().wares.values().filter(|ware| ware.is_basic());
    let sold: Vec<String> =
        basics.map(|w| format!("{}, {}: {}", w.name(), w.price(), w.describe())).collect();
    assert_eq!(sold.len(), rows.len());
    sold.iter().for_each(|row| assert!(rows.contains(&row.as_str()), "{row}"));
}
