//! A creature as the lists, the tokens and the TV show it.

use std::sync::Arc;

use super::{
    creature::{Boon, Fate, Stance, Stats},
    facts,
    terms::{Score, Status},
};
use crate::{
    named::capitalised,
    table::{Card, Condition, Gauge, GaugeKind, Icon, Mark},
};

pub fn card(stats: Stats) -> Card {
    // Study's first tier reveals Hit Points and Mind Points.
    let public = stats.studied.0 > 0;
    let gauge = |label, kind, now, most: Option<Score>| Gauge {
        label,
        kind,
        now,
        most: most.map(|score| stats.score(score)),
        public,
    };
    let mut gauges = vec![
        gauge("HP", GaugeKind::Health, stats.hit_points.0, Some(Score::MaxHp)),
        gauge("MP", GaugeKind::Mind, stats.mind_points.0, Some(Score::MaxMp)),
    ];
    if stats.is_hero() {
        gauges.push(gauge("IP", GaugeKind::Points, stats.inventory_points.0, Some(Score::MaxIp)));
        gauges.push(gauge("FP", GaugeKind::Points, stats.fabula_points.0, None));
    }
    Card {
        icon: stats.profile.icon,
        summary: stats.summary(),
        gauges,
        marks: marks(stats),
        condition: match stats.fate {
            Fate::Standing if stats.in_crisis() => Condition::Hurt("Crisis"),
            Fate::Standing => Condition::Fine,
            Fate::Surrendered => Condition::Down(stats.fate.name()),
            Fate::Sacrificed | Fate::Defeated => Condition::Out(stats.fate.name()),
        },
        turns_left: stats.turns_left.0,
        facts: if stats.is_hero() { facts::sheet(stats) } else { Vec::new() },
        abilities: if stats.is_hero() {
            facts::abilities(stats, &stats.items.0)
        } else {
            Vec::new()
        },
        sheet: Arc::new(stats.to_creature()),
    }
}

fn marks(stats: Stats) -> Vec<Mark> {
    let guard = match stats.stance {
        Stance::Open => None,
        Stance::Guarding { covering: None } => Some("Guarding"),
        Stance::Guarding { covering: Some(_) } => Some("Guarding and covering"),
    };
    let guard = guard.map(|label| Mark { icon: Icon::Shield, label: label.into(), helpful: true });
    let status =
        |status: &Status| Mark { icon: status.icon(), label: capitalised(status), helpful: false };
    let boon = |Boon { passive, .. }: &Boon| Mark {
        icon: Icon::Sparkles,
        label: capitalised(passive),
        helpful: passive.is_helpful(),
    };
    stats.statuses.0.iter().map(status).chain(guard).chain(stats.boons.0.iter().map(boon)).collect()
}
