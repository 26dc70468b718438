//! The `mazeways` command. Its code is in src/cli, inside the library, whose private modules it uses.

fn main() -> std::process::ExitCode {
    mazeways::run_command_line()
}
