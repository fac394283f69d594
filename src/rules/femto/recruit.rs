//! Random heroes, within their skill points.

use super::{
    compendium::Compendium,
    creature::Nature,
    draft::{ATTACK, CATALYST},
    gear::{Weapon, WeaponType},
    schema::{Design, Taken, Talent, TalentKind},
    skill::{Need, Tag},
};
use crate::dice::Generator;

/// Tries at taking a skill; most of those that fail cost too much.
const TRIES: usize = 60;
const FIELDS: [&str; 6] = ["Baking", "Sailing", "Singing", "Gardening", "Riddles", "Mapmaking"];

impl Compendium {
    pub fn random_hero(&self, generator: &mut Generator) -> Option<Design> {
        let (races, classes): (Vec<_>, Vec<_>) =
            (self.races.values().collect(), self.classes.values().collect());
        let (class, second) = (*generator.pick(&classes)?, *generator.pick(&classes)?);
        let name = generator.pick(&self.names).map_or("Wanderer", String::as_str);
        let mut hero = Design::with(name.into(), class.icon);
        (hero.race, hero.special) =
            (Some(generator.pick(&races)?.name.clone()), (*generator.pick(&FIELDS)?).into());
        let is_mixed = second.name != class.name && generator.between(0.0, 1.0) < 0.25;
        hero.classes = [class]
            .into_iter()
            .chain(is_mixed.then_some(second))
            .map(|class| class.name.clone())
            .collect();
        for _ in 0..TRIES {
            let skill = (*generator.pick(&self.offered(&hero))?).clone();
            let picks: Option<Vec<String>> = skill
                .picks
                .iter()
                .map(|pick| generator.pick(&self.choices(&hero, *pick)).cloned())
                .collect();
            let Some(picks) = picks else { continue };
            hero.skills.push(Taken { name: skill.name.clone(), picks });
            if self.unlawful(&hero, 0).is_some() {
                hero.skills.pop();
            }
        }
        let skills: Vec<_> =
            hero.skills.iter().filter_map(|taken| self.skills.get(&taken.name)).collect();
        let rolled: Vec<_> =
            skills.iter().filter(|skill| skill.is_usable() && !skill.is(Tag::Automatic)).collect();
        let on = generator.pick(&rolled).map_or(ATTACK.into(), |skill| skill.name.clone());
        hero.trained = Some(Talent { on, ..Talent::with(TalentKind::Bonus) });
        let needed = skills.iter().find_map(|skill| {
            if let Some(Need::Weapon(it)) = skill.needs { Some(it) } else { None }
        });
        let kind = needed.or(generator.pick(&WeaponType::ALL[..5]).copied())?;
        let built = self.build(&hero, Nature::Hero).ok()?;
        let stats = built.stats();
        let uses = |tag| stats.own_skills().any(|learned| stats.tagged(&learned.skill, tag));
        let is_warrior = !class.caster || (is_mixed && !second.caster);
        hero.weapons.extend((is_warrior || uses(Tag::Weapon)).then(|| Weapon::plain(kind)));
        hero.catalyst = (class.caster || uses(Tag::Spell)).then(|| CATALYST.into());
        Some(hero)
    }
}
