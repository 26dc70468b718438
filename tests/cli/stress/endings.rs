//! Nothing that a program starts outlives `stress`.
#![cfg(unix)]

use super::MAZEWAYS;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};

/// The program's child says so and sleeps, with a pipe open. The pipe ends when both have.
const PROGRAM: &str = r#"(echo started; exec sleep 600) > "$0" & wait"#;

fn start(name: &str, time_limit: &str) -> (Child, impl Read + use<>) {
    let pipe = format!("{}/{name}.pipe", env!("CARGO_TARGET_TMPDIR"));
    _ = fs::remove_file(&pipe);
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let mut stress = Command::new(MAZEWAYS);
    stress.args([
        "stress",
        "cses-1638",
        "--time-limit",
        time_limit,
        "--",
        "sh",
        "-c",
        PROGRAM,
        &pipe,
    ]);
    let stress = stress.stdout(Stdio::null()).spawn().unwrap();
    let (mut pipe, mut line) = (BufReader::new(File::open(pipe).unwrap()), String::new());
    pipe.read_line(&mut line).unwrap();
    assert_eq!(line, "started\n");
    (stress, pipe)
}

/// Whether the pipe ends, well before the child would have.
fn ends(mut pipe: impl Read + Send + 'static) -> bool {
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(pipe.read_to_end(&mut Vec::new())));
    receiver.recv_timeout(std::time::Duration::from_secs(120)).is_ok()
}

#[test]
fn a_programs_children_end_at_its_time_limit() {
    let (mut stress, pipe) = start("limit", "2");
    assert!(ends(pipe));
    assert_eq!(stress.wait().unwrap().code(), Some(1));
}

#[test]
fn a_programs_children_end_when_stress_is_ended() {
    for signal in ["TERM", "KILL"] {
        let (mut stress, pipe) = start(signal, "600");
        let kill = ["-c", "kill -s $0 $1", signal, &stress.id().to_string()];
        assert!(Command::new("sh").args(kill).status().unwrap().success());
        assert!(ends(pipe), "{signal}");
        assert_eq!(stress.wait().unwrap().code(), None);
    }
}
