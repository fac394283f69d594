//! What a lasting effect is worth to its bearer, counted in hits.

use super::worth::{Pips, Scales};
use crate::{
    rules::femto::skill::{Boon, Outcome, Scope, Span, State, Trigger},
    table::CreatureId,
};

/// What a creature's action is worth in a usual turn, and +1 on its roll.
const TURN: f32 = 2.0;
const PLUS_ONE: f32 = 0.8;
/// Fights are short, so no effect is counted for longer than this.
const HORIZON: f32 = 3.0;

impl Scales<'_, '_, '_> {
    /// How many attacks have been declared against it, or one that may yet be.
    fn menace(&self, on: CreatureId) -> f32 {
        let (arena, mut attacks) = (self.arena, 0.0);
        let friends = arena.on(arena.cast.side(on)).count().max(1) as f32;
        for foe in arena.foes_of(on).filter_map(|id| arena.stats(id)) {
            let at_it = foe.turn.actions.iter().filter(|action| {
                action.skill.is_attack()
                    && (action.targets.contains(&on) || action.targets.is_empty())
            });
            attacks += if foe.turn.declared { at_it.count() as f32 } else { 1.0 / friends };
        }
        attacks
    }

    pub fn lasting(&self, boons: &[Boon], span: Span, on: CreatureId, pips: Pips) -> f32 {
        let turns = match span {
            Span::Turns(more) => f32::from(more) + 1.0,
            Span::Next(turns) | Span::Uses(turns) => turns.into(),
            Span::Later => 1.0,
            Span::ByRoll | Span::Combat | Span::Day | Span::Forever => HORIZON,
        };
        // What only this turn's attacks can cost it, and what a usual turn's do.
        let blow = || 0.5 * { pips }.hurt(3, false);
        let danger = || blow() * (self.menace(on) + 0.7 * (turns.min(HORIZON) - 1.0));
        let each_turn = |boon: &Boon| match boon {
            Boon::Bonus(scope, more) | Boon::Easier(scope, more) | Boon::Keen(scope, more) => {
                let is_broad = !matches!(scope, Scope::Named(_) | Scope::WhileHelpless);
                f32::from(*more) * PLUS_ONE * if is_broad { 1.0 } else { 0.2 }
            }
            Boon::Autocrit(_) => 0.6 * TURN,
            // An attack that takes no roll deals the least that it can.
            Boon::Automatic(Scope::All)
                if self.me.turn.actions.iter().any(|it| !it.skill.is_attack()) =>
            {
                TURN
            }
            Boon::Steady(_) => 0.3 * TURN,
            Boon::Quick(_) | Boon::Is(State::Hasted) => TURN,
            Boon::Is(State::Heroic | State::Saved | State::Rotting | State::SplitAmmo) => {
                0.6 * TURN
            }
            Boon::Is(State::Trapper | State::Reflecting) => 1.5 * TURN,
            Boon::Is(State::Bear | State::Retaliating) | Boon::Channels(_) => 0.3,
            Boon::Armor(less) | Boon::Braced(less) => 0.6 * f32::from(*less),
            Boon::Feeble(less) => -0.6 * f32::from(*less),
            Boon::Exposed(more) | Boon::Weakened(more) => -f32::from(*more) * PLUS_ONE,
            Boon::CritOn(_) | Boon::Brittle | Boon::Is(State::Bleeding) => -0.7,
            Boon::Doomed => -TURN,
            Boon::Is(State::Cowed | State::Lured) => -TURN,
            Boon::Is(State::Confused | State::Ruled) => -2.0 * TURN,
            Boon::Is(State::Awed | State::Stalled | State::Slowed | State::Enfeebled) => -0.5,
            Boon::When(Trigger::TurnEnd, _) if self.arena.opposes(self.who, on) => -1.0,
            Boon::When(Trigger::TurnEnd | Trigger::Hits, _) => 0.7,
            _ => 0.0,
        };
        let once = |boon: &Boon| match boon {
            Boon::Is(State::Invulnerable) => danger(),
            Boon::Is(State::Protected) => 0.3 * danger(),
            Boon::Is(State::Dodging) => 0.25 * danger(),
            Boon::Is(State::Unwounded) if pips.wounds <= 2 => danger() + TURN,
            Boon::When(Trigger::Hurt, _) if on == self.who => 0.2 * danger(),
            Boon::MaxWounds(more) | Boon::MaxHits(more) => 0.6 * f32::from(*more),
            Boon::When(Trigger::Ends, then) if then.contains(&Outcome::Helpless) => -TURN,
            _ => 0.0,
        };
        // Hiding ends with the first attack, however long it could last.
        let turns = if boons.contains(&Boon::Is(State::Hidden)) { 1.2 } else { turns.min(HORIZON) };
        let active = if pips.hits == 0 && self.arena.opposes(self.who, on) { 0.3 } else { 1.0 };
        boons.iter().map(|boon| each_turn(boon) * turns * active + once(boon)).sum()
    }
}
