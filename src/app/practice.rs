//! Solo practice's moves, which are worked out off the main thread and then replace the table.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    AppSystems,
    jobs::{Inbox, Jobs},
    notices::Notices,
    pilot::Pilot,
    session::{Give, Session},
    wake::Awake,
};
use crate::{
    campaign::Campaign,
    formats,
    skirmish::practice::{Means, Move, Practice, copies},
    table::{AnyTable, Refusal},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Steward>().add_systems(
        Update,
        tend.after(AppSystems::Open).before(AppSystems::Obey).run_if(resource_exists::<Session>),
    );
}

type Made = Result<(Practice, Box<dyn AnyTable>), Refusal>;

#[derive(Resource, Default)]
pub struct Steward {
    pub wanted: Option<Move>,
    /// A campaign whose heroes are to be copied.
    pub lender: Option<PathBuf>,
    making: Option<Inbox<Made>>,
}

impl Steward {
    pub fn is_busy(&self) -> bool {
        self.making.is_some()
    }
}

fn tend(
    mut steward: ResMut<Steward>,
    (mut session, mut pilot): (ResMut<Session>, ResMut<Pilot>),
    jobs: Jobs,
    mut give: MessageWriter<Give>,
    (mut notices, mut awake): (ResMut<Notices>, ResMut<Awake>),
) {
    let Campaign { rules, table, practice: Some(practice), .. } = &mut session.campaign else {
        return;
    };
    if let Some(folder) = steward.lender.take() {
        match Campaign::peek(&folder, &|_| Ok(rules.clone()))
            .map(|it| copies(&it.table.view(), rules))
        {
            Ok(orders) if orders.is_empty() => notices.warn("That campaign has no heroes."),
            Ok(orders) => _ = give.write_batch(orders.into_iter().map(Give::Order)),
            Err(problems) => notices.warn(problems),
        }
    }
    if let Some(wanted) = steward.wanted.take().filter(|_| !steward.is_busy()) {
        notices.clear();
        pilot.paused = true;
        let (mut practice, rules, now) = (practice.clone(), rules.clone(), table.save());
        steward.making = Some(jobs.spawn(move |outbox| {
            let read_map = |path: &Path| {
                formats::read_map_fully(path).map(|it| it.dungeon).map_err(|it| it.to_string())
            };
            let means = Means { rules: &rules, seed: rand::random(), read_map: &read_map };
            let table =
                now.map_err(Refusal::Because).and_then(|now| practice.make(wanted, &now, &means));
            outbox.send(table.map(|table| (practice, table)));
        }));
    }
    let Some(made) = steward.making.as_ref().and_then(Inbox::take) else { return };
    (steward.making, *pilot) = (None, default());
    awake.stir();
    match made {
        Ok((practice, table)) => _ = give.write(Give::Practice(Box::new(practice), table)),
        Err(refusal) => notices.warn(refusal),
    }
}
