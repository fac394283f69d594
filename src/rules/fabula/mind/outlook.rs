//! Looking ahead: what each creature can do, what is coming to it, and what its life is worth.

use super::{Figure, Mind, odds::Throw};
use crate::rules::fabula::{
    ability::{Ability, Cost, Targets},
    damage::Means,
    effect::Effect,
    knack::Knack,
    terms::{Attribute, DamageType, Formula, Pierce, Range, Score},
};

/// The most rounds that anything is expected to matter for.
const HORIZON: f32 = 3.0;
/// The share of the enemy's blows that the weakest of a side draws, and that any other does.
const ATTENTION: [f32; 2] = [0.7, 0.3];
/// The Hit Points of an ordinary blow. Below that, one more matters little.
const BLOW: f32 = 15.0;
/// The share that counts of what a guard saves, since enemies can turn on someone else.
const GUARDED: f32 = 0.25;

/// A creature's best way of dealing damage.
#[derive(Clone, Copy)]
pub struct Offence {
    pub formula: Formula,
    pub means: Means,
    pub versus: Score,
    pub kind: DamageType,
    modifier: i32,
    amount: i32,
    targets: f32,
    /// The damage that it can expect of one action, against an ordinary defense.
    pub blow: f32,
}

impl Offence {
    const NONE: Self = Self {
        formula: [Attribute::Dex, Attribute::Mig],
        means: Means::Action,
        versus: Score::Defense,
        kind: DamageType::Physical,
        modifier: 0,
        amount: 0,
        targets: 0.0,
        blow: 2.0,
    };

    fn rated(self, figure: &Figure) -> Self {
        let sides = |attribute| f32::from(figure.stats.attributes.get(attribute).sides());
        let dice = self.formula.map(sides).iter().sum::<f32>();
        let chance = (0.09 * (dice / 2.0 + self.modifier as f32) - 0.27).clamp(0.1, 0.95);
        Self { blow: chance * (self.amount as f32 + 0.38 * dice) * self.targets, ..self }
    }
}

impl Mind<'_, '_, '_> {
    pub(super) fn offence<'f>(&self, figure: &'f Figure) -> &'f Offence {
        figure.offence.get_or_init(|| {
            let (stats, foes) = (figure.stats, self.team(!figure.friend).count().max(1));
            let weapons = stats.weapons().filter(|weapon| !weapon.harmless).map(|weapon| Offence {
                formula: weapon.accuracy,
                means: Means::Attack(weapon.range),
                versus: weapon.versus(),
                kind: weapon.kind,
                modifier: stats.accuracy(weapon),
                amount: weapon.damage.into(),
                targets: foes.min(weapon.most_targets().into()) as f32,
                blow: 0.0,
            });
            let spell = |spell: &Ability| {
                let Effect::Damage { amount, kind, .. } = *spell.effects.first()? else {
                    return None;
                };
                let most =
                    if spell.targets == Targets::Enemies { foes } else { spell.targets.most() };
                let mp = stats.mind_points.0;
                let paid = match spell.cost {
                    Cost::MpEach(each) => (mp / i32::from(each.max(1))) as usize,
                    Cost::Mp(cost) if mp < cost.into() => 0,
                    _ => most,
                };
                (paid > 0).then(|| Offence {
                    formula: stats.spells.check,
                    means: Means::of(spell),
                    versus: Score::MagicDefense,
                    kind,
                    modifier: stats.offensive_magic(),
                    amount: amount.into(),
                    targets: most.min(foes).min(paid) as f32,
                    blow: 0.0,
                })
            };
            let all = weapons.chain(stats.spells.known.iter().filter_map(spell));
            let best = all.map(|it| it.rated(figure)).max_by(|a, b| a.blow.total_cmp(&b.blow));
            best.map_or(Offence::NONE, |best| {
                Offence { amount: best.amount + stats.extra_damage(best.means), ..best }
                    .rated(figure)
            })
        })
    }

    /// The damage that it can expect to deal in a round.
    pub(super) fn threat(&self, figure: &Figure) -> f32 {
        self.offence(figure).blow * figure.turns()
    }

    /// The damage that its enemies can expect to deal in a round.
    fn pressure(&self, figure: &Figure) -> f32 {
        self.team(!figure.friend).map(|foe| self.threat(foe)).sum::<f32>().max(1.0)
    }

    /// Its even share of that.
    pub(super) fn incoming(&self, figure: &Figure) -> f32 {
        self.pressure(figure) / self.team(figure.friend).count().max(1) as f32
    }

    /// How many more rounds it will fight, as far as is worth counting.
    pub(super) fn rounds(&self, figure: &Figure) -> f32 {
        let theirs: i32 = self.team(!figure.friend).map(|foe| foe.hp).sum();
        let ours: f32 = self.team(figure.friend).map(|ally| self.threat(ally)).sum();
        (figure.hp as f32 / self.incoming(figure)).min(theirs as f32 / ours.max(1.0)).min(HORIZON)
    }

    /// What the figure is worth to its own side with so many Hit Points. To the cunning the last
    /// ones are the dearest, and dearer the more it threatens, which is what focuses their fire.
    pub(super) fn life(&self, figure: &Figure) -> impl Fn(f32) -> f32 + use<> {
        let (each, standing, lasting) = if self.cunning {
            let (threat, blow) = (self.threat(figure), self.offence(figure).blow);
            let waiting = blow * f32::from(figure.stats.turns_left.0);
            // A Hit Point is worth the threat that it keeps up, against what is usual on its side.
            let team = || self.team(figure.friend);
            let usual = team().map(|it| self.threat(it)).sum::<f32>()
                / team().map(|it| it.hp as f32 + BLOW).sum::<f32>();
            (0.15, 0.5 * threat + 0.4 * waiting, 0.6 * threat / usual.max(0.01))
        } else {
            (1.0, 8.0 * figure.turns(), 0.0)
        };
        move |hp| match hp {
            ..=0.0 => 0.0,
            _ if lasting == 0.0 => standing + each * hp,
            _ => standing + each * hp + lasting * (hp / BLOW).ln_1p(),
        }
    }

    /// The Hit Points that it can expect to lose before its next turn, to the blows that count.
    fn harm_from(&self, figure: &Figure, counts: impl Fn(&Offence) -> bool) -> f32 {
        let weakest = self.team(figure.friend).all(|ally| ally.hp >= figure.hp);
        let alone = self.team(figure.friend).count() == 1;
        let attention = if alone { 1.0 } else { ATTENTION[usize::from(!weakest)] };
        let from = |foe: &Figure| {
            let offence = Some(self.offence(foe)).filter(|offence| counts(offence))?;
            let (dice, modifier) = (foe.stats.dice(offence.formula), offence.modifier);
            let toll = figure.facing(offence.kind).toll(offence.kind, Pierce::Nothing);
            let loss = Throw { dice, modifier, frenzy: false }
                .against(figure.defense(offence.versus))
                .mean(|high_roll| toll.of(offence.amount + high_roll).max(0) as f32);
            Some(loss * foe.turns() * (attention * offence.targets).min(1.0))
        };
        self.team(!figure.friend).filter_map(from).sum()
    }

    fn harm(&self, figure: &Figure) -> f32 {
        *figure.harm.get_or_init(|| self.harm_from(figure, |_| true))
    }

    /// It may well fall before its next turn.
    pub(super) fn in_peril(&self, figure: &Figure) -> bool {
        self.harm(figure) >= 0.8 * figure.hp as f32
    }

    /// What guarding saves.
    pub(super) fn guarding(&self, guard: &Figure, ward: Option<&Figure>) -> f32 {
        let saved = |figure: &Figure, share: f32, spared: f32| {
            let (life, left) = (self.life(figure), figure.hp as f32 - self.harm(figure));
            share * (life(left + spared) - life(left))
        };
        // Guarding turn after turn, or with nobody else to win the fight, only puts off the end.
        if guard.stats.is_guarding() || self.team(guard.friend).count() == 1 {
            return 0.0;
        }
        let own = saved(guard, GUARDED, self.harm(guard) / 2.0);
        own + match ward {
            Some(ward) if guard.stats.can(Knack::Bodyguard) => {
                let melee = self.melee_harm(ward);
                saved(ward, GUARDED, melee + (self.harm(ward) - melee) / 2.0)
            }
            Some(ward) => saved(ward, GUARDED, self.melee_harm(ward)),
            None => {
                let healing = guard.stats.withstanding();
                self.healing(guard, healing) + 0.7 * guard.stats.knack(Knack::Hawkeye) as f32
            }
        }
    }

    pub(super) fn melee_harm(&self, figure: &Figure) -> f32 {
        self.harm_from(figure, |offence| offence.means == Means::Attack(Range::Melee))
    }
}
