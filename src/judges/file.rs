//! Reads a problem's file, and checks that its keys fit together. `docs/problems.md` specifies the format.

use super::wording::BLANK;
use super::{Answer, Bounds, Judge, Place, Setup, Span, Wording, walks};
use crate::error::{Result, bad_input, too_large};
use crate::formats::{
    BoardForm, EndsRule, Function, InputFormat, Item, LETTERS, Layout, Meaning, Numbers,
    heading_of, is_in_name, is_separator, letter_of, message_of, names_format, number, quoted,
    range_in, without_bom, without_ranges,
};
use crate::puzzle::{
    Board, MAX_SIDE, MAX_STORED_CELLS, Maze, Measure, Paths, Puzzle, Rules, Stride, read_strictly,
};
use serde::Deserialize;
use serde_json::value::RawValue;
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

const FAMILY: &str = "mazeways-problem-";
const FORMAT: &str = "mazeways-problem-1";
const MAX_BYTES: usize = 100_000;
const MAX_LEAST_WALLS: u32 = 100_000;
const LANGUAGES: [&str; 3] = ["python", "javascript", "cpp"];

/// Every problem of an online judge that Mazeways knows.
pub static JUDGES: LazyLock<Vec<Arc<Judge>>> = LazyLock::new(|| {
    let files: Vec<&RawValue> =
        serde_json::from_str(include_str!("judges.json")).expect("it is a list");
    let judge = |file: &&RawValue| {
        let (id, judge) = read(file.get()).expect("each is a valid problem");
        Arc::new(Judge { id: id.expect("each has an ID"), ..judge })
    };
    files.iter().map(judge).collect()
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ProblemFile<'a> {
    #[serde(rename = "format")]
    _format: String,
    id: Option<String>,
    title: Option<String>,
    #[serde(default)]
    statement: String,
    #[serde(default)]
    starter: BTreeMap<String, String>,
    sample: Option<String>,
    layout: String,
    ends: Option<EndsRule>,
    function: Option<Function>,
    symbols: Option<BTreeMap<String, Meaning>>,
    #[serde(default)]
    letters: bool,
    starts: Option<Place>,
    goals: Option<Place>,
    visits: Option<Visited>,
    #[serde(default)]
    rules: Puzzle,
    asks: Answer,
    modulus: Option<u64>,
    cap: Option<u64>,
    /// One wording, or a list of them.
    #[serde(borrow)]
    prints: Option<&'a RawValue>,
    bounds: Bounds,
}

/// The cells that a walk must visit, although no symbol for a visit marks them.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Visited {
    Keys,
}

/// Whether the text is meant as a problem's file, valid or not.
pub fn is_problem(text: &str) -> bool {
    names_format(text, FAMILY)
}

impl Judge {
    /// The problem that has this ID, in any letter case, or the one whose file has this text.
    pub fn find(id: &str) -> Result<Arc<Judge>> {
        let text = without_bom(id).trim();
        if text.starts_with('{') {
            return Ok(Arc::new(read(text).map_err(|error| error.at("the problem"))?.1));
        }
        JUDGES.iter().find(|judge| judge.id.eq_ignore_ascii_case(id)).cloned().ok_or_else(|| {
            let ids = Vec::from_iter(JUDGES.iter().map(|judge| &*judge.id)).join(", ");
            bad_input!("unknown judge {}, expected a problem's file or one of {ids}", quoted(id))
        })
    }
}

/// The problem, and the ID that its file gives.
fn read(text: &str) -> Result<(Option<String>, Judge)> {
    check_version(text)?;
    let mut file: ProblemFile = strictly(text)?;
    let format = input_format(&file)?;
    let judge = Judge {
        id: text.into(),
        file: text.into(),
        setup: setup(&file, &format)?,
        wordings: wordings(&file)?,
        bounds: bounds(&file, &format)?,
        format,
        answer: file.asks,
        modulus: file.modulus.map(Into::into),
        cap: file.cap.map(Into::into),
        title: file
            .title
            .take()
            .filter(|it| !it.trim().is_empty())
            .unwrap_or("This problem".into()),
        statement: file.statement,
        starter: file.starter,
        sample: file.sample,
    };
    refuse_any(&walks::faults(&judge.format, &judge.setup, judge.answer, &judge.bounds))?;
    if let Some(name) = judge.starter.keys().find(|it| !LANGUAGES.contains(&it.as_str())) {
        return Err(bad_input!(
            "starter: unknown language {}, expected {}",
            quoted(name),
            LANGUAGES.join(", ")
        ));
    }
    Ok((file.id, judge))
}

/// This comes first, so that a newer file is refused for its format and not for an unknown key.
fn check_version(text: &str) -> Result<()> {
    #[derive(Deserialize)]
    struct Versioned {
        format: Option<String>,
    }
    if text.len() > MAX_BYTES {
        return Err(too_large!("its file may have at most {MAX_BYTES} bytes"));
    }
    let Versioned { format } = serde_json::from_str(text).map_err(|cause| bad_input!("{cause}"))?;
    match format {
        Some(format) if format == FORMAT => Ok(()),
        Some(format) if format.starts_with(FAMILY) => {
            Err(bad_input!("the format {} needs a newer version of Mazeways", quoted(&format)))
        }
        _ => Err(bad_input!("its file must have `\"format\": \"{FORMAT}\"`")),
    }
}

fn strictly<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
    read_strictly(&mut serde_json::Deserializer::from_str(text))
        .map_err(|(key, cause)| bad_input!("{key}{}", message_of(&cause)))
}

/// Fails with the message of the first fault that is present.
fn refuse_any(faults: &[(bool, &str)]) -> Result<()> {
    faults.iter().find(|it| it.0).map_or(Ok(()), |(_, message)| Err(bad_input!("{message}")))
}

fn input_format(file: &ProblemFile) -> Result<InputFormat> {
    let (bounds, rules) = (&file.bounds, file.rules.rules());
    let fixed_size = Some(bounds.smallest()).filter(|&it| it == bounds.largest());
    let layout = Layout::parse(&file.layout, fixed_size.is_some());
    let layout = layout.map_err(|cause| bad_input!("layout: {cause}"))?;
    let numbers = match () {
        _ if file.letters => Some(Numbers::Letters),
        _ if rules.stride.jumps() => Some(Numbers::Jumps),
        _ => (rules.reads_numbers() || bounds.numbers.is_some()).then_some(Numbers::Amounts),
    };
    let numbering = file.ends.unwrap_or(EndsRule::RowColumn);
    let symbols = symbols(file, layout.board(), numbers.is_some())?;
    let mut given = file.symbols.clone().into_iter().flatten();
    let format = InputFormat {
        has_numbered_visits: given.any(|it| it.1 == Meaning::Visit && range_in(&it).is_some()),
        layout,
        numbering,
        symbols,
        numbers,
        fixed_size,
        function: file.function.clone(),
    };
    let (layout, is_grid) = (&format.layout, format.board() == Some(BoardForm::Grid));
    let repeats = |item| layout.items().iter().filter(|&&it| it == item).count() > 1;
    refuse_any(&[
        (
            !EndsRule::NUMBERINGS.contains(&numbering),
            "ends: expected row-column, xy, row-column-from-one or xy-from-one",
        ),
        (format.board() == Some(BoardForm::Hex), "layout: a problem's board cannot be `hex`"),
        (
            repeats(Item::Start) || repeats(Item::Goal),
            "layout: it may have one `start` and one `goal`",
        ),
        (
            format.takes_several()
                && format.is_drawn()
                && !layout.has(Item::Rows)
                && !layout.has(Item::Side),
            "layout: with several cases, each needs its number of rows",
        ),
        (
            Meaning::ENDS.iter().any(|&it| format.lists(it) && format.marks(it)),
            "symbols: the layout already gives the start or the goal that a symbol marks",
        ),
        (
            numbers.is_some() && !format.is_drawn(),
            "layout: the numbers on the cells need a `grid` or a `matrix`",
        ),
        (file.letters && !is_grid, "letters: they need a `grid`"),
    ])?;
    file.function.iter().try_for_each(|it| check_function(it, &format))?;
    Ok(format)
}

fn check_function(function: &Function, format: &InputFormat) -> Result<()> {
    let is_name = |it: &String| {
        it.starts_with(|it: char| !it.is_ascii_digit())
            && it.is_ascii()
            && it.chars().all(is_in_name)
    };
    let is_value =
        |it: &Item| !matches!(it, Item::Cases | Item::Zeros | Item::Skip | Item::SkipLine);
    let items = format.layout.items();
    refuse_any(&[
        (function.names.is_empty(), "function: it needs a name"),
        (
            !function.names.iter().chain(&function.parameters).all(is_name),
            "function: a name may have only the letters A to Z, digits and `_`",
        ),
        (!items.iter().all(is_value), "layout: a function takes one case, and nothing to skip"),
        (
            function.parameters.len() != items.len(),
            "function: it needs one parameter for each word of the layout",
        ),
        (
            format.numbering != EndsRule::RowColumn,
            "ends: a function's cells have the row first, counted from 0",
        ),
        (
            format.symbols.iter().any(|it| it.0.contains(['"', '\\', '='])),
            "symbols: a function's cells cannot be quotes, backslashes or `=`",
        ),
    ])
}

fn symbols(
    file: &ProblemFile,
    board: Option<BoardForm>,
    has_numbers: bool,
) -> Result<Vec<(String, Meaning)>> {
    let is_grid = board == Some(BoardForm::Grid);
    if board.is_none_or(|it| it == BoardForm::Walls) {
        refuse_any(&[(
            file.symbols.iter().any(|it| !it.is_empty()),
            "symbols: they need a `grid` or a `matrix`",
        )])?;
        return Ok(Vec::new());
    }
    let mut symbols = match &file.symbols {
        Some(given) => without_ranges(&Vec::from_iter(given.clone())),
        None if has_numbers => Vec::new(),
        None if is_grid => vec![("#".into(), Meaning::Wall)],
        None => return Err(bad_input!("symbols: say which number of the matrix is a wall")),
    };
    if !has_numbers && !symbols.iter().any(|it| it.1 == Meaning::Open) {
        let is_numeric = !symbols.is_empty() && symbols.iter().all(|it| number(&it.0).is_some());
        let usual: &[&str] = if is_numeric { &["0", "1"] } else { &["."] };
        let free = usual.iter().find(|&text| !symbols.iter().any(|it| it.0 == *text));
        let open = free.ok_or(bad_input!("symbols: one of them must mean open"))?;
        symbols.push((open.to_string(), Meaning::Open));
    }
    for (text, meaning) in &symbols {
        let fault = match () {
            _ if is_grid && letter_of(text).is_none_or(char::is_control) => "is not one character",
            _ if !is_grid && (text.is_empty() || text.contains(is_separator)) => {
                "is not one value of a matrix"
            }
            _ if *meaning == Meaning::Arrow && heading_of(text).is_none() => "is not ^, >, v or <",
            _ if symbols.iter().any(|it| it.0 == *text && it.1 != *meaning) => "has two meanings",
            _ if file.letters && LETTERS.contains(text.as_str()) => "is a height already",
            _ => continue,
        };
        return Err(bad_input!("symbols: {} {fault}", quoted(text)));
    }
    Ok(symbols)
}

fn setup(file: &ProblemFile, format: &InputFormat) -> Result<Setup> {
    let rules = file.rules.rules();
    let (stated, Rules { paths, length, .. }) = (rules.stated(), rules.clone());
    let is_given = |end| format.lists(end) || format.marks(end);
    let has_diagonals = rules.moves.offsets().iter().any(|by| by.0 != 0 && by.1 != 0);
    let has_plain_steps = rules.moves.offsets().iter().all(|by| by.is_side_step())
        && (rules.stride, length) == (Stride::Step, Measure::Moves);
    let is_derived = |place: Option<Place>| place.is_some_and(|it| !it.is_fixed());
    let is_placed_twice = |place: Option<Place>, end| is_given(end) && is_derived(place);
    refuse_any(&[
        (
            file.rules.clone().under(rules.clone()) != Puzzle::default().under(rules),
            "rules: they cannot hold a board, its ends or its marks",
        ),
        (is_placed_twice(file.starts, Meaning::Start), "starts: the input already gives them"),
        (is_placed_twice(file.goals, Meaning::Goal), "goals: the input already gives them"),
        (
            file.asks.is_length() && paths.covers(),
            "asks: paths that cover the board all have the same cells, so ask `reachable` or `count`",
        ),
        (
            file.asks == Answer::CostAfterStart && length != Measure::Cost,
            "asks: `cost-after-start` needs the rule `length: cost`",
        ),
        (
            file.asks == Answer::BestAndCount && paths.preference().is_none(),
            "asks: `best-and-count` needs the shortest or the longest paths",
        ),
        (
            file.asks == Answer::LengthAndMoves && !(paths == Paths::Shortest && has_plain_steps),
            "asks: `length-and-moves` needs the paths of fewest moves, in single steps up, down, left or right",
        ),
        (
            file.asks == Answer::Cells && length != Measure::Moves,
            "asks: `cells` needs lengths that are counted in moves",
        ),
        (
            file.asks.measures() && length == Measure::Distance && has_diagonals,
            "rules: with diagonal moves, a `distance` is not a whole number",
        ),
        (
            (file.asks.is_flood_fill() || is_derived(file.starts) || is_derived(file.goals))
                && !format.is_drawn()
                && Board::check_storable(
                    file.bounds.rows.most.into(),
                    file.bounds.columns.most.into(),
                )
                .is_err(),
            "bounds: these boards are too large to search cell by cell",
        ),
    ])?;
    Maze::new(&Puzzle { size: Some((1, 1)), ..stated.clone() })
        .map_err(|error| error.at("rules"))?;
    // A flood fill has no goal, and regions have no start either.
    let nowhere = |is_unused: bool, end| (is_unused && !is_given(end)).then_some(Place::Nowhere);
    Ok(Setup {
        rules: stated,
        starts: file.starts.or(nowhere(file.asks.is_about_regions(), Meaning::Start)),
        goals: file.goals.or(nowhere(file.asks.is_flood_fill(), Meaning::Goal)),
        has_arrows: format.marks(Meaning::Arrow),
        has_visits: format.marks(Meaning::Visit),
        has_keys: format.marks(Meaning::Key) || format.marks(Meaning::Door),
        has_portals: format.marks(Meaning::Portal),
        has_breaks: format.has_breaks(),
        visits_keys: file.visits == Some(Visited::Keys),
    })
}

fn wordings(file: &ProblemFile) -> Result<Vec<Wording>> {
    let texts = match file.prints.map_or("{}", RawValue::get) {
        list if list.starts_with('[') => Vec::from_iter(
            serde_json::from_str::<Vec<&RawValue>>(list).into_iter().flatten().map(RawValue::get),
        ),
        only => vec![only],
    };
    let all = texts.into_iter().map(strictly).collect::<Result<Vec<Wording>>>();
    let all = all.map_err(|error| error.at("prints"))?;
    let lacks_blank = |it: &Wording| !it.answer.contains(BLANK);
    let is_yes_or_no = file.asks == Answer::Reachable;
    refuse_any(&[
        (all.is_empty(), "prints: the list is empty"),
        (
            !is_yes_or_no && all.iter().any(lacks_blank),
            "prints: `answer` needs `{}` where the answer goes",
        ),
        (
            all.iter().any(|it| lacks_blank(it) && it.none.is_none()),
            "prints: `none` must say what to print if there is no path",
        ),
        (
            all.iter().any(|it| it.capped.is_some() != file.cap.is_some()),
            "prints: `capped` and the key `cap` go together",
        ),
        (
            file.cap.is_some() && (file.asks != Answer::Count || file.modulus.is_some()),
            "cap: it is only for a count with no modulus",
        ),
        (
            file.modulus.is_some() && !matches!(file.asks, Answer::Count | Answer::BestAndCount),
            "modulus: it is only for a count",
        ),
        (file.modulus == Some(0) || file.cap == Some(0), "a modulus or a cap must be at least 1"),
    ])?;
    Ok(all)
}

/// The file's bounds, with those that follow from its format.
fn bounds(file: &ProblemFile, format: &InputFormat) -> Result<Bounds> {
    let mut bounds = file.bounds.clone();
    let Bounds { rows, columns, .. } = bounds;
    let written = match (format.has_letters(), format.board()) {
        (true, _) => Span { least: 1, most: LETTERS.len() as u32 },
        (false, Some(BoardForm::Grid)) => Span { least: 0, most: 9 },
        _ => Span::ANY,
    };
    bounds.numbers = format
        .numbers
        .map(|_| bounds.numbers.unwrap_or(Span { least: 1, most: written.most.min(9) }));
    bounds.square |= format.layout.has(Item::Side);
    let is_unwritable = |it: Span| it.least < written.least || it.most > written.most;
    let is_symbol = |span: Span| {
        let mut numbers =
            format.symbols.iter().filter(|it| it.1 != Meaning::Wall).filter_map(|it| number(&it.0));
        numbers.any(|it| u64::try_from(it).is_ok_and(|it| span.contains(it)))
    };
    refuse_any(&[
        (rows.least.min(columns.least) == 0, "bounds: a board has at least 1 row and 1 column"),
        (
            rows.most.max(columns.most) > MAX_SIDE,
            "bounds: `rows` and `columns` need a most, of up to 1,000,000,000",
        ),
        (
            bounds.square && (rows.least > columns.most || columns.least > rows.most),
            "bounds: no square has these rows and columns",
        ),
        (
            bounds.numbers.is_some_and(is_unwritable),
            "bounds: a `grid` has one character for each number, so write larger ones in a `matrix`",
        ),
        (bounds.numbers.is_some_and(is_symbol), "bounds: one of the `numbers` is also a symbol"),
        (
            bounds.starts.is_some() && !format.marks(Meaning::Start)
                || bounds.goals.is_some() && !format.marks(Meaning::Goal),
            "bounds: `starts` and `goals` count the cells that a symbol marks",
        ),
        (
            !format.has_walls() && bounds.walls.least > 0,
            "bounds: the input has no way to show `walls`",
        ),
        (bounds.walls.least > MAX_LEAST_WALLS, "bounds: `walls` may require at most 100,000"),
        (bounds.cells.most < rows.least.max(columns.least), "bounds: no board has so few `cells`"),
    ])?;
    if format.is_drawn() && u64::from(bounds.cells.most) > MAX_STORED_CELLS {
        Board::check_storable(rows.most.into(), columns.most.into())
            .map_err(|error| error.at("bounds"))?;
    }
    let [rows, columns] =
        [rows, columns].map(|it| Span { most: it.most.min(bounds.cells.most), ..it });
    (bounds.rows, bounds.columns) = (rows, columns);
    if bounds.square {
        let side = Span { least: rows.least.max(columns.least), most: rows.most.min(columns.most) };
        (bounds.rows, bounds.columns) = (side, side);
    }
    if !format.has_walls() {
        bounds.walls = Span::exactly(0);
    }
    Ok(bounds)
}
