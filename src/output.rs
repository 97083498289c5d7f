//! Where results go: the standard streams, and files that are replaced whole or not at all.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::failure::{Failure, Result};

/// A reader that has gone away, such as `head`, is no failure.
pub fn to_stdout(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::cannot("write", "standard output".as_ref(), &cause))
        }
        _ => Ok(()),
    }
}

pub fn to_stderr(text: &str) {
    // There is nowhere left to report a failure.
    _ = io::stderr().write_all(text.as_bytes());
}

/// Replaces a file, or writes into a device or a pipe such as `/dev/stdout`.
pub fn write_report(path: &Path, text: &str) -> Result<()> {
    if path.symlink_metadata().is_ok_and(|data| !data.is_file()) {
        return std::fs::write(path, text).map_err(|cause| Failure::cannot("write", path, &cause));
    }
    replace_files(&[(path, text.as_bytes())])
}

/// Writes every file beside its target before it renames any, so a full disk leaves the earlier set
/// whole.
pub fn replace_files(files: &[(&Path, &[u8])]) -> Result<()> {
    let stage = |&(path, bytes): &(&Path, &[u8])| {
        staged(path, bytes).map_err(|cause| Failure::cannot("write", path, &cause))
    };
    let ready: Vec<NamedTempFile> = files.iter().map(stage).collect::<Result<_>>()?;
    for (file, (path, _)) in ready.into_iter().zip(files) {
        file.persist(path).map_err(|cause| Failure::cannot("write", path, &cause.error))?;
    }
    Ok(())
}

fn staged(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    if path.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    let folder =
        path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    // Made as any file is, since a temporary one would be readable by its owner alone.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(bytes)?;
    Ok(file)
}
