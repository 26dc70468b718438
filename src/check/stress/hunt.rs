//! The course of a hunt: test until an input fails, shrink it, then gather answers for a diagnosis.

use super::inputs::Inputs;
use super::shrink::{Cut, cuts};
use super::trial::{Ending, Run, Trial, expected};
use crate::check::answer::diagnose;
use crate::check::mistakes::Attempt;
use crate::check::returned::as_printed;
use crate::check::{AnswerCheck, Question};
use crate::engine::Budget;
use crate::error::Error;
use crate::judges::{Answer, Judge};
use crate::puzzle::{Maze, Puzzle};
use crate::wording::grouped;
use rustc_hash::FxHashSet;
use std::collections::VecDeque;
use std::slice;

/// A diagnosis is held against at least so many inputs, as many mistakes give one wrong answer.
const INPUTS_TO_CONFIRM: usize = 40;
/// Larger boards take too long to work out again under each mistake.
const MOST_RECALLED_CELLS: u64 = 2500;
const MOST_RECALLED: usize = 500;

/// Take each [`Hunt::next_trial`], run the program on it and [`Hunt::record`] that. Then ask for the
/// [`Hunt::report`].
pub struct Hunt {
    judge: &'static Judge,
    /// It takes the language of the program's first right answer.
    question: Question,
    /// The user's own cases that are still to be tried.
    own: VecDeque<(Origin, Trial)>,
    /// Of the latest input that is not a smaller form of another.
    origin: Origin,
    inputs: Inputs,
    stage: Stage,
    failure: Option<Failure>,
    /// The ways to shrink the failure that are left to try, and the inputs that have been.
    cuts: std::vec::IntoIter<Cut>,
    tried: FxHashSet<String>,
    answers: Vec<Recalled>,
    has_answered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Stage {
    Testing,
    Shrinking,
    Confirming,
    Over,
}

/// Where an input came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(tag = "kind", content = "number", rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Origin {
    /// One of the user's own cases, counted from 1.
    Case(usize),
    /// The user's cases in one input.
    AllCases,
    /// A generated input, counted from 1.
    Generated(usize),
}

struct Failure {
    origin: Origin,
    question: Question,
    trial: Trial,
    run: Run,
}

/// What the program answered to one maze.
struct Recalled {
    maze: Maze,
    question: Question,
    expected: String,
    printed: String,
}

/// The smallest failure found.
pub struct Report<'a> {
    /// Of the input that failed first.
    pub origin: Origin,
    pub trial: &'a Trial,
    pub run: &'a Run,
    /// For a wrong answer to a single case.
    pub diagnosis: Option<AnswerCheck>,
    /// For a failure that no diagnosis covers.
    pub advice: Option<&'static str>,
    /// It has neither printed nor returned on any input, as a class that nothing calls.
    pub is_silent: bool,
}

impl Hunt {
    pub fn new(judge: &'static Judge, seed: u64, runs: usize) -> Hunt {
        Hunt {
            judge,
            question: Question::of(judge),
            own: VecDeque::new(),
            origin: Origin::Generated(0),
            inputs: Inputs::new(judge, seed, runs),
            stage: Stage::Testing,
            failure: None,
            cuts: Default::default(),
            tried: FxHashSet::default(),
            answers: Vec::new(),
            has_answered: false,
        }
    }

    /// Tries these cases before the generated inputs: each alone, and then together if the judge's
    /// input holds several. Returns a reason for each that the judge would never give.
    pub fn begin_with(&mut self, cases: &[Puzzle]) -> Vec<Error> {
        let (mut fitting, mut refusals) = (Vec::new(), Vec::new());
        for (number, case) in (1..).zip(cases) {
            match Trial::of(self.judge, slice::from_ref(case)) {
                Ok(trial) => {
                    self.own.push_back((Origin::Case(number), trial));
                    fitting.push(case.clone());
                }
                Err(error) if cases.len() == 1 => refusals.push(error),
                Err(error) => refusals.push(error.at(&format!("case {}", grouped(number)))),
            }
        }
        if fitting.len() > 1 && !self.judge.format.last_line().is_empty() {
            self.own.extend(Trial::of(self.judge, &fitting).map(|all| (Origin::AllCases, all)));
        }
        refusals
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// How many of the generated inputs have been given.
    pub fn given(&self) -> usize {
        self.inputs.given()
    }

    /// `None` once the hunt is over.
    pub fn next_trial(&mut self) -> Option<Trial> {
        if self.stage == Stage::Shrinking {
            match self.smaller() {
                None => self.stop_shrinking(),
                smaller => return smaller,
            }
        }
        if self.stage == Stage::Confirming && self.given() >= INPUTS_TO_CONFIRM {
            self.stage = Stage::Over;
        }
        if self.stage == Stage::Over {
            return None;
        }
        if let Some((origin, trial)) = self.own.pop_front() {
            self.origin = origin;
            return Some(trial);
        }
        let next = self.inputs.next();
        self.origin = Origin::Generated(self.given());
        if next.is_none() {
            self.stage = Stage::Over;
        }
        next
    }

    fn smaller(&mut self) -> Option<Trial> {
        let cases = &self.failure.as_ref()?.trial.cases;
        self.cuts.find_map(|cut| {
            let trial = Trial::new(self.judge, cut.apply(cases)?).ok()?;
            self.tried.insert(trial.input.clone()).then_some(trial)
        })
    }

    /// Makes do with the smallest failure so far. A program that hangs is slow to try.
    pub fn stop_shrinking(&mut self) {
        if self.stage == Stage::Shrinking {
            let is_diagnosable = self.failure.as_ref().is_some_and(Failure::is_diagnosable);
            self.stage = if is_diagnosable { Stage::Confirming } else { Stage::Over };
        }
    }

    pub fn record(&mut self, mut trial: Trial, mut run: Run) {
        // This judge's function prints its answer.
        if run.returned && run.answer.is_empty() && matches!(self.judge.answer, Answer::AllCells) {
            run = Run { answer: run.remarks, ..Run::default() };
        }
        let printed = self.printed(&run);
        let is_finished = run.ending == Ending::Finished;
        let question = self.question.worded_like(&printed);
        if question.wording.is_some() {
            trial.expected = expected(&question, &trial.mazes).expect("it was worked out before");
        }
        // The judges that need the maze to tell a right answer have one case in each input.
        let is_right = is_finished
            && question.accepts(&trial.mazes[0], &trial.expected, &printed, Budget::default());
        if is_right {
            self.question = question.clone();
        }
        self.has_answered |= run.returned || !printed.trim().is_empty();
        if let [maze] = &trial.mazes[..]
            && is_finished
            && maze.board.area() <= MOST_RECALLED_CELLS
            && self.answers.len() < MOST_RECALLED
        {
            let (maze, expected) = (maze.clone(), trial.expected.clone());
            // A wrong answer rules most theories out, so those come first.
            let place = if is_right { self.answers.len() } else { 0 };
            self.answers
                .insert(place, Recalled { maze, question: question.clone(), expected, printed });
        }
        let origin = match (self.stage, &self.failure) {
            _ if is_right => return,
            (Stage::Testing, _) => self.origin,
            (Stage::Shrinking, Some(it))
                if (it.run.ending, it.run.line) == (run.ending, run.line) =>
            {
                it.origin
            }
            (Stage::Confirming, _) if run.ending == Ending::OutOfTime => {
                self.stage = Stage::Over;
                return;
            }
            _ => return,
        };
        self.stage = if run.ending == Ending::Invalid { Stage::Over } else { Stage::Shrinking };
        self.cuts = cuts(&trial.cases).into_iter();
        self.failure = Some(Failure { origin, question, trial, run });
    }

    /// Its answer in the judge's form.
    fn printed(&self, run: &Run) -> String {
        let returned = run.returned.then(|| as_printed(self.judge.answer, &run.answer));
        returned.flatten().unwrap_or_else(|| run.answer.clone())
    }

    /// `None` while no input has failed.
    pub fn report(&self) -> Option<Report<'_>> {
        let failure @ Failure { origin, question, trial, run } = self.failure.as_ref()?;
        let attempt =
            |maze, question, texts| Attempt::new(maze, question, texts, Budget::default());
        let printed = self.printed(run);
        let diagnosis = failure.is_diagnosable().then(|| {
            let others = self
                .answers
                .iter()
                .map(|it| attempt(&it.maze, &it.question, [&it.expected, &it.printed]));
            diagnose(
                &attempt(&trial.mazes[0], question, [&trial.expected, &printed]),
                &Vec::from_iter(others),
            )
        });
        Some(Report {
            origin: *origin,
            trial,
            run,
            diagnosis,
            advice: failure.advice(),
            is_silent: !self.has_answered,
        })
    }
}

impl Failure {
    fn advice(&self) -> Option<&'static str> {
        if self.trial.mazes.len() > 1 {
            Some("It takes several cases to fail. Is something left over from the case before?")
        } else if self.run.ending == Ending::LeftOver {
            Some(
                "The site keeps global and class variables between tests. Set them afresh in each call.",
            )
        } else if self.run.returned && self.run.answer.is_empty() {
            Some("Your function returned nothing. Does every way through it end in a `return`?")
        } else {
            None
        }
    }

    fn is_diagnosable(&self) -> bool {
        let Failure { trial, run, .. } = self;
        run.ending == Ending::Finished && trial.mazes.len() == 1 && !run.answer.trim().is_empty()
    }
}
