use super::{assert_refused, choices, read_class};
use mazeways::homework;
use serde_json::{Value, json};

const NAMES: [&str; 4] = ["Ada Lovelace", "José Núñez", "Zoë O'Neil", "Erdős Pál"];

fn names_in(text: &str) -> Vec<String> {
    names_by(text, json!({}))
}

fn names_by(text: &str, stated: Value) -> Vec<String> {
    let students = homework::read_class(text, &choices(stated)).unwrap().1;
    let students = students.unwrap_or_else(|error| panic!("{error}: {text}"));
    students.into_iter().map(|student| student.name).collect()
}

/// A line for each student, in which `F`, `L` and `N` stand for the two names and a number.
fn lines(pattern: &str) -> String {
    let line = |(number, name): (u32, &str)| {
        let (first, last) = name.split_once(' ').unwrap();
        let filled = pattern.chars().map(|letter| match letter {
            'F' => first.into(),
            'L' => last.into(),
            'N' => number.to_string(),
            other => other.to_string(),
        });
        filled.collect::<String>()
    };
    (101..).zip(NAMES).map(line).collect()
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let lists = [
        lines("F L\n"),
        lines("F L\r\n"),
        lines("F L\r"),
        lines("\n  F  L \n\n"),
        lines("\"F L\"\n"),
        lines("F, L\n"),
        lines("N. F L\n"),
        lines("- F L\n"),
        format!("{}\nTotal: 4", lines("F L\n")),
        format!(
            "Student,ID,Essay\n  Points Possible,,10\n{}\"Student, Test\",9,",
            lines("F L,N,8\n")
        ),
        lines("N\tF L\n"),
        lines("F L;sN@example.org;9b\n"),
        format!("\u{feff}Name\n{}", lines("F L\n")),
        format!("STUDENTS\n{}", lines("F L\n")),
        format!("Algorithms\n\nName\n{}", lines("F L\n")),
        format!("sep=;\nVorname;Nachname\n{}", lines("F;L\n;\n")),
        format!("Algorithms;;\n;;\nNo;First name;Last name\n{}", lines("N;F;L\n")),
        format!("First name,Last name,Email address,Groups\n{}", lines("F,L,sN@example.org,a\n")),
        format!("```csv\n{}```", lines("F L\n")),
        format!("First,Last\n{}", lines("F,L\n")),
        lines("F L,F,L\n"),
        format!("| Name | ID |\n|---|---|\n{}", lines("| F L | N |\n")),
    ];
    for list in lists {
        assert_eq!(names_in(&list), NAMES, "{list}");
    }
}

#[test]
fn rows_that_are_no_student_are_told() {
    let list = "Week 3\nName;Email;Group\nAda;ada@example.org;9A\n;;9B\n";
    let (table, students) = homework::read_class(list, &choices(json!({}))).unwrap();
    assert_eq!(table.skipped(), ["Week 3", "Name Email Group", "9B"]);
    assert_eq!(students.unwrap()[0].id, "ada@example.org");
}

#[test]
fn a_name_is_neither_doubled_nor_given_a_middle_name() {
    assert_eq!(names_in(&format!("Full name,First,Last\n{}", lines("F L,F,L\n"))), NAMES);
    let middle = lines("F,,L\n").replacen(",,", ",Augusta,", 1);
    assert_eq!(names_in(&format!("First name,Middle name,Last name\n{middle}")), NAMES);
}

#[test]
fn the_rows_that_a_gradebook_adds_get_no_maze() {
    let students = lines("F,L,sN@example.org,N\n");
    let list = format!(
        "Nombre,Apellidos,Correo,T1\nDate,,,1 Sep\nPoints,,,100\n{students}Test,Student,t@example.org"
    );
    assert_eq!(names_in(&list), NAMES);
    let canvas = lines("\"L, F\",4N,sN,Maths 9B\n");
    let canvas = format!(
        "Student,ID,SIS Login ID,Section\n{canvas}\"Student, Test\",4409,8f14e45f,Maths 9B"
    );
    assert_eq!(names_in(&canvas), ["Lovelace, Ada", "Núñez, José", "O'Neil, Zoë", "Pál, Erdős"]);
}

#[test]
fn it_asks_about_a_row_that_may_be_no_student() {
    let (names, addresses) = (lines("F L\n"), lines("F L,sN@example.org\n"));
    for (list, line) in [
        (format!("Class 7B\n{names}"), 1),
        (format!("Lin Wu (7B)\n{names}"), 1),
        (format!("Class 9B, autumn 2026\n\n{names}"), 1),
        (format!("Lin Wu\n{addresses}"), 1),
        (format!("Oppilas\tNumero\n{}", lines("F L\tN\n")), 1),
        (format!("Nombre,Apellidos,T1\n{}Media,,90", lines("F,L,8\n")), 6),
    ] {
        assert_refused(read_class(&list), &format!("is line {line}, "));
        assert_eq!(names_by(&list, json!({"rows": {line.to_string(): false}})), NAMES);
        let columns = json!({"1": "name"});
        let stated = json!({"rows": {line.to_string(): true}, "columns": columns});
        assert_eq!(names_by(&list, stated).len(), 5, "{list}");
    }
}

#[test]
fn a_student_who_is_unlike_the_others_is_kept() {
    assert_eq!(names_in(&format!("Lin Wu,lin@example.org\n{}", lines("F L\n"))).len(), 5);
    let list = format!("First name,Last name,Email\n{}Sukarno,,", lines("F,L,sN@example.org\n"));
    assert_eq!(names_in(&list)[4], "Sukarno");
    assert_eq!(names_by(&lines("F L,Student\n"), json!({"columns": {"1": "name"}})), NAMES);
}

#[test]
fn a_comma_in_a_typed_name_cuts_nothing_off() {
    let names = ["Kim, Bo", "Ada Lovelace", "Kim, Jae", "Sukarno", "Martin King, Jr.", "Jo March"];
    assert_eq!(names_in(&names.join("\n")), names);
    assert_eq!(names_in("Name,Note\nAda King\nBo Li\nCy Ng,Away"), ["Ada King", "Bo Li", "Cy Ng"]);
}

#[test]
fn a_surname_in_lower_case_is_no_identifier() {
    let list = "First,Last\nAda,van Dyk\nAlan,de Vries\nGrace,van Dam";
    assert_eq!(names_in(list), ["Ada van Dyk", "Alan de Vries", "Grace van Dam"]);
    assert_eq!(read_class(list).unwrap()[0].id, "");
}

#[test]
fn it_asks_whether_long_numbers_are_identifiers() {
    let list = "Name,Points\nAda,1200\nAlan,1300\nGrace,1250";
    assert_refused(read_class(list), "are these the students' IDs?");
    for (role, id) in [("unused", ""), ("id", "1200")] {
        let stated = choices(json!({"columns": {"2": role}}));
        assert_eq!(homework::read_class(list, &stated).unwrap().1.unwrap()[0].id, id);
    }
}

#[test]
fn a_test_student_is_found_in_any_order_of_columns() {
    let list = format!("ID,First name,Section,Last name\n{}999,Test,A,Student", lines("N,F,A,L\n"));
    assert_eq!(names_in(&list), NAMES);
}

#[test]
fn a_surname_that_many_share_is_not_dropped_as_a_group() {
    let list = "Nguyen,An\nNguyen,Binh\nNguyen,Chi\nTran,Dung\nNguyen,Em\nTran,Giang";
    assert_refused(read_class(list), "which columns hold the students' names?");
    assert_eq!(names_in(&format!("Surname,First name\n{list}"))[0], "Nguyen An");
}

#[test]
fn a_grade_is_no_identifier() {
    let students = read_class(&format!("Name,Number,Grade\n{}", lines("F L,2026N,N\n"))).unwrap();
    assert_eq!((&*students[0].id, students[0].other_ids.len()), ("2026101", 0));
}

#[test]
fn it_asks_which_columns_are_names_and_obeys_the_reply() {
    let list = "Name,Town\nAda,London\nBo,Oslo\nCy,Rome";
    let (table, students) = homework::read_class(list, &choices(json!({}))).unwrap();
    assert_refused(students, "which columns hold the students' names?");
    assert_eq!(table.candidates, [0, 1]);
    let stated = choices(json!({"columns": {"name": "name"}, "rows": {"3": false}}));
    let students = homework::read_class(list, &stated).unwrap().1.unwrap();
    assert_eq!(Vec::from_iter(students.iter().map(|it| &it.name)), ["Ada", "Cy"]);
    assert_refused(
        homework::read_class(list, &choices(json!({"columns": {"3": "id"}}))),
        "no column `3`",
    );
    assert_refused(
        homework::read_class(list, &choices(json!({"rows": {"9": true}}))),
        "no row on line `9`",
    );
}

#[test]
fn a_name_with_a_heading_in_it_is_no_header() {
    assert_eq!(names_in("Ada Last\nJo Link\nCy De Mail\nDi Ross").len(), 4);
    assert_eq!(names_in("Link\nZelda").len(), 2);
}

#[test]
fn a_number_gives_so_many_students() {
    assert_eq!(names_in(" 3\n"), ["", "", ""]);
    assert_eq!(names_in("1001\n1002\n"), ["1001", "1002"]);
}

#[test]
fn namesakes_need_something_to_tell_them_apart() {
    assert_refused(read_class("Li Wei\nAda\n\nwei li"), "wei li twice, on lines 1 and 4");
    assert_eq!(names_in("Li Wei,a@example.org\nLi Wei,b@example.org").len(), 2);
}

#[test]
fn what_is_no_list_is_refused_with_the_cause() {
    assert_refused(read_class("\n,,\n"), "has no students");
    assert_refused(read_class("Ada, Bob, Cy"), "give each student a line");
    assert_refused(read_class("PK\u{3}\u{4}\0\0"), "save it as CSV");
    assert_refused(read_class("Ada\nJos\u{fffd}"), "line 2: the accents");
    assert_refused(read_class("Ada\n\"Bob\nCy"), "line 2: a quotation mark is never closed");
    assert_refused(read_class("1001"), "at most 1,000");
    assert_refused(read_class(&"Ada\n".repeat(5001)), "5,000 rows");
    assert_refused(read_class(&"a".repeat(9 << 20)), "8 MiB");
}
