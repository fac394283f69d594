//! The heroic skills, but for two that are tested beside the class skills that they build on.

use super::*;
use crate::rules::fabula::{
    camp::{Camp, Lodging},
    quality::Quality,
    terms::Status,
    trade::{Deal, Trade},
};

const TAX_ON_ATTACKS: &str = "Skill, Attack costs 20 MP until the user's turn, Foe";

/// One damage for a lone target and another for any number, each 5 higher at 20 and at 40.
#[track_caller]
fn is_an_ultimate_spell(spell: &str, kind: DamageType, [alone, each]: [i32; 2], left: &str) {
    for (level, more) in [(19, 0), (20, 5), (40, 10)] {
        for (targets, damage) in [("Foe, Go", alone), ("All of them", each)] {
            let mut scene = Scene::brawl(&format!("{spell}, level {level}"));
            scene.give("Foe", "fire: immune, physical: resistant").pick("Spell").pick(targets);
            scene.took("Foe", &format!("{} {kind}", damage + more)).is("Hero", left);
        }
    }
}

fn knowing_the_foe(kit: &str) -> Scene {
    let mut scene = Scene::brawl(kit);
    scene.pick("Study, Foe").roll("7 6").turn("Hero");
    scene
}

#[test]
fn adversity_adds_one_to_checks_and_two_to_damage_for_each_status() {
    let mut scene = Scene::brawl("Adversity, Iron Hammer, dazed, shaken, slow");
    scene.hits("Hero", "Foe").added(3).took("Foe", "18 physical");
    scene.acts("Hero", "Hinder, Foe").roll("4 3").is("Foe", "dazed");
}

#[test]
fn ambidextrous_fights_with_two_weapons_of_any_kinds() {
    let mut scene = Scene::brawl("Ambidextrous, Iron Hammer, Pistol");
    scene.pick("Attack, Two weapons, Foe").roll("6 4").pick("Brute").roll_on("DEX + INS", "6 4");
    scene.took("Foe", "6 physical").took("Brute", "8 physical");
}

#[test]
fn arcane_echoes_moves_a_clock_one_more_section() {
    Scene::brawl("Arcane Echoes, Gate").furthers_a_goal().pick("1 more").goal_is_at(2);
}

#[test]
fn comet_deals_sixty_to_one_or_forty_to_any_without_a_type() {
    is_an_ultimate_spell("Comet", DamageType::Untyped, [60, 40], "50 MP");
}

#[test]
fn deep_pockets_takes_one_off_every_cost_in_inventory_points() {
    let mut scene = Scene::brawl("Deep Pockets, Basic Infusions");
    scene.pick("Item, Remedy, Hero").is("Hero", "4 IP");
    scene.hits("Hero", "Foe").pick("Infuse ice").is("Hero", "3 IP");
}

#[test]
fn disarming_rhetoric_sends_off_a_shaken_or_beaten_soldier_for_twenty_mp_and_half_its_level() {
    for (foe, left) in [("shaken, level 15", "73 MP"), ("50 HP", "78 MP")] {
        let mut scene = Scene::brawl("Disarming Rhetoric");
        scene.give("Foe", foe).pick("Skill");
        assert!(scene.button("Brute").barred.is_some());
        assert!(scene.give("Brute", "elite, shaken").button("Brute").barred.is_some());
        scene.pick("Foe").is("Foe", "Gone").is("Hero", left);
    }
}

#[test]
fn extra_hp_adds_ten_or_twenty_from_level_forty() {
    // Each level above 5 adds one besides.
    Scene::calm("Extra HP, level 39").is("Hero", "144 Max HP");
    Scene::calm("Extra HP, level 40").is("Hero", "155 Max HP");
}

#[test]
fn extra_ip_adds_four() {
    Scene::calm("Extra IP").is("Hero", "10 Max IP");
}

#[test]
fn extra_mp_adds_ten_or_twenty_from_level_forty() {
    Scene::calm("Extra MP, level 39").is("Hero", "144 Max MP");
    Scene::calm("Extra MP, level 40").is("Hero", "155 Max MP");
}

#[test]
fn extra_spells_teaches_two_from_one_classs_list() {
    let mut scene = Scene::brawl("Extra Spells");
    scene.tries_picks("Extra Spells", "Breath, Flare, Heal, Ignis, Terra");
    scene.knows_spells("Flare, Ignis").pick("Spell, Foe").roll("6 4").took("Foe", "31 fire");
}

#[test]
fn heartbreaker_pays_half_its_hit_points_once_a_turn_for_ten_damage_a_point_of_bond() {
    let mut scene = Scene::brawl("Heartbreaker, Iron Hammer, Iron Hammer, Counterattack, 81 HP");
    scene.bond("Hero", "Foe", 3).pick("Attack, Two weapons, Foe").roll("6 4").pick("Heartbreaker");
    scene.took("Foe", "36 physical").is("Hero", "41 HP").pick("Foe").roll("6 4").awaits("Foe");
    scene.hits("Hero", "Brute").awaits("Foe");
    scene.hits("Foe", "Hero").pick("Counterattack: Iron Hammer").roll("6 4").awaits("Friend");
}

#[test]
fn hope_raises_a_hero_who_surrendered_at_its_crisis_score_once_a_scene() {
    let (mut scene, blow) = (Scene::brawl("Hope"), Effect::damage(100, Physical));
    scene.affect("Friend", blow.clone()).acts("Hero", "Spell, Friend");
    scene.is("Friend", "Standing, 50 HP, 2 FP").is("Hero", "60 MP").turn("Friend");
    scene.affect("Friend", blow).is("Friend", "Surrendered, 4 FP").acts("Hero", "Spell");
    scene.bars("Friend", "They must be a hero who has surrendered for the first time.");
}

#[test]
fn mathemagic_doubles_the_cost_and_aims_at_everyone_with_a_chosen_die() {
    let mut scene = Scene::brawl("Mathemagic, Flare, Ignis, Hope");
    scene.give("Foe", "slow").give("Friend", "slow").pick("Spell, Ignis").omits("DEX d8");
    scene.pick("Hope").omits("DEX d8").pick("Flare, DEX d8, Roll").roll("6 4");
    scene.is("Foe", "69 HP").is("Friend", "69 HP").is("Brute", "100 HP").is("Hero", "60 MP");
}

#[test]
fn monkey_grip_holds_four_kinds_of_two_handed_weapon_in_one_hand() {
    for weapon in ["Chain Whip", "Waraxe", "Heavy Spear", "Greatsword"] {
        let mut scene = Scene::calm(&format!("Monkey Grip, {weapon}, Bronze Shield"));
        scene.holds("Hero", &[weapon, "Bronze Shield"]).is("Hero", "12 Defense");
    }
    Scene::calm("Monkey Grip, Shortbow, Bronze Shield").holds("Hero", &["Shortbow"]);
    let mut scene = Scene::brawl("Monkey Grip, Waraxe, Waraxe");
    scene.pick("Attack, Two weapons, Foe").roll("6 4").pick("Foe").roll("6 4").is("Foe", "72 HP");
}

#[test]
fn perfect_aim_gives_a_warning_shot_two_effects() {
    for (instead, foe) in [
        ("Shaken, slow instead", "shaken, slow, 100 MP"),
        ("Shaken, 10 MP lost instead", "shaken, not slow, 90 MP"),
        ("Slow, 10 MP lost instead", "not shaken, slow, 90 MP"),
    ] {
        let mut scene = Scene::brawl("Perfect Aim, Warning Shot, Shortbow");
        scene.hits("Hero", "Foe").press(instead).is("Foe", foe).is("Foe", "100 HP");
    }
}

#[test]
fn pillage_steals_from_any_number_with_one_check() {
    let mut scene = Scene::crowd("Pillage, Soul Steal, 0 IP");
    scene.give("Foe", "Sage Robe").pick("Skill, All of them").roll("6 4").is("Hero", "3 IP");
}

#[test]
fn powerful_shot_adds_five_to_ranged_attacks_or_ten_from_level_forty() {
    for (kit, foe) in
        [("Shortbow, level 39", "81 HP"), ("Shortbow, level 40", "76 HP"), ("Staff", "88 HP")]
    {
        Scene::brawl("Powerful Shot").give("Hero", kit).hits("Hero", "Foe").is("Foe", foe);
    }
}

#[test]
fn powerful_spell_adds_five_to_spells_that_deal_damage_or_ten_from_level_forty() {
    at_foe("Powerful Spell, Flare, level 39", "").took("Foe", "36 fire");
    at_foe("Powerful Spell, Flare, level 40", "").took("Foe", "41 fire");
    at_foe("Powerful Spell, Omega", "").is("Foe", "78 HP").hits("Hero", "Foe").is("Foe", "72 HP");
}

#[test]
fn powerful_strike_adds_five_to_melee_attacks_or_ten_from_level_forty() {
    for (kit, foe) in
        [("Staff, level 39", "83 HP"), ("Staff, level 40", "78 HP"), ("Shortbow", "86 HP")]
    {
        Scene::brawl("Powerful Strike").give("Hero", kit).hits("Hero", "Foe").is("Foe", foe);
    }
}

#[test]
fn predictable_puts_twenty_mp_on_one_action_of_a_foe_known_by_two_traits() {
    Scene::brawl("Predictable!").pick("Skill").bars("Foe", "They must be known by two Traits.");
    for action in ["Attack", "Guard", "Objective", "Spell", "Skill"] {
        let mut scene = knowing_the_foe("Predictable!");
        scene.give("Foe", "19 MP, Shell, Provoke");
        scene.pick(&format!("Skill, {action} costs 20 MP until the user's turn, Foe"));
        assert!(scene.is("Hero", "80 MP").offers("Hinder").button(action).barred.is_some());
        scene.pick("Other").turn("Foe").offers(action);
    }
}

#[test]
fn predictable_is_paid_once_for_two_weapons_and_never_for_a_free_attack() {
    let mut scene = knowing_the_foe("Predictable!");
    scene.give("Foe", "Iron Hammer, Iron Hammer, Counterattack").pick(TAX_ON_ATTACKS);
    scene.pick("Attack, Iron Hammer, Two weapons, Hero").roll("6 4").pick("Hero").roll("6 4");
    scene.is("Foe", "80 MP").hits("Friend", "Foe").pick("Counterattack: Club").is("Foe", "80 MP");
}

#[test]
fn rampart_resists_all_damage_and_new_statuses_in_the_first_round() {
    let mut scene = Scene::brawl("Rampart, dazed");
    scene.loses_of_ten("Hero", Fire, 5).affect("Hero", Effect::Inflict(Status::Weak));
    scene.is("Hero", "dazed, not weak").hits("Brute", "Hero").took("Hero", "5 physical");
    scene.turn("Hero").loses_of_ten("Hero", Fire, 10);
    scene.affect("Hero", Effect::Inflict(Status::Weak)).is("Hero", "weak");
}

#[test]
fn repetition_condemns_or_encourages_once_more_in_a_turn_at_full_cost() {
    let mut scene = Scene::brawl("Repetition, Condemn, Encourage");
    scene.pick("Skill, Condemn, Foe").roll("2 3").roll("6 4").pick("Condemn again");
    scene.omits("Encourage").pick("Brute").roll("2 3").roll("6 4").awaits("Foe");
    scene.is("Foe", "90 MP").is("Brute", "90 MP").give("Friend", "10 HP");
    scene.acts("Hero", "Skill, Encourage, Friend, Encourage again, Friend");
    scene.is("Friend", "20 HP").is("Hero", "80 MP");
}

#[test]
fn revelation_binds_an_arcanum_and_once_a_scene_uses_its_dismissal_and_stays_merged() {
    const STAY: &str = "Revelation: stay merged";
    let mut scene = Scene::brawl("Revelation, Arcane Circle 4, Staff, Flare, 4 FP");
    scene.tries_picks("Revelation", "Gate").pick("Skill, Go").acts("Hero", "Skill").pick(STAY);
    scene.pick("All of them").took("Foe", "30 dark").is("Hero", "2 FP, 11 Magic Defense");
    scene.pick("End the turn").acts("Hero", "Skill").bars(STAY, "Already used.");
}

#[test]
fn status_immunity_bars_one_status_for_good() {
    let picks = [
        "Never Dazed",
        "Never Shaken",
        "Never Slow",
        "Never Weak",
        "Never Enraged",
        "Never Poisoned",
    ];
    for (pick, barred) in picks.into_iter().zip(Status::ALL) {
        let mut scene = Scene::calm(&format!("Status Immunity, {pick}"));
        Status::ALL
            .into_iter()
            .for_each(|status| _ = scene.affect("Hero", Effect::Inflict(status)));
        assert_eq!(scene.is("Hero", &format!("not {barred}")).sheet("Hero").statuses.0.len(), 5);
    }
}

#[test]
fn tempest_strike_adds_five_or_ten_to_a_melee_multi_that_is_aimed_at_one() {
    for (multi, targets, foe) in [
        (1, "Foe", "88 HP"),
        (1, "Bladestorm, Foe, Go", "83 HP"),
        (2, "Foe, Go", "83 HP"),
        (2, "Foe, Brute", "88 HP"),
        (4, "Foe, Go", "78 HP"),
    ] {
        let mut scene = Scene::brawl("Tempest Strike, Bladestorm, Iron Hammer");
        scene.reforge(|hammer| hammer.multi = Some(multi)).hits("Hero", targets).is("Foe", foe);
    }
}

#[test]
fn unbreakable_stops_at_one_hit_point_once_a_scene() {
    let mut scene = Scene::brawl("Unbreakable, 5 HP");
    scene.hits("Foe", "Hero").is("Hero", "1 HP").hits("Brute", "Hero").is("Hero", "Surrendered");
}

#[test]
fn upgrade_gives_one_item_a_quality_of_up_to_a_thousand_zenit_for_twice_that_once_a_rest() {
    let mut scene = Scene::calm("Upgrade, Iron Hammer");
    let hero = scene.edit("Hero", |hero| hero.career.zenit = 9000).id("Hero");
    let improve = |quality| Trade::Deal(hero, Deal::Improve(0, quality));
    scene.run(improve(Quality::Omnishield)).run(improve(Quality::Bulwark));
    scene.run(improve(Quality::Amulet)).is("Hero", "11 Defense, 10 Magic Defense");
    scene.run(Camp::Rest(vec![hero], Lodging::Safe)).run(improve(Quality::Amulet));
    assert_eq!(scene.is("Hero", "10 Defense, 11 Magic Defense").sheet("Hero").career.zenit, 5800);
}

#[test]
fn vanish_hides_from_those_it_hit_until_its_next_turn_for_a_fabula_point() {
    let mut scene = Scene::brawl("Vanish, 1 FP");
    scene.hits("Hero", "Foe").pick("Keep the roll, Vanish").is("Hero", "0 FP").is("Foe", "94 HP");
    scene.pick("Attack").bars("Hero", "They have vanished from sight.").offers("Friend");
    scene.acts("Brute", "Attack").offers("Hero").acts("Hero", "Other");
    scene.acts("Foe", "Attack").offers("Hero");
}

#[test]
fn volcano_deals_fifty_fire_to_one_or_thirty_to_any_past_immunity() {
    is_an_ultimate_spell("Volcano", Fire, [50, 30], "60 MP");
    let mut scene = Scene::brawl("Volcano");
    scene.give("Foe", "fire: absorbs, 10 HP").give("Brute", "fire: resistant");
    scene.pick("Spell, All of them").is("Foe", "40 HP").is("Brute", "70 HP");
}
