//! The skill budget of a designed creature, counted from what it has.

use super::{
    ability::Ability,
    effect::{Effect, Trigger},
    passive::{Dealt, Passive},
    schema::Npc,
    terms::{Affinity, DamageType, Rank, Species},
};
use crate::{content::key, named::named_enum};

/// What a basic attack adds to the High Roll, and what Improved Damage adds to that.
const BASIC_DAMAGE: u16 = 5;

named_enum! {
    NpcSkill {
        CrisisEffect = "Crisis Effect",
        DamageAbsorption = "Damage Absorption",
        DamageImmunity = "Damage Immunity",
        DamageResistance = "Damage Resistance",
        FinalAct = "Final Act",
        Flying = "Flying",
        ImprovedDamage = "Improved Damage",
        ImprovedDefenses = "Improved Defenses",
        ImprovedHitPoints = "Improved Hit Points",
        ImprovedInitiative = "Improved Initiative",
        Reaction = "Reaction",
        SpecialAttack = "Special Attack",
        Specialized = "Specialized",
        Spellcaster = "Spellcaster",
        StatusImmunity = "Status Effect Immunity",
        UniqueAction = "Unique Action",
        UseEquipment = "Use Equipment",
        /// Class skills, and specials that are always on.
        Other = "Other skills",
    }
}

impl Npc {
    /// Its own Affinities of one sort, leaving out those that its species has anyway.
    fn own(&self, sort: Affinity) -> impl Iterator<Item = DamageType> {
        let own = self.affinities.iter().map(|(kind, affinity)| (*kind, *affinity));
        own.filter(move |pair| pair.1 == sort && !self.species.affinities().contains(pair))
            .map(|(kind, _)| kind)
    }

    fn is_equipped(&self) -> bool {
        self.equipment.len() + self.own_equipment.len() > 0
    }

    fn has_a_plants_weakness(&self) -> bool {
        use DamageType::{Air, Bolt, Fire, Ice};
        self.own(Affinity::Vulnerable).any(|kind| matches!(kind, Air | Bolt | Fire | Ice))
    }

    /// Each attack and spell of its own: its damage, what that is without Improved Damage, and
    /// whether it adds the High Roll.
    fn harms(&self) -> impl Iterator<Item = (&str, u16, u16, bool)> {
        // An imported spell has its level's bonus written into it, and a special takes that off.
        let grants = self.specials.iter().flat_map(|special| &special.grants);
        let written_in = grants.fold(0_u16, |sum, passive| match passive {
            Passive::Power(Dealt::Spells, less @ ..0) => sum.saturating_add(less.unsigned_abs()),
            _ => sum,
        });
        let spells = self.own_spells.iter().filter_map(move |spell| {
            let amounts = spell.all_effects().filter_map(|effect| match effect.core() {
                Effect::Damage { amount, .. } => Some(amount.saturating_sub(written_in)),
                _ => None,
            });
            Some((spell.name.as_str(), amounts.max()?, usual_damage(spell), spell.offensive))
        });
        self.attacks.iter().map(|a| (a.name.as_str(), a.damage, BASIC_DAMAGE, true)).chain(spells)
    }

    pub fn skills_allowed(&self) -> usize {
        let inborn: usize = match self.species {
            Species::Beast | Species::Monster => 4,
            Species::Demon | Species::Humanoid | Species::Plant => 3,
            Species::Construct | Species::Elemental | Species::Undead => 2,
        };
        let rank = match self.rank {
            Rank::Elite => 1,
            Rank::Champion(soldiers) => soldiers,
            Rank::Soldier | Rank::Companion { .. } => 0,
        };
        let worth = |kind| if kind == DamageType::Physical { 2 } else { 1 };
        let weaknesses: usize = self.own(Affinity::Vulnerable).map(worth).sum();
        // A plant's first Vulnerability comes with its species.
        let own = usize::from(self.species == Species::Plant && self.has_a_plants_weakness());
        inborn + usize::from(self.level / 10) + usize::from(rank) + weaknesses - own
    }

    /// How many times it takes each skill.
    pub fn skills_taken(&self) -> Vec<(NpcSkill, usize)> {
        let named = |skill: NpcSkill| -> usize {
            let alike = self.skills.iter().filter(|(name, _)| by_name(name) == skill);
            alike.map(|(_, level)| usize::from(*level)).sum()
        };
        let is = |species| usize::from(self.species == species);
        let reactions = || self.specials.iter().flat_map(|special| &special.reactions);
        let reacting = |on: Trigger| reactions().filter(|reaction| reaction.on == on).count();
        let inborn = |kind: &DamageType| {
            let mut all = self.species.affinities().iter();
            all.any(|(own, affinity)| own == kind && *affinity != Affinity::Vulnerable)
        };
        let count = |skill| match skill {
            NpcSkill::CrisisEffect => {
                self.specials.iter().filter(|special| !special.in_crisis.is_empty()).count()
                    + reacting(Trigger::Crisis)
            }
            NpcSkill::DamageAbsorption => self.own(Affinity::Absorbs).count(),
            NpcSkill::DamageImmunity => {
                self.own(Affinity::Immune).count().saturating_sub(is(Species::Elemental))
            }
            // What is absorbed was resisted first, or is the Immunity that an elemental chose.
            NpcSkill::DamageResistance => {
                let absorbed = self.own(Affinity::Absorbs).filter(|kind| !inborn(kind)).count();
                let unused = self.own(Affinity::Immune).next().is_none();
                let absorbed =
                    absorbed.saturating_sub(is(Species::Elemental) * usize::from(unused));
                // A species' Vulnerability must be cancelled before anything can take its place.
                let cancelled = self.species.affinities().iter().filter(|(kind, affinity)| {
                    *affinity == Affinity::Vulnerable
                        && self.affinities.get(kind) >= Some(&Affinity::Immune)
                });
                let resisted = self.own(Affinity::Resistant).count() + absorbed + cancelled.count();
                resisted.saturating_sub(2 * is(Species::Demon)).div_ceil(2)
            }
            NpcSkill::FinalAct => reacting(Trigger::Fall),
            NpcSkill::Reaction => {
                reactions().count() - reacting(Trigger::Fall) - reacting(Trigger::Crisis)
            }
            NpcSkill::ImprovedDamage => {
                let extras = self.harms().map(|(_, damage, usual, _)| damage.saturating_sub(usual));
                extras.map(|extra| usize::from(extra.div_ceil(BASIC_DAMAGE))).sum()
            }
            NpcSkill::SpecialAttack => {
                let riders = self.attacks.iter().map(|attack| {
                    let flags =
                        [attack.magical, attack.pierce, attack.drain.is_some(), attack.bonus > 0];
                    let rides = |effect: &&Effect| !matches!(effect, Effect::Narrative(_));
                    flags.into_iter().filter(|on| *on).count()
                        + usize::from(attack.most_targets() - 1)
                        + attack.on_hit.iter().filter(rides).count()
                });
                riders.sum()
            }
            NpcSkill::Spellcaster => {
                let spells = self.spells.len() + self.own_spells.len();
                named(skill) + spells.saturating_sub(named(skill)).div_ceil(2)
            }
            NpcSkill::StatusImmunity => {
                let own = self.immune_to.iter().filter(|s| !self.species.immunities().contains(s));
                own.count().div_ceil(2)
            }
            NpcSkill::UniqueAction => self.actions.len(),
            NpcSkill::UseEquipment => {
                usize::from(self.is_equipped() && self.species != Species::Humanoid)
            }
            NpcSkill::Other => {
                named(skill) + self.specials.iter().filter(|s| !s.grants.is_empty()).count()
            }
            _ => named(skill),
        };
        NpcSkill::ALL.map(|skill| (skill, count(skill))).into()
    }

    /// Where the design departs from the book. The GM may mean it to.
    pub fn departures(&self) -> Vec<String> {
        let taken = self.skills_taken();
        let (spent, allowed) = (taken.iter().map(|(_, n)| n).sum::<usize>(), self.skills_allowed());
        let times = |skill: NpcSkill| taken[skill as usize].1;
        let steps = self.attributes.steps();
        let due = 4 + usize::from(self.level / 20);
        let has = |sort| self.own(sort).count();
        let mut proof = self.own(Affinity::Immune).chain(self.own(Affinity::Absorbs));
        let has_an_element = proof.any(|kind| kind != DamageType::Poison);
        let species = match self.species {
            Species::Beast if self.is_equipped() => Some("A beast cannot use equipment."),
            Species::Demon if has(Affinity::Resistant) + has(Affinity::Absorbs) < 2 => {
                Some("A demon resists two types.")
            }
            Species::Elemental if !has_an_element => {
                Some("An elemental is immune to one type besides poison.")
            }
            Species::Plant if !self.has_a_plants_weakness() => {
                Some("A plant is vulnerable to air, bolt, fire or ice.")
            }
            _ => None,
        };
        let all = [
            (spent > allowed)
                .then(|| format!("It takes {spent} skills, and has room for {allowed}.")),
            (!(5..=60).contains(&self.level)).then(|| "A creature's level is 5 to 60.".into()),
            (steps != due).then(|| {
                format!(
                    "Its dice are {steps} sizes above four d6; level {} gives {due}.",
                    self.level
                )
            }),
            (times(NpcSkill::FinalAct) > 1).then(|| "It can have one Final Act.".into()),
            (times(NpcSkill::ImprovedDefenses) > 2)
                .then(|| "Improved Defenses can be taken twice.".into()),
            self.harms().find_map(|(name, damage, usual, high_roll)| {
                let (most, plus) = (usual + BASIC_DAMAGE, if high_roll { "HR + " } else { "" });
                (damage > most)
                    .then(|| format!("{name} can take Improved Damage once, for {plus}{most}."))
            }),
            species.map(str::to_owned),
        ];
        all.into_iter().flatten().collect()
    }
}

/// What the book's spells deal at this price: Breath, Ignis, Flare and Devastation.
fn usual_damage(spell: &Ability) -> u16 {
    match spell.cost.mp().unwrap_or(0) {
        ..10 => 10,
        10..20 => 15,
        30.. if !spell.offensive => 30,
        _ => 25,
    }
}

fn by_name(name: &str) -> NpcSkill {
    match key(name).as_str() {
        "flying" => NpcSkill::Flying,
        "improved-defense" | "improved-magic-defense" => NpcSkill::ImprovedDefenses,
        "improved-hit-points" => NpcSkill::ImprovedHitPoints,
        "improved-initiative" => NpcSkill::ImprovedInitiative,
        "spellcaster" => NpcSkill::Spellcaster,
        name if name.starts_with("specialized") => NpcSkill::Specialized,
        _ => NpcSkill::Other,
    }
}
