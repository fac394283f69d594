//! The tricks of the humanoids.

use super::*;

#[test]
fn toll_cutter_enrages_and_cheers_so_that_a_seven_hits() {
    let mut scene = escorted("Toll cutter");
    scene.does("Spell, Rage, Hero, Friend").is("Hero", "enraged, 8 Defense");
    scene.does("Spell, War Cry, Foe, Go").is("It", "15 MP");
    scene.acts("Foe", "Attack, Hero").roll("4 3").added(1).is("Hero", "91 HP");
}

#[test]
fn hedge_surgeon_restores_twenty_five_for_free_but_only_in_crisis() {
    let mut scene = escorted("Hedge surgeon");
    scene.give("Foe", "20 HP").does("Skill, Foe").does("Skill, Foe").is("Foe", "70 HP");
    scene.is("It", "50 MP").acts("It", "Skill");
    scene.bars("Foe", "They must be in Crisis and not the user.");
}

#[test]
fn colour_sergeant_adds_five_to_its_allies_from_the_second_round_and_shakes_them_by_falling() {
    let mut scene = escorted("Colour sergeant");
    scene.acts("Foe", "Attack, Hero").roll("6 5").took("Hero", "11 physical");
    scene.give("Foe", "shaken").idle_round().is("Foe", "not shaken");
    scene.acts("Foe", "Attack, Hero").roll("6 5").took("Hero", "16 physical").knock_out("It");
    scene.is("Foe", "shaken").acts("Foe", "Attack, Hero").roll("6 5").took("Hero", "11 physical");
}

#[test]
fn reef_netter_stops_an_attack_and_harpoons_the_slow_for_ten_more() {
    let mut scene = versus("Reef netter");
    scene.does("Hero").is("Hero", "84 HP, slow").turn("Hero").bars("Attack", FORBIDDEN);
    scene.does("Hero").is("Hero", "53 HP").does("Friend").is("Friend", "79 HP");
}

#[test]
fn powder_friar_blows_up_among_his_friends_if_lit_and_among_the_party_if_felled() {
    let mut scene = escorted("Powder friar");
    scene.loses_of_ten("It", Fire, 20).is("Foe", "80 HP").is("Hero", "100 HP");
    scene.knock_out("It").is("Foe", "80 HP").is("Hero", "80 HP").is("Friend", "80 HP");
}

#[test]
fn grey_courier_gets_away_from_crisis_unless_it_is_slow() {
    for (state, fate) in [("51 HP", "Standing"), ("50 HP, slow", "Standing"), ("50 HP", "Gone")] {
        versus("Grey courier").give("It", state).idle_round().is("It", fate);
    }
}

#[test]
fn last_ditch_knight_steps_in_and_outlasts_one_killing_blow_to_hit_for_fifteen_more() {
    let mut scene = escorted("Last-ditch knight");
    scene.pick("Attack, Foe").roll("10 9").pick("Protect Foe").took("It", "14 physical");
    scene.does("Attack, Hero").took("Hero", "26 physical").knock_out("It").is("It", "1 HP");
    scene.does("Attack, Hero").took("Hero", "41 physical").knock_out("It").is("It", "Defeated");
}

#[test]
fn almanac_seer_undoes_a_hit_and_names_a_hero_for_fifteen_more_damage() {
    let mut scene = versus("Almanac seer");
    scene.does("Go").strikes("Friend").pick("Divination: reroll").roll("2 3");
    scene.pick("Keep the roll").is("It", "160 HP").does("Hero").loses_of_ten("Hero", Ice, 25);
    scene.does("Hero").pick("Keep the roll").took("Hero", "56 bolt").loses_of_ten("Hero", Ice, 10);
}

#[test]
fn madam_thimblerig_hires_and_shuffles_and_deals_and_bows() {
    let mut scene = versus("Madam Thimblerig");
    scene.does("Go").musters("Toll cutter", 1).does("Go").is("It", "14 Defense, 16 Magic Defense");
    scene.does("Hero, Friend").is("Friend", "89 HP, dazed").is("It", "10 Defense");
    scene.does("Hero").is("It", "6 Defense").does("Go").is("It", "10 Defense, 20 MP");
}
