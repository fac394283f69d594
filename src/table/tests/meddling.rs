//! Random orders in a stocked dungeon, with a GM and without.

use super::{cellar::*, *};

fn any_order(cellar: &mut Cellar, generator: &mut Generator) -> Order {
    let (view, party) = (cellar.view(), cellar.party());
    if generator.between(0.0, 1.0) < 0.7
        && let Some(advice) = cellar.table.advise(Ai::Plain, 1, generator).pop()
    {
        return Order::Heed(advice);
    }
    // Some of these are past the end of their list.
    let index = generator.between(0.0, 2.5) as usize;
    let to = Vec2::new(generator.between(0.0, 17.0), generator.between(2.0, 6.0));
    let mut orders = vec![Order::Undo, Order::Skip, Order::EndConflict, Order::Search];
    orders.extend([StockOrder::Reveal, StockOrder::Fight].map(|it| Order::Stock(it(index))));
    orders.extend([StockOrder::Give, StockOrder::Climb].map(|it| Order::Stock(it(index))));
    orders.extend([
        Order::Stock(StockOrder::Check(index, party.clone())),
        Order::Stock(StockOrder::Arm(0, index > 0)),
        Order::Scene(SceneOrder::Swing(index)),
        Order::Scene(SceneOrder::Reset),
        Order::RunWithoutGm(view.delve.is_none().then_some(Ai::Plain)),
        Order::Rest(party.clone()),
    ]);
    orders.extend(party.first().into_iter().flat_map(|id| vec![Order::March(*id, to); 3]));
    cellar.dungeon.levels.reverse();
    orders.push(cellar.opening());
    generator.pick(&orders).unwrap().clone()
}

#[test]
fn any_order_can_be_given_at_any_moment_and_undone_and_saved() {
    for mut cellar in Cellar::in_each_game() {
        let (mut generator, mut obeyed) = (Generator::seeded(1), 0);
        cellar.table = cellar.table.fork(Generator::seeded(1), Pace::Brisk);
        for turn in 0..150 {
            let (order, before) = (any_order(&mut cellar, &mut generator), cellar.table.save());
            let logged = cellar.table.order(order).is_ok_and(|lines| !lines.is_empty());
            obeyed += usize::from(logged);
            let (after, table) = (cellar.table.save(), &mut cellar.table);
            if logged && turn % 5 == 0 {
                assert!(table.order(Order::Undo).is_ok() && table.save() == before);
                assert!(table.order(Order::Redo).is_ok() && table.save() == after);
                *table =
                    cellar.rules.clone().load_table(after.as_ref().unwrap(), Pace::Brisk).unwrap();
                assert!(table.save() == after);
            }
            assert_eq!(table.faults(), Vec::<String>::new());
            let waiting = table.questions().0 != Prompt::Nothing;
            assert!(waiting || table.conflict().round().is_none(), "a conflict is stuck");
        }
        assert!(obeyed > 50, "only {obeyed} orders were obeyed");
    }
}
