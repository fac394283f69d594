//! Making a hero, by hand or at random.

use super::{
    compendium::Compendium,
    creature::{Attributes, Bond, Creature, Nature, Profile},
    gear::{Slot, Ware},
    terms::{Attribute, Emotion, Score},
    training::{FIRST_LEVEL, Lesson},
};
use crate::{
    dice::{DieSize, Generator},
    table::Icon,
};

pub const BUDGET: u32 = 500;
const STARTING_FABULA_POINTS: i32 = 3;
const UNARMED: &str = "Unarmed Strike";
const TWIN_SHIELDS: &str = "Twin Shields";

/// Each with its dice, largest first.
pub const PROFILES: [(&str, [DieSize; 4]); 3] = {
    use DieSize::{D6, D8, D10};
    [
        ("Jack of All Trades", [D8; 4]),
        ("Average", [D10, D8, D8, D6]),
        ("Specialized", [D10, D10, D6, D6]),
    ]
};

/// Every choice made so far for a new hero.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub name: String,
    /// That of its first class, unless one is chosen.
    pub icon: Option<Icon>,
    pub level: u8,
    /// Identity, Theme and Origin.
    pub traits: [String; 3],
    pub attributes: Attributes,
    pub lessons: Vec<Lesson>,
    pub basket: Vec<String>,
    /// The 2d6 for its savings.
    pub savings: Option<u8>,
    pub bond: Option<(String, Emotion)>,
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            name: String::new(),
            icon: None,
            level: FIRST_LEVEL,
            traits: Default::default(),
            attributes: Attributes::from(PROFILES[0].1),
            lessons: Vec::new(),
            basket: Vec::new(),
            savings: None,
            bond: None,
        }
    }
}

impl From<[DieSize; 4]> for Attributes {
    fn from([dex, ins, mig, wlp]: [DieSize; 4]) -> Self {
        Self { dex, ins, mig, wlp }
    }
}

impl Draft {
    /// The name of the profile that its dice make, if they make one.
    pub fn profile(&self) -> Option<&'static str> {
        let mut dice = Attribute::ALL.map(|attribute| self.attributes.get(attribute));
        dice.sort_by(|a, b| b.cmp(a));
        PROFILES.iter().find(|(_, sizes)| *sizes == dice).map(|(name, _)| *name)
    }
}

pub fn roll_savings(generator: &mut Generator) -> u8 {
    [DieSize::D6; 2].map(|die| generator.roll(die).value() as u8).iter().sum()
}

impl Creature {
    pub fn restock(&mut self) {
        self.inventory_points.0 = self.stats().score(Score::MaxIp);
    }
}

impl Compendium {
    /// A hero with no class and no equipment yet.
    pub fn novice(
        &self,
        name: &str,
        icon: Icon,
        level: u8,
        traits: [String; 3],
        attributes: Attributes,
    ) -> Creature {
        let (kind, nature) = (name.trim().to_owned(), Nature::Hero { classes: Vec::new() });
        let mut hero = Creature::plain(
            Profile { kind, level, icon, nature, traits: traits.into() },
            attributes,
        );
        [hero.gear.unarmed, hero.gear.twin_shields] =
            [UNARMED, TWIN_SHIELDS].map(|name| match self.wares.get(name) {
                Some(Ware::Weapon(weapon)) => Some(weapon.clone()),
                _ => None,
            });
        hero.abilities.0 = self.items.values().cloned().collect();
        // Healing first, as that is what is wanted in a hurry.
        hero.abilities.0.sort_by_key(|item| {
            (item.is_hostile(0), !item.one_of.is_empty(), item.name != "Remedy")
        });
        hero.fabula_points.0 = STARTING_FABULA_POINTS;
        hero
    }

    /// The hero as far as the draft goes.
    pub fn drafted(&self, draft: &Draft) -> Creature {
        let mut hero = self.novice(
            &draft.name,
            Icon::Knight,
            draft.level,
            draft.traits.clone(),
            draft.attributes,
        );
        draft.lessons.iter().for_each(|lesson| _ = self.teach(&mut hero, lesson));
        let chief = hero.stats().classes().iter().rev().max_by_key(|class| class.level);
        let usual = chief.and_then(|class| self.classes.get(&class.name)).map(|class| class.icon);
        hero.profile.icon = draft.icon.or(usual).unwrap_or(hero.profile.icon);
        draft
            .basket
            .iter()
            .filter_map(|name| self.wares.get(name))
            .for_each(|ware| _ = hero.take(ware.clone()));
        hero.career.zenit =
            BUDGET.saturating_sub(self.outlay(draft)) + 10 * u32::from(draft.savings.unwrap_or(0));
        let bond = draft.bond.iter().filter(|(towards, _)| !towards.trim().is_empty());
        hero.bonds.0.extend(bond.map(|(towards, emotion)| Bond {
            towards: towards.trim().into(),
            emotions: [*emotion].into(),
        }));
        hero.restock();
        hero.rest();
        hero
    }

    pub fn outlay(&self, draft: &Draft) -> u32 {
        draft.basket.iter().filter_map(|name| self.wares.get(name)).map(Ware::price).sum()
    }

    /// Why the drafted `hero` cannot add this to its basket, if it cannot.
    pub fn cannot_buy(&self, draft: &Draft, hero: &Creature, ware: &Ware) -> Option<String> {
        let left = BUDGET.saturating_sub(self.outlay(draft));
        let dear = (ware.price() > left)
            .then(|| format!("Costs {} z, and {left} are left.", ware.price()));
        hero.stats().cannot_equip(ware).or(dear)
    }

    /// What keeps the draft from being a legal hero.
    pub fn unfinished(&self, draft: &Draft, hero: &Creature) -> Vec<String> {
        let blank = |text: &String| text.trim().is_empty();
        let untrained = hero.gear.carried.iter().find_map(|ware| hero.stats().cannot_equip(ware));
        let all = [
            blank(&draft.name).then(|| "It needs a name.".into()),
            draft
                .traits
                .iter()
                .any(blank)
                .then(|| "It needs an Identity, a Theme and an Origin.".into()),
            self.question(hero.stats()).map(|question| format!("{}.", question.prompt)),
            draft
                .profile()
                .is_none()
                .then(|| "Its dice must make one of the three profiles.".into()),
            (hero.attributes.steps() < draft.attributes.steps() + usize::from(hero.career.steps))
                .then(|| "It raises a die past d12.".into()),
            untrained,
            (self.outlay(draft) > BUDGET).then(|| format!("Its equipment costs over {BUDGET} z.")),
            draft.savings.is_none().then(|| "Roll its savings.".into()),
        ];
        all.into_iter().flatten().collect()
    }

    pub fn random_draft(&self, level: u8, generator: &mut Generator) -> Draft {
        let mut word =
            |words: &[String]| generator.pick(words).cloned().unwrap_or_else(|| "Unknown".into());
        let prompts = &self.prompts;
        let (name, traits) = (
            word(&prompts.names),
            [&prompts.identities, &prompts.themes, &prompts.origins].map(|all| word(all)),
        );
        let mut dice = generator.pick(&PROFILES).unwrap_or(&PROFILES[0]).1;
        for last in 1..dice.len() {
            dice.swap(last, *generator.pick(&[0, 1, 2, 3][..=last]).unwrap_or(&0));
        }
        let savings = Some(roll_savings(generator));
        let mut draft =
            Draft { name, level, traits, attributes: dice.into(), savings, ..Draft::default() };
        let mut hero = self.drafted(&draft);
        while let Some(question) = self.question(hero.stats()) {
            let Some(offer) = generator.pick(&question.open().collect::<Vec<_>>()).copied() else {
                break;
            };
            if self.teach(&mut hero, &offer.lesson).is_none() {
                break;
            }
            draft.lessons.push(offer.lesson.clone());
        }
        for slot in [Slot::Weapon, Slot::Armor, Slot::Shield] {
            let hero = self.drafted(&draft);
            let fits = |ware: &&Ware| {
                ware.is_basic()
                    && ware.slot() == slot
                    && self.cannot_buy(&draft, &hero, ware).is_none()
                    && hero.clone().take((*ware).clone())
            };
            let mut wares: Vec<&Ware> = self.wares.values().filter(fits).collect();
            // Of the weapons, only those that suit its mastery, and then its best dice.
            let aim = |ware: &Ware| match ware {
                Ware::Weapon(weapon) => {
                    let mastery = hero.stats().accuracy(weapon) - i32::from(weapon.bonus);
                    (mastery, hero.stats().dice(weapon.accuracy).map(DieSize::sides).iter().sum())
                }
                _ => (0, 0_u8),
            };
            let best = wares.iter().map(|ware| aim(ware)).max();
            wares.retain(|ware| Some(aim(ware)) == best);
            draft.basket.extend(generator.pick(&wares).map(|ware| ware.name().to_owned()));
        }
        draft
    }
}
