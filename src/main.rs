//! The `angel-rescue` program.

fn main() -> std::process::ExitCode {
    angel_rescue::run()
}
