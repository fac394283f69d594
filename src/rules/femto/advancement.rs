//! What a hero may learn, and what it costs.

use std::sync::Arc;

use super::{
    compendium::{Compendium, NESTED_POINTS},
    gear::{Element, WeaponType},
    schema::Design,
    skill::{Pick, Skill, State, Tag},
};
use crate::content::same_key;

impl Compendium {
    /// The skills that a hero of these classes can spend points on, their nested choices included.
    pub fn offered(&self, design: &Design) -> Vec<&Arc<Skill>> {
        let has = |name: &String| design.skills.iter().any(|taken| same_key(&taken.name, name));
        let is_open = |skill: &&Arc<Skill>| {
            skill.cost > 0
                && skill.within.as_ref().is_none_or(has)
                && skill
                    .class
                    .as_ref()
                    .is_none_or(|class| design.classes.iter().any(|own| same_key(own, class)))
        };
        let mut all: Vec<_> = self.skills.values().filter(is_open).collect();
        all.sort_by_key(|skill| {
            (skill.within.is_some(), skill.class.is_none(), &skill.class, skill.cost)
        });
        all
    }

    /// What a pick can be; a kind of foe is free text, and these are only suggestions for it.
    pub fn choices(&self, design: &Design, pick: Pick) -> Vec<String> {
        let own = || {
            design
                .skills
                .iter()
                .filter_map(|taken| self.skills.get(&taken.name))
                .filter(|skill| skill.is_usable())
        };
        let is_lendable = |s: &&Arc<Skill>| {
            s.class.is_some() && s.within.is_none() && s.picks.is_empty() && !s.leads()
        };
        match pick {
            Pick::Element => Element::ALL[..3].iter().map(ToString::to_string).collect(),
            Pick::WeaponType => WeaponType::ALL[..5].iter().map(ToString::to_string).collect(),
            Pick::Tag => ["Spell", "Weapon", "Ranged", "None"].map(String::from).into(),
            Pick::Turn => (1..=9).map(|turn: u8| turn.to_string()).collect(),
            Pick::Race => self.races.values().map(|race| race.name.clone()).collect(),
            Pick::OwnSkill => own().map(|skill| skill.name.clone()).collect(),
            Pick::AnySkill => {
                self.skills.values().filter(is_lendable).map(|skill| skill.name.clone()).collect()
            }
            Pick::Kind => {
                let kinds = self.designs.values().flat_map(|(design, _)| design.kinds.clone());
                kinds.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
            }
        }
    }

    /// The points spent on the choices `within` a skill, or on the hero's own; and those given.
    pub fn points(&self, design: &Design, within: Option<&str>) -> (u32, u32) {
        let skills = design.skills.iter().filter_map(|taken| self.skills.get(&taken.name));
        let spent = skills
            .filter(|skill| skill.within.as_deref() == within)
            .map(|skill| u32::from(skill.cost))
            .sum();
        let own = u32::from(design.extra_points) + if design.classes.len() > 1 { 3 } else { 5 };
        (spent, if within.is_some() { NESTED_POINTS.into() } else { own })
    }

    /// The first rule of building a hero that this one breaks. `spare` is any points beyond the usual.
    pub fn unlawful(&self, design: &Design, spare: u32) -> Option<String> {
        let is_twice = matches!(&design.classes[..], [a, b] if same_key(a, b));
        if design.race.is_none() || !(1..=2).contains(&design.classes.len()) || is_twice {
            return Some("a hero has a race, and one class or two".into());
        }
        let offered = self.offered(design);
        for (index, taken) in design.skills.iter().enumerate() {
            let Some(skill) = offered.iter().find(|skill| same_key(&skill.name, &taken.name))
            else {
                return Some(format!("{} is not a skill that this hero can take", taken.name));
            };
            let lent: u8 = taken
                .picks
                .iter()
                .filter_map(|name| self.skills.get(name))
                .map(|skill| skill.cost)
                .sum();
            let (spent, given) = self.points(design, skill.within.as_deref());
            let given = given + if skill.within.is_none() { spare } else { 0 };
            if !skill.is(Tag::Repeatable)
                && design.skills[..index].iter().any(|other| same_key(&other.name, &taken.name))
            {
                return Some(format!("{} can be taken only once", skill.name));
            } else if spent > given {
                return Some(format!(
                    "that takes {spent} points, and {} has {given}",
                    skill.within.as_deref().unwrap_or("the hero")
                ));
            } else if skill.gives(State::Machinist) && lent > NESTED_POINTS {
                return Some(format!("a mechanical minion has {NESTED_POINTS} points of its own"));
            }
        }
        None
    }
}
