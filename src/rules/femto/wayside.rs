//! Travel, in this game's terms. It has no money, so nothing on the road costs any.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    creature::{Fate, Lasting, Nature, Stats},
    effects::KEEPS_A_DAY,
    ordeal::outcome,
    orders::{GmOrder, Rest},
    skill::{Boon, Outcome, Scope},
};
use crate::{
    table::{Customs, Flow, Wayfarer, Wayside},
    travel::{Ailment, Loss},
};

pub const CUSTOMS: Customs = Customs {
    price: None,
    camp: "Camp",
    point: None,
    weather_roll: None,
    has_leader: false,
    ailment: |it| format!("{} until a night's rest", hindrance(it).1),
    hunger: "hunger, which is -1 on weapon rolls until a night's rest",
};

fn hindrance(ailment: Ailment) -> (Boon, &'static str) {
    match ailment {
        Ailment::Weary => (Boon::Bonus(Scope::Weapon, -1), "-1 on weapon rolls"),
        Ailment::Shaken => (Boon::Bonus(Scope::Attacks, -1), "-1 on attacks"),
        Ailment::Dazed => (Boon::Bonus(Scope::All, -1), "-1 on all rolls"),
        Ailment::Slowed => (Boon::Exposed(1), "+1 on rolls against them"),
        Ailment::Poisoned => (Boon::Feeble(1), "a hit less dealt"),
    }
}

pub fn wayfarer(hero: Stats) -> Option<Wayfarer> {
    let level = hero.profile.design.level.max(1);
    let is_hero = hero.profile.nature == Nature::Hero && *hero.fate < Fate::Dead;
    is_hero.then(|| Wayfarer { level, can_camp: true, ..default() })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roadside(pub Wayside);

pub fn oblige(In(Roadside(deed)): In<Roadside>, mut arena: Arena) -> Next {
    let (who, hazard) = match deed {
        Wayside::Sleep { who, .. } => return Some(Flow::to(GmOrder::Rest(who, Rest::Night))),
        Wayside::Suffer { who, hazard, .. } => (who, hazard),
        _ => return None,
    };
    let hunger = (hazard.loss == Some(Loss::Supplies)).then_some(("Hungry", Ailment::Weary));
    for (name, ailment) in hazard.ailment.map(|it| (it.name(), it)).into_iter().chain(hunger) {
        for &hero in &who {
            let lasting = Lasting::with(name.into(), vec![hindrance(ailment).0], hero);
            arena.lay(hero, Lasting { keeps: KEEPS_A_DAY, hostile: true, ..lasting });
        }
    }
    Some(Flow::Then(match outcome(hazard.harm)? {
        Outcome::Hits(hits) => vec![GmOrder::Harm(who, hits).into()],
        _ => who.into_iter().map(|hero| Step::from(GmOrder::SetHits(hero, 0))).collect(),
    }))
}
