//! A sheet in words: for the bestiary, for Study, and for logging the GM's edits.

use serde_json::{Value, json};

use super::{
    ability::Ability,
    creature::{Nature, Skill, Stats},
    gear::{Place, Ware, Weapon},
    terms::{Attribute, Rank, Score, Status},
};
use crate::{
    named::listed,
    table::{StatBlock, filled},
};

impl Stats<'_> {
    /// "Level 10 elite beast".
    pub fn summary(self) -> String {
        let what = match &self.profile.nature {
            Nature::Hero { classes } => listed(classes.iter().map(|class| &class.name)),
            Nature::Npc { species, rank: Rank::Soldier } => species.to_string(),
            Nature::Npc { species, rank } => format!("{species}, {rank}"),
        };
        let villain = self.part.villain.map(|villain| format!(", {villain} Villain"));
        format!("Level {} {what}{}", self.profile.level, villain.unwrap_or_default())
    }

    /// "DEX + MIG +1: HR + 6 physical".
    pub fn describe_weapon(self, weapon: &Weapon) -> String {
        let [first, second] = self.accuracy_formula(weapon);
        let bonus = Some(self.accuracy(weapon)).filter(|bonus| *bonus != 0);
        let bonus = bonus.map(|bonus| format!(" {bonus:+}")).unwrap_or_default();
        // Only the blow itself adds the High Roll, and not what rides on it.
        let effects = self.effects_of_weapon(weapon).into_iter().enumerate();
        let effects = effects.map(|(at, effect)| effect.describe(at == 0 && !weapon.harmless));
        let qualities = Some(weapon.qualities()).filter(|qualities| !qualities.is_empty());
        format!("{first} + {second}{bonus}: {}", listed(effects.chain(qualities)))
    }

    pub fn describe_ability(self, ability: &Ability) -> String {
        let [effects, one_of, alone] = [&ability.effects, &ability.one_of, &ability.alone]
            .map(|all| self.effects_of(ability, all.clone()));
        Ability { effects, one_of, alone, ..ability.clone() }.summary()
    }

    fn kind_text(self) -> String {
        self.species().map_or("hero".to_owned(), |species| format!("{}, {species}", self.rank()))
    }

    fn dice_text(self) -> String {
        listed(
            Attribute::ALL
                .map(|attribute| format!("{attribute} {}", self.attributes.get(attribute))),
        )
    }

    fn affinities_text(self) -> String {
        listed(self.affinities.0.iter().map(|(kind, affinity)| format!("{kind}: {affinity}")))
    }
}

impl Skill {
    pub fn title(&self) -> String {
        if self.level == 1 { self.name.clone() } else { format!("{} {}", self.name, self.level) }
    }

    fn acts_by_itself(&self) -> bool {
        !(self.reactions.is_empty() && self.in_crisis.is_empty())
    }

    /// What it grants and how it reacts; failing that, its own words.
    pub fn describe(&self) -> String {
        let crisis = self.in_crisis.iter().map(|passive| format!("in Crisis, {passive}"));
        let grants = self.grants.iter().map(ToString::to_string).chain(crisis);
        let parts: Vec<String> =
            grants.chain(self.reactions.iter().map(ToString::to_string)).collect();
        if parts.is_empty() { self.text.clone() } else { parts.join("; ") }
    }
}

fn plans(stats: Stats) -> Vec<(String, String)> {
    let phases = listed(stats.part.phases.iter().map(|phase| &phase.profile.kind));
    let notes = stats.part.notes.iter().map(|note| ("By hand", note.clone()));
    filled([("Routine", listed(&stats.part.routine)), ("Becomes", phases)].into_iter().chain(notes))
}

/// What the party has learned of a foe's sheet.
pub fn known(stats: Stats) -> Vec<(String, String)> {
    let score = |score: Score| (score.name(), stats.score(score).to_string());
    let first = [("Kind", stats.kind_text()), score(Score::MaxHp), score(Score::MaxMp)];
    let second = [
        ("Traits", listed(&stats.profile.traits)),
        ("Attributes", stats.dice_text()),
        score(Score::Defense),
        score(Score::MagicDefense),
        ("Affinities", stats.affinities_text()),
    ];
    let tier = stats.studied.tier;
    let scraps = (tier < 2).then(|| ("Learned", listed(&stats.studied.facts)));
    let first = first.into_iter().filter(|_| tier >= 1);
    filled(first.chain(second.into_iter().filter(|_| tier >= 2)).chain(scraps))
}

pub fn sheet(stats: Stats) -> Vec<(String, String)> {
    let hero = |text: String| if stats.is_hero() { text } else { String::new() };
    let score = |score: Score| (score.name(), stats.score(score).to_string());
    let gear = stats.gear;
    let packed =
        gear.carried.iter().enumerate().filter(|(index, _)| gear.place_of(*index).is_none());
    let places =
        Place::ALL.map(|place| (place.name(), gear.at(place).map_or("", Ware::name).to_owned()));
    let sheet = [
        ("Traits", listed(&stats.profile.traits)),
        (
            "Classes",
            listed(stats.classes().iter().map(|class| format!("{} {}", class.name, class.level))),
        ),
        ("Attributes", stats.dice_text()),
        score(Score::MaxHp),
        score(Score::MaxMp),
        ("Max IP", hero(stats.score(Score::MaxIp).to_string())),
        score(Score::Defense),
        score(Score::MagicDefense),
        score(Score::Initiative),
        ("Affinities", stats.affinities_text()),
        ("Cannot be", listed(Status::ALL.into_iter().filter(|status| stats.is_immune(*status)))),
        ("Skills", listed(stats.skills.0.iter().map(Skill::title))),
        ("Bonds", listed(&stats.bonds.0)),
    ];
    let purse = [
        ("Backpack", listed(packed.map(|(_, ware)| ware.name()))),
        ("Zenit", hero(stats.career.zenit.to_string())),
        ("Experience", hero(stats.career.experience.to_string())),
    ];
    filled(sheet.into_iter().chain(places).chain(purse))
}

/// Its attacks, spells, actions and items with their costs, and what it does by itself.
pub fn abilities(stats: Stats) -> Vec<(String, String)> {
    let weapons =
        stats.weapons().map(|weapon| (weapon.name.clone(), stats.describe_weapon(weapon)));
    let others = stats.spells.known.iter().chain(&stats.abilities.0);
    let specials = stats.skills.0.iter().filter(|skill| !stats.is_hero() && skill.acts_by_itself());
    weapons
        .chain(others.map(|ability| (ability.name.clone(), stats.describe_ability(ability))))
        .chain(specials.map(|skill| (skill.name.clone(), skill.describe())))
        .collect()
}

pub fn stat_block(stats: Stats) -> StatBlock {
    let dice =
        Attribute::ALL.map(|a| (a.name().to_lowercase(), json!(stats.attributes.get(a).sides())));
    let affinities = stats.affinities.0.iter().map(|(kind, a)| (kind.to_string(), json!(a.name())));
    let named = |name: &str, text: String| json!({ "name": name, "text": text });
    let json = [
        ("max_hp", json!(stats.score(Score::MaxHp))),
        ("max_mp", json!(stats.score(Score::MaxMp))),
        ("initiative", json!(stats.score(Score::Initiative))),
        ("defense", json!(stats.score(Score::Defense))),
        ("magic_defense", json!(stats.score(Score::MagicDefense))),
        ("turns", json!(stats.rank().soldiers())),
        ("traits", json!(stats.profile.traits)),
        ("attributes", Value::from_iter(dice)),
        ("affinities", affinities.collect()),
        ("attacks", stats.weapons().map(|w| named(&w.name, stats.describe_weapon(w))).collect()),
        (
            "actions",
            stats.abilities.0.iter().map(|a| named(&a.name, stats.describe_ability(a))).collect(),
        ),
        (
            "spells",
            stats.spells.known.iter().map(|s| named(&s.name, stats.describe_ability(s))).collect(),
        ),
    ];
    // A creature's reactions and Crisis Effects are among its actions.
    let skills = stats.skills.0.iter().filter(|skill| stats.is_hero() || !skill.acts_by_itself());
    let words =
        |skill: &Skill| if skill.text.is_empty() { skill.describe() } else { skill.text.clone() };
    let skills = skills.map(|skill| (skill.title(), words(skill)));
    let gear = stats.gear.carried.iter().map(|ware| (ware.name().to_owned(), ware.describe()));
    StatBlock {
        sections: vec![
            ("Sheet", [sheet(stats), plans(stats)].concat()),
            ("Actions", abilities(stats)),
            ("Skills", skills.collect()),
            ("Equipment", gear.collect()),
        ],
        json: json.map(|(key, value)| (key.to_owned(), value)).into_iter().collect(),
    }
}

/// What Study reveals at 10, at 13 and at 16.
pub fn by_study_tier(stats: Stats) -> [String; 3] {
    let score = |score: Score| format!("{score} {}", stats.score(score));
    let kind = stats.kind_text();
    let second = [
        listed(&stats.profile.traits),
        stats.dice_text(),
        listed([Score::Defense, Score::MagicDefense].map(score)),
        stats.affinities_text(),
    ];
    let spells = stats.spells.known.iter().map(|spell| &spell.name);
    [
        listed([kind, score(Score::MaxHp), score(Score::MaxMp)]),
        second.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("; "),
        listed(stats.weapons().map(|weapon| &weapon.name).chain(spells)),
    ]
}

/// Each fact that differs, as "Max HP 50 to 60". A new level stands for all that follows from it.
pub fn changes(before: Stats, after: Stats) -> Vec<String> {
    let (was, now, mut levelled) =
        (before.profile.level, after.profile.level, before.to_creature());
    if before.is_hero() {
        levelled.profile.level = now;
    } else {
        levelled.relevel(now);
    }
    levelled.clamp_points();
    let level = (was != now).then(|| format!("Level {was} to {now}"));
    let [before, after] = [levelled.stats(), after].map(|stats| {
        let state = [
            ("Profile", stats.summary()),
            ("HP", stats.hit_points.0.to_string()),
            ("MP", stats.mind_points.0.to_string()),
            ("IP", stats.inventory_points.0.to_string()),
            ("Fabula Points", stats.fabula_points.0.to_string()),
            ("Ultima Points", stats.part.ultima_points.to_string()),
            ("Turns left", stats.turns_left.0.to_string()),
            ("Study tier", stats.studied.tier.to_string()),
            ("State", stats.fate.to_string()),
        ];
        let state = state.into_iter().map(|(label, value)| (label.to_owned(), value));
        state.chain(sheet(stats)).chain(abilities(stats)).collect::<Vec<_>>()
    });
    let changed = after.iter().filter(|fact| !before.contains(fact));
    let tell = |(label, now): &(String, String)| match before.iter().find(|(old, _)| old == label) {
        Some((_, was)) if was.parse::<i32>().is_ok() => format!("{label} {was} to {now}"),
        _ => format!("{label} now {now}"),
    };
    level.into_iter().chain(changed.map(tell)).collect()
}
