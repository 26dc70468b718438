//! Which column says whose an answer is, which holds it, and which says when it was given.

use super::{assert_refused, key_for, mark, marked, verdicts};
use mazeways::homework::marking::Verdict::{Missing, Right, Wrong};
use serde_json::{Value, json};

/// The answers are 6, 20 and 70, and the IDs are 1, 2 and 3.
fn key() -> String {
    key_for("ID,Name\n1,Ada King\n2,Bo Li\n3,Cy Ng", &[3, 4, 5])
}

/// It must ask, and then mark by the reply.
#[track_caller]
fn assert_asks(answers: &str, question: &str, reply: Value, summary: &str) {
    assert_refused(mark(&key(), answers, json!({})), question);
    assert_eq!(mark(&key(), answers, reply).unwrap().summary, summary);
}

#[test]
fn a_row_number_is_never_taken_for_an_id() {
    let answers = "ID,Name,Qui ets?,Camins\n1,,Cy Ng,70\n2,,Ada King,7\n3,,Bo Li,20";
    assert_eq!(verdicts(&key(), answers), [Wrong, Right, Right]);
    for nameless in ["ID,Name,Paths\n1,,70\n2,,7", "ID,Paths\n1,70\n2,7"] {
        let reply = json!({"columns": {"ID": "id", "Paths": "answer"}});
        assert_asks(nameless, "Whose answers are these", reply, "2 wrong and 1 missing");
    }
}

#[test]
fn it_asks_when_two_columns_name_different_students() {
    let answers = "Partner,You,Paths\nBo Li,Ada King,6\nAda King,Bo Li,20";
    let reply = json!({"columns": {"2": "name"}});
    assert_asks(answers, "two columns name different students", reply, "2 right and 1 missing");
}

#[test]
fn the_answers_are_the_column_that_the_key_bears_out() {
    let answers =
        "Cognom,Punts,Nom,Camins,Com?\nKing,10,Ada,6.0,Un arbre\nLi,0,Bo,21.0,\nNg,10,Cy,70.0,";
    assert_eq!(verdicts(&key(), answers), [Right, Wrong, Right]);
}

#[test]
fn a_heading_may_be_a_number() {
    let answers = "Name,1.0,Paths,Working\nAda King,1,6,By hand\nBo Li,0,21,\nCy Ng,1,70,";
    assert_eq!(verdicts(&key(), answers), [Right, Wrong, Right]);
}

#[test]
fn a_copy_of_the_key_is_not_taken_for_the_answers() {
    let reply = json!({"columns": {"Response": "answer"}});
    let answers = "Name,Response,Answer\nAda King,5,6\nBo Li,21,20\nCy Ng,71,70";
    assert_asks(answers, "which column holds the answers?", reply, "3 wrong");
}

#[test]
fn scores_are_not_taken_for_the_answers() {
    let answers = "Name,Score,Reply\nAda King,0,six\nBo Li,1,twenty";
    let reply = json!({"columns": {"3": "answer"}});
    assert_asks(answers, "which column holds the answers?", reply, "2 unclear and 1 missing");
}

#[test]
fn it_asks_unless_the_key_confirms_one_column_of_answers() {
    for (rows, summary) in [
        // A copy of the key, beside a row with no answer.
        ("Ada King,5,6\nBo Li,20,20\nCy Ng,-,-", "1 right, 1 wrong and 1 missing"),
        ("Ada King,5,6\nBo Li,21,20\nCy Ng,,", "2 wrong and 1 missing"),
        // A guess that is right more often than the count.
        ("Ada King,6,6\nBo Li,21,20\nCy Ng,71,70\nCy Ng,71,1", "1 right and 2 wrong"),
        // Minutes, of which one happens to be an answer, or none.
        ("Ada King,5,6\nBo Li,21,9\nCy Ng,71,8", "3 wrong"),
        ("Ada King,5,12\nBo Li,21,14", "2 wrong and 1 missing"),
    ] {
        let (answers, reply) =
            (format!("Name,Given,Answer\n{rows}"), json!({"columns": {"2": "answer"}}));
        assert_asks(&answers, "which column holds the answers?", reply, summary);
    }
}

#[test]
fn a_column_that_counts_the_rows_is_no_rival_to_the_answers() {
    assert_eq!(verdicts(&key(), "ID,Name,Answer\n1,Bo Li,20\n2,Cy Ng,70"), [Missing, Right, Right]);
    assert_eq!(verdicts(&key(), "ID,Name,Answer\n1,Bo Li,21\n2,Cy Ng,71"), [Missing, Wrong, Wrong]);
}

#[test]
fn a_partner_is_not_marked_for_a_student_who_gave_half_a_name() {
    let answers = "Your name,Partner,Answer\nAda,Bo Li,6\nBo,Ada King,20";
    let reply = json!({"columns": {"1": "name"}, "matches": {"Ada": "Ada King", "Bo": "Bo Li"}});
    assert_refused(mark(&key(), answers, json!({})), "two columns name different students");
    assert_eq!(mark(&key(), answers, reply).unwrap().summary, "2 right and 1 missing");
}

#[test]
fn a_key_with_no_names_asks_which_words_are_the_name() {
    let key = key_for("2", &[3, 4]);
    for (answers, columns) in [
        ("Comment,Name,Variant,Answer\nEasy,Ada King,1,6\nHard,Ada Voss,1,5", json!({"2": "name"})),
        (
            "First,Last,Variant,Answer\nAda,King,1,6\nAda,Voss,1,5",
            json!({"1": "name", "2": "name"}),
        ),
    ] {
        assert_refused(mark(&key, answers, json!({})), "which columns hold the students' names?");
        let marks = mark(&key, answers, json!({"columns": columns})).unwrap().marks;
        assert_eq!(
            (&*marks[0].name, marks[0].verdict, &*marks[2].name),
            ("Ada King", Right, "Ada Voss")
        );
    }
}

#[test]
fn it_asks_what_a_list_of_small_numbers_means() {
    assert_asks(
        "1 6\n2 20",
        "Whose answers",
        json!({"columns": {"1": "variant"}}),
        "2 right and 1 missing",
    );
}

#[test]
fn it_says_so_when_only_the_order_of_rows_decides() {
    let answers = "Ada King,5\nAda King,6";
    let assumed = marked(&key(), answers);
    assert!(assumed.marks[0].verdict == Right && assumed.caution.is_some());
    let stated = mark(&key(), answers, json!({"newestFirst": true})).unwrap();
    assert!(stated.marks[0].verdict == Wrong && stated.caution.is_none());
    assert_eq!(marked(&key(), "Ada King,6\nAda King,6").caution, None);
}

#[test]
fn the_latest_answer_counts_in_any_order_of_rows() {
    for [early, late] in [
        ["2026-10-05 09:59:00 UTC", "2026-10-05 15:10:00 UTC"],
        ["2026-10-05T09:59:00Z", "2026-10-05T15:10:00Z"],
        ["2026/10/05 11:30:00 AM GMT+1", "2026/10/05 1:05:00 PM GMT+1"],
        ["2026/10/05 12:30:00 p. m. CET", "2026/10/05 1:05:00 p. m. CET"],
        ["9/30/26 23:10:00", "10/1/26 8:00:00"],
        ["30.09.2026 23:10", "01.10.2026 08:00"],
        ["10/5/26 9:10", "10/6/26 8:00"],
        ["31 December 2026 11:51 PM", "1 January 2027 12:10 AM"],
        ["Friday, 9 October 2026, 3:10 PM", "Monday, 12 October 2026, 9:10 AM"],
        ["Oct 9, 2026", "Oct 12, 2026"],
        ["2026-10-25 02:50:00 +0200", "2026-10-25 02:10:00 +0100"],
        ["2026-10-05T09:59:00.900Z", "2026-10-05T15:10:00.100Z"],
        ["1", "2"],
    ] {
        let [early, late] = [format!("Ada King;{early};5"), format!("Ada King;{late};6")];
        for answers in [format!("{early}\n{late}"), format!("{late}\n{early}")] {
            assert_eq!(verdicts(&key(), &answers)[0], Right, "{answers}");
        }
    }
}

#[test]
fn it_asks_when_the_times_do_not_tell() {
    for [first, second] in [
        ["2/1/26 9:00", "1/2/26 9:00"],
        ["2026-10-05", "2026-10-05"],
        ["9:00", "23:00"],
        ["2 lokakuuta 2026 9:00", "30 syyskuuta 2026 9:00"],
        ["2026-10-25 02:10 +0100", "2026-10-25 02:50 +0200"],
        ["2026-11-01 01:10 -0500", "2026-11-01 01:50 -0400"],
        ["Today", "Yesterday"],
        ["5 okt", "3 okt"],
        ["46300.75", "46300.25"],
    ] {
        let answers = format!("Name;When;Answer\nAda King;{first};6\nAda King;{second};5");
        let question = "lines 2 and 3 are one student's";
        assert_asks(&answers, question, json!({"newestFirst": true}), "1 right and 2 missing");
        assert_asks(&answers, question, json!({"newestFirst": false}), "1 wrong and 2 missing");
        assert_asks(&answers, question, json!({"rows": {"3": false}}), "1 right and 2 missing");
    }
}

#[test]
fn a_number_that_rises_is_not_taken_for_a_time() {
    let answers = "Name,Minutes,Answer\nAda King,3,6\nAda King,9,5\nBo Li,4,20";
    assert_asks(answers, "lines 2 and 3", json!({"newestFirst": true}), "2 right and 1 missing");
}
