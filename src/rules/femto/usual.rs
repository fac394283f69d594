//! What an enemy does when the GM leaves it to the program.

use super::{
    Step,
    arena::{Arena, Method},
    creature::Action,
    skill::Need,
};
use crate::table::CreatureId;

/// A normal action, a second one under Haste, and an instant one.
const MOST_ACTIONS: usize = 3;

impl Arena<'_, '_> {
    /// Declares whatever it has yet to, and ends its declaration.
    pub fn do_the_usual(&mut self, who: CreatureId) -> Vec<Step> {
        let mut steps = Vec::new();
        for _ in 0..MOST_ACTIONS {
            let Some(action) = self.usual_action(who) else { break };
            steps.extend(self.enter(who, action).unwrap_or_default());
        }
        if let Some(mut it) = self.edit(who) {
            it.turn.declared = true;
        }
        steps
    }

    /// Where enemies only counterattack, all that one does by itself is get up.
    fn usual_action(&mut self, who: CreatureId) -> Option<Action> {
        if self.is_gms(who) && self.ledger.method == Method::Counterattacks {
            let recover = self.find(who, |skill| skill.needs == Some(Need::Helpless))?;
            return self
                .barred(who, recover)
                .is_none()
                .then(|| Action::with(recover.skill.clone()));
        }
        let mut whim = self.luck.0.clone();
        let idea = self.plain_idea(who, &mut whim);
        self.luck.0 = whim;
        idea.map(|idea| idea.action)
    }
}
