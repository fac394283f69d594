//! The optional rules, each off and on. Buying Qualities is with the shops.

use super::*;
use crate::rules::fabula::{
    camp::{Camp, Reflection},
    night::Vote,
    terms::Emotion,
};

fn under(switch: Switch, on: bool, cast: &[&str]) -> Scene {
    let mut scene = camp(cast);
    scene.optional_rule(switch, on);
    scene
}

#[test]
fn success_at_a_cost_turns_a_heros_miss_into_a_hit_with_the_same_high_roll() {
    const BUY: &str = "Succeed at a cost";
    let after = |on, action, dice| {
        let mut scene = under(Switch::SuccessAtACost, on, &["Axe", "Dummy"]);
        scene.begin_battle().pick(action).roll(dice);
        scene
    };
    assert_eq!(after(true, "Attack, Dummy", "2 3").pick(BUY).hp("Dummy"), 65 - 17);
    assert_eq!(after(true, "Attack, Dummy", "2 3").pick("Keep the roll").hp("Dummy"), 65);
    for (on, action, dice) in [
        (false, "Attack, Dummy", "2 3"),
        (true, "Attack, Dummy", "1 1"),
        (true, "Attack, Dummy", "5 6"),
        (true, "Other, Attack, Axe", "2 3"),
    ] {
        assert_eq!(after(on, action, dice).find(BUY), None, "{action} {dice}");
    }
}

#[test]
fn a_success_at_a_cost_fills_one_section_however_bad_the_roll() {
    let mut scene = under(Switch::SuccessAtACost, true, &["Axe"]);
    let clock = Some(scene.wind_clock(ClockKind::Goal, 0));
    assert_eq!(
        scene.call_check("Axe", 16, clock).roll("1 2").pick("Succeed at a cost").sections_filled(),
        [1]
    );
}

#[test]
fn invoking_to_fail_earns_a_point_for_a_result_of_zero_once_a_scene() {
    const FAIL: &str = "Fail on purpose";
    assert_eq!(camp(&["Axe"]).call_check("Axe", 10, None).find(FAIL), None);
    let mut scene = under(Switch::InvokingToFail, true, &["Axe", "Grunt"]);
    let clock = Some(scene.wind_clock(ClockKind::Threat, 0));
    scene.call_check("Axe", 7, clock).pick(FAIL);
    assert_eq!((scene.fabula_of("Axe"), scene.sections_filled()), (1, vec![3]));
    for name in ["Grunt", "Axe"] {
        assert_eq!(scene.call_check(name, 7, None).find(FAIL), None);
        scene.order(Order::Skip);
    }
    scene.run(Camp::NewScene).begin_battle().pick("Attack").pick(FAIL).pick("Grunt");
    assert_eq!(
        (scene.fabula_of("Axe"), scene.hp("Grunt"), scene.acting().as_str()),
        (2, 50, "Grunt")
    );
}

#[test]
fn shared_attribute_choice_lets_the_player_pick_the_second_die() {
    let mut scene = under(Switch::SharedAttributes, true, &["Axe"]);
    scene.call_check("Axe", 13, None).pick("Roll DEX + MIG").roll("3 10");
    scene.logged("3 + 10 = 13 against 13. Success");
    assert_eq!(camp(&["Axe"]).call_check("Axe", 13, None).buttons(), []);
    for on in [false, true] {
        let mut scene = under(Switch::SharedAttributes, on, &["Axe", "Grunt"]);
        let options = scene.begin_battle().pick("Hinder").table.view().for_players().options;
        assert_eq!(options.iter().filter(|option| option.label == "MIG").count(), usize::from(on));
    }
}

#[test]
fn enemy_initiative_has_foes_act_from_the_fastest_down() {
    for (on, expected) in [(false, ["Grunt", "Sprinter"]), (true, ["Sprinter", "Grunt"])] {
        let mut scene = under(Switch::EnemyInitiative, on, &["Axe", "Grunt", "Sprinter"]);
        scene.begin_battle().pick("Other");
        assert_eq!(scene.find(expected[1]).is_none(), on);
        assert_eq!([scene.acting(), scene.pick("Other").acting()], expected);
    }
}

#[test]
fn superiority_comes_from_a_weak_spot_once_a_blow_and_buys_one_more_action_a_turn() {
    for on in [false, true] {
        let mut scene = under(Switch::Superiority, on, &["Mage", "Brute", "Grunt", "Grunt"]);
        scene.begin_battle().pick("Spell, Grunt, Grunt 2, Go ahead with 2").roll("4 5");
        assert_eq!(scene.find("Spend Superiority (1 left)").is_some(), on);
        if on {
            scene.pick("Spend Superiority (1 left), Spell, Grunt, Go ahead with 1").roll("4 5");
            assert_eq!(scene.times_logged("Heroes have 1 Superiority"), 2);
        }
        assert_eq!(scene.acting(), "Brute");
    }
}

#[test]
fn superiority_is_a_tug_of_war_that_stops_at_five() {
    let mut scene = under(Switch::Superiority, true, &["Axe", "Grunt"]);
    let latest = |scene: &mut Scene| {
        let log = scene.table.view().log;
        log.into_iter().rfind(|line| line.text.ends_with(" Superiority")).unwrap().text.clone()
    };
    scene.begin_battle();
    (0..6).for_each(|_| _ = scene.affect("Grunt", Effect::damage(1, DamageType::Ice)));
    assert_eq!(latest(&mut scene), "Foes have 5 Superiority");
    assert_eq!(latest(scene.pick("Attack, Grunt").roll("6 6")), "Foes have 4 Superiority");
    assert_eq!(
        latest(scene.pick("Let it pass, Attack, Axe").roll("1 1")),
        "Foes have 3 Superiority"
    );
    scene.order(Order::EndConflict).begin_battle().pick("Attack, Grunt").roll("1 1");
    assert_eq!(latest(&mut scene), "Foes have 1 Superiority");
}

#[test]
fn blitz_gives_six_less_the_last_round_even_to_those_who_surrendered() {
    for (on, rounds, gained) in
        [(false, 1, 0), (true, 1, 5), (true, 3, 3), (true, 6, 0), (true, 7, 0)]
    {
        let mut scene = under(Switch::Blitz, on, &["Axe", "Mage", "Tinker", "Grunt"]);
        scene.order(Order::Withdraw(vec![scene.id("Tinker")])).begin_battle();
        scene.knock_out("Mage").pick("Surrender");
        (1..rounds).for_each(|_| _ = scene.idle_round());
        scene.knock_out("Grunt");
        assert_eq!(
            ["Axe", "Mage", "Tinker"].map(|name| scene.standing_of(name).1),
            [gained, gained, 0]
        );
    }
}

#[test]
fn booster_adds_a_level_to_each_night_up_to_fifty() {
    for (on, before, after) in [
        (false, (5, 0), (5, 5)),
        (true, (5, 0), (6, 5)),
        (true, (5, 7), (7, 2)),
        (true, (49, 7), (50, 2)),
    ] {
        let mut scene = under(Switch::Booster, on, &["Axe"]);
        scene.edit("Axe", |axe| (axe.profile.level, axe.career.experience) = before);
        assert_eq!(scene.begin_night(&["Axe"]).end_night().standing_of("Axe"), after);
    }
}

/// Plays a night that ends with these votes, and returns what Axe and Mage gain by it.
fn vote(scene: &mut Scene, votes: &[(Vote, &str)]) -> [u16; 2] {
    let winners = votes.iter().map(|(vote, name)| (*vote, scene.id(name))).collect();
    scene.begin_night(&["Axe", "Mage"]).run(Session::End { winners, summary: String::new() });
    ["Axe", "Mage"].map(|name| {
        let gained = scene.standing_of(name).1;
        scene.edit(name, |hero| hero.career.experience = 0);
        gained
    })
}

#[test]
fn each_vote_gives_two_experience_to_all_who_tie_but_never_twice_running() {
    for (kind, switch) in [(Vote::Embodiment, Switch::Embodiment), (Vote::Mvp, Switch::Mvp)] {
        let mut scene = camp(&["Axe", "Mage"]);
        assert_eq!(vote(&mut scene, &[(kind, "Axe")]), [5, 5]);
        scene.optional_rule(switch, true);
        assert_eq!(vote(&mut scene, &[(kind, "Axe"), (kind, "Mage")]), [7, 7]);
        assert_eq!(vote(&mut scene, &[(kind, "Axe")]), [5, 5]);
        assert_eq!(vote(&mut scene, &[(kind, "Axe")]), [7, 5]);
    }
}

#[test]
fn the_two_votes_go_to_different_players_and_embodiment_comes_first() {
    let mut scene = under(Switch::Embodiment, true, &["Axe", "Mage"]);
    scene.optional_rule(Switch::Mvp, true);
    assert_eq!(vote(&mut scene, &[(Vote::Mvp, "Axe"), (Vote::Embodiment, "Axe")]), [7, 5]);
    assert_eq!(vote(&mut scene, &[(Vote::Mvp, "Axe"), (Vote::Embodiment, "Mage")]), [7, 7]);
}

#[test]
fn starting_bonds_lets_a_hero_who_arrives_with_none_make_one() {
    for on in [false, true] {
        let mut scene = under(Switch::StartingBonds, on, &[]);
        let counts = ["Axe", "Mage"].map(|name| {
            let who = scene.add(name).id(name);
            for towards in ["The Crown", "The Sea"].map(String::from) {
                scene.run(Camp::Reflect(
                    who,
                    Reflection { towards, emotion: Emotion::Hatred, instead_of: None },
                ));
            }
            scene.sheet(name).bonds.0.len()
        });
        assert_eq!(counts, [1, usize::from(on)]);
    }
}
