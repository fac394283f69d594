//! Casting a spell or using up an item: what a creature can cast, the cost and the roll.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    check::Check,
    creature::{Points, Stats},
    edges::{Edges, Reason},
    effect::Effect,
    event::Event,
    gear::Item,
    landing::Land,
    lasting::{Lasting, Zone},
    measures::{Range, Scope},
    plan::{Plan, Power},
    pool::Edge,
    spell::{MANA, Outcome, Spell, Upcast},
    survey::Combatant,
};
use crate::{
    map::{Cover, Stand, Template},
    table::{CreatureId, Direction, Flow},
};

const MOST_EXTRA: u16 = 4;

/// A spell that a creature has, or an item that it can use up.
#[derive(Clone, Copy)]
pub struct Known<'a> {
    pub owner: Stats<'a>,
    pub spell: &'a Spell,
    pub item: Option<&'a Item>,
}

impl<'a> Known<'a> {
    pub fn name(self) -> &'a str {
        self.item.map_or(&self.spell.name, |item| &item.name)
    }

    pub fn power(self) -> Power {
        Power { skill: self.spell.skill.clone(), ..Power::with(self.name().into()) }
    }

    pub fn scope(self) -> Scope<'a> {
        let dice = self.spell.skill.as_ref().map_or(3, |skill| self.owner.pool(skill).size());
        Scope { range: self.spell.range, areas: &[], area: self.spell.area, dice }
    }

    pub fn resource(self) -> &'a str {
        let magic = self
            .spell
            .skill
            .as_ref()
            .and_then(|skill| self.owner.learned(skill.name())?.magic.as_ref());
        magic.and_then(|magic| magic.resource.as_deref()).unwrap_or(MANA)
    }

    /// Why it cannot be paid for, if it cannot.
    pub fn barred(self) -> Option<String> {
        let (cost, resource) = (self.spell.cost, self.resource());
        let left = if cost > 0 { self.owner.reserve(resource) } else { 0 };
        (left < cost).then(|| format!("It costs {cost} {resource}, and {left} is left."))
    }

    /// The points beyond its cost that can be spent on it.
    pub fn most_extra(self) -> u16 {
        self.owner.reserve(self.resource()).saturating_sub(self.spell.cost).min(MOST_EXTRA)
    }

    /// How many creatures it can be aimed at.
    pub fn most_targets(self, power: &Power) -> usize {
        1 + if self.spell.upcast == Some(Upcast::Target) { power.extra.into() } else { 0 }
    }

    /// It needs no target: it is on the caster, on its allies, or for the GM to tell.
    pub fn is_untargeted(self) -> bool {
        let spell = self.spell;
        (spell.range == Range::Own) || spell.allies || (spell.is_narrative() && !spell.is_hostile())
    }
}

impl<'a> Stats<'a> {
    pub fn powers(self) -> impl Iterator<Item = Known<'a>> {
        let spells = self.effects().filter_map(|e| {
            if let Effect::Check(spell) = e { Some((&**spell, None)) } else { None }
        });
        let at_hand = self.gear.stacks.iter().filter(|stack| stack.is_at_hand());
        let items =
            at_hand.filter_map(|stack| Some((stack.item.consumed.as_deref()?, Some(&stack.item))));
        spells.chain(items).map(move |(spell, item)| Known { owner: self, spell, item })
    }

    pub fn power(self, power: &Power) -> Option<Known<'a>> {
        self.powers().find(|known| known.name() == power.name && known.spell.skill == power.skill)
    }

    /// What a plan casts or uses up. It may still name a power after its deed has changed.
    pub fn planned_power(self, plan: &Plan) -> Option<Known<'a>> {
        self.power(plan.power.as_ref().filter(|_| plan.deed.casts())?)
    }
}

impl Points {
    pub fn draw(&mut self, resource: &str, amount: u16) {
        if amount > 0 {
            let drawn = self.drawn.entry(resource.into()).or_default();
            *drawn = drawn.saturating_add(amount);
        }
    }
}

impl Arena<'_, '_> {
    pub fn casting_edges(&self, me: &Combatant, band: Edge) -> Edges {
        let mut edges = Edges::default();
        edges.add(Reason::Range, band);
        edges.add(Reason::Ruling, me.plan.overrules.edge);
        edges.helps(Reason::Destiny, me.plan.destiny);
        edges
    }

    /// Why the caster cannot pay for it now, if it cannot.
    pub fn cannot_pay(&self, caster: CreatureId, known: Known) -> Option<String> {
        known.barred().filter(|_| !self.is_transferable(caster, known.spell))
    }

    /// A curse moves on from one who has fallen at no cost.
    fn is_transferable(&self, caster: CreatureId, spell: &Spell) -> bool {
        let fallen = self
            .cast
            .everyone()
            .filter_map(|id| self.stats(id))
            .filter(|stats| !stats.is_standing());
        fallen.flat_map(|stats| &stats.conditions.0).any(|lasting| {
            lasting.name == spell.name
                && lasting.source == Some(caster)
                && lasting.effects.contains(&Effect::Bewitched)
        })
    }

    /// The band of a free place in sight that a teleport can reach.
    pub fn teleport_band(&self, me: &Combatant, scope: Scope, at: Vec2) -> Option<Edge> {
        let (place, there) = (self.stage.place(), self.stand_at(me.id, at)?);
        let band = me
            .plan
            .overrules
            .band
            .or(scope.range.band(scope.dice, self.feet(scope.range, me.stand, there)))?;
        let is_free = self.crowd(&[me.id]).iter().all(|(other, _)| !other.overlaps(there));
        let is_seen =
            place.footing().exposure(&place.clear(), me.stand, Stand { size: 1, ..there }).cover
                != Cover::Full;
        (is_free && is_seen).then_some(band)
    }

    /// Who a spell lands on, its area, and the edge of its range; `None` if nothing is in range.
    fn reach(
        &self,
        me: &Combatant,
        known: Known,
    ) -> Option<(Vec<CreatureId>, Option<Template>, Edge)> {
        let (spell, scope) = (known.spell, known.scope());
        let band = |id: CreatureId| {
            if id == me.id {
                Some(Edge::Normal)
            } else {
                self.line(me, scope, id).filter(|l| l.is_open())?.band
            }
        };
        if spell.does.contains(&Outcome::Teleport) {
            return Some((Vec::new(), None, self.teleport_band(me, scope, me.plan.point?)?));
        }
        if spell.area.is_some() {
            let footprint = self.footprint(me, scope, self.mark(me).unwrap_or(me.stand.at))?;
            let caught = self.caught(me, &footprint).into_iter().map(|(id, _)| id).collect();
            return Some((caught, Some(footprint.areas.first()?.0), footprint.band));
        }
        if known.is_untargeted() {
            let allies = self.allies_of(me.id).filter(|id| spell.allies && band(*id).is_some());
            return Some(([me.id].into_iter().chain(allies).collect(), None, Edge::Normal));
        }
        let may = |id: &CreatureId| !spell.is_hostile() || self.can_target(me.id, *id);
        let reached: Vec<(CreatureId, Edge)> = me
            .plan
            .targets
            .iter()
            .copied()
            .filter(may)
            .filter_map(|id| Some((id, band(id)?)))
            .collect();
        let worst = reached.iter().map(|(_, band)| *band).min()?;
        Some((reached.into_iter().map(|(id, _)| id).collect(), None, worst))
    }
}

/// Pays for the plan's spell and calls for its roll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invoke(pub CreatureId, pub Box<Plan>);

pub fn invoke(In(Invoke(who, plan)): In<Invoke>, mut arena: Arena) -> Next {
    let me = Combatant {
        plan: std::borrow::Cow::Borrowed(&plan),
        ..arena.combatant(who).filter(|me| !me.stats.is_incapacitated())?
    };
    let power = plan.power.as_ref()?;
    let known = me.stats.power(power)?;
    let (what, resource, item) =
        (known.name().to_owned(), known.resource().to_owned(), known.item.is_some());
    let cost = if arena.is_transferable(who, known.spell) {
        0
    } else {
        known.spell.cost.saturating_add(power.extra)
    };
    let reach = arena.reach(&me, known).ok_or("nothing is in range");
    let (targets, area, band) = match reach.and_then(|reach| {
        (me.stats.reserve(&resource) >= cost).then_some(reach).ok_or("it cannot be paid for")
    }) {
        Ok(reach) => reach,
        Err(why) => {
            arena.log.tell(Event::Thwarted(who, what, why.into()));
            return None;
        }
    };
    let (edges, mut spell) = (arena.casting_edges(&me, band), Box::new(known.spell.clone()));
    spell.does.extend(spell.one_of.get(power.option).map(|(_, outcome)| outcome.clone()));
    spell.one_of.clear();
    arena.log.tell(Event::Uses {
        who,
        what: what.clone(),
        on: targets.iter().copied().filter(|id| *id != who).collect(),
    });
    arena.rewrite(who, |creature| {
        creature.points.draw(&resource, cost);
        item.then(|| creature.gear.take_one(&what));
    });
    if spell.is_hostile() {
        targets.iter().for_each(|target| arena.turn_hostile(who, Some(*target)));
    } else if !item {
        arena.lift(who, |lasting| lasting.ends.contains(&super::spell::Ending::Striking));
    }
    let (skill, level) = (spell.skill.clone(), spell.level);
    let casting = Casting {
        who,
        spell,
        extra: power.extra,
        targets,
        area,
        point: plan.point,
        wins: Vec::new(),
    };
    Some(match skill {
        Some(skill) => Flow::to(Check::new(who, skill, what, casting).with(edges).needing(level)),
        None => Flow::to(Casting { wins: vec![level], ..casting }),
    })
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Casting {
    who: CreatureId,
    /// With the chosen option among what it does.
    spell: Box<Spell>,
    extra: u16,
    targets: Vec<CreatureId>,
    area: Option<Template>,
    point: Option<Vec2>,
    pub wins: Vec<u8>,
}

pub fn cast(
    In(Casting { who, spell, extra, targets, area, point, wins }): In<Casting>,
    mut arena: Arena,
) -> Next {
    let strength = *wins.first().filter(|wins| **wins >= spell.level)?;
    if spell.concentration {
        arena.break_concentration(who);
    }
    let is_slick = spell.does.contains(&Outcome::Slick);
    if let Some(area) = area.filter(|_| is_slick || spell.does.contains(&Outcome::Mire)) {
        let slick = spell.resisted_by.filter(|_| is_slick).map(|skill| (skill, strength));
        let zone = Some(Zone { area, slick });
        arena.lay(who, Lasting { zone, ends: Vec::new(), ..spell.lasting(who) });
    }
    if let Some(to) = point.filter(|_| spell.does.contains(&Outcome::Teleport)) {
        arena.edit(who)?.posture.mount = None;
        let from = arena.stage.position(who)?;
        arena.table.give(Direction::Walk(who, vec![from, to]));
    }
    let land = |target| {
        Step::from(Land {
            caster: who,
            target,
            spell: spell.clone(),
            extra,
            strength,
            wins: Vec::new(),
        })
    };
    Some(Flow::Then(targets.into_iter().map(land).collect()))
}
