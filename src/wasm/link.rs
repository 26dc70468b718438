//! Links, for JavaScript.

use super::boundary::{read_maze, write, write_whole};
use super::challenge::{read_challenge, write_challenge};
use super::record::{Names, Record, expected, list, name_of, object, read_text};
use super::trace::DIRECTIONS;
use crate::error::Result;
use crate::link::{self, Embed, Extras, Link, View, ViewName};
use crate::puzzle::Maze;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** What a link carries besides the puzzle. */
export interface LinkExtras {
    title?: string;
    note?: string;
    /** The ID of the judge whose output to show. */
    judge?: string;
    /** Count modulo this number. */
    mod?: bigint;
    /** The chosen path, counted from 0. */
    rank?: bigint;
    view?: View;
    challenge?: Challenge;
    embed?: Embed;
    cases?: { before: Puzzle[]; after: Puzzle[] };
}
export interface View {
    name: "paths" | "heat" | "table" | "bfs" | "backtracking";
    step?: number;
    /** Which way the table is filled. */
    direction?: "from-start" | "to-goal";
    /** The order in which a search tries the directions, such as `["R", "D", "L", "U"]`. */
    order?: string[];
    pruning?: boolean;
}
export interface Embed {
    /** The names of the controls that show. */
    controls?: string[];
    editBoard?: boolean;
    editRules?: boolean;
}
export interface Link extends LinkExtras {
    puzzle: NormalPuzzle;
    cases?: { before: NormalPuzzle[]; after: NormalPuzzle[] };
}
"#;

const VIEWS: &Names<ViewName> = &[
    ("paths", ViewName::Paths),
    ("heat", ViewName::Heat),
    ("table", ViewName::Table),
    ("bfs", ViewName::Bfs),
    ("backtracking", ViewName::Backtracking),
];

/// A link's fragment, without the `#`.
#[wasm_bindgen(js_name = encodeLink)]
pub fn encode_link(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "LinkExtras")] extras: Option<js_sys::Object>,
) -> Result<String> {
    link::encode(&read_maze(puzzle)?, &read_extras(extras.into())?)
}

/// All that a link carries. It takes a whole URL, or a fragment with or without its `#`.
#[wasm_bindgen(js_name = decodeLink, unchecked_return_type = "Link")]
pub fn decode_link(
    #[wasm_bindgen(js_name = urlOrFragment, unchecked_param_type = "string")] text: JsValue,
) -> Result<JsValue> {
    write_link(link::decode(&read_text("the link", &text)?)?)
}

/// Whether the text is meant as a link, sound or not, rather than as a maze.
#[wasm_bindgen(js_name = isLink)]
pub fn is_link(#[wasm_bindgen(unchecked_param_type = "string")] text: JsValue) -> Result<bool> {
    Ok(link::is_link(&read_text("the text", &text)?))
}

fn read_extras(extras: JsValue) -> Result<Extras> {
    let keys = ["title", "note", "judge", "mod", "rank", "view", "challenge", "embed", "cases"];
    let extras = Record::read("the extras", extras, &keys)?;
    let embed = extras.get("embed").unwrap_or_default();
    let embed = Record::read("embed", embed, &["controls", "editBoard", "editRules"])?;
    let cases =
        Record::read("cases", extras.get("cases").unwrap_or_default(), &["before", "after"])?;
    let side = |key| cases.get(key).map_or(Ok(Vec::new()), super::formats::read_cases);
    Ok(Extras {
        cases: link::Cases { before: side("before")?, after: side("after")? },
        title: extras.text("title")?,
        note: extras.text("note")?,
        judge: extras.text("judge")?,
        modulus: extras.whole("mod")?,
        rank: extras.whole("rank")?,
        view: extras.get("view").map(read_view).transpose()?,
        challenge: extras.get("challenge").map(read_challenge).transpose()?,
        embed: Embed {
            controls: embed.texts("controls")?,
            edit_board: embed.flag("editBoard")?,
            edit_rules: embed.flag("editRules")?,
        },
    })
}

pub fn read_view(view: JsValue) -> Result<View> {
    let view = Record::read("view", view, &["name", "step", "direction", "order", "pruning"])?;
    Ok(View {
        name: view.choice("name", VIEWS)?.ok_or_else(|| expected("view", "a `name`"))?,
        step: view.number("step")?,
        direction: view.choice("direction", DIRECTIONS)?,
        order: view.texts("order")?,
        pruning: view.flag("pruning")?,
    })
}

pub fn write_link(Link { puzzle, extras }: Link) -> Result<JsValue> {
    let embed = Some(extras.embed).filter(|embed| *embed != Embed::default());
    let side = |cases: &[_]| {
        cases
            .iter()
            .map(|case| Ok(write(&Maze::new(case)?.normalize())))
            .collect::<Result<Vec<_>>>()
            .map(list)
    };
    let cases =
        object(&[("before", side(&extras.cases.before)?), ("after", side(&extras.cases.after)?)]);
    Ok(object(&[
        ("cases", (!extras.cases.is_empty()).then_some(cases).into()),
        ("puzzle", write(&Maze::new(&puzzle)?.normalize())),
        ("title", extras.title.into()),
        ("note", extras.note.into()),
        ("judge", extras.judge.into()),
        ("mod", extras.modulus.as_ref().map(write_whole).into()),
        ("rank", extras.rank.as_ref().map(write_whole).into()),
        ("view", extras.view.map(write_view).into()),
        ("challenge", extras.challenge.map(write_challenge).into()),
        ("embed", embed.map(write_embed).into()),
    ]))
}

fn write_view(view: View) -> JsValue {
    object(&[
        ("name", name_of(view.name, VIEWS)),
        ("step", view.step.map(|step| step as f64).into()),
        ("direction", view.direction.map(|direction| name_of(direction, DIRECTIONS)).into()),
        ("order", view.order.map(list).into()),
        ("pruning", view.pruning.into()),
    ])
}

fn write_embed(embed: Embed) -> JsValue {
    object(&[
        ("controls", embed.controls.map(list).into()),
        ("editBoard", embed.edit_board.into()),
        ("editRules", embed.edit_rules.into()),
    ])
}
