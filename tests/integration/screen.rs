//! The program on a virtual display, worked with real input.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{JoinHandle, sleep},
    time::{Duration, Instant},
};

use image::RgbImage;
use tempfile::TempDir;

pub const GM: &str = "^Lanthorn - ";
/// With or without a campaign.
const MAIN: &str = "^Lanthorn( - .*)?$";
pub const TV: &str = "^Lanthorn TV$";
/// Only ever waited out when a test is about to fail.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Screen {
    program: Option<Child>,
    server: Child,
    pub display: String,
    pub home: TempDir,
}

impl Screen {
    pub fn new() -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-screen", "0", "2800x1100x24", "-noreset"]);
        let mut server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());
        Self { program: None, server, display, home: tempfile::tempdir().unwrap() }
    }

    /// Dice land at once, and the AI does not wait.
    pub fn without_motion() -> Self {
        let screen = Self::new();
        fs::write(screen.home.path().join("settings.ron"), "(motion: Off)").unwrap();
        screen
    }

    /// Starts the program with the TV beside the GM's window, killing any that is running.
    pub fn start(&mut self, args: &[&str]) {
        self.kill();
        let mut program = crate::lanthorn();
        program
            .args(args)
            .arg("--tv")
            .env("DISPLAY", &self.display)
            .env("LANTHORN_HOME", self.home.path());
        self.program = Some(program.stderr(Stdio::null()).spawn().unwrap());
        self.xdotool(&["windowmove", &self.window(TV), "1400", "0"]);
        self.xdotool(&["windowfocus", &self.window(GM)]);
        self.settled(GM);
    }

    pub fn kill(&mut self) {
        if let Some(mut program) = self.program.take() {
            _ = program.kill();
            _ = program.wait();
        }
    }

    fn xdotool(&self, args: &[&str]) {
        tool(&self.display, "xdotool", args);
    }

    pub fn find_window(&self, title: &str) -> Option<String> {
        find_window(&self.display, title)
    }

    fn window(&self, title: &str) -> String {
        wait_for(title, || self.find_window(title))
    }

    /// As fast as X can send it: down and up within one frame.
    pub fn click(&self, (x, y): (u32, u32)) {
        self.xdotool(&[
            "mousemove",
            "--window",
            &self.window(MAIN),
            &x.to_string(),
            &y.to_string(),
            "click",
            "1",
        ]);
    }

    /// Slowly, so that the window sees the button held.
    pub fn drag(&self, from: (u32, u32), to: (u32, u32)) {
        let window = self.window(GM);
        let half = (from.0.midpoint(to.0), from.1.midpoint(to.1));
        for ((x, y), button) in [(from, "mousedown 1 "), (half, ""), (to, "mouseup 1 ")] {
            let step = format!("mousemove --window {window} {x} {y} sleep 0.5 {button}sleep 0.5");
            self.xdotool(&step.split(' ').collect::<Vec<_>>());
        }
    }

    pub fn keys(&self, keys: &str) {
        self.xdotool(
            &["key", "--delay", "0"].into_iter().chain(keys.split(' ')).collect::<Vec<_>>(),
        );
    }

    pub fn type_line(&self, text: &str) {
        self.xdotool(&["type", "--delay", "0", text]);
        self.keys("Return");
    }

    /// Takes the search box's best match, and waits for the box to go.
    pub fn search(&self, text: &str) {
        let is_open = || {
            let picture = self.picture(MAIN);
            let is_amber = |x, y| matches!(picture.get_pixel(x, y).0, [180..=255, _, 0..=110]);
            (76..88).any(|y| (600..900).all(|x| is_amber(x, y)))
        };
        self.keys("ctrl+f");
        wait_for("the search box", || is_open().then_some(()));
        self.type_line(text);
        wait_for(text, || (!is_open()).then_some(()));
    }

    pub fn resize(&self, title: &str, width: u32, height: u32) {
        self.xdotool(&["windowsize", &self.window(title), &width.to_string(), &height.to_string()]);
    }

    /// Looks at the TV as often as it can until `stop` is set, and returns how many looks it got
    /// and the most pixels of one that were `unwanted`.
    pub fn watch_tv(
        &self,
        unwanted: fn([u8; 3]) -> bool,
        stop: Arc<AtomicBool>,
    ) -> JoinHandle<(usize, usize)> {
        let display = self.display.clone();
        std::thread::spawn(move || {
            let (mut looks, mut worst) = (0, 0);
            while !stop.load(Ordering::Relaxed) {
                let Some(window) = find_window(&display, TV) else { continue };
                let pixels = tool(
                    &display,
                    "import",
                    &["-silent", "-window", &window, "-depth", "8", "rgb:-"],
                );
                looks += usize::from(!pixels.is_empty());
                worst = worst
                    .max(pixels.as_chunks().0.iter().filter(|pixel| unwanted(**pixel)).count());
            }
            (looks, worst)
        })
    }

    pub fn picture(&self, title: &str) -> RgbImage {
        let png =
            tool(&self.display, "import", &["-silent", "-window", &self.window(title), "png24:-"]);
        image::load_from_memory(&png).unwrap().into_rgb8()
    }

    /// The window once it shows a map and has stopped changing.
    pub fn settled(&self, title: &str) -> RgbImage {
        let mut last = Vec::new();
        wait_for("the picture to settle", || {
            sleep(Duration::from_millis(300));
            last.push(self.picture(title));
            let [.., a, b, c] = &last[..] else { return None };
            let is_floor = |[r, g, b]: [u8; 3]| r > 90 && r > g && g > b && r - b < 100;
            (a == b && b == c && count(c, is_floor) > 10_000).then(|| c.clone())
        })
    }

    pub fn campaign(&self) -> PathBuf {
        fs::read_dir(self.home.path().join("campaigns")).unwrap().next().unwrap().unwrap().path()
    }

    pub fn saved(&self) -> String {
        fs::read_to_string(self.campaign().join("campaign.ron")).unwrap()
    }

    pub fn settings(&self) -> String {
        fs::read_to_string(self.home.path().join("settings.ron")).unwrap()
    }

    pub fn wait_until_set(&self, text: &str) {
        wait_for(text, || self.settings().contains(text).then_some(()));
    }

    /// Waits until the campaign on disk has this text.
    pub fn wait_until_saved(&self, text: &str) {
        wait_for(text, || self.saved().contains(text).then_some(()));
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.kill();
        // Asked rather than killed, so that it removes its socket.
        _ = Command::new("kill").arg(self.server.id().to_string()).status();
        _ = self.server.wait();
    }
}

/// With a time limit, because `import` waits for a click if its window has gone.
fn tool(display: &str, program: &str, args: &[&str]) -> Vec<u8> {
    let mut command = Command::new("timeout");
    command.args(["30", program]).args(args).env("DISPLAY", display).output().unwrap().stdout
}

fn find_window(display: &str, title: &str) -> Option<String> {
    let found = tool(display, "xdotool", &["search", "--onlyvisible", "--name", title]);
    String::from_utf8_lossy(&found).lines().next().map(str::to_owned)
}

pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        sleep(Duration::from_millis(100));
    }
}

pub fn count(picture: &RgbImage, wanted: impl Fn([u8; 3]) -> bool) -> usize {
    picture.pixels().filter(|pixel| wanted(pixel.0)).count()
}
