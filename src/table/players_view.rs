//! What the players may know. The TV is drawn from this alone, so a secret has no field here.

use std::sync::Arc;

use bevy::math::Vec2;

use super::{
    Attachment, Bearing, Button, Clock, Condition, CreatureId, CreatureView, Field, Gauge, Icon,
    Mark, Menu, Order, Panorama, PortalState, Role, Scale, SceneId, Side, Sketch, TvView, View,
};
use crate::map::{Grid, Outline, PortalKind, Region, Segment, Template, Terrains, Vision};

/// A door is known once the ground this near to either side of it is, in cells.
const DOORSTEP: f32 = 0.12;
/// How finely an area is cut back to the explored ground.
const PROBES_PER_CELL: f32 = 6.0;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayersView {
    pub stage: Option<String>,
    /// A trap that has just stopped one of the party.
    pub alarm: Option<String>,
    pub scale: Scale,
    pub ground: Ground,
    /// Shown in place of the ground.
    pub world: Option<Panorama>,
    /// The party, and whichever foes it can see.
    pub figures: Vec<Figure>,
    /// Who goes first when the party moves as one.
    pub leader: Option<CreatureId>,
    pub clocks: Vec<Clock>,
    /// Whoever is acting has been asked for real dice.
    pub rolling: bool,
    /// What the party can choose now.
    pub options: Vec<PlayersOption>,
}

/// The live scene, as far as it is explored.
#[derive(Clone, Debug, PartialEq)]
pub struct Ground {
    pub scene: SceneId,
    pub size: Vec2,
    /// The grid to draw, if the picture does not have it already.
    pub grid: Grid,
    pub tv: TvView,
    pub fog_by_hand: bool,
    pub music: Option<Attachment>,
    pub portals: Vec<(Segment, PortalState)>,
    pub terrain: Terrains,
    pub drawings: Vec<Vec<Vec2>>,
    pub shroud: Shroud,
}

/// What to paint a veil from. Lamps and templates run on into the unknown, so these must only ever
/// be drawn through `explored`.
#[derive(Clone, Debug, PartialEq)]
pub struct Shroud {
    pub vision: Arc<Vision>,
    pub explored: Region,
    pub templates: Vec<Outline>,
}

/// A creature as it is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub id: CreatureId,
    pub name: String,
    pub side: Side,
    pub icon: Icon,
    pub picture: Option<Attachment>,
    pub pos_in_cells: Vec2,
    /// The way that it last came.
    pub trail: Vec<Vec2>,
    pub size: u8,
    pub elevation: i16,
    /// A real miniature stands for it.
    pub miniature: bool,
    pub gauges: Vec<Gauge>,
    pub marks: Vec<Mark>,
    pub condition: Condition,
    pub acting: bool,
    /// Turns still to take this round; `None` outside the rounds of a conflict.
    pub turns_left: Option<u8>,
    pub facts: Vec<(String, String)>,
    pub abilities: Vec<(String, String)>,
    pub bearing: Bearing,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayersOption {
    pub label: String,
    pub hint: String,
    pub role: Role,
    pub usable: bool,
    pub on: bool,
    /// For a choice of the ground, as far as that is explored.
    pub field: Option<Field>,
    pub sketches: Vec<Sketch>,
    pick: Pick,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Pick {
    Answer(usize),
    Offer(usize, usize),
    Roll,
}

impl PlayersOption {
    pub fn order(&self) -> Order {
        match self.pick {
            Pick::Answer(index) => Order::Answer(index),
            Pick::Offer(offer, index) => Order::TakeOffer(offer, index),
            Pick::Roll => Order::Dice(None),
        }
    }
}

impl PlayersView {
    /// Where the party can point, if it has a choice of the ground.
    pub fn field(&self) -> Option<&Field> {
        self.options.iter().filter(|option| option.usable).find_map(|option| option.field.as_ref())
    }
}

impl Ground {
    pub fn is_explored(&self, pos_in_cells: Vec2) -> bool {
        self.shroud.vision.raster.contains(&self.shroud.explored, pos_in_cells)
    }
}

impl View {
    /// The creature with all that the GM knows; `None` if it is on no scene.
    pub fn figure(&self, creature: &CreatureView) -> Option<Figure> {
        let CreatureView { body, card, .. } = creature;
        Some(Figure {
            id: creature.id,
            name: creature.name.clone(),
            side: creature.side,
            icon: card.icon,
            picture: self.attachment(body.picture.as_ref()),
            pos_in_cells: creature.token?.pos_in_cells,
            trail: creature.trail.clone(),
            size: body.size,
            elevation: body.elevation,
            miniature: body.miniature,
            gauges: card.gauges.clone(),
            marks: card.marks.clone(),
            condition: card.condition,
            acting: self.prompt.who() == Some(creature.id),
            turns_left: self.turns_left(creature),
            facts: card.facts.clone(),
            abilities: card.abilities.clone(),
            bearing: card.bearing.clone(),
        })
    }

    /// In this round, if it takes part in one.
    pub fn turns_left(&self, creature: &CreatureView) -> Option<u8> {
        let in_rounds = self.conflict.round().is_some_and(|round| round > 0);
        (in_rounds && creature.in_play).then_some(creature.card.turns_left)
    }

    pub fn for_players(&self) -> PlayersView {
        let in_play = self.creatures.iter().filter(|creature| creature.in_play);
        let mut figures: Vec<Figure> =
            in_play.filter_map(|creature| self.as_seen(creature)).collect();
        let seen: Vec<CreatureId> = figures.iter().map(|figure| figure.id).collect();
        // A gap in the turn order would tell of whoever fills it.
        let mut places: Vec<u16> = figures.iter().filter_map(|f| f.bearing.place).collect();
        places.sort_unstable();
        for Figure { bearing, .. } in &mut figures {
            bearing.place =
                bearing.place.map(|own| places.partition_point(|p| *p < own) as u16 + 1);
            bearing.sketches = self.known_sketches(&bearing.sketches, &seen);
        }
        let clocks = self.clocks.iter().map(|(_, clock)| clock).filter(|clock| !clock.secret);
        let alarm = self.sprung_traps().find_map(|(_, trap, who)| {
            let caught = figures.iter().find(|figure| figure.id == who)?;
            Some(format!("{} sets off a trap: {}", caught.name, trap.name))
        });
        let world = self.panorama();
        figures.retain(|figure| world.is_none() || figure.side == Side::Party);
        PlayersView {
            stage: self.stage().filter(|_| world.is_none()),
            world,
            alarm,
            scale: self.scale,
            ground: self.ground(),
            leader: self.live.marchers.first().copied(),
            clocks: clocks.cloned().collect(),
            rolling: self.prompt.wants_dice(),
            options: self.players_options(&figures),
            figures,
        }
    }

    fn is_explored(&self, point: Vec2) -> bool {
        self.live.shroud.vision.raster.contains(&self.live.shroud.explored, point)
    }

    /// An area as the walls leave it, cut back to the explored ground so that it outlines no others.
    pub fn known_reach(&self, template: Template) -> Vec<Outline> {
        let origin = template.origin();
        let along = |Segment(from, to): Segment| {
            let probes = (from.distance(to) * PROBES_PER_CELL).ceil().max(1.0);
            (1..=probes as u32).map(move |probe| from.lerp(to, probe as f32 / probes))
        };
        let farthest = |rim: Vec2| {
            along(Segment(origin, rim)).take_while(|point| self.is_explored(*point)).last()
        };
        let cut_back = |outline: &Outline| {
            let mut rim: Outline = Segment::around(outline)
                .into_iter()
                .flat_map(along)
                .map(|point| farthest(point).unwrap_or(origin))
                .collect();
            rim.dedup();
            rim
        };
        let reach = self.live.place.reach(template);
        reach.iter().filter(|_| self.is_explored(origin)).map(cut_back).collect()
    }

    /// Without arrows to anybody unseen, or the part of a path that runs into the unknown.
    fn known_sketches(&self, sketches: &[Sketch], seen: &[CreatureId]) -> Vec<Sketch> {
        let known = |sketch: &Sketch| match sketch {
            Sketch::Path(way) => {
                let explored = way.iter().copied().take_while(|point| self.is_explored(*point));
                Some(Sketch::Path(explored.collect()))
            }
            Sketch::Aim { at, .. } => seen.contains(at).then(|| sketch.clone()),
            Sketch::Area(template) => self.is_explored(template.origin()).then(|| sketch.clone()),
            Sketch::Ring { .. } => Some(sketch.clone()),
        };
        sketches.iter().filter_map(known).collect()
    }

    fn as_seen(&self, creature: &CreatureView) -> Option<Figure> {
        let mut figure = self.figure(creature)?;
        figure.name = creature.body.public_name.clone().unwrap_or(figure.name);
        if figure.side == Side::Party {
            return Some(figure);
        }
        (!figure.bearing.concealed).then_some(())?;
        let vision = &self.live.shroud.vision;
        let is_seen = |point: &Vec2| vision.raster.contains(&vision.seen, *point);
        // A large creature shows as soon as any of its cells does.
        let reach = f32::from(figure.size.saturating_sub(1)) / 2.0;
        let parts =
            [(0.0, 0.0), (-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(Vec2::from);
        parts.iter().find(|part| is_seen(&(figure.pos_in_cells + **part * reach)))?;
        let unseen = figure.trail.iter().rposition(|point| !is_seen(point));
        figure.trail.drain(..unseen.map_or(0, |last| last + 1));
        figure.gauges.retain(|gauge| gauge.public);
        // More than one turn would give its rank away.
        figure.turns_left = figure.turns_left.map(|turns| turns.min(1));
        Some(figure)
    }

    fn ground(&self) -> Ground {
        let (place, shroud) = (&self.live.place, self.live.shroud.clone());
        let (scene, grid) = (&place.scene, place.scene.setup.grid);
        let is_explored = |point: Vec2| self.is_explored(point);
        let portals = place.portals().filter_map(|(span, state)| {
            let step = (span.1 - span.0).normalize_or_zero().perp() * DOORSTEP;
            let known = is_explored(span.middle() + step) || is_explored(span.middle() - step);
            let found = state.open || state.kind != PortalKind::SecretDoor;
            (known && found).then_some((span, PortalState { locked: false, ..state }))
        });
        Ground {
            scene: place.id,
            size: place.map().size,
            grid: self.live.drawn_grid(),
            tv: scene.setup.tv,
            fog_by_hand: scene.setup.fog_by_hand,
            music: self.attachment(scene.setup.music.as_ref()),
            portals: portals.collect(),
            terrain: scene
                .terrain
                .iter()
                .map(|(cell, terrain)| (*cell, *terrain))
                .filter(|(cell, _)| is_explored(grid.centre(*cell)))
                .collect(),
            drawings: scene.drawings.clone(),
            shroud,
        }
    }

    /// Without the odds, which would give away a foe's defenses.
    fn players_options(&self, figures: &[Figure]) -> Vec<PlayersOption> {
        let seen: Vec<CreatureId> = figures.iter().map(|figure| figure.id).collect();
        let option = |pick, button: &Button| {
            let (label, hint) = match button.role {
                Role::Target(id) | Role::Switch(id) => {
                    (&figures.iter().find(|f| f.id == id)?.name, "")
                }
                Role::Fine(_) | Role::Overrule(_) | Role::Ruling => return None,
                _ => (&button.label, button.hint.as_str()),
            };
            let Button { role, on, .. } = *button;
            let (label, hint, usable) = (label.clone(), hint.to_owned(), button.barred.is_none());
            let mut field = button.field.as_deref().cloned();
            if let Some(Field::Footholds(footholds)) = &mut field {
                footholds.retain(|foothold| self.is_explored(foothold.at));
            }
            let sketches = self.known_sketches(&button.sketches, &seen);
            let option = PlayersOption { label, hint, role, usable, on, field, sketches, pick };
            (!button.private).then_some(option)
        };
        let of = |menu: Option<&Menu>, pick: &dyn Fn(usize) -> Pick| -> Vec<PlayersOption> {
            let buttons = menu
                .filter(|menu| menu.side == Side::Party)
                .into_iter()
                .flat_map(|menu| &menu.buttons);
            buttons.enumerate().filter_map(|(index, button)| option(pick(index), button)).collect()
        };
        let mut options = of(self.menu().filter(|_| self.controller.is_none()), &Pick::Answer);
        for (offer, menu) in self.offers.iter().enumerate() {
            let offered = of(Some(menu), &|index| Pick::Offer(offer, index));
            options.extend(offered.into_iter().filter(|option| option.role != Role::Decline));
        }
        if self.prompt.wants_dice() && self.acting().is_some_and(|c| c.side == Side::Party) {
            let (label, hint) = ("Roll".to_owned(), String::new());
            options.push(PlayersOption {
                label,
                hint,
                role: Role::Confirm,
                usable: true,
                on: false,
                field: None,
                sketches: Vec::new(),
                pick: Pick::Roll,
            });
        }
        options
    }
}
