//! A dungeon's checks and treasure, in this game's terms.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    advancement::Tier,
    arena::Arena,
    blow::{self, Blow, Endure},
    check::Check,
    creature::Fate,
    event::Event,
    money::Money,
    terms::{CoreSkill, DamageType, Severity},
    trial::Opposition,
};
use crate::{
    map::{Aptitude, Challenge, Harm, Worth},
    table::{CreatureId, Direction, Flow, Ordeal, Side, Stake},
};

fn skill(aptitude: Aptitude) -> CoreSkill {
    match aptitude {
        Aptitude::Agility => CoreSkill::Dexterity,
        Aptitude::Strength => CoreSkill::Athletics,
        Aptitude::Wits => CoreSkill::Perception,
        Aptitude::Will => CoreSkill::Will,
        Aptitude::Stealth => CoreSkill::Stealth,
        Aptitude::Charm => CoreSkill::Persuasion,
    }
}

/// From Common to Difficult.
fn level(challenge: Challenge) -> u8 {
    challenge as u8 + 1
}

/// From a Minor injury to a Serious one.
fn injury(harm: Harm) -> Option<Severity> {
    Severity::of(harm as u8)
}

pub fn terms(aptitude: Aptitude, challenge: Challenge, harm: Harm) -> String {
    let harm = injury(harm).map(|it| format!(", or a {}", it.injury()));
    format!("{} against CL {}{}", skill(aptitude), level(challenge), harm.unwrap_or_default())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Brave {
    pub ordeal: Ordeal,
    pub wins: Vec<u8>,
}

pub fn brave(In(brave): In<Brave>, mut arena: Arena) -> Next {
    let Ordeal { who, name, aptitude, challenge, harm, stake } = brave.ordeal.clone();
    let Some(wins) = brave.wins.first() else {
        let against = Opposition::Level(level(challenge));
        arena.log.tell(Event::Called(vec![who], skill(aptitude).into(), against));
        let check = Check::new(who, skill(aptitude), name.to_lowercase(), brave);
        return Some(Flow::to(check.needing(level(challenge))));
    };
    let passed = *wins >= level(challenge);
    let hurt = hurt(who, harm).filter(|_| !passed);
    Some(Flow::Then(hurt.into_iter().chain([Judged(stake, passed).into()]).collect()))
}

/// The last step of an ordeal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judged(pub Stake, pub bool);

pub fn judge(In(Judged(stake, passed)): In<Judged>, mut arena: Arena) -> Next {
    arena.table.give(Direction::Judged(stake, passed));
    None
}

pub fn hurt(who: CreatureId, harm: Harm) -> Option<Step> {
    let levels = injury(harm)?.level();
    // Armor would stop the lesser harms altogether, so only the body itself resists.
    let harm = blow::Harm { kinds: vec![DamageType::Bludgeon], ..default() };
    Some(Endure::new(Blow::ruled(who, levels, harm)).into())
}

/// Each living hero on the scene gets a share of what a new hero of the party's tier starts with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Windfall(pub Worth);

pub fn share(In(Windfall(worth)): In<Windfall>, mut arena: Arena) -> Next {
    let hundredths = match worth {
        Worth::None => return None,
        Worth::Small => 5,
        Worth::Fair => 15,
        Worth::Rich => 40,
    };
    let level = |id: &CreatureId| {
        let is_here = arena.cast.side(*id) == Some(Side::Party);
        let hero = arena.stats(*id).filter(|it| is_here && it.profile.hero);
        hero.filter(|it| *it.fate != Fate::Dead).map(|it| it.profile.level)
    };
    let heroes: Vec<CreatureId> = arena.cast.everyone().filter(|id| level(id).is_some()).collect();
    let each = Money(Tier::of(heroes.iter().filter_map(level).max()?).funds().0 / 100 * hundredths);
    for who in &heroes {
        arena.rewrite(*who, |hero| hero.gear.purse = hero.gear.purse.plus(each));
    }
    arena.log.tell(Event::Ruled(format!("{each} each"), heroes));
    None
}
