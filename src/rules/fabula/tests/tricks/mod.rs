//! Every built-in creature's trick, in a test that is named after it. A creature's damage is the
//! High Roll, plus its attack's, plus 5 for every twenty levels.

mod beasts;
mod constructs;
mod demons;
mod elementals;
mod humanoids;
mod monsters;
mod plants;
mod roll_call;
mod undead;

use super::{kit::compendium, *};
use crate::rules::fabula::terms::DamageType::{
    Air, Bolt, Dark, Earth, Fire, Ice, Light, Physical, Poison,
};

const FORBIDDEN: &str = "Cannot do that this turn.";
const UNSEEN: &str = "They have vanished from sight.";

/// Hero with a hammer and Friend with a crossbow go first against the creature or phase, which is
/// called It. A Villain has no Ultima Points, so nobody is offered a reroll.
fn versus(form: &str) -> Scene {
    meet(form, &["Hero", "Friend"])
}

/// The same, with Foe on its side.
fn escorted(form: &str) -> Scene {
    meet(form, &["Hero", "Friend", "Foe"])
}

fn meet(form: &str, cast: &[&str]) -> Scene {
    let mut scene = Scene::plain(cast);
    let mut designs = compendium().designs.values();
    let design = designs
        .find(|npc| npc.name == form || npc.phases.iter().any(|phase| phase.name == form))
        .unwrap();
    scene.add(&design.name).edit(&design.name, |it| it.part.ultima_points = 0);
    for earlier in [design].into_iter().chain(&design.phases).take_while(|npc| npc.name != form) {
        scene.knock_out(&earlier.name);
    }
    scene.change(form, Change::Name("It".into()));
    scene.give("Hero", "Iron Hammer").give("Friend", "Crossbow");
    scene.order(Order::BeginConflict).pick("Heroes go first");
    scene
}

impl Scene {
    /// It picks these on its next turn. A check shows 6 and 5, which hits with a High Roll of 6.
    #[track_caller]
    fn does(&mut self, labels: &str) -> &mut Self {
        let rolls = matches!(self.acts("It", labels).table.view().prompt, Prompt::Roll(_));
        if rolls { self.roll("6 5") } else { self }
    }

    /// Hits It on the hero's next turn: 16 damage from Hero, or 18 from Friend.
    #[track_caller]
    fn strikes(&mut self, hero: &str) -> &mut Self {
        self.acts(hero, "Attack, It").roll("10 9")
    }

    /// Hero pays 20 MP to hit It with a spell, for 35 bolt damage.
    #[track_caller]
    fn blasts(&mut self) -> &mut Self {
        self.give("Hero", "Thunderbolt").acts("Hero", "Spell, It").roll("10 9")
    }

    #[track_caller]
    fn loses_a_turn(&mut self, name: &str) -> &mut Self {
        self.turn(name).bars("Attack", LOST_ACTION)
    }

    #[track_caller]
    fn musters(&mut self, entry: &str, count: usize) -> &mut Self {
        let all = self.table.view().creatures;
        assert_eq!(all.iter().filter(|one| one.name.starts_with(entry)).count(), count, "{entry}");
        self
    }
}
