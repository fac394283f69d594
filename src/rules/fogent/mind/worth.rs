//! One measure for all that can happen to a creature: the share of its fight that it loses.

use crate::rules::fogent::{
    arena::Arena,
    blow::{Blow, Manner, Toll},
    creature::Stats,
    terms::{Condition, DamageType, Severity},
};

/// What a Destiny Point is worth when it is kept.
pub const DESTINY: f32 = 0.1;
/// And a STR or INT point, as a share of whoever has it.
const POINT: f32 = 0.04;

/// What a creature with this many dice to fight with is worth to its side. Nine dice make 1.
pub fn might(dice: i32) -> f32 {
    let size = (dice + 3) as f32 / 12.0;
    if dice < 1 { 0.0 } else { size * size.sqrt() }
}

/// Two losses, of which the second takes its share of what the first has left.
pub fn both(one: f32, other: f32) -> f32 {
    one + other - one * other
}

pub fn of_injury(stats: Stats, vigor: i32, severity: Severity) -> f32 {
    let fells = severity == Severity::Complete
        || (severity == Severity::Fatal && !stats.is_immune(Condition::Incapacitated));
    if fells { 1.0 } else { 1.0 - might(vigor - i32::from(severity.level())) / might(vigor.max(1)) }
}

/// For a round or two. It is nothing to one that has it already, or cannot have it.
pub fn of_condition(stats: Stats, condition: Condition) -> f32 {
    let share = match condition {
        Condition::Deafened | Condition::Invisible => return 0.0,
        Condition::Charmed => 0.08,
        Condition::Staggered | Condition::Frightened | Condition::Blinded => 0.2,
        Condition::Prone | Condition::Restrained => 0.3,
        Condition::Grappled => 0.35,
        Condition::Petrified => 0.4,
        Condition::Incapacitated
        | Condition::Stunned
        | Condition::Paralyzed
        | Condition::Unconscious => 0.65,
    };
    if stats.is(condition) || stats.is_immune(condition) { 0.0 } else { share }
}

/// The conditions that come with any injury from a blow.
pub fn of_riders(loser: Stats, blow: &Blow) -> f32 {
    blow.harm.inflicts.iter().map(|it| of_condition(loser, *it)).fold(0.0, both)
}

/// What a blow would take from its loser, by the levels that it is won with.
pub struct Stakes {
    /// Each damage type, with the points that are used for or against the loser.
    tolls: Vec<(Toll, i32)>,
    /// By severity, with whatever rides on an injury.
    injuries: [f32; 5],
    /// What one level and two levels can buy besides an injury.
    tricks: [f32; 2],
}

impl Stakes {
    /// `vigor` is the loser's.
    pub fn of(arena: &Arena, blow: &Blow, vigor: i32) -> Option<Self> {
        let loser = arena.stats(blow.to)?;
        let toll = |kind: &DamageType| {
            let points = loser.points_left(kind.borne_by());
            Some((
                arena.toll_of(blow, *kind)?,
                if loser.profile.hero { points.max(0) } else { points },
            ))
        };
        let riders = of_riders(loser, blow);
        let grips = blow.manner == Manner::Melee;
        Some(Self {
            tolls: blow.harm.kinds.iter().filter_map(toll).collect(),
            injuries: Severity::ALL.map(|severity| both(of_injury(loser, vigor, severity), riders)),
            tricks: [
                of_condition(loser, Condition::Staggered),
                if grips { of_condition(loser, Condition::Grappled) } else { 0.0 },
            ],
        })
    }

    pub fn share(&self, levels: u8) -> f32 {
        let of_kind = |&(toll, points): &(Toll, i32)| {
            let mut left = Some(levels.saturating_sub(toll.resisted)).filter(|left| *left > 0)?;
            let mut used = 0;
            while used < points && toll.injury(left) > Some(Severity::Minor) {
                (left, used) = (left - 1, used + 1);
            }
            left = left.saturating_add((-points).clamp(0, 9) as u8);
            let hurt = |levels| toll.injury(levels).map_or(0.0, |it| self.injuries[it as usize]);
            let tricked = (1..=left).zip(self.tricks).map(|(cost, it)| both(it, hurt(left - cost)));
            Some(both(tricked.fold(hurt(left), f32::max), POINT * used as f32))
        };
        self.tolls.iter().filter_map(of_kind).fold(0.0, f32::max)
    }
}
