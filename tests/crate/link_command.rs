//! What `mazeways link` puts in a link. It runs inside the crate, so that the link can be decoded.

use clap::Parser;
use mazeways::challenge::Challenge;
use mazeways::cli::Command;
use mazeways::link::{Extras, ViewName, decode};

fn extras(file: &str, flags: &str) -> Extras {
    let command = format!("mazeways link tests/fixtures/{file} {flags}");
    let mut out = Vec::new();
    Command::parse_from(command.split_whitespace()).run(&mut out).unwrap();
    decode(&String::from_utf8(out).unwrap()).unwrap().extras
}

#[test]
fn a_link_sets_a_challenge_a_view_or_a_whole_set() {
    let ring = |flags| extras("ring.txt", flags);
    assert_eq!(ring("--title Ring --base https://example.org/#old").title.unwrap(), "Ring");
    assert_eq!(ring("--challenge Length").challenge, Some(Challenge::Length));
    let sculpt = ring("--challenge sculpt --max-walls 1 --target 1").challenge;
    assert_eq!(sculpt, Some(Challenge::Sculpt { walls: 1, paths: 1_u32.into() }));
    let view = ring("--view bfs --step 3").view.unwrap();
    assert_eq!((view.name, view.step), (ViewName::Bfs, Some(3)));
    let set = extras("set-1.json", "").set.unwrap();
    assert_eq!((&*set.title, set.after.len()), ("Week 3", 3));
}
