//! The shortcuts that keep a check quick must not lose the true mistake.

use super::posed;
use crate::tests::brute_force;
use mazeways::check::{AnswerCheck, Question, check_answer};
use mazeways::engine::Budget;
use mazeways::random::Random;
use serde_json::{Value, json};

fn check(puzzle: Value, printed: impl ToString) -> AnswerCheck {
    let (maze, question) = posed("", puzzle);
    check_answer(&maze, &question, &printed.to_string(), Budget::default()).unwrap()
}

#[test]
fn the_bounds_never_rule_out_a_count_that_brute_force_finds() {
    let rules = [
        json!({}),
        json!({"starts": "any", "goals": "any"}),
        json!({"goals": [[0, 3], [3, 0]]}),
        json!({"paths": "longest"}),
        json!({"paths": "cover", "goals": "any"}),
        json!({"within": [7, 10]}),
        json!({"checkpoints": [[0, 2]]}),
        json!({"stride": "roll-drop"}),
    ];
    let mut random = Random::new(1);
    for mut puzzle in rules.into_iter().cycle().take(64) {
        let mut moves = vec![[1, 0], [0, -1], [0, 1], [-1, 0], [1, 1]];
        puzzle["size"] = json!([4, 4]);
        puzzle["walls"] = json!([[1 + random.below(2), random.below(4)]]);
        puzzle["moves"] = json!(moves);
        let mut misread = puzzle.clone();
        moves.remove(random.below(moves.len()));
        misread["moves"] = json!(moves);
        let checked = check(puzzle, brute_force::paths(&misread).unwrap().len());
        let is_named = checked.mistakes.iter().any(|it| it.name == "direction-left-out");
        assert!(checked.correct || is_named, "{misread}");
    }
}

#[test]
fn an_answer_far_from_every_count_needs_no_mistake_to_be_skipped() {
    // With a direction left out, this board is too wide to count in a little memory.
    for answer in ["12".into(), "-5".into(), "9".repeat(80)] {
        let checked = check(json!({"size": [8, 8], "moves": "eight"}), answer);
        assert!(checked.message.ends_with("that were tried gives it."), "{}", checked.message);
    }
}

#[test]
fn an_easy_mistake_is_named_after_a_hard_one_is_skipped() {
    // The answer is the count with no diagonals (OEIS A007764). A modulus hides it from the bounds.
    let (maze, question) = posed("", json!({"size": [8, 8], "moves": "eight"}));
    let question = Question { modulus: Some(1_000_003_u32.into()), ..question };
    let printed = (789_360_053_252_u64 % 1_000_003).to_string();
    let checked = check_answer(&maze, &question, &printed, Budget::default()).unwrap();
    assert!(
        checked.message.contains("consistent with a direction left out"),
        "{}",
        checked.message
    );
}
