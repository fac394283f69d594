//! The Tinkerer's alchemy, infusions and magitech.

use super::*;

/// Mixes a potion for every ally, with this die for its effect. Friend has room for all of it.
fn brewed(die: u8) -> Scene {
    let mut scene = Scene::brawl("Gadgets, Basic Alchemy");
    scene.give("Friend", "level 50, 30 HP, 10 MP").pick("Item, Basic Mix, Go");
    scene.roll(&format!("12 {die}")).pick("12: every ally");
    assert!(scene.buttons()[0].label.starts_with(&format!("{die}: ")));
    scene.order(Order::Answer(0));
    scene
}

fn side_of(scene: &Scene, name: &str) -> Side {
    scene.table.view().creature(scene.id(name)).unwrap().side
}

#[test]
fn gadgets_takes_one_step_a_level_and_each_needs_the_one_before() {
    let mut scene = Scene::brawl("Gadgets 2");
    let picks = "Advanced Alchemy, Basic Alchemy, Superior Alchemy, Advanced Alchemy, Magicannon";
    scene.tries_picks("Gadgets", picks).tries_picks("Gadgets", "Superior Alchemy").pick("Item");
    scene.offers("Basic Mix").omits("Superior Mix").omits("Magicannon").pick("Advanced Mix, Go");
    scene.roll("1 9 4").pick("9: one enemy, 4: 20 bolt, Foe").is("Foe", "80 HP").is("Hero", "2 IP");
}

#[test]
fn a_superior_mix_plays_the_books_example() {
    let mut scene = Scene::brawl("Gadgets 3, Basic Alchemy, Advanced Alchemy, Superior Alchemy");
    scene.pick("Item, Superior Mix, Go").roll("3 14 9 4").pick("14: every ally");
    scene.press("9: resists air, resists fire").is("Hero", "1 IP");
    scene.loses_of_ten("Hero", Air, 5).loses_of_ten("Friend", Fire, 5).loses_of_ten("Foe", Air, 10);
}

#[test]
fn one_die_of_a_mix_says_whom_it_reaches() {
    for (dice, whom, target, reached) in [
        ([1, 6], "one ally", ", Friend", [100, 80, 100, 100]),
        ([7, 11], "one enemy", ", Foe", [100, 100, 80, 100]),
        ([12, 16], "every ally", "", [80, 80, 100, 100]),
        ([17, 20], "every enemy", "", [100, 100, 80, 80]),
    ] {
        for die in dice {
            let mut scene = Scene::brawl("Gadgets, Basic Alchemy");
            scene.pick("Item, Basic Mix, Go").roll(&format!("{die} 15"));
            scene.pick(&format!("{die}: {whom}")).offers("Any: +30 HP");
            scene.pick(&format!("Any: 20 poison{target}")).is("Hero", "3 IP");
            assert_eq!(["Hero", "Friend", "Foe", "Brute"].map(|name| scene.hp(name)), reached);
        }
    }
}

#[test]
fn another_die_of_a_mix_says_what_it_does() {
    for (die, friend) in [
        (1, "d12 DEX, d10 INS, d12 MIG, d10 WLP"),
        (2, "d10 DEX, d12 INS, d10 MIG, d12 WLP"),
        (12, "enraged"),
        (13, "poisoned"),
        (14, "dazed, shaken, slow, weak"),
        (16, "80 HP, 60 MP"),
        (17, "80 HP, 60 MP"),
        (18, "130 HP, 10 MP"),
        (19, "30 HP, 110 MP"),
        (20, "130 HP, 110 MP"),
    ] {
        brewed(die).is("Friend", friend);
    }
    for (die, kind) in (3..).zip([Air, Bolt, Dark, Earth, Fire, Ice]) {
        brewed(die).took("Friend", &format!("20 {kind}"));
    }
    for (die, [one, other]) in (9..).zip([[Air, Fire], [Bolt, Ice], [Dark, Earth]]) {
        brewed(die).loses_of_ten("Friend", one, 5).loses_of_ten("Friend", other, 5);
    }
}

#[test]
fn a_mix_cures_on_a_fifteen_and_its_damage_grows_at_twenty_and_forty() {
    let mut scene = Scene::brawl("Gadgets, Basic Alchemy, slow, poisoned");
    scene.pick("Item, Basic Mix, Go").roll("12 15").pick("12: every ally, 15: cures every status");
    scene.is("Hero", "not slow, not poisoned");
    for (level, damage) in [(20, "30 air"), (40, "40 air")] {
        scene.give("Hero", &format!("level {level}, 6 IP")).acts("Hero", "Item, Basic Mix, Go");
        scene.roll("17 3").pick(&format!("17: every enemy, 3: {damage}")).took("Foe", damage);
    }
}

#[test]
fn a_mixs_raised_dice_last_through_its_makers_next_turn() {
    let mut scene = brewed(1);
    scene.acts("Hero", "Attack, Foe").is("Friend", "d12 DEX").roll("6 4").is("Friend", "d10 DEX");
}

#[test]
fn an_infusion_gives_one_hit_a_type_and_five_damage_for_two_ip() {
    for (tiers, kinds, next) in [
        ("Basic Infusions", &[Ice, Fire, Bolt][..], "Infuse air"),
        ("Basic Infusions, Advanced Infusions", &[Air, Light, Earth, Dark], "Infuse poison"),
    ] {
        for kind in kinds {
            let mut scene = Scene::brawl(&format!("Gadgets 2, {tiers}, Iron Hammer"));
            scene.hits("Hero", "Foe").omits(next).pick(&format!("Infuse {kind}"));
            scene.took("Foe", &format!("17 {kind}")).is("Hero", "4 IP").awaits("Foe");
        }
    }
}

#[test]
fn a_superior_infusion_poisons_all_that_it_hits_or_drains_a_lone_target() {
    let kit = "Gadgets 3, Basic Infusions, Advanced Infusions, Superior Infusions, Iron Hammer";
    let mut scene = Scene::brawl(kit);
    scene.give("Hero", "Bladestorm, 60 HP, 60 MP").pick("Attack, Bladestorm, Foe, Brute");
    scene.roll("6 4").omits("Drain to HP").pick("Infuse poison");
    scene.took("Foe", "17 poison").is("Foe", "poisoned").is("Brute", "poisoned");
    scene.hits("Hero", "Foe").pick("Drain to HP").is("Hero", "66 HP, 50 MP");
    scene.hits("Hero", "Foe").pick("Drain to MP").is("Hero", "66 HP, 56 MP, 0 IP");
}

#[test]
fn an_override_controls_one_soldier_construct_until_its_new_side_harms_it() {
    let mut scene = Scene::brawl("Gadgets, Magitech Override");
    scene.add("Hound").give("Foe", "construct").give("Brute", "construct").pick("Skill");
    scene.bars("Hound", "They must be a soldier and of the construct species.");
    scene.pick("Foe").roll("2 3").roll_on("INS + INS", "6 4").is("Hero", "90 MP");
    assert_eq!(side_of(&scene, "Foe"), Side::Party);
    scene.hits("Foe", "Brute").acts("Hero", "Skill, Brute").roll("2 3").roll("6 4");
    assert_eq!(["Foe", "Brute"].map(|name| side_of(&scene, name)), [Side::Foes, Side::Party]);
    scene.acts("Friend", "Item, Elemental Shard, Either side, Brute");
    assert_eq!(side_of(&scene, "Brute"), Side::Foes);
}

#[test]
fn a_magicannon_costs_three_ip_deals_ten_of_a_chosen_type_and_replaces_the_last() {
    let mut scene = Scene::brawl("Gadgets 2, Magitech Override, Magicannon");
    for (pick, damage, left) in [("Fire", "15 fire", "3 IP"), ("Ice", "15 ice", "0 IP")] {
        scene.acts("Hero", &format!("Item, Magicannon, {pick} Magicannon, Go")).is("Hero", left);
        scene.acts("Hero", "Attack, Foe").roll_on("DEX + INS", "5 4").took("Foe", damage);
    }
    assert_eq!(scene.sheet("Hero").gear.carried.len(), 1);
}

#[test]
fn magispheres_cast_three_five_or_seven_spells_for_two_ip_and_their_cost() {
    for (level, spheres) in [(19, 3), (20, 5), (40, 7)] {
        let kit = format!("Gadgets 3, Magitech Override, Magicannon, Magispheres, level {level}");
        let mut scene = Scene::brawl(&kit);
        scene.tries_picks("Magispheres", "Flare, Heal, Stop, Lux, Aura, Omega, Terra, Ignis");
        let buttons = scene.pick("Item").buttons();
        assert_eq!(
            buttons.iter().filter(|button| button.label.contains("sphere")).count(),
            spheres
        );
        scene
            .pick("Flare sphere, Foe")
            .roll("6 4")
            .took("Foe", "31 fire")
            .is("Hero", "4 IP, 80 MP");
    }
}
