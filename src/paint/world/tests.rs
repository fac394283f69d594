use bevy::math::Vec2;

use super::*;
use crate::travel::{Biome, generate_land};

fn painted(chart: &Chart, pixels_per_cell: f32) -> RgbaImage {
    let cells = chart.land.ground.bounds().inflate(1.0);
    Cartographer::default().paint(chart, Frame { cells, pixels_per_cell }).unwrap()
}

#[test]
fn every_terrain_has_its_own_look_and_none_is_flat() {
    let looks = Biome::ALL.map(|biome| {
        let picture = painted(&Chart::plain(Land::blank([5, 5], biome).unwrap().into()), 30.0);
        let inside = image::imageops::crop_imm(&picture, 40, 40, 120, 100).to_image();
        let colors: std::collections::BTreeSet<_> = inside.pixels().map(|it| it.0).collect();
        assert!(colors.len() > 30 && picture.pixels().all(|it| it[3] == 255), "{biome}");
        inside.into_raw()
    });
    assert_eq!(
        looks.into_iter().collect::<std::collections::BTreeSet<_>>().len(),
        Biome::ALL.len()
    );
}

#[test]
fn thick_fog_gives_away_nothing_beyond_its_edge_and_thin_fog_hides_nothing() {
    let (land, camp) = (generate_land([24, 20], 3).unwrap(), Hex::new(8, 9));
    let mut other = land.clone();
    for (hex, _) in land.ground.hexes().filter(|(hex, _)| hex.distance(camp) > 5) {
        other.ground.set(hex, Biome::Volcano);
    }
    let explored: Arc<Patch> = Arc::new(camp.around(2).collect());
    for scale in [14.0, 36.0] {
        let under = |land: &Land, fog: fn(Arc<Patch>) -> Fog| {
            painted(
                &Chart { fog: fog(explored.clone()), ..Chart::plain(land.clone().into()) },
                scale,
            )
        };
        let (one, two) = (under(&land, Fog::Thick), under(&other, Fog::Thick));
        // Stretching the clouds can round a channel either way.
        assert!(one.iter().zip(two.iter()).all(|(a, b)| a.abs_diff(*b) <= 1), "{scale}");
        assert!(under(&land, Fog::Thin) != under(&other, Fog::Thin));
        let Vec2 { x, y } = (camp.centre() + 1.5) * scale;
        let at_camp = |fog| *under(&land, fog).get_pixel(x as u32, y as u32);
        assert_eq!(at_camp(Fog::Thick), at_camp(|_| Fog::None));
    }
}

#[test]
fn a_window_off_the_edge_of_the_world_is_bare() {
    let chart = Chart::plain(generate_land([9, 9], 1).unwrap().into());
    let frame = Frame { cells: Rect::new(-90.0, 50.0, -80.0, 55.0), pixels_per_cell: 20.0 };
    let picture = Cartographer::default().paint(&chart, frame).unwrap();
    assert!(picture.pixels().all(|it| it.0 == [VOID.0, VOID.1, VOID.2, 255]));
}
