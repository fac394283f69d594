//! What an attack's roll comes to, and what its element leaves behind.

use super::{
    Step,
    arena::{Arena, Switch},
    creature::Stats,
    gear::Element,
    outcome::{Apply, Cause},
    skill::{Boon, Outcome, Scope, Skill, Span, State, Tag, Test, Trigger},
};
use crate::table::CreatureId;

/// Hits more for a critical that has a bonus, or that follows another.
const SUPERCRIT: i32 = 2;

impl Stats<'_> {
    fn poisons(self, skill: &Skill) -> bool {
        (skill.is(Tag::Normal) && self.weapon().is_some_and(|weapon| weapon.poisoned))
            || (self.is(State::Venomous) && self.uses_weapon(skill))
    }

    /// The elements that have their side effects in one of its attacks.
    fn infusions(self, skill: &Skill) -> Vec<Element> {
        let is_infused = |element: &Element| {
            (skill.is(Tag::Infused) && skill.element == Some(*element))
                || (self.tagged(skill, Tag::Spell)
                    && self.has_picked(State::Elemental, element.name()))
                || (skill.is(Tag::Normal) && self.weapon_element() == Some(*element))
                || (*element == Element::Poison && self.poisons(skill))
        };
        Element::ALL.into_iter().filter(is_infused).collect()
    }
}

impl Arena<'_, '_> {
    /// Hits off all that it deals.
    pub fn feebleness(&self, who: CreatureId) -> i32 {
        self.stats(who).map_or(0, |stats| {
            stats
                .sum(|boon| if let Boon::Feeble(less) = boon { Some((*less).into()) } else { None })
        })
    }

    /// A successful attack.
    pub fn strike(&mut self, cause: &Cause, on: CreatureId) -> Option<Vec<Step>> {
        let (me, it, skill) = (self.stats(cause.who)?, self.stats(on)?, &*cause.skill);
        let mut elements = me.infusions(skill);
        if let Some(element) =
            skill.element.iter().chain(&elements).find(|element| it.is_immune(**element))
        {
            self.note(on, format!("is immune to {}", element.name().to_lowercase()));
            return None;
        }
        elements.retain(|element| {
            !it.is(State::Scaled) || it.profile.design.scales.unwrap_or(Element::Fire) != *element
        });
        let is_barehanded = skill.is(Tag::Normal)
            && !me.is_armed()
            && me.profile.nature == super::creature::Nature::Hero;
        let stood = !it.is_helpless();
        let mut steps = if stood && !elements.contains(&Element::Poison) {
            self.hurt(cause, on, self.hits_dealt(cause, me, it))?
        } else if is_barehanded {
            self.note(on, "cannot be wounded without a weapon");
            return None;
        } else {
            self.hurt_gravely(cause, on, 1 + i32::from(!stood && cause.is_crit()))?
        };
        steps.extend(
            elements.into_iter().filter_map(|element| side_effect(cause, on, element, stood)),
        );
        Some(steps)
    }

    pub fn hits_dealt(&self, cause: &Cause, me: Stats, it: Stats) -> i32 {
        let (skill, roll) = (&*cause.skill, cause.roll);
        let is_super = self.uses(Switch::Supercrit)
            && cause.is_crit()
            && (me.tally.streak > 1 || roll.total > roll.natural);
        let mut hits = (cause.amount.unwrap_or(roll.damage() + SUPERCRIT * i32::from(is_super))
            - i32::from(cause.less))
        .max(1);
        hits <<= u8::from(skill.is(Tag::Doubled));
        if me.is(State::Rotting) && !me.tagged(skill, Tag::Spell) {
            hits += (hits + 1) / 2;
        }
        hits + i32::from(it.is(State::Bleeding) && me.uses_weapon(skill))
            - self.feebleness(cause.who)
    }
}

fn side_effect(cause: &Cause, on: CreatureId, element: Element, stood: bool) -> Option<Step> {
    let (name, outcome) = match element {
        Element::Fire if stood => {
            let flames = Outcome::If(Test::Kind(vec!["flammable".into()]), vec![Outcome::Wound]);
            let boons = vec![
                Boon::Easier(Scope::WhileHelpless, -1),
                Boon::When(Trigger::TurnEnd, vec![flames]),
                Boon::When(Trigger::Rises, vec![Outcome::Dispel]),
            ];
            ("Burning", Outcome::If(Test::Helpless, vec![Outcome::Lasting(boons, Span::Combat)]))
        }
        Element::Ice => ("Chilled", Outcome::Lasting(vec![Boon::Brittle], Span::Next(1))),
        Element::Lightning if cause.is_crit() => (
            "Shocked",
            Outcome::If(
                Test::Not(Test::Helpless.into()),
                vec![Outcome::Helpless, Outcome::Pin(Span::Turns(1))],
            ),
        ),
        Element::Fire | Element::Lightning | Element::Poison => return None,
    };
    Apply::all(&cause.renamed(name), on, [outcome])
}
