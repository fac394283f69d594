//! Who a skill can be aimed at, and who it reaches in the end.

use super::{
    arena::Arena,
    creature::{Action, Fate, Stats},
    skill::{Aim, Minion, Skill, State, Tag},
};
use crate::table::CreatureId;

impl Arena<'_, '_> {
    /// Why a foe cannot be the target of a skill.
    pub fn out_of_reach(
        &self,
        who: CreatureId,
        skill: &Skill,
        foe: CreatureId,
    ) -> Option<&'static str> {
        let (me, it) = (self.stats(who)?, self.stats(foe)?);
        match () {
            () if it.is(State::Hidden) && skill.aim != Aim::AllFoes => Some("It is hidden."),
            () if it.is_distant() && !me.reaches(skill) => {
                Some("It is distant or flying, and this is not Ranged.")
            }
            () if me.under(State::Awed).is_some_and(|awe| awe.source == foe) => {
                Some("It dares not.")
            }
            () if !skill.only.is_empty() && !skill.only.iter().any(|kind| it.is_kind(kind)) => {
                Some("This does not work on its kind.")
            }
            () => None,
        }
    }

    /// Those who can be picked next, or all whom a skill takes if it has no picks.
    pub fn candidates(
        &self,
        who: CreatureId,
        skill: &Skill,
        picked: &[CreatureId],
    ) -> Vec<CreatureId> {
        let mut all = match (skill.aim, picked) {
            (Aim::FoeAndMark, [first, ..]) => self.fighting().filter(|id| id != first).collect(),
            (Aim::MinionAndFriend, [first, ..]) => {
                self.on(self.serves(who)).filter(|id| id != first).collect()
            }
            (aim, _) => self.group(who, skill, aim, &[]),
        };
        let is_mark = skill.aim == Aim::FoeAndMark && !picked.is_empty();
        all.retain(|id| {
            is_mark || !self.opposes(who, *id) || self.out_of_reach(who, skill, *id).is_none()
        });
        all
    }

    /// Everybody who fits an aim. `targets` are the skill's own.
    pub fn group(
        &self,
        who: CreatureId,
        skill: &Skill,
        aim: Aim,
        targets: &[CreatureId],
    ) -> Vec<CreatureId> {
        let with = |test: fn(Stats) -> bool| move |id: &CreatureId| self.holds(*id, test);
        let is_machine = |id: &CreatureId| {
            self.holds(*id, |s| s.owner() == Some(who) && s.is_minion(Minion::Machine))
        };
        let dead = || self.present().filter(with(|s| *s.fate == Fate::Dead));
        match aim {
            Aim::User => vec![who],
            Aim::Foe | Aim::Foes(_) | Aim::Nearby | Aim::AllFoes | Aim::FoeAndMark => {
                self.foes_of(who).collect()
            }
            Aim::OtherFoes => self
                .foes_of(who)
                .filter(|id| !targets.contains(id) && self.out_of_reach(who, skill, *id).is_none())
                .collect(),
            Aim::Held => {
                let is_held =
                    |s: Stats| s.lastings().any(|l| l.source == who && l.name == skill.family());
                self.foes_of(who).filter(|id| self.holds(*id, is_held)).collect()
            }
            Aim::MinionAndFriend => {
                self.on(self.serves(who)).filter(with(|s| s.owner().is_some())).collect()
            }
            Aim::Friend | Aim::Friends(_) | Aim::Party => self.on(self.serves(who)).collect(),
            Aim::Ally | Aim::Allies => self.allies_of(who).collect(),
            Aim::FallenAlly => self
                .allies_of(who)
                .filter(with(|s| s.is_helpless() && !s.is(State::Pinned)))
                .collect(),
            Aim::Neediest => self.neediest(who).into_iter().collect(),
            Aim::Machine => self.fighting().filter(is_machine).collect(),
            Aim::Wreck => dead().filter(|id| is_machine(id) && !self.in_conflict()).collect(),
            Aim::Dead => dead()
                .filter(|id| {
                    !self.opposes(who, *id) && !self.holds(*id, |s| s.is_minion(Minion::Machine))
                })
                .collect(),
            Aim::Anyone => self.fighting().collect(),
        }
    }

    /// The ally who has lost the most hits, and then the most wounds.
    pub fn neediest(&self, who: CreatureId) -> Option<CreatureId> {
        let lost = |s: Stats| {
            (!s.is_minion(Minion::Machine))
                .then(|| (s.most_hits() - s.hits.0, s.most_wounds() - s.wounds.0))
        };
        let needs = self
            .allies_of(who)
            .filter_map(|id| Some((lost(self.stats(id)?)?, std::cmp::Reverse(id))));
        needs.max().filter(|(lost, _)| *lost > (0, 0)).map(|(_, id)| id.0)
    }

    /// Where a declared action really goes: a foe that has gone is replaced, and effects turn it aside.
    pub fn redirect(&mut self, who: CreatureId, action: &Action) -> Vec<CreatureId> {
        let skill = &*action.skill;
        let open = self.candidates(who, skill, &[]);
        let Some((fewest, _)) = skill.aim.picks() else { return self.turned(who, skill, open) };
        let mut targets = action.targets.clone();
        if fewest > 1 {
            let is_whole = matches!(targets[..], [a, b] if open.contains(&a) && self.candidates(who, skill, &[a]).contains(&b));
            return if is_whole { targets } else { Vec::new() };
        }
        targets.retain(|id| open.contains(id));
        if targets.is_empty() && skill.is_hostile() {
            targets.extend(open.iter().min_by_key(|id| !self.is_standing(**id)));
        }
        self.turned(who, skill, targets)
    }

    fn turned(
        &mut self,
        who: CreatureId,
        skill: &Skill,
        mut targets: Vec<CreatureId>,
    ) -> Vec<CreatureId> {
        if !skill.is_hostile() || skill.aim == Aim::Held {
            return targets;
        }
        let is_in = |arena: &Self, id: &CreatureId| arena.fighting().any(|other| other == *id);
        if self.is(who, State::Confused) {
            let own: Vec<_> = self.allies_of(who).collect();
            let is_wide = skill.aim.picks().is_none_or(|(_, most)| most > 1);
            return if is_wide {
                own
            } else {
                self.luck.0.pick(&own).copied().into_iter().collect()
            };
        }
        let other = |arena: &Self, id, state| {
            arena.stats(id)?.under(state)?.other.filter(|id| is_in(arena, id))
        };
        if let Some(mark) = other(self, who, State::Lured)
            && skill.aim.picks() == Some((1, 1))
            && !skill.is(Tag::Mind)
        {
            targets = vec![mark];
        }
        targets.into_iter().map(|id| other(self, id, State::Swapped).unwrap_or(id)).collect()
    }
}
