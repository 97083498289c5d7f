//! `minics build`.

use std::path::{Path, PathBuf};

use crate::arguments::Build;
use crate::failure::{Failure, Result};
use crate::program::{Program, Purpose};
use crate::{inputs, output};

const RUNTIME_CONFIG: &str = r#"{
  "runtimeOptions": {
    "tfm": "net10.0",
    "framework": { "name": "Microsoft.NETCore.App", "version": "10.0.0" }
  }
}
"#;

pub fn build(build: &Build) -> Result<()> {
    let dll = output_path(build)?;
    let name = dll.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let program = Program::compile(
        &build.compile,
        name,
        Purpose::Build { is_library: build.library },
        build.format,
    )?;
    let (pdb, config) = (dll.with_extension("pdb"), dll.with_extension("runtimeconfig.json"));
    let mut files: Vec<(&Path, &[u8])> = Vec::new();
    files.extend(program.pdb.as_deref().map(|bytes| (pdb.as_path(), bytes)));
    files.extend((!build.library).then_some((config.as_path(), RUNTIME_CONFIG.as_bytes())));
    files.push((&dll, &program.dll));
    output::replace_files(&files)
}

fn output_path(build: &Build) -> Result<PathBuf> {
    let default = format!("{}.dll", inputs::program_name(&build.compile.inputs));
    match &build.output {
        None => Ok(default.into()),
        Some(folder)
            if folder.is_dir() || folder.as_os_str().as_encoded_bytes().ends_with(b"/") =>
        {
            Ok(folder.join(default))
        }
        Some(path) if inputs::is_assembly(path) => Ok(path.clone()),
        Some(path) => Err(Failure::WrongCall(format!(
            "the output {} must be a folder, or end in .dll",
            path.display()
        ))),
    }
}
