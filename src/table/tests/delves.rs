//! A stocked dungeon with no GM.

use super::{cellar::*, *};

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
