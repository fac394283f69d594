//! What a group can see: their lines of sight, where there is light to see by.

use bevy::math::Vec2;

use super::{Light, Look, Outline, Raster, Region, Rgb, Segment, Site, bounds_of};

/// Darkvision shows the world in this grey.
const DARKVISION: Rgb = (150, 156, 170);
/// Ambient light with no channel this bright is darkness.
const DIMMEST_TO_SEE_BY: u8 = 60;
const DIMMEST_BRIGHT_LIGHT: u8 = 160;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewer {
    pub at: Vec2,
    /// How far it sees without light, in cells.
    pub darkvision: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Vision {
    pub raster: Raster,
    pub ambient: Rgb,
    /// Each lamp with the ground that no wall keeps its light from.
    pub lamps: Vec<(Light, Outline)>,
    pub seen: Region,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lighting {
    Dark,
    Dim,
    Bright,
}

impl Lighting {
    pub fn of(ambient @ (red, green, blue): Rgb) -> Self {
        match red.max(green).max(blue) {
            _ if is_dark(ambient) => Self::Dark,
            ..DIMMEST_BRIGHT_LIGHT => Self::Dim,
            _ => Self::Bright,
        }
    }
}

pub fn is_dark((red, green, blue): Rgb) -> bool {
    red.max(green).max(blue) < DIMMEST_TO_SEE_BY
}

impl Vision {
    /// `clear` says for each portal whether it can be seen through.
    pub fn new(
        site: &Site,
        clear: &[bool],
        ambient: Rgb,
        lights: &[Light],
        viewers: &[Viewer],
    ) -> Self {
        let raster = Raster::of(site.map.size);
        let polygon =
            |from, range| site.sight().polygon(Look { from, clear, range, into_objects: true });
        let ground = |outline: &Outline| raster.within(Segment::around(outline));
        // What darkvision shows is just what a dim lamp in the viewer's hand would.
        let eyes = viewers.iter().map(|v| Light {
            at: v.at,
            range: v.darkvision,
            bright: Some(v.darkvision),
            color: DARKVISION,
        });
        let lights = lights.iter().copied().chain(eyes).filter(|light| light.range > 0.0);
        let lamps: Vec<(Light, Outline)> =
            lights.map(|light| (light, polygon(light.at, light.range))).collect();

        let views: Vec<Outline> =
            viewers.iter().map(|viewer| polygon(viewer.at, f32::INFINITY)).collect();
        let mut seen = views.iter().fold(Region::default(), |all, view| all.or(&ground(view)));
        if is_dark(ambient) {
            let boxes: Vec<_> =
                views.iter().filter_map(|view| bounds_of(view.iter().copied())).collect();
            let reaches_a_view =
                |light: &Light| boxes.iter().any(|b| b.inflate(light.range).contains(light.at));
            let pools = lamps.iter().filter(|(light, _)| reaches_a_view(light));
            let pools = pools
                .map(|(light, outline)| ground(outline).and(&raster.disc(light.at, light.range)));
            // Even in the dark, one knows where one stands.
            let underfoot = viewers.iter().map(|viewer| raster.disc(viewer.at, 0.7));
            seen = seen
                .and(&pools.chain(underfoot).fold(Region::default(), |all, pool| all.or(&pool)));
        }
        Self { raster, ambient, lamps, seen }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::Map;

    #[test]
    fn in_the_dark_only_lamplight_and_darkvision_show_and_never_through_a_wall() {
        let wall = Segment(Vec2::new(16.0, 0.0), Vec2::new(16.0, 4.0));
        let site = Site::new(
            Map { size: Vec2::new(20.0, 4.0), walls: vec![wall], ..Map::default() }.into(),
        );
        let lamp =
            |x| Light { at: Vec2::new(x, 2.0), range: 3.0, bright: None, color: (255, 200, 100) };
        let sees = |ambient, darkvision| {
            let viewer = Viewer { at: Vec2::new(1.0, 2.0), darkvision };
            let vision = Vision::new(
                &site,
                &[],
                (ambient, ambient, ambient),
                &[lamp(10.0), lamp(17.0)],
                &[viewer],
            );
            [4.0, 6.0, 8.0, 15.5, 17.0]
                .map(|x| vision.raster.contains(&vision.seen, Vec2::new(x, 2.0)))
        };
        assert_eq!(sees(0, 0.0), [false, false, true, false, false]);
        assert_eq!(sees(0, 4.0), [true, false, true, false, false]);
        assert_eq!(sees(100, 0.0), [true, true, true, true, false]);
    }
}
