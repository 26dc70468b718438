//! Each format, tidy and untidy.

use super::{puzzle, read, read_with_wall};
use serde_json::{Value, json};

/// The text as people save, paste and type it.
fn untidy(text: &str) -> Vec<String> {
    let each_line = |before: &str, after: &str| -> String {
        text.lines().map(|line| format!("{before}{line}{after}\n")).collect()
    };
    vec![
        text.into(),
        each_line("", "\r"),
        text.replace('\n', "\r"),
        format!("\u{feff}{text}"),
        each_line("    ", ""),
        each_line("\t", ""),
        each_line("", "  "),
        each_line("", "\n"),
        format!("\n\n{text}\n\n\n"),
        text.replacen('\n', "\n\n", 1),
        format!("My maze (week 3)\n\n{text}"),
        format!("# Maze 2: the spiral\n{text}"),
        format!("Labirintus, 4 x 5\n=======\n{text}"),
        format!("迷路の問題\n{text}"),
        format!("Exported 2024-03-01 10:30\n{text}"),
        format!("```\n{text}\n```"),
        format!("Why does this fail?\n\n```text\n{text}\n```\nThanks."),
    ]
}

#[track_caller]
fn assert_read(texts: &[&str], cases: Value) {
    let cases = if cases.is_array() { cases } else { json!([cases]) };
    let expected: Vec<_> = cases.as_array().unwrap().iter().cloned().map(puzzle).collect();
    let differs = |text: &String| read_with_wall(text, 0).as_ref() != Ok(&expected);
    let wrong = texts.iter().flat_map(|text| untidy(text)).filter(differs);
    let wrong: Vec<_> = wrong
        .map(|text| {
            format!("{text:?}: {:?}", read_with_wall(&text, 0).map(|it| json!(it).to_string()))
        })
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn character_grids() {
    let texts = [
        "S..#\n.#..\n...G",
        "s..x\n.x..\n...e",
        "A..*\n.*..\n...B",
        "SOOX\nOXOO\nOOOG",
        "3 4\nS..#\n.#..\n...G",
        "3x4\nS..#\n.#..\n...G",
        "1\n3 4\nS..#\n.#..\n...G",
        "S . . #\n. # . .\n. . . G",
        "S\t.\t.\t#\n.\t#\t.\t.\n.\t.\t.\tG",
        "S,.,.,#\n.,#,.,.\n,,,\n.,.,.,G",
        "\"S\";\".\";\".\";\"#\"\n\".\";\"#\";\".\";\".\"\n\".\";\".\";\".\";\"G\"",
        "| S | . | . | # |\n|---|---|---|---|\n| . | # | . | . |\n| . | . | . | G |",
        "[\"S..#\", \".#..\", \"...G\"]",
        "string maze[] = {\n  \"S..#\", // the top\n  \".#..\",\n  \"...G\"\n};",
        "maze = [['S','.','.','#'], ['.','#','.','.'], ['.','.','.','G']]",
        "maze = \"\"\"\nS..#\n.#..\n...G\n\"\"\"",
        "const maze = `S..#\n.#..\n...G`;",
        "S 1 1 0\n1 0 1 1\n1 1 1 G",
    ];
    assert_read(&texts, json!({"grid": ["S..#", ".#..", "...G"]}));
}

#[test]
fn grids_that_leave_open_cells_blank() {
    let maze = json!({"grid": ["#####", "#S..#", "#.#G.", "#####"]});
    assert_read(&["[\"#####\", \"#S  #\", \"# #G \", \"#####\"]"], maze.clone());
    let sheet = json!({"grid": ["S.#", "...", ".#G"]});
    assert_read(&["|S| |X|\n|-|-|-|\n| | | |\n| |X|G|"], sheet.clone());
    let sheets = ["S,,X\n,,\n,X,G", "S;;X\n;;\n;X;G"];
    for (tidy, maze) in
        [("#####\n#S  #\n# #G\n#####", &maze), (sheets[0], &sheet), (sheets[1], &sheet)]
    {
        // One empty line among such rows may be a row itself.
        let is_asked = |text: &str| text == tidy.replacen('\n', "\n\n", 1);
        for text in untidy(tidy) {
            let wanted = (!is_asked(&text)).then(|| vec![puzzle(maze.clone())]);
            assert_eq!(read(&text).ok(), wanted, "{text}");
        }
    }
    assert_eq!(read("S\t\tX\n\t\t\n\tX\tG"), read(sheets[0]));
}

#[test]
fn matrices() {
    let texts = [
        "[[1,1,0],[0,1,1]]",
        "[\n  [1, 1, 0],\n  [0, 1, 1],\n]",
        "{1, 1, 0}\n{0, 1, 1}",
        "[[1. 1. 0.]\n [0. 1. 1.]]",
        "1.000e+00 1.000e+00 0.000e+00\n0.000e+00 1.000e+00 1.000e+00",
        "int maze[R][C] = { {1, 1, 0}, /* [the] top */\n {0, 1, 1} };",
        "int[][] maze = new int[][]{{1,1,0},{0,1,1}};",
        "vector<vector<int>> maze{{1,1,0},{0,1,1}};",
        "int main() {\n  int maze[2][3] = {{1,1,0},{0,1,1}};\n  solve(maze);\n  return 0;\n}",
        "maze = np.array([[1, 1, 0],  # first row\n [0, 1, 1]])",
        "maze = ((1, 1, 0), (0, 1, 1))",
        "const maze: number[][] = [[1,1,0],[0,1,1]];",
        "Input: 1 1 0\n       0 1 1",
        "[[\"1\",\"1\",\"0\"],[\"0\",\"1\",\"1\"]]",
        "N = 2, M = 3\ngrid[][] = {{1,1,0},\n{0,1,1}}",
        "grid =\n[[1,1,0],[0,1,1]]",
        "Example 1:\nInput: grid = [[1,1,0],[0,1,1]]\nOutput:\n1 1 0\n0 1 1\nExplanation: go (0,0) -> (0,1).",
        "1 1 0\n0 1 1",
        "110\n011",
        "1,1,0\n0,1,1",
        "1;1;0;\n0;1;1;",
        "2 3\n1 1 0\n0 1 1",
        "2 3\n110\n011",
        "2 3\n1 1 0 0 1 1",
    ];
    assert_read(&texts, json!({"grid": ["..#", "#.."]}));
}

#[test]
fn narrow_matrices_are_told_from_size_lines() {
    assert_read(
        &["1 1\n0 1\n1 1", "3 2\n1 1\n0 1\n1 1", "11\n01\n11"],
        json!({"grid": ["..", "#.", ".."]}),
    );
    assert_read(&["1\n0\n1", "[[1],[0],[1]]"], json!({"grid": [".", "#", "."]}));
    assert_read(
        &["2 1\n0 1", "[[2,1],[0,1]]"],
        json!({"grid": ["..", "#."], "numbers": [[2, 1], [0, 1]]}),
    );
    assert_read(&["[[12],[1]]"], json!({"grid": [".", "."], "numbers": [[12], [1]]}));
}

#[test]
fn statements_give_the_ends() {
    let texts = [
        "maze = [[1,1,0],[0,1,1]], start = [0,1], destination = [1,2]",
        "Destination = {1, 2};\nSource = {0, 1};\nmat = {{1,1,0},{0,1,1}};",
        "[[1,1,0],[0,1,1]]\n[0,1]\n[1,2]",
        "1 1 0\n0 1 1\nstart (0, 1), goal (1, 2)",
        "1 1 0\n0 1 1\nstart: 0, 1\nexit: 1 2",
    ];
    assert_read(&texts, json!({"grid": ["..#", "#.."], "starts": [[0, 1]], "goals": [[1, 2]]}));
}

#[test]
fn statements_give_the_rules() {
    let texts = [
        "moves: right-down\npaths: cover\nS.\n.G",
        "S.\n.G\nMoves = \"Right-Down\", paths = cover",
    ];
    assert_read(&texts, json!({"grid": ["S.", ".G"], "moves": "right-down", "paths": "cover"}));
}

#[test]
fn sizes_and_walls() {
    assert_read(
        &["m = 4, n = 6", "m =\n4\nn =\n6", "width: 6\nheight: 4"],
        json!({"size": [4, 6]}),
    );
    let listed = json!({"size": [4, 6], "walls": [[1, 2], [3, 0]]});
    assert_read(&["rows = 4, cols = 6, walls = [(1, 2), (3, 0)]"], listed.clone());
    for text in untidy("4 6 2\n2 3\n4 1") {
        assert_eq!(read(&text), Ok(vec![puzzle(listed.clone())]), "{text}");
    }
    let vast = json!({"size": [1_000_000, 1_000_000], "walls": [[5, 7]], "starts": [[2, 3]], "goals": [[9, 9]]});
    assert_read(&["blocked = [[5,7]], source = [2,3], target = [9,9]"], vast);
}

#[test]
fn json_puzzles() {
    let one = json!({"grid": ["S.", ".G"], "moves": "eight"});
    let text = serde_json::to_string_pretty(&one).unwrap();
    assert_read(&[&text, &format!("const puzzle = {one};")], one.clone());
    assert_read(&[&format!("[{one}, {one}]"), &format!("{one}\n{one}")], json!([one, one]));
}

#[test]
fn micromouse_drawings() {
    let texts = [
        "+---+---+---+\n| S |       |\n+   +---+   +\n|         G |\n+---+---+---+",
        "o---o---o---o\n| s |   .   |\no . o---o   o\n|         g |\no---o---o---o",
        "+  +--+--+\n|S |     |\n+  +--+  +\n|       G\n+--+--+--+",
        "+-+-+-+\n S|   |\n+ +-+ +\n|    G|\n+-+-+-+",
    ];
    let maze = json!({"grid": ["S..", "..G"], "fences": [[0, 0, "R"], [0, 1, "D"]]});
    assert_read(&texts, maze.clone());
    assert_read(&[&format!("{}\n\n{}", texts[0], texts[1])], json!([maze, maze]));
}

#[test]
fn moving_ai_maps() {
    assert_read(
        &["type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW."],
        json!({"grid": ["...#", "###."], "moves": "eight", "corners": "never", "paths": "shortest", "length": "distance"}),
    );
}

#[test]
fn several_cases() {
    let texts = [
        "2 2\n..\n#.\n\n1 3\n.#.\n0 0",
        "2\n2 2\n1 1\n0 1\n1 3\n1 0 1",
        "Case 1:\n..\n#.\nCase 2:\n.#.",
        "[[1,1],[0,1]]\n[[1,0,1]]",
        "[[[1,1],[0,1]], [[1,0,1]]]",
        "Input: g = [[1,1],[0,1]]\nOutput: 1\nInput: g = [[1,0,1]]\nOutput: 0",
    ];
    assert_read(&texts, json!([{"grid": ["..", "#."]}, {"grid": [".#."]}]));
    assert_eq!(read("S.\n.G\n\nG#\n.S").unwrap().len(), 2);
    assert_eq!(read("..\n..\n\n...\n...").unwrap().len(), 2);
    assert_eq!(read("S.\n..\n\n..\n.G").unwrap().len(), 1);
}

#[test]
fn what_stands_round_a_maze_is_no_part_of_it() {
    let same =
        |text, plain| assert_eq!(read_with_wall(text, 0), Ok(read_with_wall(plain, 0).unwrap()));
    let plain = "[[1,1],[0,1]]";
    same("maze = [[1,1],[0,1]]\ndx = [0,1]\ndy = [1,0]", plain);
    same("dirs = [(0,1),(-1,0)]\nmaze = [[1,1],[0,1]]\npath = []", plain);
    same("grid := [][]int{{1,1},{0,1}}", plain);
    same("For Input:\n2\n1 1 0 1\nYour Output:\n-1\nExpected Output:\nRD", plain);
    same("Input\ngrid =\n[[1,1],[0,1]]\nStdout\n1 2 3\nOutput\n0\nExpected\n1", plain);
    same(
        "Sample Input 1\n1 2\n..\nSample Output 1\n1\nSample Input 2\n1 2\n.#",
        "1 2\n..\n1 2\n.#",
    );
    same("[[1,1]]\nend_pos = (0,0)\nstartPos = (0,1)", "[[1,1]], start = [0,1], end = [0,0]");
}
