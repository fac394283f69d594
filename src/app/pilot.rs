//! The AI at the table. It thinks on a copy, on a thread of its own, and answers at a readable pace.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{
    AppSystems,
    jobs::{Inbox, Jobs},
    playback::Playback,
    session::{Give, Session},
    settings::Preferences,
    wake::Awake,
};
use crate::{
    dice::Generator,
    skirmish,
    table::{Advice, Ai, Order, Pace, Words},
};

/// How long what has just happened is left to be read, in seconds at normal speed.
const BEAT: f32 = 1.1;
/// How long a person has to take up an offer, whatever the speed.
const BEAT_WITH_OFFER: f32 = 4.0;
const HINTS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pilot>().add_systems(
        Update,
        (answer, hint).in_set(AppSystems::Show).run_if(resource_exists::<Session>),
    );
}

/// Work on the table as it stood at one revision, which any later change makes worthless.
struct Thought<T> {
    revision: u64,
    inbox: Inbox<T>,
}

#[derive(Resource)]
pub struct Pilot {
    /// The AI waits to be told to go on, as it does after an undo.
    pub paused: bool,
    /// What it last chose, and why.
    pub latest: Option<Words>,
    pub wants_hint: bool,
    /// The best answers to a person's decision.
    pub hints: Vec<Advice>,
    hurried: bool,
    whim: Generator,
    thought: Option<Thought<(Option<Order>, Generator)>>,
    hint: Option<Thought<Vec<Advice>>>,
}

impl Default for Pilot {
    fn default() -> Self {
        Self {
            paused: false,
            latest: None,
            wants_hint: false,
            hints: Vec::new(),
            hurried: false,
            whim: Generator::seeded(0),
            thought: None,
            hint: None,
        }
    }
}

impl Pilot {
    /// Ends a pause, or the wait before the next answer.
    pub fn go_on(&mut self) {
        (self.paused, self.hurried, self.thought) = (false, true, None);
    }
}

fn answer(
    mut pilot: ResMut<Pilot>,
    (session, playback, preferences): (Res<Session>, Res<Playback>, Res<Preferences>),
    jobs: Jobs,
    mut give: MessageWriter<Give>,
    mut awake: ResMut<Awake>,
) {
    let (revision, view) = (session.revision, &playback.shown);
    if playback.is_behind() {
        return;
    }
    let Some(ai) = view.controller.filter(|_| !pilot.paused) else {
        pilot.thought = None;
        pilot.paused &= view.controller.is_some();
        return;
    };
    let Some(thought) = pilot.thought.as_ref().filter(|it| it.revision == revision) else {
        let seconds = match () {
            () if std::mem::take(&mut pilot.hurried) || !session.had_news => 0.0,
            () if !view.offers.is_empty() => BEAT_WITH_OFFER,
            () => preferences.motion.time(BEAT),
        };
        let due = Instant::now() + Duration::from_secs_f32(seconds);
        let mut whim = pilot.whim.clone();
        let mut table = session.campaign.table.fork(whim.clone(), Pace::Stepwise);
        let inbox = jobs.spawn(move |outbox| {
            let order = skirmish::answer(ai, &mut *table, &mut whim);
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
            outbox.send((order, whim));
        });
        pilot.thought = Some(Thought { revision, inbox });
        return;
    };
    let Some((order, whim)) = thought.inbox.take() else { return };
    awake.stir();
    if let Some(Order::Heed(Advice { words: Some(words), .. })) = &order
        && !words.why.is_empty()
    {
        pilot.latest = Some(words.clone());
    }
    (pilot.whim, pilot.paused) = (whim, order.is_none());
    give.write_batch(order.map(|order| Give::Answer { order, revision }));
}

fn hint(mut pilot: ResMut<Pilot>, session: Res<Session>, jobs: Jobs, mut awake: ResMut<Awake>) {
    let revision = session.revision;
    if pilot.hint.take_if(|it| it.revision != revision).is_some() {
        pilot.hints.clear();
    }
    if std::mem::take(&mut pilot.wants_hint) {
        let mut whim = Generator::seeded(0);
        let mut table = session.campaign.table.fork(whim.clone(), Pace::Stepwise);
        let inbox = jobs.spawn(move |outbox| {
            _ = outbox.send(varied(table.advise(Ai::Cunning, usize::MAX, &mut whim)))
        });
        pilot.hint = Some(Thought { revision, inbox });
    }
    if let Some(hints) = pilot.hint.as_ref().and_then(|it| it.inbox.take()) {
        pilot.hints = hints;
        awake.stir();
    }
}

/// The best few, with no second use of one ability unless there is little else.
fn varied(all: Vec<Advice>) -> Vec<Advice> {
    let ability = |advice: &Advice| {
        advice
            .words
            .as_ref()
            .and_then(|it| Some((it.who, it.what.split(" on ").next()?.to_owned())))
    };
    let is_repeat =
        |at: &usize| all[..*at].iter().any(|earlier| ability(earlier) == ability(&all[*at]));
    let mut picks: Vec<usize> = (0..all.len()).collect();
    picks.sort_by_key(is_repeat);
    picks.truncate(HINTS);
    picks.sort_unstable();
    picks.into_iter().map(|at| all[at].clone()).collect()
}
