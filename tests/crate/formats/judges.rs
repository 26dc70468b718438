//! Each judge on cases small enough to work out by eye.

use mazeways::Error;
use mazeways::engine::Budget;
use mazeways::judges::{JUDGES, Judge};

pub fn output(id: &str, input: &str) -> String {
    let judge = Judge::find(id).unwrap();
    let cases = judge.read(input).unwrap_or_else(|error| panic!("{id}: {error}"));
    cases.iter().map(|case| judge.output(case, Budget::default()).unwrap()).collect()
}

const CASES: [(&str, &str, &str); 51] = [
    ("jutge-p88921", "2 3\n...\n...\n\n1 2\nX.\n\n0 0", "3\n0\n"),
    ("jutge-p70690", "2 4\n.tXt\n..t.\n1 1\n1 3\n.Xt\n1 1\n1 1\n.\n1 1", "yes\nno\nno\n"),
    (
        "jutge-p60796",
        "2 4\n.tXt\n..t.\n1 1\n1 3\n.Xt\n1 1\n1 1\n.\n1 1",
        "minimum distance: 1\nno treasure can be reached\nno treasure can be reached\n",
    ),
    ("jutge-p90766", "2 4\n.tXt\n..t.\n1 1\n1 3\n.Xt\n1 1\n1 1\n.\n1 1", "3\n0\n0\n"),
    (
        "jutge-p39846",
        "2 4\n.tXt\n..t.\n1 1\n1 3\n.Xt\n1 1\n1 1\n.\n1 1",
        "maximum distance: 5\nno treasure can be reached\nno treasure can be reached\n",
    ),
    ("komal-is7", "0\n1\n1 2\n", "104\n0\n"),
    ("gfg-rat-paths", "3\n2\n1 1 1 1\n1\n0\n2\n1 1\n0 1", "DR RD\n-1\nRD\n"),
    (
        "gfg-rat-reach",
        "[[1,1],[0,1]]\nm = [[1,1],[1,0]], food = [1,0]\n[[1,0],[0,1]]",
        "Yes\nYes\nNo\n",
    ),
    ("gfg-rat-matrix", "[[1,1],[1,1]]\n[[0]]", "1 0\n1 1\n-1\n"),
    ("gfg-rat-jumps", "[[2,0,1],[1,0,0]]\n[[0,1]]", "1 0 1\n0 0 1\n-1\n"),
    ("gfg-count-ways", "{{0,0,0},{-1,0,0}}", "2\n"),
    ("gfg-binary-maze", "2 3\n1 0 1\n1 1 1\n0 0\n0 2", "4\n"),
    ("gfg-corner-to-middle", "1 1 9\n9 9 9\n9 9 9", "(0, 0) -> (0, 1) -> (1, 1) -> MID\n"),
    ("leetcode-62", "m = 2, n = 9\nm = 4, n = 3", "9\n10\n"),
    ("leetcode-63", "[[0,0,0],[1,0,0]]", "2\n"),
    ("leetcode-64", "[[2,0,9],[5,1,0]]\n[[0]]", "3\n0\n"),
    ("leetcode-200", r#"[["1","0","1"],["0","1","1"]]"#, "2\n"),
    (
        "leetcode-286",
        "[[2147483647,0,2147483647,-1,2147483647]]\n[[-1]]",
        "[[1,0,1,-1,2147483647]]\n[[-1]]\n",
    ),
    ("leetcode-329", "[[0,1,1],[5,3,2]]\n[[7,7]]", "4\n1\n"),
    ("leetcode-490", "[[0,0,0]]\n[0,0]\n[0,1]\n[[0,0,0]]\n[0,0]\n[0,2]", "false\ntrue\n"),
    (
        "leetcode-499",
        "[[0,0,0],[0,0,0]]\n[0,0]\n[1,1]\n[[0,1,0]]\n[0,0]\n[0,2]",
        "\"dr\"\n\"impossible\"\n",
    ),
    ("leetcode-505", "maze = [[0,0,0],[0,0,0]], start = [0,0], destination = [1,2]", "3\n"),
    ("leetcode-695", "[[1,0,1],[0,1,1]]\n[[0,0,0]]", "3\n0\n"),
    ("leetcode-864", "[\"a@Ab\",\"B###\"]\n[\"@Aa\"]\n[\"@abcABC\"]", "4\n-1\n3\n"),
    ("leetcode-980", "[[1,0,-1],[2,0,-1]]", "1\n"),
    ("leetcode-994", "[[2,1,1],[0,0,1]]\n[[2,0,1]]\n[[0,2,0]]\n[[0]]\n[[1]]", "3\n-1\n0\n0\n-1\n"),
    ("leetcode-1020", "[[0,0,0,0,1],[0,1,0,1,1],[0,0,0,0,0]]", "1\n"),
    ("leetcode-1036", "[]\n[3,3]\n[9,9]\n[[0,1],[1,1],[2,0]]\n[1,0]\n[9,9]", "true\nfalse\n"),
    ("leetcode-1091", "[[0,1,0],[1,0,0]]", "3\n"),
    ("leetcode-1219", "[[2,3,0,9],[0,5,0,0]]\n[[0]]", "10\n0\n"),
    ("leetcode-1293", "[[0,1,0],[0,1,0],[0,1,0]]\n1\ngrid = [[0,1,1,0]], k = 1", "4\n-1\n"),
    (
        "leetcode-1301",
        "[\"E2\",\"2S\"]\n[\"EX\",\"XS\"]\n[\"EX1\",\"XX1\",\"11S\"]",
        "[2,2]\n[0,1]\n[0,0]\n",
    ),
    ("leetcode-1730", "[[\"#\",\"O\",\"*\",\"X\",\"#\"]]\n[[\"*\",\"O\"]]", "2\n-1\n"),
    (
        "leetcode-1926",
        "[[\".\",\"+\"],[\".\",\".\"]]\n[0,0]\n[[\".\",\"+\",\".\"]]\n[0,0]",
        "1\n-1\n",
    ),
    ("leetcode-2290", "[[0,1,0],[1,1,0]]", "1\n"),
    ("leetcode-2328", "[[1,2,2]]", "4\n"),
    ("cses-1078", "4 2\n1 2\n3 1", "6\n"),
    ("cses-1192", "2 3\n.#.\n#..", "2\n"),
    ("cses-1193", "2 3\nA#B\n...\n1 3\nA#B", "YES\n4\nDRRU\nNO\n"),
    ("cses-1638", "3\n..*\n...\n...", "5\n"),
    ("atcoder-dp-h", "2 3\n..#\n...", "2\n"),
    ("atcoder-dp-y", "2 900000 1\n2 1", "899999\n"),
    ("euler-81", "1,2\n30,4", "7\n"),
    ("euler-83", "1,1,1\n90,90,1\n1,1,1\n1,90,90\n1,1,1", "11\n"),
    ("aoc-2016-24", "#######\n#1.0.2#\n#######", "6\n"),
    ("aoc-2021-15", "52\n34", "6\n"),
    ("aoc-2022-12", "Sbcdefghijklm\nEyxwvutsrqpon", "25\n"),
    ("aoc-2023-17", "111111\n999991", "22\n"),
    ("aoc-2023-23", "#.###\n#...#\n#.#v#\n#...#\n#.###", "8\n"),
    ("aoc-2024-10", "0123\n1234\n8765\n9...", "4\n"),
    ("aoc-2024-16", "#####\n#E.S#\n#####", "2002\n"),
];

#[test]
fn every_judge_prints_its_own_form() {
    assert_eq!(CASES.map(|(id, ..)| id)[..], Vec::from_iter(JUDGES.iter().map(|judge| &*judge.id)));
    for (id, input, expected) in CASES {
        assert_eq!(output(id, input), expected, "{id}");
    }
}

#[test]
fn jutge_caps_the_answer_and_not_the_cells_on_the_way() {
    let open =
        |rows, columns| format!("{rows} {columns}\n{}", (".".repeat(columns) + "\n").repeat(rows));
    assert_eq!(output("jutge-p88921", &(open(2, 999_999) + &open(2, 1_000_000))), "999999\n!!!\n");
    // The open part has far over a million paths, but none of them gets through.
    let sealed = format!(".X{0}\n.X{0}\n", ".".repeat(28)).repeat(15) + &".".repeat(30);
    assert_eq!(output("jutge-p88921", &format!("31 30\n{sealed}")), "1\n");
}

#[test]
fn a_list_of_every_path_has_a_limit() {
    let judge = Judge::find("gfg-rat-paths").unwrap();
    let cases = judge.read(&"1 1 1 1 1 1 1 1 1\n".repeat(9)).unwrap();
    assert!(matches!(judge.output(&cases[0], Budget::default()), Err(Error::TooLarge(_))));
}
