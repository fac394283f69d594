//! A hero in the making: what it lacks, and what follows from each choice.

use super::{
    compendium::Compendium,
    creature::{Creature, Nature, Stats},
    gear::{Weapon, WeaponType},
    schema::{Design, Taken, Talent, TalentKind},
    skill::{Need, Pick, Skill, Tag},
};
use crate::{
    content::{key, same_key},
    named::{counted, sentence},
};

pub const CATALYST: &str = "Charm";
pub const ATTACK: &str = "Attack";

pub struct Draft<'a> {
    pub compendium: &'a Compendium,
    pub design: &'a mut Design,
    /// Skill points that are lent for the day.
    pub spare_points: u32,
}

/// A skill with the first choice for each pick that it must have, or the pick that has none.
pub fn taken(compendium: &Compendium, design: &Design, skill: &Skill) -> Result<Taken, Pick> {
    let needed = skill.picks.iter().take_while(|pick| **pick != Pick::AnySkill);
    let first = |pick: &Pick| compendium.choices(design, *pick).into_iter().next().ok_or(*pick);
    Ok(Taken { name: skill.name.clone(), picks: needed.map(first).collect::<Result<_, _>>()? })
}

pub fn points(count: u32) -> String {
    counted(count, "point")
}

impl<'a> Draft<'a> {
    pub fn skills(&self) -> impl Iterator<Item = &'a Skill> {
        let compendium = self.compendium;
        self.design
            .skills
            .iter()
            .filter_map(move |taken| Some(&**compendium.skills.get(&taken.name)?))
    }

    pub fn has(&self, name: &str) -> bool {
        self.design.skills.iter().any(|taken| same_key(&taken.name, name))
    }

    /// The points spent and given, for the hero or `within` one of its skills.
    pub fn budget(&self, within: Option<&str>) -> (u32, u32) {
        let (spent, given) = self.compendium.points(self.design, within);
        (spent, given + if within.is_none() { self.spare_points } else { 0 })
    }

    /// The skill as it would be taken, or why it cannot be.
    pub fn learnable(&self, skill: &Skill) -> Result<Taken, String> {
        let (spent, given) = self.budget(skill.within.as_deref());
        let left = given.saturating_sub(spent);
        if u32::from(skill.cost) > left {
            let cost = points(skill.cost.into());
            return Err(format!(
                "It costs {cost}, and you have {left} left. Give up another skill first."
            ));
        }
        taken(self.compendium, self.design, skill)
            .map_err(|_| "It changes another skill, so learn one that you can use first.".into())
    }

    /// Drops what another choice has ruled out. Of too many skills, the latest go.
    pub fn tidy(&mut self) {
        while let Some(index) = self.stray() {
            self.design.skills.remove(index);
        }
        let talent = self.design.trained.as_ref().map(|talent| &talent.on);
        if talent.is_some_and(|on| {
            self.compendium.skills.get(on).is_some_and(|skill| skill.cost > 0) && !self.has(on)
        }) && let Some(talent) = &mut self.design.trained
        {
            talent.on = ATTACK.into();
        }
    }

    fn stray(&self) -> Option<usize> {
        let offered = self.compendium.offered(self.design);
        let is_stray = |taken: &Taken| {
            let Some(skill) = offered.iter().find(|skill| same_key(&skill.name, &taken.name))
            else {
                return true;
            };
            let mut picks = skill.picks.iter().zip(&taken.picks);
            picks.any(|(pick, name)| *pick == Pick::OwnSkill && !self.has(name))
        };
        self.design.skills.iter().position(is_stray).or_else(|| {
            let (spent, given) = self.budget(None);
            self.design.skills.len().checked_sub(1).filter(|_| spent > given)
        })
    }

    /// Gives it the icon, gear and talent that suit its class and skills, unless it had its own.
    pub fn outfit(&mut self, before: &Design) {
        if (&before.classes, &before.skills) == (&self.design.classes, &self.design.skills) {
            return;
        }
        let (was, now) = (usual(self.compendium, before), usual(self.compendium, self.design));
        let design = &mut *self.design;
        if design.icon == was.icon {
            design.icon = now.icon;
        }
        if (&design.weapons, &design.catalyst) == (&was.weapons, &was.catalyst) {
            (design.weapons, design.catalyst) = (now.weapons, now.catalyst);
        }
        if before.trained == was.trained {
            design.trained = now.trained;
        }
    }

    /// The hero as it stands, lawful or not.
    pub fn so_far(&self) -> Result<Creature, String> {
        let name = Some(self.design.name.trim()).filter(|name| !key(name).is_empty());
        let design = Design { name: name.unwrap_or("A hero").into(), ..self.design.clone() };
        self.compendium.build(&design, Nature::Hero).map_err(|(_, fault)| sentence(fault))
    }

    pub fn finished(&self) -> Result<Creature, String> {
        let design = &*self.design;
        let lacks = match () {
            () if design.race.is_none() => Some("Pick a race.".into()),
            () if design.classes.is_empty() => Some("Pick a class.".into()),
            () if key(&design.name).is_empty() => Some("Give the hero a name.".into()),
            () => self.compendium.unlawful(design, self.spare_points).map(sentence),
        };
        lacks.map_or_else(|| self.so_far(), Err)
    }

    /// What is allowed, but is probably not meant.
    pub fn advice(&self, stats: Stats) -> Vec<String> {
        let useless = |skill: &Skill| {
            let lacks = match skill.needs {
                Some(Need::Weapon(kind)) if !stats.wields(kind) => format!("a {kind} weapon"),
                _ if stats.tagged(skill, Tag::Spell) && !stats.can_cast() => "a catalyst".into(),
                _ if stats.tagged(skill, Tag::Weapon) && !stats.is_armed() => "a weapon".into(),
                _ => return None,
            };
            Some(format!("{} needs {lacks}.", skill.name))
        };
        let (spent, given) = self.budget(None);
        let unspent = (spent < given && !self.design.classes.is_empty())
            .then(|| format!("{} to spend on skills.", points(given - spent)));
        unspent.into_iter().chain(self.skills().filter_map(useless)).collect()
    }
}

/// The design with the icon, gear and talent of a beginner of its class and skills.
fn usual(compendium: &Compendium, design: &Design) -> Design {
    let classes: Vec<_> =
        design.classes.iter().filter_map(|name| compendium.classes.get(name)).collect();
    let Some(class) = classes.first() else {
        return Design { weapons: Vec::new(), catalyst: None, trained: None, ..design.clone() };
    };
    let skills = || design.skills.iter().filter_map(|taken| compendium.skills.get(&taken.name));
    let needed = skills().find_map(|skill| match skill.needs {
        Some(Need::Weapon(kind)) => Some(kind),
        _ => None,
    });
    let fights = classes.iter().any(|it| !it.caster) || skills().any(|it| it.is(Tag::Weapon));
    let casts = classes.iter().any(|it| it.caster) || skills().any(|it| it.is(Tag::Spell));
    let rolled = skills().find(|skill| skill.is_usable() && !skill.is(Tag::Automatic));
    let on = rolled.map_or(ATTACK, |skill| &skill.name).to_owned();
    Design {
        icon: class.icon,
        weapons: needed
            .or(fights.then_some(WeaponType::Single))
            .map(Weapon::plain)
            .into_iter()
            .collect(),
        catalyst: casts.then(|| CATALYST.into()),
        trained: Some(Talent { kind: TalentKind::Bonus, on }),
        ..design.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{games, table::Icon};

    /// Runs a test on an empty form.
    fn with_draft(test: impl FnOnce(&mut Draft)) {
        let rules = games::find("femto").unwrap().rules(&[]).unwrap();
        let compendium = rules.content().downcast_ref().unwrap();
        let design = &mut Design::with(String::new(), Icon::Horse);
        test(&mut Draft { compendium, design, spare_points: 0 });
    }

    /// As the builder does.
    fn change(draft: &mut Draft, change: impl FnOnce(&mut Design)) {
        let before = draft.design.clone();
        change(draft.design);
        draft.tidy();
        draft.outfit(&before);
    }

    fn learn(draft: &mut Draft, name: &str) -> Result<(), String> {
        let taken = draft.learnable(draft.compendium.skills.get(name).unwrap())?;
        change(draft, |design| design.skills.push(taken));
        Ok(())
    }

    fn names<'a>(draft: &'a Draft) -> Vec<&'a str> {
        draft.design.skills.iter().map(|taken| taken.name.as_str()).collect()
    }

    #[test]
    fn a_race_a_class_a_skill_and_a_name_make_a_hero_who_can_use_the_skill() {
        with_draft(|draft| {
            assert_eq!(draft.finished().unwrap_err(), "Pick a race.");
            change(draft, |design| design.race = Some("Goat".into()));
            change(draft, |design| design.classes = vec!["Tracker".into()]);
            learn(draft, "Barrage").unwrap();
            assert_eq!(draft.finished().unwrap_err(), "Give the hero a name.");
            draft.design.name = "Nib".into();
            let hero = draft.finished().unwrap();
            assert!(hero.stats().wields(WeaponType::Ranged));
            assert_eq!(draft.design.trained.as_ref().unwrap().on, "Barrage");
            assert_eq!(draft.advice(hero.stats()), ["2 points to spend on skills."]);
            assert!(learn(draft, "Marked for Death").unwrap_err().contains("you have 2 left"));
        });
    }

    #[test]
    fn a_weapon_of_its_own_choosing_is_kept_and_warned_of() {
        with_draft(|draft| {
            change(draft, |design| design.classes = vec!["Tracker".into()]);
            change(draft, |design| design.weapons = vec![Weapon::plain(WeaponType::Great)]);
            learn(draft, "Barrage").unwrap();
            let advice = draft.advice(draft.so_far().unwrap().stats());
            assert_eq!(advice[1], "Barrage needs a Ranged weapon.");
        });
    }

    #[test]
    fn a_skill_takes_with_it_whatever_rested_on_it() {
        with_draft(|draft| {
            change(draft, |design| design.classes = vec!["Knight".into()]);
            assert!(learn(draft, "Energetic").is_err());
            for name in ["Slam", "Energetic", "Cavalier", "Leverage"] {
                learn(draft, name).unwrap();
            }
            change(draft, |design| design.classes.push("Bard".into()));
            assert_eq!(names(draft), ["Slam", "Energetic"]);
            change(draft, |design| _ = design.skills.remove(0));
            assert!(names(draft).is_empty());
            assert_eq!(draft.design.trained.as_ref().unwrap().on, ATTACK);
        });
    }
}
