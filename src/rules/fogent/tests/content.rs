//! The built-in content against the book's tables, and what bad content is told.

use super::*;
use crate::{
    rules::fogent::{measures::Range, weapon::Grip::*},
    table::EntryKind,
};

#[test]
fn combat_rolls_match_the_books_rows() {
    // The tier, the dice, the penetration, the range, and the uses with a skill of nine dice.
    let rows = [
        ("Torch", "Torch Close Melee", DualWielded, "", (-1, 1, 0, Range::Melee, 5)),
        ("Caestus", "Bludgeon Close Melee", OneHanded, "", (-1, 0, 2, Range::Melee, 4)),
        ("Shiv", "Pierce Close Melee", OneHanded, "", (-1, 0, 1, Range::Melee, 4)),
        ("Battleaxe", "Hew Medium Melee", TwoHanded, "", (1, 2, 1, Range::Melee, 4)),
        ("Javelin", "Medium Spear", DualWielded, "", (2, 2, 2, Range::Melee, 3)),
        ("Whip", "Whip", OneHanded, "", (0, 0, 0, Range::Reach, 4)),
        ("Maul", "Bludgeon Large Melee", TwoHanded, "", (-1, 2, 4, Range::Melee, 4)),
        ("Greatsword", "Slash Reach Melee", OneHanded, "", (1, -1, 1, Range::Reach, 4)),
        ("Pike", "Reach Spear", TwoHanded, "", (2, 3, 3, Range::Reach, 2)),
        ("Handaxe", "Thrown Hew Close Melee", DualWielded, "", (1, 1, 0, Range::Short, 3)),
        ("Spear", "Thrown Large Spear", OneHanded, "", (0, 1, 3, Range::Short, 3)),
        (
            "Hand Crossbow",
            "Hand Crossbow",
            TwoHanded,
            "Barbed Hand Bolt",
            (1, 0, 0, Range::Medium, 3),
        ),
        (
            "Heavy Crossbow",
            "Heavy Crossbow",
            TwoHanded,
            "Bodkin Heavy Bolt",
            (-1, 2, 4, Range::Long, 1),
        ),
        (
            "Heavy Bow",
            "Heavy Bow",
            TwoHanded,
            "Barbed Heavy Arrow",
            (1, 2, 2, Range::Sharpshooter, 3),
        ),
        ("Musket", "Musket", TwoHanded, "Musket Cartridge", (0, 3, 5, Range::Sharpshooter, 1)),
        (
            "5.56 Machine Gun",
            "5.56 Machine Gun",
            OneHanded,
            "FMJ 5.56 Round",
            (0, -2, 6, Range::Extreme, 9),
        ),
        (
            "RPG Launcher",
            "RPG Launcher",
            TwoHanded,
            "Explosive RPG Round",
            (0, 6, 10, Range::Sharpshooter, 1),
        ),
    ];
    for (item, roll, grip, ammunition, row) in rows {
        let skill = &compendium().rolls.get(roll).unwrap().skill;
        let shot =
            if ammunition.is_empty() { String::new() } else { format!(r#"("{ammunition}", 10)"#) };
        let creature = sheet(&format!(
            r#"attributes: (str: 1), skills: [("{skill}", 5), ("Lift", 5)], carried: [("{item}", 2), {shot}]"#
        ));
        let arms = creature.stats().arms(None);
        let arm =
            arms.iter().find(|arm| arm.roll.name == roll && arm.handling.grip == grip).expect(roll);
        let pool = arm.pool();
        assert_eq!(
            (pool.tier, pool.balance() - 9, arm.penetration(), arm.range(), arm.uses()),
            row,
            "{roll}"
        );
    }
}

#[test]
fn armor_matches_the_books_rows() {
    use DamageType::*;
    for (item, row) in [
        ("Soldier Suit", [7.0, 7.0, 7.0, 0.0]),
        ("Gambeson Leggings", [0.375, 0.375, 0.375, 0.0]),
        ("Chainmail Shirt", [1.15, 1.15, 1.15, 0.0]),
        ("Brigandine Armor", [4.0, 4.0, 4.0, 0.0]),
        ("Breastplate", [2.01, 2.01, 2.01, 0.0]),
        ("Small Shield", [1.0, 0.0, 0.0, 0.0]),
        ("Large Shield", [3.0, 0.0, 2.0, 0.0]),
    ] {
        let place = if item.ends_with("Shield") { "held" } else { "worn" };
        let creature = sheet(&format!(r#"{place}: ["{item}"]"#));
        assert_eq!(
            [Hew, Ballistic, Acid, Cold].map(|kind| creature.stats().defense(kind, true)),
            row,
            "{item}"
        );
    }
}

#[test]
fn the_pieces_of_a_suit_add_up_to_it() {
    for (suit, pieces) in [
        ("Gambeson", "Gambeson Jacket, Gambeson Leggings"),
        ("Leather", "Leather Cap, Leather Cuirass, Leather Greaves, Leather Bracers"),
        ("Chainmail", "Chainmail Coif, Chainmail Shirt, Chainmail Leggings, Chainmail Sleeves"),
        ("Brigandine", "Brigandine Helm, Brigandine Vest, Brigandine Greaves, Brigandine Bracers"),
        ("Plate", "Plate Helm, Breastplate, Plate Greaves, Plate Vambraces"),
    ] {
        let pieced = sheet(&format!("worn: {:?}", pieces.split(", ").collect::<Vec<_>>()));
        let whole = sheet(&format!(r#"worn: ["{suit} Armor"]"#));
        assert_eq!(pieced.stats().defense_text(), whole.stats().defense_text());
    }
}

#[test]
fn the_content_is_all_there() {
    let rules = rules("[]").unwrap();
    let content: &Compendium = rules.content().downcast_ref().unwrap();
    let count = |kind| rules.entries().iter().filter(|entry| entry.kind == kind).count();
    assert_eq!(
        (
            count(EntryKind::Hero),
            content.vocations.values().count(),
            content.spells.values().count()
        ),
        (6, 8, 31)
    );
    assert!(count(EntryKind::Creature) >= 30);
    for roll in content.rolls.values() {
        let has_it =
            |name: &str| content.item(name).unwrap().rolls().any(|own| own.name == roll.name);
        assert!(content.items.values().any(|item| has_it(&item.name)), "no item has {}", roll.name);
    }
}

#[test]
fn every_ready_made_creature_can_fight_and_every_hero_has_spent_its_points() {
    for entry in rules("[]").unwrap().entries() {
        let card = RULES.card(&entry.name).unwrap();
        let stats = card.sheet.downcast_ref::<Creature>().unwrap().stats();
        assert!(stats.arms(None).iter().any(|arm| arm.pool().size() > 0), "{}", entry.name);
        let left = [stats.budget().skills.left(), stats.budget().attributes.left()];
        assert!(!stats.profile.hero || left == [0, 0], "{} has {left:?} left", entry.name);
    }
}

#[test]
fn the_skills_that_the_book_leaves_out_or_names_twice() {
    let skill_of =
        |spell| compendium().spells.get(spell).unwrap().skill.clone().unwrap().to_string();
    assert_eq!(
        ["Manifest Wings", "Slow Fall", "Mend Wound"].map(skill_of),
        ["Body Magic", "Force Magic", "Life Magic"]
    );
    assert!(
        build(1, r#"skills: [("Wizard", 1), ("Life Magic", 1), ("Teamwork", 1)]"#, true).is_ok()
    );
}

#[test]
fn five_magic_skills_cannot_fight_in_melee_and_two_of_them_not_at_all() {
    for (skill, rolls) in [
        ("Fire", 2),
        ("Force", 2),
        ("Soul", 1),
        ("Mind", 1),
        ("Sound", 1),
        ("Time", 0),
        ("Teleport", 0),
    ] {
        let mage = sheet(&format!(r#"skills: [("{skill} Magic", 1)]"#));
        assert_eq!(
            mage.stats().arms(None).iter().filter(|arm| arm.is_magic()).count(),
            rolls,
            "{skill}"
        );
    }
}

#[test]
fn sizes_take_up_their_squares() {
    assert_eq!(crate::rules::fogent::terms::Size::ALL.map(|size| size.cells()), [1, 1, 1, 2, 3, 4]);
}

#[test]
fn bad_content_is_told_with_its_file_and_line() {
    let creature =
        |fields: &str| format!(r#"Creature(name: "Odd", icon: Sword, level: 1, {fields})"#);
    for (record, words) in [
        (creature(r#"held: ["Dager"]"#), "dagger"),
        (creature(r#"skills: [("Stelth", 1)]"#), "Stealth"),
        (creature("sise: Large"), "size"),
        (creature("attributes: (str: 9)"), "each attribute must be from -2 to 5"),
        (creature(r#"held: ["Mace", "Mace", "Mace"]"#), "it has 2 hands, and holds 3 things"),
        (creature(r#"packed: [("Rope", 1)]"#), "it has no container"),
        (creature(r#"money: "lots""#), "is not a price"),
        (
            r#"Hero(name: "Odd", icon: Sword, level: 1, skills: [("Lift", 3)])"#.into(),
            "level 1 at most",
        ),
        (r#"Item(name: "Odd", weight: -1, value: "1 sc")"#.into(), "its weight must be"),
        (r#"Item(name: "Odd", weight: 1, value: "1 sc", effects: [Uses("Wip")])"#.into(), "whip"),
        (
            r#"CombatRoll(name: "Odd", skill: "Lift", damage: [], grips: [])"#.into(),
            "needs a damage type",
        ),
        (
            r#"Spell(name: "Odd", skill: "Fire Magic", area: Sphere(-5, 0))"#.into(),
            "an area must be",
        ),
        (
            r#"Spell(name: "Odd", skill: "Fire Magic", does: [Grant([Knows("Odd")])])"#.into(),
            "round in a circle",
        ),
    ] {
        let problems = games::find("fogent")
            .unwrap()
            .rules(&[source(&format!("[\n\n{record},\n]"))])
            .err()
            .unwrap();
        let told = problems.to_string();
        assert!(told.contains("test.ron") && told.contains(words), "{told}");
        assert!(told.contains("test.ron:3") || told.contains("line 3"), "{told}");
        assert_eq!(problems.0.len(), 1, "{told}");
    }
}
