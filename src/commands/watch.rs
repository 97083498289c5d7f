//! `minics run --watch`. Each run is a child process, so that a program that loops or crashes does
//! not end the watch.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::{Duration, SystemTime};

use rustix::process::{Pid, Signal, kill_process};

use crate::arguments::Run;
use crate::failure::{Failure, Result};
use crate::{inputs, output};

/// Looking at times works on every file system, and with editors that save by renaming.
const POLL: Duration = Duration::from_millis(100);

type Snapshot = Vec<(PathBuf, Option<(SystemTime, u64)>)>;

pub fn watch(run: &Run) -> Result<u8> {
    if run.compile.inputs.iter().any(|path| inputs::is_standard_input(path)) {
        return Err(Failure::WrongCall(
            "--watch needs files, and cannot watch standard input".to_owned(),
        ));
    }
    for path in inputs::source_paths(&run.compile.inputs)? {
        std::fs::metadata(&path).map_err(|cause| Failure::cannot("read", &path, &cause))?;
    }
    loop {
        let seen = snapshot(run);
        let mut running = Some(start()?);
        while snapshot(run) == seen {
            if let Some(Ok(Some(status))) = running.as_mut().map(Child::try_wait) {
                output::to_stderr(&format!("minics: {status}; waiting for a change\n"));
                running = None;
            }
            std::thread::sleep(POLL);
        }
        // Each of these calls fails only if the child has just ended.
        if let Some(child) = &running {
            _ = kill_process(Pid::from_child(child), Signal::TERM);
        }
        // Lets the editor finish writing, and the child restore the terminal.
        std::thread::sleep(POLL);
        if let Some(mut child) = running {
            _ = child.kill();
            _ = child.wait();
        }
        output::to_stderr("minics: running again\n");
    }
}

fn start() -> Result<Child> {
    let mut words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let end_of_options = words.iter().position(|word| word == "--").unwrap_or(words.len());
    words.insert(end_of_options, "--once".into());
    let child = std::env::current_exe().and_then(|minics| Command::new(minics).args(words).spawn());
    child.map_err(|cause| Failure::cannot("start", "minics".as_ref(), &cause))
}

fn snapshot(run: &Run) -> Snapshot {
    let sources = inputs::source_paths(&run.compile.inputs).unwrap_or_default();
    let stamp = |path: PathBuf| {
        let stamp = std::fs::metadata(&path)
            .ok()
            .and_then(|data| Some((data.modified().ok()?, data.len())));
        (path, stamp)
    };
    sources.into_iter().chain(run.compile.references.iter().cloned()).map(stamp).collect()
}
