//! The GM's own orders, at random.

use crate::{
    dice::Generator,
    rules::fogent::{
        Step,
        injury::Rest,
        orders::GmOrder,
        terms::{Condition, DamageType, Severity, Switch},
    },
    table::CreatureId,
};

pub fn any_order([who, other]: [CreatureId; 2], generator: &mut Generator) -> Step {
    let (both, on) = (vec![who, other], generator.odds(0.5));
    let count = *generator.pick(&[0, 1, 2, 3, 40, u8::MAX]).unwrap();
    let (condition, kind) =
        (*generator.pick(&Condition::ALL).unwrap(), *generator.pick(&DamageType::ALL).unwrap());
    let orders = [
        GmOrder::Harm { who: both.clone(), levels: count, kind, penetration: count / 2 },
        GmOrder::Heal(both.clone(), *generator.pick(&Severity::ALL).unwrap()),
        GmOrder::Stabilize(both.clone()),
        GmOrder::Afflict(vec![who], condition, on.then_some(other)),
        GmOrder::Relieve(both.clone(), condition),
        GmOrder::Rest(both.clone(), *generator.pick(&Rest::ALL).unwrap(), count),
        GmOrder::AwardDestiny(both.clone()),
        GmOrder::Conceal(both, on),
        GmOrder::Mount(who, on.then_some(other)),
        GmOrder::Give { from: who, stack: count.into(), count: 2, to: other },
        GmOrder::Switch(*generator.pick(&Switch::ALL).unwrap(), on),
        GmOrder::Pay { from: who, to: other },
        GmOrder::FateRoll(who),
    ];
    generator.pick(&orders).unwrap().clone().into()
}
