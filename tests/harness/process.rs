//! Runs the `minics` binary under a time limit.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// Only a hang takes this long.
const TIME_LIMIT: Duration = Duration::from_secs(180);

pub struct Outcome {
    /// As a shell reports it: 128 and the signal's number after a signal.
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn minics(folder: &Path, arguments: &[&str], stdin: Option<&Path>) -> io::Result<Outcome> {
    use std::os::unix::process::ExitStatusExt;

    let streams = tempfile::tempdir()?;
    let (stdout, stderr) = (streams.path().join("stdout"), streams.path().join("stderr"));
    let mut child = Command::new(env!("CARGO_BIN_EXE_minics"))
        .args(arguments)
        .current_dir(folder)
        .env("TZ", "UTC")
        .env("LC_ALL", "C.UTF-8")
        .env_remove("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT")
        .stdin(stdin.map(File::open).transpose()?.map_or_else(Stdio::null, Stdio::from))
        .stdout(File::create(&stdout)?)
        .stderr(File::create(&stderr)?)
        .spawn()?;
    let deadline = Instant::now() + TIME_LIMIT;
    let status = loop {
        match child.try_wait()? {
            Some(status) => break status,
            None if Instant::now() > deadline => child.kill()?,
            None => std::thread::sleep(Duration::from_millis(2)),
        }
    };
    let text =
        |path: &Path| fs::read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    let status = status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(-1);
    Ok(Outcome { status, stdout: text(&stdout)?, stderr: text(&stderr)? })
}
