use crate::tests::small_puzzles::{Dice, maze};
use mazeways::challenge::Challenge;
use mazeways::link::{Embed, Extras, OtherCases, Panel, View, ViewName, decode, encode, is_link};
use mazeways::puzzle::{Cell, Maze, Puzzle};
use mazeways::trace::{Direction, Heuristic, Strategy};
use num_bigint::BigUint;
use serde_json::json;

const SMALL: &str = "mw1y4PlMSQHwQ3dH7yGGQCHfH";

fn open(link: &str) -> (Maze, Extras) {
    let link = decode(link).unwrap();
    (Maze::new(&link.puzzle).unwrap(), link.extras)
}

fn case(puzzle: serde_json::Value) -> Puzzle {
    maze(puzzle).to_puzzle()
}

fn with_cases(before: Vec<Puzzle>, after: Vec<Puzzle>) -> Extras {
    Extras { cases: OtherCases { before, after }, ..Extras::default() }
}

/// These were worked out from docs/links.md by a separate program. They may never change.
#[test]
fn golden_links_keep_their_meaning() {
    let names = |names: &[&str]| Some(names.iter().map(|name| name.to_string()).collect());
    let golden = [
        (
            SMALL,
            json!({ "grid": ["S..#", ".#..", "...G"] }),
            Extras { title: Some("Hi".into()), ..Extras::default() },
        ),
        (
            "mw1OWU2yGi6IL0oHLw3sf3eA0kpOyW4M2K50JxnUh1fUZ50H6pg4edOJL0oBVrudhoj50PQ3siumX1fB",
            json!({
                "grid": ["...", ".#."], "fences": [[0, 0, "R"], [0, 2, "D"]],
                "numbers": [[1, 2, 300], [0, 1, 1]], "starts": [[1, 2], [0, 0]], "goals": "any",
                "moves": [[0, 1], [-1, 2]], "stride": "jump-exact", "corners": "never",
                "paths": "shortest", "length": "distance",
            }),
            Extras::default(),
        ),
        (
            "mw1Gq0xxk5EIG3F93NPRpT892iHB0EtX3Q95e9DZXofZyB0Oo9h0YrQ0",
            json!({
                "size": [2, 3], "shape": "walk", "paths": "shortest", "keys": [[0, 1, "a"], [1, 0, "z"]],
                "doors": [[1, 1, "a"]], "breaks": 2, "turn": 1000, "facing": "R", "straight": [null, 3],
            }),
            Extras::default(),
        ),
        (
            "mw1ysyaOtHMfA0FOzOTJ071",
            json!({ "size": [2, 3], "portals": [[0, 1, "c"], [1, 0, "c"]] }),
            Extras::default(),
        ),
        (
            "mw16b5CJXF9cQ02pHcVDhFv2",
            json!({ "size": [2, 3], "pairs": [[[1, 2], [0, 0]], [[0, 1], [0, 2]]] }),
            Extras::default(),
        ),
        (
            "mw1qQYd93Y7QzAAJsJblJLbaBychrRuhAn3229P6Gzb2QYCw0",
            json!({ "size": [1000000000, 1000000000], "walls": [[5, 7]], "moves": "right-down" }),
            Extras { modulus: Some(1_000_000_007_u32.into()), ..Extras::default() },
        ),
        (
            "mw140JseDoG5P2BzOybjSgBkG2WqPXUez2xGHsVwqYdGMl2coVl6umXuR0r28r2WN8r19bBhpVVOZfU5uRKtPWkPHfD0sAkwpYfSkCJGEiA4qSvQ03LaxhiqOL50HpkkmlFFlz9La0f7bbZzT71Z1",
            json!({ "size": [5, 5] }),
            Extras {
                set: None,
                title: Some("Útvesztő".into()),
                note: Some("<b>1 & 2</b>".into()),
                judge: Some("komal-is7".into()),
                modulus: None,
                rank: Some(BigUint::from(10_u32).pow(30)),
                view: Some(View {
                    name: ViewName::Backtracking,
                    step: Some(1_000_000_000),
                    direction: Some(Direction::ToGoal),
                    order: names(&["R", "DL"]),
                    pruning: Some(true),
                    ..View::default()
                }),
                path: None,
                panel: None,
                lesson: None,
                slide: None,
                challenge: Some(Challenge::Sculpt { walls: 3, paths: 100_u32.into() }),
                embed: Embed {
                    controls: names(&["count"]),
                    edit_board: Some(false),
                    edit_rules: Some(true),
                },
                cases: OtherCases::default(),
            },
        ),
        (
            "mw1q6W3FmIB500IQlrh7J4eA0fwnTPbGWbC1F7amDXKH0",
            json!({ "size": [3, 3] }),
            with_cases(
                vec![case(json!({ "size": [2, 2] }))],
                vec![
                    case(json!({ "size": [1, 2] })),
                    case(json!({ "size": [4, 4], "moves": "right-down" })),
                ],
            ),
        ),
        (
            "mw1QJ3SmhWhBt1H63ooZ1CWB0a0YlD000000MgIhDsLbB00U8z2nb9Dag0W5ti7g4",
            json!({
                "size": [3, 4], "paths": "longest", "length": "cost", "within": [5, null], "climb": [-2, 1],
                "arrows": [[0, 1, "R"], [2, 1, "UL"]], "visits": [[1, 2]], "checkpoints": [[2, 0], [0, 2]],
            }),
            Extras::default(),
        ),
        (
            "mw1mktY8vyVvl0ZvkTYZaf0",
            json!({ "size": [3, 4], "shape": "loop" }),
            Extras {
                view: Some(View { name: ViewName::Lengths, ..View::default() }),
                ..Extras::default()
            },
        ),
        (
            "mw1qUQSa0ftaU2bkAIqfkTL50vPJCpKxJ860J69JTHlrT90VXu6Aepkex8LzvqPsTYt4",
            json!({ "size": [3, 4] }),
            Extras {
                view: Some(View {
                    name: ViewName::Compare,
                    memo: Some(true),
                    ways: Some(false),
                    heuristic: Some(Heuristic::Octile),
                    weight: 1.5.try_into().ok(),
                    first: Some(Strategy::Astar),
                    second: Some(Strategy::Greedy),
                    second_heuristic: Some(Heuristic::Zero),
                    second_weight: 20.0.try_into().ok(),
                    ..View::default()
                }),
                lesson: Some("search".into()),
                slide: Some(6),
                ..Extras::default()
            },
        ),
        (
            "mw1cdWH9Z1g4D4uQeyq2TfdQ074WPm2",
            json!({ "size": [3, 4] }),
            Extras {
                path: Some([(0, 1), (1, 1), (1, 0), (0, 0)].map(|(r, c)| Cell::new(r, c)).into()),
                view: Some(View { name: ViewName::Check, ..View::default() }),
                panel: Some(Panel::Code),
                ..Extras::default()
            },
        ),
    ];
    for (link, puzzle, extras) in golden {
        let maze = maze(puzzle);
        assert_eq!(encode(&maze, &extras).unwrap(), link);
        assert_eq!(open(link), (maze, extras));
    }
}

#[test]
fn any_puzzle_comes_back_as_it_went() {
    let mut dice = Dice::new(1);
    for _ in 0..2000 {
        let maze = maze(dice.puzzle());
        let challenge =
            [None, Some(Challenge::Guess), Some(Challenge::Trace)][dice.below(3)].clone();
        let [before, after] =
            [(); 2].map(|()| (0..dice.below(3)).map(|_| case(dice.puzzle())).collect());
        let rank = Some(dice.below(300).into());
        let extras = Extras { challenge, rank, ..with_cases(before, after) };
        let link = encode(&maze, &extras).unwrap();
        assert!(link.bytes().all(|symbol| symbol.is_ascii_alphanumeric()));
        assert_eq!(open(&link), (maze, extras));
    }
}

#[test]
fn a_40_by_40_maze_takes_at_most_320_characters() {
    let mut dice = Dice::new(2);
    for percent in (0..=100).step_by(5) {
        let cells = (0..1600).map(|index| [index / 40, index % 40]);
        let walls: Vec<_> = cells.filter(|_| dice.below(100) < percent).collect();
        let maze = maze(json!({
            "size": [40, 40], "walls": walls, "starts": [[7, 9]], "goals": [[30, 2]],
            "moves": "eight", "paths": "shortest",
        }));
        let link = encode(&maze, &Extras::default()).unwrap();
        assert!(link.len() <= 320, "{} characters at {percent}% walls", link.len());
        assert_eq!(open(&link).0, maze);
    }
}

#[test]
fn a_link_survives_what_is_added_around_it() {
    let dressed = [
        "#@",
        " @\r\n",
        "@?utm_source=x#top",
        "https://example.org/mw1/#@",
        "mw1.example.org/#@",
        "https://example.org/?fbclid=Iw-_0#@",
        "https://example.org/#@&fbclid=Iw-_0",
        "https://example.org/#@?utm_source=x#.abc",
        "<file:///mazeways.html#@>",
        "[my maze](https://example.org/#@).",
    ];
    for text in dressed.map(|form| form.replace('@', SMALL)) {
        assert!(is_link(&text), "{text}");
        assert_eq!(open(&text), open(SMALL));
    }
    for text in ["", "S.#G", "#..#\n#..#", "maze.txt", "From https://example.org\nS.G"] {
        assert!(!is_link(text), "{text}");
    }
}

#[test]
fn a_cut_or_altered_link_never_opens() {
    let mut dice = Dice::new(3);
    for _ in 0..40 {
        let link = encode(&maze(dice.puzzle()), &Extras::default()).unwrap();
        for at in 0..link.len() {
            let (before, after) = link.split_at(at);
            let mut damaged = vec![before.to_string(), format!("{before}{}", &after[1..])];
            for symbol in ('0'..='z').chain(['é', ' ']) {
                damaged.push(format!("{before}{symbol}{}", &after[1..]));
                damaged.push(format!("{before}{symbol}{after}"));
            }
            // What is added outside the word leaves it whole.
            let is_whole = |text: &str| {
                text.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| word == link)
            };
            for text in damaged.iter().filter(|text| !is_whole(text)) {
                let error = decode(text).unwrap_err().to_string();
                assert!(at < 3 || error.contains("cut short or altered"), "{text}: {error}");
            }
        }
    }
}

#[test]
fn later_fields_are_skipped_only_if_the_puzzle_stays_the_same() {
    assert_eq!(
        open("mw1kDxE3mcdZM8wz7TuulmLF0BW2"),
        (maze(json!({ "size": [3, 3] })), Extras::default())
    );
    for link in ["mw1chsvoAm7PKGGRE", "mw10Wo1wLW3t3JRXY61", &SMALL.replace("mw1", "mw2")] {
        assert!(decode(link).unwrap_err().to_string().contains("newer version"));
    }
}

#[test]
fn a_sound_checksum_excuses_nothing() {
    let too_long = format!("mw1{}", "0".repeat(16_000_000));
    let refused = [
        ("https://example.org/", "holds no maze"),
        // A wall outside the board, and the size given twice.
        ("mw1aSFPy1KEul0FEHhA4", "does not follow the format"),
        ("mw1ek5APLyw1G0bihmN2", "does not follow the format"),
        // A path that leaves the board.
        ("mw1chaQvlC2K50g2pQT3", "does not follow the format"),
        // Numbers for a board that cannot be stored, and a side that is too long.
        ("mw1qQYd93Y7QzA0Sj92u7XeKBJcho0", "too large"),
        ("mw1UhgseO2zT50vhRt63", "too large"),
        // Thirteen more cases of 2000 x 2000.
        (
            "mw1cjt7zi0C800GKViKky7IL0UX9KDhFGGrHVqcukr3XAM1kLl22gOUVrHX3bGgWkaAM1McTfZX0XGW02RD69FVo700GKViKky7IL0UX9KDhFGGrHVqcukr3XAM1kLl22gOUVrHVsZChID",
            "50,000,000 cells",
        ),
        (&too_long, "too large"),
    ];
    for (link, cause) in refused {
        assert!(decode(link).unwrap_err().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn cases_do_not_nest_and_are_limited_as_in_a_text() {
    let (own, square) = (maze(json!({ "size": [3, 3] })), case(json!({ "size": [2, 2] })));
    let nested = "mw1MtsmAxyEE00Gp0HAWI4eA0dJmv771J0";
    assert_eq!(open(nested).1, with_cases(vec![square.clone()], vec![]));

    let mut extras = with_cases(vec![square.clone(); 99_999], vec![]);
    assert_eq!(open(&encode(&own, &extras).unwrap()).1.cases.before.len(), 99_999);
    extras.cases.after.push(square);
    assert!(encode(&own, &extras).unwrap_err().to_string().contains("100,000 cases"));
}
