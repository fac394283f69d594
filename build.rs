//! Rebuilds when the built-in assets change, and tells the tests where the sample files are.

use std::{env, path::PathBuf};

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-env-changed=LANTHORN_SAMPLES");
    println!("cargo::rustc-check-cfg=cfg(samples)");
    let samples = env::var_os("LANTHORN_SAMPLES").map_or("../shared/samples".into(), PathBuf::from);
    if let Ok(samples) = samples.canonicalize() {
        println!("cargo::rerun-if-changed={}", samples.display());
        println!("cargo::rustc-cfg=samples");
        println!("cargo::rustc-env=LANTHORN_SAMPLES={}", samples.display());
    }
}
