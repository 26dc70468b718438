//! The exports of forms and course platforms in `../shared/data/exports`.

use super::{marked, read_class};

fn export(name: &str) -> String {
    std::fs::read_to_string(format!("../shared/data/exports/{name}")).unwrap()
}

#[test]
#[cfg_attr(not(shared_data), ignore = "../shared/data is absent")]
fn every_export_of_answers_gets_the_right_marks() {
    let (key, wanted) = (export("key.csv"), export("marks.txt"));
    for name in [
        "anonymous-microsoft-form",
        "blackboard-test",
        "canvas-quiz",
        "form-with-working",
        "newest-first",
    ] {
        let marks = marked(&key, &export(&format!("answers-{name}.csv"))).marks;
        let lines = marks.iter().map(|it| format!("{}: {:?}", it.name, it.verdict).to_lowercase());
        assert_eq!(Vec::from_iter(lines), Vec::from_iter(wanted.to_lowercase().lines()), "{name}");
    }
}

#[test]
#[cfg_attr(not(shared_data), ignore = "../shared/data is absent")]
fn every_class_list_gives_its_four_students() {
    let surname_first = ["Voss Bence", "Tóth Zsófia", "Quill Karl", "Duarte Nia"];
    let surname_last = ["Bence Voss", "Zsófia Tóth", "Karl Quill", "Nia Duarte"];
    for (name, names, ids) in [
        ("canvas", surname_first, "4401 0012341 bvoss"),
        ("classroom", surname_first, "s2026101@example.org"),
        ("full-and-split-names", surname_last, "s2026101@example.org"),
        ("middle-name", surname_first, "2026101"),
    ] {
        let list = export(&format!("list-{name}.csv"));
        let students = read_class(&list).unwrap();
        assert_eq!(Vec::from_iter(students.iter().map(|it| &it.name)), names, "{name}");
        assert_eq!(format!("{} {}", students[0].id, students[0].other_ids.join(" ")).trim(), ids);
    }
}
