//! Verifies or lists assemblies without the rest of minics, for when the class library does not
//! build.
//!
//! ```text
//! cargo run -p minics-il --example inspect -- verify REFERENCE.dll FILE.dll...
//! cargo run -p minics-il --example inspect -- list FILE.dll [Type.Method]
//! ```

#![allow(clippy::disallowed_macros, clippy::disallowed_methods, reason = "not library code")]

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use minics_il::{Assembly, Listing, Pdb};

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["verify", reference, files @ ..] => verify(reference, files),
        ["list", file, method @ ..] => list(file, method.first().copied()),
        _ => Err(
            "usage: inspect verify REFERENCE.dll FILE.dll... | inspect list FILE.dll [Type.Method]"
                .into(),
        ),
    }
}

fn verify(reference: &str, files: &[&str]) -> Result<ExitCode, Box<dyn Error>> {
    let reference = fs::read(reference)?;
    let references = [Assembly::parse(&reference)?];
    let mut status = ExitCode::SUCCESS;
    for file in files {
        let bytes = fs::read(file)?;
        for fault in Assembly::parse(&bytes)
            .map_or_else(|fault| vec![fault], |found| minics_il::verify(&found, &references))
        {
            println!("{file}: {fault}");
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}

fn list(file: &str, method: Option<&str>) -> Result<ExitCode, Box<dyn Error>> {
    let (bytes, pdb) =
        (fs::read(file)?, fs::read(Path::new(file).with_extension("pdb")).unwrap_or_default());
    let pdb = Pdb::parse(&pdb).ok();
    let paths = pdb.iter().flat_map(|pdb| pdb.documents().map(|document| pdb.path(document)));
    let texts: Vec<Option<String>> = paths.map(|path| fs::read_to_string(path).ok()).collect();
    let sources: Vec<Option<&str>> = texts.iter().map(Option::as_deref).collect();
    print!(
        "{}",
        minics_il::print(
            &Assembly::parse(&bytes)?,
            &Listing { pdb: pdb.as_ref(), sources: &sources, method }
        )?
    );
    Ok(ExitCode::SUCCESS)
}
