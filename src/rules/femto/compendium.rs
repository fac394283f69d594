//! The game's content with every name looked up, and creatures made from it.

use std::sync::Arc;

use super::{
    creature::{Creature, Kit, Lasting, Learned, Nature, Profile, Skills, Stats},
    schema::{Class, Design, Race, Taken, TalentKind},
    skill::{Boon, Outcome, Pick, Scope, Skill, State, Tag},
};
use crate::{
    content::{Fault, Index, Miss, find, key, same_key},
    table::{Coverage, Gloss, Temperament},
};

pub const USUAL_PIPS: u8 = 5;
/// For a steed, a mechanical minion and a masterwork weapon.
pub const NESTED_POINTS: u8 = 3;
pub const MOST_PIPS: u8 = 40;

pub struct Compendium {
    pub races: Index<Race>,
    pub classes: Index<Class>,
    pub skills: Index<Arc<Skill>>,
    /// What everybody can do, in the order written.
    pub basics: Vec<Arc<Skill>>,
    /// Each hero and enemy as it was written, and whether it is a hero.
    pub designs: Index<(Design, bool)>,
    pub names: Vec<String>,
}

impl Compendium {
    pub fn glossary(&self) -> Vec<Gloss> {
        let skills = self.skills.values().map(|it| {
            let kind = if it.is(Tag::Spell) { "spell" } else { "skill" };
            Gloss::new(&it.name, it.class.as_deref(), kind, &[&it.summary()])
        });
        skills.collect()
    }

    pub fn coverage(&self) -> Coverage {
        let all = self
            .skills
            .values()
            .filter(|skill| !skill.is(Tag::Basic) && skill.family() == skill.name);
        let (narrative, automated): (Vec<_>, Vec<_>) =
            all.partition(|skill| skill.is(Tag::Narrative));
        Coverage {
            automated: automated.len(),
            narrative: narrative.iter().map(|skill| skill.name.clone()).collect(),
        }
    }

    /// The health potion that a creature holds.
    pub fn potion<'a>(&self, holder: Stats<'a>) -> Option<&'a Lasting> {
        let is_potion = |name| self.skills.get(name).is_some_and(|skill| skill.is(Tag::Potion));
        holder.lastings().find(|lasting| is_potion(&lasting.name))
    }

    pub fn title(&self, classes: &[String]) -> String {
        let of = |own: &String, other: &String| {
            self.classes
                .get(own)?
                .titles
                .iter()
                .find(|(with, _)| same_key(with, other))
                .map(|(_, title)| title.clone())
        };
        let names: Vec<&str> =
            classes.iter().filter_map(|name| Some(self.classes.get(name)?.name.as_str())).collect();
        if let [a, b] = classes
            && let Some(title) = of(a, b).or(of(b, a))
        {
            title
        } else {
            names.join(" and ")
        }
    }

    pub(super) fn racials(&self, race: &str) -> Result<Vec<Learned>, Fault> {
        find(&self.races, race)?
            .skills
            .iter()
            .map(|name| Ok(Learned::with(find(&self.skills, name)?.clone())))
            .collect()
    }

    pub(super) fn learn(&self, design: &Design, taken: &Taken) -> Result<Learned, Fault> {
        let skill = find(&self.skills, &taken.name)?.clone();
        for (index, &pick) in skill.picks.iter().enumerate() {
            let choices = self.choices(design, pick);
            match taken.picks.get(index) {
                None if pick == Pick::AnySkill => {}
                None => {
                    return Err((
                        taken.name.clone(),
                        format!("{} needs {pick} among its picks", skill.name),
                    ));
                }
                Some(name)
                    if pick == Pick::Kind
                        || choices.iter().any(|choice| same_key(choice, name)) => {}
                Some(name) => {
                    return Err((
                        name.clone(),
                        Miss::new("such choice as", name, choices.iter().map(String::as_str))
                            .to_string(),
                    ));
                }
            }
        }
        Ok(Learned { picks: taken.picks.clone(), ..Learned::with(skill) })
    }

    pub(super) fn check(&self, skill: &Skill) -> Result<(), Fault> {
        skill.class.iter().try_for_each(|class| find(&self.classes, class).map(drop))?;
        let granted = skill
            .boons()
            .into_iter()
            .filter_map(|boon| if let Boon::Grants(name) = boon { Some(name) } else { None });
        let supplied = skill
            .outcomes()
            .into_iter()
            .filter_map(|it| if let Outcome::Supply(name, _) = it { Some(name) } else { None });
        skill
            .within
            .iter()
            .chain(granted)
            .chain(supplied)
            .try_for_each(|name| find(&self.skills, name).map(drop))
    }

    /// It does not check a hero's points; `unlawful` does.
    pub fn build(&self, design: &Design, nature: Nature) -> Result<Creature, Fault> {
        let fault = |text: String| Err((design.name.clone(), text));
        let [hits, wounds] = [design.hits, design.wounds].map(|pips| pips.unwrap_or(USUAL_PIPS));
        if key(&design.name).is_empty() {
            return fault("it needs a name".into());
        } else if ![hits, wounds].iter().all(|pips| (1..=MOST_PIPS).contains(pips)) {
            return fault(format!("its hits and wounds must be from 1 to {MOST_PIPS}"));
        } else if design.weapons.iter().any(|weapon| !(-2..=2).contains(&weapon.quality)) {
            return fault("a weapon's quality must be from -2 to 2".into());
        }
        design.classes.iter().try_for_each(|class| find(&self.classes, class).map(drop))?;
        let mut skills = design.race.as_ref().map_or(Ok(Vec::new()), |race| self.racials(race))?;
        for taken in &design.skills {
            skills.push(self.learn(design, taken)?);
        }
        for own in &design.own {
            skills.push(self.check(own).map(|()| Learned::with(Arc::new(own.clone())))?);
        }
        for spell in design.weapons.iter().filter_map(|weapon| weapon.bound.as_ref()) {
            skills
                .push(Learned { bound: true, ..Learned::with(find(&self.skills, spell)?.clone()) });
        }
        if let Some(talent) = &design.trained {
            let on = Scope::Named(talent.on.clone());
            let (boon, text) = match talent.kind {
                TalentKind::Bonus => (Boon::Bonus(on, 2), format!("+2 to {}.", talent.on)),
                TalentKind::Keen => {
                    (Boon::Keen(on, 1), format!("{} crits on one more face.", talent.on))
                }
                TalentKind::Weapons => (Boon::Bonus(Scope::Weapon, 1), "+1 with weapons.".into()),
            };
            skills.push(Learned::with(Arc::new(Skill {
                text,
                grants: vec![boon],
                ..Skill::with("Trained talent".into())
            })));
        }
        let title = self.title(&design.classes);
        let mut creature = Creature {
            profile: Profile {
                design: Arc::new(design.clone()),
                nature,
                icon: design.icon,
                title,
                most_hits: hits.into(),
                most_wounds: wounds.into(),
            },
            skills: Skills(skills),
            kit: Kit { weapons: design.weapons.clone(), catalyst: design.catalyst.clone() },
            hits: Default::default(),
            wounds: Default::default(),
            fate: Default::default(),
            effects: Default::default(),
            recharges: Default::default(),
            turn: Default::default(),
            tally: Default::default(),
        };
        creature.fill();
        if let Some(Temperament::Routine(names)) = &design.temperament {
            let known = self.known(creature.stats());
            let known = || known.iter().map(|known| known.skill.name.as_str());
            if let Some(name) = names.iter().find(|name| known().all(|own| !same_key(own, name))) {
                return Err((
                    name.clone(),
                    Miss::new("skill of its own", name, known()).to_string(),
                ));
            }
        }
        Ok(creature)
    }
}

impl Skill {
    /// Every outcome that it can lead to, however deeply nested.
    pub(super) fn outcomes(&self) -> Vec<&Outcome> {
        fn of(boon: &Boon) -> &[Outcome] {
            if let Boon::When(_, then) = boon { then } else { &[] }
        }
        let options = self.options.iter().flat_map(|(_, outcomes)| outcomes);
        let mut all: Vec<&Outcome> = self
            .does
            .iter()
            .chain(options)
            .chain(&self.fails)
            .chain(&self.fumbles)
            .chain(self.grants.iter().flat_map(of))
            .collect();
        let mut next = 0;
        while let Some(&outcome) = all.get(next) {
            match outcome {
                Outcome::On(_, then) | Outcome::If(_, then) => all.extend(then),
                Outcome::Else(_, then, or) => all.extend(then.iter().chain(or)),
                Outcome::Lasting(boons, _) => all.extend(boons.iter().flat_map(of)),
                _ => {}
            }
            next += 1;
        }
        all
    }

    fn boons(&self) -> Vec<&Boon> {
        let lasting = self
            .outcomes()
            .into_iter()
            .flat_map(|it| if let Outcome::Lasting(boons, _) = it { &boons[..] } else { &[] });
        self.grants.iter().chain(lasting).collect()
    }

    /// It makes or commands minions, which a minion cannot.
    pub(super) fn leads(&self) -> bool {
        self.outcomes()
            .iter()
            .any(|it| matches!(it, Outcome::Summon(_) | Outcome::Feat(super::skill::Feat::Tame)))
            || self.grants.iter().any(|it| {
                matches!(it, Boon::Minions(_) | Boon::Is(State::Cavalier | State::Machinist))
            })
    }
}
