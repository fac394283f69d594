//! The Arcanist's skills.

use super::*;

#[test]
fn arcane_circle_follows_a_later_dismissal_with_a_free_spell_of_five_mp_a_level() {
    let mut scene = Scene::brawl("Arcane Circle 2, Gate, Staff, Ignis, Flare");
    scene.pick("Skill, Go").acts("Friend", "Other");
    scene.acts("Hero", "Skill, Let the Gate go, Go, Cast a spell");
    scene.bars("Flare", "It may cost 10 MP at most.").pick("Foe").roll("6 4");
    scene.took("Foe", "21 fire").is("Hero", "50 MP").awaits("Hero").offers("Attack");
    scene.pick("Skill, Go, Dismiss the Gate, Let the Gate go, Go").awaits("Foe");
}

#[test]
fn arcane_circle_needs_an_arcane_weapon() {
    let mut scene = Scene::brawl("Arcane Circle 2, Gate, Ignis");
    scene.pick("Skill, Go").acts("Hero", "Skill, Let the Gate go, Go").omits("Cast a spell");
}

#[test]
fn arcane_regeneration_restores_five_hp_a_level_on_summoning() {
    Scene::brawl("Arcane Regeneration 2, Gate, 60 HP").pick("Skill, Go").is("Hero", "70 HP");
}

#[test]
fn bind_and_summon_binds_one_arcanum_and_summons_it_for_an_action_and_forty_mp() {
    let mut scene = Scene::brawl("Bind and Summon");
    scene.tries_picks("Bind and Summon", "Gate, Wheel").pick("Skill").omits("Summon the Wheel");
    scene.pick("Summon the Gate, Go, End the turn").awaits("Foe");
    scene.is("Hero", "60 MP, 11 Magic Defense");
    scene.give("Hero", "Wheel").acts("Hero", "Skill").omits("Summon the Wheel");
}

#[test]
fn emergency_arcanum_takes_five_mp_a_level_off_a_summoning_in_crisis() {
    for (hp, mp) in [("51 HP", "60 MP"), ("50 HP", "90 MP")] {
        Scene::brawl("Emergency Arcanum 6, Gate").give("Hero", hp).pick("Skill, Go").is("Hero", mp);
    }
}

#[test]
fn ritual_arcanism_rolls_willpower_twice() {
    opens_rituals("Ritual Arcanism", Discipline::Arcanism, "WLP + WLP");
}
