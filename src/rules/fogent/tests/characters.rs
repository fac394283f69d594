//! Building a hero, effects on a sheet, and what it carries.

use super::*;
use crate::{
    dice::Generator,
    rules::fogent::{
        advancement::Tier,
        money::{Money, Purse},
        scores::resource_most,
        terms::WeightClass,
    },
};

fn pool(creature: &Creature, skill: &str) -> String {
    creature.stats().pool(&skill.into()).to_string()
}

fn money(text: &str) -> Money {
    text.parse().unwrap()
}

#[test]
fn the_tiers_of_play() {
    let rows = [
        ("Apprentice", 1, 5, 7),
        ("Adept", 6, 13, 14),
        ("Expert", 14, 24, 24),
        ("Master", 25, 38, 37),
        ("Legendary", 39, 55, 53),
    ];
    for ((name, first, last, skill_points), cap) in rows.into_iter().zip(1..) {
        assert_eq!(
            [first, last].map(|level| (Tier::of(level).name(), Tier::of(level).cap())),
            [(name, cap); 2]
        );
        let budget = build(last, "", true).unwrap().stats().budget();
        assert_eq!((budget.skills.given, budget.vocations.given), (skill_points, cap.into()));
    }
}

#[test]
fn each_level_gives_a_skill_point_or_an_attribute_point() {
    let (mut skills, mut attributes) = (3, 1);
    for level in 1..=55 {
        *if [5, 12, 22, 35, 51].contains(&level) { &mut attributes } else { &mut skills } += 1;
        let budget = build(level, "", true).unwrap().stats().budget();
        assert_eq!((budget.skills.given, budget.attributes.given), (skills, attributes), "{level}");
    }
}

#[test]
fn int_and_a_first_disabling_characteristic_give_skill_points() {
    let given = |fields| build(5, fields, true).unwrap().stats().budget().skills.given - 7;
    assert_eq!([given("attributes: (int: 1)"), given("attributes: (int: 2)")], [1, 3]);
    assert_eq!(given(r#"flaws: [(name: "Limp", lowers: Skill(Athletics))]"#), 1);
    assert_eq!(given(r#"flaws: [(name: "Frail", lowers: Attribute(Str))]"#), 2);
    assert_eq!(given(r#"flaws: [(name: "Vain")]"#), 0);
    assert_eq!(
        pool(&sheet(r#"flaws: [(name: "Limp", lowers: Skill(Athletics))]"#), "Athletics"),
        "2d6"
    );
}

#[test]
fn unlocking_a_magic_skill_costs_a_point() {
    let hero =
        build(1, r#"skills: [("Wizard", 1), ("Fire Magic", 0), ("Cold Magic", 1)]"#, true).unwrap();
    assert_eq!((hero.stats().budget().skills.spent, hero.stats().budget().vocations.spent), (3, 1));
}

#[test]
fn an_unlawful_hero_is_refused_with_the_reason() {
    for (level, fields, reason) in [
        (5, r#"skills: [("Lift", 2)]"#, "Lift can be level 1 at most in the Apprentice tier"),
        (
            1,
            r#"skills: [("Rogue", 1), ("Fire Magic", 1)]"#,
            "Fire Magic needs a vocation that has it",
        ),
        (
            6,
            r#"skills: [("Rogue", 1), ("Lockpicking", 2)]"#,
            "Lockpicking cannot pass the level of Rogue",
        ),
        (4, "attributes: (str: 1, rfx: 1)", "that takes 2 attribute points, and level 4 has 1"),
        (1, "attributes: (str: -1)", "only a disabling characteristic takes STR below 0"),
        (
            1,
            r#"skills: [("Lift", 1), ("Will", 1), ("Logic", 1), ("Stealth", 1), ("Athletics", 1)]"#,
            "that takes 5 skill points, and level 1 has 4",
        ),
        (5, r#"flaws: [(name: "Vain"), (name: "Rash")]"#, "the Apprentice tier allows 1 disabling"),
        (56, "", "its level must be from 1 to 55"),
    ] {
        let fault = build(level, fields, true).unwrap_err();
        assert!(fault.starts_with(reason), "{fault}");
    }
}

#[test]
fn random_heroes_keep_to_the_book_at_every_level() {
    let mut generator = Generator::seeded(7);
    for level in 1..=55 {
        let hero = compendium().random_hero(level, &mut generator).unwrap();
        let (stats, budget) = (hero.stats(), hero.stats().budget());
        assert_eq!(
            (stats.unlawful(), stats.fault(), stats.weight_class()),
            (None, None, WeightClass::Light)
        );
        assert_eq!(
            [budget.attributes.left(), budget.vocations.left(), budget.skills.left()],
            [0; 3],
            "{level}"
        );
        assert!(
            stats.arms(None).iter().any(|arm| !arm.is_fists()),
            "level {level} has nothing to fight with"
        );
    }
}

#[test]
fn a_weapon_skill_is_one_lower_for_each_step_along_its_ladder() {
    let levels = |skill: &str, level: u8, others: &[&str]| -> Vec<i32> {
        let creature = sheet(&format!(r#"skills: [("{skill}", {level})]"#));
        others.iter().map(|other| creature.stats().level(&(*other).into())).collect()
    };
    assert_eq!(
        levels("Close Melee", 2, &["Medium Melee", "Large Melee", "Reach Melee", "Exotic Melee"]),
        [1, 0, 0, 0]
    );
    assert_eq!(
        levels("Reach Melee", 5, &["Large Melee", "Medium Melee", "Close Melee"]),
        [4, 3, 2]
    );
    assert_eq!(levels("Small Guns", 3, &["Medium Guns", "Heavy Guns", "Hand Crossbow"]), [2, 1, 0]);
    assert_eq!(
        levels("Light Bow", 4, &["Heavy Bow", "Light Crossbow", "Heavy Crossbow", "Hand Crossbow"]),
        [3, 3, 2, 2]
    );
}

#[test]
fn the_two_resource_pool_tables() {
    let vocations = [
        (0, 4, 2),
        (1, 5, 5),
        (1, 6, 6),
        (2, 7, 14),
        (2, 8, 16),
        (3, 9, 27),
        (3, 10, 30),
        (4, 11, 44),
        (4, 12, 48),
        (5, 13, 65),
        (5, 14, 70),
    ];
    let skills = [
        (0, 4, 1),
        (1, 5, 2),
        (1, 6, 3),
        (2, 7, 7),
        (2, 8, 8),
        (3, 9, 13),
        (3, 10, 15),
        (4, 11, 22),
        (4, 12, 24),
        (5, 13, 32),
        (5, 14, 35),
    ];
    for (level, dice, most) in vocations {
        assert_eq!(resource_most(0, Some((level, dice)), None), most);
    }
    for (level, dice, most) in skills {
        assert_eq!(resource_most(0, None, Some((level, dice))), most);
    }
}

#[test]
fn mana_comes_from_wizard_and_knowledge_and_any_base() {
    let wizard = r#"attributes: (int: 2), skills: [("Wizard", 2), ("Knowledge", 1)]"#;
    assert_eq!(sheet(wizard).stats().resources(), [("Mana", 14 + 3, 14 + 3)]);
    assert_eq!(sheet(&format!(r#"{wizard}, worn: ["Mana Pearl"]"#)).stats().reserve("Mana"), 21);
}

#[test]
fn effects_change_attributes_skills_and_base_dice() {
    for (effects, lift) in [
        ("AttributeDice([Str, Cha], 2)", "5d6"),
        ("AttributeDice([Int], 2)", "3d6"),
        (r#"SkillDice(["Lift"], -1)"#, "2d6"),
        ("SetAttribute(Str, 3)", "6d6"),
        ("AdjustAttribute(Str, 1), SetAttribute(Str, 3)", "7d6"),
        (r#"SetSkill("Lift", 2)"#, "5d6"),
        (r#"AdjustSkill("Lift", -1), SetSkill("Lift", 2)"#, "4d6"),
        (r#"SetBaseDice("Lift", 6)"#, "3d10"),
        (r#"AdjustBaseDice("Lift", 1), SetBaseDice("Lift", 6)"#, "1d12 + 2d10"),
        (r#"Narrative("Snores.")"#, "3d6"),
    ] {
        assert_eq!(pool(&with_effects(effects), "Lift"), lift, "{effects}");
    }
    let weakened = sheet(r#"attributes: (str: 4), worn: ["Ox-Hide Girdle"]"#);
    assert_eq!(pool(&weakened, "Lift"), "6d6");
}

#[test]
fn effects_give_rolls_spells_speeds_strength_and_conditions() {
    let gifted = with_effects(
        r#"Uses("Whip"), Knows("Leap"), Check(name: "Howl", skill: "Will"), Carry(10, 20), Condition(Invisible),
        Speed(gait: Terrestrial, base: 5, dexterity: 1, athletics: 2), Destiny(Points)"#,
    );
    let stats = gifted.stats();
    assert_eq!(stats.arms(None)[0].weapon(), "Whip");
    assert_eq!(stats.powers().map(|known| known.name()).collect::<Vec<_>>(), ["Leap", "Howl"]);
    assert_eq!(
        (stats.carry_limit(), stats.speed(Gait::Terrestrial, None).unwrap().total),
        (70.0, 14.0)
    );
    assert_eq!((stats.is(Condition::Invisible), stats.most_destiny()), (true, 3));
}

#[test]
fn an_items_effects_count_only_while_it_is_in_use() {
    assert_eq!(pool(&sheet(r#"carried: [("Ox-Hide Girdle", 1)]"#), "Lift"), "3d6");
    let sword = sheet(r#"held: ["Hearthbrand"]"#);
    let arm = sword.stats().arms(None)[0];
    assert_eq!(
        (arm.pool().to_string(), arm.damage()),
        ("1d10 + 2d8 + 1d6".into(), vec![DamageType::Slash, DamageType::Fire])
    );
}

#[test]
fn the_carry_weight_example_and_all_five_weight_classes() {
    let laden = |pounds: u16| sheet(&format!(r#"carried: [("Iron Spike", {})]"#, 2 * pounds));
    assert_eq!(
        (laden(30).stats().carry_limit(), laden(30).stats().weight_class()),
        (150.0, WeightClass::Light)
    );
    for (pounds, lost) in
        [(37, 0), (38, 1), (75, 1), (76, 2), (112, 2), (113, 3), (150, 3), (151, 4)]
    {
        let mut creature = laden(pounds);
        creature.training.core.insert(CoreSkill::Stealth, 5);
        let stats = creature.stats();
        assert_eq!(
            (stats.weight_class(), stats.carry_limit()),
            (WeightClass::ALL[usize::from(lost)], 150.0),
            "{pounds}"
        );
        assert_eq!(
            [CoreSkill::Stealth, CoreSkill::Will].map(|skill| stats.core(skill).size()),
            [8 - lost, 3]
        );
    }
}

#[test]
fn each_container_holds_its_pounds_and_no_more() {
    for (name, pounds) in [
        ("Pouch", 6),
        ("Satchel", 12),
        ("Backpack", 30),
        ("Good Backpack", 35),
        ("Saddle Bags", 50),
        ("Chest", 300),
    ] {
        let packing = |spikes: u16| {
            build(1, &format!(r#"worn: ["{name}"], packed: [("Iron Spike", {spikes})]"#), false)
        };
        assert!(packing(2 * pounds).is_ok());
        assert!(
            packing(2 * pounds + 1)
                .unwrap_err()
                .starts_with(&format!("the {name} holds {pounds} lb"))
        );
    }
}

#[test]
fn dropping_a_pack_lightens_the_load_until_the_fight_ends() {
    let mut scene = Scene::duel();
    scene.give("Fighter", "Good Backpack", 1, Stowed::Worn).give(
        "Fighter",
        "Iron Spike",
        70,
        Stowed::Packed("Good Backpack".into()),
    );
    scene.declare("Fighter: Dummy").asks("Fighter", "7d6", Normal).edges();
    scene.declare("Fighter: Drop the pack > Dummy").asks("Fighter", "8d6", Normal);
    assert_eq!(
        scene.order(Order::EndConflict).sheet("Fighter").stats().weight_class(),
        WeightClass::Medium
    );
}

#[test]
fn each_coin_is_worth_a_hundred_of_the_last_and_fifty_weigh_a_pound() {
    let worth = ["1 tc", "1 cc", "1 sc", "1 gc", "1 pc", "1.66 sc"].map(|text| money(text).0);
    assert_eq!(worth, [1, 100, 10_000, 1_000_000, 100_000_000, 16_600]);
    assert_near(Purse([10, 10, 10, 10, 10]).weight().into(), 1.0);
    assert!(["12", "-1 sc", "a gc"].iter().all(|text| text.parse::<Money>().is_err()));
}

#[test]
fn buying_gives_change_and_a_whole_bundle() {
    let buyer = compendium().bought(&sheet(r#"money: "1 gc""#), "Caestus").unwrap();
    assert_eq!(buyer.gear.purse.to_string(), "98 sc 34 cc");
    assert_eq!(
        compendium().bought(&buyer, "Sling Bullet").unwrap().gear.at_hand("Sling Bullet"),
        20
    );
    assert_eq!(
        compendium().bought(&buyer, "Plate Armor").unwrap_err(),
        "it costs 10 gc, and there is 98.34 sc"
    );
}

#[test]
fn an_item_is_handed_over() {
    let mut scene = Scene::duel();
    scene.run(GmOrder::Give {
        from: scene.id("Fighter"),
        stack: 0,
        count: 1,
        to: scene.id("Dummy"),
    });
    assert_eq!(["Fighter", "Dummy"].map(|name| scene.sheet(name).gear.at_hand("Blade")), [0, 1]);
}

#[test]
fn coins_change_hands_in_one_step_to_undo() {
    let mut scene = Scene::duel();
    let [from, to] = ["Fighter", "Dummy"].map(|name| scene.id(name));
    let mut rich = scene.sheet("Fighter").clone();
    rich.gear.purse = rich.gear.purse.plus(crate::rules::fogent::money::Money(700));
    scene.run(GmOrder::Rewrite(from, Box::new(rich), "finds coins".into()));
    let coins = |scene: &Scene| ["Fighter", "Dummy"].map(|it| scene.sheet(it).gear.purse.worth().0);
    let [own, other] = coins(&scene);
    scene.run(GmOrder::Pay { from, to });
    assert_eq!(coins(&scene), [0, own + other]);
    scene.order(crate::table::Order::Undo);
    assert!(coins(&scene) == [own, other] && own >= 700);
}
