//! A dungeon's traps and treasure.

use super::*;
use crate::{
    map::{Aptitude, Challenge, Harm},
    rules::fabula::{creature::Creature, ledger::Ledger},
    table::{Cellar, Prompt, StockOrder},
};

fn hp(cellar: &Cellar) -> i32 {
    cellar.leader::<Creature>().hit_points.0
}

fn caught(edit: impl FnOnce(&mut crate::map::Trap)) -> Cellar {
    let mut cellar = Cellar::of("fabula");
    let check = StockOrder::Check(0, vec![cellar.party()[0]]);
    cellar.edit(|levels| edit(&mut levels[0].traps[0])).real_dice().march(10, 3).stock(check);
    cellar
}

#[test]
fn a_trap_is_a_check_against_its_difficulty_level_and_deals_improvised_damage() {
    for (challenge, harm, dice, loss) in [
        (Challenge::Easy, Harm::Minor, "3 4", 0),
        (Challenge::Easy, Harm::Minor, "2 4", 10),
        (Challenge::Normal, Harm::Heavy, "4 6", 0),
        (Challenge::Normal, Harm::Heavy, "4 5", 30),
        (Challenge::Hard, Harm::Massive, "5 6", 40),
        (Challenge::VeryHard, Harm::None, "5 6", 0),
    ] {
        let mut cellar = caught(|trap| (trap.challenge, trap.harm) = (challenge, harm));
        let before = hp(&cellar);
        assert_eq!(before - hp(cellar.roll(dice).carry_on()), loss, "{challenge}, {dice}");
    }
    let prompt = caught(|trap| trap.aptitude = Aptitude::Will).view().prompt;
    assert!(matches!(prompt, Prompt::Roll(roll) if roll.why == "MIG + WLP"));
}

#[test]
fn a_fabula_point_can_save_a_hero_from_a_trap() {
    let mut cellar = caught(|_| {});
    let (before, points) = (hp(&cellar), cellar.leader::<Creature>().fabula_points.0);
    cellar.roll("2 3").pick("Reroll both").roll("5 6").carry_on();
    assert_eq!((hp(&cellar), cellar.leader::<Creature>().fabula_points.0), (before, points - 1));
}

#[test]
fn treasure_goes_on_the_loot_card_or_with_no_gm_straight_to_the_heroes() {
    let loot =
        |cellar: &Cellar| cellar.view().ledger.downcast_ref::<Ledger>().unwrap().loot.clone();
    let mut cellar = Cellar::of("fabula");
    cellar.stock(StockOrder::Give(0)).stock(StockOrder::Give(1));
    // A quarter of the 750 z that three heroes of level 5 find in a night, rounded down.
    let found = loot(&cellar).unwrap();
    assert_eq!((found.budget, found.wares.last().unwrap().name()), (180, "Locket"));
    cellar.refusal(Order::Stock(StockOrder::Give(0)));

    let wealth = |cellar: &Cellar| -> u32 {
        let heroes = (0..3).map(|hero| cellar.sheet::<Creature>(hero));
        heroes
            .map(|it| it.career.zenit + it.gear.carried.iter().map(Ware::price).sum::<u32>())
            .sum()
    };
    let mut cellar = Cellar::of("fabula");
    let before = wealth(&cellar);
    cellar.edit(|levels| levels[0].treasures[0].at = levels[0].stairs[0].at).without_gm();
    assert_eq!((wealth(&cellar) - before, loot(&cellar)), (180, None));
}
