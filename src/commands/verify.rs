//! `minics verify`.

use minics_il::Assembly;

use crate::arguments::Verify;
use crate::failure::{Failure, Result};
use crate::libraries::{self, Libraries};
use crate::output;
use crate::report::printable;

pub fn verify(verify: &Verify) -> Result<()> {
    let path = &verify.assembly;
    let bytes = libraries::read_assembly(path)?;
    let assembly = Assembly::parse(&bytes).map_err(|cause| Failure::bad_assembly(path, cause))?;
    let libraries = Libraries::used_by(&assembly, path, &verify.references)?;
    let faults = minics_il::verify(&assembly, &libraries.assemblies()?);
    if faults.is_empty() {
        return output::to_stdout(&format!("{}: valid\n", path.display()));
    }
    output::to_stderr(
        &faults
            .iter()
            .map(|fault| printable(&format!("{}: error: {fault}", path.display())) + "\n")
            .collect::<String>(),
    );
    Err(Failure::Rejected)
}
