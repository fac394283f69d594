//! What a map is stocked with. All of it is for the GM alone, and none of it names a game's rule.

use bevy::math::{Rect, Vec2};

use super::{Map, Shape};
use crate::{content::record, named::named_enum};

record! {
    /// A room of the key. Its number is its place in the map's list, from 1.
    Note {
        at: Vec2,
    }
    optional {
        title: String,
        text: String,
        /// For the players, when the GM shows it.
        read_aloud: String,
    }
}

record! {
    /// An encounter that lies hidden until it is sprung.
    Ambush {
        at: Vec2,
        /// Bestiary entries, one for each creature.
        foes: Vec<String>,
    }
    optional {
        name: String,
        /// It is what the dungeon is about: winning it ends a solo delve.
        focal: bool,
    }
}

named_enum! {
    /// How hard a check is. Each game has its own number for it.
    #[derive(Default)]
    Challenge {
        Easy = "Easy",
        #[default]
        Normal = "Normal",
        Hard = "Hard",
        VeryHard = "Very hard",
    }
}

named_enum! {
    /// What a check calls on. Each game has its own attributes for it.
    #[derive(Default)]
    Aptitude {
        #[default]
        Agility = "Agility",
        Strength = "Strength",
        Wits = "Wits",
        Will = "Will",
        Stealth = "Stealth",
        Charm = "Charm",
    }
}

named_enum! {
    /// How much something hurts. Each game has its own damage for it.
    #[derive(Default)]
    Harm {
        None = "None",
        #[default]
        Minor = "Minor",
        Heavy = "Heavy",
        Massive = "Massive",
    }
}

record! {
    /// It stops the first hero to step on it, who makes a check or is harmed.
    Trap {
        shape: Shape,
        name: String,
    }
    optional {
        text: String,
        aptitude: Aptitude,
        challenge: Challenge,
        harm: Harm,
    }
}

named_enum! {
    /// Each game has its own sum for it, by the party's level.
    #[derive(Default)]
    Worth {
        None = "No money",
        #[default]
        Small = "Small",
        Fair = "Fair",
        Rich = "Rich",
    }
}

record! {
    Treasure {
        at: Vec2,
        name: String,
    }
    optional {
        worth: Worth,
        /// Whatever is there besides money.
        text: String,
    }
}

record! {
    /// A threat clock that goes on the table with the map.
    Danger {
        name: String,
        sections: u8,
    }
    optional {
        /// What happens when it is full.
        text: String,
    }
}

impl Map {
    /// Where a trap's marker goes: in its middle, unless that would hide what it guards.
    pub fn mark_of(&self, trap: &Trap) -> Vec2 {
        let bounds = trap.shape.bounds();
        let is_clear = |at: &Vec2| self.treasures.iter().all(|it| it.at.distance(*at) > 0.9);
        if is_clear(&bounds.center()) {
            return bounds.center();
        }
        let near = Rect::from_center_half_size(bounds.center(), Vec2::splat(2.0));
        trap.shape.squares(near).into_iter().find(is_clear).unwrap_or(bounds.min)
    }
}
