//! A new sheet for a creature in play, which keeps what has happened to it.

use super::{
    arena::Arena,
    creature::{Creature, Nature, Stats},
    schema::Design,
    skill::{Minion, State},
};
use crate::table::{Change, CreatureId, Direction};

impl Stats<'_> {
    /// Skill points that it has for today alone.
    pub fn spare_points(self) -> u32 {
        self.is(State::Fed).into()
    }
}

impl Arena<'_, '_> {
    /// The skills taken last go with the point that paid for them.
    pub fn forget_borrowed_skills(&mut self, who: CreatureId) -> Option<()> {
        let it = self
            .stats(who)
            .filter(|it| it.profile.nature == Nature::Hero && it.spare_points() == 0)?;
        let mut design = (*it.profile.design).clone();
        let is_over = |design: &Design| matches!(self.compendium.points(design, None), (spent, given) if spent > given);
        is_over(&design).then_some(())?;
        while is_over(&design) {
            design.skills.pop();
        }
        self.redesign(who, &design)
            .ok()
            .map(|()| self.note(who, "forgets the skill that the day had lent"))
    }

    pub fn redesign(&mut self, who: CreatureId, design: &Design) -> Result<(), String> {
        let old = self.stats(who).ok_or("it is gone")?;
        let broken = self
            .compendium
            .unlawful(design, old.spare_points())
            .filter(|_| old.profile.nature == Nature::Hero);
        broken.map_or(Ok(()), Err)?;
        let mut new =
            self.compendium.build(design, old.profile.nature).map_err(|(_, fault)| fault)?;
        if old.owner().is_some() {
            // A minion's skills and pips come from its owner, and a design can only add to them.
            let was = &old.profile.design;
            let before = self
                .compendium
                .build(was, old.profile.nature)
                .map_or_else(|_| Vec::new(), |it| it.skills.0);
            new.skills
                .0
                .extend(old.skills.0.iter().filter(|learned| !before.contains(learned)).cloned());
            if (design.hits, design.wounds) == (was.hits, was.wounds) {
                (new.profile.most_hits, new.profile.most_wounds) =
                    (old.profile.most_hits, old.profile.most_wounds);
            }
        }
        if design.name != old.profile.design.name {
            self.table.give(Direction::Change(who, Change::Name(design.name.clone())));
        }
        self.refit(who, new);
        for kind in [Minion::Steed, Minion::Machine] {
            match (self.kept(who, kind), self.companion(who, kind)) {
                (Some(id), Some(new)) => _ = self.refit(id, new),
                (Some(id), None) => self.table.give(Direction::Leave(id)),
                (None, _) => {}
            }
        }
        Ok(())
    }

    /// One that was whole stays whole.
    fn refit(&mut self, who: CreatureId, new: Creature) -> Option<()> {
        let old = self.stats(who)?;
        let is_whole = (old.hits.0, old.wounds.0) == (old.most_hits(), old.most_wounds());
        let mut it = Creature {
            profile: new.profile,
            skills: new.skills,
            kit: new.kit,
            ..old.to_creature()
        };
        if is_whole {
            it.fill()
        } else {
            it.clamp()
        }
        self.edit(who)?.overwrite(it);
        Some(())
    }
}
