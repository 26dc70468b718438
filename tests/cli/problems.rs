//! Problems' files on the command line. The files and links here are golden: they must work in every release.

use super::{answer, assert_refused, run};
use serde_json::{Value, json};

const TRESOR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/problem-1.json");

/// Saves the problem of docs/problems.md with some keys changed, or removed if they are null.
fn saved(name: &str, changes: Value) -> String {
    let mut problem: Value =
        serde_json::from_str(include_str!("../fixtures/problem-1.json")).unwrap();
    let keys = problem.as_object_mut().unwrap();
    keys.extend(changes.as_object().unwrap().clone());
    keys.retain(|_, value| !value.is_null());
    let name = format!("problem-{name}.json");
    std::fs::write(format!("{}/{name}", env!("CARGO_TARGET_TMPDIR")), problem.to_string()).unwrap();
    name
}

#[test]
fn a_problem_is_accepted_wherever_a_judge_is() {
    let input = "2 3\n.Xt\n...\n1 1\n";
    assert_eq!(answer(&format!("judge {TRESOR}"), input), "distancia minima: 4\n");
    assert_eq!(
        answer(&format!("judge {TRESOR}"), "1 3\n.Xt\n1 1\n"),
        "no es pot arribar a cap tresor\n"
    );
    assert_eq!(answer(&format!("enumerate --judge {TRESOR}"), input), "DRRU\n");
    assert_eq!(answer(&format!("convert --to {TRESOR}"), "S#G\n...\n"), input);
    let link = include_str!("../fixtures/problem-1.link");
    assert_eq!(answer(&format!("link {TRESOR}"), ""), link);
    assert_eq!(answer(&format!("judge {}", link.trim()), input), "distancia minima: 4\n");
}

#[test]
fn each_question_has_the_answer_that_was_worked_out_on_paper() {
    let input = "3 4\n..Xt\n.XXX\n.tX.\n1 1\n";
    for (asks, expected) in [
        ("count", "1"),
        ("length", "3"),
        ("cells", "4"),
        ("reachable", "yes"),
        ("goals-in-reach", "1"),
        ("farthest-goal", "3"),
        ("reach", "5"),
        ("unreached", "2"),
        ("farthest", "3"),
        ("fill-time", "-1"),
        ("regions", "3"),
        ("largest-region", "5"),
        ("first-moves", "ddr"),
        ("all-moves", "DDR"),
    ] {
        let file = saved(asks, json!({ "asks": asks, "prints": null }));
        assert_eq!(answer(&format!("judge {file}"), input).trim(), expected, "{asks}");
    }
}

#[test]
fn an_unknown_symbol_is_named_whatever_the_order_of_the_size() {
    let file = saved("columns-first", json!({ "layout": "columns rows / grid / start" }));
    assert_refused(&format!("judge {file}"), "3 2\n.?t\n...\n1 1\n", 2, "line 2, column 2");
}

#[test]
fn two_searches_are_not_blamed_where_moves_go_one_way() {
    let rules = json!({ "paths": "longest", "moves": "right-down" });
    let changes = json!({
        "layout": "rows columns / grid", "symbols": { ".": "open", "#": "wall" }, "ends": null,
        "starts": "any", "goals": "any", "rules": rules, "prints": null,
        "bounds": { "rows": [1, 9], "columns": [1, 9] }
    });
    let command = format!("check --judge {} --answer 0", saved("one-way", changes));
    let (status, report, _) = run(&command, "3 3\n...\n...\n...\n");
    assert!(status == 1 && !report.contains("two-searches"), "{report}");
}

#[test]
fn a_fixed_goal_goes_with_a_start_from_the_input() {
    let file = saved("middle", json!({ "goals": "middle", "symbols": null, "prints": null }));
    assert_eq!(answer(&format!("judge {file}"), "3 3\n...\n...\n...\n1 1\n"), "2\n");
}

#[test]
fn a_function_may_return_the_number_or_the_words() {
    let function = json!({ "names": ["solve"], "parameters": ["maze", "start"] });
    let file =
        saved("function", json!({ "layout": "grid start", "ends": null, "function": function }));
    let status = |value: &str| run(&format!("check --judge {file} --answer {value}"), "S.G").0;
    assert_eq!(["2", "3", "\"distancia\tminima:\t2\""].map(status), [0, 1, 0]);
}

#[test]
fn every_judge_can_be_saved_as_a_file_that_gives_the_same_tests() {
    for id in ["jutge-p88921", "leetcode-286", "komal-is7"] {
        let folder = env!("CARGO_TARGET_TMPDIR");
        std::fs::write(format!("{folder}/{id}.json"), answer(&format!("judges {id}"), "")).unwrap();
        let [known, own] = [id.to_owned(), format!("{id}.json")].map(|name| {
            let tests = format!("{folder}/tests-of-{name}");
            _ = std::fs::remove_dir_all(&tests);
            assert_eq!(run(&format!("tests {name} {tests} --runs 10"), "").0, 0);
            ["07.in", "07.out"]
                .map(|file| std::fs::read_to_string(format!("{tests}/{file}")).unwrap())
        });
        assert_eq!(known, own);
    }
}

#[test]
fn a_faulty_problem_is_refused_with_its_cause() {
    let small = |more: Value| {
        let mut bounds = json!({ "rows": [1, 2], "columns": [1, 2] });
        bounds.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        json!({ "bounds": bounds })
    };
    for (at, (changes, status, cause)) in [
        (json!({ "format": "mazeways-problem-2", "colour": 1 }), 2, "needs a newer version"),
        (json!({ "colour": 1 }), 2, "colour"),
        (json!({ "asks": null }), 2, "asks"),
        (json!({ "layout": "rows columns / maze" }), 2, "maze"),
        (json!({ "prints": { "answer": "distancia" } }), 2, "needs `{}`"),
        (json!({ "symbols": { "XX": "wall" } }), 2, "not one character"),
        (small(json!({ "rows": [3, 2] })), 2, "the least, 3, is over the most, 2"),
        (small(json!({ "walls": [9, 9] })), 2, "no test could be made"),
        (small(json!({ "walls": [4_000_000_000_u32, null] })), 2, "at most 100,000"),
        (json!({ "asks": "length-and-moves", "rules": { "moves": "eight", "paths": "shortest" } }), 2, "single steps"),
        (json!({ "rules": { "moves": "eight", "length": "distance" } }), 2, "not a whole number"),
        (json!({ "asks": "count" }), 3, "too slow to answer"),
    ]
    .into_iter()
    .enumerate()
    {
        assert_refused(
            &format!("link {}", saved(&format!("faulty-{at}"), changes)),
            "",
            status,
            cause,
        );
    }
}

#[test]
fn regions_are_numbered_in_reading_order() {
    assert_eq!(answer("regions", "S#.\n#.G\n").split_whitespace().collect::<String>(), "0-1-11");
}
