//! Running the student's program once.

use crate::check::stress::{Ending, Run};
use crate::{Error, Result};
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};
use subprocess::{Exec, Job, Redirection};

/// For standard output and standard error together.
pub const MOST_BYTES: usize = 32 << 20;

pub struct Program {
    /// The program and its arguments, which no shell reads.
    pub command: Vec<OsString>,
    pub time_limit: Duration,
}

impl Program {
    pub fn run(&self, input: &str) -> Result<Run> {
        let name = self.command[0].to_string_lossy();
        let exec = Exec::cmd(&self.command[0]).args(&self.command[1..]).stdin(input.to_owned());
        let exec = exec.stdout(Redirection::Pipe).stderr(Redirection::Pipe);
        let (mut job, _reaper) = start(exec).map_err(|cause| {
            Error::BadInput(format!(
                "cannot start `{name}`: {cause}\nNo shell reads the command: give each word \
                 apart, and a program in this folder as ./name"
            ))
        })?;
        let run = self.follow(&mut job);
        // This does nothing to a program that has ended.
        job.kill()
            .and(run)
            .map_err(|cause| Error::BadInput(format!("cannot run `{name}`: {cause}")))
    }

    fn follow(&self, job: &mut Job) -> io::Result<Run> {
        let (began, mut out, mut err) = (Instant::now(), Vec::new(), Vec::new());
        let mut streams = job.communicate()?.limit_time(self.time_limit).limit_size(MOST_BYTES);
        let (ending, cause) = match streams.read_to(&mut out, &mut err) {
            Err(cause) if cause.kind() == ErrorKind::TimedOut => (Ending::OutOfTime, String::new()),
            Err(cause) => return Err(cause),
            Ok(()) if out.len() + err.len() >= MOST_BYTES => (Ending::TooMuchOutput, String::new()),
            Ok(()) => match job.wait_timeout(self.time_limit.saturating_sub(began.elapsed()))? {
                Some(status) if status.success() => (Ending::Finished, String::new()),
                Some(status) => (Ending::Crashed, status.to_string()),
                None => (Ending::OutOfTime, String::new()),
            },
        };
        let [answer, remarks] = [out, err].map(|bytes| String::from_utf8_lossy(&bytes).into());
        Ok(Run { ending, answer, remarks, cause, ..Run::default() })
    }
}

/// Starts a program in the process group of a reaper, which kills that group once the pipe to it
/// closes. That happens when the reaper is dropped, and however this process ends.
#[cfg(unix)]
fn start(exec: Exec) -> io::Result<(Job, Option<Job>)> {
    use subprocess::ExecExt;
    let reaper = Exec::shell("read -r line; kill -s KILL 0").stdin(Redirection::Pipe);
    let reaper = reaper.setpgid().start()?;
    let group = reaper.pid() as libc::pid_t;
    // SAFETY: `setpgid` takes no pointers, and may be called between `fork` and `exec`.
    let exec = unsafe {
        exec.pre_exec(move || match libc::setpgid(0, group) {
            0 => Ok(()),
            _ => Err(io::Error::last_os_error()),
        })
    };
    Ok((exec.start()?, Some(reaper)))
}

#[cfg(not(unix))]
fn start(exec: Exec) -> io::Result<(Job, Option<Job>)> {
    Ok((exec.start()?, None))
}
