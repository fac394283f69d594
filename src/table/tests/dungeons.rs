//! A stocked dungeon under a GM's hand.

use super::{cellar::*, *};
use crate::map::{Danger, Map, Shape, Terrain};

fn cellar() -> Cellar {
    Cellar::of(GAMES[0].id)
}

/// With the trap out of the way and the guardroom's door open.
fn cleared() -> Cellar {
    let mut cellar = cellar();
    cellar.stock(StockOrder::Arm(0, false)).scene(SceneOrder::Swing(0));
    cellar
}

fn is_explored(cellar: &Cellar, x: i32, y: i32) -> bool {
    cellar.view().for_players().ground.is_explored(cell(x, y))
}

fn live_name(cellar: &Cellar) -> String {
    cellar.view().live.place.scene.setup.name.clone()
}

#[test]
fn a_dungeon_opens_as_a_scene_to_a_level_with_the_party_at_its_entrance() {
    let mut cellar = cellar();
    let view = cellar.view();
    assert!(view.scenes.iter().map(|(_, name)| name).eq(["Cellar: Upper", "Cellar: Lower"]));
    assert_eq!(view.dungeon(), Some((cellar.dungeon.clone(), Some("cellar".into()), 0)));
    assert_eq!(cellar.cells(Side::Party)[0], [1, 3]);
    assert_eq!((view.clocks.len(), view.for_players().clocks.len()), (1, 0));

    cellar
        .scene(SceneOrder::View(view.scenes[1].0))
        .scene(SceneOrder::GoLive { bring_party: true });
    assert_eq!((cellar.cells(Side::Party)[0], cellar.view().dungeon().unwrap().2), ([1, 2], 1));
    cellar.dungeon.levels[1].size.x = 0.0;
    assert!(cellar.refusal(cellar.opening()).starts_with("Cellar cannot be opened: level 2"));
}

#[test]
fn a_march_that_ends_on_linked_stairs_takes_the_party_and_the_tv_along() {
    let mut cellar = cleared();
    assert_eq!(live_name(cellar.march(15, 5)), "Cellar: Lower");
    assert!(cellar.view().is_viewing_live() && cellar.party().len() == 3);
    assert_eq!(cellar.cells(Side::Party)[0], [1, 2]);
    assert_eq!(live_name(cellar.march(1, 2)), "Cellar: Lower");
    assert_eq!(live_name(cellar.march(4, 2).march(1, 2)), "Cellar: Upper");
    assert_eq!(cellar.cells(Side::Party)[0], [15, 5]);
    assert_eq!(live_name(cellar.march(1, 3)), "Cellar: Upper");
    assert_eq!(
        cellar.refusal(Order::Stock(StockOrder::Climb(0))),
        "Those stairs lead to no other level."
    );
    assert_eq!(live_name(cellar.stock(StockOrder::Climb(1))), "Cellar: Lower");

    cellar.order(Order::Undo).stock(StockOrder::Fight(0));
    assert_eq!(live_name(cellar.march(15, 5)), "Cellar: Upper");
}

#[test]
fn an_encounter_puts_its_foes_on_free_floor_and_starts_or_joins_the_conflict() {
    for mut cellar in Cellar::in_each_game() {
        // The first spot is inside the pillar, and the second inside the rock.
        cellar.edit(|levels| {
            let second = crate::map::Ambush { at: cell(12, 7), ..levels[0].ambushes[0].clone() };
            levels[0].ambushes[0].at = cell(14, 2);
            levels[0].ambushes.push(second);
        });
        assert_eq!(cellar.stock(StockOrder::Reveal(0)).table.conflict(), Conflict::None);
        assert!(cellar.stock(StockOrder::Fight(0)).table.conflict().round().is_some());
        let mut cells = cellar.stock(StockOrder::Fight(1)).cells(Side::Foes);
        cells.sort_unstable();
        cells.dedup();
        cells.retain(|[x, y]| (11..16).contains(x) && (1..6).contains(y) && [*x, *y] != [14, 2]);
        assert_eq!((cells.len(), cellar.mentions("Conflict")), (4, 1));
        assert!(cellar.order(Order::Rewind(3)).cells(Side::Foes).is_empty());
        assert!(cellar.stock(StockOrder::Fight(0)).view().menu().is_some());
    }
}

#[test]
fn a_foe_from_another_game_is_refused_by_name() {
    let mut cellar = cellar();
    cellar.edit(|levels| levels[0].ambushes[0].foes.push("Moon ox".into()));
    for order in [Order::Stock(StockOrder::Fight(0)), Order::RunWithoutGm(Some(Ai::Plain))] {
        assert!(
            cellar.refusal(order).contains("\"Moon ox\", which is not in this game's bestiary")
        );
    }
}

#[test]
fn a_trap_stops_a_march_or_a_drag_on_its_first_cell_until_it_is_spent() {
    let mut cellar = cellar();
    let [leader, second, _] = cellar.party()[..] else { panic!("there are three heroes") };
    assert_eq!(cellar.march(10, 3).cells(Side::Party), [[8, 3], [7, 3], [6, 3]]);
    assert_eq!(cellar.progress().traps[&0], TrapState::Sprung(leader));
    assert_eq!(cellar.view().for_players().alarm.unwrap(), "Ilse sets off a trap: Darts");

    // Passed over, it lets the one who is on it go, and catches the next.
    let drag = |who, x| Order::Change(vec![(who, Change::Move(cell(x, 3)))]);
    cellar.stock(StockOrder::Arm(0, true)).order(drag(leader, 10)).order(drag(second, 10));
    assert_eq!(cellar.cells(Side::Party), [[10, 3], [8, 3], [6, 3]]);
    assert_eq!(cellar.stock(StockOrder::Arm(0, false)).view().for_players().alarm, None);
    assert_eq!(cellar.march(4, 3).cells(Side::Party)[0], [4, 3]);
}

#[test]
fn a_trap_catches_a_walk_with_no_grid_but_no_flier_and_no_foe() {
    let mut cellar = cellar();
    let setup = Setup { grid: crate::map::Grid::None, ..Setup::default() };
    cellar.scene(SceneOrder::Configure(setup)).scene(SceneOrder::Swing(0));
    let (foe, flier) =
        (cellar.stock(StockOrder::Reveal(0)).progress().spawned[0], cellar.party()[1]);
    cellar.order(Order::Change(vec![
        (foe, Change::Move(cell(3, 1))),
        (flier, Change::Body(Body { elevation: 1, ..Body::default() })),
        (flier, Change::Move(cell(12, 3))),
    ]));
    assert!(cellar.progress().traps.is_empty());
    assert_eq!(cellar.march(10, 3).cells(Side::Party)[0], [8, 3]);
}

/// Draws three columns and two rows more at the left and the top.
fn grow(map: &mut Map) {
    let by = Vec2::new(3.0, 2.0);
    (map.origin, map.size) = (map.origin - by.as_ivec2(), map.size + by);
    let traps = map.traps.iter_mut().map(|trap| &mut trap.shape);
    for shape in map.floors.iter_mut().chain(&mut map.pillars).chain(traps) {
        let (Shape::Box { corner: at, .. } | Shape::Oval { centre: at, .. }) = shape else {
            panic!()
        };
        *at += by;
    }
    map.portals.iter_mut().for_each(|it| (it.span.0, it.span.1) = (it.span.0 + by, it.span.1 + by));
    map.lights.iter_mut().for_each(|it| it.at += by);
    map.stairs.iter_mut().for_each(|it| it.at += by);
    map.ambushes.iter_mut().for_each(|it| it.at += by);
    map.treasures.iter_mut().for_each(|it| it.at += by);
}

#[test]
fn opening_it_again_after_an_edit_rewinds_no_play() {
    let mut cellar = cleared();
    let (clock, flood) = cellar.view().clocks.remove(0);
    let rough = Terrain { rough: true, ..Terrain::default() };
    cellar.march(12, 3).stock(StockOrder::Reveal(0)).stock(StockOrder::Give(0));
    cellar
        .scene(SceneOrder::Terrain(vec![[2, 2]], Some(rough)))
        .scene(SceneOrder::Lights(Vec::new()));
    cellar.order(Order::SetClock(Some(clock), Clock { filled: 3, ..flood })).edit(|levels| {
        grow(&mut levels[0]);
        levels[0].portals.rotate_left(1);
        levels[0].treasures.reverse();
        levels[0].lights.push(Light {
            at: cell(15, 4),
            range: 2.0,
            bright: None,
            color: (9, 9, 9),
        });
        levels[0].dangers[0] = Danger::with("High water".into(), 6);
        levels.insert(0, Map { name: "Porch".into(), size: Vec2::splat(4.0), ..Map::default() });
    });
    let (view, progress) = (cellar.view(), cellar.progress());
    assert_eq!((view.scenes.len(), view.dungeon().unwrap().2), (3, 1));
    assert_eq!(cellar.cells(Side::Party), [[15, 5], [14, 5], [13, 5]]);
    assert_eq!(
        (cellar.open_doors(), cellar.cells(Side::Foes)[0]),
        (vec![false, false, true], [17, 5])
    );
    assert_eq!((progress.taken, progress.traps.len(), progress.ambushes.len()), ([1].into(), 1, 1));
    // The hall's corner is out of sight by now, and the closet was never seen.
    assert_eq!(
        [(4, 3), (2, 2), (5, 9)].map(|(x, y)| is_explored(&cellar, x, y)),
        [true, false, false]
    );
    let scene = &view.scene.place.scene;
    assert_eq!((&scene.terrain, scene.lights.len()), (&[([5, 4], rough)].into(), 1));
    let Clock { name, sections, filled, .. } = &view.clocks[0].1;
    assert_eq!((view.clocks.len(), name.as_str(), *sections, *filled), (1, "High water", 6, 3));

    // Opening it unchanged is not even a step to undo.
    assert_eq!(cellar.edit(|_| {}).order(Order::Undo).view().scenes.len(), 2);
}

#[test]
fn a_party_on_a_level_that_is_removed_goes_to_the_entrance() {
    let mut cellar = cellar();
    cellar.stock(StockOrder::Climb(1)).stock(StockOrder::Fight(0)).dungeon.levels.pop();
    assert!(cellar.refusal(cellar.opening()).starts_with("End the conflict"));
    cellar.order(Order::EndConflict).edit(|_| {});
    assert_eq!((live_name(&cellar), cellar.view().creatures.len()), ("Cellar".into(), 3));
    assert_eq!(cellar.cells(Side::Party)[0], [1, 3]);
}

#[test]
fn a_reset_puts_back_all_but_the_heroes_sheets() {
    let mut cellar = cellar();
    let (fresh, clocks) = (cellar.view().for_players(), cellar.view().clocks);
    cellar.march(10, 3).scene(SceneOrder::Swing(0)).scene(SceneOrder::Lights(Vec::new()));
    cellar.stock(StockOrder::Give(0)).stock(StockOrder::Reveal(0)).stock(StockOrder::Climb(1));
    cellar.order(Order::RemoveClock(clocks[0].0)).stock(StockOrder::Fight(0));
    assert_eq!(cellar.refusal(Order::Scene(SceneOrder::Reset)), "End the conflict first.");
    cellar.order(Order::EndConflict).scene(SceneOrder::Reset);
    assert!(cellar.view().for_players() == fresh && cellar.view().clocks == clocks);
    assert_eq!((cellar.progress(), cellar.view().creatures.len()), (Progress::default(), 3));

    let (leader, mark) = (cellar.party()[0], Change::Name("Scarred".into()));
    cellar.order(Order::Change(vec![(leader, mark)])).scene(SceneOrder::Reset);
    assert_eq!(cellar.view().creatures[0].name, "Scarred");
}

#[test]
fn removing_a_level_removes_its_dungeon_with_its_clocks() {
    let mut cellar = cellar();
    let lower = SceneOrder::View(cellar.view().scenes[1].0);
    cellar.scene(lower.clone()).refusal(Order::Scene(SceneOrder::Remove));
    cellar.order(Order::OpenMap(cellar.dungeon.levels[1].clone().into()));
    cellar.scene(SceneOrder::GoLive { bring_party: true }).scene(lower).scene(SceneOrder::Remove);
    assert_eq!((cellar.view().scenes.len(), cellar.view().clocks.len()), (1, 0));
    assert_eq!(cellar.edit(|_| {}).view().scenes.len(), 3);
}

#[test]
fn the_players_learn_nothing_of_the_stock_until_they_meet_it() {
    let (mut stocked, mut bare) = (cellar(), cellar());
    bare.edit(|levels| {
        let map = &mut levels[0];
        (map.notes, map.ambushes, map.traps, map.treasures, map.dangers) = Default::default();
    });
    for cellar in [&mut stocked, &mut bare] {
        cellar.scene(SceneOrder::Swing(0)).march(7, 3);
    }
    stocked.stock(StockOrder::Arm(0, false)).stock(StockOrder::Arm(0, true));
    assert!(is_explored(&stocked, 14, 3));
    assert!(stocked.view().for_players() == bare.view().for_players());
    assert!(stocked.view().log.iter().all(|line| line.secret));

    // Whatever is the GM's alone says "Hush".
    let (leader, (id, flood)) = (stocked.party()[0], stocked.view().clocks.remove(0));
    stocked.order(Order::SetClock(Some(id), Clock { secret: false, filled: 4, ..flood }));
    let sprung = stocked.march(10, 3).view().for_players();
    stocked.stock(StockOrder::Check(0, vec![leader])).carry_on().stock(StockOrder::Fight(0));
    let open: Vec<_> = stocked.view().log.into_iter().filter(|line| !line.secret).collect();
    let known = format!("{sprung:?} {:?} {open:?}", stocked.view().for_players());
    assert!(known.contains("Darts") && known.contains("Flood") && !known.contains("Hush"));
}
