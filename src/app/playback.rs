//! The one lagging view. The rules never wait for an animation, so what an order brought about is
//! held back here until its dice have stopped.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{AppSystems, dice_tray::Tumble, settings::Preferences, wake::Awake};
use crate::table::{
    CreatureId, CreatureView, Figure, Line, Order, PlayersView, Side, Throw, Tone, View,
};

const TUMBLE_SECONDS: f32 = 1.0;
/// How long a result is left to be read when another throw follows it.
const PAUSE_SECONDS: f32 = 0.7;
const FLOAT_SECONDS: f32 = 1.6;
const FLOAT_GAP_SECONDS: f32 = 0.55;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Noise>().add_systems(
        Update,
        advance.in_set(AppSystems::PlayBack).run_if(resource_exists::<Playback>),
    );
}

#[derive(Resource)]
pub struct Playback {
    pub shown: View,
    pub players: PlayersView,
    /// One for each creature that is shown, so that a crowd's are not made again in every frame.
    figures: Vec<Option<Figure>>,
    /// The dice on each tray.
    pub open: Option<Showing>,
    pub secret: Option<Showing>,
    pub floats: Vec<Float>,
    /// The GM's window shows a tray only until play moves on; the TV keeps the last open roll.
    pub latest: Option<Tray>,
    /// The foe that the party has just learned about.
    pub revealed: Option<CreatureId>,
    lines: VecDeque<Line>,
    /// Floats from lines already played, which rise once a hero's dice or the last ones stop.
    held: Vec<Float>,
    ahead: Option<View>,
    /// A blow is among them.
    struck: bool,
    hurry: bool,
    pause_left: f32,
    throws: u64,
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tray {
    Open,
    Secret,
}

pub struct Showing {
    /// Tells one throw from the next.
    pub serial: u64,
    pub throw: Throw,
    pub tone: Tone,
    /// The roller's side.
    pub by: Option<Side>,
    pub tumble: Tumble,
    /// From 0 to 1, at rest.
    pub progress: f32,
}

pub struct Float {
    pub over: CreatureId,
    pub text: String,
    pub tone: Tone,
    pub secret: bool,
    /// From 0 to 1; negative while it waits its turn.
    pub progress: f32,
}

/// Something for the whole table to hear.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Noise {
    /// This many start to tumble.
    Dice(usize),
    Blow,
}

/// How an order's outcome should be shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Played,
    /// The table has already seen the real dice.
    Typed,
    Rewound,
}

impl From<&Order> for Cue {
    fn from(order: &Order) -> Self {
        match order {
            Order::Undo | Order::Rewind(_) | Order::Redo => Self::Rewound,
            Order::Dice(Some(_)) | Order::Count(_) => Self::Typed,
            _ => Self::Played,
        }
    }
}

fn figures_of(view: &View) -> Vec<Option<Figure>> {
    view.creatures
        .iter()
        .map(|creature| view.position(creature).and_then(|_| view.figure(creature)))
        .collect()
}

impl Playback {
    pub fn new(view: View) -> Self {
        Self {
            players: view.for_players(),
            figures: figures_of(&view),
            shown: view,
            open: None,
            secret: None,
            floats: Vec::new(),
            latest: None,
            revealed: None,
            lines: VecDeque::new(),
            held: Vec::new(),
            ahead: None,
            struck: false,
            hurry: false,
            pause_left: 0.0,
            throws: 0,
        }
    }

    pub fn enqueue(&mut self, cue: Cue, lines: Vec<Line>, view: View) {
        if cue == Cue::Rewound {
            *self = Self { throws: self.throws, ..Self::new(view) };
            return;
        }
        if !self.is_behind() {
            (self.latest, self.revealed, self.pause_left) = (None, None, 0.0);
        }
        self.hurry |=
            cue == Cue::Typed && lines.iter().filter(|line| line.throw.is_some()).count() == 1;
        self.lines.extend(lines);
        self.ahead = Some(view);
    }

    /// Whether the table has moved on from what is shown.
    pub fn is_behind(&self) -> bool {
        self.ahead.is_some()
    }

    /// Whoever is on the scene in the GM's window.
    pub fn on_scene(&self) -> impl Iterator<Item = (&CreatureView, &Figure)> {
        self.shown
            .creatures
            .iter()
            .zip(&self.figures)
            .filter_map(|(it, figure)| Some((it, figure.as_ref()?)))
    }

    pub fn skip(&mut self) {
        self.hurry = true;
    }

    pub fn on(&self, tray: Tray) -> Option<&Showing> {
        if tray == Tray::Open { self.open.as_ref() } else { self.secret.as_ref() }
    }

    /// Moves on by `seconds` of normal speed. Returns what there is to hear.
    fn advance(&mut self, seconds: f32, still: bool) -> Option<Noise> {
        let hurry = std::mem::take(&mut self.hurry) || still;
        for float in &mut self.floats {
            float.progress += seconds / FLOAT_SECONDS;
        }
        self.floats.retain(|float| float.progress < 1.0);
        // The more throws are waiting, the faster each goes, so that a crowd's take a few seconds.
        // A hero's is never rushed, and has its outcome at once: a player is watching for it.
        let latest = self.latest.and_then(|tray| self.on(tray));
        let is_watched = latest.is_some_and(|showing| showing.by == Some(Side::Party));
        let waiting = self.lines.iter().filter(|line| line.throw.is_some()).count();
        let haste = if is_watched { 1.0 } else { (waiting as f32).powf(1.5).max(1.0) };
        let seconds = seconds * haste;
        let mut tumbling = false;
        for showing in self.open.iter_mut().chain(&mut self.secret) {
            showing.progress =
                if hurry { 1.0 } else { (showing.progress + seconds / TUMBLE_SECONDS).min(1.0) };
            tumbling |= showing.progress < 1.0;
        }
        if tumbling {
            return None;
        }
        self.pause_left -= seconds;
        while let Some(line) =
            self.lines.pop_front_if(|line| hurry || line.throw.is_none() || self.pause_left <= 0.0)
        {
            let Line { float, throw, tone, secret, blow, reveals, .. } = line;
            self.revealed = reveals.filter(|_| !secret).or(self.revealed);
            self.struck |= blow && !secret;
            self.held.extend(float.map(|(over, text)| Float {
                over,
                text,
                tone,
                secret,
                progress: 0.0,
            }));
            let dice = throw.map_or(0, |throw| self.throw(throw, tone, secret, hurry));
            if dice > 0 && !hurry {
                self.pause_left = PAUSE_SECONDS;
                return (!secret).then_some(Noise::Dice(dice));
            }
        }
        if let Some(view) = self.ahead.take_if(|_| self.lines.is_empty()) {
            // A roll made somewhere else is not left lying on the new scene.
            let whereabouts = |view: &View| (view.live.place.id, view.travel.trek.on_tv);
            if whereabouts(&view) != whereabouts(&self.shown) && self.latest.is_none() {
                self.open = None;
            }
            (self.players, self.figures) = (view.for_players(), figures_of(&view));
            self.shown = view;
        }
        if is_watched || !self.is_behind() {
            for mut float in std::mem::take(&mut self.held).into_iter().filter(|_| !still) {
                let before = self.floats.iter().rfind(|other| other.over == float.over);
                float.progress = before
                    .map_or(0.0, |b| (b.progress - FLOAT_GAP_SECONDS / FLOAT_SECONDS).min(0.0));
                self.floats.push(float);
            }
            return std::mem::take(&mut self.struck).then_some(Noise::Blow);
        }
        None
    }

    /// Returns how many dice were thrown. With none, only the caption changes.
    fn throw(&mut self, throw: Throw, tone: Tone, secret: bool, at_rest: bool) -> usize {
        self.throws += 1;
        self.latest = Some(if secret { Tray::Secret } else { Tray::Open });
        let roller = throw.who.and_then(|who| self.ahead.as_ref()?.creature(who));
        let by = roller.map(|roller| roller.side);
        let dice = throw.faces.len();
        match if secret { &mut self.secret } else { &mut self.open } {
            Some(showing) if dice == 0 => (showing.throw, showing.tone) = (throw, tone),
            tray => {
                let (tumble, progress) =
                    (Tumble::new(&throw.faces), f32::from(at_rest || dice == 0));
                *tray = Some(Showing { serial: self.throws, throw, tone, by, tumble, progress });
            }
        }
        dice
    }

    fn is_moving(&self) -> bool {
        self.is_behind() || !self.floats.is_empty()
    }
}

fn advance(
    mut playback: ResMut<Playback>,
    preferences: Res<Preferences>,
    time: Res<Time>,
    mut awake: ResMut<Awake>,
    mut noises: MessageWriter<Noise>,
) {
    if playback.is_moving() {
        awake.stir();
        let slowness = preferences.motion.time(1.0);
        let seconds = time.delta_secs() / slowness.max(0.1);
        noises.write_batch(playback.advance(seconds, slowness == 0.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        campaign::{Campaign, Start},
        games::GAMES,
    };

    fn after_rolling(secret: bool) -> Playback {
        let mut table =
            Campaign::new(&GAMES[0], GAMES[0].rules(&[]).unwrap(), &Start::Empty, 0).unwrap().table;
        let mut playback = Playback::new(table.view());
        let lines = table.order(Order::FreeRoll { roll: "3d6".parse().unwrap(), secret }).unwrap();
        playback.enqueue(Cue::Played, lines, table.view());
        playback
    }

    #[test]
    fn an_outcome_is_held_back_until_its_dice_stop() {
        let mut playback = after_rolling(false);
        assert_eq!(playback.advance(0.1, false), Some(Noise::Dice(3)));
        playback.advance(0.9 * TUMBLE_SECONDS, false);
        assert!(playback.shown.log.is_empty());
        playback.advance(0.2 * TUMBLE_SECONDS, false);
        assert_eq!(playback.shown.log.len(), 1);
    }

    /// Just after the first of eight throws by one of this side has had its usual time.
    fn amid_throws_by(side: Side) -> Playback {
        let mut table =
            Campaign::new(&GAMES[0], GAMES[0].rules(&[]).unwrap(), &Start::Demo, 0).unwrap().table;
        let mut playback = Playback::new(table.view());
        let who = playback.shown.creatures.iter().find(|it| it.side == side).unwrap().id;
        let mut lines = Vec::new();
        for _ in 0..8 {
            let roll = Order::FreeRoll { roll: "d10".parse().unwrap(), secret: false };
            lines.extend(table.order(roll).unwrap());
            lines.push(Line::detail("A blow").float(who, "−1"));
        }
        lines.iter_mut().flat_map(|line| &mut line.throw).for_each(|throw| throw.who = Some(who));
        playback.enqueue(Cue::Played, lines, table.view());
        (0..12).for_each(|_| _ = playback.advance(TUMBLE_SECONDS / 10.0, false));
        playback
    }

    #[test]
    fn a_crowd_of_foes_is_rushed_and_each_hero_sees_its_own_throw_land() {
        let (foes, heroes) = (amid_throws_by(Side::Foes), amid_throws_by(Side::Party));
        assert!(foes.throws > 3 && foes.floats.is_empty());
        assert_eq!((heroes.throws, heroes.floats.len()), (1, 1));
    }

    #[test]
    fn skipping_shows_the_outcome_at_once() {
        let mut playback = after_rolling(false);
        playback.skip();
        playback.advance(0.0, false);
        assert!(!playback.is_behind() && playback.open.unwrap().progress == 1.0);
    }

    #[test]
    fn a_secret_roll_is_neither_on_the_open_tray_nor_heard() {
        let mut playback = after_rolling(true);
        assert_eq!(playback.advance(0.1, false), None);
        assert!(playback.open.is_none() && playback.secret.is_some());
    }
}
