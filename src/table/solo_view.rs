//! What one person, playing the party with no GM, may know.

use std::sync::Arc;

use super::{CreatureView, Field, Prompt, Role, Side, View};

impl View {
    /// Without what the party has yet to learn of the foes that it does not `know`.
    pub fn for_solo(mut self, knows: impl Fn(&CreatureView) -> bool) -> Self {
        let is_unseen = |it: &CreatureView| it.hidden || it.card.bearing.concealed;
        self.creatures.retain(|it| it.side == Side::Party || !is_unseen(it));
        let mut unknown = Vec::new();
        for foe in self.creatures.iter_mut().filter(|it| it.side == Side::Foes && !knows(it)) {
            foe.card.gauges.retain(|gauge| gauge.public);
            foe.card.turns_left = foe.card.turns_left.min(1);
            unknown.push(foe.id);
        }
        self.log.retain(|line| !line.secret || line.reason);
        if let Prompt::Decide(menu) = &mut self.prompt {
            if self.controller.is_some() {
                menu.buttons.clear();
            }
            // The chance to hit is the player's to know; the damage would give affinities away.
            let is_blind = |role| !matches!(role, Role::Target(id) if !unknown.contains(&id));
            for button in
                menu.buttons.iter_mut().filter(|it| !unknown.is_empty() && is_blind(it.role))
            {
                button.chance.iter_mut().for_each(|chance| chance.effect.clear());
            }
        }
        if self.delve.is_some() {
            self.keep_to_known_ground();
        }
        self
    }

    fn keep_to_known_ground(&mut self) {
        let known = self.for_players().ground;
        if let Prompt::Decide(menu) = &mut self.prompt {
            for field in menu.buttons.iter_mut().filter_map(|button| button.field.as_mut()) {
                if let Field::Footholds(footholds) = Arc::make_mut(field) {
                    footholds.retain(|foothold| known.is_explored(foothold.at));
                }
            }
        }
        Arc::make_mut(&mut self.scene.place.scene).terrain = known.terrain;
    }
}
