//! Addresses on puzz.link. The expected ones were worked out by hand from the encoders of pzprjs.

use super::{puzzle, read, read_with};
use crate::tests::small_puzzles::{Dice, maze};
use mazeways::puzzle::Maze;
use mazeways::reader::ReadOptions;
use mazeways::writer::{format, format_warning};
use serde_json::{Value, json};

const NUMLIN: &str = "https://puzz.link/p?numlin/4/3/1g2i3g13g2";
const SIMPLE_LOOP: &str = "https://puzz.link/p?simpleloop/4/3/o08";

fn numberlink() -> Value {
    json!({ "size": [3, 4], "pairs": [[[0, 0], [2, 0]], [[0, 2], [2, 3]], [[1, 2], [2, 1]]] })
}

fn simple_loop() -> Value {
    json!({ "grid": ["##..", "....", "...#"], "shape": "loop", "paths": "cover" })
}

#[track_caller]
fn opened(text: &str) -> Vec<Maze> {
    let cases = read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    cases.iter().map(|it| Maze::new(it).unwrap()).collect()
}

fn address(json: Value) -> mazeways::Result<String> {
    Ok(format(&[puzzle(json)], "puzz.link")?.trim_end().into())
}

#[test]
fn both_kinds_are_read_and_written() {
    let open = json!({ "size": [2, 3], "shape": "loop", "paths": "cover" });
    let far = json!({ "size": [5, 9], "pairs": [[[0, 0], [4, 8]]] });
    let rungs = Vec::from_iter((0..17).map(|row| [[row, 0], [row, 1]]));
    let many = json!({ "size": [17, 2], "pairs": rungs });
    let cases = [
        (numberlink(), NUMLIN),
        (simple_loop(), SIMPLE_LOOP),
        (open, "https://puzz.link/p?simpleloop/3/2/"),
        (far, "https://puzz.link/p?numlin/9/5/1zzi1"),
        (many, "https://puzz.link/p?numlin/2/17/112233445566778899aabbccddeeff-10-10-11-11"),
    ];
    for (json, text) in cases {
        assert_eq!(address(json.clone()).unwrap(), text);
        assert_eq!(opened(text), [maze(json)]);
    }
}

#[test]
fn every_form_of_an_address_gives_the_same_puzzle() {
    let forms = [
        "http://pzv.jp/p.html?numlin/4/3/1g2i3g13g2",
        "puzz.link/p?numlin_edit/4/3/1g2i3g13g2/",
        "https://example.org/p?type=editor&numberlink/4/3/1g2i3g13g2&utm_source=x",
        "https://puzz.link/p?numlin%2F4%2F3%2F1g2i3g13g2",
        // The numbers 10, 256 and 4096.
        "https://puzz.link/p?numlin/4/3/ag+100i=000ga=000g+100",
        "http://www.kanpen.net/numberlink.html?problem=3/4/1_._2_._/._._3_._/1_3_._2_/",
        "http://www.kanpen.net/numberlink.html?pzpr=/4/3/1g2i3g13g2",
        "https://puzz.link/p?pzprv3/numlin/3/4/1%20.%202%20.%20/.%20.%203%20.%20/1%203%20.%202%20/",
        "pzprv3\nnumlin\n3\n4\n1 . 2 . \n. . 3 . \n1 3 . 2 \n0 0 0 \n0 0 0 \n0 0 0 \n1 0 0 0 \n1 0 0 0 \n",
        "https://puzz.link/p?numlin/4/3/1g2i\n3g13g2",
        "Try this:\nhttps://puzz.link/p?numlin/4/\n3/1g2i\n3g13g2\nthanks",
    ];
    let dressed = [
        "\u{feff} @ \r\n",
        "Try @.",
        "<@>",
        "[today's](@)",
        "\"@\"",
        "```\n@\n```",
        "Hi,\n\nhave you seen this one?\n@\n\nThanks\nAnn",
        "@\nEnjoy",
        "@\nthanks",
        "@\nok\nthx",
        "[@](@)",
    ];
    for text in forms.map(String::from).into_iter().chain(dressed.map(|it| it.replace('@', NUMLIN)))
    {
        assert_eq!(opened(&text), [maze(numberlink())], "{text:?}");
    }
    assert_eq!(
        opened("pzprv3\nsimpleloop\n3\n4\n* * . .\n. . . .\n. . . *"),
        [maze(simple_loop())]
    );
}

#[test]
fn each_line_is_a_case() {
    assert_eq!(
        opened(&format!("{NUMLIN}\n\n{SIMPLE_LOOP}")),
        [numberlink(), simple_loop()].map(maze)
    );
}

#[test]
fn every_address_and_file_is_a_case() {
    let first = "pzprv3\nnumlin\n3\n4\n1 . 2 .\n. . 3 .\n1 3 . 2\n0 0 0\n";
    let second = "pzprv3\nsimpleloop\n3\n4\n* * . .\n. . . .\n. . . *";
    let texts = [
        format!("{NUMLIN} or {SIMPLE_LOOP}"),
        format!("{NUMLIN},{SIMPLE_LOOP}"),
        format!("[one]({NUMLIN}),[two]({SIMPLE_LOOP})"),
        format!("{NUMLIN}\n{}\nthanks", SIMPLE_LOOP.replace("o08", "\no08")),
        format!("{first}{second}"),
        format!("{first}{SIMPLE_LOOP}"),
        format!("{NUMLIN}\n{second}"),
    ];
    for text in texts {
        assert_eq!(opened(&text), [numberlink(), simple_loop()].map(maze), "{text:?}");
    }
}

#[test]
fn rules_may_stand_beside_an_address() {
    let file = "pzprv3\nnumlin\n3\n4\n1 . 2 .\n. . 3 .\n1 3 . 2";
    for rule in ["paths: cover", "moves: eight", "moves: 1,0 0,1"] {
        let wanted = opened(&format!("{rule}\n1 . 2 .\n. . 3 .\n1 3 . 2"));
        assert_ne!(wanted, [maze(numberlink())]);
        for (address, gap) in [(NUMLIN, "\n"), (NUMLIN, " "), (file, "\n")] {
            for text in [[rule, address].join(gap), [address, rule].join(gap)] {
                assert_eq!(opened(&text), wanted, "{text:?}");
            }
        }
    }
    let mut wanted = simple_loop();
    wanted["paths"] = json!("all");
    assert_eq!(opened(&format!("paths: all\n{SIMPLE_LOOP}")), [maze(wanted)]);

    let text = format!("visits: 1,1\n{NUMLIN}");
    assert!(read(&text).unwrap_err().to_string().contains("pass lenient"));
    assert_eq!(read_with(&text, ReadOptions { lenient: true, ..Default::default() }), read(NUMLIN));
}

#[test]
fn an_address_beside_a_maze_is_only_its_title() {
    let text = format!("Inspired by {NUMLIN}\nS.#\n..G");
    assert_eq!(opened(&text), [maze(json!({ "grid": ["S.#", "..G"] }))]);
}

#[test]
fn a_bad_address_names_its_fault() {
    let cases = [
        ("slither/3/3/g1h2i", "this is a `slither` puzzle"),
        ("arukone/e/4/3/1g2i3g13g2", "this is a `arukone` puzzle"),
        ("numlin", "no size"),
        ("numlin/0/3/", "`0` cannot be a number of rows"),
        ("numlin/4/3/", "no numbers to join"),
        ("numlin/4/3/1g2i3g1", "cut short"),
        ("numlin/4/3/1g2i3g1\nthanks", "cut short"),
        ("numlin/4/3/1g2i3g13g2\npairs: 0,1 2,1", "cannot also have a line `pairs:`"),
        ("numlin/4/3/1g2i3g13g2g", "more cells"),
        ("numlin/4/3/1g2i3g13g4", "`2` is on 1 cell"),
        ("numlin/4/3/1g2i.g1.g2", "a `?` in place of a number"),
        ("numlin/4/3/1G2i3g13g2", "cannot read `G`"),
        ("simpleloop/4/3/o0", "cut short"),
        ("simpleloop/4/3/o0z", "cannot read `z`"),
        ("simpleloop/99999/99999/", "too large"),
    ];
    for (query, cause) in cases {
        let error = read(&format!("https://puzz.link/p?{query}")).unwrap_err();
        assert!(error.to_string().contains(cause), "{query}: {error}");
    }
}

#[test]
fn what_an_address_cannot_hold_is_refused_or_warned_about() {
    let with = |key: &str, value: Value| {
        let mut changed = numberlink();
        changed[key] = value;
        changed
    };
    let refused = [
        (json!({ "size": [3, 3] }), "holds only pairs"),
        (with("walls", json!([[0, 1]])), "its walls"),
        (with("fences", json!([[0, 1, "D"]])), "its fences"),
        (with("visits", json!([[0, 1]])), "its cells to visit"),
        (with("moves", json!("eight")), "its moves"),
        (with("paths", json!("shortest")), "only the shortest"),
    ];
    for (json, cause) in refused {
        let error = address(json).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    let warning = |json| format_warning(&[puzzle(json)], "puzz.link");
    assert_eq!([numberlink(), simple_loop()].map(warning), [None, None]);
    assert!(warning(with("paths", json!("cover"))).unwrap().contains("every cell"));
    assert!(warning(with("pairs", json!([[[1, 1], [0, 0]]]))).unwrap().contains("comes first"));
}

#[test]
fn any_board_comes_back_as_it_went() {
    let mut dice = Dice::new(1);
    for _ in 0..200 {
        let size = [1 + dice.below(30), 2 + dice.below(30)];
        let mut pairs: Vec<[[usize; 2]; 2]> =
            serde_json::from_value(dice.pairs(size, 300)).unwrap();
        pairs.iter_mut().for_each(|pair| pair.sort());
        let walls = pairs.as_flattened();
        let ring = json!({ "size": size, "walls": walls, "shape": "loop", "paths": "cover" });
        for json in [json!({ "size": size, "pairs": pairs }), ring] {
            assert_eq!(opened(&address(json.clone()).unwrap()), [maze(json)]);
        }
    }
}
