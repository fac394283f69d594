//! Scenes, sight, fog and marching, on the first game's demo map.

pub(super) mod cellar;
mod delves;
mod dungeons;
mod meddling;

use bevy::math::Vec2;

use super::*;
use crate::{dice::Generator, games::GAMES, map::Light};

const HALL: Vec2 = Vec2::new(12.5, 5.5);
const WEST_ROOM: Vec2 = Vec2::new(1.5, 6.5);
const FONT: Vec2 = Vec2::new(22.5, 4.5);
const SECRET_PASSAGE: Vec2 = Vec2::new(2.5, 8.5);

struct Crypt(Box<dyn AnyTable>);

impl Crypt {
    fn new() -> Self {
        let rules = GAMES[0].rules(&[]).unwrap();
        let mut crypt = Self(rules.clone().new_table(Generator::seeded(0), Pace::Brisk));
        rules.demo().orders().for_each(|order| _ = crypt.order(order));
        crypt
    }

    fn order(&mut self, order: Order) -> &mut Self {
        self.0.order(order).unwrap();
        self
    }

    fn scene(&mut self, order: SceneOrder) -> &mut Self {
        self.order(Order::Scene(order))
    }

    fn configure(&mut self, change: impl FnOnce(&mut Setup)) -> &mut Self {
        let mut setup = self.0.view().scene.place.scene.setup.clone();
        change(&mut setup);
        self.scene(SceneOrder::Configure(setup))
    }

    fn creature(&self, name: &str) -> CreatureView {
        self.0.view().creatures.into_iter().find(|creature| creature.name == name).unwrap()
    }

    fn change(&mut self, name: &str, change: Change) -> &mut Self {
        self.order(Order::Change(vec![(self.creature(name).id, change)]))
    }

    /// Whether the players see the spot now, and whether they have explored it.
    fn knows(&self, spot: Vec2) -> [bool; 2] {
        let Shroud { vision, explored, .. } = self.0.view().for_players().ground.shroud;
        [&vision.seen, &explored].map(|region| vision.raster.contains(region, spot))
    }

    fn shows(&self, name: &str) -> bool {
        self.0.view().for_players().figures.iter().any(|figure| figure.name == name)
    }
}

#[test]
fn a_door_lets_sight_through_and_what_was_seen_is_remembered_without_its_creatures() {
    let mut crypt = Crypt::new();
    crypt.change("Drowned chorister", Change::Hide(false));
    assert_eq!((crypt.knows(FONT), crypt.shows("Drowned chorister")), ([false, false], false));
    crypt.scene(SceneOrder::Swing(0));
    assert_eq!((crypt.knows(FONT), crypt.shows("Drowned chorister")), ([true, true], true));
    crypt.scene(SceneOrder::Swing(0));
    assert_eq!((crypt.knows(FONT), crypt.shows("Drowned chorister")), ([false, true], false));
    assert_eq!(crypt.order(Order::Undo).order(Order::Undo).knows(FONT), [false, false]);
}

#[test]
fn a_locked_door_stays_shut_and_a_window_passes_sight_but_not_feet() {
    let mut crypt = Crypt::new();
    let state = |kind, locked| SceneOrder::Portal(0, PortalState { kind, open: false, locked });
    crypt.scene(state(crate::map::PortalKind::Door, true));
    assert!(crypt.0.order(Order::Scene(SceneOrder::Swing(0))).is_err());
    assert!(crypt.0.view().for_players().ground.portals.iter().all(|(_, state)| !state.locked));
    assert_eq!(crypt.scene(state(crate::map::PortalKind::Window, false)).knows(FONT), [true; 2]);
    assert_eq!(crypt.0.view().scene.place.footing().route(HALL, FONT), None);
}

#[test]
fn a_secret_door_is_unknown_to_the_players_until_it_opens() {
    let mut crypt = Crypt::new();
    crypt.change("Tam", Change::Move(Vec2::new(2.5, 6.5)));
    let doors = |crypt: &Crypt| crypt.0.view().for_players().ground.portals.len();
    assert_eq!((doors(&crypt), crypt.knows(SECRET_PASSAGE)), (2, [false; 2]));
    crypt.scene(SceneOrder::Swing(2));
    assert_eq!((doors(&crypt), crypt.knows(SECRET_PASSAGE)), (3, [true; 2]));
}

#[test]
fn in_the_dark_a_carried_light_shows_unless_its_bearer_is_hidden() {
    let mut crypt = Crypt::new();
    crypt.scene(SceneOrder::Lights(Vec::new())).configure(|setup| setup.ambient = Ambient::Dark);
    assert!(!crypt.shows("Crypt weaver"));
    let light = Some(Light { at: Vec2::ZERO, range: 3.0, bright: None, color: (255, 200, 100) });
    assert!(
        crypt
            .change("Bone warden", Change::Body(Body { light, ..Body::default() }))
            .shows("Crypt weaver")
    );
    assert!(!crypt.change("Bone warden", Change::Hide(true)).shows("Crypt weaver"));
    assert!(
        crypt
            .change("Ilse", Change::Body(Body { darkvision: 3, ..Body::default() }))
            .shows("Crypt weaver")
    );
}

#[test]
fn a_dark_map_with_no_lights_is_not_black() {
    let mut crypt = Crypt::new();
    let map = crate::map::Map {
        ambient: Some((0, 0, 0)),
        lights: Vec::new(),
        ..(**crypt.0.view().scene.place.map()).clone()
    };
    crypt.order(Order::OpenMap(map.into())).scene(SceneOrder::GoLive { bring_party: true });
    assert_eq!(crypt.knows(HALL), [true; 2]);
}

#[test]
fn fog_by_hand_goes_by_room_box_and_brush_and_undo_takes_it_back() {
    let mut crypt = Crypt::new();
    let fog = |area, reveal| SceneOrder::Fog { area, reveal };
    crypt.configure(|setup| setup.fog_by_hand = true).scene(fog(FogArea::Everything, false));
    let known = |crypt: &Crypt| {
        [HALL, WEST_ROOM, FONT, SECRET_PASSAGE].map(|spot| crypt.knows(spot) == [true; 2])
    };
    assert_eq!(known(&crypt), [false; 4]);
    assert_eq!(known(crypt.scene(fog(FogArea::Room(HALL), true))), [true, true, false, false]);
    assert_eq!(
        known(crypt.scene(fog(FogArea::Box(Vec2::ZERO, Vec2::splat(7.0)), false))),
        [true, false, false, false]
    );
    let stroke = vec![FONT - Vec2::Y * 3.0, FONT + Vec2::Y * 3.0];
    assert_eq!(
        known(crypt.scene(fog(FogArea::Brush { stroke, radius: 0.5 }, true))),
        [true, false, true, false]
    );
    assert_eq!(known(crypt.scene(fog(FogArea::Everything, true))), [true; 4]);
    assert_eq!(known(crypt.order(Order::Undo)), [true, false, true, false]);
}

#[test]
fn the_party_marches_in_order_exploring_on_the_way_and_leaves_those_apart_behind() {
    let mut crypt = Crypt::new();
    let order = ["Maren", "Oriel", "Ilse", "Tam"];
    crypt.order(Order::MarchingOrder(order.map(|name| crypt.creature(name).id).into()));
    crypt.change("Tam", Change::Body(Body { apart: true, ..Body::default() }));
    let maren = crypt.creature("Maren").id;
    crypt.scene(SceneOrder::Swing(2)).order(Order::March(maren, Vec2::new(7.5, 11.5)));
    let at = order.map(|name| crypt.creature(name).token.unwrap().pos_in_cells.to_array());
    assert_eq!(at, [[7.5, 11.5], [6.5, 11.5], [5.5, 11.5], [9.5, 6.5]]);
    assert_eq!(crypt.knows(SECRET_PASSAGE), [false, true]);
}

#[test]
fn the_gm_can_drop_a_token_where_it_cannot_walk() {
    let mut crypt = Crypt::new();
    let tam = crypt.change("Tam", Change::Move(FONT + 0.3)).creature("Tam");
    assert_eq!((tam.token.unwrap().pos_in_cells, tam.trail.len()), (FONT, 0));
}

#[test]
fn copies_are_numbered_and_no_number_tells_of_a_hidden_creature() {
    let mut crypt = Crypt::new();
    let bat = crypt.creature("Belfry bat").id;
    crypt.order(Order::Duplicate(vec![bat])).change("Belfry bat 2", Change::Hide(true));
    let hidden = crypt.creature("Belfry bat 2").id;
    assert!(crypt.order(Order::Duplicate(vec![bat])).shows("Belfry bat 2"));
    assert!(crypt.order(Order::Change(vec![(hidden, Change::Hide(false))])).shows("Belfry bat 3"));
    assert_eq!(crypt.0.faults(), Vec::<String>::new());
}

#[test]
fn work_on_another_scene_changes_nothing_for_the_players() {
    let mut crypt = Crypt::new();
    let before = crypt.0.view().for_players();
    crypt
        .order(Order::OpenMap(crypt.0.view().scene.place.map().clone()))
        .scene(SceneOrder::Swing(0));
    crypt.order(Order::Add {
        entry: "Wick imp".into(),
        side: None,
        spot: Spot::At(HALL),
        hidden: false,
    });
    crypt.scene(SceneOrder::Fog { area: FogArea::Everything, reveal: true });
    assert_eq!(crypt.0.view().for_players(), before);
    crypt.scene(SceneOrder::GoLive { bring_party: true });
    assert!(crypt.shows("Wick imp") && crypt.shows("Ilse") && !crypt.shows("Crypt weaver"));
}

#[test]
fn the_players_options_name_only_whom_they_see_and_by_public_names() {
    let mut crypt = Crypt::new();
    let body = Body { public_name: Some("Something hairy".into()), ..Body::default() };
    crypt
        .change("Crypt weaver", Change::Body(body))
        .change("Drowned chorister", Change::Hide(false));
    // The heroes go first, and attack.
    crypt.order(Order::BeginConflict).order(Order::Answer(4)).order(Order::Answer(0));
    let options = crypt.0.view().for_players().options;
    let targets = options.iter().filter(|option| matches!(option.role, Role::Target(_)));
    assert!(targets.map(|option| option.label.as_str()).eq([
        "Something hairy",
        "Bone warden",
        "Belfry bat",
        "Tallow rat"
    ]));
}

#[test]
fn foes_wait_on_a_scene_that_is_not_shown_and_are_there_again_as_they_were() {
    let mut crypt = Crypt::new();
    let (first, rules) = (crypt.0.view().live.place, GAMES[0].rules(&[]).unwrap());
    let everyone = crypt.0.save().unwrap().state.creatures;
    crypt
        .order(Order::OpenMap(first.map().clone()))
        .scene(SceneOrder::GoLive { bring_party: false });
    assert!(crypt.0.view().creatures.iter().all(|it| it.side == Side::Party));
    let away = crypt.0.save().unwrap();
    assert_eq!(away.state.head_count(), everyone.len());

    let mut loaded = Crypt(rules.load_table(&away, Pace::Brisk).unwrap());
    assert!(loaded.scene(SceneOrder::View(first.id)).0.save().unwrap().state.creatures == everyone);
    assert!(crypt.order(Order::Undo).0.save().unwrap().state.creatures == everyone);
    assert!(crypt.order(Order::Redo).0.save().unwrap() == away);
    crypt.scene(SceneOrder::View(first.id)).scene(SceneOrder::Remove);
    assert_eq!(crypt.creature("Bone warden").token, None);
}

#[test]
fn undo_holds_five_hundred_steps_and_then_lets_their_maps_go() {
    let mut crypt = Crypt::new();
    let revise = |crypt: &mut Crypt, number: u32| {
        let name = number.to_string();
        let map = crate::map::Map { name, size: Vec2::splat(4.0), ..Default::default() };
        crypt.order(Order::OpenDungeon {
            dungeon: std::sync::Arc::new(map.into()),
            source: Some("a".into()),
        });
        std::sync::Arc::downgrade(crypt.0.view().scene.place.map())
    };
    let maps: Vec<_> = (0..600).map(|number| revise(&mut crypt, number)).collect();
    assert!((501..=502).contains(&maps.iter().filter_map(|map| map.upgrade()).count()));
    assert_eq!(crypt.order(Order::Rewind(usize::MAX)).0.view().scene.place.map().name, "99");
}
