//! The rules by example: set a scene, declare a round, type the wins, read the outcome.

mod characters;
mod checks;
mod conditions;
mod content;
mod defense;
mod dungeons;
mod healing;
mod manual;
mod measuring;
pub mod meddling;
mod mind;
mod modifiers;
mod movement;
mod pools;
mod rounds;
mod scene;
mod spells;
mod victory;
mod weapons;

use std::sync::LazyLock;

use bevy::prelude::{Vec2, default};

use self::scene::Scene;
use super::{
    compendium::Compendium,
    creature::{Creature, Fate},
    gear::Stowed,
    injury::Injury,
    orders::GmOrder,
    pool::Edge::{self, *},
    schema::Record,
    terms::{Condition, CoreSkill, DamageType, Gait, Severity},
};
use crate::{
    content::Source,
    games,
    map::{Cover, Terrain},
    table::{Ambient, Order, Ruleset},
};

/// Every attribute is 0, so whatever is not listed is 3d6, and each walks 30 ft. A Blade is 8d6
/// with three uses. The Dummy's fists keep it on its feet through any injury short of a Fatal one.
const CAST: &str = r#"[
    CombatRoll(name: "Blade", skill: "Medium Melee", damage: [Slash], grips: [(dice: 2)]),
    Item(name: "Blade", weight: 2, value: "1 sc", effects: [Uses("Blade")]),
    Creature(name: "Fighter", icon: Sword, level: 1, skills: [("Medium Melee", 3)], held: ["Blade"]),
    Creature(name: "Rival", icon: Sword, level: 1, skills: [("Medium Melee", 3)], held: ["Blade"]),
    Creature(name: "Dummy", icon: Sword, level: 1, skills: [("Close Melee", 5)]),
    Creature(name: "Rogue", icon: Knife, level: 1, skills: [("Close Melee", 3), ("Dexterity", 3)], held: ["Dagger"]),
    Creature(name: "Halberdier", icon: Axe, level: 1, skills: [("Reach Melee", 1)], held: ["Glaive"]),
    Creature(name: "Archer", icon: Bow, level: 1, skills: [("Light Bow", 3)], held: ["Light Bow"],
        carried: [("Broadhead Light Arrow", 20)]),
    Creature(name: "Slinger", icon: Bow, level: 1, held: ["Sling"], carried: [("Sling Bullet", 20)]),
    Creature(name: "Mage", icon: WizardHat, level: 1, skills: [("Wizard", 5)]),
    Creature(name: "Steed", icon: Horse, level: 1, kin: Beast, size: Large, skills: [("Athletics", 3)]),
]"#;

static RULES: LazyLock<Ruleset> = LazyLock::new(|| rules(CAST).unwrap());

fn source(text: &str) -> Source {
    Source::decode("test.ron", text.as_bytes()).unwrap()
}

fn rules(extra: &str) -> Result<Ruleset, String> {
    games::find("fogent").unwrap().rules(&[source(extra)]).map_err(|problems| problems.to_string())
}

fn compendium() -> &'static Compendium {
    RULES.content().downcast_ref().unwrap()
}

fn build(level: u8, fields: &str, hero: bool) -> Result<Creature, String> {
    let text = format!(r#"[Creature(name: "Test", icon: Sword, level: {level}, {fields})]"#);
    let Some(Record::Creature(design)) = source(&text).parse_list().unwrap().pop() else {
        panic!("{text} is no creature")
    };
    compendium().build(&design, hero).map_err(|(_, fault)| fault)
}

/// A creature from the fields of a content file, with no limit on its points.
fn sheet(fields: &str) -> Creature {
    build(1, fields, false).unwrap()
}

/// An average person with these effects.
fn with_effects(effects: &str) -> Creature {
    sheet(&format!(r#"traits: [(name: "Gift", effects: [{effects}])]"#))
}

/// The chance of each number of wins, by going through every way that the dice can win or lose.
fn enumerate(sides: &[u8], wins_from: u8) -> Vec<f64> {
    let mut chances = vec![0.0; sides.len() + 1];
    for winners in 0..1_u32 << sides.len() {
        let of_die = |(die, &sides): (usize, &u8)| {
            let faces =
                (1..=sides).filter(|face| (*face >= wins_from) == (winners >> die & 1 == 1));
            faces.count() as f64 / f64::from(sides)
        };
        chances[winners.count_ones() as usize] +=
            sides.iter().enumerate().map(of_die).product::<f64>();
    }
    chances
}

/// The chance that two rolls' wins meet a test.
fn chance_that(one: &[f64], other: &[f64], holds: impl Fn(usize, usize) -> bool) -> f64 {
    let pairs = (0..one.len()).flat_map(|a| (0..other.len()).map(move |b| (a, b)));
    pairs.filter(|(a, b)| holds(*a, *b)).map(|(a, b)| one[a] * other[b]).sum()
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}
