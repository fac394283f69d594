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
    outcome::Resolve,
    rolling::{Cast, Judge, Purpose, Rolled},
    terms::{Pool, Switch},
};
use crate::{
    dice::Face,
    named::listed,
    table::{Chance, Choice, CreatureId, Decision, Flow, Role},
};

/// Asks the roller, and then each other creature that has a say; the number is how many have passed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reconsider(pub Rolled, pub usize);

pub fn reconsider(In(Reconsider(rolled, passed)): In<Reconsider>, arena: Arena) -> Next {
    let roller = rolled.check.who;
    let askers = [roller].into_iter().chain(arena.fighting().filter(|id| *id != roller));
    let say = |(place, by)| {
        let choices =
            Second { arena: &arena, rolled: &rolled, by, stats: arena.stats(by)? }.choices()?;
        Some((place, by, arena.cast.side(by)?, choices)).filter(|(.., choices)| !choices.is_empty())
    };
    let Some((place, by, side, mut choices)) = askers.enumerate().skip(passed).find_map(say) else {
        return Some(Flow::to(Resolve(rolled)));
    };
    choices.push(Choice::new(Role::Decline, "Keep the roll", Reconsider(rolled, place + 1)));
    let (name, stats) = (arena.cast.name(by), arena.stats(by)?);
    let prompt = match (stats.fabula_points.0, stats.part.ultima_points) {
        _ if by != roller => format!("{name} may change {}'s roll", arena.cast.name(roller)),
        (points @ 1.., _) => format!("{name} may spend a Fabula Point ({points} left)"),
        (_, points @ 1..) => format!("{name} may spend an Ultima Point ({points} left)"),
        _ => format!("{name} may change the roll"),
    };
    Some(Flow::Ask(Decision { who: Some(by), side, prompt, choices }))
}

/// One creature's say in a roll.
struct Second<'a, 'w, 's> {
    arena: &'a Arena<'w, 's>,
    rolled: &'a Rolled,
    by: CreatureId,
    stats: Stats<'a>,
}

impl Second<'_, '_, '_> {
    fn choices(&self) -> Option<Vec<Choice<Step>>> {
        let (who, roll) = (self.rolled.check.who, self.rolled.roll());
        let (roller, own) = (self.arena.stats(who)?, who == self.by);
        // Only a lucky number can mend a fumble.
        if roll.is_fumble() {
            return Some(self.lucky_numbers());
        }
        let trusts = roller.is_hero()
            && self.stats.can(Knack::MyTrust)
            && self.arena.are_allies(who, self.by);
        let mut choices = Vec::new();
        let plays = self.stats.is_hero() && !self.arena.is_absent(self.by);
        if (own || trusts) && plays && self.stats.fabula_points.0 > 0 {
            choices.extend(self.rerolls(roller));
            choices.extend(self.bonds(roller));
        } else if own && self.stats.part.ultima_points > 0 {
            choices.extend(self.rerolls(roller));
        }
        choices.extend(self.lucky_numbers());
        if self.stats.can(Knack::Divination) && !roll.is_critical() {
            choices.push(self.offer(
                "Divination: reroll".into(),
                Invocation::Divination,
                self.rethrown([None; 2]),
            ));
        }
        let purpose = &self.rolled.check.purpose;
        if own
            && roller.is_hero()
            && self.arena.uses(Switch::SuccessAtACost)
            && !matches!(purpose, Purpose::Support(_))
        {
            let verdict = purpose.verdict(roll, &purpose.difficulties(self.arena));
            let buy = Invoke { rolled: self.rolled.clone(), by: who, how: Invocation::Cost };
            let buy = Choice::new(Role::Ruling, "Succeed at a cost", buy)
                .hint("The GM names a steep price");
            choices.extend(matches!(verdict, Verdict::Failure | Verdict::Miss).then_some(buy));
        }
        Some(choices)
    }

    fn offer(
        &self,
        label: String,
        how: Invocation,
        rolls: impl IntoIterator<Item = Roll>,
    ) -> Choice<Step> {
        let odds = || {
            let purpose = &self.rolled.check.purpose;
            let against = Some(purpose.difficulties(self.arena)).filter(|all| !all.is_empty())?;
            let of_success =
                chance(rolls.into_iter(), |roll| purpose.verdict(roll, &against).is_success());
            Some(Chance { of_success, of_what: "to succeed", effect: String::new() })
        };
        let invoke = Invoke { rolled: self.rolled.clone(), by: self.by, how };
        Choice::new(Role::Answer, label, invoke).chance(self.arena.explain(odds))
    }

    fn lucky_numbers(&self) -> Vec<Choice<Step>> {
        if self.rolled.check.who != self.by
            || !self.stats.can_still(Knack::LuckySeven, Once::LuckySeven)
        {
            return Vec::new();
        }
        let (roll, lucky) = (self.rolled.roll(), self.stats.career.lucky_number);
        let swap = |die: usize| {
            let (mut swapped, label) = (roll, format!("Lucky {lucky} for the {}", roll.value(die)));
            swapped.twists.lucky[die] = Some(lucky);
            self.offer(label, Invocation::Lucky(die), [swapped])
        };
        (0..if roll.value(0) == roll.value(1) { 1 } else { 2 }).map(swap).collect()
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

    fn rerolls(&self, roller: Stats) -> impl Iterator<Item = Choice<Step>> {
        let roll = self.rolled.roll();
        let [first, second] = roll.faces;
        let die = move |die: usize| match roll.value(0) == roll.value(1) {
            true => format!("Reroll the {}", roll.faces[die].size()),
            false => format!("Reroll the {}", roll.value(die)),
        };
        let ways = [
            (die(0), [None, Some(second)]),
            (die(1), [Some(first), None]),
            ("Reroll both".into(), [None; 2]),
        ];
        let hint =
            self.arena.explain(|| format!("Invoke a Trait: {}", listed(&roller.profile.traits)));
        // Two dice of one size that show the same number are one choice.
        ways.into_iter().skip((first == second).into()).map(move |(label, kept)| {
            self.offer(label, Invocation::Trait { kept }, self.rethrown(kept)).hint(hint.clone())
        })
    }

    fn bonds(&self, roller: Stats) -> Vec<Choice<Step>> {
        let roll = self.rolled.roll();
        let bonds =
            roller.bonds.0.iter().filter(|bond| !self.rolled.extra.bonded && bond.strength() > 0);
        let choices = bonds.map(|bond| {
            let (towards, strength) = (bond.towards.clone(), bond.strength());
            let raised = Roll { modifier: roll.modifier + strength, ..roll };
            self.offer(
                format!("{towards} +{strength}"),
                Invocation::Bond { towards, strength },
                [raised],
            )
            .hint(self.arena.explain(|| format!("Invoke a Bond: {bond}")))
        });
        choices.collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invoke {
    rolled: Rolled,
    by: CreatureId,
    how: Invocation,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Invocation {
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
        let bill = if stats.is_hero() { Bill::fabula(1) } else { Bill { ultima: 1, ..default() } };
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
