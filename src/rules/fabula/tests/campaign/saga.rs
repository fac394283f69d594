//! Whole campaigns at random, with every optional rule and everything between the fights.

use std::sync::Arc;

use super::*;
use crate::{
    rules::fabula::{
        Step,
        battlefield::{Feature, Hazard, Terrain},
        camp::{Camp, Lodging},
        creature::Creature,
        defeat::Turnabout,
        gear::Place,
        loot::{Claim, Spoils},
        order,
        passive::Passive,
        ritual::{Area, Potency, Rite, Ritual},
        terms::Discipline,
        trade::{Deal, Trade},
    },
    table::{CreatureId, Role},
};

struct Saga {
    table: Box<dyn AnyTable>,
    generator: Generator,
}

impl Saga {
    fn any<T: Clone>(&mut self, items: &[T]) -> T {
        self.generator.pick(items).unwrap().clone()
    }

    fn give(&mut self, order: Order) {
        self.table.order(order).unwrap();
        assert_eq!(self.table.faults(), Vec::<String>::new());
    }

    /// Answers up to `most` decisions, rulings included, and says whether any is left.
    fn answer(&mut self, most: usize) -> bool {
        for _ in 0..most {
            let Some((_, buttons)) = self.table.decision() else { return false };
            let open = (0..buttons.len()).filter(|index| buttons[*index].barred.is_none());
            let weight = |index: usize| match buttons[index].role {
                Role::Target(_) | Role::Confirm => 8,
                _ => 1,
            };
            let open: Vec<usize> = open.flat_map(|index| vec![index; weight(index)]).collect();
            let index = self.any(&open);
            self.give(Order::Answer(index));
        }
        self.table.decision().is_some()
    }

    /// Something that the GM can do at any moment.
    fn whim(&mut self, party: &[CreatureId], foe: &str) -> Step {
        let everyone: Vec<CreatureId> = self.table.view().creatures.iter().map(|c| c.id).collect();
        let (who, other) = (self.any(party), self.any(&everyone));
        let effect = Effect::damage(10, self.any(&DamageType::TYPED));
        let hazard = self.any(&[
            Hazard::Aura(Passive::Vulnerable(DamageType::Physical)),
            Hazard::Recurring { effect: effect.clone(), side: None, rising: true },
            Hazard::Unstable { kind: DamageType::Physical, effect },
            Hazard::Reinforcements { entry: foe.into(), count: 1, limit: 2 },
            Hazard::Wave(vec![foe.into()]),
        ]);
        let opposition = self.any(&[
            Opposition::Open,
            Opposition::Difficulty(10),
            Opposition::Rival { who: other, roll: None },
        ]);
        let (formula, supporters) = ([Attribute::Ins; 2], party.to_vec());
        let trial = Trial {
            name: "Recall".into(),
            who,
            supporters,
            formula,
            modifier: 0,
            opposition,
            goal: Goal::default(),
        };
        let ritual = Ritual {
            name: "Ward".into(),
            caster: who,
            supporters: party.to_vec(),
            discipline: Discipline::Ritualism,
            potency: Potency::Minor,
            area: Area::Individual,
            ingredient: true,
        };
        let (place, item) = (self.any(&Place::ALL), self.any(&[0, 1, 2, 3]));
        self.any(&[
            Terrain::Add(Feature { hazard, until: None }).into(),
            trial.into(),
            Rite::Begin(ritual).into(),
            GmOrder::Act(other).into(),
            GmOrder::Adopt(who, "Sprinter".into()).into(),
            Turnabout::Escalate(other).into(),
            Spoils::Chest(100).into(),
            Claim::Give(0, who).into(),
            Trade::Deal(who, Deal::Equip(place, Some(item))).into(),
            Trade::Deal(who, Deal::Sell(item)).into(),
            crate::rules::fabula::wayside::Roadside(crate::table::Wayside::Dawn).into(),
            Camp::NewScene.into(),
        ])
    }

    fn night(&mut self, party: &[CreatureId]) {
        self.give(order(Session::Begin(party[1..].to_vec())));
        let creatures = compendium().designs.values().map(|design| design.name.clone());
        let entry = self.any(&creatures.collect::<Vec<_>>());
        self.give(Order::Add {
            entry: entry.clone(),
            side: None,
            spot: Spot::Near(None),
            hidden: false,
        });
        party.iter().for_each(|who| self.give(order(GmOrder::Adopt(*who, "Sprinter".into()))));
        if self.table.view().cannot_begin.is_none() {
            self.give(Order::BeginConflict);
        }
        for _ in 0..20 {
            let whim = self.whim(party, &entry);
            self.give(order(whim));
            assert!(
                self.answer(15) || self.table.conflict().round().is_none(),
                "a conflict is stuck"
            );
        }
        if self.table.conflict().round().is_some() {
            self.give(Order::EndConflict);
        }
        assert!(!self.answer(500), "the questions never end");
        let foes = self.table.view().creatures.into_iter().filter(|c| c.side == Side::Foes);
        self.give(Order::Remove(foes.map(|foe| foe.id).collect()));
        self.give(order(Camp::Rest(party.to_vec(), Lodging::Safe)));
        self.give(order(Session::End { winners: Vec::new(), summary: String::new() }));
    }

    fn train(&mut self, who: CreatureId) {
        let sheet = self.table.view().creature(who).unwrap().card.sheet.clone();
        let hero: &Creature = sheet.downcast_ref().unwrap();
        if let Some(question) = compendium().question(hero.stats()) {
            let lesson =
                self.any(&question.open().map(|offer| offer.lesson.clone()).collect::<Vec<_>>());
            self.give(order(GmOrder::Teach(who, lesson)));
            self.train(who);
        }
    }
}

#[test]
fn a_campaign_of_whims_stays_in_range_and_survives_a_save_after_every_night() {
    for (level, seed) in [5, 18, 38].into_iter().zip(0..) {
        let table = RULES.clone().new_table(Generator::seeded(seed), Pace::Stepwise);
        let mut saga = Saga { table, generator: Generator::seeded(seed) };
        Switch::ALL.into_iter().for_each(|switch| saga.give(order(GmOrder::Switch(switch, true))));
        for _ in 0..4 {
            let draft = compendium().random_draft(level, &mut saga.generator);
            saga.give(Order::Enlist(draft.name.clone(), Arc::new(compendium().drafted(&draft))));
        }
        let party: Vec<CreatureId> = saga.table.view().creatures.iter().map(|c| c.id).collect();
        for _ in 0..2 {
            saga.night(&party);
            party.iter().for_each(|who| saga.train(*who));
            let saved = saga.table.save().unwrap();
            saga.table = RULES.clone().load_table(&saved, Pace::Stepwise).unwrap();
            assert!(saga.table.save().unwrap() == saved);
        }
        // The first is always absent, so never chooses sacrifice; Booster alone gives it two.
        let sheet = saga.table.view().creatures.remove(0).card.sheet;
        assert!(sheet.downcast_ref::<Creature>().unwrap().profile.level > level + 2);
    }
}
