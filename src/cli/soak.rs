//! `lanthorn soak`, for the tests that kill the program while it saves. It is hidden, and none of
//! it is promised to stay.

use std::path::PathBuf;

use super::{Failure, Outcome, output::say};
use crate::{
    campaign::{Campaign, Home, Open, SaveState, Saver},
    content::fingerprint,
    dice::Generator,
    skirmish::Monkey,
};

/// Only a campaign whose name starts so is played on.
const SCRAP: &str = "soak";

#[derive(clap::Args)]
pub struct Args {
    folder: PathBuf,
    /// How many random orders to give, saving after each as the windows do
    #[arg(long)]
    orders: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Panic straight after the last order
    #[arg(long)]
    panic: bool,
}

/// Prints `news` for whatever was mended, `state` for the opened campaign and for each later state
/// before it is saved, and `written` with how many of the later ones have reached the disk.
pub fn run(args: &Args) -> Outcome {
    let home = Home::find()?;
    home.report_panics();
    let Open { mut campaign, store, news } = Campaign::open(&args.folder, &|it| it.rules(&[]))?;
    if args.orders > 0 && !campaign.name.starts_with(SCRAP) {
        return Err(Failure::Usage(format!("this ruins a campaign; name one \"{SCRAP}\" for it")));
    }
    news.iter().try_for_each(|news| say(format_args!("news {news}")))?;
    say_state(&mut campaign)?;
    let mut monkey = Monkey::new(campaign.rules.clone(), Generator::seeded(args.seed));
    let mut saver = Saver::new(store, Some(home), || {});
    for _ in 0..args.orders {
        let order = monkey.order(&mut *campaign.table);
        if campaign.table.order(order).is_ok() {
            say_state(&mut campaign)?;
            saver.save(&mut campaign, None);
        }
        saver.written().map_or(Ok(()), |count| say(format_args!("written {count}")))?;
    }
    if args.panic {
        // The report must not rest on the saver's being dropped.
        std::mem::forget(saver);
        panic!("a panic was asked for");
    }
    loop {
        match saver.state() {
            SaveState::Saved => return Ok(()),
            SaveState::Saving => std::thread::yield_now(),
            SaveState::Failed(cause) => return Err(Failure::Input(cause)),
        }
    }
}

fn say_state(campaign: &mut Campaign) -> Outcome {
    let saved = campaign.table.save().map_err(Failure::Input)?;
    let chunks: Vec<_> = saved.log_chunks.iter().map(|it| (&it.name, it.text.is_some())).collect();
    let maps: Vec<_> = saved.maps.iter().map(|(key, map)| (key, map.is_placeholder)).collect();
    let text = ron::to_string(&(&saved.state, chunks, &saved.log_rest, maps));
    let text = text.map_err(|error| Failure::Input(error.to_string()))?;
    say(format_args!("state {}", fingerprint(text.as_bytes())))
}
