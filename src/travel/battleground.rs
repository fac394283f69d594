//! A battle map of the country that the party is crossing.

use bevy::math::Vec2;

use super::Biome;
use crate::{
    dice::Generator,
    map::{Cover, Feature, Furniture, Map, Prop, Shape, Style, Terrain},
};

const SIZE: Vec2 = Vec2::new(26.0, 17.0);
/// The row that the two sides start on, which is kept clear.
const LANE: f32 = 8.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    pub biome: Biome,
    pub road: bool,
    pub river: bool,
}

impl Setting {
    /// Where the party and its foes start.
    pub const STARTS: [Vec2; 2] = [Vec2::new(9.5, LANE), Vec2::new(15.5, LANE)];

    /// Its look, how many pools it has, and how many of each thing stand about.
    fn makings(self) -> (Style, u8, &'static [(Furniture, u8)]) {
        use Furniture::*;
        match self.biome {
            Biome::Plains => (Style::Grass, 0, &[(Tree, 3), (Bush, 8), (Boulder, 3), (Reeds, 10)]),
            Biome::Forest => (Style::Grass, 0, &[(Tree, 20), (Bush, 10), (Log, 3), (Mushrooms, 3)]),
            Biome::Deepwood => {
                (Style::Mire, 0, &[(Pine, 20), (Tree, 12), (Log, 4), (Mushrooms, 7)])
            }
            Biome::Jungle => (Style::Mire, 1, &[(Palm, 18), (Tree, 9), (Bush, 20), (Reeds, 8)]),
            Biome::Hills => (Style::Grass, 0, &[(Boulder, 11), (Pine, 4), (Bush, 6), (Rubble, 5)]),
            Biome::Mountains => (Style::Scree, 0, &[(Boulder, 18), (Pine, 5), (Rubble, 12)]),
            Biome::Volcano => {
                (Style::Scree, 0, &[(Boulder, 14), (Stalagmites, 8), (Rubble, 12), (Bones, 2)])
            }
            Biome::Desert => (Style::Sand, 0, &[(Boulder, 8), (Rubble, 4), (Bones, 3), (Palm, 2)]),
            Biome::Swamp => (Style::Mire, 6, &[(Tree, 6), (Reeds, 26), (Log, 4)]),
            Biome::Tundra => (Style::Snow, 1, &[(Pine, 8), (Boulder, 8), (Bones, 1)]),
            Biome::Coast => (Style::Sand, 2, &[(Boulder, 9), (Log, 3), (Reeds, 6), (Palm, 3)]),
            Biome::Sea => (Style::Deck, 0, &[(Barrel, 6), (Crate, 5), (Sacks, 3)]),
        }
    }
}

pub fn battleground(setting: Setting, name: String, generator: &mut Generator) -> Map {
    let (style, pools, things) = setting.makings();
    let mut map = Map { name, size: SIZE, style, ..Map::default() };
    let aside = |generator: &mut Generator| {
        let side = if generator.odds(0.5) { 1.0 } else { -1.0 };
        Vec2::new(generator.between(2.0, SIZE.x - 2.0), LANE + side * generator.between(4.5, 7.0))
    };
    for _ in 0..pools {
        let (at, drift) = (aside(generator), Vec2::new(generator.between(1.0, 3.0), 0.3));
        map.water.push(Shape::cave(&[at, at + drift], 1.3, generator));
    }
    match setting.biome {
        Biome::Sea => launch(&mut map),
        Biome::Coast => {
            let shore = [Vec2::new(-2.0, SIZE.y), SIZE + Vec2::new(2.0, -1.0)];
            map.water.push(Shape::cave(&shore, 3.0, generator));
        }
        Biome::Hills | Biome::Mountains | Biome::Volcano => {
            let knoll = |_| {
                let shape = Shape::Oval { centre: aside(generator), radii: Vec2::new(3.6, 2.2) };
                Feature { shape, terrain: Terrain { height: 1, ..Terrain::default() } }
            };
            map.features.extend((0..2).map(knoll));
        }
        _ => {}
    }
    if setting.river && !setting.biome.is_water() {
        let course = [(20.0, -2.0), (22.0, 5.0), (21.0, 11.0), (23.0, 19.0)].map(Vec2::from);
        map.water.push(Shape::cave(&course, 1.1, generator));
    }
    if setting.road && !setting.biome.is_water() {
        let ruts = (0..7).map(|it| Vec2::new(1.0 + 4.0 * it as f32, LANE));
        let ruts: Vec<Vec2> = ruts.filter(|at| !setting.river || at.x < 18.0).collect();
        map.props.extend(ruts.into_iter().map(|at| Prop::of(Furniture::Track, at)));
    }
    for &(furniture, count) in things {
        (0..count).for_each(|_| _ = stand(&mut map, furniture, generator));
    }
    // Crowns hang over whatever is on the ground.
    map.props.sort_by_key(|prop| prop.size.y > 2.0);
    map
}

/// A ship's deck, with the sea all round.
fn launch(map: &mut Map) {
    let side = [(3.0, 3.0), (6.0, 4.5), (16.0, 4.5), (21.0, 3.0), (24.0, 0.0)];
    let hull = side.map(|(x, y)| Vec2::new(x, LANE - y)).into_iter();
    let hull: Vec<Vec2> =
        hull.chain(side.map(|(x, y)| Vec2::new(x, LANE + y)).into_iter().rev().skip(1)).collect();
    map.water.extend([Shape::of_rect(map.bounds()), Shape::Polygon(vec![hull]).carved()]);
    let mast = |x| Shape::Oval { centre: Vec2::new(x, LANE), radii: Vec2::splat(0.42) };
    map.pillars.extend([6.5, 18.5].map(mast));
}

/// On a free dry cell out of the lane, if a few tries find one.
fn stand(map: &mut Map, furniture: Furniture, generator: &mut Generator) -> Option<()> {
    let is_tree = matches!(furniture, Furniture::Tree | Furniture::Pine | Furniture::Palm);
    let is_free = |at: &Vec2| {
        let is_wet = map.water.iter().rfind(|it| it.contains(*at)).is_some_and(|it| !it.carves());
        let room = if is_tree { 1.9 } else { 1.3 };
        !is_wet
            && (at.y - LANE).abs() > room
            && map.props.iter().all(|it| it.at.distance(*at) > room)
    };
    let mut cell =
        || Vec2::new(generator.between(0.0, SIZE.x), generator.between(0.0, SIZE.y)).floor() + 0.5;
    let at = (0..30).map(|_| cell()).find(is_free)?;
    let (mut prop, plain) = (Prop::of(furniture, at), Terrain::default());
    if is_tree {
        prop.size *= generator.between(1.05, 1.4);
    }
    prop.degrees = generator.between(0.0, 360.0).floor();
    map.props.push(prop);
    let terrain = match furniture {
        Furniture::Bush | Furniture::Rubble => Terrain { rough: true, ..plain },
        Furniture::Crate => Terrain { cover: Cover::Half, ..plain },
        Furniture::Boulder
        | Furniture::Stalagmites
        | Furniture::Tree
        | Furniture::Pine
        | Furniture::Palm => {
            map.pillars.push(Shape::Oval { centre: at, radii: Vec2::splat(0.3) });
            return Some(());
        }
        _ => return Some(()),
    };
    if furniture == Furniture::Crate {
        // Cover is drawn as a crate already.
        map.props.pop();
    }
    map.features.push(Feature { shape: Shape::Box { corner: at - 0.5, size: Vec2::ONE }, terrain });
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::{Segment, Site};

    #[test]
    fn in_every_terrain_the_sides_start_on_dry_ground_with_nothing_between() {
        for (biome, seed) in
            Biome::ALL.into_iter().flat_map(|it| (0..8).map(move |seed| (it, seed)))
        {
            let setting = Setting { biome, road: seed % 2 == 0, river: seed % 4 < 2 };
            let map = battleground(setting, "Here".into(), &mut Generator::seeded(seed));
            assert!(map.fault().is_none() && map.props.len() > 5, "{biome}");
            let (site, [party, foes]) = (Site::new(map.into()), Setting::STARTS);
            assert!(!site.blocks(Segment(party, foes), &[]), "{biome}");
            assert!(!site.is_flooded(party) && !site.is_flooded(foes), "{biome}");
            assert_eq!(
                site.is_flooded(Vec2::splat(0.5)) && site.is_flooded(SIZE - 0.5),
                biome == Biome::Sea
            );
        }
    }
}
