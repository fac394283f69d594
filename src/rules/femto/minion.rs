//! Pets and minions: how many a creature can lead, and what each kind is made of.

use super::{
    arena::Arena,
    creature::{Creature, Fate, Lasting, Learned, Nature, Stats},
    outcome::Cause,
    schema::Design,
    skill::{Boon, Feat, Minion, Outcome, Scope, Skill, Span, State, Trigger},
};
use crate::table::{Change, CreatureId, Direction, Icon};

/// The kinds that count towards a creature's limit.
const COUNTED: [Minion; 4] = [Minion::Undead, Minion::Animal, Minion::Conjured, Minion::Esper];
/// Hits more each time that an abomination's corpses double.
const HITS_AN_UPGRADE: i32 = 2;
const ANIMAL_STAYS: Span = Span::Turns(5);

impl Minion {
    fn design(self) -> Design {
        let (icon, kind) = match self {
            Self::Undead | Self::Hostile => (Icon::Bone, "undead"),
            Self::Bloodborn => (Icon::Drop, "undead"),
            Self::Abomination => (Icon::Coffin, "undead"),
            Self::Animal => (Icon::Paw, "animal"),
            Self::Conjured => (Icon::Sparkles, "spirit"),
            Self::Esper => (Icon::Unicorn, "spirit"),
            Self::Steed => (Icon::Horse, "animal"),
            Self::Machine => (Icon::Robot, "construct"),
        };
        let pips = (self == Self::Conjured).then_some(3);
        Design {
            kinds: vec![kind.into()],
            hits: pips,
            wounds: pips,
            ..Design::with(self.name().into(), icon)
        }
    }
}

impl Stats<'_> {
    /// A minion that goes when the combat ends.
    pub fn is_fleeting(self) -> bool {
        [Minion::Bloodborn, Minion::Animal, Minion::Conjured]
            .into_iter()
            .any(|kind| self.is_minion(kind))
    }
}

impl Arena<'_, '_> {
    pub fn minions_of(&self, who: CreatureId) -> impl Iterator<Item = CreatureId> {
        self.fighting().filter(move |id| self.holds(*id, |stats| stats.owner() == Some(who)))
    }

    fn minion_of(&self, who: CreatureId, kind: Minion) -> Option<CreatureId> {
        self.minions_of(who).find(|id| self.holds(*id, |stats| stats.is_minion(kind)))
    }

    /// A dead enemy; the party's own dead are left in peace.
    pub fn corpse(&self) -> Option<CreatureId> {
        self.present()
            .find(|id| self.holds(*id, |stats| *stats.fate == Fate::Dead && stats.is_enemy()))
    }

    /// Why a skill cannot give it another minion.
    pub fn cannot_lead(&self, who: CreatureId, skill: &Skill) -> Option<&'static str> {
        let summoned = skill
            .does
            .iter()
            .find_map(|it| if let Outcome::Summon(kind) = it { Some(*kind) } else { None });
        let kind = summoned.or(skill.has_feat(Feat::Tame).then_some(Minion::Undead))?;
        let stats = self.stats(who)?;
        let led = self
            .minions_of(who)
            .filter(|id| self.holds(*id, |it| COUNTED.iter().any(|kind| it.is_minion(*kind))));
        match kind {
            _ if stats.owner().is_some() => Some("A minion cannot lead minions."),
            Minion::Bloodborn => (stats.wounds.0 <= 1).then_some("It would cost its last wound."),
            Minion::Abomination => self
                .minion_of(who, kind)
                .filter(|_| self.corpse().is_none())
                .map(|_| "There is no corpse to add."),
            _ if COUNTED.contains(&kind) && led.count() as i32 >= stats.most_minions() => {
                Some("It leads as many minions as it can.")
            }
            _ => None,
        }
    }

    pub fn summon(&mut self, cause: &Cause, kind: Minion) -> Option<()> {
        let who = cause.who;
        let nature =
            if kind == Minion::Hostile { Nature::Enemy } else { Nature::Minion(who, kind) };
        let mut it = self.compendium.build(&kind.design(), nature).ok()?;
        let effect = |arena: &Self, boons, span| Lasting {
            other: None,
            ..arena.effect(cause, who, boons, span)
        };
        match kind {
            Minion::Undead => {
                let corpse = self.corpse();
                let was =
                    corpse.and_then(|id| self.stats(id)).map_or(&it.profile, |stats| stats.profile);
                (it.profile.icon, it.profile.most_hits, it.profile.most_wounds) =
                    (was.icon, 2 * was.most_hits, (was.most_wounds + 1) / 2);
                it.effects.0.push(Lasting {
                    name: "Undying".into(),
                    spell: false,
                    ..effect(self, vec![Boon::Is(State::Clinging)], Span::Forever)
                });
                corpse.and_then(|id| self.put_out(id, Fate::Destroyed));
            }
            Minion::Bloodborn => {
                let me = self.stats(who)?;
                (it.profile.most_hits, it.profile.most_wounds, it.kit) =
                    (me.profile.most_hits, me.profile.most_wounds, me.kit.clone());
            }
            Minion::Abomination => {
                if let Some(standing) = self.minion_of(who, kind) {
                    return self.fuse(who, standing);
                }
                let corpses = &mut self.edit(who)?.tally.into_inner().corpses;
                let upgrades = (*corpses).max(1).ilog2();
                *corpses = 1 << upgrades;
                it.profile.most_hits += HITS_AN_UPGRADE * upgrades as i32;
            }
            Minion::Animal => it.effects.0.push(effect(
                self,
                vec![Boon::When(Trigger::Ends, vec![Outcome::Flee])],
                ANIMAL_STAYS,
            )),
            Minion::Conjured => {
                let is_even = cause.roll.natural % 2 == 0;
                let boons = [
                    (is_even, Boon::Bonus(Scope::All, 1)),
                    (!is_even, Boon::Easier(Scope::All, 1)),
                ];
                let boons = boons
                    .into_iter()
                    .filter(|(won, _)| *won || cause.is_crit())
                    .map(|(_, boon)| boon)
                    .collect();
                it.effects.0.push(effect(self, boons, Span::Combat));
            }
            Minion::Esper => {
                it.skills.0 = self.picked_skills(
                    self.stats(who)?.learned(&cause.skill.name).map_or(&[], |l| &l.picks),
                )
            }
            Minion::Hostile | Minion::Steed | Minion::Machine => {}
        }
        let side = self.serves(who)?;
        self.bring(it, if kind == Minion::Hostile { side.other() } else { side });
        Some(())
    }

    fn bring(&mut self, mut creature: Creature, side: crate::table::Side) {
        creature.fill();
        self.table.give(Direction::Arrive {
            name: creature.profile.design.name.clone(),
            creature,
            side,
        });
    }

    /// Each pick is a skill, or a race for its skills.
    fn picked_skills(&self, picks: &[String]) -> Vec<Learned> {
        let skill = |name: &String| {
            self.compendium.skills.get(name).map(|skill| vec![Learned::with(skill.clone())])
        };
        picks
            .iter()
            .filter_map(|name| self.compendium.racials(name).ok().or_else(|| skill(name)))
            .flatten()
            .collect()
    }

    fn fuse(&mut self, who: CreatureId, abomination: CreatureId) -> Option<()> {
        self.put_out(self.corpse()?, Fate::Destroyed);
        let corpses = &mut self.edit(who)?.tally.into_inner().corpses;
        *corpses = (*corpses).max(1).saturating_add(1);
        let corpses = *corpses;
        if corpses.is_power_of_two() {
            let mut it = self.edit(abomination)?;
            it.profile.most_hits += HITS_AN_UPGRADE;
            it.hits.0 += HITS_AN_UPGRADE * i32::from(*it.fate == Fate::Standing);
        }
        self.note(abomination, format!("is now made of {corpses} corpses"));
        Some(())
    }

    pub fn tame(&mut self, who: CreatureId, on: CreatureId) -> Option<()> {
        let side = self.serves(who).filter(|_| !self.is_player(on) && who != on)?;
        let mut it = self.edit(on)?;
        it.profile.nature = Nature::Minion(who, Minion::Undead);
        it.turn.actions.clear();
        self.table.give(Direction::Change(on, Change::Side(side)));
        Some(())
    }

    /// A knight's steed or a smith's machine, as its owner's skills make it.
    pub fn companion(&self, who: CreatureId, kind: Minion) -> Option<Creature> {
        let state = if kind == Minion::Steed { State::Cavalier } else { State::Machinist };
        let me = self.stats(who).filter(|me| me.owner().is_none())?;
        let source = me.skills.0.iter().find(|learned| learned.skill.gives(state))?;
        let mut it = self.compendium.build(&kind.design(), Nature::Minion(who, kind)).ok()?;
        if kind == Minion::Steed {
            it.skills.0.extend(
                me.skills
                    .0
                    .iter()
                    .filter(|l| l.skill.within.as_ref() == Some(&source.skill.name))
                    .cloned(),
            );
            let races: Vec<String> = it.stats().picked(State::Bred).flatten().cloned().collect();
            it.skills.0.extend(self.picked_skills(&races));
        } else {
            it.skills
                .0
                .extend(me.own_skills().filter(|l| l.skill.cost > 0 && !l.skill.leads()).cloned());
            it.skills.0.extend(self.picked_skills(&source.picks));
            it.kit = me.kit.clone();
        }
        it.fill();
        Some(it)
    }

    /// Its steed or machine that the campaign already has, wherever it is and dead or alive.
    pub fn kept(&self, who: CreatureId, kind: Minion) -> Option<CreatureId> {
        self.cast
            .everyone()
            .find(|id| self.holds(*id, |it| it.profile.nature == Nature::Minion(who, kind)))
    }

    pub fn call_companions(&mut self, who: CreatureId) -> Option<()> {
        for kind in [Minion::Steed, Minion::Machine] {
            if let Some(it) = self.companion(who, kind).filter(|_| self.kept(who, kind).is_none()) {
                self.bring(it, self.cast.side(who)?);
            }
        }
        Some(())
    }
}
