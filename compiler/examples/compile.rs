//! The compiler alone, for when a fault in it stops the class library from building.
//!
//! ```text
//! cargo run -p minics-compiler --example compile -- [-r LIB.dll|FOLDER]... [-o FOLDER] [--core] INPUT...
//! ```
//!
//! Each INPUT, a file or a folder, is compiled by itself. `-r` may name the SDK's folder of
//! reference assemblies. `--core` makes a core library, as the class library is.

#![allow(clippy::disallowed_macros, clippy::disallowed_methods, reason = "not library code")]

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use minics_compiler::{Options, OutputKind, Position, SourceSet, compile};
use minics_il::Assembly;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let (mut libraries, mut inputs, mut output, mut kind) =
        (Vec::new(), Vec::new(), None, OutputKind::Program);
    let mut words = std::env::args().skip(1);
    while let Some(word) = words.next() {
        let mut path = || words.next().map(PathBuf::from).ok_or("a path must follow");
        match word.as_str() {
            "-r" => libraries.extend(files(&path()?, "dll")?),
            "-o" => output = Some(path()?),
            "--core" => kind = OutputKind::CoreLibrary,
            _ => inputs.push(PathBuf::from(word)),
        }
    }
    let libraries = libraries.iter().map(fs::read).collect::<Result<Vec<_>, _>>()?;
    let references =
        libraries.iter().map(|bytes| Assembly::parse(bytes)).collect::<Result<Vec<_>, _>>()?;
    let mut status = ExitCode::SUCCESS;
    for input in inputs {
        if !build(&input, &references, kind, output.as_deref())? {
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}

fn build(
    input: &Path,
    references: &[Assembly],
    kind: OutputKind,
    output: Option<&Path>,
) -> Result<bool, Box<dyn Error>> {
    let mut sources = SourceSet::default();
    for path in files(input, "cs")? {
        sources.add(
            path.display().to_string(),
            String::from_utf8_lossy(&fs::read(&path)?).into_owned(),
        );
    }
    let name = input.file_stem().unwrap_or_default().to_string_lossy();
    let options = Options::new(
        if kind == OutputKind::CoreLibrary { "System.Private.CoreLib" } else { &name },
        kind,
    );
    let Ok(compilation) = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        compile(&sources, references, &options)
    })) else {
        println!("{}: the compiler panicked", input.display());
        return Ok(false);
    };
    for diagnostic in &compilation.diagnostics {
        let place = diagnostic.span.map_or(input.display().to_string(), |span| {
            let Position { line, column } = sources.file(span.file).position(span.start);
            format!("{}({line},{column})", sources.file(span.file).path)
        });
        println!("{place}: {} {}: {}", diagnostic.severity, diagnostic.code, diagnostic.message);
    }
    if let (Some(image), Some(folder)) = (&compilation.image, output) {
        fs::create_dir_all(folder)?;
        fs::write(folder.join(format!("{name}.dll")), &image.dll)?;
        fs::write(folder.join(format!("{name}.pdb")), &image.pdb)?;
    }
    Ok(compilation.image.is_some())
}

fn files(path: &Path, extension: &str) -> std::io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(path
            .extension()
            .filter(|found| *found == extension)
            .map(|_| path.to_owned())
            .into_iter()
            .collect());
    }
    let mut entries =
        fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    entries.sort();
    Ok(entries
        .iter()
        .map(|entry| files(entry, extension))
        .collect::<std::io::Result<Vec<_>>>()?
        .concat())
}
