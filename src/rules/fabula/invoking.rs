//! Second thoughts about a roll: Traits, Bonds, a lucky number, Divination, success at a cost.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    check::{Roll, chance},
    creature::{Once, Stats},
    effect::Effect,
    event::{Event, Verdict},
    knack::Knack,
    landing::Deliver,
    offers::Bill,
    outcome::{Resolve, resolve},
    passive::Passive,
    rolling::{Cast, Judge, Purpose, Rolled},
    terms::{Pool, Switch},
};
use crate::{
    dice::Face,
    named::listed,
    table::{Chance, Choice, CreatureId, Decision, Flow, Role, Side, Unattended},
};

/// Asks the roller, and then each other creature that has a say; the number is the next place
/// to ask, and the roller's is 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reconsider(pub Rolled, pub usize);

impl Reconsider {
    /// The next creature that has a say, and its place among those who are asked.
    pub fn say<'a, 'w, 's>(
        &'a self,
        arena: &'a Arena<'w, 's>,
    ) -> Option<(usize, Second<'a, 'w, 's>)> {
        let (rolled, roller) = (&self.0, self.0.check.who);
        let say = |(place, by)| {
            let (side, stats) = (arena.cast.side(by)?, arena.stats(by)?);
            let second = Second { arena, rolled, by, side, stats };
            (!second.invocations()?.is_empty()).then_some((place, second))
        };
        let meddles = |it: Passive| it.is(Knack::MyTrust) || it.is(Knack::Divination);
        let others = || {
            let all = arena.those(|side, it| side.is_some() && it.is_standing() && it.any(meddles));
            let place = |id| arena.cast.everyone().take_while(|other| *other <= id).count();
            let places = all.into_iter().map(|id| (place(id), id));
            places.filter(|(place, id)| *id != roller && *place >= self.1).find_map(say)
        };
        (self.1 == 0).then_some((0, roller)).and_then(say).or_else(others)
    }
}

pub fn reconsider(In(asking): In<Reconsider>, arena: Arena, unattended: Res<Unattended>) -> Next {
    let Some((place, second)) = asking.say(&arena) else {
        return resolve(In(Resolve(asking.0)), arena);
    };
    let (Second { by, side, stats, .. }, roller) = (second, asking.0.check.who);
    if unattended.covers(side) {
        let (prompt, choices) = default();
        return Some(Flow::Ask(Decision { who: Some(by), side, prompt, choices }));
    }
    let mut choices: Vec<_> =
        second.invocations()?.into_iter().map(|how| second.offer(how)).collect();
    choices.push(Choice::new(
        Role::Decline,
        "Keep the roll",
        Reconsider(asking.0.clone(), place + 1),
    ));
    let name = arena.cast.name(by);
    let prompt = match (stats.fabula_points.0, stats.part.ultima_points) {
        _ if by != roller => format!("{name} may change {}'s roll", arena.cast.name(roller)),
        (points @ 1.., _) => format!("{name} may spend a Fabula Point ({points} left)"),
        (_, points @ 1..) => format!("{name} may spend an Ultima Point ({points} left)"),
        _ => format!("{name} may change the roll"),
    };
    Some(Flow::Ask(Decision { who: Some(by), side, prompt, choices }))
}

/// One creature's say in a roll.
#[derive(Clone, Copy)]
pub struct Second<'a, 'w, 's> {
    arena: &'a Arena<'w, 's>,
    pub rolled: &'a Rolled,
    pub by: CreatureId,
    side: Side,
    stats: Stats<'a>,
}

impl Second<'_, '_, '_> {
    pub fn invocations(&self) -> Option<Vec<Invocation>> {
        let (who, roll) = (self.rolled.check.who, self.rolled.roll());
        let own = who == self.by;
        let roller = if own { self.stats } else { self.arena.stats(who)? };
        let is_lucky = own && self.stats.can_still(Knack::LuckySeven, Once::LuckySeven);
        let dice = if roll.value(0) == roll.value(1) { 1 } else { 2 };
        let lucky = (0..dice).filter(|_| is_lucky).map(Invocation::Lucky);
        // Only a lucky number can mend a fumble.
        if roll.is_fumble() {
            return Some(lucky.collect());
        }
        let trusts = || {
            roller.is_hero()
                && self.stats.can(Knack::MyTrust)
                && self.arena.are_allies(who, self.by)
        };
        let [first, second] = roll.faces;
        // Two dice of one size that show the same number are one choice.
        let ways = [[None, Some(second)], [Some(first), None], [None; 2]].into_iter();
        let rerolls = ways.skip((first == second).into()).map(|kept| Invocation::Trait { kept });
        let mut all = Vec::new();
        let plays = self.stats.is_hero() && !self.arena.is_absent(self.by);
        if plays && self.stats.fabula_points.0 > 0 && (own || trusts()) {
            all.extend(rerolls);
            let bonds =
                roller.bonds.0.iter().filter(|it| !self.rolled.extra.bonded && it.strength() > 0);
            all.extend(bonds.map(|bond| Invocation::Bond {
                towards: bond.towards.clone(),
                strength: bond.strength(),
            }));
        } else if own && self.stats.part.ultima_points > 0 {
            all.extend(rerolls);
        }
        all.extend(lucky);
        if self.stats.can(Knack::Divination) && !roll.is_critical() {
            all.push(Invocation::Divination);
        }
        let purpose = &self.rolled.check.purpose;
        if own
            && roller.is_hero()
            && self.arena.uses(Switch::SuccessAtACost)
            && !matches!(purpose, Purpose::Support(_))
        {
            let verdict = purpose.verdict(roll, &purpose.difficulties(self.arena));
            all.extend(
                matches!(verdict, Verdict::Failure | Verdict::Miss).then_some(Invocation::Cost),
            );
        }
        Some(all)
    }

    pub fn invoke(&self, how: Invocation) -> Invoke {
        Invoke { rolled: self.rolled.clone(), by: self.by, how }
    }

    fn offer(&self, how: Invocation) -> Choice<Step> {
        let hint = || {
            let roller = self.arena.stats(self.rolled.check.who)?;
            Some(match &how {
                Invocation::Trait { .. } => {
                    format!("Invoke a Trait: {}", listed(&roller.profile.traits))
                }
                Invocation::Bond { towards, .. } => {
                    format!("Invoke a Bond: {}", roller.bond_towards(towards)?)
                }
                Invocation::Cost => "The GM names a steep price".into(),
                Invocation::Lucky(_) | Invocation::Divination => return None,
            })
        };
        let (hint, odds) = self.arena.explain(|| (hint(), self.odds(&how)));
        let role = if how == Invocation::Cost { Role::Ruling } else { Role::Answer };
        Choice::new(role, self.label(&how), self.invoke(how))
            .hint(hint.unwrap_or_default())
            .chance(odds)
    }

    pub fn label(&self, how: &Invocation) -> String {
        let roll = self.rolled.roll();
        match how {
            Invocation::Trait { kept: [None, None] } => "Reroll both".into(),
            Invocation::Trait { kept } => {
                let die = usize::from(kept[0].is_some());
                match roll.value(0) == roll.value(1) {
                    true => format!("Reroll the {}", roll.faces[die].size()),
                    false => format!("Reroll the {}", roll.value(die)),
                }
            }
            Invocation::Bond { towards, strength } => format!("{towards} +{strength}"),
            Invocation::Lucky(die) => {
                format!("Lucky {} for the {}", self.stats.career.lucky_number, roll.value(*die))
            }
            Invocation::Divination => "Divination: reroll".into(),
            Invocation::Cost => "Succeed at a cost".into(),
        }
    }

    pub fn odds(&self, how: &Invocation) -> Option<Chance> {
        let purpose = &self.rolled.check.purpose;
        let against = purpose.difficulties(self.arena);
        (!against.is_empty() && *how != Invocation::Cost).then_some(())?;
        let of_success = chance(self.rolls(how).into_iter(), |roll| {
            purpose.verdict(roll, &against).is_success()
        });
        Some(Chance { of_success, of_what: "to succeed", effect: String::new() })
    }

    /// What the roll may become, each as likely as the next.
    pub fn rolls(&self, how: &Invocation) -> Vec<Roll> {
        let mut roll = self.rolled.roll();
        match how {
            Invocation::Trait { kept } => return self.rethrown(*kept).collect(),
            Invocation::Divination => return self.rethrown([None; 2]).collect(),
            Invocation::Bond { strength, .. } => roll.modifier += strength,
            Invocation::Lucky(die) => {
                roll.twists.lucky[*die] = Some(self.stats.career.lucky_number)
            }
            Invocation::Cost => roll.twists.bought = true,
        }
        vec![roll]
    }

    /// Every way that the dice which are not kept can fall.
    fn rethrown(&self, kept: [Option<Face>; 2]) -> impl Iterator<Item = Roll> + use<> {
        let roll = self.rolled.roll();
        let mut twists = roll.twists;
        twists.lucky = [0, 1].map(|die| kept[die].and(twists.lucky[die]));
        let keeps = move |roll: &Roll| {
            (0..2).all(|die| kept[die].is_none_or(|face| face == roll.faces[die]))
        };
        Roll::all(roll.faces.map(Face::size), roll.modifier)
            .filter(keeps)
            .map(move |roll| Roll { twists, ..roll })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invoke {
    rolled: Rolled,
    by: CreatureId,
    how: Invocation,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Invocation {
    Trait { kept: [Option<Face>; 2] },
    Bond { towards: String, strength: i32 },
    Lucky(usize),
    Divination,
    Cost,
}

pub fn invoke(In(Invoke { mut rolled, by, how }): In<Invoke>, mut arena: Arena) -> Next {
    let (who, stats) = (rolled.check.who, arena.stats(by)?);
    let mut steps = Vec::new();
    if let Invocation::Trait { .. } | Invocation::Bond { .. } = how {
        let bill = Bill::invocation(stats);
        let trust = Effect::restore(Pool::Mp, stats.knack(Knack::MyTrust) as u16);
        if by != who && arena.bond(by, who) > 0 {
            steps.push(Deliver::new(Some(by), "My Trust in You", &[who], &[trust]).into());
        }
        steps.extend(arena.pay(by, bill)?);
    }
    let rethrow = |mut rolled: Rolled, kept: [Option<Face>; 2]| {
        let lucky = &mut rolled.extra.twists.lucky;
        *lucky = [0, 1].map(|die| kept[die].and(lucky[die]));
        Step::from(Cast { check: rolled.check, kept, extra: rolled.extra })
    };
    let reread = |rolled| Step::from(Judge { rolled, thrown: Vec::new() });
    steps.push(match how {
        Invocation::Trait { kept } => {
            arena.log.tell(Event::Invoked { who: by, bond: None });
            rethrow(rolled, kept)
        }
        Invocation::Bond { towards, strength } => {
            arena.log.tell(Event::Invoked { who: by, bond: Some(towards) });
            (rolled.extra.bonus, rolled.extra.bonded) = (rolled.extra.bonus + strength, true);
            reread(rolled)
        }
        Invocation::Lucky(die) => {
            let (shown, mut hero) = (rolled.roll().value(die) as u8, arena.edit(who)?);
            hero.spent.0.insert(Once::LuckySeven);
            rolled.extra.twists.lucky[die] =
                Some(std::mem::replace(&mut hero.career.lucky_number, shown));
            arena.log.tell(Event::Used { who, what: "Lucky Seven".into() });
            reread(rolled)
        }
        Invocation::Divination => {
            arena.use_up(by, Knack::Divination);
            arena.log.tell(Event::Used { who: by, what: "Divination".into() });
            rethrow(rolled, [None; 2])
        }
        Invocation::Cost => {
            rolled.extra.twists.bought = true;
            reread(rolled)
        }
    });
    Some(Flow::Then(steps))
}
