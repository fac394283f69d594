//! An area that has been aimed at the ground: whom it catches, and the odds on each.

use bevy::math::Vec2;

use super::Desk;
use crate::{
    map::Cover,
    rules::fogent::{clash::Burst, plan::Plan, pool::Edge, survey::Combatant},
    table::{Chance, Choice, CreatureId, Role, Sketch},
};

impl Desk<'_, '_, '_> {
    fn chance_on(&self, there: &Combatant, id: CreatureId, burst: Burst) -> Option<Chance> {
        match self.known() {
            Some(known) => {
                let other = Some(id).filter(|id| *id != there.id);
                self.arena.spell_chance(there, known, other, burst.band)
            }
            None => self.arena.attack_chance(there, &self.arena.combatant(id)?, Some(burst)),
        }
    }

    /// A click on one of them aims afresh, as any other click on the map does.
    fn caught(&mut self, there: &Combatant, caught: &[(CreatureId, Burst)]) {
        let (arena, draft) = (self.arena, self.draft);
        for &(id, burst) in caught {
            let reasons = [
                draft.plan.overrules.caught.contains_key(&id).then(|| "By the GM's word".into()),
                (burst.part != Edge::Normal)
                    .then(|| format!("In a ring that gives {}", burst.part)),
                (burst.cover != Cover::None).then(|| burst.cover.name().into()),
            ];
            let reasons: Vec<String> = reasons.into_iter().flatten().collect();
            let aimed = draft.with(|plan| plan.point = arena.stage.position(id).or(plan.point));
            let choice = Choice::new(Role::Target(id), arena.cast.name(id), aimed);
            let chance = arena.explain(|| self.chance_on(there, id, burst));
            self.choices.push(choice.chance(chance).hint(reasons.join("\n")));
        }
    }

    fn spare_or_catch(&mut self, caught: &[(CreatureId, Burst)]) {
        let (arena, draft) = (self.arena, self.draft);
        let (side, ruled) = (arena.cast.side(draft.who), &draft.plan.overrules.caught);
        let is_in_area = |id: &CreatureId| match ruled.get(id) {
            Some(catches) => !catches,
            None => caught.iter().any(|(other, _)| other == id),
        };
        let (inside, outside): (Vec<_>, Vec<_>) =
            arena.fighting().filter(|id| arena.is_known_to(side, *id)).partition(is_in_area);
        for (row, all, catches) in [("Area spares", inside, false), ("Area catches", outside, true)]
        {
            for id in all {
                let is_on = ruled.contains_key(&id);
                self.option(Role::Overrule(row), arena.cast.name(id), is_on, |plan| {
                    let ruled = &mut plan.overrules.caught;
                    _ = if is_on { ruled.remove(&id) } else { ruled.insert(id, catches) };
                });
            }
        }
    }

    pub(super) fn placed(&mut self, point: Vec2) {
        let (arena, draft) = (self.arena, self.draft);
        let there = arena.arrival(&self.me, None).0;
        let footprint = self.scope().and_then(|scope| arena.footprint(&there, scope, point));
        let caught = footprint.as_ref().map(|it| arena.seen_caught(&there, it)).unwrap_or_default();
        // The TV shows this label, so it says nothing of who is there.
        let label = if footprint.is_some() { "Declare" } else { "Declare, into a wall" };
        let mut sketches = arena.explain(|| self.outlook());
        sketches.extend(footprint.iter().flat_map(|it| &it.areas).map(|(it, _)| Sketch::Area(*it)));
        self.caught(&there, &caught);
        let confirm = Choice::new(Role::Confirm, label, draft.commit(|_| {}));
        self.choices.push(confirm.sketches(sketches));
        let unaimed = |plan: &mut Plan| {
            plan.point = None;
            plan.overrules.caught.clear();
        };
        self.choices.push(Choice::new(Role::Back, "Back", draft.with(unaimed)));
        if arena.explaining.0 && footprint.is_some() {
            self.spare_or_catch(&caught);
        }
    }
}
