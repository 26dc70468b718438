use super::{assert_refused, key_for, mark, marked, variants_of, verdicts};
use mazeways::homework::key::write_links;
use mazeways::homework::marking::Verdict::{Missing, Right, Unclear, Unmatched, Wrong};
use serde_json::json;

/// As saved by the first release that has keys: 70, 3,432 and 184 paths, and a least cost of 7.
const KEY: &str = "\u{feff}Variant,Name,ID,Answer,Link\r
1,Ada Lovelace,ada@example.org,70,https://example.org/#mw1EJyXnbkDRE29A5jMqWa0\r
2,José Núñez,jose@example.org,3432,https://example.org/#mw161zxqbkDRE2pRL4Z1ui0\r
3,Zoë O'Neil,zoe@example.org,184,https://example.org/#mw12byTiGfq7P2UhVj0\r
4,Erdős Pál,pal@example.org,7,https://example.org/#mw1WqsqzOJPzF0dNKFfZzmTi1xhn9GjeXdQ0bvAZ53\r
";

#[test]
fn answers_are_marked_the_same_however_they_were_saved() {
    let lists = [
        "Ada Lovelace,70\nJosé Núñez,3432\nZoë O'Neil,183\nErdős Pál,7\n",
        "ada lovelace 70\nJOSE NUNEZ: 3,432\n\nZoe O’Neil - 183\nPál Erdős = 7",
        "Ada Lovelace, 70\nJosé Núñez, 3,432\nZoë O'Neil, 183\nErdős Pál, 7\n",
        "\"Lovelace, Ada\",70\r\n\"Núñez, José\",\"3,432\"\r\n\"O'Neil, Zoë\",183\r\nErdos Pal,7\r\n",
        "Week 3\n\nNAME;ANSWER\nErdős Pál;7,0\nZoë O'Neil;183\n;\nJosé Núñez;3.432\nAda Lovelace;70 paths",
        "Timestamp,Email Address,How many?\n2026/01/05 9:30:00,ADA@example.org,70\n\
         2026/01/05 9:31:00,jose@example.org,3432\n2026/01/05 9:32:00,zoe@example.org,183\n\
         2026/01/05 9:33:00,pal@example.org,7\n",
        "Last name\tFirst name\tGrade/10.00\tResponse 1\nLovelace\tAda\t0\t70\nNúñez\tJosé\t0\t3 432\n\
         O'Neil\tZoë\t0\t183\nErdős\tPál\t0\t7\n",
        "Variant,Answer\n1.0,70\n2,3432\n3,183\n4,7",
        "Ada Lovelace: 70 paths\nJosé Núñez: 3432 paths\nZoë O'Neil: 183 paths\nErdős Pál: 7",
        "Lovelace, Ada: 70\nNúñez, José: 3432\nO'Neil, Zoë: 183\nErdős, Pál: 7",
        "1. Ada Lovelace: I got 70\nJosé Núñez (variant 2): the answer is 3432\n\
         [30/12/2026, 09:01] Zoë O'Neil: 183\nPál <pal@example.org>: 7",
        "Ada Lovelace, 70\nJosé Núñez, 3,432\nZoë O'Neil, 1,830\nErdős Pál, 7\n",
        "Variant 1: 70\nVariant 2: 3432\nVariant 3: 183\nVariant 4: 7",
    ];
    for list in lists {
        assert_eq!(verdicts(KEY, list), [Right, Right, Wrong, Right], "{list}");
    }
}

#[test]
fn a_wrong_answer_gets_its_likely_mistake() {
    // Only 20 of the paths on 4x4 go right and down, and the cheapest path costs 6 without its start.
    let marks = marked(KEY, "Zoë O'Neil,20\nErdős Pál,6\nAda Lovelace,12345").marks;
    assert_eq!(marks[0].remark, "No usual mistake gives this.");
    assert_eq!(marks[2].remark, "Likely: a direction left out.");
    assert!(marks[3].remark.contains("start"), "{}", marks[3].remark);
}

#[test]
fn nobody_is_dropped() {
    let marking =
        marked(KEY, "Ada Lovelace,1\nJose,3432\nStranger,4\nAda Lovelace,70\nZoë O'Neil,?");
    let marks = marking.marks.iter().map(|it| (&*it.name, it.verdict, &*it.remark));
    assert_eq!(
        Vec::from_iter(marks),
        [
            ("Ada Lovelace", Right, "Earlier: 1."),
            ("José Núñez", Missing, ""),
            ("Zoë O'Neil", Unclear, "This is not one whole number."),
            ("Erdős Pál", Missing, ""),
            ("Jose", Unmatched, "Not on the key. Is it José Núñez?"),
            ("Stranger", Unmatched, "Not on the key."),
        ]
    );
    assert_eq!(marking.summary, "1 right, 1 unclear, 2 missing and 2 unmatched");
}

#[test]
fn namesakes_are_told_apart_by_address_or_variant() {
    let key = key_for("Li Wei,a@example.org\nLi Wei,b@example.org", &[3, 4]);
    assert_eq!(
        verdicts(&key, "Li Wei variant 2: 20\nLi Wei (a@example.org): idk"),
        [Unclear, Right]
    );
    assert_eq!(verdicts(&key, "Li Wei,6"), [Missing, Missing, Unmatched]);
    assert_eq!(verdicts(&key, "Li Wei,b@example.org,20"), [Missing, Right]);
    assert_eq!(verdicts(&key, "Name,Variant,Answer\nLi Wei,1,6"), [Right, Missing]);
}

#[test]
fn a_number_in_a_name_is_not_taken_for_a_variant_or_an_answer() {
    let stated = json!({"columns": {"1": "name"}});
    assert_eq!(mark(&key_for("2\n1", &[3, 4]), "1,20\n2,6", stated).unwrap().summary, "2 right");
    let key = key_for("Team 1\nTeam 2", &[7, 6]);
    assert_eq!(verdicts(&key, "Team 1;924\nTeam 2;252"), [Right, Right]);
    assert_eq!(verdicts(&key, "Team 1,924\nTeam 2,252"), [Right, Right]);
    assert_eq!(verdicts(&key, "Team 1: 924\nTeam 2: 252"), [Right, Right]);
}

#[test]
fn an_odd_answer_costs_nobody_else_theirs() {
    for odd in
        ["no answer", "dunno", "result", "not 184", "184k", "184 million", "184, or 7", "3, 1840"]
    {
        let middle = format!("Ada Lovelace,70\nJosé Núñez,3432\nZoë O'Neil,{odd}\nErdős Pál,7");
        assert_eq!(verdicts(KEY, &middle), [Right, Right, Unclear, Right], "{odd}");
        let first = format!("Zoë O'Neil,{odd}\nAda Lovelace,70\nJosé Núñez,3432\nErdős Pál,7");
        assert_eq!(verdicts(KEY, &first), [Right, Right, Unclear, Right], "{odd}");
    }
}

#[test]
fn nobody_answers_for_another() {
    let answers = "Ada Lovelace,ada@example.org,70\nErdős Pál,ada@example.org,7";
    let marks = marked(KEY, answers).marks;
    assert_eq!(
        (marks[0].verdict, &*marks[4].remark),
        (Right, "The name and the ID or address are those of different students.")
    );
    let marks = marked(&key_for("1", &[3]), "Name,Variant,Answer\nAda,1,6\nBob,1,5").marks;
    assert_eq!((&*marks[0].name, &*marks[1].remark), ("Ada", "Ada has handed in variant 1."));
}

#[test]
fn long_answers_are_marked_exactly() {
    let key = key_for("Ada", &[35]);
    assert!(key.contains(",28_453_041_475_240_576_740,"), "{key}");
    let verdict = |answer| verdicts(&key, &format!("Ada;{answer}"))[0];
    assert_eq!(verdict("28453041475240576740"), Right);
    assert_eq!(verdict("28,453,041,475,240,576,740"), Right);
    assert_eq!(verdict("28453041475240576741"), Wrong);
    assert_eq!(verdict("2,8453E+19"), Unclear);
    assert_eq!(verdict("28453041475240500000"), Unclear);
}

#[test]
fn no_cell_is_a_formula_and_such_names_still_match() {
    let key = key_for("Name\n=1+1\n@home\n+Bob\n\"Al \"\"x\"\"\"", &[3; 4]);
    let marking = marked(&key, "Name,Answer\n=1+1,6\n@home,6\n+Bob,y;=SUM(A:A)\n-2+3,6");
    assert_eq!(marking.summary, "2 right, 1 unclear, 1 missing and 1 unmatched");
    for csv in [key, marking.csv] {
        let mut rows = csv::Reader::from_reader(csv.as_bytes());
        let rows = Vec::from_iter(rows.records().map(Result::unwrap));
        assert_eq!([&rows[0][1], &rows[3][1]], ["'=1+1", "Al \"x\""]);
        assert!(
            rows.iter()
                .flatten()
                .flat_map(|cell| cell.split(';'))
                .all(|cell| !cell.starts_with(['=', '+', '-', '@'])),
            "{csv}"
        );
    }
}

#[test]
fn what_is_ambiguous_or_no_key_is_refused_with_the_cause() {
    let refused = |key, answers, cause| assert_refused(mark(key, answers, json!({})), cause);
    refused(KEY, "70\n3432", "a name and an answer on each line");
    refused(KEY, "Name,Week 1,Week 2\nAda Lovelace,12,70\nErdős Pál,7,8", "which column holds");
    refused("Ada,70", "Ada,70", "Variant, Name and Link columns");
    refused("Variant,Name,Link\n1,Ada,mw1abc", "Ada,70", "the key, line 2");
}

#[test]
fn decimals_and_groups_are_read_whichever_way_is_right() {
    let key = key_for("Ada", &[3]);
    for six in ["6.000", "6,000", "6.0", "6,0", "6.00"] {
        assert_eq!(verdicts(&key, &format!("Ada;{six}")), [Right], "{six}");
    }
    assert_eq!(verdicts(&key, "Ada;7.000"), [Wrong]);
    assert_eq!(verdicts(&key, "Ada;6.5"), [Unclear]);
    assert_eq!(verdicts(&key_for("Ada", &[8]), "Ada;3.432"), [Right]);
}

#[test]
fn a_typed_line_is_split_after_the_name() {
    assert_eq!(verdicts(KEY, "Ada Lovelace 69 or 70"), [Unclear, Missing, Missing, Missing]);
    // A title is not a student called Week.
    let key = key_for("ID,Name\n3,Ada King", &[3]);
    assert_eq!(verdicts(&key, "Week 3\nAnswer,Name\n6,Ada King"), [Right]);
}

#[test]
fn a_key_with_middle_names_in_it_still_marks() {
    let key = key_for("King Ada Augusta\nLi Bo", &[3, 4]);
    let answers = "Last,First,Middle,Paths\nKing,Ada,Augusta,6\nLi,Bo,,21";
    assert_eq!(verdicts(&key, answers), [Right, Wrong]);
}

#[test]
fn a_dash_is_no_answer_and_does_not_replace_one() {
    let answers = "Ada Lovelace,70\nAda Lovelace,-\nErdős Pál,-";
    assert_eq!(verdicts(KEY, answers), [Right, Missing, Missing, Missing]);
}

#[test]
fn a_near_name_counts_once_it_is_accepted() {
    let answers = "Ada Lovelace,70\nJose Nunes,3432";
    assert_eq!(marked(KEY, answers).marks[4].near.as_deref(), Some("José Núñez"));
    let accepted = mark(KEY, answers, json!({"matches": {"Jose Nunes": "José Núñez"}}));
    assert_eq!(accepted.unwrap().summary, "2 right and 2 missing");
    let stranger = mark(KEY, answers, json!({"matches": {"Jose Nunes": "Joe"}}));
    assert_refused(stranger, "`Joe` is not one student on the key");
}

#[test]
fn a_key_keeps_every_identifier() {
    let class = "Name,Number,Login,Email\nAda King,004401,aking,a@example.org\nBo Li,004402,bli,b@example.org";
    let key = key_for(class, &[3, 4]);
    for [ada, bo] in [["4401", "4402"], ["aking", "BLI"], ["a@example.org", "b@example.org"]] {
        assert_eq!(verdicts(&key, &format!("{bo},21\n{ada},6")), [Right, Wrong], "{ada}");
    }
}

#[test]
fn the_links_for_the_class_have_no_names_and_are_no_key() {
    let variants = variants_of("Ada", &[3]);
    let links = write_links(&variants);
    assert_eq!(links, format!("Variant,Link\r\n1,{}\r\n", variants[0].link));
    assert_refused(mark(&links, "1,6", json!({})), "must be the CSV that came with the variants");
}

#[test]
fn the_links_that_the_first_release_wrote_still_mark() {
    let without_answer = |line: &str| {
        let mut cells = Vec::from_iter(line.split(','));
        cells.remove(3);
        cells.join(",") + "\r\n"
    };
    let links = String::from_iter(KEY.lines().map(without_answer));
    assert_eq!(verdicts(&links, "Ada Lovelace,70"), [Right, Missing, Missing, Missing]);
}

#[test]
fn answers_above_the_first_known_student_are_no_header() {
    for (answers, names) in [
        ("Name,Answer\nAda Lovelac,70\nZoe O,\nErdős Pál,7", &["Ada Lovelac", "Zoe O"][..]),
        ("Ada Lovelac,I got 70\nErdős Pál,7", &["Ada Lovelac"]),
        ("Ada Lovelac,dunno\nErdős Pál,7", &["Ada Lovelac"]),
        ("Stranger,I got 70\nErdős Pál,7", &["Stranger"]),
    ] {
        let marks = marked(KEY, answers).marks;
        assert_eq!(Vec::from_iter(marks[4..].iter().map(|it| &it.name)), names, "{answers}");
    }
}

#[test]
fn cells_are_joined_only_where_a_number_was_cut() {
    let given = |answers| marked(KEY, answers).marks.swap_remove(0).given;
    assert_eq!(given("Name,Answer,Errors\nAda Lovelace,70,0\nErdős Pál,7,0\nZoë O'Neil,1,2"), "70");
    assert_eq!(
        given("Name,Answer,Score\nAda Lovelace,70,100\nErdős Pál,7,100\nZoë O'Neil,1,0"),
        "70"
    );
    assert_eq!(given("Name,Answer\nAda Lovelace,1,200"), "1,200");
    assert_eq!(given("Ada Lovelace, 1,200\nErdős Pál, 1,300"), "1,200");
    assert_eq!(verdicts(KEY, "Ada Lovelace,70,100")[0], Unclear);
}

#[test]
fn a_namesake_is_picked_without_costing_the_other_their_answer() {
    let key = key_for("Li Wei,li@example.org\nLi Wei,wei@example.org", &[3, 4]);
    let answers = "Email,Name,Paths\nwei@example.org,Li Wei,20\nhome@example.com,Li Wei,6";
    let unmatched = marked(&key, answers).marks.swap_remove(2);
    assert_eq!((&*unmatched.name, &*unmatched.id), ("Li Wei", "home@example.com"));
    assert_eq!(unmatched.namesakes, ["li@example.org", "wei@example.org"]);
    for sender in ["home@example.com", "Li Wei"] {
        for columns in [json!({}), json!({"2": "name"})] {
            let stated = json!({"columns": columns, "matches": {sender: "li@example.org"}});
            assert_eq!(mark(&key, answers, stated).unwrap().summary, "2 right", "{sender}");
        }
    }
}

#[test]
fn answers_that_count_up_are_still_answers() {
    assert_eq!(
        verdicts(KEY, "Week 3\nAda Lovelace,1\nAda Lovelace,2"),
        [Wrong, Missing, Missing, Missing]
    );
}
