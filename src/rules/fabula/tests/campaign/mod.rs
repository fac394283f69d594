//! The rules around and between conflicts.

mod advancement;
mod battlefield;
mod building;
mod dungeons;
mod knowledge;
mod loot;
mod nights;
mod options;
mod projects;
mod resting;
mod rituals;
mod saga;
mod shopping;
mod trials;
mod villains;

use std::{any::Any, sync::LazyLock};

use super::{Scene, rules};
use crate::{
    dice::Generator,
    rules::fabula::{
        compendium::Compendium,
        effect::Effect,
        gear::Ware,
        ledger::Ledger,
        night::Session,
        orders::GmOrder,
        outcome::{Goal, Opposition},
        terms::{Attribute, DamageType, Score, Status, Switch},
        training::Lesson,
        trial::Trial,
    },
    table::{
        AnyTable, Clock, ClockId, ClockKind, Conflict, Order, Pace, Prompt, Ruleset, Side, Spot,
    },
};

static RULES: LazyLock<Ruleset> = LazyLock::new(|| rules(include_str!("cast.ron")).unwrap());

fn compendium() -> &'static Compendium {
    RULES.content().downcast_ref().unwrap()
}

fn ware(name: &str) -> Ware {
    compendium().wares.find(name).unwrap().clone()
}

/// No conflict yet. As in any `Scene`, dice are typed in and heroes have no Fabula Points.
fn camp(cast: &[&str]) -> Scene {
    let table: Box<dyn Any> = RULES.clone().new_table(Generator::seeded(0), Pace::Stepwise);
    let mut scene = Scene { table: table.downcast().unwrap() };
    cast.iter().for_each(|entry| _ = scene.add(entry));
    scene
}

/// A conflict in which the heroes go first.
fn battle(cast: &[&str]) -> Scene {
    let mut scene = camp(cast);
    scene.begin_battle();
    scene
}

impl Scene {
    fn begin_battle(&mut self) -> &mut Self {
        self.order(Order::BeginConflict).pick("Heroes go first")
    }

    fn optional_rule(&mut self, switch: Switch, on: bool) -> &mut Self {
        self.run(GmOrder::Switch(switch, on))
    }

    fn books(&self) -> Ledger {
        self.table.view().ledger.downcast_ref::<Ledger>().unwrap().clone()
    }

    fn purse(&self, name: &str) -> u32 {
        self.sheet(name).career.zenit
    }

    fn fund(&mut self, name: &str, zenit: u32) -> &mut Self {
        self.edit(name, |hero| hero.career.zenit = zenit)
    }

    fn fabula_of(&self, name: &str) -> i32 {
        self.sheet(name).fabula_points.0
    }

    fn backpack_of(&self, name: &str) -> Vec<String> {
        self.sheet(name).gear.carried.iter().map(|ware| ware.name().to_owned()).collect()
    }

    fn bestow_skill(&mut self, name: &str, skill: &str, level: u8) -> &mut Self {
        self.edit(name, |hero| hero.set_skill(compendium().skills.find(skill).unwrap(), level))
    }

    fn begin_night(&mut self, present: &[&str]) -> &mut Self {
        self.run(Session::Begin(present.iter().map(|name| self.id(name)).collect()))
    }

    fn end_night(&mut self) -> &mut Self {
        self.run(Session::End { winners: Vec::new(), summary: String::new() })
    }

    /// Level and Experience Points.
    fn standing_of(&self, name: &str) -> (u8, u16) {
        let hero = self.sheet(name);
        (hero.profile.level, hero.career.experience)
    }

    /// One of eight sections.
    fn wind_clock(&mut self, kind: ClockKind, filled: u8) -> ClockId {
        let clock = Clock { name: "Tide".into(), kind, sections: 8, filled, secret: false };
        self.order(Order::SetClock(None, clock)).table.view().clocks.pop().unwrap().0
    }

    fn sections_filled(&self) -> Vec<u8> {
        self.table.view().clocks.iter().map(|(_, clock)| clock.filled).collect()
    }

    /// DEX + INS, alone.
    fn trial_of(&self, name: &str, opposition: Opposition, clock: Option<ClockId>) -> Trial {
        Trial {
            name: "Anticipate".into(),
            who: self.id(name),
            supporters: Vec::new(),
            formula: [Attribute::Dex, Attribute::Ins],
            modifier: 0,
            opposition,
            goal: Goal { clock, erase: false },
        }
    }

    fn call_check(&mut self, name: &str, difficulty: i32, clock: Option<ClockId>) -> &mut Self {
        self.run(self.trial_of(name, Opposition::Difficulty(difficulty), clock))
    }

    fn is_at_ease(&self) -> bool {
        self.table.view().prompt == Prompt::Nothing
    }

    fn times_logged(&self, text: &str) -> usize {
        self.table.view().log.iter().filter(|line| line.text.contains(text)).count()
    }
}
