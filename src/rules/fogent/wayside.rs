//! Travel, in this game's terms. The book has no prices for it, so a coin is ruled to be 10 cc.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next,
    arena::Arena,
    creature::{Fate, Stats},
    effect::Effect,
    event::Event,
    injury::Rest,
    lasting::Lasting,
    money::Money,
    ordeal::hurt,
    orders::GmOrder,
    spell::ROUNDS_TO_AN_HOUR,
    terms::Attribute,
};
use crate::{
    named::listed,
    table::{Customs, Flow, Wayfarer, Wayside},
    travel::{Ailment, Loss},
};

const TIN_TO_A_COIN: u64 = 1000;
const RATIONS: &str = "Rations";

pub const CUSTOMS: Customs = Customs {
    price: Some(|coins| money(coins).to_string()),
    camp: "Camp",
    point: Some("Destiny Point"),
    weather_roll: Some("Fate Roll"),
    has_leader: false,
    ailment: |it| format!("a die less on {} until a long rest", listed(sapped(it))),
    hunger: "a day's rations lost, or a die less on STR without any",
};

fn money(coins: u32) -> Money {
    Money(u64::from(coins) * TIN_TO_A_COIN)
}

fn sapped(ailment: Ailment) -> &'static [Attribute] {
    match ailment {
        Ailment::Weary => &[Attribute::Str],
        Ailment::Slowed => &[Attribute::Rfx],
        Ailment::Dazed => &[Attribute::Int],
        Ailment::Shaken => &[Attribute::Cha],
        Ailment::Poisoned => &[Attribute::Str, Attribute::Rfx],
    }
}

/// It lasts as long as a long rest does, which therefore ends it.
fn affliction(name: &str, ailment: Ailment) -> Lasting {
    let effects = vec![Effect::AttributeDice(sapped(ailment).to_vec(), -1)];
    Lasting { effects, rounds: Some(8 * ROUNDS_TO_AN_HOUR), ..Lasting::with(name.into()) }
}

pub fn wayfarer(hero: Stats) -> Option<Wayfarer> {
    (hero.profile.hero && *hero.fate != Fate::Dead).then(|| Wayfarer {
        level: hero.profile.level,
        coins: u32::try_from(hero.gear.purse.worth().0 / TIN_TO_A_COIN).unwrap_or(u32::MAX),
        points: hero.points.destiny,
        can_camp: true,
        ..default()
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roadside(pub Wayside);

pub fn oblige(In(Roadside(deed)): In<Roadside>, mut arena: Arena) -> Next {
    match deed {
        Wayside::Dawn | Wayside::Forage(_) => {}
        Wayside::Sleep { who, .. } => return Some(Flow::to(GmOrder::Rest(who, Rest::Long, 1))),
        Wayside::Pay { who, coins } => {
            let left = arena.stats(who)?.gear.purse.less(money(coins))?;
            arena.rewrite(who, |hero| hero.gear.purse = left);
            arena.log.tell(Event::Paid(who, money(coins)));
        }
        Wayside::SpendPoint(who) => arena.spend_destiny(who)?,
        Wayside::Suffer { who, hazard, .. } => {
            for &hero in &who {
                hazard.ailment.and_then(|it| arena.lay(hero, affliction(it.name(), it)));
                if hazard.loss != Some(Loss::Supplies) {
                    continue;
                }
                let rations =
                    arena.stats(hero)?.gear.stacks.iter().position(|it| it.item.name == RATIONS);
                match rations.and_then(|it| arena.rewrite(hero, |hero| hero.gear.take(it, 1))) {
                    Some(_) => {
                        arena.log.tell(Event::Ruled("a day's rations are lost".into(), vec![hero]))
                    }
                    None => _ = arena.lay(hero, affliction("Hungry", Ailment::Weary)),
                }
            }
            return Some(Flow::Then(
                who.into_iter().filter_map(|it| hurt(it, hazard.harm)).collect(),
            ));
        }
    }
    None
}
