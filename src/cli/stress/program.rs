//! Runs the student's program on one input, within limits on its time and its output.

use crate::check::stress::{Ending, Run};
use crate::error::{Result, bad_input};
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};
use subprocess::{Exec, Job, Redirection};

/// The most bytes of standard output and standard error together.
pub const MAX_OUTPUT: usize = 32 << 20;

/// `command` is the program and its arguments, which no shell reads.
pub fn run(command: &[OsString], input: &str, time_limit: Duration) -> Result<Run> {
    let name = command[0].to_string_lossy();
    let exec = Exec::cmd(&command[0]).args(&command[1..]).stdin(input.to_owned());
    let exec = exec.stdout(Redirection::Pipe).stderr(Redirection::Pipe);
    let (mut job, _reaper) = start(exec).map_err(|cause| {
        bad_input!(
            "cannot start `{name}`: {cause}\nNo shell reads the command: give each word apart, \
             and a program in this folder as ./name. Compile a source file first, or put its \
             interpreter before it"
        )
    })?;
    let run = wait_for(&mut job, time_limit);
    // This does nothing to a program that has ended.
    job.kill().and(run).map_err(|cause| bad_input!("cannot run `{name}`: {cause}"))
}

fn wait_for(job: &mut Job, time_limit: Duration) -> io::Result<Run> {
    let (began, mut out, mut err) = (Instant::now(), Vec::new(), Vec::new());
    let mut streams = job.communicate()?.limit_time(time_limit).limit_size(MAX_OUTPUT);
    let (ending, cause) = match streams.read_to(&mut out, &mut err) {
        Err(cause) if cause.kind() == ErrorKind::TimedOut => (Ending::OutOfTime, String::new()),
        Err(cause) => return Err(cause),
        Ok(()) if out.len() + err.len() >= MAX_OUTPUT => (Ending::TooMuchOutput, String::new()),
        Ok(()) => match job.wait_timeout(time_limit.saturating_sub(began.elapsed()))? {
            Some(status) if status.success() => (Ending::Finished, String::new()),
            Some(status) => (Ending::Crashed, status.to_string()),
            None => (Ending::OutOfTime, String::new()),
        },
    };
    let [answer, remarks] = [out, err].map(|bytes| String::from_utf8_lossy(&bytes).into());
    Ok(Run { ending, answer, remarks, cause, ..Run::default() })
}

/// Starts a program so that no child process of its own can outlive it. The program joins the process
/// group of a reaper, which is a shell that kills the whole group once its standard input closes.
/// That happens when the reaper is dropped, and also if `mazeways` itself is killed.
#[cfg(unix)]
fn start(exec: Exec) -> io::Result<(Job, Option<Job>)> {
    use subprocess::ExecExt;
    /// Judges allow a far deeper recursion than the usual 8 MiB do.
    const STACK_BYTES: libc::rlim_t = 512 << 20;
    let reaper = Exec::shell("read -r line; kill -s KILL 0").stdin(Redirection::Pipe);
    let reaper = reaper.setpgid().start()?;
    let group = reaper.pid() as libc::pid_t;
    // SAFETY: These are plain system calls, which may be made between `fork` and `exec`, and `stack`
    // outlives the pointers to it.
    let exec = unsafe {
        exec.pre_exec(move || {
            // If the stack cannot be raised, the program runs with the usual one.
            let mut stack = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            if libc::getrlimit(libc::RLIMIT_STACK, &mut stack) == 0 {
                stack.rlim_cur = stack.rlim_cur.max(STACK_BYTES.min(stack.rlim_max));
                libc::setrlimit(libc::RLIMIT_STACK, &stack);
            }
            if libc::setpgid(0, group) == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
        })
    };
    Ok((exec.start()?, Some(reaper)))
}

#[cfg(not(unix))]
fn start(exec: Exec) -> io::Result<(Job, Option<Job>)> {
    Ok((exec.start()?, None))
}
