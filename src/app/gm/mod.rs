//! The GM's window. Each panel reads the view and gives orders.

mod action_bar;
mod bestiary;
mod checkpoints;
mod clocks;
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
use leafwing_input_manager::prelude::ActionState;

use super::{
    Screen,
    attaching::Purpose,
    board::{Backdrops, Viewpoint},
    dice_tray::TrayPictures,
    forecaster::Forecaster,
    input::{Focus, Shortcut, Typing},
    library::Chore,
    opening::{Errands, Request},
    pilot::Pilot,
    playback::Playback,
    practice::Steward,
    rater::Rater,
    session::{Give, Session},
    settings::{Preferences, Settings},
    sheets::Book,
    theme::{self, fields, icons::Glyph, widgets},
    tv::{Stagehand, TvControls, is_mirroring},
    workshop::Workshop,
    world::{Charts, Guide},
};
use crate::{
    campaign::Home,
    table::{CreatureId, CreatureView, Order, Prompt, SceneOrder, View},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Panels>()
        .add_systems(OnExit(Screen::Table), |mut panels: ResMut<Panels>| *panels = default())
        .add_systems(
            EguiPrimaryContextPass,
            show.run_if(in_state(Screen::Table))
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

/// What every panel is handed.
struct Desk<'a> {
    view: &'a View,
    session: &'a Session,
    playback: &'a Playback,
    panels: &'a mut Panels,
    settings: &'a mut Settings,
    stagehand: &'a mut Stagehand,
    home: &'a Home,
    pilot: &'a mut Pilot,
    forecaster: &'a mut Forecaster,
    rater: &'a mut Rater,
    steward: &'a mut Steward,
    workshop: &'a mut Workshop,
    charts: &'a mut Charts,
    guide: &'a mut Guide,
    tv_is_open: bool,
    /// `None` when egui lays a frame out a second time, so that a key counts once.
    keys: Option<&'a ActionState<Shortcut>>,
    extending: bool,
    /// The choice that the pointer is over, as a button or as a creature.
    pointed: Option<usize>,
    summoned: Option<Shortcut>,
    given: Vec<Give>,
    requests: Vec<Request>,
    chores: Vec<Chore>,
}

impl<'a> Desk<'a> {
    fn order(&mut self, order: Order) {
        self.given.push(Give::Order(order));
    }

    fn pressed(&self, shortcut: Shortcut) -> bool {
        self.keys.is_some_and(|keys| keys.just_pressed(&shortcut))
    }

    /// Whether the button was clicked or its key pressed. The tooltip names the key.
    fn triggered(&self, button: egui::Response, shortcut: Shortcut, what: &str) -> bool {
        let enabled = button.enabled();
        let button = button.on_hover_ui(|ui| _ = ui.label(self.settings.tip(shortcut, what)));
        button.clicked() || (enabled && self.pressed(shortcut))
    }

    /// An icon button with a key.
    fn tool(
        &self,
        ui: &mut egui::Ui,
        glyph: Glyph,
        shortcut: Shortcut,
        what: &str,
        side: f32,
        on: bool,
    ) -> bool {
        self.triggered(widgets::bare_tool(ui, glyph, side, on), shortcut, what)
    }

    fn stage(&mut self, order: SceneOrder) {
        self.order(Order::Scene(order));
    }

    /// A button that asks for a file, and a field for its path.
    fn attach_ui(&mut self, ui: &mut egui::Ui, glyph: Glyph, label: &str, purpose: Purpose) {
        let browse = ui.add(widgets::with_icon(ui, glyph, label)).clicked();
        let path = fields::path(ui, label);
        if browse || path.is_some() {
            self.requests.push(Request::Attach(purpose, path));
        }
    }

    /// The selection, or else whoever is acting.
    fn subjects(&self) -> Vec<&'a CreatureView> {
        let selected: Vec<_> =
            self.panels.selected.iter().filter_map(|id| self.view.creature(*id)).collect();
        if selected.is_empty() { self.view.acting().into_iter().collect() } else { selected }
    }

    fn select(&mut self, id: CreatureId) {
        let selected = &mut self.panels.selected;
        match selected.iter().position(|other| *other == id) {
            Some(index) if self.extending => _ = selected.remove(index),
            None if self.extending => selected.push(id),
            _ => *selected = vec![id],
        }
        self.panels.bestiary.preview = None;
    }

    /// A click on a creature's token or row: an answer if it is one, and otherwise a selection.
    fn click(&mut self, id: CreatureId, response: &egui::Response) {
        let answer = action_bar::answer_for(self, id).filter(|(_, button)| button.barred.is_none());
        if response.hovered() {
            self.pointed = answer.map(|(index, _)| index);
        }
        match answer.filter(|_| response.clicked() && !self.extending) {
            Some((index, _)) => self.answer(index),
            None if response.clicked() || response.secondary_clicked() => self.select(id),
            None => {}
        }
    }

    /// Answering hands the inspector back to whoever is acting.
    fn answer(&mut self, index: usize) {
        self.panels.selected.clear();
        self.order(Order::Answer(index));
    }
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
    keys: Single<&ActionState<Shortcut>>,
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
