//! The `lsek` command.

fn main() -> std::process::ExitCode {
    lsek::command_line()
}
