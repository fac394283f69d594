//! Checks that the GM calls for, and the clocks that they move.

use super::*;
use crate::rules::fabula::{terms::Severity, trial::COMMON_CHECKS};

fn against_grunt(scene: &mut Scene, clock: Option<ClockId>) -> &mut Scene {
    let rival = Opposition::Rival { who: scene.id("Grunt"), roll: None };
    scene.run(scene.trial_of("Axe", rival, clock))
}

#[test]
fn an_open_check_is_graded_at_seven_ten_thirteen_and_sixteen() {
    let mut scene = camp(&["Mage"]);
    for (dice, line) in [
        ("2 4", "2 + 4 = 6. Clueless"),
        ("3 4", "3 + 4 = 7. Novice"),
        ("4 5", "4 + 5 = 9. Novice"),
        ("4 6", "4 + 6 = 10. Competent"),
        ("6 7", "6 + 7 = 13. Expert"),
        ("7 8", "7 + 8 = 15. Expert"),
        ("7 9", "7 + 9 = 16. Masterly"),
    ] {
        assert!(
            scene
                .run(scene.trial_of("Mage", Opposition::Open, None))
                .roll(dice)
                .logged(line)
                .is_at_ease()
        );
    }
}

#[test]
fn a_situation_adds_two_and_a_fumble_outside_a_conflict_still_earns_a_point() {
    let mut scene = camp(&["Axe"]);
    let trial = Trial { modifier: 2, ..scene.trial_of("Axe", Opposition::Difficulty(10), None) };
    scene.run(trial.clone()).roll("3 5").logged("3 + 5 + 2 = 10 against 10. Success");
    assert_eq!(scene.run(trial).roll("1 1").fabula_of("Axe"), 1);
    assert_eq!(scene.table.view().menu().unwrap().side, Side::Foes);
}

#[test]
fn an_opposed_check_is_repeated_on_a_draw_and_moves_a_clock_by_its_margin() {
    let mut scene = camp(&["Axe", "Grunt"]);
    let clock = Some(scene.wind_clock(ClockKind::Goal, 0));
    against_grunt(&mut scene, clock).roll("4 5").roll("3 6").logged("3 + 6 = 9 against 9. Draw");
    assert_eq!(scene.roll("2 3").roll("5 6").sections_filled(), [3]);
    assert_eq!(against_grunt(&mut scene, clock).roll("5 6").roll("2 3").sections_filled(), [3]);
}

#[test]
fn a_critical_wins_an_opposed_check_against_a_higher_result() {
    let mut scene = camp(&["Axe", "Grunt"]);
    let clock = Some(scene.wind_clock(ClockKind::Goal, 0));
    against_grunt(&mut scene, clock).roll("7 8").roll("6 6");
    assert_eq!(scene.pick("Progress, Tide +2").sections_filled(), [3]);
}

#[test]
fn supporters_add_one_each_and_the_best_bond_and_make_no_opportunities() {
    let mut scene = camp(&["Mage", "Axe", "Tinker"]);
    let supporters = ["Axe", "Tinker"].map(|name| scene.id(name)).into();
    let trial = Trial { supporters, ..scene.trial_of("Mage", Opposition::Difficulty(13), None) };
    scene.run(trial.clone()).roll("6 6").roll("4 6").roll("4 5");
    assert!(scene.logged("4 + 5 + 4 = 13 against 13. Success").is_at_ease());
    // Axe has the Bond, and fails.
    scene.run(trial).roll("1 1").roll("4 6").roll("4 5");
    assert!(scene.logged("4 + 5 + 1 = 10 against 13. Failure").is_at_ease());
}

#[test]
fn a_goal_fills_on_successes_and_a_threat_on_failures_by_the_margin() {
    for (dice, goal, threat) in [
        ("1 3", 0, 3),
        ("2 3", 0, 2),
        ("2 4", 0, 2),
        ("3 4", 0, 2),
        ("3 5", 0, 1),
        ("4 6", 1, 0),
        ("5 7", 1, 0),
        ("6 7", 2, 0),
        ("7 8", 2, 0),
        ("7 9", 3, 0),
    ] {
        let mut scene = camp(&["Mage"]);
        for kind in ClockKind::ALL {
            let clock = scene.wind_clock(kind, 0);
            scene.call_check("Mage", 10, Some(clock)).roll(dice);
        }
        assert_eq!(scene.sections_filled(), [goal, threat], "{dice}");
    }
}

#[test]
fn a_check_called_in_a_conflict_costs_no_turn_and_a_heros_success_never_fills_a_threat() {
    let mut scene = battle(&["Axe", "Grunt"]);
    let clock = Some(scene.wind_clock(ClockKind::Threat, 3));
    assert_eq!(scene.call_check("Axe", 10, clock).roll("4 6").sections_filled(), [2]);
    assert_eq!(scene.call_check("Axe", 10, clock).roll("2 4").sections_filled(), [4]);
    assert_eq!(scene.acting(), "Axe");
}

#[test]
fn the_common_checks_roll_the_usual_attributes() {
    let formulas = COMMON_CHECKS.map(|(name, [first, second])| format!("{name} {first}+{second}"));
    assert_eq!(
        formulas.join(", "),
        "Sneak DEX+DEX, Dodge a trap DEX+INS, Anticipate DEX+INS, Craft or repair DEX+INS, \
         Perform DEX+WLP, Examine INS+INS, Recall INS+INS, Ask around INS+WLP, Persuade INS+WLP, \
         Heave MIG+MIG, Endure MIG+WLP, Intimidate MIG+WLP"
    );
}

#[test]
fn improvised_damage_grows_at_levels_twenty_and_forty() {
    for (levels, row) in
        [([5, 19], [10, 30, 40]), ([20, 39], [20, 40, 60]), ([40, 60], [30, 50, 80])]
    {
        assert_eq!(
            levels.map(|level| Severity::ALL.map(|severity| severity.damage(level))),
            [row; 2]
        );
    }
}
