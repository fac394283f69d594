//! How a deed is done: by whom, with what, on what course and with which assists.

use super::{Declare, Desk};
use crate::{
    map::Segment,
    rules::fogent::{
        arena::Arena,
        arms::{Arm, Readiness},
        measures::Range,
        plan::{Course, Deed, Plan, Power, Tactic},
        terms::{Condition, FEET_TO_A_CELL, feet},
    },
    table::{Choice, CreatureId, Role},
};

/// The run that a charge needs before it is in reach, in feet.
const RUN_UP: f32 = 10.0;
/// In cells.
const HEIGHTS: [i16; 4] = [0, 2, 4, 8];

impl Arena<'_, '_> {
    pub fn can_charge(&self, who: CreatureId, target: CreatureId) -> bool {
        self.stand(who).zip(self.stand(target)).is_some_and(|(from, to)| {
            self.feet(Range::Melee, from, to) >= RUN_UP + FEET_TO_A_CELL
                && self.stage.place().footing().allows(Segment(from.at, to.at))
        })
    }
}

impl Desk<'_, '_, '_> {
    pub(super) fn option(
        &mut self,
        role: Role,
        label: impl Into<String>,
        is_on: bool,
        change: impl FnOnce(&mut Plan),
    ) -> &mut crate::table::Button {
        self.choices.push(Choice::new(role, label, self.draft.with(change)).on(is_on));
        let last = self.choices.len() - 1;
        &mut self.choices[last].button
    }

    pub(super) fn settings(&mut self) {
        let draft = self.draft;
        if self.band.len() > 1 {
            for (label, alone) in
                [(format!("All {}", self.band.len()), false), ("This one".into(), true)]
            {
                self.choices.push(
                    Choice::new(
                        Role::Setting("For"),
                        label,
                        Declare { alone, ..draft.with(|_| {}) },
                    )
                    .on(draft.alone == alone),
                );
            }
        }
        if draft.plan.deed.fights() {
            self.weapons();
        }
        self.spells();
        self.courses();
        self.tactics();
    }

    fn weapons(&mut self) -> Option<()> {
        let (arms, now) = (self.me.stats.arms(Some(self.me.stand.at)), self.arm?);
        let is_same = |a: &Arm, b: &Arm| a.weapon() == b.weapon() && a.roll.name == b.roll.name;
        let weapons = arms.chunk_by(is_same).filter_map(|all| {
            all.iter()
                .rev()
                .max_by_key(|arm| (arm.readiness() < Readiness::Switch, arm.pool().size()))
        });
        let own = || arms.iter().filter(|arm| is_same(arm, &now));
        let load = |arm: &Arm| arm.ammunition.map(|item| item.name.clone());
        let grips = own().filter(|arm| load(arm) == load(&now));
        let loads = own().filter(|arm| arm.handling.grip == now.handling.grip);
        let rows: [(_, Vec<_>); 3] = [
            ("With", weapons.map(|arm| (arm, arm.label(), is_same(arm, &now))).collect()),
            (
                "Grip",
                grips
                    .map(|arm| {
                        (arm, arm.handling.grip.to_string(), arm.handling.grip == now.handling.grip)
                    })
                    .collect(),
            ),
            (
                "Shoot",
                loads
                    .filter_map(|arm| {
                        let name = load(arm)?;
                        Some((
                            arm,
                            format!("{name} ×{}", arm.owner.gear.at_hand(&name)),
                            load(arm) == load(&now),
                        ))
                    })
                    .collect(),
            ),
        ];
        for (row, options) in
            rows.into_iter().filter(|(row, options)| options.len() > 1 || *row == "Shoot")
        {
            for (arm, label, is_on) in options {
                let switch = if arm.readiness() == Readiness::Switch {
                    "\nChanging to it takes a Dexterity check."
                } else {
                    ""
                };
                let hint = self.arena.explain(|| format!("{}{switch}", arm.describe()));
                let change = |plan: &mut Plan| {
                    (plan.arm, plan.targets) = (Some(arm.name()), Vec::new());
                    plan.tactics.retain(|tactic| {
                        matches!(tactic, Tactic::Pack | Tactic::Footwork | Tactic::Sprint)
                    });
                    if plan.course == Course::Still && !arm.is_ranged() {
                        plan.course = Course::Close;
                    }
                };
                let button = self.option(Role::Setting(row), label, is_on, change);
                (button.hint, button.barred) =
                    (hint, (arm.unloaded() > 0).then(|| "It is not ready again yet.".into()));
            }
        }
        Some(())
    }

    pub(super) fn spells(&mut self) -> Option<()> {
        let (draft, now) = (self.draft, self.known()?);
        let power = draft.plan.power.as_ref()?;
        let all: Vec<_> = self
            .me
            .stats
            .powers()
            .filter(|known| {
                !draft.casual && known.item.is_some() == now.item.is_some() && !known.spell.ritual
            })
            .collect();
        for known in &all {
            let is_shared = all.iter().filter(|other| other.name() == known.name()).count() > 1;
            let skill =
                known.spell.skill.as_ref().filter(|_| is_shared).map(|skill| format!(" ({skill})"));
            let hint = self.arena.explain(|| {
                format!("{}\n{}, {}", known.spell.text, known.scope(), known.spell.summary())
            });
            let barred = self.arena.cannot_pay(draft.who, *known);
            let is_on = std::ptr::eq(known.spell, now.spell);
            let change =
                |plan: &mut Plan| (plan.power, plan.targets) = (Some(known.power()), Vec::new());
            let button = self.option(
                Role::Setting(draft.plan.deed.name()),
                format!("{}{}", known.name(), skill.unwrap_or_default()),
                is_on,
                change,
            );
            (button.hint, button.barred) = (hint.trim().into(), barred);
        }
        for (option, (name, _)) in now.spell.one_of.iter().enumerate() {
            self.option(Role::Setting("Option"), name, option == power.option, |plan| {
                plan.power = Some(Power { option, ..power.clone() })
            });
        }
        let spare = now.most_extra();
        for (extra, buys) in
            (0..=spare).filter_map(|extra| Some((extra, now.spell.upcast.filter(|_| spare > 0)?)))
        {
            let change = |plan: &mut Plan| {
                (plan.power, plan.targets) = (Some(Power { extra, ..power.clone() }), Vec::new())
            };
            let label = format!("{} {}", now.spell.cost + extra, now.resource());
            self.option(Role::Setting("Spend"), label, extra == power.extra, change).hint =
                format!("Each point more buys {buys}.");
        }
        if draft.casual {
            self.extras();
        }
        Some(())
    }

    fn courses(&mut self) {
        let (arena, draft, stats) = (self.arena, self.draft, self.me.stats);
        let (who, now, paces) = (draft.who, draft.plan.course, arena.paces(draft.who, false));
        let shoots = draft.plan.deed == Deed::Attack && self.arm.is_some_and(Arm::is_ranged);
        let moves = paces.is_some() && !draft.plan.tries(Tactic::Brace);
        let mut courses = vec![
            (
                Course::Close,
                "Close in".to_owned(),
                moves,
                "Until the target is in reach or in range, and after it.",
            ),
            (Course::Hold, "Stay".into(), true, ""),
            (
                Course::Still,
                "Stand still".into(),
                shoots,
                "Advantage on shots, and disadvantage on Evasion.",
            ),
            (Course::Away, "Keep away".into(), moves, "As far from the nearest foe as it can get."),
            (now, "To the spot".into(), matches!(now, Course::To(_)), ""),
            (
                Course::Rise,
                "Get up".into(),
                moves && stats.is(Condition::Prone),
                "It takes all of the round's movement.",
            ),
            (Course::Dismount, "Dismount".into(), stats.posture.mount.is_some(), ""),
        ];
        let mounts = arena
            .allies_of(who)
            .filter(|id| moves && arena.can_ride(who, *id) && arena.are_adjacent(who, *id));
        courses.extend(
            mounts
                .map(|id| (Course::Mount(id), format!("Mount {}", arena.cast.name(id)), true, "")),
        );
        for (course, label, _, hint) in courses.into_iter().filter(|(_, _, is_open, _)| *is_open) {
            let change = |plan: &mut Plan| {
                plan.course = course;
                plan.tactics.retain(|tactic| *tactic != Tactic::Charge || course == Course::Close);
            };
            self.option(Role::Setting("Move"), label, course == now, change).hint = hint.into();
        }
        if self.is_placed() && moves {
            let walking = Declare { walking: !draft.walking, ..draft.with(|_| {}) };
            self.choices
                .push(Choice::new(Role::Setting("Move"), "Pick a spot", walking).on(draft.walking));
        }
        let lift = draft.plan.height.unwrap_or(arena.lift_of(who));
        for height in
            HEIGHTS.into_iter().filter(|_| moves && paces.is_some_and(|paces| paces.can_fly()))
        {
            let label = if height == 0 {
                "Ground".into()
            } else {
                feet(f32::from(height) * FEET_TO_A_CELL)
            };
            self.option(Role::Setting("Fly at"), label, height == lift, |plan| {
                plan.height = Some(height)
            });
        }
    }

    pub(super) fn is_open(&self, tactic: Tactic) -> bool {
        let (arena, draft, stats) = (self.arena, self.draft, self.me.stats);
        let (who, plan) = (draft.who, &draft.plan);
        let (attacks, is_ranged) =
            (plan.deed == Deed::Attack, self.arm.is_some_and(Arm::is_ranged));
        let (in_melee, has_allies) =
            (plan.deed.fights() && !is_ranged, arena.allies_of(who).next().is_some());
        match tactic {
            Tactic::Focused => attacks && is_ranged && !self.is_placed(),
            Tactic::Charge => {
                attacks
                    && in_melee
                    && plan.course == Course::Close
                    && arena.foes_of(who).any(|id| arena.can_charge(who, id))
            }
            Tactic::Brace => in_melee,
            Tactic::Pack => attacks && has_allies,
            Tactic::Formation => in_melee && has_allies,
            Tactic::Footwork => plan.deed.fights(),
            Tactic::Sprint => true,
            Tactic::Disarm => {
                attacks
                    && (stats.is(Condition::Grappled)
                        || arena.foes_of(who).any(|id| {
                            arena.stats(id).is_some_and(|foe| foe.is_by(Condition::Grappled, who))
                        }))
            }
        }
    }

    fn tactics(&mut self) {
        let (arena, plan, stats) = (self.arena, &self.draft.plan, self.me.stats);
        for tactic in Tactic::ALL {
            let is_open = self.is_open(tactic);
            let is_rare = matches!(tactic, Tactic::Footwork | Tactic::Sprint);
            let toggle = |plan: &mut Plan| {
                if !plan.tactics.remove(&tactic) {
                    plan.tactics.insert(tactic);
                }
                if plan.tries(Tactic::Brace) {
                    plan.course = Course::Hold;
                    plan.tactics.remove(&Tactic::Charge);
                }
            };
            if is_open || plan.tries(tactic) {
                let role =
                    if is_rare { Role::Fine("Also assist") } else { Role::Setting("Assist") };
                self.option(role, tactic.name(), plan.tries(tactic), toggle).hint =
                    arena.explain(|| tactic.hint()).into();
            }
        }
        self.extras();
        if stats.gear.pack().is_some() {
            self.option(Role::Fine("And"), "Drop the pack", plan.sheds, |plan| {
                plan.sheds ^= true
            })
            .hint = arena.explain(|| stats.load_text());
        }
    }

    fn extras(&mut self) {
        let (draft, destiny) = (self.draft, self.me.stats.points.destiny);
        if self.most_targets() > 1 || draft.several {
            let several =
                Declare { several: !draft.several, ..draft.with(|plan| plan.targets.clear()) };
            let label = format!("Up to {} targets", self.most_targets());
            self.choices.push(Choice::new(Role::Setting("Also"), label, several).on(draft.several));
        }
        if destiny > 0 {
            let button = self.option(
                Role::Setting("Also"),
                format!("Destiny ({destiny})"),
                draft.plan.destiny,
                |plan| plan.destiny ^= true,
            );
            button.hint = "A point spent before the roll gives advantage.".into();
        }
    }
}
