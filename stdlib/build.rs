//! Compiles the C# under `src` with minics's own compiler.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use minics_compiler::{Options, OutputKind, Position, SourceSet, compile};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=src");
    let mut sources = SourceSet::default();
    add_folder(Path::new("src"), &mut sources)?;
    let compilation =
        compile(&sources, &[], &Options::new("System.Private.CoreLib", OutputKind::CoreLibrary));
    for diagnostic in compilation.diagnostics.iter().filter(|diagnostic| diagnostic.is_error()) {
        let place = diagnostic.span.map_or_else(String::new, |span| {
            let Position { line, column } = sources.file(span.file).position(span.start);
            format!("/{}({line},{column})", sources.file(span.file).path)
        });
        println!("cargo::error=stdlib{place}: {}: {}", diagnostic.code, diagnostic.message);
    }
    let image = compilation.image.ok_or("the class library does not compile")?;
    let output =
        PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?).join("stdlib.dll");
    Ok(fs::write(output, image.dll)?)
}

/// In the order of their names, so that the same source gives the same bytes.
fn add_folder(folder: &Path, sources: &mut SourceSet) -> io::Result<()> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        if path.is_dir() {
            add_folder(&path, sources)?;
        } else if path.extension().is_some_and(|extension| extension == "cs") {
            sources.add(path.display().to_string(), fs::read_to_string(&path)?);
        }
    }
    Ok(())
}
