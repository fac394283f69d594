//! A sheet in words: for the bestiary, the TV and the printer.

use serde_json::{Map, json};

use super::{
    arms::Arm,
    creature::Stats,
    gear::{Stack, Stowed},
    scores::{Term, whole_defense},
    terms::{Attribute, CoreSkill, DamageType, Gait, Skill, feet},
};
use crate::{
    named::listed,
    table::{StatBlock, filled},
};

type Rows = Vec<(String, String)>;

/// "3 Base Dice, +2 Stealth, +1 RFX, −1 injuries".
pub fn working(terms: &[(String, Term)]) -> String {
    let term = |(why, term): &(String, Term)| match term {
        Term::Dice(dice) => format!("{dice:+} {why}"),
        Term::Tiers(tiers) => format!("tier {tiers:+} {why}"),
    };
    listed(["3 Base Dice".to_owned()].into_iter().chain(terms.iter().map(term)))
}

fn row(label: impl ToString, text: impl ToString) -> (String, String) {
    (label.to_string(), text.to_string())
}

impl Arm<'_> {
    /// "Dagger, slash, dual-wielded".
    pub fn title(self) -> String {
        let grip = (self.stack.is_some() && self.roll.grips.len() > 1)
            .then(|| self.handling.grip.name().to_lowercase());
        listed(
            [self.label()]
                .into_iter()
                .chain(grip)
                .chain(self.ammunition.map(|item| item.name.clone())),
        )
    }
}

impl Stats<'_> {
    /// "Level 6 Warrior" or "Level 3 small beast".
    pub fn summary(self) -> String {
        let profile = self.profile;
        let what = match listed(self.vocations().map(|vocation| &vocation.name)) {
            vocations if profile.hero && !vocations.is_empty() => vocations,
            _ => format!("{} {}", profile.size.name().to_lowercase(), profile.kin),
        };
        format!("Level {} {what}", profile.level)
    }

    fn attributes_text(self) -> String {
        listed(Attribute::ALL.map(|attribute| format!("{attribute} {}", self.attribute(attribute))))
    }

    /// "Walk 30 ft (7.5 ft first), Swim 22.5 ft".
    pub fn speeds_text(self) -> String {
        listed(Gait::ALL.into_iter().filter_map(|gait| {
            let speed = self.speed(gait, None).filter(|speed| speed.total > 0.0)?;
            let first =
                (gait == Gait::Terrestrial).then(|| format!(" ({} first)", feet(speed.dexterity)));
            Some(format!("{gait} {}{}", feet(speed.total), first.unwrap_or_default()))
        }))
    }

    /// "3 slash, pierce, bludgeon, hew; 1 fire", after rounding down.
    pub fn defense_text(self) -> String {
        let mut all = DamageType::ALL.map(|kind| (whole_defense(self.defense(kind, true)), kind));
        all.sort_by_key(|(amount, kind)| (std::cmp::Reverse(*amount), *kind));
        let group = |same: &[(u32, DamageType)]| {
            let kinds: Vec<DamageType> = same.iter().map(|(_, kind)| *kind).collect();
            let kinds =
                if kinds == DamageType::ALL[..10] { "physical".into() } else { listed(kinds) };
            (same[0].0 > 0).then(|| format!("{} {kinds}", same[0].0))
        };
        all.chunk_by(|a, b| a.0 == b.0).filter_map(group).collect::<Vec<_>>().join("; ")
    }

    /// "42 of 200 lb, Light".
    pub fn load_text(self) -> String {
        format!("{:.1} of {} lb, {}", self.gear.weight(), self.carry_limit(), self.weight_class())
    }

    pub fn basics(self) -> Rows {
        let pools = self
            .resources()
            .into_iter()
            .map(|(name, left, most)| row(name, format!("{left} of {most}")));
        let destiny = (self.most_destiny() > 0)
            .then(|| row("Destiny", format!("{} of {}", self.points.destiny, self.most_destiny())));
        let rows = [
            row("Attributes", self.attributes_text()),
            row("Evasion", self.core(CoreSkill::Dexterity)),
            row("Defense", self.defense_text()),
            row("Speed", self.speeds_text()),
            row("Injuries", listed(self.injuries.0.iter().map(|injury| injury.describe()))),
            row("Conditions", listed(self.conditions.0.iter().map(|lasting| &lasting.name))),
        ];
        filled(rows.into_iter().chain(pools).chain(destiny))
    }

    pub fn combat_rolls(self) -> Rows {
        self.arms(None).into_iter().map(|arm| row(arm.title(), arm.describe())).collect()
    }

    pub fn spell_rows(self) -> Rows {
        let describe = |known: super::casting::Known| {
            let skill =
                known.spell.skill.as_ref().map(|skill| format!("{skill} {}", self.pool(skill)));
            let facts =
                listed(skill.into_iter().chain([known.scope().to_string(), known.spell.summary()]));
            row(&known.spell.name, format!("{facts}. {}", known.spell.text).trim())
        };
        self.powers().filter(|known| known.item.is_none()).map(describe).collect()
    }

    fn trait_rows(self) -> Rows {
        let traits = self.traits.0.iter().map(|own| {
            let parts = [listed(&own.effects), own.text.clone()];
            row(
                &own.name,
                parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(". "),
            )
        });
        traits.chain(self.training.flaws.iter().map(|flaw| row("Disabling", &flaw.name))).collect()
    }

    fn gear_rows(self) -> Rows {
        let those = |label: &str, is_there: fn(&Stowed) -> bool| {
            row(
                label,
                listed(self.gear.stacks.iter().filter(|s| is_there(&s.stowed)).map(Stack::title)),
            )
        };
        let has_any = self.gear.weight() > 0.0;
        filled([
            those("In hand", |stowed| *stowed == Stowed::Held),
            those("Worn", |stowed| *stowed == Stowed::Worn),
            those("Carried", |stowed| *stowed == Stowed::Carried),
            those("Packed", |stowed| matches!(stowed, Stowed::Packed(_))),
            those("Dropped", |stowed| matches!(stowed, Stowed::Dropped(_))),
            row(
                "Coins",
                if self.gear.purse.weight() > 0.0 {
                    self.gear.purse.to_string()
                } else {
                    String::new()
                },
            ),
            row("Load", if has_any { self.load_text() } else { String::new() }),
        ])
    }
}

pub fn stat_block(stats: Stats) -> StatBlock {
    let learned = stats.training.learned.iter().map(|learned| Skill::from(learned.name.as_str()));
    let skills: Vec<Skill> = CoreSkill::ALL.map(Skill::from).into_iter().chain(learned).collect();
    let skill_row =
        |skill: &Skill| row(skill, format!("{} (level {})", stats.pool(skill), stats.level(skill)));
    let sections = [
        ("At a glance", stats.basics()),
        ("Combat Rolls", stats.combat_rolls()),
        ("Skills", skills.iter().map(skill_row).collect()),
        ("Traits", stats.trait_rows()),
        ("Spells", stats.spell_rows()),
        ("Equipment", stats.gear_rows()),
    ];
    let attributes: Map<_, _> = Attribute::ALL
        .iter()
        .map(|a| (a.name().to_lowercase(), json!(stats.attribute(*a))))
        .collect();
    let pools: Map<_, _> =
        skills.iter().map(|s| (s.to_string(), json!(stats.pool(s).to_string()))).collect();
    let roll = |arm: Arm| json!({ "name": arm.title(), "pool": arm.pool().to_string(), "penetration": arm.penetration(), "uses": arm.uses() });
    let json = [
        ("attributes", attributes.into()),
        ("pools", pools.into()),
        ("combat_rolls", stats.arms(None).into_iter().map(roll).collect()),
        ("speed", json!(stats.speed(Gait::Terrestrial, None).map(|speed| speed.total))),
        ("carry_limit", json!(stats.carry_limit())),
    ];
    StatBlock {
        sections: sections.into_iter().filter(|(_, rows)| !rows.is_empty()).collect(),
        json: json.into_iter().map(|(key, value)| (key.to_owned(), value)).collect(),
    }
}
