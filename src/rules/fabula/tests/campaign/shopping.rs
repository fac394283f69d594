//! Shops, services, gifts and rare items.

use super::*;
use crate::rules::fabula::{
    camp::{Camp, Lodging},
    gear::{Keepsake, Place, Protection},
    quality::{Design, Quality},
    terms::{Range, Species},
    trade::{Deal, Trade},
};

/// Axe carries a waraxe in hand, and a rapier, a pistol and a bronze shield.
fn shopper(zenit: u32) -> Scene {
    let mut scene = camp(&["Axe", "Mage", "Dummy"]);
    scene.fund("Axe", zenit);
    scene
}

fn deal(scene: &mut Scene, deal: Deal) -> &mut Scene {
    scene.run(Trade::Deal(scene.id("Axe"), deal))
}

/// Why the deal is refused; the table must then be left as it was.
#[track_caller]
fn refusal(scene: &mut Scene, refused: Deal) -> String {
    let before = scene.sheet("Axe");
    let reason = refused.make(&mut before.clone(), &scene.books().switches).unwrap_err();
    assert_eq!(deal(scene, refused).sheet("Axe"), before);
    reason
}

fn rare(base: &str, quality: Quality) -> Ware {
    let charm = Ware::Accessory(Protection::with("Charm".into()));
    let base = if base == "Charm" { charm } else { ware(base) };
    Design { quality: Some(quality), ..Design::default() }.make(&base).unwrap()
}

#[test]
fn what_is_bought_is_worn_if_it_can_be_and_sells_for_half() {
    let mut scene = shopper(400);
    deal(deal(&mut scene, Deal::Buy(ware("Brigandine"))), Deal::Buy(ware("Combat Tunic")));
    assert_eq!((scene.purse("Axe"), scene.score("Axe", Score::Defense)), (100, 9));
    assert_eq!(refusal(&mut scene, Deal::Buy(ware("Crossbow"))), "Costs 150 z; has 100.");
    deal(&mut scene, Deal::Sell(0)).logged("Axe sells Waraxe for 125 z");
    let gear = scene.sheet("Axe").gear;
    assert_eq!((gear.at(Place::Main), gear.at(Place::Armor)), (None, Some(&ware("Combat Tunic"))));
    assert_eq!(scene.purse("Axe"), 225);
    assert_eq!(refusal(&mut scene, Deal::Sell(9)), "That item is gone.");
}

#[test]
fn an_artifact_is_neither_bought_nor_sold() {
    let crown = Ware::Keepsake(Keepsake { artifact: true, ..Keepsake::with("Crown".into()) });
    let mut scene = shopper(400);
    assert_eq!(refusal(&mut scene, Deal::Buy(crown.clone())), "An artifact has no price.");
    deal(&mut scene, Deal::Receive(crown));
    assert_eq!(refusal(&mut scene, Deal::Sell(4)), "An artifact has no price.");
}

#[test]
fn an_inventory_point_costs_ten_up_to_the_maximum() {
    let mut scene = shopper(100);
    deal(scene.edit("Axe", |axe| axe.inventory_points.0 = 2), Deal::Refill(9));
    assert_eq!((scene.purse("Axe"), scene.sheet("Axe").inventory_points.0), (60, 6));
    assert_eq!(refusal(&mut scene, Deal::Refill(1)), "The inventory is full.");
}

#[test]
fn equipping_keeps_to_hands_places_and_training() {
    let mut scene = shopper(0);
    let held =
        |scene: &Scene| crate::named::listed(scene.sheet("Axe").gear.equipped().map(Ware::name));
    assert_eq!(held(deal(&mut scene, Deal::Equip(Place::Off, Some(3)))), "Bronze Shield");
    assert_eq!(held(deal(&mut scene, Deal::Equip(Place::Main, Some(1)))), "Rapier, Bronze Shield");
    assert_eq!(held(deal(&mut scene, Deal::Equip(Place::Main, Some(0)))), "Waraxe");
    assert_eq!(refusal(&mut scene, Deal::Equip(Place::Main, Some(3))), "It does not go there.");
    assert_eq!(
        refusal(&mut scene, Deal::Equip(Place::Main, Some(2))),
        "Pistol needs a class that grants martial ranged weapons."
    );
    assert_eq!(held(deal(&mut scene, Deal::Equip(Place::Main, None))), "");
}

#[test]
fn items_and_zenit_change_hands_and_nobody_gives_what_they_lack() {
    let mut scene = shopper(50);
    let (from, to) = (scene.id("Axe"), scene.id("Mage"));
    scene.run(Trade::Hand { from, to, item: 1 });
    assert_eq!(scene.backpack_of("Axe"), ["Waraxe", "Pistol", "Bronze Shield"]);
    assert_eq!(scene.backpack_of("Mage"), ["Sage Robe", "Rapier"]);
    scene.run(Trade::Lend { from, to, zenit: 30 }).run(Trade::Lend { from, to, zenit: 30 });
    assert_eq!(["Axe", "Mage"].map(|name| scene.purse(name)), [20, 30]);
}

#[test]
fn each_quality_adds_the_books_price() {
    let prices = Quality::ALL.map(|quality| format!("{} {}", quality.name(), quality.price()));
    assert_eq!(
        prices.join(", "),
        "Antistatus 500, Resistance 700, Amulet 800, Bulwark 800, Dual Resistance 1000, \
         Swordbreaker 1000, Immunity 1500, Omnishield 2000, Perfect Health 2000, Magical 100, \
         Hunter 300, Piercing 400, Dual Hunter 500, Multi 1000, Status 1500, Status Plus 2000, \
         Damage Change 300, Initiative Up 500, Accuracy Up 1000, Magic Up 1000, Vitality Up 1000, \
         Healing Up 1500, Spell Up 2000, Weapon Up 2000"
    );
    let plate = rare("Steel Plate", Quality::Swordbreaker);
    assert_eq!((plate.name(), plate.price()), ("Steel Plate (Swordbreaker)", 1300));
    assert_eq!(rare("Charm", Quality::Amulet).price(), 800);
    assert!(
        !Quality::Immunity(DamageType::Fire)
            .variants()
            .contains(&Quality::Immunity(DamageType::Physical))
    );
}

#[test]
fn a_rare_weapon_is_priced_change_by_change() {
    use Attribute::{Dex, Mig};
    let made = |base, design: Design| {
        design.make(&ware(base)).map(|made| format!("{}: {}", made.price(), made.describe()))
    };
    let plain = Design::default;
    let all = Design {
        kind: DamageType::Ice,
        accurate: true,
        heavy: true,
        accuracy: Some([Dex, Dex]),
        quality: Some(Quality::Multi),
        ..plain()
    };
    for (base, design, expected) in [
        ("Iron Knuckle", all, Ok("1600: DEX + DEX +1: HR + 10 ice, multi (2), brawling, martial")),
        (
            "Staff",
            Design { regripped: true, ..plain() },
            Ok("100: WLP + WLP: HR + 2 physical, arcane"),
        ),
        (
            "Rapier",
            Design { regripped: true, accuracy: Some([Dex, Mig]), ..plain() },
            Ok("200: DEX + MIG +1: HR + 10 physical, sword, two hands, martial"),
        ),
        ("Rapier", Design { accurate: true, ..plain() }, Err("It has an accuracy bonus already.")),
        (
            "Shuriken",
            Design { regripped: true, ..plain() },
            Err("Brawling, dagger and thrown weapons take one hand."),
        ),
        (
            "Unarmed Strike",
            Design { heavy: true, ..plain() },
            Err("A rare weapon starts from one that a shop sells."),
        ),
        (
            "Silk Shirt",
            Design { quality: Some(Quality::Bulwark), ..plain() },
            Err("Bulwark is not a Quality for this kind of item."),
        ),
    ] {
        assert_eq!(made(base, design), expected.map(String::from).map_err(String::from));
    }
}

#[test]
fn a_design_keeps_what_its_rare_base_already_has() {
    let design =
        Design { kind: DamageType::Fire, quality: Some(Quality::Magical), ..Design::default() };
    let base = design.make(&ware("Rapier")).unwrap();
    assert_eq!((base.price(), Design::default().make(&base)), (400, Ok(base.clone())));
}

#[test]
fn a_weapons_quality_changes_its_blow() {
    // On 4 and 6 a waraxe misses Defense 11; on 5 and 6 it deals 20.
    for (quality, dice, loss) in [
        (Quality::Magical, "4 6", 20),
        (Quality::Piercing, "4 6", 0),
        (Quality::Hunter(Species::Monster), "5 6", 25),
        (Quality::Hunter(Species::Beast), "5 6", 20),
        (Quality::DualHunter(Species::Beast, Species::Monster), "5 6", 25),
        (Quality::Status(Status::Weak), "5 6", 20),
    ] {
        let mut scene = shopper(0);
        scene.edit("Axe", |axe| axe.gear.carried[0] = rare("Waraxe", quality));
        let dummy = scene.begin_battle().pick("Attack, Dummy").roll(dice).sheet("Dummy");
        assert_eq!(65 - dummy.hit_points.0, loss, "{quality:?}");
        assert_eq!(dummy.statuses.0.contains(&Status::Weak), quality.name() == "Status");
    }
}

#[test]
fn piercing_ignores_resistance_and_multi_reaches_a_second_target() {
    let mut scene = camp(&["Axe", "Dummy", "Dummy"]);
    scene.edit("Axe", |axe| axe.gear.carried[0] = rare("Waraxe", Quality::Multi)).begin_battle();
    scene.pick("Attack, Dummy, Dummy 2").roll("5 6").pick("Guard, Guard alone, Other");
    scene.edit("Axe", |axe| axe.gear.carried[0] = rare("Waraxe", Quality::Piercing));
    scene.pick("Attack, Dummy").roll("5 6");
    assert_eq!(["Dummy", "Dummy 2"].map(|name| scene.hp(name)), [25, 45]);
}

fn wearing(name: &str, quality: Quality) -> Scene {
    let mut scene = camp(&[name, "Dummy"]);
    scene.run(Trade::Deal(scene.id(name), Deal::Receive(rare("Charm", quality))));
    scene
}

#[test]
fn a_defensive_quality_works_only_while_it_is_worn() {
    use DamageType::{Fire, Ice, Physical};
    for (quality, kind, loss) in [
        (Quality::Resistance(Fire), Fire, 10),
        (Quality::DualResistance(Fire, Ice), Ice, 10),
        (Quality::Swordbreaker, Physical, 10),
        (Quality::Immunity(Ice), Ice, 0),
    ] {
        let mut scene = wearing("Axe", quality);
        assert_eq!(scene.affect("Axe", Effect::damage(20, kind)).hp("Axe"), 60 - loss);
        deal(&mut scene, Deal::Equip(Place::Accessory, None))
            .affect("Axe", Effect::damage(20, kind));
        assert_eq!(scene.hp("Axe"), 40 - loss);
    }
    for (quality, scores) in [
        (Quality::Amulet, [8, 9, 0]),
        (Quality::Bulwark, [9, 8, 0]),
        (Quality::Omnishield, [9, 9, 0]),
        (Quality::InitiativeUp, [8, 8, 4]),
    ] {
        let scene = wearing("Axe", quality);
        assert_eq!(
            [Score::Defense, Score::MagicDefense, Score::Initiative].map(|s| scene.score("Axe", s)),
            scores
        );
    }
    for (quality, suffered) in [(Quality::Antistatus(Status::Slow), 5), (Quality::PerfectHealth, 0)]
    {
        let mut scene = wearing("Axe", quality);
        Status::ALL.into_iter().for_each(|status| _ = scene.affect("Axe", Effect::Inflict(status)));
        assert_eq!(scene.sheet("Axe").statuses.0.len(), suffered);
    }
}

#[test]
fn putting_on_an_immunity_cures_the_status() {
    let mut scene = shopper(0);
    scene.affect("Axe", Effect::Inflict(Status::Slow)).affect("Axe", Effect::Inflict(Status::Weak));
    deal(&mut scene, Deal::Receive(rare("Charm", Quality::Antistatus(Status::Slow))));
    assert_eq!(scene.sheet("Axe").statuses.0, [Status::Weak].into());
}

#[test]
fn an_enhancing_quality_adds_the_books_number() {
    for (name, quality, action, dice, line) in [
        ("Axe", Quality::AccuracyUp, "Attack, Dummy", "4 6", "4 + 6 + 1 = 11 against 11. Hit"),
        ("Axe", Quality::WeaponUp(Range::Melee), "Attack, Dummy", "5 6", "Dummy takes 25 physical"),
        (
            "Axe",
            Quality::WeaponUp(Range::Ranged),
            "Attack, Dummy",
            "5 6",
            "Dummy takes 20 physical",
        ),
        (
            "Axe",
            Quality::DamageChange(DamageType::Dark),
            "Attack, Dummy",
            "5 6",
            "Dummy takes 20 dark",
        ),
        ("Mage", Quality::MagicUp, "Spell, Dummy", "3 5", "3 + 5 + 1 = 9 against 9. Hit"),
        ("Mage", Quality::SpellUp, "Spell, Dummy", "5 6", "Dummy takes 26 fire"),
    ] {
        wearing(name, quality).begin_battle().pick(action).roll(dice).logged(line);
    }
    for quality in [Quality::VitalityUp, Quality::HealingUp] {
        let mut scene = wearing("Mage", quality);
        scene.edit("Mage", |mage| {
            (mage.hit_points.0, mage.attributes.mig) = (1, crate::dice::DieSize::D12)
        });
        assert_eq!(scene.begin_battle().pick("Spell, Heal, Mage").hp("Mage"), 1 + 45);
    }
}

#[test]
fn buying_qualities_puts_one_of_up_to_a_thousand_on_an_item_for_twice_its_price() {
    let (multi, resistance) = (Quality::Multi, Quality::Resistance(DamageType::Fire));
    let mut scene = shopper(4000);
    assert!(refusal(&mut scene, Deal::Improve(0, multi)).contains("Buying Qualities"));
    scene.optional_rule(Switch::BuyingQualities, true);
    assert_eq!(deal(&mut scene, Deal::Improve(0, multi)).purse("Axe"), 2000);
    assert_eq!(refusal(&mut scene, Deal::Improve(0, multi)), "It has that Quality already.");
    for unfit in [Deal::Improve(3, multi), Deal::Improve(0, Quality::Status(Status::Slow))] {
        assert!(refusal(&mut scene, unfit).contains("of up to 1000 z"));
    }
    assert_eq!(deal(&mut scene, Deal::Improve(0, resistance)).purse("Axe"), 600);
    assert_eq!(scene.sheet("Axe").gear.carried[0].quality(), Some(resistance));
}

#[test]
fn upgrade_does_the_same_without_the_rule_once_a_rest() {
    let mut scene = shopper(1000);
    deal(scene.bestow_skill("Axe", "Upgrade", 1), Deal::Improve(0, Quality::Magical));
    assert!(
        refusal(scene.run(Camp::NewScene), Deal::Improve(1, Quality::Magical))
            .contains("once a rest")
    );
    scene.run(Camp::Rest(vec![scene.id("Axe")], Lodging::Safe));
    assert_eq!(deal(&mut scene, Deal::Improve(1, Quality::Magical)).purse("Axe"), 600);
}
