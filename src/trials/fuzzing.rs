//! A mangled file is refused, or else is read and can be played on. It never panics.
//!
//! Each test tries a fixed number of seeded files. With `LANTHORN_FUZZ=600` it goes on for that many
//! seconds, from `LANTHORN_SEED`, and keeps whatever panics or takes over a second.

use std::{
    collections::BTreeMap,
    fs,
    panic::{AssertUnwindSafe, catch_unwind},
    time::{Duration, Instant},
};

use super::{mangling::mangled, samples};
use crate::{
    campaign::{Campaign, Start, pack, unpack},
    content::Source,
    dice::{Expression, Generator},
    formats::read_map_fully,
    games::{GAMES, GameInfo},
    skirmish::Monkey,
    table::{AnyTable, Order, Pace, Ruleset, Side, Spot},
};

/// `read` is given the number of the sample, and says whether the file was accepted.
fn fuzz(
    name: &str,
    tries: u64,
    samples: &[Vec<u8>],
    read: impl Fn(usize, &[u8], &mut Generator) -> bool,
) {
    let number = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().unwrap());
    let (seconds, seed) = (number("LANTHORN_FUZZ"), number("LANTHORN_SEED").unwrap_or(0));
    let (mut generator, start) = (Generator::seeded(seed), Instant::now());
    // A file that was accepted is mangled further, for a while.
    let (mut strains, mut accepted, mut tried, mut found) = (samples.to_vec(), 0, 0, Vec::new());
    while seconds.map_or(tried < tries, |it| start.elapsed().as_secs() < it) {
        let index = (generator.seed() % samples.len() as u64) as usize;
        let (file, mut dice) = (mangled(&strains[index], &mut generator), Generator::seeded(tried));
        let began = Instant::now();
        let outcome = catch_unwind(AssertUnwindSafe(|| read(index, &file, &mut dice)));
        let is_slow = seconds.is_some() && began.elapsed() > Duration::from_secs(1);
        if outcome.is_err() || is_slow {
            let what = if is_slow { "slow" } else { "panic" };
            let path = std::env::temp_dir().join(format!("lanthorn-{name}-{what}-{index}-{tried}"));
            fs::write(&path, &file).unwrap();
            eprintln!("{} after {:?}", path.display(), began.elapsed());
            found.push(path);
            strains[index] = samples[index].clone();
        } else if outcome.is_ok_and(|it| it) {
            accepted += 1;
            strains[index] = if generator.odds(0.9) { file } else { samples[index].clone() };
        }
        tried += 1;
    }
    eprintln!("{name}: {tried} files, of which {accepted} were accepted");
    assert!(found.is_empty(), "{found:#?}");
    assert!(0 < accepted && accepted < tried);
}

fn play(table: &mut dyn AnyTable, rules: &Ruleset, orders: usize, generator: &mut Generator) {
    let mut monkey = Monkey::new(rules.clone(), generator.clone());
    table.view().for_players();
    _ = table.order(Order::BeginConflict);
    for _ in 0..orders {
        let order = monkey.order(table);
        _ = table.order(order);
    }
    table.view().for_players();
    table.save().unwrap();
}

fn fuzz_maps(name: &str, samples: &[Vec<u8>]) {
    let (folder, rules) = (tempfile::tempdir().unwrap(), GAMES[2].rules(&[]).unwrap());
    fuzz(name, 500, samples, |_, bytes, generator| {
        let stem = if generator.odds(0.5) { "map" } else { "map 10x8 (20 ppi)" };
        let stem = super::mangling::mangled_text(stem, generator).replace(['/', '\0'], "");
        let file = folder.path().join(format!("{stem}.map"));
        fs::write(&file, bytes).unwrap();
        let Ok(import) = read_map_fully(&file) else { return false };
        let mut table = rules.clone().new_table(generator.clone(), Pace::Brisk);
        table.order(Order::OpenDungeon { dungeon: import.dungeon.into(), source: None }).unwrap();
        let entry = rules.entries()[0].id.clone();
        table
            .order(Order::Add { entry, side: None, spot: Spot::Near(None), hidden: false })
            .unwrap();
        play(&mut *table, &rules, 0, generator);
        true
    });
}

#[test]
fn universal_vtt() {
    fuzz_maps("uvtt", &[samples::universal_vtt().into()]);
}

#[test]
fn watabou() {
    fuzz_maps("watabou", &[samples::watabou().into()]);
}

#[test]
fn donjon() {
    fuzz_maps("donjon", &[samples::donjon().into(), samples::donjon_tsv().into()]);
}

#[test]
fn dungeons_and_pictures() {
    let dungeon = samples::dungeon().into_bytes();
    fuzz_maps("dungeon", &[dungeon.clone(), dungeon.clone(), dungeon, samples::png(200, 160)]);
}

/// The entry that has changed most fights the demo's party.
fn fuzz_content(name: &str, tries: u64, files: &[(&'static GameInfo, Source)]) {
    let bytes: Vec<Vec<u8>> = files.iter().map(|(_, file)| file.text.clone().into()).collect();
    fuzz(name, tries, &bytes, |index, bytes, generator| {
        let (game, Source { path, text }) = &files[index];
        let Ok(own) = Source::decode(path, bytes) else { return false };
        let same = own.text.bytes().zip(text.bytes()).take_while(|(a, b)| a == b).count();
        let Ok(rules) = game.rules(std::slice::from_ref(&own)) else { return false };
        let Ok(mut campaign) = Campaign::new(game, rules.clone(), &Start::Demo, 0) else {
            return true;
        };
        let place =
            |name: &str| own.text.find(&format!("\"{name}\"")).filter(|at| *at <= same + 40);
        let entries = rules.entries().into_iter().filter(|entry| entry.file == *path);
        if let Some(entry) = entries.max_by_key(|entry| place(&entry.name)) {
            rules.entry(&entry.id).unwrap();
            let (entry, side) = (entry.id.clone(), Some(Side::Foes));
            _ = campaign.table.order(Order::Add {
                entry,
                side,
                spot: Spot::Near(None),
                hidden: false,
            });
        }
        play(&mut *campaign.table, &rules, 40, generator);
        true
    });
}

#[test]
fn content() {
    let files = GAMES.iter().flat_map(|game| {
        let all = [game.id, "travel"].into_iter().flat_map(samples::content);
        all.filter(|file| !file.path.ends_with("demo.ron")).map(move |file| (game, file))
    });
    fuzz_content("content", 120, &files.collect::<Vec<_>>());
}

#[test]
fn fultimator() {
    let file = Source { path: "own.json".into(), text: samples::fultimator() };
    fuzz_content("fultimator", 60, &[(&GAMES[0], file)]);
}

/// Each game's demo after some play.
fn played() -> Vec<(tempfile::TempDir, Ruleset)> {
    let play = |game: &'static GameInfo| {
        let (folder, rules) = (tempfile::tempdir().unwrap(), game.rules(&[]).unwrap());
        let mut campaign = Campaign::new(game, rules.clone(), &Start::Demo, 1).unwrap();
        play(&mut *campaign.table, &rules, 60, &mut Generator::seeded(1));
        campaign.create(folder.path()).unwrap();
        (folder, rules)
    };
    GAMES.iter().map(play).collect()
}

#[test]
fn campaigns() {
    let all = played();
    let manifest = |index: usize| all[index].0.path().join("campaign.ron");
    let samples: Vec<_> = (0..all.len()).map(|index| fs::read(manifest(index)).unwrap()).collect();
    fuzz("campaign", 300, &samples, |index, bytes, generator| {
        let (folder, rules) = &all[index];
        fs::write(manifest(index), bytes).unwrap();
        let read = Campaign::read(folder.path(), &|_| Ok(rules.clone()));
        read.map(|mut campaign| play(&mut *campaign.table, rules, 10, generator)).is_ok()
    });
}

#[test]
fn a_standing_pool_of_the_least_size_there_is_can_be_played_on() {
    let (folder, rules) = played().swap_remove(1);
    let file = folder.path().join("campaign.ron");
    let text = fs::read_to_string(&file).unwrap();
    assert!(text.contains("balance:4,"));
    fs::write(&file, text.replace("balance:4,", "balance:-2147483648,")).unwrap();
    let mut campaign = Campaign::read(folder.path(), &|_| Ok(rules.clone())).unwrap();
    play(&mut *campaign.table, &rules, 10, &mut Generator::seeded(4085));
}

#[test]
fn a_logged_loss_of_the_most_hits_there_are_can_be_told() {
    let (folder, rules) = played().swap_remove(2);
    let file = folder.path().join("campaign.ron");
    let text = fs::read_to_string(&file).unwrap();
    let (before, after) = text.rsplit_once("Game(Hits(").unwrap();
    let (who, after) = (after.split_once(',').unwrap().0, after.split_once(')').unwrap().1);
    fs::write(&file, format!("{before}Game(Hits({who},{}){after}", i32::MIN)).unwrap();
    let log = Campaign::read(folder.path(), &|_| Ok(rules.clone())).unwrap().view().log;
    assert!(log.iter().any(|line| line.text.ends_with("takes 2147483648 hits")));
}

#[test]
fn zips() {
    let ((folder, rules), root) = (played().swap_remove(2), tempfile::tempdir().unwrap());
    let (parcel, into) = (root.path().join("a.zip"), root.path().join("in"));
    pack(folder.path(), None, &parcel).unwrap();
    fuzz("zip", 200, &[fs::read(&parcel).unwrap()], |_, bytes, _| {
        fs::write(&parcel, bytes).unwrap();
        let is_in = unpack(&parcel, &into, None, &|_| Ok(rules.clone())).is_ok();
        assert_eq!(fs::remove_dir_all(&into).is_ok(), is_in);
        assert_eq!(fs::read_dir(root.path()).unwrap().count(), 1);
        is_in
    });
}

#[test]
fn rolls() {
    let samples = ["2 D 6 + 1", "1 d 8 + 6 d 6 − 2", "2 к 6", "d10 + d8 - 3"].map(Vec::from);
    let games: BTreeMap<_, _> = GAMES.iter().map(|it| (it.id, it.rules(&[]).unwrap())).collect();
    fuzz("roll", 5000, &samples, |_, bytes, generator| {
        let Ok(roll) = String::from_utf8_lossy(bytes).parse::<Expression>() else { return false };
        assert_eq!(roll.to_string().parse().as_ref(), Ok(&roll));
        let target = *generator.pick(&[0, 3, 10, -1, i32::MAX, i32::MIN]).unwrap();
        games.values().for_each(|rules| _ = rules.odds(&roll, target, None));
        true
    });
}
