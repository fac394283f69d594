//! Clouds over what the party has not explored.

use tiny_skia::{BlendMode, Paint};

use super::{
    Chart, Fog, hexes_in,
    outline::{rings_round, swell, worn},
};
use crate::paint::{
    canvas::Canvas,
    palette::{BLACK, color, mix, rgb, solid},
    trace::rings,
};

pub fn paint(canvas: &mut Canvas, chart: &Chart) -> Option<()> {
    let (explored, opacity) = match &chart.fog {
        Fog::None => return None,
        Fog::Thin(explored) => (explored, 0.3),
        Fog::Thick(explored) => (explored, 1.0),
    };
    let Some(mut clouds) = canvas.coarse(4.0) else {
        canvas.pixmap.fill(color(BLACK, 1.0));
        return None;
    };
    let clearings = rings_round(hexes_in(canvas.cells, &chart.land), |hex| explored.contains(hex));
    clouds.pixmap.fill(color(BLACK, 1.0));
    let eraser = Paint { blend_mode: BlendMode::Clear, ..solid(BLACK) };
    clouds.fill(&rings(clearings.iter().map(|ring| worn(ring, false))), &eraser);
    clouds.soften(BLACK, opacity);
    let (corner, scale, width) = (clouds.cells.min, clouds.scale, clouds.pixmap.width() as usize);
    for (pixel, index) in clouds.pixmap.pixels_mut().iter_mut().zip(0..).filter(|_| opacity == 1.0)
    {
        let at =
            corner + bevy::math::Vec2::new((index % width) as f32, (index / width) as f32) / scale;
        let billow = 0.5 + 0.6 * swell(at, 3.1, 3) + 0.4 * swell(at, 1.1, 4);
        let cloud = mix(rgb(0x12151e), rgb(0x303748), billow);
        *pixel = color(cloud, f32::from(pixel.alpha()) / 255.0).premultiply().to_color_u8();
    }
    canvas.fill(&canvas.everywhere(), &clouds.stretched());
    Some(())
}
