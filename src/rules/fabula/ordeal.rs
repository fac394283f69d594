//! A dungeon's checks and treasure, in this game's terms.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Next, Step,
    arena::Arena,
    check::DIFFICULTIES,
    danger::Danger,
    effect::Effect,
    event::{Act, Event},
    gear::{Keepsake, Ware},
    landing::Deliver,
    loot::{Claim, Spoils},
    outcome::Opposition,
    rolling::{Check, Purpose},
    terms::{Attribute, DamageType, Formula, Severity},
    trial::GroupCheck,
};
use crate::{
    map::{Aptitude, Challenge, Harm, Worth},
    table::{CreatureId, Direction, Find, Flow, Ordeal, Stake},
};

fn formula(aptitude: Aptitude) -> Formula {
    use Attribute::{Dex, Ins, Mig, Wlp};
    match aptitude {
        Aptitude::Agility => [Dex, Ins],
        Aptitude::Strength => [Mig, Mig],
        Aptitude::Wits => [Ins, Ins],
        Aptitude::Will => [Mig, Wlp],
        Aptitude::Stealth => [Dex, Dex],
        Aptitude::Charm => [Ins, Wlp],
    }
}

fn severity(harm: Harm) -> Option<Severity> {
    [None, Some(Severity::Minor), Some(Severity::Heavy), Some(Severity::Massive)][harm as usize]
}

pub fn damage(harm: Harm, level: u8) -> Option<Effect> {
    severity(harm).map(|it| Effect::damage(it.damage(level), DamageType::Physical))
}

pub fn terms(aptitude: Aptitude, challenge: Challenge, harm: Harm) -> String {
    let ([first, second], difficulty) = (formula(aptitude), DIFFICULTIES[challenge as usize].0);
    let harm = severity(harm).map(|it| format!(", or {} damage", it.name().to_lowercase()));
    format!("{first} + {second} against {difficulty}{}", harm.unwrap_or_default())
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Venture {
    /// With its supporters.
    Brave(Ordeal, Vec<CreatureId>),
    Judged(Stake, bool),
    Unearth(Find),
    /// The coin goes evenly to the party, and the items to this hero.
    ShareOut(CreatureId),
}

pub fn venture(In(venture): In<Venture>, mut arena: Arena) -> Next {
    let steps: Vec<Step> = match venture {
        Venture::Brave(Ordeal { who, name, aptitude, challenge, harm, stake }, helpers) => {
            let (formula, level) = (formula(aptitude), arena.stats(who)?.profile.level);
            let hurt = damage(harm, level)
                .map(|it| Step::from(Danger::new(Deliver::new(None, &name, &[who], &[it]))));
            let purpose = Purpose::Contest {
                opposition: Opposition::Difficulty(DIFFICULTIES[challenge as usize].0),
                won: vec![Venture::Judged(stake, true).into()],
                lost: hurt.into_iter().chain([Venture::Judged(stake, false).into()]).collect(),
            };
            arena.log.tell(Event::Acted {
                who,
                act: Act::Check(name, formula),
                targets: Vec::new(),
            });
            let check = Check { who, formula, modifier: 0, purpose };
            vec![if helpers.is_empty() {
                check.into()
            } else {
                GroupCheck::new(check, helpers).into()
            }]
        }
        Venture::Judged(stake, passed) => {
            arena.table.give(Direction::Judged(stake, passed));
            return None;
        }
        Venture::Unearth(Find { name, text, worth, finder }) => {
            let share = match worth {
                Worth::None => None,
                Worth::Small => Some(10),
                Worth::Fair => Some(25),
                Worth::Rich => Some(50),
            };
            let is_a_thing = !text.trim().is_empty() || share.is_none();
            let keepsake = Claim::Add(Ware::Keepsake(Keepsake { text, ..Keepsake::with(name) }));
            let steps = [
                share.map(|share| Spoils::Chest(share).into()),
                is_a_thing.then(|| keepsake.into()),
                finder.map(|who| Venture::ShareOut(who).into()),
            ];
            steps.into_iter().flatten().collect()
        }
        Venture::ShareOut(who) => {
            let loot = arena.ledger.loot.as_ref()?;
            let items = loot.wares.iter().map(|_| Claim::Give(0, who));
            let coin = (loot.zenit > 0).then(|| Claim::Split(arena.party()));
            items.chain(coin).map(Step::from).collect()
        }
    };
    Some(Flow::Then(steps))
}
