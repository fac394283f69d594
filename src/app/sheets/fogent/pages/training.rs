//! Spending a hero's points, within the rules.

use bevy_egui::egui::{Align, Label, Layout, ScrollArea, Ui};

use crate::{
    app::{
        sheets::{
            fogent::{dice, sentence, skills_of},
            form::*,
        },
        theme::{self, widgets},
    },
    named::listed,
    rules::fogent::{
        advancement::Allowance,
        compendium::Compendium,
        creature::Creature,
        facts::working,
        schema::{Flaw, Lowered, SkillRule},
        terms::{Attribute, CoreSkill, Skill},
    },
};

/// Offers the changes that a hero may make, and keeps the one that is clicked.
pub(super) struct Trainer<'a> {
    compendium: &'a Compendium,
    hero: &'a Creature,
    /// The hero afterwards, and words for the log.
    pub(super) change: Option<(Creature, String)>,
}

impl<'a> Trainer<'a> {
    pub(super) fn new(compendium: &'a Compendium, hero: &'a Creature) -> Self {
        Self { compendium, hero, change: None }
    }

    /// A hero who already breaks a rule may still give points back.
    fn lawful(
        &self,
        gives_back: bool,
        change: impl FnOnce(&mut Creature),
    ) -> Result<Creature, String> {
        let mut after = self.hero.clone();
        change(&mut after);
        let is_excused = gives_back && self.hero.stats().unlawful().is_some();
        let stats = after.stats();
        stats.fault().or_else(|| stats.unlawful().filter(|_| !is_excused)).map_or(Ok(after), Err)
    }

    fn offer_ui(
        &mut self,
        ui: &mut Ui,
        label: &str,
        after: Result<Creature, String>,
        words: String,
    ) -> bool {
        let clicked =
            button_ui(ui, widgets::chip(label, false), after.as_ref().err().map(sentence));
        if clicked {
            self.change = after.ok().map(|after| (after, words));
        }
        clicked
    }

    /// From the right: more, the level, and less.
    fn stepper_ui(
        &mut self,
        ui: &mut Ui,
        name: &str,
        level: i8,
        [less, more]: [Result<Creature, String>; 2],
    ) {
        self.offer_ui(ui, "+", more, format!("raises {name} to {}", level + 1));
        let label = Label::new(widgets::strong(level.to_string(), theme::BODY));
        ui.add_sized([18.0, 24.0], label);
        self.offer_ui(ui, "–", less, format!("takes back a point of {name}"));
    }

    pub(super) fn budget_ui(&self, ui: &mut Ui) {
        let stats = self.hero.stats();
        let budget = stats.budget();
        let all: [(&str, Allowance); 3] = [
            ("attribute", budget.attributes),
            ("vocation", budget.vocations),
            ("skill", budget.skills),
        ];
        ui.horizontal_wrapped(|ui| {
            ui.label(widgets::muted("Points left:"));
            for (kind, allowance) in all {
                let color = match allowance.left() {
                    ..0 => theme::FOE,
                    0 => theme::MUTED,
                    _ => theme::ACCENT,
                };
                let text =
                    widgets::strong(format!("{} {kind}", allowance.left()), 13.0).color(color);
                ui.label(text)
                    .on_hover_text(format!("{} of {} spent", allowance.spent, allowance.given));
            }
        });
        stats
            .unlawful()
            .into_iter()
            .for_each(|why| _ = ui.colored_label(theme::FOE, sentence(why)));
    }

    pub(super) fn attributes_ui(&mut self, ui: &mut Ui) {
        for attribute in Attribute::ALL {
            let skills = CoreSkill::ALL.into_iter().filter(|it| it.attributes() == [attribute]);
            let gift = if attribute == Attribute::Int { ", and more skill points" } else { "" };
            row_ui(ui, attribute.name(), &format!("{}{gift}", listed(skills)), |ui| {
                let own = self.hero.attributes.get(attribute);
                let steps = [-1, 1].map(|by| match own + by {
                    ..0 if by < 0 => Err("only a disabling characteristic takes it below 0".into()),
                    to => self.lawful(by < 0, |after| *after.attributes.get_mut(attribute) = to),
                });
                self.stepper_ui(
                    ui,
                    attribute.name(),
                    self.hero.stats().own_attribute(attribute),
                    steps,
                );
            });
        }
    }

    pub(super) fn core_ui(&mut self, ui: &mut Ui) {
        CoreSkill::ALL.into_iter().for_each(|skill| self.skill_ui(ui, &skill.into()));
    }

    /// Its vocations and their skills, and those that it could take up.
    pub(super) fn vocations_ui(&mut self, ui: &mut Ui) {
        let (stats, compendium) = (self.hero.stats(), self.compendium);
        let learned = skills_of(stats).into_iter().filter(|it| matches!(it, Skill::Learned(_)));
        learned.for_each(|skill| self.skill_ui(ui, &skill));
        let enabled: Vec<&String> =
            stats.vocations().flat_map(|it| it.enables.iter().flatten()).collect();
        let (magic, mundane): (Vec<_>, Vec<_>) = (compendium.skills.values())
            .filter(|rule| enabled.contains(&&rule.name))
            .partition(|rule| rule.magic.is_some());
        let lists = [
            ("Take a vocation", compendium.vocations.values().collect()),
            ("Learn a skill", mundane),
            ("Unlock magic", magic),
        ];
        ui.horizontal_wrapped(|ui| {
            for (label, mut rules) in lists {
                rules.retain(|rule| stats.learned(&rule.name).is_none());
                if !rules.is_empty() {
                    widgets::popup(&widgets::menu_chip(ui, label), 400.0, |ui| {
                        self.learn_ui(ui, &rules)
                    });
                }
            }
        });
    }

    fn learn_ui(&mut self, ui: &mut Ui, rules: &[&SkillRule]) {
        ScrollArea::vertical().max_height(330.0).show(ui, |ui| {
            for rule in rules {
                let about = format!("{}. {}", listed(&rule.attributes), rule.text);
                row_ui(ui, &rule.name, about.trim(), |ui| {
                    let after = self.compendium.raised(self.hero, &rule.name.as_str().into());
                    if self.offer_ui(ui, "Take", after, format!("takes up {}", rule.name)) {
                        ui.close();
                    }
                });
            }
        });
    }

    fn skill_ui(&mut self, ui: &mut Ui, skill: &Skill) {
        let stats = self.hero.stats();
        // A disabling characteristic shows as -1, though no point was paid.
        let level = stats.trained(skill).unwrap_or(0).min(stats.own_level(skill));
        row_ui(ui, skill.name(), &working(&stats.working(skill)), |ui| {
            let less = match skill {
                Skill::Core(_) if level <= 0 => Err("no point has been spent on it".into()),
                _ => self.lawful(true, |after| {
                    _ = self.compendium.train(
                        &mut after.training,
                        skill,
                        (level > 0).then(|| level - 1),
                    )
                }),
            };
            self.stepper_ui(
                ui,
                skill.name(),
                level,
                [less, self.compendium.raised(self.hero, skill)],
            );
            ui.add_space(6.0);
            ui.allocate_ui_with_layout(
                [0.0, 24.0].into(),
                Layout::right_to_left(Align::Center),
                |ui| ui.add(Label::new(dice(stats.pool(skill))).extend()),
            );
        });
    }

    /// Disabling characteristics.
    pub(super) fn flaws_ui(&mut self, ui: &mut Ui) {
        for (index, flaw) in self.hero.training.flaws.iter().enumerate() {
            row_ui(ui, &flaw.name, &flaw.lowers.map_or(NARRATIVE.into(), lowering), |ui| {
                let after = self.lawful(true, |after| _ = after.training.flaws.remove(index));
                self.offer_ui(ui, "Remove", after, format!("overcomes \"{}\"", flaw.name));
            });
        }
        remembered(ui, |ui, NewFlaw(name, lowers): &mut NewFlaw| {
            draft_ui(ui, "A new one: a limp, a temper, a vow…", name);
            ui.horizontal(|ui| {
                lowered_ui(ui, lowers);
                let flaw = Flaw { name: name.trim().to_owned(), lowers: *lowers };
                let words = format!("gains \"{}\"", flaw.name);
                let after = if flaw.name.is_empty() {
                    Err("give it a name".into())
                } else {
                    self.lawful(false, |after| after.training.flaws.push(flaw))
                };
                if self.offer_ui(ui, "Add", after, words) {
                    (*name, *lowers) = Default::default();
                }
            });
        });
    }
}

const NARRATIVE: &str = "Only in the story";

#[derive(Clone, Default)]
struct NewFlaw(String, Option<Lowered>);

fn lowering(lowered: Lowered) -> String {
    match lowered {
        Lowered::Skill(skill) => format!("{skill} is -1"),
        Lowered::Attribute(attribute) => format!("{attribute} is -1"),
    }
}

pub(super) fn lowered_ui(ui: &mut Ui, lowers: &mut Option<Lowered>) {
    let all = Attribute::ALL
        .map(Lowered::Attribute)
        .into_iter()
        .chain(CoreSkill::ALL.map(Lowered::Skill));
    maybe_ui(ui, lowers, NARRATIVE, all, lowering);
}
