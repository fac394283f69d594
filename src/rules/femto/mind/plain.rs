//! The plain AI: a target by temperament, and a skill by what a good roll would do.

use super::{Idea, worth::Scales};
use crate::{
    content::key,
    dice::Generator,
    rules::femto::{
        arena::Arena,
        creature::{Action, Stats},
        gear::WeaponType,
        roll::Roll,
        skill::{Need, Outcome, Tag},
    },
    table::{CreatureId, Temperament},
};

/// The middle one of the faces that succeed.
const GOOD_FACE: i32 = 8;
/// How much more a creature thinks of what suits its temperament.
const LEANING: f32 = 1.8;
const COMPULSION: f32 = 100.0;

impl Stats<'_> {
    /// The one in its design, or else the one that its sheet suggests.
    pub fn temperament(self) -> Temperament {
        if let Some(own) = &self.profile.design.temperament {
            return own.clone();
        }
        let skills = || self.own_skills().map(|learned| &learned.skill);
        let heals = |outcomes: &[Outcome]| outcomes.contains(&Outcome::Heal);
        match () {
            () if skills()
                .any(|it| heals(&it.does) || it.options.iter().any(|it| heals(&it.1))) =>
            {
                Temperament::Guardian
            }
            () if skills().any(|it| it.is(Tag::Spell) && it.is_hostile()) => Temperament::Caster,
            () if self.wields(WeaponType::Ranged) => Temperament::Skirmisher,
            () => Temperament::Brute,
        }
    }
}

pub(super) fn idea(arena: &Arena, who: CreatureId, whim: &mut Generator) -> Option<Idea> {
    let scales = Scales::of(arena, who)?;
    let ready = Some(scales.ready()).filter(|ready| !ready.is_empty())?;
    let (me, temperament) = (scales.me, scales.me.temperament());
    let due = temperament.due(arena.conflict.round()?.saturating_sub(1) as usize).map(key);
    let is_afraid = temperament == Temperament::Coward && 2 * me.hits.0 <= me.most_hits();
    let luck = whim.between(0.0, 1.0);
    let ideas = ready.iter().flat_map(|skill| {
        scales.uses(skill, |open| {
            if skill.is_hostile() {
                *open = quarry(arena, &temperament, open, luck).into_iter().collect();
            }
        })
    });
    let idea = |action: Action| {
        let (skill, worth) = (&*action.skill, roughly(&scales, &action)?);
        let (worth, why) = match &temperament {
            _ if skill.needs == Some(Need::Helpless) => (worth, "it is down"),
            _ if due.as_ref().is_some_and(|due| *due == key(&skill.name)) => {
                (worth + COMPULSION, "that is its habit")
            }
            _ if is_afraid && skill.is_dodge() && luck < 0.6 => {
                (COMPULSION, "it is hurt and afraid")
            }
            // A frail enemy would otherwise dodge in every turn, and never strike.
            _ if skill.is_dodge() && arena.is_gms(who) => {
                (worth.min(0.0), "it can do nothing else")
            }
            Temperament::Guardian if !skill.is_hostile() => {
                (LEANING * worth, "it looks after its own")
            }
            Temperament::Caster if skill.is(Tag::Spell) => {
                (LEANING * worth, "it favors its spells")
            }
            Temperament::Brute if skill.is_attack() => (LEANING * worth, "it hits what is to hand"),
            Temperament::Skirmisher if skill.is_hostile() => (worth, "it picks on the weakest"),
            _ if skill.is_hostile() => (worth, "it sees an opening"),
            _ => (worth, "that will help"),
        };
        Some(Idea { action, worth, why })
    };
    ideas.filter_map(idea).min_by(|a, b| b.worth.total_cmp(&a.worth))
}

/// A skirmisher takes the weakest. The others take any foe who stands, or any at all if none does.
fn quarry(
    arena: &Arena,
    temperament: &Temperament,
    open: &[CreatureId],
    luck: f32,
) -> Option<CreatureId> {
    if *temperament == Temperament::Skirmisher {
        // One who is down at its last wound is no more trouble.
        let strength = |it: Stats| (it.hits.0 + it.wounds.0 <= 1, it.hits.0, it.wounds.0);
        return open.iter().copied().min_by_key(|id| arena.stats(*id).map(strength));
    }
    let any_stands = open.iter().any(|id| arena.is_standing(*id));
    let fair = || open.iter().copied().filter(|id| arena.is_standing(*id) || !any_stands);
    fair().nth((luck * fair().count() as f32) as usize).or_else(|| fair().next())
}

/// The chance of success, times what a good roll would do.
fn roughly(scales: &Scales, action: &Action) -> Option<f32> {
    let reckoning = scales.arena.reckon(scales.who, action)?;
    let (terms, skill) = (reckoning.terms, &*action.skill);
    let successes = (1..=10).filter(|face| Roll::succeeds(terms.judge(*face))).count() as f32;
    let (roll, chance) = match reckoning.automatic {
        true => (terms.automatic(), 1.0),
        false => (terms.judge(GOOD_FACE.max(terms.dc - terms.bonus).min(10)), successes / 10.0),
    };
    let rolls = match () {
        () if scales.arena.holds(scales.who, |it| it.rolls_twice(skill)) => 1.8,
        () if skill.is(Tag::TwoDice) => 1.4,
        () if skill.is(Tag::Salvo) => action.count.into(),
        () => 1.0,
    };
    let cause = scales.cause(action, terms, roll);
    let each = scales.reached(action).into_iter().enumerate();
    let each =
        each.map(|(nth, on)| scales.success(action, &cause, on, &mut scales.pips(on), nth == 0));
    Some(chance * rolls * each.sum::<f32>())
}
