//! The GM's window. Each panel reads the view and gives orders.

mod action_bar;
mod bestiary;
mod campaign_menu;
mod checkpoints;
mod clocks;
mod desk;
mod difficulty;
mod explanation;
mod handouts;
mod inspector;
mod keys;
mod lamp;
mod log;
mod map_view;
mod menu;
mod pages;
mod pilot_bar;
mod practice;
mod prep;
mod real_dice;
mod roll_box;
mod roster;
mod scenes;
mod search;
mod stock_cards;
mod tips;
mod token;
mod top_bar;
mod tv_menu;
mod world;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContext, EguiPrimaryContextPass, PrimaryEguiContext, egui};
use desk::Desk;
use leafwing_input_manager::prelude::ActionState;

use super::{
    Screen,
    board::{Backdrops, Viewpoint},
    dice_tray::TrayPictures,
    forecaster::Forecaster,
    input::{Focus, Shortcut, Typing},
    library::Chore,
    notices::{Notices, ShowNotices},
    opening::{Errands, Request},
    pilot::Pilot,
    playback::Playback,
    practice::Steward,
    rater::Rater,
    session::{Give, Session},
    settings::Preferences,
    sheets::Book,
    theme,
    tv::{Stagehand, TvControls, is_mirroring},
    workshop::Workshop,
    world::{Charts, Guide},
};
use crate::table::{CreatureId, Prompt};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Panels>()
        .add_systems(OnExit(Screen::Table), |mut panels: ResMut<Panels>| *panels = default())
        .add_systems(
            EguiPrimaryContextPass,
            show.before(ShowNotices)
                .run_if(in_state(Screen::Table))
                .run_if(resource_exists::<Session>)
                .run_if(not(is_mirroring)),
        );
}

/// What the window remembers between frames. None of it is part of the game.
#[derive(Resource, Default)]
struct Panels {
    selected: Vec<CreatureId>,
    bestiary: bestiary::State,
    map: map_view::State,
    pages: pages::State,
    prep: prep::State,
    world: world::State,
    /// A dungeon is being tried, and the curtain was like this before.
    trial: Option<bool>,
    tab: inspector::Tab,
    keys_open: bool,
    search: Option<search::State>,
    tips: tips::State,
    menu: menu::State,
    /// The choice that the pointer was over in the last frame.
    pointed: Option<usize>,
    /// Whoever the roster last scrolled to.
    followed: Option<CreatureId>,
    real_dice: real_dice::State,
    roll: roll_box::State,
}

/// What the map needs besides the desk.
#[derive(SystemParam)]
struct Scenery<'w> {
    trays: Res<'w, TrayPictures>,
    backdrops: Res<'w, Backdrops>,
    errands: Res<'w, Errands>,
    time: Res<'w, Time>,
}

fn show(
    camera: Single<(&mut EguiContext, &mut Viewpoint), With<PrimaryEguiContext>>,
    (session, playback, scenery): (Res<Session>, Res<Playback>, Scenery),
    (keys, mut notices): (Single<&ActionState<Shortcut>>, ResMut<Notices>),
    (mut panels, mut preferences, mut focus): (ResMut<Panels>, ResMut<Preferences>, ResMut<Focus>),
    (mut tv, mut stagehand, mut workshop, mut charts, mut guide): (
        TvControls,
        ResMut<Stagehand>,
        ResMut<Workshop>,
        ResMut<Charts>,
        ResMut<Guide>,
    ),
    (mut pilot, mut forecaster, mut rater, mut steward): (
        ResMut<Pilot>,
        ResMut<Forecaster>,
        ResMut<Rater>,
        ResMut<Steward>,
    ),
    (mut give, mut requests, mut chores): (
        MessageWriter<Give>,
        MessageWriter<Request>,
        MessageWriter<Chore>,
    ),
) {
    let (mut context, mut viewpoint) = camera.into_inner();
    let Some(ctx) = theme::ready(&mut context) else { return };
    let home = preferences.home.clone();
    let mut desk = Desk {
        home: &home,
        pilot: &mut pilot,
        forecaster: &mut forecaster,
        rater: &mut rater,
        steward: &mut steward,
        workshop: &mut workshop,
        charts: &mut charts,
        guide: &mut guide,
        notices: &mut notices,
        view: &playback.shown,
        session: &session,
        playback: &playback,
        panels: &mut panels,
        settings: &mut preferences,
        stagehand: &mut stagehand,
        tv_is_open: tv.open.0,
        keys: (ctx.current_pass_index() == 0).then_some(*keys),
        extending: keys.pressed(&Shortcut::Extend),
        pointed: None,
        summoned: None,
        given: Vec::new(),
        requests: Vec::new(),
        chores: Vec::new(),
    };
    let mut ui = theme::window_ui(&ctx);
    prep::follow_trial(&mut desk);
    panel(egui::Panel::top("top"), 44.0)
        .frame(side_frame(egui::Margin::symmetric(12, 0)))
        .show(&mut ui, |ui| top_bar::ui(ui, &mut desk, &mut tv));
    top_bar::warning_ui(&mut ui, &desk);
    desk.stagehand.route = None;
    desk.workshop.is_showing = desk.is_at_maps();
    let board = if desk.is_drawing() {
        prep::ui(&mut ui, &mut desk, scenery.time.delta_secs());
        None
    } else if desk.is_in_world() {
        world::ui(&mut ui, &mut desk, &scenery)
    } else {
        table_ui(&mut ui, &mut desk, &mut viewpoint, &scenery)
    };
    let doing = desk.workshop.doing().inspect(|doing| prep::waiting_ui(&ctx, doing));
    search::ui(&ctx, &mut desk);
    tips::watch(&mut desk);
    desk.panels.keys_open |= desk.pressed(Shortcut::Keys);
    if desk.panels.keys_open {
        keys::ui(&ctx, &mut desk, &mut focus.capture);
    }
    if std::mem::replace(&mut desk.panels.pointed, desk.pointed) != desk.pointed {
        ctx.request_repaint();
    }
    desk.stagehand.hero = desk.panels.selected.first().copied();

    focus.pointer_on_board =
        board.zip(ctx.pointer_latest_pos()).is_some_and(|(board, at)| board.contains(at));
    focus.typing = match ctx.memory(egui::Memory::focused) {
        Some(id) if id == real_dice::field_id() => Typing::Dice,
        // An open menu has the keyboard too, so that the Esc which closes it does nothing else.
        _ if ctx.text_edit_focused()
            || ctx.any_popup_open()
            || desk.panels.keys_open
            || desk.panels.search.is_some()
            || doing.is_some() =>
        {
            Typing::Text
        }
        _ => Typing::No,
    };
    focus.summoned = focus.summoned.or(desk.summoned);
    give.write_batch(desk.given);
    requests.write_batch(desk.requests);
    chores.write_batch(desk.chores);
}

fn panel(panel: egui::Panel, size: f32) -> egui::Panel {
    panel.exact_size(size).resizable(false).show_separator_line(false)
}

fn side_frame(margin: egui::Margin) -> egui::Frame {
    egui::Frame::new().fill(theme::PANEL).inner_margin(margin)
}

fn page_frame() -> egui::Frame {
    egui::Frame::new().fill(theme::WELL).inner_margin(egui::Margin::symmetric(16, 12))
}

/// All that is under the top bar. Returns where the map is, if it is showing.
fn table_ui(
    ui: &mut egui::Ui,
    desk: &mut Desk,
    viewpoint: &mut Viewpoint,
    scenery: &Scenery,
) -> Option<egui::Rect> {
    // Before anything that can change the selection, so that a half-typed edit is not lost.
    panel(egui::Panel::right("right"), 296.0).frame(side_frame(10.into())).show(ui, |ui| {
        if desk.is_solo() {
            return practice::inspector_ui(ui, desk);
        }
        panel(egui::Panel::bottom("roll"), roll_box::height(desk))
            .frame(egui::Frame::NONE)
            .show(ui, |ui| roll_box::ui(ui, desk));
        tips::ui(ui, desk);
        // In a low window the log would run over the tip.
        ui.shrink_clip_rect(ui.clip_rect().with_max_y(ui.available_rect_before_wrap().bottom()));
        inspector::ui(ui, desk);
    });
    panel(egui::Panel::left("left"), 228.0).frame(side_frame(8.into())).show(ui, |ui| {
        if desk.panels.bestiary.open { bestiary::ui(ui, desk) } else { roster::ui(ui, desk) }
    });
    let board = ui.available_rect_before_wrap();
    let book = desk.panels.pages.book.filter(|book| !desk.is_solo() && *book != Book::World);
    let camp = desk.practice().filter(|practice| practice.bout.is_none());
    if desk.steward.is_busy() {
        practice::waiting_ui(ui);
    } else if let Some(book) = book {
        pages::ui(ui, desk, book);
    } else if let Some(practice) = camp {
        practice::setup::ui(ui, desk, practice);
        if desk.view.prompt != Prompt::Nothing {
            action_bar::ui(ui.ctx(), board, desk);
        }
    } else {
        map_view::ui(ui, desk, viewpoint, scenery);
        action_bar::ui(ui.ctx(), board, desk);
        return Some(board);
    }
    None
}
