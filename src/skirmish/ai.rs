//! Players that answer the same decisions as people do.

use crate::{
    dice::Generator,
    table::{Button, Role},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Ai {
    /// Any legal option. Half the time it takes the usual one and leaves the settings alone.
    Random,
}

impl Ai {
    /// The index of its answer; `None` only if nothing at all can be chosen.
    pub fn choose(self, buttons: &[&Button], generator: &mut Generator) -> Option<usize> {
        let matching = |wanted: &dyn Fn(&Button) -> bool| -> Vec<usize> {
            (0..buttons.len())
                .filter(|i| !matches!(buttons[*i].role, Role::Ground | Role::Overrule(_)))
                .filter(|i| buttons[*i].barred.is_none() && wanted(buttons[*i]))
                .collect()
        };
        // Having begun an action, it sees it through. Rulings are the GM's, not options.
        let begun =
            buttons.iter().any(|button| button.on && matches!(button.role, Role::Action(_)));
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
        match self {
            Self::Random => {
                let is_plain = generator.between(0.0, 1.0) < 0.5 && !usual.is_empty();
                generator.pick(if is_plain { &usual } else { &options }).copied()
            }
        }
    }
}
