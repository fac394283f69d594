//! The odds that a target shows.

use super::*;

#[test]
fn the_odds_on_a_target_are_exact() {
    let d6 = |dice, wins_from| enumerate(&vec![6; dice], wins_from);
    assert_near(
        odds(Scene::duel().until("Fighter"), "Dummy"),
        chance_that(&d6(8, 4), &d6(3, 4), |a, b| a > b),
    );

    let mut duel = Scene::of("Fighter 2 5", "Rival 6 5");
    assert_near(
        odds(duel.fight().pick("Defend > Go"), "Rival"),
        chance_that(&d6(8, 4), &d6(8, 3), |a, b| a > b),
    );

    // Half cover and Defense 2, less penetration 1, leave nothing of the first two levels.
    let mut scene = archery();
    scene.strip(8..=8, obstacle(Cover::Half)).give("Dummy", "Leather Armor", 1, Stowed::Worn);
    scene.until("Archer").pick("Stand still");
    assert_near(odds(&mut scene, "Dummy"), chance_that(&d6(7, 3), &d6(3, 4), |a, b| a > b + 2));
}

#[test]
fn the_odds_count_an_assist_that_is_yet_to_be_rolled() {
    let mut scene = archery();
    scene.train("Archer", "Perception", 2).until("Archer").pick("Focused Shot");
    let hits = |wins_from| {
        chance_that(&enumerate(&[6; 7], wins_from), &enumerate(&[6; 3], 4), |a, b| a > b)
    };
    let by_assist = enumerate(&[6; 5], 4).into_iter().zip([5, 5, 5, 4, 3, 3]);
    assert_near(
        odds(&mut scene, "Dummy"),
        by_assist.map(|(chance, from)| chance * hits(from)).sum(),
    );
}
