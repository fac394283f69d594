//! The choices that a draft offers.

use super::{Commit, Declare};
use crate::{
    rules::femto::{
        Step,
        arena::{Arena, Switch},
        creature::{Action, Stats},
        repertoire::Known,
        roll::Grade,
        skill::{Aim, Skill, Tag},
    },
    table::{Chance, Choice, CreatureId, Icon, Role, Sketch},
};

const MOST_ATTACKS: u8 = 9;
const DIFFICULTIES: [(&str, i8); 7] = [
    ("−3", -3),
    ("Easy −2", -2),
    ("−1", -1),
    ("Normal", 0),
    ("+1", 1),
    ("Difficult +2", 2),
    ("+4", 4),
];

struct Desk<'a, 'w, 's> {
    arena: &'a Arena<'w, 's>,
    draft: &'a Declare,
    me: Stats<'a>,
    choices: Vec<Choice<Step>>,
}

pub(super) fn choices(arena: &Arena, draft: &Declare) -> Option<Vec<Choice<Step>>> {
    let mut desk = Desk { arena, draft, me: arena.stats(draft.who)?, choices: Vec::new() };
    match &draft.action {
        Some(action) => desk.drafted(action),
        None => desk.opening(),
    }
    if arena.explaining.0 {
        desk.overrules();
    }
    Some(desk.choices)
}

impl Skill {
    pub fn icon(&self) -> Icon {
        match () {
            () if self.is(Tag::Potion) => Icon::Flask,
            () if self.is(Tag::Narrative) => Icon::Dots,
            () if self.is(Tag::Spell) => Icon::Sparkles,
            () if self.is_attack() && self.is(Tag::Ranged) => Icon::Bow,
            () if self.is_attack() => Icon::Sword,
            () if self.is_hostile() => Icon::Dizzy,
            () if self.is(Tag::Instant) || self.is(Tag::Free) => Icon::Bolt,
            () if self.is(Tag::Desperate) => Icon::Run,
            () if self.aim == Aim::User => Icon::Shield,
            () => Icon::Heart,
        }
    }

    /// There is more to choose than the skill itself.
    fn has_settings(&self) -> bool {
        !self.options.is_empty()
            || self.options_of.is_some()
            || self.is(Tag::Volley)
            || self.is(Tag::Salvo)
    }
}

impl Desk<'_, '_, '_> {
    fn with(&self, action: Action) -> Declare {
        Declare { action: Some(action), ..self.draft.clone() }
    }

    /// Before a skill is picked. A click on a foe is a normal attack.
    fn opening(&mut self) {
        let (arena, who) = (self.arena, self.draft.who);
        let done = Commit::Done(arena.band(self.draft));
        let waiting = arena
            .fighting()
            .filter(|id| arena.is_declaring(*id) && arena.is_gms(*id) == arena.is_gms(who));
        let waiting: Vec<CreatureId> = waiting.collect();
        if self.me.turn.normals > 0 {
            self.choices.push(Choice::new(Role::Confirm, "Done", done.clone()));
        } else if arena.is_gms(who) {
            let usual =
                Choice::new(Role::Confirm, "All enemies as usual", Commit::Usual(waiting.clone()));
            self.choices.push(usual.hint("Each acts by its temperament."));
        }
        let attack = self.skills(None);
        if let Some(attack) = attack {
            self.targets(&arena.draft(who, attack.skill));
        }
        self.company();
        if self.me.turn.normals == 0 {
            self.choices.push(Choice::new(Role::Answer, "Do nothing", done));
        }
        for other in waiting.into_iter().filter(|id| *id != who && arena.has_more_to_say(*id)) {
            self.choices.push(Choice::new(
                Role::Switch(other),
                arena.cast.name(other),
                Declare::new(other),
            ));
        }
    }

    fn drafted(&mut self, action: &Action) {
        let (arena, who, skill) = (self.arena, self.draft.who, &action.skill);
        if skill.aim.picks().is_none_or(|(fewest, most)| most > fewest) {
            let is_aimless = skill.aim.picks().is_some() && action.targets.is_empty();
            let barred =
                is_aimless.then(|| "Pick a target.".into()).or_else(|| self.barred(action));
            let label =
                if self.draft.casual && !skill.is(Tag::Automatic) { "Roll" } else { "Confirm" };
            let confirm =
                Choice::new(Role::Confirm, label, Commit::Draft(self.with(action.clone())));
            self.choices.push(
                confirm.barred(barred).chance(self.chance(action)).sketches(self.arrows(action)),
            );
        }
        if !self.draft.casual {
            self.skills(Some(skill));
        }
        self.settings(action);
        self.targets(action);
        if self.draft.casual && skill.is_hostile() {
            let story =
                Action { skill: skill.narrated().into(), targets: Vec::new(), ..action.clone() };
            let choice =
                Choice::new(Role::Answer, "On something else", Commit::Draft(self.with(story)));
            self.choices.push(
                choice
                    .hint("Roll it against a thing, or somebody with no token.")
                    .barred(self.barred(action)),
            );
        }
        self.choices.push(if self.draft.casual {
            Choice::empty(Role::Back, "Cancel")
        } else {
            Choice::new(Role::Back, "Back", Declare { action: None, ..self.draft.clone() })
        });
        if self.draft.casual
            && arena.uses(Switch::Default)
            && !arena.in_conflict()
            && arena.is_player(who)
        {
            for (label, default) in [
                ("Roll", None),
                ("Take the DC", Some(Grade::Success)),
                ("Take a critical, slowly", Some(Grade::Crit)),
            ] {
                self.set(
                    "Default",
                    label,
                    action.default == default,
                    Action { default, ..action.clone() },
                );
            }
        }
    }

    /// Why an action cannot be taken as it is drafted.
    fn barred(&self, action: &Action) -> Option<String> {
        let (arena, who) = (self.arena, self.draft.who);
        let known = arena.find(who, |own| own.name == action.skill.name);
        let hindrance = || arena.hinders(who, action).filter(|_| !self.is_check(action));
        known.and_then(|known| arena.unable(who, known)).or_else(|| hindrance().map(Into::into))
    }

    /// A check takes no part of a turn.
    fn is_check(&self, action: &Action) -> bool {
        self.draft.casual && action.skill.is(Tag::Basic)
    }

    /// What anybody can do is left out while it cannot be done, but not merely because the action
    /// is spent: the keys keep their meaning through a turn. Returns the normal attack, if open.
    fn skills<'a>(&mut self, picked: Option<&Skill>) -> Option<Known<'a>>
    where
        Self: 'a,
    {
        let (arena, who) = (self.arena, self.draft.who);
        let mut attack = None;
        for known in arena.known(who).into_iter().filter(|known| known.skill.is_usable()) {
            let (skill, barred) = (known.skill, arena.barred(who, known));
            if skill.is(Tag::Basic) && barred.is_some() && arena.useless(who, known).is_some() {
                continue;
            }
            attack = attack.or((skill.is(Tag::Normal) && barred.is_none()).then_some(known));
            let action = arena.draft(who, skill);
            let is_whole = skill.aim.picks().is_none() && !skill.has_settings();
            let chance = self.chance(&action);
            let step: Step = if is_whole {
                Commit::Draft(self.with(action)).into()
            } else {
                self.with(action).into()
            };
            let hint = if arena.explaining.0 { skill.summary() } else { String::new() };
            let choice = Choice::new(Role::Action(skill.icon()), &skill.name, step)
                .hint(hint)
                .chance(chance)
                .barred(barred);
            self.choices.push(choice.on(picked.is_some_and(|picked| picked.name == skill.name)));
        }
        attack
    }

    fn set(&mut self, row: &'static str, label: impl Into<String>, on: bool, action: Action) {
        self.choices.push(Choice::new(Role::Setting(row), label, self.with(action)).on(on));
    }

    fn settings(&mut self, action: &Action) {
        let (arena, skill) = (self.arena, &*action.skill);
        for (option, label) in arena.compendium.options(self.me, skill).into_iter().enumerate() {
            self.set("Choice", label, action.option == option, Action { option, ..action.clone() });
        }
        let held = arena
            .find(self.draft.who, |own| own.name == skill.name)
            .and_then(|known| known.lent?.uses);
        let most = if skill.is(Tag::Volley) {
            MOST_ATTACKS
        } else {
            held.filter(|_| skill.is(Tag::Salvo)).unwrap_or(0)
        };
        for count in 1..=most {
            self.set(
                "Attacks",
                count.to_string(),
                action.count == count,
                Action { count, ..action.clone() },
            );
        }
    }

    fn targets(&mut self, action: &Action) -> Option<()> {
        let (arena, who, skill) = (self.arena, self.draft.who, &*action.skill);
        let (fewest, most) = skill.aim.picks()?;
        let open = arena.candidates(who, skill, &action.targets);
        let unreached = arena.foes_of(who).filter(|id| {
            skill.is_hostile()
                && skill.aim != Aim::Held
                && !open.contains(id)
                && !action.targets.contains(id)
        });
        for id in open.iter().copied().chain(unreached) {
            let (mut next, on) = (action.clone(), action.targets.contains(&id));
            next.targets.retain(|other| *other != id);
            next.targets.extend((!on).then_some(id));
            let is_whole = fewest == most && next.targets.len() == most;
            let barred = match () {
                () if !open.contains(&id) => {
                    Some(arena.out_of_reach(who, skill, id).unwrap_or("It is out of reach.").into())
                }
                () if next.targets.len() > most => {
                    Some(format!("It takes {most} targets at most."))
                }
                () => self.barred(&next).filter(|_| is_whole),
            };
            let (chance, arrows) = (self.chance(&next), self.arrows(&next));
            let step: Step = if is_whole {
                Commit::Draft(self.with(next)).into()
            } else {
                self.with(next).into()
            };
            self.choices.push(
                Choice::new(Role::Target(id), arena.cast.name(id), step)
                    .on(on)
                    .barred(barred)
                    .chance(chance)
                    .sketches(arrows),
            );
        }
        Some(())
    }

    /// Whom the order is for, and how minions roll.
    fn company(&mut self) {
        let (arena, draft) = (self.arena, self.draft);
        let alike = arena.alike(draft.who).len();
        for (label, alone) in [(format!("All {alike}"), false), ("This one".into(), true)]
            .into_iter()
            .filter(|_| alike > 1)
        {
            self.choices.push(
                Choice::new(Role::Setting("Order"), label, Declare { alone, ..draft.clone() })
                    .on(draft.alone == alone),
            );
        }
        let Some(owner) = self.me.owner().filter(|owner| arena.minions_of(*owner).nth(1).is_some())
        else {
            return;
        };
        for (label, together) in [("Each its own", false), ("One for all minions", true)] {
            let on = arena.holds(owner, |it| it.tally.together == together);
            self.choices.push(
                Choice::new(
                    Role::Setting("Roll"),
                    label,
                    Commit::Together(draft.clone(), together),
                )
                .on(on),
            );
        }
    }

    fn overrules(&mut self) {
        let draft = self.draft;
        let role = |row| if draft.casual { Role::Setting(row) } else { Role::Overrule(row) };
        // A folded row shows whatever is on, so the usual terms are not.
        for (label, harder) in DIFFICULTIES {
            self.choices.push(
                Choice::new(role("DC"), label, Declare { harder, ..draft.clone() })
                    .on(draft.harder == harder && (harder != 0 || draft.casual))
                    .private(true),
            );
        }
        for bonus in -3..=3 {
            let choice = Choice::new(
                Role::Overrule("Bonus"),
                format!("{bonus:+}").replace('-', "−"),
                Declare { bonus, ..draft.clone() },
            );
            self.choices.push(choice.on(draft.bonus == bonus && bonus != 0));
        }
    }

    fn arrows(&self, action: &Action) -> Vec<Sketch> {
        let others = action.targets.iter().filter(|id| **id != self.draft.who);
        others.map(|at| Sketch::Aim { at: *at, friendly: !action.skill.is_hostile() }).collect()
    }

    fn chance(&self, action: &Action) -> Option<Chance> {
        let Declare { who, harder, bonus, .. } = *self.draft;
        self.arena.explaining.0.then_some(())?;
        self.arena.chance(who, &Action { harder, bonus, ..action.clone() })
    }
}
