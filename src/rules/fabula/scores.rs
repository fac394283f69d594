//! Everything that is worked out from a creature's components.

use super::{
    ability::{Ability, Effect, Passive},
    creature::{Attributes, Bond, Creature, Fate, Nature, Stance, Stats},
    gear::{Category, Held, Weapon},
    terms::{Affinity, Attribute, DamageType, Formula, Rank, Score, Status},
};
use crate::{content::key, dice::DieSize};

const LARGEST_SCORE: i32 = 9999;

impl<'a> Stats<'a> {
    pub fn is_hero(self) -> bool {
        matches!(self.profile.nature, Nature::Hero { .. })
    }

    pub fn is_standing(self) -> bool {
        *self.fate == Fate::Standing
    }

    pub fn is_guarding(self) -> bool {
        *self.stance != Stance::Open
    }

    pub fn rank(self) -> Rank {
        if let Nature::Npc { rank, .. } = self.profile.nature { rank } else { Rank::Soldier }
    }

    fn passives(self) -> impl Iterator<Item = Passive> + 'a {
        let classes =
            if let Nature::Hero { classes } = &self.profile.nature { &classes[..] } else { &[] };
        let lasting = classes.iter().chain(&self.skills.0).flat_map(|skill| &skill.grants);
        lasting.chain(self.boons.0.iter().map(|boon| &boon.passive)).copied()
    }

    pub fn has(self, passive: Passive) -> bool {
        self.passives().any(|own| own == passive)
    }

    fn sum(self, amount: impl Fn(Passive) -> Option<i16>) -> i32 {
        self.passives().filter_map(amount).fold(0, i16::saturating_add).into()
    }

    /// The current die: a size down for each status, within d6 to d12.
    pub fn die(self, attribute: Attribute) -> DieSize {
        let base = self.attributes.get(attribute);
        let base = Attributes::SIZES.iter().position(|size| *size == base).unwrap_or(0);
        let down = self.statuses.0.iter().filter(|s| s.lowers().contains(&attribute)).count();
        let up = usize::from(self.has(Passive::Raise(attribute)));
        Attributes::SIZES[(base + up).saturating_sub(down).min(3)]
    }

    pub fn dice(self, formula: Formula) -> [DieSize; 2] {
        formula.map(|attribute| self.die(attribute))
    }

    pub fn score(self, score: Score) -> i32 {
        let adjustment = self.adjustments.0.get(&score).copied().unwrap_or(0);
        let floor = self.passives().filter_map(|passive| match passive {
            Passive::Floor(floored, least) if floored == score => Some(i32::from(least)),
            _ => None,
        });
        let least = match score {
            Score::MaxHp => 1,
            Score::Initiative => -LARGEST_SCORE,
            _ => 0,
        };
        let adjusted = self.by_the_book(score) + i32::from(adjustment);
        floor.fold(adjusted, i32::max).clamp(least, LARGEST_SCORE)
    }

    /// The score before the GM's adjustment and any floor.
    pub fn by_the_book(self, score: Score) -> i32 {
        let base = |attribute| i32::from(self.attributes.get(attribute).sides());
        let now = |attribute| i32::from(self.die(attribute).sides());
        let level = i32::from(self.profile.level);
        let added = self
            .sum(|p| if let Passive::Add(to, n) = p { (to == score).then_some(n) } else { None });
        let worn = || self.gear.armor.iter().chain(self.gear.shields());
        let (hero, rank) = (self.is_hero(), self.rank());
        match score {
            Score::MaxHp => {
                let per_level = if hero { 1 } else { 2 };
                (per_level * level + 5 * base(Attribute::Mig) + added) * i32::from(rank.soldiers())
            }
            Score::MaxMp => {
                let times = if matches!(rank, Rank::Champion(_)) { 2 } else { 1 };
                (level + 5 * base(Attribute::Wlp) + added) * times
            }
            Score::MaxIp => added + if hero { 6 } else { 0 },
            Score::Defense => {
                let dexterity = if self.in_martial_armor() { 0 } else { now(Attribute::Dex) };
                let dodge = self.sum(|p| if let Passive::Dodge(n) = p { Some(n) } else { None });
                let dodge = if self.is_braced() { 0 } else { dodge };
                dexterity + worn().map(|item| i32::from(item.defense)).sum::<i32>() + dodge + added
            }
            Score::MagicDefense => {
                let gear: i32 = worn().map(|item| i32::from(item.magic_defense)).sum();
                now(Attribute::Ins) + gear + added
            }
            // A hero's is a modifier to a check; anyone else's is the Difficulty Level of that check.
            Score::Initiative => {
                let gear: i32 = worn().map(|item| i32::from(item.initiative)).sum();
                let rank = if rank == Rank::Soldier { 0 } else { rank.soldiers().into() };
                gear + added + rank + if hero { 0 } else { self.quickness() }
            }
        }
    }

    fn quickness(self) -> i32 {
        i32::from(self.attributes.dex.sides() + self.attributes.ins.sides()) / 2
    }

    /// Its modifier when it rolls for initiative, and its score when the other side does.
    pub fn initiative(self) -> (i32, i32) {
        let listed = self.score(Score::Initiative);
        let quickness = self.quickness();
        if self.is_hero() { (listed, listed + quickness) } else { (listed - quickness, listed) }
    }

    pub fn crisis(self) -> i32 {
        self.score(Score::MaxHp) / 2
    }

    pub fn in_crisis(self) -> bool {
        self.hit_points.0 <= self.crisis()
    }

    fn in_martial_armor(self) -> bool {
        self.gear.armor.as_ref().is_some_and(|armor| armor.martial)
    }

    fn is_braced(self) -> bool {
        self.in_martial_armor() || self.gear.shields().next().is_some()
    }

    pub fn is_immune(self, status: Status) -> bool {
        let inborn = matches!(self.profile.nature, Nature::Npc { species, .. } if species.immunities().contains(&status));
        inborn || self.has(Passive::ImmuneTo(status))
    }

    pub fn affinity(self, kind: DamageType, pierce: bool) -> Option<Affinity> {
        let own = self.affinities.0.get(&kind).copied();
        let gained =
            (self.is_guarding() || self.has(Passive::Resist(kind))).then_some(Affinity::Resistant);
        let [own, gained] =
            [own, gained].map(|a| a.filter(|a| !(pierce && *a == Affinity::Resistant)));
        own.zip(gained).map_or(own.or(gained), |(own, gained)| own.with(gained))
    }

    /// The Hit Points that this much damage takes; negative if it is absorbed.
    pub fn loss_from(self, damage: i32, kind: DamageType, pierce: bool) -> i32 {
        let change = self.sum(|passive| match passive {
            Passive::Exposed(to, more) if to == kind => Some(more),
            Passive::Bulwark(less) if self.is_braced() => Some(less.saturating_neg()),
            _ => None,
        });
        let damage = (damage + change).max(0);
        match self.affinity(kind, pierce) {
            None => damage,
            Some(Affinity::Vulnerable) => damage * 2,
            Some(Affinity::Resistant) => damage / 2,
            Some(Affinity::Immune) => 0,
            Some(Affinity::Absorbs) => -damage,
        }
    }

    pub fn weapons(self) -> impl Iterator<Item = &'a Weapon> {
        self.attacks.0.iter().chain(self.gear.weapons())
    }

    /// The level from which a non-player character's accuracy and damage grow.
    fn npc_level(self) -> u8 {
        if self.is_hero() { 0 } else { self.profile.level }
    }

    pub fn accuracy(self, weapon: &Weapon) -> i32 {
        let skill = self.sum(|passive| match passive {
            Passive::Accuracy(n) => Some(n),
            Passive::AccuracyAt(range, n) if range == weapon.range => Some(n),
            _ => None,
        });
        i32::from(weapon.bonus) + skill + i32::from(self.npc_level() / 10)
    }

    pub fn magic(self) -> i32 {
        let arcane = self.weapons().any(|weapon| weapon.category == Some(Category::Arcane));
        let skill = self.sum(|passive| match passive {
            Passive::Magic(n) => Some(n),
            Passive::MagicWithArcaneWeapon(n) if arcane => Some(n),
            _ => None,
        });
        skill + i32::from(self.npc_level() / 10)
    }

    /// Effects as this creature makes them, at its level.
    pub fn empower(self, effects: impl IntoIterator<Item = Effect>) -> Vec<Effect> {
        let extra = 5 * u16::from(self.npc_level() / 20);
        effects.into_iter().map(|effect| effect.scaled(self.profile.level, extra)).collect()
    }

    /// Why it cannot pay for the ability on this many targets, if it cannot.
    pub fn cannot_pay(self, ability: &Ability, targets: usize) -> Option<String> {
        let (mp, ip) = ability.cost.total(targets);
        let lacks =
            |cost, has, pool| (cost > has).then(|| format!("Needs {cost} {pool}; has {has}."));
        lacks(mp, self.mind_points.0, "MP").or_else(|| lacks(ip, self.inventory_points.0, "IP"))
    }

    pub fn may_hold(self, item: &Held) -> bool {
        let training = match item {
            Held::Weapon(weapon) => weapon.martial.then_some(Passive::MartialWeapons(weapon.range)),
            Held::Shield(shield) => shield.martial.then_some(Passive::MartialShields),
        };
        !self.is_hero() || training.is_none_or(|training| self.has(training))
    }

    pub fn bond_towards(self, name: &str) -> Option<&'a Bond> {
        self.bonds.0.iter().find(|bond| key(&bond.towards) == key(name))
    }

    pub fn fault(self) -> Option<String> {
        let within = |label, value: i32, low, high| {
            let outside = !(low..=high).contains(&value);
            outside.then(|| format!("{label} is {value}, outside {low} to {high}"))
        };
        let odd_die = Attribute::ALL
            .into_iter()
            .find(|attribute| !Attributes::SIZES.contains(&self.attributes.get(*attribute)));
        let torn =
            |bond: &&Bond| bond.emotions.iter().any(|e| bond.emotions.contains(&e.opposite()));
        [
            within("the level", self.profile.level.into(), 1, 60),
            within("the champion's rank", self.rank().soldiers().into(), 1, 10),
            within("HP", self.hit_points.0, 0, self.score(Score::MaxHp)),
            within("MP", self.mind_points.0, 0, self.score(Score::MaxMp)),
            within("IP", self.inventory_points.0, 0, self.score(Score::MaxIp)),
            within("the count of Fabula Points", self.fabula_points.0, 0, LARGEST_SCORE),
            within("the count of Bonds", self.bonds.0.len() as i32, 0, Bond::MOST as i32),
            odd_die.map(|attribute| format!("{attribute} must be a d6, d8, d10 or d12")),
            self.bonds.0.iter().find(torn).map(|bond| format!("the Bond {bond} holds opposites")),
        ]
        .into_iter()
        .flatten()
        .next()
    }
}

impl Creature {
    /// Full Hit Points and Mind Points and no statuses, as after a rest.
    pub fn rest(&mut self) {
        self.statuses.0.clear();
        self.boons.0.clear();
        self.fate = Fate::Standing;
        self.hit_points.0 = self.stats().score(Score::MaxHp);
        self.mind_points.0 = self.stats().score(Score::MaxMp);
    }

    /// Brings its points within their limits, which may have just changed.
    pub fn clamp_points(&mut self) {
        let [hp, mp, ip] =
            [Score::MaxHp, Score::MaxMp, Score::MaxIp].map(|s| self.stats().score(s));
        self.hit_points.0 = self.hit_points.0.clamp(0, hp);
        self.mind_points.0 = self.mind_points.0.clamp(0, mp);
        self.inventory_points.0 = self.inventory_points.0.clamp(0, ip);
        self.fabula_points.0 = self.fabula_points.0.clamp(0, LARGEST_SCORE);
    }
}
