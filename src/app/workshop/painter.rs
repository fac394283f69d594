//! Paints what the drawing board shows, on a thread of its own. Until a new picture comes, the
//! last one stays in its place on the sheet.

use std::sync::{Arc, mpsc};

use bevy::math::Rect;
use bevy_egui::egui::{self, ColorImage, TextureHandle};

use crate::{
    app::{
        jobs::{Inbox, Jobs},
        theme::pictures,
    },
    map::Map,
    paint::{Easel, Frame, Layers},
};

#[derive(Clone, PartialEq)]
struct Commission {
    /// A level of a draft, on its sheet.
    map: Arc<Map>,
    frame: Frame,
    layers: Layers,
}

pub struct Painter {
    /// `None` lets go of the decoded pictures.
    commissions: mpsc::Sender<Option<Commission>>,
    finished: Inbox<(Commission, Result<ColorImage, String>)>,
    asked: Option<Commission>,
    shown: Option<(Commission, TextureHandle)>,
    /// Why the last picture could not be painted.
    pub fault: Option<String>,
}

impl Painter {
    pub(super) fn new(jobs: &Jobs) -> Self {
        let (commissions, waiting) = mpsc::channel::<Option<Commission>>();
        let finished = jobs.spawn(move |outbox| {
            let mut easel = Easel::default();
            while let Ok(first) = waiting.recv() {
                let Some(newest) = waiting.try_iter().last().unwrap_or(first) else {
                    easel = Easel::default();
                    continue;
                };
                let picture = paint(&mut easel, &newest);
                outbox.send((newest, picture));
            }
        });
        Self { commissions, finished, asked: None, shown: None, fault: None }
    }

    pub(super) fn forget(&mut self) {
        (self.asked, self.shown, self.fault) = (None, None, None);
        _ = self.commissions.send(None);
    }

    /// Asks for this, and returns the latest picture with the cells that it covers.
    pub fn picture(
        &mut self,
        ctx: &egui::Context,
        map: &Map,
        frame: Frame,
        layers: Layers,
    ) -> Option<(egui::TextureId, Rect)> {
        let last = std::iter::from_fn(|| self.finished.take()).last();
        if let Some((commission, picture)) = last.filter(|_| self.asked.is_some()) {
            self.fault = picture.as_ref().err().cloned();
            let load = |it| pictures::load(ctx, "drawing board", it);
            self.shown = picture.ok().map(|picture| (commission, load(picture)));
        }
        let same = self.asked.as_ref().map(|asked| asked.map.clone()).filter(|it| **it == *map);
        let is_new = same.is_none();
        let wanted = Commission { map: same.unwrap_or_else(|| map.clone().into()), frame, layers };
        if is_new || self.asked.as_ref().is_some_and(|it| (it.frame, it.layers) != (frame, layers))
        {
            _ = self.commissions.send(Some(wanted.clone()));
            self.asked = Some(wanted);
        }
        self.shown.as_ref().map(|(commission, texture)| (texture.id(), commission.frame.cells))
    }

    /// Whether the picture is of an earlier state of the map.
    pub fn is_behind(&self) -> bool {
        let both = self.asked.as_ref().zip(self.shown.as_ref());
        !both.is_some_and(|(asked, (shown, _))| Arc::ptr_eq(&asked.map, &shown.map))
    }
}

fn paint(
    easel: &mut Easel,
    Commission { map, frame, layers }: &Commission,
) -> Result<ColorImage, String> {
    let map = Map::clone(map).cut_out();
    map.fault().map_or(Ok(()), Err)?;
    let origin = map.origin.as_vec2();
    let cells = Rect { min: frame.cells.min - origin, max: frame.cells.max - origin };
    let picture = easel.paint(&map, Frame { cells, ..*frame }, *layers)?;
    let size = [picture.width(), picture.height()].map(|side| side as usize);
    Ok(ColorImage::from_rgba_premultiplied(size, &picture))
}
