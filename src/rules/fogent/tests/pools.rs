//! Dice pools: their dice, their edges, their odds, and reading one again.

use super::*;
use crate::{
    dice::DieSize,
    rules::fogent::{
        pool::{Pool, Spread},
        scores::Term,
    },
    table::{Counts, Prompt},
};

fn of_tier(tier: i32) -> Pool {
    Pool::default().with_tiers(tier)
}

#[test]
fn one_die_wins_as_often_as_the_book_says() {
    for (die, chance) in DieSize::ALL.into_iter().zip([0.25, 0.5, 0.625, 0.7, 0.75, 0.85]) {
        assert_near(Spread::of(&[die], Normal).at_least(1), chance);
    }
}

#[test]
fn base_dice_go_from_broken_to_artifact() {
    let book = "3d4, 1d6 + 2d4, 2d6 + 1d4, 3d6, 1d8 + 2d6, 2d8 + 1d6, 3d8, 1d10 + 2d8, 2d10 + 1d8, \
        3d10, 1d12 + 2d10, 2d12 + 1d10, 3d12, 1d20 + 2d12, 2d20 + 1d12, 3d20";
    assert_eq!(
        (-3..=12).map(|tier| of_tier(tier).to_string()).collect::<Vec<_>>().join(", "),
        book
    );
    assert_eq!([of_tier(-9).to_string(), of_tier(20).to_string()], ["3d4", "3d20"]);
}

#[test]
fn penalties_come_last_and_take_the_smallest_dice() {
    assert_eq!(of_tier(-2).with_dice(-2).with_dice(2).to_string(), "3d6");
    assert_eq!(of_tier(4).with_dice(-3).with_dice(2).to_string(), "1d10 + 1d8");
    assert_eq!(of_tier(0).with_dice(-5).to_string(), "no dice");
}

#[test]
fn the_rogue_example() {
    let rogue = sheet(
        r#"attributes: (rfx: 1, int: 1), held: ["Dagger", "Dagger"], skills: [("Rogue", 2),
        ("Lockpicking", 2), ("Pickpocketing", 2), ("Infiltration Knowledge", 2), ("Close Melee", 1)]"#,
    );
    let skills = ["Rogue", "Lockpicking", "Pickpocketing", "Infiltration Knowledge", "Close Melee"];
    let pools = skills.map(|skill| rogue.stats().pool(&skill.into()).to_string());
    assert_eq!(pools, ["7d6", "7d6", "7d6", "6d6", "6d6"]);

    let arms = rogue.stats().arms(None);
    let slash = arms.iter().find(|arm| arm.title() == "Dagger, slash, dual-wielded").unwrap();
    assert_eq!(slash.pool().to_string(), "1d8 + 6d6");
}

#[test]
fn each_attribute_governs_its_three_core_skills() {
    let creature = sheet("attributes: (str: 1, rfx: 2, int: -1, cha: -2)");
    let sizes = CoreSkill::ALL.map(|skill| creature.stats().core(skill).size());
    assert_eq!(sizes, [4, 4, 4, 5, 5, 5, 2, 2, 2, 1, 1, 1]);
}

#[test]
fn a_pool_shows_its_working() {
    let mut thief =
        sheet(r#"attributes: (rfx: 1), skills: [("Stealth", 2)], worn: ["Moth-Wing Cloak"]"#);
    thief.injuries.0.push(Injury::with(Severity::Medium, DamageType::Slash));
    let terms = [("Stealth", 2), ("RFX", 1), ("Moth-Wing Cloak", 1), ("injuries", -2)];
    let expected = terms.map(|(why, dice)| (why.to_owned(), Term::Dice(dice)));
    assert_eq!(thief.stats().working(&"Stealth".into()), expected);
    assert_eq!(thief.stats().core(CoreSkill::Stealth).size(), 5);
}

#[test]
fn edges_cancel_one_for_one_and_a_super_edge_overrides() {
    let cases: [(&[Edge], Edge); 8] = [
        (&[], Normal),
        (&[Advantage, Advantage], Advantage),
        (&[Advantage, Disadvantage], Normal),
        (&[Advantage, Disadvantage, Disadvantage], Disadvantage),
        (&[SuperAdvantage, Disadvantage, Disadvantage], SuperAdvantage),
        (&[SuperDisadvantage, Advantage], SuperDisadvantage),
        (&[SuperAdvantage, SuperDisadvantage], Normal),
        (&[SuperAdvantage, SuperDisadvantage, Advantage], Advantage),
    ];
    for (sources, left) in cases {
        assert_eq!(Edge::net(sources.iter().copied()), left, "{sources:?}");
    }
}

#[test]
fn odds_agree_with_going_through_every_roll() {
    let edges = [SuperAdvantage, Advantage, Normal, Disadvantage, SuperDisadvantage];
    let pools: [(Pool, &[u8]); 3] = [
        (of_tier(-2).with_dice(1), &[6, 6, 4, 4]),
        (of_tier(1).with_dice(4), &[8, 6, 6, 6, 6, 6, 6]),
        (of_tier(10).with_dice(-1), &[20, 12]),
    ];
    for (edge, wins_from) in edges.into_iter().zip(2..) {
        for (pool, sides) in pools {
            let (spread, slow) = (pool.spread(edge), enumerate(sides, wins_from));
            (0..slow.len())
                .for_each(|n| assert_near(spread.at_least(n as i32), slow[n..].iter().sum()));
            let by_two = chance_that(&slow, &enumerate(&[6; 3], 4), |own, other| own >= other + 2);
            assert_near(spread.beats(&of_tier(0).spread(Normal), 2), by_two);
        }
    }
}

/// Two attack the Dummy, whose one Evasion Roll must stand against both. It is asked for next.
fn two_on_one() -> Scene {
    let mut scene = Scene::of("Fighter 5 5, Rival 7 5", "Dummy 6 5");
    scene.declare("Fighter: Dummy; Rival: Dummy").wins("Fighter 3");
    scene
}

#[test]
fn an_unchanged_pool_stands_with_no_faces_asked_for() {
    let mut scene = two_on_one();
    scene.wins("Dummy 2").pick("Nothing more").wins("Rival 4");
    assert_eq!(scene.question(), "Rival has 2 victory levels over Dummy");
}

#[test]
fn an_injury_takes_the_leftmost_die_of_a_standing_pool() {
    for (faces, levels) in [("6 5 1", 3), ("1 5 6", 2)] {
        let mut scene = two_on_one();
        scene.wins("Dummy 2").pick("Minor injury").wins("Rival 4");
        assert!(matches!(scene.prompt(), Prompt::Roll(_)));
        scene.faces(faces);
        assert_eq!(scene.question(), format!("Rival has {levels} victory levels over Dummy"));
    }
}

#[test]
fn a_new_edge_is_read_back_onto_a_standing_pool() {
    let mut scene = two_on_one();
    scene.wins("Dummy 2").pick("Stagger").wins("Rival 4").faces("4 5 1");
    assert_eq!(scene.question(), "Rival has 3 victory levels over Dummy");
}

#[test]
fn faces_are_not_asked_for_if_they_are_known_or_cannot_matter() {
    let mut typed = two_on_one();
    typed.faces("6 5 1").pick("Minor injury").wins("Rival 4");
    assert_eq!(typed.question(), "Rival has 3 victory levels over Dummy");

    let mut hopeless = two_on_one();
    hopeless.wins("Dummy 0").pick("Minor injury > Stagger > Nothing more").wins("Rival 4");
    assert_eq!(hopeless.question(), "Rival has 4 victory levels over Dummy");
}

#[test]
fn a_standing_pool_lies_beside_its_creature_until_the_round_ends() {
    let mut scene = two_on_one();
    scene.faces("6 5 1").pick("Minor injury");
    let hand = scene.seen("Dummy").card.bearing.hands.remove(0);
    let dice: Vec<_> = hand.dice.iter().map(|die| (die.value, die.counts)).collect();
    assert_eq!((hand.label, hand.wins), ("Evasion", 1));
    assert_eq!(dice, [(Some(6), Counts::Lost), (Some(5), Counts::Win), (Some(1), Counts::Miss)]);

    scene.wins("Rival 0");
    assert_eq!((scene.round(), scene.seen("Dummy").card.bearing.hands.len()), (Some(2), 0));
}

#[test]
fn the_dice_beside_a_creature_are_read_again_as_soon_as_it_is_staggered() {
    let mut scene = two_on_one();
    let wins = |scene: &Scene| scene.seen("Dummy").card.bearing.hands[0].wins;
    assert_eq!(wins(scene.faces("4 5 1")), 2);
    assert_eq!(wins(scene.pick("Stagger")), 1);
}

#[test]
fn the_whole_of_a_round_under_way_is_saved() {
    assert_eq!(two_on_one().faces("6 5 1").table.unregistered(), Vec::<String>::new());
}
