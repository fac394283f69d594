//! Effects that roll on a table of their own: Gamble, alchemy and Shadow Strike.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    ability::{Ability, Form, Targets},
    arena::Arena,
    creature::Stats,
    effect::{Aim, Effect, Lunge, Test},
    event::Event,
    landing::Deliver,
    offers::Propose,
    passive::{Passive, Span},
    terms::{Attribute, DamageType, Pool, Status},
    turn::{Grant, Plan},
};
use crate::{
    dice::{DieSize, Face},
    named::listed,
    table::{CreatureId, Flow, RollRequest},
};

/// The most dice that a mix or a Gamble rolls, whatever the content asks for.
const MOST_DICE: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Chaos {
    Gamble(CreatureId, u8),
    /// The die for a Gamble's damage type.
    Storm(CreatureId),
    Mix(CreatureId, u8),
    ShadowStrike(CreatureId, u16),
}

impl Chaos {
    fn about(self) -> (CreatureId, &'static str) {
        match self {
            Self::Gamble(who, _) | Self::Storm(who) => (who, "Gamble"),
            Self::Mix(who, _) => (who, "Alchemy"),
            Self::ShadowStrike(who, _) => (who, "Shadow Strike"),
        }
    }
}

pub fn tempt(In(chaos): In<Chaos>, arena: Arena) -> Next {
    let (who, why) = chaos.about();
    let (size, count) = match chaos {
        Chaos::Gamble(_, dice) => (arena.stats(who)?.die(Attribute::Wlp), dice.max(1)),
        Chaos::Storm(_) => (DieSize::D6, 1),
        Chaos::Mix(_, dice) => (DieSize::D20, dice.max(2)),
        Chaos::ShadowStrike(..) => (arena.stats(who)?.die(Attribute::Mig), 1),
    };
    let request =
        RollRequest { who, dice: vec![size; count.min(MOST_DICE).into()], why: why.into() };
    Some(Flow::Roll(request, Box::new(move |faces| Some(Omen(chaos, faces.to_vec()).into()))))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Omen(Chaos, Vec<Face>);

pub fn read(In(Omen(chaos, faces)): In<Omen>, mut arena: Arena) -> Next {
    use DamageType::{Air, Bolt, Dark, Earth, Fire, Poison};
    let (who, why) = chaos.about();
    let values: Vec<i32> = faces.iter().map(|face| face.value()).collect();
    arena.log.tell(Event::Threw { who, why: why.into(), faces });
    let first = *values.first()?;
    Some(match chaos {
        Chaos::Gamble(..) if values.iter().all(|value| *value == first) => {
            Flow::to(gamble(&arena, who, first)?.1)
        }
        Chaos::Gamble(..) => {
            let outcomes =
                values.iter().filter_map(|value| Some((value, gamble(&arena, who, *value)?)));
            let keep =
                |q: Propose, (value, (what, step))| q.option(format!("{value}: {what}"), step);
            Flow::to(outcomes.fold(Propose::must(who, "keeps one die"), keep))
        }
        Chaos::Storm(_) => {
            let damage = Effect::damage(
                30,
                *[Air, Bolt, Dark, Earth, Fire, Poison].get(first as usize - 1)?,
            );
            Flow::to(aim(who, Ability::simple(why, Form::Spell, Targets::Any, vec![damage])))
        }
        Chaos::Mix(..) => Flow::to(mix(who, arena.stats(who)?, &values)),
        Chaos::ShadowStrike(_, extra) => {
            let lunge =
                Lunge { extra: extra.saturating_add(first as u16), kind: Some(Dark), ..default() };
            let mut steps = arena.lose_hp(who, first)?;
            steps.push(Plan::granted(who, Grant::attack(why, lunge)).into());
            Flow::Then(steps)
        }
    })
}

/// Has the creature choose targets for an effect that is already paid for.
fn aim(who: CreatureId, ability: Ability) -> Step {
    Plan::granted(who, Grant::to_aim(ability)).into()
}

fn gamble(arena: &Arena, who: CreatureId, value: i32) -> Option<(&'static str, Step)> {
    let own = |effects| Step::from(Deliver::own(who, "Gamble", effects));
    let everyone = |status| own(vec![Effect::On(Aim::Everyone, Box::new(Effect::Inflict(status)))]);
    let [hp, mp] = [Pool::Hp, Pool::Mp].map(|pool| Some(arena.stats(who)?.points(pool) as u16 / 2));
    Some(match value {
        ..=1 => {
            let hp = Effect::LoseHp { amount: hp?, plus_half_level: false };
            ("lose half of HP and MP", own(vec![hp, Effect::LoseMp { amount: mp?, drain: false }]))
        }
        2..=3 => ("everyone is poisoned", everyone(Status::Poisoned)),
        4..=6 => ("everyone is slow", everyone(Status::Slow)),
        7..=8 => {
            let effects = vec![Effect::restore(Pool::Hp, 50), Effect::CureAll];
            (
                "heal and cure three",
                aim(who, Ability::simple("Gamble", Form::Spell, Targets::UpTo(3), effects)),
            )
        }
        9.. => ("30 damage to any", Chaos::Storm(who).into()),
    })
}

/// One die says who, and another what; two effects can be had with any die.
fn mix(who: CreatureId, maker: Stats, values: &[i32]) -> Propose {
    let mut question = Propose::must(who, "picks the die for the potion's target");
    for (index, value) in values.iter().enumerate().filter(|(i, v)| !values[..*i].contains(v)) {
        let (whom, targets, only) = match value {
            ..=6 => ("one ally", Targets::One, Some(Test::Ally)),
            7..=11 => ("one enemy", Targets::One, Some(Test::Not(Box::new(Test::Ally)))),
            12..=16 => ("every ally", Targets::Side, None),
            17.. => ("every enemy", Targets::Enemies, None),
        };
        let others = values.iter().enumerate().filter(|(other, _)| *other != index);
        let any = [Effect::damage(20, DamageType::Poison), Effect::restore(Pool::Hp, 30)];
        let brews = others.map(|(_, value)| (value.to_string(), brew(*value)));
        let brews = brews.chain(any.map(|effect| ("Any".to_owned(), vec![effect])));
        let pour = |q: Propose, (die, effects): (String, Vec<Effect>)| {
            let potion = Ability::simple("Potion", Form::Potion, targets, effects.clone());
            let made = maker.effects_of(&potion, effects);
            let label = format!("{die}: {}", listed(made.iter().map(|e| e.describe(false))));
            q.option(label, aim(who, Ability { only: only.clone(), ..potion }))
        };
        let effect = brews.fold(Propose::must(who, format!("picks what it does to {whom}")), pour);
        question = question.option(format!("{value}: {whom}"), effect);
    }
    question
}

fn brew(value: i32) -> Vec<Effect> {
    use Attribute::{Dex, Ins, Mig, Wlp};
    use DamageType::{Air, Bolt, Dark, Earth, Fire, Ice};
    let raise =
        |both: [_; 2]| both.map(|a| Effect::Lasting(Passive::Raise(a), Span::UsersTurnEnd)).into();
    let resist =
        |both: [_; 2]| both.map(|kind| Effect::Lasting(Passive::Resist(kind), Span::Scene)).into();
    let restore =
        |amount, pools: &[Pool]| pools.iter().map(|pool| Effect::restore(*pool, amount)).collect();
    match value {
        ..=1 => raise([Dex, Mig]),
        2 => raise([Ins, Wlp]),
        3..=8 => vec![Effect::Damage {
            amount: 20,
            kind: [Air, Bolt, Dark, Earth, Fire, Ice][value as usize - 3],
            pierce: default(),
            drain: None,
            from_level: [(20, 30), (40, 40)].into(),
        }],
        9 => resist([Air, Fire]),
        10 => resist([Bolt, Ice]),
        11 => resist([Dark, Earth]),
        12 => vec![Effect::Inflict(Status::Enraged)],
        13 => vec![Effect::Inflict(Status::Poisoned)],
        14 => Status::BASIC.map(Effect::Inflict).into(),
        15 => vec![Effect::CureAll],
        16..=17 => restore(50, &[Pool::Hp, Pool::Mp]),
        18 => restore(100, &[Pool::Hp]),
        19 => restore(100, &[Pool::Mp]),
        20.. => restore(100, &[Pool::Hp, Pool::Mp]),
    }
}
