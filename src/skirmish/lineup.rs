//! Facing the party on a table with foes from the bestiary.

use bevy::math::Vec2;

use super::starts;
use crate::{
    map::Site,
    table::{AnyTable, Order, Refusal, SceneOrder, Side, Spot},
};

/// Ends any conflict, and gathers the two sides in sight of each other on the viewed scene, with
/// these foes added. The hidden stay as they are.
pub fn line_up(table: &mut dyn AnyTable, foes: &[String]) -> Result<(), Refusal> {
    line_up_at(table, foes, starts::facing)
}

/// The same, round the places that `starts` gives for the party and the foes.
pub(super) fn line_up_at(
    table: &mut dyn AnyTable,
    foes: &[String],
    starts: impl FnOnce(&Site) -> [Vec2; 2],
) -> Result<(), Refusal> {
    if table.conflict().round().is_some() {
        table.order(Order::EndConflict)?;
    }
    table.order(Order::Scene(SceneOrder::GoLive { bring_party: true }))?;
    let view = table.view();
    let place = &view.live.place;
    let starts = place.scene.map.is_some().then(|| starts(&place.site));
    let spot = |side: Side| starts.map_or(Spot::Near(None), |at| Spot::Beside(at[side as usize]));
    for it in view.creatures.iter().filter(|it| it.in_play && starts.is_some()) {
        table.order(Order::Return(it.id, spot(it.side)))?;
    }
    for entry in foes.iter().cloned() {
        let (side, spot) = (Some(Side::Foes), spot(Side::Foes));
        table.order(Order::Add { entry, side, spot, hidden: false })?;
    }
    Ok(())
}
