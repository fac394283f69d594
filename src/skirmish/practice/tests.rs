//! Practice from the camp to the records.

use super::*;
use crate::{
    games::GAMES,
    map::Site,
    skirmish::{Batch, Progress, answer, starts},
    table::{Ai, Line, Spot},
};

pub(super) struct Solo {
    pub rules: Ruleset,
    pub practice: Practice,
    pub table: Box<dyn AnyTable>,
}

impl Solo {
    /// In camp, with the demo's heroes.
    pub fn of(game: usize, plan: Plan) -> Self {
        let rules = GAMES[game].rules(&[]).unwrap();
        let mut table = rules.clone().new_table(Generator::seeded(0), Pace::Brisk);
        enlist_demo_party(&mut *table, &rules).unwrap();
        Self { rules, practice: Practice { plan, ..Practice::default() }, table }
    }

    pub fn make(&mut self, wanted: Move) -> Result<(), Refusal> {
        let means = Means { rules: &self.rules, seed: 5, read_map: &|_| Err("no such map".into()) };
        self.table = self.practice.make(wanted, &self.table.save().unwrap(), &means)?;
        Ok(())
    }

    /// The plain AI plays for the player.
    fn play_out(&mut self) -> Vec<Line> {
        let (mut generator, mut log) = (Generator::seeded(0), Vec::new());
        while self.table.conflict().round().is_some() {
            let order = answer(Ai::Plain, &mut *self.table, &mut generator).unwrap();
            log.extend(self.table.order(order).unwrap());
        }
        self.practice.observe(&*self.table);
        log
    }
}

fn against_the_weakest(game: usize) -> Solo {
    let mut solo = Solo::of(game, Plan { opposition: Opposition::Chosen, ..Plan::default() });
    solo.practice.plan.foes = Ladder::new(&solo.rules, 2).lineup(1, &mut Generator::seeded(0));
    solo
}

#[test]
fn a_rematch_has_the_same_dice_and_no_fight_marks_the_camp() {
    for game in 0..GAMES.len() {
        let mut solo = against_the_weakest(game);
        let camp = solo.table.save().unwrap().state;
        solo.make(Move::Fight).unwrap();
        let first = solo.play_out();
        // As after a restart.
        solo.practice = ron::from_str(&ron::to_string(&solo.practice).unwrap()).unwrap();
        solo.make(Move::Rematch).unwrap();
        assert_eq!(solo.play_out(), first);
        solo.practice.observe(&*solo.table);
        assert_eq!(solo.practice.records[&solo.practice.plan.foes[0]].won, 2);
        solo.make(Move::ToCamp).unwrap();
        let again = solo.table.save().unwrap().state;
        assert!(ron::to_string(&again) == ron::to_string(&camp) && solo.practice.bout.is_none());
    }
}

#[test]
fn a_foes_stats_are_hidden_until_its_kind_is_beaten() {
    let mut solo = against_the_weakest(0);
    let gauges = |solo: &Solo| {
        let view = solo.table.view().for_solo(|foe| solo.practice.knows(foe));
        view.creatures.last().unwrap().card.gauges.len()
    };
    solo.make(Move::Fight).unwrap();
    assert_eq!(gauges(&solo), 0);
    solo.play_out();
    solo.make(Move::Rematch).unwrap();
    assert_eq!(gauges(&solo), 2);
}

#[test]
fn the_player_can_run_one_hero_and_rewind_to_any_turn() {
    let mut solo = against_the_weakest(2);
    let lead = solo.table.view().creatures[1].id;
    solo.practice.plan.lead = Some(lead);
    solo.make(Move::Fight).unwrap();
    let players = solo.table.view().creatures.into_iter().filter(|it| it.ai.is_none());
    assert_eq!(players.map(|it| it.id).collect::<Vec<_>>(), [lead]);
    let start = solo.table.save().unwrap();
    solo.play_out();
    let turns = solo.table.turns();
    assert!(turns.len() > 2 && turns[0].round >= turns[turns.len() - 1].round);
    solo.table.order(Order::Rewind(turns[turns.len() - 1].undos)).unwrap();
    assert!(solo.table.save().unwrap() == start);
}

#[test]
fn harder_difficulties_draw_foes_that_win_more_often() {
    let [easy, deadly] = [Difficulty::Easy, Difficulty::Deadly].map(|difficulty| {
        let mut solo = Solo::of(2, Plan { difficulty, ..Plan::default() });
        solo.make(Move::Fight).unwrap();
        let batch = Batch::new(&*solo.table, [Ai::Plain; 2], 99);
        batch.play_many(40, 1.try_into().unwrap(), &Progress::default()).unwrap().win_rate()
    });
    assert!(easy > 0.7 && deadly < 0.6, "{easy} {deadly}");
}

#[test]
fn a_gauntlet_rises_after_each_win_and_stops_at_a_loss() {
    let mut solo = Solo::of(2, Plan { opposition: Opposition::Gauntlet, ..Plan::default() });
    solo.make(Move::Fight).unwrap();
    assert!(solo.make(Move::Onward).is_err());
    let mut fights = Vec::new();
    while fights.is_empty() || solo.make(Move::Onward).is_ok() {
        let party =
            heroes(&solo.table.view()).map(|it| it.card.gauges[0].clone()).collect::<Vec<_>>();
        assert!(party.iter().all(|hits| hits.now == 0 || Some(hits.now) == hits.most));
        fights.extend(solo.practice.bout.as_ref().unwrap().gauntlet);
        solo.play_out();
    }
    assert!(fights.len() > 1 && fights.is_sorted_by(|a, b| a.rung < b.rung), "{fights:?}");
    assert_eq!(solo.practice.longest_gauntlet as usize, fights.len() - 1);
}

#[test]
fn a_set_up_that_cannot_be_played_says_why_and_changes_nothing() {
    let mut solo = Solo::of(2, Plan { opposition: Opposition::Chosen, ..Plan::default() });
    assert_eq!(solo.make(Move::Fight), Err("Pick at least one foe.".into()));
    solo.practice.plan.ground = Ground::Own("gone.dd2vtt".into());
    assert_eq!(solo.make(Move::Fight), Err("no such map".into()));
    assert_eq!(solo.practice.bout, None);
}

#[test]
fn every_arena_has_room_for_both_sides() {
    let built_in = arenas(&GAMES[0].rules(&[]).unwrap());
    let files =
        crate::content::built_in().into_iter().filter(|(path, _)| path.starts_with("arenas"));
    assert_eq!(built_in.len(), 1 + files.count());
    for map in (0..20).map(|seed| arenas::generate(&mut Generator::seeded(seed))).chain(built_in) {
        assert_eq!(map.fault(), None);
        let [party, foes] = starts::facing(&Site::new(map.into()));
        assert_eq!(party.distance(foes), 6.0);
    }
}

#[test]
fn a_foe_put_in_the_camp_is_enough_for_a_fight_and_gets_its_record() {
    let mut solo = against_the_weakest(0);
    let entry = std::mem::take(&mut solo.practice.plan.foes).remove(0);
    assert!(solo.make(Move::Fight).is_err());
    let add =
        Order::Add { entry: entry.clone(), side: None, spot: Spot::Near(None), hidden: false };
    for order in [add.clone(), add] {
        solo.table.order(order).unwrap();
    }
    solo.make(Move::Fight).unwrap();
    assert_eq!(guests(&solo.table.view()).count(), 2);
    solo.play_out();
    assert_eq!(solo.practice.records.keys().collect::<Vec<_>>(), [&entry]);
}

#[test]
fn a_villain_is_drawn_with_followers_and_never_with_a_double() {
    let Solo { rules, .. } = Solo::of(0, Plan::default());
    let entries = rules.entries();
    let villains: Vec<_> = entries.iter().filter(|it| it.is_unique).map(|it| &it.name).collect();
    let (ladder, mut generator, mut led) = (Ladder::new(&rules, 4), Generator::seeded(0), 0);
    for rung in 3..entries.len() {
        let foes = ladder.lineup(rung, &mut generator);
        let copies = villains.iter().map(|it| foes.iter().filter(|foe| foe == it).count());
        let most = copies.max().unwrap();
        assert!(foes.len() >= 4 && most <= 1, "{foes:?}");
        led += most;
    }
    assert!(led > 0);
}

#[test]
fn a_companion_adds_no_foe_to_a_drawn_line_up() {
    use crate::rules::fabula::{creature::Creature, order, orders::GmOrder};

    let mut solo = Solo::of(0, Plan { difficulty: Difficulty::Easy, ..Plan::default() });
    let party = solo.table.view().creatures;
    let entry = Ladder::new(&solo.rules, 1).lineup(0, &mut Generator::seeded(0)).remove(0);
    let (side, spot) = (Some(Side::Party), Spot::Near(None));
    solo.table.order(Order::Add { entry, side, spot, hidden: false }).unwrap();
    let pet = solo.table.view().creatures.pop().unwrap();
    let mut sheet = pet.card.sheet.downcast_ref::<Creature>().unwrap().clone();
    sheet.part.owner = Some(party[0].id);
    solo.table.order(order(GmOrder::Rewrite(pet.id, Box::new(sheet)))).unwrap();
    solo.make(Move::Fight).unwrap();
    assert!(solo.practice.bout.unwrap().foes.len() <= party.len());
}
