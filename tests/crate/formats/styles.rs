//! Random mazes in every style, among random code and prose: each comes back exactly or is asked
//! about, and none is misread.

use crate::tests::small_puzzles::Dice;
use mazeways::formats::Meaning;
use mazeways::puzzle::{Maze, Puzzle};
use mazeways::reader::{ReadOptions, Reading, interpret};

type Symbols = Vec<(String, Meaning)>;

/// A table in one language: what stands before it, round each row, between rows, and after it.
/// `R` and `C` stand for its size, and `I` for a row's number.
type Frame = [&'static str; 5];

const LISTS: &[Frame] = &[
    ["maze = [", "[", "]", ",\n        ", "]"],
    ["grid = np.array([\n", "    [", "],  # row I", "\n", "\n], dtype=int)"],
    ["const board: number[][] = [\n", "  [", "], // row I", "\n", "\n];"],
    ["int m[R][C] = {\n", "  {", "}", ",\n", "};"],
    ["int cells[R][C] = {", "", "", ", ", "};"],
    ["static const int world[] = {\n", "  ", ", /* I */", "\n", "\n};"],
    ["vector<vector<int>> a{", "{", "}", ", ", "};"],
    ["int[][] maze = new int[][] {\n", "  new int[] {", "}", ",\n", "\n};"],
    ["List<List<Integer>> rows2d = Arrays.asList(\n", "  Arrays.asList(", ")", ",\n", ");"],
    ["var level = new int[,] {\n", "  { ", " }", ",\n", "\n};"],
    ["var map = new List<List<int>> {\n", "  new List<int> { ", " }", ",\n", "\n};"],
    ["val maze = arrayOf(\n", "    intArrayOf(", ")", ",\n", "\n)"],
    ["grid := [][]int{\n", "\t{", "},", "\n", "\n}"],
    ["var lab = [R][C]int{\n", "\t[C]int{", "},", "\n", "\n}"],
    ["let maze = vec![", "vec![", "]", ", ", "];"],
    ["const MAZE: [[u8; C]; R] = [\n", "    [", "],", "\n", "\n];"],
    ["let laberinto: [[Int]] = [\n", "    [", "]", ",\n", "\n]"],
    ["$maze = array(\n", "  array(", ")", ",\n", "\n);"],
    ["", "g[I] = [", "]", "\n", ""],
    ["maze = []\n", "maze.append([", "])", "\n", ""],
    ["print(solve([", "(", ")", ", ", "]))"],
    ["{\"name\": \"week 3\", \"maze\": [", "[", "]", ", ", "]}"],
    ["", "{", "}", "\n", ""],
];
const STRINGS: &[Frame] = &[
    ["maze = [\n", "    \"", "\"", ",\n", "\n]"],
    ["maze = [", "list('", "')", ", ", "]"],
    ["char[][] grid = {\n", "  \"", "\".toCharArray()", ",\n", "\n};"],
    ["val rows2d = listOf(\n", "  \"", "\"", ",\n", "\n)"],
    ["const char *level =\n", "  \"", "\\n\"", "\n", ";"],
    ["String s = ", "\"", "\\n\"", " +\n  ", ";"],
    ["", "lines.push_back(\"", "\");", "\n", ""],
    ["MAZE = \"\"\"\n", "", "", "\n", "\n\"\"\""],
    ["const maze = `\n", "", "", "\n", "\n`;"],
];
const BARE: Frame = ["", "", "", "\n", ""];
const BARES: &[Frame] = &[BARE, ["R C\n", "", "", "\n", ""], ["```\n", "", "", "\n", "\n```"]];

/// A wall, an open cell, the start and the goal. Where the last two are open cells, they are unmarked.
type Alphabet = [&'static str; 4];

const NUMBERS: &[Alphabet] = &[
    ["1", "0", "0", "0"],
    ["0", "1", "1", "1"],
    ["true", "false", "false", "false"],
    ["False", "True", "True", "True"],
    ["1", "0", "2", "3"],
    ["-1", "0", "1", "2"],
];
const LETTERS: &[Alphabet] = &[
    ["#", ".", "S", "G"],
    ["#", ".", ".", "."],
    ["X", "O", "S", "E"],
    ["#", " ", "A", "B"],
    ["*", " ", "S", "E"],
    ["1", " ", "S", "G"],
    ["%", " ", "P", "."],
    ["@", "-", "-", "-"],
    ["W", "~", "@", "$"],
    ["X", "O", "*", "#"],
    ["B", "O", "S", "X"],
    ["#", "_", "o", "x"],
    ["H", "F", "S", "G"],
    ["⬛", "⬜", "🐭", "🧀"],
];

/// The ends in words or code. `a,b` is the start and `c,d` the goal, rows first.
const ENDS: &[&str] = &[
    "start = (a, b)\nend = (c, d)",
    "start, goal = (a, b), (c, d)",
    "int[] source = {a, b}, destination = {c, d};",
    "startRow = a, startCol = b\nendRow = c, endCol = d",
    "const start = { row: a, col: b };\nconst end = { row: c, col: d };",
    "start = grid.node(b, a)\nend = grid.node(d, c)",
    "Point start = new Point(a, b);\nPoint exit = new Point(c, d);",
    "int start_x = b, start_y = a;\nint goal_x = d, goal_y = c;",
    "found = search(maze, a, b, c, d)",
    "Find a way from (a, b) to (c, d).",
];

const CODE: &[&str] = &[
    "from collections import deque",
    "#include <vector>",
    "STEP = {'U': (-1, 0), 'D': (1, 0)}",
    "DIRECTIONS = [(0, 1), (1, 0), (0, -1), (-1, 0)]",
    "moves = [[1, 0], [0, 1]]",
    "int dx[4] = {0, 1, 0, -1};\nint dy[4] = {1, 0, -1, 0};",
    "int turns[2][4] = {{0, 1, 0, -1}, {1, 0, -1, 0}};",
    "names = [\"up\", \"down\", \"left\", \"right\"]",
    "queue = deque([(0, 0)])",
    "seen = [[False] * 7 for _ in range(5)]",
    "visited = [[0, 0, 0], [0, 0, 0]]",
    "PALETTE = [(255, 0, 0), (0, 128, 0)]",
    "for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:\n    pass",
    "for (int r = 0; r < n; r++) {\n  count++;\n}",
    "while (!q.empty()) {\n  auto [r, c] = q.front();\n  q.pop();\n}",
    "def solve(maze, start, end):\n    \"\"\"Finds a way.\"\"\"\n    return None",
    "if (grid[r][c] == '#') continue;",
    "System.out.println(\"No path\");",
    "stats = {\"moves\": 0, \"length\": 0}",
    "t0 = time.time()",
    "// see https://example.org/mazes#top",
    "# 1 is a wall",
];
const PROSE: &[&str] = &[
    "My maze (week 3)",
    "Why doesn't my search finish?",
    "Exercise 4: the spiral",
    "Here's what I have so far :(",
    "It should print a path [or nothing], but it hangs.",
    "Thanks in advance!",
    "Homework\n========",
];

struct Sample {
    text: String,
    symbols: Symbols,
    maze: Maze,
}

fn one_of<T: Copy>(dice: &mut Dice, all: &[T]) -> T {
    all[dice.below(all.len())]
}

fn framed([before, left, right, between, after]: Frame, rows: &[String], columns: usize) -> String {
    let sized = |text: &str| {
        let [r, c] = [rows.len(), columns].map(|side| side.to_string());
        let pairs =
            [("[R]", format!("[{r}]")), ("[C]", format!("[{c}]")), ("R C", format!("{r} {c}"))];
        let typed = [("; R]", format!("; {r}]")), ("; C]", format!("; {c}]"))];
        pairs.iter().chain(&typed).fold(text.to_string(), |text, (from, to)| text.replace(from, to))
    };
    let numbered = |text: &str, index: usize| {
        sized(text)
            .replace("[I]", &format!("[{index}]"))
            .replace(" I", &format!(" {index}"))
            .replace(" 0nt", " Int")
    };
    let row = |(index, row)| {
        format!(
            "{}{row}{}",
            sized(left).replace("[I]", &format!("[{index}]")),
            numbered(right, index)
        )
    };
    let rows: Vec<String> = rows.iter().enumerate().map(row).collect();
    sized(before) + &rows.join(between) + after
}

fn sample(dice: &mut Dice) -> Sample {
    let (rows, columns, margin) = (3 + dice.below(6), 5 + dice.below(5), dice.below(2));
    let (rows, columns) = (rows + 2 * margin, columns + 2 * margin);
    let is_inside = |row, column| {
        (margin..rows - margin).contains(&row) && (margin..columns - margin).contains(&column)
    };
    let mut cells: Vec<Vec<usize>> = (0..rows)
        .map(|row| {
            (0..columns)
                .map(|column| usize::from(is_inside(row, column) && dice.below(3) > 0))
                .collect()
        })
        .collect();
    let is_numeric = dice.below(2) == 0;
    let alphabet = one_of(dice, if is_numeric { NUMBERS } else { LETTERS });
    let is_marked = alphabet[2] != alphabet[1];
    let is_stated = !is_marked && (margin > 0 || dice.below(2) == 0);
    let mut ends = [[0, 0], [rows - 1, columns - 1]];
    while (is_marked || is_stated)
        && (ends[0] == ends[1] || ends[0] == [0, 0] && margin > 0 || dice.below(3) > 0)
    {
        ends = [(); 2].map(|()| [rows, columns].map(|side| margin + dice.below(side - 2 * margin)));
    }
    // A few walls and open cells in any case, or nothing would show which is which.
    let free = (0..rows * columns).map(|at| [at / columns, at % columns]);
    let free: Vec<_> = free
        .filter(|&[row, column]| is_inside(row, column) && !ends.contains(&[row, column]))
        .collect();
    for (index, [row, column]) in free.into_iter().take(4).enumerate() {
        cells[row][column] = index % 2;
    }
    cells[1 + margin][(1 + margin..).find(|&it| !ends.contains(&[1 + margin, it])).unwrap()] = 1;
    (cells[ends[0][0]][ends[0][1]], cells[ends[1][0]][ends[1][1]]) = (2, 3);

    let write = |quote: &str, parting: &str| -> Vec<String> {
        let cell = |&kind: &usize| format!("{quote}{}{quote}", alphabet[kind]);
        cells.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(parting)).collect()
    };
    let (frame, lines, is_code) = match (dice.below(4), is_numeric) {
        (0 | 1, true) => (one_of(dice, LISTS), write("", ", "), true),
        (2, true) => (["maze = [", "", "", ";\n        ", "];"], write("", " "), true),
        (_, true) => (one_of(dice, BARES), write("", one_of(dice, &[" ", ",", "\t", ";"])), false),
        (0, false) => (one_of(dice, LISTS), write(one_of(dice, &["'", "\""]), ", "), true),
        (1, false) => (one_of(dice, STRINGS), write("", ""), true),
        (2, false) => (one_of(dice, BARES), write("", ""), false),
        (_, false) => {
            let parting = one_of(dice, &[" ", ",", "\t", ";"]);
            let emptied = |row: String| if parting == " " { row } else { row.replace(' ', "") };
            (BARE, write("", parting).into_iter().map(emptied).collect(), false)
        }
    };
    let mut parts = vec![framed(frame, &lines, columns)];
    if is_stated {
        let mut said = one_of(dice, ENDS).to_string();
        for (letter, number) in "abcd".chars().zip(ends.concat()) {
            for (before, after) in [
                ("(", ","),
                (" ", ")"),
                ("{", ","),
                (" ", "}"),
                (" ", ","),
                (" ", ";"),
                (" ", "\n"),
                (" ", " }"),
            ] {
                said = (said + "\n")
                    .replace(
                        &format!("{before}{letter}{after}"),
                        &format!("{before}{number}{after}"),
                    )
                    .trim_end()
                    .into();
            }
        }
        parts.push(said);
    }
    for _ in 0..dice.below(6) {
        let lines = if is_code && dice.below(4) > 0 { CODE } else { PROSE };
        parts.insert(dice.below(parts.len() + 1), one_of(dice, lines).into());
    }

    let meanings = [Meaning::Wall, Meaning::Open, Meaning::Start, Meaning::Goal];
    let kinds = alphabet.iter().zip(meanings).take(if is_marked { 4 } else { 2 });
    let grid = cells.iter().map(|row| row.iter().map(|&kind| ['#', '.', 'S', 'G'][kind]).collect());
    Sample {
        text: parts.join("\n") + "\n",
        symbols: kinds.map(|(text, meaning)| (text.to_string(), meaning)).collect(),
        maze: Maze::new(&Puzzle { grid: Some(grid.collect()), ..Puzzle::default() }).unwrap(),
    }
}

impl Sample {
    fn is_read_by(&self, reading: &Reading) -> bool {
        let board =
            |puzzle: &Puzzle| Maze::new(&Puzzle { numbers: None, ..puzzle.clone() }).unwrap();
        matches!(&reading.puzzles[..], [only] if board(only) == self.maze)
    }

    /// Whether it opens with no question, or what goes wrong.
    fn outcome(&self, symbols: &Symbols) -> Result<bool, String> {
        let options = ReadOptions { symbols: symbols.clone(), ..ReadOptions::default() };
        let meant = interpret(&self.text, &options).map_err(|it| it.to_string())?;
        let is_on_offer = meant.readings.iter().any(|reading| self.is_read_by(reading));
        match meant.settled(&|_| None) {
            Ok(reading) if self.is_read_by(&reading) => Ok(true),
            Ok(reading) => Err(format!("misread as {}", serde_json::json!(reading.puzzles))),
            // Once every symbol has its meaning, the right maze must be among the choices.
            Err(question) if !symbols.is_empty() && !is_on_offer => Err(question.to_string()),
            Err(_) => Ok(false),
        }
    }
}

#[test]
fn no_style_is_misread() {
    const SAMPLES: usize = 20_000;
    let (mut dice, mut faults, mut opened) = (Dice::new(10), Vec::new(), [0, 0]);
    for _ in 0..SAMPLES {
        let sample = sample(&mut dice);
        for (symbols, opened) in [&Symbols::new(), &sample.symbols].into_iter().zip(&mut opened) {
            match sample.outcome(symbols) {
                Ok(is_open) => *opened += usize::from(is_open),
                Err(fault) => faults.push(format!("{}^ {fault} given {symbols:?}", sample.text)),
            }
        }
    }
    faults.sort_by_key(String::len);
    assert!(
        faults.is_empty(),
        "{} faults\n{}",
        faults.len(),
        faults[..faults.len().min(14)].join("\n\n")
    );
    // Asking about everything would pass the rest.
    assert!(opened[0] > SAMPLES / 4 && opened[1] > SAMPLES * 3 / 4, "{opened:?}");
}
