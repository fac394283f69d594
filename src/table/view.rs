//! Everything that the GM is shown, as plain data.

use std::{any::Any, sync::Arc};

use bevy::prelude::*;

use super::{
    Ai, AnyTable, Attachment, Attachments, Body, Button, Card, Clock, ClockId, Clocks, Condition,
    Conflict, CreatureId, Decision, Delve, Flow, Game, Handout, Hidden, Levels, Line, Name, Notes,
    OwnDice, Place, RollRequest, Roster, Scale, SceneId, Scenes, Shroud, Side, Sketch, Table,
    Token, TravelView, atlas::Atlas, creature::Trail, dungeon::Dungeons, event::ending,
    scene::Handouts,
};
use crate::map::{Danger, Grid};

#[derive(Clone)]
pub struct View {
    pub conflict: Conflict,
    pub scale: Scale,
    /// The scene that the GM is viewing.
    pub scene: SceneView,
    /// The scene on the TV.
    pub live: SceneView,
    /// Every scene, with its name.
    pub scenes: Vec<(SceneId, String)>,
    /// The dungeon that the viewed scene is a level of.
    pub levels: Option<Levels>,
    /// `None` while there is a GM.
    pub delve: Option<Delve>,
    pub travel: TravelView,
    pub handouts: Vec<Handout>,
    attachments: Arc<Attachments>,
    /// All but the foes on other scenes.
    pub creatures: Vec<CreatureView>,
    pub clocks: Vec<(ClockId, Clock)>,
    /// What the dungeons say of their clocks.
    pub dangers: Vec<(ClockId, Danger)>,
    pub prompt: Prompt,
    /// The AI that is to answer it, if no person is.
    pub controller: Option<Ai>,
    /// Optional decisions that play has run past and that can still be taken up, oldest first.
    pub offers: Vec<Menu>,
    /// The game's own state that belongs to no creature.
    pub ledger: Arc<dyn Any + Send + Sync>,
    /// The latest lines, oldest first.
    pub log: Vec<Arc<Line>>,
    /// Why a conflict cannot begin now, if it cannot.
    pub cannot_begin: Option<&'static str>,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Clone)]
pub struct SceneView {
    pub place: Place,
    pub shroud: Shroud,
    /// Those on it who move as one, leader first.
    pub marchers: Vec<CreatureId>,
}

impl SceneView {
    fn of<G: Game>(table: &Table<G>, place: Place) -> Self {
        let vision = Arc::new(place.vision(&table.world));
        let explored = place.scene.explored.or(&vision.seen);
        let templates =
            place.scene.templates.iter().flat_map(|template| place.reach(*template)).collect();
        Self {
            marchers: table.marchers(place.id),
            place,
            shroud: Shroud { vision, explored, templates },
        }
    }

    /// The grid to draw over the picture. A drawn map's flagstones are its squares.
    pub fn drawn_grid(&self) -> Grid {
        let grid = self.place.scene.setup.grid;
        if grid == Grid::Square && self.place.map().picture.is_none() { Grid::None } else { grid }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Prompt {
    Nothing,
    Decide(Menu),
    Roll(RollRequest),
    /// A roll of which it is enough to say how many dice show this number or more.
    Count(RollRequest, u8),
}

impl Prompt {
    /// Who is asked.
    pub fn who(&self) -> Option<CreatureId> {
        match self {
            Self::Nothing => None,
            Self::Decide(menu) => menu.who,
            Self::Roll(request) | Self::Count(request, _) => Some(request.who),
        }
    }

    pub fn wants_dice(&self) -> bool {
        matches!(self, Self::Roll(_) | Self::Count(..))
    }
}

/// A decision as people see it. A button's index is its answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub who: Option<CreatureId>,
    pub side: Side,
    pub prompt: String,
    pub buttons: Vec<Button>,
}

#[derive(Clone)]
pub struct CreatureView {
    pub id: CreatureId,
    pub name: String,
    pub notes: String,
    pub side: Side,
    /// `None` once withdrawn.
    pub token: Option<Token>,
    pub trail: Vec<Vec2>,
    pub body: Body,
    /// On the live scene and not hidden.
    pub in_play: bool,
    pub hidden: bool,
    pub own_dice: bool,
    pub ai: Option<Ai>,
    pub card: Card,
}

impl View {
    pub fn creature(&self, id: CreatureId) -> Option<&CreatureView> {
        self.creatures.iter().find(|creature| creature.id == id)
    }

    pub fn attachment(&self, name: Option<&String>) -> Option<Attachment> {
        self.attachments.get(name?).cloned()
    }

    /// Where a creature stands, if that is on the viewed scene.
    pub fn position(&self, creature: &CreatureView) -> Option<Vec2> {
        creature
            .token
            .filter(|token| token.scene == self.scene.place.id)
            .map(|token| token.pos_in_cells)
    }

    pub fn is_viewing_live(&self) -> bool {
        self.scene.place.id == self.live.place.id
    }

    pub fn menu(&self) -> Option<&Menu> {
        if let Prompt::Decide(menu) = &self.prompt { Some(menu) } else { None }
    }

    /// Whoever play is waiting for.
    pub fn acting(&self) -> Option<&CreatureView> {
        self.creature(self.prompt.who()?)
    }

    /// "Round 2", or how the last conflict ended.
    pub fn stage(&self) -> Option<String> {
        match self.conflict {
            Conflict::None => None,
            Conflict::Round(0) => Some("Initiative".into()),
            Conflict::Round(round) => Some(format!("Round {round}")),
            Conflict::Over { winner, .. } => Some(ending(winner).into()),
        }
    }
}

impl<G: Game> Table<G> {
    /// Whether anybody of a side is in play and could take part in a conflict.
    pub(super) fn has_able(&self, side: Side) -> bool {
        let live = self.world.resource::<Scenes>().live;
        let is_able = |entity: EntityRef| {
            G::card(entity).is_some_and(|card| !matches!(card.condition, Condition::Out(_)))
        };
        Roster::of(&self.world)
            .any(|(_, e)| e.get() == Some(&side) && is_in_play(e, live) && is_able(e))
    }

    pub(super) fn is_standing(&self, id: CreatureId) -> bool {
        self.entity(id).and_then(G::card).is_some_and(|card| card.condition.is_standing())
    }

    pub(super) fn cannot_begin(&self) -> Option<&'static str> {
        if self.in_conflict() {
            Some("A conflict is already under way.")
        } else if !self.has_able(Side::Party) {
            Some("Add at least one hero from the bestiary.")
        } else if !self.has_able(Side::Foes) {
            let place = self.live();
            Some(if place.scene.progress.ambushes.len() < place.map().ambushes.len() {
                "Click an encounter's marker, or add a foe from the bestiary."
            } else {
                "Add a foe from the bestiary, or reveal a hidden one."
            })
        } else {
            None
        }
    }

    pub(super) fn look(&self) -> View {
        let scenes = self.world.resource::<Scenes>();
        let mut live = SceneView::of(self, self.live());
        let elsewhere = (scenes.viewed != scenes.live).then(|| SceneView::of(self, self.viewed()));
        let creature = |(id, entity): (CreatureId, EntityRef)| {
            Some(CreatureView {
                id,
                name: entity.get::<Name>()?.0.clone(),
                notes: entity.get::<Notes>().map(|notes| notes.0.clone()).unwrap_or_default(),
                side: *entity.get()?,
                token: entity.get().copied(),
                trail: entity.get::<Trail>().map(|trail| trail.0.clone()).unwrap_or_default(),
                body: entity.get::<Body>()?.clone(),
                in_play: is_in_play(entity, scenes.live),
                hidden: entity.contains::<Hidden>(),
                own_dice: entity.contains::<OwnDice>(),
                ai: entity.get().copied(),
                card: G::card(entity)?,
            })
        };
        let creatures: Vec<CreatureView> = Roster::of(&self.world).filter_map(creature).collect();
        let is_open =
            |c: &&CreatureView| c.in_play && (c.side == Side::Party || !c.card.bearing.concealed);
        for sketch in creatures.iter().filter(is_open).flat_map(|c| &c.card.bearing.sketches) {
            if let Sketch::Area(template) = sketch {
                live.shroud.templates.extend(live.place.reach(*template));
            }
        }
        let (prompt, offers) = self.questions();
        let dungeons = &self.world.resource::<Dungeons>().0;
        View {
            conflict: *self.world.resource(),
            scale: G::SCALE,
            scene: elsewhere.unwrap_or_else(|| live.clone()),
            live,
            scenes: scenes.all.iter().map(|(id, scene)| (*id, scene.setup.name.clone())).collect(),
            levels: self.levels(scenes.viewed),
            delve: self.delve(),
            travel: self.look_at_travel(),
            dangers: dungeons.iter().flat_map(|it| it.dangers.clone()).collect(),
            handouts: self.world.resource::<Handouts>().0.clone(),
            attachments: self.world.resource::<Atlas>().attachments.clone(),
            creatures,
            clocks: self.world.resource::<Clocks>().0.clone().into_iter().collect(),
            prompt,
            controller: match &self.pending {
                Some(Flow::Ask(decision)) => self.controller(decision),
                _ => None,
            },
            offers,
            ledger: Arc::new(self.world.resource::<G::Ledger>().clone()),
            log: self.log.shown(),
            cannot_begin: self.cannot_begin(),
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
        }
    }
}

pub(super) fn is_in_play(entity: EntityRef, live: SceneId) -> bool {
    !entity.contains::<Hidden>() && entity.get::<Token>().is_some_and(|token| token.scene == live)
}

pub(super) fn menu<S>(decision: &Decision<S>) -> Menu {
    let buttons = decision.choices.iter().map(|choice| choice.button.clone()).collect();
    Menu { who: decision.who, side: decision.side, prompt: decision.prompt.clone(), buttons }
}
