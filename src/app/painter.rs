//! Paints what a window shows of a drawing or of the world, on a thread of its own. Until a new
//! picture comes, the last one stays in its place.

use std::sync::{Arc, mpsc};

use bevy_egui::egui::{self, Color32, ColorImage, TextureHandle};
use image::RgbaImage;

use super::{
    board::Viewpoint,
    jobs::{Inbox, Jobs},
    theme::pictures,
};
use crate::{
    map::Map,
    paint::{Cartographer, Chart, Easel, Frame, Layers},
};

/// Along either side of a picture: a 4K screen's, unless the GPU takes fewer.
const MOST_PIXELS: usize = 3840;

pub trait Subject: Send + Sync + 'static {
    /// What is worth keeping from one picture to the next.
    type Tools: Default;

    fn paint(&self, tools: &mut Self::Tools, frame: Frame) -> Result<RgbaImage, String>;
}

/// A level of a draft, on its sheet.
impl Subject for (Map, Layers) {
    type Tools = Easel;

    fn paint(&self, easel: &mut Easel, frame: Frame) -> Result<RgbaImage, String> {
        let map = self.0.clone().cut_out();
        map.fault().map_or(Ok(()), Err)?;
        let (origin, mut cells) = (map.origin.as_vec2(), frame.cells);
        (cells.min, cells.max) = (cells.min - origin, cells.max - origin);
        easel.paint(&map, Frame { cells, ..frame }, self.1)
    }
}

impl Subject for Chart {
    type Tools = Cartographer;

    fn paint(&self, cartographer: &mut Cartographer, frame: Frame) -> Result<RgbaImage, String> {
        cartographer.paint(self, frame)
    }
}

type Commission<S> = (Arc<S>, Frame);

pub struct Painter<S> {
    /// `None` lets go of the tools.
    commissions: mpsc::Sender<Option<Commission<S>>>,
    finished: Inbox<(Commission<S>, Result<ColorImage, String>)>,
    asked: Option<Commission<S>>,
    shown: Option<(Commission<S>, TextureHandle)>,
    /// Why the last picture could not be painted.
    pub fault: Option<String>,
}

impl<S: Subject> Painter<S> {
    pub fn new(jobs: &Jobs) -> Self {
        let (commissions, waiting) = mpsc::channel::<Option<Commission<S>>>();
        let finished = jobs.spawn(move |outbox| {
            let mut tools = S::Tools::default();
            while let Ok(first) = waiting.recv() {
                let Some((subject, frame)) = waiting.try_iter().last().unwrap_or(first) else {
                    tools = S::Tools::default();
                    continue;
                };
                let picture = subject.paint(&mut tools, frame).map(|picture| {
                    let size = [picture.width(), picture.height()].map(|side| side as usize);
                    ColorImage::from_rgba_premultiplied(size, &picture)
                });
                outbox.send(((subject, frame), picture));
            }
        });
        Self { commissions, finished, asked: None, shown: None, fault: None }
    }

    pub fn forget(&mut self) {
        (self.asked, self.shown, self.fault) = (None, None, None);
        _ = self.commissions.send(None);
    }

    /// What it was last asked to paint.
    pub fn subject(&self) -> Option<&S> {
        self.asked.as_ref().map(|(subject, _)| &**subject)
    }

    /// Asks for what this part of a window shows of a `fresh` subject, or else of the last one.
    pub fn ask(
        &mut self,
        ctx: &egui::Context,
        fresh: Option<S>,
        viewpoint: Viewpoint,
        area: egui::Rect,
    ) {
        let most = ctx.input(|input| input.max_texture_side.min(MOST_PIXELS)) - 1;
        let density = ctx.pixels_per_point().min(most as f32 / area.size().max_elem());
        let frame = Frame {
            cells: viewpoint.cells_in(area),
            pixels_per_cell: viewpoint.cell_in_points * density,
        };
        let moved = self.asked.as_ref().filter(|(_, old)| *old != frame);
        if let Some(subject) = fresh.map(Arc::new).or(moved.map(|(subject, _)| subject.clone())) {
            self.asked = Some((subject, frame));
            _ = self.commissions.send(self.asked.clone());
        }
    }

    /// Lays the latest picture where it belongs, however the view is turned.
    pub fn show(&mut self, painter: &egui::Painter, viewpoint: Viewpoint) {
        let last = std::iter::from_fn(|| self.finished.take()).last();
        if let Some((commission, picture)) = last.filter(|_| self.asked.is_some()) {
            self.fault = picture.as_ref().err().cloned();
            let load = |it| pictures::load(painter.ctx(), "painting", it);
            self.shown = picture.ok().map(|picture| (commission, load(picture)));
        }
        let Some(((_, Frame { cells, .. }), texture)) = &self.shown else { return };
        let mut mesh = egui::Mesh::with_texture(texture.id());
        for corner in [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]] {
            let pos = viewpoint
                .screen_from_map(cells.min + cells.size() * bevy::math::Vec2::from(corner));
            mesh.vertices.push(egui::epaint::Vertex {
                pos,
                uv: corner.into(),
                color: Color32::WHITE,
            });
        }
        mesh.indices.extend([0, 1, 2, 0, 2, 3]);
        painter.add(mesh);
    }

    /// Whether the picture is of an earlier subject.
    pub fn is_behind(&self) -> bool {
        let both = self.asked.as_ref().zip(self.shown.as_ref());
        !both.is_some_and(|(asked, (shown, _))| Arc::ptr_eq(&asked.0, &shown.0))
    }
}
