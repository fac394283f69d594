//! The few phrases that mean only one thing, in English and Portuguese. Anything else is `None`.

use crate::rules::fabula::{
    ability::{Cost, Targets},
    terms::{DamageType, Status},
};

/// Lower-case words, numbers and signs: "【HR+15】" is `hr`, `+`, `15`.
fn tokens(text: &str) -> Vec<String> {
    let spaced = text.to_lowercase().replace(['+', '＋'], " + ").replace('×', " x ");
    let mut tokens: Vec<String> = Vec::new();
    let mut last = ' ';
    for letter in spaced.chars() {
        let goes_on = last.is_alphanumeric() && last.is_numeric() == letter.is_numeric();
        match tokens.last_mut() {
            Some(token) if goes_on && letter.is_alphanumeric() => token.push(letter),
            _ if letter.is_alphanumeric() || letter == '+' => tokens.push(letter.into()),
            _ => {}
        }
        last = letter;
    }
    tokens
}

fn is_one_of(word: &str, words: &str) -> bool {
    words.split(' ').any(|one| one == word)
}

fn damage_type(word: &str) -> Option<DamageType> {
    const OTHER_NAMES: [&str; 9] =
        ["físico", "wind ar", "raio", "trevas", "terra", "fogo", "gelo", "luz", "veneno"];
    let mut all = DamageType::TYPED.into_iter().zip(OTHER_NAMES);
    all.find(|(kind, others)| word == kind.name() || is_one_of(word, others)).map(|(kind, _)| kind)
}

#[derive(Debug, PartialEq)]
pub struct Damage {
    pub amount: u16,
    pub high_roll: bool,
    pub kind: Option<DamageType>,
}

/// A spell's damage, if its text deals damage once, at once, and on no condition.
pub fn damage(text: &str) -> Option<Damage> {
    let sentences: Vec<Vec<String>> = text.split(['.', '!', ';']).map(tokens).collect();
    let mut found = sentences.iter().flat_map(|words| {
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let has = |any| words.iter().any(|word| is_one_of(word, any));
        // A fixed amount may be the price that the caster pays.
        let hedged = |damage: &Damage| has(HEDGES) || (!damage.high_roll && has(CASTER));
        let each = (0..words.len()).filter_map(|at| damage_at(&words[at..]));
        each.map(|damage| (hedged(&damage), damage)).collect::<Vec<_>>()
    });
    let high_rolls = sentences.iter().flatten().filter(|word| is_one_of(word, "hr ra")).count();
    let (hedged, damage) = found.next()?;
    (!hedged && found.next().is_none() && high_rolls == usize::from(damage.high_roll))
        .then_some(damage)
}

/// Words that put a sentence's effect on a condition, or at another time.
const HEDGES: &str = "if when whenever unless while until instead next turn round attacks \
                      se quando enquanto turno rodada ataques";

const CASTER: &str = "you it caster user self você";

fn damage_at(words: &[&str]) -> Option<Damage> {
    let (high_roll, amount, rest) = match words {
        ["hr" | "ra", "+", amount, rest @ ..] => (true, amount, rest),
        ["suffer" | "suffers" | "take" | "takes" | "deals" | "sofre", amount, rest @ ..] => {
            (false, amount, rest)
        }
        _ => return None,
    };
    let amount = amount.parse().ok().filter(|amount| *amount <= 5000)?;
    let belongs = |word: &&&str| {
        damage_type(word).is_some() || is_one_of(word, "damage points of or dano de pontos ou")
    };
    let phrase: Vec<&str> = rest.iter().take_while(belongs).copied().collect();
    phrase.iter().find(|word| is_one_of(word, "damage dano"))?;
    let kinds: Vec<DamageType> = phrase.iter().filter_map(|word| damage_type(word)).collect();
    let kind = if let [only] = kinds[..] { Some(only) } else { None };
    (high_roll || kind.is_some()).then_some(Damage { amount, high_roll, kind })
}

#[derive(Debug, PartialEq)]
pub enum Rider {
    Multi(u8),
    AgainstMagicDefense,
    Inflicts(Vec<Status>),
}

/// What a sentence adds to an attack, if it says that and nothing more.
pub fn rider(sentence: &str) -> Option<Rider> {
    const FILLER: &str = "this the attack has each target targets hit by on a and is against";
    let mut words = tokens(sentence);
    words.retain(|word| !is_one_of(word, FILLER));
    let status = |word: &&str| Status::ALL.into_iter().find(|status| status.name() == *word);
    match &words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["multi", most] => most.parse().ok().filter(|most| *most > 1).map(Rider::Multi),
        ["magic", "defense"] | ["magic", "defense", "instead", "of", "defense"] => {
            Some(Rider::AgainstMagicDefense)
        }
        ["suffers" | "suffer" | "inflicts", all @ ..] if !all.is_empty() => {
            all.iter().map(status).collect::<Option<_>>().map(Rider::Inflicts)
        }
        _ => None,
    }
}

/// "10", or "10 × T".
pub fn cost(text: &str) -> Option<Cost> {
    let mut words = tokens(text);
    words.retain(|word| !is_one_of(word, "mp pm x per por"));
    match &words[..] {
        [mp] if mp == "0" => Some(Cost::Free),
        [mp] => mp.parse().ok().map(Cost::Mp),
        [mp, each] if is_one_of(each, "t xt target a xa alvo") => mp.parse().ok().map(Cost::MpEach),
        _ => None,
    }
}

pub fn up_to(most: u8) -> Targets {
    if most == 1 { Targets::One } else { Targets::UpTo(most) }
}

pub fn targets(text: &str) -> Option<Targets> {
    const NUMBERS: [&str; 5] =
        ["one um uma", "two dois duas", "three três", "four quatro", "five cinco"];
    let words = tokens(text);
    let has = |any| words.iter().any(|word| is_one_of(word, any));
    let number = |word: &String| {
        let spelt = (1..).zip(NUMBERS).find(|(_, names)| is_one_of(word, names));
        spelt.map(|(number, _)| number).or(word.parse().ok()).filter(|number| *number > 0)
    };
    let number = words.iter().filter_map(number).max().map(up_to);
    let many = has("any all every qualquer todos todas").then_some(Targets::Any);
    number.or(many).or(has("self você si").then_some(Targets::User))
}
