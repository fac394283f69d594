//! Everything that is worked out from a creature's components.

use super::{
    compendium::USUAL_PIPS,
    creature::{Creature, Fate, Lasting, Learned, Nature, Stats},
    gear::{Element, Weapon, WeaponType},
    skill::{Boon, Minion, Scope, Skill, State, Tag},
};
use crate::{
    content::{key, same_key},
    table::CreatureId,
};

impl<'a> Stats<'a> {
    pub fn is_enemy(self) -> bool {
        self.profile.nature == Nature::Enemy
    }

    pub fn owner(self) -> Option<CreatureId> {
        if let Nature::Minion(owner, _) = self.profile.nature { Some(owner) } else { None }
    }

    pub fn is_minion(self, kind: Minion) -> bool {
        matches!(self.profile.nature, Nature::Minion(_, own) if own == kind)
    }

    pub fn is_helpless(self) -> bool {
        *self.fate == Fate::Helpless
    }

    pub fn is_in(self) -> bool {
        *self.fate <= Fate::Helpless
    }

    /// It can take more wounds than a basic enemy.
    pub fn is_strong(self) -> bool {
        self.most_wounds() > USUAL_PIPS.into()
    }

    /// Its race is one of its kinds.
    pub fn is_kind(self, kind: &str) -> bool {
        let design = &self.profile.design;
        design.kinds.iter().chain(&design.race).any(|own| same_key(own, kind))
    }

    /// The skills that are its own, and not its steed's.
    pub fn own_skills(self) -> impl Iterator<Item = &'a Learned> {
        self.skills.0.iter().filter(move |learned| !self.is_steeds(&learned.skill))
    }

    fn is_steeds(self, skill: &Skill) -> bool {
        skill.within.as_ref().is_some_and(|within| {
            let steed = self.skills.0.iter().find(|it| it.skill.gives(State::Cavalier));
            steed.is_some_and(|it| it.skill.name == *within)
        })
    }

    pub fn lastings(self) -> impl Iterator<Item = &'a Lasting> {
        self.effects.0.iter().filter(|lasting| !lasting.waiting)
    }

    /// Each boon, with the name of what gives it, and the effect if it is one.
    pub fn sourced(self) -> impl Iterator<Item = (&'a Boon, &'a str, Option<&'a Lasting>)> {
        let own = self
            .own_skills()
            .flat_map(|l| l.skill.grants.iter().map(|boon| (boon, l.skill.name.as_str(), None)));
        own.chain(
            self.lastings()
                .flat_map(|l| l.boons.iter().map(move |boon| (boon, l.name.as_str(), Some(l)))),
        )
    }

    pub fn sum(self, amount: impl Fn(&Boon) -> Option<i32>) -> i32 {
        self.sourced().filter_map(|(boon, ..)| amount(boon)).sum()
    }

    pub fn armor(self) -> i32 {
        self.sum(|boon| if let Boon::Armor(less) = boon { Some((*less).into()) } else { None })
    }

    pub fn is_immune(self, element: Element) -> bool {
        self.has(&Boon::Immune(element))
    }

    pub fn has(self, boon: &Boon) -> bool {
        self.sourced().any(|(own, ..)| own == boon)
    }

    pub fn is(self, state: State) -> bool {
        self.picked(state).next().is_some() || self.under(state).is_some()
    }

    pub fn under(self, state: State) -> Option<&'a Lasting> {
        self.lastings().find(|lasting| lasting.gives(state))
    }

    /// What was picked for each skill that gives this state.
    pub fn picked(self, state: State) -> impl Iterator<Item = &'a [String]> {
        let gives = move |it: &&Learned| it.skill.gives(state) && !self.is_steeds(&it.skill);
        self.skills.0.iter().filter(gives).map(|it| &it.picks[..])
    }

    pub fn has_picked(self, state: State, name: &str) -> bool {
        self.picked(state).any(|picks| picks.first().is_some_and(|pick| same_key(pick, name)))
    }

    pub fn learned(self, name: &str) -> Option<&'a Learned> {
        self.own_skills().find(|learned| learned.skill.name == name)
    }

    pub fn weapon(self) -> Option<&'a Weapon> {
        self.kit.weapons.first()
    }

    /// Only one of a weapon's types is active, unless a skill says otherwise.
    fn weapon_types(self) -> Vec<WeaponType> {
        let own = self.weapon().map_or(&[][..], |weapon| &weapon.types);
        let mut types: Vec<WeaponType> =
            own.iter().copied().take(1 + usize::from(self.is(State::TwoTags))).collect();
        if let Some(other) = self
            .sourced()
            .find_map(|(boon, ..)| if let Boon::Wields(it) = boon { Some(*it) } else { None })
        {
            types.splice(..types.len().min(1), [other]);
        }
        let picks = self.picked(State::ExtraTag).chain(self.picked(State::TwoTags)).flatten();
        types.extend(picks.filter_map(|pick| {
            WeaponType::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(pick.trim()))
        }));
        types.extend(self.is(State::CustomJob).then_some(WeaponType::Ranged));
        types
    }

    pub fn is_armed(self) -> bool {
        self.weapon_types().iter().any(|it| *it != WeaponType::Unarmed)
    }

    /// Whether it has the benefit of a weapon type.
    pub fn wields(self, wanted: WeaponType) -> bool {
        !self.is(State::Tiger) && self.weapon_types().contains(&wanted)
    }

    fn weapon_is_catalyst(self) -> bool {
        self.weapon().is_some_and(|weapon| weapon.catalyst) || self.is(State::WeaponCatalyst)
    }

    pub fn can_cast(self) -> bool {
        self.profile.nature != Nature::Hero
            || self.kit.catalyst.is_some()
            || self.weapon_is_catalyst()
            || self.is(State::Catalyst)
    }

    pub fn weapon_element(self) -> Option<Element> {
        let picked =
            Element::ALL.into_iter().find(|it| self.has_picked(State::WeaponElement, it.name()));
        self.weapon().and_then(|weapon| weapon.element).or(picked)
    }

    /// With Unorthodox's change, if it has made one.
    pub fn tagged(self, skill: &Skill, tag: Tag) -> bool {
        if ![Tag::Spell, Tag::Weapon, Tag::Ranged].contains(&tag) {
            return skill.is(tag);
        }
        let changed = self
            .picked(State::Unorthodox)
            .find(|picks| picks.first().is_some_and(|name| same_key(name, &skill.name)));
        match changed {
            Some(picks) => picks.get(1).is_some_and(|picked| key(picked) == tag.name()),
            None => skill.is(tag),
        }
    }

    pub fn most_wounds(self) -> i32 {
        (self.profile.most_wounds
            + self.sum(|b| if let Boon::MaxWounds(more) = b { Some((*more).into()) } else { None }))
        .max(1)
    }

    pub fn most_hits(self) -> i32 {
        let shield =
            self.wields(WeaponType::Shield) || self.has(&Boon::Channels(WeaponType::Shield));
        let bear = if self.is(State::Bear) { self.wounds.0 / 2 } else { 0 };
        (self.profile.most_hits
            + i32::from(shield)
            + bear
            + self.sum(|b| if let Boon::MaxHits(more) = b { Some((*more).into()) } else { None }))
        .max(1)
    }

    pub fn most_minions(self) -> i32 {
        1 + self.sum(|b| if let Boon::Minions(more) = b { Some((*more).into()) } else { None })
    }

    pub fn recharge(self, skill: &Skill) -> u8 {
        self.recharges.0.get(&skill.name).map_or(0, |recharge| recharge.turns)
    }

    /// What a successful use costs.
    pub fn full_recharge(self, skill: &Skill) -> u8 {
        let less = u8::from(self.is(State::Nerves))
            + u8::from(self.has_picked(State::Energetic, &skill.name));
        let turns = skill.recharge.saturating_sub(less).max(skill.recharge.min(1));
        if self.learned(&skill.name).is_some_and(|learned| learned.bound) {
            turns.saturating_mul(2)
        } else {
            turns
        }
    }

    pub fn uses_weapon(self, skill: &Skill) -> bool {
        skill.is(Tag::Normal)
            || self.tagged(skill, Tag::Weapon)
            || (self.tagged(skill, Tag::Spell) && self.weapon_is_catalyst())
    }

    /// Whether a skill of its has a weapon type's effect.
    pub fn strikes_as(self, skill: &Skill, wanted: WeaponType) -> bool {
        let is_weapon = skill.is(Tag::Normal) || self.tagged(skill, Tag::Weapon);
        (is_weapon && self.wields(wanted))
            || (self.tagged(skill, Tag::Spell) && self.has(&Boon::Channels(wanted)))
    }

    /// Two attacks, each with its own die: by the skill itself, or as a spell channelled Dual.
    pub fn rolls_twice(self, skill: &Skill) -> bool {
        let is_channelled =
            || self.tagged(skill, Tag::Spell) && self.strikes_as(skill, WeaponType::Dual);
        skill.is(Tag::Twice) || (skill.is_attack() && !skill.is(Tag::TwoDice) && is_channelled())
    }

    pub fn reaches(self, skill: &Skill) -> bool {
        self.tagged(skill, Tag::Ranged) || self.strikes_as(skill, WeaponType::Ranged)
    }

    pub fn is_distant(self) -> bool {
        self.is(State::Distant) && !self.turn.closes && !self.is_helpless()
    }

    /// Why it cannot roll to get up.
    pub fn held_down(self) -> Option<&'static str> {
        match () {
            () if self.is(State::Pinned) => Some("It is held down."),
            () if self.is(State::Enfeebled) => Some("It cannot get up without help."),
            () => {
                (self.wounds.0 <= 1).then_some("At its last wound, it cannot get up without help.")
            }
        }
    }

    pub fn covers(self, scope: &Scope, skill: &Skill, outdoors: bool) -> bool {
        match scope {
            Scope::All => true,
            Scope::Attacks | Scope::SameFoe => skill.is_attack(),
            Scope::Melee => skill.is_attack() && !self.reaches(skill),
            Scope::Weapon => self.uses_weapon(skill),
            Scope::Spells => self.tagged(skill, Tag::Spell),
            Scope::Recast => self.tally.cast.contains(&skill.name),
            Scope::Verbal => skill.is(Tag::Verbal),
            Scope::Unarmed => {
                skill.is_hostile() && !self.is_armed() && !self.tagged(skill, Tag::Spell)
            }
            Scope::Named(name) => same_key(name, &skill.name),
            Scope::WhileHelpless => self.is_helpless(),
            Scope::LastStand => skill.is_attack() && self.wounds.0 <= 2,
            Scope::Outdoors => outdoors,
        }
    }

    pub fn fault(self) -> Option<String> {
        let ranges = [
            ("hits", self.hits.0, self.most_hits()),
            ("wounds", self.wounds.0, self.most_wounds()),
        ];
        let (what, _, most) =
            ranges.into_iter().find(|(_, now, most)| !(0..=*most).contains(now))?;
        Some(format!("its {what} must be from 0 to {most}"))
    }
}

impl Creature {
    pub(super) fn clamp(&mut self) {
        self.wounds.0 = self.wounds.0.clamp(0, self.stats().most_wounds());
        self.hits.0 = self.hits.0.clamp(0, self.stats().most_hits());
    }

    pub fn fill(&mut self) {
        self.wounds.0 = self.stats().most_wounds();
        self.hits.0 = self.stats().most_hits();
    }
}
