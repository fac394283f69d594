//! Carrying out a finished plan.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Grant, Plan, Planner, Shift, plan::Deed};
use crate::{
    named::listed,
    rules::fabula::{
        Next, Step,
        ability::{Ability, Form},
        arena::Arena,
        blow::Blow,
        creature::Stance,
        effect::{Effect, Lunge},
        event::{Act, Event},
        gear::{Category, Ware},
        knack::Knack,
        landing::Deliver,
        offers::Propose,
        passive::{Passive, Span},
        terms::{Action, Attribute, Pool, Range},
        trial::Forfeit,
    },
    table::{CreatureId, Flow},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Perform(pub Plan);

pub fn perform(In(Perform(mut plan)): In<Perform>, mut arena: Arena) -> Next {
    let (who, deed) = (plan.actor, plan.deed?);
    let planner = Planner::new(&arena, &plan)?;
    let (bill, act, ability) =
        (planner.bill(plan.targets.len()), planner.act()?, planner.ability().cloned());
    let form = ability.as_ref().map(|ability| &ability.form);
    let dismisses = matches!(form, Some(Form::Dismiss(_))) && !plan.flourish.revelation;
    if plan.grant.is_none() {
        arena.take_actions(who, (!dismisses).into())?;
    }
    arena.log.tell(Event::Acted { who, act, targets: plan.targets.clone() });
    if ability.as_ref().is_some_and(|ability| ability.is_spell() && ability.offensive) {
        for target in &mut plan.targets {
            if arena.use_up(*target, Knack::Mirror).is_some() {
                arena.log.tell(Event::Used { who: *target, what: "Mirror".into() });
                *target = who;
            }
        }
    }
    let planner = Planner::new(&arena, &plan)?;
    let mut steps: Vec<Step> = planner.main_step().into_iter().chain(planner.sequels()).collect();
    let (ranged, breaks) = planner
        .weapon()
        .map_or(default(), |w| (w.range == Range::Ranged, w.breaks.then(|| w.clone())));
    steps.splice(..0, arena.pay(who, bill)?);

    let helpers = plan.flourish.helpers;
    if !helpers.is_empty() {
        helpers.iter().for_each(|helper| _ = arena.use_turn(*helper));
        let bonus = arena.support(who, &helpers);
        arena.log.tell(Event::Helped { helpers, bonus });
    }
    if ranged {
        arena.use_up(who, Knack::NextShot);
    }
    if let Some(turn) = arena.turns.current.as_mut().filter(|turn| turn.who == who) {
        turn.summoned |= matches!(form, Some(Form::Summon(_)));
        turn.repeated |=
            plan.grant.is_some() && ability.as_ref().is_some_and(|ability| ability.spoken);
    }
    let mut actor = arena.edit(who)?;
    match (deed, form) {
        (Deed::Guard, _) => {
            *actor.stance = Stance::Guarding { covering: plan.targets.first().copied() }
        }
        (Deed::Equipment(outfit), _) => actor.gear.outfit = outfit,
        (_, Some(Form::Summon(arcanum))) => actor.part.merged = Some(arcanum.clone()),
        _ if dismisses => steps.insert(0, Shift::Unmerge(who).into()),
        _ => {}
    }
    let broken = breaks
        .map(Ware::Weapon)
        .and_then(|ware| actor.gear.carried.iter().position(|own| *own == ware));
    let broke = broken.and_then(|index| actor.gear.remove(index)).is_some();
    if broke || matches!(deed, Deed::Equipment(_)) {
        arena.clamp_points(who);
    }
    if matches!(deed, Deed::Equipment(_)) {
        arena.shed_statuses(who);
    }
    Some(Flow::Then(steps))
}

impl Planner<'_, '_, '_> {
    fn act(&self) -> Option<Act> {
        let name = self.name().to_owned();
        Some(match self.plan.deed? {
            Deed::Attack { .. } if self.grant().is_some_and(Grant::is_counterattack) => {
                Act::Counterattack(name)
            }
            Deed::Attack { .. } => Act::Attack(name),
            Deed::Use { .. } => match self.ability()?.form {
                Form::Spell | Form::Sphere => Act::Spell(name),
                Form::Item | Form::Potion => Act::Item(name),
                _ => Act::Skill(name),
            },
            Deed::Guard => Act::Guard,
            Deed::Hinder { .. } => Act::Hinder,
            Deed::Study { .. } => Act::Study,
            Deed::Objective { .. } => Act::Objective,
            Deed::Equipment(outfit) => {
                match listed(self.stats.gear.in_outfit(outfit).map(Ware::name)) {
                    held if held.is_empty() => Act::Equipment("nothing".into()),
                    held => Act::Equipment(held),
                }
            }
            Deed::Other => Act::Other,
        })
    }

    fn main_step(&self) -> Option<Step> {
        let who = self.plan.actor;
        if let Some(check) = self.check() {
            return Some(if self.plan.flourish.fail {
                Forfeit(check).into()
            } else {
                check.or_rivals().into()
            });
        }
        let strike = self.strike()?;
        Some(match self.ability()?.is_hostile(self.pick()) {
            true => Blow::new(who, strike, None).into(),
            false => Deliver::new(Some(who), &strike.source, &strike.targets, &strike.effects)
                .by(strike.means)
                .into(),
        })
    }

    /// What the actor's skills, and those of others, make follow from the action.
    fn sequels(&self) -> Vec<Step> {
        let (who, flourish) = (self.plan.actor, &self.plan.flourish);
        match (self.plan.deed, self.ability()) {
            (Some(Deed::Attack { weapon }), _) if flourish.two_weapons => {
                // The second moves up the list if the first breaks.
                let breaks = self.weapon().is_some_and(|first| first.breaks);
                let second = self.stats.partner(weapon);
                let grant = Grant {
                    weapon: second.map(|index| index - usize::from(breaks && index > weapon)),
                    ..Grant::attack("second weapon", self.lunge())
                };
                vec![Plan::granted(who, grant).into()]
            }
            (Some(Deed::Attack { .. }), _) if flourish.sweep => vec![Shift::Unmerge(who).into()],
            (Some(Deed::Guard), _) => self.after_guarding(),
            (_, Some(spell)) if spell.is_spell() => {
                // What a Gamble goes on to do is not a spell of its own.
                let whole = self.grant().is_none_or(|grant| grant.ability.is_none());
                let mimicry = if whole { self.arena.mimicry(who, spell) } else { Vec::new() };
                [self.for_allies(), mimicry].concat()
            }
            (_, Some(ability)) => self.after_skill(ability).into_iter().collect(),
            _ => Vec::new(),
        }
    }

    fn give(&self, source: &str, targets: &[CreatureId], effect: Effect) -> Step {
        Deliver::new(Some(self.plan.actor), source, targets, &[effect]).into()
    }

    fn after_guarding(&self) -> Vec<Step> {
        let (who, stats) = (self.plan.actor, self.stats);
        let mut steps = Vec::new();
        if !self.plan.targets.is_empty() {
            let shelter = Effect::Lasting(Passive::ResistAll, Span::UsersTurn);
            steps.extend(
                stats
                    .can(Knack::Bodyguard)
                    .then(|| self.give("Bodyguard", &self.plan.targets, shelter)),
            );
            return steps;
        }
        if stats.can(Knack::Withstand) {
            let healing = Effect::restore(Pool::Hp, stats.withstanding() as u16);
            let raises = [Attribute::Mig, Attribute::Wlp]
                .map(|a| Effect::Lasting(Passive::Raise(a), Span::UsersTurnEnd));
            steps.push(self.give("Withstand", &[who], healing));
            steps.push(
                raises
                    .into_iter()
                    .fold(Propose::must(who, "withstands"), |q, raise| q.gain("Withstand", raise))
                    .into(),
            );
        }
        if stats.can(Knack::Hawkeye) {
            let categories = vec![Category::Bow, Category::Firearm];
            let aim = Effect::knack(Knack::NextShot, stats.knack(Knack::Hawkeye), Span::Uses(1));
            let mut question = Propose::must(who, "has a Hawkeye").gain("Hawkeye", aim);
            if stats.holds(&categories) {
                let lunge = Lunge { categories, no_high_roll: true, ..default() };
                question = question
                    .option("Shoot now", Plan::granted(who, Grant::attack("Hawkeye", lunge)));
            }
            steps.push(question.into());
        }
        steps
    }

    /// Healing Power and Support Magic.
    fn for_allies(&self) -> Vec<Step> {
        let (who, stats, arena) = (self.plan.actor, self.stats, self.arena);
        if !stats.can(Knack::HealingPower) && !stats.can(Knack::SupportMagic) {
            return Vec::new();
        }
        let is_ally = |id: &CreatureId| {
            *id != who && arena.are_allies(*id, who) && stats.holds(&[Category::Arcane])
        };
        let allies: Vec<CreatureId> = self.plan.targets.iter().copied().filter(is_ally).collect();
        let mut steps = Vec::new();
        let healing = stats.knack(Knack::HealingPower) * stats.bonds.0.len() as i32;
        if healing > 0 {
            steps.push(self.give(
                "Healing Power",
                &allies,
                Effect::restore(Pool::Hp, healing as u16),
            ));
        }
        let dear =
            allies.iter().filter(|id| stats.can(Knack::SupportMagic) && arena.bond(who, **id) > 0);
        let lend = |id: &CreatureId| {
            self.give(
                "Support Magic",
                &[*id],
                Effect::knack(Knack::NextCheck, arena.bond(who, *id), Span::Uses(1)),
            )
        };
        steps.push(match dear.collect::<Vec<_>>()[..] {
            [only] => lend(only),
            ref several => {
                let option =
                    |q: Propose, id: &&CreatureId| q.option(arena.cast.name(**id), lend(id));
                several.iter().fold(Propose::must(who, "lends Support Magic to"), option).into()
            }
        });
        steps
    }

    fn after_skill(&self, ability: &Ability) -> Option<Step> {
        let (who, stats) = (self.plan.actor, self.stats);
        let turn = self.arena.turn_of(who);
        let offer = |prompt: &str, label: &str, grant| {
            Some(Propose::may(who, prompt).option(label, Plan::granted(who, grant)).into())
        };
        let again = |had| Grant {
            again: Some((ability.name.clone(), had)),
            ..Grant::of(&ability.name, &[Action::Skill])
        };
        match ability.form {
            Form::Summon(_) if stats.can(Knack::ArcaneRegeneration) => {
                let healing =
                    Effect::restore(Pool::Hp, stats.knack(Knack::ArcaneRegeneration) as u16);
                Some(self.give("Arcane Regeneration", &[who], healing))
            }
            Form::Dismiss(_)
                if stats.can(Knack::ArcaneCircle) && stats.holds(&[Category::Arcane]) =>
            {
                turn.filter(|turn| !turn.summoned && !self.plan.flourish.revelation)?;
                let grant = Grant {
                    most_mp: Some(stats.knack(Knack::ArcaneCircle)),
                    ..Grant::of("Arcane Circle", &[Action::Spell])
                };
                offer("may use Arcane Circle", "Cast a spell", grant)
            }
            _ if ability.picks > 1 => {
                let mut had =
                    self.grant().and_then(|grant| grant.again.clone()).unwrap_or_default().1;
                had.push(self.pick());
                (had.len() < ability.picks.into()).then_some(())?;
                offer(&format!("may go on with {}", ability.name), "Pick another", again(had))
            }
            _ if ability.spoken && self.grant().is_none() && stats.can(Knack::Repetition) => {
                turn.filter(|turn| !turn.repeated)?;
                offer("may use Repetition", &format!("{} again", ability.name), again(Vec::new()))
            }
            _ => None,
        }
    }
}
