//! For the games' tests that the menus offer whatever the AI advises.

use super::{Advice, Flow, Game, Role, Run, Table};

impl Advice {
    pub fn step<S: 'static>(&self) -> Option<&S> {
        self.step.downcast_ref::<Option<S>>()?.as_ref()
    }
}

type Offered<S> = Vec<(usize, Option<S>)>;

impl<G: Game> Table<G> {
    /// The step that asks, and the step of each choice that is not barred, with its index.
    pub fn steps_offered(&mut self) -> (G::Step, Offered<G::Step>) {
        let asking = self.agenda().last().unwrap().clone();
        let Some(Flow::Ask(decision)) = &self.pending else { panic!("nothing is asked") };
        let open = decision.choices.iter().enumerate().filter(|(_, choice)| {
            choice.button.barred.is_none() && choice.button.role != Role::Ground
        });
        (asking, open.map(|(index, choice)| (index, choice.step.clone())).collect())
    }

    pub fn step_advised(advice: &Advice) -> Option<G::Step> {
        advice.step.downcast_ref::<Option<G::Step>>().unwrap().clone()
    }

    /// Searches the pending decision's menus for the advised step, and returns it if they lack it.
    /// `leads` says whether a step only asks again, on the way to the other.
    pub fn reaches(
        &mut self,
        advice: &Advice,
        leads: impl Fn(&G::Step, &G::Step) -> bool,
    ) -> Result<(), Option<G::Step>> {
        let wanted: &Option<G::Step> = advice.step.downcast_ref().unwrap();
        let (mut pages, mut read) = (Vec::from_iter(self.agenda().last().cloned()), 0);
        while let Some(page) = pages.get(read).cloned() {
            read += 1;
            let Some(Flow::Ask(decision)) = page.run(&mut self.world) else { continue };
            for choice in decision.choices.into_iter().filter(|it| it.button.barred.is_none()) {
                if choice.step == *wanted {
                    return Ok(());
                }
                let is_new = |it: &G::Step| !pages.contains(it);
                let onward = |it: &G::Step| wanted.as_ref().is_some_and(|end| leads(it, end));
                pages.extend(choice.step.filter(onward).filter(is_new));
            }
        }
        Err(wanted.clone())
    }
}
