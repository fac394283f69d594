//! Rolls against another roll: dodging, and fights between players.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::{Arena, Switch},
    attempt::{Deed, dice},
    creature::Action,
    event::Event,
    roll::Terms,
    settle::{Land, Settle},
    skill::{Skill, State, Tag},
};
use crate::{
    dice::Face,
    table::{CreatureId, Flow},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evade(pub Land, pub Option<Face>);

pub fn evade(In(Evade(land, face)): In<Evade>, mut arena: Arena) -> Next {
    let who = land.on;
    let Some(known) = arena.find(who, Skill::is_dodge) else {
        return Some(Flow::to(Land { dodged: true, ..land }));
    };
    // Getting ready to dodge takes no roll, and the dodge itself does.
    let mut skill = (**known.skill).clone();
    skill.tags.remove(&Tag::Automatic);
    let own = arena.reckon(who, &Action::with(skill.clone().into()))?.terms;
    let terms = Terms { dc: land.cause.roll.total + 1, ..own };
    let Some(face) = face else {
        return dice(who, 1, format!("{}, {}", skill.name, terms.describe()), move |faces| {
            Evade(land.clone(), faces.first().copied()).into()
        });
    };
    let roll = terms.judge(face.value());
    arena.log.tell(Event::Rolled {
        who,
        what: skill.name,
        on: Vec::new(),
        faces: vec![face],
        terms,
        roll,
    });
    (!roll.succeeds()).then(|| Flow::to(Land { dodged: true, ..land }))
}

impl Arena<'_, '_> {
    /// Players on opposite sides.
    pub fn are_rivals(&self, who: CreatureId, other: CreatureId) -> bool {
        self.is_player(who) && self.is_player(other) && self.opposes(who, other)
    }

    /// Players do not kill or coerce each other, unless they have agreed to.
    pub fn spares(&self, who: CreatureId, other: CreatureId) -> bool {
        self.are_rivals(who, other) && !self.uses(Switch::NoQuarter)
    }

    /// Whether a skill works on the mind, and this one's is proof against its user.
    pub fn is_unmoved(&self, who: CreatureId, skill: &Skill, on: CreatureId) -> bool {
        skill.is(Tag::Mind)
            && self.opposes(who, on)
            && (self.is(on, State::Stubborn) || self.spares(who, on))
    }

    /// The player who rolls against this one.
    pub fn rival(&self, deed: &Deed) -> Option<CreatureId> {
        let is_rival = |id: &CreatureId| self.are_rivals(deed.who, *id) && self.is_standing(*id);
        deed.action
            .targets
            .first()
            .copied()
            .filter(|id| deed.action.skill.is_hostile() && is_rival(id))
    }

    /// The rival answers with whatever it has declared against the challenger, or else a normal attack.
    pub fn challenge(&mut self, deed: Deed, rival: CreatureId) -> Option<Duel> {
        let plain = self.find(rival, |skill| skill.is(Tag::Normal))?.skill.clone();
        let actions = &mut self.edit(rival)?.turn.into_inner().actions;
        let declared = actions.iter().position(|action| {
            action.skill.is_hostile() && action.targets.first() == Some(&deed.who)
        });
        let action = declared
            .map_or(Action { targets: vec![deed.who], ..Action::with(plain) }, |at| {
                actions.remove(at)
            });
        let (answer, _, then) = self.commence(rival, action)?;
        Some(Duel { sides: Box::new([deed, answer]), then })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Duel {
    sides: Box<[Deed; 2]>,
    then: Vec<Step>,
}

pub fn duel(In(duel): In<Duel>, mut arena: Arena) -> Next {
    if let Some(at) = duel.sides.iter().position(|deed| deed.faces.is_empty()) {
        let (who, why) =
            (duel.sides[at].who, format!("{}, opposed", duel.sides[at].action.skill.name));
        return dice(who, 1, why, move |faces| {
            let mut duel = duel.clone();
            duel.sides[at].faces = faces.to_vec();
            duel.into()
        });
    }
    let mut totals = [0; 2];
    for (deed, total) in duel.sides.iter().zip(&mut totals) {
        let (face, bonus) = (*deed.faces.first()?, arena.verdict(deed)?.0.bonus);
        *total = face.value() + bonus;
        arena.log.tell(Event::Thrown {
            who: deed.who,
            what: format!("{}, opposed", deed.action.skill.name),
            face,
            bonus,
        });
    }
    let margins = [totals[0] - totals[1], totals[1] - totals[0]];
    let settled = duel
        .sides
        .into_iter()
        .zip(margins)
        .map(|(deed, margin)| Settle(Deed { margin: Some(margin), ..deed }).into());
    Some(Flow::Then(settled.chain(duel.then).collect()))
}
