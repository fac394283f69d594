//! What statuses and lasting effects are worth to whoever bears them.

use super::{Figure, Mind};
use crate::rules::fabula::{
    creature::Boon,
    damage::Means,
    knack::Knack,
    passive::{Passive, Span},
    terms::{Action, Affinity, Attribute, DamageType, Score, Status},
};

/// The share of its damage that one point of accuracy or defense is worth.
const POINT: f32 = 0.12;
/// The same for one size of a die that it attacks with.
const DIE: f32 = 0.16;

impl Mind<'_, '_, '_> {
    /// The damage of a round that is due to it from the enemies whose offence counts.
    fn due_from(&self, figure: &Figure, counts: impl Fn(Score, DamageType) -> bool) -> f32 {
        let foes = self.team(!figure.friend).filter(|foe| {
            let offence = self.offence(foe);
            counts(offence.versus, offence.kind)
        });
        let allies = self.team(figure.friend).count().max(1);
        foes.map(|foe| self.threat(foe)).sum::<f32>() / allies as f32
    }

    /// What a point of a defense saves it in a round.
    fn cover(&self, figure: &Figure, score: Score) -> f32 {
        POINT * self.due_from(figure, |versus, _| versus == score)
    }

    pub(super) fn armor(&self, figure: &Figure, points: i16) -> f32 {
        f32::from(points) * self.cover(figure, Score::Defense) * self.rounds(figure)
    }

    /// What one size of a die gives it in a round.
    fn die(&self, figure: &Figure, attribute: Attribute) -> f32 {
        let uses = self.offence(figure).formula.iter().filter(|own| **own == attribute).count();
        DIE * uses as f32 * self.threat(figure)
            + match attribute {
                Attribute::Dex if !figure.stats.in_martial_armor() => {
                    self.cover(figure, Score::Defense)
                }
                Attribute::Ins => self.cover(figure, Score::MagicDefense),
                _ => 0.0,
            }
    }

    /// What the status costs it, or would. Some attacks punish any status, so none is free.
    pub(super) fn affliction(&self, figure: &Figure, status: Status) -> f32 {
        let bites = |attribute: &&Attribute| match figure.has(status) {
            true => figure.stats.attributes.get(**attribute).sides() > 6,
            false => figure.stats.die(**attribute).sides() > 6,
        };
        let lowered = status.lowers().iter().filter(bites);
        0.5 + self.rounds(figure) * lowered.map(|it| self.die(figure, *it)).sum::<f32>()
    }

    /// Those that it has.
    pub(super) fn boons(&self, figure: &Figure, counts: impl Fn(&Boon) -> bool) -> f32 {
        let boons = figure.stats.boons.0.iter().filter(|boon| counts(boon));
        boons.map(|boon| self.boon(figure, boon.passive, boon.span)).sum()
    }

    pub(super) fn boon(&self, figure: &Figure, passive: Passive, span: Span) -> f32 {
        let (offence, threat) = (self.offence(figure), self.threat(figure));
        let of_type = |kind| self.due_from(figure, |_, dealt| dealt == kind);
        let each_round = match passive {
            Passive::Knack(Knack::ExtraAction, _) => offence.blow,
            Passive::Knack(Knack::LostAction, _) => -offence.blow,
            Passive::Knack(Knack::Mercy, _) if figure.in_crisis() => threat,
            Passive::Knack(Knack::Mirror, _) => {
                self.due_from(figure, |versus, _| versus == Score::MagicDefense)
            }
            Passive::Knack(Knack::Divination, _) => 0.4 * offence.blow,
            Passive::Knack(Knack::Grounded, _) if figure.stats.is_airborne() => {
                -self.due_from(figure, |versus, _| versus == Score::Defense)
            }
            Passive::Knack(Knack::NextCheck, n) => POINT * f32::from(n) * offence.blow,
            Passive::Accuracy(n) | Passive::AccuracyAt(_, n) | Passive::Magic(n) => {
                POINT * f32::from(n) * threat
            }
            Passive::Power(_, n) | Passive::Knack(Knack::NextShot, n) => {
                0.7 * f32::from(n) * figure.turns()
            }
            Passive::Add(score @ (Score::Defense | Score::MagicDefense), n) => {
                f32::from(n) * self.cover(figure, score)
            }
            Passive::DefenseAgainst(_, n) => {
                0.5 * f32::from(n) * self.cover(figure, Score::Defense)
            }
            Passive::Floor(score @ (Score::Defense | Score::MagicDefense), least) => {
                (i32::from(least) - figure.defense(score)).clamp(0, 5) as f32
                    * self.cover(figure, score)
            }
            Passive::Raise(attribute) if figure.stats.die(attribute).sides() == 12 => 0.0,
            Passive::Raise(attribute) => self.die(figure, attribute),
            Passive::Resist(kind) => 0.5 * of_type(kind),
            Passive::Immune(kind) | Passive::Absorb(kind) => of_type(kind),
            Passive::Vulnerable(kind) => -of_type(kind),
            Passive::ResistAll => 0.5 * self.incoming(figure),
            Passive::Exposed(kind, n) => -f32::from(n) * of_type(kind) / 15.0,
            Passive::Frail(n) => -f32::from(n) * self.incoming(figure) / 15.0,
            Passive::Imbue(_) if offence.means.is_spell() => 0.0,
            Passive::Imbue(kind) | Passive::Convert(kind) => {
                threat * (self.bite(figure, kind) - self.bite(figure, offence.kind))
            }
            Passive::Forbids(Action::Attack) if matches!(offence.means, Means::Attack(_)) => {
                -0.6 * offence.blow
            }
            Passive::Forbids(Action::Spell) if offence.means.is_spell() => -0.6 * offence.blow,
            Passive::ImmuneTo(status) if figure.has(status) => {
                return self.affliction(figure, status);
            }
            _ if passive.is_helpful() => 0.05 * threat,
            _ => -0.1 * threat,
        };
        each_round
            * match span {
                // The round in which it is cast is partly gone.
                Span::Scene | Span::Merged => (self.rounds(figure) - 0.5).max(0.0),
                Span::Uses(uses) => self.rounds(figure).max(1.0).min(uses.into()),
                _ => 1.0,
            }
    }

    /// How much of its damage of this type its enemies take, on the whole.
    fn bite(&self, figure: &Figure, kind: DamageType) -> f32 {
        let (taken, all) = self.team(!figure.friend).fold((0.0, 0.0), |(taken, all), foe| {
            let share = match foe.affinity(kind) {
                None => 1.0,
                Some(Affinity::Vulnerable) => 2.0,
                Some(Affinity::Resistant) => 0.5,
                Some(Affinity::Immune | Affinity::Absorbs) => 0.0,
            };
            (taken + share * foe.hp as f32, all + foe.hp as f32)
        });
        taken / f32::max(all, 1.0)
    }
}
