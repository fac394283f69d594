//! Stocking generated and drawn maps. Only the last test draws real foes, which takes seconds.

use bevy::math::{UVec2, Vec2};

use super::*;
use crate::{
    games::GAMES,
    map::*,
    skirmish::{Progress, practice::Difficulty},
};

fn with_rats(dungeon: Dungeon, seed: u64) -> Dungeon {
    let rats = |fields: &[Field]| Ok(vec![vec!["Rat".to_owned()]; fields.len()]);
    stocked(dungeon, rats, &mut Generator::seeded(seed)).unwrap()
}

fn generated(layout: Layout, side: u32, seed: u64) -> Dungeon {
    generate(&Recipe { layout, size: UVec2::new(side + 10, side), seed }).unwrap()
}

/// Rooms of five squares a side in a row, with a door in each corridor.
fn row_of_rooms(count: u8) -> Map {
    let mut map = Map { size: Vec2::new(f32::from(count) * 8.0, 7.0), ..Map::default() };
    for left in (0..count).map(|room| f32::from(room) * 8.0 + 1.0) {
        map.floors.push(Shape::Box { corner: Vec2::new(left, 1.0), size: Vec2::splat(5.0) });
        if left > 1.0 {
            let (corner, size) = (Vec2::new(left - 3.0, 3.0), Vec2::new(3.0, 1.0));
            map.floors.push(Shape::Box { corner, size });
            map.portals.push(Portal::new(PortalKind::Door, Segment(corner, corner + Vec2::Y)));
        }
    }
    map
}

#[test]
fn rewards_are_spread_out_and_guarded_and_the_focal_point_is_far_in() {
    for (layout, seed) in Layout::ALL.into_iter().flat_map(|it| (0..4).map(move |seed| (it, seed)))
    {
        let dungeon = with_rats(generated(layout, 30, seed), seed);
        let (map, survey) = (&dungeon.levels[0], Survey::of(&dungeon));
        assert!(dungeon.name != layout.working_name() && map.name == dungeon.name);
        assert!(map.notes.iter().all(|it| !it.title.is_empty() && !it.read_aloud.is_empty()));
        assert!((2..=3).contains(&map.ambushes.len()) && map.dangers.len() == 1);
        let paces = Paces::new(&Site::new(map.clone().into()), &map.known_ways(), map.entrance());
        let farthest = map.notes.iter().filter_map(|it| paces.to(it.at)).fold(0.0, f32::max);
        let focal: Vec<_> = map.ambushes.iter().filter(|it| it.focal).collect();
        assert!(focal.len() == 1 && paces.to(focal[0].at).unwrap() > 0.65 * farthest);
        let mut rooms = Vec::new();
        for treasure in &map.treasures {
            let room = survey.room_at(0, treasure.at).unwrap();
            let is_trapped = map.traps.iter().any(|it| it.shape.contains(treasure.at));
            assert!(is_trapped || map.ambushes.iter().any(|it| room.holds(it.at)));
            assert!(!rooms.contains(&room.index) && paces.to(treasure.at).is_some());
            rooms.push(room.index);
        }
        assert!(rooms.len() > map.ambushes.len());
        let heart = survey.room_at(0, focal[0].at).unwrap().index + 1;
        assert!(dungeon.concept.contains(&format!("in room {heart},")), "{}", dungeon.concept);
        assert_eq!(with_rats(dungeon.clone(), seed + 1), dungeon, "there is nothing left to add");
    }
}

#[test]
fn a_drawn_map_is_numbered_from_one_end_and_described_by_its_furniture() {
    let mut map = row_of_rooms(4);
    map.stairs.push(Stairs::with(Vec2::new(29.5, 1.5), Flight::Up));
    map.props.extend([9.5, 10.5].map(|x| Prop::of(Furniture::Anvil, Vec2::new(x, 1.5))));
    let map = with_rats(map.into(), 0).levels.remove(0);
    assert_eq!(map.notes.iter().map(|it| (it.at.x / 8.0) as u8).collect::<Vec<_>>(), [3, 2, 1, 0]);
    let has_anvils = map.notes.iter().map(|it| it.read_aloud.contains("anvils"));
    assert_eq!(has_anvils.collect::<Vec<_>>(), [false, false, true, false]);
    assert_eq!(map.notes[2].title, "Forge");
    assert!(map.ambushes.iter().any(|it| it.focal && it.at.x < 6.0));
}

#[test]
fn the_lawn_before_a_house_is_not_one_of_its_rooms() {
    let line = |[a, b, c, d]: [u8; 4]| {
        Segment(Vec2::new(a.into(), b.into()), Vec2::new(c.into(), d.into()))
    };
    let mut map = Map { size: Vec2::new(30.0, 9.0), ..Map::default() };
    map.walls.extend([[15, 1, 29, 1], [15, 8, 29, 8], [29, 1, 29, 8]].map(line));
    for x in [15, 22] {
        map.walls.extend([[x, 1, x, 4], [x, 5, x, 8]].map(line));
        map.portals.push(Portal::new(PortalKind::Door, line([x, 4, x, 5])));
    }
    numbering::number(&mut map);
    let mut across: Vec<f32> = map.notes.iter().map(|note| note.at.x).collect();
    across.sort_by(f32::total_cmp);
    assert_eq!(across, [18.5, 25.5]);
}

#[test]
fn what_the_gm_wrote_is_kept() {
    let mut map = Map { name: "Mine".into(), ..row_of_rooms(3) };
    let note = |x| Note { text: "Own".into(), ..Note::with(Vec2::new(x, 3.5)) };
    map.notes = vec![note(3.5), Note { read_aloud: "Hush.".into(), ..note(11.5) }, note(19.5)];
    map.ambushes
        .push(Ambush { focal: true, ..Ambush::with(Vec2::new(12.5, 2.5), vec!["Ogre".into()]) });
    map.dangers.push(Danger::with("Dawn".into(), 4));
    let after = with_rats(Dungeon { concept: "Own".into(), ..map.clone().into() }, 0);
    assert_eq!([&after.name, &after.concept], ["Mine", "Own"]);
    let after = &after.levels[0];
    assert!(after.notes.iter().all(|it| it.text == "Own") && after.notes[1].read_aloud == "Hush.");
    assert_eq!((&after.ambushes[0], &after.dangers), (&map.ambushes[0], &map.dangers));
    assert_eq!(after.ambushes.iter().map(|it| it.focal).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn the_focal_point_is_down_the_stairs_and_never_behind_a_secret_door() {
    let mut levels = vec![row_of_rooms(2), row_of_rooms(3)];
    let stairs = |x, flight, link| Stairs { link, ..Stairs::with(Vec2::new(x, 1.5), flight) };
    levels[0].stairs = vec![stairs(1.5, Flight::Up, None), stairs(13.5, Flight::Down, Some(1))];
    levels[1].stairs = vec![stairs(1.5, Flight::Up, Some(1))];
    levels[1].portals[1].kind = PortalKind::SecretDoor;
    let lower = with_rats(Dungeon { levels, ..Dungeon::default() }, 0).levels.remove(1);
    assert!(lower.ambushes.iter().any(|it| it.focal && (9.0..14.0).contains(&it.at.x)));
    assert!(lower.treasures.iter().any(|it| it.at.x > 17.0));
}

#[test]
fn odd_maps_are_stocked_or_refused() {
    let open = |side: f32| Dungeon::from(Map { size: Vec2::splat(side), ..Map::default() });
    for side in [1.0, 2.5, 20.0] {
        assert_eq!(with_rats(open(side), 0).levels[0].ambushes.len(), 1);
    }
    let none = stocked(Dungeon::default(), |_| Ok(Vec::new()), &mut Generator::seeded(0));
    assert!(none.unwrap_err().to_string().contains("0 levels"));
}

#[test]
fn the_foes_are_the_games_own_and_none_is_deadly() {
    let (rules, mut dungeon) = (GAMES[0].rules(&[]).unwrap(), generated(Layout::Rooms, 20, 1));
    stock(&mut dungeon, &rules, &[], 1).unwrap();
    let last = dungeon.levels[0].ambushes.iter().find(|it| it.focal).unwrap();
    let rate = Yard::new(&rules, &[]).unwrap().rate(&last.foes, 20, &Progress::default()).unwrap();
    assert!(Difficulty::of(rate) < Difficulty::Deadly && last.foes.len() > 1, "{last:?} {rate}");
}

#[test]
fn a_rooms_number_does_not_hide_its_stairs() {
    let mut map = row_of_rooms(3);
    numbering::number(&mut map);
    let middle = std::mem::take(&mut map.notes)[0].at;
    map.stairs.push(Stairs { at: middle, flight: Flight::Up, degrees: 0.0, link: None });
    numbering::number(&mut map);
    assert_eq!(map.notes[0].at.distance(middle), 1.0);
}
