//! The start and the end of a game night.

use super::*;
use crate::rules::fabula::defeat::Turnabout;

#[test]
fn only_a_hero_who_is_here_with_no_fabula_point_starts_the_night_with_one() {
    let mut scene = camp(&["Axe", "Mage", "Tinker"]);
    scene.edit("Mage", |mage| mage.fabula_points.0 = 2).begin_night(&["Axe", "Mage"]);
    assert_eq!(["Axe", "Mage", "Tinker"].map(|name| scene.fabula_of(name)), [1, 2, 0]);
    scene.edit("Axe", |axe| axe.fabula_points.0 = 0).begin_night(&["Axe"]);
    assert_eq!((scene.fabula_of("Axe"), scene.books().night.number), (0, 1));
}

#[test]
fn experience_is_five_and_the_ultima_points_and_a_share_of_the_fabula_points() {
    let mut scene = camp(&["Axe", "Mage", "Tinker", "Tyrant"]);
    scene.edit("Axe", |axe| axe.fabula_points.0 = 5).begin_night(&["Axe", "Mage"]);
    for (name, spent) in [("Axe", 5), ("Tyrant", 1)] {
        scene.call_check(name, 10, None).roll("2 3");
        (0..spent).for_each(|_| _ = scene.pick("Reroll both").roll("2 3"));
    }
    scene.pick("Keep the roll").end_night();
    // Five points between the two who came make 2, and the absent gain as much as they do.
    assert_eq!(["Axe", "Mage", "Tinker"].map(|name| scene.standing_of(name)), [(5, 8); 3]);
    assert_eq!(scene.end_night().standing_of("Axe"), (5, 8));
    assert_eq!(scene.begin_night(&["Axe"]).end_night().standing_of("Axe"), (6, 3));
}

#[test]
fn one_level_a_night_however_much_experience_there_is() {
    let mut scene = camp(&["Axe"]);
    scene.edit("Axe", |axe| axe.career.experience = 22).begin_night(&["Axe"]).end_night();
    assert_eq!(scene.standing_of("Axe"), (6, 17));
}

#[test]
fn an_absent_players_hero_gains_and_spends_no_fabula_points_and_only_surrenders() {
    let mut scene = camp(&["Axe", "Mage", "Tyrant"]);
    scene.edit("Mage", |mage| mage.fabula_points.0 = 2).begin_night(&["Axe"]);
    scene.run(Turnabout::Entrance(scene.id("Tyrant")));
    assert!(scene.call_check("Mage", 10, None).roll("2 3").is_at_ease());
    assert!(scene.knock_out("Mage").logged("Mage surrenders").is_at_ease());
    assert_eq!(["Axe", "Mage"].map(|name| scene.fabula_of(name)), [2, 2]);
    scene.end_night().affect("Mage", Effect::restore(crate::rules::fabula::terms::Pool::Hp, 5));
    assert!(scene.call_check("Mage", 10, None).roll("2 3").find("Reroll both").is_some());
}

#[test]
fn an_absent_players_hero_cannot_pay_for_a_skill_with_fabula_points() {
    let mut scene = Scene::calm("See You Later, Vanish, 3 FP");
    scene.begin_night(&["Friend"]).begin_battle();
    scene.bars("Skill", "An absent player's hero spends no Fabula Points.");
    scene.pick("Attack, Foe").roll("6 4").omits("Vanish").is("Foe", "94 HP").is("Hero", "3 FP");
    scene.end_night().turn("Hero").offers("Skill").pick("Attack, Foe").roll("6 4");
    scene.pick("Keep the roll, Vanish").is("Hero", "2 FP");
}

#[test]
fn a_hero_who_joins_during_the_night_takes_part_and_one_among_the_foes_does_not() {
    let mut scene = camp(&["Axe"]);
    scene.begin_night(&["Axe"]).add("Mage");
    let (entry, spot) = ("Tinker".into(), Spot::Near(None));
    scene.order(Order::Add { entry, side: Some(Side::Foes), spot, hidden: true });
    assert_eq!(scene.books().night.present, ["Axe", "Mage"].map(|name| scene.id(name)));
    scene.end_night();
    assert_eq!(["Mage", "Tinker"].map(|name| scene.standing_of(name)), [(5, 5), (5, 0)]);
}

#[test]
fn the_recap_has_the_gms_words_and_then_the_nights_deeds() {
    let mut scene = camp(&["Axe", "Grunt", "Grunt"]);
    scene.edit("Axe", |axe| axe.career.experience = 5).begin_night(&["Axe"]).begin_battle();
    scene.knock_out("Grunt").knock_out("Grunt 2");
    scene.run(Session::End { winners: Vec::new(), summary: " The bridge fell. ".into() });
    let recap = ["The bridge fell.", "The heroes beat: Grunt.", "Axe reached level 6."];
    assert_eq!(scene.begin_night(&["Axe"]).logged("Game night 2").books().night.recap, recap);
    assert_eq!(scene.end_night().books().night.recap, [""; 0]);
}
