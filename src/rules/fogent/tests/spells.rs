//! Casting, and what each automated spell changes.

use super::*;
use crate::rules::fogent::{
    declare::Declare,
    injury::Rest,
    plan::Power,
    terms::{Attribute, Kin},
};
use crate::table::{Prompt, Role};

/// A Mage with 40 mana and 6d6 in the spell's skill, which is Fire Magic if any will do.
fn caster(spell: &str) -> Scene {
    let skill = compendium().spells.get(spell).unwrap().skill.as_ref();
    let mut scene = Scene::of("Mage 5 5, Fighter 5 6", "Dummy 8 5");
    scene.train("Mage", skill.map_or("Fire Magic", |skill| skill.name()), 3);
    scene
}

/// The spell is cast outside a fight, with five wins.
fn cast(spell: &str, picks: &str) -> Scene {
    let mut scene = caster(spell);
    scene.begin_spell(spell).pick(picks).wins("Mage 5");
    scene
}

impl Scene {
    fn begin_spell(&mut self, spell: &str) -> &mut Self {
        let mage = self.sheet("Mage");
        let power: Power =
            mage.stats().powers().find(|known| known.name() == spell).unwrap().power();
        self.run(Declare::casual(self.id("Mage"), power))
    }

    fn mana(&self) -> u16 {
        self.sheet("Mage").stats().reserve("Mana")
    }
}

#[test]
fn every_automated_spell_has_a_test_here() {
    let automated = compendium().spells.values().filter(|spell| !spell.is_narrative());
    let is_tested = |name: &str| {
        ["cast", "caster"]
            .iter()
            .any(|how| include_str!("spells.rs").contains(&format!("{how}(\"{name}\"")))
    };
    let untested: Vec<&str> =
        automated.map(|spell| spell.name.as_str()).filter(|name| !is_tested(name)).collect();
    assert!(untested.is_empty(), "{untested:?}");
}

#[test]
fn a_spell_short_of_its_challenge_level_costs_its_mana_and_does_nothing() {
    let mut scene = caster("Manifest Wings");
    scene.begin_spell("Manifest Wings").pick("Go").asks("Mage", "6d6", Normal).wins("Mage 2");
    assert_eq!((scene.mana(), scene.sheet("Mage").conditions.0.len()), (37, 0));
}

#[test]
fn a_spell_that_cannot_be_paid_for_is_not_offered() {
    let mut scene = caster("Mend Wound");
    assert!(scene.until("Mage").offers("Cast"));
    assert!(!scene.edit("Mage", |it| it.points.draw("Mana", 40)).offers("Cast"));
}

#[test]
fn a_narrative_spell_is_rolled_paid_for_and_marked() {
    let scene = cast("Talk With Animals", "Go");
    assert_eq!(
        (scene.mana(), scene.sheet("Mage").conditions.0[0].name.as_str()),
        (39, "Talk With Animals")
    );
}

#[test]
fn a_druid_casts_from_its_nature_connection() {
    let mut scene = Scene::of("Mage 5 5", "Dummy 8 5");
    scene.train("Mage", "Druid", 1).train("Mage", "Plant Druidcraft", 1);
    scene.begin_spell("Talk With Animals").pick("Go").wins("Mage 1");
    assert_eq!((scene.mana(), scene.sheet("Mage").stats().reserve("Nature Connection")), (40, 3));
}

#[test]
fn a_spell_is_resisted_by_matching_the_casters_wins_and_the_odds_say_so() {
    for (will, is_held) in [(3, false), (2, true)] {
        let mut scene = caster("Hold Humanoid");
        let chance =
            scene.until("Mage").pick("Cast > Hold Humanoid").button("Dummy").chance.unwrap();
        let expected =
            chance_that(&enumerate(&[6; 6], 4), &enumerate(&[6; 3], 4), |a, b| a >= 2 && a > b);
        assert_near(chance.of_success, expected);
        assert_eq!(
            scene
                .pick("Dummy")
                .wins(&format!("Mage 3, Dummy {will}"))
                .is("Dummy", Condition::Paralyzed),
            is_held
        );
    }
}

#[test]
fn concentration_holds_one_spell_and_ends_with_the_casters_senses() {
    let mut scene = cast("Manifest Wings", "Go");
    scene
        .begin_spell("Bestial Transformation")
        .pick("Go")
        .wins("Mage 3")
        .logged("Manifest Wings ends");
    assert_eq!(
        scene.afflict("Mage", Condition::Stunned).sheet("Mage").stats().attribute(Attribute::Str),
        0
    );
}

#[test]
fn darkvision_eyes_see_in_the_dark_for_eight_hours() {
    let mut scene = cast("Darkvision Eyes", "Go");
    scene.light(Ambient::Dark);
    assert_eq!(scene.declare("Mage: Body Magic > Dummy").edges(), [Normal, Disadvantage]);
    scene.order(Order::EndConflict);
    scene.run(GmOrder::Rest(vec![scene.id("Mage")], Rest::Long, 1));
    assert_eq!(scene.declare("Mage: Body Magic > Dummy").edge(), Disadvantage);
}

#[test]
fn illuminate_lights_the_fight() {
    let mut scene = cast("Illuminate", "Fighter");
    assert_eq!(scene.light(Ambient::Dark).declare("Fighter: Dummy").edges(), [Normal, Normal]);
}

#[test]
fn an_infusion_adds_the_skills_damage_to_the_next_rounds_blow() {
    let mut scene = caster("Magic Weapon Infusion");
    scene.give("Mage", "Blade", 1, Stowed::Held).grant("Dummy", "Defense(Blows, 5)");
    scene.declare("Mage: Cast > Magic Weapon Infusion > Go").wins("Mage 0");
    scene.declare("Mage: Attack > Blade > Dummy").wins("Mage 2, Dummy 0").pick("Go");
    scene.logged("Dummy: Medium injury (fire)").logged("Magic Weapon Infusion ends");
}

#[test]
fn a_magic_hand_punches_from_afar() {
    let mut scene = cast("Magic Hand", "Go");
    scene.declare("Mage: Magic Hand > Stay > Dummy").asks("Mage", "2d6", Normal);
}

#[test]
fn mend_wound_heals_a_tier_more_for_each_extra_mana_but_not_the_undead() {
    let mut scene = caster("Mend Wound");
    scene
        .injure("Fighter", Severity::Serious)
        .begin_spell("Mend Wound")
        .pick("3 Mana > Fighter")
        .wins("Mage 1");
    assert_eq!((scene.injuries("Fighter"), scene.mana()), (vec![], 37));
    assert!(
        !scene
            .edit("Fighter", |it| it.profile.kin = Kin::Undead)
            .begin_spell("Mend Wound")
            .offers("Fighter")
    );
}

#[test]
fn ranged_healing_needs_no_touch() {
    let mut scene = Scene::of("Mage 1 5, Fighter 12 5", "Dummy 20 5");
    scene.train("Mage", "Life Magic", 3).injure("Fighter", Severity::Minor);
    scene
        .declare("Mage: Cast > Ranged Healing > Stay > Fighter")
        .asks("Mage", "6d6", Normal)
        .wins("Mage 2");
    assert!(scene.injuries("Fighter").is_empty());
    assert_eq!(cast("Ranged Healing", "Fighter").mana(), 38);
}

#[test]
fn bewitch_hampers_a_skill_and_adds_a_necrotic_injury_to_the_casters_own() {
    let mut scene = cast("Bewitch", "Lift > Dummy");
    assert_eq!(scene.wins("Dummy 0").edge_on("Dummy", "Lift"), Disadvantage);
    scene.declare("Mage: Soul Magic > Dummy; Fighter: Dummy").wins("Mage 2, Dummy 0").pick("Go");
    scene.logged("Dummy: Minor injury (necrotic)").wins("Fighter 1").pick("Go");
    assert_eq!(scene.injuries("Dummy"), [1, 1, 1]);
}

#[test]
fn weird_insight_rolls_a_d20_unless_the_mind_cannot_be_charmed() {
    let mut scene = cast("Weird Insight", "Dummy");
    scene.wins("Dummy 0").faces("17").logged("Fate roll: 17");
    scene
        .grant("Dummy", "Immune(Charmed)")
        .begin_spell("Weird Insight")
        .pick("Dummy")
        .wins("Mage 5");
    scene.logged("Weird Insight has no hold on Dummy");
}

#[test]
fn physical_protection_is_defense_three_until_armor_is_put_on() {
    let mut scene = cast("Physical Protection", "Fighter");
    scene.harm("Fighter", 4, DamageType::Slash).give("Fighter", "Gambeson Armor", 1, Stowed::Worn);
    assert_eq!(scene.harm("Fighter", 4, DamageType::Slash).injuries("Fighter"), [1, 3]);
}

#[test]
fn a_charm_is_resisted_with_advantage_in_a_fight_and_broken_by_an_attack() {
    let mut scene = cast("Charm Humanoid", "Dummy");
    assert!(scene.asks("Dummy", "3d6", Normal).wins("Dummy 0").is("Dummy", Condition::Charmed));
    scene.declare("Fighter: Dummy").edges();
    assert!(!scene.is("Dummy", Condition::Charmed));
    scene
        .declare("Mage: Cast > Charm Humanoid > Dummy")
        .wins("Mage 3")
        .asks("Dummy", "3d6", Advantage);
}

#[test]
fn oil_fells_those_in_it_and_those_who_enter_and_is_slow_to_cross() {
    // Six dice make it 17.5 ft in radius, from cell 8 to cell 14.
    let mut scene = cast("Oil Spill", "@11 5 > Go");
    assert!(scene.wins("Dummy 0").is("Dummy", Condition::Prone));
    assert_eq!(scene.until("Fighter").cost("8 6"), "20 ft of 30 ft");
    scene.declare("Fighter: Other > @9 6 > Go").wins("Fighter 0");
    assert_eq!((scene.is("Fighter", Condition::Prone), scene.at("Fighter")), (true, (8, 6)));
}

#[test]
fn a_leaper_takes_a_ledge_in_its_stride_and_drops_safely() {
    let mut scene = cast("Leap", "Fighter");
    assert_eq!(
        scene.strip(0..=4, Terrain { height: 2, ..default() }).until("Fighter").cost("4 6"),
        "5 ft of 30 ft"
    );
    assert_eq!(scene.drop_from("Fighter", 5).injuries("Fighter"), [1]);
}

#[test]
fn slow_fall_spares_every_ally() {
    let mut scene = cast("Slow Fall", "Go");
    let fall = |name| scene.drop_from(name, 6).injuries(name);
    assert_eq!(["Mage", "Fighter", "Dummy"].map(fall), [vec![], vec![], vec![3]]);
}

#[test]
fn a_spell_on_the_ground_has_the_odds_of_one_aimed_at_whoever_stands_there() {
    let mut scene = caster("Entangle");
    let (aimed, (x, y)) = (scene.begin_spell("Entangle").button("Dummy").chance, scene.at("Dummy"));
    let Prompt::Decide(menu) = scene.pick(&format!("@{x} {y}")).prompt() else { panic!() };
    let placed = menu.buttons.into_iter().find(|it| it.role == Role::Target(scene.id("Dummy")));
    assert_eq!(placed.unwrap().chance.unwrap(), aimed.unwrap());
}

#[test]
fn entangle_restrains_until_a_lift_check_matches_the_spell() {
    let mut scene = caster("Entangle");
    scene.begin_spell("Entangle").pick("@9 5 > Go").wins("Mage 2, Dummy 1");
    // Restrained, it needs two of its three dice to show 5 or more.
    let odds = scene.until("Dummy").pick("Break free").button("Go").chance.unwrap();
    assert_near(odds.of_success, 7.0 / 27.0);
    assert!(scene.declare("Dummy: Go").wins("Dummy 1").is("Dummy", Condition::Restrained));
    assert!(
        !scene.declare("Dummy: Break free > Go").wins("Dummy 2").is("Dummy", Condition::Restrained)
    );
    assert_eq!(scene.until("Dummy").cost("10 5"), "20 ft of 30 ft");
}

#[test]
fn healing_blood_fills_a_vial_and_one_more_for_each_extra_mana() {
    let scene = cast("Create Healing Blood", "Healing Blood > 4 Mana > Go");
    assert_eq!((scene.sheet("Mage").gear.at_hand("Vial of Healing Blood"), scene.mana()), (3, 36));
}

#[test]
fn magical_resistance_follows_the_skill() {
    assert_eq!(
        cast("Magical Resistance", "Go").harm("Mage", 2, DamageType::Fire).injuries("Mage"),
        [1]
    );

    let mut barked = Scene::of("Mage 5 5", "Dummy 8 5");
    barked
        .train("Mage", "Nature Magic", 3)
        .begin_spell("Magical Resistance")
        .pick("Go")
        .wins("Mage 2");
    assert_eq!(
        barked
            .harm("Mage", 2, DamageType::Slash)
            .harm("Mage", 1, DamageType::Fire)
            .injuries("Mage"),
        [1, 2]
    );
}

#[test]
fn a_held_humanoid_tries_again_at_the_end_of_each_round() {
    let mut scene = cast("Hold Humanoid", "Dummy");
    scene.wins("Dummy 0").train("Dummy", "Will", 3);
    assert!(scene.declare("").wins("Dummy 4").is("Dummy", Condition::Paralyzed));
    assert!(!scene.declare("").wins("Dummy 5").is("Dummy", Condition::Paralyzed));
    assert!(
        !scene
            .edit("Dummy", |it| it.profile.kin = Kin::Beast)
            .until("Mage")
            .pick("Cast > Hold Humanoid")
            .offers("Dummy")
    );
}

#[test]
fn extra_mana_holds_another_target() {
    let mut scene = Scene::of("Mage 5 5", "Dummy 8 5, Rival 8 7");
    scene.train("Mage", "Mind Magic", 3);
    scene
        .declare("Mage: Cast > Hold Humanoid > 3 Mana > Up to 2 targets > Dummy > Rival > Declare");
    scene.wins("Mage 2, Dummy 0, Rival 0");
    assert_eq!(
        (["Dummy", "Rival"].map(|name| scene.is(name, Condition::Paralyzed)), scene.mana()),
        ([true; 2], 37)
    );
}

#[test]
fn a_short_teleport_goes_to_a_free_place_in_sight() {
    let mut scene = caster("Short Teleport");
    scene
        .strip(6..=7, Terrain { rough: true, ..default() })
        .until("Mage")
        .pick("Cast > Short Teleport");
    assert_eq!([scene.cost("8 5"), scene.cost("14 5")], ["out of reach", "disadvantage"]);
    assert_eq!(scene.pick("@11 5").wins("Mage 2").at("Mage"), (11, 5));
}

#[test]
fn invisibility_lasts_until_an_attack() {
    let mut scene = cast("Invisibility", "Fighter");
    assert_eq!(scene.declare("Dummy: Fighter").edges(), [Disadvantage, Normal]);
    scene.declare("Fighter: Attack > Dummy").edges();
    assert!(!scene.is("Fighter", Condition::Invisible));
}

#[test]
fn wings_give_flight() {
    assert_eq!(cast("Manifest Wings", "Go").until("Mage").cost("5 0"), "25 ft of 45 ft");
}

#[test]
fn a_bestial_transformation_trades_int_for_str_or_rfx() {
    for (picks, dice) in [("STR > Go", [4, 3, 2]), ("RFX > Go", [3, 4, 2])] {
        let mage = cast("Bestial Transformation", picks).sheet("Mage");
        assert_eq!(
            [CoreSkill::Lift, CoreSkill::Dexterity, CoreSkill::Will]
                .map(|skill| mage.stats().core(skill).size()),
            dice
        );
    }
}

#[test]
fn a_flame_tongued_weapon_burns_and_shines_and_cannot_be_made_in_a_fight() {
    let mut scene = caster("Create Flame Tongued Weapon");
    scene
        .give("Mage", "Blade", 1, Stowed::Held)
        .grant("Dummy", "Defense(Blows, 5)")
        .light(Ambient::Dark);
    scene.begin_spell("Create Flame Tongued Weapon").pick("Go").wins("Mage 5");
    assert!(!scene.until("Mage").pick("Cast").offers("Create Flame Tongued Weapon"));
    scene
        .pick("Attack > Enchanted Blade > Dummy")
        .asks("Mage", "5d6", Normal)
        .wins("Mage 1, Dummy 0");
    scene.pick("Go").logged("Dummy: Minor injury (fire)");
}

#[test]
fn a_curse_moves_on_from_the_fallen_for_nothing() {
    for (is_down, mana) in [(false, 38), (true, 39)] {
        let mut scene = Scene::of("Mage 5 5", "Dummy 8 5, Rival 8 7");
        scene.train("Mage", "Soul Magic", 3);
        scene.begin_spell("Bewitch").pick("Dummy").wins("Mage 3, Dummy 0");
        if is_down {
            scene.injure("Dummy", Severity::Fatal);
        }
        scene.begin_spell("Bewitch").pick("Rival").wins("Mage 3, Rival 0");
        let curses = ["Dummy", "Rival"].map(|name| scene.sheet(name).conditions.0.len());
        assert_eq!((scene.mana(), curses), (mana, [0, 1]));
    }
}

#[test]
fn a_curse_can_be_moved_on_with_no_mana_left() {
    let mut scene = Scene::of("Mage 5 5", "Dummy 8 5, Rival 8 7");
    scene.train("Mage", "Soul Magic", 3);
    scene.begin_spell("Bewitch").pick("Dummy").wins("Mage 3, Dummy 0");
    scene.injure("Dummy", Severity::Fatal).edit("Mage", |it| it.points.draw("Mana", 39));
    assert_eq!(scene.mana(), 0);
    assert!(scene.until("Mage").pick("Cast > Bewitch").offers("Rival"));
}
