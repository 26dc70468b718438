//! Exports with their columns and rows shuffled, renamed and added to never get a wrong mark.

use super::{key_for, mark};
use mazeways::homework::marking::Verdict;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde_json::{Map, Value, json};

const FIRST: [&str; 8] = ["Ada", "Bo", "Chloé", "Dev", "Eli", "Fay", "Gus", "Ada"];
const LAST: [&str; 8] = ["King", "Li", "Ng", "Rao", "Soto", "Tóth", "King", "Voss"];
const SIDES: [u32; 8] = [2, 3, 4, 5, 6, 3, 7, 4];
const PATHS: [usize; 8] = [2, 6, 20, 70, 252, 6, 924, 20];
const HEADINGS: [&str; 10] =
    ["ID", "Name", "Email", "Score", "Time", "Nom", "Q1", "1.0", "Response", "回答"];

struct Dice(Pcg32);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|at| items.swap(at, self.below(at + 1)));
    }
}

/// One answer, by one of the class or by the stranger who comes after them.
struct Reply {
    student: usize,
    minute: usize,
    attempt: usize,
    /// Nothing, in a row that was left blank.
    given: Option<usize>,
    /// Whether only the first name was typed, which is not on the key.
    is_informal: bool,
}

fn name(student: usize) -> String {
    FIRST.get(student).map_or("Zed Unknown".into(), |first| format!("{first} {}", LAST[student]))
}

/// The cell of a kind of column. The first three kinds are a name, an answer and a time.
fn cell(kind: usize, style: usize, line: usize, reply: &Reply, dice: &mut Dice) -> String {
    let Reply { student, minute, attempt, given, is_informal } = *reply;
    let right = PATHS[student % PATHS.len()];
    match (kind, style % 3) {
        (0, _) if is_informal => FIRST.get(student).unwrap_or(&"Zed").to_string(),
        (0, 0) => name(student),
        (0, 1) => name(student).to_uppercase(),
        (0, _) | (3, _) => format!("s{student}@example.org"),
        (1 | 6, style) if given.is_none() => ["", "-", "-"][style].into(),
        (1, style) => format!("{}{}", given.unwrap(), ["", ".0", ".000"][style]),
        (2, 0) => format!("2026-10-05 15:{minute:02}:00"),
        (2, 1) => format!("10/{}/26 9:00:00", minute + 1),
        (2, _) => attempt.to_string(),
        (4, _) => (line + 1).to_string(),
        (5, _) => (10 * usize::from(given == Some(right))).to_string(),
        (6, _) => right.to_string(),
        (7, _) => name((student + 1) % FIRST.len()),
        (8, _) => ["I listed them", "", "with Bo Li", "12 or so"][dice.below(4)].into(),
        (9, _) => (4400 + student).to_string(),
        (10, _) => dice.below(30).to_string(),
        _ => "CS101".into(),
    }
}

/// In any order. Classes differ in how well they do, and in how many give only a first name.
fn replies(dice: &mut Dice) -> Vec<Reply> {
    let (skill, informality) = (dice.below(5), [0, 0, 1, 4][dice.below(4)]);
    let mut replies = Vec::<Reply>::new();
    for minute in 0..4 + dice.below(12) {
        let student = dice.below(PATHS.len() + 1);
        let attempt = 1 + replies.iter().filter(|it| it.student == student).count();
        let miss = if dice.below(4) < skill { 0 } else { 1 + dice.below(3) };
        let given = (dice.below(6) > 0).then_some(PATHS[student % PATHS.len()] + miss);
        let is_informal = dice.below(4) < informality;
        replies.push(Reply { student, minute, attempt, given, is_informal });
    }
    dice.shuffle(&mut replies);
    replies
}

/// A verdict for each student, and then one for each reply that is from nobody on the key.
fn wanted(replies: &[Reply]) -> Vec<Verdict> {
    let is_known = |it: &&Reply| it.student < PATHS.len() && !it.is_informal;
    let verdict = |student: usize| {
        let own = replies.iter().filter(is_known).filter(|it| it.student == student);
        match own.filter(|it| it.given.is_some()).max_by_key(|it| it.minute) {
            None => Verdict::Missing,
            Some(latest) if latest.given == Some(PATHS[student]) => Verdict::Right,
            Some(_) => Verdict::Wrong,
        }
    };
    let unmatched = replies.iter().filter(|it| !is_known(it)).map(|_| Verdict::Unmatched);
    (0..PATHS.len()).map(verdict).chain(unmatched).collect()
}

/// The choices that give some kinds of column their true roles.
fn stated(kinds: &[usize], is_stated: fn(usize) -> bool) -> Value {
    let role = |kind: usize| json!(["name", "answer", "time"].get(kind).unwrap_or(&"unused"));
    let columns = (1_usize..).zip(kinds).filter(|(_, kind)| is_stated(**kind));
    json!({"columns": Map::from_iter(columns.map(|(at, &kind)| (at.to_string(), role(kind))))})
}

#[test]
fn a_mark_is_right_or_else_there_is_a_question() {
    const CASES: u64 = 600;
    let class = (0..FIRST.len()).map(|it| format!("{},{},s{it}@example.org\n", it + 1, name(it)));
    let key = key_for(&format!("ID,Name,Email\n{}", String::from_iter(class)), &SIDES);
    let mut unasked = 0;
    for seed in 0..CASES {
        let dice = &mut Dice(Pcg32::seed_from_u64(seed));
        let replies = replies(dice);
        let mut kinds = Vec::from_iter((0..12).filter(|&kind| kind < 3 || dice.below(4) == 0));
        // An address would identify those who gave only a first name.
        kinds.retain(|&kind| kind != 3 || !replies.iter().any(|it| it.is_informal));
        dice.shuffle(&mut kinds);
        let styles = Vec::from_iter(kinds.iter().map(|_| dice.below(3)));
        let mut rows =
            vec![Vec::from_iter(kinds.iter().map(|_| HEADINGS[dice.below(10)].to_string()))];
        for (line, reply) in replies.iter().enumerate() {
            let cells = kinds
                .iter()
                .zip(&styles)
                .map(|(&kind, &style)| cell(kind, style, line, reply, dice));
            rows.push(cells.collect());
        }
        let separator = [",", ";", "\t"][dice.below(3)];
        let (title, text) = (
            ["", "Week 3\n\n"][dice.below(2)],
            Vec::from_iter(rows.iter().map(|it| it.join(separator))),
        );
        let text = format!("{title}{}", text.join("\n"));

        let marking = mark(&key, &text, json!({})).inspect(|_| unasked += 1);
        // The teacher replies only to what is asked, so any other wrong guess stays in place.
        let marking =
            marking.or_else(|error| match error.to_string().contains("holds the answers") {
                true => mark(&key, &text, stated(&kinds, |kind| kind == 1)),
                false => Err(error),
            });
        let marking = marking.unwrap_or_else(|error| {
            assert!(error.to_string().ends_with('?'), "{error}\n{text}");
            mark(&key, &text, stated(&kinds, |_| true)).expect(&text)
        });
        let verdicts = Vec::from_iter(marking.marks.iter().map(|mark| mark.verdict));
        let mut wanted = wanted(&replies);
        // A header with a number above the answers cannot be told from a stranger's row.
        if kinds.iter().zip(&rows[0]).any(|(&kind, heading)| kind == 1 && heading == "1.0") {
            wanted.push(Verdict::Unmatched);
        }
        assert_eq!(verdicts, wanted, "seed {seed}\n{text}");
    }
    // Asking every time would pass too. Most cases leave real doubt: they have a partner's name, a
    // copy of the key, or few right answers.
    assert!(8 * unasked > CASES, "only {unasked} were marked without a question");
    eprintln!("{unasked} of {CASES} were marked without a question");
}
