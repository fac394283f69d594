//! Flying, environmental effects, reinforcements, the encounter guide and the bare stage.

use super::*;
use crate::rules::fabula::{
    battlefield::{Feature, Hazard, Terrain},
    encounter::{Challenge, match_of},
    passive::Passive,
};

fn with_feature(cast: &[&str], hazard: Hazard) -> Scene {
    let mut scene = camp(cast);
    scene.run(Terrain::Add(Feature { hazard, until: None })).begin_battle();
    scene
}

fn is_out_of_reach(scene: &mut Scene) -> bool {
    let barred = scene.pick("Attack").button("Glider").barred;
    scene.pick("Back");
    barred.is_some()
}

fn foes_standing(scene: &Scene) -> usize {
    let creatures = scene.table.view().creatures;
    creatures.iter().filter(|c| c.side == Side::Foes && c.card.condition.is_standing()).count()
}

#[test]
fn a_flyer_is_out_of_melee_reach_but_can_be_shot_and_can_strike() {
    let mut scene = battle(&["Axe", "Ranger", "Glider"]);
    assert!(is_out_of_reach(&mut scene));
    scene.pick("Ranger, Attack, Glider").roll("4 5").pick("Just hit, Attack, Axe").roll("4 5");
    assert_eq!([scene.hp("Glider"), scene.hp("Axe")], [50 - 13, 60 - 10]);
}

#[test]
fn its_vulnerability_grounds_it_for_the_round_and_crisis_for_as_long_as_that_lasts() {
    let mut scene = battle(&["Axe", "Glider"]);
    assert!(is_out_of_reach(scene.affect("Glider", Effect::damage(2, DamageType::Fire))));
    assert!(!is_out_of_reach(scene.affect("Glider", Effect::damage(2, DamageType::Bolt))));
    assert!(is_out_of_reach(scene.idle_round()));
    assert!(!is_out_of_reach(scene.edit("Glider", |glider| glider.hit_points.0 = 25).idle_round()));
    assert!(is_out_of_reach(scene.edit("Glider", |glider| glider.hit_points.0 = 26)));
}

#[test]
fn an_opportunity_can_ground_it() {
    let mut scene = battle(&["Mage", "Axe", "Glider"]);
    assert!(!is_out_of_reach(scene.pick("Study, Glider").roll("6 6").pick("Ground Glider, Other")));
}

#[test]
fn an_aura_covers_everyone_and_newcomers_until_the_conflict_ends() {
    let mut scene = with_feature(&["Axe", "Dummy"], Hazard::Aura(Passive::Resist(DamageType::Air)));
    let gust = || Effect::damage(20, DamageType::Air);
    let losses = ["Axe", "Dummy", "Grunt"].map(|name| {
        let before = if name == "Grunt" { scene.add(name).hp(name) } else { scene.hp(name) };
        before - scene.affect(name, gust()).hp(name)
    });
    assert_eq!(losses, [10; 3]);
    assert_eq!(scene.order(Order::EndConflict).begin_battle().affect("Axe", gust()).hp("Axe"), 30);
}

#[test]
fn a_full_clock_stops_a_feature_at_once() {
    let mut scene = camp(&["Axe", "Dummy"]);
    let until = Some(scene.wind_clock(ClockKind::Goal, 7));
    let effect = Effect::damage(10, DamageType::Air);
    let aura = Hazard::Aura(Passive::Vulnerable(DamageType::Air));
    for hazard in [aura, Hazard::Recurring { effect: effect.clone(), side: None, rising: false }] {
        scene.run(Terrain::Add(Feature { hazard, until }));
    }
    assert_eq!(scene.begin_battle().idle_round().hp("Axe"), 40);
    scene.pick("Objective, Roll").roll("4 6").affect("Axe", effect);
    assert_eq!(scene.idle_round().hp("Axe"), 30);
}

#[test]
fn a_rising_danger_strikes_its_side_harder_as_each_round_ends_until_it_is_removed() {
    let effect = Effect::damage(10, DamageType::Poison);
    let hazard = Hazard::Recurring { effect, side: Some(Side::Party), rising: true };
    let mut scene = with_feature(&["Axe", "Dummy"], hazard);
    assert!(scene.table.view().log.iter().any(|line| line.secret && line.text.contains("rising")));
    assert_eq!([(); 2].map(|()| scene.idle_round().hp("Axe")), [50, 30]);
    scene.run(Terrain::Remove(0)).idle_round();
    assert_eq!([scene.hp("Axe"), scene.hp("Dummy")], [30, 65]);
}

#[test]
fn an_unstable_area_goes_off_once_for_a_spell_of_its_type_and_not_for_its_own_blast() {
    let hazard =
        Hazard::Unstable { kind: DamageType::Fire, effect: Effect::damage(10, DamageType::Fire) };
    let mut scene = with_feature(&["Mage", "Dummy", "Dummy"], hazard);
    scene.pick("Spell, Dummy, Dummy 2").roll("4 5").pick("Attack, Mage").roll("4 5");
    assert_eq!(["Dummy", "Dummy 2", "Mage"].map(|name| scene.hp(name)), [35, 35, 35 - 10 - 10]);
}

#[test]
fn reinforcements_come_as_a_round_ends_up_to_their_limit_and_act_in_the_next() {
    let hazard = Hazard::Reinforcements { entry: "Grunt".into(), count: 2, limit: 3 };
    let mut scene = with_feature(&["Axe", "Dummy"], hazard);
    assert_eq!(foes_standing(scene.idle_round()), 3);
    assert_eq!(scene.sheet("Grunt 2").turns_left.0, 1);
    assert_eq!([(); 2].map(|()| foes_standing(scene.idle_round())), [4, 4]);
    assert_eq!(foes_standing(scene.knock_out("Grunt").idle_round()), 4);
}

#[test]
fn a_wave_arrives_when_the_last_foe_falls_and_waits_for_the_next_round() {
    let wave = Hazard::Wave(vec!["Grunt".into(), "Sprinter".into()]);
    let mut scene = with_feature(&["Axe", "Mage", "Dummy"], wave);
    scene.pick("Other").knock_out("Dummy");
    assert_eq!((foes_standing(&scene), scene.acting().as_str()), (2, "Mage"));
    assert_eq!(scene.pick("Other").table.conflict(), Conflict::Round(2));
    scene.knock_out("Grunt").knock_out("Sprinter").logged("The heroes win");
}

#[test]
fn a_wave_after_a_hazards_kill_does_not_end_the_round_twice() {
    let effect = Effect::damage(10, DamageType::Air);
    let mut scene =
        with_feature(&["Axe", "Dummy"], Hazard::Recurring { effect, side: None, rising: false });
    scene.run(Terrain::Add(Feature { hazard: Hazard::Wave(vec!["Grunt".into()]), until: None }));
    scene.edit("Dummy", |dummy| dummy.hit_points.0 = 10).idle_round();
    assert_eq!(
        (scene.hp("Axe"), scene.hp("Grunt"), scene.table.conflict()),
        (50, 50, Conflict::Round(2))
    );
}

#[test]
fn the_guide_counts_soldiers_against_heroes_and_levels_against_the_highest() {
    use Challenge::{Deadly, Easy, Hard, Normal, Trivial};
    let for_four = [0, 2, 3, 4, 5, 6, 20].map(|soldiers| Challenge::of(4, soldiers));
    assert_eq!(for_four, [Trivial, Trivial, Easy, Normal, Hard, Deadly, Deadly]);
    assert_eq!(
        [11, 12, 17, 18, 22, 23].map(|level| match_of(12, level)),
        ["too weak", "an easy match", "an easy match", "challenging", "challenging", "too strong"]
    );
}

#[test]
fn with_no_map_the_sides_face_each_other_in_plain_sight_and_nobody_shares_a_place() {
    let mut scene = battle(&["Axe", "Grunt", "Mage", "Tinker"]);
    (0..19).for_each(|_| _ = scene.add("Grunt"));
    let view = scene.table.view().for_players();
    assert_eq!(view.figures.len(), 23);
    for (index, figure) in view.figures.iter().enumerate() {
        let at = figure.pos_in_cells;
        assert_eq!(at.x < view.ground.size.x / 2.0, figure.side == Side::Party, "{}", figure.name);
        assert!(view.figures[..index].iter().all(|other| other.pos_in_cells.distance(at) >= 1.0));
    }
}
