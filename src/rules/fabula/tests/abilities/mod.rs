//! Every automated ability, in a test that is named after it and uses the book's numbers.

mod arcana;
mod arcanist;
mod chimerist;
mod classes;
mod creature_spells;
mod darkblade;
mod elementalist;
mod elementalist_spells;
mod entropist;
mod entropist_spells;
mod fury;
mod gadgets;
mod guardian;
mod heroic;
mod items;
mod loremaster;
mod orator;
mod rogue;
mod roll_call;
mod sharpshooter;
mod spiritist;
mod spiritist_spells;
mod timing;
mod tinkerer;
mod wayfarer;
mod weaponmaster;
mod weapons;

use super::{kit::compendium, *};
use crate::{
    rules::fabula::{
        gear::{Ware, Weapon},
        ritual::{Area, Potency, Rite, Ritual},
        terms::{
            DamageType::{self, Air, Bolt, Dark, Earth, Fire, Ice, Light, Physical, Poison},
            Discipline,
        },
        training::Lesson,
    },
    table::{Clock, ClockKind},
};

impl Scene {
    /// A brawl with four on each side, so that an action can run out of targets before creatures.
    fn crowd(kit: &str) -> Self {
        let mut scene = Self::brawl(kit);
        scene.add("Friend").add("Friend").add("Hound").add("Hound");
        scene
    }

    /// On its next turn, just hits with its first weapon: 11 damage with a club, 12 with a hammer.
    #[track_caller]
    fn hits(&mut self, name: &str, target: &str) -> &mut Self {
        self.acts(name, "Attack").pick(target).roll("6 4")
    }

    /// Changes the first thing that Hero carries.
    fn reforge(&mut self, change: impl FnOnce(&mut Weapon)) -> &mut Self {
        self.edit("Hero", |hero| {
            let Ware::Weapon(weapon) = &mut hero.gear.carried[0] else { panic!("no weapon") };
            change(weapon);
        })
    }

    #[track_caller]
    fn holds(&mut self, name: &str, wares: &[&str]) -> &mut Self {
        assert_eq!(self.sheet(name).gear.equipped().map(Ware::name).collect::<Vec<_>>(), wares);
        self
    }

    /// Tries each pick for a skill of Hero's, as a player would on the sheet.
    fn tries_picks(&mut self, skill: &str, picks: &str) -> &mut Self {
        for pick in picks.split(", ") {
            let lesson = Lesson::Pick { skill: skill.into(), pick: pick.into() };
            self.run(GmOrder::Teach(self.id("Hero"), lesson));
        }
        self
    }

    #[track_caller]
    fn knows_spells(&mut self, spells: &str) -> &mut Self {
        let known = self.sheet("Hero").spells.known.into_iter().map(|spell| spell.name);
        assert_eq!(known.collect::<Vec<_>>().join(", "), spells);
        self
    }

    /// Hero just passes a check towards a new goal, which alone fills one section.
    fn furthers_a_goal(&mut self) -> &mut Self {
        let kind = ClockKind::Goal;
        let clock = Clock { name: "Goal".into(), kind, sections: 10, filled: 0, secret: false };
        self.order(Order::SetClock(None, clock)).pick("Objective, Roll").roll("6 4")
    }

    #[track_caller]
    fn goal_is_at(&mut self, sections: u8) -> &mut Self {
        assert_eq!(self.table.view().clocks[0].1.filled, sections);
        self
    }

    /// Hero begins the least of Rituals, which costs 20 MP and needs a 7.
    fn begins_ritual(&mut self, discipline: Discipline) -> &mut Self {
        self.run(Rite::Begin(Ritual {
            name: "Trick".into(),
            caster: self.id("Hero"),
            supporters: Vec::new(),
            discipline,
            potency: Potency::Minor,
            area: Area::Individual,
            ingredient: false,
        }))
    }
}

#[track_caller]
fn opens_rituals(kit: &str, discipline: Discipline, formula: &str) {
    assert_eq!(Scene::calm("").begins_ritual(discipline).table.view().prompt, Prompt::Nothing);
    Scene::calm(kit)
        .begins_ritual(discipline)
        .roll_on(formula, "4 3")
        .logged("The Ritual works")
        .is("Hero", "80 MP");
}

/// Casts the kit's spell at three foes, which is as many as it takes, with a critical 6.
#[track_caller]
fn at_three_foes(kit: &str, settings: &str) -> Scene {
    let mut scene = Scene::crowd(kit);
    scene.pick(settings).pick("Foe, Brute, Hound").roll_on("INS + WLP", "6 6");
    scene
}

/// Casts the kit's spell on three of four allies, which is as many as it takes.
#[track_caller]
fn on_three_allies(kit: &str, settings: &str) -> Scene {
    let mut scene = Scene::crowd(kit);
    scene.give("Friend", "10 HP").pick(settings).pick("Hero, Friend, Friend 2");
    scene
}

/// Casts the kit's spell at Foe, and just hits.
#[track_caller]
fn at_foe(kit: &str, foe: &str) -> Scene {
    let mut scene = Scene::brawl(kit);
    scene.give("Foe", foe).pick("Spell, Foe").roll_on("INS + WLP", "6 4");
    scene
}

/// HR + 15 to three for 10 MP each, and a status on a critical success.
#[track_caller]
fn is_a_volley(spell: &str, kind: DamageType, status: &str) {
    let mut scene = at_three_foes(spell, "Spell");
    scene.took("Foe", &format!("21 {kind}")).is("Hero", "70 MP").is("Hound", "29 HP");
    scene.is("Brute", &format!("not {status}"));
    scene.press(&format!("{} on each target", crate::named::capitalised(status)));
    scene.is("Foe", status).is("Brute", status).is("Hound 2", &format!("50 HP, not {status}"));
}

/// For 10 MP a weapon deals this type for the scene, and its caster's own strikes at once.
#[track_caller]
fn imbues_a_weapon(spell: &str, settings: &str, kind: DamageType) {
    let (mut scene, damage) =
        (Scene::brawl(&format!("{spell}, Iron Hammer")), format!("12 {kind}"));
    scene.pick(settings).pick("Hero, Foe").roll("6 4").took("Foe", &damage).is("Hero", "90 MP");
    scene.hits("Hero", "Brute").took("Brute", &damage);
    scene.acts("Hero", settings).pick("Friend").awaits("Foe");
    scene.hits("Friend", "Foe").took("Foe", &format!("6 {kind}"));
}
