//! Everything that is worked out from a creature's components.

use super::{
    creature::{Attributes, Bond, Creature, Fate, Nature, Once, Part, Skill, Stance, Stats},
    gear::{Place, Ware},
    knack::Knack,
    passive::Passive,
    terms::{Attribute, Formula, Pool, Rank, Score, Species, Status},
};
use crate::{content::same_key, dice::DieSize};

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

    pub fn species(self) -> Option<Species> {
        if let Nature::Npc { species, .. } = self.profile.nature { Some(species) } else { None }
    }

    pub fn classes(self) -> &'a [Skill] {
        if let Nature::Hero { classes } = &self.profile.nature { classes } else { &[] }
    }

    pub fn skill(self, name: &str) -> Option<&'a Skill> {
        self.skills.0.iter().find(|skill| skill.name == name)
    }

    /// Visits its passives, the latest last. The Crisis score cannot depend on those of Crisis, so
    /// they can be left out. A fight asks this more than anything else, hence the plain loops.
    fn each(self, with_crisis: bool, mut visit: impl FnMut(Passive)) {
        if with_crisis {
            self.each_of_crisis(&mut visit);
        }
        for skills in [self.classes(), &self.skills.0] {
            for skill in skills {
                skill.grants.iter().for_each(|it| visit(*it));
                if self.profile.level >= 40 {
                    skill.from_level_40.iter().for_each(|it| visit(*it));
                }
            }
        }
        for index in self.gear.outfit.0 {
            if let Some(quality) = index.and_then(|at| self.gear.carried.get(at)?.quality()) {
                quality.passives().for_each(&mut visit);
            }
        }
        self.boons.0.iter().for_each(|boon| visit(boon.passive));
    }

    fn each_of_crisis(self, mut visit: impl FnMut(Passive)) {
        for skill in &self.skills.0 {
            if !skill.in_crisis.is_empty() && self.in_crisis() {
                skill.in_crisis.iter().for_each(|it| visit(*it));
            }
        }
    }

    pub fn each_passive(self, visit: impl FnMut(Passive)) {
        self.each(true, visit);
    }

    /// The latest come last.
    pub fn passives(self) -> impl Iterator<Item = Passive> + use<> {
        let mut all = Vec::new();
        self.each_passive(|passive| all.push(passive));
        all.into_iter()
    }

    pub fn count(self, test: impl Fn(Passive) -> bool) -> usize {
        let mut count = 0;
        self.each_passive(|passive| count += usize::from(test(passive)));
        count
    }

    pub fn any(self, test: impl Fn(Passive) -> bool) -> bool {
        self.count(test) > 0
    }

    pub fn has(self, passive: Passive) -> bool {
        self.any(|own| own == passive)
    }

    pub fn sum(self, amount: impl Fn(Passive) -> Option<i16>) -> i32 {
        let mut sum: i16 = 0;
        self.each(true, |passive| sum = sum.saturating_add(amount(passive).unwrap_or(0)));
        sum.into()
    }

    /// The knack's number; 0 without it.
    pub fn knack(self, knack: Knack) -> i32 {
        self.sum(
            |p| if let Passive::Knack(own, n) = p { (own == knack).then_some(n) } else { None },
        )
    }

    pub fn can(self, knack: Knack) -> bool {
        self.any(|passive| passive.is(knack))
    }

    pub fn can_still(self, knack: Knack, once: Once) -> bool {
        self.can(knack) && !self.spent.0.contains(&once)
    }

    pub fn is_airborne(self) -> bool {
        self.can(Knack::Flying) && !self.in_crisis() && !self.can(Knack::Grounded)
    }

    pub fn points(self, pool: Pool) -> i32 {
        [self.hit_points.0, self.mind_points.0, self.inventory_points.0][pool as usize]
    }

    /// A companion acts only when its hero spends an action on it.
    pub fn turns_each_round(self) -> u8 {
        if self.part.owner.is_some() { 0 } else { self.rank().soldiers() }
    }

    /// The current die: a size down for each status, within d6 to d12.
    pub fn die(self, attribute: Attribute) -> DieSize {
        let base = self.attributes.get(attribute);
        let base = Attributes::SIZES.iter().position(|size| *size == base).unwrap_or(0);
        let down = self.statuses.0.iter().filter(|s| s.lowers().contains(&attribute)).count();
        let up = self.count(|passive| passive == Passive::Raise(attribute));
        Attributes::SIZES[(base + up).saturating_sub(down).min(3)]
    }

    pub fn dice(self, formula: Formula) -> [DieSize; 2] {
        formula.map(|attribute| self.die(attribute))
    }

    pub fn score(self, score: Score) -> i32 {
        self.score_with(score, 0)
    }

    /// With a bonus that holds only now and then, and that counts before any floor.
    pub fn score_with(self, score: Score, bonus: i32) -> i32 {
        let adjustment = self.adjustments.0.get(&score).copied().unwrap_or(0);
        let (mut added, mut floor) = (0, i32::MIN);
        self.each(false, |passive| match passive {
            Passive::Add(to, n) if to == score => added += i32::from(n),
            Passive::Floor(of, least) if of == score => floor = floor.max(least.into()),
            _ => {}
        });
        let least = match score {
            Score::MaxHp => 1,
            Score::Initiative => -LARGEST_SCORE,
            _ => 0,
        };
        let adjusted = self.with_added(score, added) + i32::from(adjustment) + bonus;
        adjusted.max(floor).clamp(least, LARGEST_SCORE)
    }

    /// The score before the GM's adjustment and any floor.
    pub fn by_the_book(self, score: Score) -> i32 {
        let mut added = 0;
        self.each(false, |passive| added += passive.adds_to(score));
        self.with_added(score, added)
    }

    /// The book's score, given what its passives add outside Crisis.
    fn with_added(self, score: Score, mut added: i32) -> i32 {
        let base = |attribute| i32::from(self.attributes.get(attribute).sides());
        let now = |attribute| i32::from(self.die(attribute).sides());
        let level = i32::from(self.profile.level);
        if score != Score::MaxHp {
            self.each_of_crisis(|passive| added += passive.adds_to(score));
        }
        let worn = || self.gear.worn();
        let (hero, rank) = (self.is_hero(), self.rank());
        match score {
            Score::MaxHp if let Rank::Companion { skill, owner } = rank => {
                i32::from(skill) * base(Attribute::Mig) + i32::from(owner / 2) + added
            }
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
                let dodges = |p| if let Passive::Dodge(n) = p { Some(n) } else { None };
                let dodge = if self.is_braced() { 0 } else { self.sum(dodges) };
                dexterity + worn().map(|item| i32::from(item.defense)).sum::<i32>() + dodge + added
            }
            Score::MagicDefense => {
                let gear: i32 = worn().map(|item| i32::from(item.magic_defense)).sum();
                now(Attribute::Ins) + gear + added
            }
            // A hero's is a modifier to a check; anyone else's is the Difficulty Level of that check.
            Score::Initiative => {
                let gear: i32 = worn().map(|item| i32::from(item.initiative)).sum();
                let ranked = matches!(rank, Rank::Elite | Rank::Champion(_));
                let rank = if ranked { rank.soldiers().into() } else { 0 };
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

    pub fn in_martial_armor(self) -> bool {
        matches!(self.gear.at(Place::Armor), Some(Ware::Armor(armor)) if armor.martial)
    }

    pub fn is_braced(self) -> bool {
        self.in_martial_armor() || self.gear.shields() > 0
    }

    pub fn is_immune(self, status: Status) -> bool {
        self.has(Passive::ImmuneTo(status)) || self.has(Passive::ImmuneToAll)
    }

    pub fn bond_towards(self, name: &str) -> Option<&'a Bond> {
        self.bonds.0.iter().find(|bond| same_key(&bond.towards, name))
    }

    /// The healing of Withstand, for guarding alone.
    pub fn withstanding(self) -> i32 {
        self.knack(Knack::Withstand) * self.bonds.0.iter().map(Bond::strength).max().unwrap_or(0)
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
            within("the count of Ultima Points", self.part.ultima_points, 0, LARGEST_SCORE),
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
        self.spent.0.retain(|once| *once >= Once::Looted);
        self.part.merged = None;
        self.fate = Fate::Standing;
        self.hit_points.0 = self.stats().score(Score::MaxHp);
        self.mind_points.0 = self.stats().score(Score::MaxMp);
    }

    /// Changes what sets its maximums, and keeps it as hurt and as tired as it was.
    pub fn rescale(&mut self, change: impl FnOnce(&mut Self)) {
        let most =
            |creature: &Self| [Score::MaxHp, Score::MaxMp].map(|s| creature.stats().score(s));
        let before = most(self);
        change(self);
        let after = most(self);
        for (pool, points) in
            [&mut self.hit_points.0, &mut self.mind_points.0].into_iter().enumerate()
        {
            *points = ((*points * after[pool]) as u32).div_ceil(before[pool].max(1) as u32) as i32;
        }
    }

    /// A creature at another level. At 20, 40 and 60 its best die that can grow does.
    pub fn relevel(&mut self, level: u8) {
        let Part { phases, first_phase, .. } = &mut self.part;
        phases.iter_mut().chain(first_phase.as_deref_mut()).for_each(|phase| phase.relevel(level));
        self.rescale(|creature| {
            let steps = isize::from(level / 20) - isize::from(creature.profile.level / 20);
            let fixed = if steps > 0 { DieSize::D12 } else { DieSize::D6 };
            for _ in 0..steps.abs() {
                let dice = creature.attributes;
                let free = Attribute::ALL.into_iter().filter(|a| dice.get(*a) != fixed);
                let best = free.max_by_key(|a| dice.get(*a));
                best.into_iter().for_each(|a| creature.attributes.step(a, steps.signum()));
            }
            creature.profile.level = level;
        });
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
