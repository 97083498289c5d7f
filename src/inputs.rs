//! Turns INPUT arguments into source text or an assembly.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use minics_compiler::SourceSet;

use crate::failure::{Failure, Result};

/// The most that is read from one file, in MiB.
const FILE_LIMIT: u64 = 64;

/// The assembly that `inputs` names, or `None` when they are all source.
pub fn lone_assembly(inputs: &[PathBuf]) -> Result<Option<&Path>> {
    match inputs.iter().find(|path| is_assembly(path) && !path.is_dir()) {
        Some(path) if inputs.len() > 1 => Err(Failure::WrongCall(format!(
            "{} must be the only input; reference a library with `-r`, and put the program's arguments after `--`",
            path.display()
        ))),
        found => Ok(found.map(PathBuf::as_path)),
    }
}

pub fn read_sources(inputs: &[PathBuf]) -> Result<SourceSet> {
    let mut sources = SourceSet::default();
    // A folder that has been deleted has no path, and then no relative input can be read either.
    sources.folder = std::env::current_dir().unwrap_or_default();
    for path in source_paths(inputs)? {
        if is_standard_input(&path) {
            add_source(
                &mut sources,
                "<stdin>".to_owned(),
                &read_limited(io::stdin().lock(), &path)?,
            );
        } else {
            add_source(&mut sources, path.display().to_string(), &read_file(&path)?);
        }
    }
    Ok(sources)
}

fn add_source(sources: &mut SourceSet, path: String, bytes: &[u8]) {
    let (text, _, had_invalid_bytes) = encoding_rs::UTF_8.decode(bytes);
    let file = sources.add(path, text.into_owned());
    if had_invalid_bytes {
        sources.mark_invalid_bytes(file);
    }
}

/// Every file that `inputs` stands for, each once.
pub fn source_paths(inputs: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for input in inputs {
        if input.is_dir() {
            let before = paths.len();
            collect_folder(input, &mut paths)
                .map_err(|cause| Failure::cannot("read", input, &cause))?;
            if paths.len() == before {
                return Err(Failure::WrongCall(format!(
                    "there is no .cs file in {}",
                    input.display()
                )));
            }
        } else if ["csproj", "sln", "slnx"].iter().any(|extension| has_extension(input, extension))
        {
            return Err(Failure::WrongCall(format!(
                "{} is a project file; name its folder instead",
                input.display()
            )));
        } else if !paths.is_empty()
            && !has_extension(input, "cs")
            && !is_standard_input(input)
            && !input.exists()
        {
            return Err(Failure::WrongCall(format!(
                "there is no file {}; a program's own arguments go after `--`",
                input.display()
            )));
        } else {
            paths.push(input.clone());
        }
    }
    if paths.len() > 1 {
        let mut seen = HashSet::new();
        paths.retain(|path| seen.insert(fs::canonicalize(path).unwrap_or_else(|_| path.clone())));
    }
    Ok(paths)
}

/// The name that a program takes from its first input.
pub fn program_name(inputs: &[PathBuf]) -> String {
    let name = inputs.first().filter(|path| !is_standard_input(path)).and_then(|path| {
        if path.is_dir() {
            fs::canonicalize(path).ok()?.file_name().map(ToOwned::to_owned)
        } else {
            path.file_stem().map(ToOwned::to_owned)
        }
    });
    name.map_or_else(|| "program".to_owned(), |name| name.to_string_lossy().into_owned())
}

pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    read_limited(File::open(path).map_err(|cause| Failure::cannot("read", path, &cause))?, path)
}

fn read_limited(reader: impl Read, path: &Path) -> Result<Vec<u8>> {
    let limit = FILE_LIMIT << 20;
    let mut bytes = Vec::new();
    reader
        .take(limit + 1)
        .read_to_end(&mut bytes)
        .map_err(|cause| Failure::cannot("read", path, &cause))?;
    if bytes.len() as u64 > limit {
        return Err(Failure::WrongCall(format!(
            "{} is over the limit of {FILE_LIMIT} MiB for one file",
            path.display()
        )));
    }
    Ok(bytes)
}

/// Hidden entries are skipped, since editors and macOS leave `.#a.cs` and `._a.cs` beside `a.cs`.
/// Links to folders are not followed, since they may loop.
fn collect_folder(folder: &Path, paths: &mut Vec<PathBuf>) -> io::Result<()> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let (name, path) = (entry.file_name(), entry.path());
        if name.as_encoded_bytes().starts_with(b".") {
            continue;
        }
        if entry.file_type()?.is_dir() {
            if !name.eq_ignore_ascii_case("bin") && !name.eq_ignore_ascii_case("obj") {
                collect_folder(&path, paths)?;
            }
        } else if has_extension(&path, "cs") {
            paths.push(path);
        }
    }
    Ok(())
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

pub fn is_assembly(path: &Path) -> bool {
    has_extension(path, "dll") || has_extension(path, "exe")
}

pub fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}
