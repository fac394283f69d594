//! The fourteen conditions.

use super::*;
use crate::rules::fogent::trial::{Opposition, Trial};
use Condition::*;

/// The edges on the Fighter's attack and on the Dummy's Evasion.
fn attack(scene: &mut Scene) -> [Edge; 2] {
    scene.declare("Fighter: Attack > Dummy").edges()
}

fn suffering(condition: Condition) -> Scene {
    let mut scene = Scene::of("Fighter 5 5, Mage 1 1", "Dummy 6 5");
    scene.afflict("Fighter", condition);
    scene
}

/// The edges on Lift, Dexterity and Will.
fn checks(scene: &mut Scene) -> [Edge; 3] {
    ["Lift", "Dexterity", "Will"].map(|skill| scene.edge_on("Fighter", skill))
}

#[test]
fn the_staggered_have_disadvantage_on_str_and_rfx_and_half_their_speed() {
    let mut scene = suffering(Staggered);
    assert_eq!(checks(&mut scene), [Disadvantage, Disadvantage, Normal]);
    assert_eq!(scene.until("Fighter").cost("2 5"), "15 ft of 15 ft");
    assert_eq!(attack(&mut scene), [Disadvantage, Normal]);
}

#[test]
fn the_blinded_have_disadvantage_on_what_relies_on_sight_unless_they_have_blindsight() {
    let mut scene = suffering(Blinded);
    assert_eq!(checks(&mut scene), [Normal, Disadvantage, Normal]);
    assert_eq!(attack(scene.afflict("Dummy", Blinded)), [Disadvantage, Disadvantage]);
    assert_eq!(attack(scene.grant("Fighter", "Blindsight(30)")), [Normal, Disadvantage]);
}

#[test]
fn the_charmed_cannot_harm_the_charmer_and_resist_it_poorly() {
    let mut scene = Scene::of("Fighter 5 5", "Dummy 6 5, Mage 9 9");
    let against = Opposition::Rival(scene.id("Dummy"), "Persuasion".into());
    let resisting = Trial { against, ..scene.trial("Fighter", "Will", 0) };
    assert_eq!(
        scene.afflict_by("Fighter", Charmed, "Dummy").run(resisting).edges(),
        [Normal, Disadvantage]
    );
    assert!(!scene.until("Fighter").offers("Dummy") && scene.offers("Mage"));

    let mut scene = Scene::of("Dummy 6 5, Mage 20 9", "Fighter 5 5");
    scene.afflict_by("Fighter", Charmed, "Dummy").declare("Fighter: Stay > Mage; Dummy: Fighter");
    scene.wins("Dummy 0, Fighter 5").logged("Fighter holds out");
}

#[test]
fn the_deafened_search_for_the_unseen_with_disadvantage() {
    for (condition, edge) in
        [(Deafened, Disadvantage), (Staggered, Disadvantage), (Charmed, Normal)]
    {
        let mut scene = suffering(condition);
        scene.grant("Fighter", "Keen(Hearing)").light(Ambient::Dark).conceal("Dummy");
        assert_eq!(scene.declare("Fighter: Search").edges(), [Normal, edge], "{condition}");
    }
}

#[test]
fn the_frightened_have_disadvantage_in_sight_of_their_fear_and_come_no_nearer() {
    let mut scene = Scene::of("Fighter 5 5", "Dummy 9 5");
    assert_eq!(checks(scene.afflict_by("Fighter", Frightened, "Dummy")), [Disadvantage; 3]);
    assert_eq!(
        [scene.until("Fighter").cost("6 5"), scene.cost("4 5")],
        ["out of reach", "5 ft of 30 ft"]
    );

    let mut walled = Scene::walled(&[[7.0, 0.0, 7.0, 12.0]], "Fighter 5 5", "Dummy 9 5");
    assert_eq!(checks(walled.afflict_by("Fighter", Frightened, "Dummy")), [Normal; 3]);
}

#[test]
fn the_invisible_are_attacked_with_disadvantage() {
    assert_eq!(attack(Scene::duel().afflict("Dummy", Invisible)), [Disadvantage, Normal]);
}

#[test]
fn the_grappled_cannot_move_and_fight_the_grappler_unarmed() {
    let mut scene = Scene::duel();
    assert_eq!(
        checks(scene.afflict_by("Fighter", Grappled, "Dummy")),
        [Disadvantage, Disadvantage, Normal]
    );
    assert_eq!(scene.until("Fighter").cost("4 5"), "out of reach");
    // Close Melee is 5d6, one step down the ladder, and bare hands are a die less.
    scene.pick("Dummy").asks("Fighter", "4d6", Disadvantage);
}

#[test]
fn grappling_back_takes_away_the_disadvantage_and_a_knife_finds_the_gaps() {
    let mut scene = Scene::of("Rogue 5 5", "Dummy 6 5");
    scene.give("Dummy", "Leather Armor", 1, Stowed::Worn);
    scene.afflict_by("Rogue", Grappled, "Dummy").afflict_by("Dummy", Grappled, "Rogue");
    scene.declare("Rogue: Dagger, slash > Dummy").asks("Rogue", "1d8 + 5d6", Normal);
    assert_eq!(scene.wins("Rogue 2, Dummy 0").pick("Go").injuries("Dummy"), [2]);
}

#[test]
fn a_medium_weapon_serves_against_a_grappler_with_reach() {
    let mut scene = Scene::of("Fighter 5 5", "Halberdier 6 5");
    scene
        .afflict_by("Fighter", Grappled, "Halberdier")
        .declare("Fighter: Halberdier; Halberdier: Fighter");
    scene.asks("Fighter", "8d6", Disadvantage);
}

#[test]
fn a_grapple_ends_when_the_grappler_is_incapacitated() {
    let mut scene = Scene::duel();
    assert!(
        !scene
            .afflict_by("Fighter", Grappled, "Dummy")
            .afflict("Dummy", Stunned)
            .is("Fighter", Grappled)
    );
}

#[test]
fn the_prone_fight_poorly_and_crawl_at_their_climbing_speed() {
    let mut scene = suffering(Prone);
    assert_eq!(checks(&mut scene), [Normal, Disadvantage, Normal]);
    assert_eq!(scene.until("Fighter").cost("1 5"), "20 ft of 22.5 ft");
    assert_eq!(attack(&mut scene), [Disadvantage, Normal]);
}

#[test]
fn the_prone_are_hard_to_shoot_from_beyond_ten_feet() {
    for (foe, edge) in [("Dummy 3 5", Normal), ("Dummy 9 5", Disadvantage)] {
        let mut scene = Scene::of("Archer 1 5", foe);
        assert_eq!(scene.afflict("Dummy", Prone).declare("Archer: Dummy").edge(), edge);
    }
}

#[test]
fn the_restrained_have_disadvantage_on_str_and_rfx_and_cannot_move() {
    let mut scene = suffering(Restrained);
    assert_eq!(checks(&mut scene), [Disadvantage, Disadvantage, Normal]);
    assert_eq!(scene.until("Fighter").cost("4 5"), "out of reach");
}

#[test]
fn the_incapacitated_fail_str_and_rfx_rolls_but_can_still_think() {
    for condition in [Incapacitated, Stunned, Paralyzed, Unconscious, Petrified] {
        let mut scene = suffering(condition);
        scene.run(scene.trial("Fighter", "Lift", 1)).logged("Failure: 0 wins");
        assert_eq!(scene.edge_on("Fighter", "Will"), Normal);
        assert_eq!(scene.declare("").mentions("Fighter: Something else"), 0, "{condition}");
    }
}

#[test]
fn the_stunned_cannot_evade_and_then_recover() {
    let mut scene = Scene::duel();
    scene.afflict("Dummy", Stunned).declare("Fighter: Dummy").wins("Fighter 1");
    assert_eq!(scene.question(), "Fighter has 1 victory level over Dummy");
    assert_eq!(scene.pick("Go").declare("").question(), "Dummy declares");
}

#[test]
fn the_unconscious_drop_everything_and_fall() {
    let scene = suffering(Unconscious);
    assert!(scene.held("Fighter").is_empty() && scene.is("Fighter", Prone));
    assert_eq!(suffering(Paralyzed).held("Fighter"), ["Blade"]);
}

#[test]
fn the_petrified_resist_all_damage_and_ignore_poison_and_rot() {
    let mut scene = suffering(Petrified);
    scene.harm("Fighter", 9, DamageType::Poison).harm("Fighter", 9, DamageType::Necrotic);
    assert_eq!(scene.harm("Fighter", 4, DamageType::Hew).injuries("Fighter"), [1]);
}

#[test]
fn seven_conditions_pass_in_a_round_and_seven_stay() {
    let brief = [Staggered, Blinded, Charmed, Deafened, Frightened, Invisible, Stunned];
    for condition in Condition::ALL {
        let mut scene = suffering(condition);
        // The prone get up unless they are told to stay down.
        let idle = if condition == Prone { "Fighter: Other > Stay > Go" } else { "" };
        assert_eq!(
            scene.declare(idle).declare(idle).is("Fighter", condition),
            !brief.contains(&condition),
            "{condition}"
        );
        assert!(
            !scene
                .run(GmOrder::Relieve(vec![scene.id("Fighter")], condition))
                .is("Fighter", condition)
        );
    }
}

#[test]
fn there_is_an_immunity_to_each() {
    let mut scene = Scene::duel();
    for condition in Condition::ALL {
        scene.grant("Dummy", &format!("Immune({condition:?})")).afflict("Dummy", condition);
        assert!(!scene.logged(&format!("{condition} has no hold on Dummy")).is("Dummy", condition));
    }
    assert!(!scene.victory(4).offers("Trip") && !scene.offers("Grapple"));
}
