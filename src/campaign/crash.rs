//! What a panic leaves behind: a saved campaign, and a report that the next start points to.

use std::{
    backtrace::Backtrace,
    env::consts::{ARCH, OS},
    io::Write,
    path::PathBuf,
    time::{Duration, Instant},
};

use jiff::Timestamp;

use super::{Home, saver::is_any_untried, unused_path};
use crate::content::{entries_of, write_atomically};

/// For the last change to reach the disk.
const PATIENCE: Duration = Duration::from_secs(5);

impl Home {
    /// From now on, for every thread.
    pub fn report_panics(&self) {
        let folder = self.reports().join("new");
        std::panic::set_hook(Box::new(move |panic| {
            let start = Instant::now();
            while is_any_untried() && start.elapsed() < PATIENCE {
                std::thread::sleep(Duration::from_millis(10));
            }
            let (now, thread) = (Timestamp::now(), std::thread::current());
            let report = format!(
                "Lanthorn {} on {OS} {ARCH}, {now}\nThe thread {} {panic}\n\n{}",
                env!("CARGO_PKG_VERSION"),
                thread.name().unwrap_or("with no name"),
                Backtrace::force_capture()
            );
            let file = unused_path(&folder, &now.strftime("crash %F %H%M%S").to_string(), ".txt");
            _ = match write_atomically(&file, report.as_bytes()) {
                Ok(()) => writeln!(std::io::stderr(), "error: {panic}\nSee {}", file.display()),
                Err(_) => writeln!(std::io::stderr(), "error: {report}"),
            };
        }));
    }

    /// The first of the reports that nobody has been told of, since one panic may bring on others.
    pub fn take_report(&self) -> Option<PathBuf> {
        let mut fresh: Vec<PathBuf> = entries_of(&self.reports().join("new")).collect();
        fresh.sort_by_key(|file| file.with_extension(""));
        let filed = fresh.into_iter().map(|file| {
            let stem = file.file_stem().unwrap_or_default().to_string_lossy();
            let told = unused_path(&self.reports(), &stem, ".txt");
            std::fs::rename(&file, &told).map_or(file.clone(), |()| told)
        });
        filed.collect::<Vec<_>>().into_iter().next()
    }
}
