//! A Wayfarer's Faithful Companion.

use super::{
    arena::Arena,
    compendium::Compendium,
    creature::{Creature, Nature, Skill, Stats},
    event::Event,
    knack::Knack,
    passive::Passive,
    schema::SkillRule,
    terms::{Rank, Score, Species},
};
use crate::table::{CreatureId, Direction};

const HEROIC: &str = "Heroic Companion";

impl Stats<'_> {
    pub fn could_be_a_companion(self) -> bool {
        use Species::{Beast, Construct, Elemental, Plant};
        let kind = self
            .species()
            .is_some_and(|species| [Beast, Construct, Elemental, Plant].contains(&species));
        let plain = matches!(self.rank(), Rank::Soldier | Rank::Companion { .. })
            && self.part.villain.is_none();
        kind && plain && self.profile.level == 5 && self.attacks.0.len() <= 2
    }

    /// Whether Heroic Companion owes it a skill: one at once, and one when its hero is level 40.
    pub fn is_owed_a_skill(self) -> bool {
        let Rank::Companion { owner, .. } = self.rank() else { return false };
        self.skill(HEROIC).is_some_and(|heroic| heroic.picks.len() < 1 + usize::from(owner >= 40))
    }
}

/// Brings a companion in line with its hero's skills and level.
fn train(companion: &mut Creature, hero: Stats) {
    if let Nature::Npc { rank, .. } = &mut companion.profile.nature {
        *rank = Rank::Companion {
            skill: hero.knack(Knack::Companion).max(1) as u8,
            owner: hero.profile.level,
        };
    }
    let gift = hero
        .passives()
        .find_map(|p| if let Passive::Companion(attribute) = p { Some(attribute) } else { None });
    if let Some(attribute) = gift.filter(|_| companion.stats().skill(HEROIC).is_none()) {
        companion.attributes.step(attribute, 1);
        companion.skills.0.push(Skill {
            grants: vec![Passive::Add(Score::MaxHp, 10)],
            ..Skill::with(HEROIC.into(), 1)
        });
    }
}

impl Compendium {
    /// The creatures' own skills, of which this one can still take a level.
    pub fn tricks(&self, creature: Stats) -> impl Iterator<Item = &SkillRule> {
        self.skills.values().filter(move |rule| {
            rule.class.is_none()
                && rule.heroic.is_none()
                && !self.is_option(rule)
                && creature.skill_level(&rule.name) < rule.most_levels()
        })
    }
}

impl Arena<'_, '_> {
    pub fn adopt(&mut self, hero: CreatureId, entry: &str) -> Option<()> {
        let stats = self
            .stats(hero)
            .filter(|stats| stats.can(Knack::Companion) && self.companion_of(hero).is_none())?;
        let mut creature = self
            .compendium
            .creatures
            .get(entry)
            .filter(|c| c.stats().could_be_a_companion())?
            .clone();
        creature.part.owner = Some(hero);
        train(&mut creature, stats);
        creature.rest();
        let (name, side) = (creature.profile.kind.clone(), self.cast.side(hero)?);
        self.table.give(Direction::Arrive { name, creature, side });
        Some(())
    }

    /// Spends a skill that is owed. Without a name, it is one that the GM writes on the sheet.
    pub fn drill(&mut self, companion: CreatureId, name: Option<&str>) -> Option<()> {
        let stats = self.stats(companion).filter(|stats| stats.is_owed_a_skill())?;
        let rule = match name {
            Some(name) => {
                Some(self.compendium.tricks(stats).find(|rule| rule.name == name)?.clone())
            }
            None => None,
        };
        let what = name.unwrap_or("a skill of the GM's choice").to_owned();
        self.rewrite(companion, |companion| {
            if let Some(rule) = rule {
                companion.set_skill(&rule, companion.stats().skill_level(&rule.name) + 1);
            }
            let heroic = companion.skills.0.iter_mut().filter(|skill| skill.name == HEROIC);
            heroic.for_each(|skill| skill.picks.push(what.clone()));
        })?;
        self.log.tell(Event::Trained { who: companion, what });
        Some(())
    }

    pub fn train_companion(&mut self, hero: CreatureId) -> Option<()> {
        let (companion, hero) = (self.companion_of(hero)?, self.stats(hero)?.to_creature());
        self.rewrite(companion, |companion| train(companion, hero.stats()))
    }
}
