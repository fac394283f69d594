//! Plays an encounter over and over in the background, for as long as a page asks for it.

use std::{num::NonZero, sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{
    AppSystems, Screen,
    jobs::{Inbox, Jobs},
    session::Session,
    wake::Awake,
};
use crate::{
    dice::Generator,
    skirmish::{Batch, Forecast, Progress, line_up},
    table::{Ai, Change, CreatureId, Order, Pace, Refusal},
};

pub const FIGHTS: u64 = 1000;
const BETWEEN_REPORTS: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Forecaster>()
        .add_systems(OnExit(Screen::Table), |mut it: ResMut<Forecaster>| *it = default())
        .add_systems(Update, tend.in_set(AppSystems::Show).run_if(resource_exists::<Session>));
}

#[derive(Resource, Default)]
pub struct Forecaster {
    /// The party's and the foes'.
    pub ais: [Ai; 2],
    /// Whether those who lie hidden on the scene take part.
    pub with_hidden: bool,
    /// A page sets this in each frame that it shows the forecast.
    pub wanted: Option<Newcomers>,
    pub run: Option<Run>,
}

/// Who joins the scene for the battle.
#[derive(Clone, PartialEq)]
pub struct Newcomers {
    pub added: Vec<String>,
    pub revealed: Vec<CreatureId>,
}

/// A forecast starts again when any of this changes; the number is the table's revision.
type Subject = (Newcomers, [Ai; 2], u64);

pub struct Run {
    subject: Subject,
    progress: Arc<Progress>,
    reports: Inbox<Option<Result<(), Refusal>>>,
    pub so_far: Forecast,
    /// `None` while fights are still being played.
    pub ending: Option<Result<(), Refusal>>,
}

impl Run {
    pub fn cancel(&self) {
        self.progress.cancel();
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.cancel();
    }
}

fn tend(
    mut forecaster: ResMut<Forecaster>,
    session: Res<Session>,
    jobs: Jobs,
    mut awake: ResMut<Awake>,
) {
    let Some(newcomers) = forecaster.wanted.take() else {
        forecaster.run.take_if(|run| run.ending.is_none());
        return;
    };
    let subject = (newcomers, forecaster.ais, session.revision);
    if forecaster.run.as_ref().is_none_or(|run| run.subject != subject) {
        forecaster.run = Some(start(subject, &session, &jobs));
    }
    let Some(run) = &mut forecaster.run else { return };
    while let Some(ending) = run.reports.take() {
        (run.so_far, run.ending) = (run.progress.so_far(), ending);
        awake.stir();
    }
}

fn start(subject: Subject, session: &Session, jobs: &Jobs) -> Run {
    let mut table = session.campaign.table.fork(Generator::seeded(0), Pace::Batch);
    let progress = Arc::new(Progress::default());
    let ((Newcomers { added, revealed }, ais, _), shared) = (subject.clone(), progress.clone());
    // One core is left to the windows.
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    let threads = NonZero::new(cores - 1).unwrap_or(NonZero::<usize>::MIN);
    let reports = jobs.spawn(move |outbox| {
        let worker = std::thread::spawn(move || {
            if !(added.is_empty() && revealed.is_empty() && table.view().is_viewing_live()) {
                let revealed = revealed.into_iter().map(|id| (id, Change::Hide(false)));
                table.order(Order::Change(revealed.collect()))?;
                line_up(&mut *table, &added)?;
            }
            Batch::new(&*table, ais, 0).play_many(FIGHTS, threads, &shared).map(drop)
        });
        while !worker.is_finished() && outbox.send(None) {
            std::thread::sleep(BETWEEN_REPORTS);
        }
        outbox.send(Some(worker.join().unwrap_or_else(|_| Err("A fight broke down.".into()))));
    });
    Run { subject, progress, reports, so_far: Forecast::default(), ending: None }
}
