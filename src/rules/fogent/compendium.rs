//! The game's content with every name looked up, and creatures made from it.

use super::{
    creature::{Creature, Fate, Learned, Profile, Training, Traits},
    effect::{Effect, Resource},
    gear::{Gear, Item, Stowed},
    measures::Range,
    money::Purse,
    schema::{Design, SkillRule},
    spell::{Outcome, Spell},
    terms::{Attribute, Skill},
    weapon::CombatRoll,
};
use crate::{
    content::{Fault, Index, Miss, find, key, same_key},
    named::listed,
    table::{Coverage, Gloss},
};

pub struct Compendium {
    pub vocations: Index<SkillRule>,
    pub skills: Index<SkillRule>,
    pub rolls: Index<CombatRoll>,
    pub spells: Index<Spell>,
    pub items: Index<Item>,
    /// Each hero and creature as it was written, and whether it is a hero.
    pub designs: Index<(Design, bool)>,
    pub names: Vec<String>,
}

impl Compendium {
    pub fn glossary(&self) -> Vec<Gloss> {
        let spells = self.spells.values().map(|it| {
            let skill = it.skill.as_ref().map(Skill::to_string);
            Gloss::new(&it.name, skill.as_deref(), "spell", &[&it.summary(), &it.text])
        });
        let kinds = [("vocation", &self.vocations), ("skill", &self.skills)];
        let skills = kinds.into_iter().flat_map(|(kind, all)| {
            let gloss = move |it: &SkillRule| {
                Gloss::new(&it.name, None, kind, &[&listed(&it.attributes), &it.text])
            };
            all.values().map(gloss)
        });
        spells.chain(skills).collect()
    }

    pub fn coverage(&self) -> Coverage {
        let (narrative, automated): (Vec<_>, Vec<_>) =
            self.spells.values().partition(|s| s.is_narrative());
        let narrative = narrative.into_iter().map(|spell| spell.name.clone()).collect();
        Coverage { automated: automated.len(), narrative }
    }

    /// A vocation or a vocational skill.
    pub fn rule(&self, name: &str) -> Result<&SkillRule, Fault> {
        self.vocations.get(name).or(self.skills.get(name)).ok_or_else(|| {
            let core = super::terms::CoreSkill::ALL.map(|skill| skill.name());
            let known =
                self.vocations.values().chain(self.skills.values()).map(|r| r.name.as_str());
            (name.to_owned(), Miss::new("skill", name, known.chain(core)).to_string())
        })
    }

    /// What governs a skill, whether or not a creature has learned it.
    pub fn governing(&self, skill: &Skill) -> Option<&[Attribute]> {
        match skill {
            Skill::Core(core) => Some(core.attributes()),
            Skill::Learned(name) => self.rule(name).ok().map(|rule| &rule.attributes[..]),
        }
    }

    /// Gives a skill the spelling that the content has for it.
    fn respell(&self, skill: &mut Skill) -> Result<(), Fault> {
        if let Skill::Learned(name) = skill {
            name.clone_from(&self.rule(name)?.name);
        }
        Ok(())
    }

    pub(super) fn resolve_roll(&self, roll: &mut CombatRoll) -> Result<(), Fault> {
        let fault = |text: &str| Err((roll.name.clone(), text.to_owned()));
        let is_kind =
            |item: &Item| item.ammunition.as_ref().map(|a| &a.kind) == roll.ammunition.as_ref();
        if roll.damage.is_empty() || roll.grips.is_empty() {
            return fault("a Combat Roll needs a damage type and a grip");
        }
        if roll.areas.windows(2).any(|pair| pair[0].0.form() != pair[1].0.form()) {
            return fault("its areas must all be of one form");
        }
        if let Some(kind) = roll.ammunition.as_ref().filter(|_| !self.items.values().any(is_kind)) {
            let kinds =
                self.items.values().filter_map(|i| Some(i.ammunition.as_ref()?.kind.as_str()));
            return Err((kind.clone(), Miss::new("kind of ammunition", kind, kinds).to_string()));
        }
        roll.areas.iter().try_for_each(|(area, _)| area.check(&roll.name))?;
        self.respell(&mut roll.skill)
    }

    /// `depth` is how many spells this one lies within.
    pub(super) fn resolve_spell(&self, spell: &mut Spell, depth: u8) -> Result<(), Fault> {
        if depth > 2 {
            return Err((
                spell.name.clone(),
                "spells that grant spells go round in a circle".into(),
            ));
        }
        spell.area.iter().try_for_each(|area| area.check(&spell.name))?;
        spell.skill.iter_mut().try_for_each(|skill| self.respell(skill))?;
        for outcome in spell.does.iter_mut().chain(spell.one_of.iter_mut().map(|(_, o)| o)) {
            match outcome {
                Outcome::Grant(effects) | Outcome::Enchant(effects) => {
                    self.resolve(effects, depth + 1)?
                }
                Outcome::Create(item) => _ = find(&self.items, item)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Puts copies in the place of names.
    fn resolve(&self, effects: &mut [Effect], depth: u8) -> Result<(), Fault> {
        for effect in effects {
            match effect {
                Effect::Uses(name) => {
                    *effect = Effect::Roll(find(&self.rolls, name)?.clone().into())
                }
                Effect::Knows(name) => {
                    *effect = Effect::Check(find(&self.spells, name)?.clone().into())
                }
                _ => {}
            }
            let amounts = match effect {
                Effect::Defense(_, amount) | Effect::Container(amount) => vec![*amount],
                Effect::Carry(base, each) => vec![*base, *each],
                Effect::Speed { base, dexterity, athletics, .. } => {
                    vec![*base, *dexterity, *athletics]
                }
                _ => Vec::new(),
            };
            if let Some(amount) = amounts.iter().find(|amount| !(0.0..=100_000.0).contains(*amount))
            {
                return Err((String::new(), format!("{amount} is not from 0 to 100000")));
            }
            match effect {
                Effect::Roll(roll) => self.resolve_roll(roll)?,
                Effect::Check(spell) => self.resolve_spell(spell, depth)?,
                Effect::SkillDice(skills, _) => {
                    skills.iter_mut().try_for_each(|s| self.respell(s))?
                }
                Effect::Resource(Resource { skill, vocation, .. }) => {
                    skill.iter_mut().chain(vocation).try_for_each(|skill| self.respell(skill))?;
                }
                Effect::SetSkill(skill, _)
                | Effect::AdjustSkill(skill, _)
                | Effect::SetBaseDice(skill, _)
                | Effect::AdjustBaseDice(skill, _)
                | Effect::Edge(skill, _) => self.respell(skill)?,
                _ => {}
            }
        }
        Ok(())
    }

    pub fn item(&self, name: &str) -> Result<Item, Fault> {
        let mut item = find(&self.items, name)?.clone();
        if !(0.0..=100_000.0).contains(&item.weight) {
            return Err((item.name, "its weight must be from 0 to 100000 lb".into()));
        }
        self.resolve(&mut item.effects, 0)?;
        item.consumed.iter_mut().try_for_each(|spell| self.resolve_spell(spell, 0))?;
        Ok(item)
    }

    /// The other skills on a weapon skill's ladder, nearest first.
    fn ladder(&self, rule: &SkillRule) -> Vec<(String, i8)> {
        let names =
            |a: &SkillRule, b: &SkillRule| a.next_to.iter().any(|name| same_key(name, &b.name));
        let (mut found, mut next) = (vec![(rule, 0)], 0);
        while let Some(&(from, steps)) = found.get(next) {
            for other in
                self.skills.values().filter(|other| names(from, other) || names(other, from))
            {
                if found.iter().all(|(known, _)| known.name != other.name) {
                    found.push((other, steps + 1_i8.min(i8::MAX - steps)));
                }
            }
            next += 1;
        }
        found[1..].iter().map(|(rule, steps)| (rule.name.clone(), *steps)).collect()
    }

    /// A vocation or a vocational skill as a creature has it.
    pub fn learned(&self, name: &str, level: i8) -> Result<Learned, Fault> {
        let rule = self.rule(name)?;
        let mut learned = Learned::with(rule.name.clone(), level, rule.attributes.clone());
        let spelt = |name: &String| Ok(find(&self.skills, name)?.name.clone());
        rule.next_to.iter().try_for_each(|name| spelt(name).map(drop))?;
        (learned.magic, learned.grants) = (rule.magic.clone(), rule.grants.clone());
        if self.vocations.get(name).is_some() {
            learned.enables = Some(rule.skills.iter().map(spelt).collect::<Result<_, Fault>>()?);
        } else if let Some(magic) = &mut learned.magic {
            magic.like = magic.like.as_ref().map(spelt).transpose()?;
            self.resolve(&mut magic.wards, 0)?;
            let ranges = [Some(Range::Mediocre), magic.melee.then_some(Range::Melee)];
            let ranges = ranges.into_iter().flatten().filter(|_| !magic.damage.is_empty());
            let rolls = ranges.map(|range| CombatRoll::magic(&rule.name, &magic.damage, range));
            learned.grants.extend(rolls.map(|roll| Effect::Roll(roll.into())));
            let is_its = |spell: &&Spell| match &spell.skill {
                Some(skill) => [Some(&rule.name), magic.like.as_ref()]
                    .into_iter()
                    .flatten()
                    .any(|own| same_key(own, skill.name())),
                None => !(magic.damage.is_empty() && spell.does.contains(&Outcome::Infuse)),
            };
            let own =
                |spell: &Spell| Spell { skill: Some(rule.name.as_str().into()), ..spell.clone() };
            learned.grants.extend(
                self.spells.values().filter(is_its).map(|spell| Effect::Check(own(spell).into())),
            );
        } else {
            learned.ladder = self.ladder(rule);
        }
        self.resolve(&mut learned.grants, 0)?;
        Ok(learned)
    }

    /// Sets a level. A vocation or a skill at `None` is forgotten, and so is one at 0 that is not magic.
    pub fn train(
        &self,
        training: &mut Training,
        skill: &Skill,
        level: Option<i8>,
    ) -> Result<(), Fault> {
        match skill {
            Skill::Core(core) => {
                training.core.insert(*core, level.unwrap_or(0));
                training.core.retain(|_, level| *level != 0);
            }
            Skill::Learned(name) => {
                let place = training.learned.iter().position(|l| same_key(&l.name, name));
                let learned = level.map(|level| self.learned(name, level)).transpose()?;
                let kept = learned.filter(|learned| learned.level != 0 || learned.magic.is_some());
                let end = training.learned.len();
                training.learned.splice(place.map_or(end..end, |place| place..place + 1), kept);
            }
        }
        Ok(())
    }

    /// A hero must keep to the points of its level.
    pub fn build(&self, design: &Design, hero: bool) -> Result<Creature, Fault> {
        let Design { icon, level, kin, size, .. } = *design;
        let mut training = Training { flaws: design.flaws.clone(), ..Training::default() };
        design
            .skills
            .iter()
            .try_for_each(|(skill, level)| self.train(&mut training, skill, Some(*level)))?;
        let mut traits = design.traits.clone();
        traits.iter_mut().try_for_each(|own| self.resolve(&mut own.effects, 0))?;
        let mut gear = Gear { stacks: Vec::new(), purse: Purse::of(design.money) };
        for (names, stowed) in [(&design.held, Stowed::Held), (&design.worn, Stowed::Worn)] {
            names
                .iter()
                .try_for_each(|name| self.item(name).map(|i| gear.add(i, 1, stowed.clone())))?;
        }
        for (name, count) in &design.carried {
            gear.add(self.item(name)?, *count, Stowed::Carried);
        }
        for (name, count) in &design.packed {
            let pack =
                gear.pack().ok_or((name.clone(), "it has no container to pack".to_owned()))?;
            gear.add(self.item(name)?, *count, Stowed::Packed(pack.name.clone()));
        }
        let mut creature = Creature {
            profile: Profile {
                kind: design.name.clone(),
                icon,
                level,
                hero,
                kin,
                size,
                temperament: design.temperament.clone(),
            },
            attributes: design.attributes,
            training,
            traits: Traits(traits),
            gear,
            injuries: Default::default(),
            conditions: Default::default(),
            points: Default::default(),
            fate: Fate::Standing,
            posture: Default::default(),
            initiative: Default::default(),
            intent: Default::default(),
            effort: Default::default(),
        };
        creature.points.destiny = design.destiny;
        creature.profile.temperament = creature.stats().respelt_temperament()?;
        let stats = creature.stats();
        let nameless = key(&design.name).is_empty().then(|| "it needs a name".to_owned());
        match stats.fault().or_else(|| hero.then(|| stats.unlawful())?).or(nameless) {
            Some(fault) => Err((design.name.clone(), fault)),
            None => Ok(creature),
        }
    }
}
