//! How the AI plays, by example.

use super::*;
use crate::{
    dice::Generator,
    map::Map,
    table::{
        Ai::{self, Cunning, Plain},
        AnyTable, SceneOrder,
        Temperament::{self, *},
        Words,
    },
};

impl Scene {
    fn tempered(&mut self, name: &str, temperament: Temperament) -> &mut Self {
        self.edit(name, |it| it.profile.temperament = Some(temperament))
    }

    fn paint(&mut self, cells: &[[i32; 2]], terrain: Terrain) -> &mut Self {
        self.order(Order::Scene(SceneOrder::Terrain(cells.into(), Some(terrain))))
    }

    fn hints(&mut self, ai: Ai) -> Vec<Words> {
        let all = self.table.advise(ai, 3, &mut Generator::seeded(0));
        all.into_iter().map(|advice| advice.words.unwrap()).collect()
    }

    /// The best answer begins with these words.
    #[track_caller]
    fn advises(&mut self, ai: Ai, what: &str) -> &mut Self {
        let hints = self.hints(ai);
        assert!(hints[0].what.starts_with(what), "no \"{what}\" first in {hints:#?}");
        self
    }

    #[track_caller]
    fn because(&mut self, ai: Ai, why: &str) -> &mut Self {
        let hints = self.hints(ai);
        assert!(hints[0].why.contains(why), "no \"{why}\" first in {hints:#?}");
        self
    }

    fn heed(&mut self, ai: Ai) -> &mut Self {
        let advice = self.table.advise(ai, 1, &mut Generator::seeded(0)).remove(0);
        self.order(Order::Heed(advice))
    }

    /// The one that is declaring now, and then up to another.
    #[track_caller]
    fn after(&mut self, name: &str, labels: &str, next: &str) -> &mut Self {
        self.until(name).pick(labels).until(next)
    }
}

#[test]
fn a_temperament_is_inferred_from_the_sheet() {
    let of = |fields| sheet(fields).stats().temperament();
    assert_eq!(of(r#"held: ["Blade"]"#), Brute);
    assert_eq!(of(r#"held: ["Sling"]"#), Skirmisher);
    assert_eq!(of(r#"skills: [("Wizard", 1), ("Mind Magic", 1)]"#), Caster);
    assert_eq!(of(r#"skills: [("Wizard", 1), ("Life Magic", 1)]"#), Guardian);
    assert_eq!(of(r#"held: ["Sling"], temperament: Coward"#), Coward);
}

#[test]
fn a_routine_names_only_what_the_creature_has() {
    let routine =
        |names| build(1, &format!(r#"held: ["Blade"], temperament: Routine([{names}])"#), false);
    assert_eq!(
        routine(r#""blade""#).unwrap().profile.temperament,
        Some(Routine(vec!["Blade".into()]))
    );
    assert!(routine(r#""Blad""#).unwrap_err().contains("Blade"));
    assert!(routine("").unwrap_err().contains("at least one"));
}

#[test]
fn a_brute_takes_the_nearest_and_a_skirmisher_the_weakest() {
    for (temperament, what) in [(Brute, "Blade on Rival"), (Skirmisher, "Blade on Dummy")] {
        let mut scene = Scene::of("Fighter 5 5", "Rival 7 5, Dummy 9 7");
        scene.tempered("Fighter", temperament).injure("Dummy", Severity::Minor);
        scene.until("Fighter").advises(Plain, what);
    }
}

#[test]
fn a_brute_strikes_everybody_in_reach() {
    let mut scene = Scene::of("Fighter 5 5", "Rival 6 5, Dummy 6 6, Mage 9 5");
    assert_eq!(scene.until("Fighter").hints(Plain)[0].what, "Blade on Rival, Dummy");
}

#[test]
fn a_caster_casts_while_it_can_pay() {
    let mut scene = Scene::of("Ombeline 5 5", "Rival 9 5");
    scene.until("Ombeline").advises(Plain, "Hold Humanoid on Rival");
    scene.edit("Ombeline", |it| it.points.draw("Mana", 99)).advises(Plain, "Fire Magic on Rival");
}

#[test]
fn a_guardian_heals_first_and_then_goes_for_whoever_threatens_an_ally() {
    let mut scene = Scene::of("Ysolde 5 5, Archer 5 6", "Rival 8 8, Dummy 7 5");
    scene.train("Ysolde", "Dexterity", 3).after("Rival", "Archer", "Ysolde");
    scene.advises(Plain, "Arming Sword").because(Plain, "threatens an ally");
    assert!(scene.hints(Plain)[0].what.contains("on Rival"));
    scene.injure("Archer", Severity::Minor).advises(Plain, "Vial of Healing Blood on Archer");
}

#[test]
fn a_coward_fights_until_it_is_hurt_and_again_when_it_is_the_last() {
    let mut scene = Scene::of("Fighter 5 5, Archer 2 2", "Dummy 6 5");
    scene.tempered("Fighter", Coward).until("Fighter").advises(Plain, "Blade on Dummy");
    scene.injure("Fighter", Severity::Medium).advises(Plain, "Defend, keeping away");
    scene.injure("Archer", Severity::Fatal).advises(Plain, "Blade on Dummy");
}

#[test]
fn a_routine_goes_round() {
    let mut scene = Scene::of("Fighter 5 5", "Dummy 6 5");
    scene.give("Fighter", "Mace", 1, Stowed::Carried);
    scene.tempered("Fighter", Routine(vec!["Mace".into(), "Blade".into()]));
    for what in ["Mace", "Blade", "Mace"] {
        scene.until("Fighter").advises(Plain, what).pick("Other > Go");
    }
}

#[test]
fn both_get_up_reload_break_free_search_and_hurry() {
    for ai in [Plain, Cunning] {
        let mut scene = Scene::duel();
        scene.afflict("Fighter", Condition::Prone).until("Fighter");
        scene.advises(ai, "Blade on Dummy, getting up");

        let mut scene = Scene::of("Slinger 2 5", "Dummy 12 5");
        scene.edit("Slinger", |it| _ = it.posture.unloaded.insert("Sling".into(), 1));
        scene.until("Slinger").advises(ai, "Reload");

        let mut scene = Scene::of("Fighter 2 5", "Dummy 12 5");
        let vines = r#"(name: "Vines", effects: [Condition(Restrained)],
            escape: (skill: Lift, wins: 1, when: ByAction))"#;
        scene.edit("Fighter", |it| it.conditions.0.push(source(vines).parse().unwrap()));
        scene.until("Fighter").advises(ai, "Break free");

        Scene::duel().conceal("Dummy").until("Fighter").advises(ai, "Search");
        Scene::of("Fighter 1 5", "Dummy 24 5").until("Fighter").advises(ai, "Dash");
    }
}

#[test]
fn both_go_round_a_wall_to_a_foe_that_is_out_of_sight() {
    for (ai, name) in
        [(Plain, "Fighter"), (Cunning, "Fighter"), (Plain, "Archer"), (Cunning, "Archer")]
    {
        let mut scene =
            Scene::walled(&[[7.0, 0.0, 7.0, 10.0]], &format!("{name} 5 1"), "Dummy 9 1");
        let (_, row) = scene.until(name).heed(ai).at(name);
        assert!(row > 5, "{ai} leaves the {name} in row {row}");
    }
}

#[test]
fn both_keep_an_area_off_their_allies() {
    let breath = r#"Roll(name: "Breath", skill: "Medium Melee", damage: [Fire], range: Own,
        areas: [(Sphere(15, 0), Normal)], grips: [(dice: 2)])"#;
    for ai in [Plain, Cunning] {
        for (party, what) in [
            ("Fighter 5 5, Archer 20 1, Slinger 20 2", "Breath"),
            ("Fighter 5 5, Archer 6 6, Slinger 6 4", "Blade"),
        ] {
            let mut scene = Scene::of(party, "Dummy 6 5, Rival 7 5, Mage 7 6");
            scene.grant("Fighter", breath).afflict("Fighter", Condition::Restrained);
            scene.until("Fighter").advises(ai, what);
        }
    }
}

#[test]
fn the_cunning_give_ranked_options_with_the_menus_own_odds() {
    let mut scene = Scene::of("Fighter 5 5", "Dummy 6 5");
    let hints = scene.until("Fighter").hints(Cunning);
    assert!(hints[0].what.starts_with("Blade on Dummy") && hints[1].what.starts_with("Defend"));
    assert_eq!(hints[0].chance, scene.button("Dummy").chance);
}

#[test]
fn the_cunning_join_an_ally_on_its_target() {
    for target in ["Dummy", "Dummy 2"] {
        let mut scene = Scene::of("Slinger 5 5, Fighter 9 5", "Dummy 9 3, Dummy 9 7");
        scene.train("Slinger", "Dexterity", 1).after("Fighter", target, "Slinger");
        let best = scene.because(Cunning, "same target").hints(Cunning).remove(0);
        assert_eq!(best.what, format!("Sling on {target}"));
    }
}

#[test]
fn the_cunning_exploit_a_weakness_without_telling_of_it() {
    let mut scene = Scene::duel();
    let brand = r#"Roll(name: "Brand", skill: "Medium Melee", damage: [Fire], grips: [(dice: 1)])"#;
    scene.grant("Fighter", brand).until("Fighter").advises(Cunning, "Blade");
    scene.grant("Dummy", "Weakness(Only(Fire), Serious)");
    scene.advises(Plain, "Blade").advises(Cunning, "Brand");
    assert!(!scene.hints(Cunning)[0].why.contains("weak"));
}

#[test]
fn the_cunning_raise_a_fallen_ally() {
    let mut scene = Scene::of("Ombeline 5 5, Fighter 6 5", "Dummy 24 5");
    scene.injure("Fighter", Severity::Fatal).until("Ombeline");
    scene.advises(Cunning, "Mend Wound on Fighter").because(Cunning, "an ally is down");
}

#[test]
fn the_cunning_defend_against_an_attack_that_they_cannot_match() {
    let armor = "Defense(Physical, 6), Immune(Staggered), Immune(Grappled)";
    for (gifts, what) in [("", "Blade"), (armor, "Defend")] {
        let mut scene = Scene::of("Fighter 5 5, Archer 1 1", "Rival 6 5");
        scene.grant("Rival", gifts);
        scene.grant("Fighter", "Speed(gait: Terrestrial, base: 0, dexterity: 0, athletics: 0)");
        scene
            .train("Rival", "Medium Melee", 2)
            .after("Rival", "Fighter", "Fighter")
            .advises(Cunning, what);
    }
}

#[test]
fn the_cunning_take_high_ground() {
    let mut scene = Scene::of("Fighter 5 5", "Dummy 8 5");
    scene.paint(&[[8, 6]], Terrain { height: 1, ..default() }).until("Fighter");
    scene.because(Cunning, "high ground").heed(Cunning).asks("Fighter", "8d6", Advantage);
    assert_eq!(scene.at("Fighter"), (8, 6));
}

#[test]
fn the_cunning_take_cover_from_a_shot() {
    let mut scene = Scene::of("Slinger 5 5, Fighter 1 1", "Archer 14 7");
    scene.paint(&[[6, 7]], Terrain { cover: Cover::ThreeQuarters, ..default() });
    scene.after("Archer", "Slinger", "Slinger").because(Cunning, "cover");
}

#[test]
fn the_cunning_shoot_and_keep_out_of_a_blades_reach() {
    let mut scene = Scene::of("Archer 12 5, Slinger 1 1", "Rival 17 5");
    scene.grant("Rival", "Defense(Physical, 3)").after("Rival", "Archer", "Archer");
    scene.advises(Cunning, "Light Bow on Rival, on the move").because(Cunning, "distance");
}

#[test]
fn no_advice_depends_on_where_a_foe_hides_or_what_it_plans() {
    for ai in [Plain, Cunning] {
        let hints = [("6 5", "Archer"), ("9 5", "Defend > Go"), ("20 10", "Other > Go")].map(
            |(at, plan)| {
                let mut scene = Scene::of("Archer 5 5", &format!("Dummy 12 5, Rival {at}"));
                scene.conceal("Rival").after("Rival", plan, "Archer").hints(ai)
            },
        );
        assert!(hints[0][0].what.starts_with("Light Bow on Dummy"), "{hints:#?}");
        assert!(hints.iter().all(|other| *other == hints[0]), "{hints:#?}");
    }
}

#[test]
fn a_hiding_foe_gives_no_reasons() {
    let mut scene = Scene::duel();
    scene.until("Dummy").because(Plain, "nearest");
    assert_eq!(scene.conceal("Dummy").hints(Plain)[0].why, "");
}

#[test]
fn the_plain_take_the_worst_injury_and_the_cunning_the_best_prize() {
    Scene::duel().victory(1).advises(Plain, "Minor injury").advises(Cunning, "Stagger");
    Scene::duel().victory(4).advises(Plain, "Fatal injury").advises(Cunning, "Fatal injury");
    let mut armored = Scene::duel();
    armored.grant("Dummy", "Defense(Physical, 3)").victory(2);
    armored.advises(Plain, "Grapple").advises(Cunning, "Grapple");
}

#[test]
fn points_are_spent_when_they_matter() {
    for ai in [Plain, Cunning] {
        let mut scene = Scene::duel();
        scene.hero("Dummy", 1).victory(4).advises(ai, "Spend Destiny");
        let mut scene = Scene::duel();
        scene.hero("Dummy", 1).victory(8).advises(ai, "Go on");
        for (levels, what) in [(1, "Go on"), (4, "Use a STR point")] {
            let mut scene = Scene::duel();
            scene.hero("Dummy", 0).grant("Dummy", "SetAttribute(Str, 1)");
            scene.victory(levels).advises(ai, what);
        }
    }
}

#[test]
fn a_stalemate_is_broken_off() {
    let mut scene = Scene::duel();
    (0..12).for_each(|_| _ = scene.declare(""));
    assert_eq!(scene.advises(Plain, "Break off").heed(Plain).round(), None);
}

#[test]
fn the_rest_of_a_gauntlet_gets_the_living_up_and_leaves_one_scar() {
    let mut scene = Scene::of("Ombeline 5 5, Ysolde 5 6, Fighter 5 7", "Dummy 9 9");
    let vitals = |scene: &Scene, name| scene.table.vitals(scene.id(name)).unwrap();
    let (fresh, knight) = (vitals(&scene, "Ombeline"), vitals(&scene, "Ysolde"));
    scene.injure("Ombeline", Severity::Medium).edit("Ombeline", |it| it.points.draw("Mana", 3));
    scene.injure("Ysolde", Severity::Fatal).afflict("Ysolde", Condition::Unconscious);
    scene.injure("Fighter", Severity::Complete);
    let lost = fresh.reserves.iter().zip(vitals(&scene, "Ombeline").reserves);
    let lost: Vec<i32> = lost.map(|(was, is)| was.1 - is.1).collect();
    assert!(lost[0] >= 2 && lost[1..] == [3, 0, 0, 0], "{lost:?}");
    assert!(vitals(&scene, "Ysolde").dropped && !knight.dropped);

    let all = ["Ombeline", "Ysolde", "Fighter"];
    let resting = all.map(|name| scene.id(name));
    scene.order(Order::Rest(resting.into()));
    assert_eq!(vitals(&scene, "Ombeline"), fresh);
    assert_eq!(all.map(|name| scene.injuries(name)), [vec![], vec![1], vec![5]]);
    assert!(!vitals(&scene, "Ysolde").dropped && !scene.is("Ysolde", Condition::Prone));
    assert_eq!(scene.held("Ysolde").len(), 2);
}

#[test]
fn the_rest_of_a_gauntlet_lifts_a_curse_and_leaves_a_lasting_gift() {
    use crate::rules::fogent::{effect::Effect, lasting::Lasting, terms::Attribute};

    let mut scene = Scene::of("Fighter 5 5", "Dummy 9 9");
    let (who, lastings) = (scene.id("Fighter"), [("Curse", -1), ("Gift", 1)]);
    scene.edit("Fighter", |hero| {
        hero.conditions.0.extend(lastings.map(|(name, by)| Lasting {
            effects: vec![Effect::AdjustAttribute(Attribute::Str, by)],
            ..Lasting::with(name.into())
        }));
    });
    scene.order(Order::Rest(vec![who]));
    let left = scene.sheet("Fighter").conditions.0;
    assert_eq!(left.iter().map(|it| &it.name).collect::<Vec<_>>(), ["Gift"]);
}

#[test]
fn the_dungeon_is_a_sound_map() {
    let map: Map = source(include_str!("../../../../assets/arenas/dungeon.ron")).parse().unwrap();
    assert_eq!((map.fault(), map.size), (None, Vec2::splat(30.0)));
}
