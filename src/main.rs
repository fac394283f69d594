//! The `lanthorn` command.

fn main() -> std::process::ExitCode {
    lanthorn::run()
}
