//! The windows when something has gone wrong.

use std::fs;

use super::{DEMO, FILL_CLOCK};
use crate::screen::{GM, Screen, count, wait_for};

fn is_alarming([r, g, b]: [u8; 3]) -> bool {
    r > 70 && r > g + 25 && r > b + 20 && g.abs_diff(b) < 12
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn a_cut_off_campaign_opens_as_it_was_and_a_folder_that_goes_is_warned_of_until_it_is_back() {
    let mut screen = Screen::new();
    screen.start(&DEMO);
    screen.click(FILL_CLOCK);
    screen.wait_until_saved("filled:2");
    let (saved, folder) = (screen.saved(), screen.campaign());
    let spare = folder.join("backups/latest.ron");
    wait_for("the second copy", || (fs::read_to_string(&spare).ok()? == saved).then_some(()));
    screen.kill();
    fs::write(folder.join("campaign.ron"), &saved[..999]).unwrap();
    screen.start(&[folder.to_str().unwrap()]);
    assert_eq!(screen.saved(), saved);
    assert_eq!(fs::read_to_string(folder.join("damaged/campaign.ron")).unwrap(), saved[..999]);

    let (away, calm) = (screen.home.path().join("away"), count(&screen.settled(GM), is_alarming));
    let is_warned = || count(&screen.picture(GM), is_alarming) > calm + 20_000;
    fs::rename(&folder, &away).unwrap();
    screen.click(FILL_CLOCK);
    wait_for("the warning", || is_warned().then_some(()));
    fs::rename(&away, &folder).unwrap();
    wait_for("the warning to go", || (!is_warned()).then_some(()));
    screen.wait_until_saved("filled:3");
}

#[test]
#[ignore = "needs Xvfb; scripts/test runs it"]
fn no_display_and_no_adapter_each_get_plain_advice() {
    let screen = Screen::new();
    for (display, drivers, advice) in [
        ("", None, "there is no display"),
        ("no display's name", None, "the display cannot be opened"),
        (&screen.display, Some("none.json"), "no graphics adapter"),
    ] {
        let mut program = crate::lanthorn();
        program.env("DISPLAY", display).env("RUST_BACKTRACE", "1");
        program.envs(
            drivers.iter().flat_map(|it| [("VK_DRIVER_FILES", it), ("VK_ICD_FILENAMES", it)]),
        );
        let output = program.output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(said.contains(advice) && !said.contains("panicked"), "{said}");
        assert_eq!(output.status.code(), Some(1));
    }
}
