//! Runs a journey's quiet days one after another, and sizes an event's foes to the party.

use bevy::prelude::*;

use crate::{
    app::{
        jobs::{Inbox, Jobs},
        notices::Notices,
        playback::Playback,
        session::{Give, Session},
        settings::Preferences,
        wake::Awake,
    },
    skirmish::{practice::copies, wayside_foes},
    table::{Order, Prompt, Refusal, TravelOrder},
};

/// Between one day's die coming to rest and the next's being thrown.
const SECONDS_TO_WALK: f32 = 0.9;

#[derive(Resource, Default)]
pub struct Guide {
    march: Option<March>,
    sizing: Option<Sizing>,
}

struct March {
    /// The session's, unless a day was refused or somebody has done something else.
    revision: u64,
    seconds_left: f32,
}

struct Sizing {
    /// The event's.
    seed: u64,
    foes: Inbox<Result<Vec<String>, Refusal>>,
    has_failed: bool,
}

impl Guide {
    pub fn march(&mut self, session: &Session) {
        self.march = Some(March { revision: session.revision, seconds_left: 0.0 });
    }

    pub fn halt(&mut self) {
        self.march = None;
    }

    pub fn is_marching(&self) -> bool {
        self.march.is_some()
    }

    /// The event's foes are left for the GM to choose.
    pub fn has_failed(&self) -> bool {
        self.sizing.as_ref().is_some_and(|it| it.has_failed)
    }
}

pub(super) fn press_on(
    mut guide: ResMut<Guide>,
    (session, playback): (Res<Session>, Res<Playback>),
    (time, preferences): (Res<Time>, Res<Preferences>),
    mut give: MessageWriter<Give>,
    mut awake: ResMut<Awake>,
) {
    let Some(march) = &mut guide.march else { return };
    awake.stir();
    if playback.is_behind() {
        return;
    }
    let (view, trek) = (&playback.shown, &playback.shown.travel.trek);
    let is_clear = trek.journey.is_some() && trek.event.is_none() && view.prompt == Prompt::Nothing;
    if !is_clear || march.revision != session.revision {
        return guide.halt();
    }
    march.seconds_left -= time.delta_secs();
    if march.seconds_left <= 0.0 {
        *march = March {
            revision: march.revision + 1,
            seconds_left: preferences.motion.time(SECONDS_TO_WALK),
        };
        give.write(Give::Order(Order::Travel(TravelOrder::Day { roll: None, threat: None })));
    }
}

pub(super) fn size_foes(
    mut guide: ResMut<Guide>,
    (session, jobs): (Res<Session>, Jobs),
    mut give: MessageWriter<Give>,
    mut notices: ResMut<Notices>,
) {
    let (campaign, trek) = (&session.campaign, session.campaign.table.trek());
    let event = trek.event.as_ref().filter(|event| event.lacks_foes());
    guide.sizing.take_if(|sizing| event.is_none_or(|event| event.seed != sizing.seed));
    let Some(event) = event else { return };
    let sizing = guide.sizing.get_or_insert_with(|| {
        let (rules, own) = (campaign.rules.clone(), event.clone());
        let heroes = copies(&campaign.table.view(), &rules);
        let foes = jobs.spawn(move |outbox| _ = outbox.send(wayside_foes(&rules, &heroes, &own)));
        Sizing { seed: event.seed, foes, has_failed: false }
    });
    match sizing.foes.take() {
        Some(Ok(foes)) => {
            _ = give.write(Give::Order(Order::Travel(TravelOrder::Foes(event.seed, foes))))
        }
        Some(Err(refusal)) => {
            sizing.has_failed = true;
            notices.warn(format!("No foes could be drawn. {refusal}"));
        }
        None => {}
    }
}
