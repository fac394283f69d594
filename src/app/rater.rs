//! Works out in the background how hard each shown encounter is for the party, and remembers.

use std::{
    collections::BTreeMap,
    path::PathBuf,
    sync::{Arc, Weak},
};

use bevy::prelude::*;

use super::{
    AppSystems,
    jobs::{Inbox, Jobs},
    session::Session,
    wake::Awake,
};
use crate::{
    skirmish::{Progress, Yard, practice::copies},
    table::{Library, Refusal},
};

const FIGHTS: u64 = 200;
const MOST_REMEMBERED: usize = 1000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rater>()
        .add_systems(Update, tend.in_set(AppSystems::Show).run_if(resource_exists::<Session>));
}

/// The share of fights won, or why there were none.
pub type Rating = Result<f64, Refusal>;

#[derive(Resource, Default)]
pub struct Rater {
    /// The line-ups that the last frame showed.
    wanted: Vec<Vec<String>>,
    party: Option<Party>,
    known: BTreeMap<Vec<String>, Rating>,
    trial: Option<Trial>,
}

/// Whom the ratings are for.
struct Party {
    /// The campaign, and the revision at which it was last looked at.
    seen: (PathBuf, u64),
    rules: Weak<dyn Library>,
    yard: Result<Arc<Yard>, String>,
    sheets: Vec<(String, String)>,
    is_demos: bool,
}

struct Trial {
    foes: Vec<String>,
    progress: Arc<Progress>,
    inbox: Inbox<Rating>,
}

impl Drop for Trial {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

impl Rater {
    /// `None` until it is worked out, which goes on only while it is asked for in each frame.
    pub fn rating(&mut self, foes: &[String]) -> Option<&Rating> {
        let mut foes = foes.to_vec();
        foes.sort();
        self.wanted.push(foes.clone());
        self.known.get(&foes)
    }

    pub fn is_working(&self) -> bool {
        self.trial.is_some()
    }

    /// The campaign has no heroes, so the demo's stand in.
    pub fn is_for_demo_party(&self) -> bool {
        self.party.as_ref().is_some_and(|party| party.is_demos)
    }

    /// Forgets the ratings if the heroes or the bestiary have changed, and says whether it did.
    fn follow(&mut self, session: &Session) -> bool {
        let (campaign, seen) = (&session.campaign, (session.folder.clone(), session.revision));
        let rules = Arc::downgrade(&campaign.rules);
        let old =
            self.party.as_ref().filter(|old| old.seen.0 == seen.0 && old.rules.ptr_eq(&rules));
        // In a conflict their sheets change with every spell.
        if old.is_some_and(|old| old.seen == seen || campaign.table.conflict().round().is_some()) {
            return false;
        }
        let heroes = copies(&campaign.table.view(), &campaign.rules);
        let yard = Yard::new(&campaign.rules, &heroes).map(Arc::new).map_err(|it| it.to_string());
        let sheets = yard.as_deref().map(Yard::sheets).unwrap_or_default();
        let is_new = old.is_none_or(|old| old.sheets != sheets);
        if is_new {
            (self.known, self.trial) = default();
        }
        self.party = Some(Party { seen, rules, yard, sheets, is_demos: heroes.is_empty() });
        is_new
    }
}

fn tend(mut rater: ResMut<Rater>, session: Res<Session>, jobs: Jobs, mut awake: ResMut<Awake>) {
    let (wanted, rater) = (std::mem::take(&mut rater.wanted), &mut *rater);
    rater.trial.take_if(|trial| !wanted.contains(&trial.foes));
    if wanted.is_empty() {
        return;
    }
    if rater.follow(&session) {
        awake.stir();
    }
    if let Some(done) =
        rater.trial.as_ref().and_then(|it| Some((it.foes.clone(), it.inbox.take()?)))
    {
        if rater.known.len() >= MOST_REMEMBERED {
            rater.known.retain(|foes, _| wanted.contains(foes));
        }
        rater.known.extend([done]);
        rater.trial = None;
        awake.stir();
    }
    let next = wanted.into_iter().find(|foes| !rater.known.contains_key(foes));
    let (None, Some(foes), Some(party)) = (&rater.trial, next, &rater.party) else { return };
    let progress = Arc::new(Progress::default());
    let (yard, own, shared) = (party.yard.clone(), foes.clone(), progress.clone());
    let inbox = jobs.spawn(move |outbox| {
        outbox
            .send(yard.map_err(Refusal::Because).and_then(|yard| yard.rate(&own, FIGHTS, &shared)));
    });
    rater.trial = Some(Trial { foes, progress, inbox });
}
