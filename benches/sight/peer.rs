//! Runs visibility-polygon under Node.js, installing it into the build folder.

use std::{fs, path::Path, process::Command};

use bevy::math::Vec2;
use lanthorn::internals::Segment;

use crate::Outcome;

const PACKAGE: &str = "visibility-polygon@1.1.0";

#[derive(serde::Deserialize)]
pub struct Results {
    pub microseconds: f64,
    pub areas: Vec<f32>,
}

pub fn run(size: Vec2, walls: &[Segment], viewpoints: &[Vec2]) -> Outcome<Results> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("peer");
    fs::create_dir_all(&folder)?;
    let rim = Segment::around(&[Vec2::ZERO, size.with_y(0.0), size, size.with_x(0.0)]);
    let input = serde_json::json!({ "walls": ([walls, &rim].concat()), "viewpoints": viewpoints });
    fs::write(folder.join("input.json"), input.to_string())?;
    fs::write(folder.join("peer.cjs"), include_str!("peer.cjs"))?;
    let output = |program: &str, args: &[&str]| -> Outcome<Vec<u8>> {
        let output = Command::new(program).args(args).current_dir(&folder).output();
        let output = output.map_err(|error| format!("this benchmark needs {program}: {error}"))?;
        if output.status.success() {
            Ok(output.stdout)
        } else {
            Err(String::from_utf8_lossy(&output.stderr).into())
        }
    };
    output("npm", &["install", "--prefix", ".", "--no-audit", "--ignore-scripts", PACKAGE])?;
    Ok(serde_json::from_slice(&output("node", &["peer.cjs"])?)?)
}
