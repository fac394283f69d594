//! The gamepad that is passed round the table: a cursor on the TV, and the party's options.

use bevy::prelude::*;
use bevy_egui::egui;
use leafwing_input_manager::prelude::ActionState;

use super::{Stagehand, hud::Hud};
use crate::{
    app::{
        AppSystems,
        board::{Viewpoint, tokens, turned},
        input::{Direction, Shortcut},
        playback::Playback,
        session::Give,
        settings::Preferences,
        theme::{self, icons},
        wake::Awake,
    },
    table::{Change, Figure, Order, PlayersView, Role, Side},
};

const CELLS_PER_SECOND: f32 = 9.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, obey.before(AppSystems::Obey).run_if(resource_exists::<Playback>));
}

#[derive(Default)]
pub(super) struct Pad {
    pub(super) cursor: Option<Vec2>,
    /// The label of the option that is pointed at. Options show only once the pad has been used.
    pointed: Option<String>,
}

impl Pad {
    /// When the option pointed at has gone, the likeliest next step takes its place.
    pub(super) fn highlighted(&self, view: &PlayersView) -> Option<usize> {
        let label = self.pointed.as_ref()?;
        let first = |wanted: &dyn Fn(Role) -> bool| {
            view.options.iter().position(|o| o.usable && wanted(o.role))
        };
        let same = view.options.iter().position(|option| option.usable && option.label == *label);
        same.or_else(|| first(&|role| matches!(role, Role::Confirm | Role::Decline)))
            .or_else(|| first(&|role| matches!(role, Role::Target(_))))
            .or_else(|| first(&|_| true))
    }

    pub(super) fn paint(&self, hud: &Hud, view: &PlayersView, viewpoint: Viewpoint) {
        if let Some(cursor) = self.cursor {
            let at = viewpoint.screen_from_map(cursor);
            for (side, color) in [(64.0, theme::VOID), (56.0, theme::TEXT)] {
                icons::paint(hud.painter, icondata_mdi::MdiCrosshairs, at, side * hud.unit, color);
            }
        }
        let pointed = self.highlighted(view).map(|index| view.options[index].role);
        for figure in view
            .figures
            .iter()
            .filter(|f| [Role::Target(f.id), Role::Switch(f.id)].map(Some).contains(&pointed))
        {
            let (at, radius) = (
                viewpoint.screen_from_map(figure.pos_in_cells),
                tokens::radius(viewpoint, figure.size),
            );
            hud.painter.circle_stroke(at, radius * 1.4, (6.0 * hud.unit, theme::TEXT));
        }
    }
}

/// The acting hero, or outside a conflict the party's leader.
fn mover(playback: &Playback) -> Option<&Figure> {
    let view = &playback.players;
    let moves = |figure: &&Figure| {
        if playback.shown.conflict.round().is_some() {
            figure.acting
        } else {
            view.leader == Some(figure.id)
        }
    };
    view.figures.iter().filter(|figure| figure.side == Side::Party).find(moves)
}

fn obey(
    keys: Single<&ActionState<Shortcut>>,
    (mut playback, preferences, time): (ResMut<Playback>, Res<Preferences>, Res<Time>),
    mut stagehand: ResMut<Stagehand>,
    mut give: MessageWriter<Give>,
    mut awake: ResMut<Awake>,
) {
    let pressed = |shortcut| keys.just_pressed(&shortcut);
    if playback.is_behind() {
        return if pressed(Shortcut::Pick) {
            playback.skip()
        };
    }
    let (view, stagehand) = (&playback.players, &mut *stagehand);
    let start = mover(&playback)
        .map(|figure| figure.pos_in_cells)
        .or(stagehand.frame.map(|frame| frame.cells.center()));
    let stick = keys.clamped_axis_pair(&Shortcut::Cursor)
        * Vec2::new(1.0, -1.0)
        * CELLS_PER_SECOND
        * time.delta_secs().min(0.1);
    let steps = Direction::ALL
        .into_iter()
        .filter(|way| pressed(Shortcut::Point(*way)))
        .map(Direction::offset);
    let push = steps.sum::<Vec2>() + stick;
    // The world map has no cursor.
    stagehand.pad.cursor.take_if(|_| view.world.is_some());
    if push != Vec2::ZERO && view.world.is_none() {
        // Up is away from the players, however the map and the panels are turned.
        let push = turned(
            egui::vec2(push.x, push.y),
            4 + preferences.tv_facing as u8 - preferences.tv_turns % 4,
        );
        let moved = stagehand.pad.cursor.or(start).map(|at| at + Vec2::new(push.x, push.y));
        stagehand.pad.cursor = moved
            .zip(stagehand.frame)
            .map(|(at, frame)| at.clamp(frame.cells.min, frame.cells.max));
        // With the options showing, steering the cursor turns to the one that it answers.
        let ground = view.options.iter().find(|option| option.role == Role::Ground);
        if let Some((pointed, ground)) = stagehand.pad.pointed.as_mut().zip(ground) {
            pointed.clone_from(&ground.label);
        }
        awake.stir();
    }
    if let Some(at) = stagehand.pad.cursor.or(start).filter(|_| pressed(Shortcut::Ping)) {
        stagehand.ping(at);
    }
    if let Some((field, cursor)) = view.field().zip(stagehand.pad.cursor) {
        let on_ground =
            stagehand.pad.highlighted(view).is_none_or(|i| view.options[i].role == Role::Ground);
        if pressed(Shortcut::Walk) || (on_ground && pressed(Shortcut::Pick)) {
            if let Some(at) = field.point(cursor) {
                give.write(Give::Order(Order::Point(at)));
                stagehand.pad.cursor = None;
                stagehand.pad.pointed.iter_mut().for_each(String::clear);
            }
            return;
        }
    }
    if let Some((figure, to)) =
        mover(&playback).zip(stagehand.pad.cursor).filter(|_| pressed(Shortcut::Walk))
    {
        // Players walk only over ground that they know; the GM's hand alone jumps walls.
        let place = &playback.shown.live.place;
        let route = place.footing().route(figure.pos_in_cells, place.snap(to, figure.size));
        let is_known = route
            .is_some_and(|route| route.points.iter().all(|point| view.ground.is_explored(*point)));
        // With no GM, the table sees to that itself, and opens doors on the way.
        if is_known || playback.shown.delve.is_some() {
            let marching = playback.shown.conflict.round().is_none();
            give.write(Give::Order(if marching {
                Order::March(figure.id, to)
            } else {
                Order::Change(vec![(figure.id, Change::Move(to))])
            }));
            stagehand.pad.cursor = None;
        }
    }

    let turn = isize::from(pressed(Shortcut::Next)) - isize::from(pressed(Shortcut::Previous));
    if turn == 0 && !pressed(Shortcut::Pick) && !pressed(Shortcut::Unpick) {
        return;
    }
    awake.stir();
    let Some(index) = stagehand.pad.highlighted(view) else {
        stagehand.pad.pointed = Some(String::new());
        return;
    };
    let count = view.options.len() as isize;
    let around = (1..=count)
        .map(|step| &view.options[(index as isize + turn * step).rem_euclid(count) as usize]);
    let back = view.options.iter().find(|option| option.role == Role::Back);
    let chosen = if pressed(Shortcut::Pick) {
        Some(&view.options[index])
    } else {
        back.filter(|_| turn == 0)
    };
    if chosen.is_some_and(|option| option.role == Role::Ground) {
        stagehand.pad.cursor = start;
        return;
    }
    give.write_batch(chosen.map(|option| Give::Order(option.order())));
    stagehand.pad.pointed = match chosen {
        Some(_) => Some(String::new()),
        None if turn == 0 => None,
        None => around.into_iter().find(|option| option.usable).map(|option| option.label.clone()),
    };
}
