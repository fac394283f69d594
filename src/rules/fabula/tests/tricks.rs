//! The built-in creatures' tricks, in play: one for each way that the data can make one.

use super::*;
use crate::rules::fabula::{
    creature::Fate,
    knack::Knack,
    terms::{DamageType, Status},
};

fn versus(creature: &str) -> Scene {
    Scene::fight(&["Axe", creature], Side::Party)
}

/// What this much damage takes from it.
fn loss(scene: &mut Scene, name: &str, amount: u16, kind: DamageType) -> i32 {
    scene.hp(name) - scene.affect(name, Effect::damage(amount, kind)).hp(name)
}

fn count(scene: &Scene, name: &str) -> usize {
    scene.table.view().creatures.iter().filter(|one| one.name.starts_with(name)).count()
}

#[test]
fn the_hog_lowers_its_defense_and_then_charges_for_ten_more() {
    let mut scene = Scene::fight(&["Axe", "Thicket hog"], Side::Foes);
    assert_eq!(scene.pick("Confirm").score("Thicket hog", Score::Defense), 8 - 3);
    assert_eq!(scene.pick("Other, Axe").roll("4 6").hp("Axe"), 60 - (6 + 10 + 10));
}

#[test]
fn missing_the_hare_dazes() {
    let mut scene = versus("Mirage hare");
    assert_eq!(
        scene.pick("Attack, Mirage hare").roll("2 3").sheet("Axe").statuses.0,
        [Status::Dazed].into()
    );
}

#[test]
fn the_tortoise_takes_one_melee_hit_in_full_and_then_withdraws() {
    let name = "Cairnback tortoise";
    let mut scene = versus(name);
    let full = scene.hp(name);
    assert_eq!(scene.pick("Attack, Cairnback tortoise").roll("6 9").hp(name), full - 23);
    assert_eq!(loss(&mut scene, name, 20, DamageType::Light), 10);
}

#[test]
fn ice_cracks_the_kiln_and_fire_stokes_it() {
    let name = "Kiln strider";
    let mut scene = versus(name);
    assert_eq!(loss(&mut scene, name, 20, DamageType::Physical), 10);
    scene.affect(name, Effect::damage(1, DamageType::Ice));
    assert_eq!(loss(&mut scene, name, 20, DamageType::Physical), 20);
    assert_eq!(loss(&mut scene, name, 5, DamageType::Fire), -5);
    assert!(scene.sheet(name).stats().can(Knack::ExtraAction));
}

#[test]
fn blades_split_the_jelly_twice_and_fire_does_not() {
    let mut scene = versus("Gutter jelly");
    for (kind, dollops) in
        [DamageType::Fire; 1].into_iter().chain([DamageType::Physical; 3]).zip([0, 1, 2, 2])
    {
        scene.affect("Gutter jelly", Effect::damage(1, kind));
        assert_eq!(count(&scene, "Gutter dollop"), dollops);
    }
}

#[test]
fn the_caldera_erupts_only_in_a_round_when_nobody_has_chilled_it() {
    let mut scene = versus("Caldera heart");
    scene.affect("Caldera heart", Effect::damage(1, DamageType::Ice));
    assert_eq!(scene.pick("Other, Other, Other").logged("Round 2").hp("Axe"), 60);
    assert_eq!(scene.pick("Other, Other, Other").logged("Round 3").hp("Axe"), 30);
}

#[test]
fn the_courier_gets_away_from_crisis_unless_it_is_slow() {
    for (slow, fate) in [(true, Fate::Standing), (false, Fate::Gone)] {
        let mut scene = versus("Grey courier");
        scene.edit("Grey courier", |courier| {
            courier.hit_points.0 = 10;
            courier.statuses.0.extend(slow.then_some(Status::Slow));
        });
        assert_eq!(scene.pick("Other, Other").sheet("Grey courier").fate, fate);
    }
}

#[test]
fn the_fight_goes_on_when_the_pallbearers_drop_the_coffin() {
    let mut scene = versus("Six pallbearers");
    scene.affect("Six pallbearers", Effect::damage(500, DamageType::Fire));
    assert_eq!((count(&scene, "Drowned chorister"), scene.table.conflict().round()), (1, Some(1)));
    assert_eq!(scene.sheet("Axe").statuses.0, [Status::Shaken].into());
}

#[test]
fn the_understudy_takes_its_cue_from_a_fallen_ally() {
    let mut scene = Scene::fight(&["Axe", "The understudy", "Dummy"], Side::Party);
    scene.affect("Dummy", Effect::damage(99, DamageType::Fire));
    let sheet = scene.sheet("The understudy");
    let dagger = sheet.stats().describe_weapon(&sheet.attacks.0[0]);
    assert_eq!(dagger, "DEX + WLP +5: HR + 25 physical");
}

#[test]
fn the_gloat_bites_a_hero_in_crisis_twice_and_only_the_first_adds_the_high_roll() {
    let mut scene = Scene::fight(&["Axe", "Gloat"], Side::Foes);
    let sheet = scene.sheet("Gloat");
    let bite = sheet.stats().describe_weapon(&sheet.attacks.0[0]);
    assert_eq!(bite, "DEX + MIG +3: HR + 15 physical, if in Crisis: 10 dark");
    scene.edit("Axe", |axe| axe.hit_points.0 = 45).pick("Attack, Axe").roll("4 5");
    assert_eq!(scene.hp("Axe"), 45 - 20 - 10);
}

#[test]
fn vesper_must_be_beaten_three_times() {
    let mut scene = versus("Vesper the Last Dusk");
    let names = ["Vesper the Last Dusk", "Vesper in Twilight", "Vesper at Midnight"];
    for pair in names.windows(2) {
        let next = scene.affect(pair[0], Effect::damage(2000, DamageType::Physical)).sheet(pair[1]);
        assert_eq!(next.hit_points.0, next.stats().score(Score::MaxHp));
        assert_eq!((next.fate, next.part.ultima_points), (Fate::Standing, 15));
    }
    scene.affect(names[2], Effect::damage(2000, DamageType::Physical)).pick("Surrender");
    assert_eq!(scene.sheet(names[2]).fate, Fate::Defeated);
}
