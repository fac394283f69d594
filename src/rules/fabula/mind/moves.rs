//! The actions that a creature can take, each with its best targets and its worth.

use super::{
    Figure, Mind,
    odds::{Spread, Throw},
};
use crate::{
    rules::fabula::{
        Step,
        ability::{Ability, Form},
        check::{NORMAL, STUDY_TIERS},
        effect::Effect,
        passive::Span,
        rolling::{Check, Purpose},
        strike::Strike,
        terms::{Action, DamageType, Pool, Status},
        turn::{Deed, Plan, Planner},
    },
    table::{CreatureId, Side},
};

/// What an action is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Bent {
    Attack,
    /// A spell, skill or item against enemies.
    Harm,
    Mend,
    Aid,
    Guard,
    Hinder,
    Study,
}

impl Bent {
    fn of(planner: &Planner) -> Option<Self> {
        Some(match planner.plan.deed? {
            Deed::Attack { .. } => Self::Attack,
            Deed::Guard => Self::Guard,
            Deed::Hinder { .. } => Self::Hinder,
            Deed::Study { .. } => Self::Study,
            Deed::Use { pick, .. } => {
                let ability = planner.ability()?;
                let mut bents = ability.picked(pick).map(|effect| match effect.core() {
                    Effect::Leave if ability.targets.most() == 0 => Self::Aid,
                    effect if effect.is_hostile() && ability.is_hostile(pick) => Self::Harm,
                    Effect::Damage { .. } | Effect::Inflict(_) => Self::Harm,
                    Effect::FreeAttack(_) | Effect::ShadowStrike(_) => Self::Attack,
                    Effect::Restore { .. } | Effect::Cure(_) | Effect::CureAll | Effect::Revive => {
                        Self::Mend
                    }
                    _ => Self::Aid,
                });
                bents.next().unwrap_or(Self::Aid)
            }
            Deed::Objective { .. } | Deed::Equipment(_) | Deed::Other => return None,
        })
    }
}

/// A finished plan.
pub struct Move {
    pub plan: Plan,
    pub bent: Bent,
    /// What it gains, less its price.
    pub worth: f32,
}

/// What a plan will do to whomever it is aimed at.
enum Attempt {
    Checked(Check, Throw),
    Certain(Strike),
    Guard,
}

impl Attempt {
    fn of(mind: &Mind, actor: &Figure, planner: &Planner) -> Option<Self> {
        match planner.plan.deed? {
            Deed::Guard => Some(Self::Guard),
            _ if planner.needs_check() => planner.check().map(|check| {
                let (dice, frenzy) =
                    (actor.stats.dice(check.formula), check.purpose.twists().frenzy);
                let throw =
                    Throw { dice, modifier: check.modifier + check.edge(mind.arena), frenzy };
                Self::Checked(check, throw)
            }),
            _ => planner.strike().map(Self::Certain),
        }
    }

    fn effects(&self) -> &[Effect] {
        match self {
            Self::Certain(strike)
            | Self::Checked(Check { purpose: Purpose::Strike(strike), .. }, _) => &strike.effects,
            _ => &[],
        }
    }
}

impl Mind<'_, '_, '_> {
    /// Whatever the menus allow, of the deeds that `heeded` lets through. Of several targets, those
    /// that it has most `liking` for come first.
    pub(super) fn moves(
        &self,
        blank: &Planner,
        heeded: impl Fn(&Planner, Bent) -> bool,
        liking: &dyn Fn(CreatureId) -> f32,
    ) -> Vec<Move> {
        let mut moves = Vec::new();
        let Some(actor) = self.figure(blank.plan.actor) else { return moves };
        let mut consider = |deed| {
            let plan = blank.plan.doing(deed);
            let planner = blank.with(&plan);
            let bent = Bent::of(&planner).filter(|bent| heeded(&planner, *bent))?;
            planner.obstacle().is_none().then_some(())?;
            self.aim(actor, &planner, bent, liking, &mut moves);
            for choice in planner.techniques().iter().filter(|it| it.button.barred.is_none()) {
                if let Some(Step::Plan(plan)) = &choice.step {
                    self.aim(actor, &blank.with(plan), bent, liking, &mut moves);
                }
            }
            Some(())
        };
        if blank.allowed().is_empty() {
            consider(Deed::GRANTED);
        }
        let fighting = |action: &&Action| **action < Action::Objective;
        for deed in blank.allowed().iter().filter(fighting).flat_map(|it| blank.deeds(*it)) {
            match deed {
                Deed::Hinder { formula, .. } => Status::BASIC
                    .into_iter()
                    .for_each(|status| _ = consider(Deed::Hinder { formula, status })),
                deed => _ = consider(deed),
            }
        }
        moves
    }

    /// Adds the plan on each target that it can have, and on the best group of them.
    fn aim(
        &self,
        actor: &Figure,
        planner: &Planner,
        bent: Bent,
        liking: &dyn Fn(CreatureId) -> f32,
        moves: &mut Vec<Move>,
    ) -> Option<()> {
        let at = |targets: Vec<CreatureId>| Plan { targets, ..planner.plan.clone() };
        let mut add = |plan: Plan, gain: f32| {
            let planner = planner.with(&plan);
            let worth = gain - self.price(actor, planner.bill(plan.targets.len()));
            moves.push(Move { plan, bent, worth });
        };
        let most = planner.most_targets();
        if most == 0 {
            let plan = at(planner.fixed_targets());
            let gain = self.gain(actor, &planner.with(&plan))?;
            add(plan, gain);
            return Some(());
        }
        if bent == Bent::Guard {
            add(at(Vec::new()), self.guarding(actor, None));
        }
        let mut open = planner.candidates();
        open.retain(|id| match self.figure(*id) {
            Some(target) => planner.bars_sheet(*id, target.stats).is_none(),
            None => planner.bars(*id).is_none(),
        });
        let attempt = Attempt::of(self, actor, &planner.with(&at(vec![*open.first()?])))?;
        let (shared, repeats) = (self.shared(actor, planner, &attempt), repeats(planner));
        let provoker = planner.provoker().filter(|id| open.contains(id));
        let gain = |id: CreatureId| (id, repeats * self.gain_on(actor, &attempt, id));
        let mut gains: Vec<(CreatureId, f32)> = open.into_iter().map(gain).collect();
        let rank = |(id, gain): &(CreatureId, f32)| match provoker == Some(*id) {
            true => f32::MAX,
            false => gain * liking(*id),
        };
        gains.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
        let singles = if provoker.is_some() || !self.cunning { 1 } else { 2 };
        for (id, gain) in gains.iter().take(singles) {
            let plan = at(vec![*id]);
            if planner.with(&plan).obstacle().is_none() {
                add(plan, shared + gain);
            }
        }
        if most > 1 {
            let price = |count| self.price(actor, planner.bill(count));
            let each = price(2) - price(1);
            let others = gains.iter().skip(1).filter(|(_, gain)| *gain > each);
            let group = gains.iter().take(1).chain(others).take(most).zip(1..);
            let group = group.take_while(|(_, count)| planner.obstacle_with(*count).is_none());
            let (targets, gains): (Vec<_>, Vec<_>) = group.map(|(it, _)| *it).unzip();
            let plan = Some(at(targets)).filter(|plan| plan.targets.len() > 1)?;
            let thins = |it: &Ability| !it.alone.is_empty() || it.form == Form::Potion;
            let gain = match planner.ability().is_some_and(thins) {
                true => self.gain(actor, &planner.with(&plan))?,
                false => shared + gains.iter().sum::<f32>(),
            };
            add(plan, gain);
        }
        Some(())
    }

    /// What a plan with its targets gains, before its price.
    pub(super) fn gain(&self, actor: &Figure, planner: &Planner) -> Option<f32> {
        let attempt = Attempt::of(self, actor, planner)?;
        let each = planner.plan.targets.iter().map(|id| self.gain_on(actor, &attempt, *id));
        Some(self.shared(actor, planner, &attempt) + repeats(planner) * each.sum::<f32>())
    }

    /// What does not depend on the targets: effects aimed elsewhere, and an Arcanum that comes or
    /// goes.
    fn shared(&self, actor: &Figure, planner: &Planner, attempt: &Attempt) -> f32 {
        let flourish = &planner.plan.flourish;
        let merged = || 1.0 + self.boons(actor, |boon| boon.span == Span::Merged).max(0.0);
        self.asides(actor, attempt.effects())
            + match planner.ability().map(|ability| &ability.form) {
                Some(Form::Summon(name)) => 0.6 * self.parting(actor, name),
                Some(Form::Dismiss(_)) if !flourish.revelation => -merged(),
                _ if flourish.sweep => -merged(),
                _ => 0.0,
            }
    }

    /// The best that dismissing this Arcanum could do to the enemy.
    fn parting(&self, actor: &Figure, arcanum: &str) -> f32 {
        let dismissals = actor.stats.abilities.0.iter();
        let own =
            dismissals.filter(|it| matches!(&it.form, Form::Dismiss(name) if name == arcanum));
        let on_foes = |ability: &Ability| {
            let (effects, sure) = (&ability.effects, Spread::flat(1.0));
            let foes = self.team(false).take(ability.targets.most().max(1));
            foes.map(|foe| self.hit(Some(actor), foe, effects, sure, 0)).sum::<f32>()
        };
        own.map(on_foes).fold(0.0, f32::max)
    }

    fn gain_on(&self, actor: &Figure, attempt: &Attempt, id: CreatureId) -> f32 {
        let Some(target) = self.figure(id) else {
            // Only the fallen are targets and not figures.
            return self.arena.stats(id).map_or(0.0, |fallen| 2.0 * fallen.crisis() as f32);
        };
        let (check, throw) = match attempt {
            Attempt::Guard => return self.guarding(actor, Some(target)),
            Attempt::Certain(strike) => {
                return self.hit(Some(actor), target, &strike.effects, Spread::flat(1.0), 0);
            }
            Attempt::Checked(check, throw) => (check, throw),
        };
        let reaches = |difficulty| throw.against(difficulty).chance();
        match &check.purpose {
            Purpose::Strike(strike) => {
                self.strike((actor, target), strike, |defense| throw.against(defense))
            }
            Purpose::Hinder { status, .. } => {
                reaches(NORMAL) * self.effect(Some(actor), target, &Effect::Inflict(*status))
            }
            Purpose::Study { .. } => reaches(STUDY_TIERS[1]) * self.insight(target),
            Purpose::Contest { won, .. } => {
                let Some(Step::Deliver(deliver)) = won.first() else { return 0.0 };
                let odds = check.chance_against(self.arena, id).unwrap_or(0.0) as f32;
                let effects = deliver.hits.first().map_or(&[][..], |(_, effects)| effects);
                self.hit(Some(actor), target, effects, Spread::flat(odds), 0)
            }
            _ => 0.0,
        }
    }

    /// The types of damage that the side can deal, and has not tried on this foe.
    pub(super) fn untried(&self, foe: &Figure) -> impl Iterator<Item = DamageType> {
        let deals = |ally: &Figure, kind: DamageType| {
            let mut effects = ally.stats.spells.known.iter().flat_map(Ability::all_effects);
            ally.stats.weapons().any(|weapon| weapon.kind == kind)
                || effects.any(|it| matches!(it, Effect::Damage { kind: own, .. } if *own == kind))
        };
        DamageType::TYPED
            .into_iter()
            .filter(move |kind| !foe.knows(*kind) && self.team(true).any(|ally| deals(ally, *kind)))
    }

    /// What knowing its Affinities is worth, against all of its kind.
    pub(super) fn insight(&self, foe: &Figure) -> f32 {
        if foe.open || self.side != Side::Party || foe.stats.studied.tier >= 2 {
            return 0.0;
        }
        let kin = self.team(false).filter(|it| it.stats.profile.kind == foe.stats.profile.kind);
        let choices = self.untried(foe).count().saturating_sub(1).min(4);
        0.5 + 0.03 * choices as f32 * kin.map(|it| it.hp as f32).sum::<f32>()
    }

    /// Whether anyone on the side has a use for what this restores or cures.
    pub(super) fn calls_for(&self, planner: &Planner) -> bool {
        let Some(ability) = planner.ability() else { return false };
        let needs = |ally: &Figure, effect: &Effect| match effect.core() {
            Effect::Restore { pool: Pool::Hp, .. } if self.cunning => ally.hp < ally.most_hp(),
            Effect::Restore { pool: Pool::Hp, .. } => ally.in_crisis(),
            Effect::Restore { pool: Pool::Mp, .. } => ally.is_dry(),
            Effect::Cure(status) => ally.has(*status),
            Effect::CureAll => !ally.stats.statuses.0.is_empty(),
            _ => true,
        };
        let mut effects = ability.picked(planner.pick());
        effects.any(|effect| self.team(true).any(|ally| needs(ally, effect)))
    }
}

/// How many times it strikes.
fn repeats(planner: &Planner) -> f32 {
    if planner.plan.flourish.two_weapons { 2.0 } else { 1.0 }
}
