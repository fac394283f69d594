//! What a clash can be expected to cost each of the two, by the exact odds.

use super::worth::Stakes;
use crate::rules::fogent::{
    arena::Arena,
    clash::Burst,
    contender::Contender,
    edges::Reason,
    pool::{Edge, Spread},
    survey::Combatant,
};

#[derive(Clone, Copy, Default)]
pub struct Exchange {
    /// The share of the defender that is lost, and of the attacker.
    pub dealt: f32,
    pub taken: f32,
    /// The defender meets it with a Combat Roll, and so has had its chance at the attacker.
    pub met: bool,
    /// What gives the attacker an edge.
    pub edge: Option<Reason>,
}

/// Each comes with its vigor.
pub fn exchange(
    arena: &Arena,
    (attacker, own): (&Combatant, i32),
    (defender, theirs): (&Combatant, i32),
    burst: Option<Burst>,
) -> Option<Exchange> {
    let [first, second] = arena.contenders(attacker, defender, burst)?;
    let [ours, others] = [&first, &second].map(|it| it.edges.spread(it.pool, &it.unrolled));
    let share = |winner: &Contender, wins: &Spread, against: &Spread, vigor| {
        let stakes = Stakes::of(arena, winner.blow.as_ref()?, vigor)?;
        let of_margin = |levels: usize| {
            let chance: f64 = wins.0[levels..].iter().zip(&against.0).map(|(a, b)| a * b).sum();
            chance as f32 * stakes.share(levels as u8)
        };
        Some((1..wins.0.len()).map(of_margin).sum())
    };
    let helps = first.edges.0.iter().filter(|(_, edge)| *edge > Edge::Normal);
    Some(Exchange {
        dealt: share(&first, &ours, &others, theirs).unwrap_or(0.0),
        taken: share(&second, &others, &ours, own).unwrap_or(0.0),
        met: second.arm.is_some(),
        edge: helps.map(|(reason, _)| *reason).next(),
    })
}
