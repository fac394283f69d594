//! Lasting effects: giving them, counting their uses, and ending them.

use super::{
    arena::Arena,
    creature::Boon,
    event::Event,
    knack::Knack,
    passive::{Passive, Span},
};
use crate::table::{Change, CreatureId, Direction};

impl Arena<'_, '_> {
    /// The same effect from the same source does not stack, and a new provocation ends an old one.
    pub fn bestow(&mut self, who: CreatureId, boon: Boon) -> Option<()> {
        let passive = boon.passive;
        let boons = &mut self.edit(who)?.boons.into_inner().0;
        boons.retain(|old| {
            old.passive != passive || (old.source != boon.source && !passive.is(Knack::Provoked))
        });
        boons.push(boon);
        self.log.tell(Event::Gained { who, passive });
        if let Passive::ImmuneTo(status) = passive {
            self.cure(who, status);
        }
        self.clamp_points(who)
    }

    /// Counts one use of each of its lasting effects with this knack. `None` if it has none.
    pub fn use_up(&mut self, who: CreatureId, knack: Knack) -> Option<()> {
        let counted = |boon: &Boon| boon.passive.is(knack) && matches!(boon.span, Span::Uses(_));
        self.stats(who)?.boons.0.iter().find(|boon| counted(boon))?;
        self.edit(who)?.boons.0.retain_mut(|boon| match &mut boon.span {
            Span::Uses(left) if boon.passive.is(knack) => {
                *left = left.saturating_sub(1);
                *left > 0
            }
            _ => true,
        });
        Some(())
    }

    /// `ends` is given each effect's bearer too.
    pub fn end_boons(&mut self, ends: impl Fn(CreatureId, &Boon) -> bool) {
        let bearers =
            self.census().filter(|(id, _, it)| it.boons.0.iter().any(|boon| ends(*id, boon)));
        let mut bearers: Vec<CreatureId> = bearers.map(|(id, ..)| id).collect();
        bearers.sort_unstable();
        for who in bearers {
            let Some(mut fighter) = self.edit(who) else { continue };
            let ended: Vec<Boon> = fighter.boons.0.extract_if(.., |boon| ends(who, boon)).collect();
            if !ended.is_empty() {
                self.release(who, &ended);
                self.clamp_points(who);
            }
        }
    }

    /// A creature whose control has ended goes back to its own side.
    pub fn release(&mut self, who: CreatureId, ended: &[Boon]) -> Option<()> {
        ended.iter().find(|boon| boon.passive.is(Knack::Controlled))?;
        self.table.give(Direction::Change(who, Change::Side(self.cast.side(who)?.other())));
        Some(())
    }
}
