//! The symbols that a map uses, each painted just as the map is.

use bevy::math::{IVec2, Rect, Vec2};

use crate::{
    map::{Cover, Feature, Flight, Haze, Map, Portal, PortalKind, Segment, Shape, Stairs, Terrain},
    paint::{
        Audience, Easel, Frame, Layers, art, canvas::Canvas, marks::Badge, palette::Palette,
        trace::placed,
    },
    print::page::Bitmap,
};

const SQUARE: Rect = Rect { min: Vec2::ONE, max: Vec2::splat(2.0) };
const FRAME: Frame = Frame { cells: SQUARE, pixels_per_cell: 64.0 };

fn icon(paint: impl FnOnce(&mut Canvas)) -> Option<Bitmap> {
    let mut canvas = Canvas::new(FRAME, IVec2::ZERO, Palette::PRINT).ok()?;
    paint(&mut canvas);
    Some(canvas.into_translucent().into())
}

pub fn badge(badge: Badge) -> Option<Bitmap> {
    icon(|canvas| badge.paint(canvas, SQUARE.center(), 0.46))
}

pub fn stairs(flight: Flight) -> Option<Bitmap> {
    icon(|canvas| {
        art::stairs(flight).paint(canvas, placed(SQUARE.center(), 0.0, Vec2::splat(0.95)))
    })
}

/// The middle square of a small map.
fn sample(map: Map) -> Option<Bitmap> {
    let (map, layers) = (Map { size: Vec2::splat(3.0), ..map }, Layers::exported_for(Audience::Gm));
    Easel::default().paint_in(Palette::PRINT, &map, FRAME, layers).ok().map(Bitmap::from)
}

pub fn of(map: &Map) -> Vec<(Bitmap, &'static str)> {
    let mut symbols = Vec::new();
    let span = Segment(Vec2::new(1.0, 1.5), Vec2::new(2.0, 1.5));
    for kind in PortalKind::ALL.into_iter().filter(|it| map.portals.iter().any(|p| p.kind == *it)) {
        let portals = vec![Portal::new(kind, span)];
        symbols.push((sample(Map { portals, ..Map::default() }), kind.name()));
    }
    let has_stairs = |flight| map.stairs.iter().any(|it: &Stairs| it.flight == flight);
    for (flight, name) in [(Flight::Up, "Stairs up"), (Flight::Down, "Stairs down")] {
        symbols.extend(has_stairs(flight).then(|| (stairs(flight), name)));
    }
    let badges = [
        (map.portals.iter().any(|it| it.locked), Badge::Lock, "Locked"),
        (map.ambushes.iter().any(|it| !it.focal), Badge::Encounter, "Encounter"),
        (map.ambushes.iter().any(|it| it.focal), Badge::Focus, "Main encounter"),
        (!map.traps.is_empty(), Badge::Trap, "Trap"),
        (!map.treasures.is_empty(), Badge::Treasure, "Treasure"),
    ];
    symbols.extend(badges.into_iter().filter(|it| it.0).map(|(_, it, name)| (badge(it), name)));

    let (all, plain) = (map.terrain(), Terrain::default());
    let has = |wanted: &dyn Fn(&Terrain) -> bool| all.values().any(wanted);
    let has_pools = !map.water.is_empty() && map.picture.is_none();
    let mut grounds = vec![
        (has_pools || has(&|it| it.water), Terrain { water: true, ..plain }, "Water"),
        (has(&|it| it.rough), Terrain { rough: true, ..plain }, "Rough ground"),
        (has(&|it| it.height != 0), Terrain { height: 1, ..plain }, "Height in squares"),
        (has(&|it| it.haze != Haze::None), Terrain { haze: Haze::Thick, ..plain }, "Fog"),
    ];
    let covers = [
        (Cover::Half, "Half cover"),
        (Cover::ThreeQuarters, "¾ cover"),
        (Cover::Full, "Full cover"),
    ];
    grounds.extend(
        covers
            .map(|(cover, name)| (has(&|it| it.cover == cover), Terrain { cover, ..plain }, name)),
    );
    symbols.extend(grounds.into_iter().filter(|it| it.0).map(|(_, terrain, name)| {
        let features = vec![Feature { shape: Shape::of_rect(SQUARE), terrain }];
        (sample(Map { features, ..Map::default() }), name)
    }));
    symbols.into_iter().filter_map(|(icon, name)| Some((icon?, name))).collect()
}
