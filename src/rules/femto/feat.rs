//! The outcomes that belong to one skill each.

use std::sync::Arc;

use super::{
    Step,
    arena::Arena,
    creature::{Fate, Lasting, Recharge},
    event::Event,
    harm::Fall,
    outcome::Cause,
    repertoire::BOTTLE,
    sequel::Sequel,
    skill::{Boon, Feat, Outcome, Scope, Skill, Span, State, Tag, Trigger},
    turn::Stage,
};
use crate::table::{CreatureId, Direction};

pub const MOST_PROJECTILES: i32 = 5;
/// The recharge after taking control of a greater undead.
const TAMING_THE_STRONG: u8 = 2;
/// How long a borrowed shape lasts.
const BORROWED: Span = Span::Next(3);

impl Arena<'_, '_> {
    pub fn perform(&mut self, cause: &Cause, on: CreatureId, feat: Feat) -> Option<Vec<Step>> {
        let (who, stored) = (cause.who, cause.effect.as_ref().map_or(0, |effect| effect.amount));
        match feat {
            Feat::Recover => return self.recover(cause, on),
            Feat::Wake => return self.rise(cause, on, if stored > 0 { stored } else { i32::MAX }),
            Feat::Release => return (stored > 0).then(|| self.hurt(cause, on, stored))?,
            Feat::Chain | Feat::Dance | Feat::Orbit => {
                return Some(vec![Sequel::new(cause, on, feat).into()]);
            }
            Feat::Share => return self.share(cause),
            Feat::Reverse => return Some(self.reverse(cause)),
            Feat::Drain => {
                return self.heal(cause, self.neediest(who)?, (cause.roll.damage() + 1) / 2);
            }
            Feat::Peace => return self.in_conflict().then(|| vec![Stage::End(None).into()]),
            Feat::Repair if self.stats(on)?.is_in() => {
                self.regain_wounds(on, 1);
                return self.regain_hits(cause, on, i32::MAX);
            }
            Feat::Repair => self.restore(on).map(|()| self.note(on, "is rebuilt")),
            Feat::Resurrect => self.resurrect(on),
            Feat::ActAgain => self.act_again(on),
            Feat::Give => self.give_potion(who, on),
            Feat::Swarm => self.move_swarm(cause, on),
            Feat::Hone => self.hone(on),
            Feat::Bottle => self.supply(
                on,
                &format!("{BOTTLE}{}", cause.option.as_ref()?),
                cause.option.as_ref()?,
                1,
            ),
            Feat::Projectiles => self.conjure_projectiles(cause),
            Feat::Tame => {
                if self.stats(on)?.is_strong() {
                    self.start_recharge(who, &cause.skill, TAMING_THE_STRONG, false);
                }
                self.tame(who, on)
            }
            Feat::Explode => self.put_out(self.corpse()?, Fate::Destroyed),
            Feat::Borrow => {
                let racials = self.compendium.racials(cause.option.as_ref()?).ok()?;
                self.lend(cause, racials.iter().map(|learned| &learned.skill), Vec::new())
            }
            Feat::Avatar => {
                let skills: Vec<_> =
                    self.stats(on)?.own_skills().map(|learned| learned.skill.clone()).collect();
                let own = vec![
                    Boon::Bonus(Scope::All, 1),
                    Boon::When(Trigger::Ends, vec![Outcome::Feat(Feat::Exhaust)]),
                ];
                self.lend(cause, skills.iter(), own)
            }
            Feat::Exhaust => self.exhaust(on),
            Feat::Boost => {
                let boon = Boon::Bonus(Scope::All, i8::try_from(cause.roll.total - 5).ok()?);
                self.lay(on, self.effect(cause, on, vec![boon], Span::Turns(0)))
            }
            Feat::Swap => self.swap(cause),
            Feat::Streak => self.keep_streak(cause),
            Feat::Rearm => {
                let weapons = &mut self.edit(on)?.kit.into_inner().weapons;
                let at = 1 + weapons
                    .iter()
                    .skip(1)
                    .position(|weapon| Some(&weapon.name) == cause.option.as_ref())?;
                weapons.swap(0, at);
                self.clamp(on)
            }
            // Reactions: the rules look for these where they apply.
            Feat::Endure | Feat::Reroll => None,
        };
        None
    }

    fn recover(&mut self, cause: &Cause, on: CreatureId) -> Option<Vec<Step>> {
        if let Some(name) =
            self.stats(on)?.under(State::Stunned).map(|lasting| lasting.name.clone())
        {
            self.note(on, "needs one more success to get up");
            return Some(self.use_up(on, &name));
        }
        let mut steps = self.rise(cause, on, i32::MAX)?;
        if on == cause.who {
            steps.extend(self.triggered(on, Trigger::Recovers, cause, None));
        }
        Some(steps)
    }

    fn act_again(&mut self, who: CreatureId) -> Option<()> {
        self.in_conflict().then_some(())?;
        let turn = self.edit(who)?.turn.into_inner();
        (turn.normals, turn.declared) = (turn.normals.saturating_sub(1), false);
        Some(())
    }

    /// One hit at a time to whoever has the fewest, so that as many as possible get up.
    fn share(&mut self, cause: &Cause) -> Option<Vec<Step>> {
        let pips = |id| self.stats(id).map(|it| (id, it.hits.0, it.most_hits(), 0));
        let mut allies: Vec<_> = self.allies_of(cause.who).filter_map(pips).collect();
        for _ in 0..self.stats(cause.who)?.most_hits() + 2 {
            let hurt = allies.iter_mut().filter(|(_, hits, most, given)| hits + given < *most);
            if let Some((.., given)) = hurt.min_by_key(|(_, hits, _, given)| hits + given) {
                *given += 1;
            }
        }
        Some(
            allies
                .into_iter()
                .flat_map(|(id, .., given)| self.heal(cause, id, given).unwrap_or_default())
                .collect(),
        )
    }

    fn reverse(&mut self, cause: &Cause) -> Vec<Step> {
        let all: Vec<_> = self.fighting().collect();
        let turn_over = |id| {
            if !self.is_standing(id) {
                return self.rise(cause, id, i32::MAX).unwrap_or_default();
            }
            let mut fall = Fall::new(cause, id);
            fall.wounds = self.opposes(cause.who, id).into();
            vec![fall.into()]
        };
        all.into_iter().flat_map(turn_over).collect()
    }

    fn resurrect(&mut self, on: CreatureId) -> Option<()> {
        self.restore(on)?;
        let mut it = self.edit(on)?;
        (it.hits.0, *it.fate) = (0, Fate::Helpless);
        self.note(on, "lives again, and is helpless");
        Some(())
    }

    /// Only one who can brew them holds more than one.
    fn give_potion(&mut self, who: CreatureId, to: CreatureId) -> Option<()> {
        let name = self.potion(who)?.name.clone();
        let brews = |skill: &Skill| {
            skill.outcomes().iter().any(|it| matches!(it, Outcome::Supply(own, _) if *own == name))
        };
        if self.potion(to).is_some() && self.find(to, brews).is_none() {
            self.note(to, "can hold only one potion");
            return None;
        }
        self.use_up(who, &name);
        self.supply(to, &name, &name, 1)
    }

    fn move_swarm(&mut self, cause: &Cause, from: CreatureId) -> Option<()> {
        (!self.is_standing(from)).then_some(())?;
        let swarm = self.lift(from, |lasting| lasting.name == cause.skill.name).pop()?;
        let next = self.foes_of(cause.who).find(|id| self.is_standing(*id))?;
        self.lay(next, swarm)
    }

    fn hone(&mut self, on: CreatureId) -> Option<()> {
        let worn =
            self.edit(on)?.kit.into_inner().weapons.iter_mut().find(|weapon| weapon.quality < 0)?;
        worn.quality = 0;
        let words = format!("has {} as good as new", worn.name);
        self.note(on, words);
        Some(())
    }

    fn conjure_projectiles(&mut self, cause: &Cause) -> Option<()> {
        let launch = self
            .compendium
            .skills
            .values()
            .find(|it| it.is(Tag::Salvo) && it.family() == cause.skill.name)?
            .name
            .clone();
        let count = if cause.is_crit() {
            MOST_PROJECTILES
        } else {
            (1 + cause.roll.total - cause.terms.dc).clamp(1, MOST_PROJECTILES)
        };
        self.lay(
            cause.who,
            self.effect(cause, cause.who, vec![Boon::Grants(launch)], Span::Uses(count as u8)),
        )
    }

    /// Gives the user these skills for a while, less the boons of any that leads minions or has picks.
    fn lend<'a>(
        &mut self,
        cause: &Cause,
        skills: impl Iterator<Item = &'a Arc<Skill>>,
        mut boons: Vec<Boon>,
    ) -> Option<()> {
        let me = self.stats(cause.who)?;
        for skill in skills.filter(|skill| me.learned(&skill.name).is_none()) {
            boons.extend((!skill.is_passive()).then(|| Boon::Grants(skill.name.clone())));
            if skill.picks.is_empty() && !skill.leads() {
                boons.extend(skill.grants.iter().cloned());
            }
        }
        self.lay(cause.who, self.effect(cause, cause.who, boons, BORROWED))
    }

    fn exhaust(&mut self, who: CreatureId) -> Option<()> {
        let stats = self.stats(who)?;
        let spent = |skill: &Skill| {
            (
                skill.name.clone(),
                Recharge { turns: stats.full_recharge(skill), fresh: false, waits: false },
            )
        };
        let all: Vec<_> = stats
            .own_skills()
            .map(|learned| spent(&learned.skill))
            .filter(|(_, it)| it.turns > 0)
            .collect();
        self.edit(who)?.recharges.0.extend(all);
        self.note(who, "has every skill to recharge");
        Some(())
    }

    fn swap(&mut self, cause: &Cause) -> Option<()> {
        let [a, b] = cause.targets[..] else { return None };
        for (one, other) in [(a, b), (b, a)] {
            self.lay(one, self.effect(cause, one, vec![Boon::Is(State::Swapped)], Span::Turns(0)));
            let way = [one, other]
                .into_iter()
                .map(|id| self.stage.position(id))
                .collect::<Option<_>>()?;
            self.table.give(Direction::Walk(one, way));
        }
        Some(())
    }

    fn keep_streak(&mut self, cause: &Cause) -> Option<()> {
        let (who, name) = (cause.who, &cause.skill.name);
        let amount = 1 + self
            .stats(who)?
            .lastings()
            .find(|lasting| lasting.name == *name)
            .map_or(0, |lasting| lasting.amount);
        let mut boons = vec![Boon::Bonus(Scope::Named(name.clone()), i8::try_from(amount).ok()?)];
        boons.extend(
            [Trigger::Fails, Trigger::Falls]
                .map(|trigger| Boon::When(trigger, vec![Outcome::Dispel])),
        );
        let streak = Lasting {
            amount,
            option: Some(format!("{amount:+}")),
            ..self.effect(cause, who, boons, Span::Combat)
        };
        self.edit(who)?.recharges.0.remove(name);
        self.log.tell(Event::Note(who, format!("has {name} ready again")));
        self.lay(who, streak)
    }
}
