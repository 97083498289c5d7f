//! What earlier releases built is under `tests/released`. It must always run, and its PDBs must
//! always open.

use std::fs;
use std::path::{Path, PathBuf};

use minics_il::{Assembly, Pdb};

use crate::workspace::Workspace;

/// There is a folder for each release.
fn released_assemblies() -> Vec<PathBuf> {
    let entries = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let releases = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released"));
    let files = releases.flat_map(|release| entries(&release));
    let assemblies: Vec<PathBuf> =
        files.filter(|path| path.extension().is_some_and(|found| found == "dll")).collect();
    assert!(!assemblies.is_empty());
    assemblies
}

#[test]
fn each_prints_what_it_did() {
    for path in released_assemblies() {
        let folder = Workspace::with(&[]);
        let name = path.file_name().unwrap().to_str().unwrap();
        folder.write(name, fs::read(&path).unwrap());
        let input = fs::read_to_string(path.with_extension("in")).unwrap_or_default();
        let expected = fs::read_to_string(path.with_extension("out")).unwrap();
        assert_eq!(
            folder.minics_given(&format!("run {name}"), &input).ok(),
            expected,
            "{}",
            path.display()
        );
    }
}

#[test]
fn each_pdb_gives_the_lines_of_its_assembly() {
    for path in released_assemblies() {
        let dll = fs::read(&path).unwrap();
        let pdb = fs::read(path.with_extension("pdb")).unwrap();
        let assembly = Assembly::parse(&dll).unwrap();
        let pdb = Pdb::parse(&pdb).unwrap();
        assert!(pdb.matches(&assembly), "{}", path.display());
        let source = path.with_extension("cs");
        let points = assembly.ids().flat_map(|method| pdb.sequence_points(method));
        let mut documents =
            points.filter_map(|point| point.span).map(|span| pdb.path(span.document));
        assert!(
            documents.any(|document| Path::new(&document).file_name() == source.file_name()),
            "{}",
            path.display()
        );
    }
}
