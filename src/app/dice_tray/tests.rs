//! The dice, read as a person would: from the mesh as it lies and the picture on it.

use bevy::mesh::VertexAttributeValues;

use super::{
    solid::{SKIN_CELLS, skin_uv},
    tumble::MOST_DICE,
    *,
};

/// The numbers printed nearest to the highest points of a die at rest.
fn read(face: Face, pose: Transform) -> Vec<usize> {
    let size = face.size();
    let mesh = solid(size).mesh(face.value());
    let positions = mesh.attribute(Mesh::ATTRIBUTE_POSITION).unwrap().as_float3().unwrap();
    let Some(VertexAttributeValues::Float32x2(uvs)) = mesh.attribute(Mesh::ATTRIBUTE_UV_0) else {
        panic!()
    };
    let height = |vertex: usize| pose.transform_point(positions[vertex].into()).z;
    let top = (0..positions.len()).map(height).fold(0.0, f32::max);
    let is_top = |vertex: &usize| height(*vertex) > top - 1e-3;
    let indices: Vec<usize> = mesh.indices().unwrap().iter().collect();
    let spots = indices.chunks(3).filter_map(|triangle| {
        let uv = |vertex: &usize| Vec2::from(uvs[*vertex]);
        match size {
            DieSize::D4 => triangle.iter().find(|vertex| is_top(vertex)).map(uv),
            _ => triangle.iter().all(is_top).then(|| triangle.iter().map(uv).sum::<Vec2>() / 3.0),
        }
    });
    let number_near = |spot: Vec2| {
        let cell = (spot * SKIN_CELLS.as_vec2()).as_uvec2();
        let facet = cell.y * SKIN_CELLS.x + cell.x;
        let distance =
            |label: &&solid::Label| (skin_uv(facet, label.at).distance(spot) * 1e4) as u32;
        solid(size).facets[facet as usize].labels.iter().min_by_key(distance).unwrap().value
    };
    spots.map(number_near).collect()
}

#[test]
fn every_face_of_every_die_comes_to_rest_on_top_and_on_the_floor() {
    for face in DieSize::ALL.into_iter().flat_map(DieSize::faces) {
        for die in Tumble::new(&[face; MOST_DICE]).dice {
            let pose = die.pose(1.0);
            let numbers = read(face, pose);
            assert!(
                !numbers.is_empty() && numbers.iter().all(|n| *n as i32 == face.value()),
                "{face:?}: {numbers:?}"
            );
            let heights =
                solid(face.size()).corners.iter().map(|corner| pose.transform_point(*corner).z);
            assert!(heights.filter(|z| z.abs() < 1e-3).count() >= 3, "{face:?} is not lying flat");
        }
    }
}

#[test]
fn each_die_has_its_number_of_faces_and_a_different_picture_on_each() {
    for size in DieSize::ALL {
        let picture = skin::paint(solid(size)).unwrap();
        let side = picture.width() / SKIN_CELLS.x;
        let ink = |cell: u32| {
            let (x, y) = (cell % SKIN_CELLS.x * side, cell / SKIN_CELLS.x * side);
            (0..side * side)
                .map(|i| picture[(x + i % side, y + i / side)][0] > 200)
                .collect::<Vec<bool>>()
        };
        let inked: std::collections::BTreeSet<_> =
            (0..20).map(ink).filter(|ink| ink.contains(&true)).collect();
        assert_eq!([inked.len(), solid(size).facets.len()], [usize::from(size.sides()); 2]);
    }
}

#[test]
fn up_to_twenty_dice_tumble_without_touching_and_stop_in_view() {
    for count in 1..=MOST_DICE + 5 {
        let faces: Vec<_> =
            DieSize::ALL.into_iter().flat_map(DieSize::faces).step_by(2).take(count).collect();
        let tumble = Tumble::new(&faces);
        assert_eq!(tumble.dice.len(), count.min(MOST_DICE));
        for progress in [0.0, 0.2, 0.5, 1.0] {
            let spots: Vec<Vec2> =
                tumble.dice.iter().map(|die| die.pose(progress).translation.xy()).collect();
            for (index, spot) in spots.iter().enumerate() {
                assert!(spots[..index].iter().all(|other| other.distance(*spot) > 2.0));
                assert!(tumble.floor.inflate(-1.0).contains(*spot), "{count} dice at {progress}");
            }
        }
        assert!(
            tumble.dice.iter().all(|die| die
                .pose(0.3)
                .rotation
                .angle_between(die.pose(0.4).rotation)
                > 0.3)
        );
    }
}
