//! A plan as a line of the log or a hint, with its exact odds.

use super::outlook::Outlook;
use crate::{
    named::listed,
    rules::fogent::plan::{Course, Deed, Plan},
    table::Chance,
};

/// What it does, and why. A foe that is hiding gives no reason, and so has no line.
pub fn of(outlook: &Outlook, plan: &Plan, why: &str) -> (String, String, Option<Chance>) {
    let (arena, me) = (outlook.arena, outlook.me.acting(plan, outlook.me.stand));
    let (first, known) =
        (plan.targets.first().copied(), plan.power.as_ref().and_then(|it| me.stats.power(it)));
    let bare = Plan { course: Course::Hold, tactics: Default::default(), ..plan.clone() }.words();
    let (deed, chance) = match (plan.deed, me.arm().zip(first), known) {
        (Deed::Attack, Some((arm, target)), _) => {
            (arm.label(), arena.forecast(&me, target).and_then(|it| it.chance))
        }
        (.., Some(known)) => {
            (known.name().into(), arena.spell_forecast(&me, known, first).and_then(|it| it.chance))
        }
        // The odds of a search depend on where the hider is.
        (Deed::Search, ..) => (bare.clone(), None),
        _ => (bare.clone(), arena.check_forecast(&me)),
    };
    let name = |id: &_| if *id == me.id { "itself" } else { arena.cast.name(*id) };
    let on = first.map(|_| format!(" on {}", listed(plan.targets.iter().map(name))));
    let (whole, fated) = (plan.words(), if plan.destiny { ", with a Destiny Point" } else { "" });
    let how = whole.strip_prefix(&bare).unwrap_or_default();
    let why = if arena.is_lurking(me.id) { "" } else { why };
    (format!("{deed}{}{how}{fated}", on.unwrap_or_default()), why.into(), chance)
}
