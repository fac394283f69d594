//! The GM's own orders, at random.

use crate::{
    dice::Generator,
    rules::fabula::{
        Step,
        camp::{Camp, Lodging},
        effect::Effect,
        night::Session,
        orders::GmOrder,
        terms::{Pool, Status, Switch},
        trade::Trade,
    },
    table::CreatureId,
};

pub fn any_order([who, other]: [CreatureId; 2], generator: &mut Generator) -> Step {
    let (both, on) = (vec![who, other], generator.odds(0.5));
    let count = *generator.pick(&[0, 1, 2, 3, 40, u8::MAX]).unwrap();
    let (status, pool) =
        (*generator.pick(&Status::ALL).unwrap(), *generator.pick(&Pool::ALL).unwrap());
    let amount = 5 * u16::from(count);
    let effects = [
        Effect::LoseHp { amount, plus_half_level: on },
        Effect::Restore { pool, amount, from_level: Default::default() },
        Effect::Inflict(status),
        Effect::Cure(status),
        Effect::Dispel,
    ];
    let mut orders = effects.map(|it| Step::from(GmOrder::Affect(both.clone(), it))).to_vec();
    orders.extend([
        GmOrder::Act(who).into(),
        GmOrder::Adopt(who, "Tallow rat".into()).into(),
        GmOrder::Switch(*generator.pick(&Switch::ALL).unwrap(), on).into(),
        Camp::Rest(both.clone(), *generator.pick(&Lodging::ALL).unwrap()).into(),
        Camp::NewScene.into(),
        Session::Begin(both).into(),
        Session::End { winners: Vec::new(), summary: String::new() }.into(),
        Trade::Hand { from: who, to: other, item: count.into() }.into(),
        Trade::Lend { from: who, to: other, zenit: amount.into() }.into(),
    ]);
    generator.pick(&orders).unwrap().clone()
}
