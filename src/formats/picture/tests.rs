//! Pictures with grids that are known.

use bevy::math::vec2;
use image::{GrayImage, ImageFormat, Luma};

use super::*;
use crate::formats::{DungeonFile, tests::read_text};

/// Lines `width` pixels wide and `depth` levels dark, over blotches and grain.
fn ruled([w, h]: [u32; 2], cell: f32, crossing: Vec2, width: f32, depth: f32) -> GrayImage {
    let ink = |length: u32, first: f32| -> Vec<f32> {
        let off =
            |i: u32| ((i as f32 + 0.5 - first + cell / 2.0).rem_euclid(cell) - cell / 2.0).abs();
        (0..length).map(|i| (width / 2.0 + 0.5 - off(i)).clamp(0.0, 1.0) * depth).collect()
    };
    let (columns, rows) = (ink(w, crossing.x), ink(h, crossing.y));
    GrayImage::from_fn(w, h, |x, y| {
        let grain =
            (x * 7919 + y * 104_729).wrapping_mul(x + 31 * y + 5).wrapping_mul(2_654_435_761) >> 29;
        let blotch = 30.0 * (x as f32 / 91.0 + (y as f32 / 37.0).sin()).sin();
        Luma([(170.0 + blotch + grain as f32 - columns[x as usize].max(rows[y as usize])) as u8])
    })
}

fn import(picture: &GrayImage, format: ImageFormat, name: &str) -> Import {
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    read(bytes.into_inner(), name, name.into()).unwrap()
}

/// The pixel of the picture that lies at this point of the map.
fn pixel_at(map: &Map, point: Vec2) -> Vec2 {
    let pixels = UVec2::from(map.picture.as_ref().unwrap().size_in_pixels()).as_vec2();
    (point - map.picture_bounds().min) / map.picture_bounds().size() * pixels
}

#[test]
fn a_grid_of_fractional_cells_is_within_a_pixel_at_column_sixty_and_stays_so() {
    let picture = ruled([4400, 260], 70.4, vec2(13.0, 27.0), 1.0, 25.0);
    let import = import(&picture, ImageFormat::Jpeg, "hall");
    assert!(import.found.contains("64 x 5 cells of 70.4 pixels, by the lines"), "{}", import.found);
    let saved = read_text(&DungeonFile::embedding(&import.dungeon).text().unwrap()).unwrap();
    assert_eq!(saved.dungeon, import.dungeon);
    // The art before the first line has a column and a row of its own.
    let at = pixel_at(&saved.first_level(), vec2(61.0, 3.0));
    assert!(at.abs_diff_eq(vec2(13.0 + 60.0 * 70.4, 27.0 + 2.0 * 70.4), 0.5), "{at}");
}

#[test]
fn a_thick_line_is_found_by_its_middle_and_a_rough_name_gives_way_to_it() {
    let picture = ruled([510, 410], 50.5, vec2(20.0, 40.0), 6.0, 120.0);
    let at = pixel_at(&import(&picture, ImageFormat::Png, "50px").first_level(), vec2(9.0, 7.0));
    assert!(at.abs_diff_eq(vec2(424.0, 343.0), 0.5), "{at}");
}

#[test]
fn a_grid_that_fills_the_picture_is_exact_and_tiles_within_it_are_not_taken_for_it() {
    let mut picture = ruled([600, 480], 60.0, Vec2::ZERO, 2.0, 20.0);
    let tiles = ruled([600, 480], 30.0, Vec2::ZERO, 2.0, 100.0);
    let floor =
        tiles.enumerate_pixels().filter(|(x, y, _)| (60..300).contains(x) && (60..240).contains(y));
    floor.for_each(|(x, y, pixel)| picture[(x, y)] = *pixel);
    let map = import(&picture, ImageFormat::Png, "inn").first_level();
    assert_eq!((map.size, map.picture_at), (vec2(10.0, 8.0), None));
}

#[test]
fn without_lines_the_name_is_used_and_without_that_the_guess_is_owned_up_to() {
    let bare = ruled([630, 420], 9000.0, Vec2::ZERO, 0.0, 0.0);
    let named = import(&bare, ImageFormat::Jpeg, "moor [21x14]");
    assert_eq!((named.warnings.len(), named.first_level().size), (0, vec2(21.0, 14.0)));
    let part = import(&bare, ImageFormat::Jpeg, "moor 100ppi").first_level();
    assert_eq!((part.size, part.picture_at), (vec2(7.0, 5.0), Some(Rect::new(0.0, 0.0, 6.3, 4.2))));
    let guessed = import(&bare, ImageFormat::Jpeg, "moor");
    assert!(guessed.found.contains("9 x 6 cells of 70 pixels, at a guess"), "{}", guessed.found);
    assert!(guessed.warnings[0].starts_with("No grid was found"));
    for [w, h] in [[1, 1], [2, 300], [300, 17]] {
        assert_eq!(import(&GrayImage::new(w, h), ImageFormat::Png, "dot").dungeon.fault(), None);
    }
}

#[test]
fn dragging_over_squares_lays_the_grid_on_them_and_keeps_all_the_art() {
    let mut map = import(&GrayImage::new(1000, 500), ImageFormat::Png, "100px").first_level();
    calibrate(&mut map, Rect::new(0.834, 0.974, 2.946, 2.382), UVec2::new(3, 2));
    assert!(pixel_at(&map, vec2(11.0, 1.0)).abs_diff_eq(vec2(13.0 + 704.0, 27.0), 0.01));
    assert_eq!(map.bounds().union(map.picture_bounds()), Rect::new(0.0, 0.0, 16.0, 8.0));
    let before = map.clone();
    for (side, squares) in [(0.0, 3), (1.0, 0), (0.001, 3), (f32::NAN, 3)] {
        calibrate(
            &mut map,
            Rect { min: Vec2::ZERO, max: Vec2::splat(side) },
            UVec2::splat(squares),
        );
        assert_eq!(map, before);
    }
}
