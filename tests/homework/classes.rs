use crate::assert_refused;
use mazeways::homework::read_class;

const NAMES: [&str; 4] = ["Ada Lovelace", "José Núñez", "Zoë O'Neil", "Erdős Pál"];

fn names_in(text: &str) -> Vec<String> {
    read_class(text).unwrap().students.into_iter().map(|student| student.name).collect()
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
        lines("F,L\n"),
        lines("N. F L\n"),
        lines("- F L\n"),
        format!("Class 7B\n{}\nTotal: 4", lines("F L\n")),
        format!(
            "Student,ID,Essay\n  Points Possible,,10\n{}\"Student, Test\",9,",
            lines("F L,N,8\n")
        ),
        lines("N\tF L\n"),
        lines("F L;sN@example.org;9b\n"),
        format!("\u{feff}Name\n{}", lines("F L\n")),
        format!("STUDENTS\n{}", lines("F L\n")),
        format!("Class 9B, autumn 2026\n\n{}", lines("F L\n")),
        format!("Algorithms\n\nName\n{}", lines("F L\n")),
        format!("sep=;\nVorname;Nachname\n{}", lines("F;L\n;\n")),
        format!("Algorithms;;\n;;\nNo;First name;Last name\n{}", lines("N;F;L\n")),
        format!("First name,Last name,Email address,Groups\n{}", lines("F,L,sN@example.org,a\n")),
        format!("Oppilas\tNumero\n{}", lines("F L\tN\n")),
        format!("```csv\n{}```", lines("F,L\n")),
        format!("| Name | ID |\n|---|---|\n{}", lines("| F L | N |\n")),
    ];
    for list in lists {
        assert_eq!(names_in(&list), NAMES, "{list}");
    }
}

#[test]
fn rows_that_are_no_student_are_told() {
    let class = read_class("Week 3\nName;Email;Group\nAda;ada@example.org;A\n;;B\n").unwrap();
    assert_eq!(class.skipped, ["Week 3", "Name Email Group", "B"]);
    assert_eq!(class.students[0].id, "ada@example.org");
}

#[test]
fn a_name_with_a_heading_in_it_is_no_header() {
    assert_eq!(names_in("Ada,Lovelace\nJo,Link\nCy,De Mail\nDi,Ross").len(), 4);
    assert_eq!(names_in("Link\nZelda").len(), 2);
}

#[test]
fn a_number_gives_so_many_students() {
    assert_eq!(names_in(" 3\n"), ["", "", ""]);
    assert_eq!(names_in("1001\n1002\n"), ["1001", "1002"]);
}

#[test]
fn namesakes_need_something_to_tell_them_apart() {
    assert_refused(read_class("Li Wei\nAda\n\nwei li"), "Li Wei twice, on lines 1 and 4");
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
