//! The sheet: the level as it is painted, with what only its maker sees drawn over it.

use bevy::math::{Rect, Vec2};
use bevy_egui::egui::{
    self, Align2, Color32, Painter, PointerButton, Sense, Shape, Stroke, Ui, vec2,
};
use icondata_mdi as mdi;

use super::{Bench, gestures::Preview, kit::Pen};
use crate::{
    app::{
        board::{Viewpoint, markers, overlay},
        gm::{lamp, map_view::navigation},
        input::Shortcut,
        theme::{self, shapes},
    },
    map::{Grid, Map, Outline, Segment, edit::Part},
    paint::Layers,
    table::PortalState,
};

const LARGEST_FITTED_CELL: f32 = 56.0;
const SMALLEST_RULED_CELL: f32 = 9.0;

#[derive(Clone, Copy)]
struct Sheet<'a> {
    painter: &'a Painter,
    viewpoint: Viewpoint,
}

pub(super) fn ui(ui: &mut Ui, bench: &mut Bench, seconds: f32) {
    let board = ui.available_rect_before_wrap();
    ui.set_clip_rect(board);
    let ground = ui.allocate_rect(board, Sense::CLICK | Sense::DRAG);
    let viewpoint = steer(ui, &ground, bench, seconds);
    bench.obey_keys(viewpoint.map_from_screen(ground.hover_pos().unwrap_or(board.center())));
    let preview = bench.point(ui, &ground, viewpoint);
    let (level, (survey, above)) = (bench.level(), bench.surveys());
    let map = preview.level.as_ref().unwrap_or(&level);
    let sheet = Sheet { painter: ui.painter(), viewpoint };

    let lit = !bench.state.unlit || bench.state.kit.pen == Pen::Light;
    let layers = Layers { terrain: true, lit, ..Layers::default() };
    let painter = &mut bench.desk.workshop.painter;
    ui.painter().rect_filled(board, 0, theme::VOID);
    let is_same = painter.subject().is_some_and(|old| old.1 == layers && old.0 == *map);
    painter.ask(ui.ctx(), (!is_same).then(|| (map.clone(), layers)), viewpoint, board);
    painter.show(ui.painter(), viewpoint);
    let (is_behind, fault) = (painter.is_behind(), painter.fault.clone());
    sheet.rule(viewpoint.cells_in(board), map.picture.is_some(), bench.state.kit.pen == Pen::Grid);
    above.iter().for_each(|above| sheet.rings(&above.floor, (1.0, theme::FAINT)));
    if map.picture.is_some() {
        sheet.rings(&survey.floor, (4.0, theme::VOID));
        sheet.rings(&survey.floor, (2.0, theme::ACCENT));
        sheet.unpainted(map);
    } else if is_behind && preview.level.is_none() {
        // The walls follow a stroke at once, and their paint a moment later.
        sheet.rings(&survey.floor, (2.0, theme::STONE));
    }
    sheet.fixtures(map);
    sheet.parts(map, bench.state.sitting.selection.iter(), theme::HERO);
    sheet.preview(map, &preview, bench);

    let (words, ink) = match &fault {
        Some(fault) => (format!("The map cannot be shown: {fault}."), theme::FOE),
        None => (bench.state.kit.hint().to_owned(), theme::TEXT),
    };
    let at = board.center_bottom() - vec2(0.0, 8.0);
    shapes::pill(ui.painter(), at, Align2::CENTER_BOTTOM, &words, theme::regular(13.0), ink);
    view_tools_ui(ui, bench, board);
}

fn steer(ui: &Ui, ground: &egui::Response, bench: &mut Bench, seconds: f32) -> Viewpoint {
    let board = ground.rect;
    let mut viewpoint = bench.state.sitting.viewpoint.unwrap_or_else(|| {
        let map = &bench.draft.finished().levels[bench.draft.level()];
        let corner = map.origin.as_vec2();
        let clear = board.shrink(8.0).with_max_y(board.bottom() - 32.0);
        Viewpoint::fitting(
            Rect::from_corners(corner, corner + map.size),
            clear,
            LARGEST_FITTED_CELL,
            0,
        )
    });
    let is_hidden = |at: &Vec2| !board.shrink(40.0).contains(viewpoint.screen_from_map(*at));
    if let Some(at) = bench.state.sitting.sought.take().filter(is_hidden) {
        viewpoint = Viewpoint::centred(at, board.center(), viewpoint.cell_in_points, 0);
    }
    if !ground.dragged_by(PointerButton::Primary) {
        viewpoint.origin += ground.drag_delta();
    }
    *bench
        .state
        .sitting
        .viewpoint
        .insert(navigation::roam(ui, ground, bench.desk, viewpoint, seconds))
}

fn view_tools_ui(ui: &Ui, bench: &mut Bench, board: egui::Rect) {
    let area = egui::Area::new("sheet tools".into()).fixed_pos(board.min + vec2(8.0, 8.0));
    area.fade_in(false).show(ui.ctx(), |ui| {
        theme::widgets::card(theme::PANEL).inner_margin(3).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let Bench { desk, state, .. } = bench;
            let lit = "Show the light as the players will get it";
            state.unlit ^=
                desk.tool(ui, mdi::MdiThemeLightDark, Shortcut::Walls, lit, 30.0, !state.unlit);
            let viewpoint = &mut state.sitting.viewpoint;
            let (fits, steps) = navigation::zoom_ui(ui, desk, 30.0);
            *viewpoint = viewpoint
                .filter(|_| !fits)
                .map(|it| navigation::stepped(it, steps, board.center()));
        });
    });
}

impl Sheet<'_> {
    fn rect(self, cells: Rect) -> egui::Rect {
        let [min, max] =
            [cells.min, cells.max].map(|corner| self.viewpoint.screen_from_map(corner));
        egui::Rect::from_min_max(min, max)
    }

    fn line(self, Segment(a, b): Segment, stroke: impl Into<Stroke>) {
        let ends = [a, b].map(|end| self.viewpoint.screen_from_map(end));
        if egui::Rect::from_two_pos(ends[0], ends[1]).intersects(self.painter.clip_rect()) {
            self.painter.line_segment(ends, stroke);
        }
    }

    fn rings(self, rings: &[Outline], stroke: impl Into<Stroke> + Copy) {
        rings
            .iter()
            .flat_map(|ring| Segment::around(ring))
            .for_each(|side| self.line(side, stroke));
    }

    fn rule(self, cells: Rect, over_picture: bool, boldly: bool) {
        let ink = match (over_picture, boldly) {
            (true, true) => theme::HERO,
            (true, false) => theme::wash(theme::HERO, 0.14),
            (false, _) => theme::wash(theme::FAINT, 0.12),
        };
        if self.viewpoint.cell_in_points >= SMALLEST_RULED_CELL {
            Grid::Square.lines(cells).into_iter().for_each(|line| self.line(line, (1.0, ink)));
        }
    }

    /// What lies unseen over a picture.
    fn unpainted(self, map: &Map) {
        overlay::walls(
            self.painter,
            self.viewpoint,
            &Map {
                size: map.size,
                walls: map.walls.clone(),
                objects: map.objects.clone(),
                pillars: map.pillars.clone(),
                portals: map.portals.clone(),
                ..Map::default()
            },
        );
        map.water.iter().for_each(|pool| self.rings(&pool.rings(), (1.5, theme::MIST)));
    }

    fn fixtures(self, map: &Map) {
        let Self { painter, viewpoint } = self;
        for portal in &map.portals {
            let state = PortalState { kind: portal.kind, open: false, locked: portal.locked };
            overlay::portal(painter, viewpoint, portal.span, state);
        }
        map.traps
            .iter()
            .for_each(|it| markers::trap(painter, viewpoint, it, map.mark_of(it), false));
        let linked = map.stairs.iter().filter(|it| it.link.is_some());
        linked.for_each(|it| markers::stairs(painter, viewpoint, it));
        let radius = 0.8 * markers::radius(viewpoint);
        map.lights.iter().for_each(|it| lamp::bulb(painter, viewpoint, it, radius));
        map.treasures.iter().for_each(|it| markers::treasure(painter, viewpoint, it, false));
        map.ambushes.iter().for_each(|it| markers::ambush(painter, viewpoint, it, false));
        map.notes.iter().zip(1..).for_each(|(it, n)| markers::note(painter, viewpoint, it.at, n));
    }

    fn parts<'p>(self, map: &Map, parts: impl Iterator<Item = &'p Part>, ink: Color32) {
        let rings: Vec<Outline> = parts.flat_map(|part| map.rings_of(*part)).collect();
        self.rings(&rings, (4.0, theme::VOID));
        self.rings(&rings, (2.0, ink));
    }

    fn preview(self, map: &Map, preview: &Preview, bench: &Bench) {
        let Self { painter, viewpoint } = self;
        let is_new = |part: &&Part| !bench.state.sitting.selection.contains(part);
        self.parts(map, preview.parts.iter().filter(is_new), theme::TEXT);
        let line: Vec<_> = preview.line.iter().map(|it| viewpoint.screen_from_map(*it)).collect();
        line.iter().for_each(|at| _ = painter.circle(*at, 4.0, theme::ACCENT, (1.0, theme::VOID)));
        painter.add(Shape::line(line, (1.5, theme::ACCENT)));
        let Some(area) = preview.area else { return };
        if bench.state.kit.has_nib() {
            let size = (area.size() * 10.0).round() / 10.0;
            let (at, words) =
                (self.rect(area).center_top() - vec2(0.0, 8.0), format!("{} × {}", size.x, size.y));
            shapes::pill(
                painter,
                at,
                Align2::CENTER_BOTTOM,
                &words,
                theme::bold(13.0),
                theme::ACCENT,
            );
            return;
        }
        let squares =
            if bench.state.kit.pen == Pen::Grid { bench.state.kit.squares } else { [1, 1].into() };
        for axis in 0..2 {
            for step in 0..=squares[axis] {
                let (mut from, mut to) = (area.min, area.max);
                from[axis] += area.size()[axis] * step as f32 / squares[axis] as f32;
                to[axis] = from[axis];
                self.line(Segment(from, to), (1.5, theme::ACCENT));
            }
        }
    }
}
