//! Assemblies read from files.

use std::path::{Path, PathBuf};

use minics_il::{Assembly, AssemblyRefId};

use crate::failure::{Failure, Result};
use crate::inputs;

/// The libraries that a program refers to, besides the class library.
pub struct Libraries {
    files: Vec<(PathBuf, Vec<u8>)>,
}

impl Libraries {
    pub fn read(paths: &[PathBuf]) -> Result<Libraries> {
        let files = paths.iter().map(|path| Ok((path.clone(), read_assembly(path)?)));
        Ok(Libraries { files: files.collect::<Result<_>>()? })
    }

    /// Those that were `named`, and those of an assembly's references that lie beside it.
    pub fn used_by(assembly: &Assembly, path: &Path, named: &[PathBuf]) -> Result<Libraries> {
        let names =
            assembly.ids::<AssemblyRefId>().map(|reference| assembly.assembly_ref(reference).name);
        let beside = names
            .filter(|name| !name.contains('/'))
            .map(|name| path.with_file_name(format!("{name}.dll")));
        Libraries::read(
            &named.iter().cloned().chain(beside.filter(|file| file.is_file())).collect::<Vec<_>>(),
        )
    }

    /// The class library comes first.
    pub fn assemblies(&self) -> Result<Vec<Assembly<'_>>> {
        let files = self.files.iter().map(|(path, bytes)| (path.as_path(), bytes.as_slice()));
        let all =
            std::iter::once((Path::new("the class library"), minics_stdlib::ASSEMBLY)).chain(files);
        all.map(|(path, bytes)| {
            Assembly::parse(bytes).map_err(|cause| Failure::bad_assembly(path, cause))
        })
        .collect()
    }
}

/// The bytes of an assembly whose metadata is sound.
pub fn read_assembly(path: &Path) -> Result<Vec<u8>> {
    let bytes = inputs::read_file(path)?;
    Assembly::parse(&bytes)
        .and_then(|assembly| assembly.validate())
        .map_err(|cause| Failure::bad_assembly(path, cause))?;
    Ok(bytes)
}

/// The folders that hold these files, as paths that stay true when the program changes its own
/// folder.
pub fn folders(files: &[PathBuf]) -> Vec<PathBuf> {
    files
        .iter()
        .filter_map(|file| Some(std::path::absolute(file).ok()?.parent()?.to_owned()))
        .collect()
}
