//! The GM's own orders, at random.

use crate::{
    dice::Generator,
    rules::femto::{
        Step,
        arena::{Method, Switch},
        orders::{GmOrder, Rest},
    },
    table::CreatureId,
};

pub fn any_order([who, other]: [CreatureId; 2], generator: &mut Generator) -> Step {
    let (both, on) = (vec![who, other], generator.odds(0.5));
    let count = *generator.pick(&[0, 1, 2, 3, 40, u8::MAX]).unwrap();
    let orders = [
        GmOrder::SetHits(who, i32::from(count) - 1),
        GmOrder::SetWounds(who, i32::from(count) - 1),
        GmOrder::Harm(both.clone(), count),
        GmOrder::Heal(both.clone(), count),
        GmOrder::Rest(both.clone(), *generator.pick(&Rest::ALL).unwrap()),
        GmOrder::Distant(both, on),
        GmOrder::Switch(*generator.pick(&Switch::ALL).unwrap(), on),
        GmOrder::Method(*generator.pick(&Method::ALL).unwrap()),
    ];
    generator.pick(&orders).unwrap().clone().into()
}
