//! What a party with no GM might do next, going only by what it has seen.

use bevy::math::Vec2;

use crate::{
    map::{Flight, Paces, PortalKind, Segment},
    table::{Order, SceneOrder, View},
};

/// A square is worth a look only if these points about its middle are in plain view. One that is
/// right against a wall may never count as seen.
const PROBES: [(f32, f32); 4] = [(0.12, 0.0), (-0.12, 0.0), (0.0, 0.12), (0.0, -0.12)];
/// Treasure is worth this many more cells of walking than anything else.
const LURE: f32 = 12.0;

#[derive(Clone)]
pub struct Lead {
    /// "Open the next door".
    pub words: &'static str,
    pub order: Order,
}

/// The nearest thing on this level that is still to do, or else the stairs down.
pub fn next_lead(view: &View) -> Option<Lead> {
    let (place, shroud) = (&view.live.place, &view.live.shroud);
    let (map, progress) = (place.map(), &place.scene.progress);
    let leader = *view.live.marchers.first()?;
    let here = view.position(view.creature(leader)?)?;
    let is_known = |point: Vec2| shroud.vision.raster.contains(&shroud.explored, point);
    let can_be_tried = |kind| matches!(kind, PortalKind::Door | PortalKind::Portcullis);
    let open: Vec<bool> = place.portals().map(|(_, it)| it.open || can_be_tried(it.kind)).collect();
    let paces = Paces::within(&place.site, &open, here, is_known);
    let is_stairs = |at: Vec2| map.stairs.iter().any(|it| (it.at - at).abs().max_element() < 0.6);
    let walk = |words, at: Vec2| {
        let lead = Lead { words, order: Order::March(leader, at) };
        Some((paces.to(at).filter(|cells| *cells > 0.0)?, at, lead))
    };

    let treasures = map.treasures.iter().enumerate();
    let treasures = treasures.filter(|(index, _)| !progress.taken.contains(index));
    let treasures = treasures.filter_map(|(_, it)| walk("Go to the treasure", it.at));
    let rooms = map.notes.iter().enumerate();
    let rooms = rooms.filter(|(index, it)| !progress.entered.contains(index) && !is_stairs(it.at));
    let rooms = rooms.filter_map(|(_, it)| walk("Go in", it.at));
    let doors =
        place.portals().enumerate().filter(|(_, (_, it))| !it.open && can_be_tried(it.kind));
    let doors = doors.filter_map(|(index, (span, _))| {
        let across = (span.1 - span.0).normalize_or_zero().perp() * 0.55;
        let sides = [across, -across].map(|step| span.middle() + step);
        sides.iter().find(|side| !is_known(**side))?;
        let order = Order::Scene(SceneOrder::Swing(index));
        let lead = Lead { words: "Open the next door", order };
        let (cells, side) = sides.into_iter().find_map(|side| Some((paces.to(side)?, side)))?;
        Some((cells, side, lead))
    });
    let is_on_the_edge = |square: &&Vec2| {
        let ways = (0..9).map(|i| Vec2::new((i % 3) as f32, (i / 3) as f32) - 1.0);
        let is_in_view = |next: Vec2| {
            PROBES
                .iter()
                .all(|off| place.footing().allows(Segment(**square, next + Vec2::from(*off))))
        };
        let mut unknown = ways.map(|way| **square + way).filter(|next| !is_known(*next));
        unknown.any(is_in_view) && !is_stairs(**square)
    };
    let edge = paces.squares.iter().filter(is_on_the_edge).filter_map(|it| walk("Explore", *it));

    let treasures = treasures.map(|(cells, at, lead)| (cells - LURE, at, lead));
    let mut all: Vec<_> = treasures.chain(rooms).chain(doors).chain(edge).collect();
    all.sort_by(|a, b| a.0.total_cmp(&b.0));
    // Ground that was glimpsed through a crack may have no way to it that is wide enough to know.
    let has_way = |at: Vec2| place.way_to_a_door(here, place.snap(at, 1)).is_some();
    let nearest = all.into_iter().find(|(_, at, _)| has_way(*at)).map(|(.., lead)| lead);
    nearest.or_else(|| {
        let levels = view.levels.as_ref()?;
        let mut down = map.stairs.iter().filter(|it| it.flight == Flight::Down);
        let at = down.find(|it| levels.beyond(it).is_some() && paces.to(it.at).is_some())?.at;
        Some(Lead { words: "Take the stairs down", order: Order::March(leader, at) })
    })
}
