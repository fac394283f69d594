//! A stocked dungeon with no GM.

use super::{cellar::*, *};
use crate::dice::read_faces;

#[test]
fn each_game_is_delved_from_the_entrance_to_the_focal_encounter() {
    for mut cellar in Cellar::in_each_game() {
        let said =
            |cellar: &Cellar| ["Cold air.", "Dice on a barrel."].map(|it| cellar.mentions(it));
        assert_eq!(said(cellar.without_gm()), [1, 0]);
        assert_eq!(cellar.march(10, 3).play_out().cells(Side::Party)[0], [8, 3]);
        assert_eq!(cellar.progress().traps[&0], TrapState::Spent);
        cellar.march(11, 3).play_out();
        assert_eq!(cellar.progress().ambushes[&0], Meeting::Won);
        assert!(!cellar.view().delve.unwrap().won);

        cellar.table =
            cellar.rules.clone().load_table(&cellar.table.save().unwrap(), Pace::Brisk).unwrap();
        cellar.march(12, 3).march(14, 1).play_out();
        assert_eq!((cellar.cells(Side::Foes).len(), cellar.progress().taken), (0, [0].into()));
        assert_eq!((cellar.mentions("Dice on a barrel."), cellar.mentions("Pay chest")), (1, 1));
        cellar.order(Order::Rest(cellar.party())).play_out();
        cellar.march(15, 5).scene(SceneOrder::Swing(0)).play_out();
        let Delve { won, lost, .. } = cellar.view().delve.unwrap();
        assert!(won && !lost);
    }
}

#[test]
fn a_failed_check_has_a_card_of_its_own_and_the_clock_ticks_after_its_harm() {
    for mut cellar in Cellar::in_each_game() {
        cellar.without_gm().real_dice().march(10, 3);
        while let Prompt::Roll(request) | Prompt::Count(request, _) = cellar.view().prompt {
            cellar
                .order(Order::Dice(Some(
                    read_faces(&"2 ".repeat(request.dice.len()), &request.dice).unwrap(),
                )))
                .carry_on();
        }
        let log = cellar.view().log;
        let told: Vec<_> = log.iter().filter(|line| line.weight != Weight::Quiet).collect();
        let headings = told.iter().filter(|line| line.weight == Weight::Heading);
        let since_the_trap = headings.skip_while(|line| !line.text.contains("sets off a trap"));
        assert!(since_the_trap.count() >= 3, "{told:#?}");
        assert_eq!(told.last().unwrap().text, "Flood: 1 of 4");
    }
}
