//! A table with no map, where everybody has real dice.

use std::{any::Any, collections::VecDeque, sync::Arc};

use super::*;
use crate::{
    dice::{Generator, read_faces},
    rules::femto::{
        Femto, Step,
        creature::{Action, Creature, Fate},
        declare::Declare,
        skill::Aim,
    },
    table::{
        AnyTable, Button, Change, CreatureId, CreatureView, Order, Pace, Prompt, Role, Side, Table,
    },
};

/// Who is to be in a scene. The Hero and the Ally have 5 hits, a catalyst and a Dual weapon, which
/// changes no roll. The Foe and the Other have 40 hits, so that every blow can be counted.
pub struct Cast(Vec<(Design, Nature, Side)>);

const HERO: &str = r#"catalyst: "Charm", weapons: [(name: "Knives", types: [Dual])]"#;

pub fn cast(skills: &str) -> Cast {
    Cast(vec![
        (design("Hero", skills, HERO), Nature::Hero, Side::Party),
        (design("Ally", "", HERO), Nature::Hero, Side::Party),
        (design("Foe", "", "hits: 40"), Nature::Enemy, Side::Foes),
        (design("Other", "", "hits: 40"), Nature::Enemy, Side::Foes),
    ])
}

/// The first turn of a fight in which the Hero has these skills.
pub fn fight(skills: &str) -> Scene {
    cast(skills).fight()
}

impl Cast {
    pub fn hero(mut self, edit: impl FnOnce(&mut Design)) -> Self {
        edit(&mut self.0[0].0);
        self
    }

    /// The Hero's only weapon, from its types on: `"[Great], quality: 1"`.
    pub fn weapon(self, fields: &str) -> Self {
        let weapon = source(&format!(r#"(name: "Weapon", types: {fields})"#)).parse().unwrap();
        self.hero(|hero| hero.weapons = vec![weapon])
    }

    pub fn ally(mut self, skills: &str) -> Self {
        self.0[1].0 = design("Ally", skills, HERO);
        self
    }

    /// The Ally is on the other side, in place of the enemies.
    pub fn feud(mut self) -> Self {
        self.0.truncate(2);
        self.0[1].2 = Side::Foes;
        self
    }

    pub fn foe(mut self, skills: &str, fields: &str) -> Self {
        self.0[2].0 = design("Foe", skills, fields);
        self
    }

    pub fn and_enemy(mut self, name: &str, fields: &str) -> Self {
        self.0.push((design(name, "", fields), Nature::Enemy, Side::Foes));
        self
    }

    /// Outside combat.
    pub fn gather(self) -> Scene {
        let mut scene = Scene::at(RULES.clone().new_table(Generator::seeded(0), Pace::Stepwise));
        for (design, nature, side) in self.0 {
            let creature = compendium().build(&design, nature).unwrap();
            scene.order(Order::Enlist(design.name.clone(), Arc::new(creature)));
            scene.order(Order::Change(vec![(scene.id(&design.name), Change::Side(side))]));
        }
        scene
    }

    pub fn fight(self) -> Scene {
        let mut scene = self.gather();
        scene.order(Order::BeginConflict);
        scene
    }
}

pub struct Scene {
    pub table: Box<Table<Femto>>,
    /// What has been logged since the last turn or deed began, and everybody as they were then.
    log: Vec<String>,
    before: Vec<CreatureView>,
}

fn sheet(seen: &CreatureView) -> Creature {
    seen.card.sheet.downcast_ref::<Creature>().unwrap().clone()
}

/// Playing.
impl Scene {
    pub fn at(table: Box<dyn AnyTable>) -> Self {
        let table: Box<dyn Any> = table;
        Self { table: table.downcast().unwrap(), log: Vec::new(), before: Vec::new() }
    }

    /// Clicks through the menus to an action, for the one who is asked alone.
    #[track_caller]
    pub fn declare(&mut self, action: &Action) {
        let skill = &action.skill;
        if self.offers("This one") {
            self.pick("This one");
        }
        self.pick(&skill.name);
        let option = skill.options.get(action.option).map(|(label, _)| format!("Choice/{label}"));
        let count = (action.count > 1).then(|| format!("Attacks/{}", action.count));
        let targets = action.targets.iter().filter(|_| skill.aim != Aim::Nearby);
        let targets: Vec<_> = targets.map(|id| self.name(*id)).collect();
        option.into_iter().chain(count).chain(targets).for_each(|label| _ = self.pick(&label));
        if self.offers("Back") {
            self.pick("Confirm");
        }
    }

    #[track_caller]
    pub fn order(&mut self, order: Order) -> &mut Self {
        let lines = self.table.order(order).unwrap();
        self.log.extend(lines.into_iter().map(|line| line.text));
        assert_eq!(self.table.faults(), Vec::<String>::new());
        self
    }

    #[track_caller]
    pub fn run(&mut self, step: impl Into<Step>) -> &mut Self {
        self.order(crate::rules::femto::order(step))
    }

    pub fn switch(&mut self, switch: Switch) -> &mut Self {
        self.run(GmOrder::Switch(switch, true))
    }

    /// No hits makes it helpless, and no wounds dead.
    pub fn set(&mut self, name: &str, hits: i32, wounds: i32) -> &mut Self {
        let id = self.id(name);
        self.run(GmOrder::SetWounds(id, wounds)).run(GmOrder::SetHits(id, hits))
    }

    fn begin(&mut self) {
        self.before = self.table.view().creatures;
        self.order(Order::Change(
            self.before.iter().map(|it| (it.id, Change::OwnDice(true))).collect(),
        ));
        self.log.clear();
    }

    /// Plays a turn to its end. The plans are as in `"Hero: Slam > Foe; Foe: Hero"`, and whoever is
    /// left out does nothing. The dice are each roll's faces in turn, as in `"7, 3 9"`.
    #[track_caller]
    pub fn turn(&mut self, plans: &str, dice: &str) -> &mut Self {
        self.begin();
        let round = self.round();
        assert!(round.is_some(), "the fight is over");
        self.play(plans, dice, |scene| scene.round() == round)
    }

    /// The Hero alone acts.
    #[track_caller]
    pub fn act(&mut self, labels: &str, dice: &str) -> &mut Self {
        self.turn(&format!("Hero: {labels}"), dice)
    }

    #[track_caller]
    pub fn wait(&mut self, turns: u8) -> &mut Self {
        for _ in 0..turns {
            self.turn("", "");
        }
        self
    }

    /// The Hero uses a skill outside combat.
    #[track_caller]
    pub fn uses(&mut self, skill: &str, labels: &str, dice: &str) -> &mut Self {
        self.begin();
        self.run(Declare::casual(self.id("Hero"), compendium().skills.get(skill).unwrap().clone()));
        self.play(&format!("Hero: {labels}"), dice, |scene| scene.prompt() != Prompt::Nothing)
    }

    /// The lowest face with which the Hero passes a check.
    #[track_caller]
    pub fn least_for(&mut self, check: &str) -> i32 {
        let passes = |face: &i32| {
            self.begin();
            self.run(Declare::check(self.id("Hero"), check)).pick("Roll").faces(&face.to_string());
            self.log[0].ends_with("success")
        };
        (1..=10).find(passes).unwrap()
    }

    #[track_caller]
    fn play(&mut self, plans: &str, dice: &str, goes_on: impl Fn(&Self) -> bool) -> &mut Self {
        let mut plans: Vec<_> = plans.split("; ").filter_map(|it| it.split_once(": ")).collect();
        let mut dice: VecDeque<_> = dice.split(", ").filter(|it| !it.is_empty()).collect();
        while goes_on(self) {
            let Prompt::Decide(menu) = self.prompt() else {
                let Some(typed) = dice.pop_front() else {
                    panic!("no dice for {:?}: {:#?}", self.prompt(), self.log)
                };
                self.faces(typed);
                continue;
            };
            let name = menu.who.map_or("GM".into(), |id| self.name(id));
            match plans.iter().position(|(who, _)| name == *who) {
                Some(own) => self.pick(plans.remove(own).1),
                None => {
                    let idle = ["Done", "Do nothing", "Let it stand", "Fight on"];
                    self.pick(idle.iter().find(|it| self.find(it).is_some()).expect(&menu.prompt))
                }
            };
        }
        assert!(plans.is_empty() && dice.is_empty(), "{plans:?} {dice:?} left: {:#?}", self.log);
        self
    }

    /// A label is a skill, a target, or a setting written as "Row/Label".
    #[track_caller]
    pub fn pick(&mut self, labels: &str) -> &mut Self {
        for label in labels.split(" > ") {
            let Some(index) = self.find(label) else {
                let labels: Vec<_> = self.buttons().into_iter().map(|it| it.label).collect();
                panic!("no \"{label}\" in {labels:?}: {:#?}", self.log)
            };
            assert_eq!(self.buttons()[index].barred, None, "{label}");
            self.order(Order::Answer(index));
        }
        self
    }

    #[track_caller]
    pub fn faces(&mut self, typed: &str) -> &mut Self {
        let Prompt::Roll(request) = self.prompt() else {
            panic!("no roll is asked for: {:#?}", self.log)
        };
        self.order(Order::Dice(Some(read_faces(typed, &request.dice).unwrap())))
    }

    /// Those who declare before this one do nothing.
    #[track_caller]
    pub fn until(&mut self, name: &str) -> &mut Self {
        assert!(self.is_asked(name), "{name} never declares");
        self
    }
}

/// Reading the table. Changes are those of the last turn or deed.
impl Scene {
    pub fn round(&self) -> Option<u32> {
        self.table.conflict().round()
    }

    pub fn prompt(&self) -> Prompt {
        self.table.questions().0
    }

    fn buttons(&self) -> Vec<Button> {
        if let Prompt::Decide(menu) = self.prompt() { menu.buttons } else { Vec::new() }
    }

    fn find(&self, label: &str) -> Option<usize> {
        self.buttons().iter().position(|button| match button.role {
            Role::Switch(_) => false,
            Role::Setting(row) | Role::Overrule(row) => {
                label == button.label || label == format!("{row}/{}", button.label)
            }
            _ => label == button.label,
        })
    }

    #[track_caller]
    pub fn button(&self, label: &str) -> Button {
        self.buttons().swap_remove(self.find(label).expect(label))
    }

    pub fn offers(&self, label: &str) -> bool {
        self.find(label).is_some_and(|index| self.buttons()[index].barred.is_none())
    }

    /// Whether this is open to a creature, when its time to declare comes.
    #[track_caller]
    pub fn can(&mut self, name: &str, label: &str) -> bool {
        self.until(name).offers(label)
    }

    /// Lets the turn go by, unless this creature is asked what it does.
    pub fn is_asked(&mut self, name: &str) -> bool {
        let (id, round) = (self.id(name), self.round());
        while self.round() == round {
            if matches!(self.prompt(), Prompt::Decide(menu) if menu.who == Some(id)) {
                return true;
            }
            self.pick("Do nothing");
        }
        false
    }

    /// How many turns go by until the Hero can use a skill.
    #[track_caller]
    pub fn turns_until(&mut self, skill: &str) -> u8 {
        let is_ready = |_: &u8| self.can("Hero", skill) || self.wait(1).round().is_none();
        (0..20).find(is_ready).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        self.table.view().creatures.into_iter().map(|it| it.name).collect()
    }

    fn name(&self, id: CreatureId) -> String {
        self.table.view().creatures.into_iter().find(|it| it.id == id).unwrap().name
    }

    #[track_caller]
    pub fn seen(&self, name: &str) -> CreatureView {
        let Some(it) = self.table.view().creatures.into_iter().find(|it| it.name == name) else {
            panic!("no {name} among {:?}", self.names())
        };
        it
    }

    #[track_caller]
    pub fn id(&self, name: &str) -> CreatureId {
        self.seen(name).id
    }

    #[track_caller]
    pub fn sheet(&self, name: &str) -> Creature {
        sheet(&self.seen(name))
    }

    /// Its hits and wounds now.
    #[track_caller]
    pub fn has(&mut self, name: &str, hits: i32, wounds: i32) -> &mut Self {
        let it = self.sheet(name);
        assert_eq!((it.hits.0, it.wounds.0), (hits, wounds), "{name}: {:#?}", self.log);
        self
    }

    /// It has lost this many hits, and no wound.
    #[track_caller]
    pub fn lost(&mut self, name: &str, hits: i32) -> &mut Self {
        let was = sheet(self.before.iter().find(|it| it.name == name).unwrap());
        self.has(name, was.hits.0 - hits, was.wounds.0)
    }

    /// The Foe has lost this many hits.
    #[track_caller]
    pub fn deals(&mut self, hits: i32) -> &mut Self {
        self.lost("Foe", hits)
    }

    #[track_caller]
    pub fn is(&mut self, name: &str, fate: Fate) -> &mut Self {
        assert_eq!(self.sheet(name).fate, fate, "{name}: {:#?}", self.log);
        self
    }

    /// The turns of recharge that one of the Hero's skills has left.
    pub fn recharge(&self, skill: &str) -> u8 {
        self.sheet("Hero").recharges.0.get(skill).map_or(0, |recharge| recharge.turns)
    }

    #[track_caller]
    pub fn logged(&mut self, words: &str) -> &mut Self {
        assert!(self.log.iter().any(|it| it.contains(words)), "no \"{words}\" in {:#?}", self.log);
        self
    }
}
