//! The command line on the test data beside the repository. Each test skips when it is absent.

use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn folder(name: &str) -> PathBuf {
    Path::new("../shared/data").join(name)
}

#[test]
#[cfg_attr(not(shared_data), ignore = "../shared/data is absent")]
fn every_typed_style_opens_or_may_be_asked_about() {
    let typed = folder("typed");
    let index: Vec<Value> =
        serde_json::from_str(&fs::read_to_string(typed.join("index.json")).unwrap()).unwrap();
    for style in index {
        let run = Command::new(env!("CARGO_BIN_EXE_mazeways"))
            .arg("shortest")
            .arg(typed.join(style["file"].as_str().unwrap()))
            .args(style["flags"].as_array().unwrap().iter().map(|flag| flag.as_str().unwrap()))
            .output()
            .unwrap();
        let is_right =
            serde_json::from_slice::<Value>(&run.stdout).is_ok_and(|it| it == style["shortest"]);
        let asks = run.status.code() == Some(2)
            && String::from_utf8_lossy(&run.stderr).contains("pass --");
        assert!(is_right || (asks && style["mayAsk"] == true), "{style}");
    }
}

/// The answer to the command, or else those to each choice that its question offers.
fn answers(command: &[String]) -> (bool, Vec<String>) {
    let run = Command::new(env!("CARGO_BIN_EXE_mazeways")).args(command).output().unwrap();
    if run.status.success() {
        return (false, vec![String::from_utf8_lossy(&run.stdout).trim().into()]);
    }
    let question = String::from_utf8_lossy(&run.stderr);
    let flags = question.lines().filter_map(|line| shlex::split(line.split_once(": pass ")?.1));
    (true, flags.flat_map(|flags| answers(&[command, &flags].concat()).1).collect())
}

#[test]
#[cfg_attr(not(shared_data), ignore = "../shared/data is absent")]
fn every_reported_reading_is_right_or_is_offered() {
    let reported = folder("reported");
    for (command, is_asked, right) in [
        ("shortest call-ends.js --wall 1", true, "4"),
        ("shortest from-one.txt", true, "8"),
        ("shortest ends-no-size.txt", true, "6"),
        ("shortest narrow.txt", true, "2"),
        ("shortest empty-row.txt", true, "6"),
        ("shortest border-number.txt", true, "7"),
        ("find letters.txt", true, "RRDDLL"),
        ("shortest hex.txt", false, "7"),
        ("shortest frame.txt", false, "7"),
        (
            "shortest comma-is-open.txt --symbol +=wall --symbol ,=open --symbol K=start --symbol !=goal",
            false,
            "4",
        ),
    ] {
        let mut words = Vec::from_iter(command.split(' ').map(String::from));
        words[1] = reported.join(&words[1]).display().to_string();
        let (asks, all) = answers(&words);
        assert!(asks == is_asked && all.contains(&right.into()), "{command}: {all:?}");
    }
}
