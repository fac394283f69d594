//! A small stocked dungeon, on a table of any game.

use std::sync::{Arc, LazyLock};

use bevy::math::Vec2;

use crate::{
    dice::{Generator, read_faces},
    games::GAMES,
    map::{Dungeon, Map},
    table::*,
};

static RULES: LazyLock<Vec<Ruleset>> =
    LazyLock::new(|| GAMES.iter().map(|game| game.rules(&[]).unwrap()).collect());

pub struct Cellar {
    pub table: Box<dyn AnyTable>,
    pub rules: Ruleset,
    pub dungeon: Dungeon,
}

/// The middle of a cell.
pub fn cell(x: i32, y: i32) -> Vec2 {
    Vec2::new(x as f32, y as f32) + 0.5
}

impl Cellar {
    pub fn in_each_game() -> impl Iterator<Item = Self> {
        GAMES.iter().map(|game| Self::of(game.id))
    }

    /// The demo's first three heroes are at the entrance. Its fourth foe, a weak one in each game,
    /// keeps the guardroom as a pair and the vault alone.
    pub fn of(game: &str) -> Self {
        let rules = RULES[GAMES.iter().position(|it| it.id == game).unwrap()].clone();
        let foe = &rules.demo().cast[7].entry;
        let mut levels: Vec<Map> = ron::from_str(include_str!("cellar.ron")).unwrap();
        levels[0].ambushes[0].foes = vec![foe.clone(); 2];
        levels[1].ambushes[0].foes = vec![foe.clone()];
        let dungeon = Dungeon { name: "Cellar".into(), concept: "Hush: smugglers.".into(), levels };
        let table = rules.clone().new_table(Generator::seeded(0), Pace::Stepwise);
        let mut cellar = Self { table, rules: rules.clone(), dungeon };
        for entry in rules.demo().cast[..3].iter().map(|it| it.entry.clone()) {
            cellar.order(Order::Add { entry, side: None, spot: Spot::Near(None), hidden: false });
        }
        cellar.edit(|_| {});
        cellar
    }

    pub fn opening(&self) -> Order {
        Order::OpenDungeon {
            dungeon: Arc::new(self.dungeon.clone()),
            source: Some("cellar".into()),
        }
    }

    /// Changes the dungeon, and opens it again.
    #[track_caller]
    pub fn edit(&mut self, edit: impl FnOnce(&mut Vec<Map>)) -> &mut Self {
        edit(&mut self.dungeon.levels);
        self.order(self.opening())
    }

    #[track_caller]
    pub fn order(&mut self, order: Order) -> &mut Self {
        self.table.order(order).unwrap();
        assert_eq!(self.table.faults(), Vec::<String>::new());
        self
    }

    /// The reason that it is refused for, which must leave everything as it was.
    #[track_caller]
    pub fn refusal(&mut self, order: Order) -> String {
        let (saved, players) = (self.table.save(), self.view().for_players());
        let refusal = self.table.order(order).unwrap_err().to_string();
        self.order(Order::Change(Vec::new()));
        assert!(self.table.save() == saved && self.view().for_players() == players);
        refusal
    }

    #[track_caller]
    pub fn scene(&mut self, order: SceneOrder) -> &mut Self {
        self.order(Order::Scene(order))
    }

    #[track_caller]
    pub fn stock(&mut self, order: StockOrder) -> &mut Self {
        self.order(Order::Stock(order))
    }

    pub fn without_gm(&mut self) -> &mut Self {
        self.order(Order::RunWithoutGm(Some(Ai::Plain)))
    }

    pub fn real_dice(&mut self) -> &mut Self {
        self.order(Order::Change(
            self.party().iter().map(|id| (*id, Change::OwnDice(true))).collect(),
        ))
    }

    #[track_caller]
    pub fn march(&mut self, x: i32, y: i32) -> &mut Self {
        self.order(Order::March(self.party()[0], cell(x, y)))
    }

    #[track_caller]
    pub fn roll(&mut self, typed: &str) -> &mut Self {
        let prompt = self.view().prompt;
        let Prompt::Roll(request) = prompt else { panic!("no roll is asked for: {prompt:?}") };
        self.order(Order::Dice(Some(read_faces(typed, &request.dice).unwrap())))
    }

    /// Picks the first choice whose label starts so.
    #[track_caller]
    pub fn pick(&mut self, label: &str) -> &mut Self {
        let buttons = self.view().menu().unwrap().buttons.clone();
        let index = buttons.iter().position(|it| it.label.starts_with(label));
        self.order(Order::Answer(index.unwrap_or_else(|| panic!("no {label} in {buttons:#?}"))))
    }

    /// Passes up whatever is offered.
    pub fn carry_on(&mut self) -> &mut Self {
        while let Some(index) = self
            .view()
            .menu()
            .and_then(|menu| menu.buttons.iter().position(|button| button.role == Role::Decline))
        {
            self.order(Order::Answer(index));
        }
        self
    }

    /// The AI answers for everybody, until nothing is asked.
    pub fn play_out(&mut self) -> &mut Self {
        let mut generator = Generator::seeded(0);
        for _ in 0..200 {
            let Some(advice) = self.table.advise(Ai::Plain, 1, &mut generator).pop() else {
                return self;
            };
            self.order(Order::Heed(advice));
        }
        let log: Vec<String> = self.view().log.into_iter().map(|line| line.text.clone()).collect();
        panic!("it never ends, at {:?}: {log:#?}", Side::ALL.map(|side| self.cells(side)));
    }

    pub fn view(&self) -> View {
        self.table.view()
    }

    pub fn party(&self) -> Vec<CreatureId> {
        self.view().live.marchers
    }

    pub fn leader<T: Clone + 'static>(&self) -> T {
        self.sheet(0)
    }

    pub fn sheet<T: Clone + 'static>(&self, hero: usize) -> T {
        self.view().creatures[hero].card.sheet.downcast_ref::<T>().unwrap().clone()
    }

    /// The cells that a side's tokens are in, on whichever scene.
    pub fn cells(&self, side: Side) -> Vec<[i32; 2]> {
        let tokens = self.view().creatures.into_iter().filter(|it| it.side == side);
        tokens.filter_map(|it| Some(it.token?.pos_in_cells.floor().as_ivec2().to_array())).collect()
    }

    pub fn progress(&self) -> Progress {
        self.view().scene.place.scene.progress.clone()
    }

    pub fn open_doors(&self) -> Vec<bool> {
        self.view().scene.place.portals().map(|(_, state)| state.open).collect()
    }

    pub fn danger(&self) -> u8 {
        self.view().clocks[0].1.filled
    }

    pub fn mentions(&self, words: &str) -> usize {
        self.view().log.iter().filter(|line| line.text.contains(words)).count()
    }
}
