//! The rules by example: cast a fight, declare a turn, type the dice, read the outcome.

mod content;
mod delves;
mod dungeons;
mod helplessness;
mod heroes;
mod manual;
pub mod meddling;
mod mind;
mod minions;
mod rivals;
mod rolls;
mod scene;
mod skills;
mod turns;
mod weapons;

use std::sync::LazyLock;

use self::scene::{Scene, cast, fight};
use super::{
    arena::{Method, Switch},
    compendium::Compendium,
    creature::{Fate::*, Nature},
    orders::{GmOrder, Rest},
    schema::Design,
};
use crate::{content::Source, games, table::Ruleset};

static RULES: LazyLock<Ruleset> = LazyLock::new(|| rules("[]").unwrap());

fn source(text: &str) -> Source {
    Source::decode("test.ron", text.as_bytes()).unwrap()
}

fn rules(extra: &str) -> Result<Ruleset, String> {
    games::find("femto").unwrap().rules(&[source(extra)]).map_err(|problems| problems.to_string())
}

fn compendium() -> &'static Compendium {
    RULES.content().downcast_ref().unwrap()
}

/// Skills are written as `"Slam, Blast/undead"`, with their picks; the rest as in a content file.
fn design(name: &str, skills: &str, fields: &str) -> Design {
    let taken = skills.split(", ").filter(|skill| !skill.is_empty()).map(|skill| {
        let parts: Vec<&str> = skill.split('/').collect();
        format!("(name: {:?}, picks: {:?}),", parts[0], &parts[1..])
    });
    let taken: String = taken.collect();
    source(&format!("(name: {name:?}, icon: Sword, skills: [{taken}], {fields})")).parse().unwrap()
}
