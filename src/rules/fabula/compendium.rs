//! Everything in the content files, by name.

use super::{
    ability::{Ability, Form},
    creature::Creature,
    effect::Effect,
    gear::Ware,
    schema::{Arcanum, Class, Npc, Prompts, Record, SkillRule},
};
use crate::{
    content::Index,
    named::listed,
    table::{Coverage, Gloss},
};

pub struct Compendium {
    pub classes: Index<Class>,
    pub skills: Index<SkillRule>,
    pub spells: Index<Ability>,
    pub items: Index<Ability>,
    pub arcana: Index<Arcanum>,
    pub wares: Index<Ware>,
    pub prompts: Prompts,
    /// Creatures as they are written, and everyone as they arrive on the table.
    pub designs: Index<Npc>,
    pub creatures: Index<Creature>,
}

impl Compendium {
    /// Without its `creatures`, which are built from the rest.
    pub fn of<'a>(records: impl Iterator<Item = &'a Record>) -> Self {
        let mut all = Self {
            classes: Index::of("class"),
            skills: Index::of("skill"),
            spells: Index::of("spell"),
            items: Index::of("item"),
            arcana: Index::of("Arcanum"),
            wares: Index::of("piece of equipment"),
            prompts: Prompts::default(),
            designs: Index::of("creature"),
            creatures: Index::of("hero or creature"),
        };
        for record in records {
            let mut stock = |ware: Ware| all.wares.insert(ware.clone().name(), ware);
            match record {
                Record::Weapon(weapon) => stock(Ware::Weapon(weapon.clone())),
                Record::Shield(shield) => stock(Ware::Shield(shield.clone())),
                Record::Armor(armor) => stock(Ware::Armor(armor.clone())),
                Record::Accessory(accessory) => stock(Ware::Accessory(accessory.clone())),
                Record::Class(class) => all.classes.insert(&class.name, class.clone()),
                Record::Skill(skill) => all.add_skill(skill),
                Record::Spell(spell) => {
                    all.spells.insert(&spell.name, Ability { form: Form::Spell, ..*spell.clone() })
                }
                Record::Item(item) => {
                    let form = if item.form == Form::Potion { Form::Potion } else { Form::Item };
                    all.items.insert(&item.name, Ability { form, ..*item.clone() });
                }
                Record::Arcanum(arcanum) => all.arcana.insert(&arcanum.name, arcanum.clone()),
                Record::Creature(npc) => all.designs.insert(&npc.name, *npc.clone()),
                Record::Prompts(more) => {
                    let Prompts { names, identities, themes, origins, valuables } = more.clone();
                    all.prompts.names.extend(names);
                    all.prompts.identities.extend(identities);
                    all.prompts.themes.extend(themes);
                    all.prompts.origins.extend(origins);
                    all.prompts.valuables.extend(valuables);
                }
                Record::Hero(_) => {}
            }
        }
        all
    }

    fn add_skill(&mut self, skill: &SkillRule) {
        self.skills.insert(&skill.name, skill.clone());
        skill.options.iter().for_each(|option| self.add_skill(option));
    }

    /// Whether it is picked as part of another skill, rather than taken by itself.
    pub fn is_option(&self, rule: &SkillRule) -> bool {
        self.skills.values().any(|other| other.options.contains(rule))
    }

    pub fn glossary(&self) -> Vec<Gloss> {
        let spells = self
            .spells
            .values()
            .map(|it| Gloss::new(&it.name, Some(&it.class), "spell", &[&it.summary(), &it.text]));
        let skills = self.skills.values().map(|it| {
            let owner = it.class.as_deref().or(it.heroic.is_some().then_some("heroic"));
            Gloss::new(&it.name, owner, "skill", &[&it.text])
        });
        let arcana = self.arcana.values().map(|it| {
            let merged = it.merged.iter().map(|effect| effect.describe(false));
            let dismissals = it.dismiss.iter().map(|it| format!("{}: {}", it.name, it.summary()));
            let parts = [listed(&it.domains), listed(merged), listed(dismissals)];
            Gloss::new(&it.name, None, "Arcanum", &parts.each_ref().map(String::as_str))
        });
        let items =
            self.items.values().map(|it| Gloss::new(&it.name, None, "item", &[&it.summary()]));
        let wares = self
            .wares
            .values()
            .map(|it| Gloss::new(it.name(), None, "equipment", &[&it.describe()]));
        spells.chain(skills).chain(arcana).chain(items).chain(wares).collect()
    }

    /// Of the class skills, the heroic skills, the spells and the Arcana.
    pub fn coverage(&self) -> Coverage {
        let told = |ability: &Ability| {
            ability.all_effects().all(|e| matches!(e.core(), Effect::Narrative(_)))
        };
        let skills =
            self.skills.values().filter(|skill| skill.class.is_some() || skill.heroic.is_some());
        let all = (skills.map(|skill| (&skill.name, skill.narrative)))
            .chain(self.spells.values().map(|spell| (&spell.name, told(spell))))
            .chain(
                self.arcana
                    .values()
                    .map(|a| (&a.name, a.merged.is_empty() && a.dismiss.iter().all(told))),
            );
        let (narrative, automated): (Vec<_>, Vec<_>) = all.partition(|(_, narrative)| *narrative);
        let parts = self
            .arcana
            .values()
            .flat_map(|arcanum| &arcanum.dismiss)
            .filter(|ability| told(ability));
        let names =
            narrative.into_iter().map(|(name, _)| name).chain(parts.map(|ability| &ability.name));
        Coverage { automated: automated.len(), narrative: names.cloned().collect() }
    }
}
