//! Players that answer the same decisions as people do.

use crate::{
    dice::Generator,
    table::{Ai, AnyTable, Button, Order, Role},
};

/// The AI's answer to the pending decision; `None` if there is none, or nothing can be chosen.
pub fn answer(ai: Ai, table: &mut dyn AnyTable, generator: &mut Generator) -> Option<Order> {
    match ai {
        Ai::Random => any_option(&table.decision()?.1, generator).map(Order::Answer),
        Ai::Plain | Ai::Cunning => table.advise(ai, 1, generator).pop().map(Order::Heed),
    }
}

/// Half the time it takes the usual option and leaves the settings alone.
pub(super) fn any_option(buttons: &[&Button], generator: &mut Generator) -> Option<usize> {
    let matching = |wanted: &dyn Fn(&Button) -> bool| -> Vec<usize> {
        (0..buttons.len())
            .filter(|i| !matches!(buttons[*i].role, Role::Ground | Role::Overrule(_)))
            .filter(|i| buttons[*i].barred.is_none() && wanted(buttons[*i]))
            .collect()
    };
    // Having begun an action, it sees it through. Rulings are the GM's, not options.
    let begun = buttons.iter().any(|button| button.on && matches!(button.role, Role::Action(_)));
    let onward = matching(&|button| match button.role {
        Role::Action(_) => !begun,
        Role::Back | Role::Ruling => false,
        _ => true,
    });
    let ends_it = |i: &usize| !matches!(buttons[*i].role, Role::Setting(_) | Role::Fine(_));
    let options = if onward.iter().any(ends_it) { onward } else { matching(&|_| true) };
    // With every action equally likely, most fights would be draws.
    let is_usual =
        |first: &&usize| matches!(buttons[**first].role, Role::Action(_) | Role::Confirm);
    let usual: Vec<usize> = match options.first().filter(is_usual) {
        Some(first) => vec![*first],
        None => options.iter().copied().filter(ends_it).collect(),
    };
    let is_plain = generator.between(0.0, 1.0) < 0.5 && !usual.is_empty();
    generator.pick(if is_plain { &usual } else { &options }).copied()
}
