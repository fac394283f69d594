//! The rules by example: set a scene, script the dice, answer the decisions, read the outcome.

mod abilities;
mod actions;
mod balance;
mod bestiary;
mod budget;
mod campaign;
mod checks;
mod content;
mod effects;
mod expect;
mod kit;
mod manual;
pub mod meddling;
mod mind;
mod sheets;
mod sources;
mod table;
mod tricks;
mod turns;

use std::any::Any;

use super::{
    Fabula, Step,
    creature::{Creature, HitPoints},
    effect::Effect,
    orders::GmOrder,
    terms::Score,
};
use crate::{
    content::Source,
    dice::{Generator, read_faces},
    games,
    table::{
        AnyTable, Button, Change, CreatureId, Order, Pace, Prompt, Role, Ruleset, Side, Spot, Table,
    },
};

/// The dummy has 65 HP, 45 MP, Defense 11, Magic Defense 9 and Initiative 9.
const CAST: &str = r#"[
    Hero(name: "Axe", icon: Axe, identity: "a", theme: "b", origin: "c", classes: [("Weaponmaster", 5)],
        attributes: (dex: d8, ins: d8, mig: d10, wlp: d6), main_hand: "Waraxe", backpack: ["Rapier", "Pistol", "Bronze Shield"],
        bonds: [(towards: "Mage", emotions: [Loyalty, Affection])]),
    Hero(name: "Mage", icon: Axe, identity: "a", theme: "b", origin: "c", classes: [("Spiritist", 5)],
        attributes: (dex: d8, ins: d10, mig: d6, wlp: d10), armor: "Sage Robe",
        spells: ["Ignis", "Flare", "Heal", "Barrier", "Aura", "Drain Vigor", "Drain Spirit", "Elemental Shroud"]),
    Creature(name: "Dummy", icon: Skull, level: 5, species: Monster, skills: [("Improved Defense", 1)],
        attributes: (dex: d10, ins: d8, mig: d10, wlp: d8), attacks: [
            (name: "Club", accuracy: (Mig, Mig), damage: 5),
            (name: "Stone", accuracy: (Mig, Mig), damage: 5, range: Ranged),
        ]),
]"#;

const LOST_ACTION: &str = "Has lost this turn's action.";
const FLYING: &str = "They are flying, out of melee reach.";

fn rules(extra: &str) -> Result<Ruleset, String> {
    let sources = [CAST, extra].map(|text| Source::decode("test.ron", text.as_bytes()).unwrap());
    games::find("fabula").unwrap().rules(&sources).map_err(|problems| problems.to_string())
}

struct Scene {
    table: Box<Table<Fabula>>,
}

impl Scene {
    /// Everyone has real dice, and heroes have no Fabula Points until a test gives them some.
    fn with(cast: &[&str], pace: Pace) -> Self {
        let table: Box<dyn Any> = rules("[]").unwrap().new_table(Generator::seeded(0), pace);
        let mut scene = Self { table: table.downcast().unwrap() };
        for entry in cast {
            scene.add(entry);
        }
        scene
    }

    /// A conflict in its first round.
    fn fight(cast: &[&str], first: Side) -> Self {
        let mut scene = Self::with(cast, Pace::Stepwise);
        scene.order(Order::BeginConflict).pick(&format!("{first} go first"));
        scene
    }

    fn add(&mut self, entry: &str) -> &mut Self {
        self.order(Order::Add {
            entry: entry.into(),
            side: None,
            spot: Spot::Near(None),
            hidden: false,
        });
        let name = self.table.view().creatures.pop().unwrap().name;
        self.change(&name, Change::OwnDice(true)).edit(&name, |creature| {
            creature.fabula_points.0 = 0;
            if entry == "Dummy" {
                creature.adjustments.0.extend([(Score::MaxHp, 5), (Score::Defense, -1)]);
                creature.hit_points.0 = 65;
            }
        })
    }

    #[track_caller]
    fn order(&mut self, order: Order) -> &mut Self {
        self.table.order(order).unwrap();
        assert_eq!(self.table.faults(), Vec::<String>::new());
        self
    }

    #[track_caller]
    fn run(&mut self, step: impl Into<Step>) -> &mut Self {
        self.order(super::order(step))
    }

    fn id(&self, name: &str) -> CreatureId {
        self.table.view().creatures.iter().find(|creature| creature.name == name).unwrap().id
    }

    fn sheet(&self, name: &str) -> Creature {
        let view = self.table.view();
        view.creature(self.id(name)).unwrap().card.sheet.downcast_ref::<Creature>().unwrap().clone()
    }

    fn hp(&self, name: &str) -> i32 {
        self.table.get::<HitPoints>(self.id(name)).0
    }

    fn score(&self, name: &str, score: Score) -> i32 {
        self.sheet(name).stats().score(score)
    }

    fn change(&mut self, name: &str, change: Change) -> &mut Self {
        self.order(Order::Change(vec![(self.id(name), change)]))
    }

    fn edit(&mut self, name: &str, edit: impl FnOnce(&mut Creature)) -> &mut Self {
        let mut sheet = self.sheet(name);
        edit(&mut sheet);
        self.run(GmOrder::Rewrite(self.id(name), Box::new(sheet)))
    }

    fn affect(&mut self, name: &str, effect: Effect) -> &mut Self {
        self.run(GmOrder::Affect(vec![self.id(name)], effect))
    }

    fn buttons(&self) -> Vec<Button> {
        self.table.view().menu().map(|menu| menu.buttons.clone()).unwrap_or_default()
    }

    /// The last button with this label, leaving out any cost after a dot. "Go" is whichever confirms.
    fn find(&self, label: &str) -> Option<usize> {
        self.buttons().iter().rposition(|button| {
            button.label.split(" · ").next() == Some(label)
                || (label == "Go" && button.role == Role::Confirm)
        })
    }

    #[track_caller]
    fn button(&self, label: &str) -> Button {
        self.buttons().swap_remove(self.find(label).expect(label))
    }

    /// Picks each label in turn, as in `"Attack, Dummy"`.
    #[track_caller]
    fn pick(&mut self, labels: &str) -> &mut Self {
        for label in labels.split(", ") {
            self.press(label);
        }
        self
    }

    #[track_caller]
    fn roll(&mut self, typed: &str) -> &mut Self {
        let prompt = self.table.view().prompt;
        let Prompt::Roll(request) = prompt else { panic!("no roll is asked for: {prompt:?}") };
        self.order(Order::Dice(Some(read_faces(typed, &request.dice).unwrap())))
    }

    fn acting(&self) -> String {
        self.table.view().acting().map(|creature| creature.name.clone()).unwrap_or_default()
    }

    #[track_caller]
    fn logged(&mut self, text: &str) -> &mut Self {
        let log: Vec<String> =
            self.table.view().log.into_iter().map(|line| line.text.clone()).collect();
        assert!(log.iter().any(|line| line == text), "no \"{text}\" in {log:#?}");
        self
    }
}
