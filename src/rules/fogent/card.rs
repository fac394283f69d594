//! A creature as the lists, the tokens and the TV show it.

use std::sync::Arc;

use super::{
    creature::{Fate, Stats},
    lasting::Lasting,
    plan::{Deed, Rolled, Slot},
    terms::{Condition, Severity},
};
use crate::table::{self, Bearing, Card, Counts, Gauge, GaugeKind, Hand, Icon, Mark, Side, Sketch};

pub fn card(stats: Stats, side: Option<Side>) -> Card {
    let friend = side != Some(Side::Foes);
    let (vigor, penalty) = (stats.vigor(), stats.injury_penalty());
    let now = if stats.is_standing() { vigor.max(0) } else { 0 };
    let gauge =
        |label, kind, now, most: i32, public| Gauge { label, kind, now, most: Some(most), public };
    let mut gauges = vec![gauge("Dice", GaugeKind::Health, now, (vigor + penalty).max(1), true)];
    gauges.extend(stats.resources().first().map(|(name, left, most)| {
        gauge(
            if *name == super::spell::MANA { "Mana" } else { "Pool" },
            GaugeKind::Mind,
            (*left).into(),
            (*most).into(),
            friend,
        )
    }));
    if stats.most_destiny() > 0 {
        gauges.push(gauge(
            "Destiny",
            GaugeKind::Points,
            stats.points.destiny.into(),
            stats.most_destiny().into(),
            friend,
        ));
    }
    Card {
        icon: stats.profile.icon,
        summary: stats.summary(),
        gauges,
        marks: marks(stats),
        condition: match stats.fate {
            Fate::Standing
                if stats.worst_injury() >= Some(Severity::Serious)
                    || 2 * vigor <= vigor + penalty && penalty > 0 =>
            {
                table::Condition::Hurt("Badly hurt")
            }
            Fate::Standing => table::Condition::Fine,
            fate => table::Condition::Out(fate.name()),
        },
        turns_left: (stats.initiative.place.is_some()
            && !stats.effort.acted
            && stats.is_standing())
        .into(),
        facts: if friend { stats.basics() } else { Vec::new() },
        abilities: if friend {
            [stats.combat_rolls(), stats.spell_rows()].concat()
        } else {
            Vec::new()
        },
        bearing: bearing(stats),
        sheet: Arc::new(stats.to_creature()),
    }
}

fn marks(stats: Stats) -> Vec<Mark> {
    let lasting = |lasting: &Lasting| {
        let condition = Condition::ALL.into_iter().find(|condition| lasting.gives(*condition));
        let icon = condition.map_or(Icon::Sparkles, Condition::icon);
        Mark::new(icon, &lasting.name, !lasting.is_harmful())
    };
    let (penalty, posture) = (stats.injury_penalty(), stats.posture);
    let others = [
        (penalty > 0, Icon::Drop, format!("Injured −{penalty}d"), false),
        (posture.hiding, Icon::Ninja, "Hiding".into(), true),
        (posture.mount.is_some(), Icon::Horse, "Mounted".into(), true),
        (!posture.unloaded.is_empty(), Icon::Hourglass, "Not ready".into(), false),
    ];
    let others = others
        .into_iter()
        .filter(|(holds, ..)| *holds)
        .map(|(_, icon, label, helpful)| Mark::new(icon, label, helpful));
    others.chain(stats.conditions.0.iter().map(lasting)).collect()
}

fn bearing(stats: Stats) -> Bearing {
    let (intent, effort) = (stats.intent, stats.effort);
    let plan = intent.plan.as_ref().filter(|_| stats.is_standing());
    let mut sketches: Vec<Sketch> =
        stats.conditions.0.iter().filter_map(|l| Some(Sketch::Area(l.zone?.area))).collect();
    if let Some(plan) = plan.filter(|_| !effort.acted) {
        let is_friendly = stats.planned_power(plan).is_some_and(|known| !known.spell.is_hostile());
        let targets = plan.targets.iter().filter(|id| {
            (plan.deed == Deed::Attack || plan.deed.casts()) && !effort.struck.contains(id)
        });
        sketches.extend((intent.path.len() > 1).then(|| Sketch::Path(intent.path.clone())));
        sketches.extend(targets.map(|at| Sketch::Aim { at: *at, friendly: is_friendly }));
        sketches.extend(intent.areas.iter().copied().map(Sketch::Area));
    }
    let hand = |(slot, rolled): (&Slot, &Rolled)| {
        let size = rolled.size(stats);
        let dice = rolled.standing.shown(size, rolled.edge(stats));
        let wins = dice.iter().filter(|die| die.counts == Counts::Win).count() as u8;
        Hand {
            label: slot.name(),
            wins: wins.saturating_add(rolled.standing.destined).min(size),
            dice,
        }
    };
    Bearing {
        place: stats.initiative.place.filter(|_| stats.is_standing()),
        intent: plan.map(|plan| plan.words()),
        sketches,
        hands: effort.pools.iter().filter(|_| stats.is_standing()).map(hand).collect(),
        concealed: stats.posture.hiding,
    }
}
