//! A dungeon's traps and treasure.

use crate::{
    map::{Challenge, Harm},
    rules::femto::creature::{Creature, Fate},
    table::{Cellar, StockOrder},
};

#[test]
fn a_trap_is_a_roll_against_its_dc_and_costs_hits_or_a_fall() {
    for (challenge, harm, die, hits, wounds) in [
        (Challenge::Easy, Harm::Minor, "4", 0, 0),
        (Challenge::Easy, Harm::Minor, "3", 2, 0),
        (Challenge::Normal, Harm::Heavy, "6", 0, 0),
        (Challenge::Hard, Harm::Heavy, "7", 4, 0),
        (Challenge::VeryHard, Harm::Massive, "9", 0, 0),
        (Challenge::VeryHard, Harm::Massive, "8", i32::MAX, 1),
        (Challenge::Normal, Harm::None, "1", 0, 0),
    ] {
        let mut cellar = Cellar::of("femto");
        cellar.edit(|levels| {
            (levels[0].traps[0].challenge, levels[0].traps[0].harm) = (challenge, harm)
        });
        let (before, check) =
            (cellar.leader::<Creature>(), StockOrder::Check(0, vec![cellar.party()[0]]));
        let after: Creature =
            cellar.real_dice().march(10, 3).stock(check).roll(die).carry_on().leader();
        let lost = (before.hits.0 - after.hits.0, before.wounds.0 - after.wounds.0);
        assert_eq!(lost, (hits.min(before.hits.0), wounds), "{challenge}, {die}");
        assert_eq!(after.fate == Fate::Helpless, wounds > 0);
    }
}

#[test]
fn treasure_is_a_line_in_the_log() {
    let mut cellar = Cellar::of("femto");
    let log = cellar.stock(StockOrder::Give(1)).view().log;
    let open = log.iter().filter(|line| !line.secret).map(|line| line.text.as_str());
    assert!(open.eq(["Treasure: Locket", "A portrait inside."]));
}
