//! The Rogue.

use super::*;

#[test]
fn backstab_crits_on_nine_kills_the_helpless_and_is_safe_from_hiding() {
    fight("Backstab")
        .act("Backstab > Foe", "9")
        .deals(5)
        .set("Foe", 0, 5)
        .wait(1)
        .act("Backstab > Foe", "6")
        .is("Foe", Dead);
    fight("Backstab, Vanish").act("Vanish > Backstab > Foe", "2").lost("Hero", 0);
    fight("Backstab, Vanish").act("Vanish > Backstab > Foe", "1").is("Hero", Helpless);
}

#[test]
fn disguise_makes_shapeshifting_autocrit() {
    fight("Disguise, Shapeshifting").act("Shapeshifting", "6").logged("critical success");
}

#[test]
fn stealth_cannot_be_attacked_and_autocrits_once() {
    let mut scene = fight("Stealth");
    assert!(!scene.act("Stealth", "6").can("Foe", "Hero"));
    scene.act("Foe", "6").deals(5).act("Foe", "6").deals(1);
}

#[test]
fn scapegoat_turns_next_turns_attack_on_the_mark() {
    let mut scene = fight("Scapegoat");
    scene
        .act("Scapegoat > Foe > Other", "6")
        .turn("Foe: Hero", "8")
        .lost("Other", 3)
        .turn("Foe: Hero", "8")
        .lost("Hero", 3);
}

#[test]
fn rupture_adds_a_hit_to_weapons_for_two_turns() {
    let mut scene = fight("Rupture, Slam");
    scene
        .act("Rupture > Foe", "6")
        .deals(1)
        .act("Slam > Foe", "6")
        .deals(1)
        .act("Foe", "6")
        .deals(2)
        .act("Foe", "6")
        .deals(1);
}

#[test]
fn blind_is_two_more_for_two_turns() {
    fight("Blind")
        .act("Blind > Foe", "6")
        .act("Foe", "6")
        .deals(3)
        .act("Foe", "6")
        .deals(3)
        .act("Foe", "6")
        .deals(1);
}

#[test]
fn escape_artist_slips_a_hold_and_gets_up() {
    let mut scene = cast("Escape Artist").foe("Suppress", "").fight();
    scene.turn("Foe: Suppress > Hero", "6").has("Hero", 0, 4);
    scene.turn("Hero: Escape Artist; Foe: Keep pinned > Hero", "").has("Hero", 5, 4);
}

#[test]
fn sleep_serum_fells_the_unwary_and_dazes_the_wary_for_a_turn() {
    let mut scene = fight("Sleep Serum, Vanish");
    assert!(!scene.act("Vanish > Sleep Serum > Foe", "6").has("Foe", 0, 4).can("Other", "Hero"));
    fight("Sleep Serum").act("Sleep Serum > Foe", "6").has("Foe", 0, 5).wait(1).has("Foe", 40, 5);
}

#[test]
fn master_thief_picks_locks_on_two_less() {
    assert_eq!(
        ["Lockpicking", "Searching", "Smuggling"]
            .map(|it| cast("Master Thief").gather().least_for(it)),
        [4; 3]
    );
}

#[test]
fn vanish_attacks_from_hiding_in_the_same_turn() {
    fight("Vanish").act("Vanish > Foe", "6").deals(5);
}

#[test]
fn dance_of_blades_goes_on_with_plain_dice_until_the_dancer_drops() {
    let dance = || cast("Dance of Blades").weapon("[Dual], quality: 2").fight();
    dance().act("Dance of Blades > Foe", "6, 6, 3, 8, 4").deals(3 + 1 + 3).has("Hero", 0, 4);
    dance().act("Dance of Blades > Foe", "6, 1").deals(3).has("Hero", 0, 4);
    dance()
        .run(GmOrder::Method(Method::Acting))
        .act("Dance of Blades > Foe", "6, 7, 5")
        .deals(3 + 2)
        .is("Hero", Helpless);
}
