//! Things on maps. Each is drawn once, and painted in colour or as line art.

pub mod country;
mod figures;
mod fittings;
mod household;
mod outdoors;
mod pen;
pub mod places;
mod shrine;
pub mod signs;
mod stores;
mod wild;

use std::sync::LazyLock;

pub use fittings::{MISSING, obstacle, stairs};
pub use pen::Drawing;

use super::palette::{mix, rgb};
use crate::map::{Furniture, Rgb};

const WOOD: Rgb = rgb(0x9a6a3c);
const PALE_WOOD: Rgb = rgb(0xbb8f58);
const DARK_WOOD: Rgb = rgb(0x654226);
const STONE: Rgb = rgb(0x8f929c);
const PALE_STONE: Rgb = rgb(0xbcbdc2);
const DARK_STONE: Rgb = rgb(0x62646e);
const IRON: Rgb = rgb(0x50555f);
const STEEL: Rgb = rgb(0xb8c1cc);
const GOLD: Rgb = rgb(0xe8b84a);
const CRIMSON: Rgb = rgb(0x9e3038);
const BLUE: Rgb = rgb(0x3f6294);
const GREEN: Rgb = rgb(0x5b7a48);
const LINEN: Rgb = rgb(0xe8dfc8);
const BURLAP: Rgb = rgb(0xc0a470);
const WATER: Rgb = rgb(0x4c9ab8);
/// A hole, which is black in line art too.
const PIT: Rgb = rgb(0x15141a);

impl Drawing {
    pub fn of(kind: Furniture) -> &'static Self {
        static ALL: LazyLock<[Drawing; Furniture::ALL.len()]> =
            LazyLock::new(|| Furniture::ALL.map(|kind| Drawing::by(artist(kind))));
        &ALL[kind as usize]
    }
}

fn artist(kind: Furniture) -> fn(&mut Drawing) {
    use Furniture::*;
    match kind {
        Table => household::table,
        RoundTable => household::round_table,
        Chair => household::chair,
        Bench => household::bench,
        Bed => household::bed,
        Bedroll => household::bedroll,
        Bookshelf => household::bookshelf,
        Desk => household::desk,
        Rug => household::rug,
        Throne => household::throne,
        Chest => stores::chest,
        Crate => stores::wooden_crate,
        Barrel => stores::barrel,
        Sacks => stores::sacks,
        Urn => stores::urn,
        Coins => stores::coins,
        WeaponRack => stores::weapon_rack,
        Anvil => stores::anvil,
        Cauldron => stores::cauldron,
        Cage => stores::cage,
        Altar => shrine::altar,
        Statue => shrine::statue,
        Sarcophagus => shrine::sarcophagus,
        Fountain => shrine::fountain,
        Well => shrine::well,
        MagicCircle => shrine::magic_circle,
        Brazier => shrine::brazier,
        Campfire => wild::campfire,
        Candles => shrine::candles,
        Grate => fittings::grate,
        Trapdoor => fittings::trapdoor,
        Bones => wild::bones,
        Rubble => wild::rubble,
        Boulder => wild::boulder,
        Stalagmites => wild::stalagmites,
        Crystals => wild::crystals,
        Mushrooms => wild::mushrooms,
        Web => wild::web,
        Tree => outdoors::tree,
        Pine => outdoors::pine,
        Palm => outdoors::palm,
        Bush => outdoors::bush,
        Reeds => outdoors::reeds,
        Log => outdoors::log,
        Track => outdoors::track,
    }
}
