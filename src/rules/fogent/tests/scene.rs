//! A table on a small map, where everybody has real dice.

use std::{any::Any, ops::RangeInclusive, sync::Arc};

use super::*;
use crate::{
    dice::{Generator, read_faces},
    map::{Map, Segment},
    rules::fogent::{
        Fogent, Step,
        pool::written,
        trial::{Opposition, Trial},
    },
    table::{
        AnyTable, Body, Button, Change, CreatureId, CreatureView, Field, Menu, Pace, Prompt, Role,
        SceneOrder, Setup, Side, Spot, Table, Token,
    },
};

const SIZE_IN_CELLS: (i32, i32) = (26, 12);

pub struct Scene {
    pub table: Box<Table<Fogent>>,
    pub log: Vec<String>,
    pub orders: usize,
    cast: Vec<(String, CreatureId)>,
}

/// The middle of the cell "5 6".
fn cell(text: &str) -> Vec2 {
    let (x, y) = text.split_once(' ').unwrap();
    Vec2::new(x.parse().unwrap(), y.parse().unwrap()) + 0.5
}

/// Setting the scene.
impl Scene {
    /// Each side is written as names and cells: `"Fighter 5 5, Archer 2 5"`.
    pub fn of(party: &str, foes: &str) -> Self {
        Self::walled(&[], party, foes)
    }

    /// The Fighter, with the Dummy next to it.
    pub fn duel() -> Self {
        Self::of("Fighter 5 5", "Dummy 6 5")
    }

    pub fn walled(walls: &[[f32; 4]], party: &str, foes: &str) -> Self {
        let table: Box<dyn Any> = RULES.clone().new_table(Generator::seeded(0), Pace::Stepwise);
        let mut scene =
            Self { table: table.downcast().unwrap(), log: Vec::new(), orders: 0, cast: Vec::new() };
        let walls = walls.iter().map(|&[a, b, c, d]| Segment(Vec2::new(a, b), Vec2::new(c, d)));
        let size = Vec2::new(SIZE_IN_CELLS.0 as f32, SIZE_IN_CELLS.1 as f32);
        let map = Map { name: "Yard".into(), size, walls: walls.collect(), ..default() };
        scene.order(Order::OpenMap(Arc::new(map))).configure(default());
        for (side, all) in [(Side::Party, party), (Side::Foes, foes)] {
            for placement in all.split(", ") {
                let (entry, at) = placement.split_once(' ').unwrap();
                let (entry, spot) = (entry.into(), Spot::At(cell(at)));
                scene.order(Order::Add { entry, side: Some(side), spot, hidden: false });
            }
        }
        scene.cast = scene.table.view().creatures.into_iter().map(|c| (c.name, c.id)).collect();
        let own_dice = scene.cast.iter().map(|(_, id)| (*id, Change::OwnDice(true))).collect();
        scene.order(Order::Change(own_dice));
        scene
    }

    pub fn configure(&mut self, setup: Setup) -> &mut Self {
        self.order(Order::Scene(SceneOrder::Configure(Setup { fog_by_hand: true, ..setup })))
    }

    pub fn light(&mut self, ambient: Ambient) -> &mut Self {
        self.configure(Setup { ambient, ..default() })
    }

    /// Lays terrain over whole columns of the map.
    pub fn strip(&mut self, columns: RangeInclusive<i32>, terrain: Terrain) -> &mut Self {
        let cells = columns.flat_map(|x| (0..SIZE_IN_CELLS.1).map(move |y| [x, y])).collect();
        self.order(Order::Scene(SceneOrder::Terrain(cells, Some(terrain))))
    }

    #[track_caller]
    pub fn edit(&mut self, name: &str, edit: impl FnOnce(&mut Creature)) -> &mut Self {
        let mut sheet = self.sheet(name);
        edit(&mut sheet);
        assert_eq!(sheet.stats().fault(), None);
        self.run(GmOrder::Rewrite(self.id(name), Box::new(sheet), "is changed".into()))
    }

    /// Makes it a hero, with this many Destiny Points.
    pub fn hero(&mut self, name: &str, destiny: u8) -> &mut Self {
        self.edit(name, |it| (it.profile.hero, it.points.destiny) = (true, destiny))
    }

    pub fn train(&mut self, name: &str, skill: &str, level: i8) -> &mut Self {
        self.edit(name, |it| {
            compendium().train(&mut it.training, &skill.into(), Some(level)).unwrap()
        })
    }

    /// Effects are written as in a content file.
    pub fn grant(&mut self, name: &str, effects: &str) -> &mut Self {
        self.edit(name, |it| it.traits.0.extend(with_effects(effects).traits.0))
    }

    pub fn give(&mut self, name: &str, item: &str, count: u16, stowed: Stowed) -> &mut Self {
        self.edit(name, |it| it.gear.add(compendium().item(item).unwrap(), count, stowed))
    }

    pub fn injure(&mut self, name: &str, severity: Severity) -> &mut Self {
        self.edit(name, |it| it.injuries.0.push(Injury::with(severity, DamageType::Slash)))
    }

    pub fn harm(&mut self, name: &str, levels: u8, kind: DamageType) -> &mut Self {
        self.run(GmOrder::Harm { who: vec![self.id(name)], levels, kind, penetration: 0 })
    }

    pub fn afflict(&mut self, name: &str, condition: Condition) -> &mut Self {
        self.run(GmOrder::Afflict(vec![self.id(name)], condition, None))
    }

    pub fn afflict_by(&mut self, name: &str, condition: Condition, by: &str) -> &mut Self {
        self.run(GmOrder::Afflict(vec![self.id(name)], condition, Some(self.id(by))))
    }

    pub fn conceal(&mut self, name: &str) -> &mut Self {
        self.run(GmOrder::Conceal(vec![self.id(name)], true))
    }

    /// Gives it wings, and knocks it out of the air from this many cells up.
    pub fn drop_from(&mut self, name: &str, elevation: i16) -> &mut Self {
        let aloft = (self.id(name), Change::Body(Body { elevation, ..default() }));
        self.grant(name, "Moves(Flight)").order(Order::Change(vec![aloft]));
        self.afflict(name, Condition::Prone)
    }
}

/// Playing.
impl Scene {
    #[track_caller]
    pub fn order(&mut self, order: Order) -> &mut Self {
        let lines = self.table.order(order).unwrap();
        self.log.extend(lines.into_iter().map(|line| line.text));
        self.orders += 1;
        assert_eq!(self.table.faults(), Vec::<String>::new());
        self
    }

    #[track_caller]
    pub fn run(&mut self, step: impl Into<Step>) -> &mut Self {
        self.order(crate::rules::fogent::order(step))
    }

    /// Begins a conflict if none is under way. The party wins any tie for the turn order.
    pub fn fight(&mut self) -> &mut Self {
        if self.round().is_none() {
            self.order(Order::BeginConflict);
        }
        while let (Some(0), Prompt::Count(request, _)) = (self.round(), self.prompt()) {
            let is_party = *self.table.get::<Side>(request.who) == Side::Party;
            self.order(Order::Count(is_party.into()));
        }
        self
    }

    /// Those who declare before this one do nothing.
    #[track_caller]
    pub fn until(&mut self, name: &str) -> &mut Self {
        let round = self.fight().round();
        while self.acting() != name {
            assert_eq!(self.round(), round, "{name} never declares");
            self.pick("Other > Go");
        }
        self
    }

    /// The round's declarations, as in `"Archer: Stand still > Dummy; Dummy: Defend > Go"`.
    /// Whoever is left out does nothing.
    #[track_caller]
    pub fn declare(&mut self, plans: &str) -> &mut Self {
        let mut plans: Vec<_> =
            plans.split("; ").filter_map(|plan| plan.split_once(": ")).collect();
        let round = self.fight().round();
        while self.round() == round && self.question().contains(" declare") {
            let name = self.acting();
            let own = plans.iter().position(|(who, _)| name.starts_with(who));
            self.pick(own.map_or("Other > Go", |own| plans.remove(own).1));
        }
        assert!(plans.is_empty(), "{plans:?} were never declared: {:#?}", self.log);
        self
    }

    /// Picks each label in turn. "Go" is whichever confirms, and "@5 6" is a click on that cell.
    #[track_caller]
    pub fn pick(&mut self, labels: &str) -> &mut Self {
        for label in labels.split(" > ") {
            match label.strip_prefix('@') {
                Some(at) => self.order(Order::Point(cell(at))),
                None => self.order(Order::Answer(self.index(label))),
            };
        }
        self
    }

    /// Types the wins of each roll in turn, as in `"Fighter 3, Dummy 1"`.
    #[track_caller]
    pub fn wins(&mut self, rolls: &str) -> &mut Self {
        for roll in rolls.split(", ") {
            let (name, wins) = roll.rsplit_once(' ').unwrap();
            assert_eq!(self.asked().0, name, "{:#?}", self.log);
            self.order(Order::Count(wins.parse().unwrap()));
        }
        self
    }

    #[track_caller]
    pub fn faces(&mut self, typed: &str) -> &mut Self {
        let (Prompt::Roll(request) | Prompt::Count(request, _)) = self.prompt() else {
            panic!("no roll is asked for: {:#?}", self.log)
        };
        self.order(Order::Dice(Some(read_faces(typed, &request.dice).unwrap())))
    }

    /// The Fighter stays where it is, and beats the Dummy's Evasion by this much.
    #[track_caller]
    pub fn victory(&mut self, levels: u8) -> &mut Self {
        self.declare("Fighter: Attack > Stay > Dummy").wins(&format!("Fighter {levels}, Dummy 0"))
    }

    /// Rolls no wins for the next two pools, and gives the edges that they were rolled with.
    #[track_caller]
    pub fn edges(&mut self) -> [Edge; 2] {
        [self.edge(), self.edge()]
    }

    #[track_caller]
    pub fn edge(&mut self) -> Edge {
        let (.., edge) = self.asked();
        self.order(Order::Count(0));
        edge
    }

    pub fn trial(&self, name: &str, skill: &str, level: u8) -> Trial {
        Trial::with(vec![self.id(name)], skill.into(), Opposition::Level(level))
    }

    /// The edge with which it makes a plain check.
    #[track_caller]
    pub fn edge_on(&mut self, name: &str, skill: &str) -> Edge {
        self.run(self.trial(name, skill, 1)).edge()
    }
}

/// Reading the table.
impl Scene {
    #[track_caller]
    pub fn id(&self, name: &str) -> CreatureId {
        self.cast.iter().find(|(own, _)| own == name).expect(name).1
    }

    fn name(&self, id: CreatureId) -> String {
        self.cast.iter().find(|(_, own)| *own == id).unwrap().0.clone()
    }

    pub fn seen(&self, name: &str) -> CreatureView {
        self.table.view().creatures.into_iter().find(|it| it.name == name).unwrap()
    }

    pub fn sheet(&self, name: &str) -> Creature {
        self.seen(name).card.sheet.downcast_ref::<Creature>().unwrap().clone()
    }

    pub fn at(&self, name: &str) -> (i32, i32) {
        self.table.get::<Token>(self.id(name)).pos_in_cells.floor().as_ivec2().into()
    }

    pub fn is(&self, name: &str, condition: Condition) -> bool {
        self.sheet(name).stats().is(condition)
    }

    /// The level of each.
    pub fn injuries(&self, name: &str) -> Vec<u8> {
        self.sheet(name).injuries.0.iter().map(|injury| injury.severity.level()).collect()
    }

    pub fn held(&self, name: &str) -> Vec<String> {
        self.sheet(name).gear.held().map(|stack| stack.title()).collect()
    }

    pub fn round(&self) -> Option<u32> {
        self.table.conflict().round()
    }

    pub fn prompt(&self) -> Prompt {
        self.table.questions().0
    }

    fn menu(&self) -> Option<Menu> {
        if let Prompt::Decide(menu) = self.prompt() { Some(menu) } else { None }
    }

    pub fn question(&self) -> String {
        self.menu().map(|menu| menu.prompt).unwrap_or_default()
    }

    pub fn acting(&self) -> String {
        self.menu().and_then(|menu| menu.who).map(|id| self.name(id)).unwrap_or_default()
    }

    /// Who is to count wins, on which dice and with what edge.
    #[track_caller]
    pub fn asked(&self) -> (String, String, Edge) {
        let Prompt::Count(request, wins_from) = self.prompt() else {
            panic!("no wins are asked for, but \"{}\": {:#?}", self.question(), self.log)
        };
        let edges = [SuperAdvantage, Advantage, Normal, Disadvantage, SuperDisadvantage];
        (self.name(request.who), written(&request.dice), edges[usize::from(wins_from) - 2])
    }

    #[track_caller]
    pub fn asks(&mut self, name: &str, dice: &str, edge: Edge) -> &mut Self {
        assert_eq!(self.asked(), (name.into(), dice.into(), edge), "{:#?}", self.log);
        self
    }

    fn buttons(&self) -> Vec<Button> {
        self.menu().map(|menu| menu.buttons).unwrap_or_default()
    }

    pub fn labels(&self) -> Vec<String> {
        self.buttons().into_iter().map(|button| button.label).collect()
    }

    /// The last button with this label, with or without its cost, or written as "Row/Label".
    fn find(&self, label: &str) -> Option<usize> {
        self.buttons().iter().rposition(|button| match button.role {
            Role::Confirm if label == "Go" => true,
            Role::Overrule(row) if label.contains('/') => {
                label == format!("{row}/{}", button.label)
            }
            _ => button.label == label || button.label.split(" · ").next() == Some(label),
        })
    }

    #[track_caller]
    fn index(&self, label: &str) -> usize {
        let Some(index) = self.find(label) else {
            panic!("no \"{label}\" in {:?}: {:#?}", self.labels(), self.log)
        };
        index
    }

    pub fn offers(&self, label: &str) -> bool {
        self.find(label).is_some_and(|index| self.buttons()[index].barred.is_none())
    }

    #[track_caller]
    pub fn button(&self, label: &str) -> Button {
        self.buttons().swap_remove(self.index(label))
    }

    /// What it costs whoever is declaring to go to a cell, as in "15 ft of 30 ft".
    pub fn cost(&self, to: &str) -> String {
        let field = self.buttons().into_iter().find_map(|button| button.field);
        let foothold = field.as_deref().and_then(|field: &Field| field.foothold(cell(to)));
        foothold.map_or("out of reach".into(), |foothold| foothold.note.clone())
    }

    /// How many lines of the log have these words.
    pub fn mentions(&self, words: &str) -> usize {
        self.log.iter().filter(|line| line.contains(words)).count()
    }

    #[track_caller]
    pub fn logged(&mut self, words: &str) -> &mut Self {
        assert!(self.mentions(words) > 0, "no \"{words}\" in {:#?}", self.log);
        self
    }
}
