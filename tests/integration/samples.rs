//! Files that other programs wrote. They are not part of the project; `build.rs` looks for them.

use serde_json::json;

use crate::json;

fn map(name: &str) -> String {
    format!("{}/maps/{name}.dd2vtt", option_env!("LANTHORN_SAMPLES").unwrap_or_default())
}

#[test]
#[cfg_attr(not(samples), ignore = "the sample files are not here")]
fn universal_vtt_files_give_their_known_counts() {
    for (name, expected) in [
        ("tomb", json!([48, 27, 168, 5, 0, 2, [6144, 3456]])),
        ("room-offset-origin", json!([10, 10, 7, 1, 1, 2, [2560, 2560]])),
        ("picture-only", json!([8, 8, 0, 0, 0, 0, [2048, 2048]])),
        ("rooms-no-picture", json!([21, 14, 37, 6, 13, 6, null])),
    ] {
        let info = json(&["map", "info", &map(name)]);
        let keys = ["width", "height", "walls", "doors", "windows", "lights", "picture"];
        assert_eq!(json!(keys.map(|key| &info[key])), expected, "{name}");
        assert_eq!(json(&["check", &map(name)])[0]["ok"], true);
    }
}

#[test]
#[cfg_attr(not(samples), ignore = "the sample files are not here")]
fn a_crop_keeps_only_what_lies_inside_it() {
    let info = json(&["map", "info", &map("tower-cropped")]);
    assert_eq!(json!([info["width"], info["height"], info["doors"]]), json!([10, 12, 41 - 37]));
    assert!((1..441).contains(&info["walls"].as_u64().unwrap()));
}
