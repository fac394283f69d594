//! What a hero has yet to choose, and why a choice is not allowed.

use serde::{Deserialize, Serialize};

use super::{
    ability::{Ability, Form},
    compendium::Compendium,
    creature::{Skill, Stats},
    schema::{Choice, SkillRule},
    terms::Attribute,
};
use crate::{dice::DieSize, named::listed};

const MASTERY: u8 = 10;
pub const FIRST_LEVEL: u8 = 5;
const MOST_UNMASTERED: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Lesson {
    /// One more level of a class skill, and so of its class; or a heroic skill.
    Skill(String),
    Pick {
        skill: String,
        pick: String,
    },
    Attribute(Attribute),
    /// An Arcanum that is won in play.
    Bind(String),
}

impl Lesson {
    pub fn name(&self) -> &str {
        match self {
            Self::Skill(name) | Self::Pick { pick: name, .. } | Self::Bind(name) => name,
            Self::Attribute(attribute) => attribute.name(),
        }
    }
}

pub struct Question {
    pub prompt: String,
    pub offers: Vec<Offer>,
}

pub struct Offer {
    /// Its class, if offers are told apart by one.
    pub group: String,
    pub label: String,
    pub text: String,
    pub barred: Option<String>,
    pub lesson: Lesson,
}

impl Question {
    pub fn open(&self) -> impl Iterator<Item = &Offer> {
        self.offers.iter().filter(|offer| offer.barred.is_none())
    }
}

impl Stats<'_> {
    pub fn level_in(self, class: &str) -> u8 {
        self.classes().iter().find(|own| own.name == class).map_or(0, |class| class.level)
    }

    pub fn skill_level(self, skill: &str) -> u8 {
        self.skill(skill).map_or(0, |skill| skill.level)
    }

    fn class_levels(self) -> u8 {
        self.classes().iter().fold(0, |sum, class| sum.saturating_add(class.level))
    }

    pub fn is_bound_to(self, arcanum: &str) -> bool {
        self.abilities
            .0
            .iter()
            .any(|ability| matches!(&ability.form, Form::Summon(own) if own == arcanum))
    }
}

impl Compendium {
    /// The next thing that the hero has to choose, if there is one.
    pub fn question(&self, hero: Stats) -> Option<Question> {
        let steps_due = hero.is_hero() && hero.career.steps < (hero.profile.level / 20).min(2);
        let rest = [
            self.heroic_skills(hero),
            steps_due.then(|| attribute_steps(hero)),
            self.class_skills(hero),
        ];
        let mut all = self.open_picks(hero).into_iter().chain(rest.into_iter().flatten());
        all.find(|question| hero.is_hero() && question.open().next().is_some())
    }

    fn offer(
        &self,
        hero: Stats,
        rule: &SkillRule,
        lesson: Lesson,
        barred: Option<String>,
    ) -> Offer {
        let (level, most) = (hero.skill_level(&rule.name), rule.most_levels());
        let full = (level >= most).then(|| {
            if most == 1 { "Already taken.".into() } else { format!("It stops at level {most}.") }
        });
        let lacking = rule.needs.as_ref().filter(|needed| hero.skill(needed).is_none());
        let text = if most > 1 {
            format!("{} (Level {level} of {most})", rule.text)
        } else {
            rule.text.clone()
        };
        let barred = barred.or(full).or(lacking.map(|needed| format!("It needs {needed}.")));
        Offer {
            group: rule.class.clone().unwrap_or_default(),
            label: rule.name.clone(),
            text,
            barred,
            lesson,
        }
    }

    fn class_skills(&self, hero: Stats) -> Option<Question> {
        let taken = Some(hero.class_levels()).filter(|taken| *taken < hero.profile.level)?;
        let unmastered = hero.classes().iter().filter(|class| class.level < MASTERY).count();
        let offer = |rule: &SkillRule| {
            let class = &self.classes.get(rule.class.as_ref()?)?.name;
            let barred = match hero.level_in(class) {
                MASTERY.. => Some(format!("{class} is mastered.")),
                0 if unmastered >= MOST_UNMASTERED => {
                    Some("Three classes are open already; master one first.".into())
                }
                level if level == taken && taken == FIRST_LEVEL - 1 => {
                    Some("A new hero has at least two classes.".into())
                }
                _ => None,
            };
            Some(self.offer(hero, rule, Lesson::Skill(rule.name.clone()), barred))
        };
        let prompt = format!("Choose the skill for level {}", taken + 1);
        Some(Question { prompt, offers: self.skills.values().filter_map(offer).collect() })
    }

    fn heroic_skills(&self, hero: Stats) -> Option<Question> {
        let heroics =
            || self.skills.values().filter_map(|rule| Some((rule, rule.heroic.as_ref()?)));
        let taken: usize =
            heroics().map(|(rule, _)| usize::from(hero.skill_level(&rule.name))).sum();
        let mastered = hero.classes().iter().filter(|class| class.level >= MASTERY).count();
        let offer = |(rule, classes): (&SkillRule, &Vec<String>)| {
            let earned =
                classes.is_empty() || classes.iter().any(|class| hero.level_in(class) >= MASTERY);
            let barred =
                (!earned).then(|| format!("It needs mastery of {}.", classes.join(" or ")));
            self.offer(hero, rule, Lesson::Skill(rule.name.clone()), barred)
        };
        let prompt = "A class is mastered: choose a heroic skill".into();
        (mastered > taken).then(|| Question { prompt, offers: heroics().map(offer).collect() })
    }

    /// What each of its skills still asks for.
    pub fn open_picks(&self, hero: Stats) -> Vec<Question> {
        let question = |skill: &Skill| {
            let rule = self.skills.get(&skill.name)?;
            let choice = rule.choice.as_ref()?;
            let due = match choice {
                Choice::Spell(_) => skill.level,
                Choice::TwoSpells => 2,
                Choice::Magispheres => 3 + 2 * (hero.profile.level / 20).min(2),
                Choice::Arcanum | Choice::Once => 1,
                Choice::Each(count) => count.saturating_mul(skill.level),
            };
            (skill.picks.len() < due.into()).then_some(())?;
            let lesson =
                |pick: &String| Lesson::Pick { skill: skill.name.clone(), pick: pick.clone() };
            let (what, offers) = match choice {
                Choice::Once | Choice::Each(_) => (
                    "one",
                    rule.options
                        .iter()
                        .map(|o| self.offer(hero, o, lesson(&o.name), None))
                        .collect(),
                ),
                Choice::Arcanum => {
                    let offers = self.arcana.values().map(|arcanum| Offer {
                        group: String::new(),
                        label: arcanum.name.clone(),
                        text: self.describe_arcanum(&arcanum.name).unwrap_or_default(),
                        barred: hero.is_bound_to(&arcanum.name).then(|| "Already bound.".into()),
                        lesson: lesson(&arcanum.name),
                    });
                    ("an Arcanum", offers.collect())
                }
                _ => ("a spell", self.spell_offers(hero, skill, choice)),
            };
            Some(Question { prompt: format!("{}: choose {what}", skill.name), offers })
        };
        hero.skills.0.iter().filter_map(question).collect()
    }

    fn spell_offers(&self, hero: Stats, skill: &Skill, choice: &Choice) -> Vec<Offer> {
        let list = match choice {
            Choice::Spell(class) => Some(class),
            Choice::TwoSpells => {
                skill.picks.first().and_then(|first| Some(&self.spells.get(first)?.class))
            }
            _ => None,
        };
        let listed = |spell: &&Ability| {
            self.classes.get(&spell.class).is_some() && list.is_none_or(|list| *list == spell.class)
        };
        let offer = |spell: &Ability| {
            let is_known = *choice != Choice::Magispheres
                && hero.spells.known.iter().any(|own| own.name == spell.name);
            Offer {
                group: spell.class.clone(),
                label: spell.name.clone(),
                text: format!("{} {}.", spell.text, spell.summary()),
                barred: (is_known || skill.picks.contains(&spell.name))
                    .then(|| "Already known.".into()),
                lesson: Lesson::Pick { skill: skill.name.clone(), pick: spell.name.clone() },
            }
        };
        self.spells.values().filter(listed).map(offer).collect()
    }

    pub fn describe_arcanum(&self, name: &str) -> Option<String> {
        let arcanum = self.arcana.get(name)?;
        let merged =
            listed(arcanum.merged.iter().chain(arcanum.one_of.first()).map(|e| e.describe(false)));
        let dismissed = listed(arcanum.dismiss.iter().map(|ability| &ability.name));
        let dismissed =
            if dismissed.is_empty() { dismissed } else { format!(" Dismissed: {dismissed}.") };
        Some(format!("Of {}. Merged: {merged}.{dismissed}", listed(&arcanum.domains)))
    }
}

fn attribute_steps(hero: Stats) -> Question {
    let offer = |attribute: Attribute| Offer {
        group: String::new(),
        label: attribute.to_string(),
        text: format!("One size up from {}.", hero.attributes.get(attribute)),
        barred: (hero.attributes.get(attribute) == DieSize::D12)
            .then(|| "A d12 is the largest.".into()),
        lesson: Lesson::Attribute(attribute),
    };
    Question { prompt: "Raise an Attribute".into(), offers: Attribute::ALL.map(offer).into() }
}
