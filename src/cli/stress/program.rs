//! Running the student's program once.

use mazeways::{Error, Result};
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};
use subprocess::{Exec, ExitStatus, Job, Redirection};

/// For standard output and standard error together.
pub const MOST_BYTES: usize = 32 << 20;

pub struct Program {
    /// The program and its arguments, which no shell reads.
    pub command: Vec<OsString>,
    pub time_limit: Duration,
}

pub struct Run {
    pub ending: Ending,
    pub printed: String,
    /// Its standard error.
    pub complaints: String,
}

pub enum Ending {
    Finished,
    Crashed(ExitStatus),
    OutOfTime,
    TooMuchOutput,
}

impl Program {
    pub fn run(&self, input: &str) -> Result<Run> {
        let name = self.command[0].to_string_lossy();
        let exec = Exec::cmd(&self.command[0]).args(&self.command[1..]).stdin(input.to_owned());
        let mut job =
            exec.stdout(Redirection::Pipe).stderr(Redirection::Pipe).start().map_err(|cause| {
                Error::BadInput(format!(
                    "cannot start `{name}`: {cause}\nNo shell reads the command: give each word \
                     apart, and a program in this folder as ./name"
                ))
            })?;
        let (mut printed, mut complaints) = (Vec::new(), Vec::new());
        let ending = self.follow(&mut job, &mut printed, &mut complaints);
        // This does nothing to a program that has ended.
        let ending = job.kill().and(ending);
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into();
        Ok(Run {
            ending: ending.map_err(|it| Error::BadInput(format!("cannot run `{name}`: {it}")))?,
            printed: text(&printed),
            complaints: text(&complaints),
        })
    }

    fn follow(&self, job: &mut Job, out: &mut Vec<u8>, err: &mut Vec<u8>) -> io::Result<Ending> {
        let began = Instant::now();
        let mut streams = job.communicate()?.limit_time(self.time_limit).limit_size(MOST_BYTES);
        match streams.read_to(&mut *out, &mut *err) {
            Err(cause) if cause.kind() == ErrorKind::TimedOut => return Ok(Ending::OutOfTime),
            outcome => outcome?,
        }
        if out.len() + err.len() >= MOST_BYTES {
            return Ok(Ending::TooMuchOutput);
        }
        Ok(match job.wait_timeout(self.time_limit.saturating_sub(began.elapsed()))? {
            Some(status) if status.success() => Ending::Finished,
            Some(status) => Ending::Crashed(status),
            None => Ending::OutOfTime,
        })
    }
}
