//! A plain cast whose numbers are all round, and the words that give it skills, spells and gear.

use std::sync::LazyLock;

use super::*;
use crate::rules::fabula::{
    compendium::Compendium,
    creature::{Bond, Nature},
    terms::{Affinity, DamageType, Emotion, Rank, Species, Status, Villainy},
    training::Lesson,
};

/// Hero and Friend against Foe and Brute. All are of level 5, with a d10 for every Attribute, both
/// defenses at 10, and 100 HP and 100 MP. So "6 4" just hits, with a High Roll of 6.
const PLAIN: &str = r#"[
    Hero(name: "Hero", icon: Axe, identity: "a", theme: "b", origin: "c",
        classes: [("Weaponmaster", 2), ("Sharpshooter", 2), ("Guardian", 1)],
        attributes: (dex: d10, ins: d10, mig: d10, wlp: d10)),
    Hero(name: "Friend", icon: Axe, identity: "a", theme: "b", origin: "c",
        classes: [("Weaponmaster", 2), ("Sharpshooter", 2), ("Guardian", 1)],
        attributes: (dex: d10, ins: d10, mig: d10, wlp: d10)),
    Creature(name: "Foe", icon: Skull, level: 5, species: Monster, traits: ["sly", "vain", "old"],
        attributes: (dex: d10, ins: d10, mig: d10, wlp: d10), attacks: [
            (name: "Club", accuracy: (Mig, Mig), damage: 5),
            (name: "Stone", accuracy: (Mig, Mig), damage: 5, range: Ranged),
        ]),
    Creature(name: "Brute", icon: Skull, level: 5, species: Humanoid,
        attributes: (dex: d10, ins: d10, mig: d10, wlp: d10),
        attacks: [(name: "Club", accuracy: (Mig, Mig), damage: 5)]),
    Creature(name: "Hound", icon: Paw, level: 5, species: Beast,
        attributes: (dex: d8, ins: d8, mig: d8, wlp: d8),
        attacks: [(name: "Bite", accuracy: (Dex, Mig), damage: 5)]),
]"#;

pub(super) static RULES: LazyLock<Ruleset> = LazyLock::new(|| rules(PLAIN).unwrap());

pub(super) fn compendium() -> &'static Compendium {
    RULES.content().downcast_ref().unwrap()
}

impl Scene {
    /// Some of the plain cast, outside a conflict.
    pub(super) fn plain(cast: &[&str]) -> Self {
        let table: Box<dyn Any> = RULES.clone().new_table(Generator::seeded(0), Pace::Stepwise);
        let mut scene = Self { table: table.downcast().unwrap() };
        for name in cast {
            scene.add(name).edit(name, |creature| {
                for score in [Score::MaxHp, Score::MaxMp] {
                    let short = 100 - creature.stats().score(score);
                    creature.adjustments.0.insert(score, short as i16);
                }
                creature.rest();
            });
        }
        scene
    }

    /// All four, with Hero given this kit.
    pub(super) fn calm(kit: &str) -> Self {
        let mut scene = Self::plain(&["Hero", "Friend", "Foe", "Brute"]);
        scene.give("Hero", kit);
        scene
    }

    /// The same, as Hero's first turn comes up.
    pub(super) fn brawl(kit: &str) -> Self {
        let mut scene = Self::calm(kit);
        scene.order(Order::BeginConflict).pick("Heroes go first");
        scene
    }

    /// A kit is a list such as `"Dodge 2, Ignis, Rapier, dazed, 30 HP, level 20, ice: resistant"`.
    /// It may name a skill, a pick that a skill asks for, a spell, an Arcanum or equipment; and
    /// for a creature a species, `elite` or `villain`.
    #[track_caller]
    pub(super) fn give(&mut self, name: &str, kit: &str) -> &mut Self {
        self.edit(name, |creature| {
            for word in kit.split(", ").filter(|word| !word.is_empty()) {
                let known =
                    [set_state, set_nature, teach].iter().find_map(|set| set(creature, word));
                assert!(known.is_some(), "a kit cannot hold {word}");
            }
        })
    }

    pub(super) fn bond(&mut self, name: &str, towards: &str, strength: usize) -> &mut Self {
        let emotions = [Emotion::Admiration, Emotion::Loyalty, Emotion::Affection];
        let emotions = emotions.into_iter().take(strength).collect();
        self.edit(name, |hero| hero.bonds.0.push(Bond { towards: towards.into(), emotions }))
    }

    /// Passes every offer and everyone else's action until it has an action to choose.
    #[track_caller]
    pub(super) fn turn(&mut self, name: &str) -> &mut Self {
        let switch = Role::Switch(self.id(name));
        for _ in 0..20 {
            let buttons = self.buttons();
            match buttons.iter().position(|b| b.role == switch || b.role == Role::Decline) {
                Some(index) => self.order(Order::Answer(index)),
                None if self.acting() == name && self.find("Other").is_some() => return self,
                None => self.pick("Other"),
            };
        }
        panic!("{name} gets no turn");
    }

    /// Waits for its turn, and picks each label.
    #[track_caller]
    pub(super) fn acts(&mut self, name: &str, labels: &str) -> &mut Self {
        self.turn(name).pick(labels)
    }

    /// Everyone spends the rest of the round on nothing.
    pub(super) fn idle_round(&mut self) -> &mut Self {
        let round = self.table.conflict();
        while self.table.conflict() == round {
            self.pick("Other");
        }
        self
    }

    pub(super) fn knock_out(&mut self, name: &str) -> &mut Self {
        self.affect(name, Effect::damage(9999, DamageType::Untyped))
    }

    /// Picks one label, which may have commas in it.
    #[track_caller]
    pub(super) fn press(&mut self, label: &str) -> &mut Self {
        let index = self.find(label);
        assert!(index.is_some(), "no {label} in {}", self.asked());
        self.order(Order::Answer(index.unwrap()))
    }

    /// The pending question and its labels.
    pub(super) fn asked(&self) -> String {
        let Prompt::Decide(menu) = self.table.view().prompt else {
            return format!("{:?}", self.table.view().prompt);
        };
        let labels: Vec<&String> = menu.buttons.iter().map(|button| &button.label).collect();
        format!("\"{}\" {labels:?}", menu.prompt)
    }
}

fn set_state(creature: &mut Creature, word: &str) -> Option<()> {
    if let Some((kind, affinity)) = word.split_once(": ") {
        let kind = DamageType::ALL.into_iter().find(|known| known.name() == kind)?;
        let affinity = Affinity::ALL.into_iter().find(|known| known.name() == affinity)?;
        creature.affinities.0.insert(kind, affinity);
        return Some(());
    }
    match word.split_once(' ') {
        Some((points, "HP")) => creature.hit_points.0 = points.parse().ok()?,
        Some((points, "MP")) => creature.mind_points.0 = points.parse().ok()?,
        Some((points, "IP")) => creature.inventory_points.0 = points.parse().ok()?,
        Some((points, "FP")) => creature.fabula_points.0 = points.parse().ok()?,
        Some(("level", level)) => creature.profile.level = level.parse().ok()?,
        _ => _ = creature.statuses.0.insert(Status::ALL.into_iter().find(|s| s.name() == word)?),
    }
    Some(())
}

fn set_nature(creature: &mut Creature, word: &str) -> Option<()> {
    let Nature::Npc { species, rank } = &mut creature.profile.nature else { return None };
    match word {
        "elite" => *rank = Rank::Elite,
        "villain" => creature.set_villain(Some(Villainy::Minor)),
        _ => *species = Species::ALL.into_iter().find(|known| known.name() == word)?,
    }
    Some(())
}

fn teach(creature: &mut Creature, word: &str) -> Option<()> {
    let all = compendium();
    let mut picks = all.open_picks(creature.stats()).into_iter().flat_map(|asked| asked.offers);
    let levelled = word.rsplit_once(' ').and_then(|(name, n)| Some((name, n.parse().ok()?)));
    let (name, level) = levelled.unwrap_or((word, 1));
    if let Some(pick) = picks.find(|offer| offer.label == word && offer.barred.is_none()) {
        all.teach(creature, &pick.lesson)?;
    } else if let Some(rule) = all.skills.get(name).filter(|rule| level <= rule.most_levels()) {
        creature.set_skill(rule, level);
    } else if let Some(spell) = all.spells.get(word) {
        creature.spells.known.push(spell.clone());
    } else if let Some(ware) = all.wares.get(word) {
        creature.take(ware.clone());
    } else {
        all.teach(creature, &Lesson::Bind(word.into()))?;
    }
    Some(())
}
