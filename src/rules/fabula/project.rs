//! A Tinkerer's Projects: their cost, hired help, and a day's progress.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next,
    arena::Arena,
    chronicle::Entry,
    creature::Stats,
    event::Event,
    gear::{Keepsake, Ware},
    knack::Knack,
    ritual::{Area, Potency},
};
use crate::table::CreatureId;

/// One point of progress for each this many zenit of materials.
const ZENIT_A_POINT: u32 = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Project {
    pub name: String,
    pub potency: Potency,
    pub area: Area,
    pub permanent: bool,
    pub flawed: bool,
    /// The first pays for it, and gets it.
    pub workers: Vec<CreatureId>,
    pub hired: u32,
    pub progress: u32,
}

impl Project {
    pub fn materials(&self) -> u32 {
        let whole =
            (100 << self.potency as u32) * self.area.factor() * if self.permanent { 5 } else { 1 };
        if self.flawed { whole * 3 / 4 } else { whole }
    }

    pub fn progress_needed(&self) -> u32 {
        (self.materials() / ZENIT_A_POINT).max(1)
    }

    pub fn wage(&self) -> u32 {
        self.materials() / 2
    }

    /// The materials, less what Visionaries bring.
    pub fn price(&self, workers: &[Stats]) -> u32 {
        let visions: i32 = workers.iter().map(|worker| worker.knack(Knack::Visionary)).sum();
        self.materials().saturating_sub(ZENIT_A_POINT * visions.max(0) as u32)
    }

    pub fn daily_progress(&self, workers: &[Stats]) -> u32 {
        let own = |worker: &Stats| {
            1 + i32::from(worker.can(Knack::Projects)) + worker.knack(Knack::Visionary)
        };
        self.hired + workers.iter().map(own).sum::<i32>().max(0) as u32
    }

    pub fn cannot_start(&self, workers: &[Stats]) -> Option<String> {
        let (price, has) =
            (self.price(workers), workers.first().map_or(0, |payer| payer.career.zenit));
        if !workers.iter().any(|worker| worker.can(Knack::Projects)) {
            return Some("A Tinkerer must work on it.".into());
        }
        let unnamed = self.name.trim().is_empty().then(|| "Name the invention.".into());
        unnamed.or_else(|| (price > has).then(|| format!("Costs {price} z; the payer has {has}.")))
    }
}

/// Each index is of the ledger's Projects.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Work {
    Start(Project),
    Hire(usize),
    Staff(usize, Vec<CreatureId>),
    Day(usize),
    Abandon(usize),
}

pub fn work(In(work): In<Work>, mut arena: Arena) -> Next {
    let mut projects = arena.ledger.projects.clone();
    let index = match &work {
        Work::Start(project) => {
            projects.push(project.clone());
            projects.len() - 1
        }
        Work::Hire(index) | Work::Staff(index, _) | Work::Day(index) | Work::Abandon(index) => {
            *index
        }
    };
    let project = projects.get_mut(index)?;
    project.workers.retain(|id| arena.stats(*id).is_some());
    let workers: Vec<Stats> = project.workers.iter().filter_map(|id| arena.stats(*id)).collect();
    let (name, payer) = (project.name.clone(), project.workers.first().copied());
    let (news, over) = match work {
        Work::Start(_) if project.cannot_start(&workers).is_some() => return None,
        Work::Start(_) => {
            let price = project.price(&workers);
            arena.rewrite(payer?, |payer| payer.spend(price))?.ok()?;
            (format!("begun for {price} z"), false)
        }
        Work::Hire(_) => {
            arena.rewrite(payer?, |payer| payer.spend(project.wage()))?.ok()?;
            project.hired += 1;
            (format!("a helper is hired for {} z", project.wage()), false)
        }
        Work::Staff(_, workers) => {
            project.workers = workers;
            (format!("{} now work on it", project.workers.len()), false)
        }
        Work::Day(_) => {
            project.progress += project.daily_progress(&workers);
            if project.progress < project.progress_needed() {
                (format!("{} of {}", project.progress, project.progress_needed()), false)
            } else {
                let invention = Keepsake {
                    price: project.materials(),
                    text: "An invention.".into(),
                    ..Keepsake::with(name.clone())
                };
                arena.edit(payer?)?.gear.carried.push(Ware::Keepsake(invention));
                arena.ledger.night.note(format!("{name} was finished."));
                ("finished".into(), true)
            }
        }
        Work::Abandon(_) => ("abandoned".into(), true),
    };
    if over {
        projects.remove(index);
    }
    arena.ledger.projects = projects;
    arena.log.tell(Event::Campaign(Entry::Project { name, news }));
    None
}
