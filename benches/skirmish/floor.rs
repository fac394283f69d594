//! The least that a fight can cost: a bare Bevy world in which two sides of four trade blows.

use bevy::prelude::*;
use lanthorn::internals::Generator;

#[derive(Component)]
struct Fighter {
    side: bool,
    health: f32,
}

#[derive(Resource)]
struct Luck(Generator);

fn trade_blows(mut fighters: Query<&mut Fighter>, mut luck: ResMut<Luck>) {
    let sides: Vec<bool> = fighters.iter().filter(|it| it.health > 0.0).map(|it| it.side).collect();
    for side in sides {
        if let Some(mut foe) = fighters.iter_mut().find(|it| it.side != side && it.health > 0.0) {
            foe.health -= luck.0.between(0.0, 10.0);
        }
    }
}

/// Returns the rounds that it took.
pub fn fight(seed: u64) -> usize {
    let (mut world, mut schedule) = (World::new(), Schedule::default());
    schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
    schedule.add_systems(trade_blows);
    world.insert_resource(Luck(Generator::seeded(seed)));
    world.spawn_batch((0..8).map(|nth| Fighter { side: nth % 2 == 0, health: 30.0 }));
    let (mut fighters, mut rounds) = (world.query::<&Fighter>(), 0);
    while [true, false]
        .iter()
        .all(|side| fighters.iter(&world).any(|it| it.side == *side && it.health > 0.0))
    {
        schedule.run(&mut world);
        rounds += 1;
    }
    rounds
}
