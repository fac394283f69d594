//! Spending victory levels.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    blow::{Blow, Manner, Toll},
    effect::Effect,
    event::Event,
    injury::Injury,
    lasting::Lasting,
    orders::GmOrder,
    push::Push,
    spell::Span,
    terms::{Attribute, Condition, DamageType, Limb, Severity, Switch},
};
use crate::table::{Choice, CreatureId, Flow, Role, Side};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Prize {
    Injury(Severity),
    Stagger,
    Shove,
    ContestedGrapple,
    Grapple,
    BreakGrapple,
    Drag,
    Disarm(u8),
    Trip,
    Dismember(Limb),
    Unconscious,
}

impl Prize {
    pub fn label(self) -> String {
        match self {
            Self::Injury(severity) => return severity.injury(),
            Self::Dismember(limb) => {
                return format!("Sever {}", if limb == Limb::Arm { "an arm" } else { "a leg" });
            }
            Self::Stagger => "Stagger",
            Self::Shove => "Shove",
            Self::ContestedGrapple => "Contested grapple",
            Self::Grapple => "Grapple",
            Self::BreakGrapple => "Break the grapple",
            Self::Drag => "Drag",
            Self::Disarm(1) => "Disarm",
            Self::Disarm(_) => "Double disarm",
            Self::Trip => "Trip",
            Self::Unconscious => "Knock out",
        }
        .into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pick {
    /// With the levels that it costs.
    Take(Prize, u8),
    Destiny,
    /// The best injury, now and to the end of the round.
    Briskly,
    /// The loser of a contested grapple may grapple back.
    Retort,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Victory {
    pub blow: Blow,
    pub pick: Option<Pick>,
}

impl Victory {
    pub fn new(blow: Blow) -> Self {
        Self { blow, pick: None }
    }
}

impl Arena<'_, '_> {
    /// All that the levels left can buy, each with its cost, the usual one first.
    pub fn prizes(&self, blow: &Blow, toll: Toll) -> Option<Vec<(Prize, u8)>> {
        let (left, loser) = (toll.left(blow), self.stats(blow.to)?);
        let mut prizes: Vec<(Prize, u8)> =
            (1..=left).filter_map(|cost| Some((Prize::Injury(toll.injury(cost)?), cost))).collect();
        prizes.dedup_by_key(|(prize, _)| *prize);
        prizes.reverse();
        let Some(by) = blow.by else { return Some(prizes) };
        let can = |condition| !loser.is(condition) && !loser.is_immune(condition);
        let holds = loser.is_by(Condition::Grappled, by);
        let can_grip = blow.manner == Manner::Melee
            && self.are_adjacent(by, blow.to)
            && !holds
            && !loser.is_immune(Condition::Grappled);
        let (is_forceful, maim) = (blow.manner != Manner::Missile, toll.defense.saturating_add(4));
        let others = [
            (Prize::BreakGrapple, 1, self.stats(by)?.is_by(Condition::Grappled, blow.to)),
            (Prize::Stagger, 1, can(Condition::Staggered)),
            (Prize::Shove, 1, is_forceful),
            (Prize::ContestedGrapple, 1, can_grip),
            (Prize::Drag, 1, holds),
            (Prize::Grapple, 2, can_grip),
            (Prize::Disarm(1), 2, loser.gear.hands_in_use() > 0),
            (Prize::Disarm(2), 3, loser.gear.hands_in_use() > 1),
            (Prize::Trip, 3, can(Condition::Prone)),
            (Prize::Dismember(Limb::Arm), maim, is_forceful && loser.lost(Limb::Arm) < 2),
            (Prize::Dismember(Limb::Leg), maim, is_forceful && loser.lost(Limb::Leg) < 2),
            (Prize::Unconscious, maim, can(Condition::Unconscious)),
        ];
        prizes.extend(
            others
                .into_iter()
                .filter(|(_, cost, may)| *may && *cost <= left)
                .map(|(prize, cost, _)| (prize, cost)),
        );
        prizes.retain(|(prize, _)| match blow.manner {
            Manner::Evasion => *prize == Prize::BreakGrapple,
            Manner::Disarming => *prize == Prize::Disarm(1) && blow.spent == 0,
            _ => true,
        });
        Some(prizes)
    }

    /// Whether the winner can buy one more level with a Destiny Point.
    pub fn can_raise(&self, blow: &Blow) -> bool {
        blow.spare.is_some_and(|(_, spare)| spare > 0)
            && blow.by.is_some_and(|by| self.can_buy_wins(by, Some(blow.to), 1))
    }

    /// An injury, with whatever rides on it.
    fn wound(&mut self, blow: &mut Blow, injury: Injury) -> Option<Vec<Step>> {
        let (who, stats) = (blow.to, self.stats(blow.to)?);
        let is_cursed = stats.conditions.0.iter().any(|lasting| {
            lasting.source.is_some()
                && lasting.source == blow.by
                && lasting.effects.contains(&Effect::Bewitched)
        });
        // Static wins, too, stand for the rest of the round.
        if let Some((skill, wins)) =
            injury.kind.defending_skill().map(|skill| (skill, stats.static_wins(skill)))
        {
            self.edit(who)?.effort.resisting.entry(skill).or_insert(wins);
        }
        self.injure(who, injury);
        if is_cursed {
            self.injure(who, Injury::with(Severity::Minor, DamageType::Necrotic));
        }
        for condition in std::mem::take(&mut blow.harm.inflicts) {
            self.fighting_for(who).and_then(|_| {
                self.lay(who, Lasting::condition(condition, blow.by, Span::Rounds(1)))
            });
        }
        Some(self.jolt(who, injury.severity).into_iter().collect())
    }

    fn award(
        &mut self,
        blow: &mut Blow,
        prize: Prize,
        kind: Option<DamageType>,
    ) -> Option<Vec<Step>> {
        let (who, by) = (blow.to, blow.by);
        let push = |dragging| {
            let skill =
                if let Manner::Magic(skill) = &blow.manner { Some(skill.clone()) } else { None };
            Some(vec![Push::new(by?, who, dragging, skill).into()])
        };
        match prize {
            Prize::Injury(severity) => return self.wound(blow, Injury::with(severity, kind?)),
            Prize::Dismember(limb) => {
                return self.wound(
                    blow,
                    Injury { limb: Some(limb), ..Injury::with(Severity::Serious, kind?) },
                );
            }
            Prize::Unconscious => {
                self.lay(who, Lasting::condition(Condition::Unconscious, None, Span::Hours(1)));
                return self.wound(blow, Injury::with(Severity::Medium, kind?));
            }
            Prize::Shove => return push(false),
            Prize::Drag => return push(true),
            Prize::Stagger => self.afflict(who, Condition::Staggered, None),
            Prize::Trip => self.afflict(who, Condition::Prone, None),
            Prize::Grapple => self.afflict(who, Condition::Grappled, by),
            Prize::ContestedGrapple => {
                self.afflict(who, Condition::Grappled, by);
                return Some(vec![Victory { blow: blow.clone(), pick: Some(Pick::Retort) }.into()]);
            }
            Prize::BreakGrapple => {
                self.lift(by?, |l| l.gives(Condition::Grappled) && l.source == Some(who))?
            }
            Prize::Disarm(count) => (0..count).try_for_each(|_| self.disarm(who))?,
        }
        Some(Vec::new())
    }

    fn disarm(&mut self, who: CreatureId) -> Option<()> {
        let at = self.stage.position(who)?;
        let item = self.rewrite(who, |creature| creature.gear.let_go(at))??;
        self.log.tell(Event::Dropped(who, item));
        Some(())
    }

    /// Out of a fight, each injury is met afresh.
    fn recover_from(&mut self, blow: &Blow) -> Option<()> {
        (!self.in_conflict()).then_some(())?;
        let mut fighter = self.edit(blow.to)?;
        fighter.effort.resisting.clear();
        fighter.points.used.retain(|attribute, _| *attribute == Attribute::Cha);
        Some(())
    }
}

pub fn choose(In(Victory { mut blow, pick }): In<Victory>, mut arena: Arena) -> Next {
    let (toll, side) = (arena.toll(&blow), blow.by.and_then(|by| arena.cast.side(by)));
    let prizes = arena.prizes(&blow, toll)?;
    let is_brisk = side.is_none_or(|side| {
        arena.round.brisk.contains(&side) || (side == Side::Foes && arena.uses(Switch::FoesInjure))
    });
    let (prize, cost) = match (pick, prizes.first()) {
        (Some(Pick::Take(prize, cost)), _) => (prize, cost),
        (Some(Pick::Retort), _) => {
            let hold = GmOrder::Afflict(vec![blow.by?], Condition::Grappled, Some(blow.to));
            (!arena.stats(blow.to)?.is_incapacitated()
                && !arena.stats(blow.by?)?.is_by(Condition::Grappled, blow.to))
            .then_some(())?;
            let choices = vec![
                Choice::new(Role::Confirm, "Grapple back", hold),
                Choice::empty(Role::Answer, "Only struggle"),
            ];
            return arena.ask(
                blow.to,
                format!("{} is grappled", arena.cast.name(blow.to)),
                choices,
            );
        }
        (Some(Pick::Briskly), _) => {
            arena.round.brisk.extend(side);
            return Some(Flow::to(Victory::new(blow)));
        }
        (Some(Pick::Destiny), _) => {
            let (by, (slot, spare)) = blow.by.zip(blow.spare)?;
            arena.spend_destiny(by)?;
            arena
                .edit(by)?
                .effort
                .pools
                .entry(slot)
                .and_modify(|rolled| rolled.standing.destined += 1);
            let (levels, spare) =
                (blow.levels.saturating_add(1), Some((slot, spare.saturating_sub(1))));
            return Some(Flow::to(Victory::new(Blow { levels, spare, ..blow })));
        }
        (None, None) => {
            if blow.spent == 0 && toll.kind.is_some() {
                arena.log.tell(Event::Unharmed(blow.to, blow.cover));
            }
            return arena.recover_from(&blow).and(None);
        }
        (None, Some(usual)) if is_brisk || blow.manner == Manner::Evasion => *usual,
        (None, Some(_)) => return menu(&arena, &blow, toll, &prizes),
    };
    let mut steps = arena.award(&mut blow, prize, toll.kind).unwrap_or_default();
    (blow.spent, blow.kind) = (blow.spent.saturating_add(cost), toll.kind);
    arena.recover_from(&blow);
    if !is_brisk && arena.fighting_for(blow.to).is_some() {
        steps.push(Victory::new(blow).into());
    }
    Some(Flow::Then(steps))
}

fn menu(arena: &Arena, blow: &Blow, toll: Toll, prizes: &[(Prize, u8)]) -> Next {
    let by = blow.by.filter(|_| arena.fighting_for(blow.to).is_some())?;
    if arena.is_unattended(by) {
        return arena.ask(by, String::new(), Vec::new());
    }
    let picking = |pick| Victory { blow: blow.clone(), pick: Some(pick) };
    let prize = |(place, &(prize, cost)): (usize, &(Prize, u8))| {
        let role = if place == 0 { Role::Confirm } else { Role::Answer };
        Choice::new(role, format!("{} · {cost}", prize.label()), picking(Pick::Take(prize, cost)))
    };
    let mut choices: Vec<Choice<Step>> = prizes.iter().enumerate().map(prize).collect();
    choices.push(Choice::empty(Role::Answer, "Nothing more"));
    for &kind in blow.harm.kinds.iter().filter(|_| blow.harm.kinds.len() > 1 && blow.spent == 0) {
        let changed = Victory::new(Blow { kind: Some(kind), ..blow.clone() });
        let gets_through = arena.toll_of(blow, kind).is_some_and(|toll| toll.left(blow) > 0);
        let choice =
            Choice::new(Role::Setting("Damage"), kind.name(), changed).on(toll.kind == Some(kind));
        choices.push(choice.barred((!gets_through).then_some("None of it would get through.")));
    }
    if arena.can_raise(blow) {
        choices.push(Choice::new(
            Role::Setting("Destiny"),
            "One more level",
            picking(Pick::Destiny),
        ));
    }
    choices.push(Choice::new(
        Role::Ruling,
        "Best for the rest of the round",
        picking(Pick::Briskly),
    ));
    let less =
        [("resisted", toll.resisted), ("Defense", toll.defense), ("weakness", toll.weakness)];
    let less = less
        .into_iter()
        .filter(|(_, levels)| *levels > 0)
        .map(|(why, levels)| format!(" · {why} {levels}"));
    let (left, [winner, loser]) = (toll.left(blow), [by, blow.to].map(|id| arena.cast.name(id)));
    let levels = if left == 1 { "level" } else { "levels" };
    arena.ask(
        by,
        format!("{winner} has {left} victory {levels} over {loser}{}", less.collect::<String>()),
        choices,
    )
}
