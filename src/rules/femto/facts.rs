//! A sheet in words: for the bestiary, the TV and the printer.

use serde_json::json;

use super::{
    creature::{Learned, Nature, Stats},
    skill::Skill,
};
use crate::{
    named::{capitalised, listed},
    table::{StatBlock, filled},
};

type Rows = Vec<(String, String)>;

impl Skill {
    /// Its terms, and then what it does.
    pub fn summary(&self) -> String {
        let terms = self.terms();
        if terms.is_empty() {
            self.text.clone()
        } else {
            format!("{}. {}", capitalised(terms), self.text).trim_end().into()
        }
    }
}

impl Learned {
    /// "Elementalist (Ice)".
    pub fn title(&self) -> String {
        let notes =
            listed(self.picks.iter().map(String::as_str).chain(self.bound.then_some("spellbound")));
        if notes.is_empty() {
            self.skill.name.clone()
        } else {
            format!("{} ({notes})", self.skill.name)
        }
    }
}

impl Stats<'_> {
    /// "Griffon Knight", "Level 2 undead" or "Minion".
    pub fn summary(self) -> String {
        let design = &self.profile.design;
        match self.profile.nature {
            Nature::Hero => {
                format!("{} {}", design.race.as_deref().unwrap_or_default(), self.profile.title)
            }
            Nature::Enemy => format!(
                "Level {} {}",
                design.level.max(1),
                design.kinds.first().map_or("enemy", String::as_str)
            ),
            Nature::Minion(..) => "Minion".into(),
        }
    }

    pub fn basics(self) -> Rows {
        let design = &self.profile.design;
        let weapons: Vec<_> = self
            .kit
            .weapons
            .iter()
            .map(|weapon| format!("{} ({})", weapon.name, weapon.describe()))
            .collect();
        let rows = [
            (
                "Classes",
                if design.classes.len() > 1 { design.classes.join(" and ") } else { String::new() },
            ),
            ("Kinds", listed(&design.kinds)),
            ("Weapons", weapons.join("; ")),
            ("Catalyst", self.kit.catalyst.clone().unwrap_or_default()),
            ("Special talent", design.special.clone()),
            ("Traits", design.traits.clone()),
        ];
        filled(rows)
    }

    pub fn skill_rows(self) -> Rows {
        self.skills.0.iter().map(|learned| (learned.title(), learned.skill.summary())).collect()
    }
}

pub fn stat_block(stats: Stats) -> StatBlock {
    let pips = |label: &str, now: i32, most: i32| {
        (label.into(), if now == most { most.to_string() } else { format!("{now} of {most}") })
    };
    let glance = [
        pips("Hits", stats.hits.0, stats.most_hits()),
        pips("Wounds", stats.wounds.0, stats.most_wounds()),
    ];
    let sections = [
        ("At a glance", glance.into_iter().chain(stats.basics()).collect()),
        ("Skills", stats.skill_rows()),
    ];
    let design = &stats.profile.design;
    let json = [
        ("hits", json!(stats.most_hits())),
        ("wounds", json!(stats.most_wounds())),
        ("race", json!(design.race)),
        ("classes", json!(design.classes)),
        ("kinds", json!(design.kinds)),
        ("skills", stats.skills.0.iter().map(|learned| learned.skill.name.clone()).collect()),
    ];
    StatBlock {
        sections: sections.into_iter().filter(|(_, rows)| !rows.is_empty()).collect(),
        json: json.into_iter().map(|(key, value)| (key.into(), value)).collect(),
    }
}
