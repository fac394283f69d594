//! Checks that the GM calls for, the Fate roll, Destiny Points and CHA points.

use super::*;
use crate::{
    rules::fogent::{
        injury::Rest,
        terms::Sense,
        trial::{Opposition, Trial},
    },
    table::Prompt,
};

fn company() -> Scene {
    Scene::of("Fighter 5 5, Rival 5 6, Mage 5 7", "Dummy 6 5")
}

fn contest(scene: &Scene) -> Trial {
    let against = Opposition::Rival(scene.id("Dummy"), "Perception".into());
    Trial { against, ..scene.trial("Fighter", "Stealth", 0) }
}

fn assisted(scene: &Scene, assists: &[(&str, &str)]) -> Trial {
    let assists = assists.iter().map(|(name, skill)| (scene.id(name), (*skill).into())).collect();
    Trial { assists, ..scene.trial("Fighter", "Lift", 2) }
}

fn chance(scene: &Scene, trial: &Trial) -> f64 {
    let sheets =
        ["Fighter", "Rival", "Mage", "Dummy"].map(|name| (scene.id(name), scene.sheet(name)));
    let sheet = |id| sheets.iter().find(|(own, _)| *own == id).map(|(_, sheet)| sheet.stats());
    trial.chance(compendium(), sheet).unwrap()
}

#[test]
fn matching_the_challenge_level_succeeds() {
    let mut scene = company();
    scene.run(scene.trial("Fighter", "Lift", 2)).logged("Fighter: Lift against CL 2 (Uncommon)");
    scene.asks("Fighter", "3d6", Normal).faces("4 3 6").logged("Success: 2 wins against 2");
    scene
        .run(scene.trial("Fighter", "Lift", 3))
        .wins("Fighter 2")
        .logged("Failure: 2 wins against 3");
}

#[test]
fn a_collaboration_takes_the_average_rounded_down() {
    for (level, verdict) in [(1, "Success: 1 win against 1"), (2, "Failure: 1 win against 2")] {
        let mut scene = company();
        let rollers = vec![scene.id("Fighter"), scene.id("Rival")];
        scene.run(Trial { rollers, ..scene.trial("Fighter", "Lift", level) });
        scene.wins("Fighter 2, Rival 1").logged(verdict);
    }
}

#[test]
fn a_tied_contest_is_a_stalemate() {
    for (wins, verdict) in [(3, "Success"), (2, "Stalemate"), (1, "Failure")] {
        let mut scene = company();
        scene.run(contest(&scene)).wins(&format!("Dummy 2, Fighter {wins}")).logged(verdict);
    }
}

#[test]
fn an_assist_helps_above_three_wins_and_hinders_below() {
    for (wins, edge) in [(4, Advantage), (3, Normal), (2, Disadvantage)] {
        let mut scene = company();
        scene.train("Mage", "Performance", 2);
        scene.run(assisted(&scene, &[("Mage", "Performance")]));
        scene.wins(&format!("Mage {wins}")).asks("Fighter", "3d6", edge);
    }
}

#[test]
fn a_creature_assists_itself_with_another_skill() {
    let mut scene = company();
    scene.run(assisted(&scene, &[("Fighter", "Logic")]));
    scene.wins("Fighter 2").asks("Fighter", "3d6", Disadvantage);
}

#[test]
fn the_gm_can_make_an_assist_harder() {
    let mut scene = company();
    scene.run(Trial { harder_assists: 1, ..assisted(&scene, &[("Mage", "Will")]) });
    scene.wins("Mage 3").asks("Fighter", "3d6", Disadvantage);
}

#[test]
fn assists_of_one_skill_collaborate_and_others_cancel() {
    let mut scene = company();
    scene.train("Mage", "Will", 2);
    scene.run(assisted(&scene, &[("Mage", "Will"), ("Rival", "Will")]));
    assert_eq!(scene.wins("Mage 5, Rival 2").edge(), Normal);
    scene.run(assisted(&scene, &[("Rival", "Logic"), ("Mage", "Will")]));
    assert_eq!(scene.wins("Rival 0, Mage 5").logged("Will gives advantage").edge(), Normal);
}

#[test]
fn a_skill_cannot_assist_itself() {
    let mut scene = company();
    scene.run(assisted(&scene, &[("Rival", "Lift")])).asks("Fighter", "3d6", Normal);
}

#[test]
fn the_odds_of_a_check_are_exact() {
    let mut scene = company();
    scene.train("Mage", "Will", 2).train("Fighter", "Stealth", 1);
    let [three, four, five] = [3, 4, 5].map(|dice| enumerate(&vec![6; dice], 4));
    assert_near(chance(&scene, &scene.trial("Fighter", "Lift", 2)), 0.5);
    assert_near(chance(&scene, &contest(&scene)), chance_that(&four, &three, |a, b| a > b));

    let rollers = vec![scene.id("Mage"), scene.id("Rival")];
    let together = Trial { rollers, ..scene.trial("Mage", "Will", 2) };
    assert_near(chance(&scene, &together), chance_that(&five, &three, |a, b| (a + b) / 2 >= 2));

    let given = |wins_from, assist: fn(usize) -> bool| {
        chance_that(&five, &enumerate(&[6; 3], wins_from), |a, b| assist(a) && b >= 2)
    };
    let expected =
        given(3, |wins| wins > 3) + given(4, |wins| wins == 3) + given(5, |wins| wins < 3);
    assert_near(chance(&scene, &assisted(&scene, &[("Mage", "Will")])), expected);
}

#[test]
fn a_cha_point_works_once_a_day_on_a_social_check() {
    for (level, edge) in [(1, Advantage), (-1, Disadvantage)] {
        let mut scene = company();
        scene.edit("Fighter", |it| it.attributes.cha = level);
        let [lifting, talking] = ["Lift", "Persuasion"]
            .map(|skill| Trial { charisma: true, ..scene.trial("Fighter", skill, 1) });
        assert_eq!(scene.run(lifting).edge(), Normal);
        assert_eq!(scene.run(talking.clone()).edge(), edge);
        assert_eq!(scene.run(talking.clone()).edge(), Normal);
        scene.run(GmOrder::Rest(vec![scene.id("Fighter")], Rest::Long, 1));
        assert_eq!(scene.run(talking).edge(), edge);
    }
}

#[test]
fn a_keen_sense_helps_perception_by_that_sense() {
    let mut scene = company();
    scene.grant("Fighter", "Keen(Smell)");
    for (sense, edge) in [(Sense::Smell, Advantage), (Sense::Sight, Normal)] {
        let trial = Trial { relies_on: Some(sense), ..scene.trial("Fighter", "Perception", 1) };
        assert_eq!(scene.run(trial).edge(), edge);
    }
}

#[test]
fn a_lost_sense_hinders_a_check_that_relies_on_it_and_fails_one_that_requires_it() {
    for (condition, sense) in
        [(Condition::Blinded, Sense::Sight), (Condition::Deafened, Sense::Hearing)]
    {
        let mut scene = company();
        let trial = Trial { relies_on: Some(sense), ..scene.trial("Fighter", "Perception", 1) };
        assert_eq!(scene.afflict("Fighter", condition).run(trial.clone()).edge(), Disadvantage);
        let hopeless = Trial { requires_it: true, ..trial };
        assert_near(chance(&scene, &hopeless), 0.0);
        assert_eq!(scene.run(hopeless).mentions("Failure: 0 wins"), 2);
    }
}

#[test]
fn the_fate_roll_is_critical_on_1_and_20() {
    let mut scene = company();
    let lines = [
        "1, a critical failure",
        "6, against the players",
        "19, for the players",
        "20, a critical success",
    ];
    for line in lines {
        let (face, _) = line.split_once(',').unwrap();
        scene
            .run(GmOrder::FateRoll(scene.id("Mage")))
            .faces(face)
            .logged(&format!("Fate roll: {line}"));
    }
}

#[test]
fn a_hero_holds_three_destiny_points_and_the_chosen_gain_two_up_to_six() {
    let mut scene = company();
    scene.hero("Fighter", 0).hero("Mage", 0).grant("Mage", "Destiny(Chosen)");
    let names = ["Fighter", "Mage", "Dummy"];
    for expected in [[1, 2, 0], [2, 4, 0], [3, 6, 0], [3, 6, 0]] {
        scene.run(GmOrder::AwardDestiny(names.map(|name| scene.id(name)).into()));
        assert_eq!(names.map(|name| scene.sheet(name).points.destiny), expected);
    }
}

#[test]
fn destiny_before_a_roll_gives_advantage() {
    let mut scene = company();
    let trial = Trial { destiny: true, ..scene.trial("Fighter", "Lift", 1) };
    assert_eq!(scene.hero("Fighter", 1).run(trial.clone()).edge(), Advantage);
    assert_eq!(scene.run(trial).edge(), Normal);
}

#[test]
fn destiny_after_a_roll_adds_wins_up_to_the_size_of_the_pool() {
    let mut scene = company();
    scene.hero("Fighter", 3);
    scene.run(scene.trial("Fighter", "Lift", 4)).wins("Fighter 2").logged("Failure");
    scene.run(scene.trial("Fighter", "Lift", 3)).wins("Fighter 1");
    scene.pick("Spend 2 Destiny for 3 wins").logged("Success: 3 wins");
    assert_eq!(scene.sheet("Fighter").points.destiny, 1);
}

#[test]
fn destiny_resistance_stops_points_after_the_roll_and_immunity_stops_all() {
    for (effect, edge, left) in
        [("Destiny(Resistance)", Advantage, 2), ("Destiny(Immunity)", Normal, 3)]
    {
        let mut scene = company();
        let trial = Trial { destiny: true, ..contest(&scene) };
        scene.hero("Fighter", 3).grant("Dummy", effect).run(trial).wins("Dummy 0");
        assert_eq!(scene.edge(), edge);
        assert!(matches!(scene.logged("Stalemate").prompt(), Prompt::Nothing));
        assert_eq!(scene.sheet("Fighter").points.destiny, left);
    }
}

#[test]
fn heroes_resist_each_others_destiny() {
    let mut scene = company();
    let trial = contest(&scene);
    scene.hero("Fighter", 3).run(trial.clone()).wins("Dummy 1, Fighter 1");
    scene.pick("Spend 1 Destiny for 2 wins").logged("Success");
    scene.hero("Dummy", 0).run(trial).wins("Dummy 1, Fighter 1").logged("Stalemate");
}

#[test]
fn destiny_in_a_fight_buys_advantage_then_wins_then_levels() {
    let mut scene = Scene::duel();
    scene
        .hero("Fighter", 3)
        .declare("Fighter: Destiny (3) > Dummy")
        .asks("Fighter", "8d6", Advantage);
    scene.wins("Fighter 2, Dummy 2").pick("Spend Destiny: 3 wins against 2 > One more level");
    assert_eq!(scene.pick("Go").injuries("Dummy"), [2]);
    assert_eq!(scene.sheet("Fighter").points.destiny, 0);
}

#[test]
fn destiny_softens_a_blow_unless_the_attacker_resists_it() {
    let mut scene = Scene::duel();
    scene.hero("Dummy", 1).victory(2).pick("Spend Destiny: 1 win against 2");
    assert_eq!(scene.question(), "Fighter has 1 victory level over Dummy");

    let mut scene = Scene::duel();
    scene.hero("Dummy", 1).grant("Fighter", "Destiny(Resistance)").victory(2);
    assert_eq!(scene.question(), "Fighter has 2 victory levels over Dummy");
}
