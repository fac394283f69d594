//! Name tables, and prompts for making a world together.

use std::sync::LazyLock;

use serde::Deserialize;

use super::LandmarkKind;
use crate::{content::read_built_in, dice::Generator};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lore {
    settlement_starts: Vec<String>,
    settlement_ends: Vec<String>,
    region_starts: Vec<String>,
    region_ends: Vec<String>,
    site_starts: Vec<String>,
    ruins: Vec<String>,
    caves: Vec<String>,
    towers: Vec<String>,
    shrines: Vec<String>,
    given_names: Vec<String>,
    family_names: Vec<String>,
    pub prompts: Vec<Prompt>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prompt {
    pub topic: String,
    pub question: String,
    pub ideas: Vec<String>,
}

fn joined(parts: [&[String]; 2], between: &str, generator: &mut Generator) -> String {
    parts.map(|words| generator.pick(words).map_or("", String::as_str)).join(between)
}

impl Lore {
    pub fn get() -> Result<&'static Self, String> {
        static LORE: LazyLock<Result<Lore, String>> =
            LazyLock::new(|| read_built_in("worlds/lore.ron"));
        LORE.as_ref().map_err(String::clone)
    }

    pub fn place(&self, kind: LandmarkKind, generator: &mut Generator) -> String {
        let ends = match kind {
            LandmarkKind::Village | LandmarkKind::Town | LandmarkKind::City => {
                return joined([&self.settlement_starts, &self.settlement_ends], "", generator);
            }
            LandmarkKind::Ruin => &self.ruins,
            LandmarkKind::Cave => &self.caves,
            LandmarkKind::Tower => &self.towers,
            LandmarkKind::Shrine | LandmarkKind::Wonder => &self.shrines,
            LandmarkKind::Camp => &vec!["Camp".to_owned()],
        };
        joined([&self.site_starts, ends], " ", generator)
    }

    pub fn region(&self, generator: &mut Generator) -> String {
        format!("The {}", joined([&self.region_starts, &self.region_ends], " ", generator))
    }

    pub fn person(&self, generator: &mut Generator) -> String {
        joined([&self.given_names, &self.family_names], " ", generator)
    }
}
