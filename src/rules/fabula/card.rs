//! A creature as the lists, the tokens and the TV show it.

use std::sync::Arc;

use super::{
    creature::{Boon, Fate, Stance, Stats},
    facts,
    passive::Span,
    terms::{Score, Status},
};
use crate::{
    named::capitalised,
    table::{Card, Condition, Gauge, GaugeKind, Icon, Mark, Side, Vitals},
};

pub fn card(stats: Stats, side: Option<Side>) -> Card {
    // Study's first tier reveals Hit Points and Mind Points.
    let public = stats.studied.tier > 0;
    let gauge = |label, kind, now, most: Option<Score>| Gauge {
        label,
        kind,
        now,
        most: most.map(|score| stats.score(score)),
        public,
    };
    let friend = (stats.is_hero() || stats.part.owner.is_some()) && side != Some(Side::Foes);
    let mut gauges = vec![
        gauge("HP", GaugeKind::Health, stats.hit_points.0, Some(Score::MaxHp)),
        gauge("MP", GaugeKind::Mind, stats.mind_points.0, Some(Score::MaxMp)),
    ];
    if stats.is_hero() {
        gauges.push(gauge("IP", GaugeKind::Points, stats.inventory_points.0, Some(Score::MaxIp)));
        gauges.push(gauge("FP", GaugeKind::Points, stats.fabula_points.0, None));
    }
    if stats.part.villain.is_some() {
        let points = gauge("UP", GaugeKind::Points, stats.part.ultima_points, None);
        gauges.push(Gauge { public: false, ..points });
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
            Fate::Gone if stats.is_hero() || stats.part.owner.is_some() => {
                Condition::Down(stats.fate.name())
            }
            Fate::Sacrificed | Fate::Defeated | Fate::Gone => Condition::Out(stats.fate.name()),
        },
        turns_left: stats.turns_left.0,
        facts: if friend { facts::sheet(stats) } else { facts::known(stats) },
        abilities: if friend || stats.studied.tier >= 3 {
            facts::abilities(stats)
        } else {
            Vec::new()
        },
        bearing: Default::default(),
        sheet: Arc::new(stats.to_creature()),
    }
}

pub fn vitals(stats: Stats) -> Vitals {
    let mut reserves = vec![("HP", stats.hit_points.0), ("MP", stats.mind_points.0)];
    if stats.is_hero() {
        reserves.extend([("IP", stats.inventory_points.0), ("FP", stats.fabula_points.0)]);
    }
    Vitals { dropped: !stats.is_standing(), reserves }
}

fn marks(stats: Stats) -> Vec<Mark> {
    let guard = match stats.stance {
        Stance::Open => None,
        Stance::Guarding { covering: None } => Some("Guarding"),
        Stance::Guarding { covering: Some(_) } => Some("Guarding and covering"),
    };
    let guard = guard.map(|label| Mark::new(Icon::Shield, label, true));
    let status = |status: &Status| Mark::new(status.icon(), capitalised(status), false);
    let boon = |Boon { passive, .. }: &Boon| {
        Mark::new(Icon::Sparkles, capitalised(passive), passive.is_helpful())
    };
    let helpful = |icon, label: String| Mark::new(icon, label, true);
    let flying = stats.is_airborne().then(|| helpful(Icon::Feather, "Flying".into()));
    let merged = stats
        .part
        .merged
        .as_ref()
        .map(|arcanum| helpful(Icon::Star, format!("Merged with the {arcanum}")));
    let boons =
        stats.boons.0.iter().filter(|boon| boon.span != Span::Merged || merged.is_none()).map(boon);
    let boons: Vec<Mark> = boons.collect();
    stats
        .statuses
        .0
        .iter()
        .map(status)
        .chain(guard)
        .chain(flying)
        .chain(merged)
        .chain(boons)
        .collect()
}
