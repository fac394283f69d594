//! Travel, in this game's terms: the Wayfarer's skills, tents, Projects and hazards.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    camp::{Camp, Lodging},
    creature::{Fate, Stats},
    danger::Danger,
    effect::Effect,
    event::Event,
    knack::Knack,
    landing::Deliver,
    offers::{Bill, Pay},
    ordeal::damage,
    project::Work,
    terms::{Pool, Status},
};
use crate::{
    table::{Customs, Flow, Wayfarer, Wayside},
    travel::{Ailment, Loss},
};

/// The Inventory Points that a loss of supplies takes from each hero.
const SUPPLIES: i32 = 2;

pub const CUSTOMS: Customs = Customs {
    price: Some(|coins| format!("{coins} z")),
    camp: "Camp in a Magic Tent, 4 IP",
    point: Some("Fabula Point"),
    weather_roll: None,
    has_leader: true,
    ailment: |ailment| status(ailment).to_string(),
    hunger: "2 IP lost",
};

fn status(ailment: Ailment) -> Status {
    match ailment {
        Ailment::Weary => Status::Weak,
        Ailment::Shaken => Status::Shaken,
        Ailment::Dazed => Status::Dazed,
        Ailment::Slowed => Status::Slow,
        Ailment::Poisoned => Status::Poisoned,
    }
}

pub fn wayfarer(hero: Stats) -> Option<Wayfarer> {
    (hero.is_hero() && *hero.fate != Fate::Sacrificed).then(|| Wayfarer {
        level: hero.profile.level,
        coins: hero.career.zenit,
        points: hero.fabula_points.0.clamp(0, 255) as u8,
        can_camp: Lodging::Tent.payers(&[((), hero)]).is_ok(),
        guides: hero.can(Knack::WellTraveled),
        keenness: hero.knack(Knack::TreasureHunter).clamp(0, 255) as u8,
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roadside(pub Wayside);

pub fn oblige(In(Roadside(deed)): In<Roadside>, mut arena: Arena) -> Next {
    let mut steps: Vec<Step> = Vec::new();
    match deed {
        // The last first, since one that is finished leaves the list.
        Wayside::Dawn => {
            steps.extend((0..arena.ledger.projects.len()).rev().map(|it| Work::Day(it).into()))
        }
        Wayside::Forage(heroes) => {
            for hero in heroes {
                let foraged = arena.stats(hero).map_or(0, |it| it.knack(Knack::Resourceful));
                (foraged > 0).then(|| arena.restore(hero, Pool::Ip, foraged));
            }
        }
        Wayside::Sleep { who, camping } => {
            steps.push(Camp::Rest(who, if camping { Lodging::Tent } else { Lodging::Safe }).into())
        }
        Wayside::Pay { who, coins } => {
            arena.rewrite(who, |hero| hero.spend(coins))?.ok()?;
            arena.log.tell(Event::Campaign(super::chronicle::Entry::Paid(who, coins)));
        }
        Wayside::SpendPoint(who) => {
            let bill = Bill { fabula: 1, ..default() };
            steps.push(Pay { who, bill, what: Some("a place on the map".into()) }.into());
        }
        Wayside::Suffer { who, name, hazard } => {
            for hero in who {
                let level = arena.stats(hero)?.profile.level;
                let ailment = hazard.ailment.map(|it| Effect::Inflict(status(it)));
                let effects: Vec<_> =
                    damage(hazard.harm, level).into_iter().chain(ailment).collect();
                if !effects.is_empty() {
                    steps.push(Danger::new(Deliver::new(None, &name, &[hero], &effects)).into());
                }
                let ip = arena.stats(hero)?.inventory_points.0.min(SUPPLIES);
                if hazard.loss == Some(Loss::Supplies) && ip > 0 {
                    arena.pay(hero, Bill { ip, ..default() });
                    arena.log.tell(Event::Traded { who: hero, what: format!("loses {ip} IP") });
                }
            }
        }
    }
    Some(Flow::Then(steps))
}
