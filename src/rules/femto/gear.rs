//! Weapons and their properties.

use crate::{
    content::record,
    named::{listed, named_enum},
};

named_enum! {
    WeaponType { Single = "Single", Dual = "Dual", Great = "Great", Ranged = "Ranged", Shield = "Shield", Unarmed = "Unarmed" }
}

named_enum! { Element { Fire = "Fire", Ice = "Ice", Lightning = "Lightning", Poison = "Poison" } }

record! {
    Weapon { name: String, types: Vec<WeaponType>, }
    optional {
        /// From -2 to 2.
        quality: i8,
        catalyst: bool,
        element: Option<Element>,
        poisoned: bool,
        /// A spell that it casts, at twice the recharge.
        bound: Option<String>,
        /// A will of its own, for the GM to play.
        unique: String,
    }
}

impl Weapon {
    /// The usual weapon of a type, with no properties.
    pub fn plain(kind: WeaponType) -> Self {
        let names = ["Sword", "Paired knives", "Greataxe", "Bow", "Shield and club", "Fists"];
        Self::with(names[kind as usize].into(), vec![kind])
    }

    /// "Great, quality +1, Fire".
    pub fn describe(&self) -> String {
        let properties = [
            (self.quality != 0).then(|| format!("quality {:+}", self.quality)),
            self.catalyst.then(|| "catalyst".into()),
            self.element.map(|element| element.to_string()),
            self.poisoned.then(|| "poisoned".into()),
            self.bound.as_ref().map(|spell| format!("spellbound: {spell}")),
            (!self.unique.is_empty()).then(|| self.unique.clone()),
        ];
        listed(self.types.iter().map(ToString::to_string).chain(properties.into_iter().flatten()))
    }
}
