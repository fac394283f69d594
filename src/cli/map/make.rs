//! `lanthorn map convert` and `lanthorn map generate`

use std::path::{Path, PathBuf};

use bevy::math::UVec2;
use serde_json::json;

use crate::{
    cli::{
        Failure, Outcome, bestiary,
        output::{Output, warn},
        sim::{repeated, side},
    },
    content::Miss,
    dice::Generator,
    formats::{self, Import},
    games::{GAMES, GameInfo},
    map::{self, Dungeon, Layout, Recipe},
    named::listed,
    paint::{Audience, Paper},
    skirmish::{self, practice::copies},
    table::{Order, Pace, Side, Spot},
};

#[derive(clap::Args)]
struct Target {
    /// Ends in .ron, .uvtt, .dd2vtt, .df2vtt, .png or .pdf
    #[arg(value_name = "OUT")]
    path: PathBuf,
    /// Leave out every secret, and wall up secret doors
    #[arg(long)]
    players: bool,
    /// For a PDF: a4 or letter
    #[arg(long, default_value = "a4", value_parser = |text: &str| named("paper", text, &Paper::ALL, Paper::name))]
    paper: Paper,
}

#[derive(clap::Args)]
pub struct Convert {
    /// Any map or picture that Lanthorn opens
    #[arg(value_name = "IN")]
    file: PathBuf,
    #[command(flatten)]
    target: Target,
}

#[derive(clap::Args)]
pub struct Generate {
    #[command(flatten)]
    target: Target,
    /// rooms or caves
    #[arg(long, default_value = "rooms", value_parser = |text: &str| named("style", text, &Layout::ALL, Layout::name))]
    style: Layout,
    /// In cells
    #[arg(long, value_name = "WxH", default_value = "40x30", value_parser = size)]
    size: UVec2,
    /// The same seed gives the same dungeon [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Add a concept, encounters, traps, treasure and a clock
    #[arg(long)]
    stock: bool,
    /// The game to stock it for; implies --stock [default: the first]
    #[arg(long, value_parser = crate::cli::game)]
    rules: Option<&'static GameInfo>,
    /// The heroes to stock it for, as for `sim`; implies --stock [default: the demo's]
    #[arg(long, value_name = "ID,...", value_delimiter = ',', value_parser = repeated)]
    party: Vec<(String, usize)>,
}

fn named<T: Copy>(
    what: &'static str,
    text: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, String> {
    let names: Vec<String> = all.iter().map(|it| name(*it).to_lowercase()).collect();
    let found = names.iter().position(|name| name.eq_ignore_ascii_case(text.trim()));
    found.map(|index| all[index]).ok_or_else(|| {
        let miss = Miss::new(what, text, names.iter().map(String::as_str));
        format!("{miss} (the choices are: {})", listed(&names))
    })
}

fn size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| map::SIZES.contains(side));
    let both =
        text.split_once(['x', 'X', '×']).and_then(|(x, y)| Some(UVec2::new(side(x)?, side(y)?)));
    let (least, most) = map::SIZES.into_inner();
    both.ok_or_else(|| format!("write a size such as 40x30, with each side from {least} to {most}"))
}

pub fn convert(Convert { file, target }: &Convert, out: Output) -> Outcome {
    target.files(1)?;
    let import = formats::read_map_fully(file)?;
    let is_input =
        |path: &Path| path.canonicalize().is_ok_and(|it| file.canonicalize().ok() == Some(it));
    if let Some(path) = target.files(import.dungeon.levels.len())?.iter().find(|it| is_input(it)) {
        let path = path.display();
        return Err(Failure::Usage(format!("{path} is the file being read; choose another name")));
    }
    target.write(import, None, out)
}

pub fn generate(args: &Generate, out: Output) -> Outcome {
    args.target.files(1)?;
    // Short enough to type again, and for any JSON reader to keep exact.
    let seed = args.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let recipe = Recipe { layout: args.style, size: args.size, seed };
    let mut dungeon = map::generate(&recipe).map_err(Failure::Input)?;
    if args.stock || args.rules.is_some() || !args.party.is_empty() {
        stock(&mut dungeon, args, seed)?;
    }
    args.target.write(Import::new(&dungeon.name.clone(), dungeon, Vec::new()), Some(seed), out)
}

fn stock(dungeon: &mut Dungeon, args: &Generate, seed: u64) -> Outcome {
    let names = args.party.iter().map(|(name, _)| name.as_str());
    let rules = bestiary::with_files(args.rules.unwrap_or(&GAMES[0]), names)?;
    let mut table = rules.clone().new_table(Generator::seeded(seed), Pace::Batch);
    for entry in side(&rules, &args.party)? {
        let (side, spot) = (Some(Side::Party), Spot::Near(None));
        table.order(Order::Add { entry, side, spot, hidden: false })?;
    }
    Ok(skirmish::stock(dungeon, &rules, &copies(&table.view(), &rules), seed)?)
}

impl Target {
    /// An unknown extension is bad usage.
    fn files(&self, levels: usize) -> Result<Vec<PathBuf>, Failure> {
        formats::exported_files(&self.path, levels).map_err(|it| Failure::Usage(it.to_string()))
    }

    fn write(&self, import: Import, seed: Option<u64>, out: Output) -> Outcome {
        let Import { dungeon, found, mut warnings } = import;
        let audience = if self.players { Audience::Players } else { Audience::Gm };
        let exported = formats::export(&dungeon, &self.path, audience, self.paper)?;
        warnings.extend(exported.warnings);
        warn(&warnings);
        let files: Vec<String> = exported.files.iter().map(|it| it.display().to_string()).collect();
        let mut value =
            json!({"name": dungeon.name, "found": found, "files": files, "warnings": warnings});
        let mut rows = vec![["found".into(), found]];
        if let Some(seed) = seed {
            value["seed"] = seed.into();
            rows.push(["seed".into(), seed.to_string()]);
        }
        rows.extend(files.into_iter().map(|file| ["wrote".into(), file]));
        out.print(&value, &rows)
    }
}
