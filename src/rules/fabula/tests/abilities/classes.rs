//! What each class lists, and what it gives for free.

use super::*;
use crate::rules::fabula::{
    creature::Nature,
    knack::Knack,
    passive::Passive,
    terms::Attribute::{Ins, Wlp},
};

#[test]
fn the_books_lists_are_whole() {
    let all = compendium();
    let heroic = all.skills.values().filter(|skill| skill.heroic.is_some()).count();
    let spells = ["Elementalist", "Entropist", "Spiritist", "Creature"]
        .map(|list| all.spells.values().filter(|spell| spell.class == list).count());
    assert_eq!((all.classes.values().count(), all.arcana.values().count(), heroic), (15, 9, 31));
    assert_eq!(spells, [12, 12, 12, 15]);
}

#[test]
fn each_class_has_five_skills_with_the_books_most_levels() {
    // In the alphabet's order, as the book lists them.
    for (class, levels) in [
        ("Arcanist", [4, 2, 1, 6, 1]),
        ("Chimerist", [5, 1, 1, 1, 10]),
        ("Darkblade", [5, 1, 1, 3, 5]),
        ("Elementalist", [3, 10, 3, 1, 4]),
        ("Entropist", [5, 10, 1, 1, 4]),
        ("Fury", [5, 1, 4, 5, 5]),
        ("Guardian", [1, 5, 1, 5, 1]),
        ("Loremaster", [3, 5, 1, 6, 1]),
        ("Orator", [4, 6, 2, 2, 1]),
        ("Rogue", [5, 3, 3, 1, 5]),
        ("Sharpshooter", [1, 1, 5, 4, 4]),
        ("Spiritist", [2, 1, 10, 1, 1]),
        ("Tinkerer", [1, 5, 2, 5, 5]),
        ("Wayfarer", [5, 4, 3, 2, 1]),
        ("Weaponmaster", [1, 4, 3, 1, 4]),
    ] {
        let skills = compendium().skills.values().filter(|s| s.class.as_deref() == Some(class));
        assert_eq!(skills.map(|skill| skill.most_levels()).collect::<Vec<_>>(), levels, "{class}");
    }
}

#[test]
fn a_choice_of_effects_is_summed_up_with_its_shared_words_said_once() {
    for (spell, summary) in [
        ("Awaken", "20 MP, one target: DEX or INS or MIG or WLP one size up"),
        ("Torpor", "5 MP each, up to 3 targets: slow or weak"),
        (
            "Elemental Shroud",
            "5 MP each, up to 3 targets: resists air or bolt or earth or fire or ice",
        ),
    ] {
        assert_eq!(compendium().spells.get(spell).unwrap().summary(), summary);
    }
}

#[test]
fn each_class_gives_its_free_benefits() {
    let martial = ["Waraxe", "Pistol", "Brigandine", "Runic Shield"];
    let blank = Scene::calm("").sheet("Hero");
    for (class, benefits) in [
        ("Arcanist", "5 MP"),
        ("Chimerist", "5 MP, Ritualism"),
        ("Darkblade", "5 HP, Waraxe, Brigandine"),
        ("Elementalist", "5 MP, Ritualism"),
        ("Entropist", "5 MP, Ritualism"),
        ("Fury", "5 HP, Waraxe, Brigandine"),
        ("Guardian", "5 HP, Brigandine, Runic Shield"),
        ("Loremaster", "5 MP"),
        ("Orator", "5 MP"),
        ("Rogue", "2 IP"),
        ("Sharpshooter", "5 HP, Pistol, Runic Shield"),
        ("Spiritist", "5 MP, Ritualism"),
        ("Tinkerer", "2 IP, Projects"),
        ("Wayfarer", "2 IP"),
        ("Weaponmaster", "5 HP, Waraxe, Runic Shield"),
    ] {
        let mut hero = blank.clone();
        hero.profile.nature = Nature::Hero { classes: Vec::new() };
        hero.set_class(compendium().classes.get(class).unwrap(), 5);
        let stats = hero.stats();
        let pools = [(Score::MaxHp, 55, "HP"), (Score::MaxMp, 55, "MP"), (Score::MaxIp, 6, "IP")];
        let pools = pools.map(|(score, base, pool)| (stats.by_the_book(score) - base, pool));
        let mut has: Vec<String> =
            pools.iter().filter(|(n, _)| *n != 0).map(|(n, pool)| format!("{n} {pool}")).collect();
        let usable =
            |name: &&str| stats.cannot_equip(compendium().wares.get(name).unwrap()).is_none();
        has.extend(martial.into_iter().filter(usable).map(String::from));
        let ritualism = stats.has(Passive::Ritual(Discipline::Ritualism, [Ins, Wlp]));
        has.extend(ritualism.then(|| "Ritualism".into()));
        has.extend(stats.can(Knack::Projects).then(|| "Projects".into()));
        assert_eq!(has.join(", "), benefits, "{class}");
    }
}

#[test]
fn each_heroic_skill_asks_for_the_books_mastery() {
    for (class, skills) in [
        ("Arcanist", "Arcane Echoes, Revelation"),
        ("Chimerist", "Chimeric Mastery, Powerful Spell"),
        ("Darkblade", "Adversity, Heartbreaker"),
        ("Elementalist", "Powerful Spell, Volcano"),
        ("Entropist", "Comet, Powerful Spell"),
        ("Fury", "Monkey Grip, Powerful Strike"),
        ("Guardian", "Rampart, Unbreakable"),
        ("Loremaster", "Mathemagic, Predictable!"),
        ("Orator", "Disarming Rhetoric, Repetition"),
        ("Rogue", "Pillage, Vanish"),
        ("Sharpshooter", "Perfect Aim, Powerful Shot"),
        ("Spiritist", "Hope, Powerful Spell"),
        ("Tinkerer", "Deep Pockets, Upgrade"),
        ("Wayfarer", "Heroic Companion, Status Immunity"),
        ("Weaponmaster", "Powerful Strike, Tempest Strike"),
    ] {
        let all = compendium().skills.values();
        let opened = all.filter(|skill| skill.heroic.iter().flatten().any(|own| own == class));
        assert_eq!(crate::named::listed(opened.map(|skill| &skill.name)), skills);
    }
}
