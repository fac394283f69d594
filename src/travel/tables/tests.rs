use std::collections::BTreeSet;

use super::*;
use crate::{
    content::built_in,
    travel::{Biome, Medium, Threat},
};

fn read(text: &str) -> Result<Tables, String> {
    let source = Source { path: "own.ron".into(), text: text.into() };
    assert!(Tables::are_in(&source));
    let find = |name: &str| match name {
        "Wolf" => Ok(()),
        _ => Err(Miss::new("creature", name, ["Wolf"].into_iter())),
    };
    Tables::read(&[source], find).map_err(|problems| problems.to_string())
}

fn own() -> Tables {
    let files = built_in().into_iter().filter(|(path, _)| path.starts_with("travel"));
    let files: Vec<_> = files.map(|(path, bytes)| Source::decode(path, bytes).unwrap()).collect();
    Tables::read(&files, |name| panic!("{name} is in one game only")).unwrap()
}

fn in_the(biome: Biome) -> Situation {
    Situation { biome, threat: biome.threat(), region: None, medium: Medium::Land, level: 5 }
}

const NESTED: &str = r#"[ // Mine.
    Table(name: "Dangers", entries: [
        (name: "Rain", weight: 2, does: Nothing),
        (name: "Woods", weight: 6, does: Table("woods")),
        (name: "Patrol", regions: ["The  march"], does: Nothing),
        (name: "Dragon", levels: (20, 50), threats: [Medium], by: [Air], does: Nothing),
    ]),
    Table(name: "Woods", entries: [
        (name: "Wolves", terrains: [Forest], weight: 2, does: Foes(creatures: ["Wolf"])),
        (name: "Pit", terrains: [Forest], does: Nothing),
    ]),
]"#;

#[test]
fn weights_multiply_through_nesting_and_filters_shut_entries_out() {
    let tables = read(NESTED).unwrap();
    let chances = |situation: Situation| {
        let all = tables.chances(Omen::Danger, &situation).into_iter();
        crate::named::listed(all.map(|(lot, chance)| format!("{} {chance:.2}", lot.name)))
    };
    assert_eq!(chances(in_the(Biome::Forest)), "Rain 0.25, Wolves 0.50, Pit 0.25");
    assert_eq!(chances(in_the(Biome::Hills)), "Rain 1.00");
    let region = Some("the March".into());
    assert_eq!(chances(Situation { region, ..in_the(Biome::Hills) }), "Rain 0.67, Patrol 0.33");
    let aloft = |level, biome| chances(Situation { level, medium: Medium::Air, ..in_the(biome) });
    assert_eq!(aloft(20, Biome::Hills), "Rain 0.67, Dragon 0.33");
    assert_eq!([aloft(19, Biome::Hills), aloft(20, Biome::Swamp)], ["Rain 1.00"; 2]);
}

#[test]
fn draws_follow_the_chances_and_a_reroll_differs() {
    let (tables, generator) = (read(NESTED).unwrap(), &mut Generator::seeded(1));
    let mut draw = |except| tables.draw(Omen::Danger, &in_the(Biome::Forest), except, generator);
    let wolves: Vec<_> =
        (0..4000).filter_map(|_| draw(None)).filter(|it| it.name == "Wolves").collect();
    assert!((1880..2120).contains(&wolves.len()), "{}", wolves.len());
    assert!((0..50).all(|_| draw(Some(wolves[0])).unwrap().name != "Wolves"));
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let fault = |from: &str, to: &str| read(&NESTED.replace(from, to)).unwrap_err();
    assert_eq!(
        fault("\"Wolf\"", "\"Wulf\""),
        "own.ron:9: the table \"Woods\" has a mistake in \"Wolves\": there is no creature \"Wulf\"; did you mean \"Wolf\"?"
    );
    assert!(fault("\"woods\"", "\"wods\"").starts_with("own.ron:4: the table \"Dangers\" has a"));
    let looped = fault("[Forest], does: Nothing", "[Forest], does: Table(\"Dangers\")");
    assert!(looped.contains("\"Dangers\" loops: Dangers, then Woods, then Dangers"), "{looped}");
    assert!(read("Table(name: \"Bare\", entries: [])").unwrap_err().contains("\"Bare\" is empty"));
    assert!(fault("weight: 6", "wieght: 6").contains("did you mean `weight`?"));
}

#[test]
fn nesting_is_limited_and_tables_that_fan_out_stay_quick() {
    let chain = |length: usize| {
        let table = |n: usize| {
            let does = if n == length { "Nothing".into() } else { format!("Table(\"{}\")", n + 1) };
            let name = if n == 1 { "Dangers".into() } else { n.to_string() };
            format!(
                "Table(name: \"{name}\", entries: [{}]),",
                format!("(name: \"x\", does: {does}),").repeat(9)
            )
        };
        read(&format!("[{}]", (1..=length).map(table).collect::<String>()))
    };
    assert_eq!(chain(16).unwrap().chances(Omen::Danger, &in_the(Biome::Sea)).len(), 9);
    assert!(chain(17).unwrap_err().contains("nests more than 16 tables deep"));
}

#[test]
fn every_table_is_written_as_it_is_read() {
    for (table, _) in own().all().filter(|(table, _)| !Tables::ROOTS.contains(&&*table.name)) {
        assert_eq!(read(&table.to_ron().unwrap()).unwrap().get(&table.name), Some(table));
    }
}

#[test]
fn each_terrain_has_ten_dangers_and_five_discoveries_and_no_journey_lacks_any() {
    let tables = own();
    for (omen, each, in_all) in [(Omen::Danger, 10, 120), (Omen::Discovery, 5, 60)] {
        let mut seen = BTreeSet::new();
        for biome in Biome::ALL {
            let medium = if biome.is_water() { Medium::Water } else { Medium::Land };
            let found = tables.chances(omen, &Situation { medium, ..in_the(biome) });
            let fresh =
                found.iter().filter(|(lot, _)| !lot.text.is_empty() && seen.insert(lot.id()));
            assert!(fresh.count() >= each, "{omen} in {biome}");
            for (medium, threat) in
                Medium::ALL.into_iter().flat_map(|it| Threat::ALL.map(|t| (it, t)))
            {
                let situation = Situation { medium, threat, ..in_the(biome) };
                assert!(!tables.chances(omen, &situation).is_empty(), "{situation:?}");
            }
        }
        assert!(seen.len() >= in_all);
    }
}
