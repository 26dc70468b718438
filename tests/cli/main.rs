//! The command line, run as a process.

mod outside_data;
mod pictures;
mod problems;
mod stress;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const RING: &str = "S..\n.#.\n..G\n";
const OPEN: &str = "S..\n...\n..G";

fn start(arguments: &str, input: impl AsRef<[u8]>) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazeways"));
    command.args(arguments.split(' ')).current_dir(env!("CARGO_TARGET_TMPDIR"));
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that fails early does not read its input.
    _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child
}

/// The exit status, standard output and standard error.
fn run(arguments: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let output = start(arguments, input).wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[track_caller]
fn answer(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let (status, answer, message) = run(arguments, input);
    assert_eq!((status, &*message), (0, ""));
    answer
}

#[track_caller]
fn assert_refused(arguments: &str, input: &str, wanted: i32, cause: &str) {
    let (status, answer, message) = run(arguments, input);
    assert_eq!((status, &*answer), (wanted, ""), "{message}");
    assert!(message.contains(cause), "{message}");
}

#[test]
fn counts_follow_the_file_and_flags_override_it() {
    let board = r#"{"size": [5, 5], "moves": "right-down"}"#;
    assert_eq!(answer("count", board), "70\n");
    assert_eq!(answer("count - --mod 9", board), "7\n");
    assert_eq!(answer("count --moves four", board), "8512\n");
    assert_eq!(answer("count --moves [[0,1],[1,0],[1,1]]", board), "321\n");
    assert_eq!(answer("count --moves -1,0 --starts 4,0 --goals 0,0", board), "1\n");
    assert_eq!(
        answer("count --moves knight --paths cover --starts any --goals any", board),
        "1728\n"
    );
    assert_eq!(answer("count", "S#G\n\nS.\n.G"), "0\n2\n");
}

#[test]
fn pairs_come_from_a_grid_an_address_or_a_flag() {
    let (grid, address) = ("1 . 2\n. . .\n1 . 2\n", "https://puzz.link/p?numlin/3/3/1g2i1g2");
    assert_eq!(answer("enumerate --limit 2", grid), "DD / DD\nDD / DLDR\n");
    assert_eq!(answer("shortest", grid), "4\n");
    assert_eq!(answer(&format!("convert {address} --to text"), ""), grid);
    assert_eq!(answer("convert --to puzz.link", grid).trim(), address);
    let (status, _, warning) = run("convert --to puzz.link --paths cover", grid);
    assert!(status == 0 && warning.contains("every cell must be used"), "{warning}");
    // Pairs need no start or goal, so there is no question about them.
    assert_eq!(answer("find --pairs 1,1/1,3", "#####\n#...#\n#####"), "RR\n");
    assert_refused("count --pairs 1,1", RING, 2, "two cells for each pair");
    assert_refused("count https://puzz.link/p?slither/3/3/g1", "", 2, "`slither`");
}

#[test]
fn a_count_can_be_explained_or_estimated() {
    let (status, count, why) = run("count --explain --moves right-down", RING);
    assert_eq!((status, &*count), (0, "2\n"));
    assert!(why.starts_with("Dynamic programming"), "{why}");
    let (status, _, why) = run("count --explain --memory 1M", "m = 16, n = 16");
    assert!(status == 3 && !why.contains("Backtracking") && why.contains("estimate"), "{why}");
    assert!(answer("count --estimate --walks 50", "m = 6, n = 6").starts_with("estimate: about "));
}

#[test]
fn flags_read_numbers_as_people_write_them() {
    assert_eq!(answer("count --mod 1e3+7 --threads 1.0", "m = 5, n = 5"), "456\n");
    assert_refused("count --mod 1_2", RING, 2, "only in threes");
}

#[test]
fn files_are_read_in_utf_8_and_utf_16() {
    std::fs::write(format!("{}/ring.txt", env!("CARGO_TARGET_TMPDIR")), format!("\u{feff}{RING}"))
        .unwrap();
    assert_eq!(answer("count ring.txt", ""), "2\n");
    for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = format!("\u{feff}{RING}").encode_utf16().flat_map(bytes_of).collect();
        assert_eq!(answer("count", bytes), "2\n");
    }
}

#[test]
fn paths_are_listed_and_sampled() {
    assert_eq!(answer("enumerate", RING), "DDRR\nRRDD\n");
    assert_eq!(answer("enumerate --limit 1", RING), "DDRR\n");
    assert_eq!(
        answer("enumerate --from 1 --json", "S.\n.G"),
        "{\"cells\":[[0,0],[0,1],[1,1]],\"moves\":\"RD\"}\n"
    );
    assert_eq!(answer("enumerate", "SGS"), "[0, 0] R\n[0, 2] L\n");
    assert_eq!(answer("enumerate", "SG\n\nGS"), "R\n\nL\n");
    let samples = answer("sample --seed 3 --limit 40", RING);
    assert_eq!(samples, answer("sample --seed 3 --limit 40", RING));
    let times = ["DDRR\n", "RRDD\n"].map(|path| samples.matches(path).count());
    assert!(times[0] + times[1] == 40 && !times.contains(&0));
}

#[test]
fn a_closed_pipe_ends_the_list_quietly() {
    let mut child = start("enumerate", "m = 9, n = 9");
    assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().is_some());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn the_further_rules_have_flags_and_commands() {
    assert_eq!(answer("lengths", OPEN), "4 6\n6 4\n8 2\n");
    assert_eq!(answer("count --within 6..", OPEN), "6\n");
    assert_eq!(answer("count --within ..5 --visits 0,2", OPEN), "1\n");
    assert_eq!(answer("count --shape loop", OPEN), "13\n");
    assert_eq!(answer("find --checkpoints 0,2;2,0", OPEN), "RRDLLDRR\n");
    assert_eq!(answer("enumerate --arrows 0,0,r", RING), "RRDD\n");
    assert_eq!(answer("find --climb -2..-1", RING), "no path\n");
    assert_eq!(answer("distances", "SG.\n.#."), "0 1 2\n1 - 3\n");
    assert_eq!(answer("distances --moves eight --length distance", "S.\n.G"), "0 1\n1 0+1√2\n");
    assert_refused("count --within 9..3", OPEN, 2, "within: the least");
    assert_refused("count --arrows 0,0,north", OPEN, 2, "--arrows");
}

#[test]
fn the_rules_of_walks_are_flags() {
    assert_eq!(answer("shortest --shape walk --keys 0,0,A --doors 0,3,a", ".S..G"), "5\n");
    assert_eq!(answer("shortest --shape walk --breaks 1", "S#G"), "2\n");
    assert_eq!(answer("shortest --shape walk --turn 10 --facing u", OPEN), "24\n");
    assert_eq!(answer("count --shape walk --paths shortest --straight ..1", OPEN), "2\n");
    assert_eq!(answer("count --shape walk --within 4", "S.G"), "2\n");
    assert_eq!(answer("find --portals 0,1,a;0,3,a", "S.#.G"), "R R2 R\n");
    assert_refused("count --breaks 1", OPEN, 2, "needs the `shape` walk");
    assert_refused("count --shape walk --keys 0,0,ab", OPEN, 2, "--keys");
}

#[test]
fn the_simple_questions_and_the_heat_map() {
    assert_eq!(answer("what-if", RING), "0 1 1\n1 12 1\n1 1 0\n");
    assert_eq!(answer("shortest", RING), "4\n");
    assert_eq!(answer("shortest", "S#G"), "no path\n");
    assert_eq!(answer("shortest --matrix", RING), "1 0 0\n1 0 0\n1 1 1\n");
    assert_eq!(answer("shortest", "m = 1000000000, n = 1000000000"), "1999999998\n");
    assert_eq!(answer("heatmap", RING), "2 1 1\n1 0 1\n1 1 2\n");
}

#[test]
fn judges_conversions_and_generated_mazes() {
    assert_eq!(answer("judges", "").lines().count(), 51);
    assert_eq!(answer("judge gfg-rat-paths", "[[1,1],[1,1]]"), "DR RD\n");
    assert_eq!(answer("convert --wall -1 --to text", "0 0 0\n0 -1 0\n0 0 0"), RING);
    assert_eq!(answer("judge cses-1638", answer("convert --to cses-1638", RING)), "2\n");
    assert_eq!(answer("count", answer("generate perfect --size 9x12", "")), "1\n");
    assert_eq!(
        answer("judge jutge-p88921", answer("generate scatter --density 1 --to jutge-p88921", "")),
        "1\n"
    );
}

#[test]
fn a_link_is_taken_as_the_file_or_as_its_text() {
    let link = answer("link --moves eight --title Ring --base https://example.org/#old", RING);
    assert!(link.starts_with("https://example.org/#") && !link.contains("#old"), "{link}");
    let count = answer("count --moves eight", RING);
    assert_eq!(answer(&format!("count {}", link.trim()), ""), count);
    assert_eq!(answer("count", &link), count);
}

#[test]
fn bad_input_gives_status_2() {
    assert_refused("count", "S.\n.?", 2, "line 2, column 2");
    assert_refused("count", "[[1,0]]", 2, "--wall 0");
    assert_refused("count", "..\n..\n\n..\n..", 2, "--blank-lines split");
    assert_refused("count absent.txt", "", 2, "cannot read absent.txt");
    assert_refused("count --moves nine", RING, 2, "nine");
    assert_refused("count --mod 0", RING, 2, "modulus");
    assert_refused("count --starts 7,7", RING, 2, "outside");
    assert_refused("judge cses-1", "", 2, "cses-1078");
    assert_refused("generate perfect --loops 3", "", 2, "--loops");
}

#[test]
fn passing_a_limit_gives_status_3() {
    assert_refused("count --memory 1M", "m = 16, n = 16", 3, "Pass --memory ");
    assert_refused("count --memory 1M", "m = 16, n = 16", 3, "estimate: about 2.");
    assert_refused("count --threads 0", "m = 2, n = 2", 2, "--threads");
    assert_refused("count", "99999 99999\n.", 3, "5,000,000 cells");
    let (status, answers, message) = run("count", "m = 2, n = 2\nm = 99999, n = 99999");
    assert_eq!((status, &*answers), (3, "2\n"));
    assert!(message.contains("case 2"), "{message}");
}

#[test]
fn help_has_examples() {
    for command in [
        "count",
        "enumerate",
        "sample",
        "shortest",
        "heatmap",
        "judge",
        "convert",
        "generate",
        "link",
    ] {
        assert!(
            answer(&format!("{command} --help"), "")
                .contains(&format!("Examples:\n  mazeways {command} "))
        );
    }
}

#[test]
fn check_says_what_is_wrong_and_ends_with_status_1() {
    let said = |arguments: &str, input: &str, wanted: &str| {
        let (status, answer, message) = run(&format!("check {arguments}"), input);
        assert!(answer.contains(wanted), "{answer}{message}");
        status
    };
    assert_eq!(said("--answer 2", RING, "right"), 0);
    assert_eq!(said("--answer 2 --mod 2", RING, "missing-modulus"), 1);
    assert_eq!(said("--answer 5 --asks length", RING, "cells-for-moves"), 1);
    assert_eq!(said("--judge leetcode-62 --answer -1961361076", "18 18", "overflow-32"), 1);
    assert_eq!(said("--path DRRD", RING, "Move 2"), 1);
    assert_eq!(said("--path DRURDD --paths shortest", "S..\n...\n..G", "2 moves longer"), 1);
    let link = answer("link --moves right-down", RING);
    let table = format!("{} --table -", link.trim());
    assert_eq!(said(&table, "1 1 1\n1 0 1\n1 2 3", "row 3, column 2"), 1);

    let two = format!("{RING}\nSG\n");
    assert_refused("check --answer 1", &two, 2, "pass --case");
    assert_refused("check --path R", &two, 2, "pass --case");
    assert_eq!(said("--answer 2\n1", &two, "All 2 cases are right."), 0);
    assert_eq!(said("--answer 2\n3", &two, "Case 2: That is not the answer."), 1);
    assert_eq!(said("--answer 1 --case 2", &two, "right"), 0);
    assert_refused("check --table -", RING, 2, "name the maze's file");
    assert_refused("check", RING, 2, "--answer");
}

#[test]
fn a_message_cannot_steer_the_terminal() {
    assert_refused("count a\x1b[2J", "", 2, "cannot read a\\u{1b}[2J");
    assert_refused("convert --to \x1b[2J", RING, 2, "`\\u{1b}[2J`");
}

#[test]
fn a_wrong_answer_stays_wrong_when_the_report_is_cut_short() {
    let mut child = start("check --judge gfg-rat-paths --answer x", "1 1 1 1 1\n".repeat(5));
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_board_too_large_to_draw_is_over_a_limit() {
    assert_refused("convert --to text", r#"{"size": [99999, 99999]}"#, 3, "JSON can hold it");
}

#[test]
fn a_table_may_have_a_header() {
    let maze = answer("link --moves right-down", RING);
    for header in ["  0 1 2", "3 x 3 table", "# ways table"] {
        let table = format!("{header}\n0 1 1 1\n1 1 0 1\n2 1 1 2");
        let verdict = answer(&format!("check {} --table -", maze.trim()), table);
        assert_eq!(verdict, "The table of ways from the start is right.\n");
    }
}

#[test]
fn a_link_with_cases_is_read_as_their_file() {
    // Its own puzzle is the second of four.
    let link = "mw1q6W3FmIB500IQlrh7J4eA0fwnTPbGWbC1F7amDXKH0";
    assert_eq!(answer("count", link), "2\n12\n1\n20\n");
    assert_eq!(answer("judge leetcode-62", link), "2\n6\n1\n20\n");
    assert_eq!(answer("check --answer 12", link), "Case 2: That is right.\n");
    assert_eq!(answer("check --answer 20 --case 4", link), "That is right.\n");
}

#[test]
fn homework_is_set_and_marked() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(folder.join("class.csv"), "Name\nAda\nJosé\n").unwrap();
    let command = "variants --class class.csv --moves right-down --range 20..30";
    let (status, key, told) = run(command, r#"{"size": [6, 6]}"#);
    assert_eq!(status, 0, "{told}");
    assert!(told.ends_with("made 2, with answers from 20 to 30\n"), "{told}");
    let ada = Vec::from_iter(key.lines().nth(1).unwrap().split(','));
    assert_eq!(answer(&format!("count {}", ada[4]), ""), format!("{}\n", ada[3]));
    let (_, links, _) = run(&format!("{command} --no-answers"), r#"{"size": [6, 6]}"#);
    assert!(links.starts_with(&format!("Variant,Link\r\n1,{}\r\n2,mw1", ada[4])), "{links}");

    std::fs::write(folder.join("key.csv"), &key).unwrap();
    let (_, marks, told) = run("mark key.csv", format!("ada {}\nJose 1000\nCy 3", ada[3]));
    assert_eq!(told, "mazeways: 1 right, 1 wrong and 1 unmatched\n");
    assert!(marks.ends_with(",Cy,,3,,unmatched,Not on the key.\r\n"), "{marks}");
    assert_refused(
        "variants --number 9 --range 999..1000",
        r#"{"size": [4, 4]}"#,
        2,
        "pass --range",
    );
}

#[test]
fn a_question_about_a_list_names_the_flags_that_answer_it() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(folder.join("towns.csv"), "Ada King,London\nBo Li,Oslo\nCy Ng,Rome").unwrap();
    let (make, maze) = ("variants --class towns.csv --moves right-down", r#"{"size": [6, 6]}"#);
    assert_refused(make, maze, 2, "(London)\nPass --column NUMBER=ROLE, where ROLE is name, id or");
    std::fs::write(folder.join("titled.csv"), "Class 7B\nAda\nBo").unwrap();
    assert_refused("variants --class titled.csv", maze, 2, "Pass --use-rows 1 or --skip-rows 1");
    let (_, key, told) = run(&format!("{make} --column 1=name --skip-rows 3"), maze);
    assert!(told.contains("passed over line 3: Cy Ng Rome\nmazeways: made 2"), "{told}");
    std::fs::write(folder.join("towns-key.csv"), &key).unwrap();

    let right = key.lines().nth(1).unwrap().split(',').nth(3).unwrap();
    let answers = format!("Who,When,A,B\nAda King,9:00,0,{right}\nAda King,8:00,0,0\nBo,7:00,0,0");
    assert_refused(
        "mark towns-key.csv",
        &answers,
        2,
        "column 3 (A)\n  column 4 (B)\nPass --column",
    );
    let mark = "mark towns-key.csv --column B=answer";
    assert_refused(mark, &answers, 2, "--order newest-first");
    let (_, _, told) = run(&format!("{mark} --order newest-first --match Bo=Li-Bo"), &answers);
    assert!(
        told.contains("answer: column 4 (B)") && told.ends_with("1 right and 1 wrong\n"),
        "{told}"
    );
    let (_, _, told) = run("mark towns-key.csv", format!("Ada King,0\nAda King,{right}"));
    assert!(told.contains("pass --order newest-first\nmazeways: 1 right"), "{told}");
}

#[test]
fn a_link_to_a_challenge_that_cannot_be_played_is_refused() {
    assert_refused("link --challenge trace", "S#G", 2, "no path");
}

#[test]
fn numbers_that_no_rule_reads_are_told() {
    let board = r#"{"size": [2, 2], "numbers": [[1, 2], [3, 4]]}"#;
    let is_told = |command| run(command, board).2.contains("count only with");
    assert_eq!(
        ["count", "count --stride roll", "count --stride jump"].map(is_told),
        [true, true, false]
    );
}

/// tests/package/puzzles.test.js expects the same of wasm.
#[test]
fn a_seed_makes_the_same_puzzle_everywhere_and_it_has_one_path() {
    let golden: serde_json::Value =
        serde_json::from_str(include_str!("../fixtures/made.json")).unwrap();
    for (kind, puzzle) in golden.as_object().unwrap() {
        let made = answer(&format!("make {kind} --size 6x7 --difficulty hard --seed 1"), "");
        assert_eq!(&serde_json::from_str::<serde_json::Value>(&made).unwrap(), puzzle);
        assert_eq!(answer("count", made), "1\n");
    }
    assert_refused("make loop --size 3", "", 2, "at least 5 rows");
    assert_refused("make ice --size 11", "", 3, "at most 10 rows");
    assert_refused("make sudoku", "", 2, "trail, stroke, loop, ice");
}
