//! What each lesson puts on a sheet.

use super::{
    ability::{Ability, Cost, Form, Targets},
    compendium::Compendium,
    creature::{Creature, Nature, Skill},
    effect::Effect,
    schema::{Choice, Class, SkillRule},
    training::Lesson,
};

const SUMMON_MP: u16 = 40;

impl Compendium {
    /// Gives the hero the lesson, whether or not it was on offer.
    pub fn teach(&self, hero: &mut Creature, lesson: &Lesson) -> Option<()> {
        match lesson {
            Lesson::Skill(name) => {
                let rule = self.skills.get(name)?;
                if let Some(class) = rule.class.as_ref().and_then(|class| self.classes.get(class)) {
                    hero.set_class(class, hero.stats().level_in(&class.name) + 1);
                }
                hero.set_skill(rule, hero.stats().skill_level(&rule.name) + 1);
            }
            Lesson::Pick { skill, pick } => {
                match self.skills.get(skill)?.choice.as_ref()? {
                    Choice::Spell(_) | Choice::TwoSpells => {
                        hero.spells.known.push(self.spells.get(pick)?.clone())
                    }
                    Choice::Magispheres => {
                        let (spell, name) =
                            (self.spells.get(pick)?.clone(), format!("{pick} sphere"));
                        hero.abilities.0.push(Ability { name, form: Form::Sphere, ..spell });
                    }
                    Choice::Arcanum => self.teach(hero, &Lesson::Bind(pick.clone()))?,
                    Choice::Once | Choice::Each(_) => hero.set_skill(self.skills.get(pick)?, 1),
                }
                hero.skills.0.iter_mut().find(|own| own.name == *skill)?.picks.push(pick.clone());
            }
            Lesson::Attribute(attribute) => {
                hero.attributes.step(*attribute, 1);
                hero.career.steps += 1;
            }
            Lesson::Bind(name) => {
                let arcanum = self
                    .arcana
                    .get(name)
                    .filter(|arcanum| !hero.stats().is_bound_to(&arcanum.name))?;
                let (name, form) = (&arcanum.name, Form::Summon(arcanum.name.clone()));
                let summon = Ability::simple(
                    &format!("Summon the {name}"),
                    form,
                    Targets::User,
                    arcanum.merged.clone(),
                );
                hero.abilities.0.push(Ability {
                    cost: Cost::Mp(SUMMON_MP),
                    one_of: arcanum.one_of.clone(),
                    ..summon
                });
                let quietly = Ability::simple(
                    &format!("Let the {name} go"),
                    Form::Skill,
                    Targets::User,
                    vec![Effect::Narrative("the merge ends".into())],
                );
                let dismissals = arcanum.dismiss.iter().cloned().chain([quietly]);
                hero.abilities.0.extend(
                    dismissals
                        .map(|ability| Ability { form: Form::Dismiss(name.clone()), ..ability }),
                );
            }
        }
        Some(())
    }
}

impl Creature {
    pub fn set_class(&mut self, class: &Class, level: u8) {
        let Nature::Hero { classes } = &mut self.profile.nature else { return };
        match classes.iter_mut().find(|own| own.name == class.name) {
            Some(own) => own.level = level,
            None => classes.push(Skill {
                grants: class.grants.clone(),
                ..Skill::with(class.name.clone(), level)
            }),
        }
    }

    /// Puts the skill, and the abilities that come with it, at this level.
    pub fn set_skill(&mut self, rule: &SkillRule, level: u8) {
        let [grants, in_crisis, from_level_40] =
            [&rule.grants, &rule.in_crisis, &rule.from_level_40]
                .map(|passives| passives.iter().map(|passive| passive.times(level)).collect());
        let skill = Skill {
            text: rule.text.clone(),
            grants,
            in_crisis,
            from_level_40,
            ..Skill::with(rule.name.clone(), level)
        };
        match self.skills.0.iter_mut().find(|own| own.name == rule.name) {
            Some(own) => *own = Skill { picks: std::mem::take(&mut own.picks), ..skill },
            None => self.skills.0.push(skill),
        }
        for ability in &rule.abilities {
            let list = if ability.form == Form::Spell {
                &mut self.spells.known
            } else {
                &mut self.abilities.0
            };
            list.retain(|own| own.name != ability.name);
            let text = if ability.text.is_empty() { &rule.text } else { &ability.text };
            list.push(Ability { text: text.clone(), ..ability.clone().times(level) });
        }
    }
}
