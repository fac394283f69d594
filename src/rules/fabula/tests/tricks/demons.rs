//! The tricks of the demons.

use super::*;

#[test]
fn hiccup_fiend_stops_a_caster_and_loses_fifteen_a_round_while_shaken() {
    let mut scene = versus("Hiccup fiend");
    scene.give("Hero", "Flare").does("Attack, Hero").turn("Hero").bars("Spell", FORBIDDEN);
    scene.is("It", "50 HP").give("It", "shaken").idle_round().is("It", "35 HP").offers("Spell");
}

#[test]
fn wick_imp_oils_a_hero_for_five_more_fire_damage_while_it_stands() {
    let mut scene = escorted("Wick imp");
    scene.does("Attack, Hero").loses_of_ten("Hero", Fire, 15).loses_of_ten("Friend", Fire, 10);
    scene.knock_out("It").loses_of_ten("Hero", Fire, 10);
}

#[test]
fn small_print_bailiff_fines_a_caster_fifteen_mp_and_keeps_half() {
    let mut scene = versus("Small-print bailiff");
    scene.give("It", "20 MP").blasts().is("Hero", "65 MP").is("It", "27 MP");
    scene.strikes("Friend").is("Friend", "100 MP");
}

#[test]
fn the_understudy_heals_and_hits_for_fifteen_more_once_an_ally_falls() {
    let mut scene = escorted("The understudy");
    scene.does("Attack, Hero").added(2).took("Hero", "16 physical");
    scene.give("It", "40 HP, slow").knock_out("Foe").is("It", "70 HP, not slow");
    scene.does("Attack, Hero").added(5).took("Hero", "31 physical");
}

#[test]
fn gloat_is_healed_by_a_miss_and_bites_a_hero_in_crisis_twice() {
    let mut scene = versus("Gloat");
    scene.give("It", "50 HP").pick("Attack, It").roll("2 3").is("It", "60 HP");
    scene.does("Attack, Hero").is("Hero", "79 HP").does("Attack, Hero").is("Hero", "58 HP");
    scene.does("Attack, Hero").took("Hero", "10 dark").is("Hero", "27 HP");
    let sheet = scene.sheet("It");
    let bite = sheet.stats().describe_weapon(&sheet.attacks.0[0]);
    assert_eq!(bite, "DEX + MIG +3: HR + 15 physical, if in Crisis: 10 dark");
}

#[test]
fn counterpane_hag_feeds_on_the_slow_until_bolt_wakes_them() {
    let mut scene = versus("Counterpane hag");
    scene.does("Spell, Lullaby, Go").is("It", "90 MP").idle_round();
    scene.is("Hero", "slow, 90 MP").is("Friend", "slow, 90 MP").is("It", "100 MP");
    scene.loses_of_ten("It", Bolt, 20).idle_round().is("Hero", "not slow, 90 MP");
}

#[test]
fn cinder_duellist_goads_a_hero_and_then_parries_and_answers() {
    let mut scene = escorted("Cinder duellist");
    scene.does("Skill, Hero").acts("Hero", "Attack").bars("Foe", "Provoked: It comes first.");
    scene.pick("It").roll("8 6").logged("8 + 6 = 14 against 15. Miss");
    scene.pick("Counterattack: Ember sabre").roll("6 5").took("Hero", "20 fire");
}

#[test]
fn the_smiling_creditor_raises_damage_dealt_and_taken_until_his_gift_is_dispelled() {
    let mut scene = versus("The Smiling Creditor");
    scene.does("Hero").loses_of_ten("Hero", Physical, 20).strikes("Hero").took("It", "21 physical");
    scene.give("Friend", "Dispel").acts("Friend", "Spell, Either side, Hero");
    scene.loses_of_ten("Hero", Physical, 10).knock_out("It").is("The Debt Itself", "540 HP");
}

#[test]
fn the_debt_itself_takes_ten_a_round_and_twenty_from_the_shaken_unless_light_dazes_it() {
    let mut scene = versus("The Debt Itself");
    scene.give("Friend", "shaken").idle_round().is("Hero", "90 HP").is("Friend", "80 HP");
    scene.loses_of_ten("It", Light, 20).idle_round().is("Hero", "90 HP").is("Friend", "80 HP");
    scene.idle_round().is("Hero", "80 HP");
}
