//! What skills, allies and the GM can add to an action.

use super::{
    Planner,
    plan::{Deed, Flourish},
    reckoning::{CATACLYSM_MP, STORM_MP},
};
use crate::{
    rules::fabula::{
        Step,
        ability::{Ability, Form, Targets},
        creature::Attributes,
        effect::{Effect, Test},
        gear::{Category, Weapon},
        knack::Knack,
        terms::{Attribute, Range},
    },
    table::{Choice, Role},
};

impl Planner<'_, '_, '_> {
    pub(super) fn flourishes(&self) -> Vec<Choice<Step>> {
        let mut choices = self.techniques();
        if self.needs_check() {
            choices.extend(self.of_check());
        }
        choices
    }

    /// What the actor's own skills and weapons can add.
    pub fn techniques(&self) -> Vec<Choice<Step>> {
        match (self.weapon(), self.ability()) {
            (Some(weapon), _) => self.of_attack(weapon),
            (_, Some(spell))
                if spell.is_spell() && self.grant().is_none_or(|g| g.ability.is_none()) =>
            {
                self.of_spell(spell)
            }
            (_, Some(Ability { form: Form::Dismiss(_), .. }))
                if self.stats.can(Knack::Revelation)
                    && self.grant().is_none_or(|g| !g.dismissal) =>
            {
                let label = "Revelation: stay merged · 2 FP";
                vec![self.toggle(Role::Setting("With"), label, |f| &mut f.revelation, true)]
            }
            _ => Vec::new(),
        }
    }

    /// Sets one flourish to `value`, or back if it is that already.
    fn toggle<T: Copy + Default + PartialEq>(
        &self,
        role: Role,
        label: impl Into<String>,
        field: fn(&mut Flourish) -> &mut T,
        value: T,
    ) -> Choice<Step> {
        let on = *field(&mut self.plan.flourish.clone()) == value;
        let choice = self.change(role, label, |plan| {
            *field(&mut plan.flourish) = if on { T::default() } else { value };
            if !matches!(role, Role::Fine("Situation" | "Instead")) {
                plan.targets.clear();
            }
        });
        choice.on(on)
    }

    fn of_attack(&self, weapon: &Weapon) -> Vec<Choice<Step>> {
        let (stats, flourish, row) = (self.stats, &self.plan.flourish, Role::Setting("And"));
        let Some(Deed::Attack { weapon: index }) = self.plan.deed else { return Vec::new() };
        let mut choices = Vec::new();
        if self.grant().is_none()
            && stats.partner(index).is_some()
            && !flourish.storm
            && !flourish.sweep
        {
            let both = self.toggle(row, "Two weapons", |f| &mut f.two_weapons, true);
            choices.push(both.hint("One attack with each, both without their High Roll"));
        }
        let (storm, name) = match weapon.range {
            Range::Melee => (Knack::Bladestorm, "Bladestorm"),
            Range::Ranged => (Knack::Barrage, "Barrage"),
        };
        if !self.lunge().single && stats.can(storm) && weapon.most_targets() < 3 {
            let label = format!("{name} · {STORM_MP} MP");
            choices.push(self.toggle(row, label, |f| &mut f.storm, true).hint("One more target"));
        }
        if !self.lunge().single && stats.can(Knack::Sweep) {
            let sweep = self.toggle(row, "Sweep", |f| &mut f.sweep, true);
            choices.push(sweep.hint("Any number of targets, and then the Arcanum is gone"));
        }
        choices
    }

    fn of_spell(&self, spell: &Ability) -> Vec<Choice<Step>> {
        use Category::{Arcane, Bow, Brawling, Dagger, Flail, Spear, Sword};
        let stats = self.stats;
        let mut choices = Vec::new();
        if stats.holds(&[Arcane]) && spell.all_effects().any(Effect::is_damage) {
            choices.extend((1..=stats.knack(Knack::Cataclysm)).map(|steps| {
                let label = format!("+{} damage · {} MP", 5 * steps, CATACLYSM_MP * steps);
                self.toggle(Role::Setting("Cataclysm"), label, |f| &mut f.cataclysm, steps)
            }));
        }
        if spell.offensive
            && stats.can(Knack::Spellblade)
            && self.plan.flourish.mathemagic.is_none()
        {
            let blades = stats
                .weapons()
                .enumerate()
                .filter(|(_, w)| w.is_of(&[Bow, Brawling, Dagger, Flail, Spear, Sword]));
            choices.extend(blades.map(|(index, weapon)| {
                self.toggle(
                    Role::Setting("Spellblade"),
                    &weapon.name,
                    |f| &mut f.blade,
                    Some(index),
                )
            }));
        }
        if spell.targets == Targets::One
            && spell.only != Some(Test::Fallen)
            && stats.can(Knack::Mathemagic)
            && self.plan.flourish.blade.is_none()
        {
            let sieves =
                Attribute::ALL.into_iter().flat_map(|a| Attributes::SIZES.map(|size| (a, size)));
            let used =
                sieves.filter(|(a, size)| self.arena.fighters().any(|(_, s)| s.die(*a) == *size));
            choices.extend(used.map(|(attribute, size)| {
                let label = format!("{attribute} {size}");
                let choice = self.toggle(
                    Role::Fine("Mathemagic"),
                    label,
                    |f| &mut f.mathemagic,
                    Some((attribute, size)),
                );
                choice.hint("Everyone with that die, for twice the cost")
            }));
        }
        choices
    }

    fn of_check(&self) -> Vec<Choice<Step>> {
        let helpers = self.possible_helpers().into_iter().map(|ally| {
            let helping = self.plan.flourish.helpers.contains(&ally);
            let choice = self.change(Role::Fine("Teamwork"), self.arena.cast.name(ally), |plan| {
                plan.flourish.helpers.retain(|id| *id != ally);
                plan.flourish.helpers.extend((!helping).then_some(ally));
            });
            choice
                .on(helping)
                .hint("Gives up their turn for +1, and the best Bond among the helpers")
        });
        let situations = [-2, 2].map(|by| {
            self.toggle(Role::Fine("Situation"), format!("{by:+}"), |f| &mut f.situation, by)
        });
        let fail = self.arena.may_fail_on_purpose(self.plan.actor).then(|| {
            self.toggle(Role::Fine("Instead"), "Fail on purpose", |f| &mut f.fail, true)
                .hint("For a Fabula Point, once a scene")
        });
        helpers.chain(situations).chain(fail).collect()
    }
}
