//! Tests of the real binary. They are one program, because each would have to link Bevy.

#![expect(clippy::unwrap_used, reason = "helpers in a test program fail by panicking")]

mod command_line;
mod femto;
mod fogent;
mod kills;
mod maps;
mod samples;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod screen;
mod travel;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod windows;

use std::process::{Command, Output};

use serde_json::Value;

fn lanthorn() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lanthorn"));
    command.env_remove("DISPLAY").env("LANTHORN_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

fn run(args: &[&str]) -> Output {
    lanthorn().args(args).output().unwrap()
}

/// What a command that succeeds prints with `--json`.
#[track_caller]
fn json(args: &[&str]) -> Value {
    let output = run(&[args, &["--json"]].concat());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Checks a command's exit status and that its complaint has these words.
#[track_caller]
fn fails(args: &[&str], status: i32, words: &str) {
    let output = run(args);
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{complaint}");
    assert!(complaint.contains(words), "{complaint}");
}
