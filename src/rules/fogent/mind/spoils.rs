//! Spending victory levels.

use super::worth::{DESTINY, both, might, of_condition, of_injury, of_riders};
use crate::{
    map::Segment,
    rules::fogent::{
        Step,
        arena::Arena,
        blow::Blow,
        creature::Stats,
        terms::{Condition, Severity},
        victory::{Pick, Prize, Victory},
    },
    table::{Choice, Counsel, CreatureId, Question, Role},
};

/// A prize, the levels that it costs, and the share of the loser that it is worth.
type Lot = (Prize, u8, f32);

/// The cells that the loser would drop if it were shoved straight back.
fn ledge(arena: &Arena, blow: &Blow) -> Option<i16> {
    let (from, to) = (arena.stand(blow.by?)?, arena.stand(blow.to)?);
    let (way, place) = ((to.at - from.at).try_normalize()?, arena.stage.place());
    let behind = place.snap(to.at + way / way.abs().max_element(), to.size);
    let [top, bottom] = [to.at, behind].map(|at| i16::from(place.footing().terrain_at(at).height));
    place.footing().allows(Segment(to.at, behind)).then_some(top - bottom)
}

/// Whether it could still use its weapon in a grapple.
fn keeps_weapon(arena: &Arena, who: CreatureId) -> bool {
    let me = arena.combatant(who);
    me.and_then(|me| me.arm()).is_some_and(|arm| arm.is_handy() && !arm.is_fists())
}

/// The winner has a target still to strike that is not next to it, and so will let go of this one.
fn moves_on(arena: &Arena, blow: &Blow) -> bool {
    let Some((by, stats)) = blow.by.and_then(|by| Some((by, arena.stats(by)?))) else {
        return false;
    };
    let mut targets = stats.intent.plan.iter().flat_map(|plan| &plan.targets);
    targets.any(|id| {
        !stats.effort.struck.contains(id)
            && arena.can_target(by, *id)
            && !arena.are_adjacent(by, *id)
    })
}

fn share(arena: &Arena, blow: &Blow, (loser, vigor): (Stats, i32), prize: Prize) -> f32 {
    let is_armed = || loser.gear.held().any(|stack| stack.item.rolls().next().is_some());
    match prize {
        Prize::Injury(severity) => both(of_injury(loser, vigor, severity), of_riders(loser, blow)),
        Prize::Unconscious => 0.99,
        Prize::Dismember(_) => both(of_injury(loser, vigor, Severity::Serious), 0.2),
        Prize::Stagger => of_condition(loser, Condition::Staggered),
        Prize::Trip => of_condition(loser, Condition::Prone),
        Prize::Grapple | Prize::ContestedGrapple if moves_on(arena, blow) => 0.0,
        Prize::Grapple => of_condition(loser, Condition::Grappled),
        Prize::BreakGrapple
            if blow.by.is_some_and(|by| {
                loser.is_by(Condition::Grappled, by) && keeps_weapon(arena, by)
            }) =>
        {
            0.05
        }
        Prize::BreakGrapple => 0.35,
        Prize::ContestedGrapple => {
            let suits = blow.by.is_some_and(|by| keeps_weapon(arena, by))
                && is_armed()
                && !keeps_weapon(arena, blow.to);
            if suits { 0.22 } else { 0.0 }
        }
        Prize::Disarm(_) if !is_armed() => 0.0,
        Prize::Disarm(_) if loser.effort.struck.is_empty() && !loser.effort.acted => 0.22,
        Prize::Disarm(_) => 0.05,
        Prize::Shove if ledge(arena, blow).is_some_and(|cells| cells >= 2) => {
            both(of_injury(loser, vigor, Severity::Minor), of_condition(loser, Condition::Prone))
        }
        Prize::Shove | Prize::Drag => 0.0,
    }
}

/// The most that these levels can buy, with no two prizes of a kind.
fn most(lots: &[Lot], left: u8) -> f32 {
    let Some((&(prize, cost, share), rest)) = lots.split_first() else { return 0.0 };
    let taken = left.checked_sub(cost).map(|left| both(share, most(&besides(rest, prize), left)));
    most(rest, left).max(taken.unwrap_or(0.0))
}

fn besides(lots: &[Lot], taken: Prize) -> Vec<Lot> {
    let kind = |prize| match prize {
        Prize::Injury(_) | Prize::Dismember(_) | Prize::Unconscious => Prize::Unconscious,
        Prize::ContestedGrapple | Prize::Shove => Prize::Grapple,
        Prize::Disarm(_) => Prize::Disarm(1),
        prize => prize,
    };
    lots.iter().copied().filter(|(prize, ..)| kind(*prize) != kind(taken)).collect()
}

fn reason(prize: Prize, share: f32) -> &'static str {
    match prize {
        Prize::Injury(_) | Prize::Drag | Prize::Dismember(_) => "",
        _ if share >= 0.99 => "that ends its fight",
        Prize::Stagger | Prize::Trip => "a foe that is off balance rolls worse",
        Prize::Grapple | Prize::ContestedGrapple => "a foe that is held fights badly",
        Prize::BreakGrapple => "it cannot fight well while it is held",
        Prize::Disarm(_) => "the foe cannot use what it has dropped",
        Prize::Shove => "there is a drop behind the foe",
        Prize::Unconscious => "",
    }
}

/// The plain AI takes the worst injury that it can. The cunning one takes whichever prize begins
/// the best use of all the levels.
pub fn spend(
    arena: &Arena,
    question: &Question<Step>,
    Victory { blow, pick }: &Victory,
) -> Option<Vec<Counsel<Step>>> {
    pick.is_none().then_some(())?;
    let loser = arena.stats(blow.to)?;
    let vigor = loser.vigor();
    let lots_of = |blow: &Blow| {
        let toll = arena.toll(blow);
        let lot = |(prize, cost)| (prize, cost, share(arena, blow, (loser, vigor), prize));
        let all = arena.prizes(blow, toll)?.into_iter().map(lot);
        Some((all.filter(|lot| lot.2 > 0.0).collect::<Vec<Lot>>(), toll.left(blow)))
    };
    let (lots, left) = lots_of(blow)?;
    let picking = |pick| Victory { blow: blow.clone(), pick: Some(pick) };
    let counsel = |&(prize, cost, share): &Lot| {
        let worth = match prize {
            // Of two ways to the same end, the larger prize comes first.
            _ if question.cunning => {
                both(share, most(&besides(&lots, prize), left - cost)) + share / 1e3
            }
            Prize::Injury(severity) => severity.level().into(),
            Prize::BreakGrapple => 1.5,
            _ => share,
        };
        question.counsel(picking(Pick::Take(prize, cost)), worth, || {
            let what = format!("{} on {}", prize.label(), arena.cast.name(blow.to));
            (what, reason(prize, share).into(), None)
        })
    };
    let mut all: Vec<_> = lots.iter().map(counsel).collect();
    let nothing = Choice::empty(Role::Answer, "Nothing more");
    all.push(question.pick(&nothing, 0.0, ""));
    if arena.can_raise(blow) {
        let (more, now) = (
            lots_of(&Blow { levels: blow.levels.saturating_add(1), ..blow.clone() })?,
            most(&lots, left),
        );
        let gain = (most(&more.0, more.1) - now) * might(vigor);
        if gain > if question.cunning { 1.5 * DESTINY } else { 2.5 * DESTINY } {
            all.push(question.counsel(picking(Pick::Destiny), 9.0, || {
                (
                    "A Destiny Point for one more level".into(),
                    "it presses the blow home".into(),
                    None,
                )
            }));
        }
    }
    Some(all)
}
