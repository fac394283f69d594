//! A creature as the lists, the tokens and the TV show it.

use std::sync::Arc;

use super::{
    creature::{Fate, Lasting, Recharge, Stats},
    skill::State,
};
use crate::{
    named::listed,
    table::{Bearing, Card, Condition, Gauge, GaugeKind, Icon, Mark, Side, Sketch},
};

pub fn card(stats: Stats, side: Option<Side>) -> Card {
    let public = side != Some(Side::Foes) || !stats.is_enemy() || stats.is(State::Appraised);
    let gauge = |label, kind, now, most| Gauge { label, kind, now, most: Some(most), public };
    let turn = stats.turn;
    let aims = turn.actions.iter().flat_map(|action| {
        action
            .targets
            .iter()
            .map(|at| Sketch::Aim { at: *at, friendly: !action.skill.is_hostile() })
    });
    let mut intents: Vec<&str> =
        turn.actions.iter().map(|action| action.skill.name.as_str()).collect();
    intents.dedup();
    Card {
        icon: stats.profile.icon,
        summary: stats.summary(),
        gauges: vec![
            gauge("Hits", GaugeKind::Pips, stats.hits.0, stats.most_hits()),
            gauge("Wounds", GaugeKind::GravePips, stats.wounds.0, stats.most_wounds()),
        ],
        marks: marks(stats, public),
        condition: match *stats.fate {
            Fate::Standing => Condition::Fine,
            Fate::Helpless => Condition::Hurt(Fate::Helpless.name()),
            fate @ (Fate::Yielded | Fate::Fled) if !stats.is_enemy() => {
                Condition::Down(fate.name())
            }
            fate => Condition::Out(fate.name()),
        },
        turns_left: (stats.is_in() && (!turn.declared || !turn.actions.is_empty())).into(),
        facts: if public { stats.basics() } else { Vec::new() },
        abilities: if public { stats.skill_rows() } else { Vec::new() },
        bearing: Bearing {
            intent: (!intents.is_empty()).then(|| listed(intents)),
            sketches: aims.collect(),
            ..Bearing::default()
        },
        sheet: Arc::new(stats.to_creature()),
    }
}

fn marks(stats: Stats, public: bool) -> Vec<Mark> {
    const ICONS: [(State, Icon); 6] = [
        (State::Hidden, Icon::Ninja),
        (State::Distant, Icon::Feather),
        (State::Pinned, Icon::Anchor),
        (State::Dodging, Icon::Run),
        (State::Protected, Icon::Shield),
        (State::Appraised, Icon::Lens),
    ];
    let effect = |lasting: &Lasting| {
        let usual = if lasting.is_harmful() {
            Icon::Weak
        } else if lasting.spell {
            Icon::Sparkles
        } else {
            Icon::Star
        };
        let icon =
            ICONS.iter().find(|(state, _)| lasting.gives(*state)).map_or(usual, |(_, icon)| *icon);
        Mark::new(icon, lasting.label(), !lasting.is_harmful())
    };
    let recharge = |(name, recharge): (&String, &Recharge)| Mark {
        countdown: Some(recharge.turns),
        ..Mark::new(Icon::Hourglass, name, false)
    };
    let flies = stats.is_distant() && stats.under(State::Distant).is_none();
    let own = [
        (stats.is_helpless(), Icon::Dizzy, Fate::Helpless.name(), false),
        (flies, Icon::Feather, "Out of reach", true),
    ];
    let own = own
        .into_iter()
        .filter(|(holds, ..)| *holds)
        .map(|(_, icon, label, helpful)| Mark::new(icon, label, helpful));
    own.chain(stats.effects.0.iter().map(effect))
        .chain(stats.recharges.0.iter().filter(|_| public).map(recharge))
        .collect()
}
