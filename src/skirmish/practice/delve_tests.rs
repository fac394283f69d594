//! Dungeons played alone, by following the guide and letting the plain AI fight.

use std::sync::Arc;

use bevy::math::UVec2;

use super::{tests::Solo, *};
use crate::{
    games::GAMES,
    map::{Layout, Recipe, generate},
    skirmish::{answer, rehearsal, stocking::stocked},
    table::{Ai, Delve},
};

/// Stocked with the game's weakest creatures, since drawing foes takes seconds.
fn easy_dungeon(rules: &Ruleset, layout: Layout, seed: u64) -> Arc<Dungeon> {
    let dungeon = generate(&Recipe { layout, size: UVec2::new(26, 20), seed }).unwrap();
    let mut generator = Generator::seeded(seed);
    let foes = Ladder::new(rules, 2).lineup(1, &mut generator);
    stocked(dungeon, |fields| Ok(vec![foes; fields.len()]), &mut generator).unwrap().into()
}

fn delving(game: usize, layout: Layout, seed: u64) -> Solo {
    let rules = GAMES[game].rules(&[]).unwrap();
    let dungeon = easy_dungeon(&rules, layout, seed);
    let (practice, table) = Practice::delve(&rules, &[], dungeon, seed).unwrap();
    Solo { rules, practice, table }
}

impl Solo {
    /// Goes on until `is_done`, or until the guide has nothing left.
    fn explore(&mut self, is_done: impl Fn(&View) -> bool) -> Delve {
        let mut generator = Generator::seeded(0);
        for _ in 0..2000 {
            let order = answer(Ai::Plain, &mut *self.table, &mut generator).or_else(|| {
                let view = self.table.view();
                next_lead(&view).filter(|_| !is_done(&view)).map(|lead| lead.order)
            });
            let Some(order) = order else { return self.table.view().delve.unwrap() };
            self.table.order(order).unwrap();
            self.practice.observe(&*self.table);
        }
        panic!("the party is going round in circles");
    }

    fn wins(&self) -> u32 {
        self.practice.records.values().map(|it| it.won).max().unwrap_or(0)
    }
}

#[test]
fn a_generated_dungeon_is_played_to_its_end_in_each_game() {
    for (game, layout) in
        [(0, Layout::Rooms), (1, Layout::Rooms), (1, Layout::Caves), (2, Layout::Caves)]
    {
        let mut solo = delving(game, layout, game as u64);
        assert!(!solo.table.view().delve.unwrap().won);
        let Delve { won, lost, fights, treasures, .. } = solo.explore(|_| false);
        assert!(won && !lost && fights[0] >= 2, "game {game}, {layout}: {fights:?}");
        assert_eq!([fights[0], treasures[0]], [fights[1], treasures[1]], "game {game}, {layout}");
        assert_eq!(solo.wins() as usize, fights[0]);
    }
}

#[test]
fn a_delve_can_be_resumed_rewound_begun_again_and_left() {
    let mut solo = delving(2, Layout::Rooms, 3);
    let start = solo.table.save().unwrap().state;
    let is_over = |view: &View| matches!(view.conflict, Conflict::Over { .. });
    solo.explore(is_over);
    solo.table.order(Order::Rewind(3)).unwrap();
    assert!(solo.table.conflict().round().is_some());
    // As after a restart.
    solo.practice = ron::from_str(&ron::to_string(&solo.practice).unwrap()).unwrap();
    solo.table = solo.rules.clone().load_table(&solo.table.save().unwrap(), Pace::Brisk).unwrap();
    assert_eq!((solo.explore(is_over).fights[0], solo.wins()), (1, 1));
    solo.make(Move::Rematch).unwrap();
    assert!(ron::to_string(&solo.table.save().unwrap().state) == ron::to_string(&start));
    assert_eq!((solo.explore(is_over).fights[0], solo.wins()), (1, 2));
    solo.make(Move::ToCamp).unwrap();
    assert!(solo.practice.bout.is_none() && solo.table.view().delve.is_none());
}

#[test]
fn the_set_up_plays_a_map_of_ones_own_and_names_a_foe_that_the_game_lacks() {
    let ground = Ground::Own("mine.ron".into());
    let mut solo = Solo::of(2, Plan { opposition: Opposition::Dungeon, ground, ..Plan::default() });
    let mut make = |dungeon: &Dungeon| {
        let means = Means { rules: &solo.rules, seed: 5, read_map: &|_| Ok(dungeon.clone()) };
        solo.practice.make(Move::Fight, &solo.table.save().unwrap(), &means)
    };
    let mut dungeon =
        Dungeon::clone(&easy_dungeon(&GAMES[2].rules(&[]).unwrap(), Layout::Caves, 0));
    let view = make(&dungeon).unwrap().view();
    assert!(view.delve.is_some() && view.dungeon().unwrap().0 == dungeon);
    dungeon.levels[0].ambushes[0].foes.push("Moon calf".into());
    assert!(make(&dungeon).err().unwrap().to_string().contains("Moon calf"));
}

#[test]
fn the_player_is_not_told_of_ground_that_the_party_has_not_seen() {
    let view = delving(1, Layout::Rooms, 1).table.view();
    let (all, known) = (view.live.place.scene.terrain.len(), view.for_players().ground.terrain);
    assert!(all > known.len());
    assert_eq!(view.for_solo(|_| false).scene.place.scene.terrain, known);
}

#[test]
fn a_rehearsal_has_a_gm_and_the_party_at_the_entrance() {
    let rules = GAMES[1].rules(&[]).unwrap();
    let dungeon = easy_dungeon(&rules, Layout::Rooms, 0);
    let party = copies(&Solo::of(1, Plan::default()).table.view(), &rules);
    let view = rehearsal(&rules, &party[..2], dungeon.clone(), 0).unwrap().view();
    let away = |it| view.position(it).unwrap().distance(dungeon.levels[0].entrance());
    assert!(view.creatures.len() == 2 && view.creatures.iter().all(|it| away(it) < 2.0));
    assert!(view.delve.is_none() && !view.can_undo && !view.live.shroud.explored.is_empty());
}
