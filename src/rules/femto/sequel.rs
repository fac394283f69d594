//! The skills that go on rolling after their first success.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::{Arena, Method},
    attempt::dice,
    counter::Counter,
    creature::Lasting,
    event::Event,
    harm::Fall,
    outcome::{Apply, Cause},
    roll::{Grade, Roll, Terms},
    skill::{Boon, Feat, Outcome, Span, Trigger},
};
use crate::{
    dice::Face,
    named::counted,
    table::{CreatureId, Flow},
};

/// The targets of a chain, its first included.
const LINKS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sequel {
    cause: Box<Cause>,
    feat: Feat,
    /// The latest is last.
    struck: Vec<CreatureId>,
    face: Option<Face>,
}

impl Sequel {
    pub fn new(cause: &Cause, on: CreatureId, feat: Feat) -> Self {
        Self { cause: Box::new(cause.clone()), feat, struck: vec![on], face: None }
    }

    /// Whom its next roll is for, if it has one.
    fn target(&self, arena: &Arena) -> Option<CreatureId> {
        let (who, last) = (self.cause.who, *self.struck.last()?);
        let mut foes = arena.candidates(who, &self.cause.skill, &[]);
        foes.sort_by_key(|id| (!arena.is_standing(*id), *id != last));
        match self.feat {
            Feat::Chain => {
                foes.into_iter().find(|id| !self.struck.contains(id) && self.struck.len() < LINKS)
            }
            Feat::Dance => {
                foes.first().copied().filter(|_| arena.holds(who, |stats| stats.hits.0 > 0))
            }
            _ => Some(last),
        }
    }

    fn end(&self) -> Option<Step> {
        let mut fall = Fall::new(&self.cause, self.cause.who);
        fall.forced = true;
        (self.feat == Feat::Dance).then(|| fall.into())
    }
}

pub fn go_on(In(mut sequel): In<Sequel>, mut arena: Arena) -> Next {
    let (who, skill) = (sequel.cause.who, sequel.cause.skill.clone());
    let Some(on) = sequel.target(&arena) else { return sequel.end().map(Flow::to) };
    let Some(face) = sequel.face.take() else {
        let why = format!(
            "{}, {}",
            skill.name,
            if sequel.feat == Feat::Orbit { "time to land" } else { "again" }
        );
        return dice(who, 1, why, move |faces| {
            Sequel { face: faces.first().copied(), ..sequel.clone() }.into()
        });
    };
    if sequel.feat == Feat::Orbit {
        return launch(&mut arena, &sequel.cause, on, face).and(None);
    }
    let is_chain = sequel.feat == Feat::Chain;
    let terms = if is_chain { sequel.cause.terms } else { Terms::default() };
    let roll = terms.judge(face.value());
    arena.log.tell(Event::Rolled {
        who,
        what: skill.name.clone(),
        on: vec![on],
        faces: vec![face],
        terms,
        roll,
    });
    let amount = is_chain.then(|| (roll.damage() + 1) / 2);
    let (step, goes_on) = if roll.succeeds() {
        (
            Apply::all(
                &Cause { roll, terms, amount, ..*sequel.cause.clone() },
                on,
                [Outcome::Damage],
            ),
            true,
        )
    } else {
        let counter = (!is_chain && arena.can_counter(on, who))
            .then(|| Counter { foe: on, on: who, roll, doubled: false }.into());
        (
            counter,
            !is_chain
                && roll.grade != Grade::Fumble
                && arena.ledger.method != Method::Acting
                && arena.is_player(who),
        )
    };
    sequel.struck.truncate(if is_chain { LINKS } else { 0 });
    sequel.struck.push(on);
    let next = if goes_on { Some(sequel.into()) } else { sequel.end() };
    Some(Flow::Then(step.into_iter().chain(next).collect()))
}

/// Half of the face, rounded up, is the turns until it lands.
fn launch(arena: &mut Arena, cause: &Cause, on: CreatureId, face: Face) -> Option<()> {
    let (Roll { total, .. }, turns) = (cause.roll, (face.value() + 1) / 2);
    arena.log.tell(Event::Thrown {
        who: cause.who,
        what: format!("{} lands in {}", cause.skill.name, counted(turns, "turn")),
        face,
        bonus: 0,
    });
    let boons = vec![Boon::When(Trigger::Ends, vec![Outcome::Feat(Feat::Release)])];
    let falling = arena.effect(cause, on, boons, Span::Turns(turns as u8));
    arena.lay(on, Lasting { amount: total * turns, hostile: true, ..falling })
}
