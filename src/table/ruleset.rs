//! A game together with its content, with the game's types erased.

use std::{any::Any, sync::Arc};

use super::{
    AnyTable, Card, Catalogue, Coverage, Demo, Entry, Game, Gloss, Odds, Pace, Registry, Saved,
    StatBlock, Table, play::registry,
};
use crate::{
    content::{Index, Miss, Problem, Problems, Source, same_key},
    dice::{Expression, Generator},
    map::Trap,
    travel::Tables,
};

/// The content file that holds a game's demo rather than its entries.
const DEMO_FILE: &str = "demo.ron";

pub type Ruleset = Arc<dyn Library>;

pub trait Library: Any + Send + Sync {
    /// Heroes first, then by level and name.
    fn entries(&self) -> Vec<&Entry>;
    /// Finds an entry by its id or its name.
    fn entry(&self, name: &str) -> Result<(&Entry, StatBlock), Miss>;
    /// The entry's card, as it would be on arriving.
    fn card(&self, name: &str) -> Option<Card>;
    /// The whole sheet behind one of this game's cards.
    fn stat_block(&self, card: &Card) -> Option<StatBlock>;
    /// Whether the creature belongs to another, as a minion does.
    fn follows(&self, card: &Card) -> bool;
    /// The game's own `Content`.
    fn content(&self) -> &dyn Any;
    fn coverage(&self) -> Coverage;
    fn glossary(&self) -> Vec<Gloss>;
    fn demo(&self) -> &Demo;
    fn tables(&self) -> &Tables;

    /// Orders that each enlist a random hero, one of every level from the lowest up.
    #[cfg(test)]
    fn random_heroes(&self, generator: &mut Generator) -> Vec<super::Order>;
    #[cfg(test)]
    fn random_order(&self, who: [super::CreatureId; 2], generator: &mut Generator) -> super::Order;
    fn odds(&self, roll: &Expression, target: i32, edge: Option<&str>) -> Result<Odds, String>;
    /// A trap's check and harm, in the game's words.
    fn trap_terms(&self, trap: &Trap) -> String;
    fn new_table(self: Arc<Self>, generator: Generator, pace: Pace) -> Box<dyn AnyTable>;
    fn load_table(self: Arc<Self>, saved: &Saved, pace: Pace) -> Result<Box<dyn AnyTable>, String>;
}

pub(super) struct Rules<G: Game> {
    pub(super) registry: Registry,
    creatures: Index<(Entry, G::Creature)>,
    pub(super) content: Arc<G::Content>,
    demo: Demo,
    pub(super) tables: Tables,
}

/// `sources` are the game's built-in files, then any others.
pub fn load_rules<G: Game>(sources: &[Source]) -> Result<Ruleset, Problems> {
    let at = sources.iter().position(|source| source.path.ends_with(DEMO_FILE));
    let mut sources = sources.to_vec();
    let demo_file = sources.remove(at.ok_or_else(|| Problem::new(DEMO_FILE, "is missing"))?);
    let tables: Vec<Source> = sources.extract_if(.., |source| Tables::are_in(source)).collect();
    let mut creatures = Index::of("hero or creature");
    let Catalogue { creatures: all, content } = G::catalogue(&sources)?;
    for (entry, creature) in all {
        creatures.insert(&entry.id.clone(), (entry, creature));
    }
    let (content, demo) = (Arc::new(content), demo_file.parse()?);
    let tables = Tables::read(&tables, |name| find(&creatures, name).map(drop))?;
    let rules = Rules::<G> { registry: registry::<G>(), creatures, content, demo, tables };
    let mut problems = Problems::default();
    problems.0.extend(rules.demo.fault().map(|fault| Problem::new(&demo_file.path, fault)));
    for name in rules.demo.cast.iter().map(|placement| &placement.entry) {
        problems.note(rules.find(name).map_err(|miss| demo_file.problem_at(name, name, miss)));
    }
    problems.or(Arc::new(rules))
}

fn find<'a, C>(all: &'a Index<(Entry, C)>, name: &str) -> Result<&'a (Entry, C), Miss> {
    let by_name = || all.values().find(|(entry, _)| same_key(&entry.name, name));
    all.find(name).or_else(|miss| by_name().ok_or(miss))
}

impl<G: Game> Rules<G> {
    pub(super) fn find(&self, name: &str) -> Result<&(Entry, G::Creature), Miss> {
        find(&self.creatures, name)
    }
}

impl<G: Game> Library for Rules<G> {
    fn entries(&self) -> Vec<&Entry> {
        let mut entries: Vec<&Entry> = self.creatures.values().map(|(entry, _)| entry).collect();
        entries.sort_by_key(|entry| (entry.kind, entry.level, &entry.name));
        entries
    }

    fn entry(&self, name: &str) -> Result<(&Entry, StatBlock), Miss> {
        self.find(name).map(|(entry, creature)| (entry, G::stat_block(creature)))
    }

    fn card(&self, name: &str) -> Option<Card> {
        let mut world = bevy::ecs::world::World::new();
        G::card(world.spawn(self.find(name).ok()?.1.clone()).as_readonly())
    }

    fn stat_block(&self, card: &Card) -> Option<StatBlock> {
        card.sheet.downcast_ref().map(G::stat_block)
    }

    fn follows(&self, card: &Card) -> bool {
        card.sheet.downcast_ref().is_some_and(G::follows)
    }

    fn content(&self) -> &dyn Any {
        &*self.content
    }

    fn coverage(&self) -> Coverage {
        G::coverage(&self.content)
    }

    fn glossary(&self) -> Vec<Gloss> {
        G::glossary(&self.content)
    }

    fn demo(&self) -> &Demo {
        &self.demo
    }

    fn tables(&self) -> &Tables {
        &self.tables
    }

    #[cfg(test)]
    fn random_heroes(&self, generator: &mut Generator) -> Vec<super::Order> {
        let heroes = G::random_heroes(&self.content, generator).into_iter();
        heroes.map(|(name, hero)| super::Order::Enlist(name, Arc::new(hero))).collect()
    }

    #[cfg(test)]
    fn random_order(&self, who: [super::CreatureId; 2], generator: &mut Generator) -> super::Order {
        super::Order::Game(Arc::new(G::random_order(who, generator)))
    }

    fn odds(&self, roll: &Expression, target: i32, edge: Option<&str>) -> Result<Odds, String> {
        G::odds(roll, target, edge)
    }

    fn trap_terms(&self, trap: &Trap) -> String {
        G::check_terms(trap.aptitude, trap.challenge, trap.harm)
    }

    fn new_table(self: Arc<Self>, generator: Generator, pace: Pace) -> Box<dyn AnyTable> {
        Box::new(Table::new(self, generator, pace))
    }

    fn load_table(self: Arc<Self>, saved: &Saved, pace: Pace) -> Result<Box<dyn AnyTable>, String> {
        Ok(Box::new(Table::from_saved(self, saved, pace)?))
    }
}
